"""Saying which sheet, row and columns of an imported list mean what."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from throneroom.sdk.packs.workbooks import MOST_ROWS
from throneroom.signups.columns import Column
from throneroom.signups.headings import MEANINGS
from throneroom.signups.sheet import Layout, SignUps
from throneroom.ui.console.shared_widgets import ignore_the_wheel
from throneroom.ui.widgets.basic import ShortLabel, label, named
from throneroom.ui.widgets.layout import STRETCH, Pane, column, frame, row, scrolling


class ListColumns(QWidget):
    def __init__(self, change: Callable[[Layout], object]) -> None:
        super().__init__()
        self._change = change
        self._layout = Layout()
        self._sheet = _drop_down("Sheet")
        self._sheet.textActivated.connect(lambda name: change(Layout(sheet=name)))
        self._sheets = frame(row(label("Sheet"), self._sheet))
        self._top = QSpinBox(maximum=MOST_ROWS)
        self._top.setSpecialValueText("none")
        self._top.setKeyboardTracking(False)
        self._top.setAccessibleName("Row of the headings")
        self._top.valueChanged.connect(
            lambda top: change(replace(self._layout, top=top, meanings={}))
        )
        self._columns = Pane()
        top = row(label("Row of the headings"), STRETCH, self._top)
        page = frame(column(self._sheets, top, self._columns, STRETCH, margin=4))
        self.setLayout(column(scrolling(page)))
        ignore_the_wheel(self)

    def show_reading(self, sign_ups: SignUps, layout: Layout) -> None:
        self._layout = layout
        self._sheets.setVisible(len(sign_ups.sheets) > 1)
        self._sheet.clear()
        self._sheet.addItems(sign_ups.sheets)
        self._sheet.setCurrentText(sign_ups.sheet)
        with QSignalBlocker(self._top):
            self._top.setValue(sign_ups.top)
        self._columns.fill(sign_ups.columns, lambda: self._build(sign_ups.columns))

    def _build(self, columns: list[Column]) -> QWidget:
        built = frame(column(*map(self._build_column, columns), gap=6))
        ignore_the_wheel(built)
        return built

    def _build_column(self, shown: Column) -> QWidget:
        use = _drop_down(f"Use of {shown.title}")
        use.setMinimumContentsLength(11)
        use.addItems(list(MEANINGS.values()))
        use.setCurrentText(MEANINGS[shown.meaning])

        def chosen(index: int) -> None:
            meanings = self._layout.meanings | {shown.index: list(MEANINGS)[index]}
            self._change(replace(self._layout, meanings=meanings))

        use.activated.connect(chosen)
        words = column(
            ShortLabel(shown.title, "strong" if shown.meaning else ""),
            ShortLabel(", ".join(shown.cells[:5])[:200], tone="faint"),
            gap=0,
        )
        return frame(row(words, use, gap=4, grow=words))


def _drop_down(name: str) -> QComboBox:
    made = named(QComboBox(), name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made
