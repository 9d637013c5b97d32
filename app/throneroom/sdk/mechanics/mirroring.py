"""The whole sequence of play at a table that mirrors a physical one: phases, and nothing else."""

from collections.abc import Mapping
from typing import ClassVar

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.refusal import Refusal
from throneroom.sdk.actions.steps import G, Step, action
from throneroom.sdk.state.visibility import CONTROL


class MirroredPhase(Step[G]):
    """A phase of a game that is played on a physical table. Queue one if `game.mirrors`.

    Each gives way to the next when its time is up, and Control ends the round. No other step's
    clock ends anything. Give a subclass an action for each of the calendar's doings.
    """

    default: ClassVar[str] = "The next phase begins."
    lapses: ClassVar[bool] = True
    presented: ClassVar[bool] = True

    index: int = 0

    def phases(self, game: G) -> Mapping[str, float | None]:
        """The seconds of each phase of this round, in order. With None, Control ends it."""
        raise NotImplementedError

    def open_round(self, game: G) -> None:
        """Count the next round. Nothing on the map may change."""
        raise NotImplementedError

    def open_phase(self, game: G) -> None:
        """Note in the state, and in the log, that this phase has begun."""
        raise NotImplementedError

    def close_round(self, game: G) -> bool:
        """If the game is over, end it or queue its ending, and give True."""
        raise NotImplementedError

    def once(self, game: G, ask: Ask, doing: str, preview: str = "") -> None:
        """Commit to one of the calendar's doings, which is then not offered again this round."""
        if doing in game.umpiring.done:
            raise Refusal("That has been done already.")
        ask.commit(preview=preview)
        game.umpiring.done.append(doing)

    def is_last(self, game: G) -> bool:
        """Whether this is the round's last phase."""
        return self.index == len(self.phases(game)) - 1

    def begin(self, game: G) -> None:
        if not self.index:
            game.umpiring.done.clear()
            self.open_round(game)
        self.open_phase(game)

    def phase(self, game: G) -> str:
        return list(self.phases(game))[self.index]

    def headline(self, game: G) -> str:
        return f"{self.phase(game)}, at the table."

    def seconds(self, game: G) -> float | None:
        return self.phases(game)[self.phase(game)]

    def lingers(self, game: G) -> bool:
        return True

    def overruns(self, game: G) -> bool:
        return self.is_last(game)

    def open_to(self, game: G) -> list[str]:
        return [CONTROL]

    def waits_for(self, game: G) -> list[str]:
        return [CONTROL] if self.is_last(game) or self.seconds(game) is None else []

    def proceed(self, game: G) -> None:
        if not self.is_last(game):
            game.then(type(self)(self.index + 1))
        elif not self.close_round(game):
            game.then(type(self)())

    @action("", "End the round", main=True, public=True)
    def end_round(self, game: G, ask: Ask) -> None:
        if not self.is_last(game):
            raise Refusal("The round has phases left.")
        ask.commit()
        game.settle(self)
