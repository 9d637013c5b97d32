"""A client's copy of what it has been shown, kept up by the host's patches."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import DecodeError, convert, json

from throneroom.protocol.desk import Desk
from throneroom.protocol.messages import LOG_LINES, PARTS, Knocking, Me, Room, Update
from throneroom.protocol.patches import apply
from throneroom.protocol.prompts import Prompt
from throneroom.protocol.telling import Telling
from throneroom.protocol.views import Common, Private, Status
from throneroom.sdk import CONTROL, AnyBlock, Hand, View
from throneroom.sdk.state.log import Line


@dataclass(frozen=True)
class Screen:
    """All that one viewer is shown. It never changes, so it can be handed to another thread."""

    common: Common
    room: Room
    me: Me
    private: Private
    log: list[Line]
    news: list[Line]
    new_log: bool = True
    now: int = 0
    wall_now: int = 0
    desk: Desk = field(default_factory=Desk)
    telling: Telling | None = None
    held: int = 0

    @property
    def view(self) -> View:
        return self.common.view

    @property
    def status(self) -> Status:
        return self.common.status

    @property
    def hand(self) -> Hand:
        return self.private.hand or Hand()

    @property
    def running(self) -> bool:
        return self.room.started and not self.room.paused and not self.status.result

    @property
    def prompts(self) -> list[Prompt]:
        """Those that can be answered now. A pause does not stop Control."""
        playing = self.running or (self.is_control and self.room.started)
        return [prompt for prompt in self.private.prompts if playing or prompt.anytime]

    @property
    def is_control(self) -> bool:
        return CONTROL in self.me.seats

    @property
    def mirrors(self) -> bool:
        """Whether the table follows a physical one, for whoever has the map tools."""
        return bool(self.desk.tools and self.desk.tools.mirrors)

    @property
    def knocks(self) -> list[Knocking]:
        """Those who wait for Control to give them a role."""
        return self.me.hosting.knocks if self.me.hosting else []

    def awaits(self, seat: str) -> bool:
        return self.room.started and seat in self.status.waiting_for

    @property
    def may_pause(self) -> bool:
        return self.is_control if self.room.control else bool(self.me.seats or self.me.hosting)

    @property
    def room_blocks(self) -> list[AnyBlock]:
        return self.view.rooms.get(self.hand.room, [])

    @property
    def sand_timer(self) -> Prompt | None:
        return next((p for p in self.prompts if p.id == self.private.sand_timer), None)


class Mirror:
    def __init__(self) -> None:
        self.raw: dict[str, Any] = dict.fromkeys(PARTS)
        self._typed: dict[str, Any] = {}
        self._log: list[Line] = []

    def apply(self, update: Update) -> Screen:
        for name, layout in PARTS.items():
            if patch := json.decode(getattr(update, name)):
                self.raw[name] = apply(self.raw[name], patch)
                self._typed[name] = convert(self.raw[name], layout)
        if PARTS.keys() - self._typed.keys() - {"desk"}:  # only the host is sent a desk
            raise DecodeError("The first update lacks a part")
        self._log = update.lines if update.new_log else (self._log + update.lines)[-LOG_LINES:]
        return Screen(
            **self._typed,
            log=self._log,
            news=[] if update.new_log else update.lines,
            new_log=update.new_log,
            now=update.now,
            wall_now=update.hall_now,
            telling=update.telling,
            held=update.held,
        )
