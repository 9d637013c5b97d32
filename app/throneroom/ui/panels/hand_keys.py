"""Opening and closing hands, on a screen that several people share."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, set_picture


def has_secret_hands(table: TableContext) -> bool:
    me = table.screen.me
    return bool(me.shared and me.seats) and table.screen.room.open_hands is None


def hide_key(table: TableContext, seat: str) -> QPushButton:
    def hide() -> None:
        table.link.ask(messages.Look(new_id(), None))

    return button(f"Hide {table.name(seat)}'s secrets", hide)


def show_key(table: TableContext, seat: str, words: str) -> QPushButton:
    """With no words it is only the seat's emblem."""
    name = f"Show {table.name(seat)}'s secrets"
    key = button(words, partial(table.hand_wanted.emit, seat), "" if words else "quiet", name)
    key.setAccessibleName(name)
    set_picture(key, table.chip(seat, px(24)))
    return key
