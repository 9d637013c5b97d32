"""Battles."""

import pytest

from tests.games.seven_worlds.empire import (
    EMPEROR,
    HEIR,
    KARN,
    OON,
    SKARN,
    THESSALY,
    VEX,
    Empire,
    just_now,
    moving,
    siege,
)
from throneroom.sdk import CONTROL
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import units
from throneroom_seven_worlds.rules.warlord.battles import Suspense
from throneroom_seven_worlds.state import BATTLE_DECK, BATTLE_DISCARDS
from throneroom_seven_worlds.view.coach import coach


def test_sw24_control_confirms_a_battle_and_housemates_keep_the_peace():
    table, attacker, _ = siege({"pink": 5}, {"pink": 5}, control=True)
    table.unit("Rocket", EMPEROR, "capital", yellow=1)
    table.unit("Rocket", HEIR, "capital", yellow=1)
    table.combat()
    table.act(CONTROL, "no_battle")
    assert "take_default" not in table.offers(CONTROL)
    assert len(table.game.cards[BATTLE_DECK]) == 24 and table.game.strength(attacker) == 5


def test_case_7_sw27_sw34_sw36_attrition():
    table = Empire(control=True)
    first = table.unit("Army", KARN, "redgate", "ivory-hall", pink=10)
    second = table.unit("Army", THESSALY, "redgate", "canopy", pink=6)
    table.combat("attrition", 2, 3, 6, 4)
    table.default()
    table.default()
    assert (table.game.strength(first), table.game.strength(second)) == (4, 3)
    assert (table.at(first), table.at(second)) == ("ivory-hall", "redgate")
    table.advance_to("World")
    assert {table.game.controller(t) for t in ("redgate", table.base("redgate"))} == {THESSALY}


def test_sw28_sw35_chance_costs_the_foes_lower_die_and_an_empty_unit_is_destroyed():
    table, attacker, defender = siege({"pink": 2}, {"pink": 10})
    table.combat("chance", 6, 3, 2, 5)
    assert attacker not in table.game.pieces and table.game.strength(defender) == 7
    assert table.game.controller("redgate") == THESSALY


def test_case_8_sw29_sw6_sway_takes_cubes_of_the_winners_colour_up_to_the_limit():
    table = Empire()
    rocket = table.unit("Rocket", KARN, "skyport", "ivory-hall", blue=3, yellow=2)
    army = table.unit("Army", EMPEROR, "skyport", black=5, blue=4, pink=1)
    table.stand("skyport", KARN)
    table.rate(KARN, tactics=0)
    table.combat("sway", 4, 4, 3, 3)
    assert table.said("Duke Karn 12, Emperor Malgor 11")
    assert (table.cubes(rocket), table.has(KARN, "blue")) == ({"blue": 6, "yellow": 2}, 1)
    assert table.game.strength(army) == 6


def test_sw30_tactics_counts_only_in_person_and_costs_nothing():
    table, attacker, defender = siege({"pink": 5}, {"pink": 5})
    table.rate(THESSALY, tactics=2)
    table.rate(KARN, tactics=5)
    table.stand("redgate", THESSALY)
    table.combat("tactics", 3, 3, 3, 4)
    assert table.said("Queen Thessaly 8, Duke Karn 7")
    assert table.game.strength(attacker) == table.game.strength(defender) == 5


def test_case_9_sw31_tech():
    table, attacker, defender = siege({"yellow": 3, "pink": 2}, {"yellow": 1, "pink": 5})
    table.rate(THESSALY, science=2)
    table.stand("redgate", THESSALY, KARN)
    table.combat("tech", 1, 5, 6, 2)
    assert table.said("Queen Thessaly 11, Duke Karn 9")
    assert (table.cubes(attacker), table.cubes(defender)) == ({"yellow": 1, "pink": 2}, {"pink": 5})


