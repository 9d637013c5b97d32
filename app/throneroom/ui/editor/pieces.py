"""Starting pieces, which are rows of a draft's tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from throneroom.sdk import StartingPiece
from throneroom.sdk.packs.manifest import MANIFEST
from throneroom.ui.editor.draft import BoardDraft, Region, Row, key


@dataclass(frozen=True)
class PlacedPiece:
    """One row's pieces, where they stand."""

    piece: StartingPiece
    row: int
    at: tuple[float, float]
    region: Region | None
    count: int

    @property
    def label(self) -> str:
        """One in a list is numbered, since the order may matter."""
        if self.piece.file == MANIFEST:
            return f"{self.piece.label} {self.row + 1}"
        return self.piece.label + f" ×{self.count}" * (self.count != 1)


def standing(draft: BoardDraft, kinds: Sequence[StartingPiece]) -> Iterator[PlacedPiece]:
    for piece in _in_use(draft, kinds):
        for number, row in _rows(draft, piece).items():
            how_many = number_in(row.get(piece.count, ""), 1)
            if cell := row.get(piece.column):
                if (region := draft.named(cell)) and region.is_laid:
                    yield PlacedPiece(piece, number, region.middle, region, int(how_many))
            elif piece.point and all(map(row.get, piece.point)):
                x, y = (number_in(row[piece.point[n]], 50) * draft.size[n] / 100 for n in (0, 1))
                yield PlacedPiece(piece, number, (x, y), None, int(how_many))


def put(
    draft: BoardDraft, piece: StartingPiece, region: Region | None, x: float, y: float
) -> BoardDraft:
    """One more in a region, or with none at a point. One of a kind is moved there."""
    rows, own = list(draft.tables.get(piece.file, ())), _rows(draft, piece)
    new = {**piece.cells, piece.column: region.id if region else ""}
    if not region and piece.point:
        shares = f"{100 * x / draft.size[0]:.1f}", f"{100 * y / draft.size[1]:.1f}"
        new |= dict(zip(piece.point, shares, strict=True))
    plain = {*new, piece.count}
    heaps = [
        each
        for each in standing(draft, [piece])
        if region and each.region is region and plain.issuperset(_filled(own[each.row]))
    ]
    if piece.count and heaps:
        rows[heaps[0].row] = {**own[heaps[0].row], piece.count: str(heaps[0].count + 1)}
    elif piece.count:
        rows.append(new | {piece.count: "1"})
    elif own and piece.file != MANIFEST:
        rows[min(own)] = {**own[min(own)], **new}
    else:
        rows.append(new)
    return replace(draft, tables={**draft.tables, piece.file: tuple(rows)})


def take(draft: BoardDraft, taken: PlacedPiece) -> BoardDraft:
    """One fewer. One of a kind keeps its row, which may say more."""
    piece, rows = taken.piece, list(draft.tables[taken.piece.file])
    if taken.count > 1:
        rows[taken.row] = {**rows[taken.row], piece.count: str(taken.count - 1)}
    elif piece.count or piece.file == MANIFEST:
        del rows[taken.row]
    else:
        rows[taken.row] = {**rows[taken.row], piece.column: ""}
    return replace(draft, tables={**draft.tables, piece.file: tuple(rows)})


def moved(draft: BoardDraft, kinds: Sequence[StartingPiece], region: Region, to: str) -> BoardDraft:
    """All that stands in a region goes to the one with this id, or with none is taken off."""
    for piece in _in_use(draft, kinds):
        for number, row in reversed(_rows(draft, piece).items()):
            if draft.named(row.get(piece.column, "")) is not region:
                continue
            if to:
                rows = list(draft.tables[piece.file])
                rows[number] = {**row, piece.column: to}
                draft = replace(draft, tables={**draft.tables, piece.file: tuple(rows)})
            else:
                draft = take(draft, PlacedPiece(piece, number, (0, 0), region, 1))
    return draft


def _in_use(draft: BoardDraft, kinds: Sequence[StartingPiece]) -> list[StartingPiece]:
    """Of the thousands of kinds that a large cast can have, those that some row may be."""
    said = {key(cell) for rows in draft.tables.values() for row in rows for cell in row.values()}
    return [piece for piece in kinds if all(key(c) in said for c in piece.cells.values() if c)]


def _rows(draft: BoardDraft, piece: StartingPiece) -> dict[int, Row]:
    return {
        number: row
        for number, row in enumerate(draft.tables.get(piece.file, ()))
        if all(key(row.get(column, "")) == key(cell) for column, cell in piece.cells.items())
    }


def _filled(row: Row) -> list[str]:
    return [column for column, cell in row.items() if cell]


def number_in(cell: str, otherwise: float) -> float:
    try:
        number = float(cell.replace(",", ".").rstrip("% "))
    except ValueError:
        return otherwise
    return number if abs(number) < 1e9 else otherwise
