"""A passing note over the board, which can let clicks through to what it covers."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.explaining import ExplainingLabel
from throneroom.ui.widgets.layout import Pane, column, frame, row

WIDEST, ONE_LINE = 340, 44
_THROUGH = Qt.WidgetAttribute.WA_TransparentForMouseEvents
_SHIFTS = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Move, QEvent.Type.Resize)


class Note(Pane):
    """Qt lets clicks through a whole widget or none of it, so its terms get one of their own."""

    def __init__(self, parent: QWidget, read_rule: Callable[[str], object]) -> None:
        super().__init__()
        self._read_rule = read_rule
        self._terms = _Terms(parent)
        self.setParent(parent)

    def say(
        self, text: str, rule: str, tone: str, *, aside: str = "", through: bool = False
    ) -> None:
        """`aside` is a fainter line under the text."""

        def build() -> QWidget:
            said = [(words, ink) for words, ink in ((text, tone), (aside, "faint")) if words]
            wraps = any(len(words) > ONE_LINE for words, _ in said)
            lines = [label(words, tone=ink, wrap=wraps) for words, ink in said]
            for each in lines:
                each.setMaximumWidth(px(WIDEST))
                each.setMinimumWidth(px(WIDEST) if aside and wraps else 0)
            line = row(column(*lines, gap=4), margin=8)
            if rule:
                line.addWidget(
                    button(rule, lambda: self._read_rule(rule), "quiet", "Read the rule")
                )
            return frame(line, "card")

        self.fill((text, rule, tone, aside), build)
        self.setAttribute(_THROUGH, through)
        self.show()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _SHIFTS or event.type() == QEvent.Type.LayoutRequest:
            self.uncover_terms()
        return handled

    def uncover_terms(self) -> None:
        """Call once its words are where they will stay."""
        through = not self.isHidden() and self.testAttribute(_THROUGH)
        labels = self.content.findChildren(ExplainingLabel) if self.content and through else []
        self._terms.lie_over(self, labels)


class _Terms(QWidget):
    """Unseen, and shaped like a note's underlined words, to which it hands its presses."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._labels: list[ExplainingLabel] = []
        self.setCursor(Qt.CursorShape.WhatsThisCursor)
        self.hide()

    def lie_over(self, note: QWidget, labels: list[ExplainingLabel]) -> None:
        self._labels, shape = labels, QRegion()
        for words in labels:
            for area, _ in words.spots():
                shape += area.toRect().translated(words.mapTo(note, QPoint()))
        self.setGeometry(note.geometry())
        self.setMask(shape)
        self.setVisible(not shape.isEmpty())
        if not shape.isEmpty():
            self.stackUnder(note)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.globalPosition()
        for words in self._labels:
            if words.rect().contains((local := words.mapFromGlobal(at)).toPoint()):
                buttons = event.button(), event.buttons(), event.modifiers()
                QApplication.sendEvent(words, QMouseEvent(event.type(), local, at, *buttons))
                return
