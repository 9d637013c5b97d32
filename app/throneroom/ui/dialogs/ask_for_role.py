"""Getting a role at a table with Control: by its card, or by asking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Claim, Knock, Sit
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, label, text_box
from throneroom.ui.widgets.layout import STRETCH, Part, flowing, row

_TYPED = "typed seat code"


def door_dialog(table: TableContext, close: Callable[[], object]) -> QWidget:
    link, screen = table.link, table.link.screen
    # Every arrival in the hall builds this afresh, which must not interrupt the typing.
    code = text_box("Seat code", "The code on your seat card", 20, table.property(_TYPED) or "")
    code.textChanged.connect(partial(table.setProperty, _TYPED))
    QTimer.singleShot(0, code, code.setFocus)

    def claim() -> None:
        if code.text().strip():
            link.do(Claim(code.text()))

    parts: list[Part] = [row(code, button("Open my seat", claim, "main"))]
    keys = row(STRETCH, button("Just watch", close))
    if number := screen.me.knock:
        parts.append(
            label(f"Go to Control, and say that you are number {number}.", "lead", wrap=True)
        )
    else:
        keys.insertWidget(0, button("I have no card: ask Control", partial(link.do, Knock())))
    free = [seat for seat, sitting in screen.room.seats.items() if sitting.kind == "open"]
    if free and screen.room.free_seating:
        roles = [button(f"Play {table.role(seat)}", partial(link.do, Sit(seat))) for seat in free]
        parts += [label("Or take an open role", "caption"), flowing(roles, 560)]
    return dialog("Your role", *parts, keys, width=600)
