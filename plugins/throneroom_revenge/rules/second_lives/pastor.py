"""The Pastor's shelter."""

from throneroom.sdk import Ask, Standing, action
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.money import dealing
from throneroom_revenge.rules.money.market import MARKET, Deal
from throneroom_revenge.rules.moving import landing
from throneroom_revenge.state import PASTOR, SHELTERED, Revenge


class Ministry(Standing[Revenge]):
    order = 4

    def open_to(self, game: Revenge) -> list[str]:
        return [game.roles[PASTOR]] if PASTOR in game.roles and dealing.dealer(game) else []

    @action("RV-82", "Give shelter", public=True, weight=0.3)
    def shelter(self, game: Revenge, ask: Ask) -> None:
        pastor = ask.seat
        guest = ask.player(
            "Shelter whom?",
            [s for s in game.standing_on(game.place(pastor)) if not safety.immune(game, s)],
            warning=lambda guest: "This marks you" if game.marked(guest) else "",
        )
        price = MARKET.ask(game, ask, "For what price, if any?", guest, pastor)
        terms = f"for {MARKET.describe(game, price)}"
        marks = " That makes you a Marked Man." if game.marked(guest) > game.marked(pastor) else ""
        deal = ShelterDeal(guest, proposer=pastor, wants=price, rule="RV-82")
        question = f"Shelter {game.name(guest)} {terms}?{marks}"
        ask.commit(warning=question, terms=deal.on_the_table(game) if price else ())
        if price:
            game.then(deal)
        else:
            _shelter(game, pastor, guest)


class ShelterDeal(Deal):
    negotiable = False

    def terms(self, game: Revenge) -> str:
        price = MARKET.describe(game, self.wants)
        return f"The Pastor offers to shelter {game.name(self.asked)} for {price}."

    def struck(self, game: Revenge) -> None:
        _shelter(game, self.proposer, self.asked)


def _shelter(game: Revenge, pastor: str, guest: str) -> None:
    game.statuses.set(guest, SHELTERED)
    game.say(pastor, f"shelters {game.name(guest)} while they share a square.", "RV-82")
    if game.marked(guest):
        safety.mark(game, pastor, "RV-82")
    landing.disgrace(game, missions.escape(game, guest))
