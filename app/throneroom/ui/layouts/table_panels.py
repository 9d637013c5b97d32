"""The board and the panels round it, which each layout arranges in its own way."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from throneroom.ui.board.area import BoardArea
from throneroom.ui.console.corrections import CorrectionsTab
from throneroom.ui.console.panel import Console
from throneroom.ui.dialogs.chooser import DialogChooser
from throneroom.ui.dialogs.overlay import Overlay
from throneroom.ui.panels.clocks import SceneKeys
from throneroom.ui.panels.history import HistoryBar
from throneroom.ui.panels.notices import Notices
from throneroom.ui.panels.seats import SeatsPanel
from throneroom.ui.panels.side import SidePanel
from throneroom.ui.preferences import Preferences
from throneroom.ui.presses.guard import PressGuard
from throneroom.ui.projector.displays import Displays
from throneroom.ui.table.context import TableContext
from throneroom.ui.table.link import TableLink
from throneroom.ui.teaching.teacher import Teacher
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button
from throneroom.ui.widgets.layout import column, frame


class TablePanels(QWidget):
    left = Signal()
    leave_wanted = Signal()
    """In the middle of a game, which others may be playing."""
    preference_toggled = Signal(str)
    other_layout_wanted = Signal()
    full_screen_wanted = Signal()

    def __init__(self, link: TableLink, preferences: Preferences, *, big: bool = False) -> None:
        super().__init__()
        self.preferences = preferences
        self.big = big
        self.table = table = TableContext(link, preferences.reduce_motion)
        table.setParent(self)
        table.composer.signals.changed.connect(self._before_change)  # ahead of all that draws it
        self.board = BoardArea(table, far=big)
        self.outlet = Displays(table, self) if link.screen.is_control else None
        self.seats = Console(table, self.outlet) if self.outlet else SeatsPanel(table)
        self._corrections = CorrectionsTab(table, 230)
        done = button("Done correcting", lambda: self.corrections.hide(), "main")
        self.corrections = frame(column(self._corrections, done, margin=8), "panel")
        self.corrections.setFixedWidth(px(260))
        self.notice = Notices(link, narrow=big)
        self.side = SidePanel(table)
        self.history = HistoryBar(link)
        self.scene_keys = SceneKeys(table)
        self.teacher = Teacher(table, preferences, self)
        self.overlay = Overlay(self.board)
        self.director = DialogChooser(table, self.overlay, self.left.emit)

    def _before_change(self, *, unasked: bool = False) -> None:
        if self.isVisible():
            PressGuard.of(self).before_change(unasked=unasked)
