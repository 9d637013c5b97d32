"""A turn ends by itself, unless something is left that is worth doing."""

import pytest

from tests.games.revenge.positions import A, B, C, Galaxy


@pytest.fixture
def t():
    table = Galaxy()
    table.game.unhurried.clear()
    return table


def test_rv_1_a_plain_turn_ends_by_itself_whatever_cards_are_held(t):
    t.own(A, "mung")
    t.deal(A, "audit")
    t.land(A, "zonk")
    t.act(A, "buy")
    assert (t.playing, t.awaited) == ("Turn", [B])


def test_rv_1_a_player_can_have_every_turn_wait_and_change_back(t):
    t.act(A, "always_wait")
    t.land(A, "momentum-1")
    assert {"end_turn", "trade", "sell"} <= set(t.offers(A))
    t.act(A, "always_wait")
    assert t.awaited == [B]


def test_rv_20_a_turn_waits_when_new_armies_can_arm_a_planet(t):
    t.own(A, "zonk")
    t.fund(A, 5000, 0)
    t.land(A, "asteroid")
    t.act(A, "take_armies")
    t.act(A, "arm", ["zonk"])
    assert t.game.armed("zonk") and t.awaited == [B]


def test_rv_32_a_turn_waits_while_a_bomb_can_be_set_off(t):
    t.own(B, "zonk")
    t.give_bomb(A)
    t.land(A, "zonk")
    assert {"end_turn", "detonate"} <= set(t.offers(A))


def test_rv_32_a_bomb_on_ones_own_planet_holds_the_turn_only_with_a_victim_there(t):
    t.own(A, "zonk", armed=True)
    t.give_bomb(A)
    t.land(A, "zonk")
    assert t.awaited == [B]
    t.put(B, "zonk")
    t.land(A, "zonk")
    assert "detonate" in t.offers(A)


def test_rv_19_one_press_moves_and_buys_only_what_is_for_sale_and_affordable(t):
    t.turn(A, "mung")
    t.roll(A, 1)
    assert t.choices(A, "move_and_buy") == ["zonk"]
    t.fund(A, 199)
    assert "within your cash" in t.why(A, "move_and_buy")
    t.fund(A, 200)
    t.act(A, "move_and_buy", "zonk")
    assert (t.game.owner("zonk"), t.game.cash(A), t.awaited) == (A, 0, [B])


def test_rv_20_several_planets_are_armed_at_once_as_far_as_the_armies_go(t):
    planets = ["zonk", "mung", "fugg"]
    t.own(A, *planets)
    t.fund(A, 5000, 9)
    assert t.options(A, "arm", planets[:2]).warning == ""
    assert t.options(A, "arm", planets).warning.endswith("Arm only Zonk and Mung?")
    t.act(A, "arm", planets)
    assert [t.game.armed(planet) for planet in planets] == [True, True, False]
    assert t.why(A, "arm") == "RV-20: Fugg needs 4 armies from your reserve."


def test_rv_19_one_press_moves_buys_and_arms(t):
    t.turn(A, "mung")
    t.roll(A, 1)
    t.act(A, "move_buy_and_arm", "zonk")
    assert (t.game.armed("zonk"), t.recruits(A), t.gain(A), t.awaited) == (True, -4, -200, [B])


AFTER_THE_MOVE = {"arm", "disarm", "sell", "trade"}


@pytest.fixture
def bought(t):
    """A has bought Zonk, and the turn has passed to B by itself."""
    t.own(A, "vulcan", armed=True)
    t.land(A, "zonk")
    t.act(A, "buy")
    assert t.awaited == [B]
    return t


def test_rv_1_a_turn_that_ended_by_itself_is_open_for_deals_until_the_next_player_acts(bought):
    t = bought
    assert set(t.offers(A)) >= AFTER_THE_MOVE
    assert (t.choices(A, "trade"), t.choices(C, "trade")) == ([B, C], [A, B])
    t.act(A, "arm", ["zonk"])
    assert t.game.armed("zonk") and t.awaited == [B]
    t.put(B, "mung")
    t.roll(B, 2, to="fugg")
    assert t.playing == "Purchase" and AFTER_THE_MOVE & set(t.offers(A)) == {"trade"}
    assert t.choices(A, "trade") == [B]


def test_rv_1_a_turn_that_its_player_ended_is_over(t):
    t.act(A, "always_wait")
    t.land(A, "zonk")
    t.act(A, "buy")
    t.act(A, "end_turn")
    assert AFTER_THE_MOVE & set(t.offers(A)) == {"trade"} and t.choices(A, "trade") == [B]


def test_rv_1_a_missed_turn_neither_closes_the_last_nor_opens_one(t):
    t.own(B, "mung")
    t.game.lives[B].misses = 1
    t.land(A, "zonk")
    t.act(A, "buy")
    assert t.awaited == [C] and "arm" in t.offers(A) and "arm" not in t.offers(B)


def test_rv_64_late_business_is_no_shield_against_the_next_players_challenge(bought):
    t = bought
    t.act(A, "arm", ["zonk"])
    t.act(A, "disarm", ["vulcan"])
    t.act(A, "trade", C, {"Armies": 1}, {})
    t.act(C, "accept")
    assert t.recruits(C) == 1 and t.game.turn.mustered == []
    t.act(A, "trade", B, {"Armies": 1}, {})
    t.act(B, "accept")
    assert t.game.turn.mustered == [A, B]


def test_rv_64_a_duellist_cannot_arm_late(bought):
    bought.game.last_turn.duellists += [A, C]
    assert bought.why(A, "arm") == "RV-64: Duellists cannot arm in the turn of their duel."


def test_rv_32_a_bomb_that_did_not_hold_the_turn_can_be_set_off_just_after(t):
    t.give_bomb(A)
    t.land(A, "zonk")
    t.act(A, "leave_it")
    assert t.awaited == [B]
    t.act(A, "detonate_late")
    assert t.game.bombed("zonk") and t.awaited == [B]
