"""The main window: it shows one page at a time, and owns the host process and the link.

Each page is imported when it is first shown, so that the lobby waits for none of them.
"""

import threading
from collections.abc import Callable
from functools import cached_property
from math import isclose
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QFileOpenEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from throneroom.protocol.launch import NewGame, SavedGame
from throneroom.sdk import Box, PackError, Refusal
from throneroom.system import folders
from throneroom.ui import theme
from throneroom.ui.dialogs.confirm_leaving import Leaving, left_behind
from throneroom.ui.gradual_change import GradualChange, Turns
from throneroom.ui.keys import FULL_SCREEN
from throneroom.ui.lobby.group import Company
from throneroom.ui.lobby.home import Home, draw_covers
from throneroom.ui.preferences import Preferences
from throneroom.ui.presses.guard import PressGuard

if TYPE_CHECKING:
    from throneroom.client.host_process import HostProcess, StandBy
    from throneroom.lan.addresses import Invitation
    from throneroom.ui.layouts.table_page import TablePage
    from throneroom.ui.table.link import NetLink


FRAME = QSize(0, 40)
"""Room for the title bar."""
SETTLE_MILLISECONDS = 250
SMALLEST_SCALE = 0.75


@runtime_checkable
class Speaking(Protocol):
    """A page of the lobby, which can say what has gone wrong."""

    def say(self, trouble: str) -> None: ...


@runtime_checkable
class Succeeding(Protocol):
    """A page that carries on from the one of its kind that it replaces."""

    def take_over(self, old: Any) -> None: ...


def first_size(desktop: QSize) -> QSize:
    return QSize(1280, 720).expandedTo(desktop * 0.85).boundedTo(desktop - FRAME)


