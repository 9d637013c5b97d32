"""Reading named outlines, and the scan that they were traced over, from an SVG file."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote
from xml.etree import ElementTree

from throneroom.sdk.pictures import embedded_image, image_element, image_link, parse_drawing, tag
from throneroom.sdk.problems import PackError, Problem

if TYPE_CHECKING:
    from shapely import Polygon

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_POINTS_PER_CURVE = 12
MOST_NODES = 30_000
# A hand slips: an outline may cross itself if that cuts off no more than this share of it.
LOOSE_LOOP = 0.05


@dataclass
class Drawing:
    width: float
    shapes: "dict[str, Polygon]" = field(default_factory=dict)
    scan: str = ""
    """Its visible images, as SVG."""
    problems: list[Problem] = field(default_factory=list)


def read_drawing(file: str, files: Mapping[str, bytes], wanted: Callable[[str], bool]) -> Drawing:
    """A shape's name is its Inkscape label, or else its id. Hidden layers are left out."""
    import svgelements

    root = parse_drawing(file, files[file])
    links = _set_aside_links(root)
    try:
        parsed = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), reify=False)
        elements = list(parsed.elements())
        drawing, nodes = Drawing(float(parsed.width)), 0
        for element in elements:
            own = element.values.get("attributes", {})
            name = (own.get(_LABEL) or element.id or "").strip().casefold()
            if isinstance(element, svgelements.Image):
                drawing.scan += _scan(file, files, element, links[own["data-link"]])
            elif isinstance(element, svgelements.Shape) and name and wanted(name):
                path = svgelements.Path(element)
                if (nodes := nodes + len(path)) > MOST_NODES:
                    raise PackError(
                        Problem(file, "The outlines have too many nodes. Simplify them.")
                    )
                _add_shape(file, drawing, name, _points(path))
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError) as error:
        raise PackError(Problem(file, f"This is not an SVG drawing: {error}.")) from None
    return drawing


def _set_aside_links(root: ElementTree.Element) -> dict[str, str]:
    """The parser is given no link to follow, and no clone to multiply."""
    links: dict[str, str] = {}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if tag(child) != "use"]
        if tag(parent) == "image":
            hrefs = [
                parent.attrib.pop(name) for name in list(parent.attrib) if name.endswith("href")
            ]
            parent.set("data-link", number := str(len(links)))
            links[number] = next(iter(hrefs), "")
    return links


def _scan(file: str, files: Mapping[str, bytes], image: Any, link: str) -> str:
    if link.startswith("data:"):
        link = embedded_image(file, link)
    elif (name := unquote(link).removeprefix("./")) in files:
        link = image_link(name, files[name])
    else:
        advice = "Embed it, keep it in the pack's folder, or hide its layer."
        raise PackError(Problem(file, f"The image '{link[:80]}' is not in the pack. {advice}"))
    own, m = image.values["attributes"], image.transform
    x, y, width, height = (float(own.get(side, 0)) for side in ("x", "y", "width", "height"))
    placed = f"matrix({m.a} {m.b} {m.c} {m.d} {m.e} {m.f}) translate({x} {y})"
    return image_element(link, width, height, placed)


def _add_shape(file: str, drawing: Drawing, name: str, points: list[tuple[float, float]]) -> None:
    import shapely

    if name in drawing.shapes:
        drawing.problems.append(Problem(file, f"Two shapes are named '{name}'."))
        return
    sound = len(points) >= 3 and all(abs(x) + abs(y) < 1e9 for x, y in points)
    shape = shapely.Polygon(points if sound else None)
    if not shape.is_valid:
        loops = shapely.make_valid(shape, method="structure", keep_collapsed=False)
        shape = max(shapely.get_parts(loops), key=lambda part: part.area, default=shapely.Polygon())
        sound = shape.area >= loops.area * (1 - LOOSE_LOOP)
    if shape.area:
        drawing.shapes[name] = shape
    if not (sound and shape.area):
        drawing.problems.append(
            Problem(file, f"The outline of '{name}' is open or crosses itself.")
        )


def _points(path: Any) -> list[tuple[float, float]]:
    import svgelements

    points = []
    for segment in path.segments():
        if isinstance(segment, svgelements.Move | svgelements.Line):
            points.append(segment.end)
        elif not isinstance(segment, svgelements.Close):
            points += [segment.point((n + 1) / _POINTS_PER_CURVE) for n in range(_POINTS_PER_CURVE)]
    return [(point.x, point.y) for point in points]
