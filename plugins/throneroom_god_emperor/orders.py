"""GE-8: every House writes its sheet at once, in secret."""

from copy import copy
from typing import ClassVar

from msgspec import field

from throneroom.sdk import Ask, Piece, Refusal, Sealed, action, counted, listed
from throneroom_god_emperor import buildings, clock, favors, movement, recruiting
from throneroom_god_emperor.state import (
    IMMORTAL,
    UNOWNED,
    WAR_ROOM,
    GodEmperor,
    Order,
    PlayedFavor,
    Sheet,
)

ORDERS_PER_NOBLE = 2


def nobles_writing(game: GodEmperor, seat: str) -> int:
    return sum(noble.room == WAR_ROOM for noble in game.played_by(seat))


def orders_left(game: GodEmperor, seat: str, *, moving: bool) -> int:
    return room_on(game, seat, game.sheets[seat], moving=moving)


def commands_left(game: GodEmperor, seat: str, sheet: Sheet) -> int:
    """GE-26."""
    sovereign = game.nobles.get(game.throne.sovereign)
    reigns = sovereign and sovereign.seat == seat and sovereign.room == WAR_ROOM
    return game.components.numbers.immortals if reigns else 0


def room_on(game: GodEmperor, seat: str, sheet: Sheet, *, moving: bool) -> int:
    allowed = ORDERS_PER_NOBLE * nobles_writing(game, seat)
    left = allowed + len(favors.played_for(game, sheet, "march")) - len(sheet.orders)
    return left if moving else min(left, allowed - len(sheet.orders) + len(movement.moves(sheet)))


def unordered(sheet: Sheet, heap: Piece) -> int:
    kind = "command" if heap.kind == IMMORTAL else "move"
    taken = sum(o.count for o in sheet.orders if o.kind == kind and o.origin == heap.place)
    return heap.count - taken


def describe(game: GodEmperor, order: Order) -> str:
    target = game.name(order.target)
    if order.kind == "move":
        return f"Move {order.count} from {game.name(order.origin)} to {target}"
    return f"Recruit in {target}" if order.kind == "recruit" else f"Send an Immortal to {target}"


def describe_favor(game: GodEmperor, favor: PlayedFavor) -> str:
    return game.name(favor.card) + (f" in {game.name(favor.region)}" if favor.region else "")


def what_awaits(game: GodEmperor, house: str, region: str) -> str:
    """Who holds a region now, in a few words."""
    others = {side: n for side, n in game.sides(region).items() if side != house}
    return ", ".join(f"{game.name(side)} {count}" for side, count in others.items())


def tell_housemates(game: GodEmperor, seat: str) -> None:
    """Orders are secret from other Houses only."""
    if not game.hall:
        return
    mates = tuple(m for m in game.seats_of(game.house_of(seat)) if m != seat and m in game.sheets)
    game.reveal(mates)
    for mate in mates:
        game.house_orders.setdefault(mate, {})[seat] = list(map(copy, game.sheets[seat].orders))


def clash(game: GodEmperor, seat: str, origin: str, count: int) -> str:
    """GE-10: what a Move of `count` units in all from a region does to the House's plans."""
    others = game.house_orders.get(seat, {})
    claims = {
        mate: claim
        for mate, orders in others.items()
        if (claim := sum(o.count for o in orders if o.kind == "move" and o.origin == origin))
    }
    if not claims or count + sum(claims.values()) <= game.units(game.house_of(seat), origin):
        return ""
    who, where = listed(map(game.player, claims)), game.name(origin)
    left = movement.left_by_betters(game, seat, origin)
    if left < count:
        return f"Clash with {who} in {where}: better ranks leave you {counted(left, 'unit')}."
    return f"Clash with {who} in {where}: your rank takes its units first."


