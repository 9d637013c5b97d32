"""Steering the projector, beside a live preview of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.protocol.commands import Project, Speech
from throneroom.protocol.desk import Layout, Projection
from throneroom.sdk import CONTROL
from throneroom.ui.console.debrief import Debrief
from throneroom.ui.console.epilogue import Epilogue
from throneroom.ui.console.news import News
from throneroom.ui.console.pointing import HOW, Pointing, point_by_clicks
from throneroom.ui.console.shared_widgets import field, tabbed
from throneroom.ui.dialogs.wifi import ask_for_wifi
from throneroom.ui.projector.displays import KEYS, Displays
from throneroom.ui.projector.page import ProjectorPage
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.amount_box import AmountBox
from throneroom.ui.widgets.basic import ShortLabel, button, drop_down, label, named, searchable
from throneroom.ui.widgets.layout import STRETCH, Pane, column, flowing, frame, row, scrolling

LAYOUTS: dict[Layout, str] = {"usual": "Map and tables", "map": "Map only", "holdings": "Holdings"}


class ProjectorTab(QWidget):
    def __init__(self, table: TableContext, outlet: Displays) -> None:
        super().__init__()
        self._table = table
        self._outlet = outlet
        self.preview = ProjectorPage(outlet.link, reduce_motion=True)
        self._pointing = Pointing(table.link)
        self.preview.setToolTip(HOW)
        self.preview.show_wifi(table.wifi)
        point_by_clicks(self.preview, self._pointing)
        table.wifi_changed.connect(lambda: self.preview.show_wifi(table.wifi))
        table.place_clicked.connect(self._clicked_on_the_board)
        self._layouts = {
            layout: self._switch(name, lambda _, layout=layout: Project("", layout=layout))  # type: ignore[misc]
            for layout, name in LAYOUTS.items()
        }
        do, self._where = table.link.do, Pane()
        self._places = searchable("Fly to", "Fly to…")
        self._places.addItem("The whole map", "")
        for place in sorted(table.scenery.places.values(), key=lambda place: place.name):
            self._places.addItem(place.name, place.id)
        self._places.activated.connect(lambda: do(Project(place=self._places.currentData())))
        self._rooms = drop_down("Room shown", {"": "Standings"})
        self._rooms.activated.connect(lambda: do(Project(room=self._rooms.currentData())))
        switches: dict[str, Callable[[bool], Project]] = {
            "Spotlight": lambda on: Project(spotlight=on),
            "Freeze": lambda on: Project(picture="frozen" if on else "live"),
            "Blank": lambda on: Project(picture="blank" if on else "unblanked"),
            "Join code": lambda on: Project(join_code=on),
        }
        self._switches = {name: self._switch(name, command) for name, command in switches.items()}
        self._speaker = field("Speaker's name", self._speak)
        self._speaker.setToolTip("A player or role of this name can point from their phone")
        self._seconds = AmountBox("Seconds to speak", 5, 1800, 60)
        self._seconds.setFixedWidth(px(56))
        self._stop = named(button("Stop", lambda: table.link.do(Speech())), "Stop the speech")
        start = named(button("Start", self._speak), "Speech timer")
        self._next = named(button("Next (Page Down)", outlet.next, "main"), "Next cue")
        self._coming = ShortLabel(tone="faint")
        cue = row(button("Back", outlet.back), self._next, self._coming, gap=4, grow=self._coming)
        steering = column(
            self._where,
            row(*self._layouts.values(), gap=2),
            row(self._places, self._rooms, gap=4),
            row(*self._switches.values(), gap=2),
            label("Time a speech", "caption"),
            row(self._speaker, self._seconds, label("s"), start, self._stop, gap=4),
            label(HOW, tone="faint", wrap=True),
            row(button("Wi-Fi code…", lambda: ask_for_wifi(table)), STRETCH),
            STRETCH,
            gap=6,
        )
        self.news, self.debrief = News(table), Debrief(table)
        self.epilogue = Epilogue(table)
        lists = {"News": self.news, "Debrief": self.debrief, "Epilogue": self.epilogue}
        self.pages = pages = tabbed({"Steer": scrolling(frame(steering)), **lists})
        pages.setStyleSheet(f"QTabWidget::pane {{ padding-top: {px(4)}px; }}")
        self.setLayout(
            column(row(STRETCH, self.preview, STRETCH, gap=0), cue, pages, gap=4, margin=2)
        )
        outlet.changed.connect(self.refresh)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self.refresh)

    def refresh(self) -> None:
        screen, outlet = self._table.link.screen, self._outlet
        shown = screen.me.projection or Projection()
        shape = outlet.window.size() if outlet.window else QSize(16, 9)
        self.preview.setFixedSize(
            shape.scaled(px(352), px(198), Qt.AspectRatioMode.KeepAspectRatio)
        )
        on = shown.spotlight, shown.step is not None, shown.blank, shown.join_code
        for switch, pressed in zip(self._switches.values(), on, strict=True):
            switch.setChecked(pressed)
        for layout, switch in self._layouts.items():
            switch.setChecked(layout == shown.layout)
        self._layouts["holdings"].setVisible(bool(screen.view.holders))
        for room in screen.view.rooms:
            if self._rooms.findData(room) < 0:
                self._rooms.addItem(room, room)
        self._rooms.setVisible(self._rooms.count() > 1)
        self._rooms.setCurrentIndex(self._rooms.findData(shown.room))
        if not self._places.hasFocus():
            self._places.setCurrentIndex(self._places.findData(shown.place) if shown.place else -1)
        self._switches["Spotlight"].setEnabled(bool(shown.place))
        self._stop.setEnabled(shown.speech is not None)
        cue, unread = screen.desk.cue, sum(not item.read for item in screen.desk.news)
        self._next.setEnabled(cue is not None)
        self._coming.setText(cue.label if cue else "")
        self.pages.setTabText(1, f"News ({unread})" if unread else "News")
        spare = [each.name() for each in outlet.spare_screens()]
        self._where.fill((spare, outlet.window is None), self._build_where)
        self.news.refresh()
        self.debrief.refresh()
        self.epilogue.refresh()

    def _clicked_on_the_board(self, place: str) -> None:
        """Only from this tab, and never as part of a move, which may be a secret."""
        mine = self._table.link.screen.me.looking_as == CONTROL
        if self.isVisible() and mine and not self._table.composer.active:
            self._pointing.click(place)

    def _switch(self, name: str, command: Callable[[bool], Project]) -> QPushButton:
        switch = button(name, lambda: self._table.link.do(command(switch.isChecked())))
        switch.setCheckable(True)
        switch.setStyleSheet(f"padding: {px(5)}px 0")
        return switch

    def _speak(self) -> None:
        if seconds := self._seconds.amount:
            self._table.link.do(Speech(self._speaker.text().strip() or "Speech", seconds))
            self._speaker.clear()
        else:
            self._table.link.refused.emit(self._seconds.trouble, "")

    def _build_where(self) -> QWidget:
        outlet = self._outlet
        if outlet.window:
            return frame(row(button("Stop projecting", outlet.stop), STRETCH))
        keys = [
            button(
                f"Project on {screen.name() or 'the other screen'}",
                partial(outlet.project_on, screen),
                "main",
            )
            for screen in outlet.spare_screens()
        ]
        warning = "There is one screen, or they are mirrored: a projector would show this console."
        present = button(
            "Presenter mode", outlet.present, tip=f"Hides the console\n{KEYS} · Esc: leave"
        )
        lines = [] if keys else [label(warning, tone="bad", wrap=True)]
        return frame(column(*lines, flowing([*keys, present], 345), gap=4))
