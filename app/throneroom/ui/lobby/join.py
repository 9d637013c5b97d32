"""Joining someone else's table."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from throneroom.lan.addresses import USUAL_PORT, Invitation
from throneroom.lan.permission import advice
from throneroom.protocol.codes import CONTROL_CODE_LENGTH, plain_code
from throneroom.protocol.names import checked
from throneroom.protocol.text import one_line
from throneroom.sdk import Refusal
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.widgets.basic import button, check_box, label
from throneroom.ui.widgets.layout import STRETCH, centred, form_rows, row


class Join(QWidget):
    cancelled = Signal()
    joined = Signal(object, str, bool)

    def __init__(self, address: str, code: str, name: str, projector: bool = False) -> None:
        super().__init__()
        self._address = QLineEdit(address, placeholderText=f"192.168.1.20:{USUAL_PORT}")
        self._code = QLineEdit(code, placeholderText="Or the code on your seat card", maxLength=20)
        self._name = QLineEdit(name, maxLength=40)
        self.trouble = label(tone="bad", wrap=True)
        self._join = button("Join", self.submit, "main")
        fields = {"Address": self._address, "Table code": self._code, "Your name": self._name}
        for field in fields.values():
            field.returnPressed.connect(self.submit)
        QShortcut(QKeySequence("Esc"), self, self.cancelled.emit)
        keys = row(button("Back", self.cancelled.emit), STRETCH, self._join)
        self._projector = check_box(
            "Be the hall's projector: no seat and no secrets", "Be the projector"
        )
        self._projector.setChecked(projector)
        asks = advice().beforehand if advice().if_unreachable else ""  # only a Mac, of a guest
        warning = label(asks, tone="faint", wrap=True) if asks else None
        parts = form_rows(fields), self._projector, warning, self.trouble, keys
        self.setLayout(centred(dialog("Join a table", *parts)))
        self.setFocusProxy(self._code if address else self._address)

    def say(self, trouble: str) -> None:
        self.trouble.setText(trouble)
        self._join.setEnabled(True)
        self._join.setText("Join")

    def wait(self, why: str) -> None:
        """The table has asked us to come back shortly, and the link will."""
        self.trouble.setText(f"{why} Trying again…")

    def submit(self) -> None:
        if not self._join.isEnabled():
            return
        try:
            invitation = Invitation.parse(self._address.text())
            invitation = replace(invitation, code=invitation.code or self._code.text().strip())
            if not (invitation.code or invitation.key):
                raise Refusal("Type the table's code. The host's screen shows it.")
            is_control = len(plain_code(invitation.code)) == CONTROL_CODE_LENGTH
            if not (is_control or invitation.key or self._projector.isChecked()):
                checked(self._name.text())
        except Refusal as refusal:
            self.say(refusal.text)
            return
        self.trouble.clear()
        self._join.setEnabled(False)
        self._join.setText("Connecting…")
        self.joined.emit(invitation, one_line(self._name.text()), self._projector.isChecked())
