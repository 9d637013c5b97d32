"""The one authority over a game. Every screen, phone and bot goes through `Table.submit`."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import json

from throneroom.engine.codec import to_raw
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.match import Match
from throneroom.engine.shared_json import SharedJson
from throneroom.protocol.commands import Act, AnyCommand
from throneroom.protocol.overrides import Override
from throneroom.protocol.summary import Summary
from throneroom.sdk import CONTROL, EVERYONE, NOBODY, Judgement, Refusal, Scene
from throneroom.sdk.state.chance import ValueWanted
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.visibility import Audience
from throneroom.system import folders
from throneroom.table.clock import GameClock
from throneroom.table.handlers.map_news import note_changes
from throneroom.table.handlers.registry import carry_out
from throneroom.table.journal import Entry, Journal, SaveError
from throneroom.table.record import Caller, Record
from throneroom.table.transaction import Transaction
from throneroom.table.views.cache import ViewCache

NOT_SAVED = "Nothing was changed, because it could not be saved. The host has been told."
FAULT = "Something went wrong in the game's rules, so nothing was changed."

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Done:
    """What a saved command did, for those who must pass it on."""

    lines: list[Line] = field(default_factory=list)
    noticed_by: Audience = NOBODY
    opposite: Override | None = None


class Table:
    def __init__(
        self,
        match: Match,
        record: Record,
        journal: Journal,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        self.views = ViewCache(match)
        self.record = record
        self._plain_record = SharedJson()
        self.journal = journal
        self.on_trouble: Callable[[str], None] = lambda text: None
        self.clock = GameClock(max(match.state.flow.now, record.clocks[0]), seconds)
        self.clock.run(self.running, self.speed)
        self.real_clock = GameClock(record.clocks[1], seconds)
        """Times breaks and speeches, and so is never paused or sped up."""
        self.real_clock.run(True)
        self.half_made: dict[str, int] = {}
        """When each seat last asked for a question of a move that it has yet to send."""
        self.away_since: dict[str, int] = {}
        """The step at which each seat's last turn ended, or else at which turns began."""

    @classmethod
    def begin(
        cls,
        match: Match,
        lines: list[Line],
        record: Record,
        journal: Journal,
        seconds: Callable[[], float] = time.monotonic,
        *,
        start: bool = True,
    ) -> "Table":
        """Begin a journal with a newly set-up game."""
        record.started = record.full and start
        table = cls(match, record, journal, seconds)
        table._save(secrets.token_hex(8), "", None, lines, EVERYONE, table.views, record)
        return table

    @classmethod
    def reopen(
        cls, loaded: LoadedGame, journal: Journal, seconds: Callable[[], float] = time.monotonic
    ) -> "Table":
        """Go on from a journal. A game with a clock comes back paused, so nobody loses time."""
        saved = journal.state_at(journal.last_step)
        match = Match.from_raw(loaded, saved["match"])
        record = json.decode(json.encode(saved["table"]), type=Record)
        timed = match.next_deadline()
        racing = timed is not None and not isinstance(timed.step, Scene)
        record.paused |= record.started and (racing or match.game.has_control)
        return cls(match, record, journal, seconds)

    @property
    def match(self) -> Match:
        return self.views.match

    @property
    def running(self) -> bool:
        return self.record.started and not self.record.paused and not self.match.game.result

    @property
    def speed(self) -> int:
        """A fast clock goes at the true pace while a timed ruling waits, or none could be tried."""
        speed = self.record.hall.speed
        slowed = speed > 1 and any(
            isinstance(step, Judgement) and (frame.deadline is not None or frame.held)
            for frame, step in self.match.current()
        )
        return 1 if slowed else speed

    def seats_of(self, caller: Caller) -> list[str]:
        if caller.is_host and self.match.game.has_control:
            return [CONTROL]
        return [seat for seat, sitter in self.record.sitters.items() if caller.holds(seat, sitter)]

    def submit(self, caller: Caller, command_id: str, command: AnyCommand) -> Done:
        """Carry out a command, all or nothing, and save it. A repeated id has no second effect.

        Raises Refusal, or ValueWanted for a command played with real dice.
        """
        clocks = self.clock.now(), self.real_clock.now()
        tx = Transaction(command_id, caller, self.views, self.record, self.journal, clocks)
        try:
            if self.journal.has(command_id):
                return Done()
            if isinstance(command, Act):
                self.half_made.pop(command.seat, None)
            carry_out(tx, command)
            views = self.views
            if tx.touched_game:
                views = ViewCache(tx.match, self.views)
                note_changes(tx, views)
            noticed_by = views.changed_for(self.views) if tx.touched_game else NOBODY
            self._save(command_id, caller.name, command, tx.lines, noticed_by, views, tx.record)
        except (Refusal, ValueWanted):
            raise
        except SaveError as error:
            self.on_trouble(f"{error} Save the game elsewhere to play on.")
            raise Refusal(NOT_SAVED) from None
        except Exception:
            raise self.fault(type(command).__name__) from None
        if tx.record.sitters == self.record.sitters:
            tx.record.sitters = self.record.sitters  # so that nobody need look through them
        if (turn := self.views.view.turn) != views.view.turn:
            step = self.journal.last_step
            self.away_since = dict.fromkeys(views.match.game.seats, step) | self.away_since
            self.away_since[turn] = step
        self.views, self.record = views, tx.record
        self.clock.run(self.running, self.speed)
        return Done(tx.lines, noticed_by, tx.opposite)

    def fault(self, doing: str) -> Refusal:
        """Report the exception being handled to the host. The refusal is for whoever met it."""
        self.on_trouble(report(doing, "The game's rules failed."))
        return Refusal(FAULT)

    def submit_own(self, command: AnyCommand, bot_seat: str = "") -> Done:
        """A command from the table itself: for a bot, or else with the host's authority."""
        caller = Caller("The table", is_host=not bot_seat, bot_seat=bot_seat)
        return self.submit(caller, secrets.token_hex(12), command)

    def past(self, step: int) -> ViewCache:
        """Today's view of an earlier state."""
        return ViewCache(Match.from_raw(self.match.loaded, self.journal.state_at(step)["match"]))

    def _save(
        self,
        command_id: str,
        author: str,
        command: object,
        lines: list[Line],
        noticed_by: Audience,
        views: ViewCache,
        record: Record,
    ) -> None:
        match = views.match
        result = match.game.result
        summary = Summary(
            match.loaded.box.title,
            views.common["view"].get("round", ""),
            [
                sitter.name or match.game.role_name(seat)
                for seat, sitter in record.sitters.items()
                if sitter.name or sitter.kind in ("here", "remote")
            ],
            over=result is not None,
            winners=[match.game.seat_name(seat) for seat in result.winners] if result else [],
            port=record.lan.port if record.lan else None,
            lesson=bool(match.game.pupil),
        )
        self._plain_record = self._plain_record.then(record)
        state = {"table": self._plain_record.data, "match": views.state}
        entry = Entry(command_id, author, to_raw(command), lines, noticed_by, state, summary)
        self.journal.append(entry)


def report(doing: str, summary: str) -> str:
    """Log the exception being handled, and word it for the host."""
    _log.exception("%s failed", doing)
    return f"{summary} {folders.write_report()}"
