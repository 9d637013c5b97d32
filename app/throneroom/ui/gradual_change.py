"""Changing a window over several turns of the event loop, so that none of them is long."""

from collections.abc import Generator

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QWidget

Turns = Generator[None, None, None]


class GradualChange:
    """The window keeps its old picture until the last step, so nothing is seen half built."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._steps: Turns | None = None
        self._next = QTimer(window, interval=1)
        self._next.timeout.connect(self._step)

    def start(self, steps: Turns) -> None:
        """The first step is taken at once."""
        self.stop()
        self._steps = steps
        self._window.setUpdatesEnabled(False)
        self._next.start()
        self._step()

    def stop(self) -> None:
        steps, self._steps = self._steps, None
        if steps:
            self._next.stop()
            self._window.setUpdatesEnabled(True)
            # Qt asks for no paint of what was uncovered meanwhile, as it thinks one is due.
            QCoreApplication.postEvent(self._window, QEvent(QEvent.Type.UpdateRequest))
            steps.close()

    def _step(self) -> None:
        over = True
        try:
            over = self._steps is None or next(self._steps, True) is True
        finally:
            if over:
                self.stop()
