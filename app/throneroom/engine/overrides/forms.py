"""Overrides as chains of questions, so that every screen can drag or tap its way through one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from throneroom.engine.asking import Commit, Query, Stopped
from throneroom.engine.match import Match
from throneroom.engine.redaction import Redactor
from throneroom.protocol import edits, overrides
from throneroom.protocol.edits import MapEdit
from throneroom.protocol.overrides import Override
from throneroom.protocol.prompts import OVERRIDES, OfferedAction, Prompt
from throneroom.sdk import CONTROL, EVERYONE, NOBODY, Answer, Ask, Choice, Game, Piece, Refusal
from throneroom.sdk.actions.choices import Subject
from throneroom.sdk.display.icons import ICONS
from throneroom.sdk.state.control import Note
from throneroom.sdk.state.visibility import Audience

MOST = 1_000_000
MIRRORING = "as on the table"
NONE = "-"
"""Stands for an empty id, which cannot be an answer."""

_FORMS: dict[str, tuple[str, Subject | None]] = {
    "token": ("Invent a token", None),
    "card": ("Invent a card", None),
    "tear_up": ("Tear up an invented card", None),
    "move": ("Move a piece", "piece"),
    "create": ("Create pieces", None),
    "destroy": ("Destroy a piece", "piece"),
    "owner": ("Change a piece's owner", "piece"),
    "close": ("Close or open a place", "place"),
    "stock": ("Change a stock", None),
    "status": ("Change a status", None),
    "price": ("Change a price", None),
    "note": ("Add a note", None),
    "effect": ("Invent an effect", None),
    "unpin": ("End a note or effect", None),
}


class OverrideForms:
    """A host who is not Control is asked only about what everyone can see."""

    def __init__(self, match: Match) -> None:
        self._game: Game[Any] = Redactor(match.game).of(CONTROL if match.game.has_control else None)
        self._places = match.loaded.board.places
        self._sides = match.loaded.rules.handling.sides(self._game)
        self._declared = match.loaded.rules.adjustable(self._game)

    def prompt(self) -> Prompt:
        game = self._game
        possible = {
            "tear_up": game.umpiring.cards,
            "create": self._heaps,
            "stock": self._stocks,
            "effect": self._stocks,
            "status": self._statuses,
            "price": self._declared.prices,
            "unpin": game.umpiring.notes,
        }
        offers = [
            OfferedAction(name, label, starts_with=subject)
            for name, (label, subject) in _FORMS.items()
            if possible.get(name, game.pieces.by_id if subject == "piece" else True)
        ]
        return Prompt(CONTROL, OVERRIDES, "", False, offers)

    def options(self, form: str, answers: Sequence[Answer]) -> Choice:
        try:
            self._ask(form, Query(self._game, CONTROL, answers))
        except Stopped as stop:
            return stop.choice()
        raise AssertionError("a query always stops")

    def fill_in(self, form: str, answers: Sequence[Answer]) -> tuple[Override | MapEdit, str]:
        """The override and its reason."""
        return self._ask(form, Commit(self._game, CONTROL, lambda: None, answers))

    def _ask(self, form: str, ask: Ask) -> tuple[Override | MapEdit, str]:
        if form not in _FORMS:
            raise Refusal("That cannot be done now.")
        fill: Callable[[Ask], Override | MapEdit] = getattr(self, f"_{form}")
        override = fill(ask)
        reason = MIRRORING
        if not (self._game.mirrors or isinstance(override, MapEdit)):
            reason = ask.text("Why? It goes in the log.", suggested="a ruling")
        ask.commit()
        return override, reason

    def _token(self, ask: Ask) -> MapEdit:
        name = ask.text("What is it called?", 40)
        icon = ask.one("Which icon?", ICONS, label=str.capitalize)
        owner = self._one(ask, "Whose is it?", ["", *self._sides], "Nobody's")
        count = ask.number("What is its number?", 1, edits.MOST, 1)
        place = ask.place("Where is it?", self._places.values())
        return edits.InventToken(name, icon, owner, place.id, count)

    def _card(self, ask: Ask) -> MapEdit:
        name, text = ask.text("What is the card called?", 40), ask.text("What does it say?")
        holder = ask.player("Who holds it?", self._game.seats, label=self._game.seat_name)
        return edits.InventCard(name, text, holder)

    def _tear_up(self, ask: Ask) -> MapEdit:
        cards, name = self._game.umpiring.cards.values(), self._game.seat_name
        return edits.TearUp(ask.one("Which card?", cards, preview=lambda c: name(c.holder)).id)

    def _move(self, ask: Ask) -> Override:
        piece = self._piece(ask, "Move which piece?")
        there = Refusal("It is there already.")
        place = ask.place(
            "To where?",
            self._places.values(),
            unless=lambda p: there if p.id == piece.place else None,
        )
        return overrides.MovePiece(piece.id, place.id, self._how_many(ask, piece))

    def _create(self, ask: Ask) -> Override:
        kind = ask.one("Create what?", self._heaps, label=str.capitalize)
        owner = self._one(ask, "Whose?", self._heaps[kind], "Nobody's")
        place = ask.place("Where?", self._places.values())
        return overrides.AddPiece(kind, owner, place.id, ask.number("How many?", 1, 999, 1))

    def _destroy(self, ask: Ask) -> Override:
        piece = self._piece(ask, "Destroy which piece?")
        return overrides.RemovePiece(piece.id, self._how_many(ask, piece))

    def _owner(self, ask: Ask) -> Override:
        piece = self._piece(ask, "Which piece changes hands?")
        owners = [owner for owner in self._heaps.get(piece.kind, ()) if owner != piece.owner]
        sides = [side for side in self._sides if side != piece.owner]
        owner = self._one(ask, "To whom?", owners or sides or [""], "Nobody")
        return overrides.SetOwner(piece.id, owner, self._how_many(ask, piece))

    def _close(self, ask: Ask) -> Override:
        closed = self._game.is_closed
        place = ask.place(
            "Close or open which place?",
            self._places.values(),
            preview=lambda place: "Closed: open it" if closed(place.id) else "",
        )
        return overrides.ClosePlace(place.id, not closed(place.id))

    def _stock(self, ask: Ask) -> Override:
        holder, stock = self._holding(ask)
        held = self._game.stocks.get(holder, stock)
        amount = ask.number(f"{self._game.name(holder)} has {held}. Make it:", 0, MOST, held)
        return overrides.ChangeStock(holder, stock, amount - held)

    def _status(self, ask: Ask) -> Override:
        game = self._game
        status = ask.one("Which status?", self._statuses, label=str.capitalize)
        holders, values = self._statuses[status]
        holder = ask.one(
            "Whose?", holders, preview=lambda holder: game.name(game.statuses.get(holder, status))
        )
        return overrides.SetStatus(holder, status, self._one(ask, "Make it:", values, "None"))

    def _price(self, ask: Ask) -> Override:
        printed = self._declared.prices

        def now(thing: str) -> int:
            return self._game.price(thing, printed[thing])

        thing = ask.one("Which price?", printed, preview=lambda thing: str(now(thing)))
        price = ask.number(f"It is printed as {printed[thing]}. Make it:", 0, MOST, now(thing))
        return overrides.SetPrice(thing, None if price == printed[thing] else price)

    def _note(self, ask: Ask) -> Override:
        named = [piece.id for piece in self._game.pieces.by_id.values() if not piece.heap]
        holders = ["", *self._game.seats, *self._places, *named]
        holder = self._one(ask, "A note on what?", holders, "The whole table")
        return overrides.PinNote(Note(holder, ask.text("The note"), self._audience(ask, holder)))

    def _effect(self, ask: Ask) -> Override:
        title = ask.text("What is the effect called?", 60)
        holder, stock = self._holding(ask)
        by = ask.number(f"As each round begins, {stock} changes by:", -MOST, MOST, 1)
        seen_by = self._game.stocks.secret.get(holder) or self._audience(ask, holder)
        return overrides.PinNote(Note(holder, title, seen_by, stock, by))

    def _unpin(self, ask: Ask) -> Override:
        notes = {overrides.note_text(self._game, n): n for n in self._game.umpiring.notes}
        return overrides.PinNote(notes[ask.one("End which?", notes, label=str)], pinned=False)

    def _piece(self, ask: Ask, question: str) -> Piece:
        name = self._game.name

        def label(piece: Piece) -> str:
            what = f"{name(piece.owner)} {piece.kind}" if piece.heap else name(piece.id)
            return f"{what} at {name(piece.place)}".strip()

        return ask.piece(question, self._game.pieces.by_id.values(), label=label)

    def _how_many(self, ask: Ask, piece: Piece) -> int:
        return ask.number("How many?", 1, piece.count, piece.count)

    def _one(self, ask: Ask, question: str, ids: Sequence[str], nothing: str) -> str:
        labels = {each or NONE: self._game.name(each) if each else nothing for each in ids}
        chosen = ask.one(question, labels, label=labels.__getitem__)
        return "" if chosen == NONE else chosen

    def _holding(self, ask: Ask) -> tuple[str, str]:
        stock = ask.one("Which stock?", self._stocks, label=lambda s: s[:1].upper() + s[1:])
        held = self._game.stocks.get
        return ask.one("Whose?", self._stocks[stock], preview=lambda h: str(held(h, stock))), stock

    def _audience(self, ask: Ask, holder: str) -> Audience:
        audiences: dict[str, Audience] = {"Everyone": EVERYONE}
        if self._game.has_control:
            audiences["Only Control"] = NOBODY
            if holder in self._game.seats:
                audiences["That player and Control"] = (holder,)
        return audiences[ask.one("Who sees it?", audiences, label=str)]

    @cached_property
    def _heaps(self) -> dict[str, Sequence[str]]:
        owners = defaultdict(list)
        for piece in self._game.pieces.by_id.values():
            if piece.heap:
                owners[piece.kind].append(piece.owner)
        return {kind: self._and_kin(o) for kind, o in owners.items()} | dict(self._declared.pieces)

    @cached_property
    def _stocks(self) -> dict[str, Sequence[str]]:
        if self._declared.stocks:
            return dict(self._declared.stocks)
        stocks = self._game.stocks
        names = dict.fromkeys(name for held in stocks.held.values() for name in held)
        return {name: self._and_kin(stocks.holders(name)) for name in names}

    @cached_property
    def _statuses(self) -> dict[str, tuple[Sequence[str], Sequence[str]]]:
        if self._declared.statuses:
            return dict(self._declared.statuses)
        statuses, found = self._game.statuses, {}
        for name in dict.fromkeys(name for held in statuses.held.values() for name in held):
            holders = statuses.holders(name)
            values = ["", *(statuses.get(holder, name) for holder in holders)]
            found[name] = self._and_kin(holders), self._and_kin(values)
        return found

    def _and_kin(self, ids: list[str]) -> Sequence[str]:
        """What one seat or place has, any can."""
        for kin in (self._game.seats, list(self._places)):
            if any(each in kin for each in ids):
                ids = [*ids, *kin]
        return list(dict.fromkeys(ids))
