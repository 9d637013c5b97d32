"""Reading named outlines, and the scan that they were traced over, from an SVG file."""

import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import svgelements

from throneroom.sdk.packs.images import (
    embedded_image,
    image_element,
    image_link,
    parse_drawing,
    tag,
)
from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.maps import naming
from throneroom.sdk.packs.maps.filling import Points, Shape, filled, refuse_tangles
from throneroom.sdk.packs.problems import PackError, Problem

BOARD = "data-board"
MOST_NODES = 300_000
MOST_REGIONS = 1000
MOST_RINGS = 10_000
_POINTS_PER_CURVE, _POINTS_PER_PATH = 12, 6000
_NUMBER = re.compile(r"(?:\d*\.\d+|\d+)(?:[eE][-+]?\d+)?")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBERS_PER_NODE = {"h": 1, "v": 1, "s": 4, "q": 4, "c": 6, "a": 5}
_PARSERS_FAULTS = ValueError, TypeError, AttributeError, LookupError, ArithmeticError


@dataclass
class Drawing:
    width: float
    height: float
    is_board: bool = False
    """Its page is the whole board, as the board editor writes it."""
    shapes: dict[str, Shape] = field(default_factory=dict)
    """From the bottom of the drawing to the top."""
    captions: dict[str, str] = field(default_factory=dict)
    scan: str = ""
    """Its visible images, as SVG."""
    linked: list[str] = field(default_factory=list)
    """The files of those."""
    unused: list[str] = field(default_factory=list)
    """The name of each shape that is in no region, or else an empty string."""
    problems: list[Problem] = field(default_factory=list)


def read_drawing(
    file: str, files: Mapping[str, bytes], region_named: Callable[[str], str] | None = None
) -> Drawing:
    """`region_named` gives the region that a name stands for, if any. Without it, all are read.

    Hidden layers are left out.
    """
    root = parse_drawing(file, files[file])
    links = _set_aside_links(root)
    if region_named:
        owners = naming.listed_owners(root, region_named)
    else:
        owners = naming.found_owners(root) | naming.marked_owners(root)
    if exceeds(len(set(owners.values())), MOST_REGIONS):
        raise PackError(Problem(file, f"A map may have {MOST_REGIONS} regions at most."))
    unread = {nest[-1]: _nearest_name(nest) for nest in naming.shapes(root)}
    kept, nodes = _keep_only(file, root, owners)
    outlines: dict[str, list[list[Points]]] = {}
    try:
        parsed = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), reify=False)
        drawing = Drawing(float(parsed.width), float(parsed.height), root.get(BOARD) == "page")
        for element in parsed.elements():
            own = element.values.get("attributes", {})
            if isinstance(element, svgelements.Image):
                try:
                    _add_scan(file, files, drawing, element, links[own["data-link"]])
                except PackError as error:
                    drawing.problems += error.problems
            elif isinstance(element, svgelements.Shape):
                shape = kept[int(own["data-shape"])]
                name, rings = owners[shape], _rings(element, nodes)
                # A line is no region, unless it is the very shape that the list asks for.
                if not _is_a_line(element, rings) or (
                    region_named and any(map(region_named, naming.names(shape)))
                ):
                    outlines.setdefault(name.id, []).append(rings)
                    drawing.captions[name.id] = name.caption
                    del unread[shape]
    except _PARSERS_FAULTS:
        raise PackError(Problem(file, _why_unreadable(owners))) from None
    if exceeds(sum(len(rings) for paths in outlines.values() for rings in paths), MOST_RINGS):
        raise PackError(Problem(file, f"A map may have {MOST_RINGS} pieces and holes at most."))
    refuse_tangles(file, outlines)
    for region, paths in outlines.items():
        whole, twisted = filled(paths)
        if whole.area:
            drawing.shapes[region] = whole
        if region_named and (twisted or not whole.area):
            trouble = f"The outline of '{region.casefold()}' is open or crosses itself."
            drawing.problems.append(Problem(file, trouble))
        elif not whole.area:
            drawing.unused.append(region)
    drawing.unused += unread.values()
    return drawing


def _why_unreadable(owners: naming.Owners) -> str:
    """The parser's own errors say nothing that a map's owner could act on."""
    for shape, name in owners.items():
        try:
            svgelements.Path(shape.get("d", ""), transform=shape.get("transform", "")).bbox()
        except _PARSERS_FAULTS:
            return f"The outline of '{name.id}' cannot be read. Draw it again."
    return "All of it is hidden, or a size, a style or a transform in it cannot be read."


