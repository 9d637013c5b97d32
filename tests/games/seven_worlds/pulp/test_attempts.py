"""A Pulp Action's target, tier and draw."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.games.seven_worlds.empire import (
    EMPEROR,
    HARLOW,
    KARN,
    OON,
    RIME,
    SKARN,
    THESSALY,
    VEX,
    WHITES,
    Empire,
    captor,
    dare,
    just_now,
    wounded,
)
from throneroom.sdk import CONTROL
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules.characters import wounds
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.pulp import rulings
from throneroom_seven_worlds.state import plans


def test_sw74_sw100_each_role_has_its_starting_kit_which_others_do_not_see():
    table = Empire(29, fresh=True)
    game = table.game
    assert [table.has(seat, "RP") for seat in (EMPEROR, KARN)] == [13, 3]
    assert [table.has(seat, "Pulp cards") for seat in (HARLOW, KARN)] == [2, 1]
    assert [len(game.cards[plans(seat)]) for seat in (OON, KARN)] == [1, 0]
    rocket, army = {"yellow": 2, "black": 3}, {"pink": 4, "yellow": 1, "black": 5}
    assert [table.cubes(unit.id) for unit in game.units(EMPEROR)] == [rocket] * 2 + [army] * 2
    assert not game.units(OON) and not table.seen_by(OON).stocks.of(KARN)


def test_sw74_everyone_starts_with_a_card_which_cannot_kill_the_emperor():
    table = Empire(fresh=True)
    assert all(table.has(seat, "Pulp cards") for seat in table.game.seats)
    table.world()
    assert table.refusal(VEX, "pulp", "deed-kill", EMPEROR).rule == "SW-74"
    table.act(VEX, "pulp", "deed-scout", "I creep in.")
    assert table.refusal(VEX, "pulp").rule == "SW-74"
    assert table.said("You draw", VEX) and not table.said("Success")


@pytest.mark.parametrize(("tier", "odds"), [(1, (29, 57)), (2, (5, 57)), (3, (1, 285))])
def test_case_18_sw76_the_odds_of_each_tier(tier, odds):
    discs = Counter(loyalty.mix(Empire(12).game, "golgotha")).elements()
    draws = [rulings.succeeds(list(draw), tier, "white", "") for draw in combinations(discs, 3)]
    assert Fraction(sum(draws), len(draws)) == Fraction(*odds)


@pytest.mark.parametrize(("second", "success"), [("white", True), ("black", False)])
def test_sw76_sw79_enough_discs_bring_the_effect_and_too_few_a_wound(second, success):
    table = Empire()
    dare(table, VEX, "deed-engine", "", "white", second, "blue")
    assert (table.has(VEX, "Engines"), wounded(table, VEX)) == (success, not success)


@pytest.mark.parametrize(("third", "success"), [("black", True), ("blue", False)])
def test_sw76_against_a_character_it_takes_more_discs_than_theirs(third, success):
    table = Empire()
    dare(table, VEX, "deed-trap", KARN, "white", "black", third)
    table.wait(20)
    assert captor(table, KARN) == VEX * success and table.game.where(VEX) == "ivory-hall"


def test_sw75_sw79_control_sets_the_tier_and_the_outcome():
    table = Empire(control=True)
    dare(table, VEX, "deed-other", "", "white", "blue", "blue")
    assert table.playing(rulings.PulpTier).exploit.tier == 1
    table.act(CONTROL, "set_tier", 2)
    assert not table.playing(rulings.PulpOutcome).success
    table.act(CONTROL, "hero_captured", KARN)
    assert captor(table, VEX) == KARN and not wounded(table, VEX)


@pytest.mark.parametrize(
    ("place", "colours"), [("ivory-hall", ("white", "blue")), ("canopy", ("blue", "white"))]
)
def test_sw77_a_shared_colour_serves_whoever_is_at_home(place, colours):
    table = Empire(control=True)
    table.stand(place, KARN)
    dare(table, THESSALY, "deed-trap", KARN, "orange", "orange", "blue")
    exploit = table.playing(rulings.PulpTier).exploit
    assert (exploit.colour, exploit.foe_colour) == colours
    table.act(CONTROL, "set_colours", "orange", "blue")
    table.default()
    assert "suffer" in table.offers(KARN)


def test_sw77_between_two_rebels_the_one_away_from_home_draws_for_black():
    table = Empire(control=True)
    dare(table, HARLOW, "deed-trap", VEX)
    exploit = table.playing(rulings.PulpTier).exploit
    assert (exploit.colour, exploit.foe_colour) == ("black", "white")


def test_sw74_anyone_else_may_be_killed_and_the_emperor_may_be_trapped():
    table = Empire()
    table.give(VEX, pulp=1)
    assert KARN in table.legal(VEX, "pulp", "deed-kill")
    assert EMPEROR in table.legal(VEX, "pulp", "deed-trap")


def test_sw74_a_deed_needs_a_target_that_it_can_happen_to():
    table = Empire(control=True)
    table.give(VEX, pulp=1)
    table.unit("Rocket", VEX, "arena", yellow=1)
    table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=1)
    army = table.unit("Army", KARN, "redgate", pink=1)
    table.capture(KARN, OON)
    table.call(lambda game: wounds.die(game, RIME))
    assert table.legal(VEX, "pulp", "deed-raid") == [army]
    assert table.legal(VEX, "pulp", "deed-rescue") == [OON]
    assert RIME not in table.legal(VEX, "pulp", "deed-trap")


@pytest.mark.parametrize(
    ("deed", "target", "place", "foe"),
    [
        ("deed-raid", "unit", "cinders", OON),
        ("deed-sabotage", "redgate", "redgate", KARN),
        ("deed-sabotage", "canopy", "canopy", ""),
        ("deed-ball", "redgate", "redgate", ""),
        ("deed-wreck", "war", "capital", ""),
    ],
)
def test_sw76_a_deed_is_done_where_its_target_is_and_against_its_owner(deed, target, place, foe):
    table = Empire(control=True)
    army = table.unit("Army", OON, "cinders", pink=5)
    dare(table, THESSALY, deed, army if target == "unit" else target)
    assert (table.game.where(THESSALY), table.playing(rulings.PulpTier).exploit.foe) == (place, foe)


def test_sw75_the_tiers_run_from_0_to_3_and_tier_0_draws_nothing():
    table = Empire(control=True)
    dare(table, VEX, "deed-trap", KARN, *["blue"] * 3)
    assert table.refusal(CONTROL, "set_tier", 4).text == "Choose from 0 to 3." and table.options(
        CONTROL, "set_tier", 3
    )
    table.act(CONTROL, "set_tier", 0)
    assert table.playing(rulings.PulpOutcome).success and len(table.unused_script) == 3
    assert "set_tier" not in table.offers(CONTROL)


def test_sw75_a_destroyed_agency_or_region_stays_destroyed():
    table = Empire(control=True)
    table.act(CONTROL, "enter_other", "effect", VEX, "deed-wreck", "war")
    table.act(CONTROL, "enter_other", "effect", VEX, "deed-raze", "arena")
    table.give(SKARN, minions=1)
    assert table.refusal(SKARN, "place_minions", "war").rule == "SW-75"
    assert not table.game.controller("arena") and table.game.statuses.has("arena", terms.POLLUTED)


@pytest.mark.parametrize(
    ("before", "after"), [(([1], [1, 2, 3]), ([1], [1])), (([], [4]), ([], []))]
)
def test_sw75_a_delay_takes_two_squares_from_the_furthest_project(before, after):
    table = Empire(control=True)
    table.game.research[OON] = {"fuel-still": list(before[0]), "force-belt": list(before[1])}
    table.act(CONTROL, "enter_other", "effect", VEX, "deed-delay", OON)
    assert tuple(table.game.research[OON].values()) == after


def test_sw75_scouting_sees_five_discs_and_rousing_a_crowd_is_populism():
    table = Empire()
    dare(table, VEX, "deed-scout", "", *["blue"] * 5)
    assert table.said("You draw 5 blue on", VEX)
    dare(table, VEX, "deed-rouse", "", *["white"] * 3, *["black"] * 3)
    table.wait(30)
    assert table.discs("golgotha") == [3, 7, 6, 4]


def test_sw76_a_rescue_is_against_the_captor():
    table = Empire(control=True)
    table.capture(KARN, OON)
    dare(table, VEX, "deed-rescue", OON)
    assert table.playing(rulings.PulpTier).exploit.foe == KARN


def test_sw74_a_deed_happens_where_it_was_dared():
    table = Empire(control=True)
    table.stand("glacier", VEX)
    dare(table, VEX, "deed-hideout", "", *WHITES)
    table.act(VEX, "travel", "vex-figure", "capital")
    table.wait(60)
    assert table.game.hideouts == {VEX: ["glacier"]}


def test_sw75_no_card_is_spent_on_what_is_done_already():
    table = Empire()
    table.give(VEX, pulp=1)
    table.game.statuses.set(terms.EMPIRE, terms.EARTH, terms.DESTROYED)
    table.game.statuses.set("war", terms.WRECKED)
    table.game.statuses.set("canopy", terms.EVENT, terms.THIS_TURN)
    assert "deed-earth" not in table.legal(VEX, "pulp")
    assert "war" not in table.legal(VEX, "pulp", "deed-wreck")
    assert "canopy" not in table.legal(VEX, "pulp", "deed-ball")


def test_sw76_sw77_a_hero_reads_what_the_draw_needed():
    table = Empire()
    dare(table, KARN, "deed-ambush", THESSALY, "blue", "blue", "orange")
    assert "You need 2 white" in just_now(table, KARN) and "Failure" in just_now(table, KARN)


def test_sw74_the_card_that_a_deed_spends_is_named_before_it_is_chosen():
    table = Empire(fresh=True)
    table.world()
    assert "It spends a Pulp card" in table.options(VEX, "pulp").question
    table.act(VEX, "pulp", "deed-scout", "I creep in.")
    assert not table.has(VEX, "Pulp cards")
