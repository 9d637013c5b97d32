"""Drops presses that were not meant, so that one answers only the question its maker saw.

One guard stands between a window and its mouse and keyboard, and drops three kinds of press:
the second half of a double one, the repeats of a held key, and one on something that changed too
lately to have been read. Widgets need do nothing, but can say more of themselves with `marks`.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QToolTip, QWidget

from throneroom.ui.presses.targets import (
    Glimpse,
    Keystroke,
    Pressable,
    is_for_typing,
    lineage,
    look_at,
)

DOUBLE_SECONDS = 0.35
"""From letting go to the second half of a double press."""
NOTICING_SECONDS = 0.35
"""To see that something has appeared."""
STOPPING_SECONDS = 0.5
"""To hold back a press that was on its way to something else."""
PROMPT_SECONDS = 0.25
"""A change that follows a press so soon is one that its maker expects."""
PATIENCE_SECONDS = 5.0
"""How long a press can wait for the host before the same one counts again."""
BOUNCE_SECONDS = 0.02
WOBBLE_PIXELS = 12
WOBBLE_ON_A_BUTTON_PIXELS = 40
DRAG_PIXELS = 24
TOO_SOON = "This has just changed. Look, and press again."

Key, Type = Qt.Key, QEvent.Type
_ENTER = {Key.Key_Return, Key.Key_Enter}
_ANSWERING = {*_ENTER, Key.Key_Space, *range(Key.Key_0, Key.Key_9 + 1)}
_MODIFIERS = {Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta}
_CUES = {Key.Key_PageUp, Key.Key_PageDown}
_STEERING = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Plus, Key.Key_Equal, Key.Key_Minus),
}


class Clock:
    """The guard's time, in seconds. Tests bring their own."""

    def now(self) -> float:
        return time.monotonic()

    def stamp(self, event: QInputEvent) -> float:
        """When the hand moved, by the desktop's count. A busy window hears of it later."""
        return event.timestamp() / 1000


@dataclass
class _Press:
    aim: QPoint | Keystroke
    at: float
    stamp: float
    under: list[Pressable]
    answered: bool = False

    def is_where(self, aim: QPoint | Keystroke) -> bool:
        if not (isinstance(aim, QPoint) and isinstance(self.aim, QPoint)):
            return type(aim) is type(self.aim) and aim == self.aim
        same_button = any(c.area.contains(aim) and not c.draggable for c in self.under)
        reach = WOBBLE_ON_A_BUTTON_PIXELS if same_button else WOBBLE_PIXELS
        return _distance(aim, self.aim) <= reach


@dataclass
class _Change:
    before: Glimpse
    expected: bool
    shown_at: float = math.inf


