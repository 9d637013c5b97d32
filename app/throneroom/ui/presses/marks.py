"""What a widget can tell the press guard about itself."""

from typing import Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QLineEdit,
    QWidget,
)

W = TypeVar("W", bound=QWidget)


def about(widget: W, subject: object) -> W:
    """What a press on or within it answers, for when the same words can ask another question."""
    widget.setProperty("about", repr(subject))
    return widget


def repeatable(widget: W, repeats: bool = True) -> W:
    """Each of several quick presses counts, while it stays the same control."""
    widget.setProperty("repeatable", repeats)
    return widget


def draggable(widget: QWidget) -> None:
    """It can be pressed, and a second press that moves off is a drag and so is meant."""
    widget.setProperty("draggable", True)


def takes_letters(widget: QWidget) -> None:
    """Letters pressed within it are typing, and can come doubled."""
    widget.setProperty("takes_letters", True)


def typing_elsewhere(widget: QWidget) -> bool:
    """Whether taking the focus would turn the rest of someone's sentence into answers."""
    focus = widget.window().focusWidget()
    if not isinstance(focus, QLineEdit) or widget.isAncestorOf(focus):
        return False
    return focus.isVisible() and focus.isModified() and bool(focus.text())


@runtime_checkable
class Rows(Protocol):
    def rows_in_sight(self) -> list[tuple[QRect, str]]:
        """Where each is in the list's viewport, and what it stands for."""


def leads_to(widget: W, action: str, *answers: object) -> W:
    """Say which move a key begins, so that a coach can point it out."""
    widget.setProperty("leads_to", repr([action, *answers]))
    return widget
