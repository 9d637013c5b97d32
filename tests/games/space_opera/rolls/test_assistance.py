"""Help, hindrance and wealth."""

import pytest

from tests.games.space_opera.positions import CHURCH, FORUM, ROYAL, Position
from throneroom_space_opera import state


def test_so_29_even_the_done_and_injured_hinder_but_never_below_one():
    table = Position(kalban="aurel", svelk="aurel", kelling="aurel")
    table.hurt("svelk")
    table.game.statuses.set("svelk", state.DONE)
    table.do("recruit_population", dice=[2])
    table.act(CHURCH, "take_sides", "Hinder", "Hinder")
    said = [line.text for line in table.log if line.rule == "SO-29"]
    assert said == ["Svelk hinders: 1 die.", "Kelling hinders: still 1 die."]
    assert table.game.deed.successes == 1


def test_so_29_one_seats_citizens_may_take_different_sides():
    table = Position(kalban="aurel", svelk="aurel", kelling="aurel")
    table.do("recruit_population", dice=[2, 3])
    table.act(CHURCH, "take_sides", "Help", "Hinder")
    assert (table.game.tray.faces, table.awaited) == ([2, 3], [ROYAL])


def test_so_29_so_63_a_seat_with_no_die_to_remove_is_asked_again_once_there_is_one():
    table = Position(angel="aurel", svelk="aurel", xuan="aurel")
    table.do("recruit_population", dice=[2])
    table.act(CHURCH, "stand_aside")
    table.act(FORUM, "help")
    assert table.awaited == [CHURCH]
    assert table.refusal(CHURCH, "help").text == "The helpers have had their turn."
    table.act(CHURCH, "hinder")
    assert (table.throws, table.game.deed.successes, table.unused_script) == (1, 1, [])


@pytest.mark.parametrize(("actor", "answers"), [("angel", 2), ("kalban", 1)])
def test_so_29_so_63_standing_aside_is_final_once_there_is_a_die_to_remove(actor, answers):
    table = Position(**{actor: "aurel"}, svelk="aurel", xuan="aurel")
    table.do("recruit_population", dice=[3] * 3)
    table.act(CHURCH, "stand_aside")
    table.act(FORUM, "help")
    for _ in range(answers - 1):
        table.act(CHURCH, "stand_aside")
    assert table.awaited == [ROYAL]


def test_so_29_a_stance_shows_the_dice_that_it_leaves():
    table = Position(kalban="aurel", svelk="aurel", xuan="aurel")
    table.do("recruit_population")
    previews = [table.options(CHURCH, move).preview for move in ("hinder", "help", "stand_aside")]
    assert previews == ["Down to 1 die", "Up to 3 dice", "Still 2 dice"]


def test_so_29_a_hinderer_is_told_why_it_is_asked_again():
    table = Position(kalban="aurel", svelk="aurel", xuan="aurel")
    table.do("recruit_population")
    table.act(CHURCH, "hinder")
    table.act(FORUM, "help")
    assert "now has 3 dice. Will Svelk hinder that?" in table.prompt(CHURCH)


def test_so_29_help_stops_at_six_before_hindrance_counts():
    table = Position(kata="mevtu", zaria="mevtu", xuan="mevtu", svelk="mevtu")
    table.deal(FORUM, "envoy")
    table.do("play", "envoy", "recruit-population")
    assert table.game.tray.count == 5
    table.act(CHURCH, "hinder")
    assert table.game.tray.sources[2:] == [("zaria", 1), ("xuan", 0), ("svelk", -1)]
    assert len(table.game.tray.faces) == 5


def test_so_31_a_citizen_pays_once_an_action_and_only_for_a_fresh_die():
    table = Position(kata="mevtu", zaria="mevtu")
    table.fund("kata", 3)
    table.fund("zaria", 1)
    table.do("recruit_population", dice=[4, 4, 3, 3, 4, 3, 3])
    table.do("buy_success", "kata")
    table.do("keep_wealth")
    assert (table.game.tray.faces, table.game.wealth("kata")) == ([2, 4, 3, 3], 2)
    table.do("reroll")
    assert table.choices("buy_success") == ["zaria"]
    table.do("keep_wealth")
    table.do("reroll", dice=[3, 3])
    assert table.game.tray.faces[1] == 4
    assert table.refusal(FORUM, "buy_success").text == "three cannot 'buy_success' during Pressing."


def test_so_31_a_change_to_a_success_beats_a_quicker_spoiler():
    table = Position(kalban="aurel", renard="aurel", baluvula="aurel")
    table.fund("renard", 1)
    table.fund("baluvula", 1)
    table.do("recruit_population", dice=[4, 3])
    table.do("buy_face", "renard", "6")
    table.act(CHURCH, "buy_success", "baluvula")
    assert table.game.tray.faces == [2, 3]
    assert (table.game.wealth("renard"), table.game.wealth("baluvula")) == (1, 0)


def test_so_31_a_payer_is_remembered_after_its_die_is_turned_again():
    table = Position(kalban="aurel", caan="aurel", anilay="aurel")
    table.fund("kalban", 2)
    table.fund("caan", 1)
    table.do("recruit_population", dice=[2, 4, 3, 3, 4, 2, 3, 4, 3])
    table.do("buy_face", "kalban", "3")
    table.do("reroll")
    assert table.game.tray.turned == {}
    table.do("buy_face", "caan", "3")
    table.do("reroll")
    assert (table.game.tray.faces[1], "buy_success" in table.offers(ROYAL)) == (4, False)


def test_so_31_wealth_turns_a_four_to_any_other_face():
    table = Position(kata="mevtu")
    table.fund("kata", 1)
    table.do("recruit_population", dice=[4, 3, 3])
    assert table.choices("buy_face", "kata") == ["1", "2", "3", "5", "6"]


def test_so_31_so_61_no_wealth_is_spent_once_a_rival_has_taken_over():
    table = Position(kata="dunst", kalban="dunst")
    table.fund("kata", 1)
    table.do("recruit_population", dice=[2, 3, 3, 6, 4, "usurped"])
    table.let_be(until="reroll")
    table.do("reroll")
    table.act(ROYAL, "usurp", "kalban")
    assert table.awaited == [ROYAL]


def test_so_31_whoever_would_pay_for_a_die_is_named():
    table = Position(kalban="cristal", renard="cristal")
    table.fund("renard", 1)
    table.do("recruit_population", dice=[4, 3])
    assert table.prompt(ROYAL).endswith("Will Renard pay 1 to turn a wealth die?")


def test_so_63_a_hinderer_is_asked_again_if_the_dice_change():
    table = Position(kalban="aurel", svelk="aurel", kata="aurel")
    table.do("recruit_population")
    assert table.awaited == [CHURCH, FORUM]
    table.act(CHURCH, "hinder")
    table.act(FORUM, "help")
    assert (table.awaited, "help" in table.offers(CHURCH)) == ([CHURCH], False)
    table.act(CHURCH, "stand_aside")
    assert len(table.game.tray.faces) == 3


def test_standing_help_is_counted_before_a_modifier_is_spent():
    table = Position(kalban="aurel", caan="aurel", anilay="aurel", renard="aurel")
    table.deal(ROYAL, "envoy", "envoy")
    assert table.options(ROYAL, "recruit_population").preview == "4 dice"
    declared = ROYAL, "play", "envoy", "recruit-population"
    assert not table.options(*declared, []).warning
    assert table.options(*declared, ["envoy"]).warning == "The roll has 6 dice without Envoy."
