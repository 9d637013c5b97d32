"""The lobby: games to start, games to continue, tables to join."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from throneroom.client.tickets import tickets
from throneroom.lan.permission import advice
from throneroom.sdk import Box, capitalised
from throneroom.system.catalog import boxes, own_packs
from throneroom.ui.lobby.covers import cover
from throneroom.ui.lobby.shelf import Shelf
from throneroom.ui.preferences import Preferences
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, Tile, button, label, named, picture, tip_markup
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, column, frame, row, scrolling

if TYPE_CHECKING:
    from throneroom.lan.discovery import Sighting

LEAST_COVER, COVER_WITH_BLURB = 136, 144
WIDEST = 1680
MOST_ACROSS = 6
MOST_OWN = 3
"""More are scrolled to."""
NO_TABLES = "Tables that are hosted on this network appear here."


def _rack_widths(window: int) -> tuple[int, int]:
    """Of the row of games, and of each one's cover."""
    room = min(window, px(WIDEST)) - px(22)
    return room, max(px(LEAST_COVER), room // MOST_ACROSS - px(31)) // 8 * 8


def draw_covers(window: int) -> Iterator[None]:
    """One at a time, ahead of a lobby of this width."""
    for box in boxes():
        cover(box, _rack_widths(window)[1])
        yield


class Home(QWidget):
    game_chosen = Signal(object)
    lessons_wanted = Signal()
    new_table_wanted = Signal(object)
    pack_chosen = Signal(object, str)
    pack_edited = Signal(object, str)
    settings_wanted = Signal()
    about_wanted = Signal()
    save_chosen = Signal(str)
    table_chosen = Signal(str, str)
    """An address, and its code if we have been there before."""
    _sighted = Signal(list)

    def __init__(self, preferences: Preferences, width: int) -> None:
        super().__init__()
        self._preferences = preferences
        self._installed = installed = sorted(boxes(), key=lambda box: box.tables_optional)
        self._games = Pane()
        self._shelf = Shelf(preferences, installed)
        self._shelf.chosen.connect(self.save_chosen)
        self._tables = Pane()
        self._stop_looking = threading.Event()
        self.trouble = label(tone="bad", wrap=True)
        self.trouble.hide()
        join = button("Join by address…", lambda: self.table_chosen.emit("", ""))
        nearby = scrolling(frame(column(self._tables, STRETCH)))
        others = column(*self._own_tables(), _heading("Tables nearby", join), nearby)
        lists = row(self._shelf, others, gap=32)
        lists.setStretch(0, 5)
        lists.setStretch(1, 3)
        head = row(label("Throneroom", "title"), STRETCH)
        if any(box.lessons for box in installed):
            tip = "Learn any game from a coach, in about ten minutes"
            head.addWidget(button("Try it", self.lessons_wanted.emit, "main", tip))
        if blank := next((box for box in installed if box.plan and box.plan.blank), None):
            tip = "Make a board of your own from a picture, and play on it"
            head.addWidget(button("New table", partial(self.new_table_wanted.emit, blank), tip=tip))
        head.addWidget(button("Settings", self.settings_wanted.emit))
        head.addWidget(button("About", self.about_wanted.emit))
        self._rack = scrolling(self._games, sideways=True)
        self._page = frame(column(head, self.trouble, self._rack, lists, gap=14, margin=16))
        self._page.setMaximumWidth(px(WIDEST))
        self.setLayout(row(self._page))
        self._rack_games(width)
        self._sighted.connect(self._list_tables)

    def take_over(self, old: "Home") -> None:
        self.say(old.trouble.text())

    def say(self, trouble: str) -> None:
        self.trouble.setText(trouble)
        self.trouble.setVisible(bool(trouble))

    def showEvent(self, event: QShowEvent) -> None:
        self._shelf.read()
        self._start_looking()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rack_games(self.width())

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_looking.set()

    def _may_look(self) -> bool:
        return self._preferences.looks_for_tables or not advice().beforehand

    def _agree_to_look(self) -> None:
        self._preferences.looks_for_tables = True
        self._preferences.keep()
        self._start_looking()

    def _start_looking(self) -> None:
        self._list_tables([])
        if self._may_look():
            self._stop_looking = threading.Event()
            threading.Thread(target=self._look_out, args=[self._stop_looking], daemon=True).start()

    def _look_out(self, stop: threading.Event) -> None:
        if stop.wait(0.2):  # the first paint comes before loading zeroconf
            return
        from throneroom.lan import discovery

        with suppress(OSError, RuntimeError):  # with no network, there is nothing to list
            if discovery.enabled():
                lookout = discovery.Lookout(
                    lambda seen: None if stop.is_set() else self._sighted.emit(seen)
                )
                stop.wait()
                lookout.close()

    def _rack_games(self, width: int) -> None:
        """In one row however narrow the window is, so that the saves stay in sight beneath."""
        room, across = _rack_widths(width)

        def build() -> QWidget:
            return frame(row(*(self._game_tile(b, across) for b in self._installed), gap=10))

        self._games.fill(across, build)
        scrolls = len(self._installed) * (across + px(30)) > room
        assert self._games.content
        self._rack.setFixedHeight(
            self._games.content.sizeHint().height() + px(10 if scrolls else 1)
        )

    def _game_tile(self, box: Box, width: int) -> QWidget:
        title = label(box.title, "heading", wrap=True)
        title.setFixedSize(width, px(44))
        length = box.length(box.usual_seats, box.options({}))
        content = column(
            picture(cover(box, width)),
            title,
            ShortLabel(
                "Solo" if box.seat_range == "1" else f"{box.seat_range} players", tone="faint"
            ),
            ShortLabel(capitalised(length), tone="faint"),
            gap=2,
            margin=10,
        )
        tile = Tile(box.title, partial(self.game_chosen.emit, box), content, "tile")
        if width < px(COVER_WITH_BLURB):
            tile.setToolTip(tip_markup(box.blurb))
        else:
            content.addWidget(blurb := label(box.blurb, wrap=True))
            blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
            blurb.setFixedSize(width, px(72 if width >= px(200) else 104))
        return tile

    def _own_tables(self) -> list[Part]:
        """The user's packs: those that they have made, edited or been sent."""

        def line(folder: Path, box: Box) -> QWidget:
            tile = _entry(folder.name, box.title, partial(self.pack_chosen.emit, box, str(folder)))
            edit = button("Edit", partial(self.pack_edited.emit, box, str(folder)), "quiet")
            return frame(row(tile, named(edit, f"Edit: {folder.name}"), gap=2, grow=tile))

        if not (lines := [line(*pack) for pack in own_packs(*self._installed).items()]):
            return []
        listing = scrolling(frame(column(*lines, STRETCH, gap=4)))
        listing.setMaximumHeight((lines[0].sizeHint().height() + px(5)) * min(len(lines), MOST_OWN))
        return [label("Your tables", "heading"), listing]

    def _list_tables(self, seen: "list[Sighting]") -> None:
        visited = tickets()
        codes = {ticket.table: ticket.code for ticket in reversed(visited)}
        tables = [
            (f"{s.title} on {s.machine}", str(s.address), codes.get(s.table, "")) for s in seen
        ]
        in_sight = {sighting.table for sighting in seen}
        away = [ticket for ticket in visited if ticket.tokens and ticket.table not in in_sight]
        tables += [(f"Return to {t.title}", str(t.address), t.code) for t in away[:1]]

        def build() -> QWidget:
            lines = [
                _entry(title, at, partial(self.table_chosen.emit, at, code))
                for title, at, code in tables
            ]
            if not self._may_look():
                look = row(button("Look for tables", self._agree_to_look), STRETCH)
                return frame(column(*lines, look, _note(advice().beforehand), gap=4))
            empty = f"{NO_TABLES} {advice().if_none_is_listed}".strip()
            return frame(column(*(lines or [_note(empty)]), gap=4))

        self._tables.fill((tables, self._may_look()), build)


def _heading(title: str, extra: QWidget) -> Part:
    return row(label(title, "heading"), STRETCH, extra)


def _entry(title: str, note: str, press: Callable[[], object]) -> QWidget:
    content = column(ShortLabel(title, "strong"), ShortLabel(note, tone="faint"), gap=0, margin=8)
    return Tile(title, press, content, "tile")


def _note(text: str) -> QWidget:
    return label(text, tone="faint", wrap=True)
