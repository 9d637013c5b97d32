"""Pasting or importing the list of players, as a preview that Control mends and confirms."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QTabWidget, QWidget

from throneroom.protocol.commands import Cast, Reseat
from throneroom.sdk import PackError, Seat, counted
from throneroom.signups.roster import NAMED_TWICE, Placing, how_it_was_read, preview
from throneroom.signups.rows import Row
from throneroom.signups.sheet import Layout, SignUps, list_bytes, read_sign_ups
from throneroom.signups.wishes import Wishes
from throneroom.ui.console.list_columns import ListColumns
from throneroom.ui.console.row_editor import RowEditor
from throneroom.ui.console.shared_widgets import ignore_the_wheel, tight
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, button, check_box, label, named
from throneroom.ui.widgets.encoding_box import EncodingBox
from throneroom.ui.widgets.layout import STRETCH, column, frame, row

PASTED = "The list"
MOST_LEFT_OUT = 500
"""So many are listed. The rest are only counted."""


class PlayerImport(QWidget):
    def __init__(self, table: TableContext, close: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self._close = close
        welcome = table.link.welcome
        self._wishes = Wishes(welcome.seats + welcome.spare_seats, welcome.title)
        self._source, self._data, self._layout = PASTED, b"", Layout()
        self._trouble = ""
        self._rows: dict[str, Row] = {}
        """By a key made of the name, so that a mend outlasts a line being added above it."""
        self._mends: dict[str, Row] = {}
        self._cast: dict[str, str] = {}
        self._cast_for: object = None
        self._build()
        self._read()

    def _build(self) -> None:
        self.text = QPlainTextEdit(
            placeholderText="One name a line. After a comma, a role or a team."
        )
        self.text.setAccessibleName("Player list")
        self.text.setTabChangesFocus(True)
        self.text.setMaximumHeight(px(110))
        self.text.textChanged.connect(self._read_pasted)
        self._file_name = ShortLabel(look="strong")
        file = row(
            self._file_name, tight(button("Type a list", self._read_pasted)), grow=self._file_name
        )
        self._file = frame(file)
        self._afresh = check_box("Replace the present cast")
        self._afresh.clicked.connect(self.refresh)
        self._guess = label("The encoding is a guess. Is this spelt right?", tone="bad", wrap=True)
        self._encoding = EncodingBox(lambda name: self._lay(replace(self._layout, encoding=name)))
        self._summary = label(wrap=True)
        self._how = label(tone="faint", wrap=True)
        self._outcome = WrappedList("The cast")
        self._outcome.currentRowChanged.connect(self._show_chosen)
        self._mender = RowEditor(self._wishes.seats, self._mend)
        self._columns = ListColumns(self._lay)
        self._pages = named(QTabWidget(), "Preview")
        self._pages.addTab(frame(column(self._outcome, self._how, self._mender, gap=4)), "Players")
        self._pages.addTab(self._columns, "Columns")
        self._done = button("Cast them", self._send, "main")
        keys = row(
            button("Import a file…", self._browse),
            STRETCH,
            button("Cancel", self._close),
            self._done,
            gap=4,
        )
        above = self.text, self._file, self._afresh, self._guess, self._encoding, self._summary
        self.setLayout(column(*above, self._pages, keys, gap=6, grow=self._pages))
        ignore_the_wheel(self)

    def refresh(self) -> None:
        """Another Control may have filled a seat since the list was read."""
        room = self._table.link.screen.room
        replaceable = not room.started and any(s.kind == "person" for s in room.seats.values())
        self._afresh.setVisible(replaceable)
        self._afresh.setChecked(replaceable and self._afresh.isChecked())
        if (self._roles(), self._staying()) != self._cast_for:
            self._show_cast()

    def read_file(self, path: Path) -> None:
        try:
            data = list_bytes(path)
        except PackError as error:
            self._summary.setText(str(error))
            return
        self._source, self._data, self._layout, self._mends = path.name, data, Layout(), {}
        self.setFocus()  # or a button would get it as the text box goes, for a stray Enter to press
        self._read()

    def _read_pasted(self) -> None:
        if self._source != PASTED or not self.text.toPlainText().strip():
            self._layout, self._mends = Layout(), {}
        self._source, self._data = PASTED, self.text.toPlainText().encode(errors="replace")
        self._read()

    def _browse(self) -> None:
        kinds = "Player lists (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"
        if path := QFileDialog.getOpenFileName(self, "Import the players", "", kinds)[0]:
            self.read_file(Path(path))

    def _lay(self, layout: Layout) -> None:
        self._layout = layout
        self._read()

    def _roles(self) -> list[Seat]:
        """A list fills only what is free, unless it replaces the cast."""
        table, screen = self._table, self._table.link.screen
        free = [
            seat
            for seat in table.seats.values()
            if self._afresh.isChecked() or screen.room.seats[seat.id].kind != "person"
        ]
        return free + (table.spare_seats if screen.desk.can_admit else [])

    def _staying(self) -> list[str]:
        sittings = self._table.link.screen.room.seats.values()
        return [] if self._afresh.isChecked() else [s.name for s in sittings if s.kind == "person"]

    def _read(self) -> None:
        try:
            read = read_sign_ups(self._source, self._data, self._wishes, self._layout)
            self._trouble = ""
        except PackError as error:
            read, self._trouble = SignUps([], [], 0, "", [], None), str(error)
        seen: Counter[str] = Counter()
        self._rows = {}
        for each in read.rows:
            seen[each.name] += 1
            self._rows[f"{seen[each.name]} {each.name}"] = each
        self.text.setVisible(self._source == PASTED)
        self._file.setHidden(self._source == PASTED)
        self._file_name.setText(self._source)
        guessed = bool(read.decoded and read.decoded.guessed)
        self._guess.setVisible(guessed)
        self._encoding.show_reading(read.decoded)
        self._how.setText("\n".join(how_it_was_read(read))[:300])
        self._columns.show_reading(read, self._layout)
        self._show_cast()

    def _mended(self, key: str) -> Row:
        return replace(self._mends.get(key, self._rows[key]), number=self._rows[key].number)

    def _mend(self, mended: Row) -> None:
        self._mends[self._outcome.chosen] = mended
        self._show_cast()
        self._outcome.bring_into_view(self._outcome.chosen)

    def _show_cast(self) -> None:
        roles, staying = self._cast_for = self._roles(), self._staying()
        placings = preview(list(map(self._mended, self._rows)), self._wishes, roles, staying)
        self._cast = {p.seat.id: p.row.name for p in placings if p.seat}
        # Those left out come first, where they cannot be missed, and then those who may not come.
        shown = sorted(
            zip(self._rows, placings, strict=True),
            key=lambda each: (bool(each[1].seat), not each[1].row.doubt),
        )
        del shown[MOST_LEFT_OUT : len(shown) - len(self._cast)]
        self._outcome.show_entries([_entry(key, placing) for key, placing in shown])
        self._summary.setText(self._trouble or self._tally(placings, len(roles)))
        self._done.setEnabled(bool(self._cast))
        self._show_chosen()

    def _tally(self, placings: list[Placing], free: int) -> str:
        if not placings:
            spare = len(self._table.spare_seats) * self._table.link.screen.desk.can_admit
            more = f" A longer list adds up to {spare} more." * bool(spare)
            return f"{free - spare} of {counted(len(self._table.seats), 'seat')} free.{more}"
        added = sum(seat not in self._table.seats for seat in self._cast)
        doubtful = sum(bool(placing.warning) for placing in placings)
        out = len(placings) - len(self._cast)
        parts = [
            counted(len(self._cast), "player") + f", adding {counted(added, 'seat')}" * bool(added)
        ]
        parts += [f"{doubtful} to check"] * bool(doubtful) + [f"{out} left out"] * bool(out)
        return " · ".join(parts) + ". Pick a row to change it."

    def _show_chosen(self) -> None:
        key = self._outcome.chosen
        self._mender.show_row(self._mended(key) if key else None)
        self._how.setVisible(bool(self._how.text()) and not key)

    def _send(self) -> None:
        link, cast = self._table.link, self._cast
        if self._afresh.isChecked():
            for seat, sitting in link.screen.room.seats.items():
                if sitting.kind == "person" and seat not in cast:
                    link.do(Reseat(seat, "open"))

        def done() -> None:
            self._afresh.setChecked(False)
            self.text.clear()
            self._read_pasted()
            self._close()

        link.do_then(Cast(cast), done)


def _entry(key: str, placing: Placing) -> ListEntry:
    each = placing.row
    if not placing.seat:
        text = f"{each.name[:80] or f'Row {each.number}'}\n{each.left_out}"
        return ListEntry(key, text, "left out", "bad", faded=not each.faulty)
    text = f"{each.name} plays {placing.seat.name}"
    if placing.warning in ("", NAMED_TWICE):
        return ListEntry(key, text, placing.warning and "named twice", "bad")
    return ListEntry(key, f"{text}\n{placing.warning}", "check", "bad")
