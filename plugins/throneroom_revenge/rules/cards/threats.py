"""Threats, and the bribes that buy them off."""

from throneroom.sdk import Ask, Refusal, action
from throneroom_revenge.rules.money.market import MARKET, Deal
from throneroom_revenge.rules.moving.routes import Way
from throneroom_revenge.rules.steps import Against
from throneroom_revenge.state import Revenge


class Bribe(Deal):
    def terms(self, game: Revenge) -> str:
        demand = self.asked == game.steps(Threat)[0].target
        return super().terms(game) + " The threat would then be dropped." * demand

    def confirmation(self, game: Revenge) -> str:
        return f"{super().confirmation(game)} If it is accepted, the threat is dropped.".strip()

    def struck(self, game: Revenge) -> None:
        game.steps(Threat)[0].bought_off = True


class Threat(Against, kw_only=True):
    """RV-11: the target bids until he gives up, and then the threat is carried out or dropped.

    A subclass adds the action that carries it out, starting with `require_defied`.
    """

    bribes: int = 0
    defied: bool = False
    bought_off: bool = False

    def menace(self, game: Revenge) -> str:
        """What is threatened, to follow `with`."""
        raise NotImplementedError

    def ways(self, game: Revenge) -> list[Way]:
        """Where it could push its target, or his column."""
        return []

    def dropped(self, game: Revenge) -> None:
        """Runs if the threat is bought off or let go."""

    def begin(self, game: Revenge) -> None:
        game.log(self.headline(game), "RV-11", at=game.place(self.target))
        self.defied = not MARKET.available(game, self.target, self.seat)

    def chooser(self, game: Revenge) -> str:
        return "" if self.bought_off else self.seat if self.defied else self.target

    def proceed(self, game: Revenge) -> None:
        self.dropped(game)

    def headline(self, game: Revenge) -> str:
        threat = f"{game.name(self.seat)} threatens {game.name(self.target)}"
        return f"{threat} with {self.menace(game)}."

    def prompt(self, game: Revenge, seat: str) -> str:
        if self.defied:
            return f"{game.name(self.target)} will not pay. Go ahead with {self.menace(game)}?"
        return f"{game.name(self.seat)} threatens you with {self.menace(game)}. Buy it off?"

    def require_defied(self, defied: bool = True) -> None:
        if self.defied != defied:
            raise Refusal("That is for the other side to say.")

    @action("RV-11", "Offer a bribe", public=True)
    def bribe(self, game: Revenge, ask: Ask) -> None:
        self.require_defied(False)
        lot = MARKET.ask(game, ask, "What do you offer?", self.target, self.seat, least=1)
        offer = f"{game.name(self.seat)} {MARKET.describe(game, lot)}"
        bribe = Bribe(self.seat, proposer=self.target, gives=lot, rule="RV-11")
        ask.commit(warning=f"Offer {offer} to drop the threat?", terms=bribe.on_the_table(game))
        self.bribes += 1
        game.then(bribe)

    @action("RV-11", "Pay nothing", public=True, main=True, weight=2)
    def defy(self, game: Revenge, ask: Ask) -> None:
        self.require_defied(False)
        ask.commit()
        self.defied = True
        game.say(self.target, "pays nothing.", "RV-11")

    @action("RV-11", "Relent", public=True)
    def relent(self, game: Revenge, ask: Ask) -> None:
        self.require_defied()
        ask.commit()
        game.say(self.seat, "relents.", "RV-11")
        game.finish(self)
        self.dropped(game)
