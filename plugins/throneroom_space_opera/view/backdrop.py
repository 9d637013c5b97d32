"""The painted galaxy: its core and arms, their stars, the stations and the alignment wheel."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random

from throneroom.sdk import inset, path_data, stars, svg
from throneroom_space_opera.pack.components import Components
from throneroom_space_opera.pack.layout import ARM, RIM, WHEEL_RADIUS, Layout, Point

SPACE = "#070a18"
STARLIGHT = "#cfdcff"
GOLD = "#f0dfae"
ARM_WIDTH = 0.5
"""From an arm's spine to its edge, in plots."""
TAIL = 0.055
"""How far an arm trails beyond its last planet, as a share of its length."""


def paint_backdrop(parts: Components) -> str:
    layout = parts.layout
    return svg(
        layout.width,
        layout.height,
        f'<rect width="{layout.width}" height="{layout.height}" fill="{SPACE}"/>',
        stars(layout.width, layout.height, 420, size=2.2),
        *_core(parts),
        *(shape for sector in layout.stretches for shape in _arm(parts, sector)),
        *_stations(parts),
        *_orbits(parts),
        _wheel(layout),
    )


def seal(parts: Components, bloc: str) -> str:
    """A bloc's emblem on a disc of its colour."""
    colour = parts.blocs[bloc].colour
    disc = f'<circle cx="50" cy="50" r="46" fill="{colour}" stroke="{SPACE}" stroke-width="7"/>'
    return svg(100, 100, disc, inset(emblem(parts, bloc), 50, 50, 64, SPACE))


def emblem(parts: Components, bloc: str) -> str:
    return parts.art.get(bloc, parts.art["star"])


