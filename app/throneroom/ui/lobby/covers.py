"""A game's art, for the lobby, read without loading its rules."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPixmap

from throneroom.sdk import Box, bundled_art
from throneroom.ui import theme
from throneroom.ui.art import Art, blank, painting


def box_art(box: Box) -> Art:
    package, _, folder = box.art.partition("/")
    try:
        return Art(bundled_art(package, folder) if box.art else {})
    except (OSError, ImportError):  # one badly packaged game must not close the lobby
        return Art({})


def cover(box: Box, art: Art, width: int) -> QPixmap:
    area = QRectF(0, 0, width, width * 10 // 16)
    flat = blank(area.width(), area.height())
    with painting(flat) as painter:
        painter.fillRect(area, QColor(theme.RAISED))
        art.paint(painter, "cover", area)
        if "cover" not in art:
            painter.setPen(QColor(theme.GOLD))
            painter.setFont(theme.font(width / 4, bold=True, face=theme.DISPLAY_FACE))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, box.title[:1])
    rounded = blank(area.width(), area.height())
    with painting(rounded) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(flat))
        painter.drawRoundedRect(area, theme.px(8), theme.px(8))
    return rounded
