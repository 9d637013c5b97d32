"""Loading what a game will need while someone is still choosing one."""

import gc
import threading
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from throneroom.ui import icons
from throneroom.ui.window import Window

AFTER_MILLISECONDS = 150
"""The lobby is painted first."""
MODULES = (
    "throneroom.sdk.packs.pack",
    "throneroom.sdk.names",
    "throneroom.protocol.names",
    "throneroom.offline.packs",
    "throneroom.ui.lobby.setup",
    "throneroom.ui.lobby.join",
    "qtpy.QtCore",
    "qtpy.QtWidgets",
    "PySide6.QtOpenGL",
    "qtawesome",
    "throneroom.ui.board.canvas",
    "throneroom.ui.table.link",
    "throneroom.ui.form.form",
    "throneroom.ui.projector.page",
    "throneroom.ui.board.area",
    "throneroom.ui.console.wrapped_list",
    "throneroom.ui.console.panel",
    "throneroom.ui.layouts.table_page",
)
"""Loaded one at a time, so that the window answers in between. Some only shorten the next."""
APART = "aiohttp"
"""It is too slow for one step, and has no Qt in it, so it is loaded on another thread."""


class Preloader(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._left = list(MODULES)
        self._apart = threading.Thread(target=import_module, args=[APART], daemon=True)
        self._loading = QTimer(self, interval=5)
        self._loading.timeout.connect(self._load_one)
        self._soon = QTimer(self, singleShot=True, interval=AFTER_MILLISECONDS)
        self._soon.timeout.connect(self._begin)
        window.lobby_shown.connect(self._soon.start)
        self._soon.start()

    def _begin(self) -> None:
        if self._window.page.isEnabled() and not self._window.link:
            self._window.stand_by.call_up()
        if not self._apart.ident:
            self._apart.start()
            self._loading.start()

    def _load_one(self) -> None:
        if self._apart.is_alive():
            return
        if self._left:
            import_module(self._left.pop(0))
        else:
            self._loading.stop()
            icons.load()
            if not self._window.link:
                gc.freeze()  # or each full collection would hold the window to look through it all
