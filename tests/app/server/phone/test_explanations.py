from playwright.sync_api import expect

from tests.app.engine.bots.test_lessons import LESSONS, TOUR, obey
from throneroom.table.views.cache import ViewCache
from throneroom_revenge import BOX


def test_tips_terms_and_the_dice_so_far(hall, phone):
    room = hall(BOX, ["open", "sensible"])
    ann = phone(room.link(room.table.record.seat_codes[room.game.seats[0]]))
    ann.button("Tip", "#tabs").wait_for()
    assert ann.page.locator("#aside").is_hidden()
    ann.page.set_viewport_size({"width": 390, "height": 900})
    expect(ann.button("No more tips", "#aside")).to_be_in_viewport(ratio=1)
    assert not ann.button("Tip", "#tabs").count()
    ann.page.set_viewport_size({"width": 844, "height": 390})
    ann.tap("Tip", "#tabs")
    ann.tap("No more tips", "#dialog")
    assert not ann.button("Tip", "#tabs").count()

    ann.tap("Trade")
    ann.tap(room.game.name(room.game.seats[1]), "#sheet")
    for thing in (".trade .coloured", ".main"):
        expect(ann.page.locator(f"#sheet {thing}").first).to_be_in_viewport(ratio=1)
    ann.tap("Cancel")
    ann.page.set_viewport_size({"width": 360, "height": 640})
    ann.tap("Hint")
    ann.shows("armies to spare", "#dialog")
    ann.tap("Close")
    ann.tap("Log")
    term = ann.page.locator("#log .term").last
    word, area = term.inner_text(), term.bounding_box()
    ann.tap_at(area["x"] + 4, area["y"] + 8)
    [meaning] = room.table.match.loaded.terms.glossary.terms_in(word)
    ann.shows(meaning.text, "#dialog")
    ann.tap("Read the rule")
    ann.shows(meaning.rule, "#rules")
    ann.tap("Dice so far")
    ann.shows("Dice so far", "#dialog")


def test_a_coachs_ticks_are_made_and_done_is_ringed(hall, phone):
    match, pupil, play = next(m for m in obey(*LESSONS[TOUR], 1) if m[2].action == "advance")
    room = hall(match.loaded.box, ["open", "sensible", "sensible"])
    room.call(setattr, room.table, "views", ViewCache(match))
    ann = phone(room.link(room.table.record.seat_codes[pupil]))
    ann.tap_board(f'[data-token="{play.answers[0]}"]')
    ann.tap("Advance a Scheme: ", "#sheet")
    expect(ann.page.locator("#sheet .advised")).to_have_text("Done")
    expect(ann.page.locator("#sheet [aria-pressed=true]")).to_have_count(len(play.answers[1]))
