"""The board editor's page: it passes clicks to the tool in hand, and keeps the pack up to date."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QStackedLayout, QWidget

from throneroom.offline.packs import fixed_places
from throneroom.sdk import Box, PackError, Refusal, counted
from throneroom.sdk.packs.maps.filling import Shape
from throneroom.ui import theme
from throneroom.ui.editor import picture
from throneroom.ui.editor.autosave import Autosave, Outcome
from throneroom.ui.editor.canvas import EditorCanvas, Shown
from throneroom.ui.editor.draft import Pair
from throneroom.ui.editor.editing import Editing
from throneroom.ui.editor.hints import hint
from throneroom.ui.editor.loading import load
from throneroom.ui.editor.panel import Panel
from throneroom.ui.editor.pieces import standing
from throneroom.ui.editor.saving import Saver
from throneroom.ui.editor.tracing import Tracer
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, button, label
from throneroom.ui.widgets.layout import STRETCH, column, frame, row

MOST_PROBLEMS = 2
_TRACING = ThreadPoolExecutor(1, "tracing")


class EditorPage(QWidget):
    left = Signal()
    played = Signal()
    _told = Signal(object)

    def __init__(self, box: Box, folder: Path) -> None:
        """Raises PackError or OSError if the pack cannot be read well enough to be edited."""
        super().__init__()
        assert box.plan
        pack, self.folder = box.pack_at(folder), folder
        kinds = box.plan.pieces(pack)
        draft = load(pack, box.plan, fixed_places(box, pack), kinds)
        self.editing = Editing(draft, box.plan, kinds)
        self.outcome = Outcome(draft)
        self._autosave = Autosave(box, Saver(box, folder, kinds, draft), self._tell)
        self._kept = draft
        self._borders: Sequence[Pair] = ()
        self._scan = ""
        self._tracer: Future[Tracer] | None = None
        self._linking = False
        """The selected region is the first end of a link."""
        self._warned = self._gone = False

        self.panel, self.canvas = Panel(self.editing, self._edit), EditorCanvas()
        self._hint, self._state = label(look="lead", wrap=True), label(tone="faint")
        self._hint.setFixedHeight(px(44))
        self._undo = repeatable(button("Undo", self._take_back))
        self._redo = repeatable(button("Redo", lambda: self._edit(self.editing.redo)))
        title = ShortLabel(folder.name, "heading")
        top = row(
            button("Back", self._leave),
            title,
            self._state,
            button("Picture…", self._choose_picture, tip="Use another scan or photograph"),
            button(
                "Cards and tables", self._leave, tip="Check the pack, open its folder, or send it"
            ),
            button("Fit", lambda: self.canvas.steer(self.canvas.camera.fitted())),
            self._undo,
            self._redo,
            button("Play", self._play, "main"),
            margin=8,
            grow=title,
        )
        choose = button("Choose a picture…", self._choose_picture, "main")
        invitation = label("Drop a scan or a photograph of your board here", "heading")
        empty = column(
            STRETCH, row(STRETCH, invitation, STRETCH), row(STRETCH, choose, STRETCH), STRETCH
        )
        self._middle = QStackedLayout()
        self._middle.addWidget(frame(empty))
        self._middle.addWidget(self.canvas)
        board = column(frame(row(self._hint, margin=6)), self._middle, gap=0, grow=self._middle)
        self.setLayout(column(frame(top, "panel"), row(self.panel, board, gap=0), gap=1))
        self.setAcceptDrops(True)

        QShortcut(QKeySequence.StandardKey.Undo, self, self._take_back)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._redo.click)
        self.panel.tool_chosen.connect(self._drop_what_is_begun)
        self.panel.region_chosen.connect(self._choose_region)
        self.canvas.clicked.connect(self._click)
        self.canvas.right_clicked.connect(self._right_click)
        self.canvas.drawn.connect(self._draw)
        self._told.connect(self._hear)
        self._autosave.keep(draft)
        self._show()

    def use_picture(self, path: Path) -> None:
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._edit(lambda: self.editing.use_picture(*picture.read_picture(path)))
        self.unsetCursor()

    def say(self, trouble: str) -> None:
        self._show(trouble)

    def may_leave(self) -> bool:
        """Save now. If that fails, say so once, and let go only when asked again."""
        if self._gone:
            return True
        self.editing.finish_naming()
        self._hear(self._autosave.keep_now(self.editing.draft))
        if self.outcome.failure and not self._warned:
            self._warned = True
            self._show(f"Not saved: {self.outcome.failure} Leave again, and your changes are lost.")
            return False
        return True

    def put_away(self) -> None:
        if not self._gone:
            self._gone = True
            self._autosave.keep_now(self.editing.draft)
            self._autosave.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)  # so that nothing deletes the original
        event.accept()
        self.use_picture(Path(files[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._drop_what_is_begun()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.canvas.close_outline(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if self.canvas.corners:
                self._take_back()
            elif self.panel.tool in ("find", "draw"):
                self._edit(self.editing.remove)
        else:
            super().keyPressEvent(event)

    def _edit(self, change: Callable[[], None]) -> None:
        trouble = ""
        try:
            change()
        except (Refusal, PackError) as error:
            trouble = str(error)
        if self.editing.draft is not self._kept:
            self._kept, self._warned = self.editing.draft, False
            self._autosave.keep(self._kept)
        self._show(trouble)

    def _click(self, point: QPointF, shifted: bool) -> None:
        x, y, tool = point.x(), point.y(), self.panel.tool
        if tool == "find":
            self._edit(lambda: self.editing.click(x, y, self._find, adding=shifted))
            self.panel.offer_name()
        elif tool == "pieces" and shifted:
            self._right_click(point)
        elif tool == "pieces":
            self._edit(lambda: self.editing.put(self.panel.piece, x, y))
        else:
            self._edit(lambda: self._link(point, tool))

    def _right_click(self, point: QPointF) -> None:
        if self.panel.tool == "pieces" and (taken := self.canvas.piece_at(point)):
            self._edit(lambda: self.editing.take(taken))

    def _draw(self, corners: list[tuple[float, float]], shifted: bool) -> None:
        self._edit(lambda: self.editing.draw(corners, adding=shifted))
        self.panel.offer_name()

    def _find(self, x: float, y: float) -> Shape | None:
        return self._tracer.result().outline_at(x, y) if self._tracer else None

    def _link(self, point: QPointF, kind: str) -> None:
        """By a click on its line, or on each of its ends."""
        editing, first = self.editing, self.editing.selected if self._linking else None
        there = editing.draft.at(point.x(), point.y())
        pair = self.canvas.link_at(point, (kind, "cut") if kind == "border" else (kind,))
        if first:
            pair = (first.serial, there.serial) if there and there is not first else None
        self._linking = bool(there and not first and not pair)
        editing.select(there.serial if there and self._linking else None)
        if pair:
            if self.outcome.draft.shapes != editing.draft.shapes:  # its borders are not yet known
                self._hear(self._autosave.keep_now(editing.draft))
            editing.toggle_link(*pair, kind, self._borders)

    def _take_back(self) -> None:
        if self.canvas.corners:
            self.canvas.corners.pop()
            self.canvas.update()
        else:
            self._linking = False
            self._edit(self.editing.undo)

    def _drop_what_is_begun(self) -> None:
        self.canvas.corners, self._linking = [], False
        keeps = self.editing.selected if self.panel.tool in ("find", "draw") else None
        self._edit(lambda: self.editing.select(keeps.serial if keeps else None))

    def _choose_region(self, serial: int) -> None:
        self._edit(lambda: self.editing.select(serial))
        region, camera = self.editing.selected, self.canvas.camera
        if region and region.is_laid and not camera.shows(at := QPointF(*region.middle)):
            self.canvas.steer(camera.looking_at(at))

    def _choose_picture(self) -> None:
        kinds = f"Pictures ({picture.patterns()})"
        file, _ = QFileDialog.getOpenFileName(self, "Choose a picture", str(Path.home()), kinds)
        if file:
            self.use_picture(Path(file))

    def _leave(self) -> None:
        if self.may_leave():
            self.left.emit()

    def _play(self) -> None:
        self.editing.finish_naming()
        self._hear(outcome := self._autosave.keep_now(self.editing.draft, check=True))
        if outcome.problems:
            self._show(f"It cannot be played yet. {outcome.problems[0]}")
        elif not outcome.failure:
            self.played.emit()

    def _tell(self, outcome: Outcome) -> None:
        with suppress(RuntimeError):  # the page has been left
            self._told.emit(outcome)

    def _hear(self, outcome: Outcome) -> None:
        if outcome.draft is not self.editing.draft and self.outcome.draft is self.editing.draft:
            return  # it was overtaken
        self.outcome = outcome
        if not outcome.failure:
            self._borders = outcome.borders
        self._show_board()

    def _show(self, trouble: str = "") -> None:
        editing, tool = self.editing, self.panel.tool
        if (draft := editing.draft).scan != self._scan:
            self._scan = draft.scan
            image = picture.painted(draft.scan, draft.size) if draft.scan else None
            self._tracer = (
                _TRACING.submit(picture.tracer_of, image, draft.size[0]) if image else None
            )
            self.canvas.show_picture(image)
        self._middle.setCurrentIndex(bool(draft.scan or draft.shapes))
        self.canvas.drawing = tool == "draw"
        repeatable(self.canvas, tool == "pieces")
        self._undo.setEnabled(editing.can_undo)
        self._redo.setEnabled(editing.can_redo)
        piece = self.panel.piece if tool == "pieces" else None
        self._hint.setText(trouble or hint(editing, tool, piece, linking=self._linking))
        self._hint.setStyleSheet(f"color: {theme.BAD}" if trouble else "")
        self.panel.show_draft(typing=editing.naming)
        self._show_board()

    def _show_board(self) -> None:
        editing, outcome = self.editing, self.outcome
        draft, selected = editing.draft, editing.selected
        links = draft.links(self._borders)
        self.canvas.show_draft(
            Shown(
                draft,
                selected.serial if selected else None,
                links,
                list(standing(draft, editing.kinds)),
                list(editing.plan.marks),
                bold_links=self.panel.tool == "border",
            )
        )
        saved = outcome.draft is draft
        self._state.setText("Not saved" if outcome.failure else "Saved" if saved else "Saving…")
        if outcome.failure or outcome.problems is not None:
            problems = (
                [f"Not saved: {outcome.failure}"] if outcome.failure else outcome.problems or []
            )
            borders = counted(sum(kind == "border" for _, kind in links), "border")
            ready = "Ready to play" + (f", with {borders}." if links else ".")
            more = [f"And {len(problems) - MOST_PROBLEMS} more."] * (len(problems) > MOST_PROBLEMS)
            self.panel.verdict.setText("\n".join([*problems[:MOST_PROBLEMS], *more]) or ready)
            self.panel.verdict.setStyleSheet(f"color: {theme.BAD if problems else theme.GOOD}")
