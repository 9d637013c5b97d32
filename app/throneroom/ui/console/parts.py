"""Widgets that several of the console's tabs use."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QPushButton

from throneroom.ui.theme import px


def field(name: str, enter: Callable[[], object] = lambda: None, most: int = 40) -> QLineEdit:
    made = QLineEdit(placeholderText=name, maxLength=most)
    made.setAccessibleName(name)
    made.returnPressed.connect(enter)
    return made


def named(key: QPushButton, name: str) -> QPushButton:
    key.setAccessibleName(name)
    return key


class Listing(QListWidget):
    """Lines of plain text by key. The selection outlasts a change."""

    def __init__(self, name: str, icon: Callable[[str], QIcon] = lambda key: QIcon()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(px(24), px(24)))
        self._icon = icon
        self._lines: list[tuple[str, str]] = []

    @property
    def chosen(self) -> str:
        return (
            self._lines[self.currentRow()][0] if 0 <= self.currentRow() < len(self._lines) else ""
        )

    def choose(self, key: str) -> None:
        keys = [each for each, _ in self._lines]
        self.setCurrentRow(keys.index(key) if key in keys else -1)

    def show_lines(self, lines: Sequence[tuple[str, str]]) -> None:
        chosen, before, self._lines = self.chosen, self._lines, list(lines)
        if [key for key, _ in before] == [key for key, _ in lines]:
            for index, (_, text) in enumerate(lines):
                self.item(index).setText(text)
            return
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        for key, text in lines:
            self.addItem(QListWidgetItem(self._icon(key), text))
        self.choose(chosen)
        self.blockSignals(False)
        self.verticalScrollBar().setValue(scrolled)
