"""Flying the camera from place to place."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from throneroom.sdk import Scenery
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.canvas import BoardCanvas

MILLISECONDS = 900
PLACES_ACROSS = 3.2
CLOSEST = 4.5


class CameraFlight(QVariantAnimation):
    def __init__(self, canvas: BoardCanvas, scenery: Scenery) -> None:
        super().__init__(canvas, startValue=0.0, endValue=1.0, duration=MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._canvas = canvas
        self._scenery = scenery
        self.frame: tuple[float, float, float, float] | None = None
        """The view's, if the scenery has several rooms."""
        self._from = self._to = canvas.camera
        self.valueChanged.connect(self._fly)

    def go(self, place: str, *, at_once: bool) -> None:
        """With no place, back to the whole board."""
        target = self._over(place)
        if target != self._to or at_once:
            self.stop()
            self._from, self._to = self._canvas.camera, target
            if at_once:
                self._canvas.aim(target)
            else:
                self.start()

    def would_show(self, place: str, other: str) -> bool:
        """Whether another place is in view from over this one."""
        return self._over(place).in_view().contains(self._canvas.places.point(other))

    def _over(self, place: str) -> Camera:
        canvas = self._canvas
        scenery = self._scenery
        # A region of a world is shown with all that world.
        spot = canvas.places.all.get(scenery.riders.get(place, place))
        top = (0, 0, scenery.width, scenery.projected_height) if scenery.projected_height else None
        frame = self.frame or (None if spot else top)
        window = canvas.width(), canvas.height()
        whole = replace(canvas.camera, window=window, frame=frame).fitted()
        if spot and not whole.whole.contains(spot.x, spot.y):
            whole = replace(whole, frame=None).fitted()
        if not spot:
            return whole
        area = whole.whole
        # A small place is shown with its surroundings, and a large one nearly fills the screen.
        is_small = spot.room < min(area.width(), area.height()) / 10
        span = 2 * spot.room * (PLACES_ACROSS if is_small else 1.2)
        zoom = min(max(1, min(whole.window) / span / whole.scale), CLOSEST)
        half = [side / whole.scale / zoom / 2 for side in whole.window]
        x, y = (
            min(max(at, low + reach), high - reach) if high - low > 2 * reach else (low + high) / 2
            for at, reach, low, high in (
                (spot.x, half[0], area.left(), area.right()),
                (spot.y, half[1], area.top(), area.bottom()),
            )
        )
        return replace(whole, x=x, y=y, zoom=zoom)

    def _fly(self, done: float) -> None:
        start, end = self._from, self._to
        x, y = start.x + (end.x - start.x) * done, start.y + (end.y - start.y) * done
        zoom = end.zoom * (start.scale / end.scale) ** (1 - done)
        self._canvas.aim(end if done == 1 else replace(end, x=x, y=y, zoom=zoom))
