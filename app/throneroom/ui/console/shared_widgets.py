"""Widgets that several of the console's tabs use, and guards against a hurried hand."""

from collections.abc import Callable, Mapping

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
    deaf = _DeafToTheWheel(page)
    for child in page.findChildren(QWidget):
        if isinstance(child, QComboBox | QSpinBox | QTabBar):
            child.installEventFilter(deaf)
            if child.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                child.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def tabbed(pages: Mapping[str, QWidget]) -> QTabWidget:
    """Turning a tab focuses its page. Qt would focus a button, for a stray Enter to press."""
    tabs = QTabWidget()
    for name, page in pages.items():
        tabs.addTab(page, name)

    def turned() -> None:
        if not tabs.tabBar().hasFocus() and (page := tabs.currentWidget()):
            page.setFocus()

    tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
    tabs.currentChanged.connect(turned)
    return tabs


class _DeafToTheWheel(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True
