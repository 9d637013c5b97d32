"""The Captain's dice and the Hand."""

from throneroom.sdk import CardRow, Dice, Die, Hand, Item, Items, Shortcut
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import TOP_FACE
from throneroom_pulp_invasion.pack.rows import ABILITIES
from throneroom_pulp_invasion.rules.encounters.meeting import (
    EngageOrEvade,
    why_not_engage,
    why_not_evade,
)
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.places import face_id, in_hand
from throneroom_pulp_invasion.rules.setup import ChooseDice
from throneroom_pulp_invasion.rules.windows import (
    DIE_SPENT,
    DieMoment,
    die_costs_the_evade,
    usable_options,
)
from throneroom_pulp_invasion.rules.wording import face_in_words, purposes
from throneroom_pulp_invasion.state import PulpInvasion

UNLIT = "#3b4252"


def show_hand(game: PulpInvasion, seat: str) -> Hand:
    if game.current(ChooseDice):
        return Hand([_die(game, die) for die in game.components.captains[game.captain].dice])
    cards = CardRow("Hand", [in_hand(card) for card in game.cards[state.HAND]])
    habit = Item(
        "Ask where each cube goes", ticked=game.asks_each_cube, shortcut=Shortcut("ask_each_cube")
    )
    return Hand([*(_die(game, die) for die in game.dice), cards, *_fees(game), Items("", [habit])])


def _fees(game: PulpInvasion) -> list[Items]:
    """While a card can be Evaded, a button for each Ability that could pay the fee."""
    if not game.current(EngageOrEvade) or why_not_evade(game, asked := challenge(game)):
        return []
    evade = "forced_evade" if why_not_engage(game, asked) else "evade"
    lines = [
        Item(f"1 {name}", f"cube-{ability}", shortcut=Shortcut(evade, (ability,), "Evade"))
        for ability, name in ABILITIES.items()
        if game.abilities[ability]
    ]
    return [Items("Evade, for a fee of", lines)]


def _standing(game: PulpInvasion, face: int, showing: int | None) -> str:
    if showing is None:
        return ""
    if face != showing:
        return f"\nOnly the face that it shows can be used, and that is {showing}."
    return f"\n{DIE_SPENT}" if game.die_used else "\nUsing it turns the die to a lower face."


def _die(game: PulpInvasion, die: str) -> Dice:
    """All six faces, the one showing in the die's colour."""
    showing, colour = game.dice.get(die), game.components.dice[die].colour
    faces = [
        Die(
            face_id(die, face),
            face,
            f"face-{die}-{face}",
            colour if showing in (face, None) else UNLIT,
            tip=f"{game.name(die)} die, face {face}\n{face_in_words(game, die, face)}."
            + _standing(game, face, showing),
        )
        for face in range(1, TOP_FACE + 1)
    ]
    if showing is None:
        sides = (game.components.faces[die, face] for face in range(1, TOP_FACE + 1))
        effects = (effect for side in sides for option in side.options for effect in option)
        return Dice(f"{game.name(die)} die", faces, note=purposes(effects))
    step = game.current(DieMoment)
    ready = step and usable_options(game, die, step.moment(game))
    when = " · next round" if game.die_used else " · ready" if ready else ""
    title = f"{game.name(die)} die shows {showing}{when}"
    note = face_in_words(game, die, showing)
    note += ". Its aid rules out Evading" * die_costs_the_evade(game, die)
    return Dice(title, faces, game.throws.get(die, 0), note)
