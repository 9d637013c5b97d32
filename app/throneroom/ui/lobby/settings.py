"""The settings that last from one run to the next."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from throneroom.protocol.names import checked
from throneroom.sdk import Refusal
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.preferences import PACES, SWITCHES, Preferences
from throneroom.ui.widgets.basic import button, check_box, drop_down, label
from throneroom.ui.widgets.layout import STRETCH, centred, form_rows, row
from throneroom.ui.widgets.volume import VolumeSlider


class Settings(QWidget):
    done = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._name = QLineEdit(preferences.name, maxLength=40)
        paces = {pace: words for words, pace in PACES.items()}
        self._pace = drop_down("Pace", paces, preferences.pace)
        fields = {"Your name": self._name, "Pace": self._pace, "Volume": VolumeSlider(preferences)}
        form = form_rows(fields)
        self._switches = {name: check_box(text) for name, text in SWITCHES.items()}
        for name, switch in self._switches.items():
            switch.setChecked(getattr(preferences, name))
        self._trouble = label(tone="bad", wrap=True)
        keys = row(STRETCH, button("Done", self._keep, "main"))
        card = dialog("Settings", form, *self._switches.values(), self._trouble, keys)
        self.setLayout(centred(card))
        QShortcut(QKeySequence("Esc"), self, self._keep)
        self.setFocusProxy(self._name)

    def _keep(self) -> None:
        preferences = self._preferences
        try:
            preferences.name = checked(self._name.text()) or preferences.name
        except Refusal as refusal:
            self._trouble.setText(refusal.text)
            return
        preferences.pace = self._pace.currentData()
        for name, switch in self._switches.items():
            setattr(preferences, name, switch.isChecked())
        preferences.keep()
        self.done.emit()
