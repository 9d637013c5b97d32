"""Keeping a window's painting out of the turn of the event loop in which its page was changed."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QWidget

LEAST_SECONDS_APART = 0.05
"""So that a flood of changes cannot put the painting off for ever."""


class PaintingLater:
    """While anything moves, a paint is always due. Straight after a change it would show new
    widgets before they are laid out, and would all be done again in the next turn."""

    def __init__(self, page: QWidget) -> None:
        self._page = page
        self._last = 0.0

    def put_off(self) -> None:
        if (now := time.monotonic()) > self._last + LEAST_SECONDS_APART:
            self._last = now
            window, paint = self._page.window(), QEvent.Type.UpdateRequest
            QCoreApplication.removePostedEvents(window, paint)
            QCoreApplication.postEvent(
                window, QEvent(paint), Qt.EventPriority.LowEventPriority.value
            )
