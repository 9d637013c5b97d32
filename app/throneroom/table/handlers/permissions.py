"""Who may send a command. Each check raises a Refusal for anyone else."""

from typing import Protocol

from throneroom.protocol.commands import Act
from throneroom.protocol.prompts import OVERRIDES
from throneroom.sdk import CONTROL, Refusal
from throneroom.table.transaction import Transaction

HOST_ONLY = "Only the host can do that."
NOT_YOUR_SEAT = "That is not your seat."
NO_CONTROL = "This table has no Control."


class _ForSeat(Protocol):
    seat: str


def anyone(tx: Transaction, command: object) -> None:
    pass


def host(tx: Transaction, command: object) -> None:
    if not tx.caller.is_host:
        raise Refusal(HOST_ONLY)


def control(tx: Transaction, command: object) -> None:
    host(tx, command)
    if not tx.is_control:
        raise Refusal(NO_CONTROL)


def guest_of_control(tx: Transaction, command: object) -> None:
    if not tx.game.has_control or tx.caller.is_host:
        raise Refusal("There is no Control to ask. Take an open seat.")


def holder(tx: Transaction, command: _ForSeat) -> None:
    if not tx.plays(command.seat):
        raise Refusal(NOT_YOUR_SEAT)


def holder_or_big_screen(tx: Transaction, command: _ForSeat) -> None:
    """The host's screen may also act in public for a player who is in the room with a phone."""
    if not (tx.caller.is_host and command.seat in tx.record.phone_seats):
        holder(tx, command)


def actor(tx: Transaction, act: Act) -> None:
    """Allow a move from its seat's holder or a big screen, and a correction from any host."""
    (host if is_correction(act) else holder_or_big_screen)(tx, act)


def timekeeper(tx: Transaction, command: object) -> None:
    """Control if there is one, and otherwise the host and the players."""
    if tx.game.has_control and not tx.is_control:
        raise Refusal("Control runs the clock.")
    if not (tx.caller.is_host or any(map(tx.plays, tx.record.sitters))):
        raise Refusal("Only the players and the host can pause or resume.")


def is_correction(act: Act) -> bool:
    return (act.seat, act.prompt) == (CONTROL, OVERRIDES)
