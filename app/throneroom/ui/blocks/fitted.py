"""Blocks scaled to fit a box, for a screen that cannot scroll."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import json, structs
from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from throneroom.sdk import AnyBlock, Grid, Items
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import height_at

TYPE, GAP = 14, 10
"""As the widgets have them, before any scaling."""
SMALLEST_TYPE = 4
MOST_KEPT = 32


class FittedBlocks(Blocks):
    """A hidden widget that paints the panels' own blocks through a scaled painter."""

    def __init__(self, table: TableContext, parent: QWidget) -> None:
        super().__init__(table, "distant")
        self.setParent(parent)
        self.hide()
        self._built: dict[bytes, QWidget] = {}

    def paint(
        self, painter: QPainter, area: QRectF, blocks: Sequence[AnyBlock], size: float
    ) -> None:
        """In type of this size, or as much smaller as it takes."""
        while size > SMALLEST_TYPE and not self._fits(area, blocks, size):
            size *= 0.93
        scale = size / px(TYPE)
        width = int(area.width() / scale)
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(scale, scale)
        for widget in map(self._widget, blocks):
            widget.resize(width, height_at(widget, width))
            widget.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
            painter.translate(0, widget.height() + px(GAP))
        painter.restore()

    def pages(self, area: QRectF, blocks: Sequence[AnyBlock], least: float) -> list[list[AnyBlock]]:
        """As few as keep the type at `least`. Only a list or a table is ever split."""
        pages: list[list[AnyBlock]] = [[]]
        for block in (part for whole in blocks for part in self._parts(area, whole, least)):
            if pages[-1] and not self._fits(area, [*pages[-1], block], least):
                pages.append([])
            pages[-1].append(block)
        return pages

    def _parts(self, area: QRectF, block: AnyBlock, least: float) -> list[AnyBlock]:
        """Splitting makes nothing narrower, so only height counts."""
        room, parts = _room(area, least), [block]
        while not all(height_at(self._widget(p), room.width()) <= room.height() for p in parts):
            if len(more := _split(block, len(parts) + 1)) <= len(parts):
                break
            parts = more
        return parts

    def _fits(self, area: QRectF, blocks: Sequence[AnyBlock], size: float) -> bool:
        room = _room(area, size)
        widgets = [self._widget(block) for block in blocks]
        height = sum(height_at(widget, room.width()) + px(GAP) for widget in widgets) - px(GAP)
        narrow = all(widget.minimumSizeHint().width() <= room.width() for widget in widgets)
        return narrow and height <= room.height()

    def _widget(self, block: AnyBlock) -> QWidget:
        key = json.encode(block)
        if not (widget := self._built.pop(key, None)):
            widget = self.build(block)
            widget.setParent(self)
            widget.ensurePolished()
        self._built[key] = widget
        if len(self._built) > MOST_KEPT:
            self._built.pop(next(iter(self._built))).deleteLater()
        return widget


def _split(block: AnyBlock, count: int) -> list[AnyBlock]:
    """Into even parts, which are numbered if it has a title."""
    lines = "items" if isinstance(block, Items) else "rows" if isinstance(block, Grid) else ""
    if len(whole := getattr(block, lines, [])) < count:
        return [block]
    cuts = [len(whole) * number // count for number in range(count + 1)]
    return [
        structs.replace(
            block, title=block.title and f"{block.title} ({number}/{count})", **{lines: whole[a:b]}
        )
        for number, (a, b) in enumerate(pairwise(cuts), 1)
    ]


def _room(area: QRectF, size: float) -> QSize:
    """The area as the widgets have it, when their type is scaled to this size."""
    return (area.size() * px(TYPE) / size).toSize()
