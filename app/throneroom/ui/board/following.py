"""Taking the camera to where the action is, unless someone is moving it."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QTimer, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from throneroom.sdk import View
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.canvas import BoardCanvas

FLIGHT_MILLISECONDS = 900
HANDS_OFF_MILLISECONDS = 4000
CLOSEST_LEAN = 1.7
SURROUNDINGS = 2.5
"""How much is shown round a place that is leant in on, in its own room."""


class Following(QObject):
    """Keeps a zoomed view on the focus. One that `leans`, as a far screen does, zooms in too."""

    def __init__(self, canvas: BoardCanvas, *, leans: bool) -> None:
        super().__init__(canvas)
        self.unframed = False
        """Someone has asked to see the rooms that the view's frame leaves out."""
        self._canvas = canvas
        self._leans = leans
        self._view = View()
        self._focus_seen = True
        self._own: Camera | None = None
        """Where it has leant in to, while nobody has moved the camera since."""
        self._spurned: list[str] = []
        self._from = self._to = canvas.camera
        self.flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.flight.setDuration(FLIGHT_MILLISECONDS)
        self.flight.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.flight.valueChanged.connect(self._fly)
        self.hands_off = QTimer(self, singleShot=True, interval=HANDS_OFF_MILLISECONDS)
        self.hands_off.timeout.connect(self.look)
        canvas.steered.connect(self._give_way)

    def follow(self, view: View) -> None:
        self.unframed &= view.frame == self._view.frame
        self._focus_seen &= view.focus == self._view.focus
        self._spurned = self._spurned if view.close_up == self._spurned else []
        self._view = view
        self.look()

    def toggle_frame(self) -> None:
        self.unframed = not self.unframed
        self.look()

    def look(self) -> None:
        canvas = self._canvas
        if (frame := self._frame()) != canvas.camera.frame:
            self.flight.stop()
            self._own = None
            canvas.aim(replace(canvas.camera, frame=frame).fitted())
        if self.hands_off.isActive() or canvas.locked:
            return
        if canvas.carried or (canvas.underMouse() and QGuiApplication.mouseButtons()):
            self.hands_off.start()
        elif self._own or canvas.camera == canvas.camera.fitted():
            self._lean()
        elif not self._focus_seen and self._view.focus in canvas.places.all:
            point = canvas.places.point(self._view.focus)
            if canvas.camera.whole.contains(point) and not canvas.camera.shows(point, 30):
                self._go(canvas.camera.looking_at(point))
        self._focus_seen = True

    def _frame(self) -> tuple[float, float, float, float] | None:
        """It never hides a place that is asked for."""
        frame, canvas = self._view.frame, self._canvas
        lit = [canvas.places.point(p) for p in canvas.scene.lit if p in canvas.places.all]
        hides = frame and not all(map(QRectF(*frame).contains, lit))
        return None if self.unframed or hides else frame

    def _lean(self) -> None:
        """Not while there is a move to make on the board, which may lie anywhere on it."""
        canvas, whole = self._canvas, self._canvas.camera.fitted()
        busy = canvas.scene.lit or canvas.scene.movable
        wanted = self._leans and not (busy or self._spurned or canvas.reduce_motion)
        box = QRectF()
        for name in self._view.close_up if wanted else ():
            if place := canvas.places.all.get(name):
                reach = QPointF(place.room, place.room) * SURROUNDINGS
                box |= QRectF(canvas.places.point(name) - reach, canvas.places.point(name) + reach)
        target = None if box.isEmpty() else _over(whole, box)
        if target != self._own:
            self._own = target
            self._go(target or whole)

    def _give_way(self) -> None:
        self.flight.stop()
        self._own, self._spurned = None, self._view.close_up
        self.hands_off.start()

    def _go(self, target: Camera) -> None:
        self.flight.stop()
        self._from, self._to = self._canvas.camera, target
        if self._canvas.reduce_motion:
            self._fly(1)
        else:
            self.flight.start()

    def _fly(self, done: float) -> None:
        start, end = self._from, self._to
        x, y = start.x + (end.x - start.x) * done, start.y + (end.y - start.y) * done
        zoom = start.zoom * (end.zoom / start.zoom) ** done
        if done == 1:
            x, y, zoom = end.x, end.y, end.zoom
        self._canvas.aim(replace(self._canvas.camera, x=x, y=y, zoom=zoom))


def _over(whole: Camera, box: QRectF) -> Camera:
    """As close as holds the box, showing as little as it can of what lies beyond the board."""
    seen, board = whole.clear.size() / whole.scale, whole.whole
    zoom = min(seen.width() / box.width(), seen.height() / box.height())
    zoom = min(max(1, zoom), CLOSEST_LEAN)
    spare = (board.size() - seen / zoom) / 2
    off = box.center() - board.center()
    x, y = (
        min(max(by, -most), most) if most > 0 else 0
        for by, most in ((off.x(), spare.width()), (off.y(), spare.height()))
    )
    return replace(whole, x=whole.x + x, y=whole.y + y, zoom=zoom)
