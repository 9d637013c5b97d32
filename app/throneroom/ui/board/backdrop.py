"""The backdrop and the terrain on it, drawn on other cores while the window goes on."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from throneroom.sdk import Scenery
from throneroom.ui.board.camera import Camera

CORES = min(4, os.cpu_count() or 1)
STRIPS = 4
"""More than two cores need, so that neither is left idle and a bake is soon given up."""
_WORKERS = ThreadPoolExecutor(CORES, "ground")


@dataclass(frozen=True)
class Picture:
    svg: str
    area: QRectF


class Backdrop:
    """What a camera sees, and a margin round it. Drawing starts at once, in upright strips."""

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
        count = 1 if "<image" in scenery.backdrop else STRIPS  # each strip would decode the scan
        cuts = [self.size.width() * n // count for n in range(count + 1)]
        strips = [QRect(left, 0, end - left, self.size.height()) for left, end in pairwise(cuts)]
        self._strips = [
            (strip.topLeft(), _WORKERS.submit(_draw_strip, strip, scenery.surround, *pictures))
            for strip in strips
        ]

    @property
    def ready(self) -> bool:
        return all(strip.done() for _, strip in self._strips)

    def cancel(self) -> None:
        for _, strip in self._strips:
            strip.cancel()

    def wait(self) -> None:
        wait(strip for _, strip in self._strips)

    def lay_on(self, sheet: QImage) -> Iterator[None]:
        """A strip at a step, once it is ready. The sheet must be of its size."""
        sheet.setDevicePixelRatio(1)
        for corner, strip in self._strips:
            with QPainter(sheet) as painter:
                painter.drawImage(corner, strip.result())
            yield
        sheet.setDevicePixelRatio(self.ratio)


def _draw_strip(strip: QRect, surround: str, backdrop: Picture, *terrain: Picture) -> QImage:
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
