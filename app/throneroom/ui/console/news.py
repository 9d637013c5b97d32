"""The running order of the news."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Cue, DraftNews, EditNews
from throneroom.protocol.desk import END_THE_NEWS, NewsItem, cue_for
from throneroom.ui.console.shared_widgets import field, tight
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.keys import DELETE
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, icon_button, named
from throneroom.ui.widgets.layout import STRETCH, column, row


class News(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._on_show = ""
        self.items = WrappedList("Running order")
        self.items.currentRowChanged.connect(self._chosen)
        self.items.itemActivated.connect(self._show_now)
        strike = QShortcut(QKeySequence(DELETE), self.items, self._strike)
        strike.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._text = named(
            field("Write an item, or pick one to edit", self._write, 500), "News item"
        )
        self._clear = tight(button("Clear…", self._ask_to_clear))
        self._on_an_item = [
            icon_button("mdi6.play", "Show this item now", self._show_now),
            repeatable(icon_button("mdi6.arrow-up", "Move earlier", lambda: self._move(-1))),
            repeatable(icon_button("mdi6.arrow-down", "Move later", lambda: self._move(1))),
            icon_button("mdi6.close", "Strike out", self._strike),
        ]
        draft = button("Draft from log", lambda: table.link.do(DraftNews()))
        tools = row(tight(draft), self._clear, STRETCH, *self._on_an_item, gap=2)
        tools.addStrut(self._on_an_item[0].sizeHint().height())
        writing = row(self._text, icon_button("mdi6.plus", "New item", self._begin_item), gap=2)
        self.setLayout(column(tools, self.items, writing, gap=4))

    def refresh(self) -> None:
        screen = self._table.link.screen
        news, shown = screen.desk.news, screen.me.projection
        read = [item for item in news if item.read]
        on_show = str(read[-1].id) if read and shown and shown.caption else ""

        def entry(item: NewsItem) -> ListEntry:
            if str(item.id) == on_show:
                return ListEntry(on_show, item.text, "on screen", "good")
            return ListEntry(str(item.id), item.text, "read" if item.read else "", faded=item.read)

        self.items.show_entries(list(map(entry, news)))
        if on_show != self._on_show:
            self._on_show = on_show
            self.items.bring_into_view(on_show)
        self._clear.setEnabled(bool(news))
        self._offer_tools()

    @property
    def _item(self) -> NewsItem | None:
        news = self._table.link.screen.desk.news
        return next((item for item in news if str(item.id) == self.items.chosen), None)

    def _offer_tools(self) -> None:
        for tool in self._on_an_item:
            tool.setVisible(bool(self.items.chosen))

    def _chosen(self) -> None:
        self._text.setText(item.text if (item := self._item) else "")
        self._offer_tools()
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

    def _show_now(self) -> None:
        if item := self._item:
            self._table.link.do(Cue(cue_for(item, out_of_turn=True)))

    def _move(self, by: int) -> None:
        if item := self._item:
            self._table.link.do(EditNews(item.id, position=max(0, self.items.currentRow() + by)))

    def _strike(self) -> None:
        """The next is picked, so that a long draft can be weeded with one key."""
        if item := self._item:
            self._table.link.do(EditNews(item.id, ""))
            self.items.setCurrentRow(self.items.currentRow() + 1)

    def _ask_to_clear(self) -> None:
        text = "Every item goes, read or not."
        self._table.confirmation_wanted.emit("Clear the news?", text, "Clear", Cue(END_THE_NEWS))
