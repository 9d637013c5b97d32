"""Arrows, roads and other lines between places."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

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


class Line:
    """A stroke on the screen, where `unit` is a hundredth of the board's width."""

    def __init__(self, stroke: Stroke, points: Sequence[QPointF], unit: float) -> None:
        self.stroke = stroke
        self._unit = unit
        self._path = curve(points, stroke.bend)
        shortness = 1 - self._path.length() / (SHORT_ARROW * unit)
        if stroke.style == "arrow" and shortness > 0:  # a wider arc has room for its head
            self._path = curve(points, stroke.bend + 1.3 * shortness)

    def draw(self, painter: QPainter) -> None:
        path, unit = self._path, self._unit
        width = max(2.5, unit * 0.55)
        colour = QColor(self.stroke.colour)
        match self.stroke.style:
            case "arrow":
                _arrow(painter, path, colour, width * 1.15, unit * 1.9)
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

    def draw_label(self, painter: QPainter) -> None:
        label, colour = self.stroke.label, self.stroke.colour
        if label:
            size = max(11, self._unit * 1.25)
            pill(painter, self._path.pointAtPercent(0.46), label, size, colour, ink_on(colour))


def _arrow(painter: QPainter, path: QPainterPath, colour: QColor, width: float, gap: float) -> None:
    """It stops short at both ends, to leave the pieces there clear."""
    length = path.length()
    if length < 4:
        return
    gap, head = min(gap, length * 0.24), min(width * 2.8, length * 0.3)

    def along(distance: float) -> QPointF:
        return path.pointAtPercent(path.percentAtLength(distance))

    run = length - 2 * gap - head
    shaft = QPainterPath()
    shaft.addPolygon(QPolygonF([along(gap + run * n / 24) for n in range(25)]))
    base, tip = along(length - gap - head), along(length - gap)
    ahead = tip - base
    side = QPointF(ahead.y(), -ahead.x()) * (width * 1.6 / (math.hypot(ahead.x(), ahead.y()) or 1))
    painter.strokePath(shaft, _pen(OUTLINE, width + 2.5))
    painter.setPen(_pen(OUTLINE, 1.4))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([base + side, tip, base - side]))
    painter.strokePath(shaft, _pen(colour, width))


def _pen(colour: QColor | str, width: float, dashes: Sequence[float] = ()) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen
