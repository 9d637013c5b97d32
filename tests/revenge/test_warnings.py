"""What a player is told before he commits."""

import pytest

from tests.revenge.galaxy import QUIET, A, B, C, Galaxy, column
from throneroom_revenge.movement import Moving
from throneroom_revenge.plays import KillWindow
from throneroom_revenge.state import BOMBED, LICENCES, SLIME


def on_fallout():
    t = Galaxy()
    t.game.statuses.set("zonk", BOMBED)
    t.turn(A, "zonk")
    t.deal(A, "audit")
    return t


@pytest.mark.parametrize("action", ["play_card", "threaten"])
def test_rv_9_landing_again_on_fallout_is_warned_of(action):
    t = on_fallout()
    assert "land again on Zonk" in t.options(A, action, "audit", B).warning
    t.give_bomb(A)
    assert not t.options(A, action, "audit", B).warning


def test_launching_the_bomb_that_shields_you_is_warned_of():
    t = on_fallout()
    t.give_bomb(A)
    t.game.stocks.add(A, LICENCES, 1)
    assert "all that shields you" in t.options(A, "launch", "2").warning
    t.give_bomb(A)
    assert not t.options(A, "launch", "2").warning


def test_a_card_that_lands_you_on_poison_is_warned_of():
    t = Galaxy()
    t.cast(C, SLIME)
    t.game.lives[C].poison = ["fazool"]
    t.deal(A, "pilgrimage")
    assert "poison kills" in t.options(A, "play_card", "pilgrimage", A).warning


def test_a_rent_beyond_all_your_means_is_warned_of():
    t = Galaxy()
    t.own(B, "mung", armed=True)
    t.fund(A, 199, 0)
    t.turn(A, "zonk")
    t.roll(A, 1)
    assert "Ruinous" in t.options(A, "move", A, "mung").warning
    t.fund(A, 150, 1)
    assert not t.options(A, "move", A, "mung").warning


def test_a_leader_is_shown_where_his_prisoner_would_land():
    t = column("hunt", "nothing-sirius", quarry=B)
    t.put(B, "teleport-6")
    t.deal(A, "kill")
    t.roll(A, 3)
    assert "Saucer falls" in t.options(A, "move", A).options[0].preview


def test_a_follower_is_warned_about_his_own_square_and_not_the_leaders():
    t = column("fetch", "mines", B, heading=["station-1"])
    t.game.statuses.set("fagroob", BOMBED)
    t.turn(B)
    t.roll(B, 2)
    assert t.options(B, "move", A, "fazool").warning.startswith("Fallout kills")


def test_a_follower_deciding_on_kill_is_told_his_own_square():
    t = column("sweep", "teleport-6", B, heading=["nothing-sirius"])
    t.deal(B, "null")
    t.deal(C, "plus-2")
    t.turn(C)
    t.act(C, "play_card", "plus-2", B, "eddore")
    assert "on Pournelle's Point" in t.game.current(KillWindow).prompt(t.game, B)


def test_the_prompt_says_which_geas_shuts_the_other_ways():
    t = Galaxy()
    t.game.lives[A].geas = "chamber"
    t.deal(A, "null")
    t.turn(A)
    t.roll(A, 2)
    assert t.game.current(Moving).prompt(t.game, A) == (
        "Drag your token 2 squares towards Torture Chamber, or add a Momentum card."
    )


def test_the_kill_window_mentions_kill_whatever_the_hand_holds():
    t = Galaxy()
    t.deal(A, "null")
    t.deal(B, "plus-1")
    t.act(A, "play_card", "null", B, QUIET)
    assert "KILL" in t.game.current(KillWindow).prompt(t.game, B)


def test_a_challenge_shows_its_odds_even_with_one_possible_rival():
    t = Galaxy()
    t.own(C, "arena")
    t.land(A, "arena")
    assert t.options(A, "challenge", B).preview == "Saucer. You win 75%"
