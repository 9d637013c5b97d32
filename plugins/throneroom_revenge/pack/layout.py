"""Where everything lies on the board, worked out from each square's column and row."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import cos, pi, sin

from throneroom.sdk import Board, Link, Place
from throneroom_revenge.pack.rows import DEED_KINDS, DOWRY, HOLE, HOLE_STEPS, POINT, TAXES, Square

MARGIN = 14
# The whole is the shape of a television.
NARROW, WIDE = 100, 350
SHORT, TALL = 120, 160
TIER = 50
"""The height of a row of names. Two lie above the track, and two below it."""
HEADROOM = 2 * TIER + 10
PICTURE = 104
"""The width that a flat square gives to its picture, left of its name."""


def lay_out(squares: Sequence[Square]) -> Board:
    spots = {(s.column, s.row): s for s in squares}
    columns, rows = max(s.column for s in squares), max(s.row for s in squares)
    upright = {s.column for s in squares if 1 < s.row < rows}
    widths = (WIDE if c + 1 in upright else NARROW for c in range(columns))
    heights = (TALL if r in (0, rows - 1) else SHORT for r in range(rows))
    xs, ys = list(accumulate(widths, initial=MARGIN)), list(accumulate(heights, initial=HEADROOM))
    places = {
        s.id: _box(s.id, s.name, s.kind, xs[s.column - 1], ys[s.row - 1], xs[s.column], ys[s.row])
        for s in squares
    }
    links = [
        Link(s.id, other.id, "track")
        for s in squares
        for spot in ((s.column + 1, s.row), (s.column, s.row + 1))
        if (other := spots.get(spot))
    ]
    links += [Link(s.id, other, "teleport") for s in squares for other in s.legs]
    links += [Link(a, b, "hole") for a, b in pairwise((POINT, *HOLE_STEPS, HOLE))]
    right, top, bottom = xs[-2] - 24, ys[1] + 24, ys[-2] - 24
    piles = [
        _box(TAXES, "Taxes", "pile", right - 230, top, right, top + 150),
        _box(DOWRY, "Dowry", "pile", right - 230, bottom - 150, right, bottom),
    ]
    return Board([*places.values(), *_spiral(places[POINT], xs[1], ys[-2]), *piles], links)


def _box(place: str, name: str, kind: str, x0: float, y0: float, x1: float, y1: float) -> Place:
    outline = ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
    # Tokens stand on the square's picture. They and their badges are clear of its name and plate.
    flat, deed = y1 - y0 == SHORT, kind in DEED_KINDS
    x = x0 + PICTURE / 2 + 4 if flat else (x0 + x1) / 2
    y = (y0 + y1) / 2 + (8 if flat else 28 if kind == "pile" else -14 if deed else 0)
    room = PICTURE / 2 if flat else min(x1 - x0, y1 - y0) / 2
    return Place(place, name, kind, x, y, room, outline)


def spiral_point(hole: Place, reach: float, share: float) -> tuple[float, float]:
    """A point on the path, from its mouth at share 0 to its last step at share 1."""
    angle = -0.5 - 2.36 * pi * (0.72 * share + 0.28 * share**2)
    wide, tall = reach * (1 - 0.62 * share), 222 * (1 - 0.5 * share)
    return round(hole.x + wide * cos(angle), 1), round(hole.y + tall * sin(angle), 1)


REACH = 400


def _spiral(point: Place, left: float, bottom: float) -> list[Place]:
    middle = (left + point.outline[0][0]) / 2
    hole = Place(HOLE, "the Black Hole", "hole", middle - 10, bottom - 235, 62)
    steps = [
        Place(step, f"step {n + 1}", "step", *spiral_point(hole, REACH, n / 11), 46)
        for n, step in enumerate(HOLE_STEPS)
    ]
    return [*steps, hole]


def size_of(board: Board) -> tuple[float, float]:
    corners = [corner for place in board.places.values() for corner in place.outline]
    return max(x for x, _ in corners) + MARGIN, max(y for _, y in corners) + HEADROOM
