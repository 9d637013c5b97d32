"""Everyone in the hall: who has yet to act, who is offline, and who comes and goes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.protocol import commands
from throneroom.ui.console.admitting import Admitting
from throneroom.ui.console.player_import import PlayerImport
from throneroom.ui.console.queue_cards import title_of
from throneroom.ui.console.seat_qr import SeatQr
from throneroom.ui.console.shared_widgets import field, tight
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, check_box, label, named
from throneroom.ui.widgets.layout import Pane, column, flowing, frame, row

TO_ACT = "to act"
FILTERS = {
    "Everyone": "",
    "Yet to act": TO_ACT,
    "Offline": "offline",
    "No device": "no device",
    "Parked": "parked",
    "Open seats": "open",
}


def states(table: TableContext, seat: str) -> list[str]:
    screen = table.link.screen
    sitting = screen.room.seats[seat]
    found = {
        "bot": sitting.kind == "bot",
        "open": sitting.kind == "open",
        "no device": sitting.on_floor,
        "offline": not sitting.online and not sitting.on_floor,
        "parked": seat in screen.status.parked,
        TO_ACT: screen.room.started and any(seat in b.waiting_for for b in screen.desk.clocks),
    }
    return [state for state, holds in found.items() if holds]


def by_team(table: TableContext) -> list[str]:
    """A pack deals its seats round the teams, but in the hall a team sits together."""
    seats = table.seats.values()
    teams = [seat.team for seat in seats]
    return [seat.id for seat in sorted(seats, key=lambda seat: teams.index(seat.team))]


class PeopleTab(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._clock: int | None = None
        """The one clock whose laggards are listed."""
        self._filter = named(QComboBox(), "Show")
        self._filter.addItems(list(FILTERS))
        self._filter.activated.connect(self._show)
        self._only = label(tone="faint", wrap=True)
        self.seats = WrappedList("Seats", table.chip)
        self.seats.currentRowChanged.connect(self.refresh)
        self.seats.itemActivated.connect(lambda: table.act_for(self.seats.chosen))
        self._keys = Pane()
        self._name = field("New player's name", self._recast)
        self._recasting = frame(row(self._name, button("Recast", self._recast), gap=4))
        self._hint = label("Pick someone to act for, whisper to, park or recast.", tone="faint")
        self._knocks = named(button("", self._open_admitting, "main"), "Admit those waiting")
        self._free = check_box("Free seating: open roles need no card", "Free seating")
        self._free.clicked.connect(self._set_free_seating)
        self._list = frame(
            column(
                self._knocks,
                row(self._filter, button("Add players…", self.open_casting), gap=4),
                self._only,
                self.seats,
                self._hint,
                self._keys,
                self._recasting,
                self._free,
                gap=4,
            )
        )
        self.casting = PlayerImport(table, partial(self._turn_to, self._list))
        self._card = SeatQr(table, partial(self._turn_to, self._list))
        self._admitting = Admitting(table, partial(self._turn_to, self._list))
        self._pages = self._list, self.casting, self._card, self._admitting
        self.setLayout(column(*self._pages, margin=2))
        self._turn_to(self._list)

    def open_casting(self) -> None:
        self._turn_to(self.casting)
        self.casting.refresh()
        self.casting.text.setFocus()

    def show_awaited(self, clock: int) -> None:
        self._show(list(FILTERS.values()).index(TO_ACT), clock)

    def show_seat(self, seat: str) -> None:
        self._show(0)
        self.seats.choose(seat)
        self.seats.setFocus()

    def refresh(self) -> None:
        table = self._table
        if not self.casting.isHidden():
            self.casting.refresh()
        if not self._admitting.isHidden():
            self._admitting.refresh()
        waiting = len(table.link.screen.knocks)
        self._knocks.setText(f"Admit: {waiting} waiting with no card…")
        self._knocks.setVisible(bool(waiting))
        self._free.setChecked(table.link.screen.room.free_seating)
        marks = {seat: states(table, seat) for seat in by_team(table)}
        for index, (name, state) in enumerate(FILTERS.items()):
            count = sum(not state or state in found for found in marks.values())
            self._filter.setItemText(index, f"{name} ({count})")
        wanted = list(FILTERS.values())[self._filter.currentIndex()]
        clock = next((c for c in table.link.screen.desk.clocks if c.frame == self._clock), None)
        self._only.setText(f"Only in {title_of(clock)}" if clock else "")
        self._only.setVisible(clock is not None)
        self.seats.show_entries(
            [
                self._entry(seat, found)
                for seat, found in marks.items()
                if (not wanted or wanted in found) and (not clock or seat in clock.waiting_for)
            ]
        )
        seat = self.seats.chosen
        self._recasting.setVisible(bool(seat))
        self._hint.setHidden(bool(seat))
        settled = [state for state in marks.get(seat, []) if state in ("bot", "parked")]
        self._keys.fill((seat, settled), lambda: self._build_keys(seat, settled) if seat else None)

    def _entry(self, seat: str, found: list[str]) -> ListEntry:
        tone = "bad" if "offline" in found else "plain" if TO_ACT in found else "faint"
        return ListEntry(seat, self._table.who(seat), " · ".join(found), tone, "parked" in found)

    def _show(self, index: int, clock: int | None = None) -> None:
        self._clock = clock
        self._filter.setCurrentIndex(index)
        self._turn_to(self._list)
        self.refresh()

    def _turn_to(self, page: QWidget) -> None:
        for each in self._pages:
            each.setVisible(each is page)

    def _open_admitting(self) -> None:
        self._turn_to(self._admitting)
        self._admitting.open()

    def _set_free_seating(self, free: bool) -> None:
        self._free.setChecked(not free)  # until the table says so
        if not free:
            self._table.link.do(commands.FreeSeating(False))
            return
        risk = (
            "Anyone with the table's code can then take any role that is not cast, "
            "read its secrets, and leave it for another."
        )
        self._table.confirmation_wanted.emit(
            "Open free seating?", risk, "Open it", commands.FreeSeating()
        )

    def _open_card(self, seat: str) -> None:
        self._card.open(seat)
        self._turn_to(self._card)

    def _build_keys(self, seat: str, found: list[str]) -> QWidget:
        table, parked = self._table, "parked" in found
        park, bot = commands.Park(seat, not parked), commands.Reseat(seat, "sensible")
        presses: dict[str, Callable[[], object]] = {
            "Act for": partial(table.act_for, seat),
            "Whisper": partial(table.whisper_wanted.emit, seat),
            "Bring back" if parked else "Park": partial(table.link.do, park),
            "Card": partial(self._open_card, seat),
        }
        if "bot" not in found:
            presses["Bot"] = partial(self._hand_over, seat, "a bot", bot)
        keys = [tight(button(text, press)) for text, press in presses.items()]
        return frame(flowing(keys, 345))

    def _recast(self) -> None:
        seat, name = self.seats.chosen, self._name.text().strip()
        if seat and name:
            self._name.clear()
            self._hand_over(seat, name, commands.Cast({seat: name}))
        else:
            self._name.setFocus()

    def _hand_over(self, seat: str, to: str, command: commands.Command) -> None:
        table = self._table
        if table.link.screen.room.seats[seat].kind != "person":
            table.link.do(command)
            return
        loss = f"{table.who(seat)} loses the seat. Press Card for the one that opens it then."
        table.confirmation_wanted.emit(f"Give the seat to {to}?", loss, "Recast", command)
