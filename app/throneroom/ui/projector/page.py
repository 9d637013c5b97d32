"""The projector's picture. All of it is sized by its height, so a preview is a true miniature."""

from msgspec import structs
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from throneroom.sdk import AnyBlock, Hand, Item, Items
from throneroom.table.hall import Projection
from throneroom.table.screens import Clock
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.countdown import time_left
from throneroom.ui.link import Link
from throneroom.ui.projector.flight import Flight
from throneroom.ui.projector.slate import Align, Slate, write
from throneroom.ui.qr import join_link, qr_image

# In hundredths of the height.
HEAD, FOOT, EDGE = 17, 15, 2


class ProjectorPage(QWidget):
    """`link` must be a projector's: the host sends such a link nothing secret."""

    def __init__(self, link: Link, *, reduce_motion: bool = False) -> None:
        super().__init__()
        self._link = link
        self._reduce_motion = reduce_motion
        self.canvas: BoardCanvas | None = None
        self.setAccessibleName("Projector")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        ticker = QTimer(self, interval=200)
        ticker.timeout.connect(lambda: self.update(0, 0, self.width(), round(HEAD * self._unit)))
        ticker.start()
        link.welcomed.connect(self._set_out)
        link.changed.connect(self.refresh)
        if hasattr(link, "screen"):
            self._set_out()

    @property
    def projection(self) -> Projection:
        return self._link.screen.me.projection or Projection()

    @property
    def caption(self) -> str:
        screen, result = self._link.screen, self._link.screen.status.result
        ending = result.why if result and self.projection.step is None else ""
        return self.projection.caption or screen.room.announcement or ending

    def refresh(self) -> None:
        if not (self.canvas and self.isVisible()):
            return
        screen, shown = self._link.screen, self.projection
        view = screen.view
        focus = shown.place if shown.spotlight else "" if shown.place else view.focus
        follows = not screen.new_log and shown.step is None
        glides = [line.glide for line in screen.news if line.glide] if follows else None
        self.canvas.show_view(structs.replace(view, focus=focus), Hand(), glides)
        size = self.canvas.size()
        self.canvas.setGeometry(self._areas()[0].toRect())
        self.canvas.setVisible(not shown.blank and not shown.join_code)
        resized = size != self.canvas.size()
        self._flight.go(shown.place or view.focus, at_once=self._reduce_motion or resized)
        self.update()

    def clocks(self) -> list[tuple[str, int | None]]:
        """What is being timed, and the milliseconds left."""
        link, screen, shown = self._link, self._link.screen, self.projection
        if timer := shown.speech or screen.room.interval:
            return [(timer.title, timer.ends - link.hall_now())]
        if not screen.room.started or screen.status.result:
            return [("Thank you for playing" if screen.room.started else "Starting soon", None)]
        status = screen.status
        clocks = status.clocks or [Clock("", "", status.headline, status.deadline, status.scene)]
        by_room: dict[str, Clock] = {}
        for clock in sorted(clocks, key=lambda clock: clock.deadline is None):
            if not shown.room or clock.venue in ("", shown.room):
                by_room.setdefault(clock.venue, clock)
        return [
            (
                _title(clock) + (" (paused)" if screen.room.paused else ""),
                None if clock.deadline is None or clock.scene else clock.deadline - link.now(),
            )
            for clock in [by_room[room] for room in sorted(by_room)][-3:]
        ]

    def blocks(self) -> list[AnyBlock]:
        view = self._link.screen.view
        if room := view.rooms.get(self.projection.room):
            return room
        return view.stage or [
            *([view.standings] if view.standings else self._players()),
            *view.side,
        ]

    def showEvent(self, event: object) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dark = not self.canvas or self.projection.blank
            painter.fillRect(self.rect(), QColor("black" if dark else theme.GROUND))
            if dark:
                return
            self._paint_head(painter)
            if event.rect().bottom() > HEAD * self._unit + 1:
                self._paint_body(painter)

    @property
    def _unit(self) -> float:
        return self.height() / 100

    def _set_out(self) -> None:
        scenery = self._link.welcome.scenery
        art = Art(scenery.art)
        if self.canvas:
            self.canvas.deleteLater()
        self.canvas = canvas = BoardCanvas(scenery, art)
        canvas.setParent(self)
        canvas.setMinimumSize(1, 1)
        canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        canvas.reduce_motion = self._reduce_motion
        self._flight, self._slate = Flight(canvas), Slate(scenery, art)
        self.refresh()

    def _areas(self) -> tuple[QRectF, QRectF, QRectF]:
        """The map's, the blocks' and the caption's."""
        unit, width = self._unit, self.width()
        top, bottom = HEAD * unit, (100 - (FOOT if self.caption else 0)) * unit
        in_a_room = self.projection.room in self._link.screen.view.rooms
        split = width * (0.4 if in_a_room else 0.7 if width > 150 * unit else 0.66)
        edge = EDGE * unit
        return (
            QRectF(0, top, split, bottom - top),
            QRectF(split, top, width - split, bottom - top).adjusted(edge, edge, -edge, -edge),
            QRectF(0, bottom, width, self.height() - bottom),
        )

    def _players(self) -> list[AnyBlock]:
        """For a game that gives no standings until it ends."""
        view = self._link.screen.view
        seats = {seat.id: seat for seat in self._link.welcome.seats}
        lines = [
            Item(f"{card.name or seats[seat].name}: {stat.prefix}{stat.value} {stat.label}")
            for seat, card in (view.teams or view.seats).items()
            for stat in card.stats[:1]
            if card.name or seat in seats
        ]
        return [Items("", lines[:12])] if lines else []

    def _paint_head(self, painter: QPainter) -> None:
        link, unit, width = self._link, self._unit, self.width()
        scenery, edge = link.welcome.scenery, EDGE * unit
        painter.fillRect(QRectF(0, 0, width, HEAD * unit), QColor(theme.PANEL))
        name = "Reconnecting…" if link.lost else link.welcome.title
        left = QRectF(edge, unit, width * 0.27, 4.5 * unit)
        write(painter, left, name, 3.4 * unit, theme.FAINT)
        left = QRectF(edge, 5.5 * unit, width * 0.27, 10.5 * unit)
        write(
            painter,
            left,
            link.screen.view.round,
            6 * unit,
            scenery.accent,
            face=scenery.display_font,
        )
        clocks = self.clocks()
        each = (width * 0.69 - edge) / max(1, len(clocks))
        for index, (title, time) in enumerate(clocks):
            area = QRectF(width * 0.31 + index * each, 0, each, HEAD * unit)
            if time is None:
                words = area.adjusted(edge, unit, 0, -unit)
            elif len(clocks) == 1:
                words = area.adjusted(0, unit, -min(50 * unit, each * 0.5), -unit)
                area.setLeft(words.right() + edge)
            else:
                words = QRectF(area.left() + edge, unit / 2, each - edge, 4.6 * unit)
                area.setTop(words.bottom())
            write(painter, words, title, 6 * unit, align=Align.AlignRight)
            if time is not None:
                text, colour = time_left(time)
                write(painter, area, text, area.height() * 0.8, colour, Align.AlignRight)

    def _paint_body(self, painter: QPainter) -> None:
        unit, link = self._unit, self._link
        board, side, foot = self._areas()
        self._slate.paint(painter, side, self.blocks(), 4 * unit)
        if self.caption:
            painter.fillRect(foot, QColor(link.welcome.scenery.accent))
            words = foot.adjusted(3 * unit, unit, -3 * unit, -unit)
            write(painter, words, self.caption, 6.5 * unit, theme.GROUND, Align.AlignHCenter)
        if self.projection.join_code:
            address, code = link.screen.me.address, link.welcome.code
            length = min(board.width(), board.height()) * 0.66
            square = QRectF(board.center().x() - length / 2, board.top() + 3 * unit, length, length)
            if address:
                painter.drawImage(square, qr_image(join_link(address, code)))
            below = QRectF(0, square.bottom(), board.width(), board.bottom() - square.bottom())
            text = f"{address}\nCode {code}" if address else "The table is not open to the LAN yet."
            write(painter, below, text, 7 * unit, align=Align.AlignHCenter)


def _title(clock: Clock) -> str:
    phase = clock.headline if clock.scene or not clock.phase else clock.phase
    return phase if clock.venue in phase else f"{clock.venue}: {phase}"
