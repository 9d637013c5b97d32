"""The agencies, the Emperor's visit and the Tribute."""

import pytest

from tests.seven_worlds.empire import (
    EMPEROR,
    IXION,
    JESSA,
    KARN,
    MINISTERS,
    OON,
    RIME,
    SKARN,
    ULU,
    VEX,
    Empire,
)
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import agencies, propaganda, words
from throneroom_seven_worlds.assassin import Assassin
from throneroom_seven_worlds.state import held
from throneroom_seven_worlds.turns import NewTurn
from throneroom_seven_worlds.world import World


@pytest.mark.parametrize(
    ("scores", "minions"), [([20, 20, 7, 0, 0], [3, 3, 2, 1, 1]), ([0] * 5, [2] * 5)]
)
def test_case_16_sw66_minions_follow_declared_favour(scores, minions):
    table = Empire(28)
    for minister, score in zip(MINISTERS, scores, strict=True):
        table.favour(minister, [score // 2, score - score // 2], [13] * (minister == IXION))
    table.jump_to(NewTurn())
    assert [table.has(minister, "minions") for minister in MINISTERS] == minions


def test_sw67_ministers_commit_minions_at_the_capital():
    table = Empire()
    table.give(SKARN, minions=3)
    table.give(OON, minions=3)
    table.stand("glacier", SKARN)
    table.act(SKARN, "place_minions", "war", 2)
    assert (agencies.staff(table.game, "war"), table.has(SKARN, "minions")) == ({SKARN: 2}, 1)
    assert table.game.where(SKARN) == "capital"
    assert table.refusal(OON, "place_minions").rule == "SW-67"


def treasury():
    table = Empire()
    table.minions(SKARN, "treasury", 2)
    table.minions(ULU, "treasury", 1)
    return table


def test_case_17_sw69_sw71_a_new_leader_may_use_a_major_power_again():
    table = treasury()
    assert table.refusal(ULU, "use_power", "windfall").rule == "SW-69"
    table.act(SKARN, "use_power", "stipend")
    table.act(SKARN, "use_power", "windfall")
    table.minions(ULU, "treasury", 1)
    assert table.refusal(ULU, "use_power", "windfall").rule == "SW-69"
    table.minions(ULU, "treasury", 1)
    table.act(ULU, "use_power", "windfall")
    assert (table.has(SKARN, "RP"), table.has(ULU, "RP")) == (8, 6)


def test_sw69_a_tie_gives_neither_minister_the_major_power():
    table = treasury()
    table.minions(ULU, "treasury", 1)
    assert {table.refusal(s, "use_power", "windfall").rule for s in (SKARN, ULU)} == {"SW-69"}


def test_case_17_sw72_the_agency_with_most_blame_is_barred_but_a_tie_bars_none():
    table = treasury()
    table.game.pieces.add("blame", "", "treasury", 2)
    table.game.pieces.add("blame", "", "war", 1)
    assert table.refusal(SKARN, "use_power", "stipend").rule == "SW-72"
    table.game.pieces.add("blame", "", "war", 1)
    table.act(SKARN, "use_power", "stipend")


def test_sw68_sw70_each_use_exhausts_a_minion_until_next_turn():
    table = treasury()
    table.act(SKARN, "use_power", "stipend")
    table.act(ULU, "use_power", "stipend")
    assert table.refusal(SKARN, "use_power", "stipend").rule == "SW-68"
    table.game.pieces.add(words.READY, SKARN, "treasury", -1)
    table.game.pieces.add(words.EXHAUSTED, SKARN, "treasury", 1)
    assert table.refusal(SKARN, "use_power", "windfall").rule == "SW-70"
    table.jump_to(NewTurn())
    assert table.game.pieces.count(words.READY, ULU, "treasury") == 1
    assert not table.game.pieces.find(words.EXHAUSTED)


def test_sw70_a_power_turns_a_ready_minion_over():
    table = treasury()
    table.act(SKARN, "use_power", "windfall")
    counts = [table.game.pieces.count(k, SKARN, "treasury") for k in (words.READY, words.EXHAUSTED)]
    assert counts == [1, 1]


def test_sw73_a_tribute_repeats_a_major_power_once():
    table = treasury()
    table.minions(SKARN, "treasury", 2)
    table.act(SKARN, "use_power", "windfall")
    assert table.refusal(SKARN, "use_power", "windfall").rule == "SW-73"
    table.give(SKARN, tribute=2)
    table.act(SKARN, "use_power", "windfall")
    assert table.game.stocks.of(SKARN) == {"RP": 12, "Tribute": 1}
    assert table.refusal(SKARN, "use_power", "windfall").rule == "SW-73"


def mandarin(**options):
    table = Empire(**options)
    for agency in table.game.components.agencies:
        table.minions(SKARN, agency, 2)
    return table


def test_conscription_uses_a_subjects_base_and_none_of_its_slots():
    table = mandarin()
    table.give(SKARN, rp=2)
    table.act(SKARN, "use_power", "requisition", table.base("cinders"), "engine")
    table.act(SKARN, "use_power", "commandeer", table.base("cinders"), "engine")
    assert table.game.stocks.of(SKARN) == {"Engines": 2}
    assert not table.game.uses(table.base("cinders"), "engine")


def test_war_protocol_and_truth():
    table = mandarin()
    table.favour(KARN, [9])
    table.script(4)
    table.act(SKARN, "use_power", "muster")
    table.act(SKARN, "use_power", "mobilise", KARN)
    table.act(SKARN, "use_power", "flatter")
    table.act(SKARN, "use_power", "precedence", KARN, SKARN)
    table.act(SKARN, "use_power", "proclaim")
    assert table.has(SKARN, "black") == 6 and table.game.marked(KARN, words.LICENCE)
    assert table.values(held(SKARN)) == [4, 9]
    table.jump_to(propaganda.Propaganda())
    assert table.game.speakers[1] == SKARN


def test_sw67_minions_and_blame_move_only_by_powers():
    table = mandarin()
    game = table.game
    table.minions(ULU, "war", 3)
    assert table.refusal(SKARN, "use_power", "transfer", "ulu@war")
    table.act(SKARN, "use_power", "transfer", "skarn@fear", "crom")
    table.act(SKARN, "use_power", "reshuffle", "ulu@war", "fear", "skarn@fear", "war")
    table.act(SKARN, "use_power", "denounce", "ulu@war")
    table.act(SKARN, "use_power", "disintegrate", "ulu@war")
    assert [agencies.staff(game, a) for a in ("war", "fear")] == [{SKARN: 3}, {ULU: 1}]
    assert agencies.staff(game, "chamber") == {SKARN: 2, ULU: 1}
    table.act(SKARN, "use_power", "accuse", "war")
    table.act(SKARN, "use_power", "revise", "war", "crom")
    assert agencies.blame(game) == {"crom": 1}


def test_croms_question_waits_in_controls_queue_and_is_answered_in_private():
    table = mandarin(control=True)
    table.act(SKARN, "use_power", "oracle", "Who is the Assassin?")
    table.advance()
    table.act(CONTROL, "answer", "Ask the butler.")
    assert table.said("Ask the butler", SKARN) and not table.said("Ask the butler", ULU)


def visit(table, world):
    table.jump_to(Assassin(), World())
    table.act(EMPEROR, "visit", world)


def test_sw52_the_visit_turns_any_of_five_discs_and_favours_those_who_live_there():
    table = Empire()
    table.script("white", "white", "blue", "black", "orange")
    visit(table, "golgotha")
    table.act(EMPEROR, "recolour", ["white", "white", "blue"])
    assert table.discs("golgotha") == [9, 2, 5, 4] and table.game.world_under(EMPEROR) == "golgotha"
    assert [seat for seat in table.game.seats if table.values(held(seat))] == [VEX, KARN]


def ambush(**options):
    table = Empire(**options)
    table.game.plots = {VEX: ""}
    before = table.view()
    table.act(VEX, "plot", "vossk")
    assert table.view() == before and "plot" not in table.offers(JESSA)
    return table


@pytest.mark.parametrize(
    ("world", "die", "emperor", "captor"),
    [("vossk", 4, "", ""), ("vossk", 3, EMPEROR, EMPEROR), ("nerith", 4, EMPEROR, "")],
)
def test_sw90_sw52_an_assassin_on_the_right_world_kills_or_is_captured(world, die, emperor, captor):
    table = ambush()
    table.script(3, die, 3, 3)
    visit(table, world)
    assert table.game.emperor == emperor
    assert table.said("Emperor Malgor captures Captain Vex") == bool(captor)
    assert bool(table.values(held(RIME))) == bool(captor)


def test_sw90_control_may_rule_on_the_attempt():
    table = ambush(control=True)
    visit(table, "vossk")
    table.act(CONTROL, "rule_attempt", "yes")
    assert not table.game.emperor


def test_sw91_the_chamber_is_emptied_and_a_default_is_announced_and_blamed():
    table = Empire()
    table.minions(SKARN, "chamber", 2)
    table.give(KARN, tribute=4)
    table.game.statuses.set("aurelon", words.REBELLION)
    for world in ("golgotha", "ishkur", "fangoria", "nerith"):
        table.act(KARN, "venture", "tribute", world)
    visit(table, "targol")
    assert not agencies.staff(table.game, "chamber") and table.has(EMPEROR, "Tribute") == 4
    assert table.said("No Tribute has come from Vossk.")
    assert agencies.blame(table.game) == {"tribute": 1}
