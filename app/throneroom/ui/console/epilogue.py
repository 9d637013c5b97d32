"""The epilogue's slides, the secrets picked for them, and Control's closing words."""

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import ClosingWords, Disclose, ShowSlide
from throneroom.ui.console.shared_widgets import field, tight
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.ending.chronicle_button import chronicle_button
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button
from throneroom.ui.widgets.layout import STRETCH, column, row


class Epilogue(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._link = link = table.link
        self.slides = WrappedList("Slides")
        self.slides.currentRowChanged.connect(self._enable)
        self._closing = field("Your closing words, for the last slide", most=500)
        self._closing.setText(link.screen.desk.closing_words)
        self._closing.editingFinished.connect(self._send_closing_words)
        self._show = tight(button("Show", self._show_chosen, "main", "Then Page Down goes on"))
        self._stop = tight(button("Stop", lambda: link.do(ShowSlide()), tip="Back to the map"))
        self._take_out = tight(button("Take out", self._withdraw, tip="The chosen secret"))
        keys = row(self._show, self._stop, self._take_out, STRETCH, gap=4)
        for key in chronicle_button(table):
            keys.addWidget(tight(key))
        self.setLayout(column(self.slides, self._closing, keys, gap=4))

    def refresh(self) -> None:
        desk = self._link.screen.desk
        slides = [
            ListEntry(f"slide/{n}", title, "on show" if n == desk.slide else "", "good")
            for n, title in enumerate(desk.slides)
        ]
        secrets = [
            ListEntry(f"secret/{n}", secret.text, "secret")
            for n, secret in enumerate(desk.disclosures)
        ]
        later = [ListEntry("", "The epilogue comes once the game is over.", faded=True)]
        self.slides.show_entries(slides + secrets if slides else later)
        if not self._closing.isModified():
            self._closing.setText(desk.closing_words)
        self._enable()

    def _chosen(self, kind: str) -> int | None:
        found, _, number = self.slides.chosen.partition("/")
        return int(number) if found == kind else None

    def _enable(self) -> None:
        desk = self._link.screen.desk
        self._show.setEnabled(bool(desk.slides))
        self._stop.setEnabled(desk.slide is not None)
        self._take_out.setEnabled(self._chosen("secret") is not None)

    def _show_chosen(self) -> None:
        self._send_closing_words()
        self._link.do(ShowSlide(self._chosen("slide") or 0))

    def _withdraw(self) -> None:
        if (number := self._chosen("secret")) is not None:
            secret = self._link.screen.desk.disclosures[number]
            self.slides.choose("")
            self._link.do(Disclose(secret.text, secret.seat, withdraw=True))

    def _send_closing_words(self) -> None:
        typed, kept = self._closing.text(), self._link.screen.desk.closing_words
        if self._closing.isModified() and typed.split() != kept.split():
            self._link.do(ClosingWords(typed))
