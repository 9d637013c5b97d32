"""What a player is told before he commits."""

import pytest

from tests.revenge.galaxy import QUIET, A, B, C, Galaxy, arena, column, kill, reign
from throneroom_revenge.cards import draw_for_square
from throneroom_revenge.components import INTELLIGENCE
from throneroom_revenge.movement import Moving
from throneroom_revenge.plays import KillWindow
from throneroom_revenge.state import BOMBED, CASH, EMPEROR, LICENCES, SLIME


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


@pytest.mark.parametrize(("place", "cost"), [("trotski", "Rent $200"), ("laboratory", "Pay $200")])
def test_rv_9_paying_again_for_the_square_you_stand_on_is_warned_of(place, cost):
    t = Galaxy()
    t.own(C, "trotski")
    t.deal(A, "audit")
    t.turn(A, place)
    assert t.options(A, "play_card", "audit", B).warning.startswith(cost)
    t.turn(A, "go")
    assert not t.options(A, "play_card", "audit", B).warning


def test_rv_13_a_briefing_that_lands_you_on_fallout_is_warned_of():
    t = Galaxy()
    t.game.statuses.set("fazool", BOMBED)
    t.script("pilgrimage", "audit")
    t.call(lambda game: draw_for_square(game, A, INTELLIGENCE))
    assert "Fallout kills" in t.options(A, "take_briefing", "pilgrimage").warning
    assert not t.options(A, "take_briefing", "audit").warning


def test_rv_9_rv_32_detonating_your_last_bomb_before_landing_again_is_warned_of():
    t = Galaxy()
    t.cast(B, SLIME)
    t.put(B, "zonk")
    t.give_bomb(A)
    t.deal(A, "plus-1")
    t.turn(A, "mung")
    t.act(A, "play_card", "plus-1", B, "mung")
    assert "die of the fallout" in t.options(A, "detonate").warning


def test_rv_15_rv_85_a_throne_without_armies_for_the_palace_is_warned_of():
    t = Galaxy()
    t.land(A, "palace")
    assert "armies" not in t.options(A, "take_throne").warning
    t.fund(A, 5000, 3)
    assert "3 armies" in t.options(A, "take_throne").warning
    kill(t, A)
    assert "0 armies" in t.options(A, "be_reborn", EMPEROR).warning
    assert not t.options(A, "be_reborn", SLIME).warning


def test_rv_65_a_duel_to_the_death_is_confirmed_with_its_odds():
    t = arena("planet-of-death")
    asked = t.options(A, "challenge", B)
    assert "You win 99%" in asked.preview and "dies" in asked.warning
    t.fund(B, 5000, 0)
    assert "You win 100%" in t.options(A, "challenge", B).preview


def test_rv_11_rv_84_a_threat_shows_the_squares_that_would_hurt():
    by_card, by_decree = Galaxy(), reign(dice=(1, 2))
    by_card.deal(C, "plus-3")
    by_card.turn(C)
    for t, threat in ((by_card, ("threaten", "plus-3")), (by_decree, ("threaten_move",))):
        t.put(A, "arisia")
        t.own(B, "tongmart")
        t.act(C, *threat, A)
        hurts = {"Pournelle's Point: Falls into the Black Hole", "Tongmart: Rent $225"}
        assert {item.text for item in t.view().stage[-1].items} == hurts
        t.act(A, "bribe", {CASH: 100})
        assert {item.text for item in t.view().stage[-1].items} == hurts
