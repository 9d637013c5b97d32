from random import Random

import pytest

from throneroom.protocol.commands import Resign
from throneroom.system.catalog import boxes
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_revenge import BOX as REVENGE
from throneroom_revenge.pack.rows import MOMENTUM
from throneroom_revenge.rules.moving.turns import NextTurn
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import CASH, OWNER, ThisTurn, hand

# Taps something in the sheet, and says what is wrong with the layout, if anything is.
TAP_ANYTHING = """roll => {
  const sheet = document.querySelector("#sheet:not([inert])");
  for (const field of sheet?.querySelectorAll("input:not([type]), textarea") ?? []) {
    field.value ||= "so";
    field.dispatchEvent(new Event("input"));
  }
  const keys = [...(sheet?.querySelectorAll("button:enabled") ?? [])];
  if (roll > 0.9 && sheet?.querySelector("button.main:disabled")) {
    hand.wait();
    keys.find((key) => key.textContent === "Cancel")?.click();
    return "";
  }
  const wanted = keys.filter((key) => !/^(Cancel|Back|−)$/.test(key.textContent));
  if (!wanted.length) return keys.length ? `a question with no answer: ${sheet.innerText}` : "";
  const main = wanted.find((key) => key.className === "main");
  const key = main && roll < 0.5 ? main : wanted[Math.floor(roll * 1000) % wanted.length];
  key.scrollIntoView({ block: "nearest" });
  const { left, right, top, bottom, height } = key.getBoundingClientRect();
  const inside = left >= 0 && right <= 360 && top >= 0 && bottom <= 640;
  if (!inside || height < 44) return `out of reach: ${key.innerText}`;
  if (document.documentElement.scrollWidth > 360) return "the page is too wide";
  hand.wait();
  key.click();
  return "";
}"""


def tap_at_random(hall, phone, box, enough):
    kinds = ["open"] + ["sensible"] * (box.seats[0] - 1)
    room = hall(box, kinds, options=box.quick_options)
    player = phone(room.link(room.table.record.seat_codes[room.game.seats[0]]), scale=1)
    player.shows("Your move", "#banner")
    rng = Random(0)
    for _ in range(20_000):
        if room.game.result or enough(room):
            break
        assert player.page.evaluate(TAP_ANYTHING, rng.random()) == ""
        player.page.locator("#sheet:not([inert])").wait_for(state="attached")
        if room.game.seats[0] not in room.table.match.awaited():
            player.page.wait_for_timeout(30)
    assert not room.table.record.paused
    return room


@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_each_game_can_be_played_by_tapping_under_one_thumb(hall, phone, box):
    def enough(room):
        return room.game.flow.prompts_made[room.game.seats[0]] >= 6

    room = tap_at_random(hall, phone, box, enough)
    assert enough(room) or room.game.result


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_each_game_can_be_finished_on_a_phone(hall, phone, box):
    assert tap_at_random(hall, phone, box, lambda room: False).game.result


def test_a_kill_and_a_trade_with_two_phones_and_two_mouse_seats(hall, phone):
    def position(game):
        game.order = list(game.seats)
        for seat in game.seats:
            game.cards.move_all(hand(seat, MOMENTUM), MOMENTUM)
        for seat, card in (("rocket", "null"), ("saucer", "kill")):
            game.cards.move(card, MOMENTUM, hand(seat, MOMENTUM))
        game.statuses.set("utopia", OWNER, "saucer")
        for stack in game.flow.stacks:
            stack.frames.clear()
        game.turn = ThisTurn("")
        game.then(NextTurn())

    room = hall(REVENGE, ["open", "open", "here", "here"], options={"game": "long"}, edit=position)
    rocket = phone(room.link()).sit("Rocket", "Ann")
    saucer = phone(room.link()).sit("Saucer", "Bob")
    cash = room.game.stocks.get("saucer", CASH)

    rocket.tap("Trade", "#sheet")
    rocket.tap("Bob", "#sheet")
    rocket.page.get_by_role("spinbutton", name="Ann: Cash").fill("300")
    rocket.tap("Utopia", "#sheet")
    rocket.shows("Then has 1 of the 2 orange planets", "#sheet")
    rocket.tap("Offer", "#sheet")
    saucer.page.context.set_offline(True)
    saucer.warned_of_a_dead_link()
    saucer.page.context.set_offline(False)
    saucer.tap("Accept")
    rocket.until(lambda: room.game.statuses.get("utopia", OWNER) == "rocket")
    assert room.game.stocks.get("saucer", CASH) == cash + 300

    rocket.tap("Play a card")
    rocket.tap("Bob", "#sheet")
    saucer.shows("Your move", "#banner")
    assert "Reply with KILL" not in str(room.big_screen.screen.private)
    saucer.tap("Reply with KILL")
    saucer.until(lambda: "kill" in room.game.cards[f"{MOMENTUM}-discards"])

    rocket.tap("Sell", "#sheet")
    rocket.page.evaluate("hand.gap = 1000")
    rocket.tap_board("[data-lit=utopia]")
    rocket.shows(f"Raises ${deeds.price(room.game, 'utopia')}", "#sheet")
    rocket.tap("Cancel", "#sheet")
    rocket.tap("End turn")  # it waits, since Utopia can now be armed
    saucer.shows("Roll the dice", "#banner")
    room.act("saucer", "roll_one")  # a phone's public move, made at the big screen
    room.do(Resign("comet"))
    saucer.tap("Log")
    saucer.shows("Comet resigns.")


@pytest.mark.soak
def test_many_cards_go_without_their_drawings_so_that_more_are_in_sight(hall, phone):
    player = phone(hall(GOD_EMPEROR, ["open", "here", "here"]).link()).sit("Cat", "Di")
    player.tap("One in each room")
    player.tap("Next: proposals")
    player.shows("Repeal a law.", "#sheet")
    drawings = player.page.locator("#sheet .card .drawing")
    assert drawings.count() > 8 and drawings.filter(visible=True).count() == 0


def test_a_key_that_cannot_be_used_keeps_its_place(hall, phone):
    def owning(game):
        game.order = list(game.seats)
        game.statuses.set("utopia", OWNER, "rocket")
        for stack in game.flow.stacks:
            stack.frames.clear()
        game.turn = ThisTurn("")
        game.then(NextTurn())

    room = hall(REVENGE, ["open", "here"], edit=owning)
    rocket = phone(room.link(), scale=1).sit("Rocket", "Ann")

    def labels():
        rocket.settle()
        return [
            text.split("\n")[0] for text in rocket.page.locator("#sheet button").all_inner_texts()
        ]

    before = labels()
    rocket.tap("Arm planets")
    rocket.tap("Utopia", "#sheet")
    rocket.tap("Done")
    rocket.shows("Undo", "#sheet")
    assert "Disarm" in before and before == [each for each in labels() if each != "Undo"]
