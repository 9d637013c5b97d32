"""Playing the game: moves, resignations, and the ends of rounds."""

from throneroom.engine.scheduler import Wait
from throneroom.protocol.commands import Act, LastRound, Resign
from throneroom.protocol.overrides import apply_effects
from throneroom.sdk import Refusal
from throneroom.sdk.state.log import Line
from throneroom.table.control_record import Round
from throneroom.table.handlers.corrections import correct_by_form
from throneroom.table.handlers.permissions import is_correction
from throneroom.table.transaction import Transaction


def act(tx: Transaction, move: Act) -> None:
    if is_correction(move):
        correct_by_form(tx, move)
        return
    standing = tx.before.match.loaded.standing.get(move.prompt)
    if not (standing and standing.anytime and (tx.record.started or tx.game.has_control)):
        tx.require_running()
    takes_over = standing is not None and standing.at_one_screen
    awaited = (seat for wait in tx.before.outlook.waits for seat in wait.awaited)
    if takes_over and not all(map(tx.plays, awaited)):
        raise Refusal("It is not your move yet.")
    # Asked first of what the seat knows, so that a refusal can never give a secret away.
    in_public = not (tx.plays(move.seat) or tx.record.open_hands)
    tx.before.outlook.options(
        move.seat, move.prompt, move.action, move.answers, shared_screen=in_public
    )
    tx.use_real_dice(move.rolled)
    earlier = tx.record.undo_steps if tx.record.undo_seat == move.seat else ()
    run = tx.match.act(move.seat, move.prompt, move.action, move.answers)
    tx.played(run)
    alone = _acting(tx.before.outlook.waits) == _acting(tx.match.waits) == {move.seat}
    if (alone or takes_over) and not (tx.game.has_control or run.chance_used or run.revealed_to):
        tx.record.undo_seat = move.seat
        tx.record.undo_steps = (*earlier, tx.journal.last_step)


def resign(tx: Transaction, command: Resign) -> None:
    tx.require_game()
    tx.played(tx.match.resign(command.seat))


def call_last_round(tx: Transaction, command: LastRound) -> None:
    tx.require_game()
    tx.lines.append(Line(f"{tx.caller.name} calls the last round.", heading=True))
    tx.played(tx.match.call_last_round())


def end_round_if_over(tx: Transaction) -> None:
    """If `Rules.round` has grown, keep that round for replay and apply Control's effects."""
    number = tx.before.match.loaded.rules.round
    if not tx.touched_game or tx.went_back or number(tx.match.game) <= number(tx.game):
        return
    if tx.game.has_control:
        name = tx.before.common["view"].get("round") or f"Round {number(tx.game)}"
        tx.record.hall.rounds.append(Round(name, tx.journal.last_step))
    if not tx.match.game.result and any(note.stock for note in tx.game.umpiring.notes):
        tx.played(tx.match.change(apply_effects))


def _acting(waits: list[Wait]) -> set[str]:
    return {seat for wait in waits for seat in wait.open_to}
