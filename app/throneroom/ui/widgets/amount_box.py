"""A box for a whole number, in which what was typed is what is meant."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from throneroom.ui.theme import px

_WHOLE = re.compile(r"\$?\s*([-+]?(?:\d+|\d{1,3}(?:[, ]\d{3})+))")


class AmountBox(QLineEdit):
    """Takes any text and says what is wrong with it, where a spin box would drop digits."""

    def __init__(self, name: str, least: int, most: int, start: int, step: int = 1) -> None:
        super().__init__(str(start), maxLength=16)
        self._start = str(start)
        self._least, self._most, self._step = least, most, step
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setPlaceholderText("0" if least == 0 else "")
        self.setFixedWidth(px(72))

    @property
    def amount(self) -> int | None:
        """None while there is `trouble`."""
        return None if self.trouble else self._number

    @property
    def trouble(self) -> str:
        if (number := self._number) is None:
            return f"Type a whole number from {self._least:,} to {self._most:,}."
        if number > self._most:
            return f"{number:,} is too much: the most is {self._most:,}."
        if number < self._least:
            return f"{number:,} is too little: the least is {self._least:,}."
        return ""

    def step(self, direction: int) -> None:
        stepped = (self._number or 0) + direction * self._step
        self.setText(str(max(self._least, min(stepped, self._most))))
        if self.hasFocus():
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Typing replaces a number that the box came with, wherever in it the click fell."""
        super().mouseReleaseEvent(event)
        if not self.isModified():
            self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.text() == self._start:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.setModified(False)

    @property
    def _number(self) -> int | None:
        found = _WHOLE.fullmatch(self.text().strip() or self.placeholderText())
        return int(re.sub("[, ]", "", found[1])) if found else None
