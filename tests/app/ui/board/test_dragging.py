import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from tests.games.god_emperor.boxes import WAR_ROOM as BOX
from throneroom.protocol.commands import Correct
from throneroom.protocol.overrides import RemovePiece
from throneroom.ui.board import camera
from throneroom_god_emperor.records import Order, PlayedFavor
from throneroom_god_emperor.state import FAVORS

ARMY = "unit:cat@amn"
Key = Qt.Key


@pytest.fixture
def laid(lay):
    def deal(game):
        game.cards.move_all("cat-1", FAVORS)
        game.cards.move("hired-blades", FAVORS, "cat-1")

    return lay(BOX, ["remote"] * 3, edit=deal, options={"nobles": "1"})


@pytest.fixture
def cat(laid, sit):
    return sit(laid, "cat")


def orders(laid):
    return laid.game.sheets["cat"].orders


def near(a, b, within=1.5):
    return (a - b).manhattanLength() <= within


@pytest.mark.parametrize(
    ("notches", "zoom"), [(0, 1), (-20, camera.FURTHEST), (30, camera.CLOSEST)]
)
def test_a_drag_writes_an_order_at_any_zoom(laid, cat, notches, zoom):
    assert cat.canvas.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", 1))
    places = cat.canvas.places
    cat.wheel(cat.canvas.position_of(ARMY), notches)
    army, zen = cat.canvas.scene.standing[ARMY].point, places.point("zen")
    cat.canvas.aim(cat.canvas.camera.looking_at((army + zen) / 2))
    assert cat.canvas.camera.zoom == zoom
    target = next(p for n in range(21) if places.at(p := army + (zen - army) * (n / 20)) == "zen")
    cat.grab(ARMY)
    assert set(cat.canvas.scene.lit) == {"uhh", "zen", "mok"}
    cat.drop_on(cat.canvas.camera.to_screen((target + zen) / 2))
    cat.press("2")
    assert orders(laid) == [Order("move", "zen", "amn", 2)]
    assert [(s.route, s.label) for s in cat.canvas.scene.strokes] == [(("amn", "zen"), "2")]


