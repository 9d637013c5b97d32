"""Dealing the Encounter Line (PI-9 to PI-11)."""

from throneroom.sdk import Ask, Glide, action, listed
from throneroom_pulp_invasion.pack.components import LINE_LENGTH
from throneroom_pulp_invasion.rules import bag
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.windows import DieMoment
from throneroom_pulp_invasion.rules.wording import cubes_in_words
from throneroom_pulp_invasion.state import DECKS, DISCARDS, LINE, LOCATION, PulpInvasion


class Deal(DieMoment):
    """Four cards are dealt. They feed the bag, and any Locations step out of the Line."""

    happening = "Deal the Line, or use a die to choose it."
    when = Moment.DEALING

    @action("PI-9", "Deal the Line", public=True, main=True)
    def carry_on(self, game: PulpInvasion, ask: Ask) -> None:
        self.go_on(game, ask)

    def proceed(self, game: PulpInvasion) -> None:
        if not game.cards[LINE]:
            game.draw(DECKS[game.sector], LINE, LINE_LENGTH)
        dealt = [game.card(card) for card in game.cards[LINE]]
        game.log(f"The Line: {listed(card.name for card in dealt)}.", "PI-9")
        if cubes := "".join(card.cubes for card in dealt):
            bag.put_in(game, cubes)
            game.log(f"The bag gains {cubes_in_words(cubes)}.", "PI-10")
        locations = [card.id for card in dealt if card.kind == "L"]
        for location in locations:
            game.cards.move_all(LOCATION, DISCARDS)
            game.cards.move(location, LINE, LOCATION)
        for new in locations[-1:]:
            glide = Glide(new, (DECKS[game.sector], LOCATION))
            game.log(f"{game.name(new)} is the new Location.", "PI-11", at=LOCATION, glide=glide)
