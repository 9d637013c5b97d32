"""Putting the projector on a screen, and keeping the console off that screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QScreen, QShortcut
from PySide6.QtWidgets import QWidget

from throneroom.protocol import commands
from throneroom.protocol.desk import Layout, Projection
from throneroom.ui.console.pointing import Pointing, point_by_clicks
from throneroom.ui.dialogs.overlay import Overlay, question
from throneroom.ui.keys import FULL_SCREEN, native
from throneroom.ui.projector.page import ProjectorPage
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import label

NOTE_MILLISECONDS = 6000
KEYS = native(
    "Page Down or Space: next · Page Up: back · 0 to 9: places · M: map · H: holdings"
    f" · B: blank · J: join code · Click: point · {FULL_SCREEN}: full screen"
)


class Displays(QObject):
    changed = Signal()

    def __init__(self, table: TableContext, console: QWidget) -> None:
        super().__init__(console)
        self._table = table
        self._console = console
        self.link = table.link.open_projector()
        self.window: ProjectorPage | None = None
        self.presenter: ProjectorPage | None = None
        self._screen_name: str | None = None
        """The screen that the hall sees. It is remembered while unplugged."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._unplugged)
        app.screenAdded.connect(self._plugged_in)
        for screen in app.screens():
            screen.geometryChanged.connect(self._guard)
        table.wifi_changed.connect(self._show_wifi)
        for key, press in (("PgDown", self.next), ("PgUp", self.back)):
            QShortcut(QKeySequence(key), console, press)
        for key, fly in self._flights().items():
            QShortcut(QKeySequence(f"Alt+{key}"), console, fly)

    def spare_screens(self) -> list[QScreen]:
        """Those that neither hold the console nor mirror it."""
        own = self._console.screen().geometry()
        return [
            screen for screen in QGuiApplication.screens() if not screen.geometry().intersects(own)
        ]

    def project_on(self, screen: QScreen) -> None:
        self.stop()
        self._screen_name = screen.name()
        self.window = window = self._page()
        window.setWindowTitle("Projector – Throneroom")
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        window.setCursor(Qt.CursorShape.BlankCursor)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        # The keyboard stays with the console, or Control's next B would blank the hall.
        window.setWindowState(Qt.WindowState.WindowFullScreen)
        window.show()
        self._console.activateWindow()
        for key, press in (("PgDown", self.next), ("PgUp", self.back)):
            QShortcut(QKeySequence(key), window, press)
        self._console.window().installEventFilter(self)
        self.changed.emit()

    def stop(self) -> None:
        self._screen_name = None
        self._close_window()

    def close(self) -> None:
        self.stop()
        self.link.close()

    def present(self) -> None:
        """Cover the console with what the hall may see."""
        if self.presenter:
            return
        self._table.composer.cancel()
        self.presenter = page = self._page()
        self._hidden = [
            child
            for child in self._console.children()
            if isinstance(child, QWidget) and child.isVisible()
        ]
        for child in self._hidden:
            child.hide()
        page.setParent(self._console)
        page.setGeometry(self._console.rect())
        QShortcut(QKeySequence("Esc"), page, self._ask_to_stop_presenting)
        point_by_clicks(page, Pointing(self._table.link))
        self._console.installEventFilter(self)
        note = label(f"Presenter mode · {KEYS} · Esc: leave", "notice")
        note.setParent(page)
        note.adjustSize()
        QTimer.singleShot(NOTE_MILLISECONDS, note, note.hide)
        page.show()
        page.setFocus()
        self.changed.emit()

    def next(self) -> None:
        if cue := self._table.link.screen.desk.cue:
            self._table.link.do(commands.Cue(cue.id))

    def back(self) -> None:
        self._table.link.do(commands.CueBack())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.presenter:
            self.presenter.setGeometry(self._console.rect())
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._guard()
        return False

    def _show_wifi(self) -> None:
        for page in filter(None, (self.window, self.presenter)):
            page.show_wifi(self._table.wifi)

    def _flights(self) -> dict[str, Callable[[], object]]:
        """0 is the whole map. Where a few places dwarf the rest, as worlds do, each has a digit."""
        places = self._table.scenery.places.values()
        greatest = max((place.room for place in places), default=0)
        large = [place.id for place in places if place.room >= greatest / 2]
        return {
            str(digit): partial(self._table.link.do, commands.Project(place=place))
            for digit, place in enumerate(["", *large] if len(large) <= 9 else [""])
        }

    def _page(self) -> ProjectorPage:
        page = ProjectorPage(self.link, reduce_motion=self._table.reduce_motion)
        page.show_wifi(self._table.wifi)
        do = self._table.link.do

        def lay_out(layout: Layout) -> None:
            do(commands.Project("", layout="usual" if shown().layout == layout else layout))

        def shown() -> Projection:
            return self._table.link.screen.me.projection or Projection()

        keys: dict[str, Callable[[], object]] = {
            "Space": self.next,
            **self._flights(),
            "B": lambda: do(commands.Project(picture="live" if shown().blank else "blank")),
            "M": partial(lay_out, "map"),
            "H": partial(lay_out, "holdings"),
            "J": lambda: do(commands.Project(join_code=not shown().join_code)),
        }
        for key, press in keys.items():
            QShortcut(QKeySequence(key), page, press)
        return page

    def _ask_to_stop_presenting(self) -> None:
        assert self.presenter
        if asking := self.presenter.findChild(Overlay):
            asking.deleteLater()
            return
        overlay = Overlay(self.presenter)
        overlay.setGeometry(self.presenter.rect())
        text = "It holds every secret. Be sure that the hall cannot see this screen."
        show, stay = self._stop_presenting, overlay.deleteLater
        card = question("Back to the console?", text, "Show the console", show, stay)
        overlay.lay("leave", lambda: card)

    def _stop_presenting(self) -> None:
        if self.presenter:
            self.presenter.hide()
            self.presenter.deleteLater()
            self.presenter = None
            for child in self._hidden:
                child.show()
            if self._in_the_halls_sight():
                self._screen_name = None
            self.changed.emit()

    def _close_window(self) -> None:
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.changed.emit()

    def _unplugged(self, screen: QScreen) -> None:
        """The system now moves windows, or may mirror on the next plug-in, without asking us."""
        if self._screen_name is not None:
            self._close_window()
            self.present()

    def _plugged_in(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._guard)
        if screen.name() == self._screen_name and screen in self.spare_screens():
            self.project_on(screen)
        self._guard()

    def _in_the_halls_sight(self) -> bool:
        hall = [s.geometry() for s in QGuiApplication.screens() if s.name() == self._screen_name]
        return any(area.intersects(self._console.window().geometry()) for area in hall)

    def _guard(self) -> None:
        if self._in_the_halls_sight():
            self._close_window()
            self.present()
