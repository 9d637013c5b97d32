"""Brief movement over the board: tokens glide, places swing, gains and losses float."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from throneroom.ui import theme
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.positions import PlacedToken, Point
from throneroom.ui.board.sprites import Sprites, covered, pill, pill_area

_EASE = QEasingCurve(QEasingCurve.Type.InOutQuad)


@dataclass(kw_only=True)
class Motion:
    seconds: float
    began: float = field(default_factory=time.perf_counter)
    hides: str = ""
    """The token that is not drawn at rest meanwhile."""

    @property
    def progress(self) -> float:
        return min(1, (time.perf_counter() - self.began) / self.seconds)

    def draw(self, painter: QPainter, camera: Camera, sprites: Sprites) -> None:
        """What it adds to the still picture."""

    def reach(self, camera: Camera) -> QRectF:
        """All that it draws on, from start to end."""
        return QRectF()


@dataclass
class Gliding(Motion):
    spot: PlacedToken
    path: QPainterPath

    def draw(self, painter: QPainter, camera: Camera, sprites: Sprites) -> None:
        at = camera.to_screen(self.path.pointAtPercent(_EASE.valueForProgress(self.progress)))
        sprites.draw(painter, self.spot.token, at.x(), at.y(), self.spot.size * camera.scale)

    def reach(self, camera: Camera) -> QRectF:
        route = camera.transform.mapRect(self.path.controlPointRect())
        return covered(self.spot.token, route, self.spot.size * camera.scale)


@dataclass
class Swinging(Motion):
    """Places on their way to new centres. The board itself shows it, so it draws nothing."""

    trips: Mapping[str, tuple[Point, Point]]
    pivot: Point | None

    def centres(self) -> dict[str, Point]:
        share = _EASE.valueForProgress(self.progress)
        return {place: _between(*trip, self.pivot, share) for place, trip in self.trips.items()}


def _between(start: Point, end: Point, pivot: Point | None, share: float) -> Point:
    """The shorter way round the pivot, or else in a straight line."""
    hub = complex(*pivot or start)
    first, last = complex(*start) - hub, complex(*end) - hub
    at = hub + (
        first * (last / first) ** share if first and last else first + (last - first) * share
    )
    return at.real, at.imag


@dataclass
class Floating(Motion):
    point: QPointF
    change: int

    def draw(self, painter: QPainter, camera: Camera, sprites: Sprites) -> None:
        painter.setOpacity(min(1, 3 * (1 - self.progress)))
        fill = "#1f6b34" if self.change > 0 else "#8f1f17"
        pill(painter, self._at(camera, self.progress), self._text, theme.px(14), fill)
        painter.setOpacity(1)

    def reach(self, camera: Camera) -> QRectF:
        first, last = (pill_area(self._at(camera, at), self._text, theme.px(14)) for at in (0, 1))
        rim = theme.px(2)
        return (first | last).adjusted(-rim, -rim, rim, rim)

    @property
    def _text(self) -> str:
        return f"{self.change:+}".replace("-", "−")

    def _at(self, camera: Camera, progress: float) -> QPointF:
        return camera.to_screen(self.point) - QPointF(0, theme.px(14 + 26 * progress))
