"""The board: frames of a pan, a zoom and a drag in CPU milliseconds, and its bakes."""

import math
import time
from functools import partial
from itertools import cycle, islice
from statistics import median, quantiles

from msgspec import structs
from PySide6.QtCore import QPointF, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QWidget

from tests.benchmarks.figures import at_most
from throneroom.engine.loaded_game import load_game
from throneroom.sdk import Hand
from throneroom.system.catalog import boxes
from throneroom.testing import Scenario
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.camera import CLOSEST
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.positions import GROUND

FRAMES, ROUNDS = 200, 3
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
A_FRAME = 1000 / 60
SHARP_WITHIN, HELD_AT_MOST = 250, 50
DEPTHS = (1, 2.2, 4.5, CLOSEST)


def shown(widget, size):
    widget.resize(*size)
    widget.show()
    QApplication.processEvents()
    return widget


def frame_time(widget, change):
    started = time.thread_time()
    change()
    QApplication.sendPostedEvents()
    return (time.thread_time() - started) * 1000


def p95(widget, change):
    times = [frame_time(widget, lambda n=n: change(n)) for n in range(FRAMES)]
    return quantiles(times, n=20)[-1]


def boards():
    for box in boxes():
        scenery, view = load_game(box).scenery, Scenario(box).view()
        yield box.id, scenery, view
        if box.id == "god-emperor":
            kinds = [token for token in view.tokens.values() if not token.offset]
            pairs = islice(zip(cycle(kinds), cycle(scenery.places), strict=False), 3000)
            crowd = {str(n): structs.replace(t, place=place) for n, (t, place) in enumerate(pairs)}
            yield "3,000 tokens", scenery, structs.replace(view, tokens=crowd)


def gestures(canvas):
    canvas.aim(canvas.camera.zoomed(2, QPointF(canvas.rect().center())))
    frame_time(canvas, canvas.sharpen)
    start, middle = canvas.camera, QPointF(canvas.rect().center())
    token = next(name for name, spot in canvas.scene.standing.items() if spot.token.layer > GROUND)

    def circle(n):
        return QPointF(math.cos(n / 15), math.sin(n / 15)) * 300

    yield "pan", p95(canvas, lambda n: canvas.aim(start.panned(circle(n))))
    yield "zoom", p95(canvas, lambda n: canvas.aim(start.zoomed(1.6 ** math.sin(n / 15), middle)))
    canvas.aim(start)
    yield "drag", p95(canvas, lambda n: canvas.carry(token, start.to_board(middle + circle(n))))


def turn(change=QApplication.processEvents):
    """One turn of the event loop with its painting, by the wall clock: other cores take part."""
    started = time.perf_counter()
    change()
    QApplication.sendPostedEvents()
    return (time.perf_counter() - started) * 1000


def until_sharp(canvas, change):
    """How long it takes after a change, and the longest turn of the event loop meanwhile."""
    started, turns = time.perf_counter(), [turn(change), turn()]
    while not canvas.still.sharp:
        time.sleep(0.0005)
        turns.append(turn())
    return (time.perf_counter() - started) * 1000, max(turns)


def zoom_to(canvas, zoom):
    canvas.aim(canvas.camera.zoomed(zoom / canvas.camera.zoom, QPointF(canvas.rect().center())))


def first_picture(scenery, view, size):
    """A new board in a window that is already on show, as when a table opens."""
    window = shown(QWidget(), size)
    canvas = BoardCanvas(scenery, Art(scenery.art))
    canvas.setParent(window)
    canvas.resize(*size)
    canvas.show_view(view, Hand(), None)
    _, held = until_sharp(canvas, canvas.show)
    return window, canvas, held


def redraw(canvas):
    """A change of scene with the camera still, here a piece being lifted and put down."""
    token = next(name for name, spot in canvas.scene.standing.items() if spot.token.layer > GROUND)
    changes = (lambda: canvas.carry(token, QPointF()), lambda: canvas.put_down(slide_back=False))
    return map(median, zip(*(until_sharp(canvas, change) for change in changes * 3), strict=True))


def measure():
    qInstallMessageHandler(lambda *_: None)
    app = QApplication.instance() or QApplication([])
    theme.apply()
    for screen, size in SIZES.items():
        for name, scenery, view in boards():
            case = f"{name}, {screen}"
            window, canvas, first = first_picture(scenery, view, size)
            yield at_most(1, f"held by a first picture ms, {case}", first, HELD_AT_MOST)
            drawn, held = redraw(canvas)
            yield at_most(1, f"held by a move ms, {case}", held, HELD_AT_MOST)
            yield at_most(1, f"a move drawn ms, {case}", drawn, None)
            for gesture, ours in gestures(canvas):
                yield at_most(1, f"{gesture} frame p95 ms, {case}", ours, A_FRAME)
            until_sharp(canvas, partial(canvas.put_down, slide_back=False))
            zooms = [partial(zoom_to, canvas, zoom) for zoom in DEPTHS]
            rounds = [[until_sharp(canvas, zoom) for zoom in zooms] for _ in range(ROUNDS)]
            depths = [map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True)]
            sharp, held = map(max, zip(*depths, strict=True))
            yield at_most(1, f"sharp again ms, {case}", sharp, SHARP_WITHIN)
            yield at_most(1, f"held after a zoom ms, {case}", held, HELD_AT_MOST)
            window.close()
    app.processEvents()
