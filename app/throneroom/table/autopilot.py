"""What a table does by itself: deadlines pass and bots move."""

import logging
import math
from dataclasses import replace
from random import Random

from throneroom.engine.bots.players import RANDOM, SENSIBLE, Player
from throneroom.protocol.commands import Act, Chat, Expire, Pause
from throneroom.sdk import EVERYONE, Refusal, Scene
from throneroom.sdk.state.log import Line
from throneroom.table.table import Done, Table

# In milliseconds.
REST = 900
UNTIMED_WINDOW = 3000
LAST_MOMENT = 300
HALF_MADE = 15_000
"""How long a person's move counts as half made after its last question, as no Cancel is sent."""

CROWD = 6

_log = logging.getLogger(__name__)


class Autopilot:
    def __init__(self, table: Table, pace: float = 1) -> None:
        """`pace` scales every wait that is only there for people to follow. 0 removes them."""
        self._table = table
        self.pace = pace
        self._players: dict[str, Player] = {}
        self._bots_rest_until = 0
        self._windows_opened: dict[int, int] = {}

    def saw(self, done: Done) -> None:
        """After something that everyone can read or watch, bots let it sink in."""
        if any(line.to is EVERYONE and not line.speaker for line in done.lines):
            # A hall of bots that each waited for the last would never beat the clock.
            crowd = max(1, len(self._table.match.game.seats) // CROWD)
            self._bots_rest_until = self._table.clock.now() + int(REST * self.pace / crowd**2)

    def wait(self) -> float | None:
        """Seconds until `step` has something to do, or None if that depends on people."""
        due = [time for time in (self._deadline(), *self._bot_times().values()) if time is not None]
        clock = self._table.clock
        if not due or not self._table.running or clock.held == math.inf:
            return None
        return (clock.held + max(0, min(due) - clock.now()) / clock.speed) / 1000

    def step(self) -> Done:
        """Call when `wait` is 0. If the rules or the disk fail, the game pauses and says so."""
        table = self._table
        try:
            timed, deadline = table.match.next_deadline(binding=True), self._deadline()
            if timed and deadline is not None and deadline <= table.clock.now():
                return table.submit_own(Expire(timed.id))
            if not (times := self._bot_times()):
                return Done()
            return self._play_bot(min(times, key=times.__getitem__))
        except Exception as error:
            if not isinstance(error, Refusal):
                table.fault("A bot")
            return self._halt(error.text if isinstance(error, Refusal) else "A bot cannot move.")

    def _halt(self, why: str) -> Done:
        try:
            self._table.submit_own(Pause())
        except Refusal:
            self._table.record.paused = True
            self._table.clock.run(False)
        return Done([Line(f"The game is paused. {why}", heading=True)])

    def _deadline(self) -> int | None:
        timed = self._table.match.next_deadline(binding=True)
        if timed and not self.pace and isinstance(timed.step, Scene):
            return 0
        return timed.deadline if timed else None

    def _bot_times(self) -> dict[str, int]:
        """When each awaited bot is to move.

        In a window that hides who is awaited, a bot that is there with a person answers last.
        Otherwise the window's length would show whether that person had something to think about.
        """
        match, record = self._table.match, self._table.record
        bots = {*record.played_by_bots(), *match.game.umpiring.parked}
        times: dict[str, int] = {}
        standing = match.loaded.standing.values()
        graces = [grace for each in standing for grace in each.grace(match.game).items()]
        for frame, step in match.current():
            when = self._bots_rest_until
            if step.discreet and self.pace and not set(frame.prompts) <= bots:
                opened = self._windows_opened.setdefault(frame.id, self._table.clock.now())
                when = frame.deadline - LAST_MOMENT if frame.deadline else opened + UNTIMED_WINDOW
            for person, seconds in graces:
                if person not in bots:
                    when = max(when, self._end_of_grace(frame.id, person, seconds))
            for seat in self._table.views.outlook.awaited[frame.id]:
                if seat in bots:
                    times[seat] = min(when, times.get(seat, when))
        return times

    def _end_of_grace(self, frame: int, person: str, seconds: float) -> int:
        opened = self._windows_opened.setdefault(frame, self._table.clock.now())
        end = opened + int(1000 * seconds * self.pace)
        asked = self._table.half_made.get(person, -1)
        return max(end, asked + int(HALF_MADE * self.pace)) if asked >= opened else end

    def _play_bot(self, seat: str) -> Done:
        table = self._table
        kind = RANDOM if table.record.sitters[seat].kind == RANDOM else SENSIBLE
        if seat not in self._players or self._players[seat].kind != kind:
            rng = Random(f"{table.match.state.luck.seed}/{seat}")
            self._players[seat] = Player(table.match.loaded, kind, seat, rng)
        try:
            return self._play(seat, self._players[seat])
        except Exception:
            _log.exception("The %s bot for %s failed, and moves at random", kind, seat)
            return self._play(seat, Player(table.match.loaded, RANDOM, seat, Random()))

    def _play(self, seat: str, player: Player) -> Done:
        play = player.choose(self._table.match, self._table.views.outlook)
        done = self._table.submit_own(Act(seat, play.prompt, play.action, play.answers), seat)
        if not play.remark:
            return done
        said = self._table.submit_own(Chat(play.remark), seat)
        return replace(done, lines=done.lines + said.lines)
