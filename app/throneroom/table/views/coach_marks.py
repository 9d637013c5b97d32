"""A lesson's advice on the board: a ring round what to press, and an arrow for a drag."""

from throneroom.engine.bots.hints import Coaching
from throneroom.sdk import Hand, Scenery, Stroke, Token
from throneroom.sdk.display.icons import RING
from throneroom.table.views.crowds import Tokens, spread_out

SMALLEST = 0.07
"""Of the board's width, so that a ring is found at a glance."""
NARROW = 0.05
"""Of the board's width. An arrow stops short of a place so narrow, so that place is ringed too."""
TOP_LAYER = 50
ARROW = "#e0261b"


def coach(hand: Hand, advice: Coaching, scenery: Scenery, public: Tokens) -> None:
    """Call it once the hand's tokens have been spread."""
    hand.coach, places, least = advice.words, scenery.places, SMALLEST * scenery.width
    hand.advised = advice.move
    piece = (spread_out(places, public) | hand.tokens).get(advice.piece)
    if piece:
        size, offset = max(least, piece.size * 1.45), piece.offset or (0, 0)
        if piece.face:  # round its picture, so that its name and text can be read
            size, offset = piece.size * 0.4, (offset[0], offset[1] - piece.size * 0.11)
        ring = Token(RING, piece.place, size, offset=offset, point=piece.point, layer=TOP_LAYER)
        hand.tokens = hand.tokens | {f"{RING}:piece": ring}
    if not (place := places.get(advice.place)):
        return
    size = max(least, 2 * place.room)
    if piece and piece.place in places and piece.place != place.id:
        arrow = Stroke((piece.place, place.id), ARROW, bend=0.12, on_top=True)
        hand.strokes = [*hand.strokes, arrow]
        size = 2 * place.room
        if not place.outline or size > NARROW * scenery.width:
            return
    ring = Token(RING, place.id, size, offset=(0, 0), layer=TOP_LAYER)
    hand.tokens = hand.tokens | {f"{RING}:place": ring}
