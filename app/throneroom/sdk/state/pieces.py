"""Everything that stands on the board."""

from collections.abc import Collection

from msgspec import Struct, field

from throneroom.sdk.state.visibility import EVERYONE, Audience, may_see


class Piece(Struct, omit_defaults=True):
    """One named figure, or a heap of `count` pieces that cannot be told apart."""

    id: str
    kind: str
    owner: str
    place: str
    count: int = 1
    heap: bool = False
    seen_by: Audience = EVERYONE
    point: tuple[float, float] | None = None
    """The point of the board where it stands freely. Its `place` may then be an empty string."""


class Pieces(Struct):
    """`game.pieces`: the named figures and the heaps that stand on the board."""

    by_id: dict[str, Piece] = field(default_factory=dict)

    @staticmethod
    def heap_id(kind: str, owner: str, place: str) -> str:
        """The id of the heap of this kind and owner at this place."""
        return f"{kind}:{owner}@{place}"

    def __getitem__(self, piece: str) -> Piece:
        """The piece with this id."""
        return self.by_id[piece]

    def __contains__(self, piece: str) -> bool:
        """Whether the piece is in play."""
        return piece in self.by_id

    def find(
        self,
        kind: str | Collection[str] | None = None,
        *,
        owner: str | None = None,
        place: str | None = None,
    ) -> list[Piece]:
        """The pieces that match all that is given. `kind` may be several kinds."""
        kinds = (kind,) if isinstance(kind, str) else kind
        return [
            self.by_id[key]
            for key, piece in dict.items(self.by_id)  # a command then copies only what is found
            if (place is None or piece.place == place)
            and (owner is None or piece.owner == owner)
            and (kinds is None or piece.kind in kinds)
        ]

    def put(
        self,
        piece: str,
        kind: str,
        owner: str,
        place: str,
        seen_by: Audience = EVERYONE,
        *,
        point: tuple[float, float] | None = None,
    ) -> Piece:
        """Bring a named figure into play, in a place or at a `point`."""
        self.by_id[piece] = Piece(piece, kind, owner, place, seen_by=seen_by, point=_saved(point))
        return self.by_id[piece]

    def remove(self, piece: str) -> None:
        """Take a figure or a whole heap off the board."""
        del self.by_id[piece]

    def count(self, kind: str, owner: str, place: str) -> int:
        """The size of a heap."""
        heap = self.by_id.get(self.heap_id(kind, owner, place))
        return heap.count if heap else 0

    def add(self, kind: str, owner: str, place: str, count: int = 1) -> None:
        """Grow a heap, or with a negative count shrink it. An empty heap leaves the board."""
        heap = self.heap_id(kind, owner, place)
        total = self.count(kind, owner, place) + count
        if total < 0:
            raise ValueError(f"{heap} cannot fall to {total}")
        if total:
            point = self.by_id[heap].point if heap in self.by_id else None
            self.by_id[heap] = Piece(heap, kind, owner, place, total, heap=True, point=point)
        else:
            self.by_id.pop(heap, None)

    def move(
        self,
        piece: str,
        place: str,
        count: int | None = None,
        *,
        point: tuple[float, float] | None = None,
    ) -> None:
        """Move a figure, a whole heap, or `count` from a heap.

        It stands at the `point`, or else among the place's other pieces. A place has one heap of
        a kind and owner, so all of that heap goes to the point.
        """
        moved = self.by_id[piece]
        if moved.heap:
            count = moved.count if count is None else count
            self.add(moved.kind, moved.owner, moved.place, -count)
            self.add(moved.kind, moved.owner, place, count)
            if point and (heap := self.by_id.get(self.heap_id(moved.kind, moved.owner, place))):
                heap.point = _saved(point)
        else:
            moved.place, moved.point = place, _saved(point)

    def known_to(self, viewer: str | None) -> "Pieces":
        return Pieces({p.id: p for p in self.by_id.values() if may_see(viewer, p.seen_by)})


def _saved(point: tuple[float, float] | None) -> tuple[float, float] | None:
    """A point as a save would give it back: whole numbers become floats."""
    return point and (float(point[0]), float(point[1]))
