"""The lesson: what each part of a round is for."""

from throneroom_pulp_invasion.pack.rows import BLACK
from throneroom_pulp_invasion.rules import search
from throneroom_pulp_invasion.rules.encounters.meeting import EngageOrEvade
from throneroom_pulp_invasion.rules.rounds import PickPlanet
from throneroom_pulp_invasion.rules.setup import ChooseDice
from throneroom_pulp_invasion.state import FOUND, PulpInvasion

AT_A_CARD = (
    "Meet the Line from left to right. To Engage the large card, pay what its ribbon says: each "
    "green globe on it earns a draw from the bag.",
    "To Evade, pay 1 and lose about 2 more at random. It earns nothing, so keep it for dear "
    "cards. If two Abilities reach 0, you lose.",
    "A die that you use turns down to a lower face. Aid from a die or a Hand card rules out "
    "Evading.",
    "Each card asks for the Ability on the icon of the next. Another Ability can pay, at two "
    "points for one.",
)


def coach(game: PulpInvasion, seat: str) -> str:
    if game.result:
        return "That is Pulp Invasion. A real game hides four to six weapons in the bag."
    if game.current(ChooseDice):
        return (
            f"You are a Captain, hunting {game.level.weapons} Super Weapons: the yellow cubes in "
            "the bag. First choose your dice, which are your crew and your ship."
        )
    if game.current(PickPlanet):
        found = f"You have found {len(game.cards[FOUND])} of {game.level.weapons} weapons. "
        return found * (game.round > 1) + (
            "A round opens with a Planet, whose effect lasts for the round. Drag one to the empty "
            "space, and four cards are dealt: the Line."
        )
    if game.current(EngageOrEvade):
        return AT_A_CARD[len(game.outcomes) % len(AT_A_CARD)]
    if placing := game.current(search.PlaceCube):
        if placing.cube == BLACK:
            return "A black cube takes 1 from an Ability of your choice."
        return (
            "Red, blue and orange heal their Ability, or fill a weapon's slot. In a real game "
            "cubes land by themselves, and you can move them after the Search."
        )
    if game.searching:
        return "The Search: draw what you earned. Yellow is a weapon, white nothing, black trouble."
    return "Press any card to read it, and any underlined word for its meaning."
