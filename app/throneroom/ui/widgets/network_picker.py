"""Choosing which of this computer's networks to host on."""

from PySide6.QtWidgets import QComboBox

from throneroom.lan import addresses
from throneroom.ui.widgets.basic import drop_down

NO_NETWORK = "This computer is on no network. Connect to one, then try again."


def network_picker(current: str = "") -> QComboBox:
    own = addresses.own_addresses()
    return drop_down("Network", {at: f"{at} ({adapter})" for at, adapter in own.items()}, current)
