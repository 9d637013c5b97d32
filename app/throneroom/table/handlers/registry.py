"""Every command, with who may send it and the function that carries it out."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from throneroom.protocol import commands as c
from throneroom.table.handlers import (
    chat,
    corrections,
    entries,
    epilogue,
    history,
    hosting,
    moves,
    projector,
    seating,
    seats,
    timekeeping,
)
from throneroom.table.handlers import permissions as who
from throneroom.table.transaction import Transaction

C = TypeVar("C")


class Handler(NamedTuple):
    check_sender: Callable[[Transaction, Any], None]
    run: Callable[[Transaction, Any], None]


def _on(
    kind: type[C], sender: Callable[[Transaction, C], None], run: Callable[[Transaction, C], None]
) -> tuple[type, Handler]:
    """Make an entry, so that the type checker matches both functions to the command."""
    return kind, Handler(sender, run)


HANDLERS = dict(
    [
        _on(c.Act, who.actor, moves.act),
        _on(c.Resign, who.holder, moves.resign),
        _on(c.LastRound, who.host, moves.call_last_round),
        _on(c.Undo, who.holder_or_big_screen, history.undo),
        _on(c.Rewind, who.host, history.rewind),
        _on(c.Correct, who.host, corrections.correct),
        _on(c.Reverse, who.host, corrections.reverse),
        _on(c.Arrange, who.host, corrections.arrange),
        _on(c.TakeBack, who.host, entries.take_back_latest),
        _on(c.Sit, who.anyone, seats.sit),
        _on(c.Claim, who.anyone, seats.claim),
        _on(c.Forget, who.anyone, seats.forget),
        _on(c.Knock, who.guest_of_control, seats.knock),
        _on(c.Leave, who.holder, seats.leave),
        _on(c.TakeOver, who.holder, seats.take_over),
        _on(c.Reseat, who.host, seats.reseat),
        _on(c.Start, who.host, seats.start),
        _on(c.Admit, who.control, seats.admit),
        _on(c.Cast, who.control, seats.cast),
        _on(c.Park, who.control, seats.park),
        _on(c.Chat, who.anyone, chat.chat),
        _on(c.TellControl, who.holder, chat.tell_control),
        _on(c.MarkRead, who.holder, chat.mark_read),
        _on(c.Announce, who.control, chat.announce),
        _on(c.Whisper, who.control, chat.whisper),
        _on(c.Dismiss, who.control, chat.dismiss),
        _on(c.Pause, who.timekeeper, timekeeping.pause),
        _on(c.MoveOn, who.host, timekeeping.move_on),
        _on(c.Extend, who.control, timekeeping.extend),
        _on(c.SetLength, who.control, timekeeping.set_length),
        _on(c.Break, who.control, timekeeping.take_a_break),
        _on(c.Rehearse, who.control, timekeeping.rehearse),
        _on(c.TakeUp, who.control, timekeeping.take_up),
        _on(c.Routine, who.control, timekeeping.set_routine),
        _on(c.Project, who.control, projector.project),
        _on(c.Speech, who.control, projector.time_speech),
        _on(c.DraftNews, who.control, projector.draft_news),
        _on(c.EditNews, who.control, projector.edit_news),
        _on(c.Cue, who.control, projector.cue),
        _on(c.CueBack, who.control, projector.cue_back),
        _on(c.Disclose, who.control, epilogue.disclose),
        _on(c.ClosingWords, who.control, epilogue.set_closing_words),
        _on(c.ShowSlide, who.control, epilogue.show_slide),
        _on(c.FreeSeating, who.control, hosting.set_free_seating),
        _on(c.NewControlCode, who.control, hosting.replace_control_code),
        # The table's own, which the protocol lets no client send.
        _on(c.Expire, who.host, timekeeping.expire),
        _on(c.Tick, who.host, hosting.note_clocks),
        _on(c.SpareFolder, who.host, hosting.note_spare_folder),
        _on(c.Listen, who.host, hosting.note_address),
    ]
)


def carry_out(tx: Transaction, command: c.AnyCommand) -> None:
    """Check the sender, run the command, and then do what any command may set off."""
    handler = HANDLERS[type(command)]
    handler.check_sender(tx, command)
    parked = seats.parked_holders(tx)
    handler.run(tx, command)
    seats.unpark_newcomers(tx, parked)
    seating.tell_game_the_names(tx)
    entries.note_entry(tx, command)
    moves.end_round_if_over(tx)
    projector.note_news(tx)
