"""The card that ends a game: who won, the standings, the race, and what next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from throneroom.client import results
from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.protocol.story import Story, TurningPoint
from throneroom.sdk import Feat
from throneroom.ui.art import blank, painting
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.dialogs.overlay import not_by_enter
from throneroom.ui.ending.banner import Banner
from throneroom.ui.ending.chronicle_button import chronicle_button
from throneroom.ui.ending.graph import RaceGraph, paint_number
from throneroom.ui.presses.marks import about
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, Tile, button, label, picture, tip_markup
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, column, frame, row, scrolling

LARGEST = 1000, 560


class Ending(QFrame):
    """The last card. It is full size at once, so no button moves when the story arrives."""

    def __init__(
        self,
        table: TableContext,
        room: QSize,
        close: Callable[[], object],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._table = table
        screen = table.link.screen
        assert screen.status.result
        self._result = screen.status.result
        banner = Banner(table, self._result)
        self._race = Pane()
        self._record = label(look="strong", wrap=True)
        self._record.hide()
        size = (room - QSize(px(18), px(18))).boundedTo(QSize(*map(px, LARGEST)))
        self.setFixedSize(size.expandedTo(QSize(px(520), px(330))))
        standings = Blocks(table, "roomy")
        standings.show_blocks([screen.view.standings] if screen.view.standings else [])
        left = scrolling(standings, sideways=True)
        standings.ensurePolished()
        side = frame(column(left, self._record, gap=4))
        side.setFixedWidth(
            min(max(standings.sizeHint().width() + px(12), px(200)), self.width() // 2)
        )
        body = row(side, self._race, gap=14, grow=self._race)
        self.setLayout(column(banner, body, self._keys(close, leave), gap=8, margin=10, grow=body))
        self.setProperty("look", "card")
        about(self, banner.title)
        table.link.ask(messages.Recap(new_id()), self._take_story)

    def _keys(self, close: Callable[[], object], leave: Callable[[], None]) -> Part:
        link = self._table.link
        again: Part = label("The host can start another.", tone="faint")
        if link.screen.is_control:
            again = button("Go on to the debrief", close, "main")
        elif link.screen.me.hosting and link.screen.hand.coach:
            again = not_by_enter(button("More lessons", self._table.lessons_wanted.emit, "main"))
        elif link.screen.me.hosting:
            ask = partial(link.ask, messages.Again(new_id()))
            again = not_by_enter(button("Play again", ask, "main", "With the same people"))
        look = [] if link.screen.is_control else [button("Look at the board", close)]
        return row(*look, *chronicle_button(self._table), button("Lobby", leave), STRETCH, again)

    def _take_story(self, reply: messages.Reply) -> None:
        if not (isValid(self) and (story := reply.story)):
            return
        self._race.fill(story, partial(self._build_race, story))
        self._record.setText(text := self._keep_result(story))
        self._record.setVisible(bool(text))

    def _build_race(self, story: Story) -> QWidget:
        points = [self._point(n, point) for n, point in enumerate(story.turning_points, 1)]
        if story.score and any(stage.values != story.race[0].values for stage in story.race):
            return frame(column(RaceGraph(self._table, story, story.score), *points, gap=0))
        title = label("Turning points", "caption") if points else None
        return frame(column(title, *points, STRETCH))

    def _point(self, number: int, point: TurningPoint) -> QWidget:
        disc = blank(px(20), px(20))
        with painting(disc) as painter:
            paint_number(painter, QPointF(px(10), px(10)), number)
        words = ShortLabel(point.text)
        line = row(picture(disc), label(point.round, "strong"), words, gap=6, margin=2, grow=words)
        open_it = partial(self._table.moment_wanted.emit, point.moment)
        tile = Tile(f"Turning point {number}", open_it, line, "row")
        tile.setToolTip(tip_markup(f"Open in History\n{point.text}"))
        return tile

    def _keep_result(self, story: Story) -> str:
        """Returns the evening's tally, the best results of a solo game, or a coach's last word."""
        table, room = self._table, self._table.link.screen.room
        if room.control or table.link.screen.hand.coach:
            return table.link.screen.hand.coach
        names = {
            s: table.name(s) if at.kind == "person" else "Bots" for s, at in room.seats.items()
        }
        people = [names[seat] for seat, at in room.seats.items() if at.kind == "person"]
        winners = list(dict.fromkeys(names[seat] for seat in self._result.winners))
        if not people:
            return ""
        feat = story.score.feat if story.score else None
        played = results.EndedGame(
            story.id, table.link.welcome.game, story.ended, people, winners, feat
        )
        kept = results.note(played)
        if feat:
            best = results.bests(kept, played.game)
            lines = [_feat(each.feat, new=each == played) for each in best if each.feat]
            return "\n".join(["Best results", *lines])
        games, wins = results.evening(kept, played)
        tally = " · ".join(f"{name}\N{NO-BREAK SPACE}{count}" for name, count in wins)
        return f"Wins in tonight's {games} games\n{tally}" if games > 1 else ""


def _feat(feat: Feat, *, new: bool) -> str:
    return f"{feat.level}: {feat.text}" + (" (this game)" if new else "")
