"""The evening's tally, solo bests, and secrets retold."""

import pytest

from throneroom.client import results
from throneroom.client.third_person import third_person
from throneroom.sdk import Feat

HOUR = 3600


def test_an_evening_counts_each_of_its_games_once():
    games = [("old", 0, "Ann"), ("a", 20, "Ben"), ("b", 22, "Ann"), ("b", 23, "Ben")]
    for name, hour, winner in games:
        last = results.EndedGame(name, "revenge", hour * HOUR, ["Ann", "Ben"], [winner])
        kept = results.note(last)
    assert results.evening(kept, last) == (2, [("Ben", 2), ("Ann", 0)])


def test_the_best_result_at_each_level_is_kept():
    for n, (level, merit) in enumerate([("Easy", 1), ("Easy", 3), ("Hard", 0), ("Easy", 3)]):
        kept = results.note(results.EndedGame(str(n), "pulp", n, [], [], Feat(level, "", (merit,))))
    assert [each.id for each in results.bests(kept, "pulp")] == ["1", "2"]


@pytest.mark.parametrize(
    ("secret", "told"),
    [
        ("You are the assassin. You keep your head.", "Vex is the assassin. They keep their head."),
        ("You secretly carry a knife.", "Vex secretly carries a knife."),
        ("You may go to Karn.", "Vex may go to Karn."),
        ("Your spy tells you nothing.", "Vex's spy tells them nothing."),
        ("Karn betrays you at dawn.", "Karn betrays Vex at dawn."),
        ("Objective: Marry well.", "Vex: Objective: Marry well."),
        ("Control deals Vex a card.", "Control deals Vex a card."),
        ("Vex draws a card.", "Vex draws a card."),
    ],
)
def test_a_secret_is_retold_in_the_third_person(secret, told):
    assert third_person(secret, "Vex") == told
