"""The answers to the question after a drop, laid out by the pointer so that one drag gives both."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from throneroom.client.drafts import Pick
from throneroom.sdk import Answer
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.theme import px

KEY, CAPTION, EDGE, GAP = 34, 20, 4, 16
"""The gap, between the pointer and the keys, lets a plain drop stay a plain drop."""


class Fan(QWidget):
    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.pick: Pick | None = None
        self._canvas = canvas
        self._caption = ""
        self._keys: list[tuple[QRectF, str, Answer]] = []
        self._reach = QRectF()
        self._pointer = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def open(self, pick: Pick, pointer: QPointF) -> None:
        """Over the pointer, or under it at the top of the board."""
        sequel = pick.draft.choice.sequels.get(pick.option.id)
        if not sequel or len(sequel.answers) < 2:
            return
        self.pick, self._caption, self._pointer = pick, sequel.question, pointer
        key, edge, gap = px(KEY), px(EDGE), px(GAP)
        words = QFontMetrics(theme.font(px(14))).horizontalAdvance(self._caption)
        bold = QFontMetrics(theme.font(px(17), bold=True))
        widths = [max(key, bold.horizontalAdvance(o.label) + px(14)) for o in sequel.options]
        row = sum(widths)
        box = QRectF(0, 0, max(row, words) + 2 * edge, key + px(CAPTION) + 2 * edge)
        above = pointer.y() > box.height() + gap
        box.moveLeft(max(0, min(pointer.x() - box.width() / 2, self._canvas.width() - box.width())))
        box.moveTop(pointer.y() - gap - box.height() if above else pointer.y() + gap)
        left, top = box.center().x() - row / 2, box.top() + edge + px(CAPTION) * above
        self._keys = []
        for option, answer, width in zip(sequel.options, sequel.answers, widths, strict=True):
            self._keys.append((QRectF(left, top, width, key), option.label, answer))
            left += width
        self._reach = box.adjusted(0, 0 if above else -gap, 0, gap if above else 0)
        self.setGeometry(box.toRect())
        self.show()
        self.raise_()

    def shut(self) -> None:
        self.pick = None
        self.hide()

    def follow(self, pointer: QPointF) -> bool:
        """Whether the pointer is on it, or on the way there."""
        self._pointer = pointer
        self.update()
        return self.pick is not None and self._reach.contains(pointer)

    def spot_of(self, answer: Answer) -> QPointF:
        return next(box.center() for box, _, each in self._keys if each == answer)

    def answer_at(self, pointer: QPointF) -> Answer | None:
        found = (answer for box, _, answer in self._keys if box.contains(pointer))
        return next(found, None) if self.pick else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(QColor(theme.EDGE))
            painter.setBrush(QColor(theme.PANEL))
            painter.drawRoundedRect(self.rect(), px(8), px(8))
            words = QRectF(0, px(EDGE), self.width(), px(CAPTION))
            if self._keys[0][0].top() < self.y() + px(CAPTION):
                words.translate(0, px(KEY))
            painter.setPen(QColor(theme.TEXT))
            painter.setFont(theme.font(px(14)))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self._caption)
            painter.translate(-self.pos())
            painter.setFont(theme.font(px(17), bold=True))
            for box, label, _ in self._keys:
                under = box.contains(self._pointer)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.GOLD if under else theme.RAISED))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), px(KEY) / 2, px(KEY) / 2)
                painter.setPen(QColor(theme.GROUND if under else theme.TEXT))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)