def tint(colour: str, toward: str, share: float) -> str:
    """A colour mixed with this share of another."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(toward[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _core(parts: Components) -> Iterator[str]:
    """The bulge, drawn out into a bar that reaches the first station of each arm."""
    layout, colour = parts.layout, parts.sectors[parts.numbers.core].colour
    rng, (x, y) = Random(0), layout.point((0, 0))

    def edge(share: float, aside: float) -> Point:
        across, down = RIM.at(share, -aside)
        bar = 0.5 * abs(sin(2 * pi * share - 0.05)) ** 14
        return layout.point((across + bar * (1 if across > 0 else -1), down))

    outline = path_data(edge(n / 120, ARM_WIDTH) for n in range(120))
    yield _glow("halo", x, y, layout.width / 2, layout.height / 2, "#3b3f8f", 0.4)
    yield _region(outline, colour)
    yield _glow("bulge", x, y, 640 * layout.scale, 370 * layout.scale, colour, 0.4)
    yield _dust([edge(rng.random(), rng.gauss(-0.15, 0.3)) for _ in range(700)], colour)
    yield _glow("nucleus", x, y, 130, 130, "#ffe9b8", 0.85)


def _arm(parts: Components, sector: str) -> Iterator[str]:
    layout, colour, rng = parts.layout, parts.sectors[sector].colour, Random(sector)
    arm, start, end = layout.stretches[sector]
    end += TAIL * (end == 1)

    def spot(share: float, across: float) -> Point:
        tail, root = max(0, (share - 1) / TAIL), max(0, 1 - share / 0.07)
        width = ARM_WIDTH * max(0, 1 - tail**2) ** 0.7 * (1 - 0.5 * root**2)
        return layout.point(ARM.at(share, across * width), arm)

    def ribbon(width: float) -> str:
        shares = [start + (end - start) * n / 70 for n in range(71)]
        return path_data(
            [*(spot(s, width) for s in shares), *(spot(s, -width) for s in shares[::-1])]
        )

    for width in (1.5, 1.36, 1.24, 1.12):
        yield f'<path d="{ribbon(width)}" fill="{colour}" fill-opacity=".05"/>'
    yield _region(ribbon(1), colour)
    for n in range(14):
        x, y = spot(start + (end - start) * (n + 1.5) / 16, rng.uniform(-0.5, 0.5))
        reach = rng.uniform(80, 150) * layout.scale
        yield _glow(f"cloud-{arm}-{start:.3f}-{n}", x, y, reach * 1.3, reach * 0.8, colour, 0.3)
    motes = round(1100 * (end - start))
    yield _dust([spot(rng.uniform(start, end), rng.gauss(0, 0.62)) for _ in range(motes)], colour)


def _region(outline: str, colour: str) -> str:
    edge = f'stroke="{tint(colour, "#ffffff", 0.35)}" stroke-opacity=".3" stroke-width="2.5"'
    return f'<path d="{outline}" fill="{colour}" fill-opacity=".2" {edge} stroke-linejoin="round"/>'


def _glow(name: str, x: float, y: float, rx: float, ry: float, colour: str, strength: float) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength * share:.2f}"/>'
        for offset, share in ((0, 1), (0.5, 0.45), (1, 0))
    )
    oval = f'cx="{x:.0f}" cy="{y:.0f}" rx="{rx:.0f}" ry="{ry:.0f}"'
    return (
        f'<radialGradient id="{name}">{stops}</radialGradient><ellipse {oval} fill="url(#{name})"/>'
    )


def _dust(spots: list[Point], colour: str) -> str:
    """Stars of three sizes, most of them small."""
    sizes = {1.6: spots[::2], 2.4: spots[1::4], 3.6: spots[3::12]}
    ink = f'stroke="{tint(colour, "#ffffff", 0.7)}" stroke-opacity=".3" stroke-linecap="round"'
    dots = {size: "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in own) for size, own in sizes.items()}
    return "".join(f'<path d="{d}" {ink} stroke-width="{size}"/>' for size, d in dots.items() if d)


def _stations(parts: Components) -> Iterator[str]:
    """The stations. Each wears the colours of the two sectors that it joins."""
    for index, station in enumerate(parts.stations.values()):
        x, y = (place := parts.board.places[station.id]).x, place.y
        yield _glow(f"beacon-{index}", x, y, 120, 100, SPACE, 1)
        sectors = parts.sectors_at(station.id)
        for sector, side in zip(sectors, (-1, 1), strict=True):
            colour = tint(parts.sectors[sector].colour, "#ffffff", 0.25)
            half = f"M{x} {y - 43}A43 43 0 0 {int(side > 0)} {x} {y + 43}"
            yield f'<path d="{half}" fill="{SPACE}" stroke="{colour}" stroke-width="7"/>'
        yield inset(parts.art["station"], x, y, 116)
        yield inset(parts.art[station.skill], x, y, 38, SPACE)


def _orbits(parts: Components) -> Iterator[str]:
    """A dark disc with a sliver of light for each planet, seen until it is activated."""
    for planet in parts.planets:
        x, y = (place := parts.board.places[planet]).x, place.y
        yield (
            f'<circle cx="{x}" cy="{y}" r="27" fill="{SPACE}" fill-opacity=".7" '
            f'stroke="{STARLIGHT}" stroke-opacity=".4" stroke-width="2" stroke-dasharray="4 7"/>'
            f'<path d="M{x} {y - 22}a22 22 0 0 0 0 44a30 30 0 0 1 0 -44" fill="{STARLIGHT}" '
            'fill-opacity=".3"/>'
        )


def _wheel(layout: Layout) -> str:
    x, y = layout.point((0, 0))
    ring = f'<circle cx="{x}" cy="{y}" r="{WHEEL_RADIUS}" fill="none"'
    rays = [
        (x + reach * sin(n * pi / 12), y - reach * cos(n * pi / 12))
        for n, reach in enumerate([52, 17, 30, 17] * 6)
    ]
    return (
        f'{ring} stroke="{SPACE}" stroke-width="16"/>{ring} stroke="{GOLD}" stroke-width="7"/>'
        f'<path d="{path_data(rays)}" fill="#fffaf0"/>'
    )
