"""What a table does by itself: deadlines pass and bots move."""

import logging
from random import Random

from throneroom.engine.players import RANDOM, Player
from throneroom.sdk import EVERYONE, Refusal
from throneroom.sdk.log import Line
from throneroom.table.commands import Act, Expire, Pause
from throneroom.table.table import Done, Table

_log = logging.getLogger(__name__)


class Autopilot:
    def __init__(self, table: Table, pace: float = 1) -> None:
        """`pace` scales every wait that is only there for people to follow. 0 removes them."""
        self._table = table
        self._pace = pace
        self._players: dict[str, Player] = {}
        self._bots_rest_until = 0

    def saw(self, done: Done) -> None:
        """After something that everyone can read or watch, bots let it sink in."""
        if any(line.to is EVERYONE and not line.speaker for line in done.lines):
            self._bots_rest_until = self._table.clock.now() + int(900 * self._pace)

    def wait(self) -> float | None:
        """Seconds until `step` has something to do, or None if that depends on people."""
        due = [time for time in (self._deadline(), self._bot_time()) if time is not None]
        if not due or not self._table.running:
            return None
        return max(0, min(due) - self._table.clock.now()) / 1000

    def step(self) -> Done:
        """Call when `wait` is 0. If the rules or the disk fail, the game pauses and says so."""
        table = self._table
        try:
            timed, deadline = table.match.next_deadline(), self._deadline()
            if timed and deadline is not None and deadline <= table.clock.now():
                return table.submit_own(Expire(timed.id))
            return self._play_bot(self._waiting_bots()[0])
        except Exception as error:
            if not isinstance(error, Refusal):
                _log.exception("A bot failed")
            return self._halt(error.text if isinstance(error, Refusal) else "A bot cannot move.")

    def _halt(self, why: str) -> Done:
        try:
            self._table.submit_own(Pause())
        except Refusal:
            self._table.record.paused = True
            self._table.clock.run(False)
        return Done([Line(f"The game is paused. {why}", heading=True)])

    def _deadline(self) -> int | None:
        timed = self._table.match.next_deadline()
        if timed and not self._pace and self._table.screens.common["status"].get("scene"):
            return 0
        return timed.deadline if timed else None

    def _bot_time(self) -> int | None:
        return self._bots_rest_until if self._waiting_bots() else None

    def _waiting_bots(self) -> list[str]:
        sitters = self._table.record.sitters
        return [s for s in self._table.match.awaited() if s in sitters and sitters[s].is_bot]

    def _play_bot(self, seat: str) -> Done:
        table = self._table
        kind = table.record.sitters[seat].kind
        if seat not in self._players or self._players[seat].kind != kind:
            rng = Random(f"{table.match.state.luck.seed}/{seat}")
            self._players[seat] = Player(table.match.edition, kind, seat, rng)
        try:
            return self._play(seat, self._players[seat])
        except Exception:
            _log.exception("The %s bot for %s failed, and moves at random", kind, seat)
            return self._play(seat, Player(table.match.edition, RANDOM, seat, Random()))

    def _play(self, seat: str, player: Player) -> Done:
        play = player.choose(self._table.match, self._table.screens.outlook)
        return self._table.submit_own(Act(seat, play.prompt, play.action, play.answers), seat)