class Window(QMainWindow):
    page: QWidget

    lobby_shown = Signal()
    _host_ready = Signal(object)
    _host_failed = Signal(str)

    def __init__(
        self, preferences: Preferences, pace: float | None = None, *, filling: bool = False
    ) -> None:
        """With `filling`, one whose place is not remembered is maximised, as a TV needs."""
        super().__init__()
        self.preferences = preferences
        self.host: HostProcess | None = None
        self.link: NetLink | None = None
        self._pace = pace
        self._share_on = ""
        self._projecting = False
        self._company = Company()
        self._leaving = Leaving(self)
        self._opening = GradualChange(self)
        self._host_ready.connect(self.adopt)
        self._host_failed.connect(self._fail)
        QShortcut(QKeySequence(FULL_SCREEN), self, self._toggle_full_screen)
        self._built_for: float | None = None
        """The scale of the big layout, while that is on show."""
        self._show_again: Callable[[], None] | None = None
        """Builds the page on show for the window's size, if it is one of the lobby's."""
        self._resized = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._resized.timeout.connect(self._keep_up)
        if not self.restoreGeometry(preferences.geometry):
            self.resize(first_size(self.screen().availableSize()))
            if filling:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show_home()

    @cached_property
    def stand_by(self) -> "StandBy":
        from throneroom.client.host_process import StandBy

        return StandBy()

    def show_home(self) -> None:
        self._leave_table()
        self._fit_lobby()
        self._turn_to_home()

    def _turn_to_home(self) -> None:
        home = Home(self.preferences, self.width())
        home.game_chosen.connect(self.show_setup)
        home.pack_chosen.connect(self.show_setup)
        home.pack_edited.connect(self.show_pack)
        home.save_chosen.connect(self.open_file)
        home.table_chosen.connect(self.show_join)
        home.lessons_wanted.connect(self.show_lessons)
        home.new_table_wanted.connect(lambda box: self.show_editor(box, blank=True))
        home.settings_wanted.connect(self.show_settings)
        home.about_wanted.connect(self._show_about)
        self._turn_to(home, "", self.show_home)
        self.lobby_shown.emit()

    def _show_about(self) -> None:
        from throneroom.ui.lobby.text_pages import about_page

        self._fit_lobby()
        self._turn_to(about_page(self.show_home), "", self._show_about)

    def show_lessons(self) -> None:
        from throneroom.ui.lobby.lessons import lessons_page

        self._leave_table()
        self._fit_lobby()
        page = lessons_page(self.preferences.name, self.host_game, self.show_home)
        self._turn_to(page, "", self.show_lessons)

    def show_settings(self) -> None:
        from throneroom.ui.lobby.settings import Settings

        settings = Settings(self.preferences)
        settings.done.connect(self.show_home)
        self._turn_to(settings, "")

    def show_setup(self, box: Box, pack: str = "") -> None:
        from throneroom.ui.lobby.setup import Setup

        if not Path(self._company.save).is_file():  # it has been renamed, or is in the bin
            self._company = Company(here=self._company.here)
        self._fit_lobby()
        try:
            setup = Setup(box, self.preferences, self._company, pack)
        except PackError:  # it has been edited since its preview
            self.show_pack(box, pack)
            return
        setup.pack_chosen.connect(lambda path: self.open_pack(path, box))
        setup.editor_wanted.connect(lambda: self.show_editor(box, pack))
        setup.cancelled.connect(self.show_home)
        setup.started.connect(self.host_game)
        self.stand_by.expect(box.id)
        self._turn_to(setup, box.title, lambda: self.show_setup(box, pack))

    def open_file(self, file: str) -> None:
        """A save is played on, and a pack is previewed."""
        if folders.is_pack(Path(file)):
            self.open_pack(file)
        else:
            self.host_game(SavedGame(file))

    def open_pack(self, file: str, expected: Box | None = None) -> None:
        from throneroom.offline.pack_library import take_in

        try:
            box, folder = take_in(Path(file), expected)
        except (PackError, Refusal) as error:
            self._fail(str(error))
        except OSError as error:
            self._fail(f"{Path(file).name} cannot be opened: {error.strerror}.")
        else:
            self.show_pack(box, str(folder))

    def show_pack(self, box: Box, folder: str) -> None:
        from throneroom.ui.lobby.pack_preview import PackPreview

        theme.apply()
        preview = PackPreview(box, Path(folder))
        preview.cancelled.connect(lambda: self.show_setup(box))
        preview.chosen.connect(lambda: self.show_setup(box, folder))
        preview.editor_wanted.connect(lambda: self.show_editor(box, folder))
        preview.renamed.connect(lambda moved: self.show_pack(box, moved))
        self._turn_to(preview, box.title)

    def show_editor(self, box: Box, folder: str = "", *, blank: bool = False) -> None:
        """On a pack of the user's; or else on a `blank` one, or a copy of the game's own."""
        self.setCursor(Qt.CursorShape.BusyCursor)
        from throneroom.offline.pack_library import editable, new_pack
        from throneroom.ui.editor.page import EditorPage

        before = theme.scale_now()
        theme.apply()
        try:
            pack = new_pack(box) if blank else editable(box, Path(folder) if folder else None)
            editor = EditorPage(box, pack)
        except (PackError, Refusal, OSError) as error:
            theme.apply(scale=before)
            self._fail(f"The board cannot be edited. {error}")
            return
        editor.left.connect(lambda: self.show_pack(box, str(pack)))
        editor.played.connect(lambda: self.show_setup(box, str(pack)))
        self._turn_to(editor, box.title)

    def show_join(self, address: str = "", code: str = "", projector: bool = False) -> None:
        from throneroom.ui.lobby.join import Join

        join = Join(address, code, self.preferences.name, projector)
        join.cancelled.connect(self.show_home)
        join.joined.connect(self.connect_to)
        self._turn_to(join, "")
        if code or "#" in address:
            join.submit()

    def host_game(self, game: NewGame | SavedGame, share_on: str = "") -> None:
        from throneroom.client.host_process import HostProcess

        stand_by = self.stand_by

        def start() -> None:
            try:
                pace = self.preferences.pace if self._pace is None else self._pace
                self._host_ready.emit(HostProcess(game, pace, stand_by))
            except (Refusal, OSError) as error:
                self._host_failed.emit(str(error))

        if isinstance(game, NewGame) and (names := [s.name for s in game.sitters if s.name]):
            self.preferences.name = (
                self.preferences.name if self.preferences.name in names else names[0]
            )
        self._share_on = share_on
        self.page.setEnabled(False)
        self.setCursor(Qt.CursorShape.BusyCursor)
        threading.Thread(target=start, daemon=True).start()

    def adopt(self, host: "HostProcess") -> None:
        self.host = host
        self.page.setEnabled(False)
        host.on_failure = self._host_failed.emit
        self.connect_to(host.invitation, self.preferences.name)

    def connect_to(self, invitation: "Invitation", name: str, projector: bool = False) -> None:
        from throneroom.ui.table.link import NetLink  # brings aiohttp, which is slow to load

        self.preferences.name = name or self.preferences.name
        self.preferences.keep()
        self._projecting = projector
        self.stand_by.dismiss()
        self.link = NetLink(invitation, self.preferences.name, projector=projector)
        self.link.welcomed.connect(self._show_projector if projector else self.open_table)
        self.link.changed.connect(self._follow_link)
        self.link.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS tells of a double-clicked file by an event, and not on the command line."""
        if isinstance(event, QFileOpenEvent) and not self.link:
            self.open_file(event.file())
        return False

    def showEvent(self, event: QShowEvent) -> None:
        PressGuard.of(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._keep_place()
        if not getattr(self.page, "may_leave", lambda: True)():
            event.ignore()
        elif self._others():
            event.ignore()
            self._leaving.ask(self._others(), self._close_anyway)
        else:
            self._leave_table()

    def _close_anyway(self) -> None:
        self._leave_table()
        self.close()

    def _ask_to_leave(self) -> None:
        if self._others():
            self._leaving.ask(self._others(), self.close_table)
        else:
            self.close_table()

    def _others(self) -> list[str]:
        """Those whose game would stop with this window's."""
        screen = getattr(self.link, "screen", None)
        return left_behind(screen) if self.host and screen else []

    def open_table(self) -> None:
        self._opening.start(self._build_table())

    def close_table(self) -> None:
        self._opening.start(self._take_table_down())

    def _take_table_down(self) -> Turns:
        """The lobby waits for the host to end, so that the game can be opened again at once."""
        self._turn_to(QWidget(enabled=False), "")
        self.setCursor(Qt.CursorShape.BusyCursor)
        yield
        yield  # Qt has deleted the table's page by now
        self._keep_picture()
        yield
        self._close_link()
        yield from self.host.stopping() if self.host else ()
        self.host = None
        yield
        self._fit_lobby()
        yield from draw_covers(self.width())
        self._turn_to_home()
        yield  # Qt shows it in one turn, and paints it in the next

    def _build_table(self, carry_on: "Callable[[TablePage], None] | None" = None) -> Turns:
        """The old page goes first, or the table's theme would style it afresh."""
        from throneroom.client.requests import new_id
        from throneroom.protocol.messages import Share
        from throneroom.ui.layouts.table_page import TablePage

        assert self.link
        self._turn_to(QWidget(enabled=False), self.link.welcome.title)
        self.setCursor(Qt.CursorShape.BusyCursor)
        yield
        yield  # Qt has deleted the old page by now
        self._built_for = self._big_scale()
        if self.preferences.big_last != bool(self._built_for):
            self.preferences.big_last = bool(self._built_for)
            self.preferences.keep()
        theme.apply(scale=self._built_for, far=bool(self._built_for))
        yield
        page = TablePage(self.link, self.preferences, big=bool(self._built_for), whole=False)
        page.setParent(self)
        page.resize(self.size())
        try:
            yield
            yield from page.assemble()
            yield
        except GeneratorExit:
            page.put_away()
            page.deleteLater()
            raise
        page.other_layout_wanted.connect(self._switch_layout, Qt.ConnectionType.QueuedConnection)
        page.left.connect(self.close_table, Qt.ConnectionType.QueuedConnection)
        page.table.lessons_wanted.connect(self.show_lessons, Qt.ConnectionType.QueuedConnection)
        page.leave_wanted.connect(self._ask_to_leave, Qt.ConnectionType.QueuedConnection)
        page.preference_toggled.connect(self._toggle, Qt.ConnectionType.QueuedConnection)
        page.full_screen_wanted.connect(self._toggle_full_screen)
        self._turn_to(page, self.link.welcome.title)
        page.overlay.take_focus()
        if carry_on:
            carry_on(page)
        if self._share_on:
            self.link.ask(Share(new_id(), self._share_on))
            self._share_on = ""
        self._follow_link()
        yield  # Qt shows it in one turn, and paints it in the next

    def _build_table_again(self) -> None:
        from throneroom.ui.layouts.table_page import TablePage

        if isinstance(self.page, TablePage) and self.link:
            self._opening.start(self._build_table(self.page.hand_on()))

    def _big_scale(self) -> float | None:
        """None if the desk layout is wanted."""
        screen = getattr(self.link, "screen", None)
        if screen is None or screen.is_control or self._projecting:
            return None
        big = getattr(self.preferences, self._layout_preference())
        return round(max(SMALLEST_SCALE, theme.big_scale(self.size())), 3) if big else None

    def _layout_preference(self) -> str:
        """The choice is remembered apart for a shared screen and for one's own."""
        assert self.link
        if self.link.screen.hand.coach:
            return "big_last"
        return "big_shared" if self.link.screen.me.shared else "big_alone"

    def _switch_layout(self) -> None:
        if self.link and not self.link.screen.is_control:
            self._toggle(self._layout_preference())

    def _keep_up(self) -> None:
        """Build the page again if the window's size, or who looks at it, calls for that."""
        if self._show_again:
            old = self.page
            leaving = self.link or self.host or not old.isEnabled()
            if not (leaving or isclose(self._lobby_scale(), theme.scale_now(), rel_tol=0.04)):
                self._show_again()
                if type(self.page) is type(old) and isinstance(self.page, Succeeding):
                    self.page.take_over(old)
        elif self._big_scale() != self._built_for:
            self._build_table_again()

    def _fit_lobby(self) -> None:
        theme.apply(scale=self._lobby_scale())

    def _lobby_scale(self) -> float:
        """A window that is to fill the screen does not have its size until it is shown."""
        fills = self.isMaximized() or self.isFullScreen()
        return theme.lobby_scale(self.screen().availableSize() if fills else self.size())

    def _keep_place(self) -> None:
        if not self._projecting:
            self.preferences.geometry = bytes(self.saveGeometry().data())
            self.preferences.keep()

    def _show_projector(self) -> None:
        from throneroom.ui.projector.standalone import StandaloneProjector
        from throneroom.ui.sound import TableSounds

        assert self.link
        if not isinstance(self.page, StandaloneProjector):
            theme.apply()
            page = StandaloneProjector(self.link, reduce_motion=self.preferences.reduce_motion)
            TableSounds(self.link, self.preferences, page)
            QShortcut(QKeySequence("Esc"), page, self.showNormal)
            self._turn_to(page, "Projector")
            self.showFullScreen()

    def _follow_link(self) -> None:
        from throneroom.ui.lobby.join import Join

        link = self.link
        if self._big_scale() != self._built_for and not self._resized.isActive():
            self._resized.start()
        if link and link.lost and not hasattr(link, "screen"):
            if link.lost.final:
                self._fail(link.lost.why)
            elif isinstance(self.page, Join):
                self.page.wait(link.lost.why)
        elif link and self.host and (hosting := link.screen.me.hosting):
            self.host.save = hosting.save
            self.preferences.note_save(hosting.save)
            here = link.screen.me.seats
            people = {s: p for s, p in link.screen.room.seats.items() if p.kind == "person"}
            guests = {seat: person.name for seat, person in people.items() if seat not in here}
            if not link.screen.is_control:
                self._company = Company(hosting.save, len(here), guests)

    def _fail(self, why: str) -> None:
        if self.link or self.host:
            self._leave_table()
        self.unsetCursor()
        if not isinstance(self.page, Speaking):
            self.show_home()
        page = self.page
        assert isinstance(page, Speaking)
        page.setEnabled(True)
        page.say(why)

    def _leave_table(self) -> None:
        self._opening.stop()
        self._put_page_away()
        self._keep_picture()
        self._close_link()
        host, self.host = self.host, None
        if host:
            host.stop()

    def _keep_picture(self) -> None:
        if self.link and self.host and hasattr(self.link, "screen"):
            from throneroom.ui.lobby.pictures import keep_picture

            keep_picture(self.link.welcome.scenery, self.link.screen)

    def _close_link(self) -> None:
        link, self.link, self._built_for = self.link, None, None
        if link:
            link.close()

    def _put_page_away(self) -> None:
        if put_away := getattr(self.centralWidget(), "put_away", None):
            put_away()

    def _turn_to(self, page: QWidget, title: str, again: Callable[[], None] | None = None) -> None:
        self._show_again = again
        if again and theme.scale_now() > theme.desk_scale():
            page.setMinimumSize(1, 1)  # it is built again, smaller, for a smaller window
        PressGuard.of(self).before_change()
        self._leaving.stay()
        self.unsetCursor()
        if focus := self.focusWidget():
            focus.clearFocus()  # or the page that is going would be asked to pass the focus on
        self._put_page_away()
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        self.page = page
        self.setCentralWidget(page)
        self.setWindowTitle(f"{title} – Throneroom" if title else "Throneroom")
        page.setFocus()

    def _toggle(self, preference: str) -> None:
        setattr(self.preferences, preference, not getattr(self.preferences, preference))
        self.preferences.keep()
        self._build_table_again()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._keep_place()  # a computer that is switched off closes no window
