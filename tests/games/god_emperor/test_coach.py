"""The pupil here knows only what the coach's words say."""

import re
from random import Random

import pytest

from throneroom.engine.bots.players import Player
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.testing import Scenario, self_play
from throneroom_god_emperor import BOX
from throneroom_god_emperor.plugin import RULES

READINGS = {
    r"Drag your shield from (\w+) to (\w+), and send (\d+)\.": lambda start, end, count: (
        "move",
        [f"unit:cat@{start}", end, int(count)],
    ),
    r"Press Recruit, and raise (\d+) in (\w+)\.": lambda count, at: ("recruit", [at, int(count)]),
    r"Drag the card ([\w ]+) to (\w+)\.": lambda card, at: (
        "play_favor",
        [card.replace(" ", "-"), at],
    ),
    r"Tick Betray Sovereign\.": lambda: ("betray", []),
    r"(?:Tick|Untick) (\w+)": lambda house: ("tick", [house]),
    r"Press Seal\.": lambda: ("seal", []),
}


def obey(match, advice):
    prompt = match.openings("cat")[0].prompt
    if found := re.match(r"Strike out the Move to (\w+)\.", advice):
        lines = [(order.kind, order.target) for order in match.game.sheets["cat"].orders]
        return match.act("cat", prompt, "strike", [str(lines.index(("move", found[1].lower())))])
    for pattern, meaning in READINGS.items():
        if found := re.match(pattern, advice.removeprefix("You lead House Cat. ")):
            action, answers = meaning(*map(str.lower, found.groups()))
            return match.act("cat", prompt, action, answers)
    raise AssertionError(f"not an instruction: {advice}")


def take_lesson(seed, waywardness=0.0):
    """The finished game, its log, and all that the coach said."""
    edition, rng = load_game(BOX), Random(seed)
    match, _ = Match.start(edition, BOX.seats[0], BOX.lesson, str(seed))
    kinds = {"cat": "random", "wolf": "sensible", "ram": "sensible"}
    players = {seat: Player(edition, kind, seat, rng) for seat, kind in kinds.items()}
    log, said = [], []
    while True:
        said.append(RULES.hand(match.outlook().known_to("cat"), "cat").coach)
        if match.game.result:
            return match.game, log, said
        assert len(said) < 1000
        if not (awaited := match.awaited()):
            run = skip_to_deadline(match)
        elif awaited[-1] == "cat" and rng.random() >= waywardness:
            run = obey(match, said[-1])
        else:
            run = players[awaited[-1]].play(match)
        log += [line.text for line in run.lines]


def victories(seeds):
    won = 0
    for seed in seeds:
        game, log, said = take_lesson(seed)
        second_month = log[log.index("Month 2") : log.index("Month 3")]
        assert any(re.match(r"Battle in \w+: Cat 2", line) for line in second_month)
        assert any(advice.startswith("Your attack is 2") for advice in said)
        assert game.month == 4 and said[-1].startswith("That is the War Room.")
        won += game.result.winners == ["cat"] and game.throne.by_force
    return won


def test_a_pupil_who_obeys_fights_a_battle_and_takes_the_throne():
    assert victories(range(12)) >= 11


@pytest.mark.soak
def test_a_pupil_who_obeys_fights_a_battle_whatever_the_seed():
    won = victories(range(500))
    print(f"the pupil takes the throne in {won} of 500 lessons")
    assert won >= 450


@pytest.mark.parametrize("seed", range(12))
def test_a_wayward_pupil_is_always_given_short_advice_that_can_be_followed(seed):
    _, _, said = take_lesson(seed, waywardness=0.4)
    assert all(0 < len(advice) < 170 for advice in said)


def test_the_advised_move_is_marked_on_the_map():
    hand = Scenario(BOX, 3, options=BOX.lesson).hand("cat")
    assert f"from Amn to {hand.tokens['aim'].place.title()}," in hand.coach


def test_a_pupil_who_sends_the_whole_army_to_the_castle_is_put_right():
    lesson = Scenario(BOX, 3, options=BOX.lesson)
    lesson.game.pieces.move("unit:cat@amn", "uhh", 3)
    lesson.act("cat", "move", "unit:cat@uhh", "cry", 3)
    assert lesson.hand("cat").coach.startswith("Strike out the Move to Cry. 2 units are enough")


def test_only_a_lesson_has_a_coach():
    assert Scenario(BOX, 3, options={"rooms": "war"}).hand("cat").coach == ""


@pytest.mark.parametrize("seats", [9, 12])
def test_the_coach_has_advice_at_any_table(seats):
    def watch(game, lines):
        assert RULES.hand(game, game.seats[-1]).coach

    assert self_play(BOX, seats, options={"rooms": "lesson", "months": "3"}, watch=watch).result


def test_a_pupil_who_sends_too_few_is_put_right_before_sealing():
    lesson = Scenario(BOX, 3, options=BOX.lesson)
    lesson.act("cat", "move", "unit:cat@amn", lesson.hand("cat").tokens["aim"].place, 1)
    hand = lesson.hand("cat")
    assert hand.coach.endswith("It sends only 1, and you need 3 there.")
    assert (hand.advised.action, hand.advised.answers) == ("strike", ("0",))
