"""Duels: challenges, stakes and rounds."""

import pytest

from tests.games.revenge.positions import FUNDS, LOSE, QUIET, WIN, A, B, C, D, Galaxy, arena, slain
from throneroom_revenge.pack.rows import TAXES
from throneroom_revenge.rules import duels
from throneroom_revenge.rules.money.market import WITH_GARRISONS
from throneroom_revenge.state import ARMIES, CASH, EMPEROR, RADIOACTIVE, SLIME, Mission


@pytest.mark.parametrize(("owner", "rent"), [(C, 350), (A, 175)])
def test_case_12_rv_62_rv_66_rv_67_four_rounds(owner, rent):
    t = arena(owner=owner)
    t.act(A, "challenge", B)
    assert (t.game.place(B), t.gain(A), t.gain(B)) == ("arena", 0, 0)
    for dice, won in (
        ((6, 4, 1, 6, 4), -2),
        ((5, 5, 2, 4, 3), 1),
        ((6, 2, 1, 5, 2), 1),
        ((6, 6, 1, 5, 5), 3),
    ):
        t.script(*dice)
        t.act(A, "fight_round")
        assert (t.recruits(A), t.recruits(B)) == (won, -won)
    assert (t.gain(B), t.gain(owner)) == (-rent, rent)


def test_rv_62_a_challenge_needs_three_armies_and_an_owned_world():
    t = Galaxy()
    t.land(A, "arena")
    t.act(A, "leave_it")
    assert "challenge" not in t.offers(A) and t.playing == "EndOfTurn"
    t.own(C, "arena")
    t.fund(A, FUNDS, 2)
    t.land(A, "arena")
    assert "challenge" not in t.offers(A) and t.playing == "EndOfTurn"
    assert t.gain(A) == -175


def test_case_13_rv_62_rv_64_rv_68_arming_bars_a_challenge():
    for purchase in ("buy_and_arm", "buy"):
        t = Galaxy()
        t.cast(B, SLIME)
        t.land(A, "doomworld")
        t.act(A, purchase)
        assert ("challenge" in t.offers(A)) == (purchase == "buy")
    t.act(A, "challenge", B)
    assert (t.game.place(B), t.game.cash(B), t.gain(A)) == ("slime-world", 3500, 150)


def test_rv_62_landing_out_of_turn_gives_no_challenge():
    t = Galaxy()
    t.own(C, "arena")
    t.put(B, "arena")
    t.deal(A, "null")
    t.act(A, "play_card", "null", B, "arena")
    assert (t.gain(B), t.offers(B).count("challenge")) == (-175, 0)


def test_rv_62_rv_65_three_armies_challenge_and_a_short_stake_is_all_there_is():
    t = Galaxy()
    t.own(A, "arena")
    t.fund(A, FUNDS, 3)
    t.fund(B, FUNDS, 1)
    t.land(A, "arena")
    t.act(A, "challenge", B)
    t.script(*LOSE, *WIN)
    for _ in range(2):
        t.act(A, "fight_round")
    assert (t.game.armies(A), t.game.armies(B), "end_turn" in t.offers(A)) == (4, 0, True)


def test_rv_62_rv_67_with_no_duel_he_pays_his_own_rent():
    t = arena()
    t.act(A, "no_duel")
    assert (t.gain(A), t.offers(A).count("end_turn")) == (-175, 1)


def test_rv_63_who_cannot_be_challenged():
    t = arena(seats=6)
    e, f = t.game.seats[4:]
    t.own(B, "doomworld")
    t.put(B, "doomworld")
    t.game.missions.append(Mission(D, "sweep"))
    t.own(f, "zonk")
    t.put(f, "zonk")
    t.cast(e, EMPEROR)
    assert t.ends(A, "challenge") == {f}


def test_rv_63_another_players_duel_world_is_no_refuge():
    t = arena()
    t.put(B, "doomworld")
    assert t.choices(A, "challenge") == [B]


def test_rv_64_no_deals_in_a_duel_and_no_arming_after():
    t = arena()
    t.own(A, "zonk")
    t.act(A, "challenge", B)
    assert (t.offers(A), t.offers(B)) == (["fight_round", "fight_it_out"], [])
    t.let_duel_run()
    assert t.refusal(A, "arm", ["zonk"]).rule == "RV-64"
    assert ARMIES not in [option.id for option in t.options(A, "trade", C).options]


def test_rv_64_trading_armies_bars_a_challenge():
    t = Galaxy()
    t.own(C, "arena")
    t.turn(A, "teleport-4")
    t.act(A, "trade", B, {}, {"Armies": 1})
    t.act(B, "accept")
    t.roll(A, 1, to="arena")
    assert (t.gain(A), t.offers(A).count("challenge")) == (-175, 0)


