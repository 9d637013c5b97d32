"""All of the board that stands still, baked into one picture.

A frame of a pan, zoom or drag then costs about one copy of it, however many tokens there are.
The window never waits for a new picture, but shows the old one until that is ready. The backdrop
is drawn on other cores, and the pieces and names here, a slice between events.
"""

import time
from collections.abc import Generator
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from throneroom.ui.art import painting
from throneroom.ui.board.backdrop import Backdrop, Picture
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.drawing import BoardDrawing, BoardPicture, Steps

MARGIN = 160
REST_MILLISECONDS = 20
"""Just over a frame. After a slower frame than that, the long turn holds the bake back."""
SLICE_SECONDS = 0.012
LONG_TURN = 0.016
MOST_TURNS_MISSED = 2
OVERVIEW_WIDTH = 1200
BAND = 256
OPAQUE, CLEAR = QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32_Premultiplied

Job = Generator[bool | None, None, None]
"""It yields True while it can only wait for another core."""


class _Wanted(NamedTuple):
    terrain: list[Picture]
    camera: Camera
    ratio: float


class PixmapCache(QObject):
    changed = Signal()

    def __init__(self, drawing: BoardDrawing, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: BoardPicture | None = None
        """The scene in the picture, which may be a frame or two behind."""
        self._drawing = drawing
        self._scene: BoardPicture | None = None
        self._wanted: _Wanted | None = None
        self._ground: Backdrop | None = None
        self._coming: Backdrop | None = None
        self._picture, self._spare = QImage(), QImage()
        self._job: Job | None = None
        self._redrawing = False
        """The job is a new scene on the old backdrop."""
        self._urgent = False
        self._paused_at, self._turns_missed = 0.0, 0
        self._overview = QImage()
        self._whole: Backdrop | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self._go_on)
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._next.isActive()

    @property
    def sharp(self) -> bool:
        """Whether it has caught up with the last frame's camera and scene."""
        return bool(self._ground) and not (self._next.isActive() or self._rest.isActive())

    def hurry(self) -> None:
        """The next frame waits until it is sharp."""
        self._urgent = True

    def prepare(self, scene: BoardPicture) -> None:
        """Start on a scene before any frame asks for it. `changed` tells when it is ready."""
        if self._wanted and not self._urgent:
            self._want(self._wanted.camera, scene, self._wanted.ratio)

    def paint(self, painter: QPainter, camera: Camera, scene: BoardPicture) -> None:
        self._want(camera, scene, painter.device().devicePixelRatioF())
        window = QRect(0, 0, *camera.window)
        if not (ground := self._ground):
            painter.fillRect(window, QColor(self._drawing.scenery.surround))
            return
        target = camera.transform.mapRect(ground.area)
        if not target.contains(QRectF(window)):
            covered = target.toRect().adjusted(1, 1, -1, -1)
            self._paint_edges(painter, camera, QRegion(window) - QRegion(covered))
        if ground.camera.scale == camera.scale:
            corner = QPointF((target.topLeft() * ground.ratio).toPoint()) / ground.ratio
            painter.drawImage(corner, self._picture)
        else:
            painter.drawImage(target, self._picture, QRectF(self._picture.rect()))

    def _want(self, camera: Camera, scene: BoardPicture, ratio: float) -> None:
        before, same = self._wanted, scene is self._scene
        terrain = before.terrain if before and same else self._drawing.terrain(scene)
        self._scene, self._wanted = scene, _Wanted(terrain, camera, ratio)
        if self._urgent:
            self._urgent, self._ground = False, None
            self._drop_job()
            self._drop_backdrop()
            self._rest.stop()
            while self._work(float("inf")):
                time.sleep(0.001)
            self._next.stop()
            return
        if self._wanted != before and self._ground_will_do():
            self._drop_backdrop()
            if scene is self.shown:  # sharpening can wait out any number of slow frames
                self._paused_at, self._turns_missed = time.thread_time(), 0
            self._rest.start()
        if not (same or self._redrawing) and self._ground_will_do():
            self._drop_job()  # a move is shown before the board is sharpened
        if not (self._job or self.busy or (same and self._wanted == before)):
            self._pause()

    def _ground_will_do(self) -> bool:
        """Whether the scene can be drawn on the backdrop that we have, even if that is blurred."""
        ground, wanted = self._ground, self._wanted
        return bool(ground and wanted and ground.terrain in ([], wanted.terrain))

    def _drop_job(self) -> None:
        if self._job:
            self._job.close()
        self._job, self._redrawing = None, False

    def _drop_backdrop(self) -> None:
        if self._coming:
            self._coming.cancel()
            self._coming = None
            if not self._redrawing:
                self._drop_job()

    def _pause(self, milliseconds: int = 0) -> None:
        self._paused_at = time.thread_time()
        self._next.start(milliseconds)

    def _go_on(self) -> None:
        """A turn of the event loop that has been long already, as a move's is, gets no slice."""
        long_turn = time.thread_time() > self._paused_at + LONG_TURN
        if long_turn and self._turns_missed < MOST_TURNS_MISSED:
            self._turns_missed += 1
            self._pause()
            return
        self._turns_missed = 0
        picture = self._ground, self.shown
        self._work(SLICE_SECONDS)
        if picture[0] is not self._ground or picture[1] is not self.shown:
            self.changed.emit()

    def _work(self, seconds: float) -> bool:
        """For so long at most. Returns whether there is more to do."""
        until = time.perf_counter() + seconds
        self._job = self._job or self._next_job()
        while self._job:
            for waiting in self._job:
                if waiting or time.perf_counter() > until:
                    self._pause(1 if waiting else 0)
                    return True
            self._drop_job()
            self._job = self._next_job()
            if self._job and seconds < float("inf"):  # what is finished is shown first
                self._pause()
                return True
        return False

    def _next_job(self) -> Job | None:
        ground, wanted, scene = self._ground, self._wanted, self._scene
        assert wanted and scene
        will_do = self._ground_will_do()
        exact = ground and wanted == (ground.terrain, ground.camera, ground.ratio)
        if not (exact or self._coming or (will_do and self._rest.isActive())):
            self._drawing.age()
            self._coming = Backdrop(self._drawing.scenery, *wanted[:2], MARGIN, wanted.ratio)
        if ground and will_do and scene is not self.shown:
            self._redrawing = True
            return self._redraw(ground, scene)
        return self._bake(self._coming, scene) if self._coming else None

    def _redraw(self, ground: Backdrop, scene: BoardPicture) -> Job:
        self._spare = sheet = _sheet(self._spare, ground, OPAQUE)
        yield from ground.lay_on(sheet)
        yield from self._draw(sheet, ground, scene)
        self._picture, self._spare, self.shown = sheet, self._picture, scene

    def _bake(self, ground: Backdrop, scene: BoardPicture) -> Job:
        """The scene is drawn on a clear sheet while its backdrop is on the way."""
        self._spare = sheet = _sheet(self._spare, ground, CLEAR)
        yield from _wipe(sheet)
        yield from self._draw(sheet, ground, scene)
        picture = self._picture
        if (picture.size(), picture.devicePixelRatio()) != (ground.size, ground.ratio):
            picture = _sheet(QImage(), ground, OPAQUE)
            yield from _wipe(picture)  # now, since the joining cannot be sliced
        while not ground.ready:
            ground.lend_a_core()
            yield True
        list(ground.lay_on(picture))
        with QPainter(picture) as painter:
            painter.drawImage(0, 0, sheet)
        self._picture, self.shown = picture, scene
        self._ground, self._coming = ground, None
        if ground.camera.zoom > 1:
            self._ask_for_overview(ground.camera)

    def _draw(self, sheet: QImage, ground: Backdrop, scene: BoardPicture) -> Steps:
        with painting(sheet) as painter:
            painter.translate(MARGIN, MARGIN)
            if not ground.terrain:
                yield from self._drawing.loose_terrain(painter, ground.camera, scene, MARGIN)
            yield from self._drawing.scene(painter, ground.camera, scene, MARGIN)

    def _ask_for_overview(self, camera: Camera) -> Backdrop:
        if not self._whole:
            width, height = camera.board
            size = OVERVIEW_WIDTH, round(OVERVIEW_WIDTH * height / width)
            whole = Camera.fitting(camera.board, size)
            self._whole = Backdrop(self._drawing.scenery, [], whole, 0, 1)
        return self._whole

    def _paint_edges(self, painter: QPainter, camera: Camera, edges: QRegion) -> None:
        """The bare board, where a gesture uncovers it. Until that is drawn, its surround."""
        whole = self._ask_for_overview(camera)
        if self._overview.isNull() and whole.ready:
            self._overview = _sheet(QImage(), whole, OPAQUE)
            list(whole.lay_on(self._overview))
        target = QRectF() if self._overview.isNull() else camera.transform.mapRect(whole.area)
        # A rectangle at a time, since Qt scales several times as fast under so simple a clip.
        for edge in edges:  # type: ignore[attr-defined]
            painter.setClipRect(edge)
            if not target.contains(QRectF(edge)):
                painter.fillRect(edge, QColor(self._drawing.scenery.surround))
            painter.drawImage(target, self._overview, QRectF(self._overview.rect()))
        painter.setClipping(False)


def _wipe(sheet: QImage) -> Steps:
    """In bands, since new memory is slow at first."""
    whole = QRectF(QPointF(), sheet.deviceIndependentSize()).toAlignedRect()
    for top in range(0, whole.height(), BAND):
        with QPainter(sheet) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(0, top, whole.width(), BAND, Qt.GlobalColor.transparent)
        yield None


def _sheet(used: QImage, ground: Backdrop, kind: QImage.Format) -> QImage:
    """The size of a backdrop. Fresh memory costs 20 ms at 4K, so the `used` one is preferred."""
    sheet = used if used.size() == ground.size else QImage(ground.size, kind)
    sheet.reinterpretAsFormat(kind)
    sheet.setDevicePixelRatio(ground.ratio)
    return sheet
