"""Several people at one big screen: nothing that they press takes a choice away unseen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from tests.app.ui.layouts.test_from_the_sofa import laid_as
from tests.games.space_opera.positions import ROYAL, Position, holding
from throneroom.protocol.commands import Act
from throneroom.system.catalog import find_box
from throneroom.ui.blocks.card import FarCard
from throneroom.ui.form.form import Form
from throneroom.ui.theme import px
from throneroom_space_opera.pack.rows import ALL_ALIKE
from throneroom_space_opera.rules.actions.planets import bring_into_play

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def shown(within, kind):
    return [widget for widget in within.findChildren(kind) if widget.isVisible()]


def test_hands_keep_their_order_and_momentum_is_reached_through_a_curtain_that_stops_keys(lay, sit):
    laid = lay(find_box("revenge"), ["here"] * 3, seed=0)
    room, seats = sit(laid, big=True), laid.game.seats
    [mover] = room.screen.status.waiting_for
    assert mover != seats[0]
    room.press("Hand")
    keys = [key.text() for key in shown(room.page.parts.hand, QAbstractButton) if key.text()]
    assert keys == [room.page.table.name(seat) for seat in seats]

    room.press("Roll two dice")
    room.press("Move with Momentum")
    step = laid.save.last_step
    for key, modifiers in ((Key.Key_Space, Qt.KeyboardModifier.NoModifier), (Key.Key_Z, CONTROL)):
        shown(room.page.tray.findChild(Form), QAbstractButton)[0].setFocus()
        room.key(key, modifiers)
    room.canvas.setFocus()
    room.key(Key.Key_Return, CONTROL)
    assert (room.screen.me.looking_as, laid.save.last_step) == (mover, step)
    assert room.find("Move with Momentum")


def test_the_next_seat_is_cued_and_undo_first_puts_down_its_citizen(lay, sit):
    laid = laid_as(lay, holding("fast-transport", kalban="labica", kata="mevtu"), "here")
    room, rival = sit(laid, big=True), laid.game.owner("kata")
    table = room.page.table
    laid.act(ROYAL, "rest", "wealth")
    assert f"Or {table.name(rival)} may start." in room.words()
    dots = [label for label in shown(room.page, QLabel) if label.text() == "·"]
    assert dots and all(dot.width() >= px(24) for dot in dots)

    room.click("kata")
    assert table.composer.half_made
    room.key(Key.Key_Z, CONTROL)
    assert not table.composer.active and laid.game.spotlight.slots == 0
    assert all(isinstance(command, Act) for command in table.link.commands)

    room.press("Play a card")
    room.key(Key.Key_Return)
    assert "Next: " not in room.words()
    [card] = shown(room.page.parts.hand, FarCard)
    assert card._text.startswith("Free action: ")


def test_a_long_question_wraps_so_that_its_answers_keep_their_words(lay, sit):
    position = Position(kalban="aurel")
    planets = position.game.components.planets.values()
    planet = max(planets, key=lambda each: each.boxes.count(ALL_ALIKE)).id
    position._match.change(lambda game: bring_into_play(game, planet, ROYAL))
    room = sit(laid_as(lay, position, "here"), big=True)
    [form] = shown(room.page.tray, Form)
    keys = shown(form, QAbstractButton)
    assert {"People's Forum", "Free Worlds", "Cancel"} <= {key.text() for key in keys}
    assert all(key.visibleRegion().boundingRect() == key.rect() for key in keys)


def test_a_question_opened_on_a_small_board_stops_scrolling_when_there_is_room(lay, sit):
    room = sit(lay(find_box("pulp-invasion"), ["here"], seed=5), big=True)
    room.page.resize(1280, 400)
    room.press("Cancel")
    room.press("Take dice")
    assert shown(shown(room.page.board, Form)[0], QScrollArea)
    room.page.resize(1280, 720)
    room.settle()
    assert not shown(shown(room.page.board, Form)[0], QScrollArea)
