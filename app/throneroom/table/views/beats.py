"""How long each part of a moment lasts, from its weight, its content and the table's pace."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from throneroom.protocol.telling import Beat
from throneroom.sdk import Glide, Moment
from throneroom.sdk.state.log import Line


class Lengths(NamedTuple):
    """In milliseconds, at a steady pace."""

    stakes: int
    tumble: int
    counting: int
    suspense: int
    result: int
    letter: int
    """To read each letter of the stakes and the result."""


LENGTHS = {
    "glance": Lengths(0, 550, 250, 0, 450, 0),
    "event": Lengths(600, 900, 700, 400, 1300, 18),
    "climax": Lengths(1100, 1300, 1100, 900, 2800, 25),
}
MOST_LETTERS = 80
EACH_CARD = 250
READING_A_CARD = 1200
TRAVEL = 700
LINGER = 1800
BEFORE_THE_NEXT = 1000
LONGEST = 20_000
"""A command that holds more than this is told faster."""
QUICKEST, SLOWEST = 0.5, 2.0


def beats_for(lines: Sequence[Line], pace: float, within: int | None = None) -> list[Beat]:
    """Each moment, and each run of glides beside them, in order. With no moment there are none.

    A pace changes them less than it does the bots' pauses, since words must still be read.
    """
    if not pace or not any(line.moment for line in lines):
        return []
    parts = _parts(lines)
    stretch = min(SLOWEST, max(QUICKEST, pace**0.5))
    whole = sum(sum(lengths) for _, lengths in parts)
    stretch = min(stretch, (within or LONGEST * stretch) / max(1, whole))
    beats: list[Beat] = []
    for index, lengths in parts:
        start, moment = beats[-1].end if beats else 0, lines[index].moment
        times = accumulate((int(length * stretch) for length in lengths), initial=start)
        beats.append(Beat(index, *times))
        beats[-1].linger = LINGER if moment and moment.weight == "glance" else 0
    return beats


def _parts(lines: Sequence[Line]) -> list[tuple[int, list[int]]]:
    """Each beat's line, and the lengths between its times."""
    parts: list[tuple[int, list[int]]] = []
    for index, line in enumerate(lines):
        gliding = _gliding(line.glide) if line.glide else 0
        if line.moment:
            if parts and lines[parts[-1][0]].moment:  # whose words must be read before they go
                parts[-1][1][-1] = max(parts[-1][1][-1], BEFORE_THE_NEXT)
            *before, result = _moment(line.moment, line.text)
            parts.append((index, [*before, max(result, gliding)]))
        elif gliding:
            if parts and not lines[parts[-1][0]].moment:
                gliding = max(gliding, parts.pop()[1][-1])
            parts.append((index, [0, 0, 0, 0, gliding]))
    index, lengths = parts[-1]
    if not (last := lines[index].moment) or last.weight == "glance":
        lengths[-1] = 0  # play need not wait for what is only passing
    return parts


def _moment(moment: Moment, text: str) -> list[int]:
    usual, sides = LENGTHS[moment.weight], moment.sides
    dice = moment.dice or any(side.dice for side in sides)
    cards = len(moment.cards) + max((len(side.cards) for side in sides), default=0)
    stakes = usual.stakes + usual.letter * min(MOST_LETTERS, len(moment.stakes))
    result = usual.result + usual.letter * min(MOST_LETTERS, len(moment.result or text))
    action = usual.tumble if dice else usual.tumble // 2 + EACH_CARD * min(cards, 4) if cards else 0
    count = usual.counting if any(side.total is not None for side in sides) else 0
    if moment.weight != "glance":
        result += READING_A_CARD * bool(cards) + TRAVEL * bool(moment.transfers)
    opening = stakes if moment.stakes or sides else usual.stakes // 3
    if moment.stakes and not (opening or action or count):  # or they would never be seen
        opening = usual.tumble
    suspense = usual.suspense if action or count or moment.stakes else 0
    return [opening, action, count, suspense, result]


def _gliding(glide: Glide) -> int:
    return min(1600, 600 + 80 * len(glide.route))
