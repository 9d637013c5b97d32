"""Debts, death and rebirth, which each lead to the next: a rebirth can put the Emperor in debt."""

from throneroom.sdk import Ask, Debt, Refusal, Step, action
from throneroom_revenge.pack.rows import FATE, INTELLIGENCE, MOMENTUM, TAXES
from throneroom_revenge.rules import ending, moments
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.money import estates, selling
from throneroom_revenge.rules.money.market import MARKET
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import roles
from throneroom_revenge.rules.wording import amount_of, cost_of_dying
from throneroom_revenge.state import BANK, CASH, EMPEROR, VULCHURELLA, Revenge, discards, hand

_FACE_DOWN = {FATE: "a Fate card", INTELLIGENCE: "an Intelligence card"}


class Owe(Debt[Revenge]):
    """RV-72: pay, raise the means, or die."""

    why: str
    rule: str
    deed: str = ""
    """The one that it is rent on."""

    def begin(self, game: Revenge) -> None:
        if self.debtor == EMPEROR:
            self.debtor = game.emperor or BANK
        if self.creditor == EMPEROR:
            self.creditor = game.emperor or TAXES

    def moot(self, game: Revenge) -> bool:
        return self.debtor == self.creditor or (self.stock == CASH and game.insane(self.creditor))

    def shortfall(self, game: Revenge) -> int:
        return 0 if self.debtor == BANK else super().shortfall(game)

    def can_raise(self, game: Revenge) -> bool:
        """Whether he has anything left to try, if only to talk someone into a gift."""
        spare = MARKET.available(game, self.debtor, BANK) | selling.saleable(game, self.debtor)
        friends = (MARKET.available(game, other, self.debtor) for other in game.others(self.debtor))
        return any(good != self.stock for good in spare) or self.within_means(game) or any(friends)

    def within_means(self, game: Revenge) -> bool:
        if self.stock == CASH:
            return deeds.means(game, self.debtor) >= self.owed
        stuck = deeds.why_not_disarm(game, self.debtor)
        garrisons = 0 if stuck else deeds.garrisons(game, self.debtor)
        return game.armies(self.debtor) + garrisons >= self.owed

    def pay(self, game: Revenge) -> None:
        self.pay_part(game, self.owed)

    def pay_part(self, game: Revenge, amount: int) -> None:
        if self.debtor != BANK:
            game.stocks.add(self.debtor, self.stock, -amount)
        deeds.credit(game, self.creditor, self.stock, amount)
        from_bank = self.debtor == BANK and game.alive(self.creditor)
        where = game.place(self.creditor) if from_bank else ""
        rent = self.why if self.rule in ("RV-21", "RV-22") else ""
        moment = moments.payment(game, self.debtor, self.creditor, self.stock, amount, rent)
        text = f"pays {self._due(game, amount)} {self.why}."
        sums = deeds.rent_sum(game, self.deed, amount) if self.deed and amount == self.owed else ()
        game.say(self.debtor, text, self.rule, where, moment, sums)

    def fail(self, game: Revenge) -> None:
        # Left on the stack, the debt is met from the estate.
        game.then(Death([self.debtor], "of debt", "RV-72"), self)

    def lapse(self, game: Revenge, dead: str) -> None:
        """A dead debtor's estate is sold, as far as is needed, and pays what it can."""
        if dead != self.debtor:
            return
        self.begin(game)
        if self.moot(game):
            return
        if self.stock == CASH and self.shortfall(game):
            selling.sell(game, dead, selling.least_missed(game, dead, self.shortfall(game)))
            for card in deeds.saleable_cards(game, dead):
                if self.shortfall(game):
                    sell_card(game, dead, card, dying=True)
        if raised := self.owed - self.shortfall(game):
            self.pay_part(game, raised)

    def _due(self, game: Revenge, amount: int) -> str:
        return f"{game.name(self.creditor)} {amount_of(self.stock, amount)}"

    def headline(self, game: Revenge) -> str:
        return f"{game.name(self.debtor)} owes {self._due(game, self.owed)} {self.why}."

    def prompt(self, game: Revenge, seat: str) -> str:
        short = amount_of(self.stock, self.shortfall(game))
        remedy = "Sell goods or cards, or deal." if self.stock == CASH else "Disarm, or deal."
        if not self.within_means(game) and not (self.stock == CASH and game.held_cards(seat)):
            remedy = "Only a trade can save you."
        return f"{self.headline(game)} You are {short} short. {remedy}"

    @action("RV-72", "Raise cash", public=True, main=True, weight=3)
    def raise_cash(self, game: Revenge, ask: Ask) -> None:
        if self.stock != CASH:
            raise Refusal("The bank does not sell armies.", "RV-70")
        selling.sell_goods(game, ask, self.shortfall(game))

    @action("RV-72", "Give up and die", public=True)
    def give_up(self, game: Revenge, ask: Ask) -> None:
        if self.within_means(game):
            raise Refusal("You own enough to pay.")
        owed = self._due(game, self.owed)
        ask.commit(
            warning=f"You will die owing {owed}. {cost_of_dying(game, self.debtor)}", fatal=True
        )
        game.finish(self)
        self.fail(game)


