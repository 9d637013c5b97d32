"""A bot that keeps a seat warm. No pack tells it how to win, so it only does no harm."""

from throneroom.sdk import Decision, Move
from throneroom_open_table.state import OpenTable

_STIRS = 0.4


class SeatWarmer:
    """A bot that may move one of its own pieces one step a round, and is then done."""

    def __init__(self) -> None:
        self._round = 0

    def __call__(self, now: Decision[OpenTable]) -> Move | None:
        game, stirred = now.game, self._round == now.game.round
        self._round = game.round
        if not stirred and now.rng.random() < _STIRS and (move := _wander(now)):
            return move
        return Move("be_done")


def _wander(now: Decision[OpenTable]) -> Move | None:
    """Move one of its own pieces. Never a team's, whose people would have to put it back."""
    game, kinds = now.game, now.game.components.kinds
    own = [p for p in game.pieces.find(owner=now.seat) if p.kind in kinds and kinds[p.kind].snaps]
    movable = now.legal_answers("move") if own else []
    if not (own := [piece for piece in own if piece.id in movable]):
        return None
    piece = now.rng.choice(own)
    ground = game.components.ground
    near = ground.board.neighbours(piece.place) if piece.place in ground.places else ()
    if not (places := [p for p in now.legal_answers("move", piece.id) if p in near]):
        return None
    move = Move("move", piece.id, now.rng.choice(places))
    return now.finish(move, lambda choice: choice.most or choice.legal[0].id)
