"""Trade, bases, loyalty, rebellion and science."""

from collections import Counter

import pytest

from tests.seven_worlds.empire import (
    BRANDT,
    EMPEROR,
    HARLOW,
    JESSA,
    KARN,
    OON,
    QUILL,
    RIME,
    SKARN,
    THESSALY,
    VEX,
    Empire,
)
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import harm, loyalty, meteors, rebellion, science, words
from throneroom_seven_worlds.state import figure, held, plans
from throneroom_seven_worlds.turns import NewTurn
from throneroom_seven_worlds.world import World


def use(table, seat, region, *answers):
    table.act(seat, "use_base", table.base(region), *answers)


def test_sw4_sw5_tokens_and_cubes_change_hands_and_nothing_else_does():
    table = Empire()
    table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    for good in words.GOODS:
        table.game.stocks.set(KARN, good, 2)
    table.favour(KARN, hidden=[4])
    offered = {option.id for option in table.options(KARN, "trade", OON).options}
    tokens = "RP,Fuel,Zing,Widgets,Tribute,Engines,Weapons,minions,science dice,Unobtanium"
    assert offered == {*tokens.split(","), *words.CUBES, "favour-4"}
    table.act(KARN, "trade", OON, dict.fromkeys(offered, 1), "no")
    assert table.game.stocks.of(OON) == dict.fromkeys(offered - {"favour-4"}, 1)
    assert table.has(KARN, "RP") == 1 and not table.said("gives", VEX)


def test_sw4_a_deal_needs_a_yes_and_both_sides_goods():
    table = Empire()
    table.give(KARN, rp=3)
    table.favour(OON, hidden=[2, 11])
    for _ in range(2):
        table.act(KARN, "trade", OON, {"RP": 3}, "yes", {"Zing": 1, "favour cards": 1})
    assert "accept_deal" not in table.offers(OON)
    table.give(OON, zing=2)
    table.act(OON, "accept_deal", ["favour-2"])
    table.act(OON, "accept_deal", ["favour-11"])  # Karn's RP have gone
    assert (table.has(OON, "RP"), table.has(KARN, "Zing"), table.values(held(KARN))) == (3, 1, [2])


def test_sw41_sw46_only_its_controller_uses_a_base_and_doing_so_takes_them_there():
    table = Empire()
    assert table.refusal(THESSALY, "use_base", table.base("cinders"))
    assert table.refusal(KARN, "use_base", table.base("cinders"), "engine").rule == "SW-41"
    use(table, KARN, "cinders", "refine")
    assert (table.has(KARN, "Fuel"), table.game.where(KARN)) == (2, "cinders")
    assert {len(deeds) for deeds in table.game.components.actions_at.values()} == {4}


@pytest.mark.parametrize(("widgets", "rp"), [(1, 8), (2, 7)])
def test_case_12_sw42_three_engines_and_no_fourth_until_next_turn(widgets, rp):
    table = Empire()
    table.give(KARN, rp=20, widgets=5)
    use(table, KARN, "cinders", "engine")
    use(table, KARN, "cinders", "engine")
    use(table, KARN, "cinders", "engine", str(widgets))
    assert table.game.stocks.of(KARN) == {"RP": 20 - rp, "Widgets": 5 - widgets, "Engines": 3}
    assert table.refusal(KARN, "use_base", table.base("cinders"), "engine").rule == "SW-42"
    table.jump_to(NewTurn())
    table.world()
    use(table, KARN, "cinders", "engine")
    assert table.has(KARN, "RP") == 18 - rp


def test_sw43_a_rocket_takes_a_weapon_an_engine_and_a_tech_cube_and_holds_eight():
    table = Empire()
    table.give(KARN, weapons=1, engines=1, pink=9)
    assert table.refusal(KARN, "build").rule == "SW-43"
    table.give(KARN, yellow=1)
    assert table.refusal(KARN, "build", "Rocket", "cinders", {"pink cubes": 8})
    table.act(KARN, "build", "Rocket", "cinders", {"pink cubes": 7})
    assert table.cubes(table.game.units(KARN, "cinders")[0].id) == {"pink": 7, "yellow": 1}
    assert table.game.stocks.of(KARN) == {"pink cubes": 2}


def test_sw44_an_army_takes_ten_cubes():
    table = Empire()
    table.give(KARN, pink=6, blue=5)
    assert table.refusal(KARN, "build", "Army", "redgate", {"pink cubes": 6, "blue cubes": 3})
    table.act(KARN, "build", "Army", "redgate", {"pink cubes": 6, "blue cubes": 4})
    assert table.game.strength(table.game.units(KARN)[0].id) == 10 and table.has(KARN, "blue") == 1


