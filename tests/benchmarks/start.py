"""From launch to a painted lobby, from Start to a painted board, and a table's memory at 1080p."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import at_most
from throneroom.system.catalog import boxes

LAUNCHES, STARTS = 9, 3
MOST_MEGABYTES = 350

BARE = """
import os
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Hello")
window.resize(1280, 720)
window.show()
app.processEvents()
os._exit(0)
"""
# The real program, which stops where it would begin to wait for the user.
LOBBY = """
import os
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda app: (app.processEvents(), os._exit(0))
from throneroom.__main__ import main
main()
"""
# A second is spent in the lobby and two on the page for setting up, as by someone who knows both.
BOARD = """
import os, sys, time
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QPushButton
game = sys.argv.pop()
def wait(milliseconds):
    QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
    loop.exec()
def play(app):
    from throneroom.system.catalog import find_box
    [window] = [w for w in app.topLevelWidgets() if hasattr(w, "host")]
    wait(1000)
    window.show_setup(find_box(game))
    wait(2000)
    [start] = [b for b in window.page.findChildren(QPushButton) if b.text() == "Start"]
    started = time.perf_counter()
    start.click()
    while not (hasattr(window.page, "table") and window.page.board.canvas.still.sharp):
        wait(2)
    app.processEvents()
    print((time.perf_counter() - started) * 1000, flush=True)
    os._exit(0)
QApplication.exec = play
from throneroom.__main__ import main
main()
"""
TABLE = """
import os, time
from PySide6.QtWidgets import QApplication
def look(app):
    [window] = [w for w in app.topLevelWidgets() if hasattr(w, "host")]
    window.resize(1920, 1080)
    while not hasattr(window.page, "table"):
        app.processEvents()
    for _ in range(100):
        app.processEvents()
        time.sleep(0.02)
    print(os.getpid(), window.host.process.pid, flush=True)
    input()
QApplication.exec = look
from throneroom.__main__ import main
main()
"""


def launch(program, environment):
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", program], env=environment, check=True, stderr=subprocess.DEVNULL
    )
    return (time.perf_counter() - started) * 1000


def start_to_board(game, environment):
    command = [sys.executable, "-c", BOARD, game]
    return float(subprocess.check_output(command, env=environment, stderr=subprocess.DEVNULL))


def megabytes(game, environment):
    """Resident, with the libraries that the two share counted in both."""
    command = [sys.executable, "-c", TABLE, "play", game]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as window:
        pages = [
            Path(f"/proc/{pid}/statm").read_text().split()[1]
            for pid in window.stdout.readline().split()
        ]
        window.communicate("\n")
    return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure():
    with TemporaryDirectory() as home:
        environment = os.environ | {"THRONEROOM_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        launch(LOBBY, environment)
        pairs = [(launch(LOBBY, environment), launch(BARE, environment)) for _ in range(LAUNCHES)]
        lobby, bare = map(median, zip(*pairs, strict=True))
        yield at_most(1.8, "launch to painted lobby, ms", lobby, bare)
        for box in boxes():
            board = median(start_to_board(box.id, environment) for _ in range(STARTS))
            yield at_most(2, f"start to playable board ms, {box.id}", board, lobby)
            used = megabytes(box.id, environment)
            yield at_most(1, f"window and host MB, {box.id}", used, MOST_MEGABYTES)
