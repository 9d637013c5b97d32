"""The phone's board takes drags, shows glides, and takes a hand's own undo, as the window does."""

from playwright.sync_api import expect

from tests.toys.shelf import toy_box
from throneroom.sdk import (
    CardRow,
    Game,
    Glide,
    Hand,
    Public,
    Refusal,
    Shortcut,
    Step,
    Token,
    View,
    action,
)


class March(Game[None]):
    at: Public[str] = "a"


class Marching(Step[March]):
    def waits_for(self, game):
        return ["ann", "bob"]

    @action("T-1", "Advance")
    def advance(self, game, ask):
        ask.commit()
        game.at = "c"
        game.log("The army advances.", glide=Glide("army", ("a", "b", "c")))

    @action("T-1", "Withdraw", listed=False)
    def withdraw(self, game, ask):
        ask.commit()
        game.at = "a"


MARCH = toy_box(
    "march",
    March,
    lambda game: game.then(Marching()),
    view=lambda game: View(tokens={"army": Token("disc", game.at)}),
    hand=lambda game, seat: Hand(undo=Shortcut("withdraw") if game.at == "c" else None),
)


class Raiding(Step[March]):
    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Raid")
    def raid(self, game, ask):
        ask.piece("Which?", ["army"], label=str)
        to = ask.place("Where?", "bc", unless={"c": Refusal("Too far.")}.get)
        ask.commit()
        game.at = to

    @action("T-1", "Bless")
    def bless(self, game, ask):
        ask.card("With which?", ["ace", "king"], label=str)
        ask.piece("Whom?", ["army"], label=str)
        ask.commit()

    @action("T-1", "Scout")
    def scout(self, game, ask):
        ask.place("Where?", [f"Hill {n}" for n in range(44)], label=str)
        ask.commit()


RAID = toy_box(
    "raid",
    March,
    lambda game: game.then(Raiding()),
    view=lambda game: View(tokens={"army": Token("disc", game.at)}),
    hand=lambda game, seat: Hand([CardRow("Your cards", ["ace", "king"])]),
)


class Hurrying(Step[March]):
    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Walk")
    def walk(self, game, ask):
        ask.piece("Which?", ["army"], label=str)
        ask.place("Where?", "bc")
        ask.number("How many?", 1, 3, joined=True)
        ask.commit()

    @action("T-1", "Tax")
    def tax(self, game, ask):
        ask.one("In what?", ["Gold", "Corn"], label=str)
        ask.number("How much?", 1, 3, joined=True)
        ask.commit()


