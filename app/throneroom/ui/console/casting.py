"""Pasting or importing the list of players."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from throneroom.sdk import PackError, Seat, counted
from throneroom.sdk.pack import MOST_BYTES
from throneroom.table.commands import Cast
from throneroom.table.roster import read_roster
from throneroom.ui.console.parts import Listing
from throneroom.ui.context import TableContext
from throneroom.ui.widgets import STRETCH, button, column, label, row


class Casting(QWidget):
    def __init__(self, table: TableContext, close: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self._close = close
        self._cast: dict[str, str] = {}
        self.text = QPlainTextEdit(
            placeholderText="One name a line. After a comma, a role or a team."
        )
        self.text.setAccessibleName("Player list")
        self.text.setTabChangesFocus(True)
        self.text.textChanged.connect(self._read_pasted)
        self._outcome = Listing("The cast")
        self._summary = label(wrap=True)
        self._done = button("Cast them", self._send, "main")
        self._done.setEnabled(False)
        keys = row(
            button("Import a file…", self._browse),
            STRETCH,
            button("Cancel", close),
            self._done,
            gap=4,
        )
        self.setLayout(column(self.text, self._summary, self._outcome, keys, gap=6))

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
        """Once play has begun, a list fills only what is free."""
        table, screen = self._table, self._table.link.screen
        sittings = screen.room.seats
        playing = [
            seat
            for seat in table.seats.values()
            if not screen.room.started or sittings[seat.id].kind != "person"
        ]
        return playing + (table.spare_seats if screen.desk.can_admit else [])

    def _read(self, source: str, data: bytes) -> None:
        roles = {seat.id: seat for seat in self._roles()}
        try:
            self._cast = read_roster(source, data, list(roles.values()))
        except PackError as error:
            self._cast = {}
            lines = [str(problem) for problem in error.problems]
            self._summary.setText(f"{counted(len(lines), 'problem')}:")
        else:
            lines = [f"{name} plays {roles[seat].name}" for seat, name in self._cast.items()]
            added = sum(seat not in self._table.seats for seat in self._cast)
            more = f", adding {counted(added, 'seat')}" if added else ""
            self._summary.setText(f"{counted(len(lines), 'player')}{more}:")
        self._outcome.show_lines([(line, line) for line in lines])
        self._done.setEnabled(bool(self._cast))

    def _send(self) -> None:
        self._table.link.do(Cast(self._cast))
        self._close()
