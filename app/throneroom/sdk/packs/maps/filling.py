"""Turning a region's outlines into the ground that they enclose."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon

from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.problems import PackError, Problem

Shape: TypeAlias = Polygon | MultiPolygon
Points: TypeAlias = NDArray[np.float64]

MOST_CROSSINGS = 10_000
"""Of outlines with themselves."""
LOOSE_LOOP = 0.05
"""A hand slips: an outline may cross itself if that cuts off no more than this share of it."""
_MOST_NEAR_MISSES = 4_000_000
_STROKES_AT_ONCE = 50
_MOST_MEETINGS = 20
"""Of a piece with others, on average."""


def pieces(geometry: Any) -> list[Polygon]:
    """A geometry's polygons, without the lines and points that cutting can leave."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and part.area]


def joined(parts: Iterable[Polygon]) -> Shape:
    """Pieces that do not overlap, as one shape."""
    every = list(parts)
    return every[0] if len(every) == 1 else MultiPolygon(every)


def filled(paths: list[list[Points]]) -> tuple[Shape, bool]:
    """The ground inside some paths, and whether much of it is in a twisted loop.

    Within one path, a ring inside another is a hole.
    """
    ground: list[Any] = []
    twisted = 0.0
    for rings in paths:
        drawn = [Polygon(ring) for ring in rings]
        loops = [shapely.make_valid(d, method="structure", keep_collapsed=False) for d in drawn]
        # The two sides of a twist run opposite ways round, and cancel in the area as drawn.
        twisted += sum(max(0, a.area - b.area) / 2 for a, b in zip(loops, drawn, strict=True))
        ground += _with_holes(sorted(filter(None, loops), key=lambda loop: -loop.area))
    whole = joined(pieces(ground[0] if len(ground) == 1 else shapely.union_all(ground)))
    return whole, twisted > whole.area * LOOSE_LOOP


def _with_holes(loops: list[Any]) -> list[Any]:
    """Given the largest first. Each is a hole in the smallest that holds it, unless that is one."""
    if len(loops) < 2:
        return loops
    shapely.prepare(loops)
    tree = shapely.STRtree(loops)
    holes: dict[int, list[Any]] = {}
    for n, loop in enumerate(loops):
        larger = (m for m in sorted(tree.query(loop).tolist(), reverse=True) if m < n)
        holder = next((m for m in larger if _holds(loops[m], loop)), None)
        if holder is not None and holder in holes:
            holes[holder].append(loop)
        else:
            holes[n] = []
    return [loops[n] - shapely.union_all(cut) if cut else loops[n] for n, cut in holes.items()]


def _holds(outer: Any, inner: Any) -> bool:
    if inner.area > outer.area * 0.999 or not outer.intersects(inner.representative_point()):
        return False
    return bool(outer.covers(inner) or (outer & inner).area > inner.area * 0.9)


def refuse_piles(file: str, things: Sequence[Any]) -> None:
    """Sorting out what lies in what costs as much as there are pairs that may overlap."""
    tree, meetings = shapely.STRtree(things), 0
    for thing in things:
        meetings += len(tree.query(thing))
        if exceeds(meetings, _MOST_MEETINGS * (len(things) + 100)):
            raise PackError(Problem(file, "Too many shapes lie on top of one another."))


def refuse_tangles(file: str, outlines: Mapping[str, list[list[Points]]]) -> None:
    """Untangling costs as much as there are crossings, which a scribble has by the million."""
    crossings = near = 0
    for name, paths in outlines.items():
        ends = [np.stack([ring[:-1], ring[1:]], axis=1) for rings in paths for ring in rings]
        if not ends:
            continue
        lines = [shapely.LineString(ring) for rings in paths for ring in rings]
        refuse_piles(file, lines)
        tangle = Problem(file, f"The outline of '{name.casefold()}' is a tangle. Draw it again.")
        strokes: Any = shapely.linestrings(np.concatenate(ends))
        tree = shapely.STRtree(strokes)
        batches = np.split(strokes, range(_STROKES_AT_ONCE, len(strokes), _STROKES_AT_ONCE))
        for some in batches:
            if exceeds(near := near + tree.query(some).shape[1], _MOST_NEAR_MISSES):
                raise PackError(tangle)
        if not shapely.MultiLineString(lines).is_simple:
            for some in batches:
                crossings += tree.query(some, predicate="crosses").shape[1]
                if exceeds(crossings, 2 * MOST_CROSSINGS):  # each is met twice
                    raise PackError(tangle)
