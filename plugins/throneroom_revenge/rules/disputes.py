"""RV-87: cases that the rules do not cover."""

from throneroom.sdk import CONTROL, Ask, Moment, Poll, Standing, Voter, action
from throneroom_revenge.rules.money.dealing import dealer
from throneroom_revenge.state import Revenge


class Disputes(Standing[Revenge]):
    order = 5

    def open_to(self, game: Revenge) -> list[str]:
        return game.living if dealer(game) else []

    @action("RV-87", "Call for a ruling", public=True, listed=False, weight=0.002)
    def dispute(self, game: Revenge, ask: Ask) -> None:
        question = ask.text("What is the question? Put it so that yes or no answers it.")
        ask.commit()
        game.say(ask.seat, f"calls for a ruling: {question}", "RV-87")
        game.then(Ruling(question))


class Ruling(Poll[Revenge]):
    """Control alone decides, or else the players vote. A coin settles a tie."""

    in_turn = False

    question: str

    def voters(self, game: Revenge) -> list[Voter]:
        judges = [CONTROL] if game.has_control else game.living
        return [Voter(judge, judge, 1) for judge in judges]

    def closed(self, game: Revenge) -> None:
        margin = self.tally.margin
        how = "A coin" if not margin else "Control" if game.has_control else "The vote"
        upheld = margin > 0 if margin else game.chance("coin").die(2) == 1
        said = f"{how} says {'yes' if upheld else 'no'}: {self.question}"
        game.log(said, "RV-87", moment=Moment(weight="glance", stays=True))

    def headline(self, game: Revenge) -> str:
        return f"A ruling is wanted: {self.question}"
