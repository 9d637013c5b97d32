"""A card laid over the table, which is dimmed and out of reach beneath it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.ui.presses.marks import about, typing_elsewhere
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, centred, column, frame, row, scrolling

_ENTER = {Qt.Key.Key_Return, Qt.Key.Key_Enter}
_ANSWERING = {*_ENTER, Qt.Key.Key_Space, *range(Qt.Key.Key_0, Qt.Key.Key_9 + 1)}


class Overlay(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._slot = Pane()
        self._curtain = False
        self.setLayout(column(scrolling(frame(centred(self._slot, margin=8)))))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def lay(self, shows: object, build: Callable[[], QWidget], *, curtain: bool = False) -> None:
        self._curtain = curtain
        rebuilt = self._slot.fill(shows, build)
        self.show()
        self.raise_()
        focus, card = self.window().focusWidget(), self._slot.content
        if rebuilt and card and not (focus and card.isAncestorOf(focus)):
            self.take_focus()

    def take_focus(self) -> None:
        """No button gets it, so that one Space too many, meant for a scene, presses nothing."""
        if not self.isHidden():
            self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wherever the focus is, it takes Ctrl+Enter. A curtain takes every key that could act."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        acts = (control or event.key() in _ANSWERING) and not typing_elsewhere(self)
        taken = (control and event.key() in _ENTER) or (self._curtain and acts)
        if not (taken and self.isVisible()):
            return False
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()
        event.accept()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in _ENTER and not event.isAutoRepeat()
        keys = [key for key in self.findChildren(QPushButton) if key.isVisible()]
        mains = [key for key in keys if key.property("look") == "main" and key.autoDefault()]
        if entered and len(mains) == 1:
            mains[0].click()
        else:
            event.ignore()

    def lift(self) -> None:
        self._slot.empty()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(10, 11, 15, 190))


def not_by_enter(key: QPushButton) -> QPushButton:
    """For a dialog that comes unasked, where Enter is only meant to get past it."""
    key.setAutoDefault(False)
    return key


def dialog(title: str, *parts: Part, width: int = 460) -> QWidget:
    card = frame(column(label(title, "title", wrap=True), *parts, gap=12, margin=20), "card")
    card.setFixedWidth(px(width))
    return about(card, title)


def question(
    title: str, text: str, verb: str, yes: Callable[[], object], no: Callable[[], object]
) -> QWidget:
    def agree() -> None:
        no()
        yes()

    keys = row(STRETCH, button("Cancel", no), button(verb, agree, "main"))
    return dialog(title, label(text, wrap=True), keys)
