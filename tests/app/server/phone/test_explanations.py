import pytest
from playwright.sync_api import expect

from tests.app.engine.bots.test_lessons import LESSONS, TOUR, obey
from tests.app.server.phone.thumb import STILL
from throneroom.table.views.cache import ViewCache
from throneroom_revenge import BOX

SMALL_PHONES = [(360, 640), (320, 568), (640, 360), (568, 320)]
# Whether a finger would find it at its top and at its foot, with nothing left to scroll to.
WHOLE = """(selector) => {
  const thing = document.querySelector(selector);
  const { x, width, top, bottom } = thing.getBoundingClientRect();
  const found = (y) => thing.contains(document.elementFromPoint(x + width / 2, y));
  return found(top + 2) && found(bottom - 2) && thing.scrollHeight <= thing.clientHeight;
}"""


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


def pupil_about_to(hall, phone, action, title=TOUR, position=0):
    lesson = obey(*LESSONS[title], 1, position)
    match, pupil, play = next(m for m in lesson if m[2].action == action)
    room = hall(match.loaded.box, ["open" if s == pupil else "sensible" for s in match.game.seats])
    room.call(setattr, room.table, "views", ViewCache(match))
    return phone(room.link(room.table.record.seat_codes[pupil])), play


def test_a_coachs_ticks_are_made_and_done_is_ringed(hall, phone):
    ann, play = pupil_about_to(hall, phone, "advance")
    ann.tap_board(f'[data-token="{play.answers[0]}"]')
    ann.tap("Advance a Scheme: ", "#sheet")
    expect(ann.page.locator("#sheet .advised")).to_have_text("Done")
    expect(ann.page.locator("#sheet [aria-pressed=true]")).to_have_count(len(play.answers[1]))
    ann.shows("The coach has chosen for you. Press Done.", "#sheet")


def test_the_coachs_ring_leads_from_the_main_button_through_both_papers(hall, phone):
    ann, _ = pupil_about_to(hall, phone, "write_and_seal")
    for name in ("Next: proposals", "Fines", "Ram", "Power", "Done", "Spread Rumors", "Wolf"):
        ringed = ann.page.locator("#sheet .advised")
        expect(ringed).to_contain_text(name)
        ringed.tap()
    ann.shows("Fines: Ram loses 2 Power", "#hand")


@pytest.mark.parametrize(
    ("title", "action", "key"),
    [
        (TOUR, "advance", "Advance a Scheme"),
        (TOUR, "write_and_seal", "Next: proposals"),
        ("Space Opera", "redraw", "Swap cards"),
    ],
)
def test_a_small_phone_shows_all_that_the_coach_says(hall, phone, title, action, key):
    ann, play = pupil_about_to(hall, phone, action, title)
    ann.shows(play.why, "#coach")

    def check(*wholes):
        for width, height in reversed(SMALL_PHONES):
            ann.page.set_viewport_size({"width": width, "height": height})
            for selector in ("#coach", "#tabs", *wholes):
                ann.page.wait_for_function(WHOLE, arg=selector)

    check("#board > svg")
    ann.tap(key, "#sheet")
    expect(ann.page.locator("#sheet > .heading")).to_be_visible()
    check("#sheet > .heading")


def test_the_coachs_arrow_across_the_map_stays_on_it(hall, phone):
    ann, _ = pupil_about_to(hall, phone, "choose_room")
    arrow = ann.page.locator('#board path[stroke="#e0261b"]')
    assert arrow.evaluate("(path) => path.getBBox().y") > 0


def test_the_coachs_button_is_not_folded_away_or_left_below_the_edge(hall, phone):
    ann, _ = pupil_about_to(hall, phone, "pulp", "Romance of the Seven Worlds", 4)
    ann.shows("Pulp Action", "#sheet .advised")
    ann.page.wait_for_function(WHOLE, arg="#sheet .advised")


def test_the_clock_says_what_it_counts(hall, phone):
    ann, _ = pupil_about_to(hall, phone, "pulp", "Romance of the Seven Worlds", 4)
    ann.shows(":", "#clock")
    caption = "(clock) => getComputedStyle(clock, '::after').content"
    assert ann.page.locator("#clock").evaluate(caption) == '"left"'


def test_a_refusal_gives_way_to_a_menu(hall, phone):
    ann, play = pupil_about_to(hall, phone, "advance")
    ann.page.evaluate(STILL)
    ann.tap("Second Breath", "#hand")
    ann.shows("discard", "#refusal")
    ann.page.evaluate("hand.gap = 1000")
    ann.tap_board(f'[data-token="{play.answers[0]}"]')
    ann.shows("Advance a Scheme: ", "#sheet")
    assert ann.page.locator("#refusal").is_hidden()
