"""The time that is left, and the keys that cut a scene short."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.protocol.prompts import WHY_NOT
from throneroom.ui.icons import icon
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import FAINT, px
from throneroom.ui.widgets.basic import button, hold_back, label, picture, tip_markup
from throneroom.ui.widgets.countdown import CountdownLabel
from throneroom.ui.widgets.layout import frame, row


class Clocks(QWidget):
    def __init__(self, table: TableContext, words_width: int) -> None:
        super().__init__()
        self._table = table
        self._clock = CountdownLabel(self._time_left)
        self.caption = label(tone="faint")
        """What the main clock counts. The layout finds room for it, after or under the digits."""
        self._clock.ticked.connect(self._caption_the_clock)
        self._sand = CountdownLabel(self._sand_left, size=14)
        self._sand_words = label(tone="faint", wrap=True)
        self._sand_words.setFixedWidth(px(words_width))
        self._sand_words.setStyleSheet(f"font-size: {px(14)}px")
        glass = picture(icon("mdi6.timer-sand", FAINT).pixmap(px(16), px(16)))
        self._timer = frame(row(glass, self._sand, self._sand_words, gap=4))
        self.setLayout(row(self._timer, self._clock, gap=10))

    def refresh(self, *, live: bool) -> None:
        screen = self._table.screen
        self._clock.setVisible(live)
        self._clock.setToolTip(tip_markup(f"When time is up\n{screen.status.default}"))
        self._clock.tick()
        timer = screen.sand_timer if live else None
        words, text = self._sand_words, timer.text if timer else ""
        two_lines = int(words.width() * 1.8)
        words.setText(words.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, two_lines))
        words.setVisible(words.width() > 0)
        self._timer.setToolTip(tip_markup(text))
        self._timer.setVisible(timer is not None)
        self._sand.tick()

    def _caption_the_clock(self) -> None:
        """Bare digits could be the time of day, or the time played."""
        left = self._time_left()
        self.caption.setVisible(left is not None and not self._clock.isHidden())
        if left is not None:
            running = "break" if self._table.screen.room.interval else "left"
            self.caption.setText("over" if left <= -1000 else running)

    def _sand_left(self) -> int | None:
        link = self._table.link
        timer = link.screen.sand_timer
        return timer.deadline - link.now() if timer and timer.deadline else None

    def _time_left(self) -> int | None:
        link, screen = self._table.link, self._table.link.screen
        if screen.room.interval:
            return screen.room.interval.ends - link.wall_now()
        if screen.private.deadline is None:
            return None
        left = screen.private.deadline - link.now()
        return left if screen.room.control else max(0, left)


class SceneKeys(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._skipping_all = False
        self._next = button("Next", self.skip_scene, "main", "Space")
        self._skip = button("Skip all", self._skip_all)
        self.setLayout(row(self._next, self._skip))

    def refresh(self, *, live: bool) -> None:
        screen = self._table.screen
        watching = live and screen.running and screen.status.scene
        may_skip = (
            watching and bool(screen.me.seats or screen.me.hosting) and not screen.room.control
        )
        self.setVisible(may_skip)
        hold_back(self._next, WHY_NOT["skipping"] * screen.me.skipping)
        self._skipping_all &= watching
        if self._skipping_all:
            self.skip_scene()

    def skip_scene(self) -> bool:
        screen = self._table.screen
        if self.isHidden() or screen.me.skipping or screen.status.deadline is None:
            return False
        self._table.link.ask(messages.Skip(new_id(), screen.status.deadline))
        return True

    def _skip_all(self) -> None:
        self._skipping_all = True
        self.skip_scene()
