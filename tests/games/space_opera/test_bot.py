"""The sensible bot. The long runs need `pytest -m soak`."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from tests.games.space_opera.positions import ROYAL, SENATE, Position
from throneroom.engine.bots.hints import advice
from throneroom.sdk import Decision
from throneroom.testing import self_play
from throneroom_space_opera import BOX
from throneroom_space_opera.bot.plans import Planner
from throneroom_space_opera.bot.replies import decide
from throneroom_space_opera.plugin import audit
from throneroom_space_opera.rules.senate import Division


def audited(game, lines):
    assert list(audit(game)) == []


def wins_against_random(games):
    wins = 0
    for seed in range(games):
        players = ["random"] * 4
        players[seed % 4] = "sensible"
        game = self_play(BOX, 4, players=players, seed=seed)
        wins += game.seats[seed % 4] in game.result.winners
    return wins


def test_the_bot_recruits_converts_and_topples():
    said = []
    self_play(BOX, 3, players=["sensible"], seed=1, watch=lambda game, lines: said.extend(lines))
    assert {"SO-18", "SO-19", "SO-22", "SO-23"} <= {line.rule for line in said}
    assert sum("government passes" in line.text for line in said) >= 4


def test_the_bot_beats_random_play():
    assert wins_against_random(8) >= 6


@pytest.mark.soak
def test_200_games_finish_with_nothing_lost():
    for seed in range(200):
        players = [["random"], ["sensible", "random"], ["sensible"], ["random"]][seed % 4]
        assert self_play(BOX, 2 + seed % 3, players=players, seed=seed, watch=audited).result


@pytest.mark.soak
def test_one_sensible_bot_wins_half_of_200_games_against_three_random():
    wins = wins_against_random(200)
    print(f"the sensible bot won {wins} of 200")
    assert wins >= 100


@pytest.mark.soak
@pytest.mark.timeout(600)
def test_no_bloc_takes_over_two_fifths_of_the_wins():
    games = [self_play(BOX, 4, players=["sensible"], seed=seed) for seed in range(200)]
    wins = Counter(game.blocs[seat] for game in games for seat in game.result.winners)
    print(wins, Counter(game.turn for game in games))
    assert max(wins.values()) <= 0.4 * wins.total()


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_three_seats_play_four_turns_and_seldom_share_the_win():
    """The stand-ins were tuned on seeds below 1000."""
    games = [self_play(BOX, 3, players=["sensible"], seed=seed) for seed in range(1000, 1200)]
    shared = sum(len(game.result.winners) > 1 for game in games)
    print(Counter(game.turn for game in games), f"{shared} of {len(games)} shared")
    assert median(game.turn for game in games) >= 4
    assert shared <= 0.2 * len(games)


def test_the_bot_winds_the_clock_down_when_ahead_and_back_when_behind():
    for planets, way in [(["dunst"], "-1"), (["aurel", "solne"], "1")]:
        table = Position(*planets, madalla="enalda")
        table.set_clock(2)
        planner = Planner(Decision(table.seen_by(SENATE), SENATE, None, Random(0), None, None))
        plans = planner.plans_at("madalla", "enalda")
        [motion] = [plan for plan in plans if plan.name == "Great Referendum"]
        assert (motion.move.answers[-1], motion.worth > 0) == (way, True)


@pytest.mark.parametrize(
    ("wealth", "others", "answers"),
    [
        (4, {}, ["kalban", 3, "against"]),
        (2, {}, []),
        (4, {"hyrala": "labica"}, []),
        (9, {"krelane": "labica"}, ["kalban", 7, "against"]),
    ],
)
def test_the_bot_buys_just_the_votes_that_defeat_a_motion(wealth, others, answers):
    table = Position(madalla="enalda", kalban="enalda", **others)
    table.fund("kalban", wealth)
    table.do("use_power", "great-referendum", "-1")
    table.do("vote_for")
    game = table.seen_by(ROYAL)
    move = decide(Decision(game, ROYAL, game.current(Division), Random(0), None, None))
    assert (move.action, move.answers) == ("buy_votes" if answers else "vote_against", answers)
    table.act(ROYAL, move.action, *move.answers)


@pytest.mark.parametrize(
    ("start", "goal", "riders"), [("aurel", "cristal", ["caan"]), ("cristal", "aurel", [])]
)
def test_the_bot_takes_a_companion_to_where_it_has_more_to_do(start, goal, riders):
    table = Position(goal, kalban=start, caan=start, kelling=start)
    planner = Planner(Decision(table.seen_by(ROYAL), ROYAL, None, Random(0), None, None))
    assert planner.riders("kalban", goal) == [riders]


@pytest.mark.parametrize(("boxes", "advised"), [(["senate"], True), (["forum"], False)])
def test_a_hint_takes_the_planet_at_hand_before_looking_for_another(boxes, advised):
    table = Position("hyph", fula="ahnad")
    table.align("ahnad", "navy", *boxes, "forum")
    table.align("hyph", "senate", "senate", "senate")
    table.set_clock(3)
    play = advice(table._match, table._match.outlook(), table.seat)
    assert (play.action == "no_confidence") == advised
