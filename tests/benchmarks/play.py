"""How long the window is held in play, on the big layout at 4K, in CPU milliseconds.

Four people share the screen, or the game's nearest to four, and a bot chooses their moves. Every
turn of the event loop is timed, with all its panels and painting. The host's part of a move is not.
"""

import gc
import time
from random import Random
from statistics import quantiles

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication

from tests.app.ui.driver import DirectLink, delete_discarded
from tests.benchmarks.canvas import HELD_AT_MOST, SIZES
from tests.benchmarks.figures import at_most
from tests.tables import KEY, Laid
from throneroom.engine.bots.players import SENSIBLE, Player
from throneroom.protocol import messages
from throneroom.protocol.commands import Act
from throneroom.system.catalog import boxes
from throneroom.ui import icons, theme
from throneroom.ui.layouts.table_page import TablePage
from throneroom.ui.preferences import Preferences
from throneroom.ui.render import start_offscreen
from throneroom.ui.window import Window

SIZE = SIZES["4K"]
MOVES = 60


class PostedLink(DirectLink):
    """What the host sends arrives as a posted event, as it does from a real link's thread."""

    heard = Signal()

    def __init__(self, publisher, hello):
        super().__init__(publisher, hello)
        self.heard.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _post(self, data):
        self._inbox.append(data)
        self.heard.emit()


def turn():
    started = time.thread_time()
    delete_discarded()
    QApplication.processEvents()
    return (time.thread_time() - started) * 1000


def longest_turn(page):
    """Until the page has shown all that it has been sent."""
    turns = [turn(), turn(), turn()]
    while not (page.table.link.idle and page.board.canvas.still.sharp):
        time.sleep(0.002)
        turns.append(turn())
    return max(*turns, turn(), turn())


def moves(laid):
    table = laid.table
    bots = {seat: Player(laid.loaded, SENSIBLE, seat, Random(1)) for seat in laid.game.seats}
    for _ in range(MOVES):
        if laid.game.result:
            return
        if awaited := table.match.awaited():
            seat, play = awaited[0], bots[awaited[0]].choose(table.match, table.views.outlook)
            done = table.submit_own(Act(seat, play.prompt, play.action, play.answers), seat)
            laid.publisher.publish(done)
        else:
            laid.wait(laid.autopilot.wait() or 0)
        yield


def opening(window, link):
    """From the host's welcome, with the page for setting up on show, until the board is sharp."""
    window.link, started = link, time.thread_time()
    window.open_table()
    turns = [(time.thread_time() - started) * 1000]
    while not isinstance(window.page, TablePage):
        turns.append(turn())
    return max(*turns, longest_turn(window.page))


def leaving(window):
    started = time.thread_time()
    window.close_table()
    turns = [(time.thread_time() - started) * 1000]
    while not window.updatesEnabled():
        turns.append(turn())
    return max(*turns, turn(), turn())


def measure():
    start_offscreen()
    icons.load()  # as the lobby does
    window = Window(Preferences(sound=False, big_alone=True))
    window.resize(*SIZE)
    window.show()
    for box in boxes():
        window.show_setup(box)
        turn(), turn()
        laid = Laid(box, ["here"] * (4 if 4 in box.seats else box.seats[0]))
        link = PostedLink(laid.publisher, messages.Hello(1, "CODE1", "Gil", KEY))
        gc.freeze()  # as the lobby does; and the host's objects would be in another process
        opened = opening(window, link)
        yield at_most(1, f"held by opening a table ms, {box.id}, 4K", opened, HELD_AT_MOST)
        held = [longest_turn(window.page) for _ in moves(laid)]
        usual = quantiles(held, n=10)[-1]
        yield at_most(1, f"held in play, p90 ms, {box.id}, 4K", usual, HELD_AT_MOST)
        yield at_most(1, f"held in play, longest ms, {box.id}, 4K", max(held), HELD_AT_MOST)
        yield at_most(1, f"held by leaving a table ms, {box.id}, 4K", leaving(window), HELD_AT_MOST)
    window.close()
    gc.unfreeze()
    theme.apply()
