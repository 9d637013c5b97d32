"""The view's blocks as widgets: lists, tables, tracks, dice and cards."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import structs
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QProgressBar, QWidget

from throneroom.protocol.prompts import WHY_NOT
from throneroom.sdk import AnyBlock, CardRow, Dice, Grid, Item, Items, Track
from throneroom.ui import theme
from throneroom.ui.art import Art, painting
from throneroom.ui.blocks.card import FAR_WIDTH, Card, FarCard
from throneroom.ui.blocks.die import DieButton
from throneroom.ui.presses.marks import about, leads_to, repeatable
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, hold_back, label, named, set_picture, tip_markup
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, column, frame, grid, row

Shape = Literal["narrow", "roomy", "strip", "far", "distant"]
"""A side panel, a box that takes the room it needs, the low strip under the board, the big
layout's rail, or a screen that is read from afar and cannot be pressed."""

FAR_DICE_ROOM, SMALLEST_DIE, LARGEST_DIE = 276, 36, 60
NARROW_DICE = 5
STRIP_ROWS = 4
STRIP_LETTERS = 50


class Blocks(QWidget):
    """A list of blocks. Only one that changes is rebuilt, so the rest keep focus and drags."""

    def __init__(self, table: TableContext, shape: Shape, seat: str = "") -> None:
        super().__init__()
        self._table = table
        self._shape = shape
        self._seat = seat
        self.slots: list[Pane] = []
        self._throws: dict[str, int] = {}
        self._layout = row(STRETCH, gap=24) if shape == "strip" else column(STRETCH, gap=10)
        self.setLayout(self._layout)

    def show_blocks(self, blocks: Sequence[AnyBlock]) -> None:
        while len(self.slots) < len(blocks):
            self.slots.append(Pane())
            self._layout.insertWidget(len(self.slots) - 1, self.slots[-1])
        offered = {offer.key for offer in self._table.composer.offers}
        for index, slot in enumerate(self.slots):
            slot.setVisible(index < len(blocks))
            if index < len(blocks):
                block = blocks[index]
                live = offered if has_shortcuts(block) else None
                slot.fill((block, live), partial(self.build, block))
            else:
                slot.empty()

    def build(self, block: AnyBlock) -> QWidget:
        body: Part
        match block:
            case Items():
                body = self._items(block.items)
            case Grid() if self._shape == "strip":
                deep = STRIP_ROWS - any(head.text or head.art for head in block.columns)
                lengths = (block.rows[n : n + deep] for n in range(0, len(block.rows), deep))
                body = row(*(self._grid(structs.replace(block, rows=r)) for r in lengths), gap=20)
            case Grid():
                body = self._grid(block)
            case Track():
                body = _track(block)
            case Dice():
                body = self._dice(block)
            case CardRow():
                body = self._cards(block.cards)
        title = self._title(block.title) if block.title else None
        return frame(column(title, body, STRETCH, gap=3))

    def _title(self, text: str) -> QWidget:
        if self._shape != "distant":
            return label(text, "caption", wrap=theme.is_far())
        title = label(text, "strong", wrap=True)
        title.setStyleSheet(f"color: {QColor(self._table.scenery.accent).name()}")
        return title

    def _items(self, items: list[Item]) -> QLayout:
        strip = self._shape == "strip"
        cells = grid(gap=16, down=1 if strip else 3)
        across = down = 0
        for item in items:
            rows = min(STRIP_ROWS, -(-len(item.text) // STRIP_LETTERS) or 1) if strip else 1
            if strip and down + rows > STRIP_ROWS:
                across, down = across + 1, 0
            made = self._item(item, wrap=rows > 1 or not strip)
            if rows > 1:
                made.setFixedWidth(px(STRIP_LETTERS * 8))
            cells.addWidget(made, down, across, rows, 1)
            down += rows
        return cells

    def _grid(self, block: Grid) -> QLayout:
        tight = self._shape in ("narrow", "far") and len(block.columns) > 5
        tight |= self._shape in ("narrow", "far") and any(head.shortcut for head in block.columns)
        distant = self._shape == "distant"
        used = {n for cells in block.rows for n, cell in enumerate(cells) if cell.text or cell.art}
        close = distant or self._shape == "far"
        made = grid(gap=2 if tight else 6 if close else 10, down=2)
        for across, head in enumerate(block.columns):
            if (head.text or head.art or head.shortcut) and (across in used or not distant):
                caption = self._cell(head, "caption", brief=distant and bool(head.art))
                made.addWidget(caption, 0, across, Qt.AlignmentFlag.AlignHCenter)
        for down, cells in enumerate(block.rows, start=1):
            for across, cell in enumerate(cells):
                side = Qt.AlignmentFlag.AlignHCenter if across else Qt.AlignmentFlag.AlignLeft
                brief = tight and len(block.columns) > 8 and bool(cell.art)
                made.addWidget(self._cell(cell, brief=brief), down, across, side)
        return made

    def _cell(self, item: Item, look: str = "", *, brief: bool = False) -> QWidget:
        if item.shortcut or item.at or item.rule or item.sums:
            return self._item(item, wrap=False)
        words = (
            label(item.text, look, tone="" if look else item.tone)
            if item.text and not brief
            else None
        )
        cell = frame(row(self._icon(item), words, gap=4))
        cell.setToolTip(tip_markup(item.tip or (item.text if brief else "")))
        if item.tip and self._shape != "distant":
            if words and len(item.text) == 1:  # or it would be too narrow to press
                words.setMinimumWidth(px(24))
                words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            cell.mouseReleaseEvent = lambda _: self._table.told.emit(item.tip)  # type: ignore[method-assign]
        return cell

    def _item(self, item: Item, *, wrap: bool) -> QWidget:
        table = self._table
        draft = table.composer.shortcut(item.shortcut, self._seat) if item.shortcut else None
        if item.ticked is not None:
            box = named(_TickBox(item.text.replace("&", "&&")), item.text)
            box.setChecked(item.ticked)
            hold_back(box, "" if draft else WHY_NOT["fixed"])
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setToolTip(tip_markup(item.tip))
            if item.art:
                set_picture(box, table.art.pixmap(item.art, px(18), item.colour))
            if draft:
                box.clicked.connect(lambda: table.composer.begin(draft))
                leads_to(about(box, draft.key), draft.action, *draft.answers)
            return box
        idle_key = item.shortcut.label if item.shortcut and not (draft or item.art) else ""
        text = label(item.text or idle_key, tone=item.tone, wrap=wrap)
        text.sums = item.sums
        line = row(self._icon(item), text, gap=5 if item.text or item.art else 0, grow=text)
        if item.shortcut and draft:
            name = item.shortcut.label or draft.offer.label
            look = "small" if item.text else "key"
            line.addWidget(press := button(name, lambda: table.composer.begin(draft), look))
            if not (item.text or item.art):
                text.hide()
            about(repeatable(press, item.shortcut.repeats), (draft.key, draft.answers))
            leads_to(press, draft.action, *draft.answers)
            press.setAccessibleName(f"{name}: {item.text or item.tip}")
        elif item.rule and self._shape not in ("far", "distant"):
            explain = button(
                "?", lambda: table.rule_wanted.emit(item.rule), "small", "Read the rule"
            )
            explain.setAccessibleName(f"The rule for: {item.text}")
            explain.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            line.addWidget(explain)
        made = frame(line)
        made.setToolTip(tip_markup(item.tip))
        if item.at:
            text.mouseReleaseEvent = lambda _: table.place_wanted.emit(item.at)  # type: ignore[method-assign]
        return made

    def _icon(self, item: Item) -> Part:
        return _Icon(self._table.art, item) if item.art else None

    def _dice(self, block: Dice) -> QLayout:
        tumble = self._throws.get(block.title) != block.throw and bool(self._table.screen.news)
        self._throws[block.title] = block.throw
        thrown = [DieButton(self._table, die, tumble=tumble) for die in block.dice]
        across = max(1, len(thrown))
        if self._shape == "narrow":
            across = min(across, NARROW_DICE)
        if theme.is_far():
            room = FAR_DICE_ROOM if self._shape == "roomy" else FAR_WIDTH
            across = min(across, room // SMALLEST_DIE)
            for die in thrown:
                die.setFixedSize(QSize(1, 1) * px(min(LARGEST_DIE, room // across)))
        rows = math.ceil(len(thrown) / across)
        across = math.ceil(len(thrown) / rows) if rows else 1  # so that no die is left alone
        lines = (thrown[n : n + across] for n in range(0, len(thrown), across))
        dice = column(*(row(*line, STRETCH, gap=0) for line in lines), gap=0)
        return column(dice, label(block.note, wrap=True) if block.note else None, gap=3)

    def _cards(self, cards: list[str]) -> QLayout:
        if not cards:
            return row(label("None", tone="faint"))
        held = Counter(cards).items()
        if theme.is_far() and self._shape != "distant":
            across = 2 if self._shape == "roomy" else 1
            return grid((FarCard(self._table, *card) for card in held), across, gap=2)
        across = {"strip": len(cards), "roomy": 4, "far": 1}.get(self._shape, 2)
        return row(grid((Card(self._table, *card) for card in held), across, gap=2), STRETCH)


class _Icon(QWidget):
    """An item's picture, painted from its SVG so that it is sharp at any scale."""

    def __init__(self, art: Art, item: Item) -> None:
        super().__init__()
        self._art = art
        self._item = item
        self.setFixedSize(px(18), px(18))
        self.setAccessibleName(item.text or item.tip)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._art.paint(painter, self._item.art, QRectF(self.rect()), self._item.colour)


class _TickBox(QCheckBox):
    def nextCheckState(self) -> None:
        """The host's answer ticks the box, and the click does not."""


def has_shortcuts(block: AnyBlock) -> bool:
    rows = (
        [block.columns, *block.rows] if isinstance(block, Grid) else [getattr(block, "items", [])]
    )
    return any(item.shortcut for items in rows for item in items)


def _track(block: Track) -> QLayout:
    bar = QProgressBar(maximum=max(1, block.most), textVisible=False)
    named(bar, block.title).setValue(block.value)
    bar.setFixedHeight(px(8))
    bar.setStyleSheet(
        f"QProgressBar {{ background: {theme.RAISED}; border: none; border-radius: 4px; }}"
        f"QProgressBar::chunk {{ background: {theme.GOLD}; border-radius: 4px; }}"
    )
    line = row(bar, label(f"{block.value} of {block.most}"))
    note = label(block.note, tone="faint", wrap=True) if block.note else None
    return column(line, note, gap=2)
