"""The Warlord Phase."""

from fractions import Fraction
from math import prod

import pytest

from tests.seven_worlds.empire import EMPEROR, HARLOW, HEIR, KARN, OON, SKARN, THESSALY, VEX, Empire
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import meteors, science, words
from throneroom_seven_worlds.battles import Suspense
from throneroom_seven_worlds.combat import Combat, Outcome
from throneroom_seven_worlds.council import Councils
from throneroom_seven_worlds.movement import Movement
from throneroom_seven_worlds.state import BATTLE_DECK, BATTLE_DISCARDS, figure
from throneroom_seven_worlds.turns import NewTurn
from throneroom_seven_worlds.world import World


def moving(table):
    table.jump_to(Movement(), Combat(), Outcome(), World())


def meteor(table, zone, strength):
    table.call(lambda game: meteors.place_meteor(game, zone, strength))
    return table.game.pieces.find("meteor")[-1].id


def siege(attackers, defenders, **options):
    """Thessaly attacks Karn at Redgate. Her dice are scripted first."""
    table = Empire(**options)
    attacker = table.unit("Army", THESSALY, "redgate", "canopy", **attackers)
    return table, attacker, table.unit("Army", KARN, "redgate", **defenders)


def test_sw14_dice_add_radium_and_meteors_each_turn():
    table = Empire()
    table.game.turn = 2
    table.game.pieces.add("radium", "", "radland-1", 4)
    table.script(*[0] * 7, 1, 2, 3, 3, 4, 4, 6, 6, 2, 5, 6, 1)
    table.jump_to(NewTurn())
    assert [heap.count for heap in table.game.pieces.find("radium")] == [7, 6, 8, 12]
    rocks = [(m.place, table.game.strength(m.id)) for m in table.game.pieces.find("meteor")]
    assert rocks == [("zone-2", 15), ("zone-6", 11)]


def test_sw14_the_sky_fills_before_any_order_and_control_may_place_it_afresh():
    table = Empire(fresh=True, control=True)
    assert len(table.game.pieces.find("radium")) == 4 and table.game.pieces.find("meteor")
    table.act(CONTROL, "place_skies", {"radland-2": 9}, ["zone-3"], 20)
    [heap], [rock] = table.game.pieces.find("radium"), table.game.pieces.find("meteor")
    assert (heap.count, rock.place, table.game.strength(rock.id)) == (9, "zone-3", 20)


def test_sw15_orders_drafted_in_council_stay_secret_and_are_carried_out_together():
    table = Empire()
    army = table.unit("Army", KARN, "redgate", pink=10)
    table.game.turn = 2
    table.jump_to(Councils(), Movement(), World())
    table.act(KARN, "draft_order", army, "cinders")
    table.act(KARN, "draft_order", figure(KARN), "glacier")
    table.advance()
    assert table.at(army) == "redgate" and not table.seen_by(OON).orders
    assert table.hand(KARN).strokes[0].route == ("redgate", "cinders")
    table.advance()
    assert (table.at(army), table.game.where(KARN)) == ("cinders", "glacier")


def test_sw15_only_warlords_are_awaited_and_an_order_shows_what_it_is_for():
    table = Empire()
    first, second = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(2))
    table.give(KARN, fuel=1)
    table.game.pieces.add("radium", "", "radland-1", 7)
    meteor(table, "zone-1", 13)
    moving(table)
    assert table.awaited == [KARN] and "order" in table.offers(OON)
    assert [table.game.name(u) for u in (first, second)] == [
        f"Duke Karn's Rocket{n}" for n in ("", " II")
    ]
    previews = {option.id: option.preview for option in table.options(KARN, "order", first).legal}
    assert [previews[place] for place in ("radland-1", "zone-1", "canopy")] == [
        "1 Fuel · 7 RP to win",
        "meteor 13",
        "1 Fuel · attacks Queen Thessaly",
    ]


