"""Tokens as pixmaps, shared among all that look alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from throneroom.sdk import Token
from throneroom.ui import theme
from throneroom.ui.art import Art, blank, painting

MOST_KEPT = 3000
LEAST_TEXT = 6


def pill(
    painter: QPainter, middle: QPointF, text: str, size: float, fill: str, ink: str = "#ffffff"
) -> None:
    font = theme.font(size, bold=True)
    area = pill_area(middle, text, size)
    painter.setPen(QPen(QColor(ink), max(1.0, size / 12)))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
    painter.setFont(font)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def pill_area(middle: QPointF, text: str, size: float) -> QRectF:
    height = size * 1.3
    width = QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(text) + size * 0.6
    area = QRectF(0, 0, max(height, width), height)
    area.moveCenter(middle)
    return area


class Sprites:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._made: dict[tuple[object, ...], tuple[QPixmap, float, float]] = {}

    def draw(self, painter: QPainter, token: Token, x: float, y: float, size: float) -> None:
        """Centred on a point of the screen."""
        ratio = painter.device().devicePixelRatioF()
        side = max(2, round(size))
        foot = token.tag or ("" if token.count is None else str(token.count))
        key = (token.art, token.colour, foot, token.text, token.ink, token.badges, token.faded)
        made = self._made.get((key, side, ratio))
        if made is None:
            if len(self._made) > MOST_KEPT:
                self._made.clear()
            sprite = self._make(token, foot, side, ratio)
            extent = sprite.deviceIndependentSize()
            made = self._made[key, side, ratio] = sprite, extent.width() / 2, extent.height() / 2
        painter.drawPixmap(round(x - made[1]), round(y - made[2]), made[0])

    def forget(self) -> None:
        self._made.clear()

    def _make(self, token: Token, foot: str, side: int, ratio: float) -> QPixmap:
        text_size = side * (0.42 if token.art else 0.6)
        font = theme.font(text_size, bold=True)
        margin = side * 0.3 + 6 if foot or token.badges else 1
        width = max(side + 2 * margin, QFontMetricsF(font).horizontalAdvance(token.text) + 4)
        sprite = blank(width, side + 2 * margin, ratio)
        area = QRectF((width - side) / 2, margin, side, side)
        with painting(sprite) as painter:
            self._art.paint(painter, token.art, area, token.colour)
            if token.text and text_size >= LEAST_TEXT:
                painter.setFont(font)
                painter.setPen(QColor(token.ink))
                whole = QRectF(0, margin, width, side)
                painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, token.text)
            if token.faded:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(sprite.rect(), QColor(0, 0, 0, 125))
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            small = side * min(0.46, 1.5 / max(1, len(token.badges)))
            for index, badge in enumerate(token.badges):
                left = area.center().x() + (index - len(token.badges) / 2) * small
                self._art.paint(painter, badge, QRectF(left, area.top() - small / 2, small, small))
            if foot:
                corner = QPointF(area.left() + side * 0.8, area.top() + side * 0.84)
                pill(painter, corner, foot, max(side * 0.36, min(11, side * 0.6)), "#1c1610")
        return sprite
