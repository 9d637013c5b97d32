"""Asking before a host takes the table away from other people."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMainWindow

from throneroom.sdk import counted, listed
from throneroom.ui.dialogs.overlay import Overlay, dialog
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import STRETCH, row

if TYPE_CHECKING:
    from throneroom.client.mirror import Screen

MOST_NAMED = 5


def left_behind(screen: "Screen") -> list[str]:
    """Those who play or watch from elsewhere. A phone that is asleep still counts."""
    shared = bool(screen.me.hosting and screen.me.hosting.address)
    players = [
        sitting.name or "a guest"
        for seat, sitting in screen.room.seats.items()
        if sitting.kind == "person" and seat not in screen.me.seats and not sitting.on_floor
        if sitting.online or (shared and not screen.status.result)
    ]
    return players + screen.room.watchers


class Leaving(Overlay):
    """The question, over the whole window so that it shows in presenter mode too."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def ask(self, others: list[str], leave: Callable[[], object]) -> None:
        def go() -> None:
            self.stay()
            leave()

        who = listed(others) if len(others) <= MOST_NAMED else counted(len(others), "other player")
        text = f"This computer hosts the game, so it stops for {who}. Every move so far is saved."
        keys = button("Close the table", go, "danger"), button("Keep hosting", self.stay, "main")
        if page := self._window.centralWidget():
            page.setEnabled(False)
        self.setGeometry(self._window.rect())
        parts = label(text, wrap=True), row(STRETCH, *keys)
        self.lay(go, partial(dialog, "Stop hosting?", *parts))

    def stay(self) -> None:
        if not self.isHidden() and (page := self._window.centralWidget()):
            self.lift()
            page.setEnabled(True)
            page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.stay()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._window.rect())
        return False
