"""What a moment is made of. Each prop is baked once, and then only moved, turned or faded.

Sizes are in stage units, which are pixels at 1080p. `at` is milliseconds into the telling.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from throneroom.ui.art import blank, painting

Draw = Callable[[QPainter], object]
OUT = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
SPRING = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress
BOUNCE = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress
SMOOTH = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
BAND = 300_000
"""So many pixels are baked at a step."""
MOST_SMOOTHED = 400_000
"""A larger sprite is too slow to resample well, and is only ever in brief motion."""


class Sprite:
    """A drawing of an area of the stage, baked ahead or else when it is first needed."""

    def __init__(self, area: QRectF, draw: Draw) -> None:
        self.area = area
        self._draw = draw
        self._baked: QPixmap | None = None
        self._rows_done = 0

    def bake(self, scale: float, ratio: float) -> Iterator[None]:
        """A band at a step. It goes on from wherever it was left."""
        area = self.area
        if self._baked is None:
            self._baked = blank(area.width() * scale, area.height() * scale, ratio)
            yield
        width, height = self._baked.width(), self._baked.height()
        while (top := self._rows_done) < height:
            self._rows_done += max(1, BAND // width)
            with painting(self._baked) as baking:
                baking.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                baking.scale(1 / ratio, 1 / ratio)
                baking.setClipRect(0, top, width, self._rows_done - top)
                baking.scale(scale * ratio, scale * ratio)
                baking.translate(-area.topLeft())
                self._draw(baking)
            yield

    def paint(
        self,
        painter: QPainter,
        scale: float,
        *,
        shift: QPointF | None = None,
        size: tuple[float, float] = (1, 1),
        turn: float = 0,
        opacity: float = 1,
    ) -> None:
        """`painter` counts in pixels, so that a sprite at rest is copied and never resampled."""
        area = self.area
        list(self.bake(scale, painter.device().devicePixelRatioF()))
        assert self._baked
        painter.save()
        painter.setOpacity(opacity)
        painter.translate(((area.topLeft() + (shift or QPointF())) * scale).toPoint())
        if turn or size != (1, 1):
            half = QPointF(area.width(), area.height()) * scale / 2
            smooth = self._baked.width() * self._baked.height() <= MOST_SMOOTHED
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
            painter.translate(half)
            painter.rotate(turn)
            painter.scale(*size)
            painter.translate(-half)
        painter.drawPixmap(0, 0, self._baked)
        painter.restore()


@dataclass
class Prop:
    """Something on stage that changes between two times, or is `still` if motion is reduced."""

    begins: float
    ends: float

    def share(self, at: float, still: bool) -> float:
        if at >= self.ends or at <= self.begins or still:
            return float(at >= self.ends)
        return (at - self.begins) / (self.ends - self.begins)

    def sprites(self) -> list[Sprite]:
        return [part for part in vars(self).values() if isinstance(part, Sprite)]

    def reach(self) -> QRectF:
        """All that it ever covers."""
        raise NotImplementedError

    def paint(self, painter: QPainter, scale: float, at: float, still: bool) -> None:
        raise NotImplementedError


@dataclass
class Entering(Prop):
    """Fades in, settling from `swell` times its size. It can leave again all at once."""

    sprite: Sprite
    swell: float = 1
    leaves: float = math.inf

    def reach(self) -> QRectF:
        return _grown(self.sprite.area, max(1, self.swell) + 0.05 * (self.swell != 1))

    def paint(self, painter: QPainter, scale: float, at: float, still: bool) -> None:
        if self.begins <= at < self.leaves:
            share = 1 if still else self.share(at, still)
            size = 1 if share == 1 else self.swell + (1 - self.swell) * SPRING(share)
            self.sprite.paint(painter, scale, size=(size, size), opacity=OUT(share))


@dataclass
class Tumbling(Prop):
    """A die that is thrown in. The faces that flash by never depend on how it will fall."""

    blank: Sprite
    passing: Sequence[Sprite]
    face: Sprite
    throw: QPointF
    """Where it comes from."""
    spin: float

    def reach(self) -> QRectF:
        area = _grown(self.face.area, 1.45)
        return area | area.translated(self.throw)

    def paint(self, painter: QPainter, scale: float, at: float, still: bool) -> None:
        share = self.share(at, still)
        if share == 1:
            self.face.paint(painter, scale)
        elif share == 0:
            self.blank.paint(painter, scale, opacity=0.35)
        else:
            left = 1 - OUT(share)
            shift = QPointF(self.throw.x() * left, self.throw.y() * (1 - BOUNCE(share)))
            flash = self.passing[int(11 * OUT(share) + self.spin) % len(self.passing)]
            shown = self.face if share > 0.85 else flash
            shown.paint(painter, scale, shift=shift, turn=self.spin * left)


@dataclass
class Turning(Prop):
    """A card that lies face down, and is turned over."""

    back: Sprite
    face: Sprite

    def reach(self) -> QRectF:
        return _grown(self.face.area, 1.12)

    def paint(self, painter: QPainter, scale: float, at: float, still: bool) -> None:
        share = SMOOTH(self.share(at, still))
        lift = 1 + 0.1 * math.sin(math.pi * share)
        size = (abs(math.cos(math.pi * share)) * lift, lift) if 0 < share < 1 else (1, 1)
        (self.face if share >= 0.5 else self.back).paint(painter, scale, size=size)


@dataclass
class Counting(Prop):
    """A total that climbs as fast as its rivals, so that the greater is the last to stop."""

    area: QRectF
    total: int
    most: int
    draw: Callable[[QPainter, QRectF, int | None], object]

    def reach(self) -> QRectF:
        return self.area

    def paint(self, painter: QPainter, scale: float, at: float, still: bool) -> None:
        share = self.share(at, still)
        so_far = self.total if share == 1 else min(self.total, int(self.most * share))
        painter.save()
        painter.scale(scale, scale)
        self.draw(painter, self.area, so_far if share else None)
        painter.restore()


def _grown(area: QRectF, times: float) -> QRectF:
    grown = QRectF(0, 0, area.width() * times, area.height() * times)
    grown.moveCenter(area.center())
    return grown
