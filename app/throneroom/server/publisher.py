"""A table's connections, and sending each its frames. It knows nothing of sockets or waiting."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from throneroom.protocol import messages
from throneroom.protocol.changes import Pointer
from throneroom.protocol.messages import (
    Hosting,
)
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.visibility import may_see
from throneroom.server import curtains
from throneroom.server.admission import identify
from throneroom.server.connection import Connection, Differ, Reach
from throneroom.server.failures import FailureGuard
from throneroom.server.frame_parts import FrameParts
from throneroom.server.phone.downloads import Downloads
from throneroom.server.rate_limit import RateLimit
from throneroom.server.skipping import end_scene_if_agreed
from throneroom.server.speaker_names import signature
from throneroom.server.staging import Staging
from throneroom.table.table import Done, Table

CODE_REPLACED = "Control's code has been replaced. Ask Control for the new one."
TABLE_CLOSED = "The host has closed the table."


@dataclass
class _Alike:
    """What is worked out once for all the connections that are being brought up to date."""

    room: dict[str, Any]
    desk: Any
    speaker: str
    clocks: tuple[int, int, int]
    differ: Differ = field(default_factory=Differ)


class Publisher:
    def __init__(self, table: Table, window_key: str = "") -> None:
        """`window_key` is that of the window which started this host. Nobody ever sees it."""
        self.table = table
        self.connections: list[Connection] = []
        self.hosting = Hosting(table.record.code)
        self.staging = Staging()
        self.on_done: Callable[[Done], None] = lambda done: None
        self.on_presence: Callable[[], None] = self.publish
        """Someone has come or gone, and the others have yet to be told."""
        self.pointer: Pointer | None = None
        self.speakers_taps = RateLimit(most=5, each_second=2)
        self._window_key = window_key
        self._failures = FailureGuard()
        self._parts = FrameParts(table, self._failures)
        table.on_trouble = self.tell_host

    @property
    def key(self) -> str:
        """What makes a connection the host's own."""
        return self._window_key or self.table.record.host_key

    @cached_property
    def downloads(self) -> Downloads:
        """Every game that this host plays has the same scenery."""
        return Downloads(self.table.match.loaded, self.table.record.host_key)

    def join(self, hello: messages.Hello, write: Callable[[bytes], None]) -> Connection:
        """Welcome a connection, or raise WrongCode."""
        caller = identify(self.table, self.key, hello)
        connection = Connection(caller, write, projector=hello.projector, phone=hello.phone)
        caller.name = signature(self.table, connection)
        connection.fetches = hello.fetches
        self._welcome(connection)
        self.connections.append(connection)
        self._publish_to([connection], Done())
        self.on_presence()
        return connection

    def leave(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.staging.count_seen(self.table, self.connections)
            if done := end_scene_if_agreed(self.table, self.connections):
                self.publish(done)
            else:
                self.on_presence()

    def replace_table(self, table: Table) -> None:
        self.table, self._parts = table, FrameParts(table, self._failures)
        table.on_trouble = self.tell_host
        self.staging = Staging(self.staging.pace)
        for connection in self.connections:
            connection.restart()
            connection.curtained = connection.calling_back = False
            connection.seen = 0
            connection.wants_to_see = connection.skips = None
            self._welcome(connection)
        self.publish()

    def shut_out_control(self, but: Connection) -> None:
        """Hang up on whoever came in by a code or a link of Control's that has been replaced."""
        for connection in list(self.connections):
            caller = connection.caller
            is_window = self._window_key and caller.owns_the_disk
            if caller.is_host and not is_window and connection is not but:
                self.connections.remove(connection)
                caller.is_host = caller.owns_the_disk = False
                connection.send(messages.Goodbye(CODE_REPLACED))
                connection.hang_up()

    def tell_phones_it_is_closed(self) -> None:
        """They keep trying, since the host may be about to open this game or another."""
        for connection in self.connections:
            if connection.phone:
                connection.send(messages.Goodbye(TABLE_CLOSED, retry=1))

    def count_skips(self) -> None:
        self.staging.count_seen(self.table, self.connections)
        self.publish(end_scene_if_agreed(self.table, self.connections))

    def tell_host(self, trouble: str) -> None:
        if trouble != self.hosting.trouble:
            self.hosting.trouble = trouble
            self.publish()

    def publish(self, done: Done | None = None) -> None:
        """Bring every connection up to date. What it tells of is saved, so it never raises."""
        self._publish_to(self.connections, done or Done())

    def catch_up(self, connection: Connection) -> None:
        """Bring one connection up to date."""
        self._send([connection], Done())

    def _publish_to(self, connections: list[Connection], done: Done) -> None:
        self._failures.attempt("Staging a move", self._stage, done.lines)
        self._failures.attempt("Passing on a move", self.on_done, done)
        self._send(connections, done)

    def _welcome(self, connection: Connection) -> None:
        if connection.fetches:
            connection.write(self._parts.short_welcome(self.downloads.first))
        else:
            connection.write(self._parts.welcome)

    def _stage(self, lines: list[Line]) -> None:
        table, staging = self.table, self.staging
        public = staging.wants_the_room(table, lines)
        curtained = [connection for connection in self.connections if connection.curtained]
        news = any(line.to is None for line in lines)
        for connection in curtained:
            behind = connection.reach(table)
            closed = curtains.follow(table, connection, public=public, news=news)
            if connection.calling_back and not staging.pace:
                curtains.draw(table, connection, False)
            if closed:
                self._put_hand_away(connection, behind, lines)
        calling_back = any(connection.calling_back for connection in curtained)
        staging.hold_the_clock(table, lines, calling_back=calling_back)

    def _put_hand_away(self, connection: Connection, behind: Reach, lines: list[Line]) -> None:
        """Tell its player what is theirs alone, and then hide it, with the board as it was."""
        parts: dict[str, Any]
        differ, clocks, seat = Differ(), self._clocks(), behind.viewer
        own = [line for line in lines if line.to is not None and may_see(seat, line.to)]
        if telling := self.staging.telling(connection, behind, own):
            parts = connection.parts | {"private": self._parts.private(behind) | {"prompts": []}}
            connection.update(differ, parts, clocks, seat, own, list, telling)
        log, news = self._parts.log(None), sum(line.to is None for line in lines)
        me = connection.parts["me"] | {"looking_as": None, "curtained": connection.curtained}
        parts = connection.parts | {"me": me, "private": {}}
        connection.update(differ, parts, clocks, None, [], lambda: log[: max(0, len(log) - news)])

    def _clocks(self) -> tuple[int, int, int]:
        table, control = self.table, self.table.record.hall
        timing = control.interval or control.projection.speech
        held = 0 if self.staging.calling_back else int(table.clock.held)
        return table.clock.now(), table.real_clock.now() if timing else 0, held

    def _send(self, connections: list[Connection], done: Done) -> None:
        attempt = self._failures.attempt
        if alike := attempt("Drawing the room", self._alike, connections):
            for connection in connections:
                attempt(
                    f"Sending to connection {id(connection)}",
                    self._send_to,
                    connection,
                    done.lines,
                    alike,
                )
        if trouble := self._failures.take_news():
            self.tell_host(trouble)

    def _alike(self, connections: list[Connection]) -> _Alike:
        for_host = any(connection.caller.is_host for connection in connections)
        return _Alike(
            self._parts.room(self.connections, self.staging),
            self._parts.desk() if for_host else None,
            self._parts.speaker(),
            self._clocks(),
        )

    def _send_to(self, connection: Connection, lines: list[Line], alike: _Alike) -> None:
        table = self.table
        reach = connection.reach(table)
        viewer = reach.reader
        me = self._parts.me(connection, reach, self.hosting, self.pointer, alike.speaker)
        parts = {
            "common": self._parts.projected() if connection.projector else table.views.common,
            "room": alike.room,
            "me": connection.raw_me(me),
            "private": self._parts.private(reach),
            "desk": alike.desk if connection.caller.is_host else None,
        }
        telling = None
        if news := [line for line in lines if may_see(viewer, line.to)]:
            room = (parts["private"].get("hand") or {}).get("room", "")
            venue = table.record.hall.projection.room if connection.projector else room
            telling = self.staging.telling(connection, reach, news, venue)
        log = partial(self._parts.log, viewer)
        connection.update(alike.differ, parts, alike.clocks, viewer, news, log, telling)
