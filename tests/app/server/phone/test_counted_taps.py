"""The count of clicks on phones, checked by tapping through the same moves."""

from dataclasses import replace
from itertools import groupby, takewhile

import pytest

from tests.playthroughs.clicks import MEASURES
from tests.playthroughs.finger import Finger
from throneroom.system.catalog import find_box

OPENINGS = {
    "space-opera": lambda unit: not unit or unit[0] <= 2,
    "god-emperor": lambda unit: not unit or unit[0] <= 2,
    "revenge": lambda unit: unit[0] <= 20,
    "pulp-invasion": lambda unit: unit <= 4,
}


@pytest.mark.soak
@pytest.mark.timeout(900)
@pytest.mark.parametrize("game", OPENINGS)
def test_phones_take_the_taps_that_were_counted(hall, phone, game):
    measure = replace(MEASURES[game], phones=True)
    room = hall(find_box(game), ["open"] * measure.seats, options=measure.options, seed=1)
    codes = room.table.record.seat_codes
    phones = {seat: phone(room.link(codes[seat]), scale=1) for seat in room.game.seats}
    for each in phones.values():
        each.page.emulate_media(reduced_motion="reduce")
        each.page.locator("#board > svg").wait_for()
    finger, wrong = Finger(room, phones), []
    moves = list(takewhile(lambda move: OPENINGS[game](move.unit), measure.in_order(1)))
    for _, unit in groupby(moves, lambda move: move.unit):
        measured = measure.counts(unit := list(unit))
        for move in unit:
            before = finger.presses
            print(move.unit, move.name, move.way, move.play.answers, flush=True)
            finger.make(move, counted=measured and not move.extra)
            if move.clicks < (pressed := finger.presses - before):
                wrong.append(f"{move.unit} {move.name}: {pressed}, not {move.clicks}")
    print(f"{game}: {len(moves)} moves, {finger.presses} presses and {finger.zooms} zooms")
    assert not wrong
