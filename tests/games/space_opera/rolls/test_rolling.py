"""How many dice, successes, re-rolls and rank rolls."""

import pytest

from tests.games.space_opera.positions import FORUM, ROYAL, SENATE, Position, cristal_crowd
from throneroom_space_opera.rules.rolls import dice


def test_so_28_no_skill_no_roll_and_modifiers_stop_at_six():
    assert Position(renard="aurel").barred("recruit_population").rule == "SO-28"
    table = Position(kata="mevtu")
    table.deal(FORUM, "envoy", "envoy")
    table.do("play", "envoy", "recruit-population", ["envoy"])
    assert len(table.game.tray.faces) == 6


def test_so_28_only_a_modifier_adds_dice():
    table = Position(kata="mevtu")
    table.deal(FORUM, "envoy", "envoy", "diplomacy")
    assert table.choices("play", "envoy", "recruit-population") == ["envoy"]


def test_so_30_only_the_target_and_guile_succeed():
    table = Position(kata="mevtu")
    table.deal(FORUM, "envoy", "envoy")
    table.carry("play", "envoy", "recruit-population", ["envoy"], dice=[1, 2, 3, 4, 5, 6])
    assert table.game.deed.successes == 2
    table = Position(kata="mevtu")
    table.carry("recruit_population", dice=[3, 4, 5])
    assert (table.game.deeds, table.slots) == ([], 1)


def test_so_30_so_35_the_option_on_rank_rolls_leaves_skill_rolls_alone():
    game = Position(options={"rank_guile": "misses"}, kata="mevtu").game
    assert dice.scoring(game, "negotiation") == [1, 2]


def test_so_32_successes_and_adversity_lock_and_the_odds_are_shown():
    table = Position(kata="mevtu", zaria="mevtu")
    table.do("recruit_population", dice=[2, 6, 3, 5, 1, 3])
    odds = [item.text for item in table.view().stage[1].items]
    assert odds == ["56% to add a success", "31% to draw Adversity"]
    table.do("reroll")
    assert (table.game.tray.faces, table.game.tray.locked) == ([2, 6, 1, 3], [0, 1])


@pytest.mark.parametrize(("place", "danger"), [("mevtu", "Adversity"), ("bastion", "failure")])
def test_so_32_the_reroll_button_gives_the_odds(place, danger):
    table = Position(kata=place)
    table.do("recruit_population", dice=[2, 3, 3])
    assert table.options(FORUM, "reroll").preview == f"56% success, 31% {danger}"


def test_so_32_a_miss_is_locked_when_nothing_else_is():
    table = Position(madalla="enalda")
    table.do("recruit_population", dice=[3, 5, 5, 2, 3, 1])
    table.do("reroll")
    table.do("reroll")
    assert (table.unused_script, table.game.deed.successes) == ([], 2)
    assert table.refusal(SENATE, "reroll").text == "four cannot 'reroll' during Outcome."


@pytest.mark.parametrize(("rule", "successes"), [("counts", 2), ("misses", 1)])
def test_so_35_a_rank_roll_is_the_rollers_alone(rule, successes):
    table = Position(options={"rank_guile": rule}, fula="solne", vu="solne", kata="solne")
    table.fund("fula", 2)
    table.deal(SENATE, "envoy")
    table.do("use_power", "activist", dice=[4, 1, 2, 3])
    assert table.offers(SENATE) == ["stop", "stop_and_move", "reroll", "set_answer"]
    assert (table.game.tray.count, table.game.tray.successes) == (4, successes)


def test_so_35_adversity_fails_a_rank_roll_with_no_card():
    table = cristal_crowd()
    table.do("use_power", "bread-and-circuses", dice=[6, 6, 3, 3, 5, 5, 6, 5, 4, 4])
    table.do("reroll")
    assert (table.unused_script, table.drew_adversity, table.slots) == ([], [], 1)
    assert table.refusal(ROYAL, "choose").text == "one cannot 'choose' during Activation."
