"""RV-87: cases that the rules do not cover."""

from typing import ClassVar

from msgspec import field

from throneroom.sdk import CONTROL, Ask, Judgement, Refusal, Standing, action
from throneroom_revenge.dealing import dealer
from throneroom_revenge.state import Revenge


class Disputes(Standing[Revenge]):
    def open_to(self, game: Revenge) -> list[str]:
        return game.living if dealer(game) else []

    @action("RV-87", "Call for a ruling", public=True, listed=False, weight=0.002)
    def dispute(self, game: Revenge, ask: Ask) -> None:
        question = ask.text("What is the question? Put it so that yes or no answers it.")
        ask.commit()
        game.say(ask.seat, f"calls for a ruling: {question}", "RV-87")
        game.then(Ruling(question))


class Ruling(Judgement[Revenge]):
    default: ClassVar[str] = "The votes so far decide it, and a coin settles a tie."

    question: str
    votes: dict[str, bool] = field(default_factory=dict)

    def waits_for(self, game: Revenge) -> list[str]:
        judges = [CONTROL] if game.has_control else game.living
        return [judge for judge in judges if judge not in self.votes]

    def proceed(self, game: Revenge) -> None:
        lead = sum(1 if vote else -1 for vote in self.votes.values())
        how = "Control" if CONTROL in self.votes else "The vote" if lead else "A coin"
        upheld = lead > 0 if lead else game.chance("coin").die(2) == 1
        game.log(f"{how} says {'yes' if upheld else 'no'}: {self.question}", "RV-87")

    def headline(self, game: Revenge) -> str:
        return f"A ruling is wanted: {self.question}"

    @action("RV-87", "Yes", public=True)
    def vote_yes(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        self.votes[ask.seat] = True

    @action("RV-87", "No", public=True)
    def vote_no(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        self.votes[ask.seat] = False

    @action("RV-87", "Leave it to a coin", public=True)
    def take_default(self, game: Revenge, ask: Ask) -> None:
        if ask.seat != CONTROL:
            raise Refusal("Vote yes or no. A coin settles only a tie.")
        ask.commit()
        game.finish(self)
        self.proceed(game)