def owe(
    game: Revenge, debtor: str, creditor: str, amount: int, why: str, rule: str, stock: str = CASH
) -> None:
    if amount:
        game.then(Owe(debtor, creditor, amount, stock, why, rule))


def rents(game: Revenge, payer: str, visitor: str, place: str, whose: str = "") -> list[Owe]:
    why = f"in rent on {game.name(place)}" + (f" for {game.name(whose)}" if whose else "")
    rule = "RV-21" if place in game.components.deeds and deeds.is_planet(game, place) else "RV-22"
    due = deeds.rent_due(game, visitor, place)
    return [
        Owe(payer, landlord, amount, CASH, why, rule, place) for landlord, amount in due.items()
    ]


def owe_rent(game: Revenge, payer: str, visitor: str, place: str, whose: str = "") -> None:
    game.then(*rents(game, payer, visitor, place, whose))


def sell_card(game: Revenge, seat: str, card: str, *, dying: bool = False) -> None:
    """RV-70: sell one card. Only a Momentum card is shown, as its face sets its price."""
    deck, price = game.components.deck_of(card), deeds.card_price(game, card)
    buyer = (game.emperor or TAXES) if deck == INTELLIGENCE else BANK
    if deck == MOMENTUM:
        game.cards.move(card, hand(seat, deck), discards(deck))
    else:
        deeds.pass_card(game, card, seat, buyer)
    what = _FACE_DOWN.get(deck) or f"the card {game.name(card)}"
    if buyer == game.emperor and not (dying or game.insane(seat)):
        owe(game, EMPEROR, seat, price, f"for {what}", "RV-70")
        return
    game.stocks.add(seat, CASH, price)
    game.say(seat, f"sells {what} to {game.name(buyer)} for ${price}.", "RV-70")
    if buyer == game.emperor:  # no debt can be owed to this seller, so the bank has advanced it
        owe(game, EMPEROR, BANK, price, f"for {game.name(seat)}'s Intelligence card", "RV-70")


class Death(Step[Revenge]):
    """RV-73: players die together. Each estate is settled, and each may then come back."""

    dead: list[str]
    how: str
    rule: str
    heir: str = ""

    def proceed(self, game: Revenge) -> None:
        dead = list(filter(game.alive, self.dead))
        if dead:
            names = " and ".join(map(game.name, dead))
            text = f"{names} {'dies' if len(dead) == 1 else 'die'} {self.how}."
            moment = moments.death(dead, self.rule)
            game.log(text, self.rule, at=game.place(dead[0]), heading=True, moment=moment)
        for seat in dead:
            bounty = game.marked(seat) and seat in game.turn.victims and game.emperor
            estates.leave_play(game, seat)
            if self.heir or bounty:
                game.then(estates.Estate(seat, self.heir or game.emperor, bool(self.heir)))
            else:
                deeds.hand_over_all(game, seat, BANK)
        game.then(*(Rebirth(s) for s in dead if not game.lives[s].second))
        game.then(ending.LastAlive(dead))


class Rebirth(roles.RoleChoice):
    def reborn(self, game: Revenge, role: str) -> None:
        be_born(game, self.seat, role)


def be_born(game: Revenge, seat: str, role: str) -> None:
    if role == VULCHURELLA:
        owe(game, EMPEROR, seat, honeymoon.top_up(game), "to make up the Dowry", "RV-75")
    roles.take_up(game, seat, role)


def resign(game: Revenge, seat: str) -> None:
    game.then(Death([seat], "by resigning", "RV-73"))
