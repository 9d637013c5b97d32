"""Setting the board by hand: drag a piece, change its number, or click a place for its holder."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QToolTip

from throneroom.protocol import edits
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.tools.piece_bar import PieceBar
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px

DRAG_PIXELS = 5
DWELL_MILLISECONDS = 250
"""A pointer that only crosses a piece must not raise its bar in the way of the next."""

Key, Type = Qt.Key, QEvent.Type
_BUMPS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}


@dataclass
class _MapPress:
    start: QPointF
    last: QPointF
    piece: str
    dragging: bool = False


class ArrangeTool(QObject):
    """Takes the left button while the tray is open, unless a move is asking about the board."""

    def __init__(self, canvas: BoardCanvas, table: TableContext) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._table = table
        self._arranging = arranging = table.arranging
        self._press: _MapPress | None = None
        self._hovered = ""
        self._lifted = ""
        """A piece that has been clicked, and goes to the place that is clicked next."""
        self.bar = PieceBar(canvas, self._change, self._ask_holder_under)
        self._dwell = QTimer(self, singleShot=True, interval=DWELL_MILLISECONDS)
        self._dwell.timeout.connect(self._show_bar)
        canvas.installEventFilter(self)
        canvas.moved.connect(self.bar.hide)
        arranging.changed.connect(self.refresh)
        arranging.carried.connect(lambda at: canvas.point_at(self._place_under(at)))
        arranging.dropped.connect(self._drop_from_tray)

    @property
    def _tools(self) -> edits.Toolbox | None:
        table = self._table
        live = table.screen is table.link.screen
        return self._arranging.tools if live and not table.composer.active else None

    def refresh(self) -> None:
        """Let go of whatever another hand has taken off the map."""
        held = [self._lifted, self._press.piece if self._press else "", self.bar.piece]
        if any(piece and not (self._grip(piece) or self._spare(piece)) for piece in held):
            self._let_go()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == Type.Leave:
            self._hovered = ""
            self._dwell.start()
        if not isinstance(event, QMouseEvent | QKeyEvent) or not self._tools:
            return False
        if isinstance(event, QKeyEvent):
            return event.type() == Type.KeyPress and self._keyed(Key(event.key()))
        if event.type() == Type.MouseMove:
            self._moved(event.position())
        elif event.type() == Type.MouseButtonRelease:
            self._released(event)
        elif event.button() == Qt.MouseButton.RightButton:
            self._cancel()
        else:
            self._canvas.setFocus()
            self._canvas.skip_motion()
            left = event.button() == Qt.MouseButton.LeftButton
            at = event.position()
            self._press = _MapPress(at, at, self._piece_at(at) if left else "")
        return True

    def _keyed(self, key: Qt.Key) -> bool:
        piece = self._lifted or self._hovered
        if key == Key.Key_Escape:
            self._cancel()
            return False
        if not self._grip(piece) or key not in (*_BUMPS, Key.Key_Delete, Key.Key_Backspace):
            return False
        self._change(piece, _BUMPS.get(key))
        return True

    def _change(self, piece: str, by: int | None) -> None:
        """With no `by`, delete it."""
        self._lifted = ""
        QToolTip.hideText()
        self._arranging.send(edits.Delete(piece) if by is None else edits.Bump(piece, by))

    def _moved(self, position: QPointF) -> None:
        canvas, press = self._canvas, self._press
        if not press:
            self._hover(position)
        elif press.dragging or (position - press.start).manhattanLength() >= DRAG_PIXELS:
            press.dragging = True
            self.bar.hide()
            QToolTip.hideText()
            canvas.setCursor(Qt.CursorShape.ClosedHandCursor)
            if press.piece:
                canvas.carry(press.piece, canvas.camera.to_board(position))
                canvas.point_at(self._place_at(position))
            else:
                canvas.aim(canvas.camera.panned(position - press.last))
            press.last = position

    def _hover(self, position: QPointF) -> None:
        piece = self._piece_at(position)
        if piece != self._hovered or self.bar.isHidden():
            self._hovered = piece
            self._dwell.start()
        self._canvas.point_at(self._lifted or piece or self._place_at(position))
        shape = Qt.CursorShape.OpenHandCursor if piece else Qt.CursorShape.PointingHandCursor
        self._canvas.setCursor(Qt.CursorShape.CrossCursor if self._arranging.stamp else shape)

    def _show_bar(self) -> None:
        if self.bar.underMouse() or self._press:
            return
        piece = self._lifted or self._hovered
        if (tools := self._tools) and (grip := self._grip(piece)):
            place = self._canvas.scene.standing[piece].token.place
            self.bar.show_for(piece, grip, holdable=tools.places.get(place, False))
        else:
            self.bar.hide()

    def _released(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        position = event.position()
        if press and (spare := self._spare(press.piece)):
            self._canvas.put_down(slide_back=False)
            if press.dragging:
                self._drop_from_tray(spare, event.globalPosition())
            else:
                self._arranging.choose_stamp(spare)
        elif press and press.dragging and press.piece:
            self._carry(press.piece, self._place_at(position), event)
        elif press and not press.dragging and event.button() == Qt.MouseButton.LeftButton:
            self._clicked(press.piece, self._place_at(position), event)
        self._hover(position)

    def _clicked(self, piece: str, place: str, event: QMouseEvent) -> None:
        if (stamp := self._arranging.stamp) and place:
            self._arranging.put(stamp, place, self._point_at(event.position()))
        elif piece:
            self._lifted = "" if piece == self._lifted else piece
            self._hovered = piece
            self._show_bar()
        elif self._lifted:
            self._carry(self._lifted, place, event)
        elif (tools := self._tools) and tools.places.get(place):
            # Beside the pointer, or the second half of a double click would choose a holder.
            beside = event.globalPosition() + QPointF(px(16), 0)
            self._holder_menu(tools, place).popup(beside.toPoint())

    def _carry(self, piece: str, place: str, event: QMouseEvent) -> None:
        """With Shift, just one from a heap."""
        spot = self._canvas.scene.standing.get(piece)
        grip, point = self._grip(piece), self._point_at(event.position())
        box = self._tools.box if self._tools else ""
        if box and self._canvas.place_at(event.position()) == box:
            self._let_go()
            self._change(piece, None)
            return
        moves = bool(spot and place and (place != spot.token.place or (grip and grip.free)))
        self._canvas.put_down(slide_back=not moves)
        self._lifted = ""
        self.bar.hide()
        if moves:
            one = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._arranging.send(edits.Carry(piece, place, 1 if one else None, point))

    def _ask_holder_under(self, piece: str) -> None:
        """For a place so crowded that none of it is left to click."""
        if (tools := self._tools) and (spot := self._canvas.scene.standing.get(piece)):
            self._lifted = ""
            corner = self.bar.mapToGlobal(self.bar.rect().bottomLeft())
            self._holder_menu(tools, spot.token.place).popup(corner)

    def _holder_menu(self, tools: edits.Toolbox, place: str) -> QMenu:
        """Those who have a piece there come first, since one of them has usually taken it."""
        arranging, standing = self._arranging, self._canvas.scene.standing
        here = (key for key, spot in standing.items() if spot.token.place == place)
        present = {tools.pieces[key].owner for key in here if key in tools.pieces}
        menu = QMenu(self._canvas)
        menu.aboutToHide.connect(menu.deleteLater)
        name = self._canvas.places.all[place].name.replace("&", "&&")
        menu.addAction(f"Who holds {name}?").setEnabled(False)

        def offer(sides: list[edits.ToolSide]) -> None:
            for side in sorted(sides, key=lambda side: side.name):
                entry = menu.addAction(arranging.icon_of(side), side.name.replace("&", "&&"))
                entry.triggered.connect(lambda _=False, side=side: arranging.put(side, place))

        offer([side for side in tools.sides if side.id in present])
        menu.addAction("Nobody").triggered.connect(lambda: arranging.send(edits.Hold(place, "")))
        menu.addSeparator()
        offer([side for side in tools.sides if side.id not in present])
        return menu

    def _drop_from_tray(self, thing: edits.TrayPiece | edits.ToolSide, at: QPointF) -> None:
        self._canvas.point_at("")
        if self._tools and (place := self._place_under(at)):
            self._arranging.put(thing, place, self._point_at(self._canvas.mapFromGlobal(at)))

    def _cancel(self) -> None:
        self._let_go()
        self._arranging.choose_stamp(None)

    def _let_go(self) -> None:
        self._press, self._lifted, self._hovered = None, "", ""
        self.bar.put_away()
        self._canvas.put_down(slide_back=True)
        self._canvas.point_at("")

    def _grip(self, piece: str) -> edits.Grip | None:
        tools = self._tools
        return tools.pieces.get(piece) if tools and piece in self._canvas.scene.standing else None

    def _spare(self, token: str) -> edits.TrayPiece | None:
        tray = self._tools.tray if self._tools and token else []
        return next((piece for piece in tray if piece.token == token), None)

    def _piece_at(self, position: QPointF) -> str:
        there = self._canvas.tokens_at(position)
        return next((token for token in there if self._grip(token) or self._spare(token)), "")

    def _point_at(self, position: QPointF) -> tuple[int, int]:
        point = self._canvas.camera.to_board(position)
        return round(point.x()), round(point.y())

    def _place_under(self, on_desktop: QPointF) -> str:
        return self._place_at(self._canvas.mapFromGlobal(on_desktop))

    def _place_at(self, position: QPointF) -> str:
        inside, tools = self._canvas.rect().contains(position.toPoint()), self._tools
        place = self._canvas.place_at(position)
        return place if inside and tools and place in tools.places else ""
