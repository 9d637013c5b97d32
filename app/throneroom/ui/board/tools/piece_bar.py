"""The buttons that stand over a piece: minus, plus, its place's holder, and delete."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QPushButton

from throneroom.protocol.edits import Grip
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.keys import DELETE, native
from throneroom.ui.presses.marks import about, repeatable
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import icon_button
from throneroom.ui.widgets.layout import row


class PieceBar(QFrame):
    def __init__(
        self,
        canvas: BoardCanvas,
        change: Callable[[str, int | None], None],
        ask_holder: Callable[[str], None],
    ) -> None:
        """`change` is given the piece, and how much to add or else None to delete it."""
        super().__init__(canvas)
        self.piece = ""
        self._canvas = canvas

        def key(icon: str, name: str, by: int | None) -> QPushButton:
            return icon_button(f"mdi6.{icon}", name, lambda: change(self.piece, by))

        self._steppers = key("minus", "One fewer (-)", -1), key("plus", "One more (+)", 1)
        delete = key("trash-can-outline", native(f"Delete ({DELETE})"), None)
        self._holder = icon_button(
            "mdi6.flag-outline", "Who holds this place?", lambda: ask_holder(self.piece)
        )
        self.setProperty("look", "card")
        self.setLayout(row(*map(repeatable, self._steppers), self._holder, delete, gap=0, margin=1))
        self.setStyleSheet(f"QPushButton[look] {{ padding: {px(2)}px; }}")
        self.hide()

    def show_for(self, piece: str, grip: Grip, *, holdable: bool) -> None:
        canvas, self.piece = self._canvas, piece
        about(self, piece)
        for stepper in self._steppers:
            stepper.setVisible(grip.numbered)
        self._holder.setVisible(holdable)
        self.adjustSize()
        at = canvas.position_of(piece).toPoint()
        reach = max(px(8), round(canvas.scene.standing[piece].size * canvas.camera.scale / 2))
        above = at.y() - reach - self.height()
        left = max(0, min(at.x() - self.width() // 2, canvas.width() - self.width()))
        self.move(left, above if above >= 0 else at.y() + reach)
        self.show()

    def put_away(self) -> None:
        self.piece = ""
        self.hide()
