"""GE-8, GE-10: how many orders a seat may write, and how they sit with its housemates'."""

from copy import copy

from throneroom.sdk import counted, listed
from throneroom_god_emperor.records import WAR_ROOM, Sheet
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor

ORDERS_PER_NOBLE = 2


def nobles_writing(game: GodEmperor, seat: str) -> int:
    return sum(noble.room == WAR_ROOM and noble.seat == seat for noble in game.nobles.values())


def _speaks_for_house(game: GodEmperor, seat: str) -> bool:
    return not game.hall or game.earner(game.house_of(seat)).seat == seat


def extras(game: GodEmperor, seat: str, sheet: Sheet) -> dict[str, int]:
    """Orders of one kind, beyond each noble's two: a Favor's Move, and a fed House's Recruit."""
    house = game.house_of(seat)
    fed = sum(law.terms.kind == "feed" and law.terms.other == house for law in game.laws)
    return {
        "move": len(favors.played_for(game, sheet, "march")),
        "recruit": fed if fed and _speaks_for_house(game, seat) else 0,
    }


def in_all(game: GodEmperor, seat: str) -> int:
    spare = sum(extras(game, seat, game.sheets[seat]).values())
    return ORDERS_PER_NOBLE * nobles_writing(game, seat) + spare


def room_on(game: GodEmperor, seat: str, sheet: Sheet, kind: str) -> int:
    """How many more orders of a kind the sheet can take."""
    spare, left = extras(game, seat, sheet), ORDERS_PER_NOBLE * nobles_writing(game, seat)
    for order in sheet.orders:
        if spare.get(order.kind):
            spare[order.kind] -= 1
        else:
            left -= 1
    return left + spare.get(kind, 0)


def orders_left(game: GodEmperor, seat: str, kind: str) -> int:
    return room_on(game, seat, game.sheets[seat], kind)


def commands_left(game: GodEmperor, seat: str, sheet: Sheet) -> int:
    """GE-26, GE-46: how many more Immortals a seat may send."""
    sovereign = game.commander
    if sovereign and sovereign.seat == seat and sovereign.room == WAR_ROOM:
        return game.components.numbers.immortals
    lent = len(laws.on(game, game.house_of(seat), "lend-immortals"))
    if not lent or not _speaks_for_house(game, seat):
        return 0
    return max(0, lent - sum(order.kind == "command" for order in sheet.orders))


def tell_housemates(game: GodEmperor, seat: str) -> None:
    """Show a seat's orders to its housemates, since they are secret from other Houses only."""
    if not game.hall:
        return
    mates = tuple(m for m in game.seats_of(game.house_of(seat)) if m != seat and m in game.sheets)
    game.reveal(mates, of=["sheets", "house_orders"])
    for mate in mates:
        game.house_orders.setdefault(mate, {})[seat] = list(map(copy, game.sheets[seat].orders))


def clash(game: GodEmperor, seat: str, origin: str, count: int) -> str:
    """GE-10: what a Move of `count` units in all from a region does to the House's plans."""
    claims = {
        mate: claim
        for mate, orders in game.house_orders.get(seat, {}).items()
        if (claim := sum(o.count for o in orders if o.kind == "move" and o.origin == origin))
    }
    if not claims or count + sum(claims.values()) <= game.units(game.house_of(seat), origin):
        return ""
    who, where = listed(map(game.seat_name, claims)), game.name(origin)
    left = movement.left_by_betters(game, seat, origin)
    if left < count:
        return f"Clash with {who} in {where}: better ranks leave you {counted(left, 'unit')}."
    return f"Clash with {who} in {where}: your rank takes its units first."
