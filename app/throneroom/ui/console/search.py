"""Finding any seat, place, piece, timer or action by typing."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Project
from throneroom.sdk import CONTROL
from throneroom.ui.console.shared_widgets import field
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.keys import native
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.layout import column

MOST_FOUND = 40
Key = Qt.Key


def folded(text: str) -> str:
    """Without case or accents."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


class Search(QWidget):
    searching = Signal(bool)
    business_found = Signal()
    seat_found = Signal(str)

    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self.projects_first = False
        self._uses: dict[str, Callable[[], object]] = {}
        self.typed = field(native("Find a seat, place, piece or action (Ctrl+K)"), self._use, 80)
        self.typed.setAccessibleName("Find")
        self.typed.textChanged.connect(self._retyped)
        self.typed.installEventFilter(self)
        self.found = WrappedList("Found")
        self.found.itemClicked.connect(self._use)
        self.found.hide()
        QShortcut(QKeySequence("Ctrl+K"), self, self._begin)
        self.setLayout(column(self.typed, self.found, gap=4))

    def refresh(self) -> None:
        words = folded(self.typed.text()).split()
        if not words:
            return

        def rank(entry: tuple[str, str, Callable[[], object]]) -> tuple[bool, bool]:
            parts = folded(entry[0]).replace("(", " ").replace(")", " ").split()
            return words[0] not in parts, not any(part.startswith(words[0]) for part in parts)

        matches = [e for e in self._entries() if all(w in folded(f"{e[0]} {e[1]}") for w in words)]
        best = {f"{e[0]} · {e[1]}": e for e in sorted(matches, key=rank)[:MOST_FOUND]}
        self._uses = {key: use for key, (_, _, use) in best.items()}
        self.found.show_entries(
            [ListEntry(key, name, what) for key, (name, what, _) in best.items()]
            or [ListEntry("", "Nothing has that name.", faded=True)]
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if step := {Key.Key_Down: 1, Key.Key_Up: -1}.get(Key(event.key())):
                self.found.setCurrentRow(
                    (self.found.currentRow() + step) % max(1, self.found.count())
                )
                return True
            if event.key() == Key.Key_Escape and self.typed.text():
                self.typed.clear()
                return True
        return False

    def _begin(self) -> None:
        self.typed.setFocus()
        self.typed.selectAll()

    def _retyped(self) -> None:
        searching = bool(self.typed.text().strip())
        self.found.setVisible(searching)
        self.searching.emit(searching)
        self.refresh()
        self.found.setCurrentRow(0)

    def _use(self) -> None:
        if self.found.isVisible() and (use := self._uses.get(self.found.chosen)):
            self.typed.clear()
            use()

    def _entries(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        """A name, what choosing it does, and the deed."""
        table, screen = self._table, self._table.link.screen
        places = table.scenery.places
        for seat in table.seats:
            yield table.who(seat), "act for", partial(table.act_for, seat)
        for place in places.values():
            show = place.name, "show", partial(table.place_wanted.emit, place.id)
            project = place.name, "project", partial(table.link.do, Project(place=place.id))
            yield from (project, show) if self.projects_first else (show, project)
        for draft in table.composer.offers:
            if draft.offer.listed:
                whose = "do" if draft.seat == CONTROL else f"do for {table.role(draft.seat)}"
                yield draft.words, whose, partial(table.composer.begin, draft)
        for token in (screen.view.tokens | screen.hand.tokens).values():
            if token.tip and token.place in places:
                name, where = token.tip.partition("\n")[0], f"at {places[token.place].name}"
                yield name, where, partial(table.place_wanted.emit, token.place)
        for business in screen.desk.clocks + screen.desk.queue:
            yield business.text or business.title, "on the floor", self.business_found.emit
        for seat in table.seats:
            yield table.who(seat), "whisper", partial(table.whisper_wanted.emit, seat)
            yield table.who(seat), "park, recast, card", partial(self.seat_found.emit, seat)
