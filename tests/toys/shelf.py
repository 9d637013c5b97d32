"""What the toy games share: a three-square board, and a box to go in."""

from throneroom.sdk import (
    Board,
    Box,
    CardFace,
    Link,
    Place,
    Rules,
    Scenery,
    Token,
    View,
    svg,
)

SEATS = ["ann", "bob", "cy", "di"]
CARDS = ["ace", "king", "queen", "jack", "fail", "continue"]
BOARD = Board(
    [Place(name, name.title(), "square", 100 + 200 * n, 150, 70) for n, name in enumerate("abc")],
    [Link("a", "b", "track"), Link("b", "c", "track")],
)
DISC = svg(100, 100, '<circle cx="50" cy="50" r="48" fill="currentColor"/>')


def pieces_view(game):
    return View(tokens={p.id: Token("disc", p.place, 40, "#cc4444") for p in game.pieces.find()})


def end_on_resignation(game, seat):
    game.end([other for other in game.seats if other != seat], "Someone resigned.")


def toy_box(name, state, setup, *, settings=(), **rules):
    faces = {card: CardFace(card.title()) for card in CARDS}
    scenery = Scenery(600, 300, svg(600, 300), "#223344", BOARD.places, [], {"disc": DISC}, faces)
    seats = "".join(f"{seat},{seat.title()},#336699\n" for seat in SEATS)
    return Box(
        id=name,
        title=name.title(),
        blurb="A toy.",
        seats=range(2, 5),
        usual_seats=3,
        length=lambda seats, options: "a minute",
        settings=settings,
        rules=Rules(
            state=state,
            read=lambda pack: None,
            board=lambda components: BOARD,
            scenery=lambda components: scenery,
            setup=setup,
            **{"view": pieces_view, "resign": end_on_resignation, **rules},
        ),
        pack={
            "pack.toml": f'game = "{name}"'.encode(),
            "seats.csv": f"id,name,colour\n{seats}".encode(),
            "rules.csv": b"id,chapter,title,text\nT-1,Toys,Toy,A rule.\n",
        },
    )
