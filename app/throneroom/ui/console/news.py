"""The running order of the news."""

from PySide6.QtWidgets import QWidget

from throneroom.table.commands import DraftNews, EditNews
from throneroom.table.hall import NewsItem
from throneroom.ui.console.parts import Listing, field
from throneroom.ui.context import TableContext
from throneroom.ui.projector.outlet import Outlet
from throneroom.ui.theme import px
from throneroom.ui.widgets import STRETCH, ShortLabel, button, column, icon_button, label, row


class News(QWidget):
    def __init__(self, table: TableContext, outlet: Outlet) -> None:
        super().__init__()
        self._table = table
        self.items = Listing("Running order")
        self.items.setFixedHeight(px(150))
        self.items.currentRowChanged.connect(self._chosen)
        self._text = field("Write an item, or pick one to edit", self._write, 500)
        self._text.setAccessibleName("News item")
        self._next = button("Next (Page Down)", outlet.next, "main")
        self._next.setAccessibleName("Next cue")
        self._coming = ShortLabel(tone="faint")
        tools = row(
            label("News", "heading"),
            STRETCH,
            button("Draft from the log", lambda: table.link.do(DraftNews()), "small"),
            icon_button("mdi6.plus", "New item", self._begin_item),
            icon_button("mdi6.arrow-up", "Move earlier", lambda: self._move(-1)),
            icon_button("mdi6.arrow-down", "Move later", lambda: self._move(1)),
            icon_button("mdi6.close", "Strike out", self._strike),
            gap=0,
        )
        cue = row(button("Back", outlet.back), self._next, self._coming, gap=4)
        cue.setStretchFactor(self._coming, 1)
        self.setLayout(column(tools, cue, self.items, self._text, gap=4))

    def refresh(self) -> None:
        desk = self._table.link.screen.desk
        self.items.show_lines(
            [(str(i.id), ("Read: " if i.read else "") + i.text) for i in desk.news]
        )
        self._next.setEnabled(desk.cue is not None)
        self._coming.setText(desk.cue.label if desk.cue else "")

    @property
    def _item(self) -> NewsItem | None:
        news = self._table.link.screen.desk.news
        return next((item for item in news if str(item.id) == self.items.chosen), None)

    def _chosen(self) -> None:
        self._text.setText(item.text if (item := self._item) else "")
        if item and item.at:
            self._table.place_wanted.emit(item.at)

    def _begin_item(self) -> None:
        self.items.choose("")
        self._text.setFocus()

    def _write(self) -> None:
        """A new item is about wherever the projector is pointing."""
        item, shown = self._item, self._table.link.screen.me.projection
        at = None if item or not shown else shown.place
        self._table.link.do(EditNews(item.id if item else None, self._text.text(), at))
        self.items.choose("")
        self._text.clear()

    def _move(self, by: int) -> None:
        if item := self._item:
            self._table.link.do(EditNews(item.id, position=max(0, self.items.currentRow() + by)))

    def _strike(self) -> None:
        if item := self._item:
            self._table.link.do(EditNews(item.id, ""))
            self._text.clear()