def test_dragging_works_at_150_percent_scaling():
    again = [sys.executable, "-m", "pytest", __file__, "-k", "any_zoom or grab_point or sharp"]
    done = subprocess.run(
        again,
        env=os.environ | {"QT_SCALE_FACTOR": "1.5"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "5 passed" in done.stdout, done.stdout


def test_the_grab_point_stays_under_the_pointer(cat):
    cat.wheel(cat.canvas.position_of(ARMY), 4)
    off_centre = QPointF(12, -9)
    cat.grab(cat.canvas.position_of(ARMY) + off_centre)
    cat.carry_to(QPointF(300, 200))
    assert near(cat.canvas.camera.to_screen(cat.canvas.carried[1]) + off_centre, QPointF(300, 200))
    cat.drop_on(QPointF(300, 200))


def test_the_board_is_drawn_sharp_where_it_is_hit(cat):
    cat.wheel(cat.canvas.position_of("unit:ram@hag"), 6)
    cat.canvas.sharpen()
    picture, spot = cat.canvas.grab().toImage(), cat.canvas.scene.standing["unit:ram@hag"]
    ratio = cat.canvas.devicePixelRatioF()
    assert picture.width() == round(cat.canvas.width() * ratio)
    shoulder = cat.canvas.camera.to_screen(spot.point + QPointF(0.33, -0.33) * spot.size)
    assert picture.pixelColor((shoulder * ratio).toPoint()).name() == "#b3282d"


def test_an_illegal_drop_slides_back_and_its_reason_opens_the_rule(laid, cat):
    cat.drag(ARMY, "god")
    assert "God does not border Amn" in cat.words()
    assert (orders(laid), cat.canvas.carried, cat.canvas.scene.lit) == ([], None, {})
    cat.until(lambda: not cat.canvas.scene.away)
    cat.press("GE-9")
    assert cat.find("Rules")
    assert cat.page.side.rules.marked == "GE-9"


def test_a_drop_made_before_the_host_has_answered_still_counts(laid, sit):
    cat = sit(laid, "cat", delay=80)
    cat.grab(ARMY, wait=False)
    cat.drop_on("uhh")
    cat.press("3")
    assert orders(laid) == [Order("move", "uhh", "amn", 3)]


def test_escape_cancels_a_drag(laid, cat):
    cat.grab(ARMY)
    cat.key(Key.Key_Escape)
    cat.drop_on("zen")
    assert (cat.canvas.carried, cat.find("3"), orders(laid)) == (None, None, [])


def test_a_piece_that_vanishes_cancels_its_drag(laid, cat):
    cat.grab(ARMY)
    laid.host.do(Correct(RemovePiece(ARMY, 3), "plague"))
    cat.settle()
    assert (cat.canvas.carried, cat.canvas.scene.lit) == (None, {})
    cat.drop_on("zen")
    assert orders(laid) == []


def test_a_half_made_move_survives_other_peoples(laid, cat):
    cat.drag(ARMY, "zen")
    laid.act("wolf", "seal")
    cat.press("1")
    assert orders(laid) == [Order("move", "zen", "amn", 1)]


def test_a_piece_that_cannot_move_says_why(laid, cat):
    laid.act("cat", "recruit", "amn", 1)
    laid.act("cat", "recruit", "amn", 1)
    cat.settle()
    cat.drag(ARMY, "zen")
    assert "Your sheet is full" in cat.words()


def test_click_then_click_moves_and_a_click_on_a_region_recruits(laid, cat):
    cat.click(ARMY)
    cat.click("mok")
    cat.press("3")
    cat.click("mok")
    cat.press("Recruit: Mok")
    assert orders(laid) == [Order("move", "mok", "amn", 3), Order("recruit", "mok")]
    cat.press("Strike out: Move 3 from Amn to Mok")
    assert "Recruit in Mok (wasted?)" in cat.words()


def test_a_sheet_can_be_written_and_sealed_by_keyboard(laid, cat):
    for key in (Key.Key_Right, Key.Key_Return, Key.Key_Left, Key.Key_Return, Key.Key_Return):
        cat.key(key)
    assert orders(laid) == [Order("move", "uhh", "amn", 3)]
    for _ in range(30):
        if not isinstance(cat.page.focusWidget(), QCheckBox):
            cat.key(Key.Key_Tab)
    cat.key(Key.Key_Space)
    assert laid.game.sheets["cat"].allies == ["wolf"]
    cat.key(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert "You have written 1 order of 2." in cat.words()
    cat.key(Key.Key_Return)
    assert "cat" not in laid.table.match.awaited()


def test_a_card_is_dragged_from_the_hand_to_a_region(laid, cat):
    card = cat.find("Hired Blades")
    cat.grab(card.mapTo(cat.window, card.rect().center()))
    assert set(cat.canvas.scene.lit) == {"amn"}
    cat.drop_on("amn")
    assert laid.game.sheets["cat"].favors == [PlayedFavor("hired-blades", "amn")]


def test_the_wheel_zooms_about_the_pointer_empty_board_pans_and_f_fits(cat):
    fitted, pointer = cat.canvas.camera, cat.canvas.position_of("fat")
    cat.wheel(pointer, 5)
    assert cat.canvas.camera.zoom > 3
    assert near(cat.canvas.position_of("fat"), pointer)
    cat.grab("fat")
    cat.drop_on(pointer - QPointF(60, 40))
    assert near(cat.canvas.position_of("fat"), pointer - QPointF(60, 40))
    cat.key(Key.Key_F)
    assert cat.canvas.camera == fitted


def test_a_double_click_looks_closer_and_back_again(cat):
    fitted, sea = cat.canvas.camera, cat.spot(cat.canvas.camera.to_screen(QPointF(40, 40)))
    for zoom in (3, 1):
        QTest.mouseDClick(cat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=sea)
        cat.settle()
        assert cat.canvas.camera.zoom == zoom
    assert cat.canvas.camera == fitted
