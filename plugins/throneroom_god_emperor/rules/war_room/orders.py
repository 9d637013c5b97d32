"""GE-8: every House writes its sheet at once, in secret."""

from msgspec import structs

from throneroom.sdk import Ask, Piece, Refusal, action, counted, listed
from throneroom_god_emperor.records import WAR_ROOM, Order, PlayedFavor, Sheet
from throneroom_god_emperor.rules import clock, laws
from throneroom_god_emperor.rules.war_room import allowance, movement, recruiting
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.rules.wealth.construction import Construction
from throneroom_god_emperor.state import IMMORTAL, GodEmperor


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


def doubts(game: GodEmperor, seat: str) -> list[str]:
    """For each order on a seat's sheet, why it looks set to be wasted, if it does."""
    sheet, recruits, found = game.sheets[seat], 0, []
    marches = iter(movement.marches(game, game.house_of(seat), [sheet]))
    for order in sheet.orders:
        doubt = ""
        if order.kind == "move":
            leaving = sum(o.count for o in movement.moves(sheet) if o.origin == order.origin)
            doubt = next(marches).why_not or allowance.clash(game, seat, order.origin, leaving)
        elif order.kind == "recruit":
            doubt = recruiting.doubt(game, seat, order.target, recruits)
            recruits += 1
        found.append(doubt)
    return found


def _could_order_more(game: GodEmperor, seat: str) -> bool:
    """Whether a spare order has any use: a unit to move, or one to raise for a month to come."""
    house, sheet = game.house_of(seat), game.sheets[seat]
    idle = any(unordered(sheet, army) > 0 for army in game.armies(house))
    in_stock = game.month < game.months and game.stock(house) > len(recruiting.ordered(game, sheet))
    return any(
        useful and allowance.orders_left(game, seat, kind) > 0
        for kind, useful in (("move", idle), ("recruit", in_stock))
    )


def recruits_to_fill(game: GodEmperor, seat: str) -> int:
    """How many Recruits would leave a sheet with no room and no order in doubt, or 0."""
    sheet, count = game.sheets[seat], max(0, allowance.orders_left(game, seat, "recruit"))
    filled = structs.replace(sheet, orders=[*sheet.orders, *[Order("recruit", "")] * count])
    in_stock = game.stock(game.house_of(seat)) - len(recruiting.ordered(game, sheet))
    spare = allowance.room_on(game, seat, filled, "move") > 0
    return 0 if spare or count > in_stock or any(doubts(game, seat)) else count


def what_awaits(game: GodEmperor, house: str, region: str) -> str:
    """Who holds a region now, in a few words."""
    others = {side: n for side, n in game.sides(region).items() if side != house}
    return ", ".join(f"{game.name(side)} {count}" for side, count in others.items())


