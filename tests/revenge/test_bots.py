"""Whole games between bots."""

from itertools import count

import pytest

from tests.revenge.galaxy import Galaxy
from throneroom.testing import self_play
from throneroom_revenge import BOX
from throneroom_revenge.components import DECKS, SPECIALS
from throneroom_revenge.rules import audit
from throneroom_revenge.state import ROLES

MIXES = [("sensible",), ("sensible", "random"), ("random",)]


def sensible_wins(games, rounds):
    wins = 0
    for seed in range(games):
        players = ["random"] * 4
        players[seed % 4] = "sensible"
        game = self_play(BOX, 4, players=players, options={"limit": str(rounds)}, seed=seed)
        wins += game.seats[seed % 4] in game.result.winners
    return wins


def test_a_sensible_bot_beats_random_ones():
    assert sensible_wins(6, rounds=25) >= 4


@pytest.mark.parametrize("seed", range(3))
def test_the_long_game_is_played_to_the_last_alive(seed):
    def check(game, lines):
        assert not list(audit(game))

    game = self_play(BOX, 3, options={"game": "long"}, seed=seed, watch=check)
    assert game.result.winners == game.living


@pytest.mark.soak
def test_a_sensible_bot_wins_half_of_200_games():
    wins = sensible_wins(200, rounds=60)
    print(f"The sensible bot won {wins} of 200.")
    assert wins >= 100


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_200_games_finish_and_reach_everything():
    parts = Galaxy().game.components
    reached, changes = set(), count()

    def note(game, lines):
        reached.update(game.roles, [game.turn.card])
        reached.update(line.glide.route[-1] for line in lines if line.glide)
        if next(changes) % 20 == 0:
            assert not list(audit(game))

    for seed in range(200):
        players = MIXES[seed % 3]
        game = self_play(
            BOX, 2 + seed % 8, players=players, options={"limit": "60"}, seed=seed, watch=note
        )
        assert game.result
    cards = {card for deck in DECKS for card in parts.deck(deck)}
    assert not {*SPECIALS, "hole", *ROLES, *cards} - reached
