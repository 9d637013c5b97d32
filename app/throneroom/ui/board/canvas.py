"""The board widget: a still picture, and over it whatever moves or is pointed at."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from throneroom.sdk import Glide, Hand, Option, Scenery, Stroke, Token, View
from throneroom.ui.art import Art
from throneroom.ui.board.camera import Camera
from throneroom.ui.board.drawing import LIT, BoardDrawing, BoardPicture
from throneroom.ui.board.motion import Floating, Gliding, Motion, Swinging
from throneroom.ui.board.pixmap_cache import PixmapCache
from throneroom.ui.board.positions import PlacedToken, Point, place_tokens, tokens_at
from throneroom.ui.board.sprites import covered, ring
from throneroom.ui.board.strokes import curve

LEAST_REACH = 9
SWING_SECONDS = 2.5


class BoardCanvas(QWidget):
    moved = Signal()
    steered = Signal()
    """Someone has moved the camera by hand."""
    press_taken = Signal()
    """The press that is down has turned out to be part of a gesture."""

    def __init__(self, scenery: Scenery, art: Art) -> None:
        super().__init__()
        self.drawing = BoardDrawing(scenery, art)
        self.places = self.drawing.places
        self.camera = Camera.fitting((scenery.width, scenery.height), (800, 500))
        self.scene = BoardPicture()
        self.reduce_motion = False
        self.locked = False
        """Stray hands cannot pan or zoom."""
        self.carried: tuple[str, QPointF] | None = None
        """A token in the hand, and where its middle is on the board."""
        self.pointed_at = ""
        """A place or token under the pointer or the keyboard's cursor."""
        self._motions: list[Motion] = []
        self._tokens: dict[str, Token] = {}
        self._centres: dict[str, Point] = {}
        """Where the view has moved places to. They may still be on their way."""
        self.still = PixmapCache(self.drawing, self)
        self.still.changed.connect(self.update)
        self._ticker = QTimer(self, interval=16)
        self._ticker.timeout.connect(self._tick)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Board")
        self.setMinimumSize(200, 150)

    def show_view(self, view: View, hand: Hand, glides: Sequence[Glide] | None) -> None:
        """With no `glides`, the view does not follow from the last, and nothing is animated."""
        before = self.scene.standing
        self._tokens = view.tokens | hand.tokens
        if view.moved != self._centres:
            self._swing_to(view.moved)
        self._lay_out()
        self._change(shades=view.shades, strokes=view.strokes + hand.strokes, focus=view.focus)
        if glides is None:
            self.skip_motion()
        elif not self.reduce_motion:
            self._animate_change(before, glides)

    def light(self, lit: dict[str, Option], second_best: set[str], movable: set[str]) -> None:
        self._change(lit=lit, second_best=frozenset(second_best), movable=frozenset(movable))

    def carry(self, token: str, to: QPointF) -> None:
        was, self.carried = self.carried, (token, to)
        if was and was[0] == token and (spot := self.scene.standing.get(token)):
            size = spot.size * self.camera.scale
            for at in map(self.camera.to_screen, (was[1], to)):
                self.update(covered(spot.token, QRectF(at, at), size).toAlignedRect())
        else:
            self._note_away()
            self.update()

    def put_down(self, *, slide_back: bool) -> None:
        carried, self.carried = self.carried, None
        if carried and slide_back and (spot := self.scene.standing.get(carried[0])):
            self._start(
                Gliding(spot, curve([carried[1], spot.point]), seconds=0.22, hides=carried[0])
            )
        self._note_away()
        self.update()

    def point_at(self, thing: str) -> None:
        if thing != self.pointed_at:
            self.pointed_at = thing
            self.update()

    def skip_motion(self) -> None:
        if self._motions:
            self._motions.clear()
            self.update()
            self._tick()

    def aim(self, camera: Camera) -> None:
        self.camera = camera
        self.moved.emit()
        self.update()

    def steer(self, camera: Camera) -> None:
        """Aim by hand."""
        if not self.locked:
            self.steered.emit()
            self.aim(camera)

    def fit(self) -> None:
        self.steered.emit()
        self.aim(self.camera.fitted())

    def bring_into_view(self, place: str) -> None:
        margin = 30 if self.camera.zoom > 1 else 0
        if place in self.places.all and not self.camera.shows(self.places.point(place), margin):
            self.aim(self.camera.looking_at(self.places.point(place)))

    def tokens_at(self, position: QPointF) -> list[str]:
        point = self.camera.to_board(position)
        if self._masks(point):
            return []
        return tokens_at(self.scene.standing, point, LEAST_REACH / self.camera.scale)

    def place_at(self, position: QPointF) -> str:
        point = self.camera.to_board(position)
        return "" if self._masks(point) else self.places.at(point)

    def position_of(self, thing: str) -> QPointF:
        """Of a token or a place, in the widget."""
        spot = self.scene.standing.get(thing)
        return self.camera.to_screen(spot.point if spot else self.places.point(thing))

    def sharpen(self) -> None:
        """In the very next frame, for a picture that cannot wait."""
        self.still.hurry()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.aim(replace(self.camera, window=(self.width(), self.height())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.still.paint(painter, self.camera, self.scene)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_arrivals(painter)
            self._paint_pointer(painter)
            for motion in self._motions:
                motion.draw(painter, self.camera, self.drawing.sprites)
            self._paint_mask(painter)
            if self.carried and (spot := self.scene.standing.get(self.carried[0])):
                self._paint_token(painter, spot, self.carried[1])

    def _paint_token(self, painter: QPainter, spot: PlacedToken, point: QPointF) -> None:
        at, size = self.camera.to_screen(point), spot.size * self.camera.scale
        self.drawing.sprites.draw(painter, spot.token, at.x(), at.y(), size)

    def _paint_arrivals(self, painter: QPainter) -> None:
        """Tokens that have come to rest since the still picture, or else they would blink."""
        for name in self.still.shown.away - self.scene.away if self.still.shown else ():
            if spot := self.scene.standing.get(name):
                self._paint_token(painter, spot, spot.point)

    def _masks(self, point: QPointF) -> bool:
        return bool(self.camera.frame) and not self.camera.whole.contains(point)

    def _paint_mask(self, painter: QPainter) -> None:
        if self.camera.frame:
            shown = self.camera.transform.mapRect(self.camera.whole).toRect()
            for part in QRegion(self.rect()) - QRegion(shown):  # type: ignore[attr-defined]
                painter.fillRect(part, QColor(self.drawing.scenery.surround))

    def _paint_pointer(self, painter: QPainter) -> None:
        thing = self.pointed_at
        if spot := self.scene.standing.get(thing):
            size, colour = spot.size * self.camera.scale, "#ffffff" if spot.token.face else LIT
            ring(painter, spot.token, self.position_of(thing), size + 6 * spot.token.face, colour)
        elif thing in self.places.all:
            self.drawing.outline(painter, self.camera, thing, "#ffffff", 4)
            if (option := self.scene.lit.get(thing)) and len(option.route) > 2:
                self.drawing.stroke(painter, self.camera, Stroke(option.route, LIT))
            self.drawing.previews(painter, self.camera, {thing: option} if option else {})

    def _change(self, **parts: object) -> None:
        if any(getattr(self.scene, name) != part for name, part in parts.items()):
            self.scene = replace(self.scene, **parts)  # type: ignore[arg-type]
            if self.isVisible():
                self.still.prepare(self.scene)

    def _swing_to(self, centres: dict[str, Point]) -> None:
        printed, now = self.places.printed, self.places.all
        trips = {
            name: ((now[name].x, now[name].y), centres.get(name, (place.x, place.y)))
            for name, place in printed.items()
            if name in centres or name in self.scene.moved
        }
        self._centres = centres
        self._motions = [motion for motion in self._motions if not isinstance(motion, Swinging)]
        self._start(Swinging(trips, self.drawing.scenery.pivot, seconds=SWING_SECONDS))

    def _lay_out(self) -> None:
        swing = next((motion for motion in self._motions if isinstance(motion, Swinging)), None)
        centres = swing.centres() if swing else self._centres
        self.places.move(centres)
        standing = place_tokens(self.places.all, self._tokens)
        self._change(moved=centres, standing=standing, swinging=bool(swing))

    def _note_away(self) -> None:
        away = {motion.hides for motion in self._motions} | {
            self.carried[0] if self.carried else ""
        }
        self._change(away=frozenset(away - {""}))

    def _animate_change(self, before: dict[str, PlacedToken], glides: Sequence[Glide]) -> None:
        now = self.scene.standing
        for glide in glides:
            known = [self.places.point(place) for place in glide.route if place in self.places.all]
            if (spot := now.get(glide.token)) and len(known) > 1:
                # Units that join a heap glide as a copy, and the heap stays where it is.
                joins = (
                    glide.token in before and before[glide.token].token.place == spot.token.place
                )
                seconds = min(1.6, 0.6 + 0.08 * len(known))
                path = curve([*known[:-1], spot.point])
                self._start(
                    Gliding(spot, path, seconds=seconds, hides="" if joins else glide.token)
                )
        for name in () if glides else before | now:
            if change := _count(now.get(name)) - _count(before.get(name)):
                self._start(Floating((now.get(name) or before[name]).point, change, seconds=1.6))

    def _start(self, motion: Motion) -> None:
        if not self.reduce_motion:
            self._motions.append(motion)
            self._ticker.start()
            self._note_away()

    def _tick(self) -> None:
        """Only what moves is painted again, since each panel over the board is painted with it."""
        for motion in self._motions:
            self.update(motion.reach(self.camera).toAlignedRect())
        self._motions = [motion for motion in self._motions if motion.progress < 1]
        if not self._motions:
            self._ticker.stop()
        if self.scene.swinging and not (self._motions and self.still.busy):
            self._lay_out()
        self._note_away()


def _count(spot: PlacedToken | None) -> int:
    return (spot.token.count or 0) if spot else 0
