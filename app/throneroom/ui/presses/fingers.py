"""What fingers do that a mouse does not: pinch, pan with two, scroll, and press long for a card.

Qt turns one finger into a mouse, so taps and drags take the mouse's way, through the press guard.
This watches the touches, and takes that press away when they turn out to mean something else.
"""

import math
from typing import Literal

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEventPoint, QHelpEvent, QInputDevice, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QScrollBar, QToolTip, QWidget
from shiboken6 import isValid

from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.presses.targets import lineage
from throneroom.ui.theme import px

LONG_PRESS_MILLISECONDS = 500
WOBBLE = 10
NOWHERE = QPointF(-10_000, -10_000)

Type = QEvent.Type
Gesture = Literal["", "resting", "reading", "dragging", "scrolling", "pinching"]


class Fingers(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._gesture: Gesture = ""
        self._taken = False
        """The mouse that Qt makes of this touch is to do nothing more."""
        self._start = QPointF()
        self._last: dict[int, QPointF] = {}
        self._under: QWidget | None = None
        self._bar: QScrollBar | None = None
        self.long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MILLISECONDS)
        self.long_press.timeout.connect(self._read)

    @classmethod
    def of(cls, widget: QWidget) -> "Fingers":
        """Those on a widget's window, which are watched once that has been shown."""
        window = widget.window()
        fingers = window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        fingers = fingers or cls(window)
        if handle := window.windowHandle():
            handle.installEventFilter(fingers)
        return fingers

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent | QTouchEvent) and isinstance(watched, QWindow)):
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        if isinstance(event, QMouseEvent):
            return self._taken or (event.type() == Type.MouseMove and self._is_still)
        down = (p for p in event.points() if p.state() != QEventPoint.State.Released)
        points = {point.id(): point.globalPosition() for point in down}
        if event.type() == Type.TouchBegin and points:
            self._begin(next(iter(points.values())))
        if event.type() in (Type.TouchEnd, Type.TouchCancel):
            self._end(cancelled=event.type() == Type.TouchCancel)
        elif len(points) > 1:
            self._pinch(points)
        elif points and points.keys() == self._last.keys():
            self._move(*points.values(), *self._last.values())
        self._last = points
        return False

    @property
    def _is_still(self) -> bool:
        return self._gesture in ("resting", "reading")

    def _begin(self, point: QPointF) -> None:
        self._gesture, self._taken, self._start, self._last = "resting", False, point, {}
        self._under = self._window.childAt(self._window.mapFromGlobal(point.toPoint()))
        self.long_press.start()

    def _move(self, point: QPointF, was: QPointF) -> None:
        way = point - self._start
        if self._is_still and math.hypot(way.x(), way.y()) > px(WOBBLE):
            self.long_press.stop()
            QToolTip.hideText()
            self._bar = self._scroll_bar(sideways=abs(way.x()) > abs(way.y()))
            self._gesture, was = "scrolling" if self._bar else "dragging", self._start
            if self._bar:
                self._take_press()
        if self._gesture == "scrolling" and self._bar and isValid(self._bar):
            step, across = was - point, self._bar.orientation() == Qt.Orientation.Horizontal
            self._bar.setSliderPosition(self._bar.value() + round(step.x() if across else step.y()))

    def _pinch(self, points: dict[int, QPointF]) -> None:
        """The part of the board that is between two fingers stays between them."""
        self.long_press.stop()
        if not (canvas := self._canvas()):
            return
        self._gesture = "pinching"
        self._take_press()
        held = [finger for finger in points if finger in self._last][:2]
        if len(held) == 2:
            (before, apart), (middle, now_apart) = (
                _span(*(canvas.mapFromGlobal(fingers[finger]) for finger in held))
                for fingers in (self._last, points)
            )
            canvas.steer(canvas.camera.zoomed(now_apart / apart, before).panned(middle - before))

    def _end(self, *, cancelled: bool) -> None:
        self.long_press.stop()
        if cancelled or self._gesture == "reading":
            self._take_press()
        if self._gesture == "reading":  # any release hides a tooltip
            QTimer.singleShot(0, self, self._show_card)
        self._gesture = ""

    def _read(self) -> None:
        """Where there is nothing to read, a slow press is still a press."""
        if self._show_card():
            self._gesture = "reading"

    def _show_card(self) -> bool:
        if not (under := self._widget()):
            return False
        point = self._start.toPoint()
        QCoreApplication.sendEvent(
            under, QHelpEvent(Type.ToolTip, under.mapFromGlobal(point), point)
        )
        return QToolTip.isVisible()

    def _take_press(self) -> None:
        """It is let go where there is nothing, so that what it was on is not pressed."""
        if not self._taken:
            self._taken = True
            if canvas := self._canvas():
                canvas.press_taken.emit()
            buttons = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
            plain = Qt.KeyboardModifier.NoModifier
            release = QMouseEvent(Type.MouseButtonRelease, NOWHERE, NOWHERE, *buttons, plain)
            QCoreApplication.sendEvent(self._window.windowHandle(), release)

    def _widget(self) -> QWidget | None:
        return self._under if self._under and isValid(self._under) else None

    def _canvas(self) -> BoardCanvas | None:
        return under if isinstance(under := self._widget(), BoardCanvas) else None

    def _scroll_bar(self, *, sideways: bool) -> QScrollBar | None:
        for widget in lineage(self._widget()):
            if isinstance(widget, QAbstractSlider | BoardCanvas):
                break
            if isinstance(widget, QAbstractScrollArea):
                bar = widget.horizontalScrollBar() if sideways else widget.verticalScrollBar()
                if bar.maximum() > bar.minimum():
                    return bar
        return None


def _span(a: QPointF, b: QPointF) -> tuple[QPointF, float]:
    """The middle of two points, and how far apart they are."""
    return (a + b) / 2, max(1, math.hypot(a.x() - b.x(), a.y() - b.y()))
