"""Noticing early that a game of bots will never end."""

from throneroom.engine.match import Match
from throneroom.sdk import listed
from throneroom.testing.errors import Nonconformance

MOST_ROUNDS = 2000
LONGEST_ROUND, MORE_FOR_EACH_SEAT = 4000, 500
"""In commands. A game with no `Rules.round` is one round, and may be three times as long."""


class Progress:
    """Watches one game, and raises Nonconformance once it has gone on far too long."""

    def __init__(self, seats: int) -> None:
        self._patience = LONGEST_ROUND + MORE_FOR_EACH_SEAT * seats
        self._round = self._rounds = self._commands = 0

    def check(self, match: Match) -> None:
        if match.game.result:
            return
        self._commands += 1
        if (now := match.loaded.rules.round(match.game)) > self._round:
            self._round, self._rounds, self._commands = now, self._rounds + 1, 0
        if self._rounds > MOST_ROUNDS:
            advice = "If random play is that long, shorten it with Box.quick_options"
            raise never_ends(match, f"it goes on after {MOST_ROUNDS} rounds. {advice}")
        if self._commands >= self._patience * (1 if self._round else 3):
            raise never_ends(match, f"Rules.round has stayed at {now} for {self._commands} moves")


def running(match: Match) -> str:
    return listed(dict.fromkeys(type(step).__name__ for _, step in match.current()))


def never_ends(match: Match, why: str) -> Nonconformance:
    awaited = listed(match.awaited()) or "a clock"
    return Nonconformance(f"the game never ends: in {running(match)}, waiting for {awaited}, {why}")
