"""Places that a view moves take their outlines, riders, tokens and labels with them."""

import math

import pytest
from PySide6.QtCore import QPointF

from throneroom.sdk import Hand, Label, Place, Scenery, Shade, Token, View, svg
from throneroom.ui.art import Art
from throneroom.ui.board import motion
from throneroom.ui.board.canvas import BoardCanvas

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


def colour(canvas, x, y, across=0):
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
