"""Small themed widgets. All text given to them is shown as text, never as markup."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPixmap, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QCompleter,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from throneroom.ui import icons, theme
from throneroom.ui.theme import px
from throneroom.ui.widgets.explaining import ExplainingLabel

STRETCH = None
FEWEST_LETTERS = 12
"""On a line of a button that has been wrapped."""
Part = QWidget | QLayout | None
_LONG_WORD = re.compile(r"[^\s/\\]{20}(?=[^\s/\\]{4})")
"""A label breaks only between words, so one endless word would widen its panel."""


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
    made = QLabel()
    made.setPixmap(pixmap)
    made.setFixedSize(pixmap.deviceIndependentSize().toSize())
    made.setAccessibleName(name)
    return made


def button(text: str, press: Callable[[], object], look: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("look", look)
    made.setAccessibleName(text)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)
    made.setToolTip(tip_markup(tip))
    made.clicked.connect(lambda: press())
    return made


def icon_button(icon: str, name: str, press: Callable[[], object], text: str = "") -> QPushButton:
    made = button(text, press, "quiet", name)
    made.setAccessibleName(name)
    set_icon(made, icon)
    return made


def bind_key(target: QPushButton, key: str) -> None:
    """Unlike a button's own shortcut, this acts at once and outlasts a change of its text."""
    QShortcut(QKeySequence(key), target, target.click)


def set_icon(target: QPushButton, icon: str, colour: str = theme.TEXT) -> None:
    target.setIcon(icons.icon(icon, colour))
    side = px(22 if theme.is_far() else 18)
    target.setIconSize(QSize(side, side))


class Tile(QPushButton):
    """A button made of other widgets."""

    def __init__(self, name: str, press: Callable[[], object], content: QLayout, look: str) -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: press())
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


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> None:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)


def flowing(parts: Iterable[QWidget], width: int, gap: int = 4) -> QLayout:
    """In as many rows as they need to stay within a width. A button too wide for it wraps."""
    lines: list[list[QWidget]] = [[]]
    for part in parts:
        part.ensurePolished()
        if isinstance(part, QPushButton):
            _wrap(part, px(width))
        if lines[-1] and sum(p.sizeHint().width() + px(gap) for p in [*lines[-1], part]) > px(
            width
        ):
            lines.append([])
        lines[-1].append(part)
    return column(*(row(*line, STRETCH, gap=gap) for line in lines), gap=4)


def _wrap(key: QPushButton, width: int) -> None:
    text = key.text()
    letters = len(text)
    while key.sizeHint().width() > width and letters > FEWEST_LETTERS:
        letters = min(letters - 2, letters * width // key.sizeHint().width())
        key.setText(textwrap.fill(text, max(letters, FEWEST_LETTERS)))


def searchable(name: str, placeholder: str) -> QComboBox:
    """A list that narrows as any part of an entry is typed."""
    made = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
    made.setAccessibleName(name)
    made.setMinimumContentsLength(14)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    typed, completer = made.lineEdit(), made.completer()
    assert typed and completer
    typed.setPlaceholderText(placeholder)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    return made


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget, *, sideways: bool = False) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(QWidget())  # PySide takes 20 ms over the first widget that Qt has made itself
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


class Pane(QWidget):
    """Holds one widget, which is built again only when what it shows has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._shows: object = None
        self._layout = column()
        self.setLayout(self._layout)

    def fill(self, shows: object, build: Callable[[], QWidget | None]) -> bool:
        if shows == self._shows:
            return False
        focus = self.window().focusWidget()
        focused = focus.accessibleName() if focus and self.isAncestorOf(focus) else None
        if self.content:
            if focused is not None:
                self.setFocus()  # or Qt would hand the focus to some unrelated button
            self._layout.removeWidget(self.content)
            self.content.hide()
            self.content.deleteLater()
        self._shows, self.content = shows, build()
        if self.content:
            self._layout.addWidget(self.content)
            self.content.show()
            twins = (w for w in self.content.findChildren(QWidget) if w.accessibleName() == focused)
            if focused and (twin := next(twins, None)):
                twin.setFocus()
        return True

    def empty(self) -> None:
        self.fill(None, lambda: None)


class KeyedColumn(QWidget):
    """A column of widgets by key. One that is unchanged stays put under the pointer."""

    def __init__(self, gap: int = 6) -> None:
        super().__init__()
        self._slots: dict[object, Pane] = {}
        self._layout = column(gap=gap)
        self.setLayout(self._layout)

    def show_widgets(self, cards: Mapping[object, tuple[object, Callable[[], QWidget]]]) -> None:
        for key in self._slots.keys() - cards.keys():
            gone = self._slots.pop(key)
            self._layout.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for position, (key, (shows, build)) in enumerate(cards.items()):
            if key not in self._slots:
                self._slots[key] = Pane()
                self._layout.insertWidget(position, self._slots[key])
            self._slots[key].fill(shows, build)
