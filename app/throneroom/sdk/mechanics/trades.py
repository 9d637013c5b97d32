"""An offer of a trade, gift or bribe, which the other side may accept, counter or decline.

A game asks for the lots with `Market.ask_both` or `ask`, and queues its own subclass of `Offer`.
The terms are public unless it is `aside`. The faces of cards never are.
"""

from collections import Counter
from typing import ClassVar, Literal

from msgspec import field, structs

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.choices import Party
from throneroom.sdk.actions.refusal import Refusal
from throneroom.sdk.actions.steps import G, action
from throneroom.sdk.display.moments import Moment
from throneroom.sdk.display.words import counted
from throneroom.sdk.mechanics.consent import Consent
from throneroom.sdk.mechanics.goods import CardGoods, Lot, Market


class Offer(Consent[G], kw_only=True):
    """`proposer` would give `gives` to `asked` for `wants`. Both lots change hands, or neither.

    The proposer first lays out any cards, which only the two of them see. The other side picks
    its cards after accepting. A subclass names its `market`, and may act in `struck`.
    """

    negotiable: ClassVar[bool] = False
    """It can be countered. The parties then change places, so `struck` must allow for that."""

    proposer: str
    gives: Lot = field(default_factory=dict)
    wants: Lot = field(default_factory=dict)
    rule: str = ""
    stage: Literal["laying", "asking", "picking"] = "asking"

    def market(self) -> Market[G]:
        """The market that the lots are from."""
        raise NotImplementedError

    def struck(self, game: G) -> None:
        """Runs after the goods have changed hands."""

    def terms(self, game: G) -> str:
        """The offer in one sentence, for the log and the headline."""
        proposer, asked = game.name(self.proposer), game.name(self.asked)
        gives, wants = (self.market().describe(game, lot) for lot in (self.gives, self.wants))
        if not self.gives:
            return f"{proposer} asks {asked} for {wants}."
        return f"{proposer} offers {asked} {gives}" + (f" for {wants}." if self.wants else ".")

    def confirmation(self, game: G) -> str:
        """The `warning` of the action that makes the offer, if only one side gives anything.

        A fair exchange needs none: the trade table has just shown it.
        """
        asked = game.name(self.asked)
        gives, wants = (self.market().describe(game, lot) for lot in (self.gives, self.wants))
        if not self.wants:
            return f"Give {asked} {gives}, for nothing in return?"
        return "" if self.gives else f"Ask {asked} for {wants}?"

    def laid_out(self, game: G) -> list[str]:
        """The proposer's cards, face down to all but the two parties."""
        return [card for zone in self._trays(game).values() for card in game.cards[zone]]

    def take_back(self, game: G) -> None:
        """Return the proposer's cards. Call it before removing an offer by `game.finish`."""
        self._empty_trays(game, self.proposer)

    def begin(self, game: G) -> None:
        self._tell(game, self.terms(game))
        if self._has_a_choice(game, self.proposer, self.gives):
            self.stage = "laying"
        else:
            self._lay_out(game, self._whole_hands(game, self.proposer, self.gives))

    def waits_for(self, game: G) -> list[str]:
        if not self._stands(game):
            return []
        return [self.proposer if self.stage == "laying" else self.asked]

    def open_to(self, game: G) -> list[str]:
        return [self.asked, self.proposer] if self.stage == "asking" else self.waits_for(game)

    def headline(self, game: G) -> str:
        return self.terms(game)

    def prompt(self, game: G, seat: str) -> str:
        if self.stage != "asking":
            return "Pick the cards that you give."
        shown = seat == self.asked and self.laid_out(game)
        return self.terms(game) + (" Your hand shows which." if shown else "")

    def on_the_table(self, game: G) -> list[Party]:
        return self.market().terms(game, self.proposer, self.asked, self.gives, self.wants)

    def refused(self, game: G) -> None:
        self.take_back(game)
        # Nothing changes hands, so without a moment the proposer would see no answer.
        self._tell(game, "There is no deal.", Moment(who=(self.asked,), weight="glance"))

    def agreed(self, game: G) -> None:
        market = self.market()
        self._empty_trays(game, self.asked)
        market.hand_over(game, self.proposer, self.asked, self._without_cards(self.gives))
        market.hand_over(game, self.asked, self.proposer, self._without_cards(self.wants))
        self._tell(game, f"{game.name(self.asked)} accepts.")
        self.struck(game)

    @action("", "Accept", public=True, main=True)
    def accept(self, game: G, ask: Ask) -> None:
        self._require_asking(ask, self.asked)
        gets, pays = (self.market().describe(game, lot) for lot in (self.gives, self.wants))
        ask.commit(preview=f"Get {gets}, give {pays}")
        if self._has_a_choice(game, self.asked, self.wants):
            self.stage = "picking"
        else:
            self._close(game, self._whole_hands(game, self.asked, self.wants))

    @action("", "Counter", public=True, weight=0.2)
    def counter(self, game: G, ask: Ask) -> None:
        self._require_asking(ask, self.asked)
        if not self.negotiable:
            raise Refusal("This offer can only be accepted or declined.")
        market = self.market()
        laid = {kind.family: count for kind, count in market.cards_in(self.gives)}
        theirs = dict(Counter(market.available(game, self.proposer, self.asked)) + Counter(laid))
        gives, wants = market.ask_both(
            game, ask, self.proposer, theirs=theirs, suggested=(self.wants, self.gives)
        )
        if (gives, wants) == (self.wants, self.gives):
            raise Refusal("Those are the same terms. Change something, or accept them.")
        reply = structs.replace(
            self, proposer=self.asked, asked=self.proposer, gives=gives, wants=wants
        )
        ask.commit(warning=reply.confirmation(game), terms=reply.on_the_table(game))
        self._tell(game, f"{game.name(self.asked)} names other terms.")
        game.finish(self)
        self.take_back(game)
        game.then(reply)

    @action("", "Decline", public=True)
    def decline(self, game: G, ask: Ask) -> None:
        self._require_asking(ask, self.asked)
        ask.commit()
        self._tell(game, f"{game.name(self.asked)} declines.")
        game.finish(self)
        self.refused(game)

    @action("", "Withdraw the offer", public=True)
    def withdraw(self, game: G, ask: Ask) -> None:
        if self.stage == "picking" or ask.seat != self.proposer:
            raise Refusal("That is not yours to say now.")
        ask.commit()
        self._tell(game, f"{game.name(self.proposer)} withdraws the offer.")
        game.finish(self)
        self.refused(game)

    @action("", "Pick the cards", main=True)
    def pick_cards(self, game: G, ask: Ask) -> None:
        if self.stage == "asking":
            raise Refusal("There are no cards to pick now.")
        laying = self.stage == "laying"
        picked = {
            kind: ask.several(
                f"Which {kind.noun if count == 1 else counted(count, kind.noun)}?",
                game.cards[kind.hand(ask.seat)],
                least=count,
                most=count,
                subject="card",
            )
            for kind, count in self.market().cards_in(self.gives if laying else self.wants)
        }
        ask.commit()
        if laying:
            self._lay_out(game, picked)
        else:
            self._close(game, picked)

    def _tell(self, game: G, text: str, moment: Moment | None = None) -> None:
        parties = (self.proposer, self.asked) if self.aside else None
        game.log(text, self.rule, to=parties, moment=moment)

    def _require_asking(self, ask: Ask, party: str) -> None:
        if self.stage != "asking" or ask.seat != party:
            raise Refusal("That is not yours to say now.")

    def _stands(self, game: G) -> bool:
        gives = self.gives if self.stage == "laying" else self._without_cards(self.gives)
        return (
            not game.absent(self.proposer)
            and not game.absent(self.asked)
            and self.market().can_give(game, self.proposer, self.asked, gives)
            and self.market().can_give(game, self.asked, self.proposer, self.wants)
        )

    def _without_cards(self, lot: Lot) -> Lot:
        families = [kind.family for kind, _ in self.market().cards_in(lot)]
        return {good: count for good, count in lot.items() if good not in families}

    def _has_a_choice(self, game: G, giver: str, lot: Lot) -> bool:
        return any(len(game.cards[k.hand(giver)]) != n for k, n in self.market().cards_in(lot))

    def _whole_hands(self, game: G, giver: str, lot: Lot) -> dict[CardGoods[G], list[str]]:
        return {k: list(game.cards[k.hand(giver)]) for k, _ in self.market().cards_in(lot)}

    def _tray(self, kind: CardGoods[G]) -> str:
        return f"offer:{self.proposer}:{self.asked}:{kind.family}"

    def _trays(self, game: G) -> dict[CardGoods[G], str]:
        trays = {kind: self._tray(kind) for kind, _ in self.market().cards_in(self.gives)}
        return {kind: zone for kind, zone in trays.items() if zone in game.cards.zones}

    def _lay_out(self, game: G, picked: dict[CardGoods[G], list[str]]) -> None:
        for kind, cards in picked.items():
            if self._tray(kind) in game.cards.zones:
                raise Refusal("Your last offer of cards to this player is still open.")
            game.cards.create(self._tray(kind), kind.family, seen_by=(self.proposer, self.asked))
            for card in cards:
                game.cards.move(card, kind.hand(self.proposer), self._tray(kind))
        self.stage = "asking"

    def _empty_trays(self, game: G, taker: str) -> None:
        for kind, zone in self._trays(game).items():
            game.cards.move_all(zone, kind.hand(taker))
            del game.cards.zones[zone]

    def _close(self, game: G, picked: dict[CardGoods[G], list[str]]) -> None:
        for kind, cards in picked.items():
            for card in cards:
                game.cards.move(card, kind.hand(self.asked), kind.hand(self.proposer))
        game.finish(self)
        self.agreed(game)
