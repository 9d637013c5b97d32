"""GE-9, GE-10: where units can go, and what a House's Move orders come to."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from throneroom.sdk import Piece, Refusal
from throneroom_god_emperor.records import Order, Sheet
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.wealth import buildings, favors
from throneroom_god_emperor.state import GodEmperor


class March(Struct):
    """A Move as it turns out. A count of 0 is a wasted order."""

    house: str
    route: tuple[str, ...]
    count: int
    halted: bool = False
    why_not: str = ""


def why_barred(game: GodEmperor, house: str, region: str) -> Refusal | None:
    if game.is_closed(region):
        return Refusal(f"Control has closed {game.name(region)}.", "GE-9")
    return laws.why_no_entry(game, house, region)


def why_blocked(game: GodEmperor, house: str, route: tuple[str, ...]) -> Refusal | None:
    return next(filter(None, (why_barred(game, house, region) for region in route[1:])), None)


def why_hemmed_in(game: GodEmperor, army: Piece) -> Refusal | None:
    refusal = None
    for near in buildings.map_for(game, army.owner).neighbours(army.place, "border", "tunnel"):
        if not (refusal := why_barred(game, army.owner, near)):
            break
    return refusal


def reach(game: GodEmperor, house: str, origin: str) -> dict[str, tuple[str, ...]]:
    """The route to each region that one Move can get to."""
    board = buildings.map_for(game, house)
    routes = board.routes(origin, "road") if board.neighbours(origin, "road") else {}
    routes |= {near: (origin, near) for near in board.neighbours(origin, "border", "tunnel")}
    routes.pop(origin, None)
    return routes


def under_the_mountain(game: GodEmperor, origin: str, target: str) -> bool:
    sides = game.components.mountainside
    return origin != target and origin in sides and target in sides


def burrows_left(game: GodEmperor, house: str, sheet: Sheet) -> int:
    """How many more of this sheet's Moves a Favor lets cross the Mountain."""
    used = sum(
        under_the_mountain(game, order.origin, order.target)
        and order.target not in reach(game, house, order.origin)
        for order in moves(sheet)
    )
    return len(favors.played_for(game, sheet, "burrow")) - used


def why_out_of_reach(game: GodEmperor, origin: str, target: str) -> Refusal:
    start, end = game.name(origin), game.name(target)
    if origin == target:
        return Refusal(f"They are in {start} already.", "GE-9")
    built = buildings.map_for(game, None)
    if target in built.neighbours(origin, "tunnel") or target in built.distances(origin, "road"):
        return Refusal(f"You need the builder's permission to go that way to {end}.", "GE-106")
    if under_the_mountain(game, origin, target):
        return Refusal(f"The Mountain lies between {start} and {end}.", "GE-9")
    return Refusal(f"{end} does not border {start}. A Move goes one region.", "GE-9")


def moves(sheet: Sheet) -> list[Order]:
    return [order for order in sheet.orders if order.kind == "move"]


def marches(
    game: GodEmperor,
    house: str,
    sheets: list[Sheet],
    blocked: Callable[[str], bool] = lambda region: False,
) -> list[March]:
    """How each Move on a House's sheets turns out. The sheets are given best rank first."""
    unmoved = Counter({army.place: army.count for army in game.armies(house)})
    result = []
    for sheet in sheets:
        burrows = len(favors.played_for(game, sheet, "burrow"))
        for order in moves(sheet):
            direct = (order.origin, order.target)
            route = reach(game, house, order.origin).get(order.target)
            if route is None and burrows and under_the_mountain(game, *direct):
                route, burrows = direct, burrows - 1
            barred = why_blocked(game, house, route) if route else why_out_of_reach(game, *direct)
            count = min(order.count, unmoved[order.origin])
            if barred or not route or not count:
                short = f"No unit is left to move from {game.name(order.origin)}."
                result.append(March(house, direct, 0, why_not=barred.text if barred else short))
                continue
            unmoved[order.origin] -= count
            halt = next((i for i in range(1, len(route) - 1) if blocked(route[i])), len(route) - 1)
            result.append(March(house, route[: halt + 1], count, halted=halt < len(route) - 1))
    return result


def house_sheets(game: GodEmperor, seat: str) -> dict[str, Sheet]:
    """A seat's sheet among its housemates' orders so far, best rank first."""
    if not (others := game.house_orders.get(seat)):
        return {seat: game.sheets[seat]}
    return {
        mate: game.sheets[seat] if mate == seat else Sheet(others.get(mate, []))
        for mate in game.seats_of(game.house_of(seat))
    }


def left_by_betters(game: GodEmperor, seat: str, origin: str) -> int:
    """GE-10: the units in a region that no housemate of better rank has ordered out."""
    house, sheets = game.house_of(seat), house_sheets(game, seat)
    betters = list(sheets.values())[: list(sheets).index(seat)]
    taken = sum(m.count for m in marches(game, house, betters) if m.route[0] == origin)
    return game.units(house, origin) - taken


def positions_after(game: GodEmperor, seat: str) -> Counter[str]:
    """Where a House's units would stand if nobody got in their way."""
    house = game.house_of(seat)
    units = Counter({army.place: army.count for army in game.armies(house)})
    for march in marches(game, house, list(house_sheets(game, seat).values())):
        units[march.route[0]] -= march.count
        units[march.route[-1]] += march.count
    return +units
