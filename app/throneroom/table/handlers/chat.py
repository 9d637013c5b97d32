"""Chat, announcements, whispers, and messages to Control."""

from throneroom.protocol.commands import Announce, Chat, Dismiss, MarkRead, TellControl, Whisper
from throneroom.protocol.desk import InboxMessage, UnreadWhisper
from throneroom.protocol.text import one_line
from throneroom.sdk import Refusal
from throneroom.sdk.state.log import Line
from throneroom.table.handlers.permissions import NO_CONTROL
from throneroom.table.transaction import Transaction

MOST_UNREAD = 5
MOST_WHISPERS = 10
"""Unread by one seat. Older ones are only in its log."""


def chat(tx: Transaction, command: Chat) -> None:
    speaker = tx.game_now.name(tx.caller.bot_seat) if tx.caller.bot_seat else tx.caller.name
    tx.lines.append(Line(_not_blank(command.text), speaker=speaker))


def announce(tx: Transaction, command: Announce) -> None:
    control = tx.record.hall
    control.announcement = one_line(command.text)
    if control.announcement:
        control.projection.caption = ""  # which would hide it
        tx.lines.append(Line(control.announcement, speaker="Control", heading=True))


def tell_control(tx: Transaction, command: TellControl) -> None:
    control, seat, text = tx.record.hall, command.seat, _not_blank(command.text)
    if not tx.game.has_control:
        raise Refusal(NO_CONTROL)
    if sum(message.seat == seat for message in control.inbox) >= MOST_UNREAD:
        raise Refusal("Control has yet to read your last messages.")
    tx.lines.append(Line(text, to=(seat,), speaker=f"{tx.role(seat)} to Control"))
    control.inbox.append(InboxMessage(control.number(), seat, text))


def whisper(tx: Transaction, command: Whisper) -> None:
    control, text = tx.record.hall, _not_blank(command.text)
    seats, name = _addressees(tx, command.to)
    unread = UnreadWhisper(control.number(), f"Control to {name}", text)
    tx.lines.append(Line(text, to=seats, speaker=unread.sender))
    for seat in seats:
        control.whispers[seat] = [*control.whispers.get(seat, []), unread][-MOST_WHISPERS:]
    control.inbox = [message for message in control.inbox if message.seat != command.to]


def mark_read(tx: Transaction, command: MarkRead) -> None:
    unread = tx.record.hall.whispers.get(command.seat, [])
    unread[:] = [each for each in unread if each.id != command.whisper]


def dismiss(tx: Transaction, command: Dismiss) -> None:
    control = tx.record.hall
    control.inbox = [each for each in control.inbox if each.id != command.message]
    control.knocks = [each for each in control.knocks if each.id != command.message]


def _not_blank(typed: str) -> str:
    if not (text := one_line(typed)):
        raise Refusal("There is nothing to send.")
    return text


def _addressees(tx: Transaction, to: str) -> tuple[tuple[str, ...], str]:
    """The seats meant, and their name. A team is `team:ID`, since a seat may have the same id."""
    game, loaded = tx.game, tx.before.match.loaded
    if to in game.seats:
        return (to,), game.seat_name(to)
    members = tuple(seat for seat in game.seats if to == f"team:{loaded.seats[seat].team}")
    team = to.removeprefix("team:")
    if not (members and team):
        raise Refusal("There is no such seat or team.")
    card = tx.before.common["view"].get("teams", {}).get(team, {})
    return members, card.get("name") or game.name(team)
