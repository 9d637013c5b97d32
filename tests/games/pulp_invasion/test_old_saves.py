"""Version 1 saves play on from where they stopped."""

import shutil
from pathlib import Path

import pytest

from tests.games.pulp_invasion.positions import ME, Position
from throneroom.saves.games import open_game
from throneroom_pulp_invasion.rules.search import PlaceCube

KEPT = Path(__file__).parents[2] / "kept_saves"


@pytest.fixture
def resume(tmp_path):
    def resumed(name):
        table, save = open_game(Path(shutil.copy(KEPT / f"{name}.throneroom", tmp_path)))
        with save:
            position = Position()
            position._match = table.match.copy()
        return position

    return resumed


def test_a_save_in_mid_line_goes_on_with_its_card(resume):
    table = resume("pulp-invasion-v1")
    assert table.game.dice == {"WS": 5, "IA": 5, "EN": 4}
    assert table.engage().game.outcomes["G2D"] == "engaged"


def test_pi_41_a_save_that_paused_to_raise_a_die_from_1_can_only_go_on(resume):
    table = resume("pulp-invasion-lowest-face-v1")
    assert (table.step, table.offers(ME)) == ("Meet", ["carry_on", "ask_each_cube"])
    assert table.do("carry_on").game.facing == "G1D"


def test_pi_29_a_saved_cube_that_was_waiting_to_be_placed_still_waits(resume):
    table = resume("pulp-invasion-cube-v1")
    placing = table.game.current(PlaceCube)
    table.do("place", "cube", placing.homes(table.game)[0])
    assert not table.do("ask_each_cube").game.asks_each_cube
