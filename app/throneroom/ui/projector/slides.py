"""A slide of the epilogue, which takes the whole screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from throneroom.sdk import Item, Slide
from throneroom.ui import theme
from throneroom.ui.projector.fitted_text import WRAPPED, write
from throneroom.ui.table.context import TableContext


def paint_slide(painter: QPainter, area: QRectF, table: TableContext, slide: Slide) -> None:
    unit, scenery = area.height() / 100, table.scenery
    glow = QColor(table.colour(slide.seat) if slide.seat else scenery.accent)
    glow.setHsvF(glow.hsvHueF(), glow.hsvSaturationF(), min(0.36, glow.valueF()))
    wash = QLinearGradient(area.topLeft(), area.bottomLeft())
    wash.setStops([(0, glow), (0.45, QColor(theme.GROUND))])
    painter.fillRect(area, wash)
    page = area.adjusted(7 * unit, 5 * unit, -7 * unit, -4 * unit)
    emblem = QRectF(page.left(), page.top(), 21 * unit, 21 * unit)
    if slide.seat:
        painter.drawPixmap(emblem.topLeft(), table.chip(slide.seat, round(emblem.width())))
    else:
        table.art.paint(painter, slide.art, emblem, scenery.accent)
    head = QRectF(page.left(), page.top(), page.width(), (14 if slide.subtitle else 21) * unit)
    if slide.seat or slide.art in table.art:
        head.setLeft(emblem.right() + 4 * unit)
    write(painter, head, slide.title, 11 * unit, face=scenery.display_font)
    credit = QRectF(head.left(), head.bottom(), head.width(), 7 * unit)
    write(painter, credit, slide.subtitle, 5.6 * unit, scenery.accent)
    _paint_lines(painter, page.adjusted(0, 25 * unit, 0, 0), slide.lines, 7 * unit)


def _paint_lines(painter: QPainter, area: QRectF, lines: list[Item], size: float) -> None:
    """In the largest type, up to `size`, at which all fit."""
    while True:
        painter.setFont(theme.font(size, bold=True))
        heights = [painter.boundingRect(area, WRAPPED, line.text).height() for line in lines]
        spare = area.height() - sum(heights) - size / 2 * (len(lines) - 1)
        if spare >= 0 or size < 4:
            break
        size *= 0.94
    top = area.top() + max(0, spare) / 3
    for line, height in zip(lines, heights, strict=True):
        painter.setPen(QColor(theme.TONES[line.tone]))
        painter.drawText(QRectF(area.left(), top, area.width(), height), WRAPPED, line.text)
        top += height + size / 2
