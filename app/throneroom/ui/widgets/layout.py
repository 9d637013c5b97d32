"""Rows, columns and grids, and panes that are built again when what they show changes."""

import textwrap
from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, named


class _Stretch:
    """The room that a row or a column has to spare."""


STRETCH = _Stretch()
FEWEST_LETTERS = 12
"""On a line of a button that has been wrapped."""
Part = QWidget | QLayout | _Stretch | None
"""Of a row or a column. None is left out."""


def row(*parts: Part, gap: int = 8, margin: int = 0, grow: Part = None) -> QBoxLayout:
    """Side by side. The part to `grow` takes the room that is spare."""
    return _filled(QHBoxLayout(), parts, gap, margin, grow)


def column(*parts: Part, gap: int = 8, margin: int = 0, grow: Part = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin, grow)


def _filled(
    box: QBoxLayout, parts: Iterable[Part], gap: int, margin: int, grow: Part
) -> QBoxLayout:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        elif part is STRETCH:
            box.addStretch(1)
    return box


def centred(card: QWidget, margin: int = 0) -> QBoxLayout:
    return column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, margin=margin)


def grid(
    cells: Iterable[QWidget] = (), across: int = 1, gap: int = 4, down: int = 0
) -> QGridLayout:
    """So many cells to a row. `down` is the gap between rows, where that differs."""
    made = QGridLayout()
    made.setHorizontalSpacing(px(gap))
    made.setVerticalSpacing(px(down or gap))
    made.setContentsMargins(0, 0, 0, 0)
    for index, cell in enumerate(cells):
        made.addWidget(cell, *divmod(index, across))
    return made


def form_rows(fields: Mapping[str, QWidget], gap: int = 8) -> QFormLayout:
    """Each field beside its name."""
    made = QFormLayout()
    made.setSpacing(px(gap))
    for name, field in fields.items():
        made.addRow(label(name), named(field, name))
    return made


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


def height_at(widget: QWidget, width: int) -> int:
    """The height that it wants at this width."""
    wraps = widget.hasHeightForWidth()
    return widget.heightForWidth(width) if wraps else widget.sizeHint().height()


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


def bring_into_view(widget: QWidget) -> None:
    """Scroll whatever it lies in, as far as is needed."""
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        area.ensureWidgetVisible(widget, 0, widget.height())
