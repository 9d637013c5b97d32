"""The console's search box and its tabs."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from throneroom.ui.console.clocks_and_queue import FloorTab
from throneroom.ui.console.corrections import CorrectionsTab
from throneroom.ui.console.people import PeopleTab
from throneroom.ui.console.projector_controls import ProjectorTab
from throneroom.ui.console.ruling_hold import OpenRuling
from throneroom.ui.console.search import Search
from throneroom.ui.console.shared_widgets import ignore_the_wheel, tabbed
from throneroom.ui.console.timetable import DayTab
from throneroom.ui.projector.displays import Displays
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import column


class Console(QFrame):
    def __init__(self, table: TableContext, outlet: Displays) -> None:
        super().__init__()
        self._table = table
        self._mirroring = False
        self.ruling = OpenRuling(table, self)
        self.search = Search(table)
        self.people = PeopleTab(table)
        self.projector = ProjectorTab(table, outlet)
        self.floor = FloorTab(table, self.turn_to, self._show_awaited)
        self._pages = {
            "Floor": self.floor,
            "People": self.people,
            "Map": CorrectionsTab(table),
            "Projector": self.projector,
            "Day": DayTab(table),
        }
        self.tabs = tabs = tabbed(self._pages)
        tabs.tabBar().setStyleSheet(f"QTabBar::tab {{ padding: {px(6)}px {px(8)}px; }}")
        tabs.currentChanged.connect(self.refresh)
        self.search.searching.connect(tabs.setHidden)
        self.search.business_found.connect(self._show_business)
        self.search.seat_found.connect(self._show_seat)
        for number, name in enumerate(self._pages, start=1):
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, lambda name=name: self.turn_to(name))
        table.casting_wanted.connect(lambda: self.turn_to("People"))
        table.casting_wanted.connect(self.people.open_casting)
        self.setProperty("look", "panel")
        self.setFixedWidth(px(372))
        self.setLayout(column(self.search, tabs, gap=4, margin=8))
        ignore_the_wheel(self)

    def turn_to(self, name: str) -> None:
        self.search.typed.clear()
        if name == "Debrief":
            self.projector.pages.setCurrentWidget(self.projector.debrief)
            name = "Projector"
        self.tabs.setCurrentWidget(self._pages[name])

    def refresh(self) -> None:
        screen = self._table.link.screen
        if not self._mirroring and screen.room.started and screen.mirrors:
            self._mirroring = True
            self.turn_to("Map")
        waiting = len(screen.desk.inbox) + (len(screen.desk.queue) if screen.room.started else 0)
        self.tabs.setTabText(0, f"Floor ({waiting})" if waiting else "Floor")
        knocks = len(screen.knocks)
        self.tabs.setTabText(1, f"People ({knocks})" if knocks else "People")
        self.search.projects_first = self.tabs.currentWidget() is self.projector
        self.search.refresh()
        self.tabs.currentWidget().refresh()  # type: ignore[attr-defined]

    def _show_business(self) -> None:
        self.floor.show_all_rooms()
        self.turn_to("Floor")
        self.refresh()

    def _show_awaited(self, clock: int) -> None:
        self.turn_to("People")
        self.people.show_awaited(clock)

    def _show_seat(self, seat: str) -> None:
        self.turn_to("People")
        self.people.show_seat(seat)
