"""Making drawn shapes into a map: one scale, no needless detail, and each point in one region."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import shapely
from shapely.affinity import affine_transform

from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.maps.filling import Shape, joined, pieces, refuse_piles
from throneroom.sdk.packs.problems import PackError, Problem

WIDTH, MARGIN = 2000, 110
# In units of a map that is WIDTH wide.
WIDEST_GAP = 18
FINEST_DETAIL = 0.3
LONGEST_OUTLINES = 200 * WIDTH
MOST_OVERLAP = 0.15
ISLAND = 0.9
"""A piece is an island if this share of it lies on larger shapes."""
_SPECK = 1
_USUAL_CORNERS = 120
"""Of one outline, in a square as wide as a gap."""
_DENSE = 1000
_MOST_CROWDING = 500_000

Shapes = dict[str, Shape]


def fitted(shapes: Shapes, page: float) -> tuple[Shapes, str]:
    """And the same move as an SVG transform. A drawing on a page of the right width stays put."""
    left, top, right, bottom = shapely.total_bounds(list(shapes.values()))
    if page == WIDTH and left >= 0 and top >= 0 and WIDTH * 0.7 < right - left <= WIDTH >= bottom:
        return shapes, "scale(1)"
    scale = (WIDTH - 2 * MARGIN) / max(right - left, bottom - top)
    x, y = MARGIN - left * scale, MARGIN - top * scale
    moved = {name: affine_transform(s, [scale, 0, 0, scale, x, y]) for name, s in shapes.items()}
    return moved, f"translate({x} {y}) scale({scale})"


def on_its_page(
    shapes: Shapes, width: float, height: float
) -> tuple[Shapes, str, tuple[float, float]] | None:
    """As `fitted`, but of the whole page, with its size. None if a shape is well off the page."""
    left, top, right, bottom = shapely.total_bounds(list(shapes.values())) if shapes else [0] * 4
    slack = max(width, height) / 50
    if min(width, height) <= 0 or max(-left, -top, right - width, bottom - height) > slack:
        return None
    scale = WIDTH / max(width, height)
    moved = {name: affine_transform(s, [scale, 0, 0, scale, 0, 0]) for name, s in shapes.items()}
    return moved, f"scale({scale})", (round(width * scale), round(height * scale))


def workable(file: str, shapes: Shapes) -> Shapes:
    """The shapes without detail too fine to see, since jagged outlines are slow to border."""
    if exceeds(sum(shape.length for shape in shapes.values()), LONGEST_OUTLINES):
        worst = max(shapes, key=lambda name: shapes[name].length)
        trouble = f"The outlines wind too much, above all that of '{worst}'. Simplify them."
        raise PackError(Problem(file, trouble))
    crowding = {name: _crowding(shape) for name, shape in shapes.items()}
    if exceeds(sum(crowding.values()), _MOST_CROWDING):
        worst = max(crowding, key=crowding.__getitem__)
        raise PackError(Problem(file, f"The outline of '{worst}' is too jagged. Simplify it."))
    shapes = {
        name: _sound(s.simplify(FINEST_DETAIL) if shapely.count_coordinates(s) > _DENSE else s)
        for name, s in shapes.items()
    }
    refuse_piles(file, [piece for shape in shapes.values() for piece in pieces(shape)])
    return shapes


def _crowding(shape: Shape) -> int:
    """Pairs of corners that lie close together, where there are unusually many."""
    corners = shapely.get_coordinates(shape.simplify(FINEST_DETAIL, preserve_topology=False))
    counts = np.unique(corners // WIDEST_GAP, axis=0, return_counts=True)[1]
    return int((counts[counts > _USUAL_CORNERS] ** 2).sum())


def _sound(shape: Any) -> Shape:
    """Valid, which rounding can undo, and without specks."""
    parts = pieces(shape if shape.is_valid else shapely.make_valid(shape, method="structure"))
    least = min(_SPECK, max((part.area for part in parts), default=0))
    return joined(part for part in parts if part.area >= least)


def overlaps(shapes: Shapes) -> Iterator[tuple[str, str, float]]:
    """Each pair that share ground, in order, with the share of the smaller that it is."""
    names, every = list(shapes), list(shapes.values())
    pairs = shapely.STRtree(every).query(every, predicate="intersects").tolist()
    for i, j in sorted(zip(*pairs, strict=True)):
        if i < j and (shared := (every[i] & every[j]).area):
            yield names[i], names[j], shared / min(every[i].area, every[j].area)


def with_islands_cut_out(shapes: Shapes) -> Shapes:
    """A sea gets a hole for each island, whichever was drawn on top. Two twins are left so."""
    owners = [name for name, shape in shapes.items() for _ in pieces(shape)]
    every = [piece for shape in shapes.values() for piece in pieces(shape)]
    tree = shapely.STRtree(every)
    islands: dict[str, list[Shape]] = {}
    for owner, piece in zip(owners, every, strict=True):
        seas = {
            n: shared
            for n in tree.query(piece, predicate="intersects").tolist()
            if owners[n] != owner and every[n].area * ISLAND > piece.area
            if (shared := (every[n] & piece).area)
        }
        if sum(seas.values()) > piece.area * ISLAND:
            for n in seas:
                islands.setdefault(owners[n], []).append(piece)
    return _less(shapes, islands)


def as_painted(shapes: Shapes, least: float) -> Shapes:
    """Where two overlap by more than this share, the one drawn on top has the ground."""
    above: dict[str, list[Shape]] = {}
    for lower, upper, share in overlaps(shapes):
        if share > least:
            above.setdefault(lower, []).append(shapes[upper])
    return _less(shapes, above)


def _less(shapes: Shapes, cuts: Mapping[str, list[Shape]]) -> Shapes:
    return shapes | {n: _sound(shapes[n] - shapely.union_all(cut)) for n, cut in cuts.items()}


def healed(shapes: Shapes, gap: float) -> Shapes:
    """Each point of an overlap, or of a gap so wide, goes to the shape with the nearest ground."""
    every = list(shapes.values())
    tree = shapely.STRtree(every)
    owners: dict[tuple[float, float], str] = {}
    for index, (name, shape) in enumerate(shapes.items()):
        others = shapely.union_all([every[n] for n in tree.query(shape) if n != index])
        ground = (shape - others).simplify(FINEST_DETAIL).buffer(-1.5, quad_segs=2)
        edge = shapely.get_coordinates(ground.simplify(FINEST_DETAIL).segmentize(3))
        owners |= dict.fromkeys(map(tuple, edge.round(2).tolist()), name)
    grown = [shape.simplify(FINEST_DETAIL).buffer(gap / 2) for shape in every]
    if not owners:
        return shapes
    land = shapely.union_all(grown).buffer(-gap / 2)
    # Points on a grid of pixels lie by fours on circles, for which GEOS gives wrong cells.
    sites = np.array(list(owners)) + np.random.default_rng(0).uniform(0, 0.005, (len(owners), 2))
    cells = shapely.voronoi_polygons(
        shapely.multipoints(sites), extend_to=land.buffer(MARGIN), ordered=True
    )
    shares: dict[str, list[Any]] = {name: [] for name in shapes}
    for name, cell in zip(owners.values(), shapely.get_parts(cells), strict=True):
        shares[name].append(cell if cell.is_valid else shapely.make_valid(cell))
    found = {}
    for name, owned in shares.items():
        parts = [p for p in pieces(shapely.union_all(owned) & land) if p.intersects(shapes[name])]
        found[name] = _sound(joined(parts).simplify(FINEST_DETAIL)) if parts else shapes[name]
    return found
