"""Loading what a game will need while someone is still choosing one."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from throneroom.ui import icons
from throneroom.ui.window import Window

AFTER_MILLISECONDS = 150
"""The lobby is painted first."""
MODULES = (
    "throneroom.ui.lobby.setup",
    "throneroom.ui.lobby.join",
    "aiohttp",
    "throneroom.ui.table.link",
    "qtawesome",
    "throneroom.ui.board.area",
    "throneroom.ui.form.form",
    "throneroom.ui.layouts.table_page",
)
"""Loaded one at a time, so that the window answers in between."""


class Preloader(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._left = list(MODULES)
        self._loading = QTimer(self, interval=20)
        self._loading.timeout.connect(self._load_one)
        self._soon = QTimer(self, singleShot=True, interval=AFTER_MILLISECONDS)
        self._soon.timeout.connect(self._begin)
        window.lobby_shown.connect(self._soon.start)
        self._soon.start()

    def _begin(self) -> None:
        if self._window.page.isEnabled() and not self._window.link:
            self._window.stand_by.call_up()
        self._loading.start()

    def _load_one(self) -> None:
        if self._left:
            import_module(self._left.pop(0))
        else:
            self._loading.stop()
            icons.load()
