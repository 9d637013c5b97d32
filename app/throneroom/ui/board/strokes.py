"""Arrows, roads and other lines between places."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from throneroom.protocol.drawing import SWERVES
from throneroom.sdk import Stroke, ink_on
from throneroom.ui.board.sprites import pill

OUTLINE = "#1c1610"
SHORT_ARROW = 11


def curve(points: Sequence[QPointF], bend: float = 0) -> QPainterPath:
    path = QPainterPath(points[0])
    for start, end in pairwise(points):
        along = end - start
        path.quadTo((start + end) / 2 + QPointF(along.y(), -along.x()) * bend, end)
    return path


class StrokeShape:
    """A stroke on the screen, where `unit` is a hundredth of the board's width."""

    def __init__(
        self, stroke: Stroke, points: Sequence[QPointF], unit: float, names: Sequence[QRectF] = ()
    ) -> None:
        """An arrow swerves to keep its head and its label off the `names`."""
        self.stroke = stroke
        self._unit = unit
        self._width = max(2.5, unit * 0.55)
        self._size = max(11, unit * 1.25)
        self._bow(points, stroke.bend)
        if stroke.style == "arrow":
            shortness = max(0, 1 - self._path.length() / (SHORT_ARROW * unit))
            usual = stroke.bend + 1.3 * shortness  # a wider arc has room for its head
            bends = [usual + swerve for swerve in SWERVES]
            self._bow(points, min(bends, key=lambda bend: self._hides(names, points, bend)))

    def _bow(self, points: Sequence[QPointF], bend: float) -> None:
        self._path = curve(points, bend)
        # An arrow stops short, to leave the name and the pieces at its end clear.
        length = self._path.length()
        self._tip = length - min(self._unit * 2.9, length * 0.27)
        self._neck = self._tip - min(self._width * 3.2, length * 0.25)
        self._middle = min(length * 0.42, self._neck - self._size * 0.7)

    def _hides(self, names: Sequence[QRectF], points: Sequence[QPointF], bend: float) -> int:
        self._bow(points, bend)
        spots = [(self._neck + self._tip) / 2, *[self._middle] * bool(self.stroke.label)]
        half = QPointF(self._size, self._size) * 0.6
        marks = [QRectF(at - half, at + half) for at in map(self._along, spots)]
        return sum(name.intersects(mark) for mark in marks for name in names)

    def draw(self, painter: QPainter) -> None:
        path, width = self._path, self._width
        colour = QColor(self.stroke.colour)
        match self.stroke.style:
            case "arrow":
                shaft = QPainterPath()
                # One that lies on top starts late, to leave its own piece clear.
                tail = min(self._unit * 2, self._neck / 3) * self.stroke.on_top
                marks = (tail + n / 24 * (self._neck - tail) for n in range(25))
                shaft.addPolygon(QPolygonF([self._along(mark) for mark in marks]))
                painter.strokePath(shaft, _pen(OUTLINE, width * 1.15 + 2.5))
                painter.strokePath(shaft, _pen(colour, width * 1.15))
            case "road":
                painter.strokePath(path, _pen(OUTLINE, width * 1.9))
                painter.strokePath(path, _pen("#e9dcc0", width * 1.4))
                painter.strokePath(path, _pen(colour, width * 0.7, [1.6, 2]))
            case "dashed":
                painter.strokePath(path, _pen(OUTLINE, width * 1.5, [0.1, 1.6]))
                painter.strokePath(path, _pen(colour, width, [0.15, 2.4]))
            case "glow":
                for thickness, alpha in ((2.6, 40), (1.5, 80), (0.55, 255)):
                    colour.setAlpha(alpha)
                    painter.strokePath(path, _pen(colour, width * thickness))
            case "dim":
                colour.setAlpha(90)
                painter.strokePath(path, _pen(colour, width * 0.45, [3, 4]))

    def draw_top(self, painter: QPainter) -> None:
        """The parts that nothing may hide: an arrow's head, and the label."""
        label, colour = self.stroke.label, self.stroke.colour
        if self.stroke.style == "arrow":
            base, tip = self._along(self._neck), self._along(self._tip)
            side = QPointF((tip - base).y(), -(tip - base).x()) * 0.6
            painter.setPen(_pen(OUTLINE, 1.4))
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([base + side, tip, base - side]))
        if label:
            pill(painter, self._along(self._middle), label, self._size, colour, ink_on(colour))

    def _along(self, distance: float) -> QPointF:
        return self._path.pointAtPercent(self._path.percentAtLength(max(0, distance)))


def _pen(colour: QColor | str, width: float, dashes: Sequence[float] = ()) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen
