"""Opening the table to the LAN."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from throneroom.net import protocol
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.link import Link, new_id
from throneroom.ui.network_picker import NO_NETWORK, network_picker
from throneroom.ui.qr import join_link, qr_pixmap
from throneroom.ui.seat_cards import save_seat_cards
from throneroom.ui.theme import px
from throneroom.ui.widgets import STRETCH, Part, button, column, label, picture, row


def how_to_join(link: Link) -> QLayout:
    hosting = link.screen.me.hosting
    assert hosting
    facts = []
    for name, value in (("Address", hosting.address), ("Table code", hosting.code)):
        shown = label(value, "code")
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        facts.append(column(label(name, "caption"), shown, gap=0))
    note = "Scan with a phone on the same Wi-Fi. Computers find the table in their lobby."
    cards = row(button("Print seat cards…", lambda: save_seat_cards(link)), STRETCH)
    words = column(row(*facts, STRETCH, gap=20), label(note, tone="faint", wrap=True), cards, gap=4)
    code = qr_pixmap(join_link(hosting.address, hosting.code), px(148))
    return row(picture(code, "QR code for joining"), words, gap=16)


def _for_control(address: str, code: str) -> QLayout:
    note = "For other Control only, on a phone or a computer. It opens every secret."
    shown = label("-".join(code[n : n + 4] for n in range(0, len(code), 4)), "code")
    words = column(
        label("Control's code", "caption"), shown, label(note, tone="bad", wrap=True), gap=0
    )
    return row(
        words, picture(qr_pixmap(join_link(address, code), px(110)), "QR code for Control"), gap=16
    )


def sharing_dialog(link: Link, close: Callable[[], object]) -> QWidget:
    hosting = link.screen.me.hosting
    assert hosting

    def share(address: str) -> None:
        link.ask(protocol.Share(new_id(), address))

    picker: QComboBox = network_picker(hosting.address.rpartition(":")[0])
    parts: list[Part] = [label(hosting.trouble, tone="bad", wrap=True)] if hosting.trouble else []
    keys = row(STRETCH, button("Close", close, "main" if hosting.address else ""))
    if hosting.address:
        parts.append(how_to_join(link))
        if code := hosting.control_code:
            parts.append(_for_control(hosting.address, code))
        picker.activated.connect(lambda: share(picker.currentData()))
        keys.insertWidget(0, button("Stop hosting", lambda: share("")))
    elif picker.count():
        parts.append(label("Only this computer can reach the table now.", wrap=True))
        keys.addWidget(button("Open to the LAN", lambda: share(picker.currentData()), "main"))
    parts.append(
        row(label("Network"), picker, STRETCH) if picker.count() else label(NO_NETWORK, wrap=True)
    )
    return dialog("Phones and other computers", *parts, keys, width=600)
