"""The board's fixed background: a brass orrery on a sunburst, and the plinth of agencies."""

from collections.abc import Iterable, Iterator, Sequence

from throneroom.sdk import path_data, stars, svg
from throneroom_seven_worlds.pack import layout
from throneroom_seven_worlds.pack.components import Components
from throneroom_seven_worlds.pack.layout import HEIGHT, HUB, SKY_HEIGHT, WIDTH, Point, polar

NIGHT, LACQUER, BRASS, IVORY, SHIELD = "#070a16", "#101a36", "#d8b45c", "#f6ecd0", "#7fe3ff"
BRONZE = "#8a7440"
ZONE_NUMBERS = range(1, len(layout.ZONES) + 1)


def paint_orrery(parts: Components) -> str:
    return svg(
        WIDTH,
        HEIGHT,
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{NIGHT}"/>',
        *(_ray(turn) for turn in range(0, 360, 10)),
        stars(WIDTH, SKY_HEIGHT, 260, IVORY),
        _frame(),
        _orbit(),
        *(part for zone in ZONE_NUMBERS for part in _arm(zone)),
        _gear(),
        _shield(),
        _plinth(),
        *(_drawer(parts.board.places[agency].outline) for agency in parts.agencies),
    )


def _ring(radius: float, colour: str, width: float, about: Point = HUB, fill: str = "none") -> str:
    ink = f'fill="{fill}" stroke="{colour}" stroke-width="{width}"'
    return f'<circle cx="{about[0]}" cy="{about[1]}" r="{radius}" {ink}/>'


def _lines(runs: Iterable[Sequence[Point]], colour: str, width: float) -> str:
    data = "".join(path_data(run, closed=False) for run in runs)
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _ray(turn: int) -> str:
    points = HUB, polar(turn - 2.5, WIDTH), polar(turn + 2.5, WIDTH)
    return f'<path d="{path_data(points)}" fill="{LACQUER}"/>'


def _frame() -> str:
    """A double rule with stepped corners, and a fan in each."""
    rules: list[Sequence[Point]] = []
    fans: list[Sequence[Point]] = []
    for x, y, start in ((0, 0, 90), (WIDTH, 0, 180), (WIDTH, SKY_HEIGHT, 270), (0, SKY_HEIGHT, 0)):
        across, down = (-1 if x else 1), (-1 if y else 1)
        for gap in (10, 22):
            steps = (0, 330), (0, 60), (30, 60), (30, 30), (60, 30), (60, 0), (440, 0)
            rules.append([(x + across * (gap + a), y + down * (gap + b)) for a, b in steps])
        if not y:  # the berths are in the lower corners
            corner = x + across * 66.0, 66.0
            fans += [
                (polar(start + t, 40, corner), polar(start + t, 170 - 40 * (t % 30 > 0), corner))
                for t in range(0, 91, 15)
            ]
            fans += [[polar(start + t, r, corner) for t in range(0, 91, 5)] for r in (40, 96, 108)]
    return _lines(rules, BRASS, 3) + _lines(fans, BRONZE, 3)


def _on_orbit(turn: float, gap: float = 0) -> Point:
    (x, _), (_, y) = (polar(turn, reach + gap) for reach in layout.ORBIT)
    return x, y


def _orbit() -> str:
    """A graduated brass track. Its arrowheads show which way the worlds go."""
    rails = [[_on_orbit(t, gap) for t in range(0, 361, 3)] for gap in (-16, 16)]
    ticks = [(_on_orbit(t, -16), _on_orbit(t, 16)) for t in range(360)]
    heads = "".join(
        path_data([_on_orbit(turn + 3), _on_orbit(turn - 2, 40), _on_orbit(turn - 2, -40)])
        for turn in (57, 123, 237, 303)
    )
    arrows = f'<path d="{heads}" fill="{BRASS}" stroke="{NIGHT}" stroke-width="4"/>'
    return _lines(ticks, BRONZE, 2) + _lines(rails, BRASS, 4) + arrows


def _arm(zone: int) -> Iterator[str]:
    """The arm and cradle that carry a zone's world, and the berth that hangs from them."""
    station, berth, boss = layout.station(zone), layout.berth(zone), layout.numeral(zone)
    ink = SHIELD if layout.ZONES[zone - 1] == layout.SHIELDED else BRASS
    for pen in ((BRASS, 44), (NIGHT, 32), (BRONZE, 10)):
        yield _lines([(HUB, station)], *pen)
    yield _lines([(station, berth)], ink, 12)
    yield _ring(layout.WORLD_RADIUS + 10, BRONZE, 3, station, NIGHT)
    yield _ring(layout.BERTH_ROOM, ink, 4, berth, NIGHT)
    yield _ring(layout.BERTH_ROOM - 12, BRONZE, 1.5, berth)
    yield _ring(42, ink, 4, boss, NIGHT)


def _gear() -> str:
    teeth = [
        polar(turn + part, layout.HUB_RADIUS + height)
        for turn in range(0, 360, 6)
        for part, height in ((0, 10), (1, 24), (3, 24), (4, 10))
    ]
    return f'<path d="{path_data(teeth)}" fill="{BRONZE}" stroke="{BRASS}" stroke-width="2"/>'


def _shield() -> str:
    centre, radius = layout.station(len(layout.ZONES)), layout.WORLD_RADIUS
    inner, outer = ([polar(t, radius + gap, centre) for t in range(0, 361, 20)] for gap in (16, 30))
    return _lines([inner], SHIELD, 10) + _lines([outer], SHIELD, 3)


def _plinth() -> str:
    base = f'<rect y="{SKY_HEIGHT}" width="{WIDTH}" height="{HEIGHT - SKY_HEIGHT}" fill="{NIGHT}"/>'
    return base + _lines(
        [((0, y), (WIDTH, y)) for y in (SKY_HEIGHT + 8, SKY_HEIGHT + 20)], BRASS, 4
    )


def _drawer(corners: tuple[Point, ...]) -> str:
    (left, top), (right, bottom), cut = corners[0], corners[2], 14
    points = [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom)]
    points += [(left, bottom), (left, top + cut)]
    return f'<path d="{path_data(points)}" fill="{LACQUER}"/>'
