"""Random self-play, beside catanatron's, which is installed in an environment of its own.

The two take short turns, so that a machine whose speed drifts slows both alike. A game with no
rules gives the most that the engine allows.
"""

import subprocess
import sys
from itertools import count
from statistics import mean
from subprocess import PIPE

from tests.benchmarks.figures import at_least
from tests.toys.shelf import toy_box
from throneroom.engine.loaded_game import load_game
from throneroom.offline.simulate import simulate
from throneroom.sdk import Game, Public, Step, action
from throneroom.system.catalog import boxes

TURNS, SECONDS = 6, 0.5
PEER = f"""
import sys, time
from catanatron import Color, Game, RandomPlayer
seed = 0
for _ in sys.stdin:
    actions, started = 0, time.process_time()
    while time.process_time() - started < {SECONDS}:
        seed += 1
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        actions += len(game.state.actions)
    print(actions / (time.process_time() - started), flush=True)
"""


class Nothing(Game[None]):
    turns: Public[int] = 0


class Turn(Step[Nothing]):
    def waits_for(self, game):
        return [game.seats[game.turns % len(game.seats)]]

    @action("T-1", "Pass")
    def pass_on(self, game, ask):
        ask.one("How?", ["quickly", "slowly"])
        ask.commit()
        game.turns += 1
        game.finish(self)
        if game.turns < 200:
            game.then(Turn())
        else:
            game.end([], "Nothing has happened.")


def our_turn(box, seeds):
    seats = 4 if 4 in box.seats else box.seats[0]
    actions = seconds = 0
    while seconds < SECONDS:
        tally = simulate(load_game(box), seats, box.quick_options, ["random"], 1, next(seeds))
        actions, seconds = actions + tally.actions, seconds + tally.cpu_seconds
    return actions / seconds


def measure():
    alone = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    command = [*alone, "--with", "catanatron==3.2.1", "python", "-c", PEER]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as peer:
        for box in [*boxes(), toy_box("no-rules", Nothing, lambda game: game.then(Turn()))]:
            ours, theirs, seeds = [], [], count()
            for _ in range(TURNS):
                print(file=peer.stdin, flush=True)
                theirs.append(float(peer.stdout.readline()))
                ours.append(our_turn(box, seeds))
            yield at_least(0.6, f"actions per CPU second, {box.id}", mean(ours), mean(theirs))
