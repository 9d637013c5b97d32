"""A pack as it will play: its board, its adjacency and its problems, following each save."""

import logging
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFileDialog, QInputDialog, QWidget

from throneroom.offline.pack_library import as_one_file, renamed
from throneroom.offline.packs import Reading, card_sheet, read_pack, state_encoding
from throneroom.protocol.glossary import Glossary
from throneroom.sdk import (
    Box,
    Hand,
    PackError,
    Refusal,
    Scenery,
    Shade,
    Stroke,
    View,
    counted,
    listed,
)
from throneroom.sdk.packs.pack import pack_files
from throneroom.system import folders
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.tools.play import PlayTool
from throneroom.ui.table.composer import QtComposer
from throneroom.ui.table.link import TableLink
from throneroom.ui.table.real_dice import RealDice
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.encoding_box import EncodingBox
from throneroom.ui.widgets.layout import STRETCH, Pane, column, flowing, frame, row, scrolling

WATCH_MILLISECONDS = 500
MOST_LISTED = 200
NO_EDITOR = (
    "This game does not offer its board to the board editor. "
    "To change how it looks, put your pictures in its art folder."
)

_log = logging.getLogger(__name__)


class PackPreview(QWidget):
    cancelled = Signal()
    chosen = Signal()
    editor_wanted = Signal()
    renamed = Signal(str)
    _read = Signal(object)

    def __init__(self, box: Box, folder: Path) -> None:
        super().__init__()
        self._box = box
        self._folder = folder
        self._stamps: object = None
        self._busy = False
        self.reading: Reading | None = None
        self.canvas: BoardCanvas | None = None
        self._board, self._problems = Pane(), Pane()
        self._verdict = label("Reading…", "strong", wrap=True)
        self._guess = label(tone="bad", wrap=True)
        self._guess.hide()
        self._encoding = EncodingBox(self._state_encoding)
        self._links = QCheckBox("Show what is adjacent")
        self._links.setChecked(True)
        self._links.toggled.connect(self._draw)
        self._links.hide()
        self._cards = QCheckBox("Show the cards")
        self._cards.toggled.connect(self._draw)
        self._cards.hide()
        self._play = button("Play with this pack", self.chosen.emit, "main")
        self._play.setEnabled(False)
        reveal = button(
            "Open the folder", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        )
        self._send = button("Save as one file…", self._save_as_one, tip="To send to someone")
        self._send.setEnabled(False)
        keys = [reveal, self._send]
        if box.plan:
            keys.insert(0, button("Edit the board", self.editor_wanted.emit))
        if folder.parent == folders.packs():
            keys.append(button("Rename…", self._rename))
        no_editor = [] if box.plan else [label(NO_EDITOR, tone="faint", wrap=True)]
        self._said = label(wrap=True)
        self._said.hide()
        side = frame(
            column(
                label(f"{box.title}: {folder.name}", "heading", wrap=True),
                label(
                    "Edit its tables and drawings. This page follows each save.",
                    tone="faint",
                    wrap=True,
                ),
                flowing(keys, 356),
                *no_editor,
                self._said,
                row(self._links, self._cards, STRETCH),
                self._guess,
                self._encoding,
                self._verdict,
                scrolling(self._problems),
                row(button("Back", self.cancelled.emit), STRETCH, self._play),
                margin=12,
            ),
            "panel",
        )
        side.setFixedWidth(px(380))
        self.setLayout(row(side, self._board, gap=0, grow=self._board))
        self._read.connect(self._show)
        watcher = QTimer(self, interval=WATCH_MILLISECONDS)
        watcher.timeout.connect(self._look)
        watcher.start()
        self._look()

    def say(self, trouble: str, colour: str = theme.BAD) -> None:
        self._said.setText(trouble)
        self._said.setStyleSheet(f"color: {colour}")
        self._said.show()

    def _save_as_one(self) -> None:
        suggested = str(Path.home() / f"{self._folder.name}{folders.PACK_SUFFIX}")
        kinds = f"Packs (*{folders.PACK_SUFFIX})"
        if file := QFileDialog.getSaveFileName(self, "Save the pack", suggested, kinds)[0]:
            try:
                written = as_one_file(self._box.pack_at(self._folder), Path(file))
            except (PackError, Refusal, OSError) as error:
                self.say(str(error))
            else:
                self.say(f"Saved as {written}. A double click opens it.", theme.GOOD)

    def _rename(self) -> None:
        name, agreed = QInputDialog.getText(self, "Rename", "Name", text=self._folder.name)
        if agreed and name.strip():
            try:
                self.renamed.emit(str(renamed(self._folder, name)))
            except (Refusal, OSError) as error:
                self.say(str(error))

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
        try:
            reading = read_pack(self._box, self._folder)
        except Exception as error:  # or the page would never read again
            _log.exception("The pack could not be previewed")
            reading = Reading([f"The game cannot start with this pack: {error!r}."])
        with suppress(RuntimeError):  # the page has been left
            self._read.emit(reading)

    def _show(self, reading: Reading) -> None:
        self._busy = False
        if not reading.scenery and self.reading and self.reading.scenery:
            reading = replace(
                self.reading, problems=reading.problems, stale=True, recoded=reading.recoded
            )
        first, self.reading = not self.reading, reading
        has_cards = bool(reading.scenery and reading.scenery.cards)
        self._links.setVisible(bool(reading.links))
        self._cards.setVisible(has_cards)
        if first or not has_cards:
            self._cards.setChecked(has_cards and not reading.links)
        guessed = [name for name, decoded in reading.recoded.items() if decoded.guessed]
        self._guess.setText(f"The encoding of {listed(guessed)} is a guess. Is this spelt right?")
        self._guess.setVisible(bool(guessed))
        self._encoding.show_reading(next(iter(reading.recoded.values()), None))
        self._verdict.setText(_verdict(reading))
        self._play.setEnabled(not reading.problems)
        self._send.setEnabled(not reading.problems)
        notes, tone = (reading.problems, "bad") if reading.problems else (reading.unused, "plain")
        self._problems.fill(notes or "none", lambda: _listing(notes, tone))
        self._draw()

    def _state_encoding(self, encoding: str) -> None:
        try:
            state_encoding(self._folder, encoding)
        except OSError as error:
            self._guess.setText(f"The choice cannot be saved in the pack: {error.strerror}.")
            self._guess.show()

    def _draw(self) -> None:
        if not ((reading := self.reading) and (scenery := reading.scenery)):
            return
        self._links.setEnabled(not self._cards.isChecked())
        if self._cards.isChecked():
            scenery, view = card_sheet(scenery)
        else:
            links = reading.links if self._links.isChecked() else []
            # Only a drawing's problems are about places: a table's may merely suggest one.
            said = " ".join(text for text in reading.problems if ".svg:" in text)
            faulty = {p: Shade(theme.BAD) for p in scenery.places if f"'{p}'" in said}
            view = View(
                tokens=reading.opening.tokens,
                moved=reading.opening.moved,
                strokes=[Stroke((link.a, link.b), "#1f6fe0", "glow") for link in links],
                shades=reading.opening.shades | faulty,
            )
        self._board.fill(scenery, lambda: self._build_board(scenery))
        if self.canvas:
            self.canvas.show_view(view, Hand(), None)

    def _build_board(self, scenery: Scenery) -> QWidget:
        camera = self.canvas.camera if self.canvas else None
        self.canvas = BoardCanvas(scenery, Art(scenery.art))
        if camera and camera.board == self.canvas.camera.board:
            self.canvas.camera = camera
        nowhere = TableLink()
        PlayTool(self.canvas, QtComposer(nowhere, RealDice(nowhere)), Glossary([]))
        return self.canvas


def _verdict(reading: Reading) -> str:
    if reading.problems:
        stale = ". The picture is of an earlier save" * reading.stale
        return f"{counted(len(reading.problems), 'problem')}{stale}."
    if not (reading.scenery and reading.links):
        return "The pack is sound."
    pairs = {frozenset((link.a, link.b)) for link in reading.links}
    links, places = counted(len(pairs), "link"), counted(len(set().union(*pairs)), "place")
    return f"The pack is sound: {links} between {places}."


def _listing(problems: list[str], tone: str) -> QWidget:
    lines = [label(text, tone=tone, wrap=True) for text in problems[:MOST_LISTED]]
    if len(problems) > MOST_LISTED:
        lines.append(label(f"And {len(problems) - MOST_LISTED} more.", tone="faint"))
    return frame(column(*lines, STRETCH))
