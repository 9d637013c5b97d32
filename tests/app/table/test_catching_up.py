"""What "Since your last turn" tells, along games of seeded bots."""

import pytest

from throneroom.system.catalog import find_box
from throneroom.table.story.catching_up import MOST_LINES, since_last_turn


def absences(lay, game, seats, steps):
    """As each seat is asked anew: the seat, whether it is its turn, its note and the log."""
    laid = lay(find_box(game), ["sensible"] * seats, seed=1)
    laid.autopilot.pace, table, log, asked = 0, laid.table, [], []
    for _ in range(steps):
        if laid.game.result:
            return
        laid.seconds += laid.autopilot.wait() + 0.001
        log += laid.autopilot.step().lines
        before, asked = asked, [s for s in table.match.awaited() if s in laid.game.seats[:3]]
        for seat in (each for each in asked if each not in before):
            note = since_last_turn(table, seat, seat)
            yield laid.game, seat, table.views.view.turn == seat, note.lines if note else [], log


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("revenge", 3),
        ("space-opera", 3),
        ("pulp-invasion", 1),
        ("god-emperor", 3),
        ("seven-worlds", find_box("seven-worlds").seats[0]),
    ],
)
def test_news_is_short_and_never_a_seats_own_doing_or_anothers_secret(lay, game, seats):
    seen = 0
    for state, seat, _, told, log in absences(lay, game, seats, 150):
        seen += 1
        assert len(told) <= MOST_LINES
        readable = {line.text for line in log if line.to is None or seat in line.to}
        assert {text for text in told if not text.startswith("The log has")} <= readable
        own_doing = tuple(f"{state.name(seat)} {verb}" for verb in ("activates", "rolls", "plays"))
        assert not any(text.startswith(own_doing) for text in told)
    assert seen


def test_a_government_that_fell_is_told_as_the_turn_comes_and_a_quiet_absence_is_not(lay):
    read, falls, quiet = {}, 0, 0
    for state, seat, own_turn, told, log in absences(lay, "space-opera", 3, 400):
        if not own_turn:
            continue
        turns = [n for n, line in enumerate(log) if f"{state.name(seat)} activates" in line.text]
        others = [n for n, line in enumerate(log) if " activates" in line.text and n not in turns]
        since = next((n for n in others if n > max(turns, default=0)), len(log))
        missed = [line.text for line in log[since:] if "government passes" in line.text]
        if missed and read.get(seat) != since:
            read[seat], falls = since, falls + 1
            assert missed[-1] in told
        quiet += not told
    assert falls > 2 and quiet > falls
