"""Starting the window."""

import gc
import os
import signal
import sys

from throneroom.client.host_process import HostProcess
from throneroom.protocol.launch import NewGame, SavedGame
from throneroom.sdk import bundled_art
from throneroom.ui.missing_libraries import require_qt
from throneroom.ui.preferences import Preferences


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
    # The host starts first, so that a bad game or save is an error and not an empty window.
    process = HostProcess(host, preferences.pace) if host else None
    try:
        require_qt()
        _show(preferences, process, join, projector, file)
    finally:
        if process:
            process.stop()


def _show(
    preferences: Preferences, host: HostProcess | None, join: str | None, projector: bool, file: str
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
