"""The shelf under the board, where the decks, the dice and the spare pieces lie."""

from collections.abc import Sequence
from math import ceil

from throneroom.sdk import Place

BOX = "shelf:box"
SLOT, ROW = 125, 215
"""The room for one thing, and its name."""
_NARROWEST = 1250
_MARGIN = 8

Slot = tuple[str, str]
"""A place's id and its name."""


def deck_at(deck: str) -> str:
    """Both the deck's place, and the zone of its cards."""
    return f"deck:{deck}"


def pile_at(deck: str) -> str:
    """Likewise for its discards."""
    return f"pile:{deck}"


def die_at(die: str) -> str:
    return f"die:{die}"


def spare_at(kind: str) -> str:
    """Both the place, and the token that stands for all the spare pieces of a kind."""
    return f"spare:{kind}"


class Shelf:
    """A grid of slots, left to right, in as few rows as will hold them."""

    def __init__(self, board: tuple[float, float], slots: Sequence[Slot]) -> None:
        self.width, self.top = max(board[0], _NARROWEST), board[1]
        rows = ceil(len(slots) / (self.width // SLOT))
        across = min(ceil(len(slots) / rows / 2) * 2, int(self.width // SLOT // 2 * 2))
        self.places: dict[str, Place] = {}
        for number, (key, name) in enumerate(slots):
            row, column = divmod(number, across)
            in_row = min(across, len(slots) - row * across)
            x = self.width / 2 + (column - (in_row - 1) / 2) * SLOT
            top, half = self.top + row * ROW + _MARGIN, SLOT / 2 - 3
            bottom = top + ROW - 2 * _MARGIN
            edge = (x - half, top), (x + half, top), (x + half, bottom), (x - half, bottom)
            self.places[key] = Place(key, name, "shelf", x, top + 82, half, edge)
        self.bottom = self.top + ceil(len(slots) / across) * ROW
