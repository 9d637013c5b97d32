"""What comes out of the pack: the map, the Houses, the Favors and the numbers."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs
from shapely import Polygon

from throneroom.sdk import (
    Board,
    Colour,
    Link,
    Pack,
    PackError,
    Problem,
    Seat,
    bundled_art,
    region,
    shared_borders,
    suggestion,
)

Count = Annotated[int, Meta(ge=0, le=99)]
Effect = Literal["rally", "burrow", "march", "zeal", "muster"]
BuildingKind = Literal["road", "tunnel"]

# Units stand below the middle of a region, leaving its top for the name and castle.
UNITS_BELOW_MIDDLE = 0.36


class Numbers(Struct):
    court: Annotated[list[str], Meta(min_length=1)]
    units_per_house: Count
    starting_units: Count
    starting_power: Count
    starting_favors: Count
    immortals: Count
    most_rumors: Count


class Region(Struct):
    id: str
    name: str
    castle: bool
    province: str = ""


class House(Struct):
    id: str
    home: str
    first_noble: str = ""


class Faction(Struct):
    id: str
    name: str
    colour: Colour
    building: BuildingKind | None = None


class Favor(Struct):
    id: str
    name: str
    faction: str
    effect: Effect
    copies: int
    text: str


@dataclass
class Components:
    numbers: Numbers
    regions: dict[str, Region]
    homes: dict[str, str]
    """In House order."""
    heraldry: dict[str, Seat]
    teams: dict[str, str]
    """The House of each seat."""
    noble_names: dict[str, str]
    factions: dict[str, Faction]
    favors: dict[str, Favor]
    shapes: dict[str, Polygon]
    """The regions, and shapes named `mountain…` and `lake…`."""
    board: Board
    mountainside: list[str]
    art: dict[str, str]
    _built: dict[tuple[Link, ...], Board] = field(default_factory=dict)

    def board_with(self, links: tuple[Link, ...]) -> Board:
        """The map with some roads and tunnels."""
        if links not in self._built:
            self._built[links] = self.board.with_links(links)
        return self._built[links]


def read_components(pack: Pack) -> Components:
    numbers = pack.settings(Numbers)
    regions = {row.id: row for row in pack.table("regions.csv", Region)}
    castles = [row.id for row in regions.values() if row.castle]
    heraldry = {s.id: s for s in pack.table("seats.csv", Seat) if s.team in ("", s.id)}
    seats = pack.table("seats.csv", Seat, team=heraldry)
    houses = pack.table("houses.csv", House, id=heraldry, home=castles)
    homes = {house.id: house.home for house in houses}
    noble_names = {seat.id: seat.name for seat in seats if seat.id not in heraldry}
    noble_names |= {f"{house.id}-1": house.first_noble for house in houses}
    factions = {row.id: row for row in pack.table("factions.csv", Faction)}
    favors = {row.id: row for row in pack.table("favors.csv", Favor, faction=factions)}
    shapes = pack.outlines("map.svg")

    problems = [
        Problem("map.svg", f"No shape is named '{name}'.{suggestion(name, shapes)}")
        for name in regions
        if name not in shapes
    ]
    problems += [
        Problem("pack.toml", f"The Court cannot sit at '{name}', which is not a castle.")
        for name in numbers.court
        if name not in castles
    ]
    problems += [Problem("houses.csv", f"'{h}' has no home.") for h in heraldry if h not in homes]
    if problems:
        raise PackError(*problems)

    mountains = {name: shape for name, shape in shapes.items() if name.startswith("mountain")}
    touching = shared_borders({**{name: shapes[name] for name in regions}, **mountains})
    board = Board(
        [
            structs.replace(place, y=round(place.y + place.room * UNITS_BELOW_MIDDLE, 1))
            for row in regions.values()
            for place in [region(row.id, row.name, _kind(row), shapes[row.id])]
        ],
        [link for link in touching if link.b in regions],
    )
    beside = {link.a for link in touching if link.b in mountains}
    mountainside = [row.id for row in regions.values() if row.id in beside and not row.castle]
    art = bundled_art("throneroom_assets", "god-emperor") | pack.art()
    return Components(
        numbers=numbers,
        regions=regions,
        homes=homes,
        heraldry=heraldry,
        teams={seat.id: seat.team or seat.id for seat in seats},
        noble_names=noble_names,
        factions=factions,
        favors=favors,
        shapes=shapes,
        board=board,
        mountainside=mountainside,
        art=art,
    )


def _kind(row: Region) -> str:
    return "castle" if row.castle else "plain"
