"""On a phone, the orrery turns, its places can still be tapped, and consent is never buried."""

from tests.app.server.phone.test_explanations import pupil_about_to
from tests.games.seven_worlds.empire import EMPEROR, KARN
from throneroom.protocol.commands import Pause, Start
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import BOX
from throneroom_seven_worlds.pack import layout, terms
from throneroom_seven_worlds.rules.propaganda.phase import Orbit
from throneroom_seven_worlds.rules.propaganda.speeches import Speech
from throneroom_seven_worlds.rules.romance.courting import Courtship
from throneroom_seven_worlds.rules.warlord.movement import Movement
from throneroom_seven_worlds.rules.world.phase import World

CENTRE = """id => {
  const { x, y, width, height } = document.querySelector(`[data-place=${id}]`).getBBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""


def test_a_speaker_points_and_an_order_is_tapped_onto_a_world_that_has_swung(hall, phone):
    def position(game):
        game.flow.stacks[0].frames.clear()
        game.speakers = [KARN]
        game.then(Speech(0), Orbit(), Movement())

    room = hall(
        BOX, ["open"] + ["sensible"] * 3 + ["open"] + ["sensible"] * 7, control=True, edit=position
    )
    karn = phone(room.link(room.table.record.seat_codes[KARN]))
    karn.page.locator("[data-place=golgotha]").wait_for(state="attached")
    room.do(Start())
    karn.shows("addresses the Seven Worlds", "#banner")
    karn.tap_board("[data-place=anvil]")
    karn.shows("You are pointing at Anvil.")
    room.act(CONTROL, "end_speech")
    room.act(CONTROL, "turn_worlds")
    karn.until(
        lambda: karn.page.evaluate(CENTRE, "golgotha") == [round(n) for n in layout.station(2)]
    )
    karn.tap("Order a move")
    karn.tap("Duke Karn's Rocket", "#sheet")
    karn.tap_board("[data-lit=cinders]")
    karn.until(lambda: list(room.game.orders.get(KARN, {}).values()) == ["cinders"])


def test_sw80_sw83_a_courtship_comes_to_the_front_and_romance_is_left_during_a_pause(hall, phone):
    def position(game):
        game.flow.stacks[0].frames.clear()
        game.then(World())
        for seat in (EMPEROR, KARN):
            game.mark(seat, terms.HEART)
        game.alongside(Courtship(EMPEROR, KARN))

    room = hall(BOX, ["sensible"] * 4 + ["open"] + ["sensible"] * 7, control=True, edit=position)
    karn = phone(room.link(room.table.record.seat_codes[KARN]))
    karn.shows("Duke Karn", "#banner")
    room.do(Start())
    karn.shows("Emperor Malgor asks to court you", "#banner")
    karn.shows("No, thank you", "#sheet")
    room.do(Pause())
    karn.shows("paused", "#banner")
    karn.tap("Leave romance")
    karn.until(lambda: room.game.hearts[KARN].left)
    assert not any(step.open_to(room.game) for step in room.game.steps(Courtship))


def test_a_pupil_sees_the_brief_before_the_council(hall, phone):
    vex, _ = pupil_about_to(hall, phone, "draft", BOX.title, 3)
    vex.shows("Brief", "#hand > :first-child")


def test_both_ends_of_a_coached_drag_are_on_the_screen(hall, phone):
    vex, play = pupil_about_to(hall, phone, "order", BOX.title, 3)
    unit, place = play.answers
    vex.drag(f'[data-token="{unit}"]', f'[data-place="{place}"]')
    assert [sent["answers"] for sent in vex.sent("act")] == [play.answers]


def test_a_crowd_of_movable_units_has_hoops_that_do_not_merge(hall, phone):
    emperor, play = pupil_about_to(hall, phone, "order", BOX.title)
    hoop = emperor.page.locator(f'[data-token="{play.answers[0]}"] > circle').first
    assert hoop.get_attribute("fill") == "#1c1610aa"
