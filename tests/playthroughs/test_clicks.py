from dataclasses import replace

import pytest

from tests.playthroughs.clicks import MEASURES, mean

MOST = [
    ("revenge", 2.05, 0),
    ("pulp-invasion", 4, 0),
    ("god-emperor", 18, 3.3),
    ("space-opera", 6, 0.6),
]
"""For a unit of each game's play, the most clicks and the most curtains."""


@pytest.mark.parametrize("phones", [False, True], ids=["window", "phones"])
@pytest.mark.parametrize(("game", "clicks", "curtains"), MOST)
def test_a_game_is_quick_to_play(game, clicks, curtains, phones):
    """`python -m tests.playthroughs.clicks GAME` shows where the clicks go."""
    units = replace(MEASURES[game], phones=phones).units(seeds=[1])
    assert 1 <= mean(units, "clicks") <= clicks
    assert mean(units, "curtains") <= curtains
