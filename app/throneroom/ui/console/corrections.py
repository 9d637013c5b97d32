"""The map tools' tray, the overrides, and the list from which any entry is taken back."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Reverse
from throneroom.protocol.desk import Correction
from throneroom.protocol.prompts import OVERRIDES
from throneroom.ui.board.tools.tray import PieceTray
from throneroom.ui.keys import REDO, native
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import bind_key, button, icon_button, label, named
from throneroom.ui.widgets.layout import (
    STRETCH,
    KeyedColumn,
    Pane,
    column,
    flowing,
    frame,
    row,
    scrolling,
)

HOW = (
    "Drag any piece anywhere; with Shift, one from a stack. Point at it for +, − and delete. "
    "Click a place to set its holder."
)
INVENTIONS = ("token", "card")


class CorrectionsTab(QWidget):
    """The Map tab. While it shows, the mouse sets the board by hand and makes no move."""

    def __init__(self, table: TableContext, width: int = 345) -> None:
        super().__init__()
        self._table = table
        self._width = width
        self._tray = PieceTray(table, width)
        self._inventions, self._forms = Pane(), Pane()
        self._made = KeyedColumn()
        take_back = table.arranging.take_back
        undo = icon_button("mdi6.undo", native("Take back my last (Ctrl+Z)"), take_back, "Undo")
        redo = icon_button(
            "mdi6.redo", native(f"Redo ({REDO})"), partial(take_back, redo=True), "Redo"
        )
        for key in ("Ctrl+Y", "Ctrl+Shift+Z"):
            bind_key(redo, key)
        rewind = button("Rewind…", table.history_wanted.emit, "quiet", "Rewind the whole table")
        page = column(
            label(HOW, tone="faint", wrap=True),
            self._inventions,
            self._tray,
            self._forms,
            self._made,
            STRETCH,
            margin=2,
        )
        self.setLayout(
            column(row(undo, redo, STRETCH, rewind, gap=0), scrolling(frame(page)), gap=2)
        )

    def refresh(self) -> None:
        if not self.isVisible():
            return
        composer = self._table.composer
        drafts = [draft for draft in composer.offers if draft.prompt == OVERRIDES]

        def build(inventions: bool) -> QWidget:
            chosen = (draft for draft in drafts if (draft.offer.action in INVENTIONS) == inventions)
            keys = [button(draft.offer.label, partial(composer.begin, draft)) for draft in chosen]
            return frame(flowing(keys, self._width))

        self._tray.refresh()
        self._inventions.fill(drafts, partial(build, True))
        self._forms.fill(drafts, partial(build, False))
        made = reversed(self._table.link.screen.desk.corrections)
        self._made.show_widgets({each.id: (each, partial(self._card, each)) for each in made})

    def showEvent(self, event: QShowEvent) -> None:
        self._table.arranging.set_open(True)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._table.arranging.set_open(False)

    def _card(self, made: Correction) -> QWidget:
        text, tone = (f"Taken back: {made.text}", "faint") if made.reversed else (made.text, "")
        words = label(text, tone=tone, wrap=True)
        line = row(words, margin=8, grow=words)
        if not made.reversed:
            reverse = button("Take back", partial(self._table.link.do, Reverse(made.id)))
            line.addWidget(named(reverse, f"Take back: {made.text}"))
        return frame(line, "card")
