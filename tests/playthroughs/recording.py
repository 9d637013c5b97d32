"""Seeded games of bots, written out so that any change of rules shows in a diff.

`packaging/run python -m tests.playthroughs.recording` rewrites them all.

A move is its seat, its action and its answers. Under it are the lines that it logged, each after
the seats that may read it, if not all may. So a seat's log is the lines that are open or name it.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from throneroom.engine.bots.players import RANDOM, SENSIBLE, Player
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import CONTROL
from throneroom.system.catalog import find_box


@dataclass(frozen=True)
class Playthrough:
    game: str
    seats: int
    options: dict = field(default_factory=dict)
    seed: int = 1

    @property
    def path(self):
        return Path(__file__).with_name(f"{self.game}-{self.seats}-seed-{self.seed}.txt")

    def text(self):
        return "".join(f"{line}\n" for line in self._lines())

    def positions(self, first_of):
        """A copy of the match each time that `first_of(match)` gives something new."""
        found = {}

        def watch(match):
            if (kind := first_of(match)) not in found:
                found[kind] = match.copy()

        list(self._lines(watch))
        return found

    def _lines(self, watch=lambda match: None):
        loaded, rng = load_game(find_box(self.game)), Random(self.seed)
        control = loaded.box.wants_control(self.seats)
        match, run = Match.start(loaded, self.seats, self.options, str(self.seed), control=control)
        # The sensible bots take a game to its later stages, and the random ones off the usual path.
        kinds = {
            seat: RANDOM if n % 3 == 2 else SENSIBLE for n, seat in enumerate(match.game.seats)
        }
        players = {s: Player(loaded, k, s, rng) for s, k in (kinds | {CONTROL: RANDOM}).items()}
        yield f"{loaded.box.title}: {json.dumps(kinds)}, {json.dumps(self.options)}"
        yield from _logged(run)
        while not match.game.result:
            watch(match)
            if awaited := match.awaited():
                seat = rng.choice(awaited)
                play = players[seat].choose(match, match.outlook())
                answers = (json.dumps(answer, ensure_ascii=False) for answer in play.answers)
                yield " ".join([seat, play.action, *answers])
                run = match.act(seat, play.prompt, play.action, play.answers)
            else:
                yield f"({type(match.next_deadline().step).__name__} ends)"
                run = skip_to_deadline(match)
            yield from _logged(run)
        watch(match)
        yield f"Winners: {', '.join(match.game.result.winners) or 'none'}"


def _logged(run):
    for line in run.lines:
        readers = "" if line.to is None else f"[{' '.join(line.to) or CONTROL}] "
        yield f"  {readers}{line.text}" + (f" ({line.rule})" if line.rule else "")


PLAYTHROUGHS = [
    Playthrough("god-emperor", 3, {"months": "6"}),
    Playthrough("god-emperor", 30, {"months": "2"}),
    Playthrough("open-table", 12, {"rounds": "2"}),
    Playthrough("pulp-invasion", 1),
    Playthrough("pulp-invasion", 1, seed=2),
    Playthrough("revenge", 2, {"limit": "30"}),
    Playthrough("revenge", 9, {"limit": "12"}),
    Playthrough("seven-worlds", 12, {"turns": "2"}),
    Playthrough("seven-worlds", 45, {"turns": "2"}),
    Playthrough("space-opera", 2),
    Playthrough("space-opera", 4),
]

if __name__ == "__main__":
    for playthrough in PLAYTHROUGHS:
        playthrough.path.write_text(playthrough.text(), encoding="utf-8", newline="\n")
