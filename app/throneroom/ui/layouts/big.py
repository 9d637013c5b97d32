"""The layout for a room: the board fills the screen, and the rest is large or slides over it."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from throneroom.ui import theme
from throneroom.ui.far.drawers import Drawers
from throneroom.ui.far.hand_drawer import HandDrawer
from throneroom.ui.far.question_bar import QuestionBar
from throneroom.ui.far.rail import NARROWEST, Rail
from throneroom.ui.far.seat_strip import SeatStrip
from throneroom.ui.far.turn_banner import TurnBanner
from throneroom.ui.layouts.table_menu import TableMenu
from throneroom.ui.layouts.table_panels import TablePanels
from throneroom.ui.panels.clocks import Clocks
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel
from throneroom.ui.widgets.layout import STRETCH, column, frame, row

TOP_HEIGHT = 58


class BigLayout:
    def __init__(self, page: TablePanels, menu: TableMenu) -> None:
        self._page = page
        self._was_over = False
        table, board = page.table, page.board
        self.strip = SeatStrip(table)
        self._round = ShortLabel()
        self._round.setFont(theme.font(px(17), bold=True))
        self._round.setStyleSheet(f"color: {table.scenery.accent}")
        self._clocks = Clocks(table, 0)
        when = row(self._round, self._clocks, gap=4, grow=self._round)
        when.setContentsMargins(px(8), 0, px(4), 0)
        below = row(*menu.buttons, STRETCH, self._clocks.caption, gap=0)
        below.setContentsMargins(0, 0, px(4), 0)
        corner = frame(column(when, below, gap=0))
        corner.setFixedWidth(px(NARROWEST - 8))
        top = row(self.strip, corner, gap=4)
        top.setContentsMargins(px(4), 0, 0, 0)
        self.top_bar = frame(top, "panel")
        self.top_bar.setFixedHeight(px(TOP_HEIGHT))
        self.hand = HandDrawer(table)
        self.tray = QuestionBar(table, page.scene_keys, self.hand.key)
        page.setLayout(column(self.top_bar, board, self.tray, gap=0))
        page.setMinimumSize(1, 1)  # it is built again, smaller, for a smaller window
        self.rail = Rail(table, board, page.notice, page.teacher.aside)
        self.hand_over = TurnBanner(table, board)
        for floating in (self.tray.overflow, self.tray.more, page.history):
            floating.setParent(page)
        left, right = [page.seats, page.corrections], [self.hand, page.side]
        self._drawers = Drawers(page, board, [*left], [*right], table.reduce_motion)
        self._drawers.changed.connect(self._make_way)
        self.hand.outgrown.connect(self._fit_hand, Qt.ConnectionType.QueuedConnection)
        self.tray.rearranged.connect(self._lay_over_the_bar)
        page.history.hide()
        QShortcut(QKeySequence("C"), page, self.hand.toggle)
        self.zones: list[QWidget] = [self.tray, self.tray.more, self.hand, self.top_bar]
        """Its own parts, in the order that Tab takes them."""

    def refresh(self, *, live: bool) -> None:
        page = self._page
        self._round.setText(page.table.screen.view.round)
        self._clocks.refresh(live=live)
        self.strip.refresh()
        self.hand.refresh()
        over = bool(page.table.screen.status.result)
        if over and not self._was_over:  # a drawer would lie across the last card
            self.close_drawers()
        self._was_over = over
        self.tray.refresh(live=live)
        if not page.overlay.isHidden():
            self.tray.more.hide()
        self.rail.refresh()
        if self.rail.width() != page.board.canvas.camera.inset:
            self.arrange()
        self.hand_over_turn()

    def hand_over_turn(self) -> None:
        page = self._page
        busy = page.history.past or page.table.link.staged or not page.overlay.isHidden()
        self.hand_over.refresh(free=not busy)

    def arrange(self) -> None:
        page, canvas = self._page, self._page.board.canvas
        canvas.aim(replace(canvas.camera, inset=self.rail.width()))
        page.history.setGeometry(self.tray.geometry())
        self.hand_over.arrange()
        self._fit_hand()
        self._drawers.arrange()
        self._make_way()

    def close_drawers(self) -> None:
        self.tray.more.hide()
        self._drawers.close()

    def _fit_hand(self) -> None:
        if self.hand.fit(self.rail.width()):
            self._drawers.arrange()
            self._make_way()

    def _make_way(self) -> None:
        self._page.board.cover(self._drawers.covered)
        self.rail.arrange()
        self._lay_over_the_bar()

    def _lay_over_the_bar(self) -> None:
        bar, more, overflow = self.tray.geometry(), self.tray.more, self.tray.overflow
        foot = bar.top()
        if not overflow.isHidden():
            height = overflow.heightForWidth(bar.width())
            overflow.setGeometry(0, foot := foot - height, bar.width(), height)
            overflow.raise_()
        more.adjustSize()
        more.move(max(0, bar.width() - more.width() - px(8)), max(0, foot - more.height() - px(4)))
        more.raise_()