def test_sw15_an_army_leaves_its_world_only_on_a_rocket_which_carries_one():
    table = Empire()
    first, second = (table.unit("Army", KARN, "redgate", pink=10) for _ in range(2))
    table.give(KARN, fuel=2)
    moving(table)
    assert table.refusal(KARN, "order", first, "canopy").rule == "SW-15"
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    assert table.refusal(KARN, "order", first, "zone-1").rule == "SW-15"
    table.act(KARN, "order", first, "canopy")
    assert table.refusal(KARN, "order", second, "canopy").rule == "SW-15"
    table.advance()
    assert (table.at(first), table.at(rocket), table.has(KARN, "Fuel")) == ("canopy", "canopy", 1)


def test_sw15_an_army_stays_behind_if_its_rocket_is_sent_elsewhere():
    table = Empire()
    army = table.unit("Army", KARN, "redgate", pink=10)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", army, "canopy")
    table.act(KARN, "order", rocket, "radland-1")
    table.advance()
    assert table.at(army) == "redgate"


@pytest.mark.parametrize(("place", "left"), [("zone-1", 1), ("zone-4", 0), ("radland-1", 0)])
def test_case_3_sw16_sw37_a_flight_out_of_the_zone_costs_fuel_and_home_is_free(place, left):
    table = Empire(control=True)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", rocket, place)
    table.advance()
    assert table.at(rocket) == place
    table.advance_to("World")
    assert (table.at(rocket), table.has(KARN, "Fuel")) == ("ivory-hall", left)


def test_sw16_orders_cannot_promise_more_fuel_than_there_is():
    table = Empire()
    first, second = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(2))
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", first, "zone-2")
    assert table.refusal(KARN, "order", second, "zone-2").rule == "SW-16"


def test_sw18_a_lone_rocket_takes_the_radium_and_an_army_does_not():
    table = Empire()
    table.unit("Rocket", KARN, "radland-1", "ivory-hall", yellow=1)
    table.unit("Army", EMPEROR, "radland-2", "capital", pink=10)
    for radland in ("radland-1", "radland-2"):
        table.game.pieces.add("radium", "", radland, 7)
    table.call(lambda game: science.master(game, KARN, "radium-sieve"))
    table.combat()
    assert (table.has(KARN, "RP"), table.has(EMPEROR, "RP")) == (7 + 2, 0)
    assert not table.game.controller("radland-1")


def test_sw18_sw34_two_players_in_a_radland_battle_for_it():
    table = Empire()
    table.unit("Rocket", KARN, "radland-1", "ivory-hall", yellow=5)
    table.unit("Rocket", VEX, "radland-1", "bone-flats", yellow=5)
    table.game.pieces.add("radium", "", "radland-1", 7)
    table.combat("tactics", 1, 2, 5, 5)
    assert (table.has(KARN, "RP"), table.has(VEX, "RP")) == (0, 7)


def test_sw17_a_rocket_that_has_fought_gathers_no_radium():
    table = Empire(control=True)
    table.unit("Rocket", THESSALY, "redgate", "canopy", yellow=5)
    table.unit("Army", KARN, "redgate", pink=10)
    table.game.pieces.add("radium", "", "radland-1", 7)
    table.combat("tactics", 1, 1, 6, 6)
    table.default()
    table.act(CONTROL, "retreat_to", THESSALY, "radland-1")
    table.advance_to("World")
    assert table.has(THESSALY, "RP") == 0


def test_case_4_sw20_sw21_a_miss_costs_a_cube_and_so_does_an_exact_hit():
    table = Empire()
    rocket = table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=2, blue=3)
    rock = meteor(table, "zone-1", 13)
    table.combat(3, 4, 4, 5)
    assert "42%" in table.playing(meteors.Interception).prompt(table.game, KARN)
    table.act(KARN, "fire", rocket, rock)
    assert table.game.strength(rocket) == 4 and rock in table.game.pieces
    table.act(KARN, "fire", rocket, rock)
    assert table.cubes(rocket) == {"yellow": 2, "blue": 1} and table.said("shoots down")
    assert not table.said("strikes")


