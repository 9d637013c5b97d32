"""The kinds of piece, and those that start on the board."""

from collections.abc import Mapping
from dataclasses import dataclass

from throneroom.sdk import Pack, PackError, StartingPiece
from throneroom_open_table.pack import rows
from throneroom_open_table.pack.cells import COLOURS, Cells, Index, by_id
from throneroom_open_table.pack.ground import OPEN_GROUND, Ground
from throneroom_open_table.pack.people import People, Who, art_name

MOST_PIECES = 1000
"""On the board at once. A stack counts as one."""
_USUAL = ("Pawn", "Marker")


@dataclass(frozen=True)
class Kind:
    id: str
    name: str
    picture: str
    colour: str
    """Set if nobody owns those that are added in play."""
    size: str
    snaps: bool
    moved_by: Who
    added_by: Who
    steps: int | None
    along: tuple[str, ...]


@dataclass(frozen=True)
class Placing:
    kind: str
    owner: str
    place: str
    point: tuple[float, float] | None
    count: int
    label: str


def read_pieces(
    pack: Pack, people: People, ground: Ground, pictures: Index
) -> tuple[dict[str, Kind], list[Placing]]:
    starts = rows.read(pack, "start.csv", rows.Start)
    listed = _listed(pack, starts)
    kinds = {key: _kind(pack, row, people, ground, pictures) for key, row in listed.items()}
    return kinds, _placings(pack, starts, kinds, people, ground)


def starting_pieces(pack: Pack) -> list[StartingPiece]:
    """For the board editor: each kind as each side's, and as nobody's.

    Then any that are set out for a side or a kind that has gone, so that they can be taken off.
    """
    starts, people, grey = rows.read(pack, "start.csv", rows.Start), People(pack), COLOURS["grey"]
    kinds = _listed(pack, starts).values()
    sides = [*people.sides.values(), rows.Team("", colour=grey)]
    colours = {(side.name, kind.name): side.colour for side in sides for kind in kinds}
    known = Index.of("kind of piece", kinds)
    strays = {
        (rows.slug(start.owner), rows.slug(start.piece)): (start.owner, start.piece)
        for start in starts
        if not known.find(start.piece) or (start.owner and not people.index.find(start.owner))
    }
    colours |= {stray: COLOURS.get(owner, grey) for (owner, _), stray in strays.items()}
    return [
        StartingPiece(
            f"{owner} {kind}".strip(),
            colour,
            "start.csv",
            "region",
            {"piece": kind, "owner": owner},
            count="count",
            point=("x", "y"),
        )
        for (owner, kind), colour in colours.items()
    ]


def colours_in_use(pack: Pack) -> int:
    """With no roles, how many must play for every starting piece to be on the board."""
    owners = {rows.slug(start.owner) for start in rows.read(pack, "start.csv", rows.Start)}
    return max([2, *(n for n, colour in enumerate(COLOURS, 1) if colour in owners)])


def _listed(pack: Pack, starts: list[rows.Start]) -> dict[str, rows.KindRow]:
    listed = by_id(pack, "pieces.csv", rows.read(pack, "pieces.csv", rows.KindRow))
    if not pack.has("pieces.csv"):
        listed = {rows.slug(name): rows.KindRow(name) for name in _USUAL}
        for start in starts:
            listed.setdefault(rows.slug(start.piece), rows.KindRow(start.piece))
            if len(listed) > (most := rows.MOST_ROWS["pieces.csv"]):
                trouble = f"There may be {most} kinds of piece at most."
                raise PackError(pack.problem("start.csv", start, trouble, "piece"))
    return listed


def _kind(pack: Pack, row: rows.KindRow, people: People, ground: Ground, pictures: Index) -> Kind:
    cells, tied = Cells(pack, "pieces.csv", row), bool(row.steps is not None or row.along)
    if (tied or row.snap) and not ground.regions:
        column = "snap" if row.snap else "along" if row.along else "steps"
        cells.complain(
            column, "The board has no regions. Draw them in map.svg, or empty this cell."
        )
    elif tied and row.snap is False:
        cells.complain("snap", "A piece that moves along links must snap to regions.")
    row.picture = art_name(row.picture)
    moved_by = cells.some("moved_by", people.who)
    return Kind(
        row.id,
        row.name,
        cells.one("picture", pictures) or pictures.find(row.id),
        cells.colour(),
        row.size,
        bool(ground.regions) and row.snap is not False,
        moved_by,
        cells.some("added_by", people.who) or moved_by,
        row.steps,
        row.along,
    )


def _placings(
    pack: Pack, starts: list[rows.Start], kinds: Mapping[str, Kind], people: People, ground: Ground
) -> list[Placing]:
    index = Index("kind of piece", {kind.id: kind.name for kind in kinds.values()})
    placings, total = [], 0
    for row in starts:
        cells = Cells(pack, "start.csv", row)
        kind, owner = kinds.get(cells.one("piece", index)), cells.one("owner", people.index)
        place, point = cells.one("region", ground.index), cells.point(ground.size)
        if not (place or point or row.region):
            cells.complain("region", "Say where it starts: a region, or an x and a y.")
        if kind is None or not row.count:
            continue
        if point:
            place = ground.board.place_at(*point) or OPEN_GROUND
        if kind.snaps and place == OPEN_GROUND:
            cells.complain("x", f"This is in no region, and {kind.name} snaps to regions.")
        total += 1 if kind.snaps and not row.label else row.count
        if total > MOST_PIECES:
            trouble = f"The board has room for {MOST_PIECES} pieces that do not stack."
            raise PackError(pack.problem("start.csv", row, trouble, "count"))
        point = None if kind.snaps else point
        placings.append(Placing(kind.id, owner, place, point, row.count, row.label))
    return placings
