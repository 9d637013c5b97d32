"""Rolling dice."""

from throneroom.sdk import Ask, Die, Moment, action
from throneroom_open_table.pack import components
from throneroom_open_table.pack.reference import ROLLING
from throneroom_open_table.pack.shelf import die_at
from throneroom_open_table.rules.tools import Tools
from throneroom_open_table.rules.undoing import forget
from throneroom_open_table.state import OpenTable, Roll

MOST_DICE = 20


def face_art(die: components.Die, face: int) -> str:
    return f"face:{die.id}:{face}" if die.faces else ""


def thrown(game: OpenTable, roll: Roll) -> list[Die]:
    die = game.components.dice[roll.die]
    return [
        Die(f"thrown-{n}", face, face_art(die, face), die.colour, tip=_face(die, face))
        for n, face in enumerate(roll.faces)
    ]


def result(game: OpenTable, roll: Roll) -> str:
    """The faces, and their total if they are all numbers."""
    faces = [_face(game.components.dice[roll.die], face) for face in roll.faces]
    numbers = [face.replace("−", "-") for face in faces]
    if len(faces) > 1 and all(n[n[0] in "+-" :].isdecimal() for n in numbers):
        return f"{', '.join(faces)} (total {sum(map(int, numbers))})"
    return ", ".join(faces)


def _face(die: components.Die, face: int) -> str:
    return die.faces[face - 1] if die.faces else str(face)


class Rolling(Tools):
    @action(ROLLING, "Roll", public=True, listed=False)
    def roll(self, game: OpenTable, ask: Ask) -> None:
        die = _ask_die(game, ask)
        _roll(game, ask, die, die.count)

    @action(ROLLING, "Roll several", public=True, listed=False, weight=0.3)
    def roll_several(self, game: OpenTable, ask: Ask) -> None:
        die = _ask_die(game, ask)
        _roll(game, ask, die, ask.number("How many dice?", 1, MOST_DICE, max(2, die.count)))


def _ask_die(game: OpenTable, ask: Ask) -> components.Die:
    return ask.place("Roll which?", game.components.dice.values(), at=lambda die: die_at(die.id))


def _roll(game: OpenTable, ask: Ask, die: components.Die, count: int) -> None:
    ask.commit()
    forget(game, ask.seat)
    chance = game.chance(die.name)
    if die.faces:  # by name, so that a real die is entered as it reads
        faces = [die.faces.index(chance.pick(die.faces)) + 1 for _ in range(count)]
    else:
        faces = chance.dice(count, die.sides)
    game.roll = roll = Roll(ask.seat, die.id, faces, game.roll.number + 1 if game.roll else 1)
    stakes, words = f"{game.name(ask.seat)} rolls {die.name}", result(game, roll)
    shown = Moment(
        stakes, words, game.if_seated(ask.seat), tuple(thrown(game, roll)), weight="glance"
    )
    game.log(f"{stakes}: {words}.", moment=shown)
