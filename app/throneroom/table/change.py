"""What each command does, to copies of the game and of the table's record."""

import copy
from functools import cached_property
from typing import Any

from throneroom.engine.match import Match, new_seed
from throneroom.engine.overrides import Override
from throneroom.sdk import CONTROL, Game, Refusal
from throneroom.sdk.chance import Supply
from throneroom.sdk.log import Line
from throneroom.sdk.run import Run
from throneroom.table import commands
from throneroom.table.journal import Journal
from throneroom.table.screens import Screens
from throneroom.table.seating import Address, Caller, Record, Sitter, one_line
from throneroom.table.usher import Usher


class Change:
    def __init__(
        self, before: Screens, record: Record, journal: Journal, caller: Caller, now: int
    ) -> None:
        self.record = copy.deepcopy(record)
        self.lines: list[Line] = []
        self.opposite: Override | None = None
        self._before = before
        self._game = before.match.game
        self._journal = journal
        self._caller = caller
        self._now = now
        self._usher = Usher(self.record, caller, self._game.name, self.lines)

    @cached_property
    def match(self) -> Match:
        """The copy to play on. A command that leaves the game alone never makes it."""
        match = self._before.match.copy()
        match.state.flow.now = self._now
        return match

    @property
    def touched_game(self) -> bool:
        return "match" in vars(self)

    def apply(self, command_id: str, command: Any) -> None:
        if isinstance(command, commands.HostCommand) and not self._caller.is_host:
            raise Refusal("Only the host can do that.")
        match command:
            case commands.Act():
                self._act(command)
            case commands.Undo(seat):
                self._undo(seat)
            case commands.Resign(seat):
                self._require_seat(seat)
                self._require_game()
                self._played(self.match.resign(seat))
            case commands.Sit(seat, name, on_phone):
                self._usher.sit(seat, name, self.record.token_for(command_id), on_phone)
            case commands.Claim(code, name, on_phone):
                self._usher.claim(code, name, self.record.token_for(command_id), on_phone)
            case commands.Forget(seat):
                self._usher.forget(seat)
            case commands.Leave(seat):
                self._require_seat(seat)
                self._usher.reseat(seat, Sitter("open"))
            case commands.Reseat(seat, kind, name):
                self._usher.reseat(seat, Sitter(kind, one_line(name) if kind == "here" else ""))
            case commands.Start():
                self._usher.fill_with_bots()
            case commands.Pause(paused):
                self._pause(paused)
            case commands.Chat(text):
                if not one_line(text):
                    raise Refusal("There is nothing to send.")
                self.lines.append(Line(one_line(text), speaker=self._caller.name))
            case commands.MoveOn():
                self._move_on()
            case commands.Expire(frame):
                self._played(self.match.expire(frame))
            case commands.LastRound():
                self._call_last_round()
            case commands.Rewind(moment, viewer):
                self._rewind(moment, viewer)
            case commands.Correct(override, reason):
                self._correct(override, one_line(reason))
            case commands.Listen(host, port):
                self.record.lan = Address(host, port) if host else None

    def _act(self, act: commands.Act) -> None:
        in_public = self._require_seat(act.seat, or_in_public=True)
        self._require_running()
        # Asked first of what the seat knows, so that a refusal can never give a secret away.
        self._before.outlook.options(
            act.seat, act.prompt, act.action, act.answers, shared_screen=in_public
        )
        if act.rolled is not None:
            if not (self._caller.is_host and self._game.has_control):
                raise Refusal("Only Control can enter real dice.")
            self.match.supply = Supply(act.rolled, by_hand=True)
        earlier = self.record.undo_steps if self.record.undo_seat == act.seat else ()
        run = self.match.act(act.seat, act.prompt, act.action, act.answers)
        self._played(run)
        alone = _acting(self._before.match) == _acting(self.match) == {act.seat}
        if alone and not run.chance_used and not run.revealed_to:
            self.record.undo_seat = act.seat
            self.record.undo_steps = (*earlier, self._journal.last_step)

    def _undo(self, seat: str) -> None:
        self._require_seat(seat, or_in_public=True)
        if self.record.undo_seat != seat or not self.record.undo_steps:
            raise Refusal("There is no move that can be taken back.")
        *earlier, step = self.record.undo_steps
        self._restore(step, keep_time_left=False)
        if earlier:
            self.record.undo_seat, self.record.undo_steps = seat, tuple(earlier)
        noticed = Screens(self.match).common != self._before.common
        text = f"{self._game.name(seat)} takes back a move."
        self.lines.append(Line(text, to=None if noticed else (seat,)))

    def _rewind(self, moment: int, viewer: str | None) -> None:
        if viewer is not None:
            self._require_seat(viewer)
        moments = self._journal.moments(viewer)
        if moment >= len(moments):
            raise Refusal("The game has no such moment.")
        self._restore(moments[moment], keep_time_left=True)
        self.match.state.luck.seed = new_seed()
        when = Screens(self.match).common["view"].get("round", "an earlier moment")
        self.lines.append(Line(f"{self._caller.name} rewinds the game to {when}.", heading=True))

    def _restore(self, step: int, *, keep_time_left: bool) -> None:
        """Prompts get new numbers, so that nothing sent earlier can answer them."""
        self.match = Match.from_raw(
            self._before.match.edition, self._journal.state_at(step)["match"]
        )
        flow = self.match.state.flow
        for frame in (frame for stack in flow.stacks for frame in stack.frames):
            frame.prompts.clear()
            if frame.deadline is not None and keep_time_left:
                frame.deadline += self._now - flow.now
        flow.now = self._now
        flow.prompts_made = dict(self._game.flow.prompts_made)
        self._played(self.match.change(lambda game: None))

    def _pause(self, paused: bool) -> None:
        seated = any(self._caller.holds(*pair) for pair in self.record.sitters.items())
        if not (seated or self._caller.is_host):
            raise Refusal("Only the players and the host can pause or resume.")
        if paused != self.record.paused:
            self.record.paused = paused
            self.match.state.flow.now = self._now
            self.lines.append(
                Line(f"{self._caller.name} {'pauses' if paused else 'resumes'} the game.")
            )

    def _move_on(self) -> None:
        self._require_running()
        hurried = [(frame, step) for frame, step in self.match.current() if step.default]
        if not hurried:
            raise Refusal("This cannot be skipped. Hand the seat to a bot instead.")
        for frame, step in hurried:
            if any(frame is still for still, _ in self.match.current()):
                self.lines.append(Line(f"{self._caller.name} moves play on. {step.default}"))
                self._played(self.match.expire(frame.id))

    def _call_last_round(self) -> None:
        self._require_game()
        self.lines.append(Line(f"{self._caller.name} calls the last round.", heading=True))
        self._played(self.match.call_last_round())

    def _correct(self, override: Override, reason: str) -> None:
        self._require_game()
        if not reason:
            raise Refusal("Give a reason for the correction.")

        def correct(game: Game[Any]) -> None:
            applied = override.apply(game, self.match.edition.board)
            self.opposite = applied.opposite
            game.log(f"{self._caller.name} {applied.text}: {reason}", to=applied.seen_by)

        # A host who is not Control may touch only what everyone can see.
        if not self._game.has_control and override.is_secret(self._game):
            raise Refusal("Only what everyone can see can be corrected.")
        self._played(self.match.change(correct))

    def _played(self, run: Run) -> None:
        self.lines += run.lines
        self.record.undo_seat, self.record.undo_steps = "", ()

    def _require_seat(self, seat: str, *, or_in_public: bool = False) -> bool:
        """True if the caller is only the room's big screen, and so may do nothing secret."""
        as_control = self._caller.is_host and self._game.has_control
        sitter = self.record.sitters.get(seat)
        if as_control and (sitter or seat == CONTROL):
            return False
        if sitter and self._caller.holds(seat, sitter):
            return False
        if or_in_public and self._caller.is_host and seat in self.record.phone_seats:
            return not self.record.open_hands
        raise Refusal("That is not your seat.")

    def _require_running(self) -> None:
        self._require_game()
        if self.record.paused:
            raise Refusal("The game is paused.")

    def _require_game(self) -> None:
        if not self.record.started:
            raise Refusal("The game starts when every seat is filled.")
        if self._game.result:
            raise Refusal("The game is over.")


def _acting(match: Match) -> set[str]:
    return {seat for _, step in match.current() for seat in step.open_to(match.game)}
