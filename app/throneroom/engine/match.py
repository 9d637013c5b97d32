"""One game being played. Its methods change it in place; a table plays them on a copy."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from random import Random
from typing import Any

from throneroom.engine.asking import Commit
from throneroom.engine.codec import State, to_raw
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.prompts import Opening, Outlook, find_opening, openings
from throneroom.engine.scheduler import DeadEnd, Wait, awaited_by, current_frames, settle
from throneroom.engine.timeouts import take_default
from throneroom.protocol.prompts import CLOSED
from throneroom.sdk import Answer, Game, MirroredPhase, Refusal, Step
from throneroom.sdk.state.chance import Luck, Supply
from throneroom.sdk.state.flow import Flow, Frame, Stack
from throneroom.sdk.state.run import Run


def new_seed(seed: int | None = None) -> str:
    return secrets.token_hex(16) if seed is None else str(seed)


def _admit(admit: Callable[[Any, str], None], seat: str, game: Game[Any]) -> None:
    admit(game, seat)
    game.log(f"{game.seat_name(seat)} joins the game.")


def people_at(game: Game[Any], names: Mapping[str, str]) -> dict[str, str]:
    """What `game.people` should be. Someone who plays two seats is told apart by their roles."""
    seats_held = Counter(names.values())
    return {
        seat: name if seats_held[name] == 1 else f"{name} ({game.role_name(seat)})"
        for seat, name in names.items()
        if name and not game.has_control
    }


class Match:
    def __init__(self, loaded: LoadedGame, state: State[Any, Any]) -> None:
        self.loaded = loaded
        self.state = state
        self.game: Game[Any] = state.game
        self.game.components = loaded.components
        self.game.flow = state.flow
        self.supply = Supply()
        self.waits: list[Wait] = []
        """Where the last of these methods left play. Any other change to the game outdates it."""

    @classmethod
    def start(
        cls,
        loaded: LoadedGame,
        seats: int,
        options: Mapping[str, str],
        seed: str,
        *,
        control: bool = False,
        mirror: bool = False,
        supply: Supply | None = None,
        lengths: Mapping[str, int] | None = None,
        names: Sequence[str] = (),
        pupil: int | None = None,
    ) -> tuple["Match", Run]:
        if mirror:
            options, control = {**options, **loaded.box.mirror_options()}, True
        cast = loaded.cast(seats, options)
        game = loaded.rules.state(
            seats=[seat.id for seat in cast],
            seat_names={seat.id: seat.name for seat in cast},
            options=loaded.box.options(options),
            has_control=control,
            pupil="" if pupil is None else cast[pupil].id,
        )
        game.umpiring.mirror = mirror
        game.umpiring.lengths.update(lengths or {})
        game.people = people_at(game, dict(zip(game.seats, names, strict=False)))
        match = cls(loaded, State(loaded.version, game, Flow([Stack([])]), Luck(seed)))
        match.supply = supply or match.supply
        return match, match.change(loaded.rules.setup)

    @classmethod
    def from_raw(cls, loaded: LoadedGame, raw: dict[str, Any]) -> "Match":
        """Open saved data, bringing it up to the rules' present version."""
        if raw["version"] > loaded.version:
            raise Refusal(f"This game was saved by a newer version of {loaded.box.title}.")
        if raw["version"] < loaded.version:
            raw = to_raw(raw)
            for migrate in loaded.rules.migrations[raw["version"] - 1 :]:
                migrate(raw)
            raw["version"] = loaded.version
        match = cls(loaded, loaded.codec.copy(raw))
        for setting in loaded.box.settings:
            match.game.options.setdefault(setting.key, setting.default)
        return match

    def to_raw(self) -> dict[str, Any]:
        raw: dict[str, Any] = to_raw(self.state)
        return raw

    def copy(self) -> "Match":
        return Match(self.loaded, self.loaded.codec.copy(self.state))

    def outlook(self) -> Outlook:
        return Outlook(self.loaded, self.game)

    def current(self) -> list[tuple[Frame[Any], Step[Any]]]:
        """The steps being played."""
        return [(frame, step) for _, frame, step in current_frames(self.game)]

    def awaited(self) -> list[str]:
        waits = (seat for _, step in self.current() for seat in awaited_by(step, self.game))
        return list(dict.fromkeys(waits))

    def openings(self, seat: str) -> list[Opening]:
        return openings(self.loaded, self.game, seat)

    def next_deadline(self, *, binding: bool = False) -> Frame[Any] | None:
        """A deadline is not `binding` if it only warns Control."""
        warns = binding and self.game.has_control
        timed = [
            frame
            for frame, step in self.current()
            if frame.deadline is not None and not (warns and self._only_warns(step))
        ]
        return min(timed, key=lambda frame: frame.deadline or 0, default=None)

    def act(self, seat: str, prompt: str, action: str, answers: Sequence[Answer]) -> Run:
        opening = find_opening(self.openings(seat), prompt, action)
        run = self._new_run()
        self._play(opening, action, run, Commit(self.game, seat, self._opener(run), answers))
        return run

    def act_at_random(self, seat: str, rng: Random, waits: Sequence[Wait] = ()) -> Run:
        """Take any legal action, in one pass and without describing a single option."""
        untried = [
            (rng.random() ** (1 / action.weight), opening, action)
            for opening in openings(self.loaded, self.game, seat, waits)
            for action in opening.actions.values()
        ]
        untried.sort(key=itemgetter(0), reverse=True)
        run = self._new_run()
        ask = Commit(self.game, seat, self._opener(run), rng=rng)
        for _, opening, action in untried:
            try:
                self._play(opening, action.name, run, ask)
            except Refusal:
                if ask.committed:
                    raise
            else:
                return run
        raise DeadEnd(f"{seat} is awaited but can do nothing")

    def expire(self, frame_id: int, hurried_by: str = "") -> Run:
        """End a step by its default, because time is up or someone has moved play on."""
        for stack, frame, step in current_frames(self.game):
            if frame.id == frame_id and step.default:
                return self.change(partial(take_default, stack, step, hurried_by), stack)
        raise Refusal(CLOSED)

    def hold(self, frame_id: int, held: bool) -> Run:
        """Stop a step's clock while Control has it open, or let it run on."""
        frame = next(frame for frame, _ in self.current() if frame.id == frame_id)
        frame.held = held
        if held:
            frame.stop_clock(self.state.flow.now)
        return self.change(lambda game: None)

    def resign(self, seat: str) -> Run:
        if self.game.result or seat in self.game.resigned:
            raise Refusal("That seat is already out of the game.")

        def leave(game: Game[Any]) -> None:
            game.resigned.append(seat)
            game.log(f"{game.seat_name(seat)} resigns.")
            self.loaded.rules.resign(game, seat)

        return self.change(leave)

    def park(self, seat: str, parked: bool = True) -> Run:
        def mark(game: Game[Any]) -> None:
            others = [other for other in game.umpiring.parked if other != seat]
            game.umpiring.parked = [*others, seat] if parked else others
            game.log(
                f"{game.seat_name(seat)} {'is away for now' if parked else 'is back in play'}."
            )

        return self.change(mark)

    def admit(self, seat: str) -> Run:
        """Add one of the pack's unused seats in mid-game."""
        loaded, game = self.loaded, self.game
        if not loaded.rules.admit:
            raise Refusal(f"{loaded.box.title} cannot add a seat. Recast a bot's seat instead.")
        if seat not in loaded.seats or seat in game.seats:
            raise Refusal("That role is not free.")
        game.seats.append(seat)
        game.seat_names[seat] = loaded.seats[seat].name
        return self.change(partial(_admit, loaded.rules.admit, seat))

    def call_last_round(self) -> Run:
        if self.game.last_round:
            raise Refusal("The last round has been called already.")

        def call(game: Game[Any]) -> None:
            game.log(f"{self.loaded.rules.would_be_last(game)} is the last.")
            game.last_round = True
            self.loaded.rules.on_last_round(game)

        return self.change(call)

    def change(self, edit: Callable[[Any], object], stack: Stack[Any] | None = None) -> Run:
        """Run code against the game, then let play move on."""
        run = self.game.run = self._new_run()
        try:
            edit(self.game)
            self._settle(run, stack)
        finally:
            del self.game.run
        return run

    def _only_warns(self, step: Step[Any]) -> bool:
        game = self.game
        return step.overruns(game) or (game.mirrors and not isinstance(step, MirroredPhase))

    def _new_run(self) -> Run:
        return Run(self.state.flow, self.state.luck, self.supply)

    def _opener(self, run: Run) -> Callable[[], None]:
        return partial(setattr, self.game, "run", run)

    def _play(self, opening: Opening, action: str, run: Run, ask: Commit) -> None:
        try:
            getattr(opening.owner, action)(self.game, ask)
            if not ask.committed:
                raise RuntimeError(f"the action '{action}' never calls ask.commit()")
            self._settle(run, opening.stack)
        except Refusal as refusal:
            refusal.rule = refusal.rule or opening.actions[action].rule
            raise
        finally:
            if ask.committed:
                del self.game.run

    def _settle(self, run: Run, stack: Stack[Any] | None) -> None:
        if self.state.flow.stacks:
            run.push_queued(stack or self.state.flow.stacks[0])
        self.waits = settle(self.game)
        if shown := self.game.cards.shown:
            run.cards_shown += shown
            shown.clear()
