"""The board under the editor's tools: it paints a draft, and says where it was clicked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import shapely
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from throneroom.sdk import Link, ink_on
from throneroom.sdk.packs.maps.filling import Shape, pieces
from throneroom.sdk.packs.maps.regions import link_stroke
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.sprites import pill, pill_area
from throneroom.ui.board.strokes import StrokeShape
from throneroom.ui.board.tools.steering import wheeled
from throneroom.ui.editor.draft import BoardDraft, Pair
from throneroom.ui.editor.pieces import PlacedPiece
from throneroom.ui.theme import px

BLUE, INK, PAPER = "#1f6fe0", "#1c1610", "#ecdcb6"
NEAR = 9
"""Pixels within which a click is on a line or a corner, and a press is not yet a drag."""


@dataclass(frozen=True)
class Shown:
    draft: BoardDraft = field(default_factory=BoardDraft)
    selected: int | None = None
    links: Sequence[tuple[Pair, str]] = ()
    standing: Sequence[PlacedPiece] = ()
    marks: Sequence[str] = ()
    bold_links: bool = False


class EditorCanvas(QWidget):
    clicked = Signal(QPointF, bool)
    """A point of the board, and whether Shift was held."""
    right_clicked = Signal(QPointF)
    drawn = Signal(list, bool)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.shown = Shown()
        self.camera = Camera.fitting(self.shown.draft.size, (800, 600))
        self.drawing = False
        """A drag or a run of clicks makes an outline."""
        self.corners: list[QPointF] = []
        self._image: QImage | None = None
        self._small: QImage | None = None
        self._baked: tuple[object, QPixmap] | None = None
        self._pressed: QPointF | None = None
        self._pointer = QPointF()
        self._dragged = False

    def show_draft(self, shown: Shown) -> None:
        if shown.draft.size != self.camera.board:
            self.camera = Camera.fitting(shown.draft.size, self.camera.window)
        self.shown = shown
        self.update()

    def show_picture(self, image: QImage | None) -> None:
        self._image, self._small, self._baked = image, None, None
        self.update()

    def steer(self, camera: Camera) -> None:
        self.camera = camera
        self.update()

    def link_at(self, point: QPointF, kinds: Sequence[str]) -> Pair | None:
        """Away from its ends, where a click means the region."""
        spot, draft = shapely.Point(point.toTuple()), self.shown.draft
        near = {}
        for pair, kind in self.shown.links:
            line = shapely.LineString(draft.line(pair, kind))
            if kind in kinds and 0.25 < line.project(spot, normalized=True) < 0.75:
                near[pair] = line.distance(spot) * self.camera.scale
        return min((p for p in near if near[p] < NEAR), key=near.__getitem__, default=None)

    def piece_at(self, point: QPointF) -> PlacedPiece | None:
        at = self.camera.to_screen(point)
        spots = reversed(self._piece_spots())
        return next((each for each, area in spots if area.contains(at)), None)

    def close_outline(self, adding: bool = False) -> None:
        corners, self.corners = self.corners, []
        if corners:
            self.drawn.emit([(corner.x(), corner.y()) for corner in corners], adding)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera = replace(self.camera, window=(max(1, self.width()), max(1, self.height())))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.steer(wheeled(self.camera, event))

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.steer(self.camera.zoomed(1 + event.value(), event.position()))
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._pointer = event.position()
        self._dragged = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It closes an outline. Otherwise it counts only where clicks are meant to add up."""
        if self.corners[2:]:
            self.close_outline(_shifted(event))
        elif self.property("repeatable"):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointer, event.position()
        if self._pressed is None:
            if self.corners:
                self.update()
            return
        if not self._dragged and QLineF(self._pressed, self._pointer).length() < NEAR:
            return
        before, self._dragged = before if self._dragged else self._pressed, True
        if self.drawing and event.buttons() & Qt.MouseButton.LeftButton:
            self.corners += map(self.camera.to_board, (before, self._pointer))
            self.update()
        else:
            self.steer(self.camera.panned(self._pointer - before))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None:
            return
        point, left = self.camera.to_board(pressed), event.button() == Qt.MouseButton.LeftButton
        if self.drawing and left:
            start = self.camera.to_screen(self.corners[0]) if self.corners[2:] else None
            reach = NEAR * (5 if self._dragged else 1.3)
            if start is not None and QLineF(start, event.position()).length() < reach:
                self.close_outline(_shifted(event))
            elif not self._dragged:
                self.corners.append(point)
                self.update()
        elif left and not self._dragged:
            self.clicked.emit(point, _shifted(event))
        elif event.button() == Qt.MouseButton.RightButton and not self._dragged:
            self.right_clicked.emit(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._ground())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_names(painter)
            for each, area in self._piece_spots():
                colour = each.piece.colour
                pill(painter, area.center(), each.label, px(12), colour, ink_on(colour))
            self._paint_corners(painter)

    def _ground(self) -> QPixmap:
        """All that is under the names. It is slow to paint, and typing does not change it."""
        shown, ratio = self.shown, self.devicePixelRatioF()
        outlines = [(r.shape, r.feature) for r in shown.draft.regions], shown.selected
        of = self.camera, ratio, outlines, shown.links, shown.bold_links
        if self._baked is None or self._baked[0] != of:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(QColor(theme.GROUND))
            with painting(pixmap) as painter:
                self._paint_picture(painter)
                self._paint_regions(painter)
                self._paint_links(painter)
            self._baked = of, pixmap
        return self._baked[1]

    def _paint_picture(self, painter: QPainter) -> None:
        page = self.camera.transform.mapRect(QRectF(0, 0, *self.shown.draft.size))
        if not self._image:
            painter.fillRect(page, QColor(theme.RAISED))
            return
        image, across = self._image, round(page.width() * self.devicePixelRatioF())
        if across < image.width() / 2:  # a painter's own shrinking would lose thin lines
            if not self._small or not across <= self._small.width() < 2 * across:
                smooth = Qt.TransformationMode.SmoothTransformation
                self._small = image.scaledToWidth(max(1, round(across * 1.3)), smooth)
            image = self._small
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(page, image)

    def _paint_regions(self, painter: QPainter) -> None:
        shown = self.shown
        for region in sorted(shown.draft.regions, key=lambda r: r.serial == shown.selected):
            if not region.shape:
                continue
            path = self.camera.transform.map(_path(region.shape))
            chosen = region.serial == shown.selected
            if not self._image:
                painter.fillPath(path, QColor(PAPER))
            wash = QColor(theme.GOLD if chosen else INK if region.feature else BLUE)
            wash.setAlpha(120 if chosen or region.feature else 55)
            painter.fillPath(path, wash)
            if chosen:
                painter.strokePath(path, QPen(QColor(INK), 5))
                painter.strokePath(path, QPen(QColor(theme.GOLD), 3))
            else:  # lines of one pixel are many times faster to paint
                painter.strokePath(path.translated(1, 1), QPen(QColor("white"), 1))
                painter.strokePath(path, QPen(QColor(INK), 1))

    def _paint_links(self, painter: QPainter) -> None:
        draft, bold = self.shown.draft, self.shown.bold_links
        for pair, kind in sorted(self.shown.links, key=lambda link: link[1] != "border"):
            line = QLineF(*(self.camera.to_screen(QPointF(*end)) for end in draft.line(pair, kind)))
            if kind == "border":
                painter.setPen(QPen(QColor(255, 255, 255, 220 if bold else 110), 5 if bold else 3))
                painter.drawLine(line)
                painter.setPen(QPen(QColor(BLUE), 3 if bold else 1.2))
                painter.drawLine(line)
            elif kind == "cut":
                painter.setPen(QPen(QColor("#b3261e"), 2, Qt.PenStyle.DotLine))
                painter.drawLine(line)
                pill(painter, line.center(), "cut", px(11), "#b3261e")
            else:
                stroke = link_stroke(Link("", "", kind))
                stroke.bend = 0  # so that it is where `link_at` looks
                StrokeShape(stroke, [line.p1(), line.p2()], 9).draw(painter)

    def _paint_names(self, painter: QPainter) -> None:
        """As many as fit without touching. The selected one's would hide what is printed there."""
        shown, taken = self.shown, list[QRectF]()
        for region in shown.draft.regions:
            if region.is_laid and not (region.serial == shown.selected and region.shape):
                marked = any(region.is_marked(column) for column in shown.marks)
                text = region.name + " ★" * marked
                at = self.camera.to_screen(QPointF(*region.middle))
                if not any(map((area := pill_area(at, text, px(13))).intersects, taken)):
                    taken.append(area)
                    pill(painter, at, text, px(13), INK)

    def _paint_corners(self, painter: QPainter) -> None:
        if self.corners:
            points = [*map(self.camera.to_screen, self.corners), self._pointer]
            for colour, width in ((INK, 5), (theme.GOLD, 3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawPolyline(QPolygonF(points))
            painter.setBrush(QColor(INK))
            painter.drawEllipse(points[0], NEAR, NEAR)

    def _piece_spots(self) -> list[tuple[PlacedPiece, QRectF]]:
        """Those in a region stand one below another, under its name."""
        spots, above = [], list[tuple[float, float]]()
        for each in self.shown.standing:
            above.append(each.at)
            down = px(21) * (above.count(each.at) - (each.region is None))
            at = self.camera.to_screen(QPointF(*each.at)) + QPointF(0, down)
            spots.append((each, pill_area(at, each.label, px(12))))
        return spots


def _shifted(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)


@lru_cache(maxsize=2000)
def _path(shape: Shape) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(pieces(shape)):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring.coords]))
    return path
