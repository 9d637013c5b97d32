"""The volume control."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from throneroom.ui.preferences import Preferences
from throneroom.ui.sound import play
from throneroom.ui.theme import px

STEPS = 10


class VolumeSlider(QSlider):
    """Sets the volume. Each step is heard and remembered at once."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._preferences = preferences
        self.setAccessibleName("Volume")
        self.setRange(0, STEPS)
        self.setPageStep(1)
        self.setMinimumWidth(px(140))
        self.setValue(round(preferences.volume * STEPS))
        self.valueChanged.connect(self._set)

    def _set(self, step: int) -> None:
        self._preferences.volume = step / STEPS
        self._preferences.keep()
        play("coins", self._preferences)
