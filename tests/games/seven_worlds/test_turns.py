"""The turn's phases, and the end of the game."""

import pytest

from tests.games.seven_worlds.empire import (
    EMPEROR,
    KARN,
    OON,
    Empire,
    granted,
)
from throneroom.sdk import CONTROL, Refusal
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import turns
from throneroom_seven_worlds.rules.characters import wounds
from throneroom_seven_worlds.rules.council import Councils
from throneroom_seven_worlds.rules.emperor.throne import Succession
from throneroom_seven_worlds.rules.favour import ImperialFavour
from throneroom_seven_worlds.rules.science import projects
from throneroom_seven_worlds.rules.steps import Phase
from throneroom_seven_worlds.rules.turns import EndOfTurn
from throneroom_seven_worlds.rules.world.phase import World


def test_sw1_sw2_phases_run_in_order_and_the_first_turn_has_a_long_war_and_no_council():
    table = Empire(12, fresh=True, control=True)
    clocks = []
    while len(clocks) < 13:
        if phase := table.playing(Phase):
            clocks.append((table.game.phase, phase.seconds(table.game)))
            table.advance()
        else:
            table.act(CONTROL, table.offers(CONTROL)[0])
    later = [("World", 600), ("Assassin", 60), ("Imperial Favour", 60)]
    first = [("Movement", 120), ("Combat", 360), ("Outcome", 120)]
    usual = [("Council", 300), ("Movement", 60), ("Combat", 180), ("Outcome", 60)]
    assert clocks == first + later + usual + later


def test_sw1_a_late_action_is_refused():
    table = Empire(fresh=True)
    table.wait(120)
    with pytest.raises(Refusal, match="cannot 'order' during"):
        table.act(KARN, "order", table.game.units(KARN)[0].id, "cinders")


@pytest.mark.parametrize("control", [False, True])
def test_sw1_with_control_a_phase_lasts_its_time_though_everyone_is_done(control):
    table = Empire(12, fresh=True, control=control)
    for seat in set(table.awaited) - {CONTROL}:
        table.act(seat, "finish_phase")
    assert (table.game.phase == "Movement") == control


def test_sw3_with_the_emperor_dead_there_is_no_council_and_no_favour_phase():
    table = Empire()
    table.favour(KARN, hidden=[3])
    table.call(lambda game: wounds.die(game, EMPEROR))
    table.game.turn = 2
    table.jump_to(Councils(), ImperialFavour(), World())
    assert not table.said("2: Council") and not table.said("2: Imperial Favour")


@pytest.mark.parametrize(("plea", "earth"), [("plea-earth", "saved"), ("plea-army", "destroyed")])
def test_earth_dies_as_turn_8_ends_unless_it_is_saved(plea, earth):
    table = granted(plea)
    table.game.turn = 7
    table.jump_to(EndOfTurn())
    assert not table.said("Earth is destroyed")
    table.jump_to(EndOfTurn())
    assert table.game.statuses.get(terms.EMPIRE, terms.EARTH) == earth


def test_the_game_ends_with_objectives_revealed_and_marked_and_no_winner():
    table = Empire(turns="1")
    assert "Win a duel" not in str(table.view())
    table.jump_to(EndOfTurn())
    table.act(KARN, "mark_objectives", ["0", "2"])
    table.advance()
    assert table.game.result.winners == []
    assert "Win a duel" in str(table.view()) and "2 of 4" in str(table.view().standings)


def test_sw1_orders_are_not_drafted_late_and_a_ruling_is_settled_with_its_phase():
    table = Empire(control=True)
    table.jump_to(World(), World())
    assert not {"draft_order", "order"} & set(table.offers(KARN))
    table.script(3)
    table.act(KARN, "venture", "explore", "abyss")
    table.advance()
    assert table.has(KARN, "Zing") == 1


def test_a_last_round_that_is_called_ends_the_game_and_earth_is_not_saved_too_late():
    table = Empire()
    table.game.statuses.set(terms.EMPIRE, terms.EARTH, terms.DESTROYED)
    table.call(lambda game: projects.master(game, OON, "gravity-brake"))
    table.call_last_round()
    table.jump_to(EndOfTurn())
    table.advance()
    assert table.game.turn == 1 and table.said("Earth is destroyed, and Emperor Malgor reigns")


def test_earth_is_given_no_date_that_the_game_will_not_reach():
    table = Empire()
    assert table.view().side[0].items[1].text.startswith("Earth dies after turn")
    table.call_last_round()
    assert table.view().side[0].items[1].text == "Earth is in peril"


def test_sw1_a_last_round_called_between_turns_is_the_next():
    table = Empire(control=True)
    assert turns.would_be_last(table.game) == "Turn 1"
    table.game.statuses.clear("empire", "throne")
    table.jump_to(Succession(), turns.NewTurn())
    assert turns.would_be_last(table.game) == "Turn 2"
