"""One seat's card on the screen, for a latecomer to scan with no printer at hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.protocol.commands import Reseat
from throneroom.ui.console.printed_cards import save_seat_cards, spelt
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, picture
from throneroom.ui.widgets.layout import STRETCH, Pane, Part, column, frame, row
from throneroom.ui.widgets.qr import join_link, qr_pixmap


class SeatQr(Pane):
    def __init__(self, table: TableContext, close: Callable[[], object]) -> None:
        super().__init__()
        self._table = table
        self._close = close
        self._seat = ""

    def open(self, seat: str) -> None:
        self._seat = seat
        self.empty()

        def replied(reply: messages.Reply) -> None:
            code = (reply.seat_codes or {}).get(seat)
            if code and seat == self._seat:
                self.fill((seat, code), partial(self._build, code))

        self._table.link.ask(messages.SeatCodes(new_id()), replied)

    def _build(self, code: str) -> QWidget:
        table, hosting = self._table, self._table.link.screen.me.hosting
        scan: Part = label("The table is not open to the LAN yet.", tone="bad", wrap=True)
        if hosting and hosting.address:
            square = qr_pixmap(join_link(hosting.address, code), px(220))
            scan = row(STRETCH, picture(square, "The seat's QR code"), STRETCH)
        typed = label(spelt(code), "strong")
        typed.setStyleSheet(f"font-size: {px(26)}px")
        keys = row(
            button("Print…", partial(save_seat_cards, table.link, table.told.emit, self._seat)),
            button("Void it…", self._void, "danger", "For a card that has been lost or seen"),
            STRETCH,
            button("Close", self._close, "main"),
            gap=4,
        )
        return frame(
            column(
                label(table.who(self._seat), "strong", wrap=True),
                label("Whoever scans this, or types the code, has the seat.", wrap=True),
                scan,
                row(STRETCH, typed, STRETCH),
                keys,
                STRETCH,
            )
        )

    def _void(self) -> None:
        table, seat = self._table, self._seat
        name = table.link.screen.room.seats[seat].name
        text = "The old card stops working, and so does every phone that it opened. "
        text += f"Then press Card again for {table.who(seat)}'s new one."
        command = Reseat(seat, "floor" if name else "open", name)
        self._close()
        table.confirmation_wanted.emit("Void this card?", text, "Void it", command)
