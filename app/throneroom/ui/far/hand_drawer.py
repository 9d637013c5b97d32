"""A hand that slides over the rail, and the key that calls for it."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from throneroom.sdk import CardRow, Item, Items
from throneroom.sdk.state.log import Line
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.panels.hand_keys import has_secret_hands, hide_key, show_key
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, button, icon_button, label
from throneroom.ui.widgets.layout import STRETCH, Pane, column, frame, row, scrolling

WIDEST = 340
MOST_NEWS = 3


class HandDrawer(QFrame):
    """A seat's hand. It opens with its secrets or a question about cards, and closes with them."""

    outgrown = Signal()
    """What it holds has changed, and may want another width."""

    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._viewer: str | None = None
        self._opened_for_card = False
        self._was_laid_open = False
        self._read: dict[str | None, list[Line]] = {}
        """The private lines that each seat has had in sight, before its hand was last put away."""
        self._private: list[Line] = []
        self._title = ShortLabel(look="heading")
        self._blocks = Blocks(table, "narrow")
        self._choice = Pane()
        self.key = Pane()
        close = icon_button("mdi6.close", "Put the hand away (C)", self.hide)
        top = row(self._title, close, grow=self._title)
        inside = frame(column(self._choice, self._blocks, STRETCH, gap=0))
        self.setLayout(column(top, scrolling(inside, sideways=True), gap=2, margin=8))
        self.setProperty("look", "panel")
        self._blocks.installEventFilter(self)
        table.composer.signals.changed.connect(self._follow_question)

    def toggle(self) -> None:
        self.setVisible(self.isHidden() and self._has_content())

    def fit(self, least: int) -> bool:
        """As narrow as what it holds allows, to keep off the board. Returns whether it changed."""
        width = max(least, min(self._blocks.minimumSizeHint().width() + px(26), px(WIDEST)))
        changed = width != self.width()
        self.setFixedWidth(width)
        return changed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.outgrown.emit()
        return False

    def refresh(self) -> None:
        table, screen = self._table, self._table.screen
        viewer, secret = screen.me.looking_as, has_secret_hands(table)
        self._title.setText(f"{table.name(viewer)}'s hand" if viewer else "Whose hand?")
        self._blocks.show_blocks([*self._news(), *screen.hand.blocks])
        names = [table.name(seat) for seat in screen.me.seats]
        self._choice.fill((secret and not viewer, names), self._build_choice)
        self.key.fill((secret, viewer, names, self._has_content()), self._build_key)
        if secret and viewer != self._viewer:
            self.setVisible(bool(viewer and screen.hand.blocks))
        elif not self._has_content():
            self.hide()
        if not secret and screen.hand.laid_open != self._was_laid_open:
            self.setVisible(screen.hand.laid_open)
        self._was_laid_open = screen.hand.laid_open
        self._viewer = viewer

    def _news(self) -> list[Items]:
        """A seat's unread private lines. The rail is covered, and on a shared screen has none."""
        screen = self._table.screen
        viewer = screen.me.looking_as
        if viewer != self._viewer:
            self._read[self._viewer] = self._private
        self._private = [line for line in screen.log if line.to and viewer in line.to]
        if self.isHidden() and not screen.me.shared:
            self._read[viewer] = self._private
        read, private = self._read.get(viewer, []), self._private
        kept = [
            i.text for block in screen.hand.blocks if isinstance(block, Items) for i in block.items
        ]
        latest = (line for line in private[-MOST_NEWS:] if private.count(line) > read.count(line))
        unread = dict.fromkeys(line.text for line in latest)
        lines = [Item(text, tone="good") for text in unread if text not in kept]
        return [Items("For your eyes only", lines)] if lines else []

    def _has_content(self) -> bool:
        screen = self._table.screen
        return bool(screen.hand.blocks) if screen.me.looking_as else has_secret_hands(self._table)

    def _follow_question(self) -> None:
        composer = self._table.composer
        asked = {option.at for draft in composer.drafts for option in draft.options("card")}
        if self.isHidden() and asked & self._cards():
            self._opened_for_card = True
            self.show()
        elif self._opened_for_card and not composer.active:
            self._opened_for_card = False
            self.hide()

    def _cards(self) -> set[str]:
        blocks = self._table.screen.hand.blocks
        return {card for block in blocks if isinstance(block, CardRow) for card in block.cards}

    def _build_choice(self) -> QWidget | None:
        table, me = self._table, self._table.screen.me
        if me.looking_as or not has_secret_hands(table):
            return None
        keys = (show_key(table, seat, table.name(seat)) for seat in table.seats if seat in me.seats)
        return frame(column(*keys, label("Or hold Q to peek.", tone="faint"), gap=4))

    def _build_key(self) -> QWidget | None:
        table, viewer = self._table, self._table.screen.me.looking_as
        keys = [button("Hand", self.toggle, tip="C")] if self._has_content() else []
        if viewer and has_secret_hands(table):
            keys.append(hide := hide_key(table, viewer))
            hide.setText("Hide")
            hide.setProperty("look", "danger")
        return frame(row(*keys, gap=4)) if keys else None
