"""Widgets that several of the console's tabs use, and guards against a hurried hand."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QTabBar,
    QTabWidget,
    QWidget,
)

from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import text_box


def field(name: str, enter: Callable[[], object] = lambda: None, most: int = 40) -> QLineEdit:
    made = text_box(name, name, most)
    made.returnPressed.connect(enter)
    return made


def tight(key: QPushButton) -> QPushButton:
    key.setStyleSheet(f"QPushButton {{ padding: {px(1)}px {px(6)}px; }}")
    return key


def ignore_the_wheel(page: QWidget) -> None:
    """Scrolling a page must not turn what passes under the pointer, such as the clock speed."""
    deaf = _Deaf(page, QEvent.Type.Wheel)
    for child in page.findChildren(QWidget):
        if isinstance(child, QComboBox | QSpinBox | QTabBar):
            child.installEventFilter(deaf)
            if child.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                child.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def focus_the_page(tabs: QTabWidget) -> None:
    """On turning a tab Qt would focus the page's first button, for a stray Enter to press."""

    def turned() -> None:
        if not tabs.tabBar().hasFocus() and (page := tabs.currentWidget()):
            page.setFocus()

    tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
    tabs.currentChanged.connect(turned)


class _Deaf(QObject):
    def __init__(self, parent: QObject, kind: QEvent.Type) -> None:
        super().__init__(parent)
        self._kind = kind

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != self._kind:
            return False
        event.ignore()
        return True
