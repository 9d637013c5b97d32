"""Giving roles to people who have come with no card."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Admit, Dismiss
from throneroom.protocol.messages import Knocking, Sitting
from throneroom.protocol.names import alike
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import STRETCH, column, row

OWN, OPEN, BOT, UNOPENED, IN_USE = STANDINGS = "their name", "open", "bot", "no device", "in use"


class Admitting(QWidget):
    def __init__(self, table: TableContext, close: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self._close = close
        self._people = WrappedList("Waiting")
        self._people.setMaximumHeight(px(110))
        self._roles = WrappedList("Roles", table.chip)
        self._people.currentRowChanged.connect(self._start_afresh)
        self._roles.currentRowChanged.connect(self.refresh)
        self._admit = button("Admit…", self._confirm, "main")
        self._refuse = button("Turn away", self._turn_away)
        self.setLayout(
            column(
                label("Anyone can type any name. Check the number on their screen.", wrap=True),
                self._people,
                label("Their role", "caption"),
                self._roles,
                row(self._refuse, STRETCH, button("Close", close), self._admit, gap=4),
                gap=4,
            )
        )

    def refresh(self) -> None:
        knocks, table = self._table.link.screen.knocks, self._table
        if not knocks:
            self._close()
            return
        self._people.show_entries(
            [ListEntry(str(k.id), f"Number {k.id}: {k.name}") for k in knocks]
        )
        knock = self._chosen()
        seats = table.link.screen.room.seats
        roles = (
            [ListEntry(s, table.who(s), _standing(knock, seats[s])) for s in seats] if knock else []
        )
        self._roles.show_entries(sorted(roles, key=lambda role: STANDINGS.index(role.note)))
        self._refuse.setEnabled(knock is not None)
        self._admit.setEnabled(bool(knock and self._roles.chosen))

    def open(self) -> None:
        self.refresh()
        self._people.setCurrentRow(0)

    def _chosen(self) -> Knocking | None:
        knocks = self._table.link.screen.knocks
        return next((k for k in knocks if str(k.id) == self._people.chosen), None)

    def _start_afresh(self) -> None:
        self._roles.choose("")
        self.refresh()

    def _turn_away(self) -> None:
        if knock := self._chosen():
            self._table.link.do(Dismiss(knock.id))

    def _confirm(self) -> None:
        table, knock, seat = self._table, self._chosen(), self._roles.chosen
        if not (knock and seat):
            return
        text = f"The screen that shows number {knock.id} gets {table.role(seat)}'s secrets."
        if _standing(knock, table.link.screen.room.seats[seat]) in (UNOPENED, IN_USE):
            text += f" {table.who(seat)} loses the seat, and their card stops working."
        title = f"Admit {knock.name} as {table.role(seat)}?"
        table.confirmation_wanted.emit(title, text, "Admit", Admit(knock.id, seat))


def _standing(knock: Knocking, sitting: Sitting) -> str:
    if sitting.kind != "person":
        return OPEN if sitting.kind == "open" else BOT
    return OWN if alike(knock.name, sitting.name) else UNOPENED if sitting.on_floor else IN_USE
