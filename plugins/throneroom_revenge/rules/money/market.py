"""What can change hands in a deal."""

from functools import partial

from throneroom.sdk import CardGoods, Effect, Goods, Lot, Market, Offer, StockGoods
from throneroom_revenge.pack.rows import DECKS
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import turn_of
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import ARMIES, BOMBS, CASH, Revenge, hand

WITH_GARRISONS = "garrisons"


def _duelled(game: Revenge, *seats: str) -> bool:
    return any(seat in turn_of(game, *seats).duellists for seat in seats)


class _Stock(StockGoods[Revenge]):
    def available(self, game: Revenge, giver: str, taker: str) -> Lot:
        barred = {CASH: game.insane(taker), ARMIES: _duelled(game, giver, taker)}
        return {} if barred.get(self.stock) else super().available(game, giver, taker)

    def hand_over(self, game: Revenge, giver: str, taker: str, lot: Lot) -> None:
        super().hand_over(game, giver, taker, lot)
        if self.stock == ARMIES:
            turn_of(game, giver, taker).mustered += [giver, taker]


def _regrouping(
    game: Revenge, holder: str, group: tuple[str, ...], gives: Lot, gets: Lot
) -> Effect:
    system = game.components.deeds[group[0]].system
    colour = game.components.systems[system].name if system else ""
    name = f"the {colour} system" if system else "the Power Stations"
    had = [deed for deed in group if game.owner(deed) == holder]
    kept = [deed for deed in had if deed not in gives]
    got = [deed for deed in group if deed in gets]
    if any(deeds.slime_shuns(game, holder, deed) for deed in got):
        return Effect(f"Must sell what it gets of {name} to the bank", "bad")
    held = len(kept) + len(got)
    if held == len(group):
        text = f"Completes {name}"
    elif len(had) == len(group):
        text = f"Breaks up {name}"
    else:
        things = f"{colour} planets" if system else "Stations"
        text = f"Then has {held or 'none'} of the {len(group)} {things}"
    if kept and (change := held - len(had)):
        times = 1 << abs(change)
        factor = f"×{times}" if change > 0 else f"÷{times}"
        text += ": rents " + {1: "double", -1: "halve"}.get(change, factor)
        before = deeds.rent(game, kept[0])
        after = before * times if change > 0 else before // times
        text += f" ({game.components.deeds[kept[0]].short_name} ${before} to ${after})"
    return Effect(text, "good" if held > len(had) else "bad" if held < len(had) else "plain")


class _Deeds(Goods[Revenge]):
    def covers(self, game: Revenge, good: str) -> bool:
        return good == WITH_GARRISONS or good in game.components.deeds

    def available(self, game: Revenge, giver: str, taker: str) -> Lot:
        lot = {} if game.insane(taker) else dict.fromkeys(game.deeds(giver), 1)
        if not any(map(game.armed, lot)):
            return lot
        if not _duelled(game, giver, taker):
            return lot | {WITH_GARRISONS: 1}
        # RV-64: no garrison can change hands, so an armed planet goes only if it can be disarmed.
        stuck = deeds.why_not_disarm(game, giver)
        return {deed: 1 for deed in lot if not (stuck and game.armed(deed))}

    def label(self, game: Revenge, good: str) -> str:
        if good == WITH_GARRISONS:
            return "With their garrisons"
        square = game.components.deeds[good]
        return f"{square.short_name}, ${square.price}{', armed' if game.armed(good) else ''}"

    def describe(self, game: Revenge, good: str, count: int) -> str:
        return "the garrisons" if good == WITH_GARRISONS else game.name(good)

    def look(self, game: Revenge, good: str) -> tuple[str, str]:
        if good == WITH_GARRISONS:
            return "armies", ""
        return f"square-{good}", deeds.colour(game.components, good)

    def effects(self, game: Revenge, holder: str, gives: Lot, gets: Lot) -> list[Effect]:
        """RV-21, RV-22: the groups that it makes or breaks, and what that does to their rents."""
        groups = dict.fromkeys(
            tuple(deeds.system_of(game, deed))
            for deed in (*gets, *gives)
            if deed != WITH_GARRISONS and game.components.deeds[deed].kind != "teleport"
        )
        return [_regrouping(game, holder, group, gives, gets) for group in groups]

    def hand_over(self, game: Revenge, giver: str, taker: str, lot: Lot) -> None:
        for deed in (good for good in lot if good != WITH_GARRISONS):
            if game.armed(deed):
                turn_of(game, giver, taker).mustered += (
                    [giver, taker] if WITH_GARRISONS in lot else [giver]
                )
            deeds.convey(game, deed, taker, with_garrison=WITH_GARRISONS in lot)


class _Market(Market[Revenge]):
    def tidy(self, game: Revenge, giver: str, lot: Lot) -> Lot:
        if not any(map(game.armed, lot)):
            # The terms must not promise garrisons where there are none.
            return {good: count for good, count in lot.items() if good != WITH_GARRISONS}
        return lot | {WITH_GARRISONS: 1} if deeds.why_not_disarm(game, giver) else lot


MARKET = _Market(
    *(_Stock(stock, partial(amount_of, stock)) for stock in (CASH, ARMIES, BOMBS)),
    _Deeds(),
    *(CardGoods(deck, f"{deck.title()} card", partial(hand, deck=deck)) for deck in DECKS),
)


class Deal(Offer[Revenge]):
    negotiable = True

    def market(self) -> Market[Revenge]:
        return MARKET

    def lapse(self, game: Revenge, dead: str) -> None:
        self.take_back(game)
