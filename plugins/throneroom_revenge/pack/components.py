"""Reading and checking the pack: the squares, the systems, the decks and the starting stakes."""

from dataclasses import dataclass, field

from throneroom.sdk import Board, Pack, PackError, Problem, Seat, bundled_art, on_a_picture
from throneroom_revenge.pack import rows
from throneroom_revenge.pack.layout import lay_out, size_of
from throneroom_revenge.pack.rows import Card, Momentum, Square, Stakes, System


@dataclass
class Components:
    stakes: Stakes
    seats: dict[str, Seat]
    systems: dict[str, System]
    squares: dict[str, Square]
    deeds: dict[str, Square]
    groups: dict[str, list[str]]
    momentum: dict[str, Momentum]
    cards: dict[str, Card]
    wording: dict[str, str]
    """An owner's own text for a card."""
    board: Board
    exits: dict[str, tuple[str, ...]]
    clockwise: dict[str, tuple[str, ...]]
    """The next squares clockwise. The arm counts as running towards the Laboratory."""
    behind: dict[str, str]
    to_respects: dict[str, int]
    """Steps from each square to entering the Palace clockwise."""
    art: dict[str, str]
    house_momentum: set[str]
    """The Momentum cards that an owner has added, which people carry out."""
    on_a_scan: bool
    """The squares lie on an owner's picture, which prints their names and prices."""
    walks: dict[object, list[tuple[str, ...]]] = field(default_factory=dict, compare=False)
    """The routes found so far, which depend on nothing that changes."""

    def deck_of(self, card: str) -> str:
        return rows.MOMENTUM if card in self.momentum else self.cards[card].deck

    def deck(self, deck: str) -> list[str]:
        designs: list[Momentum | Card] = [*self.momentum.values(), *self.cards.values()]
        return [d.id for d in designs if self.deck_of(d.id) == deck for _ in range(d.copies)]

    def is_duel_world(self, place: str) -> bool:
        deed = self.deeds.get(place)
        return bool(deed and deed.system and self.systems[deed.system].duels)


SQUARES = "squares.csv"
MOST_SQUARES = 500


def read_components(pack: Pack) -> Components:
    stakes = pack.settings(Stakes)
    systems = {row.id: row for row in pack.table("systems.csv", System)}
    ids = [row.id for row in pack.table(SQUARES, Square)]
    if len(ids) > MOST_SQUARES and not pack.from_save:
        raise PackError(Problem(SQUARES, f"A board may have {MOST_SQUARES} squares at most."))
    listing = pack.table(SQUARES, Square, system=systems, station=ids, legs=ids)
    squares = {row.id: row for row in listing}
    _check_squares(pack, squares)
    board = lay_out(listing)
    exits = {square: board.neighbours(square, "track") for square in squares}
    clockwise = _clockwise(pack, squares, exits)
    arm_first = sorted(squares, key=lambda square: squares[square].row == squares[rows.GO].row)
    behind = {ahead: square for square in arm_first for ahead in clockwise[square]}
    deeds = {row.id: row for row in listing if row.kind in rows.DEED_KINDS}
    groups: dict[str, list[str]] = {}
    for deed in deeds.values():
        groups.setdefault(deed.group, []).append(deed.id)
    skirting = Board(
        board.places.values(), [link for link in board.links if rows.PALACE not in (link.a, link.b)]
    )
    momentum = {row.id: row for row in pack.table("momentum.csv", Momentum)}
    cards = {row.id: row for row in pack.table("cards.csv", Card, places=ids)}
    wording = pack.wording([*cards, *momentum])
    own = [c for c in momentum.values() if not c.moves and c.id in wording and c.id != rows.KILL]
    note = "It has words and no moves, so it is played as a house rule."
    pack.pass_over(*(pack.problem("momentum.csv", card, note, "moves") for card in own))
    return Components(
        stakes=stakes,
        seats={seat.id: seat for seat in pack.table("seats.csv", Seat)},
        systems=systems,
        squares=squares,
        deeds=deeds,
        groups=groups,
        momentum=momentum,
        cards=cards,
        wording=wording,
        house_momentum={card.id for card in own},
        board=board,
        exits=exits,
        clockwise=clockwise,
        behind=behind,
        to_respects={s: n + 1 for s, n in skirting.distances(behind[rows.PALACE], "track").items()},
        art=bundled_art("throneroom_assets", "revenge") | pack.art(),
        on_a_scan=on_a_picture(pack, *size_of(board)),
    )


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
