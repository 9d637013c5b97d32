"""Tokens as pixmaps, shared among all that look alike."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from itertools import product
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPixmap

from throneroom.sdk import FACE_DOWN, CardFace, Token
from throneroom.ui import theme
from throneroom.ui.art import Art, blank, painting
from throneroom.ui.board import card_faces
from throneroom.ui.board.backdrop import Picture, draw_apart
from throneroom.ui.board.positions import extent
from throneroom.ui.board.sprite_cache import SpriteCache

LARGEST_SPRITE = 1200
"""A larger card is drawn in place, and so is a larger piece that is mostly out of the window."""
LEAST_TEXT = 6
FADED = 0.49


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
        self._kept = SpriteCache[QPixmap]()
        self._large = SpriteCache[Future[QImage]]()

    def age(self) -> None:
        self._kept.age()
        self._large.age()

    def bake(
        self, painter: QPainter, token: Token, x: float, y: float, size: float
    ) -> Iterator[bool]:
        """As `draw`, but yields while what shows of a large piece is drawn on another core."""
        device = painter.device()
        ratio, side = device.devicePixelRatioF(), round(size)
        if side * ratio <= LARGEST_SPRITE or token.face or token.art not in self._art:
            self.draw(painter, token, x, y, size)
            return
        whole = painter.deviceTransform().mapRect(_square(side).translated(x, y))
        corner, square = whole.topLeft().toPoint(), QRect(QPoint(), whole.size().toSize())
        if part := square & QRect(-corner, QSize(device.width(), device.height())):
            art = Picture(self._art.svg(token.art, token.colour), QRectF(square))
            key = token.art, token.colour, square.width(), part.getRect()
            drawn = self._large.get(key, lambda: draw_apart(art, part))
            while not drawn.done():
                yield True
            painter.setOpacity(FADED if token.faded else 1)
            area = painter.deviceTransform().inverted()[0].mapRect(QRectF(part.translated(corner)))
            painter.drawImage(area, drawn.result())
        painter.translate(x, y)
        _paint_text(painter, token, side)
        painter.setOpacity(1)
        self._paint_marks(painter, token, side)
        painter.translate(-x, -y)

    def draw(self, painter: QPainter, token: Token, x: float, y: float, size: float) -> None:
        """Centred on a point of the screen."""
        ratio = painter.device().devicePixelRatioF()
        side = max(2, round(size))
        if side > LARGEST_SPRITE and (token.face or not _shows_most(painter, x, y, side)):
            painter.save()
            painter.translate(x, y)
            self._paint(painter, token, side, alone=False)
            painter.restore()
            return
        key = (token.art, token.colour, _foot(token), token.text, token.ink, token.badges)
        card = (token.card, token.turned) if token.face else None
        sprite = self._kept.get(
            (key, token.faded, card, side, ratio), lambda: self._make(token, side, ratio)
        )
        across, down = sprite.width() / ratio / 2, sprite.height() / ratio / 2
        painter.drawPixmap(round(x - across), round(y - down), sprite)

    def _make(self, token: Token, side: int, ratio: float) -> QPixmap:
        """Afresh for each size, so that its words are sharp at any zoom."""
        wide, high = _room(token, side)
        sprite = blank(wide, high, ratio)
        with painting(sprite) as painter:
            painter.translate(wide / 2, high / 2)
            self._paint(painter, token, side, alone=True)
        return sprite

    def _paint(self, painter: QPainter, token: Token, side: int, *, alone: bool) -> None:
        """Centred on the origin, `alone` on a sprite or else over the board."""
        if not token.face:
            self._paint_piece(painter, token, side, alone=alone)
            return
        painter.rotate(90 * token.turned)
        painter.scale(side / card_faces.HEIGHT, side / card_faces.HEIGHT)
        painter.translate(-card_faces.WIDTH / 2, -card_faces.HEIGHT / 2)
        card_faces.paint_card(painter, self._art, self._cards.get(token.card or FACE_DOWN), token)
        if token.faded:
            card_faces.dim(painter)

    def _paint_piece(self, painter: QPainter, token: Token, side: int, *, alone: bool) -> None:
        area = _square(side)
        painter.setOpacity(FADED if token.faded and not alone else 1)
        self._art.paint(painter, token.art, area, token.colour)
        _paint_text(painter, token, side)
        painter.setOpacity(1)
        if token.faded and alone:  # as one, so that its parts do not show through each other
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(area.adjusted(-1e4, -1e4, 1e4, 1e4), QColor.fromRgbF(0, 0, 0, FADED))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        self._paint_marks(painter, token, side)

    def _paint_marks(self, painter: QPainter, token: Token, side: int) -> None:
        small = side * min(0.46, 1.5 / max(1, len(token.badges)))
        for index, badge in enumerate(token.badges):
            left = (index - len(token.badges) / 2) * small
            self._art.paint(painter, badge, QRectF(left, -(side + small) / 2, small, small))
        if foot := _foot(token):
            corner = QPointF(side * 0.3, side * 0.34)
            pill(painter, corner, foot, _foot_size(side), "#1c1610")


def _square(side: int) -> QRectF:
    return QRectF(-side / 2, -side / 2, side, side)


def _paint_text(painter: QPainter, token: Token, side: int) -> None:
    area, size = _square(side), text_size(token, side)
    middle = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    if token.text and size >= LEAST_TEXT:
        painter.setFont(_text_font(token, side))
        if not token.art and token.ink == "#ffffff":  # it may lie on anything
            painter.setPen(QColor("#1c1610"))
            rim = max(1, size / 14)
            for x, y in product((-rim, rim), repeat=2):
                painter.drawText(area.translated(x, y), middle, token.text)
        painter.setPen(QColor(token.ink))
        painter.drawText(area, middle, token.text)


def _shows_most(painter: QPainter, x: float, y: float, side: int) -> bool:
    device, area = painter.device(), _square(side).translated(x, y)
    whole = painter.deviceTransform().mapRect(area)
    seen = whole.intersected(QRectF(0, 0, device.width(), device.height()))
    return 2 * seen.width() * seen.height() > whole.width() * whole.height()


def _foot(token: Token) -> str:
    return token.tag or ("" if token.count is None else str(token.count))


def _foot_size(side: int) -> float:
    return max(side * 0.36, min(11, side * 0.6))


def foot_area(token: Token, side: int) -> QRectF:
    """Where a piece's tag or count lies, from the piece's middle."""
    return pill_area(QPointF(side * 0.3, side * 0.34), _foot(token), _foot_size(side))


def text_size(token: Token, side: float) -> float:
    return side * (0.42 if token.art else 0.6)


def _text_font(token: Token, side: float) -> QFont:
    return theme.font(text_size(token, side), bold=True, dark=QColor(token.ink).lightnessF() < 0.5)


def covered(token: Token, middles: QRectF, size: float) -> QRectF:
    """All that a token may be drawn on while its middle stays within an area."""
    across, down = (length / 2 + 4 for length in _room(token, max(2, round(size))))
    return middles.normalized().adjusted(-across, -down, across, down)


def _room(token: Token, side: int) -> tuple[float, float]:
    """For a card, or a piece with its text, tag and badges."""
    if token.face:
        return extent(token, side)
    across = QFontMetricsF(_text_font(token, side)).horizontalAdvance(token.text) / 2
    down = 0.0
    if token.badges:
        across, down = max(across, side * 0.75), side * 0.73
    if _foot(token):
        rim = _foot_size(side) / 24
        foot = foot_area(token, side)
        across, down = max(across, foot.right() + rim), max(down, foot.bottom() + rim)
    wide, high = (side + 2 * max(1, ceil(reach - side / 2 + 2)) for reach in (across, down))
    return wide, high
