"""Where everything lies on the table."""

from throneroom.sdk import Board, Place
from throneroom_pulp_invasion.pack.components import LINE_LENGTH
from throneroom_pulp_invasion.pack.rows import ABILITIES, MOST_WEAPONS
from throneroom_pulp_invasion.rules.places import ENGAGE, EVADE, TRAY, line_place, track
from throneroom_pulp_invasion.state import BAG, DECKS, LOCATION, OFFERS, PLANET

WIDTH, HEIGHT = 1040, 588
CARD_SHAPE = 0.75
SMALL_CARD, LINE_CARD, LOW_CARD = 142, 186, 134
"""The heights of cards."""
TOP_ROW, LINE_ROW, LOW_ROW = 93, 303, 506
TRACK_LENGTH = 284
CAPTAIN = "captain"


def _box(place: str, name: str, kind: str, x: float, y: float, wide: float, high: float) -> Place:
    left, right, top, bottom = x - wide / 2, x + wide / 2, y - high / 2, y + high / 2
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Place(place, name, kind, x, y, min(wide, high) / 2, corners)


def _card(place: str, name: str, x: float, y: float, high: float) -> Place:
    return _box(place, name, "card", x, y, high * CARD_SHAPE + 4, high + 4)


def arrow_start(index: int) -> str:
    return f"reads-{index + 1}"


def arrow_end(index: int, *, back: bool) -> str:
    """The point that an arrow aims at. It lies beyond the icon, since an arrow stops short."""
    return f"icon-{index + 1}{'-back' * back}"


def _places() -> list[Place]:
    places = [
        *(
            _card(deck, f"Sector {n + 1}", 64 + 113 * n, TOP_ROW, SMALL_CARD)
            for n, deck in enumerate(DECKS)
        ),
        _card(PLANET, "This round's Planet", 410, TOP_ROW, SMALL_CARD),
        _card(LOCATION, "The Location", 527, TOP_ROW, SMALL_CARD),
        _box(OFFERS, "Planets on offer", "card", 707, TOP_ROW, 223, SMALL_CARD + 4),
        _box(ENGAGE, "Engage", "button", 88, 237, 156, 108),
        _box(EVADE, "Evade", "button", 88, 349, 156, 100),
        # Down to the tray's foot, so that both are lit while cubes are drawn.
        _box(BAG, "The bag", "cubes", 932, 238, 204, 326),
        _box(TRAY, "Cubes drawn", "cubes", 932, 368, 196, 60),
        # At the right, because questions open at the foot, to the left of the tracks.
        _card(CAPTAIN, "Your Captain", 688, LOW_ROW, LOW_CARD),
    ]
    for n in range(LINE_LENGTH):
        x, top = 256 + 161 * n, LINE_ROW - LINE_CARD / 2
        places += [
            _card(line_place(n), f"Card {n + 1} of the Line", x, LINE_ROW, LINE_CARD),
            Place(arrow_start(n), f"Card {n + 1} of the Line", "point", x + 36, top + 4, 0.1),
            Place(arrow_end(n, back=False), "Its icon", "point", x - 22, top + 20, 0.1),
            Place(arrow_end(n, back=True), "Its icon", "point", x - 72, top + 8, 0.1),
        ]
    for n, (ability, name) in enumerate(ABILITIES.items()):
        places.append(_box(track(ability), name, "track", 893, 446 + 55 * n, TRACK_LENGTH + 4, 50))
    for n in range(MOST_WEAPONS):
        name = f"Super Weapon {n + 1}"
        places.append(_card(f"weapon-{n + 1}", name, 58 + 104 * n, LOW_ROW, LOW_CARD))
    return places


BOARD = Board(_places(), [])
PLACES = BOARD.places
RIDERS = {TRAY: BAG} | {
    point: line_place(n)
    for n in range(LINE_LENGTH)
    for point in (arrow_start(n), arrow_end(n, back=False), arrow_end(n, back=True))
}
"""The places that go where another is laid on an owner's picture."""


def cell(value: int, most: int) -> float:
    """How far from the middle of a track that runs to `most` its marker stands."""
    return (value - most / 2) * TRACK_LENGTH / (most + 1)
