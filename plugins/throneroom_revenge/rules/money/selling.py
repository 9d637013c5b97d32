"""Selling deeds, armies and bombs to the bank."""

from collections import Counter

from throneroom.sdk import Answer, Ask, Refusal, Total, listed
from throneroom_revenge.rules.money.market import MARKET, WITH_GARRISONS
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import turn_of
from throneroom_revenge.state import ARMED, ARMIES, BANK, BOMBS, CASH, LARGEST_LEVY, Revenge


def unit_price(game: Revenge, good: str) -> int:
    if good in deeds.PRICES:
        return deeds.PRICES[good]
    garrison = deeds.garrison(game, good) if _sold_armed(game, good) else 0
    return deeds.price(game, good) + garrison * deeds.PRICES[ARMIES]


def _sold_armed(game: Revenge, good: str) -> bool:
    """RV-20: a garrison that cannot leave its planet is sold with it."""
    return game.armed(good) and bool(deeds.why_not_disarm(game, game.owner(good)))


def saleable(game: Revenge, seat: str) -> dict[str, int]:
    stocks = {stock: game.stocks.get(seat, stock) for stock in (ARMIES, BOMBS)}
    return {good: n for good, n in stocks.items() if n} | dict.fromkeys(game.deeds(seat), 1)


def least_missed(game: Revenge, seat: str, needed: int) -> dict[str, int]:
    """A sale that raises this much if it can: reserves first, then the deeds that earn least.

    Enough armies for one levy go last of all, because no cash can meet a debt in armies.
    """
    goods, sale = saleable(game, seat), Counter[str]()
    kept = min(goods.get(ARMIES, 0), LARGEST_LEVY)

    def missed(good: str) -> float:
        if good in deeds.PRICES:
            return 0 if good == ARMIES else 1.5
        return deeds.rent(game, good) / deeds.price(game, good)

    lots = [(good, goods[good] - kept * (good == ARMIES)) for good in sorted(goods, key=missed)]
    for good, most in [*lots, (ARMIES, kept)]:
        if (count := min(most, -(-needed // unit_price(game, good)))) > 0:
            sale[good] += count
            needed -= count * unit_price(game, good)
    return dict(sale)


def _ask_lot(game: Revenge, ask: Ask, needed: int) -> dict[str, int]:
    """Deeds are picked on the board. Armies and bombs follow if none was, or a debt is unmet."""
    seat, goods = ask.seat, saleable(game, ask.seat)
    if not goods:
        raise Refusal("You have no deeds, armies or bombs to sell.", "RV-70")
    stocks = {good: count for good, count in goods.items() if good in deeds.PRICES}
    advice = least_missed(game, seat, needed)
    lot: dict[str, int] = {}
    if owned := game.deeds(seat):
        aim = f"{', if any' * bool(stocks)}, to raise ${needed}" if needed else ""
        rest = f" Pick none to sell {listed(map(str.lower, stocks), 'or')}." if stocks else ""
        sold = ask.several(
            f"Sell which deeds{aim}?{'' if needed else rest}",
            owned,
            least=0 if stocks else 1,
            subject="place",
            suggested=[deed for deed in owned if deed in advice],
            worth=lambda deed: unit_price(game, deed),
            total=Total("Raises", "$", needed=needed),
            preview=lambda deed: (
                f"+${unit_price(game, deed)}{' with its garrison' * _sold_armed(game, deed)}"
            ),
        )
        lot = dict.fromkeys(sold, 1)
    short = needed - _proceeds(game, lot)
    if not stocks or (lot and short <= 0):
        return lot
    question = "Sell any armies or bombs too" if lot else "Sell what to the bank"
    return lot | ask.bundle(
        f"{question}{f', to raise ${short}' * bool(needed)}?",
        stocks,
        least=0 if lot else 1,
        suggested={good: advice[good] for good in stocks if good in advice} or None,
        label=lambda good: f"{good} (${deeds.PRICES[good]} each)",
        worth=deeds.PRICES.__getitem__,
        total=Total("Raises", "$", _proceeds(game, lot), needed),
    )


def answers_for(game: Revenge, seat: str, lot: dict[str, int], debt: int = 0) -> list[Answer]:
    """What to answer in order to sell this lot, or its deeds alone if nothing more is asked."""
    sold = [good for good in lot if good not in deeds.PRICES]
    answers: list[Answer] = [sold] if game.deeds(seat) else []
    met = sold and _proceeds(game, dict.fromkeys(sold, 1)) >= debt
    if (game.armies(seat) or game.bombs(seat)) and not met:
        answers.append({good: count for good, count in lot.items() if good in deeds.PRICES})
    return answers


def _proceeds(game: Revenge, lot: dict[str, int]) -> int:
    return sum(unit_price(game, good) * count for good, count in lot.items())


def sell_goods(game: Revenge, ask: Ask, needed: int = 0) -> None:
    seat, lot = ask.seat, _ask_lot(game, ask, needed)
    proceeds = _proceeds(game, lot)
    garrisons = {WITH_GARRISONS: 1} if any(_sold_armed(game, good) for good in lot) else {}
    sale = f"{MARKET.describe(game, lot | garrisons)} for ${proceeds}"
    ask.commit(f"+${proceeds}")
    game.say(seat, f"sells {sale}.", "RV-70")
    if any(map(game.armed, lot)) and not garrisons:
        turn_of(game, seat).mustered.append(seat)
    sell(game, seat, lot)


def sell(game: Revenge, seat: str, lot: dict[str, int]) -> None:
    for good, count in lot.items():
        game.stocks.add(seat, CASH, unit_price(game, good) * count)
        if good in deeds.PRICES:
            game.stocks.add(seat, good, -count)
        else:
            if _sold_armed(game, good):
                game.statuses.clear(good, ARMED)
            deeds.convey(game, good, BANK)
