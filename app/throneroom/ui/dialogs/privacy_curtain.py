"""Sharing one screen: secrets are put away while the mouse changes hands."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, picture
from throneroom.ui.widgets.layout import STRETCH, grid, row

CALL_MILLISECONDS = 4000


class Curtain:
    def __init__(self, table: TableContext) -> None:
        self._table = table
        self.asked_for = ""
        """A seat whose player has asked to see its secrets, in turn or out of it."""
        self._drawn_aside: list[str] = []

    def follow(self) -> None:
        """The host puts a hand away, once its seat has done what was wanted of it."""
        screen = self._table.link.screen
        seat = screen.me.looking_as
        if self._table.link.telling:
            return
        if screen.me.shared and screen.room.open_hands is not None:
            self._follow_the_turn()
        if seat or self.asked_for not in screen.me.seats:
            self.asked_for = ""
        if self._drawn_aside != self._needing_privacy():
            self._drawn_aside = []

    def ask_for(self, seat: str) -> None:
        self.asked_for = seat
        self._table.link.changed.emit()

    def peek(self, peeking: bool) -> None:
        """While a key is held: the secrets of whoever here is awaited, or else of the first."""
        screen = self._table.link.screen
        if screen.me.shared and screen.me.seats and not (peeking and self.calling_back):
            awaited = (p.seat for p in screen.prompts if p.awaited and p.seat in screen.me.seats)
            self._look(next(awaited, screen.me.seats[0]) if peeking else None)

    def _follow_the_turn(self) -> None:
        """With open hands there is no curtain: the screen shows whoever in the room is awaited."""
        screen = self._table.link.screen
        here = [
            s for s, sitting in screen.room.seats.items() if sitting.on_phone and screen.me.hosting
        ]
        prompted = [prompt.seat for prompt in screen.prompts if prompt.awaited]
        awaited = [s for s in screen.me.seats + here if s in screen.status.waiting_for + prompted]
        if awaited and screen.me.looking_as not in awaited:
            self._look(awaited[0])
        elif not awaited and screen.me.looking_as and screen.running and not screen.status.scene:
            self._look(None)

    @property
    def calling_back(self) -> bool:
        """Every hand is closed, and play waits for this room to look back."""
        me, room = self._table.link.screen.me, self._table.link.screen.room
        return room.calling_back and me.curtained and not me.looking_as

    def call_back(self) -> None:
        self._look(None)

    def build_call(self) -> QWidget:
        """It passes by itself once there has been time to turn round."""
        call = dialog(
            "Everyone, look back",
            label("Every secret is put away. Play goes on in a moment.", "lead", wrap=True),
            button("We are all looking", self.call_back, "main"),
        )
        QTimer.singleShot(CALL_MILLISECONDS, call, self._stop_calling)
        return call

    def _stop_calling(self) -> None:
        if self.calling_back and not self.asked_for:
            self.call_back()

    def waiting(self) -> list[str]:
        """The seats to draw the curtain for."""
        if asked := self.asked_for:
            return [asked, *(seat for seat in self._needing_privacy() if seat != asked)]
        return [] if self._drawn_aside else self._needing_privacy()

    def draw_aside(self) -> None:
        self._drawn_aside, self.asked_for = self._needing_privacy(), ""
        me = self._table.link.screen.me
        if me.curtained and not me.looking_as:
            self.call_back()
        self._table.link.changed.emit()

    def build(self) -> QWidget:
        table = self._table
        seat, *others = self.waiting()
        leave = "Talk over the board first" if seat in self._needing_privacy() else "Not now"
        instead = [button(f"{table.name(s)} first", partial(self.ask_for, s)) for s in others]
        return dialog(
            f"Pass to {table.who(seat)}",
            row(
                picture(table.chip(seat, px(64))),
                label(
                    "Nothing secret is showing. Everyone else, look away now.", "lead", wrap=True
                ),
                gap=14,
            ),
            button(f"I am {table.name(seat)}: show my secrets", partial(self._look, seat), "main"),
            grid(instead, across=3, gap=12),
            row(STRETCH, button(leave, self.draw_aside, "quiet"), STRETCH),
        )

    def _needing_privacy(self) -> list[str]:
        screen = self._table.link.screen
        awaited = [p for p in screen.prompts if p.awaited and p.seat in screen.me.seats]
        secret = screen.room.open_hands is None and not screen.me.looking_as
        if not secret or any(prompt.offers for prompt in awaited):
            return []
        return list(dict.fromkeys(prompt.seat for prompt in awaited))

    def _look(self, seat: str | None) -> None:
        self._table.link.ask(messages.Look(new_id(), seat, curtain=True))