@pytest.mark.parametrize(
    ("move", "bars"),
    [
        (["disarm", ["zonk"]], True),
        (["sell", [], {ARMIES: 1}], False),
        (["sell", ["zonk"]], True),
        (["sell", ["mung"]], False),
        (["trade", B, {"zonk": 1}, {}], True),
        (["trade", B, {}, {"utopia": 1, WITH_GARRISONS: 1}], True),
        (["trade", B, {}, {"utopia": 1}], True),
        (["trade", B, {"mung": 1, CASH: 5}, {}], False),
    ],
)
def test_rv_64_whatever_moves_or_trades_either_sides_armies_bars_a_challenge(move, bars):
    t = Galaxy()
    t.own(A, "zonk", armed=True)
    t.own(A, "mung")
    t.own(B, "utopia", armed=True)
    t.own(C, "arena")
    t.turn(A, "teleport-4")
    t.act(A, *move)
    if move[0] == "trade":
        t.act(B, "accept")
    t.roll(A, 1, to="arena")
    assert ("challenge" not in t.offers(A)) == bars
    assert t.playing == ("EndOfTurn" if bars else "Challenge")


def test_rv_64_after_a_duel_his_armies_stay_put_but_other_goods_do_not():
    t = arena()
    t.own(A, "zonk", armed=True)
    t.own(A, "mung")
    t.act(A, "challenge", B)
    t.script(*WIN)
    t.act(A, "fight_round")
    assert t.refusal(A, "disarm").rule == "RV-64"
    assert t.choices(A, "sell") == ["zonk", "mung"] and t.choices(A, "sell", []) == [ARMIES]
    assert t.choices(A, "trade", C) == [CASH, "mung"]


@pytest.mark.parametrize(("answer", "won"), [("accept", 6), ("decline", 3)])
def test_rv_65_higher_stakes_need_consent(answer, won):
    t = arena()
    t.act(A, "raise_stakes", B, "no", 6)
    t.act(B, answer)
    t.script(*WIN, *WIN)
    t.let_duel_run()
    assert (t.recruits(A), t.game.alive(B)) == (won, True)


def test_rv_65_on_the_planet_of_death_the_challenger_risks_everything():
    t = arena("planet-of-death")
    t.fund(A, FUNDS, 4)
    t.act(A, "challenge", B)
    t.script(*LOSE, *LOSE)
    t.let_duel_run()
    assert (t.game.alive(A), t.recruits(B)) == (False, 4)


def test_case_14_rv_65_rv_67_rv_69_an_estate_is_halved():
    t = slain()
    t.act(C, "take_default")
    assert (t.gain(C), t.gain(A), t.game.cash(TAXES)) == (700, 250, 750)
    assert t.game.deeds(A) == ["utopia", "fledermaus"]


def test_rv_65_stakes_are_raised_from_four_up_and_not_on_the_planet_of_death():
    t = arena()
    assert t.options(A, "raise_stakes", B, "no").least == 4
    t.act(A, "raise_stakes", B, "yes")
    t.act(B, "decline")
    t.script(*WIN)
    t.act(A, "fight_round")
    assert "end_turn" in t.offers(A)
    assert arena("planet-of-death").why(A, "raise_stakes").startswith("RV-65: Every duel")


def test_rv_65_a_duel_to_the_death_is_confirmed_with_its_odds():
    t = arena("planet-of-death")
    asked = t.options(A, "challenge", B)
    assert "You win 99%" in asked.preview and "dies" in asked.warning
    t.fund(B, 5000, 0)
    assert "You win 100%" in t.options(A, "challenge", B).preview


def test_case_11_rv_66_the_odds():
    assert duels.swings() == {3: 2890, 0: 2611, -2: 2275}
    assert duels.odds(3, 3) == pytest.approx(0.7515, abs=5e-5)


def test_rv_66_a_round_takes_no_more_than_is_left_of_the_stake():
    t = arena()
    t.act(A, "challenge", B)
    t.script(*LOSE, *LOSE)
    for _ in range(2):
        t.act(A, "fight_round")
    assert (t.recruits(A), t.recruits(B), "end_turn" in t.offers(A)) == (-3, 3, True)


@pytest.mark.parametrize("challenge", [("challenge", B), ("raise_stakes", B, "yes")])
def test_rv_67_the_challenger_pays_his_rent_if_his_rival_resigns(challenge):
    t = arena()
    t.act(A, *challenge)
    t.resign(B)
    assert (t.gain(A), t.gain(C)) == (-175, 175)


@pytest.mark.parametrize("challenged", [False, True])
def test_rv_67_rv_72_a_challenger_who_resigns_leaves_his_rent_paid(challenged):
    t = arena()
    if challenged:
        t.act(A, "challenge", B)
    t.resign(A)
    assert t.gain(C) == 175


def test_rv_68_the_radioactive_pay_double_from_the_planet_of_death():
    t = arena("planet-of-death")
    t.game.statuses.set(B, RADIOACTIVE)
    t.act(A, "challenge", B)
    assert (t.gain(B), t.gain(A), t.game.place(B)) == (-1000, 1000 - 175, QUIET)
    t.land(B, "planet-of-death")
    assert "challenge" not in t.offers(B) and t.playing == "EndOfTurn"


def test_rv_68_higher_stakes_do_not_draw_the_radioactive_into_a_duel():
    t = arena()
    t.game.statuses.set(B, RADIOACTIVE)
    t.act(A, "raise_stakes", B, "yes")
    assert t.gain(B) == -500
