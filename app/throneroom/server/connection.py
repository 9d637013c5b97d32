"""Keeping each connection's picture up to date, with as few bytes as will do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Raw, json

from throneroom.engine.codec import to_raw
from throneroom.protocol.messages import NO_PATCH, Me, Message, Update
from throneroom.protocol.patches import diff
from throneroom.protocol.telling import Telling
from throneroom.sdk import CONTROL
from throneroom.sdk.state.log import Line
from throneroom.server.wrong_codes import WrongCodeLimit
from throneroom.table.record import Caller
from throneroom.table.table import Table

NOBODY = ""


class Differ:
    """Diffs a pair of values once, however many connections need it."""

    def __init__(self) -> None:
        self._made: dict[tuple[int, int], tuple[Any, Any, Raw]] = {}

    def patch(self, old: Any, new: Any) -> Raw:
        if old is new:
            return NO_PATCH
        key = id(old), id(new)
        if key not in self._made:
            patch = diff(old, new)
            # The values are kept so that their ids cannot be reused.
            self._made[key] = old, new, Raw(json.encode(patch)) if patch else NO_PATCH
        return self._made[key][2]


class Connection:
    """One client: who it is, and what it was last sent."""

    def __init__(
        self, caller: Caller, write: Callable[[bytes], None], *, projector: bool, phone: bool
    ) -> None:
        self.caller = caller
        self.projector = projector
        self.write = write
        self.phone = phone
        self.fetches = False
        """Its welcome leaves the scenery and the rules to be fetched."""
        self.wrong_codes = WrongCodeLimit()
        self.hang_up: Callable[[], None] = lambda: None
        self.wants_to_see: str | None = None
        """A seat or NOBODY, if it has asked."""
        self.was_shared = False
        self._me: tuple[Me, Any] | None = None
        self.skips: int | None = None
        """The id of the scene that it has voted to skip."""
        self.seen = 0
        """The number of the telling that it has skipped to the end of."""
        self.curtained = self.calling_back = False
        self.missed = False
        """Its room has looked away from some public news."""
        self.asked: list[str] = []
        """The prompts that await the seat behind its curtain."""
        self.restart()

    def restart(self) -> None:
        self._frames = 0
        self._reach: tuple[tuple[object, ...], Reach] | None = None
        self.parts: dict[str, Any] = {}
        """What it was last sent."""
        self._log_for: tuple[str | None] | None = None

    def reach(self, table: Table) -> "Reach":
        record = table.record
        tokens = self.caller.token_hashes
        facts = record.sitters, record.started, tokens, self.wants_to_see, self.phone
        if not self._reach or self._reach[0] != facts:
            self._reach = facts, Reach.of(self, table)
        return self._reach[1]

    def raw_me(self, me: Me) -> Any:
        if not self._me or self._me[0] != me:
            self._me = me, to_raw(me)
        return self._me[1]

    def send(self, message: Message) -> None:
        self.write(json.encode(message))

    def update(
        self,
        differ: Differ,
        parts: dict[str, Any],
        clocks: tuple[int, int, int],
        viewer: str | None,
        news: list[Line],
        whole_log: Callable[[], list[Line]],
        telling: Telling | None = None,
    ) -> None:
        """Sends nothing if there is nothing new for this viewer."""
        patches = {
            name: patch
            for name, part in parts.items()
            if part is not (old := self.parts.get(name))
            and (patch := differ.patch(old, part)) is not NO_PATCH
        }
        new_log = self._log_for != (viewer,)
        self.parts, self._log_for = parts, (viewer,)
        if news or new_log or patches:
            self._frames += 1
            self.send(
                Update(
                    self._frames,
                    clocks[0],
                    **patches,
                    lines=whole_log() if new_log else news,
                    new_log=new_log,
                    hall_now=clocks[1],
                    telling=None if new_log else telling,
                    held=clocks[2],
                )
            )


@dataclass(frozen=True)
class Reach:
    """Which seats a connection can play and see."""

    seats: list[str]
    phones: list[str]
    """Seats whose public moves it may make, as the room's big screen."""
    may_see: list[str]
    shared: bool
    viewer: str | None
    speaker: str | None = None
    """The seat whose player is at the screen, if that can be told."""
    on_phone: bool = False

    @property
    def reader(self) -> str | None:
        """Whose log and history it has. Control keeps its own while acting for a seat."""
        return CONTROL if CONTROL in self.seats else self.viewer

    @classmethod
    def of(cls, connection: Connection, table: Table) -> "Reach":
        """A phone sees the seat that it opened last. A shared screen sees none until it asks."""
        seats, record = table.seats_of(connection.caller), table.record
        sitters, asked, caller = record.sitters, connection.wants_to_see, connection.caller
        if CONTROL in seats:
            acting_for = asked if asked in sitters else CONTROL
            return cls(seats, [], [CONTROL, *sitters], False, acting_for)
        # Seats change hands freely before a small game starts. A hall reads its briefs meanwhile.
        dealt = record.started or table.match.game.has_control
        on_phone = connection.phone or all(sitters[seat].on_phone for seat in seats)
        if seats and on_phone and not caller.is_host:
            seats.sort(key=lambda seat: caller.opened(sitters[seat]))
            seat = asked if asked in seats else seats[-1]
            hidden = not dealt or (asked == NOBODY and len(seats) > 1)
            return cls(seats, [], seats, False, None if hidden else seat, seat, on_phone=True)
        phones = [s for s in record.phone_seats if s not in seats] if caller.is_host else []
        may_see = seats + phones if record.open_hands else seats
        several = len(seats) > 1 or bool(phones)
        # When the others go, the mouse may not be with the one who stays until they ask to see.
        connection.was_shared = several or (
            connection.was_shared and [asked] != seats and record.started
        )
        shared = connection.was_shared and bool(seats or phones)
        wanted = asked if shared else next(iter(seats), None)
        viewer = wanted if wanted in may_see and dealt else None
        # Open hands are looked at by whoever likes.
        behind_curtain = viewer if viewer in seats and not record.open_hands else None
        speaker = seats[0] if len(seats) == 1 else behind_curtain
        return cls(seats, phones, may_see, shared, viewer, speaker)
