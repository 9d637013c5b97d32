"""The stage's own art: its panel, its rays, its dice and the backs of its cards."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QRadialGradient

from throneroom.sdk import Die, ink_on
from throneroom.ui import theme
from throneroom.ui.art import Art

NIGHT, DUSK = "#0b0c12", "#1d2030"
IVORY = "#f6efdc"
_PIPS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
_NO_PEN, _NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def tinted(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def bright(colour: str) -> str:
    """Light enough to be read on the panel."""
    made = QColor(colour)
    hue, saturation = max(0, made.hslHueF()), made.hslSaturationF()
    return QColor.fromHslF(hue, saturation, max(0.7, made.lightnessF())).name()


def panel(painter: QPainter, area: QRectF, accent: str, glow: str, *, ornate: bool) -> None:
    ground = QLinearGradient(area.topLeft(), area.bottomLeft())
    ground.setStops([(0, QColor(DUSK)), (1, QColor(NIGHT))])
    light = QRadialGradient(QPointF(area.center().x(), area.top()), area.width() * 0.55)
    light.setStops([(0, tinted(glow, 0.34)), (1, tinted(glow, 0))])
    edge = area.adjusted(2, 2, -2, -2)
    painter.setPen(QPen(QColor(accent), 4))
    for brush in (ground, light):
        painter.setBrush(brush)
        painter.drawRoundedRect(edge, 24, 24)
    if ornate:
        inner = area.adjusted(14, 14, -14, -14)
        painter.setPen(QPen(tinted(accent, 0.45), 1.5))
        painter.setBrush(_NO_BRUSH)
        painter.drawRoundedRect(inner, 14, 14)
        for y in (inner.top(), inner.bottom()):
            _diamond(painter, QPointF(inner.center().x(), y), 10, accent)


def rule(painter: QPainter, middle: QPointF, width: float, colour: str) -> None:
    line = QRectF(middle.x() - width / 2, middle.y() - 1, width, 2)
    fading = QLinearGradient(line.topLeft(), line.topRight())
    for stop, opacity in ((0, 0), (0.5, 0.9), (1, 0)):
        fading.setColorAt(stop, tinted(colour, opacity))
    painter.fillRect(line, fading)


def rays(painter: QPainter, area: QRectF, middle: QPointF, colour: str, strength: float) -> None:
    reach = area.width() * 0.56
    light = QRadialGradient(middle, reach)
    light.setStops([(0, tinted(colour, strength)), (1, tinted(colour, 0))])
    painter.setPen(_NO_PEN)
    painter.setBrush(light)
    painter.setOpacity(0.55)
    painter.drawRoundedRect(area, 14, 14)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # ten times as fast
    for ray in range(18):
        angles = (math.radians(20 * ray + turn) for turn in (-4.5, 4.5))
        ends = [middle + QPointF(math.cos(a), math.sin(a)) * reach for a in angles]
        painter.drawConvexPolygon(QPolygonF([middle, *ends]))


def plinth(painter: QPainter, area: QRectF, colour: str) -> None:
    """What one side of a contest stands on."""
    ground = QLinearGradient(area.topLeft(), area.bottomLeft())
    ground.setStops([(0, tinted(colour, 0.42)), (1, tinted(colour, 0.08))])
    painter.setPen(QPen(tinted(bright(colour), 0.6), 2))
    painter.setBrush(ground)
    painter.drawRoundedRect(area, 18, 18)


def laurels(painter: QPainter, area: QRectF) -> None:
    """Round the side that won: a gold frame, and a crown for those who cannot tell gold."""
    painter.setBrush(_NO_BRUSH)
    for width, opacity in ((22, 0.12), (13, 0.25), (6, 1)):
        painter.setPen(QPen(tinted(theme.GOLD, opacity), width))
        painter.drawRoundedRect(area, 18, 18)
    top = QPointF(area.center().x(), area.top())
    points = [(-30, 12), (-36, -22), (-16, -6), (0, -30), (16, -6), (36, -22), (30, 12)]
    painter.setPen(QPen(QColor(NIGHT), 3))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawPolygon(QPolygonF([top + QPointF(*point) for point in points]))


def shade(painter: QPainter, area: QRectF) -> None:
    painter.setPen(_NO_PEN)
    painter.setBrush(tinted(NIGHT, 0.38))
    painter.drawRoundedRect(area, 18, 18)


def medal(painter: QPainter, area: QRectF, art: Art, picture: str, colour: str, name: str) -> None:
    """A side's mark: its emblem or else its initials, so that colour never stands alone."""
    rim = area.width() / 22
    light = QRadialGradient(area.center() - QPointF(0, area.height() / 3), area.width())
    light.setStops([(0, QColor(colour).lighter(125)), (1, QColor(colour).darker(135))])
    painter.setPen(QPen(QColor(IVORY), rim))
    painter.setBrush(light)
    painter.drawEllipse(area.adjusted(rim, rim, -rim, -rim))
    if picture in art:
        edge = area.width() * 0.17
        art.paint(painter, picture, area.adjusted(edge, edge, -edge, -edge), ink_on(colour))
    else:
        painter.setPen(QColor(ink_on(colour)))
        painter.setFont(theme.font(area.height() * 0.44, bold=True))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, name[:2])


