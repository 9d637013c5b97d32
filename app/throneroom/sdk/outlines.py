"""Reading region outlines from an SVG file."""

import io
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import ParseError

from throneroom.sdk.problems import PackError, Problem

if TYPE_CHECKING:
    from shapely import Polygon

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_POINTS_PER_CURVE = 12


def read_outlines(file: str, data: bytes) -> "dict[str, Polygon]":
    """Each named shape as a polygon. An Inkscape label counts before an id."""
    import shapely
    import svgelements

    try:
        drawing = svgelements.SVG.parse(io.BytesIO(data))
    except (ParseError, ValueError) as error:
        raise PackError(Problem(file, f"This is not an SVG drawing: {error}.")) from None
    outlines = {}
    problems = []
    for element in drawing.elements() if isinstance(drawing, svgelements.Group) else ():
        name = element.values.get("attributes", {}).get(_LABEL) or element.id
        if not (isinstance(element, svgelements.Shape) and name):
            continue
        name = name.strip().casefold()
        points = _points(svgelements.Path(element))
        if name in outlines:
            problems.append(Problem(file, f"Two shapes are named '{name}'."))
        elif len(points) < 3 or not shapely.Polygon(points).is_valid:
            problems.append(Problem(file, f"The outline of '{name}' is open or crosses itself."))
        else:
            outlines[name] = shapely.Polygon(points)
    if problems:
        raise PackError(*problems)
    return outlines


def _points(path: Any) -> list[tuple[float, float]]:
    import svgelements

    points = []
    for segment in path.segments():
        if isinstance(segment, svgelements.Move | svgelements.Line):
            points.append(segment.end)
        elif not isinstance(segment, svgelements.Close):
            points += [segment.point((n + 1) / _POINTS_PER_CURVE) for n in range(_POINTS_PER_CURVE)]
    return [(point.x, point.y) for point in points]
