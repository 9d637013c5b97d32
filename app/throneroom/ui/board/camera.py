"""Which part of the board is in view."""

from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

FURTHEST = 0.6
CLOSEST = 10


@dataclass(frozen=True)
class Camera:
    """A view of the board, with the point (x, y) in its middle. `zoom` 1 fits the window."""

    board: tuple[float, float]
    window: tuple[int, int]
    x: float
    y: float
    zoom: float = 1
    frame: tuple[float, float, float, float] | None = None
    """The part of the board that counts as the whole of it."""
    inset: int = 0
    """The pixels at the window's right that panels float over."""

    @classmethod
    def fitting(cls, board: tuple[float, float], window: tuple[int, int]) -> "Camera":
        return cls(board, window, board[0] / 2, board[1] / 2)

    def fitted(self) -> "Camera":
        return replace(self, x=self.whole.center().x(), y=self.whole.center().y(), zoom=1)

    @property
    def whole(self) -> QRectF:
        return QRectF(*(self.frame or (0, 0, *self.board)))

    @property
    def clear(self) -> QRectF:
        """The part of the window that nothing floats over."""
        return QRectF(0, 0, max(1, self.window[0] - self.inset), self.window[1])

    @cached_property
    def scale(self) -> float:
        clear, whole = self.clear, self.whole
        return self.zoom * min(clear.width() / whole.width(), clear.height() / whole.height())

    @cached_property
    def _middle(self) -> QPointF:
        return self.clear.center()

    @property
    def transform(self) -> QTransform:
        origin = self.to_screen(QPointF())
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    def to_screen(self, point: QPointF) -> QPointF:
        return (point - QPointF(self.x, self.y)) * self.scale + self._middle

    def to_board(self, point: QPointF) -> QPointF:
        return (point - self._middle) / self.scale + QPointF(self.x, self.y)

    def in_view(self, margin: float = 0) -> QRectF:
        """On the board, with a margin in pixels."""
        edge = QPointF(margin, margin)
        return QRectF(self.to_board(-edge), self.to_board(QPointF(*self.window) + edge))

    def looking_at(self, point: QPointF) -> "Camera":
        """The middle of the window stays on the board, so that it cannot be lost."""
        whole = self.whole
        x = min(max(point.x(), whole.left()), whole.right())
        y = min(max(point.y(), whole.top()), whole.bottom())
        return replace(self, x=x, y=y)

    def shows(self, point: QPointF, margin: float = 0) -> bool:
        """Whether a point of the board is in the clear, so many pixels from its edges."""
        inner = self.clear.adjusted(margin, margin, -margin, -margin)
        return self.whole.contains(point) and inner.contains(self.to_screen(point))

    def panned(self, pixels: QPointF) -> "Camera":
        return self.looking_at(QPointF(self.x, self.y) - pixels / self.scale)

    def zoomed(self, factor: float, about: QPointF) -> "Camera":
        closer = replace(self, zoom=min(max(self.zoom * factor, FURTHEST), CLOSEST))
        return closer.panned(about - closer.to_screen(self.to_board(about)))
