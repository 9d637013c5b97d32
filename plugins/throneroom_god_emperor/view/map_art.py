"""Draws the map as ink on parchment, from whatever outlines the pack has."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import shapely
from shapely import MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from throneroom.sdk import path_data, svg
from throneroom_god_emperor.pack.components import Components

INK = "#4a3623"
SEA = "#3a5c68"
PARCHMENT = "#ecdcb6"
TINTS = ["#ebc98f", "#c3d0a2", "#e3b6a4", "#bcc6d6", "#d5bcd0"]
HOLY_GROUND = "#f3dd8d"
LEAST_LAKE = 400


def province_tints(parts: Components) -> dict[str, str]:
    provinces = dict.fromkeys(r.province for r in parts.regions.values() if r.province)
    return {province: TINTS[n % len(TINTS)] for n, province in enumerate(provinces)}


class _Region(NamedTuple):
    shape: Polygon | MultiPolygon
    province: str
    tint: str
    room: float


def draw_map(parts: Components) -> str:
    tints, places = province_tints(parts), parts.board.places
    regions = (
        _Region(
            parts.shapes[r.id], r.province, tints.get(r.province, HOLY_GROUND), places[r.id].room
        )
        for r in parts.regions.values()
    )
    return _drawn(*parts.size, tuple(parts.shapes.items()), tuple(regions))


@lru_cache(maxsize=4)
def _drawn(
    width: float,
    height: float,
    shapes: tuple[tuple[str, Polygon | MultiPolygon], ...],
    regions: tuple[_Region, ...],
) -> str:
    """The map's picture. It is cached, since saves and edited packs mostly have the same map."""
    rng = Random(7)
    land = _joined([shape for _, shape in shapes])
    coast = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(land))))
    drawn = [*_sea(coast, width, height, rng), _shape(coast, fill=PARCHMENT)]
    for region in regions:
        drawn.append(_shape(region.shape, fill=region.tint, fill_opacity=rng.uniform(0.55, 0.8)))
        drawn += _countryside(region.shape, region.room, rng)
    tints = {region.province: region.tint for region in regions if region.province}
    provinces = {
        tint: _joined([region.shape for region in regions if region.province == name])
        for name, tint in tints.items()
    }
    drawn += [_shape(p.buffer(-7), stroke=tint, stroke_width=11) for tint, p in provinces.items()]
    drawn += [_shape(r.shape, stroke=INK, stroke_width=2.2, stroke_opacity=0.6) for r in regions]
    drawn += [_shape(whole, stroke=INK, stroke_width=4.5) for whole in provinces.values()]
    for name, shape in shapes:
        if name.startswith("lake"):
            drawn += _lake(shape)
        elif name.startswith("mountain"):
            drawn.append(_shape(shape, fill="#94866f", stroke=INK, stroke_width=4))
            drawn += _peaks(shape, rng)
    for part in shapely.get_parts(land):  # what nobody traced is water
        for hole in map(Polygon, part.interiors):
            drawn += _lake(hole) if hole.area > LEAST_LAKE else ()
    drawn.append(_shape(coast, stroke=INK, stroke_width=5.5))
    return svg(
        width,
        height,
        '<g fill-rule="evenodd" stroke-linejoin="bevel" stroke-linecap="round">',
        *drawn,
        "</g>",
    )


def _joined(shapes: list[Polygon | MultiPolygon]) -> BaseGeometry:
    return shapely.union_all([shape.buffer(1) for shape in shapes]).buffer(-1).simplify(0.3)


def _shape(shape: BaseGeometry, fill: str = "none", **style: str | float) -> str:
    outlines = "".join(
        path_data(ring.coords) for ring in shapely.get_rings(shapely.get_parts(shape))
    )
    attributes = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in style.items())
    return f'<path d="{outlines}" fill="{fill}" {attributes}/>' if outlines else ""


