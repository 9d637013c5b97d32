"""Everyone in the hall: who has yet to act, who is offline, and who comes and goes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.table import commands
from throneroom.ui.console.casting import Casting
from throneroom.ui.console.parts import Listing, field
from throneroom.ui.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets import Slot, button, column, flowing, frame, row

FILTERS = {"Everyone": "", "Yet to act": "yet to act", "Offline": "offline", "Parked": "parked"}


def states(table: TableContext, seat: str) -> list[str]:
    screen = table.link.screen
    sitting = screen.room.seats[seat]
    found = {
        "bot": sitting.kind == "bot",
        "open": sitting.kind == "open",
        "no device": sitting.on_floor,
        "offline": not sitting.online and not sitting.on_floor,
        "parked": seat in screen.status.parked,
        "yet to act": screen.room.started
        and any(seat in b.waiting_for for b in screen.desk.clocks),
    }
    return [state for state, holds in found.items() if holds]


class PeopleTab(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._filter = QComboBox()
        self._filter.setAccessibleName("Show")
        self._filter.addItems(list(FILTERS))
        self._filter.currentIndexChanged.connect(self.refresh)
        self.seats = Listing("Seats", lambda seat: QIcon(table.chip(seat, px(24))))
        self.seats.currentRowChanged.connect(self.refresh)
        self.seats.itemActivated.connect(lambda: table.act_for(self.seats.chosen))
        self._keys = Slot()
        self._name = field("Player's name", self._recast)
        self._recasting = frame(row(self._name, button("Recast", self._recast), gap=4))
        self._list = frame(
            column(
                row(self._filter, button("Add players…", self.open_casting), gap=4),
                self.seats,
                self._keys,
                self._recasting,
                gap=4,
            )
        )
        self.casting = Casting(table, partial(self._show_casting, False))
        self.casting.hide()
        self.setLayout(column(self._list, self.casting, margin=2))

    def open_casting(self) -> None:
        self._show_casting(True)
        self.casting.text.setFocus()

    def refresh(self) -> None:
        table = self._table
        marks = {seat: states(table, seat) for seat in table.seats}
        for index, (name, state) in enumerate(FILTERS.items()):
            count = sum(not state or state in found for found in marks.values())
            self._filter.setItemText(index, f"{name} ({count})")
        wanted = list(FILTERS.values())[self._filter.currentIndex()]
        self.seats.show_lines(
            [
                (seat, " · ".join([table.who(seat), *found]))
                for seat, found in marks.items()
                if not wanted or wanted in found
            ]
        )
        seat = self.seats.chosen
        self._recasting.setVisible(bool(seat))
        settled = [state for state in marks.get(seat, []) if state in ("bot", "parked")]
        self._keys.fill((seat, settled), lambda: self._build_keys(seat, settled) if seat else None)

    def _show_casting(self, shown: bool) -> None:
        self._list.setHidden(shown)
        self.casting.setVisible(shown)

    def _build_keys(self, seat: str, found: list[str]) -> QWidget:
        table, parked = self._table, "parked" in found
        presses: dict[str, Callable[[], object]] = {
            "Act for": partial(table.act_for, seat),
            "Whisper": partial(table.whisper_wanted.emit, seat),
            "Bring back" if parked else "Park": partial(
                table.link.do, commands.Park(seat, not parked)
            ),
        }
        if "bot" not in found:
            presses["Bot"] = partial(
                self._hand_over, seat, "a bot", commands.Reseat(seat, "sensible")
            )
        return frame(flowing([button(text, press) for text, press in presses.items()], 345))

    def _recast(self) -> None:
        seat, name = self.seats.chosen, self._name.text().strip()
        if seat and name:
            self._name.clear()
            self._hand_over(seat, name, commands.Cast({seat: name}))

    def _hand_over(self, seat: str, to: str, command: commands.Command) -> None:
        table = self._table
        if table.link.screen.room.seats[seat].kind != "person":
            table.link.do(command)
            return
        loss = f"{table.who(seat)} loses the seat. If its card has been in play, print a new one."
        table.confirmation_wanted.emit(f"Give the seat to {to}?", loss, "Recast", command)
