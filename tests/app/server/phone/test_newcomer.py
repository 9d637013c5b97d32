"""What a newcomer needs of a 390 by 760 phone: nothing jumps, and what is asked is in sight."""

import pytest
from playwright.sync_api import expect

from tests.app.server.phone.thumb import STILL
from tests.games.space_opera.positions import CHURCH, ROYAL, Position, started
from throneroom.table.views.cache import ViewCache
from throneroom_space_opera.rules.turns import Go

LAYOUT = """() => [...document.querySelectorAll("#table :is(button, svg):not(#refusal *)")].map(
  (each) => [each.getBoundingClientRect().toJSON(), each.dataset.view])"""


@pytest.fixture
def sit(hall, phone):
    def sit(match, seat):
        kinds = ["open" if each == seat else "here" for each in match.game.seats]
        room = hall(match.loaded.box, kinds)
        room.call(setattr, room.table, "views", ViewCache(match))
        ann = phone(room.link(room.table.record.seat_codes[seat]), scale=1)
        ann.page.set_viewport_size({"width": 390, "height": 760})
        ann.page.emulate_media(reduced_motion="reduce")
        ann.page.locator("#board > svg").wait_for()
        ann.page.evaluate(STILL)
        ann.settle()
        ann.room = room
        return ann

    return sit


def first_go():
    table = started()
    table.jump_to(Go(ROYAL))
    return table._match


@pytest.mark.parametrize(("width", "height"), [(390, 760), (760, 390)])
def test_a_refusal_moves_nothing_and_lets_a_touch_through(sit, width, height):
    ann = sit(first_go(), ROYAL)
    ann.page.set_viewport_size({"width": width, "height": height})
    cell, note = ann.page.locator(".keypad .faint").first, ann.page.locator("#refusal")
    cell.scroll_into_view_if_needed()
    ann.settle()
    before = ann.page.evaluate(LAYOUT)
    cell.tap()
    expect(note).to_be_in_viewport(ratio=1)
    assert ann.page.evaluate(LAYOUT) == before
    area = note.bounding_box()
    point = [area["x"] + 3, area["y"] + 3]
    assert ann.page.evaluate("(at) => !!document.elementFromPoint(...at).closest('#board')", point)
    ann.page.mouse.move(*point)
    ann.page.mouse.down()
    expect(note).to_be_hidden()
    assert ann.page.evaluate(LAYOUT) == before


def test_a_tap_on_a_card_to_discard_begins_with_it_ticked(sit):
    position = Position(kalban="aurel")
    position.deal(ROYAL, "activism", "activism", "coup", "diplomacy", "patron", "fast-transport")
    position.deal(ROYAL, "red-tape")
    position.carry("seek", dice=[5, 2])
    ann = sit(position._match, ROYAL)
    card = ann.page.locator("#hand .card").last
    title = card.locator("b").inner_text().split(" ×")[0]
    card.tap()
    ticked = ann.page.locator("#sheet [aria-pressed=true]")
    expect(ticked).to_contain_text(title)
    expect(ticked).to_be_in_viewport(ratio=0.9)
    assert ann.page.locator("#refusal").is_hidden() and not ann.sent("act")


def test_the_table_of_dice_is_whole_and_keeps_its_heads(sit):
    ann = sit(first_go(), ROYAL)
    expect(ann.page.locator(".keypad")).to_be_in_viewport(ratio=1)
    expect(ann.page.locator("#hand").get_by_role("button", name="Kalban")).to_have_count(1)
    ann.page.locator("#hand").evaluate("(hand) => { hand.scrollTop = 70; }")
    expect(ann.page.locator(".keypad th").last).to_be_in_viewport(ratio=0.9)


def test_a_rivals_buttons_are_not_shown_as_words(sit):
    ben = sit(first_go(), CHURCH)
    ben.shows("Your cards", "#hand")
    assert "Kalban" not in ben.page.inner_text("#hand")
    assert "Ready to activate" not in ben.page.inner_text("#hand")


def test_many_moves_that_cannot_be_made_share_one_key(sit):
    ann = sit(Position(kalban="notana")._match, ROYAL)
    expect(ann.page.locator("#sheet .quiet:not(.hint)")).to_have_count(0)
    ann.tap("No Confidence", "#sheet")
    ann.shows("“No Confidence”", "#dialog")


def test_drawn_cards_are_read_whole(sit):
    position = Position(kata="westafa")
    position.carry("recruit_citizen", dice=[2, 2, 2])
    ann = sit(position._match, position.seat)
    expect(ann.page.locator("#hand .card").first).to_be_in_viewport(ratio=1)


def test_a_later_question_shows_the_earlier_answers(sit):
    ann = sit(Position("solne", kalban="cristal", renard="cristal")._match, ROYAL)
    ann.tap_board('[data-token="kalban"]')
    ann.page.locator("#board [data-chosen=kalban]").wait_for(state="attached")
    ann.tap_board("[data-lit=solne]")
    ann.shows("Who rides along?", "#sheet")
    ann.shows("Solne", "#sheet .so-far")
    ann.tap("Back")
    expect(ann.page.locator("#sheet .so-far")).not_to_contain_text("Solne")


def test_the_piece_to_move_stays_in_view_beside_a_new_planet(sit):
    position = Position("kor", kalban="gurst")
    position.game.spotlight.new_planet = "kor"
    ann = sit(position._match, ROYAL)
    for thing in ("[data-token=kalban]", "[data-place=kor]"):
        expect(ann.page.locator(f"#board {thing}")).to_be_in_viewport(ratio=1)


def test_a_throw_that_lingers_leaves_the_board_clear_for_the_question_after_it(sit):
    position = Position(kalban="cristal")
    ann = sit(position._match, ROYAL)
    ann.room.host.publisher.staging.pace = 1
    ann.page.evaluate("{ const now = performance.now(); performance.now = () => now; }")
    ann.tap("Recruit population", "#sheet")
    ann.page.locator("#stage .thrown").first.wait_for()
    ann.tap("", "#stage")
    ann.tap("It fails", "#sheet")
    ann.page.locator("#stage.yields").wait_for()
    board, stage = (ann.page.locator(each).bounding_box() for each in ("#board", "#stage"))
    assert stage["y"] >= board["y"] + board["height"] - 1


def test_the_box_that_is_being_moved_is_ringed(sit):
    position = Position(kalban="aurel")
    position.carry("recruit_population", dice=[2, 2])
    ann = sit(position._match, ROYAL)
    box = ann.page.locator("#board [data-token]:has(> circle:first-child)").last
    name = box.get_attribute("data-token")
    ann.tap_board(f'[data-token="{name}"]')
    expect(ann.page.locator("#board [data-chosen]")).to_have_attribute("data-chosen", name)


def test_a_refusal_that_hides_buttons_takes_the_tap_itself(sit):
    ann = sit(first_go(), ROYAL)
    ann.page.locator(".keypad .faint").first.tap()
    ann.tap("Rules", "#tabs")
    note = ann.page.locator("#refusal")
    note.tap(position={"x": 3, "y": 3})
    expect(note).to_be_hidden()
    assert ann.page.locator("#dialog").is_hidden()
