"""Draws the board for one position of the camera.

What gives `Steps` draws a little each time that it is advanced, so it can be done between events.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from throneroom.protocol.drawing import GROUND, MOST_HALOS
from throneroom.sdk import Option, Scenery, Shade, Stroke
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.backdrop import Picture
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.lettering import Lettering, is_small_print
from throneroom.ui.board.positions import PlacedToken, Places, Point
from throneroom.ui.board.sprites import Sprites, pill, pill_area, ring, text_size
from throneroom.ui.board.strokes import StrokeShape

LIT = "#fff3b0"
HELD_ALPHA = 215
DANGER = "#ff5a4d"

Steps = Iterator[bool | None]
"""True while it can only wait for another core."""


@dataclass(frozen=True)
class BoardPicture:
    """All that is drawn over the backdrop and stays still."""

    standing: dict[str, PlacedToken] = field(default_factory=dict)
    moved: Mapping[str, Point] = field(default_factory=dict)
    shades: Mapping[str, Shade] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)
    focus: str = ""
    lit: dict[str, Option] = field(default_factory=dict)
    """Places that answer the present question."""
    second_best: frozenset[str] = frozenset()
    """Those of them that only some other action than the main one reaches."""
    movable: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    """Tokens that are gliding or in the hand, and are drawn over the scene."""
    swinging: bool = False
    """Places are on their way to new centres, so the terrain cannot be part of the backdrop."""

    @property
    def in_play(self) -> set[str]:
        """The places that are in focus or asked for, or that hold a piece which is."""
        pieces = (self.standing[name] for name in self.movable if name in self.standing)
        return {self.focus, *self.lit, *(spot.token.place for spot in pieces)} - {""}


class BoardDrawing:
    def __init__(self, scenery: Scenery, art: Art) -> None:
        self.scenery = scenery
        self.places = Places(scenery)
        self.art = art
        self.sprites = Sprites(art, scenery.cards)
        self._art = art
        self._lettering = Lettering(scenery)
        self._names = [
            QRectF(name.x - wide / 2, name.y - name.size * 0.4, wide, name.size * 0.8)
            for name in scenery.labels
            for wide in [name.width or 0.55 * name.size * len(name.text)]
        ]
        """About where each is written."""

    def age(self) -> None:
        """Let go of the sprites and names that have not been drawn since the last call."""
        self.sprites.age()
        self._lettering.kept.age()

    def terrain(self, scene: BoardPicture) -> list[Picture]:
        return [
            Picture(self._art.svg(spot.token.art, spot.token.colour), area)
            for spot, area in _terrain(scene)
            if spot.token.art in self._art and not scene.swinging
        ]

    def loose_terrain(
        self, painter: QPainter, camera: Camera, scene: BoardPicture, margin: float
    ) -> Steps:
        """While it moves, and so cannot be part of the ground."""
        for spot, area in _terrain(scene):
            if camera.in_view(margin).intersects(area):
                at, size = camera.to_screen(spot.point), spot.size * camera.scale
                self.sprites.draw(painter, spot.token, at.x(), at.y(), size)
                yield None

    def scene(self, painter: QPainter, camera: Camera, scene: BoardPicture, margin: float) -> Steps:
        """Arrows pass under names and pieces, and only their heads and labels lie on top."""
        yield from self._washes(painter, camera, scene.shades)
        lines = [line for stroke in scene.strokes if (line := self._line(camera, stroke))]
        for line in lines:
            if line.stroke.style != "arrow":
                line.draw(painter)
                yield None
        yield from self._tokens(painter, camera, scene, margin, under=True)
        yield from self._spotlight(painter, camera, scene, margin)
        for line in lines:
            if line.stroke.style == "arrow" and not line.stroke.on_top:
                line.draw(painter)
                yield None
        yield from self._lettering.draw(painter, camera, margin, self.places.shifts, scene.in_play)
        yield from self._tokens(painter, camera, scene, margin, under=False)
        for line in lines:
            if line.stroke.on_top:
                line.draw(painter)
            line.draw_top(painter)
        self.previews(painter, camera, scene.lit)

    def outline(
        self, painter: QPainter, camera: Camera, place: str, colour: str, width: float
    ) -> None:
        shape = camera.transform.map(self.places.shapes[place])
        for ink, thickness in (("#1c1610", width + 2), (colour, width)):
            pen = QPen(QColor(ink), thickness)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(shape, pen)

    def stroke(self, painter: QPainter, camera: Camera, stroke: Stroke) -> None:
        if line := self._line(camera, stroke):
            line.draw(painter)
            line.draw_top(painter)

    def _line(self, camera: Camera, stroke: Stroke) -> StrokeShape | None:
        known = [place for place in stroke.route if place in self.places.all]
        points = [camera.to_screen(self.places.point(place)) for place in known]
        unit = self.scenery.width / 100 * camera.scale
        if len(points) < 2:
            return None
        near = QPolygonF(points).boundingRect().marginsAdded(QMarginsF(1, 1, 1, 1) * 10 * unit)
        names = map(camera.transform.mapRect, self._names if stroke.style == "arrow" else ())
        return StrokeShape(stroke, points, unit, list(filter(near.intersects, names)))

    def _washes(self, painter: QPainter, camera: Camera, shades: Mapping[str, Shade]) -> Steps:
        """A tint, stronger along the edge. A place that somebody holds is filled."""
        for place, shade in shades.items():
            if shade.colour and place in self.places.shapes:
                shape, colour = (
                    camera.transform.map(self.places.shapes[place]),
                    QColor(shade.colour),
                )
                painter.save()
                painter.setClipPath(shape)
                colour.setAlpha(HELD_ALPHA if shade.holders else 48)
                painter.fillPath(shape, colour)
                colour.setAlpha(170)
                width = self.places.all[place].room * camera.scale / 6
                edge = QPen(QColor("#1c1610"), width / 2) if shade.holders else QPen(colour, width)
                edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.strokePath(shape, edge)
                painter.restore()
                yield None

    def _spotlight(
        self, painter: QPainter, camera: Camera, scene: BoardPicture, margin: float
    ) -> Steps:
        """Dim all but the places that matter, which reads without colour too."""
        bright = [p for p in (scene.lit or [scene.focus]) if p in self.places.shapes]
        if not bright:
            return
        rest = QPainterPath()
        rest.addRect(camera.in_view(margin + 4))
        for place in bright:
            rest.addPath(self.places.shapes[place])
        painter.fillPath(camera.transform.map(rest), QColor(8, 10, 16, 95 if scene.lit else 70))
        for place in bright:
            yield None
            warned = place in scene.lit and scene.lit[place].warning
            colour = DANGER if warned else LIT
            if place in scene.second_best:
                shape = camera.transform.map(self.places.shapes[place])
                painter.fillPath(shape, QColor(8, 10, 16, 50))
                painter.strokePath(shape, QPen(QColor(colour), 1.5, Qt.PenStyle.DashLine))
            else:
                self.outline(painter, camera, place, colour, 2.5)

    def _tokens(
        self, painter: QPainter, camera: Camera, scene: BoardPicture, margin: float, *, under: bool
    ) -> Steps:
        scale, origin = camera.scale, camera.to_screen(QPointF())
        left, top, (width, height) = origin.x(), origin.y(), camera.window
        in_play = scene.in_play
        lit = (spot.token for name, spot in scene.standing.items() if name in scene.movable)
        crowds = Counter(token.place for token in lit if not token.point)
        for name, spot in scene.standing.items():
            if (spot.token.layer < 0) != under or spot.token.layer <= GROUND or name in scene.away:
                continue
            x, y, size = left + spot.x * scale, top + spot.y * scale, spot.size * scale
            caption = spot.token.detail and not spot.token.art and spot.token.place not in in_play
            if caption and is_small_print(text_size(spot.token, size)):
                continue
            reach = margin + 2 * size
            if -reach < x < width + reach and -reach < y < height + reach:
                if name in scene.movable and spot.token.face:
                    ring(painter, spot.token, QPointF(x, y), size, LIT)
                elif name in scene.movable and crowds[spot.token.place] > MOST_HALOS:
                    _hoop(painter, QPointF(x, y), size)
                elif name in scene.movable:
                    _halo(painter, QPointF(x, y), size)
                yield from self.sprites.bake(painter, spot.token, x, y, size)
                yield None

    def previews(self, painter: QPainter, camera: Camera, lit: Mapping[str, Option]) -> None:
        """As many as fit without touching. Hovering shows any of the rest, and any in full.

        What several places say alike would only hide the map, so it is cut to its first part.
        """
        alike, right = Counter(option.preview for option in lit.values()), camera.clear.right()
        drawn: list[QRectF] = []
        size = theme.px(11)
        for name, option in lit.items():
            text = option.preview or ("!" if option.warning else "")
            text = text.partition(" · ")[0] if alike[text] > 2 else text
            if not text or name not in self.places.all:
                continue
            below = QPointF(0, min(self.places.all[name].room * camera.scale * 0.6, 60))
            middle = camera.to_screen(self.places.point(name)) + below
            if 0 <= middle.x() <= right:
                half = pill_area(middle, text, size).width() / 2 + 2
                middle.setX(min(max(middle.x(), half), right - half))
            area = pill_area(middle, text, size)
            if not any(area.intersects(other) for other in drawn):
                drawn.append(area)
                pill(painter, middle, text, size, "#8f1f17" if option.warning else "#1c1610")


def _terrain(scene: BoardPicture) -> Iterator[tuple[PlacedToken, QRectF]]:
    for spot in scene.standing.values():
        if spot.token.layer > GROUND:
            break
        yield spot, QRectF(spot.x - spot.size / 2, spot.y - spot.size / 2, spot.size, spot.size)


def _hoop(painter: QPainter, middle: QPointF, size: float) -> None:
    painter.setBrush(QColor(28, 22, 16, 170))
    painter.setPen(QPen(QColor("#fffbe0"), max(1.5, size / 16)))
    painter.drawEllipse(middle, size * 0.52, size * 0.52)


def _halo(painter: QPainter, middle: QPointF, size: float) -> None:
    radius = size * 0.62 + 2
    glow = QRadialGradient(middle, radius)
    glow.setColorAt(0.7, QColor(255, 255, 255, 255))
    glow.setColorAt(1, QColor(255, 240, 170, 90))
    painter.setBrush(glow)
    painter.setPen(QPen(QColor("#8a5f10"), 1.2, Qt.PenStyle.DashLine))
    painter.drawEllipse(middle, radius, radius)
