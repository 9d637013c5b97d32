"""A drop-down of encodings, each beside what it would make of a word from the file."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from throneroom.sdk.packs.decoding import ENCODINGS, Decoded


class EncodingBox(QComboBox):
    """Offers encodings by a spelling, since nobody knows their file's by name."""

    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName("Encoding")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(len(ENCODINGS) + 1)
        self.activated.connect(lambda: choose(self.currentData()))
        self._shows: object = None
        self.hide()

    def show_reading(self, decoded: Decoded | None) -> None:
        """Hidden for Unicode, where there is nothing to choose."""
        self.setVisible(bool(decoded and decoded.sample))
        if decoded and (shows := (decoded.sample, decoded.encoding)) != self._shows:
            self._shows = shows
            self.clear()
            for encoding in dict.fromkeys([*ENCODINGS, decoded.encoding]):
                script = f", {ENCODINGS[encoding]}" if encoding in ENCODINGS else ""
                self.addItem(f"{decoded.sample_in(encoding)} ({encoding}{script})", encoding)
            self.setCurrentIndex(self.findData(decoded.encoding))
