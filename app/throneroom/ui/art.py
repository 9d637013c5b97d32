"""Turning a game's SVG art into pixmaps that are sharp on this screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from throneroom.sdk import ink_on
from throneroom.ui import theme

_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def screen_ratio() -> float:
    return max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)


def blank(width: float, height: float, ratio: float | None = None) -> QPixmap:
    ratio = ratio or screen_ratio()
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(surface: QImage | QPixmap | QWidget) -> Iterator[QPainter]:
    """A painter that smooths its edges."""
    with QPainter(surface) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


class Art:
    def __init__(self, pictures: Mapping[str, str]) -> None:
        self._pictures = pictures
        self._renderers: dict[tuple[str, str], QSvgRenderer] = {}
        self._chips: dict[object, QPixmap] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._pictures

    def svg(self, name: str, colour: str = "") -> str:
        return self._pictures[name].replace("currentColor", colour or theme.TEXT)

    def paint(self, painter: QPainter, name: str, area: QRectF, colour: str = "") -> None:
        if name in self._pictures:
            self._renderer(name, colour).render(painter, area)

    def paint_whole(self, painter: QPainter, name: str, area: QRectF) -> None:
        """A picture of any shape, as large as fits."""
        if name not in self._pictures:
            return
        renderer = self._renderer(name, "")
        fitted = QRectF()
        fitted.setSize(renderer.viewBoxF().size().scaled(area.size(), _KEEP_SHAPE))
        fitted.moveCenter(area.center())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        renderer.render(painter, fitted)
        painter.restore()

    def tip_picture(self, name: str, side: int) -> str:
        """A picture of any shape, as a part of a tooltip."""
        if name not in self._pictures:
            return ""
        size = self._renderer(name, "").viewBoxF().size().scaled(side, side, _KEEP_SHAPE).toSize()
        pixmap, png = blank(size.width(), size.height()), QBuffer()
        with painting(pixmap) as painter:
            self.paint_whole(painter, name, QRectF(0, 0, size.width(), size.height()))
        pixmap.save(png, "PNG")
        data = bytes(png.data().toBase64().data()).decode()
        return f"<img width='{size.width()}' src='data:image/png;base64,{data}'><br>"

    def _renderer(self, name: str, colour: str) -> QSvgRenderer:
        if (name, colour) not in self._renderers:
            self._renderers[name, colour] = QSvgRenderer(self.svg(name, colour).encode())
        return self._renderers[name, colour]

    def pixmap(self, name: str, width: int, colour: str = "", height: int = 0) -> QPixmap:
        pixmap = blank(width, height or width)
        with painting(pixmap) as painter:
            self.paint(painter, name, QRectF(0, 0, width, height or width), colour)
        return pixmap

    def chip(self, name: str, colour: str, emblem: str, size: int) -> QPixmap:
        """A side's mark: its emblem or else its initials, so that colour never stands alone."""
        key = name, colour, emblem, size, screen_ratio()
        if key not in self._chips:
            self._chips[key] = self._draw_chip(name, colour, emblem, size)
        return self._chips[key]

    def _draw_chip(self, name: str, colour: str, emblem: str, size: int) -> QPixmap:
        pixmap = blank(size, size)
        area = QRectF(1, 1, size - 2, size - 2)
        with painting(pixmap) as painter:
            painter.setPen(QColor(255, 255, 255, 70))
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(area, size / 5, size / 5)
            if emblem in self:
                edge = size * 0.1
                self.paint(painter, emblem, area.adjusted(edge, edge, -edge, -edge), ink_on(colour))
            else:
                painter.setPen(QColor(ink_on(colour)))
                painter.setFont(theme.font(size * 0.45, bold=True))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, name[:2])
        return pixmap
