"""Set a position, script the dice, act, assert."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, cast

from throneroom.engine.bots.selfplay import play_game, skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.engine.prompts import Opening
from throneroom.sdk import (
    CONTROL,
    Answer,
    Box,
    Choice,
    Game,
    Hand,
    Refusal,
    Scene,
    Step,
    View,
    suggestion,
)
from throneroom.sdk.actions.steps import G
from throneroom.sdk.state.chance import Supply
from throneroom.sdk.state.flow import Stack
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.run import Run


class Scenario(Generic[G]):
    """A game to test. Change `game` directly to set a position.

    Scenes pass by themselves unless `watch` is set; then `expire` ends each one.
    """

    def __init__(
        self,
        box: Box,
        seats: int | None = None,
        *,
        options: Mapping[str, str] | None = None,
        seed: int = 0,
        script: Sequence[int | str] = (),
        control: bool = False,
        watch: bool = False,
    ) -> None:
        """`script` gives the dice and draws of the set-up. With `control`, Control is a seat."""
        self.log: list[Line] = []
        """Every line so far, whoever may read it."""
        self.watch = watch
        self._match, run = Match.start(
            load_game(box),
            seats or box.usual_seats,
            options or {},
            str(seed),
            control=control,
            supply=Supply(script),
        )
        self._after(run)

    @property
    def game(self) -> G:
        """The real state, secrets included."""
        return cast(G, self._match.game)

    @property
    def awaited(self) -> list[str]:
        """The seats that play is waiting for."""
        return self._match.awaited()

    @property
    def unused_script(self) -> list[int | str]:
        """The scripted values that the rules have not yet taken."""
        return list(self._match.supply.values)

    def script(self, *values: int | str) -> None:
        """The next dice (numbers) and draws (ids), in the order that the rules will need them."""
        self._match.supply.values.extend(values)

    def offers(self, seat: str) -> list[str]:
        """The names of the actions that a seat may take now."""
        return [o.action for prompt in self._match.outlook().prompts(seat) for o in prompt.offers]

    def options(self, seat: str, action: str, *answers: Answer) -> Choice:
        """The next question, as a screen would get it."""
        prompt = self._opening(seat, action).prompt
        return self._match.outlook().options(seat, prompt, action, answers)

    def act(self, seat: str, action: str, *answers: Answer) -> None:
        """Make a move. Raises Refusal, having changed nothing, if the move is not legal."""
        self.options(seat, action, *answers)
        self._after(self._match.act(seat, self._opening(seat, action).prompt, action, answers))

    def refusal(self, seat: str, action: str, *answers: Answer) -> Refusal:
        """Why these answers are refused. Fails if they are not, or if a name is misspelt."""
        try:
            self.options(seat, action, *answers)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{seat} may {action} with {answers}")

    def expire(self) -> None:
        """Let the next deadline pass."""
        self._after(skip_to_deadline(self._match))

    def resign(self, seat: str) -> None:
        """A seat leaves the game."""
        self._after(self._match.resign(seat))

    def park(self, seat: str, parked: bool = True) -> None:
        """Control sets a seat aside for now, or brings it back."""
        self._after(self._match.park(seat, parked))

    def admit(self, seat: str) -> None:
        """Control brings a latecomer into play."""
        self._after(self._match.admit(seat))

    def call_last_round(self) -> None:
        """The host calls the last round."""
        self._after(self._match.call_last_round())

    def jump_to(self, *steps: Step[G]) -> None:
        """Drop whatever was being played, and play these."""
        self._match.state.flow.stacks[:] = [Stack([])]
        self._after(self._match.change(lambda game: game.then(*steps)))

    def call(self, rule: Callable[[G], object]) -> None:
        """Run code as the rules would, so that it may log, draw and queue steps."""
        self._after(self._match.change(rule))

    def seen_by(self, seat: str | None) -> G:
        """The state as a seat knows it, or with None as the public does."""
        return cast(G, self._match.outlook().known_to(seat))

    def view(self) -> View:
        """The public picture."""
        return self._match.loaded.rules.view(self.seen_by(None))

    def hand(self, seat: str) -> Hand:
        """A seat's private picture."""
        return self._match.loaded.rules.hand(self.seen_by(seat), seat)

    def _opening(self, seat: str, action: str) -> Opening:
        for opening in self._match.openings(seat):
            if action in opening.actions:
                return opening
        if seat not in (*self.game.seats, CONTROL):
            raise ValueError(f"'{seat}' is not a seat.{suggestion(seat, self.game.seats)}")
        if action not in (actions := self._match.loaded.action_names):
            raise ValueError(f"The game has no action '{action}'.{suggestion(action, actions)}")
        steps = ", ".join(type(step).__name__ for _, step in self._match.current())
        raise Refusal(f"{seat} cannot '{action}' during {steps or 'a finished game'}.")

    def _after(self, run: Run) -> None:
        self.log += run.lines
        self._match.copy()  # what could not be saved fails here
        timed = self._match.next_deadline()
        if timed and isinstance(timed.step, Scene) and not self.watch:
            self.expire()


def self_play(
    box: Box,
    seats: int,
    *,
    players: Sequence[str] = ("random",),
    options: Mapping[str, str] | None = None,
    seed: int = 0,
    control: bool = False,
    watch: Callable[[Any, list[Line]], None] = lambda game, lines: None,
) -> Game[Any]:
    """Bots play one game. `watch` is given the game and the new log lines after each change.

    With `control`, a random bot also plays Control.
    """
    played = play_game(
        load_game(box),
        seats,
        options or {},
        seed,
        players,
        lambda m, run: watch(m.game, run.lines),
        control=control,
    )
    return played.match.game
