"""A pack's map: its regions from a drawing, and its borders as `links.csv` corrects them.

The geometry is imported on use, because the lobby imports the sdk and must open fast.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, json

from throneroom.sdk.display.board import Board, Link, region
from throneroom.sdk.display.view import Stroke
from throneroom.sdk.display.words import counted, listed, suggestion
from throneroom.sdk.packs.limits import waived
from throneroom.sdk.packs.maps.naming import key
from throneroom.sdk.packs.pack import BORDERS, Pack
from throneroom.sdk.packs.problems import MOST_PROBLEMS, PackError, Problem

if TYPE_CHECKING:
    from shapely import MultiPolygon, Polygon

    from throneroom.sdk.packs.maps.survey import Survey

LINKS = "links.csv"
_NOT_SCANS = (".csv", ".txt", ".xlsx", ".ods", ".toml")
ROAD, TUNNEL, CROSSING = "#c9a45c", "#5b4636", "#f4f1e8"
_APART = 18


class LinkChange(Struct):
    a: str
    b: str
    change: Literal["add", "cut", "road", "tunnel"]


@dataclass(frozen=True)
class RegionMap:
    """The shapes and borders that `read_region_map` found."""

    shapes: "dict[str, Polygon | MultiPolygon]"
    """The regions and the features. A shape may have holes, and be in several pieces."""
    borders: list[Link]
    """Between regions."""
    touching: list[Link]
    """From a region to a feature."""
    scan: str
    """The picture that it was traced over, as a part of an SVG document, or else empty."""
    size: tuple[float, float] = (2000, 2000)
    """The width and height of a `Scenery` that holds the map, with an even margin round it."""
    names: dict[str, str] = field(default_factory=dict)
    """What the drawing calls each region."""
    ways: list[Link] = field(default_factory=list)
    """The roads and tunnels that `links.csv` adds."""

    def strokes(self) -> list[Stroke]:
        """For a view: each road and tunnel, and each border between regions that lie apart."""
        far = [
            ln for ln in self.borders if not self.shapes[ln.a].dwithin(self.shapes[ln.b], _APART)
        ]
        return [link_stroke(link) for link in [*far, *self.ways]]

    def board(self) -> Board:
        """Each region as a place of kind `region`, with the borders and ways as links."""
        places = (region(r, name, "region", self.shapes[r]) for r, name in self.names.items())
        return Board(places, [*self.borders, *self.ways])


def link_stroke(link: Link) -> Stroke:
    """How a road, a tunnel or a crossing between distant places is drawn."""
    if link.kind == "road":
        return Stroke((link.a, link.b), ROAD, "road")
    if link.kind == "tunnel":
        return Stroke((link.a, link.b), TUNNEL, "dashed", bend=0.15)
    return Stroke((link.a, link.b), CROSSING, "dashed")


def _is_feature(regions: Collection[str], features: tuple[str, ...], name: str) -> bool:
    return name.casefold().startswith(features) and key(name) not in regions


@lru_cache(maxsize=8)
def _surveyed(
    file: str,
    drawing: bytes,
    scans: tuple[tuple[str, bytes], ...],
    regions: tuple[str, ...] | None,
    features: tuple[str, ...],
    as_drawn: bool,
    from_save: bool,
) -> "Survey":
    """The survey, cached: a pack is read again after each edit, and most leave its map alone."""
    from throneroom.sdk.packs.maps.survey import survey

    ids = {key(name): name for name in regions or ()}

    def region_named(name: str) -> str:
        return name.casefold() if _is_feature(ids, features, name) else ids.get(key(name), "")

    files = dict(scans) | {file: drawing}
    named = None if regions is None else region_named
    with waived(from_save):  # which keeps the borders that it began with
        return survey(file, files, named, whole_page=as_drawn, find_borders=not from_save)


def read_region_map(
    pack: Pack,
    file: str,
    regions: Collection[str] | None = None,
    features: tuple[str, ...] = (),
    *,
    as_drawn: bool = False,
) -> RegionMap:
    """Read the outline of each region from an SVG file, and work out the borders.

    Each of `regions` must be drawn, and be reachable. Without that list, every named shape or
    group is a region, and may stand alone. `features` are the starts of the names of other shapes
    to read, such as `lake`.

    The longer side of the map is scaled to 2000, margins included; `size` gives both sides.
    The pack's `links.csv`, if any, adds and cuts borders, and adds roads and tunnels.
    With `as_drawn` that table is not read, and the map is the drawing's whole page.
    """
    from throneroom.sdk.packs.maps.first_saves import borders_as_first_read

    is_feature = partial(_is_feature, {key(name) for name in regions or ()}, features)
    scans = tuple(each for each in pack.files.items() if not each[0].endswith(_NOT_SCANS))
    named = None if regions is None else tuple(regions)
    found = _surveyed(file, pack.data(file), scans, named, features, as_drawn, pack.from_save)
    drawing, problems = found.drawing, [] if pack.from_save else list(found.drawing.problems)
    wanted = [n for n in found.shapes if not is_feature(n)] if regions is None else list(regions)
    if not found.shapes.keys() & wanted and (wanted or not found.scan):
        advice = "Show their layer, and give each its region's id as its label."
        raise PackError(*problems, Problem(file, f"No shape is named for a region. {advice}"))
    others = list(dict.fromkeys(map(str.casefold, filter(None, drawing.unused))))[:MOST_PROBLEMS]
    problems += [
        Problem(file, f"No shape is named '{name}'.{suggestion(name, others)}")
        for name in [name for name in wanted if name not in found.shapes][:MOST_PROBLEMS]
    ]
    if len(problems) >= MOST_PROBLEMS:
        raise PackError(*problems)
    shapes = {n: found.shapes[n] for n in [*wanted, *found.shapes] if n in found.shapes}
    names = {name: drawing.captions[name] for name in wanted if name in shapes}
    kept = json.decode(pack.borders.get(file + BORDERS, b"[]"), type=list[tuple[str, str]])
    pairs = found.borders
    if pack.from_save:
        drawn = {name: drawing.shapes[name] for name in shapes}
        pairs = [pair for pair in kept if set(pair) <= drawn.keys()]
        if not (pairs or drawing.is_board or as_drawn):
            pairs = borders_as_first_read(drawn, drawing.width)
    pack.borders[file + BORDERS] = json.encode(sorted({*kept, *pairs}))
    links = _in_order(pairs, list(shapes))
    borders = [link for link in links if link.a in names and link.b in names]
    if not as_drawn:
        problems += _correct(pack, borders, wanted, names)
    if regions is not None:
        problems += _unreachable(file, list(names), [ln for ln in borders if ln.kind == "border"])
    if problems:
        raise PackError(*problems)
    for scan in drawing.linked:
        pack.data(scan.casefold())
    pack.pass_over(*_unused(file, drawing.unused))
    pack.note(file, [{name: shape.wkt for name, shape in shapes.items()}, drawing.scan])
    touching = [link for link in links if link.a in names and link.b not in names]
    ways = [link for link in borders if link.kind != "border"]
    borders = [link for link in borders if link.kind == "border"]
    return RegionMap(shapes, borders, touching, found.scan, found.size, names, ways)


def _in_order(pairs: list[tuple[str, str]], names: list[str]) -> list[Link]:
    """That of the list and not of the drawing, because a game's play can depend on it."""
    rank = {name: number for number, name in enumerate(names)}
    ranked = sorted(sorted((rank[a], rank[b])) for a, b in pairs)
    return [Link(names[a], names[b], "border") for a, b in ranked]


