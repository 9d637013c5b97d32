"""The sequence of a round, from the Planet pick to the clean-up."""

from throneroom.sdk import Ask, Glide, Step, action
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import SECTORS
from throneroom_pulp_invasion.rules import abilities, cubes
from throneroom_pulp_invasion.rules.encounters.line import Deal
from throneroom_pulp_invasion.rules.encounters.meeting import MeetTheLine
from throneroom_pulp_invasion.rules.search import OpenSearch
from throneroom_pulp_invasion.rules.wording import describe_in_force
from throneroom_pulp_invasion.state import DECKS, LINE, OFFERS, PLANET, PulpInvasion

PLANETS_OFFERED = 3
KEPT_KINDS = ("A", "E")


def offer_planets(game: PulpInvasion) -> None:
    planets = game.draw(state.PLANET_DECK, OFFERS, PLANETS_OFFERED, refill_from=state.SEARCHED)
    game.log(f"The Planets on offer: {game.names(planets)}.", "PI-8")


def resign(game: PulpInvasion, seat: str) -> None:
    game.end([], "The Captain has given up the search.")


class Round(Step[PulpInvasion]):
    def proceed(self, game: PulpInvasion) -> None:
        abilities.lose_if_beaten(game)
        if game.result:
            return
        if not any(game.cards[deck] for deck in DECKS):
            game.end([], "The Encounter decks have run out. The Hegemony has won.", "PI-39")
            return
        game.round += 1
        game.die_used = False
        game.log(f"Round {game.round}", "PI-8", heading=True)
        if not game.cards[OFFERS]:
            offer_planets(game)
        game.then(PickPlanet(), Deal(), MeetTheLine(), OpenSearch(), CleanUp(), Round())


class PickPlanet(cubes.CubesInReach):
    def has_choice(self, game: PulpInvasion) -> bool:
        return len(game.cards[OFFERS]) > 1 or bool(cubes.movable(game)) or super().has_choice(game)

    def headline(self, game: PulpInvasion) -> str:
        if last := self._last_planet(game):
            return f"{last} is the last Planet. {self._chance(game)} first, or go on."
        if cubes.movable(game):
            return "Choose a Planet, or first move a drawn cube."
        return "Choose a Planet to search."

    def _last_planet(self, game: PulpInvasion) -> str:
        return game.names(game.cards[OFFERS]) if len(game.cards[OFFERS]) == 1 else ""

    def _chance(self, game: PulpInvasion) -> str:
        """With one Planet left, play waits only for this."""
        return "Move a drawn cube" if cubes.movable(game) else "Use a card or a die"

    @action("PI-8", "Choose a Planet", public=True, main=True)
    def pick_planet(self, game: PulpInvasion, ask: Ask) -> None:
        planet = ask.piece(
            "Which Planet?",
            game.cards[OFFERS],
            preview=lambda planet: describe_in_force(game.components.effects[planet]),
        )
        question, answer = f"{game.name(planet)}?", "Search it this round"
        if last := self._last_planet(game):
            question, answer = f"{self._chance(game)} first?", f"No, go on to {last}"
        ask.place(question, [PLANET], label=lambda _: answer)
        ask.commit()
        game.finish(self)
        self._head_for(game, planet)

    def proceed(self, game: PulpInvasion) -> None:
        for planet in game.cards[OFFERS][:1]:
            self._head_for(game, planet)

    def _head_for(self, game: PulpInvasion, planet: str) -> None:
        game.cards.move(planet, OFFERS, PLANET)
        game.drawn.clear()
        game.landed.clear()
        glide = Glide(planet, (OFFERS, PLANET))
        game.log(f"You head for {game.name(planet)}.", "PI-8", at=PLANET, glide=glide)


class CleanUp(Step[PulpInvasion]):
    def proceed(self, game: PulpInvasion) -> None:
        for card in game.with_outcome("engaged"):
            if card.kind in KEPT_KINDS:
                game.cards.move(card.id, LINE, state.HAND)
                game.log(f"{card.name} joins your Hand.", "PI-33")
        game.cards.move_all(LINE, state.DISCARDS)
        game.cards.move_all(PLANET, state.SEARCHED)
        game.outcomes, game.search_boosts, game.draws_left = {}, [], None
        game.last_to_engage = ""
        game.searching = game.hurrying = game.pressing_on = False
        while game.passed < SECTORS and not game.cards[DECKS[game.passed]]:
            game.log(f"You leave the Sector of {game.name(game.alien)}.", "PI-34")
            game.stocks.clear(game.alien)
            game.passed += 1
        if game.last_round:
            game.end([], "The last round is over, with Super Weapons still to find.")
