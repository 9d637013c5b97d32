"""A hand in one low row, with a key for each part of it that is out of sight."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from throneroom.sdk import AnyBlock
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, named
from throneroom.ui.widgets.layout import STRETCH, Pane, column, frame, row, scrolling

HEIGHT, KEYS_WIDTH = 114, 116
MOST_KEYS = 4


class HandStrip(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._blocks = Blocks(table, "strip")
        self._titles: list[str] = []
        self._area = scrolling(self._blocks, sideways=True)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._keys = Pane()
        self._keys.setFixedWidth(px(KEYS_WIDTH))
        self._keys.hide()
        self.setLayout(row(self._area, self._keys, gap=4, grow=self._area))
        self.setFixedHeight(px(HEIGHT))
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show_keys)
        for watched in (self._blocks, self._area):
            watched.installEventFilter(self)

    def show_blocks(self, blocks: Sequence[AnyBlock]) -> None:
        was, self._titles = self._titles, [block.title for block in blocks]
        if was[:1] != self._titles[:1]:  # what a game puts first is to be read
            self._area.horizontalScrollBar().setValue(0)
        self._blocks.show_blocks(blocks)
        self._soon.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._soon.start()
        return False

    def _show_keys(self) -> None:
        overflows = self._blocks.minimumSizeHint().width() > self.width()
        left = self._area.horizontalScrollBar().value()
        right = left + self._area.viewport().width()
        unseen = [
            (index, title, slot.x() >= left)
            for index, (title, slot) in enumerate(
                zip(self._titles, self._blocks.slots, strict=False)
            )
            if overflows and title and (slot.x() < left or slot.geometry().right() > right)
        ]
        self._keys.setVisible(overflows)
        self._keys.fill(unseen, partial(self._build_keys, unseen))

    def _build_keys(self, unseen: list[tuple[int, str, bool]]) -> QWidget:
        """Of too many, the last of those ahead, and the first of those behind."""
        behind = [each for each in unseen if not each[2]]
        ahead = [each for each in unseen if each[2]][bool(behind) - MOST_KEYS :]
        keys = []
        for index, title, is_ahead in behind[: MOST_KEYS - len(ahead)] + ahead:
            key = button("", partial(self._scroll_to, index), "quiet", title)
            key.setStyleSheet(f"padding: {px(3)}px; min-height: 0; text-align: right")
            room = px(KEYS_WIDTH - 24)
            words = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
            key.setText((f"{words} »" if is_ahead else f"« {words}").replace("&", "&&"))
            keys.append(named(key, f"Show {title}"))
        return frame(column(*keys, STRETCH, gap=0))

    def _scroll_to(self, index: int) -> None:
        self._area.horizontalScrollBar().setValue(self._blocks.slots[index].x())
