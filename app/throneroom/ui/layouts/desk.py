"""The layout for one person close to the screen: every panel has its place round the board."""

from PySide6.QtWidgets import QWidget

from throneroom.ui.layouts.table_menu import TableMenu
from throneroom.ui.layouts.table_panels import TablePanels
from throneroom.ui.panels.top_bar import TopBar
from throneroom.ui.panels.tray import Tray
from throneroom.ui.widgets.layout import column, row


class DeskLayout:
    def __init__(self, page: TablePanels, menu: TableMenu) -> None:
        self.tray = Tray(page.table)
        self.top_bar = TopBar(page.table, menu.fold_seats, page.scene_keys, menu.buttons)
        middle = row(page.corrections, page.board, page.side, gap=0, grow=page.board)
        rest = column(middle, page.history, self.tray, gap=0, grow=middle)
        body = row(rest, gap=0)
        # A console needs the window's whole height, and a hand its whole width.
        (body if page.outlet else middle).insertWidget(0, page.seats)
        page.setLayout(column(self.top_bar, page.notice, body, gap=0, grow=body))
        page.side.make_room_for(page.teacher.aside)
        page.corrections.hide()
        if len(page.table.seats) == 1 and not page.table.link.screen.is_control:
            page.seats.hide()
        self.zones: list[QWidget] = [self.tray, self.top_bar, page.notice]
        """Its own parts, in the order that Tab takes them."""

    def refresh(self, *, live: bool) -> None:
        self.top_bar.refresh(live=live)
        self.tray.refresh()

    def hand_over_turn(self) -> None:
        """The top bar says whose it is."""

    def arrange(self) -> None:
        """Qt's layouts have done it."""

    def close_drawers(self) -> None:
        """It has none."""
