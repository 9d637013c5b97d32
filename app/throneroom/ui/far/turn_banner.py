"""“Ben, your turn”, across the board and in his colour."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from throneroom.sdk import ink_on
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label
from throneroom.ui.widgets.layout import STRETCH, row

MILLISECONDS = 1700
HEIGHT = 84


class TurnBanner(QFrame):
    """A passing banner. It takes no presses, so that someone who is ready need not wait for it."""

    def __init__(self, table: TableContext, board: QWidget) -> None:
        super().__init__(board)
        self._table = table
        self._board = board
        self._handed = "", ""
        """The seat that last had the turn, and the round."""
        self._chip = label()
        self.words = label()
        self.setLayout(row(STRETCH, self._chip, self.words, STRETCH, gap=16))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        table.composer.signals.begun.connect(self._give_way)
        table.composer.signals.changed.connect(self._uncover_question)
        self.hide()

    def refresh(self, *, free: bool) -> None:
        """It waits until the board is `free` of dialogs, history and the telling of a moment."""
        table, screen = self._table, self._table.screen
        seat, _ = turn = self._turn()
        if not free or seat != self._handed[0]:
            self.hide()
        if free and screen.running and seat in screen.status.waiting_for and turn != self._handed:
            self._handed = turn
            lifted_curtain = screen.me.curtained and screen.me.looking_as == seat
            if self._is_in_the_room(seat) and len(table.seats) > 1 and not lifted_curtain:
                self._announce(seat)

    def arrange(self) -> None:
        board = self._board
        self.setGeometry(0, (board.height() - px(HEIGHT)) // 2, board.width(), px(HEIGHT))

    def _turn(self) -> tuple[str, str]:
        view, awaited = self._table.screen.view, self._table.screen.status.waiting_for
        return view.turn or (awaited[0] if len(awaited) == 1 else ""), view.round

    def _uncover_question(self) -> None:
        if self._table.composer.menu:  # a move begun on the board
            self._give_way()

    def _give_way(self) -> None:
        """Whoever has begun their turn is not told of it later."""
        self.hide()
        seat, _ = turn = self._turn()
        if self._table.screen.status.waiting_for == [seat]:
            self._handed = turn

    def _is_in_the_room(self, seat: str) -> bool:
        screen = self._table.screen
        sitting = screen.room.seats.get(seat)
        return seat in screen.me.seats or bool(sitting and sitting.on_phone and screen.me.hosting)

    def _announce(self, seat: str) -> None:
        table = self._table
        colour, text = table.colour(seat), f"{table.name(seat)}, your turn"
        self._chip.setPixmap(table.chip(seat, px(60)))
        self.words.setText(text)
        size = px(min(48, 1500 / len(text)))
        self.words.setStyleSheet(f"font-size: {size}px; font-weight: bold")
        self.setStyleSheet(f"background: {colour}; color: {ink_on(colour)}")
        self.show()
        self.raise_()
        self._timer.start()
