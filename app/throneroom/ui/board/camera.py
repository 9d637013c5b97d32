"""Which part of the board is in view."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

FURTHEST = 0.6
CLOSEST = 10


@dataclass(frozen=True)
class Camera:
    """`zoom` 1 fits the board to the window, and (x, y) is the board point in the middle."""

    board: tuple[float, float]
    window: tuple[int, int]
    x: float
    y: float
    zoom: float = 1

    @classmethod
    def fitting(cls, board: tuple[float, float], window: tuple[int, int]) -> "Camera":
        return cls(board, window, board[0] / 2, board[1] / 2)

    @property
    def scale(self) -> float:
        return self.zoom * min(self.window[0] / self.board[0], self.window[1] / self.board[1])

    @property
    def transform(self) -> QTransform:
        origin = self.to_screen(QPointF())
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    def to_screen(self, point: QPointF) -> QPointF:
        return (point - QPointF(self.x, self.y)) * self.scale + QPointF(*self.window) / 2

    def to_board(self, point: QPointF) -> QPointF:
        return (point - QPointF(*self.window) / 2) / self.scale + QPointF(self.x, self.y)

    def in_view(self, margin: float = 0) -> QRectF:
        """On the board, with a margin in pixels."""
        edge = QPointF(margin, margin)
        return QRectF(self.to_board(-edge), self.to_board(QPointF(*self.window) + edge))

    def looking_at(self, point: QPointF) -> "Camera":
        """The middle of the window stays on the board, so that it cannot be lost."""
        x, y = min(max(point.x(), 0), self.board[0]), min(max(point.y(), 0), self.board[1])
        return replace(self, x=x, y=y)

    def panned(self, pixels: QPointF) -> "Camera":
        return self.looking_at(QPointF(self.x, self.y) - pixels / self.scale)

    def zoomed(self, factor: float, about: QPointF) -> "Camera":
        closer = replace(self, zoom=min(max(self.zoom * factor, FURTHEST), CLOSEST))
        return closer.panned(about - closer.to_screen(self.to_board(about)))
