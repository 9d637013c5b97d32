"""Starting the window."""

import builtins
import gc
import os
import signal
import sys
from typing import TYPE_CHECKING

from throneroom.protocol.launch import NewGame, SavedGame
from throneroom.sdk import bundled_art
from throneroom.ui.missing_libraries import require_qt
from throneroom.ui.preferences import Preferences

if TYPE_CHECKING:
    from throneroom.client.host_process import HostProcess


def run(
    host: NewGame | SavedGame | None = None,
    join: str | None = None,
    name: str = "",
    projector: bool = False,
    file: str = "",
) -> None:
    """Open the lobby, a game to `host`, or the page to `join` one.

    A `file` comes from a double click, where there is no terminal, so the lobby says what is wrong.
    """
    preferences = Preferences.load()
    preferences.name = name[:40] or preferences.name
    process = None
    if host:  # it starts first, so that a bad game or save is an error and not an empty window
        from throneroom.client.host_process import HostProcess

        process = HostProcess(host, preferences.pace)
    try:
        require_qt()
        _import_plainly()
        _show(preferences, process, join, projector, file)
    finally:
        if process:
            process.stop()


def _import_plainly() -> None:
    """PySide reads the source of each module that is imported, for a `__feature__` we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _show(
    preferences: Preferences,
    host: "HostProcess | None",
    join: str | None,
    projector: bool,
    file: str,
) -> None:
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from throneroom.ui import theme
    from throneroom.ui.art import Art
    from throneroom.ui.preloading import Preloader
    from throneroom.ui.window import Window

    def end_in_words(kind: QtMsgType, context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(
                "Qt cannot open a window on this screen. Is DISPLAY right?",
                file=sys.stderr,
                flush=True,
            )
            os._exit(1)

    qInstallMessageHandler(end_in_words)
    app = QApplication(["throneroom"])
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved, so Ctrl+C may just end us
    theme.apply()
    app.setDesktopFileName("throneroom")
    app.setWindowIcon(QIcon(Art(bundled_art("throneroom_assets", "app")).pixmap("icon", 128)))
    window = Window(preferences, filling=True)
    if sys.platform == "darwin":
        app.installEventFilter(window)
    if host:
        window.adopt(host)
    elif file:
        window.open_file(file)
    elif join is not None:
        window.show_join(join, projector=projector)
    window.show()
    Preloader(window)
    gc.freeze()
    gc.enable()
    app.exec()
    window.stand_by.dismiss()
