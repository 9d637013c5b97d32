"""A game in the window: the board, and everything around it."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QMetaObject, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Rewind
from throneroom.sdk import CONTROL
from throneroom.ui.console.panel import Console
from throneroom.ui.form.form import Form
from throneroom.ui.layouts.big import BigLayout
from throneroom.ui.layouts.desk import DeskLayout
from throneroom.ui.layouts.painting_later import PaintingLater
from throneroom.ui.layouts.table_menu import TableMenu
from throneroom.ui.layouts.table_panels import TablePanels
from throneroom.ui.panels.actions import Actions
from throneroom.ui.preferences import Preferences
from throneroom.ui.presses.fingers import Fingers
from throneroom.ui.presses.guard import PressGuard
from throneroom.ui.sound import MomentSounds, TableSounds
from throneroom.ui.stage.stage import Stage
from throneroom.ui.table.link import TableLink

PEEK_KEY = Qt.Key.Key_Q


class TablePage(TablePanels):
    def __init__(
        self, link: TableLink, preferences: Preferences, *, big: bool = False, whole: bool = True
    ) -> None:
        """Unless it is made `whole`, it has only its panels until `assemble` has been run."""
        super().__init__(link, preferences, big=big)
        self._painting = PaintingLater(self)
        self._listening: list[QMetaObject.Connection] = []
        if whole:
            list(self.assemble())

    def assemble(self) -> Iterator[None]:
        """It yields between laying the panels out and filling them."""
        table, link, preferences = self.table, self.table.link, self.preferences
        self.menu = TableMenu(self)
        self.parts = (BigLayout if self.big else DeskLayout)(self, self.menu)
        self.tray, self.top_bar = self.parts.tray, self.parts.top_bar
        self.teacher.asked.answers = self.tray
        self.board.canvas.moved.connect(self._cover_board)
        yield
        self._listening = [
            link.changed.connect(self.refresh),
            link.staged_changed.connect(self.parts.hand_over_turn),
            link.refused.connect(self.board.refuse),
        ]
        self.history.moved.connect(self.refresh)
        self.history.rewind_wanted.connect(self._ask_to_rewind)
        table.rule_wanted.connect(self.side.open_rules)
        table.confirmation_wanted.connect(self.director.confirm)
        table.seat_wanted.connect(self.director.open_seat)
        table.whisper_wanted.connect(self.side.open_whisper)
        table.sharing_wanted.connect(self.director.open_sharing)
        table.history_wanted.connect(self.history.toggle)
        table.moment_wanted.connect(self.history.open_at)
        if self.outlet:
            self.outlet.changed.connect(self.refresh)
        self.sounds = TableSounds(link, preferences, self)
        if hall := self.outlet:  # Control is told no moments, but its speakers are the hall's
            MomentSounds(hall.link, preferences, self, lambda: hall.window or hall.presenter)
        self.stage = Stage(table, self, self.board.canvas)
        self.stage.wanted = lambda: self.history.past is None
        self.stage.clear_area = self.board.clear_area
        self.setFocusProxy(self.board.canvas)
        self.refresh()

    def refresh(self) -> None:
        if self.outlet and self.outlet.presenter:
            return
        table = self.table
        self._before_change(unasked=table.link.idle)
        table.screen = self.history.screen_to_show()
        live = self.history.past is None
        covered = not self.overlay.isHidden()
        table.refreshing = True
        table.composer.refresh(live=live and not table.link.lost)
        table.refreshing = False
        self.board.refresh(live=live)
        self.scene_keys.refresh(live=live)
        self.seats.refresh()
        self._corrections.refresh()
        self.notice.refresh()
        self.side.refresh()
        self.menu.refresh()
        self.director.refresh(live=live)
        self.teacher.refresh(live=live)
        self.parts.refresh(live=live)
        self.board.refusal.raise_()
        self.stage.refresh()
        if covered and self.overlay.isHidden():
            self.board.canvas.setFocus()
        self._painting.put_off()

    def hand_on(self) -> Callable[["TablePage"], None]:
        """Gives a later page whatever a person had begun or set, when this one has gone."""
        composer, wifi, locked = self.table.composer, self.table.wifi, self.board.canvas.locked
        chat, to = self.side.log.chat.text(), self.side.log.to.currentIndex()

        def give(page: TablePage) -> None:
            page.table.composer.take_over(composer)
            page.table.wifi = wifi
            page.side.log.chat.setText(chat)
            page.side.log.to.setCurrentIndex(to)
            if locked:
                page.board.toggle_lock()

        return give

    def put_away(self) -> None:
        """The link may speak of another game before Qt has deleted this page."""
        while self._listening:
            QObject.disconnect(self._listening.pop())
        if isinstance(self.seats, Console):
            self.seats.ruling.put_back()
        if hasattr(self, "stage"):
            self.stage.wanted = lambda: False
        self.table.link.forget_askers()
        if self.outlet:
            self.outlet.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no focused control has used."""
        key, composer = event.key(), self.table.composer
        if self.outlet and self.outlet.presenter:
            return
        if key == Qt.Key.Key_Escape and self.teacher.asked.isVisible():
            self.teacher.asked.hide()
        elif key == Qt.Key.Key_Escape:
            if not self.director.close():
                if self.history.past:
                    self.history.leave()
                elif not composer.active:
                    self.parts.close_drawers()
            self.board.handling.let_go()
            self.board.canvas.setFocus()
        elif key == PEEK_KEY and not event.isAutoRepeat():
            self.director.curtain.peek(True)
        elif event.isAutoRepeat() or not self.overlay.isHidden():
            return
        elif key == Qt.Key.Key_Space:
            self.scene_keys.skip_scene()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            commits = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if commits and not composer.active:
                if main := Actions(self.table).main():
                    composer.begin(main)
                else:
                    self.scene_keys.skip_scene()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            self.director.curtain.peek(False)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes from the board to the actions and hand. Qt's order is that of creation."""
        if self.outlet and self.outlet.presenter:
            return super().focusNextPrevChild(next)
        zones = [
            self.board,
            self.history,
            *self.parts.zones,
            self.seats,
            self.corrections,
            self.side,
            self.teacher.asked,
        ]
        if not self.overlay.isHidden():
            zones[0] = self.overlay
        elif self.table.composer.confirming:  # or Tab and Enter would press what lies behind it
            zones = list(self.board.findChildren(Form))
        stops = [
            widget
            for zone in zones
            for widget in zone.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and widget.isVisible()
            and widget.isEnabled()
            and not widget.focusProxy()
        ]
        if not stops:
            return False
        focus = self.window().focusWidget()
        at = stops.index(focus) + (1 if next else -1) if focus in stops else 0
        stops[at % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        link = self.table.link
        Fingers.of(self)
        PressGuard.of(self).host_is_silent = lambda: not link.idle
        self.stage.take_presses()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.parts.arrange()
        self._cover_board()

    def _cover_board(self) -> None:
        self.overlay.setGeometry(self.board.rect())
        self.director.fit()

    def _ask_to_rewind(self, moment: int) -> None:
        screen = self.table.link.screen
        viewer = CONTROL if screen.is_control else screen.me.looking_as
        loses = self.history.past.rewind if self.history.past else ""
        self.history.leave()
        text = f"{loses} Play goes on from there, with fresh dice and draws. Everyone is told."
        self.director.confirm("Rewind the table?", text, "Rewind", Rewind(moment, viewer))
