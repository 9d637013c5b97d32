"""The players and their stocks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from throneroom.sdk import Seat, SeatCard, Stat, counted
from throneroom.ui import theme
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, Tile, label, named, picture, tip_markup
from throneroom.ui.widgets.layout import STRETCH, KeyedColumn, Part, column, frame, row, scrolling

CHANGE_MILLISECONDS = 3000


class SeatsPanel(QFrame):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._cards = KeyedColumn(gap=0)
        self._unfolded = {table.seats[seat].team for seat in table.screen.me.seats}
        self._values: dict[tuple[str, str], int] = {}
        self._watchers = label(tone="faint", wrap=True)
        self.setProperty("look", "panel")
        self.setFixedWidth(px(222))
        seats = frame(column(self._cards, self._watchers, STRETCH, gap=0, margin=4))
        self.setLayout(column(scrolling(seats)))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isHidden():  # as it mostly is in the big layout
            self._values.clear()
            return
        table, screen = self._table, self._table.screen
        by_team: dict[str, list[str]] = {team: [] for team in screen.view.teams}
        for seat, role in table.seats.items():
            by_team.setdefault(role.team if role.team in screen.view.teams else "", []).append(seat)
        cards: dict[object, tuple[object, Callable[[], QWidget]]] = {}
        for team, seats in by_team.items():
            if team:
                card = screen.view.teams[team]
                cards["team", team] = (card, len(seats)), partial(self._build_team, team, seats)
            for seat in seats if not team or team in self._unfolded else ():
                awaited = screen.awaits(seat)
                mine, parked = seat in screen.me.seats, seat in screen.status.parked
                shows = (table.card_of(seat), screen.room.seats[seat], awaited, mine, parked)
                cards[seat] = shows, partial(self._build, seat, awaited)
        self._cards.show_widgets(cards)
        watchers = ", ".join(screen.room.watchers)
        self._watchers.setText(f"Watching: {watchers}" if watchers else "")

    def _build_team(self, team: str, seats: list[str]) -> QWidget:
        card = self._table.screen.view.teams[team]
        name = card.name or team.title()
        first = self._table.seats[seats[0]] if seats else Seat(team, name, theme.EDGE)
        chip = self._table.art.chip(
            name, card.colour or first.colour, card.emblem or first.emblem, px(34)
        )
        count = ShortLabel(counted(len(seats), "player"), tone="faint")
        top = row(label(name, "heading"), count, *self._badges(card, 2), gap=5, grow=count)
        stats = row(*(part for stat in card.stats for part in self._stat(stat)), STRETCH, gap=2)
        content = row(picture(chip), column(top, stats, gap=0), gap=5, margin=5)
        return Tile(f"Show or hide {name}'s players", partial(self._fold, team), content, "row")

    def _fold(self, team: str) -> None:
        self._unfolded ^= {team}
        self.refresh()

    def _build(self, seat: str, awaited: bool) -> QWidget:
        table = self._table
        card, sitting = table.card_of(seat), table.screen.room.seats[seat]
        person = {"bot": "bot", "open": "open seat", "person": sitting.name}[sitting.kind]
        called = sitting.name if table.name(seat) != table.role(seat) else table.role(seat)
        person = table.role(seat) if person == called else person
        if seat in table.screen.me.seats and not table.screen.me.shared:
            person = "you"
        if seat in table.screen.status.parked:
            person = "away"
        elif not (sitting.online or sitting.on_floor):
            person = f"offline: {person}" if person else "offline"
        name = label(called, "strong", tone="faint" if card.out else "")
        who = ShortLabel(
            "out" if card.out else person,
            tone="faint" if sitting.online or sitting.on_floor else "bad",
        )
        name.setMinimumWidth(1)  # so that it gives way to a gain
        self._show_change(seat, card.stats, who)
        top = row(name, who, *self._badges(card, 4), gap=5, grow=who)
        stats = row(*(part for stat in card.stats for part in self._stat(stat)), STRETCH, gap=2)
        lines = column(top, stats, gap=0)
        if words := [badge.text for badge in card.badges if not badge.art]:
            lines.addWidget(ShortLabel(" · ".join(words), "caption"))
        marker = QFrame()
        marker.setFixedWidth(px(4))
        marker.setStyleSheet(
            f"background: {theme.GOLD if awaited else 'transparent'}; border-radius: 2px"
        )
        content = row(marker, picture(table.chip(seat, px(34))), lines, gap=5, margin=5)
        tile = Tile(table.who(seat), partial(press_seat, table, seat), content, "row")
        tile.setToolTip(seat_tip(table, seat))
        tile.setProperty("seat_card", seat)
        return tile

    def _badges(self, card: SeatCard, most: int) -> list[QWidget]:
        drawn, art = [badge for badge in card.badges if badge.art][:most], self._table.art
        return [picture(art.pixmap(each.art, px(17), each.colour), each.text) for each in drawn]

    def _stat(self, stat: Stat) -> list[Part]:
        value = named(label(f"{stat.prefix}{stat.value} "), f"{stat.label} {stat.value}")
        if stat.art:
            return [picture(self._table.art.pixmap(stat.art, px(14)), stat.label), value]
        return [value] if stat.prefix else [label(stat.label, "caption"), value]

    def _show_change(self, seat: str, stats: list[Stat], note: QLabel) -> None:
        """The first gain or loss stands for a moment, whole, beside the player's name."""
        changes = [(s, s.value - self._values.get((seat, s.label), s.value)) for s in stats]
        self._values |= {(seat, stat.label): stat.value for stat in stats}
        changes = [(stat, by) for stat, by in changes if by]
        if changes and self._table.screen.news:
            QTimer.singleShot(CHANGE_MILLISECONDS, note, partial(_settle, note, note.text()))
            note.setText(_signed(*changes[0]))
            note.ensurePolished()
            note.setMinimumWidth(note.fontMetrics().horizontalAdvance(note.text()) + 2)
            note.setStyleSheet(f"color: {theme.GOOD if changes[0][1] > 0 else theme.BAD}")


def press_seat(table: TableContext, seat: str) -> None:
    """It answers a question that asks for a player, and otherwise opens their details."""
    if table.composer.drafts and table.composer.picks("seat", seat):
        table.composer.touch("seat", seat)
    else:
        table.seat_wanted.emit(seat)


def seat_tip(table: TableContext, seat: str) -> str:
    card, screen = table.card_of(seat), table.screen
    facts = [f"{stat.label}: {stat.prefix}{stat.value}" for stat in card.stats]
    facts += [badge.tip or badge.text for badge in card.badges]
    facts += ["In the lead."] if seat in screen.view.leaders else []
    if screen.awaits(seat):
        facts.append("The table is waiting for them.")
    return tip_markup("\n".join([table.who(seat), *facts]))


def _signed(stat: Stat, by: int) -> str:
    amount = f"{stat.prefix}{abs(by)}" if stat.prefix else f"{abs(by)} {stat.label}"
    return ("+" if by > 0 else "−") + amount


def _settle(note: QLabel, text: str) -> None:
    note.setText(text)
    note.setMinimumWidth(0)
    note.setStyleSheet("")
