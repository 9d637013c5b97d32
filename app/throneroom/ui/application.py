"""Starting the window."""

import os
import signal
import sys

from throneroom.child import HostProcess
from throneroom.launch import NewGame, SavedGame
from throneroom.sdk import Refusal, bundled_art


def run(
    host: NewGame | SavedGame | None = None,
    join: str | None = None,
    name: str = "",
    projector: bool = False,
) -> None:
    """Open the lobby, or a game to host, or the page for joining one."""
    # The host starts first, so that a bad game or save is an error and not an empty window.
    process = HostProcess(host) if host else None
    try:
        _show(process, join, name, projector)
    finally:
        if process:
            process.stop()


def _show(host: HostProcess | None, join: str | None, name: str, projector: bool) -> None:
    ways_to_draw = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, ways_to_draw)):
        raise Refusal("There is no screen to open a window on. `throneroom serve` needs none.")
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise Refusal(f"Qt cannot start: {error}. See the README for its libraries.") from None

    from throneroom.ui import theme
    from throneroom.ui.art import Art
    from throneroom.ui.preferences import Preferences
    from throneroom.ui.window import Window

    app = QApplication(["throneroom"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved, so Ctrl+C may just end us
    preferences = Preferences.load()
    preferences.name = name[:40] or preferences.name
    theme.apply(big_screen=preferences.big_screen)
    app.setWindowIcon(QIcon(Art(bundled_art("throneroom_assets", "app")).pixmap("icon", 128)))
    window = Window(preferences)
    window.resize(window.size().expandedTo(window.screen().availableSize() * 0.85))
    if host:
        window.adopt(host)
    elif join is not None:
        window.show_join(join, projector=projector)
    window.show()
    app.exec()
