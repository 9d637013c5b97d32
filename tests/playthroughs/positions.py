"""Positions along the recorded games: one for each kind of step at which play stands."""

import pytest

from tests.playthroughs.recording import PLAYTHROUGHS
from throneroom.engine.scheduler import current_frames

SMALLEST = {each.game: each for each in sorted(PLAYTHROUGHS, key=lambda each: -each.seats)}


def positions(game, only=""):
    """By the names of its steps."""
    return {
        steps: match
        for steps, match in SMALLEST[game].positions(_steps).items()
        if not only or only in steps
    }


def sweeps(game, step):
    """One step of one game for every run of the tests, and all of each game for a soak."""
    long = [pytest.mark.soak, pytest.mark.timeout(3000)]
    return [(game, step), *(pytest.param(each, "", marks=long) for each in sorted(SMALLEST))]


def _steps(match):
    return tuple(sorted({type(step).__name__ for _, _, step in current_frames(match.game)}))
