"""The tab that Control lives in: the clocks, and the one queue of things to settle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.protocol import commands
from throneroom.protocol.desk import Business, Timer
from throneroom.sdk import counted
from throneroom.ui.console.queue_cards import (
    answered_line,
    clock_card,
    drafts_for,
    judgement_card,
    message_card,
)
from throneroom.ui.console.shared_widgets import tight
from throneroom.ui.console.start_checklist import before_the_day, start_over
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import ShortLabel, button, drop_down, label, named
from throneroom.ui.widgets.countdown import CountdownLabel
from throneroom.ui.widgets.layout import (
    STRETCH,
    KeyedColumn,
    Pane,
    Part,
    column,
    frame,
    row,
    scrolling,
)

MOST_FULL_CLOCKS = 2
Deck = dict[object, tuple[object, Callable[[], QWidget]]]


class FloorTab(QWidget):
    def __init__(
        self, table: TableContext, turn_to: Callable[[str], None], who: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._table = table
        self._turn_to = turn_to
        self._who = who
        self._head, self._checklist, self._early = Pane(), Pane(), KeyedColumn()
        self._clocks, self._timers = KeyedColumn(gap=3), KeyedColumn(gap=3)
        self._queue = KeyedColumn()
        self._room = drop_down("Room", {"": "All rooms"})
        self._room.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._room.activated.connect(self.refresh)
        self._elsewhere = label(tone="faint")
        self._unread = label(tone="faint", wrap=True)
        self._others = label("Also going on", "caption")
        self._routine = label("Answered themselves", "caption")
        self._routine.setToolTip("The Day tab says which kinds do")
        self._answered = KeyedColumn()
        self._body = frame(
            column(
                self._clocks,
                self._unread,
                row(label("Queue", "heading"), STRETCH, self._room),
                self._queue,
                self._elsewhere,
                self._others,
                self._timers,
                self._routine,
                self._answered,
                gap=4,
            )
        )
        page = frame(column(self._early, self._checklist, self._body, STRETCH, gap=0))
        self.setLayout(column(self._head, scrolling(page), gap=4, margin=2))

    def refresh(self) -> None:
        table, screen = self._table, self._table.link.screen
        desk, room = screen.desk, screen.room
        self._body.setVisible(room.started)
        self._early.show_widgets({} if room.started else self._messages())
        if not room.started:
            self._head.empty()
            facts = (room.seats, screen.me.hosting)
            self._checklist.fill(facts, partial(before_the_day, table, self._turn_to))
            return
        self._checklist.empty()
        over = screen.status.result is not None
        state = room.paused, room.interval, room.speed, room.announcement, desk.rehearsal, over
        self._head.fill(state, self._build_head)
        unread = sum(not item.read for item in desk.news)
        self._unread.setText(f"News to read out with Page Down: {counted(unread, 'item')}.")
        self._unread.setVisible(bool(unread))
        for venue in (business.venue for business in desk.clocks + desk.queue):
            if self._room.findData(venue) < 0:
                self._room.addItem(venue, venue)
        self._room.setVisible(self._room.count() > 1)
        self._deal(self._room.currentData())

    def show_all_rooms(self) -> None:
        self._room.setCurrentIndex(0)

    def _deal(self, room: str) -> None:
        table, desk = self._table, self._table.link.screen.desk
        clocks, judgements = (
            [each for each in all_of if not room or each.venue in ("", room)]
            for all_of in (desk.clocks, desk.queue)
        )
        phases = [each for each in clocks if not each.aside]
        timers = [each for each in clocks if each.aside]
        queue: Deck = {
            each.frame: ((each, drafts_for(table, each)), partial(judgement_card, table, each))
            for each in judgements
        }
        queue |= self._messages()
        self._clocks.show_widgets(self._clock_cards(phases, len(phases) > MOST_FULL_CLOCKS))
        self._queue.show_widgets(queue)
        self._timers.show_widgets(self._clock_cards(timers, crowded=False))
        self._others.setVisible(bool(timers))
        self._routine.setVisible(bool(desk.answered))
        self._answered.show_widgets(
            {each.id: (each, partial(answered_line, each)) for each in reversed(desk.answered)}
        )
        hidden = len(desk.queue) - len(judgements)
        self._elsewhere.setText(
            f"Other rooms have {counted(hidden, 'judgement')} waiting."
            if hidden
            else "No ruling is waiting."
        )
        self._elsewhere.setVisible(bool(hidden or not queue))

    def _messages(self) -> Deck:
        table = self._table
        inbox = table.link.screen.desk.inbox
        return {("message", each.id): (each, partial(message_card, table, each)) for each in inbox}

    def _clock_cards(self, clocks: list[Business], crowded: bool) -> Deck:
        table = self._table
        return {
            each.frame: (
                (each, drafts_for(table, each), crowded),
                partial(clock_card, table, each, self._who, crowded=crowded),
            )
            for each in clocks
        }

    def _build_head(self) -> QWidget:
        table, link = self._table, self._table.link
        room = link.screen.room
        toggle = partial(link.do, commands.Pause(not room.paused))
        parts: list[Part]
        if link.screen.status.result:
            parts = [button("Go to the debrief", partial(self._turn_to, "Debrief"), "main")]
        elif room.paused:
            parts = [button("Resume the clock", toggle, "main")]
        else:
            parts = [button("Pause all", toggle)]
        if interval := room.interval:
            longer = repeatable(tight(button("+1 min", partial(self._lengthen, interval))))
            left = CountdownLabel(lambda: interval.ends - link.wall_now(), 16)
            parts += [ShortLabel(interval.title), left, named(longer, "+1 min: the break")]
        elif link.screen.desk.rehearsal or room.chosen_speed > 1:
            again = tight(button("Start over…", partial(start_over, table)))
            pace = "Slowed for a ruling" if room.slowed_from else f"Rehearsal at {room.speed}×"
            parts += [ShortLabel(pace, tone="bad"), again]
        else:
            parts.append(ShortLabel())
        lines = [row(*parts, gap=6, grow=parts[1])]
        if room.announcement:
            said = ShortLabel(f"On every screen: {room.announcement}", tone="faint")
            down = tight(button("Take down", partial(link.do, commands.Announce(""))))
            lines.append(row(said, down, grow=said))
        return frame(column(*lines, gap=4))

    def _lengthen(self, interval: Timer) -> None:
        link = self._table.link
        left = max(0, round((interval.ends - link.wall_now()) / 1000))
        link.do(commands.Break(left + 60, interval.title))