def _correct(
    pack: Pack, borders: list[Link], regions: list[str], drawn: Collection[str]
) -> list[Problem]:
    """Add to and cut from `borders`, as the pack's table of links says."""
    problems = []
    for row in pack.table(LINKS, LinkChange, a=regions, b=regions) if pack.has(LINKS) else []:
        if row.a not in drawn or row.b not in drawn:
            continue  # reported already
        kind = "border" if row.change in ("add", "cut") else row.change
        there = [ln for ln in borders if {ln.a, ln.b} == {row.a, row.b} and ln.kind == kind]
        if row.a == row.b or (row.change == "cut" and not there):
            problems.append(pack.problem(LINKS, row, f"'{row.a}' does not border '{row.b}'.", "b"))
        elif row.change == "cut":
            borders.remove(there[0])
        elif not there:
            borders.append(Link(row.a, row.b, kind))
    return problems


def _unused(file: str, names: list[str]) -> list[Problem]:
    """A shape with no name of its own goes by its group's."""
    return [
        Problem(file, f"Not used: {what}.")
        for name, count in Counter(names).items()
        for some in [counted(count, "shape")]
        for named in [f"the shape '{name}'" if count == 1 else f"{some} in '{name}'"]
        for what in [named if name else f"{some} with no name"]
    ]


def _unreachable(file: str, regions: list[str], borders: list[Link]) -> list[Problem]:
    import networkx as nx

    graph = nx.Graph([(link.a, link.b) for link in borders])
    graph.add_nodes_from(regions)
    islands = sorted(nx.connected_components(graph), key=len)[:-1]
    advice = f"Close the gap, or add a link in {LINKS}."
    return [
        Problem(file, f"{listed(map(repr, sorted(island)))} cannot be reached. {advice}")
        for island in islands
    ]
