import json
import re

import pytest
from playwright.sync_api import expect

from tests.app.server.phone.hosted_table import NAME
from tests.games.god_emperor.boxes import WAR_ROOM as BOX
from tests.toys.bluff import BLUFF
from tests.toys.landlords import LANDLORDS
from throneroom.protocol import commands as c
from throneroom.protocol import messages as protocol
from throneroom_god_emperor.records import Order


def test_join_by_the_link_and_write_secret_orders(hall, phone):
    room = hall(BOX, ["open", "here", "sensible"], options={"clock": "5"})
    cat = phone(room.link()).sit("Cat", "Zoë")
    assert cat.page.evaluate("isSecureContext") is False
    cat.shows("Your move", "#banner")
    expect(cat.page.locator("#clock")).to_have_text(re.compile(r"[0-5]:\d\d"))
    cat.tap_board('[data-token="unit:cat@amn"]:has(> circle)')
    expect(cat.page.locator("[data-lit]")).to_have_count(3)
    cat.tap_board('[data-lit="uhh"]')
    cat.tap("2", "#sheet")
    cat.shows("Move 2 from Amn to Uhh")
    cat.tap("Wolf", "#hand")
    cat.until(lambda: room.game.sheets["cat"].allies == ["wolf"])
    assert room.game.sheets["cat"].orders == [Order("move", "uhh", "amn", 2)]
    assert b"Move 2" not in b"".join(room.big_screen.received)
    cat.tap("Seal", "#sheet")
    cat.shows("You have written 1 order of 6.")
    cat.tap("Seal", "#sheet")
    cat.shows("Waiting for Wolf", "#banner")
    room.act("wolf", "seal")
    cat.shows("Month 2", "#banner")
    cat.tap("Log")
    cat.shows("Zoë moves 2 units from Amn to Uhh.")
    cat.tap("GE-9")
    cat.shows("No unit moves twice")
    assert cat.page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(url.removeprefix("blob:").startswith(f"http://{NAME}:") for url in cat.fetched)


