"""Under the board: what can be done now, and the hand."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from throneroom.net import protocol
from throneroom.ui.composer import Draft
from throneroom.ui.context import TableContext
from throneroom.ui.link import new_id
from throneroom.ui.panels.blocks import Blocks
from throneroom.ui.panels.form import Form, asks_on_the_board
from throneroom.ui.theme import px
from throneroom.ui.widgets import (
    STRETCH,
    Part,
    Slot,
    button,
    column,
    frame,
    label,
    picture,
    row,
    scrolling,
)


class Tray(QFrame):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._actions = Slot()
        self._sharing = Slot()
        self._hand = Blocks(table, "strip")
        actions = scrolling(self._actions, sideways=True)
        actions.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        actions.setFixedHeight(px(40))
        self._hand_area = scrolling(self._hand, sideways=True)
        self._hand_area.setFixedHeight(px(108))
        self.setProperty("look", "panel")
        layout = column(row(actions, self._sharing), self._hand_area, gap=2)
        layout.setContentsMargins(px(12), px(4), px(12), 0)
        self.setLayout(layout)
        table.composer.changed.connect(self._show_actions)

    def refresh(self) -> None:
        screen = self._table.screen
        self.setVisible(bool(screen.me.seats))
        self._hand.show_blocks(screen.hand.blocks)
        self._hand_area.setVisible(screen.me.looking_as is not None)
        self._show_actions()
        self._sharing.fill((screen.me.seats, screen.me.looking_as), self._build_sharing)

    def main_action(self) -> Draft | None:
        mains = [offer for offer in self._table.composer.offers if offer.offer.main]
        return mains[0] if mains and len({offer.seat for offer in mains}) == 1 else None

    def _show_actions(self) -> None:
        composer = self._table.composer
        if asks_on_the_board(self._table):
            self._actions.fill(
                (composer.drafts, composer.menu), lambda: Form(self._table, strip=True)
            )
        else:
            self._actions.fill([(d.key, d.offer) for d in composer.offers], self._build_actions)

    def _build_actions(self) -> QWidget:
        table = self._table
        awaited = {prompt.seat for prompt in table.screen.prompts if prompt.awaited}
        by_seat: dict[str, list[Draft]] = {}
        for draft in sorted(
            table.composer.offers, key=lambda d: (d.seat not in awaited, not d.offer.main)
        ):
            if draft.offer.listed:
                by_seat.setdefault(draft.seat, []).append(draft)
        parts: list[Part] = []
        for seat, drafts in by_seat.items():
            # On a shared screen, those who are only free to act do so from their own hand.
            if seat in awaited or seat == table.screen.me.looking_as:
                parts.append(picture(table.chip(seat, px(26)), table.who(seat)))
                parts += map(self._action_button, drafts)
        return frame(row(*parts, STRETCH, gap=6))

    def _action_button(self, draft: Draft) -> QPushButton:
        offer = draft.offer
        brief = offer.preview if len(offer.preview) <= 28 else ""
        made = button(
            " · ".join(filter(None, [offer.label, brief])),
            partial(self._table.composer.begin, draft),
            "main" if offer.main else "",
            offer.preview,
        )
        made.setAccessibleName(offer.label)
        return made

    def _build_sharing(self) -> QWidget | None:
        """With several people at this screen, each can open their own hand and close it."""
        table, me = self._table, self._table.screen.me
        if len(me.seats) < 2:
            return None

        def look(seat: str | None) -> None:
            table.link.ask(protocol.Look(new_id(), seat))

        if me.looking_as:
            return frame(
                row(button(f"Hide {table.role(me.looking_as)}'s secrets", lambda: look(None)))
            )
        keys = []
        for seat in me.seats:
            name = f"Show {table.role(seat)}'s secrets"
            keys.append(key := button("", partial(look, seat), "quiet", name))
            key.setAccessibleName(name)
            key.setIcon(QIcon(table.chip(seat, px(24))))
            key.setIconSize(
                key.iconSize().scaled(px(24), px(24), Qt.AspectRatioMode.KeepAspectRatio)
            )
        return frame(row(label("Others look away:", tone="faint"), *keys, gap=0))
