"""A note as a card, and the one that opens over the page when it is asked for."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from throneroom.protocol.teaching import Explanation
from throneroom.ui import theme
from throneroom.ui.presses.marks import about
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.explaining import unexplained
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, column, frame, row, scrolling

WIDTH = 330


def note_card(
    note: Explanation, keys: dict[str, Callable[[], object]], *, size: int = 15
) -> QFrame:
    title = label(note.title, wrap=True)
    title.setStyleSheet(f"color: {theme.GOLD}; font-weight: bold")
    unexplained(title)
    parts: list[Part] = [title, *(label(line, wrap=True) for line in note.lines)]
    if note.rows:
        parts.append(grid := QGridLayout())
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(px(14))
        for down, cells in enumerate(note.rows):
            for across, cell in enumerate(cells):
                grid.addWidget(made := label(cell, wrap=not across), down, across)
                if across:
                    made.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
    parts.append(row(STRETCH, *(button(words, do, "quiet") for words, do in keys.items()), gap=2))
    card = frame(column(*parts, gap=4, margin=8), "card")
    card.setStyleSheet(f"QLabel, QPushButton {{ font-size: {px(size)}px }}")
    card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
    return about(card, note.title)


class OpenNote(Pane):
    """The open note. It goes when a move is begun, at Escape, or when the screen changes hands."""

    def __init__(self, table: TableContext, page: QWidget) -> None:
        super().__init__()
        self._table, self._page = table, page
        self.title = ""
        self.answers: QWidget | None = None
        """The bar along the foot, which it never covers."""
        self.setParent(page)
        self.hide()
        table.explainer.wanted.connect(self.open)
        table.composer.signals.begun.connect(self.hide)

    def open(self, note: Explanation, near: QPoint) -> None:
        """`near` is a point of the desktop, which it keeps clear of."""
        page, gap, self.title = self._page, px(14), note.title
        keys: dict[str, Callable[[], object]] = {"Close": self.hide}
        if note.rule:
            keys = {"Read the rule": lambda: self._read(note.rule), **keys}
        self.fill(note, lambda: note_card(note, keys, size=17 if theme.is_far() else 15))
        assert self.content
        self.content.ensurePolished()
        width = min(px(WIDTH), page.width())
        at = page.mapFromGlobal(near)
        foot = self.answers.mapTo(page, QPoint()).y() if self.answers else page.height()
        if (height := self.content.heightForWidth(width)) > foot:
            width = min(2 * width, page.width())
            height = min(foot, self.content.heightForWidth(width))
            self.fill((note, "long"), lambda: scrolling(note_card(note, keys)))
        self.resize(width, height)
        top = at.y() + gap if at.y() + gap + height <= foot else min(at.y() - gap, foot) - height
        self.move(max(0, min(at.x() - width // 2, page.width() - width)), max(0, top))
        self.show()
        self.raise_()

    def _read(self, rule: str) -> None:
        self.hide()
        self._table.rule_wanted.emit(rule)
