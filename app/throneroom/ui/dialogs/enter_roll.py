"""Asking Control what came up at the real table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.protocol.messages import Wanted
from throneroom.sdk import listed
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.widgets.basic import bind_key, button, label, searchable
from throneroom.ui.widgets.layout import STRETCH, Part, flowing, row

MOST_BUTTONS = 20


def dice_dialog(
    wanted: Wanted, entered: list[str], enter: Callable[[int], object], close: Callable[[], object]
) -> QWidget:
    def choose(index: int) -> None:
        close()
        enter(index)

    rolled = isinstance(wanted.possible[0], int)
    values: Part
    if len(wanted.labels) > MOST_BUTTONS:
        values = listing = searchable("What came up", "Type or choose")
        listing.addItems(wanted.labels)
        listing.setCurrentIndex(-1)
        listing.activated.connect(choose)
    else:
        keys = [button(words, partial(choose, n)) for n, words in enumerate(wanted.labels)]
        for key, words in zip(keys, wanted.labels, strict=True):
            if rolled and len(words) == 1:
                bind_key(key, words)
        values = flowing(keys, 420)
    so_far = f"So far: {listed(entered)}." if entered else "Nothing happens until the last is in."
    return dialog(
        "What was rolled?" if rolled else "What was drawn?",
        label(f"For: {wanted.stream}", "strong"),
        label(so_far, tone="faint", wrap=True),
        values,
        row(STRETCH, button("Cancel", close)),
    )
