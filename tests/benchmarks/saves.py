"""A 20,000-step save beside the same game's at 2,000: nine bots at the long game of REVENGE!."""

import time
import tracemalloc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import at_most
from throneroom.engine.loaded_game import load_game
from throneroom.protocol.commands import Pause, Rewind
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game, open_game
from throneroom.server.publisher import Publisher
from throneroom.table.autopilot import Autopilot
from throneroom.testing.direct_client import DirectClient
from throneroom_revenge import BOX

SHORT, LONG = 2_100, 20_100  # each halfway between two snapshots
MOST_MEGABYTES = 25


def step(table, autopilot):
    if table.match.game.result:  # play on from early in the game, which only ever adds steps
        table.submit_own(Rewind(100))
    table.clock.skip(autopilot.wait())
    autopilot.step()


def timed(work, times):
    spans = []
    for _ in range(times):
        started = time.process_time()
        work()
        spans.append((time.process_time() - started) * 1000)
    return median(spans)


def costs(path):
    found = {"opening, ms": timed(lambda: open_game(path)[1].close(), 9)}
    tracemalloc.start()
    table, save = open_game(path)
    with save:
        table.submit_own(Rewind(100))  # the same position in both, so that only the length differs
        publisher, autopilot = Publisher(table, "key"), Autopilot(table, pace=0)
        DirectClient(publisher).leave()
        found["memory, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        found["joining, ms"] = timed(lambda: DirectClient(publisher).leave(), 25)
        table.submit_own(Pause(False))
        found["one move, ms"] = timed(lambda: step(table, autopilot), 200)
    return found


def measure():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "long.throneroom"
        table, save = new_game(
            load_game(BOX), [Sitter("sensible")] * 9, {"game": "long"}, path, seed=1
        )
        autopilot = Autopilot(table, pace=0)
        with save:
            while save.last_step < LONG:
                step(table, autopilot)
                if save.last_step >= SHORT:
                    save.back_up("short")
        yield at_most(1, "20,000-step save, MB", path.stat().st_size / 1e6, MOST_MEGABYTES)
        short, long = costs(path.with_name(f"{path.name}.short")), costs(path)
        for name in long:
            yield at_most(1.5, f"20,000 steps beside 2,000: {name}", long[name], short[name])
