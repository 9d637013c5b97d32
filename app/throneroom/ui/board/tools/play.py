"""Playing on the board: drags, clicks and keys answer the move being made."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from throneroom.protocol.glossary import Glossary
from throneroom.sdk import Option
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.tools.cursor import step_cursor, stops
from throneroom.ui.board.tools.fan import Fan
from throneroom.ui.board.tools.hover_card import show_hover_card
from throneroom.ui.board.tools.steering import ARROWS, look_closer, steer_by_key, steer_by_wheel
from throneroom.ui.presses.marks import about, draggable, repeatable
from throneroom.ui.table.composer import QtComposer

DRAG_PIXELS = 5
NUDGE_PIXELS = 16
LONG_PRESS_MILLISECONDS = 600
RESTING_MILLISECONDS = 250
BUTTON = "button"
"""A kind of place."""

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)


@dataclass
class _Grip:
    start: QPointF
    last: QPointF
    questions: list[tuple[str, str]]
    token: str = ""
    grab: QPointF | None = None
    """From the pointer to the token's middle, on the board."""
    dragging: bool = False
    stuck: str = ""
    """A token that cannot move, with the whole board in view: nobody means that as a pan."""


class PlayTool(QObject):
    def __init__(self, canvas: BoardCanvas, composer: QtComposer, glossary: Glossary) -> None:
        super().__init__(canvas)
        self._glossary = glossary
        self.touched: QPointF | None = None
        """The point of the board that the player last acted on, for messages to stand beside."""
        self._canvas = canvas
        self._composer = composer
        self._press: _Grip | None = None
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MILLISECONDS)
        self._long_press.timeout.connect(self._explain_press)
        self._fan = Fan(canvas)
        self._resting = QTimer(self, singleShot=True, interval=RESTING_MILLISECONDS)
        self._resting.timeout.connect(self._open_fan)
        canvas.installEventFilter(self)
        draggable(canvas)
        canvas.press_taken.connect(self.release)
        composer.signals.changed.connect(self.follow_composer)
        composer.signals.tallied.connect(self.follow_composer)
        composer.signals.cancelled.connect(self._release_token)

    def follow_composer(self) -> None:
        canvas, composer = self._canvas, self._composer
        about(canvas, composer.questions)
        picks = composer.picks("place") if composer.drafts else []
        lit: dict[str, Option] = {}
        for pick in picks:
            lit.setdefault(pick.option.at, pick.option)
        main = {pick.option.at for pick in picks if pick.draft.offer.main}
        movable = {pick.option.at for pick in composer.picks("piece")}
        if composer.held and composer.held[0] == "piece":
            movable = {composer.held[1]}
        for at, (option, ticked) in composer.tickables("place").items():
            lit[at] = replace(option, preview=f"✓ {option.preview}".strip() if ticked else "")
        movable = set(composer.tickables("piece")) or movable
        canvas.light(lit, lit.keys() - main if main else set(), movable)
        if canvas.carried and canvas.carried[0] not in canvas.scene.standing:
            self.let_go()

    def _release_token(self) -> None:
        if (self._press and self._press.token) or self._canvas.carried:
            self.release()

    def let_go(self) -> None:
        """Abandon a drag, and the move with it."""
        self.release()
        self._composer.cancel()

    def release(self) -> None:
        self._press = None
        self._fan.shut()
        self._canvas.put_down(slide_back=True)
        self._canvas.point_at("")

    def drop_at(self, position: QPointF) -> None:
        """Put down whatever is held, be it a token or a card from the hand."""
        canvas = self._canvas
        inside = canvas.rect().contains(position.toPoint())
        place = self._target_at(position) if inside else ""
        origin = canvas.scene.standing[canvas.carried[0]].token.place if canvas.carried else None
        self.touched = canvas.camera.to_board(position)
        spot = canvas.carried[1] if canvas.carried else self.touched
        composer, lit = self._composer, place in canvas.scene.lit
        canvas.put_down(slide_back=not (lit or (inside and composer.pointing)))
        canvas.point_at("")
        if not inside:
            composer.cancel()
        elif place == origin and not lit:
            composer.put(spot.x(), spot.y(), place, composer.cancel)
        else:
            in_place = partial(composer.touch, "place", place, place, drop=True)
            composer.put(spot.x(), spot.y(), place, in_place)

    def drop_card(self, card: str, position: QPointF) -> None:
        canvas = self._canvas
        pieces = canvas.tokens_at(position) if canvas.rect().contains(position.toPoint()) else []
        self.touched = canvas.camera.to_board(position)
        place = self._target_at(position)
        self._composer.play_on(card, pieces, place, lambda: self.drop_at(position))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QMouseEvent() if event.type() == QEvent.Type.MouseMove:
                self._moved(event.position())
            case QMouseEvent() if event.type() == QEvent.Type.MouseButtonRelease:
                self._released(event)
            case QMouseEvent() if self._wants_a_closer_look(event):
                look_closer(self._canvas, event.position())
            case QMouseEvent():
                self._pressed(event)
            case QWheelEvent():
                steer_by_wheel(self._canvas, event)
                if self._canvas.carried:
                    self._moved(event.position())
            case QNativeGestureEvent() if (
                event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
            ):
                self._canvas.steer(self._canvas.camera.zoomed(1 + event.value(), event.position()))
            case QKeyEvent() if event.type() == QEvent.Type.KeyPress:
                return self._keyed(event)
            case QHelpEvent() if event.type() == QEvent.Type.ToolTip:
                show_hover_card(self._canvas, QPointF(event.pos()), self._glossary)
            case _:
                return False
        return True

    def _wants_a_closer_look(self, event: QMouseEvent) -> bool:
        """A double click, unless its first click may have been a part of a move."""
        twice = event.type() == QEvent.Type.MouseButtonDblClick
        left = event.button() == Qt.MouseButton.LeftButton
        idle = bool(self._canvas.property("repeatable"))
        return twice and left and idle and not self._composer.active

    def _pressed(self, event: QMouseEvent) -> None:
        canvas, position = self._canvas, event.position()
        canvas.setFocus()
        canvas.skip_motion()
        if event.button() == Qt.MouseButton.RightButton:
            self.let_go()
            return
        self._press = _Grip(position, position, self._composer.questions)
        if event.button() == Qt.MouseButton.LeftButton:
            self._long_press.start()
            known = (t for t in canvas.tokens_at(position) if self._composer.knows("piece", t))
            if token := next(known, ""):
                self._press.token = token
                self._press.grab = canvas.scene.standing[token].point - canvas.camera.to_board(
                    position
                )
            elif canvas.camera.zoom <= 1:
                self._press.stuck = next(iter(canvas.tokens_at(position)), "")

    def _moved(self, position: QPointF) -> None:
        canvas, press = self._canvas, self._press
        if not press:
            self._hover(position)
            return
        if not press.dragging:
            if (position - press.start).manhattanLength() < DRAG_PIXELS:
                return
            press.dragging = True
            self._long_press.stop()
            QToolTip.hideText()
            canvas.setCursor(Qt.CursorShape.ClosedHandCursor)
            if press.token:
                self.touched = canvas.camera.to_board(press.start)
                self._composer.lift("piece", press.token)
            elif press.stuck:
                self.touched = canvas.camera.to_board(press.start)
                self._composer.explain("piece", press.stuck)
        if press.stuck:
            return
        if press.grab is None:
            canvas.steer(canvas.camera.panned(position - press.last))
        elif press.token in canvas.scene.standing:
            canvas.carry(press.token, canvas.camera.to_board(position) + press.grab)
            target = self._target_at(position)
            if not self._fan.follow(position):
                canvas.point_at(target if target in canvas.scene.lit else "")
                if self._fan.pick and self._fan.pick.option.at != target:
                    self._fan.shut()
                self._resting.start()
        press.last = position

    def _open_fan(self) -> None:
        press = self._press
        if press and press.dragging and press.token and not self._fan.pick:
            picks = self._composer.picks("place", self._target_at(press.last))
            if self._composer.drafts and len(picks) == 1:
                self._fan.open(picks[0], press.last)

    def _drop_on_fan(self, position: QPointF) -> bool:
        """A drop between its keys is one on the place that it opened for."""
        pick, answer = self._fan.pick, self._fan.answer_at(position)
        on_it = self._fan.follow(position)
        self._fan.shut()
        if not (pick and on_it and pick.draft in self._composer.drafts):
            return False
        self._canvas.put_down(slide_back=False)
        self._canvas.point_at("")
        self._composer.anchor = pick.option.at
        self._composer.answer(pick.draft, pick.option.id, *([] if answer is None else [answer]))
        return True

    def _released(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        self._long_press.stop()
        if press and press.dragging and press.token:
            repeatable(self._canvas, False)
            if not self._drop_on_fan(event.position()):
                self.drop_at(event.position())
        elif press and not press.dragging and event.button() == Qt.MouseButton.LeftButton:
            place = self._canvas.places.all.get(self._canvas.place_at(event.position()))
            pressing = self._composer.active or (place and place.kind == BUTTON)
            starting = press.token or (place and self._composer.picks("place", place.id))
            repeatable(self._canvas, not (pressing or starting))
            if set(self._composer.questions) <= set(press.questions):
                self._clicked(event.position(), press.token)
        self._hover(event.position())

    def _clicked(self, position: QPointF, token: str) -> None:
        canvas, composer = self._canvas, self._composer
        self.touched = canvas.camera.to_board(position)
        place = self._target_at(position)
        wanted = [t for t in canvas.tokens_at(position) if composer.picks("piece", t)]
        if self._tick(canvas.tokens_at(position), place):
            return
        if composer.drafts and wanted:
            composer.touch("piece", wanted[0], place)
        elif composer.drafts and place in canvas.scene.lit:
            composer.touch("place", place, place)
        elif token and composer.held == ("piece", token):
            composer.cancel()
        elif composer.pointing:
            composer.put(self.touched.x(), self.touched.y(), place, composer.cancel)
        elif token and (wanted or composer.active or not composer.picks("place", place)):
            composer.lift("piece", token, place)
        elif piece := self._pressed_for(place):
            composer.lift("piece", piece)
            composer.touch("place", place, place, drop=True)
        elif (under := self._piece_at(position, place)) and not composer.picks("place", place):
            composer.explain(*(("place", place) if composer.drafts and place else ("piece", under)))
        elif place:
            composer.touch("place", place, place)
        else:
            composer.cancel()

    def _piece_at(self, position: QPointF, place: str) -> str:
        """A caption or an ornament counts as a part of the place that it lies on."""
        standing = self._canvas.scene.standing
        tokens = ((name, standing[name].token) for name in self._canvas.tokens_at(position))
        return next((name for name, token in tokens if token.tip or token.card or not place), "")

    def _tick(self, tokens: list[str], place: str) -> bool:
        """While several things are being chosen, tick or untick the one that was touched."""
        pieces, places = map(self._composer.tickables, ("piece", "place"))
        things = [token for token in tokens if token in pieces] + [place] * (place in places)
        if things:
            self._composer.signals.ticked.emit(things[0])
        return bool(things)

    def _pressed_for(self, place: str) -> str:
        """A place that looks like a button works as one, for the only piece that can move.

        A move with no button of its own is made with the first piece that it offers.
        """
        unlisted = [p.option.at for p in self._composer.picks("piece") if not p.draft.offer.listed]
        movable = unlisted[:1] or list(self._canvas.scene.movable)
        is_button = place and self._canvas.places.all[place].kind == BUTTON
        return movable[0] if is_button and len(movable) == 1 else ""

    def _target_at(self, position: QPointF) -> str:
        """The place there. A token that overhangs its own place still counts as in it."""
        canvas = self._canvas
        place = canvas.place_at(position)
        under = (canvas.scene.standing[t].token.place for t in canvas.tokens_at(position))
        return place or next(under, "")

    def _hover(self, position: QPointF) -> None:
        canvas = self._canvas
        place = self._target_at(position)
        movable = canvas.scene.movable.intersection(canvas.tokens_at(position))
        canvas.point_at(place if place in canvas.scene.lit else "")
        picked = self._composer.picks("place", place) and (self._composer.drafts or not movable)
        if self._composer.pointing and not picked:
            canvas.setCursor(Qt.CursorShape.CrossCursor)
        elif picked or place in canvas.scene.lit or self._pressed_for(place):
            canvas.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            canvas.setCursor(
                Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor
            )

    def _keyed(self, event: QKeyEvent) -> bool:
        canvas, key = self._canvas, Key(event.key())
        panning = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in ENTER and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False  # it is for the gold button, and not whatever the pointer is resting on
        if self._composer.pointing and not panning and self._nudged(key):
            return True
        if key in ARROWS and not panning and step_cursor(canvas, *ARROWS[key]):
            return True
        if key in ENTER and canvas.pointed_at in stops(canvas):
            thing = canvas.pointed_at
            self.touched = canvas.camera.to_board(canvas.position_of(thing))
            canvas.point_at("")
            if self._tick([thing], thing):
                return True
            if thing in canvas.scene.lit:
                self._composer.touch("place", thing, thing)
            else:
                self._composer.touch("piece", thing, canvas.scene.standing[thing].token.place)
            return True
        return steer_by_key(canvas, key)

    def _nudged(self, key: Qt.Key) -> bool:
        """The arrows carry a lifted piece, and Enter puts it down."""
        canvas, held = self._canvas, self._composer.held
        if not (held and (token := canvas.scene.standing.get(held[1]))):
            return False
        spot = canvas.carried[1] if canvas.carried else token.point
        if key in ARROWS:
            canvas.carry(held[1], spot + QPointF(*ARROWS[key]) * NUDGE_PIXELS / canvas.camera.scale)
        elif key in ENTER:
            self.drop_at(canvas.camera.to_screen(spot))
        return key in ARROWS or key in ENTER

    def _explain_press(self) -> None:
        if self._press:
            show_hover_card(self._canvas, self._press.start, self._glossary)
