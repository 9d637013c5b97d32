"""Places that a view moves take their outlines, riders, tokens and labels with them."""

import math
from threading import Event
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from throneroom.sdk import Hand, Label, Place, Scenery, Shade, Token, View, svg
from throneroom.ui.art import Art, blank, painting
from throneroom.ui.board import backdrop as ground
from throneroom.ui.board import motion, pixmap_cache, sprites
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.positions import PlacedToken
from throneroom.ui.board.strokes import curve

PIVOT = 200, 200
NORTH, EAST = (200, 80), (320, 200)
BLUE, RED, WHITE, BLACK = "#0000ff", "#ff0000", "#ffffff", "#000000"
SQUARE = svg(10, 10, '<rect width="10" height="10" fill="currentColor"/>')
HALVES = svg(10, 10, f'<path d="M0 0h5v10H0z" fill="{BLUE}"/><path d="M5 0h5v10H5z" fill="{RED}"/>')
CRATER = (210, 70), (230, 70), (230, 90), (210, 90)
TOKENS = {
    "globe": Token("halves", "moon", 100, offset=(0, 0), layer=-10),
    "rover": Token("square", "crater", 8, WHITE),
}


@pytest.fixture
def canvas(qtbot):
    places = (
        Place("moon", "Moon", "", *NORTH, 50),
        Place("crater", "Crater", "", 220, 80, 10, CRATER),
    )
    scenery = Scenery(
        400,
        400,
        svg(400, 400),
        BLACK,
        {place.id: place for place in places},
        [Label("I", 200, 15, 30, WHITE, place="moon")],
        {"square": SQUARE, "halves": HALVES},
        pivot=PIVOT,
        riders={"crater": "moon"},
    )
    canvas = BoardCanvas(scenery, Art(scenery.art))
    qtbot.addWidget(canvas)
    canvas.resize(400, 400)
    canvas.show()
    canvas.show_view(View(tokens=TOKENS), Hand(), None)
    return canvas


def move(canvas, glides, **view):
    canvas.show_view(View(tokens=TOKENS, moved={"moon": EAST}, **view), Hand(), glides)


def settle(canvas):
    canvas.grab()
    while not canvas.still.sharp:
        QTest.qWait(1)


def colour(canvas, x, y, across=0, *, settled=True):
    if settled:
        settle(canvas)
    picture = canvas.grab().toImage()
    at = canvas.camera.to_screen(QPointF(x, y)) + QPointF(across, 0)
    return picture.pixelColor((at * picture.devicePixelRatio()).toPoint()).name()


def centre(canvas, place):
    return canvas.places.all[place].x, canvas.places.all[place].y


def test_everything_on_a_place_goes_with_it_and_comes_back(canvas):
    assert colour(canvas, 200, 15) == WHITE
    move(canvas, None)
    rover = canvas.camera.to_screen(QPointF(340, 200))
    assert (canvas.place_at(rover), canvas.tokens_at(rover)) == ("crater", ["rover"])
    assert canvas.places.shapes["moon"].contains(QPointF(*EAST))
    assert not canvas.place_at(canvas.camera.to_screen(QPointF(*NORTH)))
    assert (colour(canvas, 320, 135), colour(canvas, 200, 15)) == (WHITE, BLACK)
    canvas.show_view(View(tokens=TOKENS), Hand(), None)
    assert centre(canvas, "crater") == (220, 80)


def test_a_change_swings_round_the_pivot_with_its_riders_fixed_to_it(canvas, qtbot, monkeypatch):
    done = [0.5]
    monkeypatch.setattr(motion.Motion, "progress", property(lambda self: done[0]))
    move(canvas, [])
    move(canvas, [])  # another view on the way does not start it again
    x, y = centre(canvas, "moon")
    assert math.dist((x, y), PIVOT) == pytest.approx(120) and x - 200 == pytest.approx(200 - y)
    assert centre(canvas, "crater") == pytest.approx((x + 20, y))
    done[0] = 1
    qtbot.waitUntil(lambda: centre(canvas, "moon") == EAST)
    assert canvas.scene.standing["rover"].point == QPointF(340, 200)


@pytest.mark.parametrize("reduced", [True, False])
def test_the_swing_can_be_done_without_or_skipped(canvas, reduced):
    canvas.reduce_motion = reduced
    move(canvas, [])
    if not reduced:
        canvas.skip_motion()
    assert centre(canvas, "moon") == EAST


def test_a_ground_picture_lies_under_the_washes(canvas):
    move(canvas, None, shades={"moon": Shade("#00ff00")})
    assert colour(canvas, 300, 200) not in (BLUE, BLACK)


def test_a_ground_picture_stays_sharp_at_the_closest_zoom(canvas):
    canvas.resize(800, 800)
    canvas.aim(canvas.camera.zoomed(10, QPointF()).looking_at(QPointF(*NORTH)))
    canvas.sharpen()
    assert [colour(canvas, *NORTH, across) for across in (-2, 2)] == [BLUE, RED]


def test_after_a_zoom_the_board_sharpens_by_itself_without_holding_up_the_window(
    canvas, qtbot, monkeypatch
):
    canvas.aim(canvas.camera.zoomed(0.6, QPointF()))
    settle(canvas)
    slow, draw = Event(), ground._draw_strip
    monkeypatch.setattr(ground, "_draw_strip", lambda *parts: slow.wait(30) and draw(*parts))
    monkeypatch.setattr(pixmap_cache, "Backdrop", baking := Mock(wraps=ground.Backdrop))
    canvas.aim(canvas.camera.zoomed(20, QPointF()).looking_at(QPointF(NORTH[0] + 0.6, NORTH[1])))
    qtbot.waitUntil(lambda: canvas.still._coming is not None)
    assert colour(canvas, *NORTH, -20, settled=False) == BLUE
    slow.set()
    settle(canvas)
    assert canvas.camera in [call.args[2] for call in baking.call_args_list]
    assert [colour(canvas, *NORTH, across) for across in (-2, 2)] == [BLUE, RED]


