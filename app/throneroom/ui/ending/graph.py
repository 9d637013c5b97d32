"""The graph of the race: a named line for each runner, and the turning points by number."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from throneroom.protocol.story import Story
from throneroom.sdk import Runner, Score
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px

Align = Qt.AlignmentFlag
LINE = 17
MOST_WITH_IDLERS = 9
"""In a larger field, those who never scored are left out."""
DASHES: tuple[list[float], ...] = ([], [4, 2], [1, 2], [5, 2, 1, 2])
"""So that lines can be told apart without their colours."""


class RaceGraph(QWidget):
    def __init__(self, table: TableContext, story: Story, score: Score) -> None:
        super().__init__()
        self._table, self._story, self._score = table, story, score
        scored = {key for stage in story.race for key, value in stage.values.items() if value}
        crowd = len(score.runners) > MOST_WITH_IDLERS
        runners = [pair for pair in score.runners.items() if pair[0] in scored or not crowd]
        self._ranked = sorted(runners, key=lambda pair: -pair[1].value)
        self.setAccessibleName("Graph of the race")
        self.setAccessibleDescription(", ".join(self._label(r) for _, r in self._ranked))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(100))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setFont(theme.font(px(14), bold=True))
            shown = self._ranked[: self.height() // px(LINE)]
            widths = [painter.fontMetrics().horizontalAdvance(self._label(r)) for _, r in shown]
            names = min(max(widths, default=0) + px(14), self.width() * 0.4)
            plot = QRectF(self.rect()).adjusted(px(9), px(LINE + 3), -names, -px(10))
            self._paint_frame(painter, plot)
            heights = self._label_heights(plot, [runner for _, runner in shown])
            for rank, (key, runner) in reversed(list(enumerate(shown))):
                self._paint_runner(painter, plot, key, runner, rank, heights[rank])

    def _label(self, runner: Runner) -> str:
        return f"{runner.name} {self._score.prefix}{runner.value}"

    def _point(self, plot: QRectF, along: float, value: int) -> QPointF:
        least, most = self._range()
        share = (value - least) / max(1, most - least)
        return QPointF(plot.left() + along * plot.width(), plot.bottom() - share * plot.height())

    def _range(self) -> tuple[int, int]:
        values = [value for stage in self._story.race for value in stage.values.values()]
        least, most = min(values, default=0), max(values, default=0)
        close = most / 2 < least < most  # drawn from zero, the lines would lie on one another
        return least if close else min(0, least), max(0, most)

    def _label_heights(self, plot: QRectF, runners: list[Runner]) -> list[float]:
        """Beside each line's end, moved apart as little as keeps them clear and in view."""
        heights, line = [self._point(plot, 1, runner.value).y() for runner in runners], px(LINE)
        for n in range(1, len(heights)):
            heights[n] = max(heights[n], heights[n - 1] + line)
        floor = self.height() - line / 2
        for n in reversed(range(len(heights))):
            heights[n] = min(heights[n], floor)
            floor = heights[n] - line
        return heights

    def _paint_frame(self, painter: QPainter, plot: QRectF) -> None:
        painter.fillRect(plot, QColor(theme.GROUND))
        painter.setPen(QColor(theme.FAINT))
        (least, most), prefix = self._range(), self._score.prefix
        since = f"from {prefix}{least}" if least else "up"
        title = f"{self._score.label}, {since} to {prefix}{most}"
        painter.drawText(QRectF(plot.left(), 0, plot.width(), px(LINE)), Align.AlignLeft, title)
        for number, point in enumerate(self._story.turning_points, 1):
            foot = QPointF(plot.left() + point.along * plot.width(), plot.bottom())
            painter.setPen(QPen(QColor(theme.EDGE), px(1)))
            painter.drawLine(foot, QPointF(foot.x(), plot.top()))
            paint_number(painter, foot, number)

    def _paint_runner(
        self, painter: QPainter, plot: QRectF, key: str, runner: Runner, rank: int, height: float
    ) -> None:
        colour = QColor(runner.colour or self._table.colour(runner.seat))
        colour.setHslF(colour.hslHueF(), colour.hslSaturationF(), max(0.62, colour.lightnessF()))
        race = [stage for stage in self._story.race if key in stage.values]
        points = [self._point(plot, stage.along, stage.values[key]) for stage in race]
        result = self._table.link.screen.status.result
        won = result and runner.seat in result.winners
        pen = QPen(colour, px(3.5 if won else 2))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if not won and (dashes := DASHES[rank % len(DASHES)]):
            pen.setDashPattern(dashes)
        painter.setPen(pen)
        painter.drawPolyline([*points, QPointF(plot.right() + px(8), height)])
        left = plot.right() + px(12)
        area = QRectF(left, height - px(LINE), self.width() - left, 2 * px(LINE))
        elide = Qt.TextElideMode.ElideMiddle
        text = painter.fontMetrics().elidedText(self._label(runner), elide, round(area.width()))
        painter.drawText(area, Align.AlignVCenter, text)


def paint_number(painter: QPainter, centre: QPointF, number: int) -> None:
    radius = px(9)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.GOLD))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QColor(theme.GROUND))
    painter.setFont(theme.font(px(14), bold=True))
    area = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
    painter.drawText(area, Align.AlignCenter, str(number))
