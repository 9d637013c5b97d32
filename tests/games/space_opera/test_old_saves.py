"""Version 1 saves play on from where they stopped."""

import gzip
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.games.space_opera.positions import FILES, ROYAL, Position
from throneroom.engine.match import Match
from throneroom.saves.games import open_game
from throneroom_space_opera import BOX
from throneroom_space_opera.plugin import audit
from throneroom_space_opera.rules.turns import next_up

KEPT = Path(__file__).parents[2] / "kept_saves"
STEPS = json.loads(gzip.decompress((KEPT / "space-opera-steps-v1.json.gz").read_bytes()))
OLD_BOX = replace(BOX, pack=FILES | {name: text.encode() for name, text in STEPS["pack"].items()})


@pytest.fixture
def resume(tmp_path):
    def resumed(name):
        table, save = open_game(Path(shutil.copy(KEPT / f"{name}.throneroom", tmp_path)))
        with save:
            position = Position(kalban="aurel")
            position._match = table.match.copy()
        return position

    return resumed


def test_a_save_in_mid_activation_keeps_the_action_that_was_used(resume):
    table = resume("space-opera-v1")
    assert table.refusal("three", "recruit_citizen").text.startswith("Kalban has used Recruit")
    table.act("three", "pass_action")
    table.act("three", "done")
    assert table.awaited == ["one"]


def test_so_38_an_action_that_a_saved_injury_check_stopped_stays_stopped(resume):
    table = resume("space-opera-injury-check-v1")
    table.expire()
    assert (table.game.deeds, table.held(ROYAL), table.slots) == ([], ["coup"], 1)
    assert table.refusal(ROYAL, "play", "coup").rule == "SO-10"


def stopped_at(step):
    table = Position(box=OLD_BOX, kalban="aurel")
    table._match = Match.from_raw(table._match.loaded, STEPS["states"][step])
    table.seat, table.log = table.game.spotlight.seat, []
    return table


@pytest.mark.parametrize("scene", ["Watch", "Reprieve", "Thwarting", "Declaration"])
def test_a_save_during_a_pause_says_what_happened_and_goes_on(scene):
    table = stopped_at(scene)
    assert table.headline and table.view().tokens
    table.expire()
    assert table.awaited and not list(audit(table.game))
    assert bool(table.game.roll) == (scene == "Reprieve")


def test_so_28_an_action_declared_in_an_old_save_can_still_take_a_modifier():
    table = stopped_at("Objection")
    table.let_be(until="roll")
    assert "roll" in table.offers(table.seat)


@pytest.mark.parametrize(
    ("step", "action"),
    [("Gathering", "roll"), ("Pressing", "stop"), ("Activation", "done"), ("Redraw", "keep")],
)
def test_a_saved_question_is_still_asked(step, action):
    table = stopped_at(step)
    [seat] = table.awaited
    table.act(seat, action)
    assert table.awaited and not list(audit(table.game))


def test_a_saved_spent_activation_has_no_clock_and_can_be_taken_over():
    table = stopped_at("Activation")
    [seat] = next_up(table.game)
    assert table._match.next_deadline() is None
    citizen = table.game.ready(seat)[0]
    table.act(seat, "activate", citizen)
    assert table.game.spotlight.citizen == citizen and not list(audit(table.game))
