"""What only one seat sees, and what only Control does."""

from textwrap import wrap

from throneroom.sdk import CONTROL, AnyBlock, CardRow, Hand, Item, Items, Shortcut, listed, part
from throneroom_open_table.pack.shelf import die_at, spare_at
from throneroom_open_table.rules.counters import why_not_changed
from throneroom_open_table.rules.handling import piece_art
from throneroom_open_table.rules.zones import held
from throneroom_open_table.state import CARD, HOLDER, TABLE, OpenTable
from throneroom_open_table.view.counters import dials

_LONGEST_LINE = 190


def brief(game: OpenTable, seat: str) -> list[str]:
    return list(filter(None, [game.components.settings.about, *_secrets(game, seat)]))


def _secrets(game: OpenTable, seat: str) -> list[str]:
    people = game.components.people
    role = people.roles[seat]
    team = people.teams[role.team].brief if role.team else ""
    return list(filter(None, [role.brief, team]))


def show_hand(game: OpenTable, seat: str) -> Hand:
    tools = [] if game.mirrors else [*_own_dials(game, seat), *_at_hand(game, seat)]
    return Hand(
        [*_cards(game, seat), *tools, *_brief_and_spares(game, seat)],
        undo=Shortcut("undo") if game.changes.get(seat) else None,
        home=_home(game, seat),
    )


@part
def _own_dials(game: OpenTable, seat: str) -> list[AnyBlock]:
    own = [
        (counter, holder)
        for counter in game.components.counters.values()
        for holder in [game.own_holder(counter, seat)]
        if holder != TABLE or not why_not_changed(game, seat, counter, holder)
    ]
    return [dials(game, seat, "Counters", own)] if own else []


@part
def _brief_and_spares(game: OpenTable, seat: str) -> list[AnyBlock]:
    lines = [Item(line) for words in _secrets(game, seat) for line in _broken(words)]
    spares = [] if game.mirrors else _spares(game, seat)
    return [
        block for block in (Items("Your brief", lines), Items("New pieces", spares)) if block.items
    ]


@part
def _home(game: OpenTable, seat: str) -> str:
    own = {r for side in (seat, game.side_of(seat)) for r in game.statuses.having(HOLDER, side)}
    return next((region for region in game.components.ground.regions if region in own), "")


def show_desk(game: OpenTable) -> Hand:
    parts = game.components
    blocks = [*_cards(game, CONTROL), *_at_hand(game, CONTROL)]
    if shared := [(c, TABLE) for c in parts.counters.values() if c.per == "table"]:
        blocks.append(dials(game, CONTROL, "The table", shared))
    for counter in parts.counters.values():
        if counter.per != "table":
            lines = [(counter, holder) for holder in game.holders_of(counter)]
            blocks.append(dials(game, CONTROL, counter.name, lines, by_holder=True))
    hands = {s: [parts.faces[card].title for card, _ in held(game, s)] for s in game.seats}
    if lines_of := [
        Item(f"{game.name(s)}: {listed(cards)}") for s, cards in hands.items() if cards
    ]:
        blocks.append(Items("Hands", lines_of))
    briefs = {s: parts.people.sides[s].brief for s in dict.fromkeys([*game.sides, *game.seats])}
    if told := [Item(game.name(s), tip=f"{game.name(s)}\n{b}") for s, b in briefs.items() if b]:
        blocks.append(Items("Briefs", told))
    return Hand(blocks)


def _cards(game: OpenTable, seat: str) -> list[AnyBlock]:
    faces = game.components.faces
    blocks: list[AnyBlock] = []
    if cards := [card for card, _ in held(game, seat)]:
        blocks.append(CardRow("Your hand", cards))
    face_down = [
        Item(faces[zone.cards[0]].title, tip=faces[zone.cards[0]].text, at=piece.place)
        for piece in game.pieces.find(CARD)
        for zone in [game.cards.zones[piece.id]]
        if zone.seen_by is not None and zone.cards and seat in (CONTROL, *zone.seen_by)
    ]
    return blocks + [Items("Face down on the board", face_down)] * bool(face_down)


@part
def _at_hand(game: OpenTable, seat: str) -> list[AnyBlock]:
    """One press for what is done most. The shelf has the rest.

    It has the decks' sizes too, which here would redraw every hand at each draw.
    """
    items = []
    for deck in game.components.decks.values():
        if game.allows(deck.used_by, seat):
            art = "bag" if deck.is_bag else "back:deck"
            openly = deck.is_bag or deck.face_up or seat == CONTROL
            draw = Shortcut("turn_over" if openly else "draw", (deck.id,), "Draw")
            items.append(Item(deck.name, art, deck.colour, shortcut=draw))
    for die in game.components.dice.values():
        roll = Shortcut("roll", (die.id,), "Roll")
        items.append(Item(die.name, die_at(die.id), shortcut=roll))
    if game.components.dice:
        items.append(Item("Several dice", shortcut=Shortcut("roll_several", (), "Roll")))
    return [Items("Draw and roll", items)] if items else []


def _spares(game: OpenTable, seat: str) -> list[Item]:
    """A button to add each kind of piece. The shelf has them too, but is small on a phone."""
    side = game.side_of(seat)
    return [
        Item(kind.name, piece_art(kind.id), kind.colour or game.colour(side), shortcut=add)
        for kind in game.components.kinds.values()
        for add in [Shortcut("move", (spare_at(kind.id),), "Add")]
        if game.allows(kind.added_by, seat)
    ]


def _broken(paragraph: str) -> list[str]:
    """Into lines that the tray under the board has room for, between sentences if it can."""
    lines = [""]
    for sentence in paragraph.replace(". ", ".\n").splitlines():
        if len(lines[-1]) + len(sentence) < _LONGEST_LINE:
            lines[-1] = f"{lines[-1]} {sentence}".strip()
        else:
            lines += wrap(sentence, _LONGEST_LINE)
    return list(filter(None, lines))