def test_sw46_characters_travel_freely_unless_wounded_or_captive_and_units_stay_put():
    table = Empire()
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.act(KARN, "travel", figure(KARN), "glacier")
    assert table.game.where(KARN) == "glacier"
    assert table.refusal(KARN, "travel", rocket) and "order" not in table.offers(KARN)
    table.call(lambda game: harm.wound(game, KARN))
    assert table.refusal(KARN, "travel").rule == table.refusal(KARN, "use_base").rule == "SW-99"
    table.call(lambda game: harm.capture(game, OON, RIME))
    assert table.refusal(RIME, "travel").rule == "SW-97"


@pytest.mark.parametrize(
    ("die", "found"),
    [(2, {}), (3, {"Zing": 1}), (4, {"RP": 3}), (5, {"RP": 3}), (6, {"Unobtanium": 1})],
)
def test_sw47_one_expedition_a_turn(die, found):
    table = Empire()
    table.script(die)
    table.act(KARN, "venture", "explore", "abyss")
    assert (table.game.stocks.of(KARN), table.game.where(KARN)) == (found, "abyss")
    assert table.refusal(KARN, "venture", "explore").rule == "SW-47"


def test_sw47_control_says_what_happens():
    table = Empire(control=True)
    table.act(KARN, "venture", "explore", "abyss")
    table.act(CONTROL, "narrate", "find-saurians")
    assert table.game.marked(KARN, words.WOUNDED)


@pytest.mark.parametrize(("fealty", "after"), [("blue", [5, 4, 7, 4]), ("orange", [5, 4, 6, 5])])
def test_case_13_sw48_sw49_fealty_turns_one_of_three_and_all_go_back(fealty, after):
    table = Empire(fealty=fealty)
    table.script("black", "white", "orange")
    use(table, KARN, "ivory-hall", "fealty")
    assert table.said("You draw", KARN) and not table.said("You draw", OON)
    table.act(KARN, "recolour", "black")
    assert table.discs("golgotha") == after and table.discs("targol") == [12, 2, 3, 3]
    assert not any(loyalty.mix(table.seen_by(KARN), "golgotha").values())


def test_sw48_no_disc_is_drawn_twice_in_one_handful():
    table, drawn = Empire(), []
    table.call(lambda game: drawn.extend(loyalty.draw(game, "targol", 20)))
    assert Counter(drawn) == loyalty.mix(table.game, "targol")


def test_sw49_technocracy_subversion_and_martial_law_have_their_colours():
    table = Empire()
    table.give(KARN, rp=1)
    table.minions(SKARN, "fear", 1)
    table.script(*["blue"] * 9)
    use(table, KARN, "cinders", "technocracy")
    table.act(VEX, "venture", "subvert", "golgotha")
    table.act(SKARN, "use_power", "martial-law", "golgotha")
    assert table.discs("golgotha") == [7, 5, 3, 5]
    assert table.refusal(VEX, "venture", "subvert").rule == "SW-49"


def test_sw50_populism_recolours_any_of_three():
    table = Empire()
    table.script("black", "black", "white")
    use(table, KARN, "arena", "populism")
    table.act(KARN, "recolour", "orange", "black", "blue")
    assert table.discs("golgotha") == [5, 3, 7, 5]


def test_sw51_the_secret_police_see_five_and_change_none():
    table = Empire()
    table.minions(SKARN, "fear", 1)
    table.script(*["white"] * 4, "blue")
    table.act(SKARN, "use_power", "secret-police", "vossk")
    assert table.said("4 white and 1 blue", SKARN) and not table.said("4 white", RIME)
    assert table.discs("vossk") == [6, 4, 6, 4] and "recolour" not in table.offers(SKARN)


def test_sw53_loyalty_starts_as_briefed_and_changes_in_secret():
    table = Empire()
    assert [table.game.loyalty(s) for s in (EMPEROR, VEX, KARN, OON)] == list(words.LOYALTIES)
    before = table.view()
    table.act(KARN, "character", "loyalty", "white")
    assert table.game.loyalty(KARN) == "white" and table.view() == before


