"""The projector's picture. All of it is sized by its height, so a preview is a true miniature."""

import time
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from throneroom.protocol.desk import Layout, Projection
from throneroom.protocol.views import PhaseClock
from throneroom.sdk import AnyBlock, Item, Items, View
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.blocks.fitted import FittedBlocks
from throneroom.ui.projector.clock_faces import paint_clock, paint_rooms
from throneroom.ui.projector.fitted_text import LEGIBLE, Align, write
from throneroom.ui.projector.hall_map import HallMap
from throneroom.ui.projector.holdings import HoldingsPainter
from throneroom.ui.projector.join_codes import paint_join_codes
from throneroom.ui.projector.slides import paint_slide
from throneroom.ui.stage.stage import Stage
from throneroom.ui.table.context import TableContext
from throneroom.ui.table.link import TableLink
from throneroom.ui.widgets.explaining import unexplained

# In hundredths of the height.
HEAD, HEAD_OF_ROOMS, FOOT, EDGE = 12, 17, 15, 2
KEY_WIDTH = 32
SIDE_TYPE = 4.2
LONG_CAPTION = 140
PAGE_SECONDS = 12
LONG_SCENE_MILLISECONDS = 30_000


class Areas(NamedTuple):
    head: QRectF
    map: QRectF
    side: QRectF
    foot: QRectF
    """For a caption, or else the key and a speech's timer."""


