"""Control's corrections. They work on the sdk's containers, and so for every game.

Applying one checks it, and gives back what it did in words and the override that reverses it.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import Struct

from throneroom.sdk import Board, Game, Piece, Pieces, Refusal
from throneroom.sdk.actions.choices import Number
from throneroom.sdk.state.control import Note
from throneroom.sdk.state.visibility import EVERYONE, Audience


@dataclass(frozen=True)
class Applied:
    text: str
    opposite: "Override"
    seen_by: Audience = EVERYONE


class _Override(Struct, tag_field="override", tag=str.lower, forbid_unknown_fields=True):
    def is_secret(self, game: Game[Any]) -> bool:
        """Whether it touches something that not everyone can see."""
        piece = game.pieces.by_id.get(getattr(self, "piece", ""))
        if piece and piece.seen_by is not EVERYONE:
            return True
        concealed = game.stocks.secret if isinstance(self, ChangeStock) else game.statuses.secret
        return getattr(self, "holder", None) in concealed


class MovePiece(_Override):
    piece: str
    place: str
    count: Number = 1
    point: tuple[float, float] | None = None
    """A free position. The place may then be empty."""

    def apply(self, game: Game[Any], board: Board) -> Applied:
        piece = _piece(game, self.piece, self.count)
        if self.place or not self.point:
            _require_place(board, self.place)
        origin, stood = piece.place, piece.point
        game.pieces.move(piece.id, self.place, self.count, point=self.point)
        moved = Pieces.heap_id(piece.kind, piece.owner, self.place) if piece.heap else piece.id
        route = f"from {_where(game, origin)} to {_where(game, self.place)}"
        text = f"moves {_describe(game, piece, self.count)} {route}"
        return Applied(text, MovePiece(moved, origin, self.count, stood), piece.seen_by)


class AddPiece(_Override):
    """Put a piece on the board. With no `piece` id, adds to a heap."""

    kind: str
    owner: str
    place: str
    count: Number = 1
    piece: str = ""
    seen_by: Audience = EVERYONE
    point: tuple[float, float] | None = None

    def apply(self, game: Game[Any], board: Board) -> Applied:
        if self.place or not self.point:
            _require_place(board, self.place)
        if self.count < 1 or (self.piece and (self.count > 1 or self.piece in game.pieces)):
            raise Refusal("Add at least one piece, and a named piece only once.")
        if self.piece:
            piece = game.pieces.put(self.piece, self.kind, self.owner, self.place, self.seen_by)
        else:
            game.pieces.add(self.kind, self.owner, self.place, self.count)
            piece = game.pieces[Pieces.heap_id(self.kind, self.owner, self.place)]
        piece.point = self.point or piece.point
        text = f"adds {_describe(game, piece, self.count)} at {_where(game, self.place)}"
        return Applied(text, RemovePiece(piece.id, self.count), piece.seen_by)


class RemovePiece(_Override):
    piece: str
    count: Number = 1

    def apply(self, game: Game[Any], board: Board) -> Applied:
        piece = _piece(game, self.piece, self.count)
        if piece.heap:
            game.pieces.add(piece.kind, piece.owner, piece.place, -self.count)
        else:
            game.pieces.remove(piece.id)
        name = "" if piece.heap else piece.id
        opposite = AddPiece(
            piece.kind, piece.owner, piece.place, self.count, name, piece.seen_by, piece.point
        )
        text = f"removes {_describe(game, piece, self.count)} from {_where(game, piece.place)}"
        return Applied(text, opposite, piece.seen_by)


class ChangeStock(_Override):
    """A change and not a new total, so that reversing it later keeps what play did meanwhile."""

    holder: str
    stock: str
    by: Number

    def apply(self, game: Game[Any], board: Board) -> Applied:
        held = game.stocks.get(self.holder, self.stock)
        if held + self.by < 0:
            raise Refusal(f"{game.name(self.holder)} has only {held} {self.stock}.")
        game.stocks.add(self.holder, self.stock, self.by)
        text = f"changes {game.name(self.holder)}'s {self.stock} from {held} to {held + self.by}"
        opposite = ChangeStock(self.holder, self.stock, -self.by)
        return Applied(text, opposite, game.stocks.secret.get(self.holder))


class SetStatus(_Override):
    holder: str
    status: str
    value: str

    def apply(self, game: Game[Any], board: Board) -> Applied:
        opposite = SetStatus(self.holder, self.status, game.statuses.get(self.holder, self.status))
        game.statuses.set(self.holder, self.status, self.value)
        value = game.name(self.value) or "nothing"
        text = f"sets {game.name(self.holder)}'s {self.status} to {value}"
        return Applied(text, opposite, game.statuses.secret.get(self.holder))


class SetOwner(_Override):
    piece: str
    owner: str
    count: Number = 1

    def apply(self, game: Game[Any], board: Board) -> Applied:
        piece = _piece(game, self.piece, self.count)
        what = f"{_describe(game, piece, self.count)} at {game.name(piece.place)}"
        was, given = piece.owner, piece.id
        if piece.heap:
            game.pieces.add(piece.kind, was, piece.place, -self.count)
            game.pieces.add(piece.kind, self.owner, piece.place, self.count)
            given = Pieces.heap_id(piece.kind, self.owner, piece.place)
        else:
            piece.owner = self.owner
        text = f"gives {what} to {game.name(self.owner) or 'nobody'}"
        return Applied(text, SetOwner(given, was, self.count), piece.seen_by)


class ClosePlace(_Override):
    place: str
    closed: bool = True

    def apply(self, game: Game[Any], board: Board) -> Applied:
        _require_place(board, self.place)
        name = game.name(self.place)
        if game.is_closed(self.place) == self.closed:
            raise Refusal(f"{name} is {'closed' if self.closed else 'open'} already.")
        closed = game.umpiring.closed
        (closed.append if self.closed else closed.remove)(self.place)
        text = f"{'closes' if self.closed else 'opens'} {name}"
        return Applied(text, ClosePlace(self.place, not self.closed))


class SetPrice(_Override):
    """Change a price. With no `price`, the printed one holds again."""

    thing: str
    price: Number | None = None

    def apply(self, game: Game[Any], board: Board) -> Applied:
        if self.price is not None and self.price < 0:
            raise Refusal("A price cannot be less than nothing.")
        opposite = SetPrice(self.thing, game.umpiring.prices.pop(self.thing, None))
        if self.price is not None:
            game.umpiring.prices[self.thing] = self.price
        amount = "what is printed" if self.price is None else self.price
        return Applied(f"sets the price of {game.name(self.thing)} to {amount}", opposite)


class PinNote(_Override):
    note: Note
    pinned: bool = True

    def is_secret(self, game: Game[Any]) -> bool:
        concealed = self.note.stock and self.note.holder in game.stocks.secret
        return self.note.seen_by is not EVERYONE or bool(concealed)

    def apply(self, game: Game[Any], board: Board) -> Applied:
        notes = game.umpiring.notes
        if (self.note in notes) == self.pinned:
            raise Refusal("That note is there already." if self.pinned else "That note has gone.")
        (notes.append if self.pinned else notes.remove)(self.note)
        text = f"{'notes' if self.pinned else 'takes down'} “{note_text(game, self.note)}”"
        return Applied(text, PinNote(self.note, not self.pinned), self.note.seen_by)


Override: TypeAlias = (
    MovePiece
    | AddPiece
    | RemovePiece
    | ChangeStock
    | SetStatus
    | SetOwner
    | ClosePlace
    | SetPrice
    | PinNote
)


def note_text(game: Game[Any], note: Note) -> str:
    effect = f" ({note.by:+} {note.stock} each round)" if note.stock else ""
    return (f"{game.name(note.holder)}: " if note.holder else "") + note.text + effect


def apply_effects(game: Game[Any]) -> None:
    """Control's invented effects, as a round begins."""
    for note in game.umpiring.notes:
        if note.stock:
            held = game.stocks.get(note.holder, note.stock)
            game.stocks.set(note.holder, note.stock, max(0, held + note.by))
            game.log(f"{note_text(game, note)}.", to=note.seen_by)


def _piece(game: Game[Any], piece: str, count: int) -> Piece:
    if piece not in game.pieces:
        raise Refusal("There is no such piece on the board.")
    if not 1 <= count <= game.pieces[piece].count:
        raise Refusal(f"Choose from 1 to {game.pieces[piece].count} of them.")
    return game.pieces[piece]


def _where(game: Game[Any], place: str) -> str:
    return game.name(place) if place else "the open board"


def _require_place(board: Board, place: str) -> None:
    if place not in board.places:
        raise Refusal("There is no such place on the board.")


def _describe(game: Game[Any], piece: Piece, count: int) -> str:
    if piece.heap:
        return " ".join(filter(None, [f"{count} ×", game.name(piece.owner), piece.kind]))
    return game.name(piece.id)
