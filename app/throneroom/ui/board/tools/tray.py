"""The tray of new pieces, and the sides that can own them or hold a place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QIcon, QMouseEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from throneroom.protocol.edits import Toolbox, ToolSide, TrayPiece
from throneroom.ui.board.tools.arranging import Arranging
from throneroom.ui.presses.marks import draggable
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, tip_markup
from throneroom.ui.widgets.layout import Pane, column, frame, grid

DRAG_PIXELS = 8
NARROWEST_KEY = 105


class _TrayKey(QPushButton):
    """Clicked, it chooses its thing. Dragged, it carries it to the map."""

    def __init__(self, arranging: Arranging, thing: TrayPiece | ToolSide, name: str) -> None:
        super().__init__(name.replace("&", "&&"))
        self._arranging = arranging
        self._thing = thing
        self._start = QPointF()
        self._dragging = False
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(tip_markup(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setStyleSheet(f"QPushButton {{ text-align: left; padding: {px(2)}px {px(4)}px; }}")
        draggable(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = (event.position() - self._start).manhattanLength() > DRAG_PIXELS
        if far and self.isDown() and not self._dragging:
            self._dragging = True
            QGuiApplication.setOverrideCursor(QCursor(self.icon().pixmap(px(32))))
        if self._dragging:
            self._arranging.carried.emit(event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._end_drag()
            self._arranging.dropped.emit(self._thing, event.globalPosition())
        super().mouseReleaseEvent(event)

    def hideEvent(self, event: object) -> None:
        if self._dragging:
            self._end_drag()

    def _end_drag(self) -> None:
        self._dragging = False
        QGuiApplication.restoreOverrideCursor()


class PieceTray(Pane):
    def __init__(self, table: TableContext, width: int) -> None:
        super().__init__()
        self._table = table
        self._arranging = table.arranging
        self._width = width
        self._pieces: list[tuple[TrayPiece, _TrayKey]] = []
        self._sides: list[tuple[ToolSide, _TrayKey]] = []
        self._arranging.changed.connect(self.refresh)

    def refresh(self) -> None:
        arranging = self._arranging
        if not (tools := arranging.tools):
            self.empty()
            return
        self.fill((tools.tray, tools.sides), partial(self._build, tools))
        owner = next((side for side in tools.sides if side.id == arranging.side), tools.sides[0])
        arranging.side = owner.id
        for piece, key in self._pieces:
            art, colour = piece.art.replace("{side}", owner.id), owner.colour * piece.owned
            key.setIcon(QIcon(self._table.art.pixmap(art, px(32), colour)))
            key.setChecked(piece == arranging.stamp)
        for side, key in self._sides:
            key.setChecked(side == owner)

    def _build(self, tools: Toolbox) -> QWidget:
        arranging = self._arranging
        self._pieces = [(p, self._key(p, p.label, partial(self._stamp, p))) for p in tools.tray]
        self._sides = [
            (side, self._key(side, side.name, partial(arranging.choose_side, side.id)))
            for side in tools.sides
        ]
        for _, key in self._pieces:
            key.setIconSize(QSize(px(26), px(26)))
        for side, key in self._sides:
            key.setIcon(arranging.icon_of(side))
        parts = [
            label("Whose: click one, or drag it to a place that it holds", "caption", wrap=True),
            self._grid([key for _, key in self._sides]),
        ]
        if self._pieces:
            heading = label("New pieces: drag one to the map", "caption")
            parts[:0] = heading, self._grid([key for _, key in self._pieces])
        return frame(column(*parts, gap=4))

    def _key(self, thing: TrayPiece | ToolSide, name: str, use: Callable[[], None]) -> _TrayKey:
        key = _TrayKey(self._arranging, thing, name)
        key.clicked.connect(lambda: use())
        return key

    def _stamp(self, piece: TrayPiece) -> None:
        self._arranging.choose_stamp(None if piece == self._arranging.stamp else piece)

    def _grid(self, keys: list[_TrayKey]) -> QWidget:
        widest = max(self.fontMetrics().horizontalAdvance(key.text()) for key in keys)
        across = max(2, px(self._width) // max(px(NARROWEST_KEY), widest + px(36)))
        cells = grid(keys, across, gap=3)
        for each in range(across):
            cells.setColumnStretch(each, 1)
        return frame(cells)
