"""A game's art, for the lobby, read without loading its rules."""

from functools import lru_cache
from importlib.resources import files

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPixmap

from throneroom.sdk import Box, bundled_art
from throneroom.ui import theme
from throneroom.ui.art import Art, blank, painting, screen_ratio


def box_art(box: Box) -> Art:
    package, _, folder = box.art.partition("/")
    try:
        return Art(bundled_art(package, folder) if box.art else {})
    except (OSError, ImportError):  # one badly packaged game must not close the lobby
        return Art({})


def _cover_art(place: str) -> Art:
    """One file, where `box_art` reads dozens."""
    package, _, folder = place.partition("/")
    try:
        return Art({"cover": (files(package) / folder / "cover.svg").read_text(encoding="utf-8")})
    except (OSError, ImportError, ValueError):
        return Art({})


def cover(box: Box, width: int) -> QPixmap:
    return _cover(box.art, box.title, width, theme.px(8), screen_ratio())


@lru_cache(24)
def _cover(place: str, title: str, width: int, corner: int, ratio: float) -> QPixmap:
    """It is kept, since at 4K drawing them all would hold up each return to the lobby."""
    art, area = _cover_art(place), QRectF(0, 0, width, width * 10 // 16)
    flat = blank(area.width(), area.height(), ratio)
    with painting(flat) as painter:
        painter.fillRect(area, QColor(theme.RAISED))
        art.paint(painter, "cover", area)
        if "cover" not in art:
            painter.setPen(QColor(theme.GOLD))
            painter.setFont(theme.font(width / 4, bold=True, face=theme.DISPLAY_FACE))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, title[:1])
    rounded = blank(area.width(), area.height(), ratio)
    with painting(rounded) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(flat))
        painter.drawRoundedRect(area, corner, corner)
    return rounded
