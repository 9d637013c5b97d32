"""What a slip of the hand must not do, and what must stay in sight."""

import re

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from tests.app.ui.console.test_console import type_into
from tests.app.ui.driver import PLAIN
from tests.games.god_emperor.boxes import WAR_ROOM
from tests.toys.three_rooms import THREE_ROOMS, Room, Ruling
from throneroom.protocol import commands
from throneroom.ui.widgets.basic import button
from throneroom.ui.widgets.layout import flowing, frame
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_seven_worlds import BOX as SEVEN_WORLDS
from throneroom_seven_worlds.rules.government.powers import QuestionToControl
from throneroom_seven_worlds.rules.warlord.meteors import MeteorStrike


def five_rooms(game):
    for name in ("east", "west"):
        game.alongside(Room(name, game.seats[0]))
    game.alongside(Ruling())


def test_ending_a_phase_that_people_are_still_in_is_confirmed(lay, sit):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    control, court = sit(laid), laid.game.seats[1]
    control.press("Advance: The court")
    assert court in laid.table.match.awaited()
    control.press("End it now")
    assert court not in laid.table.match.awaited()


def test_a_double_click_does_not_reverse_the_reversal(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    laid.host.do(commands.Act("control", "overrides", "move", ["unit:wolf@chi", "god", 3, "why"]))
    control = sit(laid)
    control.page.seats.turn_to("Map")
    control.press_twice(f"Take back: {control.screen.desk.corrections[0].text}")
    assert laid.game.units("wolf", "chi") == 3


def test_scrolling_past_the_clock_speed_leaves_it_alone(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    control = sit(laid)
    control.page.seats.turn_to("Day")
    at, down, none = QPointF(5, 5), QPoint(0, -120), Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), down, none, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(control.find("Clock speed"), wheel)
    control.settle()
    assert laid.table.record.hall.speed == 1


def test_five_rooms_leave_the_queue_in_sight_and_all_reach_the_projector(lay, sit):
    control = sit(lay(THREE_ROOMS, ["remote"] * 3, control=True, edit=five_rooms))
    answer = control.find("Take the default: Ruling")
    assert answer.visibleRegion().boundingRect() == answer.rect()
    assert len(control.page.seats.projector.preview.clocks()) == 5


def test_a_speech_leaves_the_phase_clock_on_the_projector(lay, sit):
    control = sit(lay(WAR_ROOM, ["remote"] * 3, control=True))
    control.page.seats.turn_to("Projector")
    preview = control.page.seats.projector.preview
    type_into(control, "Speaker's name", "Ann")
    control.until(lambda: preview.projection.speech)
    assert [title for title, _ in preview.clocks()] == ["War Room: Orders"]
    control.press("Stop the speech")
    control.until(lambda: not preview.projection.speech)


def test_a_break_is_lengthened_and_an_announcement_taken_down_from_the_floor(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    laid.host.do(commands.Break(600, "Lunch"))
    laid.host.do(commands.Announce("<b>Soup</b>"))
    ends = laid.table.record.hall.interval.ends
    control = sit(laid)
    control.press("+1 min: the break")
    control.press("Take down")
    hall = laid.table.record.hall
    assert (hall.interval.title, hall.announcement) == ("Lunch", "")
    assert hall.interval.ends > ends


def test_a_secret_is_revealed_at_once_ahead_of_the_unread_news(lay, sit):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    laid.host.do(commands.EditNews(text="Old news"))
    laid.host.do(commands.Whisper(laid.game.seats[0], "The <b>butler</b> did it"))
    while not laid.game.result:
        assert not laid.host.do(commands.MoveOn()).refusal
    control = sit(laid)
    control.page.director.close()
    control.press("Go to the debrief")
    control.find("Find a secret").setText("butler")
    control.find("Secrets").setCurrentRow(0)
    control.press("To the epilogue")
    assert control.screen.desk.disclosures[0].text.endswith("The <b>butler</b> did it")
    control.press("Reveal now")
    assert laid.table.record.hall.projection.caption.endswith("The <b>butler</b> did it")
    assert control.screen.desk.cue.label == "Old news"


def test_a_crowded_projector_turns_pages_and_keeps_its_clock_beside_any_of_them(lay, sit):
    laid = lay(GOD_EMPEROR, ["remote"] * 27, control=True)
    control = sit(laid)
    control.page.seats.turn_to("Projector")
    preview, view = control.page.seats.projector.preview, control.screen.view
    pages = preview.pages()
    assert len(pages) > 1
    standings, *lists = (block for page in pages for block in page)
    assert standings == view.standings and len(lists) > len(view.side), "the laws are split"
    assert [i for part in lists for i in part.items] == [i for b in view.side for i in b.items]
    laid.host.do(commands.Project(room="Law Board"))
    control.until(lambda: preview.projection.room)
    [(_, left)] = preview.clocks()
    assert left > 0


def test_nothing_overflows_the_console_and_time_left_is_never_ended_unasked(lay, sit):
    def wordy(game):
        game.alongside(QuestionToControl(game.seats[0], "W" * 140))

    laid = lay(SEVEN_WORLDS, ["open"] * 20, control=True, edit=wordy)
    control = sit(laid)
    control.press("Paste or import a list…")
    assert "20 of 20 seats free. A longer list adds up to 25 more." in control.words()
    control.press("Cancel")
    laid.host.do(commands.Start())
    for tab in ("Day", "Projector", "Map", "People", "Floor"):
        control.page.seats.turn_to(tab)
        control.settle()
        for area in control.page.seats.findChildren(QScrollArea):
            assert not area.isVisible() or area.widget().width() <= area.viewport().width(), tab
    control.find("Find").setText("karn")
    assert "Karn" in control.page.seats.search.found.chosen
    control.find("Find").clear()
    phase = laid.game.phase
    control.press(f"Advance: {phase}")
    assert laid.game.phase == phase and re.search(r"It has \d:\d\d left", control.words())


def test_a_button_too_long_for_its_panel_wraps(qtbot):
    key = button("Take the default · They stay as the dice have placed them, all day", print)
    row = frame(flowing([key], 200))
    assert row.sizeHint().width() <= 200 and key.text().endswith("day")


def test_advance_leaves_a_ruling_that_control_has_open(lay, sit):
    def strike(game):
        game.alongside(MeteorStrike("fangoria"))

    laid = lay(SEVEN_WORLDS, ["remote"] * 12, control=True, edit=strike)
    control, phase = sit(laid), laid.game.phase
    control.press("Pick the region and damage: Meteor strike")
    control.press(f"Advance: {phase}")
    control.press("End it now")
    assert laid.game.phase != phase and laid.game.steps(MeteorStrike)
    assert control.page.table.composer.active
