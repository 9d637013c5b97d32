"""Gifts and deals (SW-4, SW-5). Reserves are secret, so a deal may ask for what is not there."""

from collections import Counter

from throneroom.sdk import Ask, Effect, Goods, Lot, Market, Party, Refusal, action, counted, refuse
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour, steps, travel
from throneroom_seven_worlds.rules.science import projects
from throneroom_seven_worlds.state import SevenWorlds

ANY_FAVOUR = "favour cards"
MOST_ASKED = 20
ANYONE = ""


class Reserves(Goods[SevenWorlds]):
    """Tokens and cubes."""

    def covers(self, game: SevenWorlds, good: str) -> bool:
        return good in terms.TRADEABLE or good == ANY_FAVOUR

    def available(self, game: SevenWorlds, giver: str, taker: str) -> Lot:
        have = game.stocks.of(giver)
        return {good: have[good] for good in _receivable(game, taker) if good in have}

    def describe(self, game: SevenWorlds, good: str, count: int) -> str:
        return terms.amount(count, good)

    def effects(self, game: SevenWorlds, holder: str, gives: Lot, gets: Lot) -> list[Effect]:
        """Reserves are secret, so only the change can be told."""
        changes = {good: gets.get(good, 0) - gives.get(good, 0) for good in gets | gives}
        return [
            Effect(
                f"{'+' if n > 0 else '−'}{terms.amount(abs(n), good)}", "good" if n > 0 else "bad"
            )
            for good, n in changes.items()
            if n
        ]

    def hand_over(self, game: SevenWorlds, giver: str, taker: str, lot: Lot) -> None:
        for good, count in lot.items():
            game.stocks.pay(giver, taker, good, count)


class FavourCards(Goods[SevenWorlds]):
    """Favour cards by value, whether declared or not."""

    def covers(self, game: SevenWorlds, good: str) -> bool:
        return good in favour.CARDS

    def available(self, game: SevenWorlds, giver: str, taker: str) -> Lot:
        return Counter(sorted(favour.all_cards(game, giver), key=favour.CARDS.__getitem__))

    def describe(self, game: SevenWorlds, good: str, count: int) -> str:
        return game.name(good) + (f" ({count} cards)" if count > 1 else "")

    def look(self, game: SevenWorlds, good: str) -> tuple[str, str]:
        return "favour", ""

    def hand_over(self, game: SevenWorlds, giver: str, taker: str, lot: Lot) -> None:
        for card in Counter(lot).elements():
            favour.hand_over(game, giver, taker, card)


MARKET = Market(Reserves(), FavourCards())


def _receivable(game: SevenWorlds, taker: str) -> list[str]:
    """The tokens and cubes that a seat may be given. Science dice need Science (SW-57)."""
    barred = terms.DICE if taker and projects.why_unscientific(game, taker) else ""
    return [good for good in terms.TRADEABLE if good != barred]


def _hand_over(game: SevenWorlds, giver: str, taker: str, lot: Lot) -> None:
    MARKET.hand_over(game, giver, taker, lot)
    text = f"{game.name(giver)} gives {game.name(taker)} {MARKET.describe(game, lot)}."
    game.tell(text, "SW-4", giver, taker)


def propose(game: SevenWorlds, ask: Ask) -> None:
    seat = ask.seat
    refuse(travel.why_helpless(game, seat))
    if not (mine := MARKET.available(game, seat, ANYONE)):
        raise Refusal("You have nothing to trade.")

    def why_not(other: str) -> Refusal | None:
        if mine.keys() == {terms.DICE} and (unscientific := projects.why_unscientific(game, other)):
            return unscientific
        return travel.why_helpless(game, other)

    other = ask.player("With whom?", game.others(seat), unless=why_not)
    deal = _ask_deal(game, ask, other)
    game.reveal()
    game.alongside(deal)


def _ask_deal(
    game: SevenWorlds, ask: Ask, other: str, start: tuple[Lot, Lot] | None = None
) -> "Deal":
    possible = dict.fromkeys((*_receivable(game, ask.seat), ANY_FAVOUR), MOST_ASKED)
    gives, wants = MARKET.ask_both(game, ask, other, least=1, theirs=possible, suggested=start)
    deal = Deal(ask.seat, other, gives, wants)
    offer = f"You offer {game.name(other)} {deal.terms(game)}."
    one_sided = f"{offer} You can withdraw it until they answer."
    ask.commit(warning="" if gives and wants else one_sided, terms=deal.on_the_table(game))
    return deal