class ProjectorPage(QWidget):
    """What the hall sees. `link` must be a projector's, which is sent nothing secret."""

    map_made = Signal()

    def __init__(self, link: TableLink, *, reduce_motion: bool = False) -> None:
        super().__init__()
        self._link = link
        self._reduce_motion = reduce_motion
        self.canvas: HallMap | None = None
        self.table: TableContext
        self.wifi = "", ""
        """Its name and password, as typed on this computer. The host never has them."""
        self._head = HEAD
        self._blocks: FittedBlocks
        self.stage: Stage
        self._page = 0
        self._long_scenes: set[int] = set()
        self.setAccessibleName("Projector")
        unexplained(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        ticker = QTimer(self, interval=200)
        ticker.timeout.connect(self._tick)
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
        if screen.view.speaker or self.projection.speech:
            return ""
        return self.projection.caption or screen.room.announcement or ending

    def show_wifi(self, wifi: tuple[str, str]) -> None:
        self.wifi = wifi
        self.update()

    def refresh(self) -> None:
        if not (self.canvas and self.isVisible()):
            return
        canvas, shown, size = self.canvas, self.projection, self.canvas.size()
        self._head = HEAD if len(self.clocks()) == 1 else HEAD_OF_ROOMS
        self.table.screen, canvas.unit = self._link.screen, self._unit
        canvas.setGeometry(self._areas().map.toRect())
        covered = shown.blank or shown.join_code or shown.slide
        canvas.setVisible(not (covered or self._layout == "holdings"))
        canvas.follow(self._link.screen, shown, resized=size != canvas.size())
        self.update()

    def clocks(self) -> list[tuple[str, int | None]]:
        """What is being timed in each room, and the milliseconds left."""
        link, screen = self._link, self._link.screen
        if timer := screen.room.interval:
            return [(timer.title, timer.ends - link.wall_now())]
        if not screen.room.started:
            return [("Starting soon", None)]
        if screen.status.result:
            live = self.projection.step is None
            return [("Thank you for playing" if live else "Looking back", None)]
        status, room = screen.status, self.projection.room
        clocks = status.clocks or [
            PhaseClock("", "", status.headline, status.deadline, status.scene)
        ]
        if any(clock.venue == room for clock in clocks) and room:
            clocks = [clock for clock in clocks if clock.venue in ("", room)]
        by_room: dict[str, PhaseClock] = {}
        for clock in sorted(clocks, key=lambda clock: clock.deadline is None):
            by_room.setdefault(clock.venue, clock)
        return [
            (_title(clock, alone=len(by_room) == 1), self._left(clock))
            for _, clock in sorted(by_room.items())
        ]

    def warning(self) -> str:
        """Why the hall should not take the picture or the clocks at face value."""
        link, room = self._link, self._link.screen.room
        reasons = {
            "Reconnecting…": link.lost,
            "Paused": room.paused and room.started and not room.interval,
            "Rehearsal": room.chosen_speed > 1,
        }
        return " · ".join(reason for reason, holds in reasons.items() if holds)

    def pages(self) -> list[list[AnyBlock]]:
        """What stands beside the map. Too much to read from the back is shown in turns."""
        view = self._link.screen.view
        if room := view.rooms.get(self.projection.room):
            return [room]
        usual = [*([view.standings] if view.standings else self._players()), *view.side]
        return self._blocks.pages(self._areas().side, view.stage or usual, LEGIBLE * self._unit)

    def showEvent(self, event: object) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if not self.canvas or self.projection.blank:
                painter.fillRect(self.rect(), QColor("black"))
                return
            if slide := self.projection.slide:
                paint_slide(painter, QRectF(self.rect()), self.table, slide)
                return
            painter.fillRect(self.rect(), QColor(theme.GROUND))
            areas = self._areas()
            self._paint_head(painter, areas.head)
            if event.region().intersects(areas.side.toRect()):
                self._paint_body(painter, areas, self.canvas)
            if event.region().intersects(areas.foot.toRect().adjusted(0, 1, 0, 0)):
                self._paint_foot(painter, areas.foot)

    @property
    def _unit(self) -> float:
        return self.height() / 100

    @property
    def _layout(self) -> Layout | Literal["close"]:
        """A place that Control has flown to is seen close up, whatever the layout."""
        shown, view = self.projection, self._link.screen.view
        if not shown.place:
            return shown.layout
        return "close" if view.holders and not view.rooms.get(shown.room) else "usual"

    def _holdings(self, view: View) -> HoldingsPainter:
        return HoldingsPainter(self.table.scenery, self.table.art, view, self._unit)

    def _tick(self) -> None:
        # By the date, so that the console's preview turns its pages with the projector.
        page, self._page = self._page, int(time.time() / PAGE_SECONDS)
        if not self.canvas:
            return
        self.update(0, 0, self.width(), round(self._head * self._unit))
        if self.projection.speech:
            self.update(self._areas().foot.toRect())
        if page != self._page:
            self.update()

    def _left(self, clock: PhaseClock) -> int | None:
        """A scene of a few seconds needs no countdown, but one of minutes keeps it to the end."""
        if clock.deadline is None:
            return None
        left = clock.deadline - self._link.now()
        if clock.scene and left > LONG_SCENE_MILLISECONDS:
            self._long_scenes.add(clock.deadline)
        return left if not clock.scene or clock.deadline in self._long_scenes else None

    def _set_out(self) -> None:
        self.table = table = TableContext(self._link, reduce_motion=True)
        table.wifi_changed.connect(lambda: self.show_wifi(self.table.wifi))
        if self.canvas:
            self.canvas.deleteLater()
            self._blocks.deleteLater()
            self.stage.deleteLater()
        self.canvas = canvas = HallMap(table.scenery, table.art, self._link.screen.me.pointer)
        canvas.setParent(self)
        canvas.reduce_motion = self._reduce_motion
        canvas.turned.connect(self.refresh)
        self._blocks = FittedBlocks(table, self)
        self.stage = Stage(table, self, canvas)
        self.stage.reduce_motion, self.stage.wanted = self._reduce_motion, self._wants_moments
        self.stage.least_scale = 0
        self.stage.clear_area = lambda: (self._areas().map | self._areas().side).toRect()
        self.map_made.emit()
        self.refresh()

    def _wants_moments(self) -> bool:
        """Not over what Control has put up."""
        shown = self.projection
        covered = shown.blank or shown.join_code or shown.caption or shown.slide
        return not covered and shown.step is None

    def _areas(self) -> Areas:
        unit, width, layout = self._unit, self.width(), self._layout
        view, edge = self._link.screen.view, EDGE * unit
        top, bottom = self._head * unit, self.height() - self._foot_height()
        if layout == "map":
            split = width - (KEY_WIDTH * unit if view.holders else 0)
        elif layout == "close":
            split = width * 0.64
        elif view.rooms.get(self.projection.room):
            split = width * 0.4
        else:
            split = width * (0.72 if width > 150 * unit else 0.66)
        if layout == "holdings" or self.projection.join_code:
            side = QRectF(0, top, width, bottom - top)
        else:
            side = QRectF(split, top, width - split, bottom - top)
        return Areas(
            QRectF(0, 0, width, top),
            QRectF(0, top, split, bottom - top),
            side.adjusted(edge, edge, -edge, -edge),
            QRectF(0, bottom, width, self.height() - bottom),
        )

    def _foot_height(self) -> float:
        """A long caption, such as a brief at the debrief, takes more of the screen."""
        if self.caption:
            return FOOT * self._unit * (2 if len(self.caption) > LONG_CAPTION else 1)
        return self._key_height() + (HEAD * self._unit if self.projection.speech else 0)

    def _key_height(self) -> float:
        if self._layout != "usual" or self.projection.join_code:
            return 0
        return self._holdings(self._link.screen.view).key_height(self.width())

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

    def _paint_head(self, painter: QPainter, head: QRectF) -> None:
        link, unit, width = self._link, self._unit, self.width()
        scenery, edge, clocks = link.welcome.scenery, EDGE * unit, self.clocks()
        painter.fillRect(head, QColor(theme.PANEL))
        across = width * (0.3 if len(clocks) <= 3 else 0.16)
        top = QRectF(edge, unit / 2, across, head.height() * 0.36)
        if warning := self.warning():
            write(painter, top, warning, 4.4 * unit, theme.BAD)
        else:
            write(painter, top, link.welcome.title, LEGIBLE * unit, theme.TEXT)
        below = QRectF(edge, top.bottom(), across, head.height() * 0.58)
        write(painter, below, link.screen.view.round, 5.2 * unit, scenery.accent)
        rest = head.adjusted(across + 2 * edge, 0, -edge, 0)
        if len(clocks) == 1:
            paint_clock(painter, rest, unit, *clocks[0], theme.TEXT)
        else:
            paint_rooms(painter, rest, unit, clocks)

    def _paint_body(self, painter: QPainter, areas: Areas, canvas: HallMap) -> None:
        link, shown, holdings = self._link, self.projection, self._holdings(canvas.view)
        if shown.join_code:
            address, code = link.screen.me.address, link.welcome.code
            paint_join_codes(painter, areas.side, self._unit, address, code, self.wifi)
        elif self._layout == "holdings":
            holdings.paint_table(painter, areas.side, canvas.changes, self._page)
        elif self._layout == "map":
            holdings.paint_key_beside(painter, areas.side)
        elif self._layout == "close":
            holdings.paint_close_view(painter, areas.side, shown.place, self._page)
        else:
            pages = self.pages()
            self._blocks.paint(
                painter, areas.side, pages[self._page % len(pages)], SIDE_TYPE * self._unit
            )

    def _paint_foot(self, painter: QPainter, foot: QRectF) -> None:
        """A speech is timed down here, because the game's clocks run on through it."""
        unit, accent = self._unit, self._link.welcome.scenery.accent
        if self.caption:
            painter.fillRect(foot, QColor(accent))
            words = foot.adjusted(3 * unit, unit, -3 * unit, -unit)
            write(painter, words, self.caption, 6.5 * unit, theme.GROUND, Align.AlignHCenter)
            return
        if key := self._key_height():
            self._holdings(self._link.screen.view).paint_key_below(painter, foot)
        if speech := self.projection.speech:
            area = foot.adjusted(0, key, 0, 0)
            painter.fillRect(area, QColor(theme.RAISED))
            left = speech.ends - self._link.wall_now()
            area.adjust(EDGE * unit, 0, -EDGE * unit, 0)
            paint_clock(painter, area, unit, speech.title, left, accent)


def _title(clock: PhaseClock, *, alone: bool) -> str:
    phase = clock.headline if (clock.scene and alone) or not clock.phase else clock.phase
    if clock.venue in phase:
        return phase
    return f"{clock.venue}: {phase}" if alone else f"{clock.venue}\n{phase}"
