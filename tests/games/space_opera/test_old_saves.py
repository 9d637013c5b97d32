"""Version 1 saves play on from where they stopped."""

import gzip
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.games.space_opera.positions import CHURCH, FILES, ROYAL, Position
from throneroom.engine.match import Match
from throneroom.saves.games import open_game
from throneroom_space_opera import BOX
from throneroom_space_opera.plugin import audit
from throneroom_space_opera.rules.actions.travel import FreeTravel
from throneroom_space_opera.rules.turns import next_up
from throneroom_space_opera.state import DISCARDS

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
    [
        ("Gathering", "roll"),
        ("Pressing", "stop"),
        ("Activation", "done"),
        ("Redraw", "keep"),
        ("Spending", "keep_wealth"),
        ("Spending, with the roller paid up", "keep_wealth"),
        ("Outcome", "forgo"),
        ("FreeTravel", "stay"),
    ],
)
def test_a_saved_question_is_still_asked(step, action):
    table = stopped_at(step)
    table.act(table.awaited[0], action)
    assert table.awaited and not list(audit(table.game))


def test_a_saved_spent_activation_has_no_clock_and_can_be_taken_over():
    table = stopped_at("Activation")
    [seat] = next_up(table.game)
    assert table._match.next_deadline() is None
    citizen = table.game.ready(seat)[0]
    table.act(seat, "activate", citizen)
    assert table.game.spotlight.citizen == citizen and not list(audit(table.game))


@pytest.mark.parametrize("card", ["envoy", ""])
def test_so_28_a_modifier_declared_in_a_version_2_save_is_still_added(card):
    table = Position(kalban="aurel", baluvula="aurel")
    table.deal(ROYAL, "envoy")
    table.deal(CHURCH, "coup")
    table.do("recruit_population")
    raw = table._match.to_raw()
    steps = [frame["step"] for frame in raw["flow"]["stacks"][0]["frames"]]
    [rolling] = [step for step in steps if step["step"] == "Rolling"]
    del rolling["modifiers"]
    rolling["modifier"], raw["version"] = {ROYAL: card}, 2
    table._match = Match.from_raw(table._match.loaded, raw)
    table.act(CHURCH, "let_pass")
    assert table.game.cards[DISCARDS] == [card] * bool(card)


def test_so_28_a_save_that_was_asked_for_modifiers_can_add_one():
    table = stopped_at("Gathering")
    [seat], roll = table.awaited, table.game.tray
    card = next(
        c
        for c in table.game.components.cards.values()
        if c.roll == roll.rolled and c.kind == "modifier"
    )
    table.game.cards[seat].append(card.id)
    before = roll.count
    table.act(seat, "modify", card.id)
    assert table.game.tray.count == min(6, before + 2)


def answer_first(table, action):
    seat, answers = table.awaited[0], []
    while (choice := table.options(seat, action, *answers)).kind != "confirm":
        answers.append(choice.legal[0].id if choice.kind == "one" else [])
    table.act(seat, action, *answers)
    return answers


@pytest.mark.parametrize("step", ["Picking", "Settling", "FreeTravel"])
def test_so_17_a_save_keeps_its_free_trip_to_the_new_planet(step):
    table = stopped_at(step)
    now = table.game.spotlight
    slots, planets = now.slots, {*table.game.planets}
    while offers := {"pick", "pick_openly", "align"} & {*table.offers(now.seat)}:
        answer_first(table, *offers)
    if step == "Picking":
        [planet] = {*table.game.planets} - planets
        riders = [[]] * (len(table.game.present(table.game.where(now.citizen))) > 1)
        table.act(now.seat, "travel", now.citizen, planet, *riders)
    else:
        planet = table.game.current(FreeTravel).goal
        answer_first(table, "travel")
    assert (table.game.where(now.citizen), table.slots) == (planet, slots)


@pytest.mark.parametrize(
    ("step", "action"), [("Pressing with a success", "stop_and_move"), ("Outcome", "choose")]
)
def test_so_22_a_saved_success_still_moves_its_box(step, action):
    table = stopped_at(step)
    box, bloc = answer_first(table, action)
    planet, number = box.split("/")
    assert (table.game.boxes(planet)[int(number) - 1], table.game.deeds) == (bloc, [])
