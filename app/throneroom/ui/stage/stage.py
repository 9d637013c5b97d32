"""The layer over a page on which the link's moments are acted out."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from throneroom.client.teller import Staged
from throneroom.ui import theme
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.presses.guard import PressGuard
from throneroom.ui.presses.targets import Keystroke
from throneroom.ui.stage.arrangement import Arrangement
from throneroom.ui.stage.transfers import Flight
from throneroom.ui.table.context import TableContext

DIMMING = {"glance": 0, "event": 110, "climax": 205}
EACH_TRANSFER = 160
MOST_TRANSFERS = 8
BAKING_SECONDS = 0.008
"""In each tick."""
BAKED_AT_ONCE = 1_500_000
"""A panel of more pixels goes up a few frames after the lights go down."""
LATEST_PANEL = 250
SKIPPING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Escape)


class Stage(QWidget):
    """A clear layer over a page. It takes no presses itself: the press guard offers it each one.

    Things travel to and from the visible widget whose `seat_card` property names a seat.
    """

    def __init__(self, table: TableContext, page: QWidget, canvas: BoardCanvas) -> None:
        super().__init__(page)
        self.clear_area: Callable[[], QRect] = lambda: self._rect_of(canvas)
        """The part of the page that a moment may cover. A climax takes all of it."""
        self.wanted: Callable[[], bool] = lambda: True
        self.least_scale = 0.6
        self.reduce_motion = table.reduce_motion
        self._table, self._page, self._canvas = table, page, canvas
        self._staged: Staged | None = None
        self._arrangement: Arrangement | None = None
        self._corner, self._scale = QPoint(), 1.0
        self._flights: list[Flight] = []
        self._flown = False
        self._now = 0
        self._baking: Iterator[None] = iter(())
        self._panel_up = False
        self._blind = QWidget(page)
        """It lies just under the panel and is said to be opaque, so Qt paints nothing beneath."""
        self._blind.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._blind.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._blind.hide()
        self.destroyed.connect(self._blind.deleteLater)
        self._ticker = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self.tick)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Stage")
        self.hide()
        page.installEventFilter(self)
        table.link.staged_changed.connect(self.refresh)

    @property
    def panel(self) -> QRect:
        return self._pixels(self._arrangement.area) if self._arrangement else QRect()

    def refresh(self) -> None:
        staged = self._table.link.staged if self.wanted() and self._page.isVisible() else None
        if staged is not self._staged:
            if not (staged and self._staged and self._staged.began == staged.began):
                self._flights = [] if self._cut_short() else self._flights
            self._staged, self._flown = staged, False
            self._set_out()
        self.raise_()
        self._blind.stackUnder(self)

    def take_presses(self) -> None:
        """Call once the page is in its window."""
        PressGuard.of(self._page).stage_takes = self._takes

    def _takes(self, aim: QPoint | Keystroke, on_a_control: bool) -> bool:
        """Skip the moment if this press, at a point of the window, means that.

        Any does, but a glance must not get in the way: once its result is out, only a click on it.
        """
        link, staged = self._table.link, self._staged
        telling = link.telling and not link.screen.room.calling_back
        if not ((staged or telling) and self.wanted() and isValid(self)):
            return False
        if isinstance(aim, QPoint):
            meant = self.panel.contains(self.mapFrom(self.window(), aim))
            meant |= telling and not on_a_control
        else:
            meant = telling and aim.key in SKIPPING_KEYS
        if meant := meant or bool(staged and staged.moment.weight != "glance"):
            link.skip_moment()
        return meant

    def tick(self) -> None:
        """Repaint only what has moved since the last tick."""
        was, self._now = self._now, self._table.link.milliseconds()
        dirty = QRegion()
        if (staged := self._staged) and self._arrangement:
            then, at = was - staged.began, self._now - staged.began
            self._bake_some(late=at > staged.beat.start + LATEST_PANEL)
            for prop in self._arrangement.props if self._panel_up else ():
                ends = (prop.begins, prop.ends, getattr(prop, "leaves", prop.ends))
                moving = prop.begins <= at <= prop.ends and not self.reduce_motion
                if moving or any(then < end <= at for end in ends):
                    dirty += self._pixels(prop.reach()).adjusted(-2, -2, 2, 2)
            if at >= staged.beat.result and not self._flown:
                self._launch(staged)
        for flight in self._flights:
            dirty += (flight.reach(was) | flight.reach(self._now)).toAlignedRect()
        self._flights = [flight for flight in self._flights if self._now < flight.ends]
        if not (self._drawn_on() - self.mask()).isEmpty():
            self._withdraw()
            self._cover()
        self.update(dirty)
        if not (staged or self._flights):
            self._ticker.stop()
            self._withdraw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._staged:
            self._set_out()
        elif event.type() == QEvent.Type.Show:
            self.refresh()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if (staged := self._staged) and (arrangement := self._arrangement):
                if dimming := DIMMING[staged.moment.weight]:
                    for part in QRegion(self._room(staged)) - QRegion(self._solid()):  # type: ignore[attr-defined]
                        painter.fillRect(part, QColor(4, 4, 9, dimming))
                if self._panel_up:
                    painter.translate(self._corner)
                    arrangement.ground.paint(painter, self._scale)
                    at = max(self._now - staged.began, staged.beat.start)
                    for prop in arrangement.props:
                        if event.region().intersects(self._pixels(prop.reach())):
                            prop.paint(painter, self._scale, at, self.reduce_motion)
                    painter.translate(-self._corner)
            for flight in self._flights:
                flight.paint(painter, self._now)

    def _cut_short(self) -> bool:
        """Whether the moment is going before its time, when what it sent flying goes too."""
        staged = self._staged
        return bool(staged and self._table.link.milliseconds() < staged.began + staged.beat.end)

    def _set_out(self) -> None:
        self._withdraw()
        self._now, self._arrangement = self._table.link.milliseconds(), None
        self._baking, self._panel_up = iter(()), False
        if staged := self._staged:
            self._arrangement = Arrangement(self._table, staged)
            area, room = self._arrangement.area, self._room(staged)
            fit = 0.96 * min(room.width() / area.width(), room.height() / area.height())
            self._scale = min(fit, max(self.least_scale, self.height() / 1080))
            self._corner = self._corner_in(room, area, staged)
            self.setAccessibleDescription(staged.moment.stakes)
            self._baking = self._bake(self._arrangement, staged.beat.start)
            pixels = self.panel.width() * self.panel.height() * self.devicePixelRatioF() ** 2
            self._panel_up = pixels <= BAKED_AT_ONCE
            self._ticker.start()
        self._cover()

    def _bake(self, arrangement: Arrangement, start: int) -> Iterator[None]:
        """In the order that it is needed. The panel goes up once all that it opens with is done."""
        scale, ratio = self._scale, self.devicePixelRatioF()
        yield from arrangement.ground.bake(scale, ratio)
        for prop in sorted(arrangement.props, key=lambda prop: prop.begins):
            if prop.begins > start and not self._panel_up:
                self._put_up_panel()
            for sprite in prop.sprites():
                yield from sprite.bake(scale, ratio)
        self._put_up_panel()

    def _bake_some(self, *, late: bool) -> None:
        until, was_up = time.perf_counter() + BAKING_SECONDS, self._panel_up
        for _ in self._baking:
            if time.perf_counter() > until or self._panel_up != was_up:
                break
        if late:
            self._put_up_panel()

    def _put_up_panel(self) -> None:
        if self._arrangement and not self._panel_up:
            self._panel_up = True
            self._cover()
            self.update(self._pixels(self._arrangement.reach))

    def _solid(self) -> QRect:
        """The panel within its rounded corners, through which nothing shows."""
        edge = round(12 * self._scale) + 2
        return self.panel.adjusted(edge, edge, -edge, -edge) if self._panel_up else QRect()

    def _withdraw(self) -> None:
        """Qt repaints the whole page if a shown widget is hidden or masked, but not if shrunk."""
        for layer in (self, self._blind):
            layer.resize(1, 1)
            layer.hide()
        self.setGeometry(self._page.rect())

    def _cover(self) -> None:
        """Only what it draws on, so that its coming and going repaints no more than that."""
        if not (covered := self._drawn_on()).isEmpty():
            if self.isHidden():
                self.setMask(covered)
                self.show()
            if self._panel_up:
                self._blind.setGeometry(self._solid())
                self._blind.show()

    def _drawn_on(self) -> QRegion:
        covered = QRegion()
        if (staged := self._staged) and self._arrangement:
            covered += self._room(staged) if DIMMING[staged.moment.weight] else QRect()
            covered += self._pixels(self._arrangement.reach).adjusted(-2, -2, 2, 2)
        for flight in self._flights:
            covered += flight.whole_way().toAlignedRect()
        return covered

    def _room(self, staged: Staged) -> QRect:
        return self.rect() if staged.moment.weight == "climax" else self.clear_area()

    def _corner_in(self, room: QRect, area: QRectF, staged: Staged) -> QPoint:
        """A glance keeps off the play: on the board's empty spot, or else at an edge."""
        spot = QRect(QPoint(), (area.size() * self._scale).toSize())
        spot.moveCenter(room.center())
        if staged.moment.weight == "glance":
            camera, edge = self._canvas.camera, round(20 * self._scale)
            if (empty := self._table.scenery.stage_at) and camera.zoom <= 1:
                spot.moveCenter(self._on_board(camera.to_screen(QPointF(*empty))).toPoint())
            else:
                spot.moveCenter(self._clearest(room.adjusted(0, edge, 0, -edge), spot, staged))
        return QPoint(
            max(room.left(), min(spot.left(), room.right() - spot.width())),
            max(room.top(), min(spot.top(), room.bottom() - spot.height())),
        )

    def _clearest(self, room: QRect, spot: QRect, staged: Staged) -> QPoint:
        """The top or the foot: whichever leaves its place in sight, and then the next question."""
        top, foot = QRect(spot), QRect(spot)
        top.moveTop(room.top())
        foot.moveBottom(room.bottom())
        edges = [top, foot] if theme.is_far() else [foot, top]
        if staged.line.at in self._canvas.places.all:
            place, near = self._point_of(staged.line.at).toPoint(), round(60 * self._scale)
            edges.sort(key=lambda edge: edge.adjusted(-near, -near, near, near).contains(place))
        return edges[0].center()

    def _launch(self, staged: Staged) -> None:
        self._flown = True
        sending = () if self.reduce_motion else staged.moment.transfers[:MOST_TRANSFERS]
        for index, sent in enumerate(sending):
            way = self._point_of(sent.giver), self._point_of(""), self._point_of(sent.taker)
            begins = staged.began + staged.beat.result + index * EACH_TRANSFER
            if way[0] != way[-1]:
                self._flights.append(Flight(self._table.art, sent, way, begins, self._scale))

    def _point_of(self, end: str) -> QPointF:
        """A seat's card, or else its token, or a place. The bank is the stage itself."""
        for widget in self._page.findChildren(QWidget) if end in self._table.seats else ():
            if widget.property("seat_card") == end and not widget.visibleRegion().isEmpty():
                return QPointF(self._rect_of(widget).center())
        canvas = self._canvas
        if end in canvas.places.all or end in canvas.scene.standing:
            return self._on_board(canvas.position_of(end))
        return QPointF(self.panel.center().x(), self.panel.top())

    def _on_board(self, point: QPointF) -> QPointF:
        return self._canvas.mapTo(self._page, point)

    def _rect_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self._page, QPoint()), widget.size())

    def _pixels(self, area: QRectF) -> QRect:
        scaled = QRectF(area.topLeft() * self._scale, area.size() * self._scale)
        return scaled.toAlignedRect().translated(self._corner)