@pytest.mark.parametrize(("die", "rebels"), [(3, True), (2, False)])
def test_case_14_sw55_sw56_a_world_rebels_on_eight_and_a_loyal_army_holds(die, rebels):
    table = Empire()
    table.stand("arena", HARLOW, SKARN)
    table.rate(VEX, charisma=0)
    army = table.unit("Army", SKARN, "redgate", black=5)
    table.script("white", "white", "black", "blue", "blue", 3, die, 6, 6)
    table.call(lambda game: rebellion.rise(game, ["golgotha"]))
    assert table.game.statuses.has("golgotha", words.REBELLION) == rebels
    assert len(table.unused_script) == (0 if rebels else 2)
    assert table.game.pieces[army].owner == SKARN


@pytest.mark.parametrize(("captive", "rebels"), [(False, True), (True, False)])
def test_sw55_only_free_characters_lend_a_world_their_charisma(captive, rebels):
    table = Empire()
    table.rate(VEX, charisma=2)
    table.game.mark(VEX, words.CAPTOR, KARN * captive)
    table.script(*["blue"] * 5, 3, 3)
    table.call(lambda game: rebellion.rise(game, ["golgotha"]))
    assert table.game.statuses.has("golgotha", words.REBELLION) == rebels


def test_sw56_a_unit_that_rebels_follows_the_rebel_whom_control_picks():
    table = Empire(control=True)
    army, other = (table.unit("Army", SKARN, "redgate", white=3, black=1) for _ in range(2))
    table.script(*["white"] * 4, "blue", 6, 6, 3, 4, 3, 3)
    table.act(CONTROL, "enter_other", "rebellion", ["golgotha"])
    table.act(CONTROL, "pick_leader", JESSA)
    assert [table.game.pieces[unit].owner for unit in (army, other)] == [JESSA, SKARN]
    assert "pick_leader" not in table.offers(CONTROL)


def test_sw54_the_emperors_death_tests_every_world():
    table = Empire()
    table.script(*[6] * 14)
    table.call(lambda game: harm.die(game, EMPEROR))
    tested = {line.at for line in table.log if line.rule == "SW-55"}
    assert tested == set(table.game.components.worlds)
    assert table.game.statuses.holders(words.REBELLION)


def inventor(project="force-belt", filled=(), **goods):
    table = Empire()
    table.game.cards[plans(OON)].append(project)
    if filled:
        table.call(lambda game: science.place_dice(game, OON, project, list(filled)))
    table.give(OON, **goods)
    return table


def test_sw57_science_dice_and_projects_need_science():
    table = inventor(dice=3, rp=1)
    table.give(KARN, rp=5)
    assert table.refusal(KARN, "science").rule == "SW-57"
    assert table.refusal(KARN, "use_base", table.base("arena"), "tinker").rule == "SW-57"
    assert table.refusal(OON, "trade", KARN, {"science dice": 1}, "no")
    assert table.refusal(BRANDT, "science", "method", KARN).rule == "SW-57"


def test_sw58_projects_come_from_the_archives_exploring_conscription_and_the_scientist():
    table = Empire()
    table.give(QUILL, rp=1)
    table.minions(SKARN, "conscription", 1)
    table.game.cards["projects"][:] = ["fuel-still", "force-belt", "clone-vat"]
    table.script("fuel-still", 5, "force-belt", "clone-vat")
    use(table, QUILL, "archives", "consult")
    table.act(OON, "venture", "explore", "abyss")
    table.act(SKARN, "use_power", "commandeer", table.base("archives"), "consult")
    table.act(BRANDT, "science", "method", RIME)
    drawn = [table.game.cards[plans(seat)] for seat in (QUILL, OON, SKARN, RIME)]
    assert drawn == [["fuel-still"], ["force-belt"], ["clone-vat"], ["scientific-method"]]
    assert table.refusal(OON, "science", "method")


def test_sw59_dice_and_other_yields_arrive_each_world_phase_and_are_saved():
    table = inventor(dice=4)
    for project in ("scientific-method", "fuel-still", "flattery-engine"):
        table.call(lambda game, project=project: science.master(game, OON, project))
    table.jump_to(World())
    assert table.game.stocks.of(OON) == {"science dice": 4 + 2 + 1, "Fuel": 1}
    assert len(table.values(held(OON))) == 1 and not table.has(KARN, "science dice")


def test_sw60_a_minutes_conference_on_the_hosts_world_gives_the_host_a_die():
    table = Empire()
    table.act(BRANDT, "science", "confer", OON)
    table.wait(59)
    assert (table.game.world_under(BRANDT), table.has(OON, "science dice")) == ("ishkur", 0)
    table.wait(1)
    assert table.has(OON, "science dice") == 1
    assert table.refusal(BRANDT, "science", "confer", OON).rule == "SW-60"


