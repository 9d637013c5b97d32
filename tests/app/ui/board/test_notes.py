"""A touch that starts no move tells what the thing is, in a note that is not in the way."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.games.pulp_invasion.positions import meeting
from tests.games.revenge.positions import A, Galaxy
from throneroom.ui.blocks.die import DieButton
from throneroom.ui.widgets.explaining import ExplainingLabel


def click(player, widget, point):
    at = widget.mapTo(player.window, point)
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    player.settle()


@pytest.mark.parametrize("big", [False, True])
def test_a_notes_terms_open_and_the_rest_of_it_lets_clicks_through(sit_at, big):
    _, player = sit_at(Galaxy(), A, big)
    board = player.page.board
    player.click("dowry")
    assert "Marry her in the Chamber" in player.words()
    words = board.refusal.content.findChild(ExplainingLabel)
    assert (
        board.childAt(words.mapTo(board, words.rect().topLeft() + QPoint(70, 2))) is player.canvas
    )
    area, note = next(spot for spot in words.spots() if spot[1].title == "Honeymoon")
    spot = words.mapTo(board, area.center().toPoint())
    click(player, board, spot)
    assert note.lines[0] in player.words()
    board.refusal.hide()
    assert type(board.childAt(spot)).__name__ != "_Terms"


def test_an_unlit_face_of_a_die_says_what_it_does_and_why_it_waits(sit_at):
    _, player = sit_at(meeting(dice={"WS": 6}))
    face = player.page.findChildren(DieButton)[2]
    click(player, face, face.rect().center())
    assert "Weapons Specialist die, face 3\nCombat costs 2 less." in player.words()
    assert "Only the face that it shows can be used, and that is 6." in player.words()


def test_a_certain_loss_is_not_confirmed_by_a_gold_button_or_by_its_key(sit_at):
    laid, player = sit_at(meeting("G3D G1C", abilities=(1, 0, 1), hand="A1C"))
    assert player.find("Play a card").property("look") == "main"
    player.press("Evade")
    player.press("Pay 1 Combat")
    assert "Play Defector first, to avoid that." in player.words()
    assert player.find("Confirm").property("look") == "danger"
    player.key(Qt.Key.Key_Return)
    assert not laid.game.result and not player.find("Confirm")
