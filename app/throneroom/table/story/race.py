"""The story of a game: the race for the lead, and the moments on which it turned.

It is worked out from the save, and so a game of any age has one. Only a fixed number of states is
read, however long the game was.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from throneroom.protocol.story import RacePoint, Story, TurningPoint
from throneroom.sdk import Score, sole_leader
from throneroom.table.story.timeline import Timeline
from throneroom.table.table import Table

STAGES = 40
TURNING_POINTS = 4
APART = 0.08
"""The least share of the game between two turning points."""
WEIGHTS = {"climax": 3.0, "event": 1.0, "glance": 0.0}
LEAD_TAKEN, LEAD_TAKEN_FOR_GOOD = 1.5, 4.0


class _Candidate(NamedTuple):
    weight: float
    position: int
    text: str
    runner: str = ""
    """Set if they took the lead at some time in the stage that ends here."""


def story_of(table: Table) -> Story:
    """Its turning points give saved steps, in place of anyone's moments."""
    return _story(table, table.views)


@lru_cache(1)
def _story(table: Table, version: object) -> Story:
    """Kept until the game changes, since every screen asks at once."""
    race = _Race(table)
    first, last = race.timeline.steps[0], race.timeline.steps[-1]
    name = sha256(table.journal.stamp(first)[0].encode()).hexdigest()[:16]
    stages = [race.stage(position) for position in race.sampled]
    return Story(name, table.journal.stamp(last)[1], race.score, stages, race.turning_points())


class _Race:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._rules = table.match.loaded.rules
        self._stages: dict[int, RacePoint] = {}
        self.timeline = Timeline(table)
        self.score: Score | None = self._rules.score(table.views.outlook.known_to(None))
        self._last = last = len(self.timeline.steps) - 1
        spread = {round(last * n / STAGES) for n in range(STAGES + 1)}
        self.sampled = sorted(spread) if self.score else []

    def stage(self, position: int) -> RacePoint:
        if position not in self._stages:
            known = self._table.past(self.timeline.steps[position]).outlook.known_to(None)
            score = self._rules.score(known)
            values = {key: runner.value for key, runner in score.runners.items()} if score else {}
            along = position / max(1, self._last)
            self._stages[position] = RacePoint(along, self._rules.round(known), values)
        return self._stages[position]

    def turning_points(self) -> list[TurningPoint]:
        chosen: list[_Candidate] = []
        for new in sorted([*self._told(), *self._swings()], reverse=True):
            if len(chosen) < TURNING_POINTS and not any(self._repeats(new, old) for old in chosen):
                chosen.append(new)
        return sorted(map(self._turning_point, chosen), key=lambda point: point.moment)

    def _repeats(self, new: _Candidate, old: _Candidate) -> bool:
        return new.text == old.text or abs(new.position - old.position) < APART * self._last

    def _turning_point(self, chosen: _Candidate) -> TurningPoint:
        position = chosen.position
        if chosen.runner:
            since = self.sampled[self.sampled.index(position) - 1] + 1
            position = since + bisect_left(
                range(since, position), True, key=lambda at: self._leader(at) == chosen.runner
            )
        step = self.timeline.steps[position]
        when = self._table.past(step).view.round.partition(" of ")[0].partition(" (")[0]
        return TurningPoint(chosen.text, position / max(1, self._last), when, step)

    def _told(self) -> Iterator[_Candidate]:
        """What the game made much of, the more so if the score moved about then."""
        result = self._table.match.game.result
        for step, line in self.timeline.lines():
            weight = max(WEIGHTS[line.moment.weight] if line.moment else 0, line.news)
            if weight and not (result and line.text == result.why):
                position = self.timeline.position(step)
                yield _Candidate(weight + self._upheaval(position), position, line.text)

    def _swings(self) -> Iterator[_Candidate]:
        """Changes of leader, and the greatest gain or loss of each stage."""
        if not (score := self.score):
            return
        rivals = len(self._table.match.game.seats) > 1
        leads: list[_Candidate] = []
        for before, after in pairwise(self.sampled):
            was, now = self.stage(before).values, self.stage(after).values
            moves = {k: now[k] - was[k] for k in score.runners if k in was and k in now}
            if not any(moves.values()):
                continue
            key, upheaval = max(moves, key=lambda k: abs(moves[k])), self._upheaval(after)
            verb = "rises" if moves[key] > 0 else "falls"
            old, new = (f"{score.prefix}{values[key]}" for values in (was, now))
            text = f"{score.runners[key].name} {verb} from {old} to {new}."
            yield _Candidate(upheaval, after, text)
            leader = self._leader(after)
            if rivals and leader in score.runners and leader != self._leader(before):
                text = f"{score.runners[leader].name} takes the lead in {score.label.lower()}."
                leads.append(_Candidate(LEAD_TAKEN + upheaval, after, text, leader))
        result, ahead = self._table.match.game.result, self._leader(self._last)
        won = result and ahead and score.runners[ahead].seat in result.winners
        if won and leads and leads[-1].runner == ahead:
            text = f"{score.runners[ahead].name} takes the lead for good."
            leads[-1] = leads[-1]._replace(weight=LEAD_TAKEN_FOR_GOOD, text=text)
        yield from leads

    def _leader(self, position: int) -> str:
        """Nobody, in a tie."""
        return sole_leader(self.stage(position).values) or ""

    def _upheaval(self, position: int) -> float:
        """How far the scores moved in the stage that holds a position, from 0 to 1."""
        index = bisect_left(self.sampled, position)
        if not 0 < index < len(self.sampled):
            return 0
        was, now = (self.stage(at).values for at in self.sampled[index - 1 : index + 1])
        moved = sum(abs(value - was.get(key, value)) for key, value in now.items())
        return moved / max(1, sum(map(abs, [*was.values(), *now.values()])))
