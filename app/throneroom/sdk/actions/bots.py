"""What a game's bot is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic

from throneroom.sdk.actions.choices import Answer, Choice
from throneroom.sdk.actions.refusal import Refusal
from throneroom.sdk.actions.steps import G, Step


class Move:
    """An action by name, with all its answers."""

    def __init__(self, action: str, *answers: Answer) -> None:
        """The answers are in the order that the action asks its questions."""
        self.action = action
        self.answers = list(answers)
        self.why = ""
        self.remark = ""

    def because(self, why: str) -> "Move":
        """Give the sentence that a hint shows with this move."""
        self.why = why
        return self

    def saying(self, remark: str) -> "Move":
        """Give a line of chat for a bot to say after this move. Everyone reads it."""
        self.remark = remark
        return self

    def __repr__(self) -> str:
        return f"Move({self.action!r}, *{self.answers!r})"


@dataclass(frozen=True)
class Decision(Generic[G]):
    """A step is waiting for a bot. `game` and `step` hold only what its seat may know."""

    game: G
    seat: str
    step: Step[G]
    rng: Random
    offered: Callable[[str], bool]
    """Whether the action of this name can be taken now."""
    options: Callable[[Move], Choice]
    """The next question of a part-made move, as a screen would get it."""

    def is_legal(self, move: Move) -> bool:
        """Whether the move is complete, and allowed."""
        try:
            return self.options(move).kind == "confirm"
        except Refusal:
            return False

    def first_legal(self, *moves: Move | str) -> Move | None:
        """The first of these that is legal. An action's name stands for it with no answers."""
        whole = (Move(move) if isinstance(move, str) else move for move in moves)
        return next(filter(self.is_legal, whole), None)

    def legal_answers(self, action: str, *answers: Answer) -> list[str]:
        """The ids that may be picked for the question that follows these answers."""
        return [option.id for option in self.options(Move(action, *answers)).legal]

    def finish(self, move: Move, answer: Callable[[Choice], Answer]) -> Move | None:
        """Complete a move by putting each remaining question to `answer`. None if it is refused."""
        try:
            while (choice := self.options(move)).kind != "confirm":
                move.answers.append(answer(choice))
        except Refusal:
            return None
        return move


Bot = Callable[[Decision[G]], Move | None]
"""Chooses a move.

Answers None to play at random. It may remember things, but is made afresh when a save opens.
"""