def die(painter: QPainter, area: QRectF, art: Art, shown: Die | None, colour: str) -> None:
    """With nothing `shown`, it is yet to be thrown."""
    colour = colour or IVORY
    ink, body = ink_on(colour), QRectF(-45, -47, 90, 88)
    painter.translate(area.center())
    painter.scale(area.width() / 100, area.width() / 100)
    painter.setPen(_NO_PEN)
    painter.setBrush(QColor(colour).darker(175))
    painter.drawRoundedRect(body.translated(0, 6), 18, 18)
    light = QLinearGradient(body.topLeft(), body.bottomRight())
    light.setStops([(0, QColor(colour).lighter(112)), (1, QColor(colour).darker(112))])
    toned = theme.TONES[shown.tone] if shown and shown.tone != "plain" else ""
    painter.setPen(QPen(QColor(toned), 5) if toned else QPen(tinted("#ffffff", 0.5), 1.5))
    painter.setBrush(light)
    painter.drawRoundedRect(body, 18, 18)
    if shown and shown.art:
        art.paint(painter, shown.art, QRectF(-33, -36, 66, 66), ink)
    elif shown and 1 <= shown.face <= 6:
        painter.setPen(_NO_PEN)
        painter.setBrush(QColor(ink))
        for x, y in _PIPS[: shown.face - shown.face % 2] + [(0, 0)] * (shown.face % 2):
            painter.drawEllipse(QPointF(x * 23, y * 23 - 3), 8.5, 8.5)
    else:
        painter.setPen(QColor(ink))
        painter.setFont(theme.font(54, bold=True))
        painter.drawText(body, Qt.AlignmentFlag.AlignCenter, str(shown.face) if shown else "?")


def card_back(painter: QPainter, area: QRectF, accent: str) -> None:
    unit = area.height() / 100
    painter.setPen(QPen(QColor(IVORY), 2 * unit))
    painter.setBrush(QColor(DUSK).lighter(140))
    painter.drawRoundedRect(area.adjusted(unit, unit, -unit, -unit), 4 * unit, 4 * unit)
    painter.setPen(QPen(QColor(accent), 0.7 * unit))
    painter.setBrush(_NO_BRUSH)
    painter.drawRoundedRect(area.adjusted(6 * unit, 6 * unit, -6 * unit, -6 * unit), unit, unit)
    seal(painter, area, accent)


def seal(painter: QPainter, area: QRectF, accent: str) -> None:
    """What stands for something that is yet to be shown."""
    for size, colour in ((0.24, accent), (0.2, DUSK), (0.1, accent)):
        _diamond(painter, area.center(), size * area.height(), colour)


def _diamond(painter: QPainter, middle: QPointF, reach: float, colour: str) -> None:
    corners = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    painter.setPen(_NO_PEN)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([middle + QPointF(*corner) * reach for corner in corners]))
