"""A press answers only the question that its maker saw."""

import pytest

from tests.app.server.phone.test_control import controls_phone
from tests.app.server.phone.test_urgency import FAIR, Proposal
from tests.app.server.phone.thumb import Thumb
from tests.toys.shelf import toy_box
from throneroom.protocol.commands import Chat, Start
from throneroom.sdk import Game, Step, action
from throneroom.system.catalog import boxes
from throneroom_revenge import BOX as REVENGE

DOUBLE = 120, 300


class Tally(Game[None]):
    pass


class Count(Step[Tally]):
    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Add", main=True)
    def add(self, game, ask):
        ask.commit()
        game.stocks.add("ann", "count", 1)

    @action("T-1", "Add ten")
    def add_ten(self, game, ask):
        ask.one("Really?", ["no", "yes"])
        ask.commit()
        game.stocks.add("ann", "count", 10)


TALLY = toy_box("tally", Tally, lambda game: game.then(Count()))


def counter(hall, phone):
    room = hall(TALLY, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Zoë")
    return room, ann, lambda: ann.settle() or room.game.stocks.get("ann", "count")


@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_doubled_taps_make_the_moves_of_single_ones(hall, phone, box):
    single = Thumb(hall, phone, box).play(10)
    assert single.room.game.seats[0] in [move.seat for move in single.moves]
    assert Thumb(hall, phone, box).play(10, DOUBLE).moves == single.moves


@pytest.mark.soak
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_a_whole_game_of_doubled_taps_is_the_game_of_single_ones(hall, phone, box):
    single = Thumb(hall, phone, box, real_touch=False).play(20_000)
    assert single.room.game.result
    double = Thumb(hall, phone, box, real_touch=False).play(single.taps, DOUBLE)
    assert (double.moves, double.room.game.result) == (single.moves, single.room.game.result)
    print(f"{box.id}: {single.taps} taps, {len(single.moves)} moves with the bots'")


def test_the_same_second_taps_do_make_moves_when_they_are_slow_enough_to_be_meant(hall, phone):
    hasty, slow = (Thumb(hall, phone, REVENGE).play(4, gaps) for gaps in (DOUBLE, (500, 500)))
    assert hasty.moves != slow.moves


def test_quick_taps_count_if_they_move_on_or_come_half_a_second_apart(hall, phone):
    _, ann, count = counter(hall, phone)
    for after in (1000, 500, 500):
        ann.tap("Add", after=after)
    assert count() == 3
    ann.tap("Add ten", after=150)
    ann.tap("yes", after=150)
    assert count() == 13


def test_a_held_key_presses_once_and_so_does_a_doubled_one(hall, phone):
    _, ann, count = counter(hall, phone)
    ann.button("Add").focus()
    for _ in range(4):
        ann.page.keyboard.down("Enter")
        ann.settle()
        ann.button("Add").focus()
    ann.page.keyboard.up("Enter")
    assert count() == 1
    for after, total in ((1000, 2), (200, 2), (1000, 3)):
        ann.button("Add").focus()
        ann.page.evaluate(f"hand.gap = {after}")
        ann.page.keyboard.press("Enter")
        assert count() == total


def test_what_another_move_puts_under_a_finger_waits_to_be_read(hall, phone):
    room = hall(FAIR, ["floor"] * 2, control=True)
    room.do(Start())
    ann = phone(room.link(room.table.record.seat_codes["ann"]))
    ann.shows("Browse")
    room.edit(lambda game: game.alongside(Proposal()))
    ann.tap("Yes", after=300)
    assert ann.sent("act") == []
    ann.tap("Yes")
    assert [act["action"] for act in ann.sent("act")] == ["accept"]


def test_news_that_leaves_a_button_as_it_was_does_not_hold_it_up(hall, phone):
    room, ann, count = counter(hall, phone)
    ann.page.evaluate("hand.wait()")
    room.do(Chat("hurry up"))
    ann.shows("hurry up")
    ann.tap("Add", after=10)
    assert count() == 1


def test_on_a_slow_link_two_taps_take_one_seat(hall, phone):
    room = hall(TALLY, ["open", "open"])
    guest = phone(room.link())
    guest.page.get_by_label("Your name").fill("Zoë")
    guest.page.evaluate("hand.hold()")
    for role in ("Play Ann", "Play Bob"):
        guest.button(role).tap()
    guest.page.evaluate("hand.release()")
    guest.shows("Ann", "#banner")
    assert [sitter.kind for sitter in room.table.record.sitters.values()] == ["remote", "open"]


def test_an_impatient_tap_does_not_answer_what_a_slow_link_has_just_brought(hall, phone):
    _, ann, count = counter(hall, phone)
    spot = ann.middle_of("Add ten")
    ann.page.evaluate("hand.hold()")
    ann.tap_at(*spot)
    ann.page.evaluate("hand.wait(); hand.release()")
    ann.shows("Really?")
    ann.tap_at(*spot, after=100)
    assert count() == 0
    ann.tap_at(*spot)
    assert count() == 10


def test_a_second_send_leaves_the_announcement_up(hall, phone):
    room = hall(FAIR, ["floor"] * 2, control=True)
    control = controls_phone(room, phone)
    control.tap("Log")
    control.page.get_by_label("Send to").select_option("announce")
    control.page.get_by_label("Chat").fill("Lunch")
    for after in (1000, 200, 1000):
        control.tap("Send", after=after)
    assert control.sent("announce") == [{"do": "announce", "text": "Lunch"}]
    control.tap("Control", "#tabs")
    control.tap("Take the announcement down")
    control.until(lambda: not room.table.record.hall.announcement)
