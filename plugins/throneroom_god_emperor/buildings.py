"""GE-106, GE-108, GE-109: Tunnels and Trade Routes, and where they let a House go."""

from itertools import pairwise

from throneroom.sdk import Board, Link, Refusal
from throneroom_god_emperor import favors
from throneroom_god_emperor.components import BuildingKind
from throneroom_god_emperor.state import Building, GodEmperor

PRICE = 3
PRICE_NAME = "Favors for a building"
NAMES: dict[BuildingKind, str] = {"road": "Trade Route", "tunnel": "Tunnel"}


def price(game: GodEmperor) -> int:
    return game.price(PRICE_NAME, PRICE)


def may_use(game: GodEmperor, house: str, building: Building) -> bool:
    return building.house == house or house in game.permits.get(building.house, [])


def map_for(game: GodEmperor, house: str | None) -> Board:
    """The map with the roads and tunnels that a House may use, or with all of them."""
    return game.components.board_with(
        tuple(
            Link(a, b, building.kind)
            for building in game.buildings
            if house is None or may_use(game, house, building)
            for a, b in pairwise(building.regions)
        )
    )


def payment(game: GodEmperor, seat: str, kind: BuildingKind) -> list[str]:
    """The three Favors that would buy a building."""
    parts = game.components
    for faction in parts.factions.values():
        cards = [c for c in favors.unplayed(game, seat) if parts.favors[c].faction == faction.id]
        if faction.building == kind and len(cards) >= price(game):
            return cards[: price(game)]
    raise Refusal(f"A {NAMES[kind]} costs {price(game)} Favors of its faction.", "GE-106")


def build(game: GodEmperor, seat: str, kind: BuildingKind, *regions: str) -> None:
    for card in payment(game, seat, kind):
        favors.spend(game, seat, card)
    house = game.house_of(seat)
    game.buildings.append(Building(kind, house, regions))
    where = " – ".join(map(game.name, regions))
    rule = "GE-109" if kind == "road" else "GE-108"
    game.log(f"{game.name(house)} builds a {NAMES[kind]}: {where}.", rule, at=regions[0], news=True)


def why_no_tunnel(game: GodEmperor, end: str, start: str = "") -> Refusal | None:
    if end not in game.components.mountainside:
        return Refusal("A Tunnel opens only in a plain region that touches the Mountain.")
    if not start and all(why_no_tunnel(game, far, end) for far in game.components.mountainside):
        return Refusal(f"Every Tunnel from {game.name(end)} has been dug.")
    if start and (end == start or end in game.components.board.neighbours(start)):
        return Refusal(f"No Tunnel is needed from {game.name(start)} to {game.name(end)}.")
    if _is_built(game, start, end):
        return Refusal("That Tunnel is there already.")
    return None


def _is_built(game: GodEmperor, *regions: str) -> bool:
    return any(built.regions in (regions, regions[::-1]) for built in game.buildings)


def why_no_road(game: GodEmperor, laid: list[str], region: str) -> Refusal | None:
    neighbours = game.components.board.neighbours
    if region in laid:
        return Refusal("A Trade Route chains three different regions.")
    if laid and region not in neighbours(laid[-1]):
        return Refusal(f"{game.name(region)} does not border {game.name(laid[-1])}.")
    if _is_built(game, *laid, region):
        return Refusal("That Trade Route is there already.")
    if len(laid) < 2 and all(why_no_road(game, [*laid, region], n) for n in neighbours(region)):
        return Refusal(f"The road could not go on from {game.name(region)}.")
    return None
