"""What fits before or after the action: arming, selling and trading."""

from throneroom.sdk import Ask, Refusal, Standing, Step, Total, action, listed, refuse
from throneroom_revenge.pack.rows import INTELLIGENCE
from throneroom_revenge.rules.money import selling
from throneroom_revenge.rules.money.debt_and_death import Owe, sell_card
from throneroom_revenge.rules.money.market import MARKET, Deal
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Personal, lingerer, turn_of
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import ARMIES, CASH, Revenge


def dealer(game: Revenge) -> str:
    """The player whom play is waiting for, if this is a moment at which deals can be made."""
    step = game.current(Step)
    if isinstance(step, Personal):
        return step.seat if step.dealing else ""
    return step.debtor if isinstance(step, Owe) else ""


def debtor(game: Revenge) -> str:
    debt = game.current(Owe)
    return debt.debtor if debt else ""


class Housekeeping(Standing[Revenge]):
    order = 1

    def open_to(self, game: Revenge) -> list[str]:
        return list(filter(None, [seat, lingerer(game)])) if (seat := dealer(game)) else []

    @action("RV-20", "Arm planets", public=True, weight=0.4, always_shown=True)
    def arm(self, game: Revenge, ask: Ask) -> None:
        seat = ask.seat
        if seat != turn_of(game, seat).seat or debtor(game):
            raise Refusal("You can arm only on your own turn, and not while in debt.")
        unarmed = [planet for planet in game.planets(seat) if not game.armed(planet)]
        if not unarmed:
            raise Refusal("You have no unarmed planet.")
        if all(refusals := [deeds.why_not_arm(game, seat, planet) for planet in unarmed]):
            refuse(refusals[0])
        left = game.armies(seat)
        chosen = ask.several(
            f"Arm which planets? You have {amount_of(ARMIES, left)}.",
            unarmed,
            least=1,
            subject="place",
            unless=lambda planet: deeds.why_not_arm(game, seat, planet),
            worth=lambda planet: deeds.garrison(game, planet),
            total=Total("Armies used:"),
            preview=lambda p: (
                f"{deeds.garrison(game, p)} armies: rent ${deeds.rent(game, p, armed=True)}"
            ),
        )
        planets = []
        for planet in chosen:
            if deeds.garrison(game, planet) <= left:
                planets.append(planet)
                left -= deeds.garrison(game, planet)
        short = f"You have too few armies for them all. Arm only {game.names(planets)}?"
        ask.commit(f"Leaves {amount_of(ARMIES, left)}", short if planets != chosen else "")
        for planet in planets:
            deeds.arm(game, planet)

    @action("RV-20", "Disarm", public=True, weight=0.03, always_shown=True)
    def disarm(self, game: Revenge, ask: Ask) -> None:
        if ask.seat != turn_of(game, ask.seat).seat and not debtor(game):
            raise Refusal("You can disarm only on your own turn.")
        refuse(deeds.why_not_disarm(game, ask.seat))
        if not deeds.garrisons(game, ask.seat):
            raise Refusal("You have no armed planet.")
        planets = ask.several(
            "Disarm which planets?",
            filter(game.armed, game.planets(ask.seat)),
            least=1,
            subject="place",
            preview=lambda planet: f"+{deeds.garrison(game, planet)} armies",
        )
        ask.commit()
        for planet in planets:
            deeds.disarm(game, planet)
        turn_of(game, ask.seat).mustered.append(ask.seat)
        game.say(ask.seat, f"disarms {game.names(planets)}.", "RV-20", planets[0])

    @action("RV-70", "Sell", public=True, weight=0.02)
    def sell(self, game: Revenge, ask: Ask) -> None:
        _require_may_sell(game, ask.seat)
        if (debt := game.current(Owe)) and debt.stock == CASH:
            raise Refusal("Sell by raising cash for your debt.", "RV-72")
        selling.sell_goods(game, ask)

    @action("RV-70", "Sell cards", weight=0.02)
    def sell_cards(self, game: Revenge, ask: Ask) -> None:
        seat, deck_of = ask.seat, game.components.deck_of
        _require_may_sell(game, seat)
        if not game.held_cards(seat):
            raise Refusal("You hold no cards.")
        own = Refusal("Only the Emperor buys Intelligence cards.") if seat == game.emperor else None
        debt = game.current(Owe)
        short = debt.shortfall(game) if debt and (debt.debtor, debt.stock) == (seat, CASH) else 0
        cards = ask.several(
            "Sell which cards?",
            game.held_cards(seat),
            least=1,
            subject="card",
            unless=lambda card: own if deck_of(card) == INTELLIGENCE else None,
            preview=lambda card: f"+${deeds.card_price(game, card)}",
            worth=lambda card: deeds.card_price(game, card),
            total=Total("Raises", "$", needed=short),
        )
        proceeds = sum(deeds.card_price(game, card) for card in cards)
        names = listed(f"'{game.name(card)}'" for card in cards)
        unasked = len(deeds.saleable_cards(game, seat)) == 1
        ask.commit(f"+${proceeds}", f"Sell {names} for ${proceeds}?" if unasked else "")
        for card in cards:
            sell_card(game, seat, card)


def _require_may_sell(game: Revenge, seat: str) -> None:
    if game.insane(seat) and not debtor(game):
        raise Refusal("The insane can sell only to meet a debt.", "RV-40")


class Trading(Standing[Revenge]):
    order = 2

    def open_to(self, game: Revenge) -> list[str]:
        return game.living if dealer(game) else []

    @action("RV-71", "Trade", public=True, weight=0.03)
    def trade(self, game: Revenge, ask: Ask) -> None:
        seat, principals = ask.seat, (game.turn.seat, lingerer(game), debtor(game))

        def why_not(other: str) -> Refusal | None:
            if game.options["side_deals"] == "off" and not {seat, other}.intersection(principals):
                return Refusal("One of you must be the current player, or in debt.", "RV-71")
            if not (MARKET.available(game, seat, other) or MARKET.available(game, other, seat)):
                return Refusal("Neither of you has anything to trade.", "RV-71")
            return None

        other = ask.player("Trade with whom?", game.others(seat), unless=why_not)
        gives, wants = MARKET.ask_both(game, ask, other)
        deal = Deal(other, proposer=seat, gives=gives, wants=wants, rule="RV-71")
        ask.commit(warning=deal.confirmation(game), terms=deal.on_the_table(game))
        game.then(deal)
