"""What moving, adding and removing pieces by hand means in one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from throneroom.sdk.actions.steps import G
from throneroom.sdk.state.pieces import Piece


@dataclass(frozen=True)
class Spare:
    """A kind of piece in the tray, from which new ones are dragged on to the map."""

    kind: str
    label: str
    art: str = ""
    """`{side}` stands for the owner's id. By default, as such a piece looks on the map."""
    owned: bool = True
    token: str = ""
    """A token of the view that stands for the supply. New ones can be dragged from it too."""


class Handling(Generic[G]):
    """How the map tools work on a game's state. They obey no rule, so no method may refuse.

    As it stands it suits heaps and plain figures. Override what a game keeps in another way.
    """

    box: str = ""
    """A place of the scenery. A piece that is dragged there is removed."""

    def sides(self, game: G) -> dict[str, str]:
        """Who can own a piece or hold a place, each with its colour, or "" for its seat's."""
        return dict.fromkeys(game.seats, "")

    def spares(self, game: G) -> Sequence[Spare]:
        """What the tray offers. By default, each kind of which there is a heap."""
        heaps = {p.kind: bool(p.owner) for p in game.pieces.by_id.values() if p.heap}
        return [Spare(kind, kind.capitalize(), owned=heaps[kind]) for kind in sorted(heaps)]

    def put(self, game: G, kind: str, owner: str, place: str) -> str:
        """Bring one new piece on to the map, and give its id."""
        game.pieces.add(kind, owner, place)
        return game.pieces.heap_id(kind, owner, place)

    def stands_freely(self, game: G, piece: Piece) -> bool:
        """Whether it stays at the very point where it is dropped."""
        return False

    def number(self, game: G, piece: Piece) -> int | None:
        """What plus and minus change, such as a heap's size, if the piece has such a number."""
        return piece.count if piece.heap else None

    def renumber(self, game: G, piece: Piece, number: int) -> None:
        """Make that number this one, which is at least 1."""
        game.pieces.add(piece.kind, piece.owner, piece.place, number - piece.count)

    def remove(self, game: G, piece: Piece) -> None:
        """Take a figure or a whole heap off the map."""
        game.pieces.remove(piece.id)

    def hold(self, game: G, place: str, side: str) -> None:
        """Make a side the holder of a place, or with "" nobody. By default it is only shaded."""
        game.umpiring.holders.pop(place, None)
        if side:
            game.umpiring.holders[place] = side

    def holdable(self, game: G, place: str) -> bool:
        """Whether a place is of a kind that can have a holder."""
        return True
