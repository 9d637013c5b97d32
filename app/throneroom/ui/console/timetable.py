"""The shape of the day: lengths, breaks, routine judgements and rehearsal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from throneroom.protocol import commands
from throneroom.ui.console.papers import save_papers
from throneroom.ui.console.printed_cards import save_seat_cards
from throneroom.ui.console.shared_widgets import field
from throneroom.ui.console.start_checklist import start_over
from throneroom.ui.panels.notices import keep_spare
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.amount_box import AmountBox
from throneroom.ui.widgets.basic import STRETCH, Pane, button, column, frame, label, row, scrolling
from throneroom.ui.widgets.countdown import time_left

SPEEDS = (1, 2, 5, 10, 30, 60)


class DayTab(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        link = table.link
        self._title = field("Its name, such as Lunch", self._take_break)
        self._title.setAccessibleName("What the break is called")
        self._minutes = AmountBox("Minutes of break", 1, 240, 15)
        self._minutes.setFixedWidth(px(52))
        self._bots = QCheckBox("Bots play seats with no device")
        self._bots.setAccessibleName("Rehearsal")
        self._speed = QComboBox()
        self._speed.setAccessibleName("Clock speed")
        for speed in SPEEDS:
            self._speed.addItem(f"Clock {speed}×", speed)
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
            boxes.append(box := QCheckBox(topic.replace("&", "&&")))
            box.setAccessibleName(f"Routine: {topic}")
            box.setChecked(routine)
            box.clicked.connect(lambda on, topic=topic: link.do(commands.Routine(topic, on)))
        return _in_two_columns("Judgements that take their default unasked", boxes)


def _in_two_columns(title: str, cells: Sequence[QWidget]) -> QWidget | None:
    if not cells:
        return None
    grid, rows = QGridLayout(), (len(cells) + 1) // 2
    grid.setHorizontalSpacing(px(14))
    grid.setVerticalSpacing(px(3))
    for index, cell in enumerate(cells):
        grid.addWidget(cell, index % rows, index // rows)
        grid.setColumnStretch(index // rows, 1)
    return frame(column(label(title, "caption"), grid, gap=4))
