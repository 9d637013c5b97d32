"""Decides which dialog, if any, lies over the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Command, Pause
from throneroom.protocol.messages import Again, Wanted
from throneroom.ui.dialogs.control_code import control_code_dialog
from throneroom.ui.dialogs.enter_roll import dice_dialog
from throneroom.ui.dialogs.overlay import Overlay, dialog, question
from throneroom.ui.dialogs.privacy_curtain import Curtain
from throneroom.ui.dialogs.seating import seat_dialog, seating_dialog
from throneroom.ui.dialogs.sharing import sharing_dialog
from throneroom.ui.dialogs.take_over import take_over_dialog, take_overs
from throneroom.ui.ending.card import Ending
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import STRETCH, row

Build = Callable[[], QWidget]


class DialogChooser:
    def __init__(self, table: TableContext, overlay: Overlay, leave: Callable[[], None]) -> None:
        self._table = table
        self._overlay = overlay
        self._leave = leave
        self.curtain = Curtain(table)
        self._opened: Build | None = None
        self._control_code: Build | None = None
        self._dismissed: set[str] = set()
        self._showing = ""
        self._live = True
        table.composer.signals.begun.connect(self._make_way)
        table.wifi_changed.connect(lambda: self.refresh(live=self._live))
        table.hand_wanted.connect(self.curtain.ask_for)
        table.dice.wanted.connect(self._ask_for_dice)

    def open_seats(self) -> None:
        self._open(partial(seating_dialog, self._table, self.close, self.open_sharing))

    def open_seat(self, seat: str) -> None:
        self._open(partial(seat_dialog, self._table, seat, self.close))

    def open_sharing(self) -> None:
        self._open(partial(sharing_dialog, self._table, self.close, self._open_control_code))

    def _open_control_code(self) -> None:
        hosting = self._table.link.screen.me.hosting
        assert hosting
        self._control_code = partial(
            control_code_dialog, self._table, hosting.control_code, self.open_sharing
        )
        self._open(self._control_code)

    def open_ending(self) -> None:
        self._dismissed.discard("ending")
        self.refresh(live=self._live)

    def fit(self) -> None:
        """The ending takes the room that there is."""
        if self._showing == "ending":
            self.refresh(live=self._live)

    def confirm(self, title: str, text: str, verb: str, command: Command | Again) -> None:
        link = self._table.link
        send = (
            partial(link.ask, command)
            if isinstance(command, Again)
            else partial(self._table.dice.do, command)
        )
        self._open(partial(question, title, text, verb, send, self.close))

    def close(self) -> bool:
        """Put away whatever is showing, if it can be."""
        if self._showing == "curtain":
            self.curtain.draw_aside()
        elif self._showing == "call":
            self.curtain.call_back()
        elif self._showing == "opened":
            self._opened = None
            self._table.dice.settle()
        elif self._showing in ("", "lost"):
            return False
        else:
            self._dismissed.add(self._showing)
        self.refresh(live=self._live)
        return True

    def refresh(self, *, live: bool) -> None:
        self._live = live
        self.curtain.follow()
        link = self._table.link
        screen = link.screen
        me, room = screen.me, screen.room
        seat_free = any(sitting.kind == "open" for sitting in room.seats.values())
        could_sit = seat_free and not me.seats and not me.hosting
        due: dict[str, Build] = {}
        if link.lost:
            due["lost"] = self._lost
        if self._opened:
            due["opened"] = self._opened
        if self.curtain.calling_back:
            due["call"] = self.curtain.build_call
        if self.curtain.asked_for and not link.telling:
            due["curtain"] = self.curtain.build
        if screen.status.result:
            if not link.telling:
                due["ending"] = self._ending
        elif screen.is_control:
            pass
        elif not me.seats if room.control else not room.started or could_sit:
            due["seating"] = partial(seating_dialog, self._table, self.close, self.open_sharing)
        elif room.paused:
            due["paused"] = self._paused
        elif self.curtain.waiting() and not link.telling:
            due["curtain"] = self.curtain.build
        if not link.telling:
            for seat in (offer.seat for offer in take_overs(self._table)):
                due[f"out/{seat}"] = partial(take_over_dialog, self._table, seat, self.close)
        kept = {name for name in self._dismissed if name.startswith("out/") and link.telling}
        self._dismissed &= kept | due.keys()
        asked = ("lost", "opened")
        self._showing = next(
            (n for n in due if n not in self._dismissed and (live or n in asked)), ""
        )
        self._table.control_code_shown.emit(
            self._showing == "opened" and self._opened is self._control_code
        )
        if self._showing:
            seats = self._table.screen.view.seats
            facts: object = room, me, link.lost, self.curtain.waiting(), seats
            if screen.is_control:  # a hall's seats never keep still
                facts = (me.hosting, link.lost)
            if self._showing == "ending":
                facts = me.hosting, screen.status.result, self._overlay.size()
            elif self._showing.startswith("out/"):  # the bots play on behind it
                facts = take_overs(self._table)
            shows = self._showing, self._opened, facts, self._table.wifi
            self._overlay.lay(
                shows, due[self._showing], curtain=self._showing in ("curtain", "call")
            )
        else:
            self._overlay.lift()

    def _ask_for_dice(
        self, wanted: Wanted, entered: list[str], enter: Callable[[int], object]
    ) -> None:
        self._open(partial(dice_dialog, wanted, entered, enter, self.close))

    def _make_way(self) -> None:
        """A move can be started from a player's details."""
        if self._showing == "opened":
            self.close()

    def _open(self, build: Build) -> None:
        self._opened = build
        self.refresh(live=self._live)

    def _ending(self) -> QWidget:
        return Ending(self._table, self._overlay.size(), self.close, self._leave)

    def _paused(self) -> QWidget:
        link = self._table.link
        keys = row(button("Look at the board", self.close), STRETCH)
        if link.screen.may_pause:
            keys.addWidget(button("Resume", partial(link.do, Pause(False)), "main"))
        title = link.screen.room.interval.title if link.screen.room.interval else "Paused"
        return dialog(title, label("The clock and the bots have stopped."), keys)

    def _lost(self) -> QWidget:
        lost = self._table.link.lost
        assert lost
        hope = "Every move so far is saved." if lost.final else "Trying again. Your seat is kept."
        ours = self._table.link.screen.me.hosting and not lost.final
        return dialog(
            "Disconnected" if lost.final else "Reconnecting",
            label("The table's host has stopped." if ours else lost.why, wrap=True),
            label(hope, tone="faint"),
            row(STRETCH, button("Back to the lobby", self._leave)),
        )
