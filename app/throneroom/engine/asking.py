"""The ways in which the engine answers an action's questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from throneroom.sdk import CONTROL, Answer, Ask, Choice, Game, Party, Refusal
from throneroom.sdk.actions.questions import Question


@dataclass(eq=False)
class Stopped(BaseException):
    """Ends an action that was only being asked about. No `except Exception` in a game stops it."""

    question: Question | None
    preview: str = ""
    warning: str = ""
    terms: Sequence[Party] = ()
    fatal: bool = False

    def choice(self) -> Choice:
        if self.question:
            return self.question.describe()
        return Choice(
            "confirm",
            preview=self.preview,
            warning=self.warning,
            parties=list(self.terms),
            fatal=self.fatal,
        )


class _Answered(Ask):
    def __init__(self, game: Game[Any], seat: str, answers: Sequence[Answer]) -> None:
        super().__init__(seat, game.name, () if seat == CONTROL else game.umpiring.closed)
        self._left = list(reversed(answers))

    def commit(
        self, preview: str = "", warning: str = "", terms: Sequence[Party] = (), fatal: bool = False
    ) -> None:
        if self._left:
            raise Refusal("That is more answers than there are questions.")


class Query(_Answered):
    """Gives the answers so far, and stops at the first question after them or at the commit."""

    def _answer(self, question: Question) -> Any:
        if not self._left:
            raise Stopped(question)
        return question.accept(self._left.pop())

    def commit(
        self, preview: str = "", warning: str = "", terms: Sequence[Party] = (), fatal: bool = False
    ) -> None:
        super().commit()
        raise Stopped(None, preview, warning, terms, fatal)


class Commit(_Answered):
    """Plays an action through: with the given answers, or else with random ones."""

    def __init__(
        self,
        game: Game[Any],
        seat: str,
        on_commit: Callable[[], None],
        answers: Sequence[Answer] = (),
        rng: Random | None = None,
    ) -> None:
        super().__init__(game, seat, answers)
        self.committed = False
        self._on_commit = on_commit
        self._rng = rng

    def _answer(self, question: Question) -> Any:
        if self.committed:
            raise RuntimeError("an action asks nothing after ask.commit(); queue a step instead")
        if self._left:
            return question.accept(self._left.pop())
        if self._rng:
            return question.pick(self._rng)
        raise Refusal(f"An answer is missing: {question.describe().question}")

    def commit(
        self, preview: str = "", warning: str = "", terms: Sequence[Party] = (), fatal: bool = False
    ) -> None:
        super().commit()
        self.committed = True
        self._on_commit()