class PressGuard(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clock = Clock()
        self.host_is_silent: Callable[[], bool] = lambda: False
        """Whether something that was asked of the host is still unanswered."""
        self.stage_takes: Callable[[QPoint | Keystroke, bool], bool] = lambda aim, control: False
        """Offered each press, and whether it is on a control. One that skips answers nothing."""
        self._window = window
        self._last: _Press | None = None
        self._changes: list[_Change] = []
        self._dropping = False
        self._may_drag: QMouseEvent | None = None
        self._replaying = False
        self._let_go = 0, 0.0
        """The key last released, and its stamp."""
        self._key_verdict: tuple[int, bool] | None = None
        """A key is offered twice: as a shortcut, and if it is none, as itself."""

    @classmethod
    def of(cls, widget: QWidget) -> "PressGuard":
        """The guard of a widget's window, which takes up its post once that has been shown."""
        window = widget.window()
        guard = window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        guard = guard or cls(window)
        if handle := window.windowHandle():
            handle.installEventFilter(guard)
        return guard

    def before_change(self, *, unasked: bool = False) -> None:
        """Call while the window still shows the old. `unasked` if no press here caused it."""
        now, last = self.clock.now(), self._last
        expected = not unasked and last is not None and now - last.at <= PROMPT_SECONDS
        self._changes = [c for c in self._changes if now - c.shown_at < STOPPING_SECONDS]
        if self._changes and self._changes[-1].shown_at == math.inf:
            self._changes[-1].expected &= expected
        else:
            self._changes.append(_Change(look_at(self._window), expected))
            QTimer.singleShot(0, self, self._shown)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # First, because a window that is being collected sends events after our fields have gone.
        if not isinstance(event, QKeyEvent | QMouseEvent):
            return False
        if self._replaying or not isinstance(watched, QWindow):
            return False
        if isinstance(event, QKeyEvent):
            return self._drops_key(event)
        if watched is not self._window.windowHandle():
            self._note_popup_press(event)
            return False
        return QApplication.activePopupWidget() is None and self._drops_mouse(watched, event)

    def _drops_mouse(self, handle: QWindow, event: QMouseEvent) -> bool:
        """Qt sends a double click as a press and then itself, so it shares that press's fate."""
        point, kind = event.position().toPoint(), event.type()
        if kind == Type.MouseMove:
            self._dropping &= bool(event.buttons() & Qt.MouseButton.LeftButton)
            held = self._may_drag if self._dropping else None
            if held and _distance(point, held.position().toPoint()) > DRAG_PIXELS:
                self._dropping, self._replaying = False, True
                QApplication.sendEvent(handle, held)
                self._replaying = False
            return self._dropping
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if kind == Type.MouseButtonPress:
            self._may_drag = None
            self._dropping = not self._admits(point, event)
        elif kind == Type.MouseButtonRelease:
            if not self._dropping and (last := self._last):
                self._note(point, event, last.under)
            dropped, self._dropping = self._dropping, False
            return dropped
        return self._dropping

    def _drops_key(self, event: QKeyEvent) -> bool:
        key, kind = event.key(), event.type()
        if key in _MODIFIERS:
            return False
        if kind == Type.KeyRelease:  # or a held Space would press its button at each repeat
            self._let_go = key, self.clock.stamp(event)
            return event.isAutoRepeat() and not self._is_free(event)
        verdict, self._key_verdict = self._key_verdict, None
        if kind == Type.KeyPress and verdict and verdict[0] == key:
            return verdict[1]
        dropped = not self._admits_key(event)
        if kind == Type.ShortcutOverride:
            self._key_verdict = key, dropped
            if dropped:
                event.accept()
        return dropped

    def _admits_key(self, event: QKeyEvent) -> bool:
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        stroke = Keystroke(Key.Key_Return if event.key() in _ENTER else event.key(), control)
        again = self._last is not None and self._last.is_where(stroke)
        if not again and self._is_free(event):
            self._last = None
            return True
        return not self._is_held(event) and self._admits(stroke, event)

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press, and when busy Qt can miss the pair."""
        key, stamp = self._let_go
        bounced = key == event.key() and 0 <= self.clock.stamp(event) - stamp < BOUNCE_SECONDS
        return bounced or event.isAutoRepeat()

    def _is_free(self, event: QKeyEvent) -> bool:
        """Typing and steering answer nothing, however fast they come."""
        key, focus = event.key(), self._window.focusWidget()
        if key in _STEERING:
            return True
        if isinstance(focus, QPlainTextEdit) and key in _ENTER:
            return not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if is_for_typing(focus):
            return key not in {*_ENTER, *_CUES, Key.Key_Escape}
        within = (widget.property("takes_letters") for widget in lineage(focus))
        return event.text().isalpha() and any(within)

    def _admits(self, aim: QPoint | Keystroke, event: QInputEvent) -> bool:
        stamp, last, sight = self.clock.stamp(event), self._last, look_at(self._window)
        under = sight.at(aim) if isinstance(aim, QPoint) else []
        again = last is not None and last.is_where(aim)
        if last and again and self._follows_closely(last, stamp):
            same = [c.meaning for c in under] == [c.meaning for c in last.under]
            if not isinstance(event, QMouseEvent):
                return False
            if not all(control.repeatable and same for control in under):
                if same and all(control.draggable for control in under):
                    self._may_drag = _first_press(event)
                return False
        self._note(aim, event, under)
        if self.stage_takes(aim, bool(under)):
            return False
        if self._is_unread(aim, sight, again):
            if isinstance(aim, QPoint):
                QToolTip.showText(self._window.mapToGlobal(aim), TOO_SOON, msecShowTime=2000)
            return False
        return True

    def _follows_closely(self, last: _Press, stamp: float) -> bool:
        waited = self.clock.now() - last.at
        unanswered = not last.answered and waited < PATIENCE_SECONDS and self.host_is_silent()
        return unanswered or waited < DOUBLE_SECONDS or 0 < stamp - last.stamp < DOUBLE_SECONDS

    def _is_unread(self, aim: QPoint | Keystroke, sight: Glimpse, again: bool) -> bool:
        """A hand that has moved on may be ahead of what it expects. One that has not is not."""
        if isinstance(aim, Keystroke) and aim.key not in _ANSWERING:
            return False
        meant = sight.meant_by(aim)
        for change in self._changes:
            before = change.before.meant_by(aim)
            if meant and before != meant and (again or not change.expected):
                snatched = before - meant and not change.expected
                needed = STOPPING_SECONDS if snatched else NOTICING_SECONDS
                if self.clock.now() - change.shown_at < needed:
                    return True
        return False

    def _note(self, aim: QPoint | Keystroke, event: QInputEvent, under: list[Pressable]) -> None:
        stamp = self.clock.stamp(event)
        self._last = _Press(aim, self.clock.now(), stamp, under)
        QTimer.singleShot(0, self, self._shown)

    def _note_popup_press(self, event: QMouseEvent) -> None:
        """A menu or a drop-down goes at the first half, and bares what lay under it."""
        if event.type() == Type.MouseButtonRelease:
            self._note(self._window.mapFromGlobal(event.globalPosition().toPoint()), event, [])

    def _shown(self) -> None:
        for change in self._changes:
            change.shown_at = min(change.shown_at, self.clock.now())
        if self._last and not self.host_is_silent():
            self._last.answered = True
        if (popup := QApplication.activePopupWidget()) and (handle := popup.windowHandle()):
            handle.installEventFilter(self)


def _first_press(event: QMouseEvent) -> QMouseEvent:
    where = event.position(), event.globalPosition()
    return QMouseEvent(event.type(), *where, event.button(), event.buttons(), event.modifiers())


def _distance(a: QPoint, b: QPoint) -> float:
    return math.dist((a.x(), a.y()), (b.x(), b.y()))
