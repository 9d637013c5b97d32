"""Sharing one screen: secrets are put away while the mouse changes hands."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from throneroom.net import protocol
from throneroom.ui.context import TableContext
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.link import new_id
from throneroom.ui.theme import px
from throneroom.ui.widgets import STRETCH, button, label, picture, row


class Curtain:
    def __init__(self, table: TableContext) -> None:
        self._table = table
        self._was_awaited: tuple[str | None, bool] = None, False
        self._drawn_aside: list[str] = []

    def follow(self) -> None:
        """Put a seat's secrets away as soon as it has done what was wanted of it."""
        screen = self._table.link.screen
        seat = screen.me.looking_as
        awaited = any(prompt.awaited for prompt in screen.private.prompts)
        if seat and len(screen.me.seats) > 1 and self._was_awaited == (seat, True) and not awaited:
            self._look(None)
        self._was_awaited = seat, awaited
        if self._drawn_aside != self._needing_privacy():
            self._drawn_aside = []

    def waiting(self) -> list[str]:
        """The seats to draw the curtain for."""
        return [] if self._drawn_aside else self._needing_privacy()

    def draw_aside(self) -> None:
        self._drawn_aside = self._needing_privacy()
        self._table.link.changed.emit()

    def build(self) -> QWidget:
        table = self._table
        seat, *others = self.waiting()
        instead = QGridLayout()
        for index, other in enumerate(others):
            key = button(f"{table.role(other)} first", partial(self._look, other))
            instead.addWidget(key, *divmod(index, 3))
        return dialog(
            f"Pass to {table.who(seat)}",
            row(
                picture(table.chip(seat, px(64))),
                label(
                    "Nothing secret is showing. Everyone else, look away now.", "lead", wrap=True
                ),
                gap=14,
            ),
            button(f"I am {table.role(seat)}: show my secrets", partial(self._look, seat), "main"),
            instead,
            row(STRETCH, button("Talk over the board first", self.draw_aside, "quiet"), STRETCH),
        )

    def _needing_privacy(self) -> list[str]:
        screen = self._table.link.screen
        awaited = [prompt for prompt in screen.prompts if prompt.awaited]
        if screen.me.looking_as or any(prompt.offers for prompt in awaited):
            return []
        return list(dict.fromkeys(prompt.seat for prompt in awaited))

    def _look(self, seat: str | None) -> None:
        self._table.link.ask(protocol.Look(new_id(), seat))
