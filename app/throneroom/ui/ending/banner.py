"""The winner's moment: their name and emblem, large, under a shower of their colours."""

import random

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from throneroom.sdk import Result, listed
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, picture
from throneroom.ui.widgets.layout import column, row

SHOWER_MILLISECONDS = 4500
FLAKES = 90
MOST_NAMED = 3
LONG_TITLE = 26


class Banner(QFrame):
    def __init__(self, table: TableContext, result: Result) -> None:
        super().__init__()
        self.title = _title(table, result.winners)
        self._colours = [table.colour(seat) for seat in result.winners]
        heading = label(self.title, wrap=True)
        size = px(22 if len(self.title) > LONG_TITLE else 34)
        heading.setFont(theme.font(size, bold=True, face=theme.DISPLAY_FACE))
        by_colour = {table.colour(seat): seat for seat in reversed(result.winners)}
        chips = [picture(table.chip(seat, px(60))) for seat in [*by_colour.values()][::-1][:3]]
        words = column(heading, label(result.why, "lead", wrap=True), gap=0)
        self.setLayout(row(*chips, words, gap=12, margin=8, grow=words))
        self._shower = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._shower.setDuration(SHOWER_MILLISECONDS)
        self._shower.valueChanged.connect(self.update)
        if result.winners and not table.reduce_motion:
            self._shower.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        wash = QLinearGradient(area.topLeft(), area.topRight())
        glow = QColor(self._colours[0] if self._colours else theme.EDGE)
        glow.setHsvF(glow.hsvHueF(), glow.hsvSaturationF(), min(0.42, glow.valueF()))
        wash.setStops([(0, glow), (1, QColor(theme.RAISED))])
        with painting(self) as painter:
            painter.setPen(QColor(0, 0, 0, 0))
            painter.setBrush(wash)
            painter.drawRoundedRect(area, px(8), px(8))
            if self._shower.state() == QVariantAnimation.State.Running:
                self._paint_shower(painter, area, self._shower.currentValue())

    def _paint_shower(self, painter: QPainter, area: QRectF, along: float) -> None:
        scatter, colours = random.Random(0), [*self._colours, theme.GOLD, theme.TEXT]
        for flake in range(FLAKES):
            across, start, spin = scatter.random(), scatter.random() * 0.65, scatter.uniform(-2, 2)
            if 0 < (fallen := (along - start) / 0.35) < 1:
                painter.save()
                painter.translate(
                    across * area.width() + px(14) * spin * fallen, fallen * area.height()
                )
                painter.rotate(360 * spin * fallen)
                painter.fillRect(
                    -px(4), -px(2), px(8), px(4), QColor(colours[flake % len(colours)])
                )
                painter.restore()


def _title(table: TableContext, winners: list[str]) -> str:
    if len(table.seats) == 1:
        return "You win" if winners else "You lose"
    if not winners:
        return "The end"
    teams = {table.seats[seat].team for seat in winners}
    team = table.screen.view.teams.get(teams.pop()) if len(teams) == 1 else None
    if team and len(winners) > 1:
        return f"{team.name} wins"
    if len(winners) > MOST_NAMED:
        return f"{len(winners)} share the win"
    return f"{listed(map(table.name, winners))} {'win' if len(winners) > 1 else 'wins'}"
