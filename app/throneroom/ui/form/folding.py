"""Keys that are too many for one row of the question bar."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import tip_markup
from throneroom.ui.widgets.layout import STRETCH, column, frame, row

GAP = 6
FEWEST_LETTERS = 8


def span(keys: Sequence[QPushButton]) -> int:
    return sum(key.sizeHint().width() + px(GAP + 2) for key in keys)


def in_two_rows(keys: list[QPushButton], width: int, parent: QWidget) -> QFrame:
    """The longest give up words until both rows are within the width. Their tips keep them."""
    made = frame(rows := column(gap=2), "crowded")
    made.setParent(parent)
    whole = {key: key.text() for key in keys}
    for key in keys:
        key.setParent(made)
        key.setIconSize(QSize(px(16), px(16)))
        key.style().polish(key)
    while max(map(span, lines := _halved(keys))) > width:
        longest = max(keys, key=lambda key: len(key.text()))
        if len(longest.text()) <= FEWEST_LETTERS:
            break
        if longest.text() == whole[longest]:
            longest.setToolTip(tip_markup(whole[longest].replace("&&", "&")) + longest.toolTip())
        longest.setText(_shorter(longest.text()))
    for line in lines:
        rows.addLayout(row(*line, STRETCH, gap=GAP))
    return made


def _halved(keys: list[QPushButton]) -> tuple[list[QPushButton], list[QPushButton]]:
    half = min(range(1, len(keys) + 1), key=lambda n: max(span(keys[:n]), span(keys[n:])))
    return keys[:half], keys[half:]


def _shorter(words: str) -> str:
    """What follows a dot is a forecast, and goes first."""
    return words.rpartition(" · ")[0] or f"{words[:-3].rstrip()}…"
