"""`throneroom render`: a saved game's table as a picture."""

import os
from pathlib import Path

from PySide6.QtCore import QSize, qInstallMessageHandler
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from throneroom.offline.saved_screen import saved_screen
from throneroom.sdk import Refusal
from throneroom.ui import theme
from throneroom.ui.layouts.big import BigLayout
from throneroom.ui.layouts.table_page import TablePage
from throneroom.ui.preferences import Preferences
from throneroom.ui.projector.page import ProjectorPage
from throneroom.ui.table.link import TableLink

DESIGNED_FOR = 1280, 720


def render_save(
    path: Path, out: Path, seat: str | None, width: int, height: int, layout: str = "desk"
) -> None:
    start_offscreen()
    link = TableLink()
    if layout == "projector" and seat:
        raise Refusal("A projector shows no seat's secrets. Leave out --seat.")
    for event in saved_screen(path, seat, projector=layout == "projector"):
        link.receive(event)
    link.screen.room.offline = ""  # nobody is connected to a picture
    if not picture_of(link, width, height, layout).save(str(out)):
        raise Refusal(f"{out} cannot be written. Check its folder, and that it ends in .png.")


def start_offscreen() -> None:
    if not QApplication.instance():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if windows := os.environ.get("WINDIR"):  # or it has no letters but those of our own fonts
            os.environ.setdefault("QT_QPA_FONTDIR", str(Path(windows, "Fonts")))
        qInstallMessageHandler(lambda *_: None)  # that platform warns of all that it lacks
        QApplication([])


def picture_of(link: TableLink, width: int, height: int, layout: str) -> QImage:
    if layout == "projector":
        return _projected(link, width, height)
    big = layout == "big"
    room = min(width / DESIGNED_FOR[0], height / DESIGNED_FOR[1])
    scale = theme.big_scale(QSize(width, height)) if big else min(room, max(1, room / 1.25))
    theme.apply(scale=scale, far=big)
    page = TablePage(link, Preferences(reduce_motion=True, sound=False, tips=False), big=big)
    page.overlay.hide()
    page.setFixedSize(width, height)
    page.show()
    page.setFocus()
    if isinstance(page.parts, BigLayout):
        page.parts.hand_over.hide()
        page.parts.hand.hide()
    for _ in range(4):  # panels settle their sizes over a few turns of the event loop
        QApplication.processEvents()
    page.board.canvas.sharpen()
    picture = page.grab().toImage().scaled(width, height)
    page.put_away()
    page.close()
    return picture


def _projected(link: TableLink, width: int, height: int) -> QImage:
    """As Control left it. An item of news is drawn after its change."""
    theme.apply(scale=1)
    page = ProjectorPage(link, reduce_motion=True)
    page.setFixedSize(width, height)
    page.show()
    assert page.canvas
    page.canvas.as_it_was.stop()
    page.refresh()
    page.canvas.sharpen()
    picture = page.grab().toImage().scaled(width, height)
    page.close()
    return picture
