import os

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
