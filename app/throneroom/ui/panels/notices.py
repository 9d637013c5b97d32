"""Under the top bar: an announcement or a coach's advice, and for the host any trouble."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.system import folders
from throneroom.ui.table.link import TableLink
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import column, frame, row


class Notices(QWidget):
    def __init__(self, link: TableLink, *, narrow: bool = False) -> None:
        super().__init__()
        self._link, self._narrow = link, narrow
        self._announcement = label(look="notice", wrap=True)
        self._trouble = label(tone="bad", wrap=True)
        self._elsewhere = button("Save elsewhere…", lambda: save_elsewhere(link), "main")
        noted = button("Dismiss", lambda: link.ask(messages.Noted(new_id())))
        line = (column if narrow else row)(
            self._trouble, self._elsewhere, noted, margin=6, grow=self._trouble
        )
        self._warning = frame(line, "card")
        self.setLayout(column(self._warning, self._announcement, gap=0))

    def refresh(self) -> None:
        screen = self._link.screen
        trouble = screen.me.hosting.trouble if screen.me.hosting else ""
        notice = screen.room.announcement or screen.hand.coach
        self._announcement.setText(notice)
        if screen.hand.coach and not self._narrow:  # so that the board keeps its size
            lines = self._announcement.fontMetrics().lineSpacing() * 2
            self._announcement.setMinimumHeight(lines + px(16))
        self._announcement.setVisible(bool(notice))
        self._trouble.setText(trouble)
        self._elsewhere.setVisible("elsewhere" in trouble)
        self._warning.setVisible(bool(trouble))
        self.setVisible(bool(trouble or notice))


def save_elsewhere(link: TableLink) -> None:
    suggested = str(folders.new_save(link.welcome.game, Path.home()))
    kinds = f"Throneroom games (*{folders.SAVE_SUFFIX})"
    if path := QFileDialog.getSaveFileName(None, "Go on in a new file", suggested, kinds)[0]:
        link.ask(messages.SaveElsewhere(new_id(), path))


def keep_spare(link: TableLink, folder: str | None = None) -> None:
    if folder is None:
        folder = QFileDialog.getExistingDirectory(None, "A folder for the spare copy") or None
    if folder is not None:
        link.ask(messages.KeepSpare(new_id(), folder))