class WriteOrders(clock.InWarRoom, clock.Phase, Construction):
    happening = "The Houses write their orders."
    default = "Each sheet is used as it stands."
    clock = "Orders"

    def begin(self, game: GodEmperor) -> None:
        game.last_ticks |= {seat: sheet.allies for seat, sheet in game.revealed.items()}
        game.sheets = {seat: Sheet() for seat in game.seats if allowance.nobles_writing(game, seat)}

    def open_to(self, game: GodEmperor) -> list[str]:
        present = {noble.seat for noble in game.nobles.values() if noble.room == WAR_ROOM}
        return [seat for seat in game.seats if seat in present and not game.absent(seat)]

    def prompt(self, game: GodEmperor, seat: str) -> str:
        if seat in self.sealed:
            return "Your orders are sealed."
        if seat in game.sheets and not game.armies(game.house_of(seat)):
            return "You have no units. Recruit in an empty region to start again."
        return "Move your shields, recruit, tick allies, then seal."

    def seal_warning(self, game: GodEmperor, seat: str) -> str:
        sheet = game.sheets[seat]
        faults = [
            f"{describe(game, order)} may be wasted. {doubt}"
            for order, doubt in zip(sheet.orders, doubts(game, seat), strict=True)
            if doubt
        ]
        if not sheet.orders and not sheet.betray:
            faults.append("You have written no orders.")
        elif _could_order_more(game, seat):
            written = counted(len(sheet.orders), "order")
            faults.append(f"You have written {written} of {allowance.in_all(game, seat)}.")
        return " ".join(dict.fromkeys(faults))

    def _sheet(self, game: GodEmperor, ask: Ask) -> tuple[str, Sheet]:
        self.require_open(ask.seat)
        return game.house_of(ask.seat), game.sheets[ask.seat]

    @action("GE-9", "Move", weight=3, always_shown=True)
    def move(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        _require_order(game, ask.seat, "move")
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
        count = ask.number(f"How many to {game.name(target)}?", 1, most, most, joined=True)
        ask.commit(warning=allowance.clash(game, ask.seat, army.place, army.count - most + count))
        for order in movement.moves(sheet):
            if (order.origin, order.target) == (army.place, target):
                order.count += count
                break
        else:
            sheet.orders.append(Order("move", target, army.place, count))
        allowance.tell_housemates(game, ask.seat)

    @action("GE-20", "Recruit", weight=3, always_shown=True)
    def recruit(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        _require_order(game, ask.seat, "recruit")
        region = _ask_site(game, ask, house, sheet, recruit=True)
        most = allowance.orders_left(game, ask.seat, "recruit")
        in_stock = game.stock(house) - len(recruiting.ordered(game, sheet))
        question = f"Recruit how many in {game.name(region)}? Each takes an order."
        count = ask.number(question, 1, most, max(1, min(most, in_stock)))
        ask.commit()
        sheet.orders += [Order("recruit", region) for _ in range(count)]
        allowance.tell_housemates(game, ask.seat)

    @action("GE-20", "Recruit and seal", listed=False, weight=0.3)
    def recruit_and_seal(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        _require_order(game, ask.seat, "recruit")
        if not (count := recruits_to_fill(game, ask.seat)):
            raise Refusal("Your sheet has room for more, or an order that may be wasted.")
        region = ask.one("Recruit where?", recruiting.sure_sites(game, ask.seat))
        ask.commit()
        sheet.orders += [Order("recruit", region) for _ in range(count)]
        allowance.tell_housemates(game, ask.seat)
        self.sealed.append(ask.seat)

    @action("GE-26", "Send an Immortal")
    def command(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        if not allowance.commands_left(game, ask.seat, sheet):
            raise Refusal("Only a Sovereign in the War Room commands the Immortals.")
        _require_order(game, ask.seat, "command")
        guard = ask.piece(
            "Send which Immortal?",
            game.idle_immortals(),
            label=lambda heap: f"One from {game.name(heap.place)}",
            unless=lambda heap: _why_spoken_for(game, sheet, heap),
        )
        target = ask.place("Where does it add 2 to your attack?", game.components.regions)
        ask.commit()
        sheet.orders.append(Order("command", target, guard.place))
        allowance.tell_housemates(game, ask.seat)

    @action("GE-105", "Play a Favor")
    def play_favor(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        if len(sheet.favors) >= (most := allowance.nobles_writing(game, ask.seat)):
            raise Refusal(f"You may play {counted(most, 'Favor')} a month.")
        if not favors.unplayed(game, ask.seat):
            raise Refusal("You have no Favor to play.")
        card = ask.card(
            "Play which Favor?",
            favors.unplayed(game, ask.seat),
            unless=lambda card: favors.why_not_in(game, card, WAR_ROOM),
        )
        match game.effect(card):
            case "muster":
                region = _ask_site(game, ask, house, sheet, recruit=True)
            case "rally" | "zeal":
                region = _ask_site(game, ask, house, sheet, recruit=False)
            case _:
                region = ""
        ask.commit()
        sheet.favors.append(PlayedFavor(card, region))

    @action("GE-11", "Add or drop an ally", weight=2, listed=False)
    def tick(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        other = ask.one(
            "Which House?",
            game.others(house),
            unless=lambda other: why_forced(game, ask.seat, other),
        )
        ask.commit()
        sheet.allies = [h for h in game.houses if (h in sheet.allies) != (h == other)]

    @action("GE-11", "Ally as last month", weight=0.5)
    def tick_as_before(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        before = game.last_ticks.get(ask.seat, [])
        if not before or before == sheet.allies:
            raise Refusal("Your last sheet had no other ticks than these.")
        ask.commit(preview=game.names(before) if len(before) < 3 else f"{len(before)} Houses")
        sheet.allies = list(before)

    @action("GE-22", "Betray the Sovereign, or not", weight=0.5, listed=False)
    def betray(self, game: GodEmperor, ask: Ask) -> None:
        house, sheet = self._sheet(game, ask)
        if house == game.commanding_house:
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
        allowance.tell_housemates(game, ask.seat)

    @action("GE-105", "Take back a Favor", weight=0.3, listed=False)
    def take_back(self, game: GodEmperor, ask: Ask) -> None:
        _, sheet = self._sheet(game, ask)
        played = sheet.favors

        def why_needed(line: int) -> Refusal | None:
            extra_move = game.effect(played[line].card) == "march"
            if extra_move and not allowance.orders_left(game, ask.seat, "move"):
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

    def ways_changed(self, game: GodEmperor, houses: list[str]) -> None:
        """Break these Houses' seals. With one room there is no Planning in which to see it."""
        if seats := [seat for seat in self.sealed if game.house_of(seat) in houses]:
            self.break_seals(*seats)
            game.log(
                f"The ways have changed: {listed(map(game.seat_name, seats))} must seal again.",
                "GE-106",
            )


def why_forced(game: GodEmperor, seat: str, other: str) -> Refusal | None:
    """GE-55, GE-90: what makes a seat tick a House, if anything does."""
    if other in game.forged.get(seat, []):
        return Refusal(f"A Forged Order makes you tick {game.name(other)}.", "GE-90")
    law = laws.between(game, game.house_of(seat), other, "forced-alliance")
    return laws.refusal(game, law, f"makes you tick {game.name(other)}") if law else None


def _require_order(game: GodEmperor, seat: str, kind: str) -> None:
    if allowance.orders_left(game, seat, kind) <= 0:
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