def test_a_bake_in_slices_has_its_pieces_and_gives_way_to_a_later_move(canvas, qtbot, monkeypatch):
    def zoom_with_pieces_at(*offsets):
        tokens = {str(x): Token("halves", "moon", 20, offset=(x, 0)) for x in offsets}
        canvas.show_view(View(tokens=tokens), Hand(), None)
        canvas.aim(canvas.camera.zoomed(1.1, QPointF(canvas.camera.to_screen(QPointF(*NORTH)))))
        canvas.grab()

    monkeypatch.setattr(pixmap_cache, "SLICE_SECONDS", 0)
    zoom_with_pieces_at(-40, 0, 40)
    zoom_with_pieces_at(-40, 0, 40)
    assert [colour(canvas, NORTH[0] + x - 5, NORTH[1]) for x in (-40, 0, 40)] == [BLUE] * 3
    zoom_with_pieces_at(-40, 0, 40)
    while not canvas.still._coming:
        QApplication.processEvents()
    canvas.show_view(View(), Hand(), None)
    assert [colour(canvas, NORTH[0] + x - 5, NORTH[1]) for x in (-40, 0, 40)] == [BLACK] * 3


def test_a_ground_picture_leaves_no_ghost_where_it_was(canvas, qtbot):
    assert colour(canvas, 180, 60) == BLUE
    move(canvas, None)
    assert (colour(canvas, 180, 60), colour(canvas, 300, 180)) == (BLACK, BLUE)


def test_a_swinging_ground_picture_leaves_no_ghost_either(canvas, monkeypatch):
    settle(canvas)
    monkeypatch.setattr(motion.Motion, "progress", 0.999)
    move(canvas, [])
    assert (colour(canvas, 180, 60), colour(canvas, 300, 180)) == (BLACK, BLUE)
    assert canvas.scene.swinging


def test_the_window_does_not_wait_for_a_first_picture(qtbot, monkeypatch):
    slow, draw = Event(), ground._draw_strip
    monkeypatch.setattr(ground, "_draw_strip", lambda *parts: slow.wait(30) and draw(*parts))
    canvas = BoardCanvas(Scenery(400, 400, HALVES, WHITE, {}, [], {}), Art({}))
    qtbot.addWidget(canvas)
    canvas.show()
    assert colour(canvas, 100, 200, settled=False) == WHITE
    slow.set()
    assert colour(canvas, 100, 200) == BLUE


def test_a_piece_that_is_put_down_does_not_blink_while_the_board_is_redrawn(canvas):
    canvas.show_view(View(tokens={"one": Token("halves", "moon", 40)}), Hand(), None)
    canvas.carry("one", QPointF())
    assert colour(canvas, *NORTH, -10) == BLACK
    canvas.put_down(slide_back=False)
    assert colour(canvas, *NORTH, -10, settled=False) == BLUE
    assert canvas.still.shown.away == {"one"}


def test_a_backdrop_is_drawn_however_its_file_starts(qtbot):
    backdrop = f"<!-- {'long ' * 2000} -->{HALVES}"
    canvas = BoardCanvas(Scenery(400, 400, backdrop, BLACK, {}, [], {}), Art({}))
    qtbot.addWidget(canvas)
    canvas.resize(400, 400)
    canvas.show()
    assert [colour(canvas, x, 300) for x in (198, 202)] == [BLUE, RED]


@pytest.mark.parametrize("face", [False, True])
def test_a_token_larger_than_the_window_is_drawn_in_place(canvas, monkeypatch, face):
    monkeypatch.setattr(sprites, "blank", made := Mock(wraps=sprites.blank))
    giant = Token("halves", "moon", 300, offset=(0, 0), face=face)
    canvas.aim(canvas.camera.zoomed(10, QPointF()).looking_at(QPointF(*NORTH)))
    canvas.show_view(View(tokens={"giant": giant}), Hand(), None)
    canvas.sharpen()
    assert colour(canvas, *NORTH, -50) != BLACK
    assert not made.called


def test_a_large_piece_looks_the_same_when_it_is_drawn_on_another_core(canvas, monkeypatch):
    def picture(largest):
        monkeypatch.setattr(sprites, "LARGEST_SPRITE", largest)
        canvas.sharpen()
        return canvas.grab().toImage()

    monkeypatch.setattr(sprites, "draw_apart", apart := Mock(wraps=sprites.draw_apart))
    piece = Token("halves", "moon", 100, offset=(0, 0), text="A", count=2, badges=("square",))
    canvas.show_view(View(tokens={"large": piece}), Hand(), None)
    assert picture(50) == picture(500)
    assert apart.call_count == 1


@pytest.mark.parametrize("progress", [0, 0.5, 0.9])
def test_a_motion_draws_only_where_it_is_repainted(canvas, monkeypatch, progress):
    monkeypatch.setattr(motion.Motion, "progress", progress)
    piece = Token("", "moon", 20, text="A long name", tag="$1,000", badges=("square",))
    route = curve([QPointF(*NORTH), QPointF(*EAST)])
    gliding = motion.Gliding(PlacedToken(piece, *NORTH), route, seconds=1)
    for moving in (gliding, motion.Floating(QPointF(*EAST), -1000, seconds=1)):
        with painting(sheet := blank(400, 400)) as painter:
            moving.draw(painter, canvas.camera, canvas.drawing.sprites)
        drawn = QRegion(sheet.mask()).boundingRect()
        assert drawn
        assert moving.reach(canvas.camera).toAlignedRect().contains(drawn)
