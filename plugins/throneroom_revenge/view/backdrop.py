"""The painted board: stars, squares, planets and the Black Hole."""

from collections.abc import Iterator
from math import copysign, cos, pi, sin
from random import Random

from throneroom.sdk import Place, inset, path_data, stars, svg
from throneroom_revenge.pack.components import Components
from throneroom_revenge.pack.layout import (
    HEADROOM,
    NARROW,
    PICTURE,
    REACH,
    size_of,
    spiral_point,
)
from throneroom_revenge.pack.rows import DOWRY, HOLE, HOLE_STEPS, POINT, TAXES, Square
from throneroom_revenge.view.name_tags import bounds, lies_flat, name_tag

SPACE = "#0a0820"
CREAM = "#fbefd0"
GOLD = "#ffc247"
GLOW = "#5ff2e6"
DECK_COLOURS = {"momentum": "#1f8f8a", "fate": "#c2571d", "intelligence": "#6f4bc0"}
BAND = 18


def paint_backdrop(parts: Components) -> str:
    width, height = size_of(parts.board)
    places = parts.board.places
    return svg(
        width,
        height,
        f"<defs>{''.join(_gradients(parts))}</defs>",
        f'<rect width="{width}" height="{height}" fill="{SPACE}"/>',
        *_sky(width, height),
        *_black_hole(parts),
        *(_panel(places[pile], "#231a45", GOLD) for pile in (TAXES, DOWRY)),
        *(part for square in parts.squares.values() for part in _square(parts, square)),
        *_rims(width, height),
        *(_name_ground(parts, square) for square in parts.squares.values()),
    )


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _radial(name: str, centre: str, *stops: tuple[float, str, float]) -> str:
    shades = (f'<stop offset="{o}" stop-color="{c}" stop-opacity="{a}"/>' for o, c, a in stops)
    return f'<radialGradient id="{name}" {centre}>{"".join(shades)}</radialGradient>'


def _gradients(parts: Components) -> Iterator[str]:
    for n, system in enumerate(parts.systems.values()):
        lit, dark = _mix(system.colour, "#ffffff", 0.6), _mix(system.colour, SPACE, 0.8)
        stops = (0, lit, 1), (0.45, system.colour, 1), (1, dark, 1)
        yield _radial(f"system{n}", 'cx=".34" cy=".3" r=".78"', *stops)
    middle = 'cx=".5" cy=".5" r=".5"'
    yield _radial("violet", middle, (0, "#6a2c91", 0.55), (1, "#6a2c91", 0))
    yield _radial("teal", middle, (0, "#12607a", 0.5), (1, "#12607a", 0))
    yield _radial("maw", middle, (0.2, "#ffd98a", 1), (0.4, "#f0582a", 0.7), (1, "#7a1450", 0))


def _sky(width: float, height: float) -> Iterator[str]:
    for x, y, name in ((0.27, 0.68, "violet"), (0.73, 0.5, "violet"), (0.2, 0.33, "teal")):
        yield (
            f'<ellipse cx="{x * width:.0f}" cy="{y * height:.0f}" rx="560" ry="420" '
            f'fill="url(#{name})"/>'
        )
    yield stars(width, height, 420)


def _line(points: list[tuple[float, float]], colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path_data(points, closed=False)}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-opacity="{opacity}" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
    )


def _black_hole(parts: Components) -> Iterator[str]:
    places = parts.board.places
    hole, point = places[HOLE], places[POINT]
    yield f'<ellipse cx="{hole.x}" cy="{hole.y}" rx="210" ry="135" fill="url(#maw)"/>'
    for arm in range(7):
        turns = [(arm * 2 * pi / 7 + n * 0.14, 46 + n * 4.6) for n in range(22)]
        swirl = [(hole.x + r * cos(a), hole.y + 0.66 * r * sin(a)) for a, r in turns]
        yield _line(swirl, "#ffd98a", 3, 0.35)
    curve = [spiral_point(hole, REACH, n / 90) for n in range(91)]
    path = [(point.x, point.y), *curve, (hole.x, hole.y)]
    yield _line(path, "#f0582a", 20, 0.25) + _line(path, "#ff9a55", 5, 0.85)
    yield f'<circle cx="{hole.x}" cy="{hole.y}" r="54" stroke="#ffe9b8" stroke-width="4"/>'
    for n, step in enumerate(places[step] for step in HOLE_STEPS):
        yield (
            f'<circle cx="{step.x}" cy="{step.y}" r="28" stroke="#ff9a55" '
            f'stroke-width="3" fill="{_mix("#3b2470", "#a3122c", n / 11)}"/>'
        )


