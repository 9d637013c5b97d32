"""A card cut down to two lines, for a choice among many: its name and cost, and then its text."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from throneroom.sdk import CardFace, Option, ink_on
from throneroom.ui import theme
from throneroom.ui.art import blank, painting
from throneroom.ui.form.sequels import SIDE
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import frame, row

BAND = 26
MOST_KEYS = 4
"""More would cover the name."""
_LINE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def slip_words(face: CardFace, caption: str, keys: int, width: int) -> tuple[str, str]:
    """What follows its name, and what goes under. A caption with no room in the band goes under."""
    caption = caption.replace("\n", " · ")
    free = width - px(BAND + 5) - px(SIDE + 2) * min(keys, MOST_KEYS)
    if not caption or _span(face.title, caption) <= free:
        return caption, face.text
    return "", f"{caption} · {face.text}"


def _span(name: str, caption: str) -> int:
    width = QFontMetrics(theme.font(px(15), bold=True)).horizontalAdvance(name) + px(8)
    return width + QFontMetrics(theme.font(px(14))).horizontalAdvance(caption)


def _write(painter: QPainter, box: QRect, text: str, size: int, *, bold: bool) -> None:
    """In type of up to that size, as the box allows."""
    font = theme.font(min(px(size), box.height() - px(1)), bold=bold)
    while QFontMetrics(font).horizontalAdvance(text) >= box.width() and font.pixelSize() > px(10):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, _LINE | Qt.TextFlag.TextDontClip, cut)


def slip_picture(
    table: TableContext,
    option: Option,
    face: CardFace,
    said: tuple[str, str],
    text: QSize,
    keys: int,
) -> QPixmap:
    """`said` is its `slip_words`, and `text` the room under the band.

    Where its small `keys` leave too little of the band, its words take two lines.
    """
    band, ink = QRect(0, 0, text.width(), px(BAND)), ink_on(face.colour)
    pixmap = blank(text.width(), band.height() + text.height())
    with painting(pixmap) as painter:
        painter.setOpacity(0.45 if option.why_not else 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(face.colour))
        painter.drawRoundedRect(band, px(5), px(5))
        table.art.paint(painter, face.art, QRectF(px(3), px(2), px(BAND - 4), px(BAND - 4)), ink)
        words = band.adjusted(px(BAND + 3), 0, -px(SIDE + 2) * keys, 0)
        painter.setPen(QColor(ink))
        if _span(face.title, said[0]) <= words.width():
            name = words
            after = words.adjusted(_span(face.title, ""), 0, 0, 0)
        else:
            name = words.adjusted(0, 0, 0, -px(BAND // 2 - 1) if said[0] else 0)
            after = words.adjusted(0, px(BAND // 2), 0, 0)
        _write(painter, name, face.title, 15, bold=True)
        _write(painter, after, said[0], 14, bold=False)
        painter.setFont(theme.font(px(14)))
        painter.setPen(QColor(theme.BAD if option.warning else theme.TEXT))
        under = QRect(band.bottomLeft(), text)
        painter.drawText(under, _LINE | Qt.TextFlag.TextWordWrap, said[1])
    return pixmap


def fit_on_band(keys: list[QPushButton]) -> bool:
    return 0 < len(keys) <= MOST_KEYS and not any(key.text() for key in keys)


def with_keys_on_band(slip: QPushButton, keys: list[QPushButton]) -> QWidget | None:
    """The slip with its small keys at the band's end, if they are pictures and few enough."""
    if not fit_on_band(keys):
        return None
    for key in keys:
        key.setFixedSize(px(SIDE + 2), px(SIDE + 2))
        key.setStyleSheet("padding: 0; min-width: 0; min-height: 0")
    corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
    layers = QGridLayout()
    layers.setContentsMargins(0, 0, 0, 0)
    layers.addWidget(slip, 0, 0, Qt.AlignmentFlag.AlignTop)
    layers.addWidget(frame(row(*keys, gap=0, margin=4)), 0, 0, corner)
    return frame(layers)
