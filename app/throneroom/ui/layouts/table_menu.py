"""The table's commands, each once behind its menu entry, key and button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from throneroom.client.drafts import Draft
from throneroom.client.requests import new_id
from throneroom.protocol import commands
from throneroom.protocol.messages import Pace
from throneroom.ui.keys import FULL_SCREEN, native
from throneroom.ui.layouts.table_panels import TablePanels
from throneroom.ui.panels.notices import keep_spare, save_elsewhere
from throneroom.ui.preferences import PACES, SWITCHES
from throneroom.ui.widgets.basic import bind_key, icon_button, label, set_icon
from throneroom.ui.widgets.layout import frame, row
from throneroom.ui.widgets.volume import VolumeSlider


class TableMenu:
    def __init__(self, page: TablePanels) -> None:
        self._page = page
        self._link = page.table.link
        self._menu = QMenu(page)
        self._menu.aboutToShow.connect(self._fill)
        self._undo = icon_button("mdi6.undo", native("Undo (Ctrl+Z)"), self._take_back, "Undo")
        self._pause = icon_button("mdi6.pause", "Pause or resume (P)", self._toggle_pause)
        invite = "Let phones and other computers join"
        self._share = icon_button("mdi6.qrcode", invite, page.director.open_sharing)
        page.table.control_code_shown.connect(self._label_share)
        more = icon_button("mdi6.menu", "Menu (F10)", lambda: None)
        more.setMenu(self._menu)
        self.fold_seats = icon_button(
            "mdi6.dock-left", "Show or hide the players (S)", partial(_fold, page.seats)
        )
        history = icon_button("mdi6.history", "History (H)", page.history.toggle)
        open_rules = page.side.toggle_rules if page.big else page.side.open_rules
        rules = icon_button("mdi6.book-open-variant", "Rules (F1)", open_rules)
        toggle_log = page.side.toggle_log if page.big else partial(_fold, page.side)
        log = icon_button("mdi6.text", "Show or hide the log (L)", toggle_log)
        self.buttons: list[QWidget] = [self._undo, self._pause, self._share, rules, log, more]
        if page.big:
            self._undo.setText("")
        else:
            self.buttons.insert(2, history)
        for key, target in {"Ctrl+Z": self._undo, "P": self._pause, "F10": more}.items():
            bind_key(target, key)
        keys: dict[str, Callable[[], object]] = {
            "H": page.history.toggle,
            "F1": open_rules,
            "F": page.board.canvas.fit,
            "K": page.board.toggle_lock,
            "B": page.other_layout_wanted.emit,
            **dict.fromkeys(("S", "["), partial(_fold, page.seats)),
            **dict.fromkeys(("L", "]"), toggle_log),
        }
        for key, do in keys.items():
            QShortcut(QKeySequence(key), page, do)

    def refresh(self) -> None:
        screen = self._link.screen
        playing = screen.room.started and not screen.status.result
        self._undo.setVisible(
            bool(screen.me.can_undo or self._revision() or self._takes_back_entries())
        )
        self._pause.setVisible(playing and screen.may_pause)
        set_icon(self._pause, "mdi6.play" if screen.room.paused else "mdi6.pause")
        self._share.setVisible(screen.me.hosting is not None)

    def _label_share(self, control_code_shown: bool) -> None:
        """The players' code would draw their eyes to a screen that has Control's on it."""
        hosting = self._link.screen.me.hosting
        shown = not (self._page.big or control_code_shown)
        self._share.setText(hosting.code if hosting and hosting.address and shown else "")

    def _take_back(self) -> None:
        if self._page.table.arranging.tools:
            self._page.table.arranging.take_back()
        elif self._page.table.composer.half_made:
            self._page.table.composer.cancel()
        elif seat := self._link.screen.me.can_undo:
            self._link.do(commands.Undo(seat))
        elif revision := self._revision():
            self._page.table.composer.begin(revision)
        elif self._takes_back_entries():
            self._page.table.arranging.take_back()

    def _takes_back_entries(self) -> bool:
        screen = self._link.screen
        may = screen.is_control or self._page.table.arranging.tools
        return bool(may and screen.desk.tools and screen.desk.corrections)

    def _revision(self) -> Draft | None:
        undo = self._link.screen.hand.undo
        return self._page.table.composer.shortcut(undo) if undo else None

    def _toggle_pause(self) -> None:
        self._link.do(commands.Pause(not self._link.screen.room.paused))

    def _set_pace(self, pace: float) -> None:
        self._page.preferences.pace = pace
        self._page.preferences.keep()
        self._link.ask(Pace(new_id(), pace))

    def _fill(self) -> None:
        page, menu, screen = self._page, self._menu, self._link.screen
        director, status = page.director, screen.status
        menu.clear()
        for branch in menu.findChildren(QMenu):
            branch.deleteLater()

        def add(text: str, do: Callable[[], object], to: QMenu = menu) -> QAction:
            entry = to.addAction(text.replace("&", "&&"))
            entry.triggered.connect(lambda: do())
            return entry

        def switch(text: str, do: Callable[[], object], on: bool, to: QMenu = menu) -> None:
            entry = add(text, do, to)
            entry.setCheckable(True)
            entry.setChecked(on)

        def confirmed(
            title: str, text: str, verb: str, command: commands.Command, to: QMenu = menu
        ) -> None:
            add(f"{title}…", partial(director.confirm, f"{title}?", text, verb, command), to)

        if not screen.is_control:
            add("Seats…", director.open_seats)
        if page.big:
            add("Players in full\tS", partial(_fold, page.seats))
            add("History\tH", page.history.toggle)
        if (viewer := screen.me.looking_as) in page.table.seats:
            add("Since your last turn", partial(page.teacher.show_absence, viewer))
        add("Dice so far", page.teacher.show_dice)
        if status.result:
            add("Show the result", director.open_ending)
        elif screen.room.started:
            if screen.me.hosting and status.default and not status.scene:
                confirmed("Stop waiting", status.default, "Move on", commands.MoveOn())
            if screen.me.hosting and not screen.is_control:
                add("Make a correction…", page.corrections.show)
            if screen.me.hosting and not status.last_round:
                text = f"{screen.desk.last_round} will be the last. Everyone is told."
                confirmed("Call the last round", text, "Call it", commands.LastRound())
            own = [s for s in screen.me.seats if s in page.table.seats and s not in status.resigned]
            resigning = menu.addMenu("Resign") if len(own) > 1 else menu
            for seat in own:
                text = "This seat takes no more turns, and cannot win."
                title = f"Resign as {page.table.name(seat)}"
                confirmed(title, text, "Resign", commands.Resign(seat), resigning)
        if hosting := screen.me.hosting:
            menu.addSeparator()
            add("Save elsewhere…", partial(save_elsewhere, self._link))
            if hosting.spare:
                add(f"Stop the spare copy in {hosting.spare}", partial(keep_spare, self._link, ""))
            else:
                add("Keep a spare copy…", partial(keep_spare, self._link))
        menu.addSeparator()
        settings = menu.addMenu("Settings")
        if screen.me.hosting:
            paces = settings.addMenu("Pace")
            for words, pace in PACES.items():
                switch(words, partial(self._set_pace, pace), pace == page.preferences.pace, paces)
        for name, text in SWITCHES.items():
            on = getattr(page.preferences, name)
            switch(text, partial(page.preference_toggled.emit, name), on, settings)
        volume = QWidgetAction(menu)
        volume.setDefaultWidget(
            frame(row(label("Volume"), VolumeSlider(page.preferences), margin=8))
        )
        settings.addAction(volume)
        switch("Lock the view\tK", page.board.toggle_lock, page.board.canvas.locked)
        if not screen.is_control:
            add(f"{'Desk' if page.big else 'Big'} layout\tB", page.other_layout_wanted.emit)
        add(native(f"Full screen\t{FULL_SCREEN}"), page.full_screen_wanted.emit)
        menu.addSeparator()
        add("Back to the lobby (the game is saved)", page.leave_wanted.emit)


def _fold(panel: QWidget) -> None:
    panel.setVisible(panel.isHidden())