def _panel(place: Place, fill: str, edge: str) -> str:
    left, top, width, height = bounds(place)
    return (
        f'<rect x="{left + 2}" y="{top + 2}" width="{width - 4}" height="{height - 4}" rx="9" '
        f'fill="{fill}" stroke="{edge}" stroke-width="2.5"/>'
    )


def _rims(width: float, height: float) -> Iterator[str]:
    """The pale strips above and below the track, which hold those rows' names."""
    for top in (0, height - HEADROOM):
        yield f'<rect y="{top}" width="{width}" height="{HEADROOM}" rx="12" fill="{CREAM}"/>'


def _name_ground(parts: Components, square: Square) -> str:
    """The pale part of a flat square, or the stem from an upright one to its name."""
    place = parts.board.places[square.id]
    tag, (left, top, width, height) = name_tag(square, place), bounds(place)
    foot = min(max(tag.y, top), top + height)
    if foot != tag.y:
        tip = tag.y + copysign(tag.height / 2 - 2, foot - tag.y)
        return _line([(tag.x, tip), (tag.x, foot)], "#c9b88f", 4)
    return (
        f'<rect x="{left + PICTURE + 1}" y="{top + 1}" width="{width - PICTURE - 2}" '
        f'height="{height - 2}" rx="4" fill="{CREAM}"/>'
    )


def _square(parts: Components, square: Square) -> Iterator[str]:
    place = parts.board.places[square.id]
    left, top, width, height = bounds(place)
    x, y = place.x, place.y
    if square.system:
        yield _panel(place, "#191538", "#4b4480")
        wide, high = (PICTURE, height - 6) if lies_flat(place) else (width - 6, BAND)
        yield (
            f'<rect x="{left + 3}" y="{top + 3}" width="{wide}" height="{high}" rx="7" '
            f'fill="{parts.systems[square.system].colour}"/>'
        )
        if lies_flat(place):
            yield f'<circle cx="{x}" cy="{y}" r="44" fill="{SPACE}"/>'
        yield from planet(parts, square, x, y)
    elif square.price:
        teleport = square.kind == "teleport"
        yield _panel(place, "#0f2a3c" if teleport else "#26263a", "#4b4480")
        yield inset(parts.art[square.kind], x, y, 66, GLOW if teleport else GOLD)
    elif colour := DECK_COLOURS.get(square.kind):
        yield _panel(place, _mix(colour, SPACE, 0.5), colour)
        yield inset(parts.art[square.kind], x, y, 62, _mix(colour, "#ffffff", 0.6))
    else:
        yield _panel(place, "#4a1230" if square.id == POINT else "#33204f", GOLD)
        size = 120 if width > NARROW and not lies_flat(place) else 66
        yield inset(parts.art.get(square.id, parts.art["fate"]), x, y, size, GOLD)


def planet(
    parts: Components, square: Square, x: float, y: float, scale: float = 1, flat: bool = False
) -> Iterator[str]:
    """A `flat` one needs none of the backdrop's gradients."""
    rng = Random(square.id)
    radius, look = rng.randint(24, 30), rng.choice(("rings", "bands", "craters", "moon"))
    shade = list(parts.systems).index(square.system)
    fill = parts.systems[square.system].colour if flat else f"url(#system{shade})"
    yield f'<g transform="translate({x} {y}) scale({scale}) rotate({rng.randint(-28, 28)})">'
    ring = 'fill="none" stroke="#fbefd0" stroke-opacity=".75" stroke-width="3.5"'
    if look == "rings":
        yield f'<ellipse rx="43" ry="10" {ring}/>'
    rim = f' stroke="{CREAM}" stroke-width="2"' * flat
    yield f'<circle r="{radius}" fill="{fill}"{rim}/>'
    if look == "rings":
        yield f'<path d="M-43 0A43 10 0 0 0 43 0" {ring}/>'
    elif look == "bands":
        for level in (-0.45, 0, 0.4):
            half = radius * (1 - level**2) ** 0.5 - 2
            yield (
                f'<path d="M{-half:.0f} {level * radius:.0f}q{half:.0f} 8 {2 * half:.0f} 0" '
                f'fill="none" stroke="{SPACE}" stroke-opacity=".3" stroke-width="4"/>'
            )
    else:
        for cx, cy, r in ((-9, 7, 5), (8, -8, 4), (9, 11, 3))[: 3 if look == "craters" else 1]:
            yield f'<circle cx="{cx}" cy="{cy}" r="{r}" fill="{SPACE}" fill-opacity=".28"/>'
        if look == "moon":
            yield f'<circle cx="{radius + 7}" cy="-14" r="5" fill="{CREAM}"/>'
    yield "</g>"
