"""What a player who is not looking must not miss, and the ways around the page."""

from typing import ClassVar

import pytest
from playwright.sync_api import expect

from tests.toys.landlords import LANDLORDS
from tests.toys.shelf import toy_box
from throneroom.protocol import commands as c
from throneroom.protocol.messages import LOG_LINES
from throneroom.sdk import Game, Moment, Step, action

NOTE_TUNES = """() => {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    notes.push(this.frequency.value);
    start.call(this, at);
  };
}"""
TURN, OFFER, WHISPER = [587, 880], [659, 784, 988], [1047, 784]


class Senate(Game[None]):
    pass


class Speech(Step[Senate]):
    default: ClassVar[str] = "Silence."

    seat: str

    def waits_for(self, game):
        return [self.seat]

    @action("T-1", "Put it to the vote")
    def put(self, game, ask):
        ask.commit()
        game.log("The tax passes.", moment=Moment(stays=True))
        game.finish(self)

    @action("T-1", "Drone on")
    def drone(self, game, ask):
        ask.commit()
        for number in range(LOG_LINES + 5):
            game.log(f"Point {number}.")

    @action("T-1", "Bribe")
    def bribe(self, game, ask):
        ask.commit()
        game.alongside(Bribe())


class Bribe(Step[Senate]):
    default: ClassVar[str] = "No."
    aside: ClassVar[bool] = True

    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Take it")
    def take(self, game, ask):
        ask.commit()
        game.finish(self)


SENATE = toy_box("senate", Senate, lambda game: game.then(*map(Speech, ["bob", "ann", "ann"])))


def test_calls_are_heard_once_and_what_is_unread_outlasts_a_reload(hall, phone):
    room = hall(SENATE, ["floor"] * 2, control=True)
    room.do(c.Start())
    ann = phone(room.link(room.table.record.seat_codes["ann"]), scale=1)
    ann.tap("Log")
    ann.page.evaluate(NOTE_TUNES)
    room.act("bob", "drone")
    expect(ann.page.get_by_text(f"Point {LOG_LINES + 4}.").last).to_be_in_viewport()
    assert "Point 0." not in ann.page.inner_text("#log")
    ann.tap("Earlier lines")
    ann.shows("Point 0.", "#log")

    room.act("bob", "bribe")
    ann.tap("Take it")
    ann.settle()
    room.act("bob", "put")
    ann.shows("The tax passes.", "#notices")
    ann.tap("Put it to the vote")  # and it is still her turn
    room.do(c.Whisper("ann", "Beware."))
    room.do(c.Announce("Lunch is served."))
    ann.shows("Lunch is served.", "#notices")
    assert ann.page.evaluate("notes") == OFFER + TURN + WHISPER

    ann.tap("Fold away")
    ann.page.reload()
    ann.shows("Whisper: Control to Ann")
    ann.tap("Got it", ".whisper")
    ann.shows("2 results", "#notices")
    ann.tap("Got it", ".outcome")
    expect(ann.page.locator("#notices")).to_be_empty()
    assert not room.table.record.hall.whispers["ann"]


@pytest.mark.soak
def test_a_watcher_keeps_their_name_takes_a_seat_and_is_told_who_won(hall, phone):
    room = hall(LANDLORDS, ["open", "open"])
    ann = phone(room.link(), scale=1).sit("Ann", "Zoë")
    bob = phone(room.link(), scale=1)
    bob.page.get_by_label("Your name").fill("Ivan")
    bob.tap("Just watch")
    bob.shows("Watching as Ivan", "#banner")
    bob.page.reload()
    bob.tap("Take a seat")
    assert room.big_screen.screen.room.watchers == ["Ivan"]
    bob.page.get_by_label("Your name").press("Enter")
    bob.shows("Zoë", "#banner")
    bob.tap("Table")
    bob.tap("My seat's code")
    code = room.table.record.seat_codes["bob"]
    bob.shows(f"{code[:4]}-{code[4:]}", "dialog")
    bob.tap("Hide it")
    bob.tap("Resign")
    bob.tap("Resign", "dialog")
    bob.shows("You lost", "#banner")
    ann.shows("You won!", "#banner")


def test_without_control_a_result_goes_when_the_player_plays_on(hall, phone):
    room = hall(SENATE, ["open", "here"])
    ann = phone(room.link(), scale=1).sit("Ann", "Zoë")
    room.act("bob", "put")
    ann.shows("The tax passes.", "#notices")
    ann.tap("Bribe")
    expect(ann.page.locator("#notices")).to_be_empty()
