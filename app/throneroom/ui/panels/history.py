"""Scrubbing back through the game, as this seat saw it."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSlider

from throneroom.client.mirror import Screen
from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.table.link import TableLink
from throneroom.ui.widgets.basic import button, icon_button, label, named
from throneroom.ui.widgets.layout import row


class HistoryBar(QFrame):
    moved = Signal()
    rewind_wanted = Signal(int)

    def __init__(self, link: TableLink) -> None:
        super().__init__()
        self.past: messages.Past | None = None
        self._link = link
        self._viewer: str | None = None
        self._asking = False
        self.slider = named(QSlider(Qt.Orientation.Horizontal), "Moment in the game")
        self.slider.valueChanged.connect(self._fetch_wanted)
        self._where = label(tone="faint")
        self._rewind = button("Rewind the table to here", self._ask_to_rewind)
        self.setProperty("look", "panel")
        self.setLayout(
            row(
                label("History", "heading"),
                repeatable(icon_button("mdi6.chevron-left", "Earlier", lambda: self._step(-1))),
                self.slider,
                repeatable(icon_button("mdi6.chevron-right", "Later", lambda: self._step(1))),
                self._where,
                self._rewind,
                button("Back to the game", self.leave, "main"),
                margin=6,
            )
        )
        self.hide()

    def toggle(self) -> None:
        if self.isHidden():
            self.open_at(None)
        else:
            self.leave()

    def open_at(self, moment: int | None) -> None:
        """By default the latest."""
        self._viewer, self.past = self._link.screen.me.looking_as, None
        self._rewind.setVisible(self._link.screen.me.hosting is not None)
        self.show()
        self.slider.setFocus()
        self._fetch(moment, opening=True)

    def leave(self) -> None:
        self.hide()
        self.past = None
        self.moved.emit()

    def screen_to_show(self) -> Screen:
        live = self._link.screen
        if live.me.looking_as != self._viewer:  # one seat's past must not stay up for another
            self.past = None
            self.hide()
        if past := self.past:
            return replace(live, common=past.common, private=past.private, log=past.lines, news=[])
        return live

    def _ask_to_rewind(self) -> None:
        """To the moment on show, which a fast scrub may have left behind the slider."""
        if self.past:
            self.rewind_wanted.emit(self.past.moment)

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _fetch_wanted(self) -> None:
        """One request at a time, so that a fast scrub skips moments and does not queue them."""
        if self.past and not self._asking and self.past.moment != self.slider.value():
            self._fetch(self.slider.value())

    def _fetch(self, moment: int | None, *, opening: bool = False) -> None:
        def replied(reply: messages.Reply) -> None:
            self._asking = False
            if not reply.past or self.isHidden():
                return
            self.past = None
            self.slider.setMaximum(reply.past.moments - 1)
            if opening:
                self.slider.setValue(reply.past.moment)
            self.past = reply.past
            self._where.setText(f"{reply.past.moment + 1} of {reply.past.moments}")
            self.moved.emit()
            self._fetch_wanted()

        self._asking = True
        self._link.ask(messages.History(new_id(), moment), replied)
