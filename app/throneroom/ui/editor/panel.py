"""The editor's side panel: its tools, the selected region, and the list of regions or pieces."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QKeySequence, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
)

from throneroom.sdk import StartingPiece, counted
from throneroom.ui import theme
from throneroom.ui.editor.editing import Editing
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, drop_down, label, named
from throneroom.ui.widgets.layout import column, frame, row

TOOLS = {
    "find": "Find outlines",
    "draw": "Draw",
    "border": "Borders",
    "road": "Roads",
    "tunnel": "Tunnels",
    "pieces": "Pieces",
}


class NameBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """Undo and redo are the editor's, even while a name is being typed."""
        keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and any(map(event.matches, keys)):
            return False
        return super().event(event)


class Panel(QFrame):
    tool_chosen = Signal()
    region_chosen = Signal(int)

    def __init__(self, editing: Editing, edit: Callable[[Callable[[], None]], object]) -> None:
        """`edit` runs a change of the draft, and shows what comes of it."""
        super().__init__()
        self.setProperty("look", "panel")
        self.setFixedWidth(px(300))
        self._editing, plan = editing, editing.plan
        self._tools = ["find", "draw"]
        self._tools += [] if plan.fixed_places else ["border", *plan.ways]
        self._tools += ["pieces"] if editing.kinds else []
        self._group, tools = QButtonGroup(self), QGridLayout()
        for number, tool in enumerate(self._tools):
            key = button(TOOLS[tool], self.tool_chosen.emit)
            key.setCheckable(True)
            key.setChecked(not number)
            self._group.addButton(key, number)
            tools.addWidget(key, *divmod(number, 2))

        self.name = NameBox(placeholderText="Name", maxLength=40, readOnly=plan.fixed_places)
        self.name.setAccessibleName("Name")
        self.name.textEdited.connect(lambda text: edit(lambda: editing.rename(text)))
        self.name.returnPressed.connect(lambda: edit(editing.finish_naming))
        self._marks = {name: QCheckBox(words) for name, words in plan.marks.items()}
        for name, box in self._marks.items():
            box.clicked.connect(lambda on, name=name: edit(partial(editing.mark, name, on)))
        features = {feature: f"A {feature or plan.noun}" for feature in ("", *plan.features)}
        self._feature = drop_down("What it is", features)
        self._feature.activated.connect(
            lambda: edit(lambda: editing.make_feature(self._feature.currentData()))
        )
        self._remove = button(
            "Take off" if plan.fixed_places else "Remove", lambda: edit(editing.remove)
        )
        self._skip = button("Skip", lambda: edit(editing.skip), tip="It is not on my board")
        repeatable(self._skip)
        facts = row(self._feature, *self._marks.values())
        self._selected = frame(column(row(self.name, self._skip, self._remove), facts))
        self._feature.setVisible(bool(plan.features))

        self._count = label(look="caption")
        self._regions = named(QListWidget(), f"{plan.noun.capitalize()}s")
        self._regions.currentRowChanged.connect(
            lambda n: self.region_chosen.emit(editing.draft.regions[n].serial) if n >= 0 else None
        )
        self._pieces = named(QListWidget(), "Pieces to place")
        for piece in editing.kinds:
            swatch = QPixmap(px(14), px(14))
            swatch.fill(QColor(piece.colour))
            icon = QIcon(swatch)
            icon.addPixmap(swatch, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, piece.label)
            item.setSizeHint(QSize(0, px(26)))
            self._pieces.addItem(item)
        self._pieces.setCurrentRow(0)
        self._pieces.setIconSize(QSize(px(14), px(14)))
        self._pieces.currentRowChanged.connect(self.tool_chosen)
        for listing in (self._regions, self._pieces):
            listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._clear = button("Remove all with no outline", lambda: edit(editing.remove_the_unlaid))
        self.verdict = label(wrap=True)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setMaximumHeight(px(130))
        parts = self._selected, self._count, self._regions, self._pieces, self._clear, self.verdict
        self.setLayout(column(tools, *parts, margin=12))
        self._listed: object = None

    @property
    def tool(self) -> str:
        return self._tools[self._group.checkedId()]

    @property
    def piece(self) -> StartingPiece:
        return self._editing.kinds[self._pieces.currentRow()]

    def offer_name(self) -> None:
        """Whatever is typed next names the selected region."""
        if self.name.isVisible() and self.name.isEnabled() and not self.name.isReadOnly():
            self.name.setFocus()
            self.name.selectAll()

    def show_draft(self, *, typing: bool) -> None:
        draft, plan, region = self._editing.draft, self._editing.plan, self._editing.selected
        placing = self.tool == "pieces"
        self._selected.setVisible(self.tool in ("find", "draw"))
        self._selected.setEnabled(bool(region))
        asking = plan.fixed_places and not (region and region.shape)
        self._skip.setVisible(asking)
        self._remove.setHidden(asking)
        if not typing:
            self.name.setText(region.name if region else "")
        for name, box in self._marks.items():
            box.setChecked(bool(region and region.is_marked(name)))
            box.setEnabled(not (region and region.feature))
        self._feature.setCurrentIndex(self._feature.findData(region.feature if region else ""))
        self._pieces.setVisible(placing)
        self._regions.setHidden(placing)
        self._clear.setVisible(bool(draft.unlaid) and not plan.fixed_places and not placing)
        places = sum(not each.feature for each in draft.regions)
        total = counted(places, plan.noun)
        laid = f"{places - len(draft.unlaid)} of {total} laid" if draft.unlaid else total
        self._count.setText("Starting pieces" if placing else laid)
        with QSignalBlocker(self._regions):
            if (listed := [(r.name, r.is_laid) for r in draft.regions]) != self._listed:
                self._listed, scrolled = listed, self._regions.verticalScrollBar().value()
                self._regions.clear()
                for name, is_laid in listed:
                    item = QListWidgetItem(name if is_laid else f"{name} (no outline)")
                    item.setForeground(QColor(theme.TEXT if is_laid else theme.FAINT))
                    self._regions.addItem(item)
                self._regions.verticalScrollBar().setValue(scrolled)
            serials = [each.serial for each in draft.regions]
            self._regions.setCurrentRow(serials.index(region.serial) if region else -1)
