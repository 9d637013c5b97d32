"""The tab that Control lives in: the clocks, and the one queue of things to settle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.sdk import CONTROL, listed
from throneroom.table import commands
from throneroom.table.desk import Business
from throneroom.table.hall import Message
from throneroom.ui.composer import Draft
from throneroom.ui.console.before import before_the_day
from throneroom.ui.console.parts import named
from throneroom.ui.context import TableContext
from throneroom.ui.countdown import Countdown
from throneroom.ui.widgets import (
    STRETCH,
    Cards,
    Part,
    Slot,
    button,
    column,
    flowing,
    frame,
    label,
    row,
    scrolling,
)

MOST_NAMED = 4
WIDTH = 320


class FloorTab(QWidget):
    def __init__(self, table: TableContext, turn_to: Callable[[str], None]) -> None:
        super().__init__()
        self._table = table
        self._turn_to = turn_to
        self._head = Slot()
        self._clocks, self._queue, self._timers = Cards(), Cards(), Cards()
        self._room = QComboBox()
        self._room.setAccessibleName("Room")
        self._room.addItem("All rooms", "")
        self._room.activated.connect(self.refresh)
        self._empty = label("Nothing waits for Control.", tone="faint")
        self._others = label("Also going on", "caption")
        self._body = frame(
            column(
                self._clocks,
                row(label("Queue", "heading"), STRETCH, self._room),
                self._empty,
                self._queue,
                self._others,
                self._timers,
            )
        )
        self.setLayout(column(scrolling(frame(column(self._head, self._body, STRETCH, margin=2)))))

    def refresh(self) -> None:
        table, screen = self._table, self._table.link.screen
        desk, room = screen.desk, screen.room
        self._body.setVisible(room.started)
        if not room.started:
            facts = (room.seats, screen.me.hosting)
            self._head.fill(facts, partial(before_the_day, table, self._turn_to))
            return
        self._head.fill((room.paused, room.interval, room.speed, desk.rehearsal), self._build_head)
        for venue in (business.venue for business in desk.clocks + desk.queue):
            if self._room.findData(venue) < 0:
                self._room.addItem(venue, venue)
        self._room.setVisible(self._room.count() > 1)
        wanted = self._room.currentData()

        def cards(all_of: list[Business]) -> dict[object, tuple[object, Callable[[], QWidget]]]:
            return {
                each.frame: ((each, self._drafts(each)), partial(self._card, each))
                for each in all_of
                if not wanted or each.venue in ("", wanted)
            }

        queue = cards(desk.queue) | {
            ("message", each.id): (each, partial(self._message, each)) for each in desk.inbox
        }
        timers = cards([each for each in desk.clocks if each.aside])
        self._clocks.show_cards(cards([each for each in desk.clocks if not each.aside]))
        self._queue.show_cards(queue)
        self._timers.show_cards(timers)
        self._empty.setHidden(bool(queue))
        self._others.setVisible(bool(timers))

    def _build_head(self) -> QWidget:
        link = self._table.link
        room = link.screen.room
        toggle = partial(link.do, commands.Pause(not room.paused))
        parts: list[Part] = [
            button("Resume the clock", toggle, "main")
            if room.paused
            else button("Pause all", toggle)
        ]
        if interval := room.interval:
            parts += [label(interval.title), Countdown(lambda: interval.ends - link.hall_now())]
        elif link.screen.desk.rehearsal or room.speed > 1:
            parts.append(label(f"Rehearsal at {room.speed}×", tone="faint"))
        return frame(row(*parts, STRETCH))

    def _drafts(self, business: Business) -> list[Draft]:
        offers = self._table.composer.offers
        ours = [d for d in offers if d.key[:2] == (CONTROL, business.prompt) and d.offer.listed]
        return sorted(ours, key=lambda draft: not draft.offer.main)

    def _card(self, business: Business) -> QWidget:
        table, link = self._table, self._table.link
        judged = business in link.screen.desk.queue
        title = business.title or business.text
        if business.venue not in title:
            title = f"{business.venue}: {title}"
        head = row(heading := label(title, "strong", wrap=True))
        head.setStretchFactor(heading, 1)
        lines: list[Part] = [head]
        if business.title and business.text:
            lines.append(label(business.text, wrap=True))
        keys = [
            named(
                button(
                    d.offer.label,
                    partial(table.composer.begin, d),
                    "main" if d.offer.main else "",
                    d.offer.preview,
                ),
                f"{d.offer.label}: {title}",
            )
            for d in self._drafts(business)
        ]

        def key(text: str, command: commands.Command, tip: str = "") -> None:
            press = partial(table.dice.do, command)
            keys.append(named(button(text, press, tip=tip), f"{text}: {title}"))

        if (deadline := business.deadline) is not None:
            head.addWidget(Countdown(lambda: deadline - link.now(), 14 if business.aside else 20))
            key("+1 min", commands.Extend(business.frame, 60))
        if judged:
            lines.append(label(f"Default: {business.default}", tone="faint", wrap=True))
            if business.claimed_by:
                lines.append(label(f"{business.claimed_by} has this.", tone="good", wrap=True))
            free = not business.claimed_by
            key("Claim" if free else "Put back", commands.TakeUp(business.frame, free))
            key(
                "Always",
                commands.Routine(business.title),
                "Take the default for every one of this kind",
            )
        else:
            lines += self._awaited(business)
            if deadline is not None:
                key("−1 min", commands.Extend(business.frame, -60))
            if business.default:
                key("Advance", commands.MoveOn(business.frame), business.default)
        return frame(column(*lines, flowing(keys, WIDTH), gap=3, margin=8), "card")

    def _awaited(self, business: Business) -> list[Part]:
        seats = [seat for seat in business.waiting_for if seat != CONTROL]
        if not seats:
            return []
        if len(seats) <= MOST_NAMED:
            return [
                label(f"Yet to act: {listed(map(self._table.who, seats))}", tone="faint", wrap=True)
            ]
        see = button("Who?", partial(self._turn_to, "People"), "small")
        return [row(label(f"{len(seats)} have yet to act.", tone="faint"), see, STRETCH)]

    def _message(self, message: Message) -> QWidget:
        table = self._table
        who = table.who(message.seat)
        reply = button("Reply", partial(table.whisper_wanted.emit, message.seat), "main")
        done = button("Done", partial(table.link.do, commands.Dismiss(message.id)))
        keys = row(named(reply, f"Reply: {who}"), named(done, f"Done: {who}"), STRETCH)
        words = label(f"From {who}", "strong", wrap=True), label(message.text, wrap=True)
        return frame(column(*words, keys, gap=3, margin=8), "card")
