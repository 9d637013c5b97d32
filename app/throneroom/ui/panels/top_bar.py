"""One line on top: the round, what is wanted of whom, and the clock."""

import math

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from throneroom.net import protocol
from throneroom.sdk import listed
from throneroom.ui import theme
from throneroom.ui.context import TableContext
from throneroom.ui.link import new_id
from throneroom.ui.theme import px
from throneroom.ui.widgets import ShortLabel, button, label, row, tip_markup

MOST_NAMED = 4
URGENT_SECONDS = 20


class TopBar(QFrame):
    def __init__(self, table: TableContext, first: QWidget, last: list[QWidget]) -> None:
        super().__init__()
        self._table = table
        self._skipping_all = False
        self._round = label(look="heading")
        self._round.setStyleSheet(f"color: {table.scenery.accent}")
        self.headline = ShortLabel(look="lead")
        self._clock = label(look="strong")
        self._next = button("Next", self.skip_scene, "main", "Space")
        self._skip = button("Skip all", self._skip_all)
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._show_clock)
        self._ticker.start()
        self.setProperty("look", "panel")
        self.setFixedHeight(px(44))
        layout = row(first, self._round, self.headline, self._clock, self._next, self._skip, gap=10)
        layout.addLayout(row(*last, gap=0))
        layout.setStretchFactor(self.headline, 1)
        layout.setContentsMargins(px(6), 0, px(6), 0)
        self.setLayout(layout)

    def refresh(self, *, live: bool) -> None:
        screen = self._table.screen
        self._round.setText(screen.view.round)
        self.headline.setText(self._words() if live else screen.status.headline)
        self.headline.setToolTip(tip_markup(self.headline.text()))
        watching = live and screen.running and screen.status.scene
        may_skip = watching and bool(screen.me.seats or screen.me.hosting)
        self._next.setVisible(may_skip)
        self._skip.setVisible(may_skip)
        self._next.setEnabled(not screen.me.skipping)
        self._skipping_all &= watching
        if self._skipping_all:
            self.skip_scene()
        self._clock.setVisible(live and not screen.status.scene)
        self._show_clock()

    def skip_scene(self) -> bool:
        screen = self._table.screen
        if self._next.isHidden() or screen.me.skipping or screen.status.deadline is None:
            return False
        self._table.link.ask(protocol.Skip(new_id(), screen.status.deadline))
        return True

    def _skip_all(self) -> None:
        self._skipping_all = True
        self.skip_scene()

    def _words(self) -> str:
        table, screen = self._table, self._table.screen
        status = screen.status
        if status.result:
            return status.result.why
        if not screen.room.started:
            return "Waiting for every seat to be filled."
        if screen.room.paused:
            return "The game is paused."
        for prompt in screen.prompts:
            told = screen.me.looking_as or not prompt.discreet
            if prompt.awaited and prompt.offers and prompt.text and told:
                role = table.role(prompt.seat)
                return prompt.text if role in prompt.text else f"{role}: {prompt.text}"
        if screen.me.skipping:
            return f"{status.headline} The others are still watching."
        names = [
            table.role(seat) + ("" if self._online(seat) else " (offline)")
            for seat in status.waiting_for
        ]
        if not names or (len(names) == 1 and names[0] in status.headline):
            return status.headline
        whom = listed(names) if len(names) <= MOST_NAMED else f"{len(names)} players"
        return f"{status.headline} Waiting for {whom}.".strip()

    def _online(self, seat: str) -> bool:
        sitting = self._table.screen.room.seats.get(seat)
        return sitting is None or sitting.online

    def _show_clock(self) -> None:
        status = self._table.screen.status
        if status.deadline is None:
            self._clock.clear()
            return
        seconds = max(0, math.ceil((status.deadline - self._table.link.now()) / 1000))
        self._clock.setText(f"{seconds // 60}:{seconds % 60:02}")
        self._clock.setToolTip(tip_markup(f"When time is up\n{status.default}"))
        colour = theme.BAD if seconds <= URGENT_SECONDS else theme.TEXT
        style = f"font-size: {px(20)}px; color: {colour}"
        if style != self._clock.styleSheet():
            self._clock.setStyleSheet(style)
