"""The players and their stocks."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from throneroom.sdk import Item, Stat
from throneroom.ui import theme
from throneroom.ui.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets import (
    STRETCH,
    Part,
    ShortLabel,
    Slot,
    Tile,
    column,
    frame,
    label,
    picture,
    row,
    scrolling,
    tip_markup,
)

CHANGE_MILLISECONDS = 3000


class SeatsPanel(QFrame):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._slots = {seat: Slot() for seat in table.seats}
        self._values: dict[tuple[str, str], int] = {}
        self._watchers = label(tone="faint", wrap=True)
        self.setProperty("look", "panel")
        self.setFixedWidth(px(222))
        seats = frame(column(*self._slots.values(), self._watchers, STRETCH, gap=0, margin=4))
        self.setLayout(column(scrolling(seats)))

    def refresh(self) -> None:
        table, screen = self._table, self._table.screen
        for seat, slot in self._slots.items():
            awaited = seat in screen.status.waiting_for and screen.room.started
            shows = (table.card_of(seat), screen.room.seats[seat], awaited, seat in screen.me.seats)
            slot.fill(shows, partial(self._build, seat, awaited))
        watchers = ", ".join(screen.room.watchers)
        self._watchers.setText(f"Watching: {watchers}" if watchers else "")

    def _build(self, seat: str, awaited: bool) -> QWidget:
        table = self._table
        card, sitting = table.card_of(seat), table.screen.room.seats[seat]
        person = {"bot": "bot", "open": "open seat", "person": sitting.name}[sitting.kind]
        if seat in table.screen.me.seats and not table.screen.me.shared:
            person = "you"
        if not sitting.online:
            person = f"offline: {person}" if person else "offline"
        name = label(table.role(seat), "strong", tone="faint" if card.out else "")
        who = ShortLabel("out" if card.out else person, tone="faint" if sitting.online else "bad")
        self._show_change(seat, card.stats, who)
        top = row(name, who, *map(self._badge, [b for b in card.badges if b.art][:4]), gap=5)
        top.setStretchFactor(who, 1)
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
        tile = Tile(table.who(seat), partial(self._pressed, seat), content, "row")
        facts = [f"{stat.label}: {stat.prefix}{stat.value}" for stat in card.stats]
        facts += [badge.tip or badge.text for badge in card.badges]
        facts += ["The table is waiting for them."] if awaited else []
        tile.setToolTip(tip_markup("\n".join([table.who(seat), *facts])))
        return tile

    def _pressed(self, seat: str) -> None:
        composer = self._table.composer
        if composer.drafts and composer.picks("seat", seat):
            composer.touch("seat", seat)
        else:
            self._table.seat_wanted.emit(seat)

    def _badge(self, badge: Item) -> QWidget:
        return picture(self._table.art.pixmap(badge.art, px(17), badge.colour), badge.text)

    def _stat(self, stat: Stat) -> list[Part]:
        value = label(f"{stat.prefix}{stat.value} ")
        value.setAccessibleName(f"{stat.label} {stat.value}")
        if stat.art:
            return [picture(self._table.art.pixmap(stat.art, px(14)), stat.label), value]
        return [value] if stat.prefix else [label(stat.label, "caption"), value]

    def _show_change(self, seat: str, stats: list[Stat], note: QLabel) -> None:
        """A gain or loss stands for a moment in place of the player's name."""
        changes = [(s, s.value - self._values.get((seat, s.label), s.value)) for s in stats]
        self._values |= {(seat, stat.label): stat.value for stat in stats}
        changes = [(stat, by) for stat, by in changes if by]
        if changes and self._table.screen.news:
            QTimer.singleShot(CHANGE_MILLISECONDS, note, partial(_settle, note, note.text()))
            note.setText(" ".join(_signed(stat, by) for stat, by in changes))
            note.setStyleSheet(f"color: {theme.GOOD if changes[0][1] > 0 else theme.BAD}")


def _signed(stat: Stat, by: int) -> str:
    amount = f"{stat.prefix}{abs(by)}" if stat.prefix else f"{abs(by)} {stat.label}"
    return ("+" if by > 0 else "−") + amount


def _settle(note: QLabel, text: str) -> None:
    note.setText(text)
    note.setStyleSheet("")
