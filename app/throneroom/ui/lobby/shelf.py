"""The shelf of saved games: to open, search, rename, or put in the system's bin."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QWidget

from throneroom.offline import saved_games as saves
from throneroom.offline.saved_games import Saved
from throneroom.sdk import Box, Refusal, listed
from throneroom.system import folders
from throneroom.ui.art import screen_ratio
from throneroom.ui.lobby.covers import cover
from throneroom.ui.preferences import Preferences
from throneroom.ui.presses.marks import about
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, Tile, button, label, named, picture, text_box
from throneroom.ui.widgets.layout import (
    STRETCH,
    Pane,
    bring_into_view,
    column,
    frame,
    row,
    scrolling,
)

MOST_LISTED = 6
PICTURE_WIDTH, PICTURE_HEIGHT = 88, 55
MOST_WINNERS_NAMED = 3


class Shelf(QWidget):
    chosen = Signal(str)

    def __init__(self, preferences: Preferences, boxes: list[Box]) -> None:
        super().__init__()
        self._preferences = preferences
        self._boxes = {box.title: box for box in boxes}
        self._covers: dict[str, QPixmap] = {}
        self._found: list[Saved] = []
        self._most: int | None = MOST_LISTED
        self._asking: tuple[Path, Callable[[Saved], QWidget]] | None = None
        self._trouble: QLabel | None = None
        """Under the open question, for why it was refused."""
        self._list = Pane()
        self._search = text_box("Search the saved games", "Search by game, player or name", 80)
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._show)
        head = row(label("Continue", "heading"), self._search, button("Open a file…", self._browse))
        self.setLayout(column(head, scrolling(frame(column(self._list, STRETCH)))))

    def read(self) -> None:
        usual = folders.saves().glob(f"*{folders.SAVE_SUFFIX}")
        self._found = saves.saved_games({*map(Path, self._preferences.recent), *usual})
        self._ask(None)

    def _ask(self, asking: tuple[Path, Callable[[Saved], QWidget]] | None) -> None:
        self._asking = asking
        self._show()
        if self._list.content and (typing := self._list.content.findChild(QLineEdit)):
            typing.setFocus()
            typing.selectAll()

    def _show(self) -> None:
        wanted = self._search.text().casefold().split()
        found = [
            save
            for save in self._found
            if all(word in " ".join(_words(save)).casefold() for word in wanted)
        ]
        shown = found[: self._most]

        def build() -> QWidget:
            path, question = self._asking or (None, self._entry)
            lines = [(question if save.path == path else self._entry)(save) for save in shown]
            if len(shown) < len(found):
                lines.append(button(f"Show all {len(found)} games", self._show_all))
            none = "Every game is saved as you play, and is listed here."
            if wanted:
                none = "No saved game has those words."
            return frame(column(*lines or [label(none, tone="faint", wrap=True)], gap=4))

        self._list.fill([len(found), bool(wanted), self._asking, *shown], build)

    def _show_all(self) -> None:
        self._most = None
        self._show()

    def _entry(self, save: Saved) -> QWidget:
        title, note = _words(save)
        words = column(STRETCH, ShortLabel(title, "strong"), ShortLabel(note, tone="faint"), gap=0)
        words.addStretch(1)
        content = row(picture(self._picture(save)), words, gap=10, margin=5)
        tile = Tile(title, partial(self.chosen.emit, str(save.path)), content, "tile")
        line = row(tile, gap=2, grow=tile)
        for verb, question in (("Rename", self._renaming), ("Delete", self._deleting)):
            key = button(verb, partial(self._ask, (save.path, question)), "quiet")
            line.addWidget(named(key, f"{verb}: {title}"))
        return about(frame(line), save.path)

    def _picture(self, save: Saved) -> QPixmap:
        """The board as it was left, or else the game's cover."""
        ratio, board = screen_ratio(), QPixmap(str(saves.picture_of(save.path)))
        if board.isNull():
            title = save.summary.title if save.summary else ""
            if (box := self._boxes.get(title)) and title not in self._covers:
                self._covers[title] = cover(box, px(PICTURE_WIDTH))
            return self._covers.get(title, board)
        width, height = round(px(PICTURE_WIDTH) * ratio), round(px(PICTURE_HEIGHT) * ratio)
        filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        board = board.scaled(width, height, filling, Qt.TransformationMode.SmoothTransformation)
        board = board.copy(
            (board.width() - width) // 2, (board.height() - height) // 2, width, height
        )
        board.setDevicePixelRatio(ratio)
        return board

    def _renaming(self, save: Saved) -> QWidget:
        name = text_box("New name", "A name for this game", 60, save.name)
        rename = partial(self._try, lambda: self._rename(save.path, name.text()))
        name.returnPressed.connect(rename)
        return self._question(save, name, button("Keep this name", rename, "main"))

    def _deleting(self, save: Saved) -> QWidget:
        words = label(f"Move {_words(save)[0]} to this computer's bin?", wrap=True)
        delete = partial(self._try, partial(self._delete, save.path))
        return self._question(save, words, button("Move to the bin", delete, "danger"))

    def _question(self, save: Saved, subject: QWidget, agree: QWidget) -> QWidget:
        """Cancel is where Delete was, under a second click."""
        cancel = partial(self._ask, None)
        board, back = picture(self._picture(save)), button("Cancel", cancel)
        self._trouble = label(tone="bad", wrap=True)
        self._trouble.hide()
        line = row(board, subject, agree, back, grow=subject)
        card = about(frame(column(line, self._trouble, gap=2, margin=4), "card"), save.path)
        QShortcut(QKeySequence("Esc"), card, cancel)
        return card

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Refusal as refusal:
            assert self._trouble
            self._trouble.setText(refusal.text)
            self._trouble.show()
            QTimer.singleShot(0, self._trouble, partial(bring_into_view, self._trouble))
        else:
            self.read()

    def _rename(self, path: Path, name: str) -> None:
        self._preferences.note_save(str(saves.rename(path, name)))

    def _delete(self, path: Path) -> None:
        with saves.out_of_play(path):
            for file in saves.files_of(path):
                if not QFile(str(file)).moveToTrash():
                    raise Refusal(f"There is no bin for {file}, so it has been left where it is.")
        with suppress(OSError):
            saves.picture_of(path).unlink()

    def _browse(self) -> None:
        kinds = f"Games and packs (*{folders.SAVE_SUFFIX} *{folders.PACK_SUFFIX});;All files (*)"
        path, _ = QFileDialog.getOpenFileName(self, "Open a game", str(folders.saves()), kinds)
        if path:
            self.chosen.emit(path)


def _words(save: Saved) -> tuple[str, str]:
    """A save's title, and the note beneath it."""
    title, note = [save.name], [f"{datetime.fromtimestamp(save.changed):%d %b, %H:%M}"]
    if summary := save.summary:
        named = 0 < len(summary.winners) <= MOST_WINNERS_NAMED
        outcome = f"won by {listed(summary.winners)}" if named else "finished"
        game = f"Lesson: {summary.title}" if summary.lesson else summary.title
        title += [game, outcome if summary.over else summary.round]
        note.append(listed(summary.people))
    return " · ".join(filter(None, title)), " · ".join(filter(None, note))
