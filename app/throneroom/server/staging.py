"""Making the table wait while moments are told, and while a room is called back to see them."""

import math

from throneroom.protocol.telling import Telling
from throneroom.sdk import CONTROL, EVERYONE, Moment
from throneroom.sdk.state.log import Line
from throneroom.server.connection import Connection, Reach
from throneroom.server.skipping import all_agree, current_scene
from throneroom.table.table import Table
from throneroom.table.views.beats import beats_for

MOST_BEHIND = 8000
"""The milliseconds of earlier telling that the clock still waits for when another begins."""
SHORTEST_SCENE = 1500


class Staging:
    def __init__(self, pace: float = 0) -> None:
        self.pace = pace
        """0 tells nothing, and waits for nobody."""
        self.number = 0
        """Of the latest public telling."""
        self.seen = 0
        """The latest that everyone has seen enough of."""
        self.calling_back = False
        self._owed = 0
        """The milliseconds of telling that wait for the call-back."""
        self._scene: int | None = None
        self._filled_scene: int | None = None
        """One that lasts no longer than its moment, and so is skipped with it."""
        self._within: int | None = None

    def wants_the_room(self, table: Table, lines: list[Line]) -> bool:
        """Whether a command has begun something that all are to watch. Ask once for each."""
        was, self._scene = self._scene, current_scene(table)
        staged = (line.moment for line in lines if line.to is EVERYONE and line.moment)
        glides = any(line.glide for line in lines if line.to is EVERYONE)
        return glides or self._scene not in (None, was) or any(m.weight != "glance" for m in staged)

    def hold_the_clock(self, table: Table, lines: list[Line], *, calling_back: bool) -> None:
        """For a command's public moments. Waiting for a private one would betray it."""
        length = self._plan(table, [line for line in lines if line.to is EVERYONE])
        if not (length or calling_back or self.calling_back):
            return
        earlier = self._owed if self.calling_back else table.clock.held
        self._owed = int(min(earlier, MOST_BEHIND) if length else earlier) + length
        self.calling_back = calling_back
        table.clock.hold(math.inf if calling_back else self._owed)

    def telling(
        self, connection: Connection, reach: Reach, news: list[Line], room: str = ""
    ) -> Telling | None:
        """For a screen in this `room`. Control is at work, and is told nothing."""
        if CONTROL in reach.seats or not any(line.moment for line in news):
            return None
        overlooked = reach.shared and not connection.curtained
        news = [
            line
            if not line.moment or (_concerns(line.moment, room) and not (overlooked and line.to))
            else Line(line.text, glide=line.glide)
            for line in news
        ]
        public = any(line.moment and line.to is EVERYONE for line in news)
        beats = beats_for(news, self.pace, self._within)
        return Telling(beats, self.number if public else 0) if beats else None

    def count_seen(self, table: Table, connections: list[Connection]) -> None:
        """Stop waiting if everyone has skipped to the end."""
        voters = [connection for connection in connections if connection.seen == self.number]
        if self.seen == self.number or not all_agree(table, connections, voters):
            return
        self.seen, self._owed = self.number, 0
        if not self.calling_back:
            table.clock.hold(0)
        if self._filled_scene is not None:
            for voter in voters:
                voter.skips = self._filled_scene

    def _plan(self, table: Table, lines: list[Line]) -> int:
        """Number a telling, and say how long the clock is to wait for it.

        The last moment is told during the scene that follows it, and not before. Control's
        timetable stops only for a climax, so there a lesser moment is hurried to fit its scene.
        """
        self._within = None
        if not (beats := beats_for(lines, self.pace)):
            return 0
        self.number += 1
        timed, scene = table.match.next_deadline(), current_scene(table)
        left = (timed.deadline or 0) - table.clock.now() if timed and scene is not None else 0
        left = max(0, left // table.clock.speed)
        climax = any(line.moment.weight == "climax" for line in lines if line.moment)
        if table.match.game.has_control and not climax:
            self._within, self._filled_scene = max(left, SHORTEST_SCENE) if left else None, None
            return 0
        last = beats[-1].end - beats[-1].start
        self._filled_scene = scene if left <= last else None
        return beats[-1].end - min(left, last)


def _concerns(moment: Moment, room: str) -> bool:
    return moment.weight == "climax" or not room or moment.venue in ("", room)
