import os
import sys

from tests.processes import running
from throneroom.engine.loaded_game import load_game
from throneroom.offline.simulate import simulate
from throneroom.system.catalog import find_box


def test_many_cores_play_the_same_games_as_one(monkeypatch):
    loaded = load_game(find_box("space-opera"))
    tallies = []
    for cores in (1, 2):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        tallies.append(simulate(loaded, 3, {}, ["random"], 4, seed=1))
        tallies[-1].cpu_seconds = 0
    assert tallies[0] == tallies[1]
    assert len(tallies[0].rounds) == tallies[0].finished == 4


def test_the_workers_end_when_their_parent_is_killed():
    program = """
import os, time
from throneroom.engine.loaded_game import load_game
from throneroom.offline.simulate import simulate
from throneroom.system.catalog import find_box
os.cpu_count = lambda: 2
game = load_game(find_box("pulp-invasion"))
simulate(game, 1, {}, ["random"], 2, on_game=lambda: print(flush=True) or time.sleep(60))
"""
    with running(sys.executable, "-c", program) as parent:
        parent.stdout.readline()
        parent.kill()
        assert parent.communicate(timeout=30)[0] == ""  # they hold its output open while they live
