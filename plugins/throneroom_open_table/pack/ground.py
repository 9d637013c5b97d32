"""The board: its picture, its regions and spots, and the links between them."""

from msgspec import structs

from throneroom.sdk import (
    Board,
    Link,
    Pack,
    PackError,
    Place,
    Problem,
    RegionMap,
    listed,
    read_region_map,
    stretched,
)
from throneroom_open_table.pack import rows
from throneroom_open_table.pack.cells import Cells, Index, by_id
from throneroom_open_table.pack.people import People

MAP = "map.svg"
OPEN_GROUND = "open ground"
"""The place that is all of the board outside every region. No pack's id can have a space."""
LONGER_SIDE = 2000
_FELT = 2000, 1100
_SPOT = 48
_APART = 18


class Ground:
    def __init__(self, pack: Pack, people: People) -> None:
        drawn = read_region_map(pack, MAP, as_drawn=True) if pack.has(MAP) else None
        self.size: tuple[float, float] = drawn.size if drawn else _FELT
        self.picture = drawn.scan if drawn else ""
        """As a part of an SVG document."""
        if not self.picture and (file := _picture_file(pack)):
            art, shape = pack.picture(file)
            if not drawn:
                sides = min(1, shape), min(1, 1 / shape)
                self.size = (
                    max(1, round(LONGER_SIDE * sides[0])),
                    max(1, round(LONGER_SIDE * sides[1])),
                )
            self.picture = stretched(art, 0, 0, *self.size)
        self.regions: dict[str, rows.Region] = {}
        self.places: dict[str, Place] = {}
        """Those of the regions."""
        ids = self._read_regions(pack, people, drawn)
        self.index = Index.of("region", self.regions.values())
        touching = [Link(ids[ln.a], ids[ln.b], ln.kind) for ln in drawn.borders] if drawn else []
        links = self._corrected(pack, touching)
        shapes = {ids[name]: shape for name, shape in drawn.shapes.items()} if drawn else {}
        self.drawn_links = [
            link
            for link in links
            if link.kind != "border"
            or not {link.a, link.b} <= shapes.keys()
            or not shapes[link.a].dwithin(shapes[link.b], _APART)
        ]
        """Those that the regions' edges do not show."""
        width, height = self.size
        edge = (0, 0), (width, 0), (width, height), (0, height)
        whole = Place(
            OPEN_GROUND, "The table", "ground", width / 2, height / 2, width + height, edge
        )
        self.board = Board([*self.places.values(), whole], links)

    def _read_regions(self, pack: Pack, people: People, drawn: RegionMap | None) -> dict[str, str]:
        """Gives the id of the region that each shape of the drawing is."""
        shapes = drawn.board().places if drawn else {}
        listed_regions = by_id(pack, "regions.csv", rows.read(pack, "regions.csv", rows.Region))
        index, ids = Index.of("region", listed_regions.values()), {}
        for name, place in shapes.items():
            region = listed_regions.get(index.find(name)) or rows.Region(place.name, name)
            if region.id in self.regions:
                raise PackError(Problem(MAP, f"Two shapes are '{region.id}'. Rename '{name}'."))
            self.regions[region.id], ids[name] = region, region.id
            self.places[region.id] = structs.replace(place, id=region.id, name=region.name)
        unlisted = {rows.slug(n): p.name for n, p in shapes.items() if ids[n] not in listed_regions}
        outlines = Index(f"shape in {MAP}", unlisted)
        for region in listed_regions.values():
            cells = Cells(pack, "regions.csv", region)
            region.colour, region.holder = cells.colour(), cells.one("holder", people.index)
            if region.id in self.regions:
                continue
            if not (point := cells.point(self.size)):
                missing = outlines.why_not(region.name) if drawn else f"There is no {MAP}."
                cells.complain("name", f"{missing} To make this a spot, give its x and y.")
            self.regions[region.id] = region
            x, y = point or (0, 0)
            self.places[region.id] = Place(region.id, region.name, "spot", x, y, _SPOT)
        return ids

    def _corrected(self, pack: Pack, borders: list[Link]) -> list[Link]:
        links = {(frozenset((link.a, link.b)), link.kind): link for link in borders}
        for row in rows.read(pack, "links.csv", rows.LinkChange):
            cells = Cells(pack, "links.csv", row)
            a, b = cells.one("a", self.index), cells.one("b", self.index)
            kind = "border" if row.change in ("add", "cut") else row.change
            key = frozenset((a, b)), kind
            if not (a and b):
                continue
            if a == b:
                cells.complain("b", "A link joins two different regions.")
            elif row.change != "cut":
                links.setdefault(key, Link(a, b, kind))
            elif not links.pop(key, None):
                cells.complain("b", f"'{row.a}' does not border '{row.b}'.")
        return list(links.values())


def _picture_file(pack: Pack) -> str:
    """The one called `board`, or else the only one beside `pack.toml`."""
    endings = (".png", ".jpg", ".jpeg", ".svg")
    found = [f for f in pack.files if "/" not in f and f.casefold().endswith(endings)]
    found = [file for file in found if file.casefold() != MAP]
    found = [file for file in found if file.casefold().startswith("board.")] or found
    if len(found) > 1:
        advice = "Call only the board's picture 'board', or move the others into art."
        raise PackError(Problem(found[0], f"{listed(found[:5])} could each be the board. {advice}"))
    return found[0] if found else ""