def test_sw6_owners_pick_their_losses_and_otherwise_lose_pink_first_and_yellow_last():
    table, attacker, defender = siege(*[{"yellow": 2, "blue": 2, "pink": 2}] * 2)
    table.act(KARN, "character", "losses", ["yellow cubes", "blue cubes", "black cubes"])
    table.combat("chance", 3, 3, 3, 4)
    assert table.cubes(attacker) == {"yellow": 2, "blue": 1}
    assert table.cubes(defender) == {"blue": 1, "pink": 2}


@pytest.mark.parametrize("card", ["cliff-hanger", "romance"])
def test_sw25_suspense_draws_again_after_a_minute(card):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.combat(card, "tactics", 6, 6, 1, 1)
    table.wait(59)
    assert table.game.cards[BATTLE_DISCARDS] == [card]
    table.wait(1)
    assert table.game.controller("redgate") == THESSALY


def test_sw25_sw82_a_romance_card_gives_each_side_one_more_courting():
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    for seat in (KARN, THESSALY):
        table.act(seat, "character", "romance")
    table.stand("redgate", KARN, THESSALY)
    table.combat("romance", "2 of hearts", "9 of hearts")
    table.act(KARN, "court_in_battle", THESSALY)
    table.act(THESSALY, "consent")
    heart = table.game.hearts[KARN]
    assert (heart.bonds, heart.courted) == ({THESSALY: "Friends"}, 0)
    assert table.refusal(THESSALY, "court_in_battle").rule == "SW-82"


def test_case_10_sw25_sw26_a_late_cliff_hanger_locks_the_battle_until_next_turn():
    table, attacker, _ = siege({"pink": 5}, {"pink": 5}, control=True)
    table.game.turn = 2
    table.combat("cliff-hanger")
    table.game.flow.now = 140_000
    table.default()
    assert table.deadline(Suspense) == 200
    table.wait(40)
    table.advance_to("World")
    assert table.at(attacker) == "redgate"
    table.game.marched.clear()
    moving(table)
    assert table.refusal(THESSALY, "order", attacker).rule == "SW-26"
    table.advance()
    table.script("tactics", 6, 6, 1, 1)
    table.default()
    table.advance_to("World")
    assert (table.game.controller("redgate"), table.at(attacker)) == (THESSALY, "canopy")


def test_sw32_real_dice_that_are_not_entered_count_as_two_ones():
    table, attacker, _ = siege({"pink": 5}, {"pink": 5}, dice="real")
    table.combat("attrition")
    table.act(THESSALY, "enter_dice", 1, 2)
    table.advance()
    assert table.said("Queen Thessaly 8, Duke Karn 7") and table.game.strength(attacker) == 4


def test_with_three_sides_each_ones_foe_is_the_best_of_the_others():
    table, attacker, defender = siege({"pink": 10}, {"pink": 10})
    third = table.unit("Army", OON, "redgate", "the-vats", pink=10)
    table.combat("chance", 5, 6, 3, 4, 1, 2)
    assert [table.game.strength(unit) for unit in (attacker, defender, third)] == [7, 5, 5]


@pytest.mark.parametrize("licensed", [False, True])
def test_a_subjects_war_without_a_licence_is_reported_to_the_cabinet_alone(licensed):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.game.mark(THESSALY, terms.LICENCE, "yes" * licensed)
    table.combat("tactics")
    assert table.said("without a licence", SKARN) != licensed
    assert not table.said("without a licence", KARN)


@pytest.mark.parametrize("unit_is", ["posted there", "come home", "in its own region"])
def test_sw24_only_an_outsider_who_marches_in_starts_a_battle(unit_is):
    table = Empire(control=True)
    table.unit("Army", OON, "redgate", pink=5)
    if unit_is == "come home":
        table.unit("Army", THESSALY, "redgate", "redgate", pink=5)
    else:
        table.unit(
            "Army", THESSALY if unit_is == "posted there" else KARN, "redgate", "arena", pink=5
        )
    if unit_is == "posted there":
        table.game.marched.clear()
    table.combat()
    assert "no_battle" not in table.offers(CONTROL)


