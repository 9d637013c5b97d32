"""A die in a tray."""

from random import randint

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from throneroom.sdk import Die, ink_on
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.presses.marks import about
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import tip_markup

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]


class DieButton(QAbstractButton):
    def __init__(self, table: TableContext, die: Die, *, tumble: bool) -> None:
        super().__init__()
        self._table = table
        self._die = die
        self.setFixedSize(px(46), px(46))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(f"A die showing {die.face}" + (", locked" if die.locked else ""))
        self.setToolTip(tip_markup(die.tip))
        self.clicked.connect(lambda: table.composer.touch("die", die.id))
        table.composer.signals.changed.connect(self._follow)
        self._follow()
        self._tumble = QVariantAnimation(self, startValue=300.0, endValue=0.0, duration=450)
        self._tumble.valueChanged.connect(self._turned)
        self._angle = 0.0
        if tumble and not die.locked and not table.reduce_motion:
            self._tumble.start()

    def _follow(self) -> None:
        about(self, (self._die.id, self._table.composer.questions))
        self.update()

    def _turned(self, angle: float) -> None:
        self._angle = angle
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        die, colour = self._die, self._die.colour or "#f1e9d6"
        edge = theme.TONES[die.tone] if die.tone != "plain" else theme.GROUND
        if self._table.composer.picks("die", die.id):
            edge = theme.GOLD
        with painting(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.width() / 46, self.width() / 46)
            painter.rotate(self._angle)
            painter.setPen(QPen(QColor(edge), 3))
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(-18, -18, 36, 36), 7, 7)
            face = randint(1, 6) if self._angle else die.face
            if die.art and not self._angle:
                self._table.art.paint(painter, die.art, QRectF(-14, -14, 28, 28), ink_on(colour))
            elif 1 <= face <= 6:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(ink_on(colour)))
                for x, y in _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2):
                    painter.drawEllipse(QPointF(x * 9, y * 9), 3.4, 3.4)
            else:
                painter.setPen(QColor(ink_on(colour)))
                painter.setFont(theme.font(20, bold=True))
                painter.drawText(QRectF(-18, -18, 36, 36), Qt.AlignmentFlag.AlignCenter, str(face))
            if die.locked:
                painter.setPen(QPen(QColor(theme.GROUND), 2))
                painter.setBrush(QColor(theme.GOLD))
                painter.drawEllipse(QPointF(15, 13), 3.5, 4)
                painter.drawRoundedRect(QRectF(9, 13, 12, 9), 2, 2)
