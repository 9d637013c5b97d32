"""GE-27, GE-36: the Sovereign stations Immortals and decrees Military Actions."""

from throneroom.sdk import CONTROL, Ask, Judgement, Refusal, Standing, action
from throneroom_god_emperor.records import GOD_EMPEROR, Law
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import POWER, GodEmperor


class SovereignActions(Standing[GodEmperor]):
    """GE-27: what the Sovereign may do in Planning. Control plays the God Emperor (GE-36)."""

    order = 5

    def open_to(self, game: GodEmperor) -> list[str]:
        if game.phase != "planning":
            return []
        if sovereign := game.sovereign:
            return [sovereign.seat]
        return [CONTROL] if game.has_control and game.throne.sovereign else []

    @action("GE-27", "Station an Immortal", weight=0.3)
    def station(self, game: GodEmperor, ask: Ask) -> None:
        heap = ask.piece(
            "Send which Immortal?",
            game.idle_immortals(),
            label=lambda heap: f"One from {game.name(heap.place)}",
        )
        others = [region for region in game.components.regions if region != heap.place]
        region = ask.place("Where does it stand this month?", others)
        ask.commit()
        game.pieces.move(heap.id, region, 1)
        game.log(f"The Sovereign sends an Immortal to {game.name(region)}.", "GE-27", at=region)

    @action("GE-27", "Decree a Military Action", weight=0.5)
    def decree(self, game: GodEmperor, ask: Ask) -> None:
        if game.now.decrees >= (game.components.numbers.immortals if game.has_control else 1):
            raise Refusal("There can be no more decrees this month.")
        sponsor = game.ruling_house or GOD_EMPEROR
        purse = None if game.has_control else game.power(sponsor)
        terms = proposals.ask_terms(game, ask, sponsor, decree=True, purse=purse)
        law = Law(terms, sponsor, posts=proposals.posts(game, terms), bought=purse is not None)
        text = wording.in_full(game, terms)
        ask.commit(preview=text, warning=f"Decree {text}? {_outlook(game, law)}")
        game.now.decrees += 1
        if ask.seat == CONTROL:
            _proclaim(game, law)
        else:
            game.alongside((Decree if game.now.decrees == 1 else FurtherDecree)(law))


def _outlook(game: GodEmperor, law: Law) -> str:
    if (needed := len(law.posts)) > (free := laws.free_immortals(game)):
        return f"It needs {needed} Immortals, with {free} free, so it will fail."
    cost = f"It costs your House {laws.cost(game, law.terms)} Power. " if law.bought else ""
    return f"{cost}It cannot be taken back."


def _proclaim(game: GodEmperor, law: Law) -> None:
    text = wording.in_full(game, law.terms)
    if len(law.posts) > laws.free_immortals(game):
        game.log(f"Too few Immortals are free for the Sovereign's decree. {text}.", "GE-52")
    else:
        game.passed.append(law)
        game.log(f"The Sovereign decrees it. {text}.", "GE-27", news=True)
        if law.bought:
            cost = laws.cost(game, law.terms)
            purses.pay(game, law.sponsor, "", POWER, cost, "the price of a decree", "GE-27")


class Decree(Judgement[GodEmperor]):
    default = "The month's first decree is allowed."

    law: Law

    def _stands(self, game: GodEmperor) -> bool:
        return self.law.sponsor == game.ruling_house

    def waits_for(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game) if self._stands(game) else []

    def headline(self, game: GodEmperor) -> str:
        return f"The Sovereign would decree {wording.in_full(game, self.law.terms)}."

    @action("GE-27", "Rule on it")
    def rule_on_decree(self, game: GodEmperor, ask: Ask) -> None:
        allowed = ask.yes("Do the Immortals obey?")
        ask.commit()
        game.finish(self)
        self.decide(game, allowed)

    def decide(self, game: GodEmperor, allowed: bool) -> None:
        if not self._stands(game):
            game.log(f"{game.name(self.law.sponsor)}'s decree lapses with the reign.", "GE-27")
        elif allowed:
            _proclaim(game, self.law)
        else:
            game.log("The Immortals do not obey the Sovereign's decree.", "GE-27")

    def proceed(self, game: GodEmperor) -> None:
        self.decide(game, True)


class FurtherDecree(Decree):
    default = "A further decree is not allowed."

    def proceed(self, game: GodEmperor) -> None:
        self.decide(game, False)