def test_case_5_sw20_sw21_the_odds_of_a_rocket_that_never_quits():
    table = Empire(12, control=True)
    rocket = table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=5)
    results = []
    for dice in ((a, b) for a in range(1, 7) for b in range(1, 7)):
        rock = meteor(table, "zone-1", 13)
        table.give(rocket, yellow=5)
        table.combat(*dice)
        table.act(KARN, "fire", rocket, rock)
        results.append((rock not in table.game.pieces, table.game.strength(rocket)))
        table.game.pieces.by_id.pop(rock, None)
    assert [results.count(r) for r in ((True, 5), (True, 4), (False, 4))] == [10, 5, 21]
    rock, misses = meteor(table, "zone-1", 13), []
    for cubes in range(5, 0, -1):
        table.give(rocket, yellow=cubes)
        misses.append(1 - meteors.kill_chance(table.game, table.game.pieces[rocket], rock))
    assert 1 - prod(misses) == pytest.approx(1 - Fraction(21 * 26 * 30 * 33 * 35, 36**5))
    assert round(100 * (1 - prod(misses)), 2) == 68.71


def test_sw19_rockets_share_a_meteor_in_their_own_zone_and_each_takes_its_own_result():
    table = Empire()
    first = table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=5)
    second = table.unit("Rocket", VEX, "zone-1", "bone-flats", yellow=5)
    rock, other, far = (meteor(table, zone, 13) for zone in ("zone-1", "zone-1", "zone-2"))
    table.combat(6, 6, 1, 1)
    assert table.refusal(KARN, "fire", first, far)
    table.act(KARN, "fire", first, rock)
    assert "fire" not in table.offers(KARN)
    table.act(VEX, "fire", second, rock)
    assert [table.game.strength(unit) for unit in (first, second)] == [5, 4]
    assert rock not in table.game.pieces and other in table.game.pieces


def test_sw21_sw22_a_meteor_that_is_left_strikes_its_world_and_shuts_a_base():
    table = Empire()
    rocket = table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=5)
    army = table.unit("Army", KARN, "redgate", pink=10)
    meteor(table, "zone-1", 13)
    table.combat("redgate")
    table.act(KARN, "break_off", rocket)
    table.give(KARN, rp=5)
    assert (table.game.strength(rocket), table.game.strength(army)) == (5, 9)
    assert table.refusal(KARN, "use_base", table.base("redgate")).rule == "SW-22"


def test_sw22_control_picks_the_region_and_the_damage():
    table = Empire(control=True)
    army = table.unit("Army", KARN, "cinders", pink=10)
    meteor(table, "zone-1", 13)
    table.combat()
    table.advance()
    table.act(CONTROL, "aim_strike", "cinders", 4)
    assert table.game.strength(army) == 6


def test_a_commander_who_is_slow_to_fire_still_fires():
    table = Empire()
    table.unit("Rocket", KARN, "zone-1", "ivory-hall", yellow=5)
    meteor(table, "zone-1", 13)
    table.combat(6, 6)
    table.wait(20)
    assert table.said("shoots down")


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


def test_sw36_a_unit_whose_home_is_lost_retreats_to_the_wilderness():
    table, _, defender = siege({"pink": 5}, {"pink": 5})
    table.combat("tactics", 6, 6, 1, 1)
    assert table.at(defender) == "bone-flats"


def test_sw36_one_ruling_retreats_every_beaten_side_and_each_is_told_its_own_dice():
    table, attacker, defender = siege({"pink": 9}, {"pink": 9}, control=True)
    third = table.unit("Army", OON, "redgate", "the-vats", pink=9)
    table.combat("attrition", 1, 2, 5, 6, 3, 3)
    table.default()
    told = "you roll 1 and 2 and add 9: 12 against 20. You lose 6 cubes."
    assert told in str(table.hand(THESSALY)) and told not in str(table.hand(OON))
    table.act(CONTROL, "retreat_to", OON, "glacier")
    table.default()
    assert [table.at(u) for u in (attacker, defender, third)] == ["canopy", "redgate", "glacier"]
    assert "take_default" not in table.offers(CONTROL)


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


