"""Random self-play, beside catanatron's, which is installed in an environment of its own."""

import subprocess
import sys

from tests.benchmarks.figures import at_least
from throneroom.engine.catalog import boxes
from throneroom.simulate import simulate
from throneroom.testing.editions import edition_of

SECONDS = 5
PEER = f"""
import time
from catanatron import Color, Game, RandomPlayer
actions = seed = 0
started = time.process_time()
while time.process_time() - started < {SECONDS}:
    seed += 1
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    actions += len(game.state.actions)
print(actions / (time.process_time() - started))
"""


def peer():
    alone = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    command = [*alone, "--with", "catanatron==3.2.1", "python", "-c", PEER]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def measure():
    baseline = peer()
    for box in boxes():
        seats = 4 if 4 in box.seats else box.seats[0]
        actions = seconds = seed = 0
        while seconds < SECONDS:
            tally = simulate(edition_of(box), seats, box.quick_options, ["random"], 5, seed)
            actions, seconds, seed = actions + tally.actions, seconds + tally.cpu_seconds, seed + 5
        yield at_least(0.33, f"actions per CPU second, {box.id}", actions / seconds, baseline)
