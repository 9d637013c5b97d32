"""Who sits where: taking a seat, and the host's say over them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.protocol.commands import Command, Leave, Reseat, Sit, Start
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.dialogs.ask_for_role import door_dialog
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.dialogs.sharing import joining_dialog
from throneroom.ui.dialogs.take_over import take_overs
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel, button, label, named, picture
from throneroom.ui.widgets.layout import STRETCH, Part, column, row


def seating_dialog(
    table: TableContext, close: Callable[[], object], share: Callable[[], None]
) -> QWidget:
    screen = table.link.screen
    hosting, started = screen.me.hosting, screen.room.started
    if screen.room.control and not (hosting or screen.me.seats):
        return door_dialog(table, close)
    lines = []
    for seat in table.seats:
        name = label(table.role(seat), "strong")
        name.setMinimumWidth(px(70))
        chip = picture(table.chip(seat, px(28)))
        who = ShortLabel(_sitter(table, seat), tone="faint")
        lines.append(row(chip, name, who, *_seat_buttons(table, seat), grow=who))
    foot: list[Part] = [button("Close" if screen.me.seats or hosting else "Just watch", close)]
    if hosting and not started:
        foot.append(
            button("Start, with bots in the open seats", partial(table.link.do, Start()), "main")
        )
    when = "when Control says" if screen.room.control else "when every seat is filled"
    note = [] if started else [label(f"The game starts {when}.", tone="faint")]
    title = "Seats" if screen.me.seats or hosting else "Choose a seat"
    parts: list[Part] = [column(*lines, gap=3), *note, row(STRETCH, *foot)]
    if hosting and hosting.address:
        return joining_dialog(table, title, *parts)
    joining = [button("Let phones and other computers join", share)] if hosting else []
    return dialog(title, *joining, *parts, width=600)


def seat_dialog(table: TableContext, seat: str, close: Callable[[], object]) -> QWidget:
    card = table.card_of(seat)
    details = Blocks(table, "roomy", seat)
    hand = (table.screen.room.open_hands or {}).get(seat)
    details.show_blocks(card.details + (hand.blocks if hand else []))
    stats = " · ".join(f"{stat.label} {stat.prefix}{stat.value}" for stat in card.stats)
    facts = column(
        label(_sitter(table, seat), tone="faint", wrap=True), label(stats, wrap=True), gap=2
    )
    heading = row(picture(table.chip(seat, px(48))), facts, gap=12)
    keys = row(*_seat_buttons(table, seat), STRETCH, button("Close", close, "main"))
    return dialog(table.who(seat), heading, details, keys, width=600)


def _sitter(table: TableContext, seat: str) -> str:
    screen = table.link.screen
    sitting = screen.room.seats[seat]
    if sitting.kind != "person":
        return "A bot" if sitting.kind == "bot" else "Open"
    where = (
        " (at this screen)" if seat in screen.me.seats else "" if sitting.online else " (offline)"
    )
    return (sitting.name or "A person") + where


def _seat_buttons(table: TableContext, seat: str) -> list[Part]:
    screen = table.link.screen
    kind, mine = screen.room.seats[seat].kind, seat in screen.me.seats
    choices: dict[str, Command] = {}
    if kind == "open" and not screen.room.control:
        choices["Sit here"] = Sit(seat)
    for offer in take_overs(table):
        if offer.bot == seat:
            choices[f"{table.name(offer.seat)} takes over"] = offer
    if screen.me.hosting:
        if kind != "open" and not (mine or screen.room.control):
            choices["Play here"] = Reseat(seat, "here")
        if kind != "bot":
            choices["Give to a bot"] = Reseat(seat, "sensible")
        if kind != "open":
            choices["Open the seat"] = Reseat(seat, "open")
    elif mine:
        choices["Leave the seat"] = Leave(seat)
    keys: list[Part] = []
    for text, command in choices.items():
        look = "main" if isinstance(command, Sit) and not screen.me.seats else ""
        press: Callable[[], object] = partial(table.link.do, command)
        if kind == "person" and (screen.room.started or not mine):
            loss = f"{table.who(seat)} loses the seat, and whoever takes it sees its secrets."
            press = partial(table.confirmation_wanted.emit, f"{text}?", loss, text, command)
        keys.append(named(button(text, press, look), f"{text}: {table.role(seat)}"))
    return keys
