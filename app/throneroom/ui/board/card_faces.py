"""A card lying face up on the board."""

import math
import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from throneroom.protocol.drawing import CARD, CARD_LEADING, CARD_PICTURE
from throneroom.sdk import CardFace, Token, ink_on
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.lettering import is_small_print

WIDTH, HEIGHT = CARD["width"], CARD["height"]
EDGE, BAND, FOOT, RIBBON = CARD["edge"], CARD["band"], CARD["foot"], CARD["ribbon"]
TITLE, TEXT, KIND, LEAST_TEXT = 44, 38, 28, 20
FAR_TITLE, FAR_TEXT, FAR_KIND = 52, 46, 35
"""On a far screen the picture gives way to the words, and so does a kind too small to read."""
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
    far = theme.is_far()
    titles, title_size = _title(face.title, FAR_TITLE if far else TITLE, fold=far)
    top = EDGE + BAND + title_size * (len(titles) - 1)
    kind_size = FAR_KIND if far else KIND
    scale = math.sqrt(abs(painter.transform().determinant()))
    kind_lost = is_small_print(kind_size * scale)
    foot = HEIGHT - (EDGE if kind_lost else FOOT + 2 * (kind_size - KIND))
    marked = token.text or len(token.badges) > 1
    least = CARD_PICTURE["marked" if marked else "least"] + RIBBON * bool(token.tag)
    largest = FAR_TEXT if is_small_print(TEXT * scale) else TEXT
    lines, size = _fitted(face.text, largest, inner.width() - 12 * far, foot - top - least - 14)
    high = len(lines) * size * CARD_LEADING
    bottom = min(top + CARD_PICTURE["most"] + RIBBON, foot - high - 14)

    painter.fillRect(QRectF(EDGE, EDGE, inner.width(), top - EDGE), QColor(face.colour))
    for index, title in enumerate(titles):
        band = QRectF(EDGE, EDGE + index * title_size, inner.width(), BAND)
        _line(painter, band, title, title_size, ink_on(face.colour))
    picture = QRectF(EDGE, top, inner.width(), bottom - top - RIBBON * bool(token.tag))
    _picture(painter, art, face, token, picture)
    if token.tag:
        _ribbon(painter, token, picture.bottom())
    painter.setPen(QColor(INK))
    painter.setFont(_font(size))
    row = QRectF(EDGE, (bottom + foot - high) / 2 - 2, inner.width(), size * CARD_LEADING)
    for line in lines:
        painter.drawText(row, _MIDDLE | Qt.TextFlag.TextDontClip, line)
        row.translate(0, row.height())
    if not kind_lost:
        area = QRectF(EDGE, foot - 4, inner.width(), HEIGHT - foot)
        _line(painter, area, face.kind, kind_size, FAINT, far)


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
    _line(painter, ribbon, token.tag, 41 if theme.is_far() else 35, ink_on(fill))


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


def _font(size: float, bold: bool = True) -> QFont:
    return theme.font(size, bold=bold, dark=True)


def _title(text: str, size: int, *, fold: bool) -> tuple[list[str], int]:
    """Its lines. With `fold`, a title that one line would make small takes two."""
    room = WIDTH - 2 * EDGE - 12
    if fold and QFontMetricsF(_font(TITLE)).horizontalAdvance(text) > room:
        for folded in range(size, LEAST_TEXT, -4):
            if len(lines := _wrapped(text, QFontMetricsF(_font(folded)), room)) == 2:
                return lines, folded
    return [text], size


def _line(
    painter: QPainter, area: QRectF, text: str, size: float, ink: str, bold: bool = True
) -> None:
    """One line, shrunk to fit as far as it stays legible, and then cut short."""
    room = area.width() - 12
    wanted = QFontMetricsF(_font(size, bold)).horizontalAdvance(text)
    font = _font(math.floor(size * max(0.55, min(1, room / (wanted or 1)))), bold)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room + 8)
    painter.drawText(area, _MIDDLE, shown)


def _fitted(text: str, largest: int, width: float, height: float) -> tuple[list[str], int]:
    """The lines and their size. What is too long is cut; the hover card has it all."""
    for size in range(largest, LEAST_TEXT - 1, -2):
        metrics = QFontMetricsF(_font(size))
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
