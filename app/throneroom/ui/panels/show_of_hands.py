"""One press for a whole vote, among the few people at a shared screen."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.client.drafts import Draft
from throneroom.sdk import listed
from throneroom.ui.art import blank, painting
from throneroom.ui.presses.marks import about
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import Pane, column, flowing, frame

EMBLEM = 22


class ShowOfHands(Pane):
    """A key for each way that they could divide, bearing the emblems of those who are for."""

    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table

    def show_within(self, width: int, *, tall: bool) -> None:
        """If `tall`, keys with as many emblems start a row together."""
        ways = self._table.composer.shows_of_hands
        self.fill((ways, width), lambda: self._build(ways, width, tall=tall) if ways else None)

    def _build(
        self, ways: list[tuple[list[Draft], list[Draft]]], width: int, *, tall: bool
    ) -> QWidget:
        title = label(
            f"Show hands, then press those who {ways[-1][0][0].offer.label.lower()}:",
            "strong",
            wrap=tall,
        )
        rows = [
            [self._key(*way) for way in alike] for _, alike in groupby(ways, lambda w: len(w[0]))
        ]
        [nobody], *some, [everybody] = rows
        if not tall:
            return frame(flowing([title, *(key for keys in rows for key in keys)], width))
        lines = (flowing(keys, width - 16) for keys in [*some, [nobody, everybody]])
        return frame(column(title, *lines, gap=4, margin=8), "card")

    def _key(self, ayes: list[Draft], noes: list[Draft]) -> QPushButton:
        table = self._table
        said = [
            f"{side[0].offer.label}: {listed(table.name(draft.seat) for draft in side)}"
            for side in (ayes, noes)
            if side
        ]
        words = "" if ayes and noes else "Nobody" if noes else "Both" if len(ayes) == 2 else "All"
        key = button(words, partial(table.composer.send_all, ayes + noes), "", "\n".join(said))
        key.setAccessibleName(". ".join(said))
        if not words:
            side = px(EMBLEM)
            emblems = blank(side * len(ayes), side)
            with painting(emblems) as painter:
                for index, draft in enumerate(ayes):
                    painter.drawPixmap(side * index, 0, table.chip(draft.seat, side))
            key.setIcon(emblems)
            key.setIconSize(QSize(side * len(ayes), side))
            key.setStyleSheet(f"padding: {px(4)}px {px(8)}px")
        return about(key, [draft.key for draft in ayes + noes])
