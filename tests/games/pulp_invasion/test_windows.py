"""When a Hand card or a die can be played."""

from tests.games.pulp_invasion.positions import (
    MARSH,
    ME,
    dealt,
    edited,
    engaged,
    evading,
    meeting,
    opening,
    searching,
)
from throneroom_pulp_invasion import state


def test_pi_35_play_pauses_at_each_window_if_something_is_playable():
    table = dealt("E2C G1D L1C L1S", hand="E1C", bag="WWWY")
    seen = []
    for action, script in (("carry_on", ""), ("engage", ""), ("draw", "W"), ("draw", "W")):
        seen.append((table.step, table.can("play_card")))
        table.engage() if action == "engage" else table.do(action, script=script)
    assert seen == [("Meet", True), ("EngageOrEvade", True), ("Search", True), ("Search", True)]
    assert table.do("end_round").step == "PickPlanet" and table.can("play_card")


def test_pi_35_and_nowhere_else():
    table = meeting("E2C G1D", hand="A1S A2S", bag="WWY")
    assert table.step == "EngageOrEvade"
    table.script("W", "W")
    assert table.engage().step == "PickPlanet"
    assert (
        not searching(hand="E1C", found="SW1", abilities=(5, 5, 5), script="C", asks=True)
        .do("draw")
        .can("play_card")
    )


def test_pi_36_aid_needs_a_matching_card_and_lasts_for_it_alone():
    table = meeting("G9C G3D G4D", hand="A1C A1D A3C", understood="SW2")
    assert table.legal("play_card") == ["A1D"]
    assert table.do("play_card", "A1D").asked().cost.total == 1
    assert table.asked("G3D").cost.total == table.engage().asked().cost.total == 1
    assert (table.zone(state.HAND), table.zone(state.DISCARDS)) == ("A1C A3C", "A1D")
    assert meeting("G1C G1D", planet="P12", hand="A1D").why_not("play_card", "A1D") == "PI-36"
    assert meeting("G1C G1D", planet="P7", hand="A1D").why_not("play_card", "A1D") == "PI-36"


def test_pi_36_extra_draws_come_only_before_the_first():
    assert opening(hand="A3C").why_not("play_card", "A3C") == "PI-36"
    table = searching(hand="A3C A3D", dice={"UT": 1}).do("play_card", "A3C")
    assert table.draws == 3
    assert table.do("draw", script="W").why_not("play_card", "A3D") == "PI-36"


def test_pi_36_strength_and_evade_effects_at_a_choice():
    box = edited(encounters={"A1": {"hand": "str-1; evade-2"}})
    assert opening(box=box, hand="A1C").why_not("play_card", "A1C") == "PI-36"
    table = meeting(box=box, hand="A1C").do("play_card", "A1C")
    assert table.asked().strength.total == 1
    assert table.do("evade", "C").abilities == (9, 8, 8)
    assert table.asked().evade.total == 2


def test_pi_36_a_card_is_playable_only_if_it_would_do_something():
    assert opening(hand="E1C", bag="Y").why_not("play_card", "E1C") == "PI-36"
    assert meeting("G1C G1D", hand="A1D").can("play_card")
    box = edited(encounters={"A1": {"hand": "evade-1"}, "A2": {"hand": "str+1 @Y1"}})
    assert meeting("G1C G1D", box=box, planet="P12", hand="A1C A2C").legal("play_card") == ["A1C"]


def test_pi_40_one_use_a_round_of_one_option():
    table = meeting("G9D G9C", dice={"WS": 5, "IA": 4}, planet="P11", bag="WWWWWWY")
    assert table.legal("use_die") == ["WS", "IA"]
    assert table.legal("use_die", "WS") == ["0"]
    assert table.use("WS").why_not("use_die") == "PI-40"
    assert table.engage().why_not("use_die") == "PI-40"
    table.script(*"WWWWWW")
    assert not table.engage().game.die_used


def test_pi_40_a_die_may_be_left_unused_at_each_of_its_moments():
    table = opening(dice={"UT": 3}).do("pick_planet", "P1", "planet")
    table.put("G2C G2D G2S G1C", state.DECKS[0])
    assert table.do("carry_on", script=["G2C", "G2D", "G2S", "G1C"]).game.facing == "G2C"
    assert engaged("G3C", {"AI": 2}).do("carry_on").game.facing == "G1D"
    assert evading({"SC": 2}, "DY").do("carry_on").abilities == (9, 7, 8)
    table = searching(dice={"SC": 6}, script=["Y", "SW2"]).do("carry_on")
    assert (table.zone(state.FOUND), table.game.dice) == ("SW2", {"SC": 6})


def test_pi_40_a_die_pays_it_all():
    table = meeting("G6D G1C G2S G3S", dice=MARSH).use("WS", turn=4).do("engage")
    assert table.abilities == (10, 8, 8)
    assert table.game.dice["WS"] == 4
    assert table.why_not("use_die") == "PI-40"


def test_pi_41_a_die_turns_to_any_lower_face_and_1_stays():
    table = meeting("G9D G1C", dice={"WS": 6})
    assert table.legal("use_die", "WS", "0") == ["5", "4", "3", "2", "1"]
    assert (table.use("WS", turn=2).game.dice, table.asked().cost.total) == ({"WS": 2}, 1)
    assert meeting("G9D G1C", dice={"WS": 1}).use("WS").game.dice == {"WS": 1}


def test_pi_41_only_a_roll_takes_a_die_off_1():
    assert opening(dice={"EN": 2, "UT": 1}).why_not("use_die") == "PI-42"
    assert opening(dice={"EN": 2, "UT": 1, "SC": 2}).legal("use_die", "EN", "1") == ["SC"]
    assert meeting("G9C G1S", dice={"EN": 6, "UT": 1}).use("EN").game.dice == {"EN": 5, "UT": 1}
    assert engaged("G3C", {"AI": 6, "UT": 1}).use("AI", "UT", script=[4]).game.dice["UT"] == 4


def test_pi_41_turning_a_die_down_says_what_it_is_being_used_for():
    question = meeting("G9D G1C", dice={"WS": 6}).options(ME, "use_die", "WS", "0").question
    assert question.startswith("Weapons Specialist: Combat costs 3 less, and you cannot")


def test_pi_42_each_face_has_its_moment_and_needs_a_target():
    dice = {"WS": 4, "IA": 1, "SC": 2, "AI": 6, "UT": 6}
    assert opening(dice=dice).refusal(ME, "use_die").text == "No die can be used now."
    assert opening(dice=dice, found="SW1").legal("use_die") == ["UT"]
    assert meeting(dice=dice).legal("use_die") == ["WS"]
    assert meeting(dice=dice, found="SW1").do("evade", "C").legal("use_die") == ["SC"]
    assert meeting(dice=dice, found="SW1").engage().legal("use_die") == ["AI"]
    assert searching(dice=dice).legal("use_die") == ["IA"]
    assert searching("G1C", dice=dice).do("draw", script="WW").step == "PickPlanet"
    assert (
        meeting("G1C G1D", planet="P12", dice=dice).refusal(ME, "use_die").text
        == "No die can be used now."
    )