def _scatter(area: BaseGeometry, gap: float, tries: int, rng: Random) -> list[tuple[float, float]]:
    """Points in an area, no two closer than `gap`, the northernmost first."""
    points: list[tuple[float, float]] = []
    if area.is_empty:
        return points
    left, top, right, bottom = area.bounds
    shapely.prepare(area)
    for _ in range(tries):
        spot = rng.uniform(left, right), rng.uniform(top, bottom)
        if shapely.contains_xy(area, *spot) and all(math.dist(spot, p) > gap for p in points):
            points.append(spot)
    return sorted(points, key=lambda point: point[1])


def _sea(land: BaseGeometry, width: float, height: float, rng: Random) -> Iterator[str]:
    for distance, colour in ((46, "#40646f"), (28, "#476c77"), (13, "#507680")):
        yield _shape(land.buffer(distance, quad_segs=4).simplify(1), fill=colour)
    rose = Point(width - 125, height - 115)
    open_water = shapely.box(30, 20, width - 30, height - 20) - land.buffer(70) - rose.buffer(130)
    waves = "".join(
        f"M{x - 24:.0f} {y:.0f}q8 -9 16 0q8 -9 16 0q8 -9 16 0"
        for x, y in _scatter(open_water, 95, 260, rng)
    )
    yield f'<path d="{waves}" fill="none" stroke="#a9c5c4" stroke-width="2.5" stroke-opacity=".3"/>'
    if land.distance(rose) > 95:
        yield f'<g transform="translate({rose.x} {rose.y})" stroke="#2f474e" stroke-width="2">'
        yield '<circle r="50" fill="none" stroke="#c9dcd6"/>'
        for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
            tip = -48 if eighth % 2 else -82
            yield f'<g transform="rotate({45 * eighth})"><path d="M0 0L-13 -13L0 {tip}Z" '
            yield f'fill="{PARCHMENT}"/><path d="M0 0L13 -13L0 {tip}Z" fill="#2f474e"/></g>'
        yield "</g>"


def _countryside(shape: Polygon | MultiPolygon, room: float, rng: Random) -> Iterator[str]:
    """Woods, hills or grass, in the corners that no piece will stand on."""
    middle = Point(shapely.maximum_inscribed_circle(shape, tolerance=0.5).coords[0])
    corners = shape.buffer(-17) - middle.buffer(room * 0.95)
    mark, fill = rng.choice(
        [
            ("m0 10v-5m-7 0l7 -17l7 17z", "#8fa06c"),
            ("m0 10v-7m0 0c-12 0 -9 -14 0 -14c9 0 12 14 0 14", "#9dac74"),
            ("m-13 5q13 -20 26 0m-10 -6l3 5", "none"),
            ("m0 5v-10m-4 10l-4 -8m12 8l4 -8", "none"),
        ]
    )
    if marks := "".join(f"M{x:.0f} {y:.0f}{mark}" for x, y in _scatter(corners, 24, 70, rng)):
        yield f'<path d="{marks}" fill="{fill}" stroke="{INK}" stroke-width="1.6" opacity=".45"/>'


def _lake(shape: BaseGeometry) -> Iterator[str]:
    yield _shape(shape, fill="#a9c2b8", stroke=INK, stroke_width=4)
    yield _shape(shape.buffer(-24).buffer(19), fill="#8aadb0")
    yield _shape(shape.buffer(-27).buffer(12), fill="#668e98")


def _peaks(shape: BaseGeometry, rng: Random) -> Iterator[str]:
    for x, y in _scatter(shape.buffer(-20), 31, 300, rng):
        half, tall = rng.uniform(22, 30), rng.uniform(36, 52)
        west, top, east = (x - half, y + 14), (x, y + 14 - tall), (x + half, y + 14)
        yield f'<path d="{path_data([west, top, east])}" fill="#cbbd9f"/>'
        shadow = path_data([top, east, (x + 3, y + 14), (x + 6, y - 4)])
        yield f'<path d="{shadow}" fill="#6c5d49"/>'
        ridge = path_data([west, top, east], closed=False)
        yield f'<path d="{ridge}" fill="none" stroke="{INK}" stroke-width="2.5"/>'
