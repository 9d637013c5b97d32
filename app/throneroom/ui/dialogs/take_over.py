"""Offering a bot's seat to someone who is out of the game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import TakeOver
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, picture
from throneroom.ui.widgets.layout import STRETCH, Part, row


def take_overs(table: TableContext) -> list[TakeOver]:
    """Those open to the people at this screen."""
    screen = table.link.screen
    if screen.room.control or screen.status.result:
        return []
    out = {*screen.status.resigned, *(s for s, card in screen.view.seats.items() if card.out)}
    bots = [s for s, sitting in screen.room.seats.items() if sitting.kind == "bot" and s not in out]
    return [TakeOver(seat, bot) for seat in screen.me.seats if seat in out for bot in bots]


def take_over_dialog(table: TableContext, seat: str, close: Callable[[], object]) -> QWidget:
    lines: list[Part] = []
    for offer in (offer for offer in take_overs(table) if offer.seat == seat):
        stats = table.card_of(offer.bot).stats[:2]
        holds = " · ".join(f"{stat.label} {stat.prefix}{stat.value}" for stat in stats)
        key = button(f"Take over {table.role(offer.bot)}", partial(table.link.do, offer))
        lines.append(row(picture(table.chip(offer.bot, px(32))), label(holds), STRETCH, key))
    offer_words = label("You can play on in a bot's seat, with all that it has.", wrap=True)
    watch = row(STRETCH, button("Just watch", close, "main"))
    return dialog(f"{table.name(seat)}, you are out", offer_words, *lines, watch, width=520)