def test_sw32_real_dice_run_from_1_to_6_and_the_battle_is_fought_once_both_are_in():
    table, _, _ = siege({"pink": 5}, {"pink": 5}, dice="real")
    table.combat("chance")
    assert all(
        table.refusal(KARN, "enter_dice", *dice).text == "Choose from 1 to 6."
        for dice in ([7], [0], [1, 7], [1, 0])
    )
    table.act(THESSALY, "enter_dice", 6, 6)
    table.act(KARN, "enter_dice", 1, 5)
    assert table.said("Queen Thessaly 12, Duke Karn 6")


@pytest.mark.parametrize("status", [terms.DEAD, terms.CAPTOR])
def test_sw30_a_commander_who_is_dead_or_captive_adds_nothing(status):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.stand("redgate", KARN)
    table.game.mark(KARN, status, OON)
    table.combat("tactics", 3, 3, 2, 3)
    assert table.said("Queen Thessaly 6, Duke Karn 5")


@pytest.mark.parametrize(("pink", "after"), [(1, (4, 0)), (9, (10, 2)), (10, (10, 3))])
def test_sw29_sw6_swayed_cubes_fill_an_army_up_to_ten(pink, after):
    table, attacker, _ = siege({"pink": pink}, {"blue": 3, "pink": 1})
    table.combat("sway", 6, 6, 1, 1)
    assert (table.game.strength(attacker), table.has(THESSALY, "blue")) == after


def test_sw6_once_the_chosen_kinds_are_gone_the_rest_are_lost_too():
    table, _, defender = siege({"pink": 9}, {"yellow": 1, "pink": 4})
    table.act(KARN, "character", "losses", ["yellow cubes", "blue cubes", "black cubes"])
    table.combat("chance", 3, 3, 3, 4)
    assert table.cubes(defender) == {"pink": 2}


def test_sw33_sw34_with_no_defender_a_tie_wins_nothing_and_a_radland_is_never_held():
    table = Empire()
    for seat in (KARN, VEX):
        table.unit("Rocket", seat, "radland-1", "arena", yellow=5)
    table.game.pieces.add("radium", "", "radland-1", 7)
    table.combat("tactics", 3, 3, 3, 3)
    assert table.game.pieces.count("radium", "", "radland-1") == 7
    table.call(lambda game: units.conquer(game, KARN, "radland-1"))
    assert table.has(KARN, "RP") == 7 and not table.game.controller("radland-1")


def test_sw33_a_defender_who_rolled_less_does_not_win_a_tie_between_others():
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.unit("Army", OON, "redgate", "the-vats", pink=5)
    table.combat("tactics", 4, 4, 1, 1, 4, 4)
    assert table.said("Nobody wins") and table.game.controller("redgate") == KARN


@pytest.mark.parametrize("region", ["redgate", "eyrie"])
def test_sw33_a_result_that_control_enters_ends_that_battle_and_no_other(region):
    table, _, _ = siege({"pink": 5}, {"pink": 5}, control=True, dice="real")
    table.combat("tactics")
    table.default()
    table.act(CONTROL, "enter_other", "battle", region, THESSALY)
    assert ("enter_dice" in table.offers(THESSALY)) == (region == "eyrie")


@pytest.mark.parametrize(("leaver", "winner"), [(THESSALY, KARN), (KARN, THESSALY)])
def test_sw33_a_duellist_who_resigns_forfeits_the_battle_and_hurts_nobody(leaver, winner):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.stand("redgate", THESSALY, KARN)
    table.rate(leaver, duelling=12)
    table.combat("chance", 1, 3, 1, 3)
    table.resign(leaver)
    assert table.game.controller("redgate") == winner and not table.said("captures")


