"""Laying the table (PI-1 to PI-7)."""

from throneroom.sdk import NOBODY, Ask, action, counted
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import SECTORS, TOP_FACE
from throneroom_pulp_invasion.pack.rows import WHITE, YELLOW
from throneroom_pulp_invasion.rules import bag
from throneroom_pulp_invasion.rules.dice.powers import roll
from throneroom_pulp_invasion.rules.rounds import Round, offer_planets
from throneroom_pulp_invasion.state import DECKS, CaptainsChoice, PulpInvasion

ALIEN, PLANET, WEAPON, ENCOUNTER = "aliens", "planets", "weapons", "encounters"
"""The families of cards."""


def set_out(game: PulpInvasion) -> None:
    parts, cards, level = game.components, game.cards, game.level
    cards.create(state.ALIEN_BOX, ALIEN, parts.aliens, NOBODY)
    cards.create(state.PLANET_DECK, PLANET, parts.planets, NOBODY)
    cards.create(state.WEAPON_BOX, WEAPON, parts.weapons, NOBODY)
    cards.create(state.WEAPON_DECK, WEAPON, (), NOBODY)
    for family, zones in (
        (ALIEN, [state.ALIENS]),
        (PLANET, [state.OFFERS, state.PLANET, state.SEARCHED]),
        (WEAPON, [state.FOUND]),
        (ENCOUNTER, [state.PREVIEW, state.LINE, state.LOCATION, state.HAND, state.DISCARDS]),
    ):
        for zone in zones:
            cards.create(zone, family)

    aliens = game.draw(state.ALIEN_BOX, state.ALIENS, SECTORS)
    game.log(f"The three Sectors belong to {game.names(aliens)}.", "PI-1")
    game.captain = game.chance("captain").pick(list(parts.captains))
    for ability, value in game.printed.items():
        game.stocks.set(game.player, ability, value)
    game.log(f"You are {game.name(game.captain)}.", "PI-2")
    goal = counted(level.weapons, "Super Weapon")
    game.log(f"Find {goal} before two Abilities reach 0.", "PI-HOW-1")
    _deal_decks(game)
    bag.put_in(game, parts.bag + YELLOW * level.weapons + WHITE * level.false_leads)
    game.draw(state.WEAPON_BOX, state.WEAPON_DECK, level.weapons)
    offer_planets(game)
    game.asks_each_cube = bool(game.pupil)
    game.then(ChooseDice(), Round())


def _deal_decks(game: PulpInvasion) -> None:
    """Make the three Encounter decks (PI-4). The last is simply what the others leave."""
    encounters, size = game.components.encounters, len(game.components.encounters) // SECTORS
    dealt = game.chance(DECKS[-1]).sample(encounters, size * (SECTORS - 1))
    dealt += [card for card in encounters if card not in dealt]
    for index, deck in enumerate(DECKS):
        game.cards.create(deck, ENCOUNTER, dealt[index * size : (index + 1) * size], NOBODY)


class ChooseDice(CaptainsChoice):
    def has_choice(self, game: PulpInvasion) -> bool:
        captain = game.components.captains[game.captain]
        return 0 < captain.take < len(captain.dice)

    def headline(self, game: PulpInvasion) -> str:
        return f"Choose the dice of {game.name(game.captain)}."

    @action("PI-3", "Take dice", public=True, main=True)
    def take_dice(self, game: PulpInvasion, ask: Ask) -> None:
        captain, kinds = game.components.captains[game.captain], game.components.dice
        dice = ask.several(
            "Take which dice?",
            captain.dice,
            least=captain.take,
            most=captain.take,
            preview=lambda die: "starts on 6" if kinds[die].kind == "crew" else "rolled",
        )
        ask.commit()
        game.finish(self)
        self._take(game, dice)

    def proceed(self, game: PulpInvasion) -> None:
        captain = game.components.captains[game.captain]
        self._take(game, list(captain.dice[: captain.take]))

    def _take(self, game: PulpInvasion, dice: list[str]) -> None:
        for die in dice:
            crew = game.components.dice[die].kind == "crew"
            game.dice[die] = TOP_FACE if crew else roll(game, die)
            game.log(f"Your {game.name(die)} starts on {game.dice[die]}.", "PI-3")
