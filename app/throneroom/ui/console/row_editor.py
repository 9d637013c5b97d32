"""Correcting one row of an imported list, without going back to the spreadsheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from throneroom.protocol.text import one_line
from throneroom.sdk import Seat
from throneroom.signups.headings import LONGEST_PHRASE
from throneroom.signups.rows import Row
from throneroom.ui.console.shared_widgets import field, tight
from throneroom.ui.widgets.basic import button, searchable
from throneroom.ui.widgets.layout import column, row

BY_CONTROL = "Control left them out."


class RowEditor(QWidget):
    def __init__(self, seats: Sequence[Seat], mend: Callable[[Row], object]) -> None:
        super().__init__()
        self._mend = mend
        self._row = Row(0, "")
        self._name = field("Name on the list", most=LONGEST_PHRASE)
        self._name.textEdited.connect(
            lambda name: self._edit(replace(self._row, name=one_line(name)))
        )
        self._wish = searchable("Role or team", "Any role or team")
        teams = sorted({seat.team.title() for seat in seats if seat.team})
        self._wish.addItems(list(dict.fromkeys(["Any", *teams, *(seat.name for seat in seats)])))
        self._wish.editTextChanged.connect(self._wish_for)
        self._leave = tight(button("Leave out", lambda: self._keep_out(BY_CONTROL)))
        self._take = tight(button("Bring in", lambda: self._keep_out("")))
        wish = row(self._wish, self._leave, self._take, gap=4, grow=self._wish)
        self.setLayout(column(self._name, wish, gap=4))
        self.hide()

    def show_row(self, shown: Row | None) -> None:
        """What is being typed is left alone."""
        self.setVisible(shown is not None)
        if shown is None:
            return
        if shown != self._row:
            self._name.setText(shown.name)
            with QSignalBlocker(self._wish):
                self._wish.setEditText(" ".join(shown.wishes[0]) if shown.wishes else "")
        self._row = shown
        self._leave.setHidden(bool(shown.left_out))
        self._take.setVisible(bool(shown.left_out))

    def _wish_for(self, wish: str) -> None:
        self._edit(replace(self._row, wishes=((wish,),) if wish.strip() else ()))

    def _edit(self, edited: Row) -> None:
        """That mends a faulty row, but does not bring back someone who cancelled."""
        self._row = replace(edited, left_out="", faulty=False) if edited.faulty else edited
        self._mend(self._row)

    def _keep_out(self, why: str) -> None:
        self._row = replace(self._row, left_out=why, faulty=False)
        self._mend(self._row)
