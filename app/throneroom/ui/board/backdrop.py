"""The backdrop and the terrain on it, drawn on other cores while the window goes on."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from throneroom.sdk import Scenery
from throneroom.ui.board.camera import Camera

CORES = min(4, os.cpu_count() or 1)
STRIPS = 8
"""More than the cores need, so that none is left idle and a bake is soon given up."""
SLOW_TO_READ = 100_000
"""Each strip reads the whole drawing, so one with more letters has half as many."""
_WORKERS = ThreadPoolExecutor(max(1, CORES - 1), "ground")
_SPARE = ThreadPoolExecutor(1, "spare")
"""For the window's own core, and so only given work that the window is waiting for."""


@dataclass(frozen=True)
class Picture:
    svg: str
    area: QRectF


class Backdrop:
    """What a camera sees, and a margin round it. Drawing starts at once, in strips."""

    def __init__(
        self,
        scenery: Scenery,
        terrain: Sequence[Picture],
        camera: Camera,
        margin: int,
        ratio: float,
    ) -> None:
        self.terrain, self.camera, self.ratio = terrain, camera, ratio
        self.area = camera.in_view(margin)
        self.size = QSize(*(round((side + 2 * margin) * ratio) for side in camera.window))
        to_pixels = camera.transform * QTransform(ratio, 0, 0, ratio, *[margin * ratio] * 2)
        backdrop = Picture(scenery.backdrop, QRectF(0, 0, scenery.width, scenery.height))
        pictures = [Picture(p.svg, to_pixels.mapRect(p.area)) for p in (backdrop, *terrain)]
        self._draw = partial(_draw_strip, scenery.surround, pictures)
        count = _strips_for(scenery.backdrop)
        cuts = [self.size.height() * n // count for n in range(count + 1)]
        strips = [QRect(0, top, self.size.width(), end - top) for top, end in pairwise(cuts)]
        self._strips = [(strip, _WORKERS.submit(self._draw, strip)) for strip in strips]
        self._lent: Future[QImage] | None = None

    @property
    def ready(self) -> bool:
        return all(strip.done() for _, strip in self._strips)

    def cancel(self) -> None:
        for _, strip in self._strips:
            strip.cancel()

    def lend_a_core(self) -> None:
        """Call while the window has nothing to do but wait."""
        if self._lent and not self._lent.done():
            return
        for index, (area, strip) in enumerate(self._strips):
            if strip.cancel():
                self._lent = _SPARE.submit(self._draw, area)
                self._strips[index] = area, self._lent
                return

    def lay_on(self, sheet: QImage) -> Iterator[None]:
        """A strip at a step, once it is ready. The sheet must be of its size."""
        sheet.setDevicePixelRatio(1)
        for area, strip in self._strips:
            with QPainter(sheet) as painter:
                painter.drawImage(area.topLeft(), strip.result())
            yield
        sheet.setDevicePixelRatio(self.ratio)


def draw_apart(picture: Picture, part: QRect) -> Future[QImage]:
    """A part of one picture, in pixels, which the window is to wait for."""
    return _SPARE.submit(_draw_part, picture, part, QColor(Qt.GlobalColor.transparent))


def _strips_for(svg: str) -> int:
    if "<image" in svg:  # each strip would decode the scan
        return 1
    return STRIPS // 2 if len(svg) > SLOW_TO_READ else STRIPS


def _draw_strip(surround: str, pictures: Sequence[Picture], strip: QRect) -> QImage:
    backdrop, *terrain = pictures
    image = _draw_part(backdrop, strip, QColor(surround))
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for picture in terrain:
            if part := strip.intersected(picture.area.toAlignedRect()):
                drawn = _draw_part(picture, part, QColor(Qt.GlobalColor.transparent))
                painter.drawImage(part.topLeft() - strip.topLeft(), drawn)
    return image


def _draw_part(picture: Picture, part: QRect, under: QColor) -> QImage:
    """An image reader lets other threads run while it draws, and `QSvgRenderer` does not."""
    whole, source = picture.area.toRect(), QBuffer()
    source.setData(picture.svg.encode())
    reader = QImageReader(source, b"svg")
    reader.setBackgroundColor(under)
    reader.setScaledSize(whole.size())
    reader.setScaledClipRect(part.translated(-whole.topLeft()))
    image = reader.read()
    if image.isNull():  # the reader is fussier about how a file starts, and how large it is drawn
        image = QImage(part.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(under)
        with QPainter(image) as painter:
            area = picture.area.translated(QPoint() - part.topLeft())
            QSvgRenderer(picture.svg.encode()).render(painter, area)
    return image
