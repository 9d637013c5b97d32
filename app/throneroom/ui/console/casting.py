"""Pasting or importing the list of players."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QPlainTextEdit, QWidget

from throneroom.net import protocol
from throneroom.sdk import PackError, Seat, counted
from throneroom.sdk.pack import MOST_BYTES
from throneroom.table.commands import Cast, Reseat
from throneroom.table.roster import read_roster
from throneroom.ui.console.listing import Entry, Listing
from throneroom.ui.console.parts import once
from throneroom.ui.context import TableContext
from throneroom.ui.widgets import STRETCH, button, column, label, row


class Casting(QWidget):
    def __init__(self, table: TableContext, close: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self._close = close
        self._cast: dict[str, str] = {}
        self._list = "", b""
        """Where it came from, and what it holds."""
        self._read_for: object = None
        self.text = QPlainTextEdit(
            placeholderText="One name a line. After a comma, a role or a team."
        )
        self.text.setAccessibleName("Player list")
        self.text.setTabChangesFocus(True)
        self.text.textChanged.connect(self._read_pasted)
        self._afresh = QCheckBox("Replace the present cast")
        self._afresh.setAccessibleName("Replace the present cast")
        self._afresh.clicked.connect(self.refresh)
        self._outcome = Listing("The cast")
        self._summary = label(wrap=True)
        self._done = once(button("Cast them", self._send, "main"))
        self._done.setEnabled(False)
        keys = row(
            button("Import a file…", self._browse),
            STRETCH,
            button("Cancel", close),
            self._done,
            gap=4,
        )
        self.setLayout(column(self.text, self._afresh, self._summary, self._outcome, keys, gap=6))

    def refresh(self) -> None:
        """Another Control may have filled a seat since the list was read."""
        room = self._table.link.screen.room
        replaceable = not room.started and any(s.kind == "person" for s in room.seats.values())
        self._afresh.setVisible(replaceable)
        self._afresh.setChecked(replaceable and self._afresh.isChecked())
        if self._roles() != self._read_for:
            self._read(*self._list)

    def read_file(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self._read(path.name, file.read(MOST_BYTES))
        except OSError as error:
            self._summary.setText(f"{path.name} cannot be read: {error.strerror}.")

    def _read_pasted(self) -> None:
        self._read("The list", self.text.toPlainText().encode())

    def _browse(self) -> None:
        kinds = "Player lists (*.csv *.tsv *.txt *.xlsx);;All files (*)"
        if path := QFileDialog.getOpenFileName(self, "Import the players", "", kinds)[0]:
            self.read_file(Path(path))

    def _roles(self) -> list[Seat]:
        """A list fills only what is free, unless it replaces the cast."""
        table, screen = self._table, self._table.link.screen
        free = [
            seat
            for seat in table.seats.values()
            if self._afresh.isChecked() or screen.room.seats[seat.id].kind != "person"
        ]
        return free + (table.spare_seats if screen.desk.can_admit else [])

    def _read(self, source: str, data: bytes) -> None:
        roles = self._roles()
        self._list, self._read_for, self._cast = (source, data), roles, {}
        summary, lines = f"{counted(len(roles), 'role')} free.", []
        try:
            self._cast = read_roster(source, data, roles) if data.strip() else {}
        except PackError as error:
            summary = f"{counted(len(error.problems), 'problem')}:"
            lines = [Entry("", str(problem)) for problem in error.problems]
        if self._cast:
            lines = [self._entry(role) for role in roles if role.id in self._cast]
            added = sum(seat not in self._table.seats for seat in self._cast)
            more = f", adding {counted(added, 'seat')}" if added else ""
            summary = f"{counted(len(lines), 'player')}{more}:"
        self._summary.setText(summary)
        self._outcome.show_entries(lines)
        self._done.setEnabled(bool(self._cast))

    def _entry(self, role: Seat) -> Entry:
        name, sittings = self._cast[role.id], self._table.link.screen.room.seats
        staying = [] if self._afresh.isChecked() else [s.name for s in sittings.values()]
        twice = [*self._cast.values(), *staying].count(name) > 1
        return Entry("", f"{name} plays {role.name}", "named twice" if twice else "", "bad")

    def _send(self) -> None:
        link, cast = self._table.link, self._cast
        if self._afresh.isChecked():
            for seat, sitting in link.screen.room.seats.items():
                if sitting.kind == "person" and seat not in cast:
                    link.do(Reseat(seat, "open"))

        def replied(reply: protocol.Reply) -> None:
            link.announce_refusal(reply)
            if not reply.refusal:
                self._afresh.setChecked(False)
                self.text.clear()
                self._read("", b"")
                self._close()

        link.do(Cast(cast), replied)
