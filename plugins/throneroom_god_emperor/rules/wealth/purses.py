"""GE-3: paying and receiving Power and Favors."""

from throneroom.sdk import Market, NamedCards, StockGoods, counted, listed
from throneroom_god_emperor.records import Noble
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import FAVORS, POWER, SPENT_FAVORS, GodEmperor

GOODS = (POWER, FAVORS)


class _Favors(NamedCards[GodEmperor]):
    def describe(self, game: GodEmperor, good: str, count: int) -> str:
        return f"{count} {game.name(good)}"

    def look(self, game: GodEmperor, good: str) -> tuple[str, str]:
        faction = game.components.factions[game.components.favors[good].faction]
        return faction.id, faction.colour


class _Power(StockGoods[GodEmperor]):
    def look(self, game: GodEmperor, good: str) -> tuple[str, str]:
        return "power", ""


MARKET = Market[GodEmperor](
    _Power(POWER), _Favors(lambda game, card: card in game.components.favors, hand=str)
)
"""What passes between purses."""


def worded(good: str, count: int) -> str:
    return (
        f"{count} Power" if good == POWER else counted(count, "Favor" if good == FAVORS else good)
    )


def all_worded(amounts: dict[str, int]) -> str:
    return listed(worded(good, count) for good, count in amounts.items() if count)


def means(game: GodEmperor, house: str) -> str:
    return f"{game.power(house)} Power, {counted(game.favors(house), 'Favor')}"


def holds(game: GodEmperor, purse: str, good: str) -> int:
    return game.stocks.get(purse, POWER) if good == POWER else len(game.cards[purse])


def gain(game: GodEmperor, noble: Noble, good: str, count: int) -> None:
    """Give a noble Power or Favors from the bank."""
    if good == POWER:
        game.stocks.add(game.purse(noble), POWER, count)
    else:
        favors.draw(game, noble, count)


def levy(game: GodEmperor, house: str, good: str, count: int, to: str = "") -> int:
    """Take from the richest member, one at a time, for a purse or the bank. Says how many."""
    purses = game.purses(game.members(house))
    for paid in range(count):
        richest = max(purses, key=lambda purse: holds(game, purse, good))
        if not holds(game, richest, good):
            return paid
        if good == FAVORS:
            game.draw(richest, to or SPENT_FAVORS)
        elif to:
            game.stocks.pay(richest, to, POWER, 1)
        else:
            game.stocks.add(richest, POWER, -1)
    return count


def pay(
    game: GodEmperor, house: str, payee: str, good: str, count: int, why: str, rule: str
) -> int:
    """One House pays another, or the bank, as far as it can."""
    paid = levy(game, house, good, count, game.treasury(payee) if payee else "")
    deed = f"pays {game.name(payee)}" if payee else "loses"
    text = f"{deed} {worded(good, paid)}" if paid else f"has no {game.name(good)} to pay"
    game.report(f"{game.name(house)} {text}: {why}.", rule)
    return paid


def bequeath(game: GodEmperor, purse: str, heir: str) -> None:
    """Move all that a purse holds to another, or to the bank."""
    if heir:
        game.stocks.add(heir, POWER, game.stocks.get(purse, POWER))
    game.stocks.set(purse, POWER, 0)
    game.cards.move_all(purse, heir or SPENT_FAVORS)