HURRY = toy_box(
    "hurry",
    March,
    lambda game: game.then(Hurrying()),
    view=lambda game: View(tokens={"army": Token("disc", game.at)}),
)
NOTE_GLIDES = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (stops, how) {
    window.glide = stops.map(({ translate }) => translate);
    return animate.call(this, stops, how);
  };
}"""


def test_a_token_glides_along_its_route_and_comes_to_rest(hall, phone):
    room = hall(MARCH, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Zoë")
    ann.page.evaluate(NOTE_GLIDES)
    room.act("bob", "advance")
    ann.until(lambda: ann.page.evaluate("window.glide"))
    assert ann.page.evaluate("window.glide") == ["-400px 0px", "-200px 0px", "0px 0px"]
    expect(ann.page.locator("[data-gliding] [data-token]")).to_have_count(0)
    expect(ann.page.locator("[data-token=army] image")).to_have_attribute("x", "480")


def test_undo_takes_the_action_that_the_hand_names(hall, phone):
    room = hall(MARCH, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Zoë")
    assert not ann.button("Undo").count()
    room.act("bob", "advance")
    ann.tap("Undo")
    assert [act["action"] for act in ann.sent("act")] == ["withdraw"]


def test_moves_are_dragged_or_searched_for_and_keep_while_the_log_is_read(hall, phone):
    ann = phone(hall(RAID, ["open", "here"]).link(), scale=1).sit("Ann", "Zoë")
    ann.page.emulate_media(reduced_motion="reduce")
    army = "#board [data-token=army]:has(> circle)"
    ann.drag(army, "[data-place=c]")
    ann.shows("Too far.", "#refusal")
    ann.drag(army, "[data-place=b]")
    ann.until(lambda: ann.sent("act"))
    ann.drag("[data-card=king]", army)
    ann.shows("Whom? army", "#sheet")
    assert len(ann.sent("act")) == 1
    ann.tap("Confirm")
    ann.tap("Scout")
    ann.page.get_by_label("Find a choice").fill("hill 43")
    ann.tap("Log")
    expect(ann.page.get_by_label("Chat")).to_be_visible()
    ann.tap("Play", "#tabs")
    ann.tap("Hill 43")
    ann.until(lambda: len(ann.sent("act")) == 3)
    answers = [act["answers"] for act in ann.sent("act")]
    assert answers == [["army", "b"], ["king", "army"], ["Hill 43"]]


def test_one_drag_or_one_tap_answers_two_questions(hall, phone):
    ann = phone(hall(HURRY, ["open", "here"]).link(), scale=1).sit("Ann", "Zoë")
    ann.page.emulate_media(reduced_motion="reduce")
    ann.drag("#board [data-token=army]:has(> circle)", "[data-place=b]", ".fan b:text('2')")
    ann.until(lambda: ann.sent("act"))
    ann.tap("Tax")
    ann.tap("Corn: 3")
    ann.until(lambda: len(ann.sent("act")) == 2)
    assert [act["answers"] for act in ann.sent("act")] == [["army", "b", 2], ["Corn", 3]]


def test_a_key_that_juts_out_over_the_top_of_the_board_still_answers(hall, phone):
    ann = phone(hall(HURRY, ["open", "here"]).link(), scale=1).sit("Ann", "Zoë")
    ann.page.emulate_media(reduced_motion="reduce")
    shrink = "board => Object.assign(board.style, { maxHeight: '60px', marginTop: '99px' })"
    ann.page.locator("#board").evaluate(shrink)
    ann.drag("#board [data-token=army]:has(> circle)", "[data-place=b]", ".fan b:text('2')")
    assert [act["answers"] for act in ann.sent("act")] == [["army", "b", 2]]


class Camping(Step[March]):
    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Choose a camp", main=True)
    def camp(self, game, ask):
        ask.place("Camp where?", "abc", label=str.upper, unless={"c": Refusal("Too far.")}.get)
        ask.commit()

    @action("T-1", "March on")
    def march_on(self, game, ask):
        ask.commit()


def test_a_pick_among_a_few_places_takes_one_tap_and_hides_no_other_button(hall, phone):
    box = toy_box("camp", March, lambda game: game.then(Camping()))
    ann = phone(hall(box, ["open", "here"]).link(), scale=1).sit("Ann", "Zoë")
    ann.shows("Camp where?", "#sheet")
    assert ann.page.locator("#sheet button").all_inner_texts()[:3] == ["A", "B", "March on"]
    ann.tap("B", "#sheet")
    ann.until(lambda: ann.sent("act"))
    assert [act["answers"] for act in ann.sent("act")] == [["b"]]


class Despairing(Step[March]):
    def waits_for(self, game):
        return ["ann"]

    @action("T-1", "Surrender", main=True)
    def surrender(self, game, ask):
        ask.commit(warning="You will lose.", fatal=True)


def test_neither_key_of_a_fatal_move_stands_out(hall, phone):
    box = toy_box("despair", March, lambda game: game.then(Despairing()))
    ann = phone(hall(box, ["open", "here"]).link(), scale=1).sit("Ann", "Zoë")
    expect(ann.button("Surrender")).not_to_have_class("main")
    ann.tap("Surrender")
    ann.shows("You will lose.", "#sheet")
    expect(ann.button("Surrender")).to_have_class("bad")
