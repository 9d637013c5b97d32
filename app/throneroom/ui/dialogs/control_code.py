"""Control's own code, and replacing it once a player has seen it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import NewControlCode
from throneroom.ui.dialogs.overlay import dialog, question
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, picture
from throneroom.ui.widgets.layout import STRETCH, Pane, column, row
from throneroom.ui.widgets.qr import join_link, qr_pixmap

WARNING = "For other Control only, on a phone or a computer. It opens every secret."
REPLACING = (
    "The old code stops working, and every other device that came in by it is shut out. "
    "Players are not disturbed."
)
REPLACED = "Replaced. This is the new code, and the old one no longer works."


def control_code_dialog(table: TableContext, first: str, back: Callable[[], object]) -> QWidget:
    """`first` is the code that it was opened with. It is built again when the code changes."""
    pages = Pane()

    def show() -> None:
        pages.fill("code", lambda: _code(table, first, ask, back))

    def ask() -> None:
        title, replace = "Replace Control's code?", partial(table.link.do, NewControlCode())
        pages.fill("ask", lambda: question(title, REPLACING, "Replace it", replace, show))

    show()
    return pages


def _code(
    table: TableContext, first: str, replace: Callable[[], object], back: Callable[[], object]
) -> QWidget:
    hosting = table.link.screen.me.hosting
    assert hosting
    code = hosting.control_code
    shown = label("-".join(code[n : n + 4] for n in range(0, len(code), 4)), "code")
    words = column(STRETCH, shown, label(WARNING, tone="bad", wrap=True), STRETCH, gap=0)
    square = qr_pixmap(join_link(hosting.address, code), px(148))
    keys = row(
        button("Replace it…", replace, "danger", "For a code that a player has seen"),
        STRETCH,
        button("Hide it", back, "main"),
    )
    done = [label(REPLACED, tone="good", wrap=True)] if code != first else []
    scan = row(words, picture(square, "QR code for Control"), gap=16)
    return dialog("Control's code", *done, scan, keys, width=600)
