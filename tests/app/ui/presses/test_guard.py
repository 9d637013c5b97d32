"""A press answers only the question that its maker saw, and no press that was meant is lost."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.app.ui.driver import LEFT, PLAIN, Driver
from tests.games.god_emperor.boxes import WAR_ROOM
from tests.toys.three_rooms import THREE_ROOMS
from throneroom.protocol import commands
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.panels.actions import Actions
from throneroom.ui.presses.guard import PressGuard
from throneroom.ui.presses.marks import about, repeatable
from throneroom.ui.widgets.basic import bind_key, button
from throneroom.ui.widgets.layout import Pane, column, frame
from throneroom_revenge import BOX as REVENGE

Key = Qt.Key


class Quiz(Driver):
    """A window whose one answer is replaced by the next question's when it is pressed."""

    def __init__(self, qtbot):
        self.heard, self.question, self.slot = [], 0, Pane()
        self.typed, self.rows = QLineEdit(), WrappedList("Rows")
        more = repeatable(button("More", lambda: self.heard.append("more")))
        window = frame(column(self.slot, more, self.typed, self.rows, gap=60))
        qtbot.addWidget(window)
        super().__init__(qtbot, window)
        self.ask_next()
        self.clock.seconds += 10

    def ask_next(self, *, unasked=False):
        PressGuard.of(self.window).before_change(unasked=unasked)
        self.question += 1
        key = about(button("Yes", self.answer), self.question)
        bind_key(key, "Ctrl+Return")
        self.slot.fill(self.question, lambda: key)
        key.setFocus()
        self.settle()

    def answer(self):
        self.heard.append(self.question)
        self.ask_next()


@pytest.fixture
def quiz(qtbot):
    return Quiz(qtbot)


@pytest.mark.parametrize(("gap", "heard"), [(0.12, [1]), (0.3, [1]), (0.4, [1, 2])])
def test_a_second_click_counts_only_once_the_next_question_could_be_read(quiz, gap, heard):
    quiz.press_twice("Yes", gap)
    assert quiz.heard == heard


def test_a_hand_may_wobble_between_the_halves(quiz):
    point = quiz.where("Yes")
    quiz.hurry(point, 1)
    quiz.hurry(point + QPoint(25, 3), 0.2)
    assert quiz.heard == [1]


def test_quick_presses_elsewhere_and_on_a_stepper_all_count(quiz):
    yes, more = quiz.where("Yes"), quiz.where("More")
    for point in (yes, more, more, more, yes):
        quiz.hurry(point, 0.1)
    assert quiz.heard == [1, "more", "more", "more", 2]


def test_a_double_click_is_known_by_its_stamps_when_the_window_was_busy(quiz):
    stamps = iter([5.0, 5.0, 5.1, 5.2])
    quiz.clock.stamp = lambda event: next(stamps, 5.3)
    quiz.press_twice("Yes", gap=2)
    assert quiz.heard == [1]


@pytest.mark.parametrize(
    "stroke",
    [
        (Key.Key_Return, PLAIN),
        (Key.Key_Space, PLAIN),
        (Key.Key_Return, Qt.KeyboardModifier.ControlModifier),
    ],
)
def test_a_key_that_is_doubled_or_held_answers_once(quiz, stroke):
    key, modifiers = stroke
    for after in (1, 0.2):
        quiz.hurry_key(key, after, modifiers)
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 3:
        QApplication.sendEvent(quiz._handle, QKeyEvent(kind, key, modifiers, autorep=True))
    assert quiz.heard == [1]
    quiz.hurry_key(key, 1, modifiers)
    assert quiz.heard == [1, 2]


def test_a_repeat_that_qt_has_not_marked_is_still_a_held_key(quiz):
    quiz.clock.hasty = True
    QTest.keyPress(quiz._handle, Key.Key_Return)
    quiz.clock.seconds += 2
    QTest.keyRelease(quiz._handle, Key.Key_Return)
    QTest.keyClick(quiz._handle, Key.Key_Return)
    assert quiz.heard == [1]


def test_doubled_letters_and_digits_are_typed(quiz):
    quiz.typed.setFocus()
    for letter in "all  100":
        quiz.hurry_key(letter, 0.05)
    assert quiz.typed.text() == "all  100"


def test_a_question_that_another_has_just_changed_takes_no_click_nor_its_double_nor_a_key(quiz):
    point = quiz.where("Yes")
    quiz.ask_next(unasked=True)
    quiz.hurry_key(Key.Key_Return, 0.1)
    quiz.hurry(point, 0.3)
    quiz.hurry(point, 0.3)
    assert quiz.heard == []
    quiz.hurry(point, 0.3)
    assert quiz.heard == [2]


def test_what_another_left_as_it_was_takes_a_press_at_once(quiz):
    quiz.ask_next(unasked=True)
    quiz.hurry(quiz.where("More"), 0.01)
    assert quiz.heard == ["more"]


def test_a_row_that_has_just_slid_under_the_pointer_is_not_picked(quiz):
    quiz.rows.show_entries([ListEntry("ann", "Ann")])
    point = quiz.rows.viewport().mapTo(quiz.window, QPoint(20, 8))
    PressGuard.of(quiz.window).before_change(unasked=True)
    quiz.rows.show_entries([ListEntry("bob", "Bob"), ListEntry("ann", "Ann")])
    quiz.settle()
    quiz.hurry(point, 0.2)
    assert quiz.rows.chosen == ""
    quiz.hurry(point, 1)
    assert quiz.rows.chosen == "bob"


def test_an_offer_does_not_put_its_answer_under_a_pointer_that_was_about_to_roll(lay, sit):
    laid = lay(REVENGE, ["remote"] * 2)
    mover = laid.game.turn.seat
    [other] = laid.game.others(mover)
    you = sit(laid, mover)
    point = you.where(Actions(you.page.table).main().offer.label)
    you.clock.seconds += 10
    laid.act(other, "trade", mover, {"Cash": 50}, {})
    assert you.find("Accept").rect().contains(you.find("Accept").mapFrom(you.window, point))
    you.hurry(point, 0.3)
    you.settle()
    assert (you.page.table.link.commands, you.page.table.composer.drafts) == ([], [])


def test_on_a_slow_link_a_press_made_again_for_want_of_a_reply_is_one_press(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3)
    laid.act("cat", "recruit", "amn", 2)
    cat = sit(laid, "cat")
    orders, link = len(laid.game.sheets["cat"].orders), cat.page.table.link
    link.stalled = True
    for after in (10, 0.2, 1.5):
        cat.hurry_key(Key.Key_Z, after, Qt.KeyboardModifier.ControlModifier)
    link.unstall()
    cat.settle()
    assert (len(link.commands), len(laid.game.sheets["cat"].orders)) == (1, orders - 1)


def test_a_piece_can_be_dragged_straight_after_a_click_on_it(lay, sit):
    cat = sit(lay(WAR_ROOM, ["remote"] * 3), "cat")
    army = cat.spot("unit:cat@amn")
    cat.hurry(army, 10)
    cat.clock.hasty = True
    QTest.mousePress(cat._handle, LEFT, PLAIN, army, 100)
    cat.carry_to("zen")
    cat.drop_on("zen")
    assert cat.find("3")


def test_two_quick_minutes_are_two_minutes(lay, sit):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    control = sit(laid)
    control.press_twice("+1 min: The court")
    assert [type(sent) for sent in control.page.table.link.commands] == [commands.Extend] * 2
