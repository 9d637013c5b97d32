"""A board's labels, kept as outlines so that they are sharp at any zoom."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QTransform

from throneroom.sdk import Label, Scenery
from throneroom.ui import theme
from throneroom.ui.art import blank, painting
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.positions import Point
from throneroom.ui.board.sprite_cache import SpriteCache

LEGIBLE_PIXELS = 6
FAR_LEGIBLE = 12
LARGEST_SMOOTHED_HALO = 48
"""Smoothing the rim of larger type is slow, and hard to see."""
WIDEST_PIECE = 1200
"""A wider label is drawn in pieces, so that none takes long."""
_SET_AT = 64


def is_small_print(pixels: float) -> bool:
    """Whether type of this size is lost on a room, so that a far screen does better without."""
    return theme.is_far() and pixels < theme.px(FAR_LEGIBLE)


@dataclass(frozen=True)
class _Lettered:
    label: Label
    shape: QPainterPath
    size: float

    @cached_property
    def area(self) -> QRectF:
        edge = self.size / 4
        return self.shape.boundingRect().adjusted(-edge, -edge, edge, edge)

    def pixmap(self, part: QRectF, scale: float, ratio: float) -> QPixmap:
        pixmap = blank(part.width() * scale, part.height() * scale, ratio)
        with painting(pixmap) as painter:
            painter.scale(scale, scale)
            painter.translate(-part.topLeft())
            if self.label.halo:
                halo = QPen(QColor(self.label.halo), self.size / 4)
                halo.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
                smooth = self.size * scale * ratio < LARGEST_SMOOTHED_HALO
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
                painter.strokePath(self.shape, halo)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(self.shape, QColor(self.label.colour))
        return pixmap


class Lettering:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._lettered: dict[int, _Lettered] = {}
        self.kept = SpriteCache[QPixmap]()

    def draw(
        self,
        painter: QPainter,
        camera: Camera,
        margin: float,
        shifts: Mapping[str, Point],
        in_play: Container[str],
    ) -> Iterator[None]:
        """Each label is drawn once for a zoom, and copied each time that the pieces change."""
        scale, ratio = camera.scale, painter.device().devicePixelRatioF()
        in_view = camera.in_view(margin)
        for index, label in enumerate(self._scenery.labels):
            if label.detail and label.place not in in_play and is_small_print(label.size * scale):
                continue
            if index not in self._lettered:
                self._lettered[index] = _letter(label, self._scenery.display_font)
                yield
            lettered = self._lettered[index]
            shift = QPointF(*shifts.get(label.place, (0, 0)))
            part = lettered.area.intersected(in_view.translated(-shift))
            if lettered.size * scale >= LEGIBLE_PIXELS and not part.isEmpty():
                corner = camera.to_screen(part.topLeft() + shift).toPoint()
                for left in range(0, ceil(part.width() * scale), WIDEST_PIECE):
                    piece = part.adjusted(left / scale, 0, 0, 0)
                    piece.setWidth(min(piece.width(), WIDEST_PIECE / scale))
                    make = partial(lettered.pixmap, piece, scale, ratio)
                    drawn = self.kept.get((index, piece.getRect(), scale, ratio), make)
                    painter.drawPixmap(corner.x() + left, corner.y(), drawn)
                    yield


def _letter(label: Label, display_face: str) -> _Lettered:
    face = display_face if label.display else theme.TEXT_FACE
    font = theme.font(_SET_AT, bold=True, face=face, dark=QColor(label.colour).lightnessF() < 0.5)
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
