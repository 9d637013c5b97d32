"""Which rulings reach Control's queue, in what order, and for how long."""

import pytest

from tests.games.seven_worlds.empire import KARN, VEX, Empire, just_now
from tests.toys.three_rooms import THREE_ROOMS, Ruling
from throneroom.engine.loaded_game import load_game
from throneroom.protocol import commands
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import BOX
from throneroom_seven_worlds.rules.government.powers import QuestionToControl
from throneroom_seven_worlds.rules.pulp.rulings import PulpOutcome, PulpTier

IDEA = "deed-other", "I tame the Sky Kraken."


@pytest.mark.parametrize("mirror", [False, True])
def test_a_new_table_has_its_routine_kinds_unless_it_mirrors(mirror):
    sitters = [Sitter("open")] * 12
    table, save = new_game(load_game(BOX), sitters, {}, None, control=True, mirror=mirror)
    with save:
        assert ("Pulp tier" in table.match.game.umpiring.routine) != mirror


def test_routine_rulings_are_listed_and_own_words_come_first_and_wait(lay):
    laid = lay(BOX, ["remote"] * 14, control=True)
    for topic in laid.loaded.routine_topics:
        laid.host.do(commands.Routine(topic))
    while laid.game.phase != "World":
        laid.host.do(commands.MoveOn())
    laid.act(KARN, "pulp", "deed-scout", "I creep in.")
    laid.act(VEX, "pulp", *IDEA)
    desk = laid.host.screen.desk
    assert [each.title for each in desk.answered[-2:]] == ["Pulp tier", "Pulp outcome"]
    assert "I creep in." in desk.answered[-2].text
    [first] = desk.queue
    assert (first.in_words_of, first.deadline) == (VEX, None)
    laid.wait(600)
    assert laid.game.phase != "World"
    assert laid.host.screen.desk.queue[0].frame == first.frame


def test_sw75_control_says_no_and_the_card_comes_back():
    table = Empire(control=True)
    table.give(VEX, pulp=1)
    table.act(VEX, "pulp", *IDEA)
    table.act(CONTROL, "hand_back")
    assert table.has(VEX, "Pulp cards") == 1 and not table.game.steps(PulpTier)
    assert "Control says no" in just_now(table, VEX)


def test_sw79_a_success_in_own_words_promises_no_effect_that_it_lacks():
    table = Empire(control=True)
    table.give(VEX, pulp=1)
    table.act(VEX, "pulp", *IDEA)
    table.act(CONTROL, "set_tier", 0)
    assert "changes nothing" in table.playing(PulpOutcome).if_unanswered(table.game)
    table.default()
    assert "changes nothing" in just_now(table, VEX)


def test_moving_on_never_settles_a_ruling_that_someone_has_open(lay):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    laid.act(laid.game.seats[2], "roll")
    laid.host.do(commands.TakeUp(laid.host.screen.desk.queue[0].frame))
    assert "Control (Hal) has a ruling open" in laid.host.do(commands.MoveOn()).refusal
    assert laid.game.steps(Ruling)


def test_own_words_head_the_queue_though_they_have_no_clock(lay):
    laid = lay(BOX, ["remote"] * 12, control=True, edit=ask_crom)
    titles = [each.title for each in laid.host.screen.desk.queue]
    assert titles == ["Question to Control", "Radium and meteors"]


def ask_crom(game):
    game.alongside(QuestionToControl(KARN, "Who plots?"))
