"""A board's labels, as outlines that stay sharp at any zoom."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from throneroom.sdk import Label, Scenery
from throneroom.ui import theme
from throneroom.ui.board.camera import Camera

LEGIBLE_PIXELS = 6
_SET_AT = 64


@dataclass(frozen=True)
class _Lettered:
    label: Label
    shape: QPainterPath
    size: float


class Lettering:
    def __init__(self, scenery: Scenery) -> None:
        self._labels = [_letter(label, scenery.display_font) for label in scenery.labels]

    def draw(self, painter: QPainter, camera: Camera, margin: float) -> None:
        in_view = camera.in_view(margin)
        painter.save()
        painter.setTransform(camera.transform, combine=True)
        for lettered in self._labels:
            legible = lettered.size * camera.scale >= LEGIBLE_PIXELS
            if not (legible and in_view.intersects(lettered.shape.controlPointRect())):
                continue
            if lettered.label.halo:
                halo = QPen(QColor(lettered.label.halo), lettered.size / 4)
                halo.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.strokePath(lettered.shape, halo)
            painter.fillPath(lettered.shape, QColor(lettered.label.colour))
        painter.restore()


def _letter(label: Label, display_face: str) -> _Lettered:
    font = theme.font(_SET_AT, bold=True, face=display_face if label.display else theme.TEXT_FACE)
    metrics = QFontMetricsF(font)
    room = label.width * _SET_AT / label.size or float("inf")
    lines: list[str] = []
    for word in label.text.split():
        if lines and metrics.horizontalAdvance(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for index, line in enumerate(lines):
        baseline = (index - (len(lines) - 1) / 2) * _SET_AT * 1.05 + metrics.capHeight() / 2
        shape.addText(-metrics.horizontalAdvance(line) / 2, baseline, font, line)
    size = label.size * min(1, room / max(map(metrics.horizontalAdvance, lines), default=1))
    placing = QTransform().translate(label.x, label.y).rotate(label.angle)
    return _Lettered(label, placing.scale(size / _SET_AT, size / _SET_AT).map(shape), size)
