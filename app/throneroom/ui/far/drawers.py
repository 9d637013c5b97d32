"""Panels that slide over the board from its sides."""

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPropertyAnimation, Qt, Signal
from PySide6.QtWidgets import QWidget

MILLISECONDS = 160


class Drawers(QObject):
    """Slides a panel in when it is shown, and closes the others on its side."""

    changed = Signal()

    def __init__(
        self, page: QWidget, board: QWidget, left: list[QWidget], right: list[QWidget], still: bool
    ) -> None:
        super().__init__(page)
        self._board = board
        self._left, self._right = left, right
        self._still = still
        self._slide = QPropertyAnimation(self)
        self._slide.setDuration(MILLISECONDS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        for panel in left + right:
            panel.setParent(page)
            panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            panel.hide()
            panel.installEventFilter(self)

    @property
    def covered(self) -> int:
        """At the right."""
        return max((panel.width() for panel in self._right if not panel.isHidden()), default=0)

    def close(self) -> bool:
        opened = [panel for panel in self._left + self._right if not panel.isHidden()]
        for panel in opened:
            panel.hide()
        return bool(opened)

    def arrange(self) -> None:
        self._slide.stop()
        board = self._board.geometry()
        for panel in self._left + self._right:
            panel.resize(panel.width(), board.height())
            panel.move(0 if panel in self._left else board.width() - panel.width(), board.top())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShowToParent and isinstance(watched, QWidget):
            self._open(watched)
        elif event.type() == QEvent.Type.HideToParent:
            self.changed.emit()
        return False

    def _open(self, panel: QWidget) -> None:
        on_left = panel in self._left
        for other in self._left if on_left else self._right:
            if other is not panel:
                other.hide()
        self.arrange()
        panel.raise_()
        self.changed.emit()
        if panel.isVisible() and not self._still:
            self._slide.setTargetObject(panel)
            self._slide.setPropertyName(b"pos")
            self._slide.setStartValue(
                panel.pos() + QPoint(panel.width(), 0) * (-1 if on_left else 1)
            )
            self._slide.setEndValue(panel.pos())
            self._slide.start()