def test_sw33_a_battle_goes_to_the_side_that_is_left():
    table, _, _ = siege({"pink": 5}, {"pink": 5}, dice="real")
    table.combat("tactics")
    table.act(THESSALY, "enter_dice", 1, 1)
    table.resign(KARN)
    assert table.game.controller("redgate") == THESSALY


def test_sw24_sw27_sw35_each_side_reads_of_the_battle_its_sums_its_losses_and_the_winner():
    table, _, _ = siege({"pink": 2}, {"pink": 9}, control=True)
    table.combat("attrition", 1, 2, 6, 5)
    assert "Redgate" in just_now(table, KARN) and not just_now(table, OON)
    table.default()
    told = just_now(table, THESSALY)
    assert "add 2 for Strength" in told and "Army is destroyed" in told
    assert "Duke Karn wins" in told and "Duke Karn wins" in just_now(table, KARN)


@pytest.mark.parametrize(
    ("there", "why"), [([THESSALY], "is there in person"), ([], "holds the region")]
)
def test_sw33_a_tie_with_no_duel_says_why_it_was_won(there, why):
    table, _, _ = siege({"pink": 5}, {"pink": 5}, control=True)
    table.stand("redgate", *there)
    table.combat("tactics", 1, 3 - len(there), 1, 3)
    table.default()
    assert why in just_now(table, KARN) and why in just_now(table, THESSALY)
    assert "not there" in just_now(table, KARN)


def test_sw33_sw39_duellists_read_why_they_fight_and_how_it_went():
    table, _, _ = siege({"pink": 5}, {"pink": 5}, control=True)
    table.stand("redgate", THESSALY, KARN)
    table.combat("chance", 1, 3, 1, 3, 1, 1, 6, 6)
    table.default()
    assert "is tied" in table.banner(KARN)
    table.act(KARN, "stake", "Stab")
    assert "Waiting for Queen Thessaly" in just_now(table, KARN)
    table.act(THESSALY, "stake", "Punch")
    assert "You lose the duel to Queen Thessaly's Punch: 3 to 13." in just_now(table, KARN)
    assert "You win the duel with a Punch: 13 to 3." in just_now(table, THESSALY)


@pytest.mark.parametrize("pupil", [KARN, EMPEROR, ""])
def test_a_lesson_stages_the_pupils_own_battle_and_no_other(pupil):
    table, _, _ = siege({"pink": 9}, {"pink": 9})
    table.game.pupil = pupil
    table.combat("chance", 3, 3, 3, 4)
    shown = [
        [(side.seat, side.total, side.won) for side in line.moment.sides]
        for line in table.log
        if line.moment and line.moment.sides
    ]
    assert shown == ([[(THESSALY, 6, False), (KARN, 7, True)]] if pupil == KARN else [])


def test_a_pupil_does_not_sit_out_a_cliff_hanger_and_is_told_who_won():
    table, _, _ = siege({"pink": 5}, {"pink": 5}, control=True)
    table.game.pupil = THESSALY
    table.combat("cliff-hanger", "tactics", 6, 6, 1, 1)
    table.default()
    table.wait(4)
    assert table.game.controller("redgate") == THESSALY
    table.advance_to("Outcome")
    assert coach(table.game, THESSALY).startswith("Queen Thessaly wins the battle at Redgate.")


def test_each_owner_is_told_of_a_weakened_unit_and_of_who_took_the_radium():
    table, _, _ = siege({"pink": 5}, {"pink": 10}, control=True)
    table.game.pieces.add(terms.RADIUM, "", "redgate", 9)
    table.combat("chance", 6, 3, 2, 5)
    table.default()
    told = {seat: " ".join(table.game.told[seat]) for seat in (KARN, THESSALY)}
    assert "falls from 5 to 3." in told[THESSALY] and "falls from 10 to 7." in told[KARN]
    assert all("The winner takes its RP." in text for text in told.values())
