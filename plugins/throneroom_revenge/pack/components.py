"""Reading and checking the pack: the squares, the systems, the decks and the starting stakes."""

from throneroom.sdk import Board, Pack, PackError, Problem, Seat, bundled_art, on_a_picture
from throneroom_revenge.pack import rows
from throneroom_revenge.pack.layout import lay_out, size_of
from throneroom_revenge.pack.rows import Card, Momentum, Square, Stakes, System

SQUARES = "squares.csv"
MOST_SQUARES = 500


class Components:
    def __init__(self, pack: Pack) -> None:
        self.stakes = pack.settings(Stakes)
        self.systems = {row.id: row for row in pack.table("systems.csv", System)}
        self._read_track(pack)
        self.deeds = {s.id: s for s in self.squares.values() if s.kind in rows.DEED_KINDS}
        self.groups: dict[str, list[str]] = {}
        for deed in self.deeds.values():
            self.groups.setdefault(deed.group, []).append(deed.id)
        self._read_cards(pack)
        self.seats = {seat.id: seat for seat in pack.table("seats.csv", Seat)}
        self.art = bundled_art("throneroom_assets", "revenge") | pack.art()
        self.on_a_scan = on_a_picture(pack, *size_of(self.board))
        """The squares lie on an owner's picture, which prints their names and prices."""
        self.walks: dict[object, list[tuple[str, ...]]] = {}
        """The routes found so far, which depend on nothing that changes."""

    def _read_track(self, pack: Pack) -> None:
        ids = [row.id for row in pack.table(SQUARES, Square)]
        if len(ids) > MOST_SQUARES and not pack.from_save:
            raise PackError(Problem(SQUARES, f"A board may have {MOST_SQUARES} squares at most."))
        listing = pack.table(SQUARES, Square, system=self.systems, station=ids, legs=ids)
        self.squares = squares = {row.id: row for row in listing}
        _check_squares(pack, squares)
        self.board = board = lay_out(listing)
        self.exits = {square: board.neighbours(square, "track") for square in squares}
        self.clockwise = _clockwise(pack, squares, self.exits)
        """The next squares clockwise. The arm counts as running towards the Laboratory."""
        arm_first = sorted(squares, key=lambda square: squares[square].row == squares[rows.GO].row)
        self.behind = {ahead: square for square in arm_first for ahead in self.clockwise[square]}
        links = [link for link in board.links if rows.PALACE not in (link.a, link.b)]
        to_gate = Board(board.places.values(), links).distances(self.behind[rows.PALACE], "track")
        self.to_respects = {square: steps + 1 for square, steps in to_gate.items()}
        """Steps from each square to entering the Palace clockwise."""

    def _read_cards(self, pack: Pack) -> None:
        self.momentum = {row.id: row for row in pack.table("momentum.csv", Momentum)}
        self.cards = {row.id: row for row in pack.table("cards.csv", Card, places=self.squares)}
        self.wording = pack.wording([*self.cards, *self.momentum])
        """An owner's own text for a card."""
        still = [card for card in self.momentum.values() if not card.moves and card.id != rows.KILL]
        own = [card for card in still if card.id in self.wording]
        note = "It has words and no moves, so it is played as a house rule."
        pack.pass_over(*(pack.problem("momentum.csv", card, note, "moves") for card in own))
        self.house_momentum = {card.id for card in own}
        """The Momentum cards that an owner has added, which people carry out."""

    def deck_of(self, card: str) -> str:
        return rows.MOMENTUM if card in self.momentum else self.cards[card].deck

    def deck(self, deck: str) -> list[str]:
        designs: list[Momentum | Card] = [*self.momentum.values(), *self.cards.values()]
        return [d.id for d in designs if self.deck_of(d.id) == deck for _ in range(d.copies)]

    def is_duel_world(self, place: str) -> bool:
        deed = self.deeds.get(place)
        return bool(deed and deed.system and self.systems[deed.system].duels)


def _check_squares(pack: Pack, squares: dict[str, Square]) -> None:
    missing = [name for name in rows.NAMED_SQUARES if name not in squares]
    problems = [Problem(SQUARES, f"The rules need a square with the id '{s}'.") for s in missing]

    def fault(square: Square, column: str, text: str) -> None:
        problems.append(pack.problem(SQUARES, square, text, column))

    taken: dict[tuple[int, int], str] = {}
    for square in squares.values():
        if (other := taken.setdefault((square.column, square.row), square.name)) != square.name:
            fault(square, "column", f"{square.name} and {other} are in the same spot.")
        if square.kind in rows.DEED_KINDS and square.price <= 0:
            fault(square, "price", f"{square.name} needs a price.")
        if (square.kind == "planet") != bool(square.system):
            fault(square, "system", "Every planet has a system, and nothing else does.")
    pack.complain(problems)


def _clockwise(
    pack: Pack, squares: dict[str, Square], exits: dict[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    top, bottom = (pick(s.row for s in squares.values()) for pick in (min, max))
    right = max(s.column for s in squares.values())

    def onward(a: Square, b: Square) -> bool:
        if a.row == b.row:
            return b.column > a.column if a.row == top else b.column < a.column
        return b.row > a.row if a.column == right else b.row < a.row

    found = {
        square: tuple(e for e in exits[square] if onward(squares[square], squares[e]))
        for square in squares
    }
    problems = []
    for square in squares.values():
        ways, inner = exits[square.id], top < square.row < bottom
        if len(ways) < 2 or not found[square.id] or (inner and ways[2:]):
            fault = "The track is broken at {}." if ways else "{} cannot be reached."
            text = f"{fault.format(square.name)} It needs a square on each side."
            problems.append(pack.problem(SQUARES, square, text, "column"))
    if problems:
        raise PackError(*problems)
    return found
