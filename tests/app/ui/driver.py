"""Using a table page as a person would: real mouse and key events, sent to the real window."""

from functools import cache

from msgspec import json
from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from throneroom.client.mirror import Mirror
from throneroom.protocol import messages
from throneroom.server.requests.registry import handle
from throneroom.ui.presses.guard import PressGuard
from throneroom.ui.table.link import TableLink

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


@cache
def touch_screen():
    return QTest.createTouchDevice()


def delete_discarded():
    """As a running event loop does. Otherwise they pile up, to be searched and restyled."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class DirectLink(TableLink):
    """A link to a hub in this process. Like a real one, it answers only later."""

    def __init__(self, publisher, hello, delay=0):
        super().__init__()
        self._publisher = publisher
        self._mirror = Mirror()
        self._delay = delay
        self._inbox = []
        self.stalled = False
        self.commands = []
        self._feed = publisher.join(hello, self._post)
        self._deliver()

    @property
    def idle(self):
        return super().idle and not self._inbox

    def open_projector(self):
        return DirectLink(self._publisher, messages.Hello(1, self.welcome.code, projector=True))

    def unstall(self):
        self.stalled = False
        self._deliver()

    def _send(self, request):
        if isinstance(request, messages.Do):
            self.commands.append(request.command)
        handle(self._publisher, self._feed, messages.read_request(json.encode(request)))

    def _post(self, data):
        self._inbox.append(data)
        QTimer.singleShot(self._delay, self, self._deliver)

    def _deliver(self):
        while self._inbox and not self.stalled:
            message = json.decode(self._inbox.pop(0), type=messages.Message)
            self.receive(
                self._mirror.apply(message) if isinstance(message, messages.Update) else message
            )


class HandClock:
    """The press guard's time. Unless a test is `hasty`, each press comes after a good look."""

    def __init__(self):
        self.seconds = 0.0
        self.hasty = False

    def now(self):
        return self.seconds

    def stamp(self, event):
        if not self.hasty:
            QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
            self.seconds += 10
        return self.seconds


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        window.resize(window.size().expandedTo(QSize(1280, 720)))  # Qt's mock screen is narrower
        window.show()
        self.clock = PressGuard.of(window).clock = HandClock()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    @property
    def page(self):
        return getattr(self.window, "page", self.window)

    @property
    def canvas(self):
        return self.page.board.canvas

    @property
    def screen(self):
        return self.page.table.screen

    def until(self, holds):
        """Never while a table's page is being built, which nobody sees."""
        self.qtbot.waitUntil(lambda: bool(self.window.updatesEnabled() and holds()), timeout=60_000)

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            delete_discarded()
            self.until(lambda: not hasattr(self.page, "table") or self.page.table.link.idle)

    def find(self, name):
        self.settle()
        widgets = self.window.findChildren(QWidget)
        return next((w for w in widgets if w.accessibleName() == name and w.isVisible()), None)

    def words(self):
        self.settle()
        return "\n".join(w.text() for w in self.window.findChildren(QLabel) if w.isVisible())

    def where(self, name):
        if not (widget := self.find(name)):
            self.until(lambda: self.find(name))
            widget = self.find(name)
        spot = QPoint(min(8, widget.width() // 2), widget.height() // 2)
        if not widget.visibleRegion().contains(spot):  # a person would scroll to it
            for area in self.window.findChildren(QScrollArea):
                if area.isAncestorOf(widget):
                    area.ensureWidgetVisible(widget)
        return widget.mapTo(self.window, spot)

    def press(self, name):
        QTest.mouseClick(self._handle, LEFT, PLAIN, self.where(name))
        self.settle()

    def hurry(self, point, after):
        """Click so many seconds on, whatever is there. Qt makes double clicks of these."""
        self.clock.hasty = True
        self.clock.seconds += after
        QTest.mousePress(self._handle, LEFT, PLAIN, point, max(1, round(after * 1000)))
        QTest.mouseRelease(self._handle, LEFT, PLAIN, point, 1)
        self.clock.hasty = False

    def hurry_key(self, key, after, modifiers=PLAIN):
        self.clock.hasty = True
        self.clock.seconds += after
        QTest.keyClick(self._handle, key, modifiers)
        self.clock.hasty = False

    def press_twice(self, name, gap=0.2):
        point = self.where(name)
        for after in (10, gap):
            self.hurry(point, after)
            self.settle()

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self._handle, key, modifiers)
        self.settle()

    def spot(self, thing):
        """A token or a place, in the window."""
        point = thing if isinstance(thing, QPointF) else self.canvas.position_of(thing)
        assert self.canvas.rect().contains(point.toPoint()), f"{thing} is out of view"
        return self.canvas.mapTo(self.window, point.toPoint())

    def click(self, thing):
        QTest.mouseClick(self._handle, LEFT, PLAIN, self.spot(thing))
        self.settle()

    def grab(self, thing, *, wait=True):
        start = thing if isinstance(thing, QPoint) else self.spot(thing)
        QTest.mouseMove(self._handle, start)
        QTest.mousePress(self._handle, LEFT, PLAIN, start)
        QTest.mouseMove(self._handle, start + QPoint(8, -8))
        if wait:
            self.settle()

    def carry_to(self, thing):
        QTest.mouseMove(self._handle, self.spot(thing))

    def drop_on(self, thing):
        self.carry_to(thing)
        QTest.mouseRelease(self._handle, LEFT, PLAIN, self.spot(thing))
        self.settle()

    def drag(self, token, place):
        self.grab(token)
        self.drop_on(place)

    def wheel(self, point, notches):
        for _ in range(abs(notches)):
            turn = QPoint(0, 120 if notches > 0 else -120)
            phase, buttons = Qt.ScrollPhase.NoScrollPhase, Qt.MouseButton.NoButton
            where = self.canvas.mapToGlobal(point)
            event = QWheelEvent(point, where, QPoint(), turn, buttons, PLAIN, phase, False)
            QApplication.sendEvent(self.canvas, event)

    def touch(self, *frames):
        """Each frame is where the fingers are, by number. All are lifted at the end."""
        before = {}
        for fingers in (*frames, {}):
            if callable(fingers):  # something that happens while they are down
                fingers()
                continue
            event = QTest.touchEvent(self._handle, touch_screen(), False)
            for finger, point in (before | fingers).items():
                lifted = event.release if finger not in fingers else None
                (lifted or (event.move if finger in before else event.press))(
                    finger, point, self._handle
                )
            event.commit()
            self.settle()
            before = fingers

    @property
    def _handle(self):
        return self.window.windowHandle()
