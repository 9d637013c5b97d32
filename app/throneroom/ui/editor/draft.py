"""A board as it is being edited. It never changes: each edit gives a new one, for undo to keep."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from throneroom.sdk import Refusal
from throneroom.sdk.packs.maps.filling import Shape, joined, pieces

Row = Mapping[str, str]
Point = tuple[float, float]
Pair = tuple[int, int]
"""The serials of two regions, the lower first."""

TRACED, BY_HAND = 3.0, 9.0
"""Half of the widest gap that is closed between a new outline and its neighbours."""
_SMALLEST = 60
_SPOT = 48
_ASTRAY = 100
"""How far a border's line may run over other regions."""
_GRID = 0.1


@lru_cache(maxsize=20_000)
def key(name: str) -> str:
    """A name as an id. Two that differ only in case and punctuation are the same."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", name.casefold())).strip("-") or name.strip()


@dataclass(frozen=True)
class Region:
    serial: int
    """What the editor knows it by, since its id may change."""
    id: str
    name: str
    shape: Shape | None = None
    cells: Row = field(default_factory=dict)
    """The rest of its row in the table of regions."""
    feature: str = ""
    """What it is, such as a lake, if pieces cannot stand on it."""
    is_new: bool = False
    """No file of the owner's can name it yet, so its id follows its name."""
    spot: tuple[float, float] | None = None
    """Where it is, if the pack gives it a point in place of an outline."""
    usual: Shape | None = None
    """A fixed place's shape on the game's own board, about (0, 0), if its tokens depend on that."""
    rides: str = ""
    """The id of the fixed place that it lies within."""
    carries: bool = False
    """Others ride it."""

    def nests_with(self, other: "Region") -> bool:
        return bool((self.rides and other.carries) or (other.rides and self.carries))

    @property
    def is_laid(self) -> bool:
        return bool(self.shape or self.spot)

    def is_marked(self, column: str) -> bool:
        return self.cells.get(column, "").casefold() in ("yes", "y", "true", "1")

    @cached_property
    def middle(self) -> tuple[float, float]:
        if not self.shape:
            return self.spot or (0, 0)
        x, y = shapely.maximum_inscribed_circle(self.shape, tolerance=2).coords[0]
        return x, y


