"""The players along the top, each with a few key numbers."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from throneroom.sdk import SeatCard, Stat, ink_on
from throneroom.ui import icons, theme
from throneroom.ui.art import painting
from throneroom.ui.panels.seats import CHANGE_MILLISECONDS, press_seat, seat_tip
from throneroom.ui.presses.marks import about
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import row

MOST_SEATS = 9
HEIGHT, WIDEST = 50, 250
LEAST_NAME = 14
ROOMY = 135
"""A card this wide has its emblem beside both of its lines."""
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class SeatStrip(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._cards: dict[str, FarSeat] = {}
        self._layout = row(gap=4)
        self._layout.addStretch(0)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        seats = self._shown()
        for seat in self._cards.keys() - seats:
            self._layout.removeWidget(gone := self._cards.pop(seat))
            gone.hide()
            gone.deleteLater()
        for position, seat in enumerate(seats):
            if seat not in self._cards:
                self._cards[seat] = FarSeat(self._table, seat)
                self._layout.insertWidget(position, self._cards[seat], 1)
            self._cards[seat].refresh()

    def _shown(self) -> list[str]:
        """Of a crowd, those that matter most here. The players' drawer has them all."""
        screen, seats = self._table.screen, list(self._table.seats)
        ranks = screen.me.seats, screen.status.waiting_for, screen.view.leaders
        first = sorted(seats, key=lambda seat: [seat not in rank for rank in ranks])
        return [seat for seat in seats if seat in first[:MOST_SEATS]]


