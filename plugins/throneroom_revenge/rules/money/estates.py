"""Taking the dead out of play, and dividing what they leave."""

from typing import Any

from throneroom.sdk import Ask, Judgement, Step, action, listed
from throneroom_revenge.pack.rows import DECKS, INTELLIGENCE, TAXES
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.money.market import MARKET
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Lapsing
from throneroom_revenge.state import ARMIES, BANK, BOMBS, CASH, DRAWN, LICENCES, Life, Revenge, hand

# A step lapses when the player named in any of these fields dies.
_PARTIES = ("seat", "target", "debtor", "creditor", "asked", "proposer")


def leave_play(game: Revenge, seat: str) -> None:
    """RV-72, RV-73: take him off the board, and end all that he was party to."""
    missions.drop_out(game, seat)
    missions.call_off_hunts(game, seat)
    honeymoon.send_home(game, seat)
    for planet in filter(game.armed, game.deeds(seat)):
        deeds.disarm(game, planet)
    lapsed: list[Step[Any]] = [
        step for step in game.steps(Step) if seat in (getattr(step, p, "") for p in _PARTIES)
    ]
    for step in lapsed:
        game.finish(step)
        if isinstance(step, Lapsing):
            step.lapse(game, seat)
    if game.cards.zones[DRAWN].seen_by == (seat,):
        game.cards.move_all(DRAWN, hand(seat, INTELLIGENCE))
    safety.end_shelter(game, seat)
    game.roles.pop(game.role(seat), None)
    game.statuses.clear(seat)
    game.pieces.remove(seat)
    game.lives[seat] = Life(second=game.lives[seat].second)


def fair_deeds(game: Revenge, dead: str, lead: int = 0) -> list[str]:
    """RV-69: the heir's deeds. Systems stay whole unless one alone is over half the estate."""
    systems: dict[str, list[str]] = {}
    for deed in game.deeds(dead):
        systems.setdefault(game.components.deeds[deed].group, []).append(deed)

    def value(lot: list[str]) -> int:
        return sum(deeds.price(game, deed) for deed in lot)

    half = deeds.goods_worth(game, dead) / 2
    lots = [
        lot
        for system in systems.values()
        for lot in ([system] if value(system) <= half else [[deed] for deed in system])
    ]
    share = []
    for lot in sorted(lots, key=value, reverse=True):
        if lead <= 0:
            share += lot
        lead += value(lot) if lead <= 0 else -value(lot)
    return share


def heirs_share(game: Revenge, dead: str, his_deeds: list[str], lead: int = 0) -> dict[str, int]:
    """Those deeds, evened up to half the estate: with bombs and armies, and lastly cash."""
    share = dict.fromkeys(his_deeds, 1)
    due = (deeds.goods_worth(game, dead) - lead) // 2
    due -= sum(deeds.price(game, deed) for deed in his_deeds)
    stocks = {stock: game.stocks.get(dead, stock) for stock in (BOMBS, ARMIES, CASH)}
    for stock, held in stocks.items():
        each = deeds.PRICES[stock]
        beyond_cash = -((stocks[CASH] - due) // each) if stock == ARMIES else 0
        wanted = due if stock == CASH else max((held + 1) // 2, beyond_cash)
        if (count := min(held, wanted, due // each)) > 0:
            share[stock] = count
            due -= count * each
    return share


class Estate(Judgement[Revenge]):
    """RV-69, RV-86: half goes to the heir. The rest is the Emperor's after a duel."""

    default = "The estate is divided as proposed."

    dead: str
    heir: str
    duel: bool
    lead: int = 0
    """How much more the heir's cards are worth than the rest, which his other goods make up for."""

    def begin(self, game: Revenge) -> None:
        """Deal the cards out face down, the dearest first, each to whoever has less."""
        cards = sorted(game.held_cards(self.dead), key=lambda card: -deeds.card_price(game, card))
        takers = []
        for card in cards:
            his = self.lead <= 0 and game.alive(self.heir)
            takers.append(self.heir if his else self.rest_to(game))
            self.lead += deeds.card_price(game, card) * (1 if his else -1)
            deeds.pass_card(game, card, self.dead, takers[-1])
        if cards:
            game.reveal(of=DECKS)  # the shares tell everyone something of the cards
            shares = listed(f"{takers.count(t)} to {game.name(t)}" for t in dict.fromkeys(takers))
            game.log(f"{game.name(self.dead)}'s cards are shared out: {shares}.", self.rule)

    @property
    def rule(self) -> str:
        return "RV-69" if self.duel else "RV-86"

    def proposal(self, game: Revenge) -> list[str]:
        return fair_deeds(game, self.dead, self.lead)

    def share(self, game: Revenge, his_deeds: list[str]) -> dict[str, int]:
        return heirs_share(game, self.dead, his_deeds, self.lead)

    def rest_to(self, game: Revenge) -> str:
        return (game.emperor or TAXES) if self.duel else BANK

    def waits_for(self, game: Revenge) -> list[str]:
        if not game.deeds(self.dead) or not game.alive(self.heir):
            return []
        neutrals = [seat for seat in game.living if seat not in (self.heir, game.emperor)]
        return super().waits_for(game) if game.has_control else neutrals[:1]

    def proceed(self, game: Revenge) -> None:
        self._divide(game, self.proposal(game))

    def headline(self, game: Revenge) -> str:
        share = MARKET.describe(game, self.share(game, self.proposal(game)))
        return f"Of {game.name(self.dead)}'s estate, {game.name(self.heir)} would take {share}."

    @action("RV-69", "Approve the division", public=True, main=True)
    def take_default(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.settle(self)

    @action("RV-69", "Divide the deeds differently", public=True, weight=0.3)
    def redivide(self, game: Revenge, ask: Ask) -> None:
        chosen = ask.several(
            f"Which deeds go to {game.name(self.heir)}?",
            game.deeds(self.dead),
            subject="place",
            suggested=self.proposal(game),
            preview=lambda deed: f"${deeds.price(game, deed)}",
        )
        ask.commit(preview=MARKET.describe(game, self.share(game, chosen)))
        game.finish(self)
        self._divide(game, chosen)

    def _divide(self, game: Revenge, his_deeds: list[str]) -> None:
        rule, rest = self.rule, self.rest_to(game)
        if game.alive(self.heir):
            share = self.share(game, his_deeds)
            taken = MARKET.describe(game, share)
            game.say(self.heir, f"inherits {taken}. The rest goes to {game.name(rest)}.", rule)
            for good, count in share.items():
                if good in deeds.PRICES:
                    game.stocks.add(self.dead, good, -count)
                    deeds.credit(game, self.heir, good, count)
                else:
                    deeds.convey(game, good, self.heir)
        game.stocks.clear(self.dead, LICENCES)
        deeds.hand_over_pile(game, self.dead, rest)
