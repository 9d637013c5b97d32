"""Tokens as pixmaps, shared among all that look alike."""

from collections.abc import Mapping
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from throneroom.sdk import CardFace, Token
from throneroom.ui import theme
from throneroom.ui.art import Art, blank, painting
from throneroom.ui.board import card_faces
from throneroom.ui.board.arrangement import extent

MOST_KEPT = 3000
LEAST_TEXT = 6
DIMMED = QColor(12, 12, 20, 120)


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


def ring(painter: QPainter, token: Token, middle: QPointF, size: float, colour: str) -> None:
    """A line around a token, in its own shape."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in (("#1c1610", 5 + token.face), (colour, 3 + token.face)):
        painter.setPen(QPen(QColor(ink), width))
        if token.face:
            area = QRectF(0, 0, *extent(token, size)).adjusted(-3, -3, 3, 3)
            area.moveCenter(middle)
            painter.drawRoundedRect(area, size / 20, size / 20)
        else:
            painter.drawEllipse(middle, size * 0.62 + 4, size * 0.62 + 4)


class Sprites:
    def __init__(self, art: Art, cards: Mapping[str, CardFace]) -> None:
        self._art = art
        self._cards = cards
        self._made: dict[tuple[object, ...], tuple[QPixmap, float, float]] = {}

    def draw(self, painter: QPainter, token: Token, x: float, y: float, size: float) -> None:
        """Centred on a point of the screen."""
        ratio = painter.device().devicePixelRatioF()
        side = max(2, round(size))
        foot = token.tag or ("" if token.count is None else str(token.count))
        key = (token.art, token.colour, foot, token.text, token.ink, token.badges, token.faded)
        card = (token.card, token.turned) if token.face else None
        made = self._made.get((key, card, side, ratio))
        if made is None:
            if len(self._made) > MOST_KEPT:
                self._made.clear()
            sprite = (
                self._card(token, side, ratio) if card else self._make(token, foot, side, ratio)
            )
            half = sprite.deviceIndependentSize() / 2
            made = self._made[key, card, side, ratio] = sprite, half.width(), half.height()
        painter.drawPixmap(round(x - made[1]), round(y - made[2]), made[0])

    def forget(self) -> None:
        self._made.clear()

    def _card(self, token: Token, side: int, ratio: float) -> QPixmap:
        """Drawn afresh for each size, so that its words are sharp at any zoom."""
        wide, high = extent(token, side)
        sprite = blank(wide, high, ratio)
        with painting(sprite) as painter:
            painter.translate(wide / 2, high / 2)
            painter.rotate(90 * token.turned)
            painter.scale(side / card_faces.HEIGHT, side / card_faces.HEIGHT)
            painter.translate(-card_faces.WIDTH / 2, -card_faces.HEIGHT / 2)
            card_faces.paint_card(painter, self._art, self._cards.get(token.card), token)
            if token.faded:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(QRectF(0, 0, card_faces.WIDTH, card_faces.HEIGHT), DIMMED)
        return sprite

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
                whole = QRectF(0, margin, width, side)
                if not token.art and token.ink == "#ffffff":  # it may lie on anything
                    painter.setPen(QColor("#1c1610"))
                    rim = max(1, text_size / 14)
                    for x, y in product((-rim, rim), repeat=2):
                        painter.drawText(
                            whole.translated(x, y), Qt.AlignmentFlag.AlignCenter, token.text
                        )
                painter.setPen(QColor(token.ink))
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
