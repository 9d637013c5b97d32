"""A picture of the board by itself, as everyone sees it."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QBuffer, QSizeF
from PySide6.QtGui import QPixmap

from throneroom.sdk import Hand, Scenery, View
from throneroom.ui.art import Art
from throneroom.ui.board.canvas import BoardCanvas

Frame = tuple[float, float, float, float]


class Portraits:
    """Draws any number of views of one board, on one canvas."""

    def __init__(self, scenery: Scenery, frame: Frame | None, width: int) -> None:
        self._canvas = canvas = BoardCanvas(scenery, Art(scenery.art))
        canvas.reduce_motion = True
        shape = QSizeF(*(frame[2:] if frame else (scenery.width, scenery.height)))
        size = width, round(width * min(1, shape.height() / shape.width()))
        canvas.setFixedSize(*size)
        canvas.aim(replace(canvas.camera, window=size, frame=frame).fitted())

    def picture(self, view: View) -> QPixmap:
        self._canvas.show_view(structs.replace(view, focus=""), Hand(), None)
        self._canvas.sharpen()
        return self._canvas.grab()

    def jpeg(self, view: View) -> bytes:
        self.picture(view).save(written := QBuffer(), "JPEG", 82)
        return bytes(written.data().data())
