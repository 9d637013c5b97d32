"""One command's work in progress: copies of the game and of the table's record.

`Table.submit` keeps the copies only if the command succeeds and is saved.
"""

from functools import cached_property
from typing import Any

from throneroom.engine.match import Match
from throneroom.protocol.commands import Rolled
from throneroom.protocol.overrides import Override
from throneroom.sdk import CONTROL, Game, Refusal
from throneroom.sdk.state.chance import Supply
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.run import Run
from throneroom.table.journal import Journal
from throneroom.table.record import Caller, Record
from throneroom.table.views.cache import ViewCache


class Transaction:
    def __init__(
        self,
        command_id: str,
        caller: Caller,
        before: ViewCache,
        record: Record,
        journal: Journal,
        clocks: tuple[int, int],
    ) -> None:
        self.command_id = command_id
        self.caller = caller
        self.before = before
        self.game = before.match.game
        """As it was before the command. Read it; change `match`."""
        self.record = record.copy()
        self.journal = journal
        self.now, self.real_now = self.record.clocks = clocks
        self.is_control = caller.is_host and self.game.has_control
        self.lines: list[Line] = []
        self.opposite: Override | None = None
        self.went_back = False
        self.by_hand = False
        """The map was set outside the rules, perhaps to mend a slip."""
        self.takes_back = False

    @cached_property
    def match(self) -> Match:
        """The copy to play on. A command that leaves the game alone never makes it."""
        match = self.before.snapshot.to_play_on()
        match.state.flow.now = self.now
        return match

    @property
    def touched_game(self) -> bool:
        return "match" in vars(self)

    @property
    def game_now(self) -> Game[Any]:
        """As the command has left it so far, for reading. Unlike `match`, it makes no copy."""
        return self.match.game if self.touched_game else self.game

    def role(self, seat: str) -> str:
        return self.game_now.role_name(seat)

    def plays(self, seat: str) -> bool:
        """Whether the caller holds this seat. Control holds them all."""
        sitter = self.record.sitters.get(seat)
        if self.is_control and (sitter or seat == CONTROL):
            return True
        return sitter is not None and self.caller.holds(seat, sitter)

    def played(self, run: Run) -> None:
        """Log what the rules did. It ends the chance to undo."""
        self.lines += run.lines
        for ruling in run.routine_rulings:
            self.record.hall.list_answered(*ruling)
        self.record.undo_seat, self.record.undo_steps = "", ()

    def use_real_dice(self, rolled: Rolled) -> None:
        if rolled is not None:
            if not self.is_control:
                raise Refusal("Only Control can enter real dice.")
            self.match.supply = Supply(rolled, by_hand=True)

    def require_running(self) -> None:
        self.require_game()
        if self.record.paused and not self.is_control:
            raise Refusal("The game is paused.")

    def require_game(self) -> None:
        if not self.record.started:
            when = "Control says" if self.game.has_control else "every seat is filled"
            raise Refusal(f"The game starts when {when}.")
        self.require_unfinished()

    def require_unfinished(self) -> None:
        if self.game.result:
            raise Refusal("The game is over.")
