"""A label whose terms of art and numbers open their meanings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QTextLayout, QTextOption
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from throneroom.protocol.glossary import Glossary
from throneroom.protocol.teaching import Explanation
from throneroom.ui.presses.targets import lineage

if TYPE_CHECKING:
    from throneroom.sdk import Working

EXPLAINER = "explainer"
"""The property of a widget that gives an `Explainer` to all the labels within it."""


class Explainer(QObject):
    wanted = Signal(object, QPoint)
    """An `Explanation`, and where on the desktop it was asked for."""

    def __init__(self, glossary: Glossary, parent: QObject) -> None:
        super().__init__(parent)
        self.glossary = glossary


class ExplainingLabel(QLabel):
    """Plain text, with dotted lines drawn under its terms so that its size never changes."""

    sums: Sequence["Working"] = ()
    _found: tuple[object, list[tuple[QRectF, Explanation]]] = None, []

    def shown_text(self) -> str:
        return self.text()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.underline()

    def underline(self) -> None:
        if spots := self.spots():
            self.setMouseTracking(True)
            ink = self.palette().color(self.foregroundRole())
            ink.setAlphaF(0.7)
            with QPainter(self) as painter:
                painter.setPen(
                    QPen(ink, max(1, self.fontMetrics().height() // 16), Qt.PenStyle.DotLine)
                )
                for area, _ in spots:
                    foot = min(area.bottom(), self.height()) - 1
                    painter.drawLine(QPointF(area.left(), foot), QPointF(area.right(), foot))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._note_at(event.position()):
            self.setCursor(Qt.CursorShape.WhatsThisCursor)
        else:
            self.unsetCursor()
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (note := self._note_at(event.position())) and (explainer := self._explainer()):
            explainer.wanted.emit(note, event.globalPosition().toPoint())
        else:
            super().mousePressEvent(event)

    def spots(self) -> list[tuple[QRectF, Explanation]]:
        """Where each word that opens something lies."""
        key = self.text(), self.size(), self.font().key(), self.sums
        if key != self._found[0]:
            self._found = key, self._find_spots()
        return self._found[1]

    def _note_at(self, point: QPointF) -> Explanation | None:
        return next((note for area, note in self.spots() if area.contains(point)), None)

    def _explainer(self) -> Explainer | None:
        """None within a button, which must keep its presses."""
        for widget in lineage(self):
            if isinstance(widget, QAbstractButton):
                break
            if found := widget.property(EXPLAINER):
                return found if isinstance(found, Explainer) else None
        return None

    def _find_spots(self) -> list[tuple[QRectF, Explanation]]:
        explainer, text = self._explainer(), self.shown_text()
        if not explainer or not (mentions := explainer.glossary.mentions(text, self.sums)):
            return []
        layout, corner = self._lay_out(text)
        spots = []
        for start, end, note in mentions:
            first, last = (len(text[:n].encode("utf-16-le")) // 2 for n in (start, end))
            for line in map(layout.lineAt, range(layout.lineCount())):
                since = max(first, line.textStart())
                until = min(last, line.textStart() + line.textLength())
                if since < until:
                    left, right = (line.cursorToX(n)[0] for n in (since, until))  # type: ignore[index]
                    area = QRectF(left, line.y(), right - left, line.height()).normalized()
                    spots.append((area.translated(corner), note))
        return spots

    def _lay_out(self, text: str) -> tuple[QTextLayout, QPointF]:
        """As `QLabel` does, which does not tell where it has put each word."""
        from PySide6.QtWidgets import QStyle  # slow to load, and the lobby explains nothing

        margin, align = self.margin(), self.alignment()
        room = self.contentsRect().adjusted(margin, margin, -margin, -margin)
        indent = self.indent()
        if indent < 0:
            indent = (
                self.fontMetrics().horizontalAdvance("x") // 2 - margin if self.frameWidth() else 0
            )
        if align & Qt.AlignmentFlag.AlignLeft:
            room.adjust(max(0, indent), 0, 0, 0)
        option = QTextOption(QStyle.visualAlignment(self.layoutDirection(), align))
        wraps = QTextOption.WrapMode
        option.setWrapMode(wraps.WordWrap if self.wordWrap() else wraps.ManualWrap)
        layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), self.font())
        layout.setTextOption(option)
        layout.beginLayout()
        height = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room.width())
            line.setPosition(QPointF(0, height))
            height += self.fontMetrics().lineSpacing()
        layout.endLayout()
        spare = (room.height() - height) / 2 if align & Qt.AlignmentFlag.AlignVCenter else 0
        return layout, QPointF(room.left(), room.top() + spare)


def unexplained(widget: QWidget) -> None:
    """Nothing within it is underlined."""
    widget.setProperty(EXPLAINER, True)