@dataclass(frozen=True)
class BoardDraft:
    size: tuple[float, float] = (2000, 1250)
    scan: str = ""
    """The picture, as a part of an SVG document."""
    scan_is_apart: bool = False
    """It is a drawing, whose shapes are no regions, and so it stays in a file of its own."""
    regions: tuple[Region, ...] = ()
    changes: tuple[tuple[Pair, str], ...] = ()
    """What `links.csv` does between two regions: add, cut, road or tunnel."""
    tables: Mapping[str, tuple[Row, ...]] = field(default_factory=dict)
    """The rows of each file that sets out starting pieces."""

    def __getitem__(self, serial: int) -> Region:
        return next(region for region in self.regions if region.serial == serial)

    @cached_property
    def shapes(self) -> dict[int, Shape]:
        return {region.serial: region.shape for region in self.regions if region.shape}

    @property
    def unlaid(self) -> list[Region]:
        """Those that the pack lists, but that have no outline."""
        return [region for region in self.regions if not region.is_laid]

    def at(self, x: float, y: float) -> Region | None:
        for region in self.regions:
            if region.spot and not region.shape and dist(region.spot, (x, y)) < _SPOT:
                return region
        there = [s for s, shape in self.shapes.items() if shapely.intersects_xy(shape, x, y)]
        return self[min(there, key=lambda serial: self.shapes[serial].area)] if there else None

    def named(self, name: str) -> Region | None:
        """By its id, or else by its name."""
        return self._by_name.get(key(name))

    @cached_property
    def _by_name(self) -> dict[str, Region]:
        return {key(r.name): r for r in self.regions} | {key(r.id): r for r in self.regions}

    def free_id(self, name: str, serial: int) -> str:
        taken = {key(region.id) for region in self.regions if region.serial != serial}
        stem = key(name) if re.search(r"[^\W_]", name) else "region"
        ids = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        return next(each for each in ids if each not in taken)

    def with_region(self, region: Region) -> "BoardDraft":
        """In place of the one with its serial, or else after the rest."""
        regions = {each.serial: each for each in self.regions} | {region.serial: region}
        return replace(self, regions=tuple(regions.values()))

    def without(self, serials: Iterable[int]) -> "BoardDraft":
        gone = set(serials)
        return replace(
            self,
            regions=tuple(region for region in self.regions if region.serial not in gone),
            changes=tuple(change for change in self.changes if gone.isdisjoint(change[0])),
        )

    def beside(self, serial: int) -> dict[int, Shape]:
        """The shapes that a region may not overlap."""
        own = [region for region in self.regions if region.serial == serial]
        return {
            other.serial: other.shape
            for other in self.regions
            if other.shape and not any(r is other or r.nests_with(other) for r in own)
        }

    def fitted_in(self, outline: Shape, reach: float, serial: int) -> Shape:
        """What a region gets of an outline: it yields to the others, and closes up to them."""
        wide = outline.buffer(2 * reach, quad_segs=2)
        near = [s for s in self.beside(serial).values() if s.intersects(wide)]
        others = shapely.union_all(near)
        ground: BaseGeometry = outline
        if near:
            closed = (outline | others).buffer(reach, join_style="mitre")
            ground = outline | (closed.buffer(-reach, join_style="mitre") & wide)
        if not (shape := tidied((ground - others) & shapely.box(0, 0, *self.size))):
            raise Refusal("That outline is too small, or lies off the picture.")
        return shape

    def links(self, borders: Iterable[Pair]) -> list[tuple[Pair, str]]:
        """Each border, cut border, road and tunnel between regions that are on the picture."""
        kinds = {(pair, "border"): "border" for pair in borders}
        for pair, change in self.changes:
            if change == "cut" and (pair, "border") in kinds:
                kinds[pair, "border"] = "cut"
            elif change != "cut":
                kind = "border" if change == "add" else change
                kinds[pair, kind] = kind
        laid = {region.serial for region in self.regions if region.is_laid and not region.feature}
        return [(pair, kind) for (pair, _), kind in kinds.items() if laid.issuperset(pair)]

    def line(self, pair: Pair, kind: str) -> tuple[Point, Point]:
        """Between their middles. A border with a sea goes to the coast, and not across the map."""
        a, b = sorted(map(self.__getitem__, pair), key=lambda r: r.shape.area if r.shape else 0)
        if kind in ("border", "cut") and a.shape and b.shape:
            return a.middle, _way_in(a.shape, a.middle, b.shape, b.middle)
        return a.middle, b.middle

    def with_link_toggled(self, a: int, b: int, kind: str, borders: Iterable[Pair]) -> "BoardDraft":
        """A border, road or tunnel between two regions is made, or if it is there it goes."""
        pair, found = (min(a, b), max(a, b)), set(borders)
        wanted = (pair, kind) not in self.links(found)
        words = ("add", "cut") if kind == "border" else (kind,)
        changes = [c for c in self.changes if c[0] != pair or c[1] not in words]
        if wanted != (kind == "border" and pair in found):
            changes.append((pair, words[0] if wanted else "cut"))
        return replace(self, changes=tuple(changes))


@lru_cache(maxsize=4000)
def _way_in(small: Shape, start: Point, large: Shape, middle: Point) -> Point:
    line = shapely.LineString([start, middle])
    if small.distance(large) > BY_HAND or (line - small - large).length < _ASTRAY:
        return middle
    coast = small.buffer(2 * BY_HAND, quad_segs=2).boundary & large
    if coast.is_empty:
        return middle
    x, y = shapely.shortest_line(shapely.Point(start), coast).coords[1]
    return x, y


def tidied(shape: shapely.Geometry) -> Shape | None:
    """As it will be written, and without the slivers that cutting one shape from another leaves."""
    parts = pieces(shapely.set_precision(shapely.make_valid(shape), _GRID))
    solid = [p for p in parts if p.area >= _SMALLEST and not p.buffer(-2).is_empty]
    return shapely.set_precision(joined(solid), 0) if solid else None
