"""The count of clicks, checked by pressing through the same moves in the window."""

from itertools import takewhile

import pytest

from tests.playthroughs.clicks import MEASURES
from tests.playthroughs.person import Person
from throneroom.system.catalog import find_box

OPENINGS = [
    ("god-emperor", True, lambda unit: not unit or unit[0] <= 2),
    ("space-opera", True, lambda unit: not unit or unit < (1, 9)),
    ("pulp-invasion", False, lambda unit: unit <= 4),
]


@pytest.mark.soak
@pytest.mark.timeout(600)
@pytest.mark.parametrize(("game", "big", "early"), OPENINGS, ids=[row[0] for row in OPENINGS])
def test_the_window_takes_the_clicks_that_were_counted(lay, sit, game, big, early):
    measure = MEASURES[game]
    laid = lay(find_box(game), ["here"] * measure.seats, options=measure.options, seed=1)
    person, wrong = Person(laid, sit(laid, big=big)), []
    moves = list(takewhile(lambda move: early(move.unit), measure.in_order(1)))
    for index, move in enumerate(moves):
        person.watch()
        before = person.presses
        person.make(move, moves[index + 1 :])
        if move.clicks < (pressed := person.presses - before) and not move.extra:
            wrong.append(f"{move.unit} {move.name}: {pressed}, not {move.clicks}")
        print(move.unit, move.name, move.way, move.clicks, move.extra, pressed)
    person.watch()
    print(f"{game}: {person.presses} presses, and {person.fetches} of Hand or More…")
    assert not wrong
    assert not early(measure.unit(laid.game, laid.game.seats[0], ""))