class Deal(steps.Business):
    """An offer awaiting its answer. Both lots change hands, or neither. No `wants` is a gift."""

    default = "A gift is taken. A deal lapses."
    patience = 60

    proposer: str
    asked: str
    gives: Lot
    wants: Lot

    def parties(self) -> tuple[str, ...]:
        return self.proposer, self.asked

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.asked]

    def open_to(self, game: SevenWorlds) -> list[str]:
        return game.present([self.asked, self.proposer])

    def terms(self, game: SevenWorlds) -> str:
        price = f"for {MARKET.describe(game, self.wants)}" if self.wants else "as a gift"
        return f"{MARKET.describe(game, self.gives)} {price}"

    def on_the_table(self, game: SevenWorlds) -> list[Party]:
        return MARKET.terms(game, self.proposer, self.asked, self.gives, self.wants)

    def why_not(self, game: SevenWorlds) -> Refusal | None:
        """Why it cannot be accepted, as far as the one who is asked can tell."""
        lot = dict(self.wants)
        few = len(favour.all_cards(game, self.asked)) < lot.pop(ANY_FAVOUR, 0)
        if few or not MARKET.can_give(game, self.asked, ANYONE, lot):
            return Refusal("You do not have all that they ask for.")
        return travel.why_helpless(game, self.asked) or travel.why_helpless(game, self.proposer)

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        if seat in self.parties():
            game.finish(self)
            self._fail(game, seat, "is dead")

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.proposer)} offers {game.name(self.asked)} {self.terms(game)}."

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        if seat == self.proposer:
            return f"You offer {game.name(self.asked)} {self.terms(game)}."
        why = self.why_not(game)
        offer = f"{game.name(self.proposer)} offers you {self.terms(game)}."
        return f"{offer} {why.text}" if why else offer

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        waiting = seat == self.proposer
        return f"{game.name(self.asked)} has yet to answer your offer." if waiting else ""

    def proceed(self, game: SevenWorlds) -> None:
        if self.wants or self.why_not(game):
            self._fail(game, self.asked, "did not answer in time")
        else:
            self._close(game, {})

    def _close(self, game: SevenWorlds, payment: Lot) -> None:
        game.reveal()
        if not MARKET.can_give(game, self.proposer, ANYONE, self.gives):
            self._fail(game, self.proposer, "no longer has what was offered")
            return
        _hand_over(game, self.proposer, self.asked, self.gives)
        if payment:
            _hand_over(game, self.asked, self.proposer, payment)

    def _fail(self, game: SevenWorlds, seat: str, why: str) -> None:
        other = self.asked if seat == self.proposer else self.proposer
        text = f"There is no deal for {game.name(other)}: {game.name(seat)} {why}."
        game.tell(text, "SW-4", *self.parties())

    @action("SW-4", "Accept", main=True, weight=steps.ANSWER)
    def accept_deal(self, game: SevenWorlds, ask: Ask) -> None:
        _require(ask, self.asked)
        refuse(self.why_not(game))
        lot = dict(self.wants)
        cards, mine = lot.pop(ANY_FAVOUR, 0), favour.all_cards(game, ask.seat)
        proposer = game.name(self.proposer)
        if cards:
            question = f"{proposer}: {self.terms(game)}. Give which {counted(cards, 'card')}?"
            lot |= Counter(ask.several(question, mine, least=cards, most=cards))
        paid, got = MARKET.describe(game, lot), MARKET.describe(game, self.gives)
        swap = f"You give {proposer} {paid}, and get {got}."
        ask.commit(preview=f"{proposer}: {self.terms(game)}", warning=swap if lot else "")
        game.finish(self)
        self._close(game, lot)

    @action("SW-4", "Counter", weight=0.2)
    def counter_deal(self, game: SevenWorlds, ask: Ask) -> None:
        _require(ask, self.asked)
        refuse(travel.why_helpless(game, self.asked) or travel.why_helpless(game, self.proposer))
        cards = sum(count for good, count in self.gives.items() if good in favour.CARDS)
        wants = self.gives | ({ANY_FAVOUR: cards} if cards else {})
        reply = _ask_deal(game, ask, self.proposer, (self.wants, wants))
        game.reveal()
        game.finish(self)
        game.tell(f"{game.name(self.asked)} names other terms.", "SW-4", *self.parties())
        game.alongside(reply)

    @action("SW-4", "Decline", weight=steps.ANSWER)
    def decline_deal(self, game: SevenWorlds, ask: Ask) -> None:
        _require(ask, self.asked)
        ask.commit(preview=game.name(self.proposer))
        game.finish(self)
        self._fail(game, self.asked, "declines")

    @action("SW-4", "Withdraw my offer", weight=0.2)
    def withdraw_deal(self, game: SevenWorlds, ask: Ask) -> None:
        _require(ask, self.proposer)
        ask.commit(preview=f"{game.name(self.asked)}: {self.terms(game)}")
        game.finish(self)
        self._fail(game, self.proposer, "withdraws the offer")


def _require(ask: Ask, party: str) -> None:
    if ask.seat != party:
        raise Refusal("That is for the other side to say.", "SW-4")
