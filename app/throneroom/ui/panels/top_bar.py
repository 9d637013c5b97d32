"""One line on top: the round, what is wanted of whom, and the clock."""

from PySide6.QtWidgets import QFrame, QWidget

from throneroom.ui.panels.clocks import Clocks
from throneroom.ui.panels.headline import headline
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, label, tip_markup
from throneroom.ui.widgets.layout import row


class TopBar(QFrame):
    def __init__(
        self, table: TableContext, first: QWidget, scene_keys: QWidget, last: list[QWidget]
    ) -> None:
        super().__init__()
        self._table = table
        self._round = label(look="heading")
        self._round.setStyleSheet(f"color: {table.scenery.accent}")
        self.headline = ShortLabel(look="lead")
        self._clocks = Clocks(table, 260)
        self.setProperty("look", "panel")
        self.setFixedHeight(px(44))
        clocks = row(self._clocks, self._clocks.caption, gap=4)
        parts = first, self._round, self.headline, clocks, scene_keys, row(*last, gap=0)
        layout = row(*parts, gap=10, grow=self.headline)
        layout.setContentsMargins(px(6), 0, px(6), 0)
        self.setLayout(layout)

    def refresh(self, *, live: bool) -> None:
        self._round.setText(self._table.screen.view.round)
        self.headline.setText(headline(self._table, live=live).text)
        self.headline.setToolTip(tip_markup(self.headline.text()))
        self._clocks.refresh(live=live)