def test_sw61_sw63_one_roll_a_phase_wastes_doubles_and_makes_the_project_public():
    table = inventor(dice=5)
    assert "Force Belt" not in str(table.view())
    table.script(2, 2, 5)
    table.act(OON, "science", "research", "force-belt", 3)
    assert (
        table.game.research[OON] == {"force-belt": [2, 5]} and table.has(OON, "science dice") == 2
    )
    assert "Force Belt: 2 of 6" in str(table.view())
    assert table.refusal(OON, "science", "research").rule == "SW-61"


def test_case_15_sw61_sw62_sw63_a_zing_sets_a_die_and_completes_the_project():
    table = inventor("ray-sights", [1, 2], dice=5, zing=2)
    table.script(2, 3, 3, 5, 6)
    table.act(OON, "science", "research", "ray-sights", 5)
    table.act(OON, "set_die", "3", "4")
    assert science.completed(table.game, OON) == ["ray-sights"]
    assert table.game.cards[plans(OON)] == ["death-ray"]
    assert table.game.stocks.of(OON) == {"Zing": 1}


def test_sw62_a_zing_rerolls_up_to_three():
    table = inventor(dice=5, zing=1)
    table.script(1, 1, 1, 1, 1, 2, 3, 4)
    table.act(OON, "science", "research", "force-belt", 5)
    assert table.refusal(OON, "reroll_dice", ["1"] * 4)
    table.act(OON, "reroll_dice", ["1"] * 3)
    assert table.game.research[OON]["force-belt"] == [1, 2, 3, 4] and not table.has(OON, "Zing")


def test_sw64_only_a_completed_project_is_shared_for_six_dice_and_both_have_its_effect():
    table = inventor(filled=range(1, 6), dice=7, unobtanium=1)
    assert table.refusal(OON, "science", "teach")
    table.act(OON, "science", "unobtanium", "force-belt", "6")
    assert table.refusal(OON, "science", "teach", "force-belt", KARN).rule == "SW-57"
    table.act(OON, "science", "teach", "force-belt", RIME)
    assert [table.game.rating(seat, "Duelling") for seat in (OON, RIME)] == [1, 1]
    assert table.game.stocks.of(OON) == {"science dice": 1}


def test_sw63_sw45_the_other_projects_have_their_effects():
    table = Empire()
    game = table.game
    for project in ("robot-factory", "gravity-brake", "hypno-radio", "ray-sights", "death-ray"):
        table.call(lambda game, project=project: science.master(game, OON, project))
    assert [base.kind for base in game.bases("the-vats")] == ["hatchery", "town"]
    assert game.statuses.get(words.EMPIRE, words.EARTH) == "saved"
    table.act(OON, "venture", "broadcast", "vossk")
    assert "recolour" in table.offers(OON)
    rocket = table.unit("Rocket", OON, "zone-1", "the-vats", yellow=1)
    table.unit("Rocket", OON, "radland-1", "the-vats", yellow=2)
    table.unit("Rocket", VEX, "radland-1", "bone-flats", yellow=2)
    table.call(lambda game: meteors.place_meteor(game, "zone-1", 11))
    table.combat("tech", 1, 1, 1, 2, 4, 5)
    table.act(OON, "fire", rocket, game.pieces.find("meteor")[0].id)
    assert table.said("Vatmother Oon 6, Captain Vex 5") and table.said("fires 12 against 11.")


@pytest.mark.parametrize(("zing", "gain"), [("no", 1), ("yes", 2)])
def test_sw103_sw41_training_costs_the_turn_number_takes_a_minute_and_is_once_a_turn(zing, gain):
    table = Empire()
    table.game.turn = 3
    table.give(KARN, rp=9, zing=1)
    table.stand("arena", VEX)
    use(table, KARN, "arena", "train-duelling", VEX, zing)
    table.wait(59)
    assert table.game.rating(VEX, "Duelling") == 2
    table.wait(1)
    assert table.game.rating(VEX, "Duelling") == 2 + gain
    assert (table.has(KARN, "RP"), table.has(KARN, "Zing")) == (6, 2 - gain)
    assert table.refusal(KARN, "use_base", table.base("arena"), "train-duelling", VEX)


def test_a_fort_recruits_from_its_worlds_bag_and_the_works_give_two_kinds_of_cube():
    table = Empire()
    table.give(KARN, rp=2)
    table.script("white", "white", "black")
    use(table, KARN, "redgate", "recruit")
    use(table, KARN, "cinders", "engineers")
    assert table.cubes(KARN) == {"white": 2, "black": 1, "yellow": 2, "orange": 1}
