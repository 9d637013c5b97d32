"""What Control's map tools and overrides do at this table."""

from collections.abc import Sequence

from throneroom.sdk import Adjustable, Handling, Piece, Spare
from throneroom_open_table.pack.ground import OPEN_GROUND
from throneroom_open_table.pack.shelf import BOX, spare_at
from throneroom_open_table.rules.pieces import bring_on
from throneroom_open_table.rules.zones import discard_from_board
from throneroom_open_table.state import CARD, HOLDER, OpenTable, purse


def piece_art(kind: str) -> str:
    return f"piece:{kind}"


class OpenHandling(Handling[OpenTable]):
    box = BOX

    def sides(self, game: OpenTable) -> dict[str, str]:
        owners = (piece.owner for piece in game.pieces.by_id.values() if piece.kind != CARD)
        return {side: game.colour(side) for side in [*game.sides, *owners] if side}

    def spares(self, game: OpenTable) -> Sequence[Spare]:
        return [
            Spare(key, kind.name, art, not kind.colour, spare_at(key))
            for key, kind in game.components.kinds.items()
            for art in [spare_at(key) if kind.colour else piece_art(key)]
        ]

    def put(self, game: OpenTable, kind: str, owner: str, place: str) -> str:
        if game.components.kinds[kind].snaps:
            return super().put(game, kind, owner, place)
        return bring_on(game, kind, owner, place, None)

    def stands_freely(self, game: OpenTable, piece: Piece) -> bool:
        kind = game.components.kinds.get(piece.kind)
        return not (kind and kind.snaps) or piece.place == OPEN_GROUND

    def remove(self, game: OpenTable, piece: Piece) -> None:
        if piece.kind == CARD:
            discard_from_board(game, piece.id)
        else:
            game.pieces.remove(piece.id)

    def hold(self, game: OpenTable, place: str, side: str) -> None:
        game.statuses.set(place, HOLDER, side)

    def holdable(self, game: OpenTable, place: str) -> bool:
        return place != OPEN_GROUND


def adjustable(game: OpenTable) -> Adjustable:
    parts, sides = game.components, ["", *game.sides]
    return Adjustable(
        pieces={kind.id: sides for kind in parts.kinds.values() if kind.snaps},
        stocks={c.id: [purse(c, h) for h in game.holders_of(c)] for c in parts.counters.values()},
        statuses={HOLDER: (list(parts.ground.regions), sides)} if parts.ground.regions else {},
    )
