"""What could be pressed in a window at one moment, and what each press would mean."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QWidget

from throneroom.ui.presses.marks import Rows


@dataclass(frozen=True)
class Keystroke:
    key: int
    control: bool


@dataclass(frozen=True)
class Pressable:
    area: QRect
    meaning: tuple[str, ...]
    repeatable: bool = False
    draggable: bool = False
    main: bool = False


@dataclass(frozen=True)
class Glimpse:
    """What could be pressed at one moment."""

    controls: list[Pressable]
    focus: tuple[str, ...]

    def at(self, point: QPoint) -> list[Pressable]:
        return [control for control in self.controls if control.area.contains(point)]

    def meant_by(self, aim: "QPoint | Keystroke") -> set[tuple[str, ...]]:
        if isinstance(aim, QPoint):
            return {control.meaning for control in self.at(aim)}
        if self.focus and not aim.control:
            return {self.focus}
        return {control.meaning for control in self.controls if control.main}


def look_at(window: QWidget) -> Glimpse:
    controls = []
    for widget in window.findChildren(QWidget):
        if not (widget.isVisible() and _is_pressed(widget) and widget.window() is window):
            continue
        meaning = _meaning(widget)
        if isinstance(widget, QAbstractItemView) and isinstance(widget, Rows):
            port = widget.viewport()
            corner = port.mapTo(window, QPoint())
            controls += [
                Pressable((area & port.rect()).translated(corner), (*meaning, row), True)
                for area, row in widget.rows_in_sight()
            ]
            continue
        area = widget.visibleRegion().boundingRect().translated(widget.mapTo(window, QPoint()))
        repeats = isinstance(widget, QAbstractItemView) or bool(widget.property("repeatable"))
        drags, main = bool(widget.property("draggable")), widget.property("look") == "main"
        controls.append(Pressable(area, meaning, repeats, drags, main))
    focus = window.focusWidget()
    takes_keys = focus is not None and (_is_pressed(focus) or is_for_typing(focus))
    return Glimpse(controls, _meaning(focus) if focus and takes_keys else ())


def _is_pressed(widget: QWidget) -> bool:
    kinds = QAbstractButton, QComboBox, QAbstractItemView
    return isinstance(widget, kinds) or bool(widget.property("draggable"))


def is_for_typing(widget: QWidget | None) -> bool:
    editable = isinstance(widget, QComboBox) and widget.isEditable()
    takes_text = Qt.WidgetAttribute.WA_InputMethodEnabled
    return editable or (widget is not None and widget.testAttribute(takes_text))


def _meaning(widget: QWidget) -> tuple[str, ...]:
    subjects = filter(None, (each.property("about") for each in lineage(widget)))
    return widget.accessibleName(), *subjects


def lineage(widget: QWidget | None) -> list[QWidget]:
    found = []
    while widget is not None:
        found.append(widget)
        widget = widget.parentWidget()
    return found
