"""A question for Control, with a default so that play need not wait."""

import re
from typing import ClassVar

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.steps import G, Step, action
from throneroom.sdk.state.visibility import CONTROL


class Judgement(Step[G]):
    """A question to Control. `proceed` is the default, which a table without Control takes.

    One started `alongside` stays in Control's queue until it is answered. One in the sequence of
    play must not stop the clock, so it takes its default after a minute.
    """

    usually_routine: ClassVar[bool] = False
    """At a new table this kind answers itself, until Control asks for it in the Day tab."""

    @classmethod
    def topic(cls) -> str:
        """What Control's queue calls this kind. By default the class's name, in words."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__).capitalize()

    def in_words_of(self, game: G) -> str:
        """The seat whose own words it is about, if any. It then heads Control's queue."""
        return ""

    def answers_itself(self, game: G) -> bool:
        """Whether it takes its default unasked, and is only listed. A player's words never do."""
        return self.topic() in game.umpiring.routine and not self.in_words_of(game)

    def if_unanswered(self, game: G) -> str:
        """The `default`, or better words for what it would do in this case."""
        return self.default

    def waits_for(self, game: G) -> list[str]:
        return [CONTROL] if game.has_control and not self.answers_itself(game) else []

    def seconds(self, game: G) -> float | None:
        return 60 if game.waits_on(self) else None

    def phase(self, game: G) -> str:
        return "Control's ruling"

    @action("", "Take the default", main=True)
    def take_default(self, game: G, ask: Ask) -> None:
        ask.commit(preview=self.if_unanswered(game))
        game.settle(self)
