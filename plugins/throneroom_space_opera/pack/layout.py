"""Where everything lies: a barred spiral, with the core in its middle and a station on each border.

The sectors before the core wind out along one arm, and those after it along the other. The whole
grows until no two places are too close, so any pack lays out.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, combinations, count, pairwise
from math import cos, dist, pi, sin, sqrt

from throneroom.sdk import Board, Link, Place
from throneroom_space_opera.pack.rows import Planet, Station

Point = tuple[float, float]

PLOT = (264, 196)
"""About the room that a place takes. Shapes are measured in these."""
CLEARANCES = ((282, 102), (242, 142), (196, 180))
"""Two places clash if they are closer, both across and down, than any of these: citizens against
citizens, citizens against a name or boxes, and a name against boxes."""
ROOM = 54
WHEEL_RADIUS = 84
SEAL_ROOM = 36

_HALF = (4.42, 3.34)
_CORE = (1.65, 1.72)
_ARM = (
    *((2.74, 0.05), (2.65, -1.06), (1.93, -2.22), (0.62, -2.82), (-0.77, -2.82), (-2.1, -2.4)),
    *((-3.28, -1.64), (-3.91, -0.48), (-3.85, 0.85), (-3.55, 2.07), (-2.7, 2.77)),
)
"""Points that an arm passes, outward from the end of the core's bar."""
_GROWTH = 1.02


class Curve:
    """A line on which a point is found by its share of the length, from 0 to 1."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points
        self._lengths = [0.0, *accumulate(dist(a, b) for a, b in pairwise(points))]

    def at(self, share: float, aside: float = 0) -> Point:
        """`aside` is to the right of the line. Past an end, the line runs straight on."""
        far = share * self._lengths[-1]
        leg = min(max(1, bisect_left(self._lengths, far)), len(self._points) - 1)
        (ax, ay), (bx, by) = self._points[leg - 1 : leg + 1]
        length, ahead = dist((ax, ay), (bx, by)), far - self._lengths[leg - 1]
        dx, dy = (bx - ax) / length, (by - ay) / length
        return ax + ahead * dx - aside * dy, ay + ahead * dy + aside * dx


def _rounded(points: Sequence[Point]) -> Sequence[Point]:
    """Cut a line's corners until it is smooth."""
    for _ in range(4):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points


ARM = Curve(_rounded(_ARM))
RIM = Curve([(_CORE[0] * sin(n * pi / 45), -_CORE[1] * cos(n * pi / 45)) for n in range(91)])
"""The ring that the core's planets stand on."""


class Layout:
    def __init__(
        self,
        sectors: Sequence[str],
        core: str,
        stations: Sequence[Station],
        planets: Collection[Planet],
    ) -> None:
        own = {sector: [p.id for p in planets if p.sector == sector] for sector in sectors}
        gates, middle = [station.id for station in stations], sectors.index(core)
        arms = {
            1: list(zip(gates[:middle], sectors, strict=False))[::-1],
            -1: list(zip(gates[middle:], sectors[middle + 1 :], strict=True)),
        }
        self.stretches: dict[str, tuple[int, float, float]] = {}
        """Each sector but the core: its arm (1 or -1), and where along that it starts and ends."""
        beads: dict[str, tuple[int, float, int]] = {}
        for arm, chain in arms.items():
            steps = max(2, sum(1 + max(1, len(own[sector])) for _, sector in chain) - 1)
            step = 0
            for gate, sector in chain:
                beads[gate] = (arm, step / steps, 0)
                for n, planet in enumerate(own[sector], step + 1):
                    beads[planet] = (arm, n / steps, (-1) ** n)
                end = step + 1 + max(1, len(own[sector]))
                self.stretches[sector] = (arm, step / steps, min(1, end / steps))
                step = end

        for self.scale in (_GROWTH**n for n in count()):
            spots = dict(self._spots(own[core], beads))
            if not any(self._clash(a, b) for a, b in combinations(spots.values(), 2)):
                break
        self.width, self.height = (round(2 * _HALF[n] * PLOT[n] * self.scale) for n in (0, 1))
        places = [Place(p.id, p.name, "planet", *self.point(spots[p.id]), ROOM) for p in planets]
        places += [Place(s.id, s.name, "station", *self.point(spots[s.id]), ROOM) for s in stations]
        self.board = Board(places, [Link(a, b, "lane") for a, b in _lanes(own, gates)])

    def _clash(self, a: Point, b: Point) -> bool:
        across, down = (abs(a[n] - b[n]) * PLOT[n] * self.scale for n in (0, 1))
        return any(across < wide and down < high for wide, high in CLEARANCES)

    def _spots(
        self, core: Sequence[str], beads: dict[str, tuple[int, float, int]]
    ) -> Iterator[tuple[str, Point]]:
        """Where each place stands. In a galaxy that has had to grow, planets form two files."""
        weave = 0.3 * (1 - 1 / sqrt(self.scale))
        for n, planet in enumerate(core):
            yield planet, RIM.at(n / len(core), weave * (-1) ** n)
        for place, (arm, share, side) in beads.items():
            x, y = ARM.at(share, weave * side)
            yield place, (arm * x, arm * y)

    def point(self, spot: Point, arm: int = 1) -> Point:
        """Where a point of a shape lies on the board. Arm -1 is arm 1 turned half round."""
        x, y = (round((_HALF[n] + arm * spot[n]) * PLOT[n] * self.scale, 1) for n in (0, 1))
        return x, y

    def wheel(self, seats: int) -> list[Point]:
        """The seals of the alignment wheel, clockwise round the galaxy's middle."""
        x, y = self.point((0, 0))
        angles = (2 * pi * (n + 0.5) / seats for n in range(seats))
        return [
            (round(x + WHEEL_RADIUS * sin(a)), round(y - WHEEL_RADIUS * cos(a))) for a in angles
        ]


def _lanes(own: dict[str, list[str]], stations: Sequence[str]) -> Iterator[tuple[str, str]]:
    for index, planets in enumerate(own.values()):
        touching = stations[max(0, index - 1) : index + 1]
        yield from combinations(planets, 2)
        yield from ((planet, station) for planet in planets for station in touching)
    yield from combinations(stations, 2)
