"""One seat of a game that is being set up: who takes it, and their name."""

from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QCompleter, QFrame

from throneroom.protocol.launch import Sitter
from throneroom.protocol.text import one_line
from throneroom.sdk import Seat
from throneroom.ui.art import Art
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, named, picture, text_box
from throneroom.ui.widgets.layout import STRETCH, row

Kind = Literal["here", "open", "sensible", "random"]
KINDS: dict[Kind, str] = {
    "here": "Person at this screen",
    "open": "Person on a phone or the LAN",
    "sensible": "Bot",
    "random": "Bot, playing at random",
}


class SeatRow(QFrame):
    changed = Signal()

    def __init__(self, seat: Seat, art: Art, known: list[str], guests: dict[str, str]) -> None:
        super().__init__()
        self.seat = seat
        self._guests = guests
        self._kind = named(QComboBox(), f"Who plays {seat.name}")
        self._kind.addItems(list(KINDS.values()))
        for was, guest in guests.items():
            self._kind.addItem(f"{guest}, from the last game", was)
        self._kind.setCurrentText(KINDS["sensible"])
        self._kind.setFixedWidth(px(230))
        self._kind.currentIndexChanged.connect(self._show)
        self._name = text_box(f"Name of {seat.name}'s player", "Name", 40)
        self._name.setCompleter(completer := QCompleter(known, self))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._name.setFixedWidth(px(130))
        role = label(seat.name, "strong", wrap=True)
        role.setFixedWidth(px(84))
        chip = picture(art.chip(seat.name, seat.colour, seat.emblem, px(32)))
        self.setLayout(row(chip, role, self._kind, self._name, STRETCH))
        self._show()

    def give_to(self, kind: Kind, name: str = "") -> None:
        self._kind.setCurrentText(KINDS[kind])
        self._name.setText(name)

    def ask_for_a_name(self) -> None:
        """For someone who played the last game without one."""
        self._name.setPlaceholderText("Who was this?")
        self._name.setToolTip("Someone played the last game without giving a name.")

    def take_over(self, old: "SeatRow") -> None:
        self._kind.setCurrentText(old._kind.currentText())
        self._name.setText(old._name.text())

    @property
    def sitter(self) -> Sitter:
        kind = "open" if self.staying else list(KINDS)[self._kind.currentIndex()]
        return Sitter(kind, one_line(self._name.text()) if kind == "here" else "")

    @property
    def person(self) -> str:
        """The name of whoever is to sit here, if it is known."""
        return self.sitter.name or self._guests.get(self.staying, "")

    @property
    def staying(self) -> str:
        """The seat that this one's guest had in the last game."""
        return self._kind.currentData() or ""

    @staying.setter
    def staying(self, was: str) -> None:
        self._kind.setCurrentIndex(self._kind.findData(was))

    def _show(self) -> None:
        self._name.setHidden(self.sitter.kind != "here")
        self.changed.emit()