def _nearest_name(nest: tuple[ElementTree.Element, ...]) -> str:
    return next((name for element in reversed(nest) for name in naming.names(element)), "")


def _keep_only(
    file: str, root: ElementTree.Element, owners: naming.Owners
) -> tuple[list[ElementTree.Element], int]:
    """The parser is slow, so it is given no other shape, and none that is far too long."""
    for parent in list(root.iter()):
        parent[:] = [c for c in parent if tag(c) not in naming.SHAPES or c in owners]
    for number, shape in enumerate(owners):
        shape.set("data-shape", str(number))
    nodes = 0
    for part in root.iter():
        path = f"{part.get('d', '')}L{part.get('points', '')}L{part.get('transform', '')}"
        for command in _COMMAND.finditer(path):
            letter, numbers = command[1].lower(), _NUMBER.subn("", command[2])[1]
            nodes += max(letter != "l", numbers // _NUMBERS_PER_NODE.get(letter, 2))
            if exceeds(nodes, MOST_NODES):
                trouble = f"The outlines have too many nodes: over {MOST_NODES}. Simplify them."
                raise PackError(Problem(file, trouble))
    return list(owners), nodes


def _set_aside_links(root: ElementTree.Element) -> dict[str, str]:
    """Take out links and clones, so that the parser has none to follow or multiply."""
    links: dict[str, str] = {}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if tag(child) not in ("use", "symbol", "mask")]
        if tag(parent) == "image":
            hrefs = [
                parent.attrib.pop(name) for name in list(parent.attrib) if name.endswith("href")
            ]
            parent.set("data-link", number := str(len(links)))
            links[number] = next(iter(hrefs), "")
    return links


def _add_scan(
    file: str, files: Mapping[str, bytes], drawing: Drawing, image: Any, link: str
) -> None:
    if link.startswith("data:"):
        link = embedded_image(file, link)
    elif name := _linked_file(link, files):
        drawing.linked.append(name)
        link = image_link(name, files[name])
    else:
        advice = "Embed it, keep it in the pack's folder, or hide its layer."
        raise PackError(Problem(file, f"The image '{link[:80]}' is not in the pack. {advice}"))
    m = image.transform
    x, y, width, height = (float(getattr(image, n) or 0) for n in ("x", "y", "width", "height"))
    placed = f"matrix({m.a} {m.b} {m.c} {m.d} {m.e} {m.f}) translate({x} {y})"
    drawing.scan += image_element(link, width, height, placed)


def _linked_file(link: str, files: Mapping[str, bytes]) -> str:
    """Inkscape may write the whole path, so its end is matched. Only the pack is ever read."""
    path = "/" + unquote(link).replace("\\", "/").casefold()
    return max(
        (name for name in files if path.endswith(f"/{name.casefold()}")), key=len, default=""
    )


def _is_a_line(element: Any, rings: list[Points]) -> bool:
    """Such as a road or a sea lane: it has no fill, and its ends are far apart."""
    if element.values.get("fill") != "none":
        return not rings
    return all(np.hypot(*(ring[0] - ring[-1])) > np.ptp(ring, axis=0).max() / 2 for ring in rings)


def _rings(element: Any, nodes_in_all: int) -> list[Points]:
    """An element's outlines as points. Where curves are very many, each gets fewer points."""
    segments = element.segments(transformed=False)
    per_curve = min(_POINTS_PER_PATH // (len(segments) or 1), MOST_NODES // (nodes_in_all or 1))
    per_curve = max(1, min(_POINTS_PER_CURVE, per_curve))
    along = np.arange(1, per_curve + 1) / per_curve
    runs: list[list[Any]] = [[]]
    for segment in segments:
        if isinstance(segment, svgelements.Move):
            runs.append([])
        if isinstance(segment, svgelements.Linear | svgelements.Move):
            runs[-1].append((segment.end.x, segment.end.y))
        else:
            runs[-1] += np.asarray(segment.npoint(along), dtype=float).tolist()
        if isinstance(segment, svgelements.Close):
            runs.append([runs[-1][-1]])
    placed = (_placed(np.array(run, dtype=float), element.transform) for run in runs if run[2:])
    return [points for points in placed if len(points) > 2 and abs(points).max() < 1e9]


def _placed(points: Points, m: Any) -> Points:
    """The points with their transform applied, and none repeated."""
    with np.errstate(all="ignore"):
        x, y = points[np.append(True, np.diff(points, axis=0).any(axis=1))].T
        return np.column_stack([x * m.a + y * m.c + m.e, x * m.b + y * m.d + m.f])
