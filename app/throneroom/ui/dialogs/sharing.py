"""Opening the table to the LAN."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from throneroom.client.requests import new_id
from throneroom.lan.permission import advice
from throneroom.protocol import messages
from throneroom.ui.console.printed_cards import save_seat_cards
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.dialogs.wifi import ask_for_wifi
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import is_far, px
from throneroom.ui.widgets.basic import button, label, picture
from throneroom.ui.widgets.layout import STRETCH, Part, column, row
from throneroom.ui.widgets.network_picker import NO_NETWORK, network_picker
from throneroom.ui.widgets.qr import join_link, qr_pixmap, wifi_link

MOBILE_DATA = "If the page will not open, turn mobile data off, and stay on the Wi-Fi if asked."
MAY_SLEEP = "This computer cannot be kept awake. Turn its sleep off until the game is over."


def joining_dialog(table: TableContext, title: str, *beneath: Part) -> QWidget:
    """With the way in first. A far screen's code is large enough to scan from a sofa."""
    link = table.link
    hosting = link.screen.me.hosting
    assert hosting
    facts = []
    for name, value in (("Address", hosting.address), ("Table code", hosting.code)):
        shown = label(value, "code")
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        facts.append(column(label(name, "caption"), shown, gap=0))
    note = "Scan with a phone on the same Wi-Fi. Computers find the table in their lobby."
    keys = row(
        button("Print seat cards…", lambda: save_seat_cards(link)),
        button("Wi-Fi code…", lambda: ask_for_wifi(table)),
        STRETCH,
    )
    tips = label(
        f"{note} {MOBILE_DATA} {advice().if_nobody_joins}".strip(), tone="faint", wrap=True
    )
    words = column(row(*facts, STRETCH, gap=20), tips, keys, gap=4)
    address = join_link(hosting.address, hosting.code)
    code = picture(qr_pixmap(address, px(320 if is_far() else 148)), "QR code for joining")
    wifi = [_for_wifi(*table.wifi)] if table.wifi[0] else []
    if hosting.may_sleep:
        beneath = (label(MAY_SLEEP, tone="bad", wrap=True), *beneath)
    if is_far():
        beside = column(*wifi, words, *beneath)
        return dialog(title, row(column(code, STRETCH), beside, gap=20), width=960)
    return dialog(title, *wifi, row(code, words, gap=16), *beneath, width=600)


def _for_wifi(name: str, password: str) -> QLayout:
    """On the other side from the table's code, so that a camera sees one at a time."""
    caption = label("First join the Wi-Fi", "caption")
    words = column(STRETCH, caption, label(name, "strong", wrap=True), STRETCH, gap=0)
    code = qr_pixmap(wifi_link(name, password), px(110))
    return row(words, STRETCH, picture(code, "QR code for the Wi-Fi"), gap=16)


def sharing_dialog(
    table: TableContext, close: Callable[[], object], for_control: Callable[[], object]
) -> QWidget:
    """Players gather to scan their code, so Control's is in a dialog of its own."""
    link = table.link
    hosting = link.screen.me.hosting
    assert hosting

    def share(address: str) -> None:
        link.ask(messages.Share(new_id(), address))

    picker: QComboBox = network_picker(hosting.address.rpartition(":")[0])
    parts: list[Part] = [label(hosting.trouble, tone="bad", wrap=True)] if hosting.trouble else []
    keys = row(STRETCH, button("Close", close, "main" if hosting.address else ""))
    if hosting.address:
        if hosting.control_code:
            tip = "Show it only when no player can see this screen"
            keys.insertWidget(0, button("Control's code…", for_control, tip=tip))
        picker.activated.connect(lambda: share(picker.currentData()))
        keys.insertWidget(0, button("Stop hosting", lambda: share("")))
    elif picker.count():
        closed = f"Only this computer can reach the table now. {advice().beforehand}"
        parts.append(label(closed.strip(), wrap=True))
        keys.addWidget(button("Open to the LAN", lambda: share(picker.currentData()), "main"))
    parts.append(
        row(label("Network"), picker, STRETCH) if picker.count() else label(NO_NETWORK, wrap=True)
    )
    title = "Phones and other computers"
    if hosting.address:
        return joining_dialog(table, title, *parts, keys)
    return dialog(title, *parts, keys, width=600)