@pytest.mark.parametrize(("there", "winner"), [([THESSALY], THESSALY), ([], KARN)])
def test_sw33_a_tie_is_lost_by_a_side_with_nobody_there(there, winner):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.stand("redgate", *there)
    table.combat("chance", 1, 3, 1, 3)
    assert table.game.controller("redgate") == winner
    assert table.said(f"{table.game.name(winner)} wins the battle")


def duel(stakes, *dice):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.stand("redgate", THESSALY, KARN)
    table.rate(THESSALY, duelling=2)
    table.combat("chance", 1, 3, 1, 3, *dice)  # in the duel, the defender's dice come first
    table.act(THESSALY, "stake", stakes[0])
    assert not table.seen_by(KARN).steps(object)[-1].stakes
    table.act(KARN, "stake", stakes[1])
    return table


def test_case_11_sw39_sw33_an_inconclusive_duel_goes_to_the_defender():
    table = duel(("Stab", "Punch"), 3, 3, 3, 4, 3, 4, 3, 3, 4, 5, 4, 4)
    assert table.said("inconclusive") and not table.unused_script
    assert table.game.controller("redgate") == KARN and table.said("Duke Karn wins the battle")
    assert not table.said("wounded") and not table.said("captures")


@pytest.mark.parametrize(
    ("stake", "rounds", "fate"),
    [("Punch", 1, "captures"), ("Stab", 2, "wounded"), ("Shoot", 3, "dead")],
)
def test_sw38_sw39_sw40_each_stake_takes_its_rounds_and_wins_the_battle(stake, rounds, fate):
    table = duel((stake, "Punch"), *[1, 1, 6, 6] * 3)
    assert len(table.unused_script) == 4 * (3 - rounds) and table.said(fate)
    assert table.game.controller("redgate") == THESSALY


@pytest.mark.parametrize("place", ["arena", "cinders"])
def test_sw40_outside_battle_shooting_is_only_for_the_arena(place):
    table = Empire()
    table.stand(place, OON)
    table.act(VEX, "venture", "challenge", OON)
    table.act(OON, "fight")
    assert len(table.options(VEX, "stake").legal) == (3 if place == "arena" else 2)


def test_sw101_refusing_a_nobles_challenge_concedes_the_charge():
    table = Empire()
    table.act(KARN, "venture", "challenge", HARLOW, "yes")
    table.act(HARLOW, "back_down")
    assert table.said("concedes that the charge was false")


@pytest.mark.parametrize(("choice", "holder"), [("seize", THESSALY), ("spare", KARN)])
def test_sw34_sw37_an_unopposed_unit_may_seize_and_control_outlasts_it(choice, holder):
    table = Empire()
    army = table.unit("Army", THESSALY, "cinders", "canopy", pink=1)
    table.combat()
    table.act(THESSALY, choice)
    assert (table.game.controller(table.base("cinders")), table.at(army)) == (holder, "canopy")


def test_with_three_sides_each_ones_foe_is_the_best_of_the_others():
    table, attacker, defender = siege({"pink": 10}, {"pink": 10})
    third = table.unit("Army", OON, "redgate", "the-vats", pink=10)
    table.combat("chance", 5, 6, 3, 4, 1, 2)
    assert [table.game.strength(unit) for unit in (attacker, defender, third)] == [7, 5, 5]


@pytest.mark.parametrize("licensed", [False, True])
def test_a_subjects_war_without_a_licence_is_reported_to_the_cabinet_alone(licensed):
    table, _, _ = siege({"pink": 5}, {"pink": 5})
    table.game.mark(THESSALY, words.LICENCE, "yes" * licensed)
    table.combat("tactics")
    assert table.said("without a licence", SKARN) != licensed
    assert not table.said("without a licence", KARN)
