"""A card of an owner's own, which people carry out because no rule knows it."""

from typing import ClassVar

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.steps import G, action
from throneroom.sdk.display.moments import Moment
from throneroom.sdk.mechanics.judgements import Judgement
from throneroom.sdk.state.visibility import CONTROL


class HouseRule(Judgement[G]):
    """Shows a card's text to everyone, and waits while it is carried out with the direct tools.

    It waits for Control, or at a table with none for `seat`. Play one for a row whose effect
    reads as `"house-rule"`.
    """

    default: ClassVar[str] = "Play goes on."

    seat: str
    title: str
    text: str
    card: str = ""
    """The id of its face, if it has one."""

    @classmethod
    def topic(cls) -> str:
        return "House rule"

    def begin(self, game: G) -> None:
        who, cards = (self.seat,) * bool(self.seat), (self.card,) * bool(self.card)
        game.log(self.headline(game), moment=Moment("A house rule", self.title, who, cards=cards))

    def waits_for(self, game: G) -> list[str]:
        if game.has_control:
            return super().waits_for(game)
        return [self.seat] if self.seat and self.seat not in game.resigned else []

    def seconds(self, game: G) -> float | None:
        return super().seconds(game) if game.has_control else None

    def headline(self, game: G) -> str:
        whose = f", for {game.seat_name(self.seat)}" if self.seat else ""
        return f"{self.title}{whose}: {self.text}"

    def prompt(self, game: G, seat: str) -> str:
        how = "Use the map tools" if seat == CONTROL else "The host can make a correction"
        return f"{self.title}: {self.text} {how} to carry it out."

    @action("", "Done", public=True, main=True)
    def take_default(self, game: G, ask: Ask) -> None:
        ask.commit()
        game.settle(self)