class FarSeat(QAbstractButton):
    """A player's card, filled with their colour while awaited. A gain or loss shows briefly."""

    def __init__(self, table: TableContext, seat: str) -> None:
        super().__init__()
        self._table = table
        self._seat = seat
        self._card = SeatCard()
        self._shows: object = None
        self.change = ""
        self._settle = QTimer(self, singleShot=True, interval=CHANGE_MILLISECONDS)
        self._settle.timeout.connect(partial(self._show_change, ""))
        self.setFixedHeight(px(HEIGHT))
        self.setMaximumWidth(px(WIDEST))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setProperty("seat_card", seat)
        self.clicked.connect(lambda: press_seat(table, seat))
        table.composer.signals.changed.connect(self._follow)

    @property
    def stats(self) -> list[Stat]:
        return [stat for stat in self._card.stats if stat.key] or self._card.stats

    @property
    def awaited(self) -> bool:
        return self._table.screen.awaits(self._seat)

    def refresh(self) -> None:
        table, before = self._table, {stat.label: stat.value for stat in self.stats}
        self._card = table.card_of(self._seat)
        for stat in self.stats[:1] if table.screen.news else ():
            if by := stat.value - before.get(stat.label, stat.value):
                self._show_change(f"{'+' if by > 0 else '−'}{stat.prefix}{abs(by):,}")
                self._settle.start()
        self.setAccessibleName(table.who(self._seat))
        self.setAccessibleDescription(", ".join(f"{s.label} {s.value}" for s in self.stats))
        self.setToolTip(seat_tip(table, self._seat))
        self._follow()

    def _follow(self) -> None:
        about(self, self._asked_for and self._table.composer.questions)
        table, seat, view = self._table, self._seat, self._table.screen.view
        states = self.awaited, self._asked_for, seat == view.turn, seat in view.leaders
        shows = self._card, states, self._absence(), list(map(table.name, table.seats))
        if shows != self._shows:
            self._shows = shows
            self.update()

    @property
    def _asked_for(self) -> bool:
        composer = self._table.composer
        return bool(composer.drafts and composer.picks("seat", self._seat))

    def _show_change(self, change: str) -> None:
        self.change = change
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        table, seat, card = self._table, self._seat, self._card
        colour, scale = table.colour(seat), self.height() / HEIGHT
        whole = QRectF(1, 1, self.width() / scale - 2, HEIGHT - 2)
        ink = ink_on(colour) if self.awaited else theme.FAINT if card.out else theme.TEXT
        marked = self.hasFocus() or self._asked_for
        with painting(self) as painter:
            painter.scale(scale, scale)
            edge = colour if seat == table.screen.view.turn else theme.RAISED
            edge = theme.GOLD if marked else theme.TEXT if self.awaited else edge
            painter.setPen(QPen(QColor(edge), 2))
            painter.setBrush(QColor(colour if self.awaited else theme.RAISED))
            painter.drawRoundedRect(whole, 7, 7)
            roomy = whole.width() >= ROOMY
            side = 38 if roomy else 19
            chip = QRectF(6 if roomy else 4, 6 if roomy else 5, side, side)
            painter.setOpacity(0.4 if card.out else 1)
            painter.drawPixmap(chip.toRect(), table.chip(seat, px(side)))
            painter.setOpacity(1)
            top = QRectF(chip.right() + (6 if roomy else 2), 3, 0, 23)
            top.setRight(whole.right() - 3)
            foot = QRectF(top.left() if roomy else 6, 25, 0, 22)
            foot.setRight(whole.right() - 3)
            self._paint_name(painter, top, ink, 19 if roomy else 16)
            self._paint_stats(painter, foot, ink, 18 if roomy else 16)

    def _paint_name(self, painter: QPainter, line: QRectF, ink: str, size: int) -> None:
        name = self._table.name(self._seat)
        if _width(name, LEAST_NAME) > line.width():
            name = self._short_name(name)
        _write(painter, line, name, _fitting(name, size, line, LEAST_NAME), ink)
        for badge in (badge for badge in self._card.badges if badge.art):
            if line.width() >= 21:
                spot = QRectF(line.right() - 20, line.top() + 2, 19, 19)
                _disc(painter, spot, theme.RAISED)
                self._table.art.paint(painter, badge.art, spot, badge.colour)
                line.setRight(line.right() - 21)

    def _short_name(self, name: str) -> str:
        """One word that no other seat's name has: a person's first, or a role's last."""
        table = self._table
        others = (table.name(seat).split() for seat in table.seats if seat != self._seat)
        taken = {word for words in others for word in words}
        words = name.split()[:: -1 if name == table.role(self._seat) else 1]
        return next((word for word in words if word not in taken and word[0].isalpha()), name)

    def _paint_stats(self, painter: QPainter, line: QRectF, ink: str, size: int) -> None:
        table, seat = self._table, self._seat
        if seat in table.screen.view.leaders:
            spot = QRectF(line.right() - 19, line.top() + 1, 19, 19)
            _disc(painter, spot, theme.GROUND)
            _trophy(painter, spot)
            line.setRight(line.right() - 20)
        if absence := self._absence():
            _write(painter, line, absence, 15, ink)
            return
        if self.change:
            tone = theme.GOOD if self.change[0] == "+" else theme.BAD
            if line.width() > _width(self.change, size) + 70:
                self._paint_stat(painter, line, self.stats[0], ink, size)
            size = _fitting(self.change, size, line, 11)
            _write(painter, line, self.change, size, ink if self.awaited else tone)
            return
        for index, stat in enumerate(self.stats):
            if index and _width(_figure(stat), size) + 20 * _has_icon(stat) > line.width():
                break
            self._paint_stat(painter, line, stat, ink, size)

    def _paint_stat(self, painter: QPainter, line: QRectF, stat: Stat, ink: str, size: int) -> None:
        if _has_icon(stat):
            spot = QRectF(line.left(), line.top() + 2, 18, 18)
            _disc(painter, spot, theme.RAISED)
            self._table.art.paint(painter, stat.art, spot)
            line.setLeft(line.left() + 21)
        _write(painter, line, _figure(stat), _fitting(_figure(stat), size, line, 12), ink)
        line.setLeft(line.left() + 7)

    def _absence(self) -> str:
        screen = self._table.screen
        sitting = screen.room.seats.get(self._seat)
        if self._card.out or not sitting:
            return "Out"
        if self._seat in screen.status.parked:
            return "Away"
        if sitting.kind == "open":
            return "Open seat"
        return "" if sitting.online or sitting.on_floor else "Offline"


def _has_icon(stat: Stat) -> bool:
    return bool(stat.art) and not stat.prefix


def _figure(stat: Stat) -> str:
    return f"{stat.prefix}{stat.value}" + ("" if stat.art or stat.prefix else f" {stat.label}")


def _width(text: str, size: int) -> float:
    return QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(text)


def _fitting(text: str, size: int, line: QRectF, least: int) -> int:
    while size > least and _width(text, size) > line.width():
        size -= 1
    return size


def _write(painter: QPainter, line: QRectF, text: str, size: int, ink: str) -> None:
    """At the start of a line, which is then what is left of it."""
    painter.setFont(font := theme.font(size, bold=True))
    painter.setPen(QColor(ink))
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, line.width() + 1)
    painter.drawText(line, _LEFT | Qt.TextFlag.TextDontClip, text)
    line.setLeft(line.left() + _width(text, size) + 2)


def _disc(painter: QPainter, spot: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(spot.adjusted(-1, -1, 1, 1), 6, 6)


def _trophy(painter: QPainter, spot: QRectF) -> None:
    icons.icon("mdi6.trophy", theme.GOLD).paint(painter, spot.toRect())
