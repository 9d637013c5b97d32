"""The projector's map: the board without its small print, and with the turn's changes marked."""

import time

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent

from throneroom.client.mirror import Screen
from throneroom.protocol.changes import Change, Pointer
from throneroom.protocol.desk import Projection
from throneroom.sdk import Hand, Scenery, View
from throneroom.ui.art import Art, painting
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.projector.camera_flight import CameraFlight
from throneroom.ui.projector.map_marks import POINTER, WHITE, MapMarks, arrows

AS_IT_WAS_MILLISECONDS = 2000
POINTING_SECONDS = 4


class HallMap(BoardCanvas):
    turned = Signal()
    """What it shows has changed by itself, with no word from the host."""

    def __init__(self, scenery: Scenery, art: Art, pointer: Pointer | None) -> None:
        """`pointer` was shown before this screen joined."""
        super().__init__(structs.replace(scenery, labels=[]), art)
        self.unit = 1.0
        """A hundredth of the whole screen's height."""
        self.view = View()
        self.changes: list[Change] = []
        self.pointing = ""
        self._scenery = scenery
        self._flight = CameraFlight(self, scenery)
        self._pointer, self._pointed = pointer, 0.0
        self._news_step = 0
        self.as_it_was = QTimer(self, singleShot=True, interval=AS_IT_WAS_MILLISECONDS)
        """It runs while an item of news shows the map from before the change."""
        self.as_it_was.timeout.connect(self.turned)
        self._rippling = QTimer(self, interval=40)
        self._rippling.timeout.connect(self._ripple)
        self.setMinimumSize(1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def follow(self, screen: Screen, shown: Projection, *, resized: bool) -> None:
        view, changes, before = screen.view, screen.common.changes, screen.common.before
        if shown.news_step != self._news_step:
            self._news_step = shown.news_step
            self.as_it_was.start() if changes and before else self.as_it_was.stop()
        if before and self.as_it_was.isActive():
            view, changes = before, []
        self.view, self.changes = view, [c for c in changes if c.place in self.places.all]
        if (pointer := screen.me.pointer) and pointer != self._pointer:
            self._pointer, self.pointing, self._pointed = pointer, pointer.place, time.monotonic()
            self._rippling.start()
        place, self._flight.frame = shown.place or view.focus, view.frame
        if self.pointing and not self._flight.would_show(place, self.pointing):
            place = ""
        focus = shown.place if shown.spotlight else "" if shown.place else view.focus
        tokens = {name: token for name, token in view.tokens.items() if place or not token.detail}
        follows = not screen.new_log and shown.step is None and not shown.news_step
        glides = [line.glide for line in screen.news if line.glide] if follows else None
        has_arrows = any(stroke.style == "arrow" for stroke in view.strokes)
        moves = Hand(strokes=[] if has_arrows else arrows(self.changes, view.holders))
        self.show_view(structs.replace(view, focus=focus, tokens=tokens), moves, glides)
        self._flight.go(place, at_once=self.reduce_motion or resized)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            labels = [x for x in self._scenery.labels if self.camera.whole.contains(x.x, x.y)]
            painter.setClipRect(self.camera.transform.mapRect(self.camera.whole))
            marks = MapMarks(painter, self, self.unit)
            marks.shared_places(self.view)
            bright = {self.scene.focus: POINTER} if self.scene.focus in self.places.all else {}
            bright |= {change.place: WHITE for change in self.changes if change.kind == "taken"}
            if self.pointing:
                marks.ripple(self.pointing, 0.75 if self.reduce_motion else time.monotonic())
                bright[self.pointing] = POINTER
            for place, colour in bright.items():
                marks.edge(place, colour)
            painter.setClipping(False)
            for place, colour in bright.items():
                marks.call_out(place, colour)
            marks.names(labels)
            marks.counts(self.changes)

    def _ripple(self) -> None:
        if time.monotonic() - self._pointed > POINTING_SECONDS:
            self.pointing = ""
            self._rippling.stop()
            self.turned.emit()
        self.update()
