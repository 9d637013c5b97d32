"""From a drawing to regions and the borders between them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

import shapely

from throneroom.sdk.packs.maps import borders, tidying
from throneroom.sdk.packs.maps.outlines import Drawing, read_drawing
from throneroom.sdk.packs.maps.tidying import Shapes
from throneroom.sdk.packs.problems import MOST_PROBLEMS, Problem

ROUGH = 1.5
"""A map whose usual gap is wider has its gaps filled in."""
_CROSSING = 12
_COVERED = 0.05
"""With no list of regions, a shape of which less than this share shows is not one."""


@dataclass
class Survey:
    drawing: Drawing
    shapes: Shapes
    borders: list[tuple[str, str]]
    scan: str = ""
    size: tuple[float, float] = (tidying.WIDTH, tidying.WIDTH)


def survey(
    file: str,
    files: Mapping[str, bytes],
    region_named: Callable[[str], str] | None = None,
    *,
    whole_page: bool = False,
    find_borders: bool = True,
) -> Survey:
    """Measure a map. A large overlap goes to the upper shape, or with `region_named` is refused."""
    drawing = read_drawing(file, files, region_named)
    page = _page(drawing)
    placed = (drawing.shapes, "scale(1)", page) if page else None
    if whole_page and not placed:
        placed = tidying.on_its_page(drawing.shapes, drawing.width, drawing.height)
    if not (drawing.shapes or placed):
        return Survey(drawing, {}, [])
    drawn, placing = placed[:2] if placed else tidying.fitted(drawing.shapes, drawing.width)
    scan = drawing.scan and f'<g transform="{placing}">{drawing.scan}</g>'
    drawn = {name: shape for name, shape in tidying.workable(file, drawn).items() if shape.area}
    if not drawn:
        return Survey(drawing, {}, [], scan, placed[2]) if placed else Survey(drawing, {}, [])
    shapes = tidying.with_islands_cut_out(drawn)
    if region_named:
        shapes = {name: shape if shape.area else drawn[name] for name, shape in shapes.items()}
        drawing.problems += islice(_bad_overlaps(file, shapes), MOST_PROBLEMS)
    else:
        shapes = tidying.as_painted(shapes, tidying.MOST_OVERLAP)
        shapes = {n: s for n, s in shapes.items() if s.area > drawn[n].area * _COVERED}
        drawing.unused += [name for name in drawn if name not in shapes]
    left, top, right, bottom = shapely.total_bounds(list(drawn.values()))
    size = placed[2] if placed else (round(right + left), round(bottom + top))
    if not shapes or len(drawing.problems) >= MOST_PROBLEMS:
        return Survey(drawing, shapes, [], scan, size)
    return Survey(drawing, *_with_borders(shapes, bool(page and scan), find_borders), scan, size)


def _page(drawing: Drawing) -> tuple[float, float] | None:
    """The size of a page that is the board, unless someone has since resized or overrun it."""
    size = drawing.width, drawing.height
    if not drawing.is_board or max(size) != tidying.WIDTH or min(size) <= 0:
        return None
    page = shapely.box(-1, -1, size[0] + 1, size[1] + 1)
    return size if all(map(page.contains, drawing.shapes.values())) else None


def _with_borders(
    shapes: Shapes, traced: bool, wanted: bool
) -> tuple[Shapes, list[tuple[str, str]]]:
    """Outlines `traced` from a picture meet exactly, but where lines cross they are a guess."""
    gap, scatter = borders.usual_gap(shapes)
    corner = max(3 * gap + 8 * scatter, _CROSSING * traced)
    least = min(max(borders.SHORTEST_BORDER, corner), borders.SHORTEST_TRACED_BORDER)
    if gap > ROUGH:
        shapes = tidying.healed(shapes, min(9 * gap, tidying.WIDEST_GAP))
    if not wanted:
        return shapes, []
    if gap > ROUGH:
        return shapes, borders.borders(shapes, borders.LEAST_REACH, least)
    flat = {name: shape for name, shape in tidying.as_painted(shapes, 0.001).items() if shape.area}
    return shapes, borders.borders(flat, max(borders.LEAST_REACH, 4 * gap), least)


def _bad_overlaps(file: str, shapes: Shapes) -> Iterator[Problem]:
    for a, b, share in tidying.overlaps(shapes):
        if share > tidying.MOST_OVERLAP:
            advice = "Redraw their border." if share < tidying.ISLAND else "Is one a stray copy?"
            yield Problem(file, f"'{a}' and '{b}' overlap by {share:.0%}. {advice}")
