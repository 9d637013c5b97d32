"""Time left, as it is written."""

import math
from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel

from throneroom.ui import theme

URGENT_SECONDS = 20


def time_left(milliseconds: int) -> tuple[str, str]:
    """The text and its colour. Time that has overrun counts up."""
    seconds = math.ceil(milliseconds / 1000)
    text = f"{'+' if seconds < 0 else ''}{abs(seconds) // 60}:{abs(seconds) % 60:02}"
    return text, theme.BAD if seconds <= URGENT_SECONDS else theme.TEXT


class CountdownLabel(QLabel):
    ticked = Signal()

    def __init__(self, left: Callable[[], int | None], size: int = 20) -> None:
        super().__init__()
        self._left = left
        self._size = size
        ticker = QTimer(self, interval=200)
        ticker.timeout.connect(self.tick)
        ticker.start()
        self.tick()

    def tick(self) -> None:
        left = self._left()
        text, colour = ("", theme.TEXT) if left is None else time_left(left)
        self.setText(text)
        style = f"font-size: {theme.px(self._size)}px; font-weight: bold; color: {colour}"
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.ticked.emit()
