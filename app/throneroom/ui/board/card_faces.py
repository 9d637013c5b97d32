"""A card lying face up on the board."""

import math
import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from throneroom.protocol.drawing import CARD, CARD_LEADING, CARD_PICTURE
from throneroom.sdk import CardFace, Token, ink_on
from throneroom.ui import theme
from throneroom.ui.art import Art

WIDTH, HEIGHT = CARD["width"], CARD["height"]
EDGE, BAND, FOOT, RIBBON = CARD["edge"], CARD["band"], CARD["foot"], CARD["ribbon"]
TEXT_SIZES = range(38, 19, -2)
PAPER, INK, FAINT = "#f6ecd0", "#1c1610", "#574b39"

_MIDDLE = Qt.AlignmentFlag.AlignCenter


def paint_card(painter: QPainter, art: Art, face: CardFace | None, token: Token) -> None:
    """From the origin, `WIDTH` by `HEIGHT`. With no face, it is the back of a card."""
    whole = QRectF(2, 2, WIDTH - 4, HEIGHT - 4)
    painter.setPen(QPen(QColor(INK), 4))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(whole, 16, 16)
    inner = QRectF(EDGE, EDGE, WIDTH - 2 * EDGE, HEIGHT - 2 * EDGE)
    if face is None:
        _burst(painter, inner, QColor(theme.EDGE))
        return
    if face.picture:
        _scan(painter, art, face, token, whole)
        return
    top, colour = EDGE + BAND, QColor(face.colour)
    marked = token.text or len(token.badges) > 1
    least = CARD_PICTURE["marked" if marked else "least"] + RIBBON * bool(token.tag)
    lines, size = _fitted(face.text, inner.width(), HEIGHT - FOOT - top - least - 14)
    high = len(lines) * size * CARD_LEADING
    bottom = min(top + CARD_PICTURE["most"] + RIBBON, HEIGHT - FOOT - high - 14)

    painter.fillRect(QRectF(EDGE, EDGE, inner.width(), BAND), colour)
    _line(painter, QRectF(EDGE, EDGE, inner.width(), BAND), face.title, 44, ink_on(face.colour))
    picture = QRectF(EDGE, top, inner.width(), bottom - top - RIBBON * bool(token.tag))
    _picture(painter, art, face, token, picture)
    if token.tag:
        _ribbon(painter, token, picture.bottom())
    painter.setPen(QColor(INK))
    painter.setFont(theme.font(size, bold=True))
    row = QRectF(EDGE, (bottom + HEIGHT - FOOT - high) / 2 - 2, inner.width(), size * CARD_LEADING)
    for line in lines:
        painter.drawText(row, _MIDDLE | Qt.TextFlag.TextDontClip, line)
        row.translate(0, row.height())
    foot = QRectF(EDGE, HEIGHT - FOOT - 4, inner.width(), FOOT)
    _line(painter, foot, face.kind, 28, FAINT, False)


def dim(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(12, 12, 20, 120))
    painter.drawRoundedRect(QRectF(0, 0, WIDTH, HEIGHT), 18, 18)


def _scan(painter: QPainter, art: Art, face: CardFace, token: Token, whole: QRectF) -> None:
    """An owner's own picture, with only what play has added to it."""
    art.paint_whole(painter, face.picture, whole.adjusted(3, 3, -3, -3))
    _marks(painter, art, token, QRectF(EDGE, EDGE + BAND, WIDTH - 2 * EDGE, CARD_PICTURE["most"]))
    if token.tag:
        _ribbon(painter, token, HEIGHT - EDGE - RIBBON)


def _ribbon(painter: QPainter, token: Token, top: float) -> None:
    ribbon, fill = QRectF(EDGE, top, WIDTH - 2 * EDGE, RIBBON), token.colour or INK
    painter.fillRect(ribbon, QColor(fill))
    _line(painter, ribbon, token.tag, 35, ink_on(fill))


def _picture(painter: QPainter, art: Art, face: CardFace, token: Token, area: QRectF) -> None:
    _burst(painter, area, QColor(face.colour).darker(135))
    side = min(area.height() - 8, 200)
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    art.paint(painter, face.art, square, PAPER)
    _marks(painter, art, token, area)


def _marks(painter: QPainter, art: Art, token: Token, area: QRectF) -> None:
    """The token's text in the top right corner, and its badges down the left."""
    if token.text:
        medal = QRectF(area.right() - 87, area.top() + 4, 84, 84)
        painter.setPen(QPen(QColor(INK), 5))
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(medal)
        _line(painter, medal, token.text, 66, INK)
    small = min(70, (area.height() - 6) / max(1, len(token.badges)))
    for index, badge in enumerate(token.badges):
        corner = QPointF(area.left() + 3, area.top() + 3 + index * small)
        art.paint(painter, badge, QRectF(corner.x(), corner.y(), small, small))


def _burst(painter: QPainter, area: QRectF, colour: QColor) -> None:
    painter.fillRect(area, colour)
    middle = area.center()
    painter.save()
    painter.setClipRect(area)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(255, 255, 255, 34))
    # Smoothing such faint edges is costly, and cannot be seen on a large card.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, painter.transform().determinant() < 1)
    for ray in range(12):
        angles = (math.radians(30 * ray + turn) for turn in (-7, 7))
        ends = [middle + QPointF(math.cos(a), math.sin(a)) * HEIGHT for a in angles]
        painter.drawConvexPolygon(QPolygonF([middle, *ends]))
    painter.restore()


def _line(
    painter: QPainter, area: QRectF, text: str, size: float, ink: str, bold: bool = True
) -> None:
    """One line, shrunk to fit as far as it stays legible, and then cut short."""
    room = area.width() - 12
    wanted = QFontMetricsF(theme.font(size, bold=bold)).horizontalAdvance(text)
    font = theme.font(math.floor(size * max(0.55, min(1, room / (wanted or 1)))), bold=bold)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room + 8)
    painter.drawText(area, _MIDDLE, shown)


def _fitted(text: str, width: float, height: float) -> tuple[list[str], int]:
    """The lines and their size. What is too long is cut; the hover card has it all."""
    for size in TEXT_SIZES:
        metrics = QFontMetricsF(theme.font(size, bold=True))
        lines, most = _wrapped(text, metrics, width), int(height / (size * CARD_LEADING))
        if len(lines) <= most and all(metrics.horizontalAdvance(line) <= width for line in lines):
            return lines, size
    if len(lines) > most:
        lines = [*lines[: most - 1], lines[most - 1] + "…"]
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines], size


def _wrapped(text: str, metrics: QFontMetricsF, width: float) -> list[str]:
    """Each sentence starts a line, and a signed number stays with the word before it."""
    lines: list[str] = []
    for word in filter(None, re.split(r" (?![+−]\d)", text)):
        longer = f"{lines[-1]} {word}" if lines and not lines[-1].endswith(".") else ""
        if longer and metrics.horizontalAdvance(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
