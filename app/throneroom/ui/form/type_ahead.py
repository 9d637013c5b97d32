"""Reaching one of a form's buttons by typing the start of its name."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.ui.presses.marks import takes_letters

FORGET_MILLISECONDS = 1200
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class TypeAhead(QObject):
    """Takes letters typed in a form, and keeps them from the window's one-key shortcuts."""

    def __init__(self, form: QWidget) -> None:
        super().__init__(form)
        self._form = form
        self._typed = ""
        self._recent = QTimer(self, singleShot=True, interval=FORGET_MILLISECONDS)
        form.installEventFilter(self)
        takes_letters(form)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        if not event.text().isalpha() or event.modifiers() & _COMMANDS:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._type(event.text().casefold())
        event.accept()
        return True

    def _type(self, letter: str) -> None:
        self._typed = self._typed * self._recent.isActive() + letter
        self._recent.start()
        for key in self._form.findChildren(QPushButton):
            words = key.accessibleName().casefold().split()
            if key.isEnabled() and any(word.startswith(self._typed) for word in words):
                key.setFocus(Qt.FocusReason.TabFocusReason)
                return
