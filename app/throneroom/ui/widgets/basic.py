"""Labels, buttons and drop-downs. All text given to them is shown as text, never as markup."""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPixmap, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QCompleter,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from throneroom.ui import icons, theme
from throneroom.ui.theme import px
from throneroom.ui.widgets.explaining import ExplainingLabel

W = TypeVar("W", bound=QWidget)
PICTURE_GAP = 4
_LONG_WORD = re.compile(r"[^\s/\\]{20}(?=[^\s/\\]{4})")
"""A label breaks only between words, so one endless word would widen its panel."""


def named(widget: W, name: str) -> W:
    """Give it the name that a screen reader says, and that the press guard knows it by."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", look: str = "", *, tone: str = "", wrap: bool = False) -> ExplainingLabel:
    made = ExplainingLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(_LONG_WORD.sub("\\g<0>\u200b", text) if wrap else text)
    made.setWordWrap(wrap)
    made.setProperty("look", look)
    made.setProperty("tone", tone)
    return made


class ShortLabel(ExplainingLabel):
    """One line that gives way with an ellipsis, and so never widens its panel."""

    def __init__(self, text: str = "", look: str = "", tone: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("look", look)
        self.setProperty("tone", tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def shown_text(self) -> str:
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.shown_text())
        self.underline()


def picture(pixmap: QPixmap, name: str = "") -> QLabel:
    made = named(QLabel(pixmap=pixmap), name)
    made.setFixedSize(pixmap.deviceIndependentSize().toSize())
    return made


def button(text: str, press: Callable[[], object], look: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    _make_pressable(made, text, press, look)
    made.setToolTip(tip_markup(tip))
    return made


def _make_pressable(key: QPushButton, name: str, press: Callable[[], object], look: str) -> None:
    key.setProperty("look", look)
    key.setAccessibleName(name)
    key.setCursor(Qt.CursorShape.PointingHandCursor)
    key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    key.setAutoDefault(True)
    key.clicked.connect(lambda: press())


class _SaysWhyNot(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.MouseButtonRelease  # which would hide an earlier tip
        if pressed and isinstance(watched, QWidget) and not watched.isEnabled():
            why = tip_markup(watched.accessibleDescription())
            QToolTip.showText(watched.mapToGlobal(watched.rect().topLeft()), why)
        return False


def hold_back(key: QAbstractButton, why: str) -> None:
    """Disable a button while there is a reason to, which it gives when it is pressed."""
    if not key.findChild(_SaysWhyNot):
        key.installEventFilter(_SaysWhyNot(key))
    key.setAccessibleDescription(why)
    key.setEnabled(not why)


def icon_button(icon: str, name: str, press: Callable[[], object], text: str = "") -> QPushButton:
    made = named(button(text, press, "quiet", name), name)
    set_icon(made, icon)
    return made


def bind_key(target: QPushButton, key: str) -> None:
    """Unlike a button's own shortcut, this acts at once and outlasts a change of its text."""
    QShortcut(QKeySequence(key), target, target.click)


def set_icon(target: QPushButton, icon: str) -> None:
    target.setIcon(icons.icon(icon, theme.TEXT))
    side = px(22 if theme.is_far() else 18)
    target.setIconSize(QSize(side, side))


def set_picture(target: QAbstractButton, pixmap: QPixmap) -> None:
    """Before its text, with a gap that grows with the theme, as Qt's own does not."""
    ratio, gap = pixmap.devicePixelRatio(), px(PICTURE_GAP) if target.text() else 0
    spaced = QPixmap(pixmap.width() + round(gap * ratio), pixmap.height())
    spaced.setDevicePixelRatio(ratio)
    spaced.fill(Qt.GlobalColor.transparent)
    with QPainter(spaced) as painter:
        painter.drawPixmap(0, 0, pixmap)
    target.setIcon(spaced)
    target.setIconSize(spaced.deviceIndependentSize().toSize())


class Tile(QPushButton):
    """A button made of other widgets."""

    def __init__(self, name: str, press: Callable[[], object], content: QLayout, look: str) -> None:
        super().__init__()
        _make_pressable(self, name, press, look)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._content = content

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def tip_markup(tip: str) -> str:
    """A tooltip. With several lines, the first is its title."""
    if not tip:
        return ""
    title, *rest = map(escape, tip.split("\n"))
    if not rest:
        return f"<qt>{title}</qt>"
    return f"<qt><b style='color:{theme.GOLD}'>{title}</b><br>{'<br>'.join(rest)}</qt>"


def text_box(name: str, placeholder: str, most: int, text: str = "") -> QLineEdit:
    return named(QLineEdit(text, placeholderText=placeholder, maxLength=most), name)


def check_box(text: str, name: str = "") -> QCheckBox:
    return named(QCheckBox(text.replace("&", "&&")), name or text)


def drop_down(name: str, choices: Mapping[Any, str], chosen: object = None) -> QComboBox:
    """A list of `choices`, from each value to its words. The value is its `currentData`."""
    made = named(QComboBox(), name)
    for value, words in choices.items():
        made.addItem(words, value)
    made.setCurrentIndex(max(0, made.findData(chosen)))
    return made


def searchable(name: str, placeholder: str) -> QComboBox:
    """A list that narrows as any part of an entry is typed."""
    made = named(QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert), name)
    made.setMinimumContentsLength(14)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    typed, completer = made.lineEdit(), made.completer()
    assert typed and completer
    typed.setPlaceholderText(placeholder)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    return made