class WriteOrders(Sealed[GodEmperor]):
    default: ClassVar[str] = "Each sheet is used as it stands."

    permits_changed: list[str] = field(default_factory=list)

    def begin(self, game: GodEmperor) -> None:
        game.sheets = {
            seat: Sheet(allies=list(game.revealed.get(seat, Sheet()).allies))
            for seat in game.seats
            if nobles_writing(game, seat)
        }

    def open_to(self, game: GodEmperor) -> list[str]:
        present = {noble.seat for noble in game.nobles.values() if noble.room == WAR_ROOM}
        return [seat for seat in game.seats if seat in present and not game.absent(seat)]

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Orders")

    def phase(self, game: GodEmperor) -> str:
        return "Orders"

    def venue(self, game: GodEmperor) -> str:
        return clock.WAR_VENUE

    def headline(self, game: GodEmperor) -> str:
        return "The Houses write their orders."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        if seat in self.sealed:
            return "Your orders are sealed."
        if seat in game.sheets and not game.armies(game.house_of(seat)):
            return "You have no units. Recruit in an empty region to start again."
        return "Move your shields, recruit, tick allies, then seal."

    def seal_warning(self, game: GodEmperor, seat: str) -> str:
        sheet = game.sheets[seat]
        return "" if sheet.orders or sheet.betray else "You have written no orders."

    def _sheet(self, game: GodEmperor, ask: Ask) -> tuple[str, Sheet]:
        self.require_open(ask.seat)
        return game.house_of(ask.seat), game.sheets[ask.seat]

    @action("GE-9", "Move", weight=3)
    def move(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        _require_order(game, ask.seat, moving=True)
        army = ask.piece(
            "Move which army?",
            game.armies(house),
            label=lambda army: f"{unordered(sheet, army)} in {game.name(army.place)}",
            unless=lambda army: (
                _why_spoken_for(game, sheet, army) or movement.why_hemmed_in(game, army)
            ),
        )
        routes = movement.reach(game, house, army.place)
        if movement.burrows_left(game, house, sheet) > 0:
            for far in game.components.mountainside:
                if movement.under_the_mountain(game, army.place, far):
                    routes.setdefault(far, (army.place, far))
        target = ask.place(
            f"From {game.name(army.place)} to where?",
            game.components.regions,
            unless=lambda r: (
                movement.why_blocked(game, house, routes[r])
                if r in routes
                else movement.why_out_of_reach(game, army.place, r)
            ),
            preview=lambda region: what_awaits(game, house, region),
            route=lambda region: routes.get(region, ()),
        )
        most = unordered(sheet, army)
        count = ask.number(f"How many to {game.name(target)}?", 1, most, suggested=most)
        ask.commit(warning=clash(game, ask.seat, army.place, army.count - most + count))
        for order in movement.moves(sheet):
            if (order.origin, order.target) == (army.place, target):
                order.count += count
                break
        else:
            sheet.orders.append(Order("move", target, army.place, count))
        tell_housemates(game, ask.seat)

    @action("GE-20", "Recruit", weight=3)
    def recruit(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        _require_order(game, ask.seat, moving=False)
        region = _ask_site(game, ask, house, sheet, recruit=True)
        most = orders_left(game, ask.seat, moving=False)
        in_stock = game.stock(house) - len(recruiting.ordered(game, sheet))
        count = ask.number("How many? Each takes an order.", 1, most, max(1, min(most, in_stock)))
        ask.commit()
        sheet.orders += [Order("recruit", region) for _ in range(count)]
        tell_housemates(game, ask.seat)

    @action("GE-26", "Send an Immortal")
    def command(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        if not commands_left(game, ask.seat, sheet):
            raise Refusal("Only a Sovereign in the War Room commands the Immortals.")
        _require_order(game, ask.seat, moving=False)
        guard = ask.piece(
            "Send which Immortal?",
            game.pieces.find(IMMORTAL, owner=UNOWNED),
            label=lambda heap: f"One from {game.name(heap.place)}",
            unless=lambda heap: _why_spoken_for(game, sheet, heap),
        )
        target = ask.place("Where does it add 2 to your attack?", game.components.regions)
        ask.commit()
        sheet.orders.append(Order("command", target, guard.place))
        tell_housemates(game, ask.seat)

    @action("GE-105", "Play a Favor")
    def play_favor(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        if len(sheet.favors) >= (most := nobles_writing(game, ask.seat)):
            raise Refusal(f"You may play {counted(most, 'Favor')} a month.")
        card = ask.card("Play which Favor?", favors.unplayed(game, ask.seat))
        match game.components.favors[card].effect:
            case "muster":
                region = _ask_site(game, ask, house, sheet, recruit=True)
            case "rally" | "zeal":
                region = _ask_site(game, ask, house, sheet, recruit=False)
            case _:
                region = ""
        ask.commit()
        sheet.favors.append(PlayedFavor(card, region))

    @action("GE-11", "Tick or untick an ally", weight=2, listed=False)
    def tick(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        other = ask.one("Which House?", [h for h in game.houses if h != house])
        ask.commit()
        sheet.allies = [h for h in game.houses if (h in sheet.allies) != (h == other)]

    @action("GE-22", "Tick or untick Betray Sovereign", weight=0.5, listed=False)
    def betray(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        if house == game.ruling_house:
            raise Refusal("You cannot betray your own Sovereign.")
        ask.commit()
        sheet.betray = not sheet.betray

    @action("GE-8", "Strike out an order", weight=0.3, listed=False)
    def strike(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        orders = sheet.orders
        line = ask.one("Which?", range(len(orders)), label=lambda n: describe(game, orders[n]))
        ask.commit()
        del orders[line]
        tell_housemates(game, ask.seat)

    @action("GE-105", "Take back a Favor", weight=0.3, listed=False)
    def take_back(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        played = sheet.favors

        def why_needed(line: int) -> Refusal | None:
            extra_move = game.components.favors[played[line].card].effect == "march"
            if extra_move and not orders_left(game, ask.seat, moving=True):
                return Refusal("Strike out the extra Move first.")
            return None

        line = ask.one(
            "Which?",
            range(len(played)),
            label=lambda n: describe_favor(game, played[n]),
            unless=why_needed,
        )
        ask.commit()
        del played[line]

    @action("GE-109", "Build a Trade Route", weight=5)
    def build_road(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        buildings.payment(game, ask.seat, "road")
        laid: list[str] = []
        for question in ("The Trade Route starts where?", "Through where?", "And ends where?"):
            laid.append(
                ask.place(
                    question,
                    game.components.regions,
                    unless=lambda region: buildings.why_no_road(game, laid, region),
                )
            )
        ask.commit(warning=_building_warning(game, laid))
        buildings.build(game, ask.seat, "road", *laid)
        self._reopen(game, game.houses)

    @action("GE-108", "Dig a Tunnel", weight=5)
    def build_tunnel(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        buildings.payment(game, ask.seat, "tunnel")
        regions = game.components.regions
        start = ask.place(
            "The Tunnel starts where?", regions, unless=lambda r: buildings.why_no_tunnel(game, r)
        )
        end = ask.place(
            "And ends where?", regions, unless=lambda r: buildings.why_no_tunnel(game, r, start)
        )
        ask.commit(warning=_building_warning(game, [start, end]))
        buildings.build(game, ask.seat, "tunnel", start, end)
        self._reopen(game, game.houses)

    @action("GE-106", "Give permission", weight=0.5)
    def permit(self, game: GodEmperor, ask: Ask) -> None:
        house, _ = self._sheet(game, ask)
        if not any(building.house == house for building in game.buildings):
            raise Refusal("You have built nothing.")
        if house in self.permits_changed:
            raise Refusal("You have changed your permission once this month.")
        others = [other for other in game.houses if other != house]
        before = game.permits.get(house, [])
        chosen = ask.several("Who may use your roads and tunnels?", others, suggested=before)
        ask.commit()
        game.permits[house] = after = [other for other in others if other in chosen]
        self.permits_changed.append(house)
        users = game.names(after) or "nobody else"
        game.log(f"{game.name(house)} opens its roads and tunnels to {users}.", "GE-106")
        self._reopen(game, [other for other in others if (other in before) != (other in after)])

    def _reopen(self, game: GodEmperor, houses: list[str]) -> None:
        """Building belongs to Planning, so nobody's orders are final until they have seen it."""
        if seats := [seat for seat in self.sealed if game.house_of(seat) in houses]:
            self.break_seals(*seats)
            game.log(
                f"The ways have changed: {listed(map(game.player, seats))} must seal again.",
                "GE-106",
            )


def _require_order(game: GodEmperor, seat: str, *, moving: bool) -> None:
    if orders_left(game, seat, moving=moving) <= 0:
        raise Refusal("Your sheet is full. Strike out an order to write another.", "GE-8")


def _why_spoken_for(game: GodEmperor, sheet: Sheet, heap: Piece) -> Refusal | None:
    if unordered(sheet, heap) > 0:
        return None
    return Refusal(f"These already have orders to leave {game.name(heap.place)}.")


def _ask_site(game: GodEmperor, ask: Ask, house: str, sheet: Sheet, *, recruit: bool) -> str:
    sites = recruiting.sites(game, ask.seat)
    earlier = len(recruiting.ordered(game, sheet))
    return ask.place(
        "Recruit where?" if recruit else "In which region?",
        game.components.regions,
        unless=lambda r: None if r in sites else recruiting.why_not_here(game, house, r),
        warning=lambda r: recruiting.doubt(game, ask.seat, r, earlier) if recruit else "",
    )


def _building_warning(game: GodEmperor, regions: list[str]) -> str:
    where = " – ".join(map(game.name, regions))
    price = counted(buildings.price(game), "Favor")
    return f"Spend {price} on {where}? Everyone sees it at once, and it is final."
