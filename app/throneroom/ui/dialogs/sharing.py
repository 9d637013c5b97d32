"""Opening the table to the LAN."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from throneroom.net import protocol
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.link import Link, new_id
from throneroom.ui.network_picker import NO_NETWORK, network_picker
from throneroom.ui.widgets import STRETCH, Part, button, column, label, row


def how_to_join(hosting: protocol.Hosting) -> QLayout:
    facts = []
    for name, value in (("Address", hosting.address), ("Table code", hosting.code)):
        shown = label(value, "code")
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        facts.append(column(label(name, "caption"), shown, gap=0))
    note = "Others find this table in their lobby, or type its address. They need the code."
    return column(row(*facts, STRETCH, gap=28), label(note, tone="faint", wrap=True), gap=4)


def sharing_dialog(link: Link, close: Callable[[], object]) -> QWidget:
    hosting = link.screen.me.hosting
    assert hosting

    def share(address: str) -> None:
        link.ask(protocol.Share(new_id(), address))

    picker: QComboBox = network_picker(hosting.address.rpartition(":")[0])
    parts: list[Part] = [label(hosting.trouble, tone="bad", wrap=True)] if hosting.trouble else []
    keys = row(STRETCH, button("Close", close, "main" if hosting.address else ""))
    if hosting.address:
        parts.append(how_to_join(hosting))
        picker.activated.connect(lambda: share(picker.currentData()))
        keys.insertWidget(0, button("Stop hosting", lambda: share("")))
    elif picker.count():
        parts.append(label("Only this computer can reach the table now.", wrap=True))
        keys.addWidget(button("Open to the LAN", lambda: share(picker.currentData()), "main"))
    parts.append(
        row(label("Network"), picker, STRETCH) if picker.count() else label(NO_NETWORK, wrap=True)
    )
    return dialog("Play over the LAN", *parts, keys, width=520)