def test_the_board_can_be_pinched(hall, phone):
    cat = phone(hall(BOX, ["open", "here", "here"]).link()).sit("Cat", "Ann")
    board = cat.page.locator("#board > svg")
    cat.page.locator("#board > svg:not(.travelling) [data-token] > circle").wait_for()
    before = float(board.get_attribute("viewBox").split()[2])
    touch = cat.page.context.new_cdp_session(cat.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        fingers = [{"x": 180 + side * spread, "y": 200} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    cat.until(lambda: abs(float(board.get_attribute("viewBox").split()[2]) - before / 2) < 1)


def test_a_half_written_form_survives_others_and_a_lost_link(hall, phone):
    room = hall(BLUFF, ["open", "here"], seed=3)
    ann = phone(room.link()).sit("Ann", "Ann")
    first, second = room.game.cards["ann"]
    for name in ("Take notes", second, first, "Done", "c", "Done", "More: salt", "Done"):
        ann.page.locator("#sheet:not([inert])").wait_for()
        ann.page.locator("#sheet").get_by_role(
            "button", name=name, exact=len(name) == 1
        ).first.tap()
    ann.page.get_by_label("Say why").fill("a hun")
    room.do(c.Chat("hurry up"))
    room.do(c.LastRound())
    ann.page.context.set_offline(True)
    ann.warned_of_a_dead_link()
    ann.page.context.set_offline(False)
    expect(ann.page.locator("#trouble")).to_be_hidden()
    ann.page.get_by_label("Say why").press("End")
    ann.page.keyboard.type("ch")
    ann.tap("Done")
    ann.until(lambda: room.game.notes)
    assert room.game.notes["ann"] == [second, first, "c", "1 salt", "a hunch"]


def test_a_silent_link_is_noticed_and_the_retry_acts_once(hall, phone):
    room = hall(LANDLORDS, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Ann")
    ann.tap("Log")
    [connection] = [
        connection
        for connection in room.host.publisher.connections
        if not connection.caller.is_host
    ]
    connection.write = lambda data: None
    ann.page.get_by_label("Chat").fill("once")
    ann.tap("Send")
    ann.warned_of_a_dead_link()
    ann.shows("Ann: once")
    assert [line.text for line in room.big_screen.screen.log].count("once") == 1


def test_a_reload_returns_to_the_seat_and_so_does_the_next_game(hall, phone):
    room = hall(LANDLORDS, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Ann")
    ann.page.reload()
    ann.shows("Walk, then roll.", "#banner")
    room.do(c.Resign("bob"))
    ann.shows("Someone resigned.", "#banner")
    room._await(room.host.play_again(abandon=False))
    ann.shows("Walk, then roll.", "#banner")


def test_a_reload_before_the_answer_to_sitting_down_keeps_the_seat(hall, phone):
    room = hall(LANDLORDS, ["open", "here"])
    ann, deaf = phone(room.link()), [True]

    def weak_wifi(socket):
        socket.connect_to_server().on_message(
            lambda text: None if deaf and '"token"' in text else socket.send(text)
        )

    ann.page.route_web_socket("**/table", weak_wifi)
    ann.page.reload()
    ann.sit("Ann", "Ann")
    deaf.clear()
    ann.page.reload()
    ann.shows("Walk, then roll.", "#banner")


def test_names_in_any_script_stay_text(hall, phone):
    room = hall(LANDLORDS, ["open"] * 3)
    zoe = "<b>Zoë</b> 李 🐙"
    ann, bob = phone(room.link()).sit("Ann", "Иван"), phone(room.link()).sit("Bob", zoe)
    phone(room.link()).sit("Cy", "\u202eשרה")
    assert [s.name for s in room.table.record.sitters.values()] == ["Иван", zoe, "שרה"]
    bob.tap("Log")
    bob.page.get_by_label("Chat").fill('<img src=x onerror="alert(1)">')
    bob.tap("Send")
    ann.tap("Log")
    ann.shows(f'{zoe}: <img src=x onerror="alert(1)">')
    assert ann.page.locator("#log img").count() == 0
    ann.tap("Table")
    ann.shows("שרה")


def test_a_seat_card_opens_a_borrowed_phone_which_can_forget_it(hall, phone):
    room = hall(BOX, ["open", "here", "here"])
    card = room.call(room.big_screen.ask, protocol.SeatCodes("c")).seat_codes["cat"]
    own = phone(room.link(card))
    own.shows("Your move · Cat", "#banner")
    assert card not in own.page.url

    borrowed = phone(room.link().partition("#")[0])
    borrowed.page.get_by_label("Table code").fill("NOPE2")
    borrowed.tap("Join")
    borrowed.shows("not this table's code")
    borrowed.page.get_by_label("Table code").fill(f"{card[:4]}-{card[4:]}".lower())
    borrowed.tap("Join")
    borrowed.shows("Your move · Cat", "#banner")
    borrowed.tap("Table")
    borrowed.tap("Forget Cat's seat")
    borrowed.tap("Forget Cat's seat", "dialog")
    borrowed.shows("Table code")
    assert borrowed.page.evaluate("localStorage.throneroom") is None
    assert len(room.table.record.sitters["cat"].token_hashes) == 1
    own.page.reload()
    own.shows("Your move · Cat", "#banner")

    room.do(c.Reseat("cat", "open"))
    own.shows("Play Cat")
    assert "Favors" not in own.page.locator("body").inner_text()
    phone(room.link(card)).shows("not this table's code")


def test_no_frame_of_a_whole_game_holds_another_seats_secret(hall, phone):
    """Two games differ only in the Favors that Wolf holds and the drafts that it strikes out."""

    def frames(*drafts, card):
        def deal(game):
            game.cards.move_all("wolf-1", "favors")
            game.cards.move(card, "favors", "wolf-1")

        room = hall(BOX, ["open", "here", "here"], edit=deal)
        cat = phone(room.link()).sit("Cat", "Ann")
        for month in range(1, 11):
            cat.shows(f"Month {month} of", "#banner")
            for draft in drafts:
                room.act("wolf", *draft)
            room.act("wolf", "seal")
            room.act("ram", "seal")
            cat.tap("Seal", "#sheet")
            cat.shows("You have written no orders.")
            cat.tap("Seal", "#sheet")
        cat.shows("most Power", "#banner")
        messages = [json.loads(frame) for frame in cat.frames]
        assert not any(room.table.record.seat_codes["wolf"] in frame for frame in cat.frames)
        assert not any('"seed"' in frame for frame in cat.frames)
        timeless = [m | {"now": 0} for m in messages if m["type"] == "frame"]
        return re.sub(r'(deadline"(, "value")?): \d+', r"\1", json.dumps(timeless))

    scheming = [("move", "unit:wolf@chi", "lum", 2), ("strike", "0"), ("betray",), ("betray",)]
    assert frames(card="rat-run") == frames(*scheming, card="holy-fervour")


@pytest.mark.soak
def test_someone_who_is_out_takes_over_a_bots_seat(hall, phone):
    room = hall(BOX, ["open", "here", "sensible"])
    ann = phone(room.link()).sit("Cat", "Ann")
    ann.tap("Table")
    ann.tap("Resign")
    ann.tap("Resign", "dialog")
    ann.tap("Table")
    ann.tap("Take over Ram")
    ann.tap("Take over Ram", "dialog")
    ann.tap("Log")
    ann.shows("Ann takes over Ram from a bot.")
