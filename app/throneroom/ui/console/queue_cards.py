"""The cards of the Floor tab: a clock, a judgement, or a player's message."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.client.drafts import Draft
from throneroom.protocol import commands
from throneroom.protocol.desk import Answered, Business, InboxMessage
from throneroom.protocol.messages import Reply
from throneroom.sdk import CONTROL, counted, listed
from throneroom.ui.console.shared_widgets import tight
from throneroom.ui.presses.marks import about, repeatable
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, label, named, tip_markup
from throneroom.ui.widgets.countdown import CountdownLabel, time_left
from throneroom.ui.widgets.layout import STRETCH, Part, column, flowing, frame, row

MOST_NAMED = 4
WIDTH = 326


def title_of(business: Business) -> str:
    title = business.title or business.text
    return title if business.venue in title else f"{business.venue}: {title}"


def players_awaited(business: Business) -> list[str]:
    return [seat for seat in business.waiting_for if seat != CONTROL]


def drafts_for(table: TableContext, business: Business) -> list[Draft]:
    offers = table.composer.offers
    ours = [d for d in offers if d.key[:2] == (CONTROL, business.prompt) and d.offer.listed]
    return sorted(ours, key=lambda draft: not draft.offer.main)


def clock_card(
    table: TableContext, business: Business, who: Callable[[int], object], *, crowded: bool
) -> QWidget:
    """A `crowded` card is two lines, so that many rooms leave the queue in sight."""
    card, seats = _Card(table, business), players_awaited(business)
    if business.deadline is not None:
        card.extend("+1 min", 60)
        card.extend("−1 min", -60)
    if business.default:
        card.key("Advance", partial(_advance, table, business), business.default)
    if seats:
        card.key(f"{len(seats)} to act", partial(who, business.frame), "See who", name="Who")
    if crowded:
        return card.crowded()
    if 0 < len(seats) <= MOST_NAMED:
        card.say(f"Yet to act: {listed(map(table.who, seats))}")
    return card.full()


def judgement_card(table: TableContext, business: Business) -> QWidget:
    card, do = _Card(table, business), table.link.do
    card.say(f"Default: {business.default}")
    if business.claimed_by:
        card.footnote = f"{business.claimed_by} has this."
    free = not business.claimed_by
    card.key("Claim" if free else "Put back", partial(do, commands.TakeUp(business.frame, free)))
    if business.deadline is not None:
        card.extend("+1 min", 60)
    if seat := business.in_words_of:
        card.say(f"The words of {table.who(seat)}.")
        card.key("Come and see me", partial(_summon, table, seat), "It stays in the queue")
    elif not table.link.screen.desk.routine.get(business.title):
        tip = "Take the default for every one of this kind, until the Day tab says otherwise"
        card.key("Always default", partial(do, commands.Routine(business.title)), tip)
    return card.full()


def answered_line(ruling: Answered) -> QWidget:
    matter = label(f"{ruling.title}: {ruling.text}", wrap=True)
    return frame(column(matter, label(ruling.default, tone="faint", wrap=True), gap=0))


def _summon(table: TableContext, seat: str) -> None:
    def replied(reply: Reply) -> None:
        table.told.emit(reply.refusal or f"{table.who(seat)} is asked to come and see you.")

    table.link.do(commands.Whisper(seat, "Come and see me."), replied)


def message_card(table: TableContext, message: InboxMessage) -> QWidget:
    who = table.who(message.seat)
    reply = button("Reply", partial(table.whisper_wanted.emit, message.seat), "main")
    done = button("Done", partial(table.link.do, commands.Dismiss(message.id)))
    keys = row(named(reply, f"Reply: {who}"), named(done, f"Done: {who}"), STRETCH, gap=4)
    words = label(f"From {who}", "strong", wrap=True), label(message.text, wrap=True)
    return about(frame(column(*words, keys, gap=3, margin=8), "card"), message.id)


def _advance(table: TableContext, business: Business) -> None:
    """What a phase reveals as it ends, no rewind can hide again. Only one overdue ends unasked."""
    command, seats = commands.MoveOn(business.frame), players_awaited(business)
    left = None if business.deadline is None else business.deadline - table.link.now()
    if left is not None and left <= 0:
        table.dice.do(command)
        return
    rulings = 0 if business.aside else len(table.link.screen.desk.queue)
    facts = [f"It has {time_left(left)[0]} left."] if left else []
    facts += [f"{counted(len(seats), 'player')} yet to act."] * bool(seats)
    facts += [f"{counted(rulings, 'ruling')} in the queue."] * bool(rulings)
    text, title = " ".join([*facts, business.default]), title_of(business).rstrip(".")
    table.confirmation_wanted.emit(f"End {title}?", text, "End it now", command)


class _Card:
    def __init__(self, table: TableContext, business: Business) -> None:
        self._table = table
        self._business = business
        self.footnote = ""
        """Under the buttons, so that its coming does not move them."""
        self._lines: list[Part] = []
        self._keys: list[QPushButton] = []
        for draft in drafts_for(table, business):
            offer, begin = draft.offer, partial(table.composer.begin, draft)
            words = offer.label if offer.preview == business.default else draft.words
            self.key(words, begin, offer.preview, "main" if offer.main else "", offer.label)
        self._answers, self._keys = self._keys, []

    def key(
        self, text: str, press: Callable[[], object], tip: str = "", look: str = "", name: str = ""
    ) -> QPushButton:
        key = named(button(text, press, look, tip), f"{name or text}: {title_of(self._business)}")
        self._keys.append(about(key, self._business.frame))
        return key

    def extend(self, text: str, seconds: int) -> None:
        command = commands.Extend(self._business.frame, seconds)
        repeatable(self.key(text, partial(self._table.link.do, command)))

    def say(self, text: str) -> None:
        self._lines.append(label(text, tone="faint", wrap=True))

    def full(self) -> QWidget:
        business = self._business
        says_more = business.title and business.text.rstrip(".") not in ("", business.title)
        text = label(business.text, wrap=True) if says_more else None
        answers = flowing(self._answers, WIDTH) if self._answers else None
        keys = flowing(map(tight, self._keys) if self._answers else self._keys, WIDTH)
        footnote = label(self.footnote, tone="good", wrap=True) if self.footnote else None
        parts = self._head(20), text, *self._lines, answers, keys, footnote
        return frame(column(*parts, gap=3, margin=8), "card")

    def crowded(self) -> QWidget:
        keys = flowing(map(tight, self._answers + self._keys), WIDTH)
        card = frame(column(self._head(16), keys, gap=1, margin=5), "card")
        card.setToolTip(tip_markup(self._business.text))
        return card

    def _head(self, size: int) -> Part:
        heading = label(title_of(self._business), "strong", wrap=True)
        head = row(heading, grow=heading)
        if (deadline := self._business.deadline) is not None:
            head.addWidget(CountdownLabel(lambda: deadline - self._table.link.now(), size))
        return head
