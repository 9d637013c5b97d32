"""A list of plain text that wraps, and is never cut short."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from throneroom.ui import theme
from throneroom.ui.theme import px

Align = Qt.AlignmentFlag
Index = QModelIndex | QPersistentModelIndex
WRAPPED = Align.AlignVCenter | Qt.TextFlag.TextWordWrap
ICON = 22


class ListEntry(NamedTuple):
    key: str
    text: str
    note: str = ""
    """A few small words at the right."""
    tone: str = "faint"
    """The note's."""
    faded: bool = False


class WrappedList(QListWidget):
    """A list of `ListEntry` rows, whose selection outlasts a change of them."""

    def __init__(self, name: str, icon: Callable[[str, int], QPixmap] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, or its coming would wrap the text again and might send it away.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setItemDelegate(_Painter(self, icon))
        self.entries: list[ListEntry] = []

    @property
    def chosen(self) -> str:
        row = self.currentRow()
        return self.entries[row].key if 0 <= row < len(self.entries) else ""

    def choose(self, key: str) -> None:
        """An entry with no key is only a remark, so "" chooses nothing."""
        self.setCurrentRow(self._row(key) if key else -1)

    def bring_into_view(self, key: str) -> None:
        if (row := self._row(key)) >= 0:
            self.scrollToItem(self.item(row), QListWidget.ScrollHint.PositionAtCenter)

    def rows_in_sight(self) -> list[tuple[QRect, str]]:
        rows = ((self.visualItemRect(self.item(n)), e.key) for n, e in enumerate(self.entries))
        return [row for row in rows if row[0].intersects(self.viewport().rect())]

    def show_entries(self, entries: Sequence[ListEntry]) -> None:
        if list(entries) == self.entries:
            return
        chosen, scrolled = self.chosen, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            while self.count() > len(entries):
                self.takeItem(self.count() - 1)
            self.entries = list(entries)
            self.addItems([""] * (len(entries) - self.count()))
            for row, entry in enumerate(entries):
                self.item(row).setText(" · ".join(filter(None, [entry.text, entry.note])))
            self.choose(chosen)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _row(self, key: str) -> int:
        return next((row for row, entry in enumerate(self.entries) if entry.key == key), -1)


class _Painter(QStyledItemDelegate):
    def __init__(self, listing: WrappedList, icon: Callable[[str, int], QPixmap] | None) -> None:
        super().__init__(listing)
        self._listing = listing
        self._icon = icon
        self._small = theme.font(px(12))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry, width = self._listing.entries[index.row()], self._listing.viewport().width()
        words = self._words(entry, QRect(0, 0, width, 10_000))
        needed = self._listing.fontMetrics().boundingRect(words, WRAPPED, entry.text)
        return QSize(width, max(needed.height(), px(ICON) if self._icon else 0) + px(6))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing = self._listing
        entry, area = listing.entries[index.row()], listing.visualRect(index)
        chosen = index.row() == listing.currentRow() and bool(entry.key)
        painter.save()
        if chosen:
            painter.fillRect(area, QColor(theme.GOLD))
        if self._icon:
            top = area.top() + (area.height() - px(ICON)) // 2
            painter.drawPixmap(area.left() + px(5), top, self._icon(entry.key, px(ICON)))
        painter.setPen(
            QColor(theme.GROUND if chosen else theme.FAINT if entry.faded else theme.TEXT)
        )
        painter.drawText(self._words(entry, area), WRAPPED, entry.text)
        painter.setFont(self._small)
        painter.setPen(QColor(theme.GROUND if chosen else theme.TONES[entry.tone]))
        right = Align.AlignRight | Align.AlignVCenter
        painter.drawText(area.adjusted(0, 0, -px(5), 0), right, entry.note)
        painter.restore()

    def _words(self, entry: ListEntry, area: QRect) -> QRect:
        note = QFontMetrics(self._small).horizontalAdvance(entry.note)
        return area.adjusted(px(ICON + 11 if self._icon else 6), 0, -note - px(10), 0)
