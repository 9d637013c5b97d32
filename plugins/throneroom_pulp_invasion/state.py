"""The state of a game, and the small questions that every chapter asks of it."""

from typing import Final, Literal

from msgspec import Struct, field

from throneroom.sdk import Game, OneSeat, Public
from throneroom_pulp_invasion.pack.components import SECTORS, Components, Encounter, Face
from throneroom_pulp_invasion.pack.rows import ABILITIES, COLOURS, Effect, Level

# Zones of cards. Those named "box" hold what was not dealt.
ALIEN_BOX, ALIENS = "alien-box", "aliens"
PLANET_DECK, OFFERS, PLANET, SEARCHED = "planet-deck", "planet-offers", "planet", "searched"
WEAPON_BOX, WEAPON_DECK, FOUND = "weapon-box", "weapon-deck", "found"
DECKS: Final = tuple(f"sector-{number + 1}" for number in range(SECTORS))
PREVIEW, LINE, LOCATION, HAND, DISCARDS = "preview", "line", "location", "hand", "discards"

BAG: Final = "bag"
"""The holder of the bag's stock of each cube. The Quietus and each weapon hold cubes too."""

Outcome = Literal["engaged", "evaded", "read"]

LESSON = Level(weapons=2, false_leads=1)


class Boost(Struct, frozen=True):
    """An effect that a die or a Hand card has lent."""

    source: str
    effect: Effect


class Landed(Struct, frozen=True):
    """A cube of the Search that heals, hurts or fills a slot."""

    number: int
    """Its place among those drawn, from 0."""
    colour: str
    found: int
    """How many weapons had been found when it was drawn."""
    home: str = ""
    """The Ability or weapon that has it, if any."""


class PulpInvasion(Game[Components]):
    round: Public[int] = 0
    captain: Public[str] = ""
    passed: Public[int] = 0
    """How many Aliens are behind."""
    understood: Public[list[str]] = field(default_factory=list)

    dice: Public[dict[str, int]] = field(default_factory=dict)
    die_used: Public[bool] = False
    throws: Public[dict[str, int]] = field(default_factory=dict)

    facing: Public[str] = ""
    """The card of the Line that is being resolved."""
    outcomes: Public[dict[str, Outcome]] = field(default_factory=dict)
    boosts: Public[list[Boost]] = field(default_factory=list)
    """The effects lent to that card only."""
    aid_spent: Public[bool] = False
    pressing_on: Public[bool] = False
    """The player has asked to Engage the rest of the Line."""
    last_to_engage: Public[str] = ""
    """The card after which that stops, if not the Line's last."""
    asks_each_cube: Public[bool] = False
    """The player places each cube as it is drawn."""

    searching: Public[bool] = False
    search_boosts: Public[list[Boost]] = field(default_factory=list)
    draws_left: Public[int | None] = None
    """The Search's draws still to make, or None until drawing starts."""
    hurrying: Public[bool] = False
    """The player has waved away this Search's windows."""
    held: Public[list[str]] = field(default_factory=list)
    """Cubes drawn and not yet resolved."""
    set_aside: Public[int] = 0
    """False leads, out of the bag until the Search ends."""
    drawn: Public[list[str]] = field(default_factory=list)
    """What the latest Evade or Search drew, for show."""
    landed: Public[list[Landed]] = field(default_factory=list)
    """The Search's cubes since the last die or card, which nothing relies on yet."""

    def name(self, thing: str) -> str:
        return self.components.names.get(thing) or super().name(thing)

    @property
    def player(self) -> str:
        return self.seats[0]

    @property
    def level_name(self) -> str:
        return "Lesson" if self.pupil else self.options["difficulty"].title()

    @property
    def level(self) -> Level:
        return LESSON if self.pupil else self.components.levels[self.options["difficulty"]]

    @property
    def printed(self) -> dict[str, int]:
        return self.components.printed[self.captain]

    @property
    def abilities(self) -> dict[str, int]:
        held = self.stocks.held.get(self.seats[0], {})
        return {ability: held.get(ability, 0) for ability in ABILITIES}

    @property
    def bag(self) -> dict[str, int]:
        held = self.stocks.held.get(BAG, {})
        return {cube: held.get(cube, 0) for cube in COLOURS}

    @property
    def sector(self) -> int:
        """The current Sector, from 0. The last stays current when the game ends there."""
        return min(self.passed, SECTORS - 1)

    @property
    def alien(self) -> str:
        return self.cards[ALIENS][self.sector]

    @property
    def quietus(self) -> str:
        """The Alien that collects black cubes, if it is in the row and not passed."""
        aliens = self.components.aliens
        return next((a for a in self.cards[ALIENS][self.passed :] if aliens[a].holds_black), "")

    @property
    def threat(self) -> int:
        return self.stocks.get(self.quietus, "K")

    def card(self, card: str) -> Encounter:
        return self.components.encounters[card]

    def face(self, die: str) -> Face:
        return self.components.faces[die, self.dice[die]]

    def with_outcome(self, outcome: Outcome) -> list[Encounter]:
        return [self.card(card) for card in self.cards[LINE] if self.outcomes.get(card) == outcome]

    def holds(self, effect: Effect) -> bool:
        """Whether an effect's conditions are met."""
        return (not effect.weapons or len(self.cards[FOUND]) >= effect.weapons) and (
            not effect.threat or self.threat >= effect.threat
        )


class CaptainsChoice(OneSeat[PulpInvasion]):
    """A step that asks the one player, if it has a choice to offer."""

    def chooser(self, game: PulpInvasion) -> str:
        return game.player
