"""A pack as it will play: its board, its adjacency and its problems, following each save."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QWidget

from throneroom.engine.edition import Edition
from throneroom.engine.sketch import sketch
from throneroom.sdk import Box, Hand, Link, Pack, PackError, Scenery, Shade, Stroke, View, counted
from throneroom.sdk.pack import pack_files
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.handling import BoardHandling
from throneroom.ui.composer import Composer
from throneroom.ui.link import Link as NoTable
from throneroom.ui.real_dice import RealDice
from throneroom.ui.theme import px
from throneroom.ui.widgets import STRETCH, Slot, button, column, frame, label, row, scrolling

WATCH_MILLISECONDS = 500
MOST_LISTED = 200


@dataclass
class Reading:
    problems: list[str]
    scenery: Scenery | None = None
    links: list[Link] = field(default_factory=list)


def read(box: Box, folder: Path) -> Reading:
    pack = None
    try:
        pack = Pack.from_folder(folder)
        edition = Edition(box, pack)
        return Reading([], edition.scenery, edition.board.links)
    except PackError as error:
        problems = [str(problem) for problem in error.problems]
    except OSError as error:
        problems = [f"{error.filename} cannot be read: {error.strerror}."]
    drawn = sketch(pack) if pack else None
    return Reading(problems, *drawn) if drawn else Reading(problems)


class PackPreview(QWidget):
    cancelled = Signal()
    chosen = Signal()
    _read = Signal(object)

    def __init__(self, box: Box, folder: Path) -> None:
        super().__init__()
        self._box = box
        self._folder = folder
        self._stamps: object = None
        self._busy = False
        self.reading: Reading | None = None
        self.canvas: BoardCanvas | None = None
        self._board, self._problems = Slot(), Slot()
        self._verdict = label("Reading…", "strong", wrap=True)
        self._links = QCheckBox("Show what is adjacent")
        self._links.setChecked(True)
        self._links.toggled.connect(self._draw)
        self._play = button("Play with this pack", self.chosen.emit, "main")
        self._play.setEnabled(False)
        reveal = button(
            "Open the folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        )
        side = frame(
            column(
                label(f"{box.title}: {folder.name}", "heading", wrap=True),
                label(
                    "Edit its tables and drawings. This page follows each save.",
                    tone="faint",
                    wrap=True,
                ),
                row(reveal, self._links, STRETCH),
                self._verdict,
                scrolling(self._problems),
                row(button("Back", self.cancelled.emit), STRETCH, self._play),
                margin=12,
            ),
            "panel",
        )
        side.setFixedWidth(px(380))
        layout = row(side, self._board, gap=0)
        layout.setStretchFactor(self._board, 1)
        self.setLayout(layout)
        self._read.connect(self._show)
        watcher = QTimer(self, interval=WATCH_MILLISECONDS)
        watcher.timeout.connect(self._look)
        watcher.start()
        self._look()

    def _look(self) -> None:
        """By polling, because editors save by replacing the file that a watcher would hold."""
        try:
            stamps = [(p, p.stat().st_mtime_ns, p.stat().st_size) for p in pack_files(self._folder)]
        except (OSError, PackError):
            stamps = []
        if stamps != self._stamps and not self._busy:
            self._stamps, self._busy = stamps, True
            threading.Thread(target=self._read_aside, daemon=True).start()

    def _read_aside(self) -> None:
        reading = read(self._box, self._folder)
        with suppress(RuntimeError):  # the page has been left
            self._read.emit(reading)

    def _show(self, reading: Reading) -> None:
        self._busy = False
        if not reading.scenery and self.reading:
            reading.scenery, reading.links = self.reading.scenery, self.reading.links
        self.reading, problems = reading, reading.problems
        places = counted(len(reading.scenery.places) if reading.scenery else 0, "place")
        sound = f"The pack is sound: {places} and {counted(len(reading.links), 'link')}."
        self._verdict.setText(f"{counted(len(problems), 'problem')}:" if problems else sound)
        self._play.setEnabled(not problems)
        lines = [label(text, tone="bad", wrap=True) for text in problems[:MOST_LISTED]]
        self._problems.fill(reading.problems or "none", lambda: frame(column(*lines, STRETCH)))
        self._board.fill(reading.scenery, self._build_board)
        self._draw()

    def _build_board(self) -> QWidget | None:
        if not (self.reading and (scenery := self.reading.scenery)):
            return None
        camera = self.canvas.camera if self.canvas else None
        self.canvas = BoardCanvas(scenery, Art(scenery.art))
        if camera and camera.board == self.canvas.camera.board:
            self.canvas.camera = camera
        nowhere = NoTable()
        BoardHandling(self.canvas, Composer(nowhere, RealDice(nowhere)))
        return self.canvas

    def _draw(self) -> None:
        if not (self.canvas and (reading := self.reading)):
            return
        links = reading.links if self._links.isChecked() else []
        said = " ".join(reading.problems)
        view = View(
            strokes=[Stroke((link.a, link.b), "#1f6fe0", "glow") for link in links],
            shades={p: Shade(theme.BAD) for p in self.canvas.places.all if f"'{p}'" in said},
        )
        self.canvas.show_view(view, Hand(), None)
