"""The shape of the day: lengths, breaks, routine judgements and rehearsal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from throneroom.protocol import commands
from throneroom.ui.console.papers import save_papers
from throneroom.ui.console.printed_cards import save_seat_cards
from throneroom.ui.console.shared_widgets import field
from throneroom.ui.console.start_checklist import start_over
from throneroom.ui.panels.notices import keep_spare
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.amount_box import AmountBox
from throneroom.ui.widgets.basic import button, check_box, drop_down, label, named
from throneroom.ui.widgets.countdown import time_left
from throneroom.ui.widgets.layout import STRETCH, Pane, column, frame, grid, row, scrolling

SPEEDS = (1, 2, 5, 10, 30, 60)


class DayTab(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        link = table.link
        title = field("Its name, such as Lunch", self._take_break)
        self._title = named(title, "What the break is called")
        self._minutes = AmountBox("Minutes of break", 1, 240, 15)
        self._minutes.setFixedWidth(px(52))
        self._bots = check_box("Bots play seats with no device", "Rehearsal")
        self._speed = drop_down("Clock speed", {speed: f"Clock {speed}×" for speed in SPEEDS})
        self._bots.clicked.connect(self._rehearse)
        self._speed.activated.connect(self._rehearse)
        self._lengths, self._routine = Pane(), Pane()
        page = column(
            label("Take a break", "caption"),
            row(self._title, self._minutes, label("min"), button("Break", self._take_break), gap=4),
            label("The hall", "caption"),
            row(
                button("Network…", table.sharing_wanted.emit),
                button("Spare copy…", lambda: keep_spare(link)),
                button("Print cards…", partial(save_seat_cards, link, table.told.emit)),
                gap=4,
            ),
            row(button("Briefs, badges and poster…", partial(save_papers, table)), STRETCH),
            label("Rehearsal", "caption"),
            row(self._bots, STRETCH, self._speed),
            row(button("Start over…", partial(start_over, table)), STRETCH),
            self._lengths,
            self._routine,
            STRETCH,
            gap=6,
            margin=2,
        )
        self.setLayout(column(scrolling(frame(page))))

    def refresh(self) -> None:
        screen = self._table.link.screen
        self._bots.setChecked(screen.desk.rehearsal)
        self._speed.setCurrentIndex(self._speed.findData(screen.room.chosen_speed))
        self._lengths.fill(screen.desk.timetable, self._build_lengths)
        self._routine.fill(screen.desk.routine, self._build_routine)

    def _take_break(self) -> None:
        if minutes := self._minutes.amount:
            self._table.link.do(commands.Break(60 * minutes, self._title.text()))
        else:
            self._table.link.refused.emit(self._minutes.trouble, "")

    def _rehearse(self) -> None:
        self._table.link.do(commands.Rehearse(self._bots.isChecked(), self._speed.currentData()))

    def _build_lengths(self) -> QWidget | None:
        cells = []
        for phase, seconds in self._table.link.screen.desk.timetable.items():
            box = field(f"Length of {phase}", most=7)
            box.setText(time_left(seconds * 1000)[0])
            box.setFixedWidth(px(64))
            box.editingFinished.connect(partial(self._set, phase, box, box.text()))
            cells.append(frame(row(label(phase, wrap=True), box, gap=2)))
        return _in_two_columns("Lengths, in minutes and seconds", cells)

    def _set(self, phase: str, box: QLineEdit, was: str) -> None:
        if not box.isModified():
            return
        minutes, _, seconds = (part.strip() for part in box.text().partition(":"))
        numbers = minutes or "0", seconds or "0"
        length = 60 * int(numbers[0]) + int(numbers[1]) if "".join(numbers).isdecimal() else 0
        if 0 < length <= 86_400:
            self._table.link.do(commands.SetLength(phase, length))
        else:
            box.setText(was)
            self._table.link.refused.emit("Write a length in minutes, or like 2:30.", "")

    def _build_routine(self) -> QWidget | None:
        link, boxes = self._table.link, []
        for topic, routine in link.screen.desk.routine.items():
            boxes.append(box := check_box(topic, f"Routine: {topic}"))
            box.setChecked(routine)
            box.clicked.connect(lambda on, topic=topic: link.do(commands.Routine(topic, on)))
        return _in_two_columns("Judgements that take their default unasked", boxes)


def _in_two_columns(title: str, cells: Sequence[QWidget]) -> QWidget | None:
    if not cells:
        return None
    both, rows = grid(gap=14, down=3), (len(cells) + 1) // 2
    for index, cell in enumerate(cells):
        both.addWidget(cell, index % rows, index // rows)
        both.setColumnStretch(index // rows, 1)
    return frame(column(label(title, "caption"), both, gap=4))
