"""In the War Room the bot takes castles and Rumors, tries coups, and gangs up on a usurper."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from throneroom.sdk import Choice, Decision, Move, Pieces
from throneroom_god_emperor.bot.scoring import lag
from throneroom_god_emperor.rules.war_room import movement, recruiting
from throneroom_god_emperor.rules.war_room.alliances import Alliances
from throneroom_god_emperor.rules.war_room.allowance import nobles_writing, orders_left
from throneroom_god_emperor.rules.war_room.battle import IMMORTAL_ATTACK
from throneroom_god_emperor.rules.war_room.coup import VictorsConfer, court_guard
from throneroom_god_emperor.rules.war_room.orders import unordered
from throneroom_god_emperor.rules.wealth import buildings, favors
from throneroom_god_emperor.state import IMMORTAL, REMNANT, RUMOR, UNIT, UNOWNED, GodEmperor

HOPELESS_LAG = 3


@dataclass(frozen=True)
class Objective:
    region: str
    worth: float
    force: int


class WarRoomBot:
    """Plans the month's moves and ticks once, then writes them a line at a time."""

    def __init__(self) -> None:
        self._month = 0
        self._plan: list[Move] = []

    def __call__(self, now: Decision[GodEmperor]) -> Move | None:
        if isinstance(now.step, VictorsConfer):
            return Move("name_sovereign", now.game.house_of(now.seat))
        if build := build_ways(now):
            return build
        if self._month != now.game.month:
            self._month = now.game.month
            self._plan = OrderPlanner(now).plan()
        while self._plan:
            move = self._plan.pop(0)
            if now.is_legal(move):
                return move
        return _spend_spare_orders(now) or Move("seal")


class OrderPlanner:
    def __init__(self, now: Decision[GodEmperor]) -> None:
        self.game = game = now.game
        self.seat = now.seat
        self.rng = now.rng
        self.house = game.house_of(now.seat)
        self.sheet = game.sheets[now.seat]
        self.board = buildings.map_for(game, self.house)
        self.months_left = game.months - game.month
        self.free = Counter({a.place: unordered(self.sheet, a) for a in game.armies(self.house)})
        for orders in game.house_orders.get(now.seat, {}).values():
            self.free -= Counter({o.origin: o.count for o in orders if o.kind == "move"})
        self.usurper = game.ruling_house if game.throne.by_force else ""
        self.moves: list[Move] = []
        self.betray = False

    def plan(self) -> list[Move]:
        allies = self._allies()
        if self.usurper == self.house:
            self._gather_at(self.game.court)
        elif self.usurper and self._time_to_rise():
            self._besiege_court()
            allies = [house for house in self.game.houses if house != self.usurper]
        elif not self._try_coup():
            self._keep_garrisons(allies)
            self._expand(allies)
        ticks = [
            Move("tick", house)
            for house in self.game.houses
            if house != self.house and (house in allies) != (house in self.sheet.allies)
        ]
        marching = any(order.target == self.game.court for order in movement.moves(self.sheet))
        if (self.game.hall or marching) and not self.betray and not self.game.lesson:
            self.betray = self._storm_is_ordered()
        return self.moves + ticks + ([Move("betray")] if self.betray != self.sheet.betray else [])

    def _storm_is_ordered(self) -> bool:
        arriving = movement.positions_after(self.game, self.seat)[self.game.court]
        return not self.usurper and arriving > court_guard(self.game)

    def _allies(self) -> list[str]:
        """Return most ticks, offer a few, and never help whoever is winning."""
        last_month = Alliances(self.game)
        trust = 0.75 if self.game.revealed else 0.3
        leader = self.usurper or max(self.game.houses, key=self.game.power)
        return [
            house
            for house in self.game.houses
            if house != leader
            and self.usurper != self.house
            and self.rng.random() < (trust if last_month.ticked(house, self.house) else 0.15)
        ]

    def _distance(self, origin: str, target: str) -> int:
        return self.board.distances(target).get(origin, 99)

    def _send(self, origin: str, target: str, count: int) -> None:
        """Order units one Move towards a target."""
        routes = movement.reach(self.game, self.house, origin)
        steps = [r for r in routes if not movement.why_blocked(self.game, self.house, routes[r])]
        self.free[origin] -= count
        if origin == target or count <= 0 or not steps:
            return
        step = min(steps, key=lambda r: (self._distance(r, target), self._enemies(r, [])))
        if step == target or self._enemies(step, []) < count:
            heap = Pieces.heap_id(UNIT, self.house, origin)
            self.moves.append(Move("move", heap, step, count))

    def _enemies(self, region: str, allies: list[str]) -> int:
        sides = self.game.sides(region)
        foes = (side for side in sides if side != self.house and side not in allies)
        return max((sides[foe] + self.game.has_flag(foe, region) for foe in foes), default=0)

    def _gather_at(self, target: str, stop_short: int = 0) -> None:
        for origin, count in self.free.most_common():
            if self._distance(origin, target) > stop_short:
                self._send(origin, target, count)

    def _time_to_rise(self) -> bool:
        nearest = min((self._distance(r, self.game.court) for r in self.free), default=99)
        return nearest <= self.months_left + 1 <= nearest + 3

    def _besiege_court(self) -> None:
        """Gather beside the Court, and go in when all who stand there could win together."""
        game = self.game
        around = [game.court, *self.board.neighbours(game.court)]
        rebels = sum(
            count
            for region in around
            for side, count in game.sides(region).items()
            if side not in (self.usurper, REMNANT)
        )
        guard = self._enemies(game.court, []) + court_guard(game)
        self._gather_at(game.court, stop_short=int(rebels <= guard and self.months_left > 0))

    def _try_coup(self) -> bool:
        """March on where the Court will be, if the main army can be there in strength."""
        game = self.game
        if not self.free or self.usurper or game.lesson:
            return False
        if game.whole and lag(game, self.house) < HOPELESS_LAG:
            return False  # force is the last resort of a House with little Power
        [(origin, army)] = self.free.most_common(1)
        for wait in range(min(3, self.months_left + 1)):
            court = game.court if game.throne.court_stays else game.schedule[game.month - 1 + wait]
            due = sum(month <= game.month + wait for month in game.immortals_due)
            guard = IMMORTAL_ATTACK * (game.immortals(game.court) + due)
            strength = army + min(
                game.stock(self.house), wait * (2 * nobles_writing(game, self.seat) - 1)
            )
            strong = strength > max(guard, self._enemies(court, []) + wait)
            in_reach = strong and self._distance(origin, court) <= wait + 1
            if in_reach and self.months_left - wait < _coup_months(game):
                self.betray = wait == 0
                self._gather_at(court, stop_short=int(wait > 0 and bool(self._enemies(court, []))))
                return True
        return False

    def _keep_garrisons(self, allies: list[str]) -> None:
        for castle in self.game.castles(self.house):
            near = [r for r in self.board.neighbours(castle) if self.game.occupiers(r)]
            threat = max((self._enemies(region, allies) for region in near), default=0)
            if threat <= self.free[castle]:
                self.free[castle] -= threat

    def _aims(self, allies: list[str]) -> list[Objective]:
        game = self.game
        aims = [
            Objective(r.place, 1.6, self._enemies(r.place, allies) + 1)
            for r in game.pieces.find(RUMOR)
        ]
        for region in game.components.regions.values():
            if game.is_castle(region.id) and not game.has_flag(self.house, region.id):
                force = max(2, self._enemies(region.id, allies) + 1)
                aims.append(Objective(region.id, 2 + self.months_left, force))
        return aims

    def _expand(self, allies: list[str]) -> None:
        aims = self._aims(allies)
        orders = orders_left(self.game, self.seat, "move")
        budget = orders if self.game.stock(self.house) < 2 else max(1, orders * 2 // 3)
        for _ in range(budget if self.months_left else orders):
            chances = []
            for aim, (origin, count) in product(aims, self.free.items()):
                distance = max(1, self._distance(origin, aim.region))
                if count >= aim.force and distance <= self.months_left + 1:
                    worth = aim.worth * self.rng.uniform(0.8, 1.2)
                    chances.append((worth / (distance**1.5 * aim.force**0.3), origin, aim))
            if not chances:
                return
            _, origin, aim = max(chances, key=lambda chance: chance[0])
            aims.remove(aim)
            spare = self.free[origin] - aim.force
            self._send(origin, aim.region, aim.force + (spare // 2 if aim.force > 1 else 0))


def _coup_months(game: GodEmperor) -> int:
    """In how many last months it would try a coup. Many Houses at one table rush the Court."""
    if not game.whole:
        return 6
    return 3 if len(game.houses) > 6 and not game.hall else 4


def _spend_spare_orders(now: Decision[GodEmperor]) -> Move | None:
    game, sheet = now.game, now.game.sheets[now.seat]
    house = game.house_of(now.seat)
    after = movement.positions_after(game, now.seat)
    sites = [region for region, _ in after.most_common()] or _refuges(game, now.seat)
    if not sites:
        return None
    wanted = []
    if now.offered("command"):
        post = game.court if game.ruling_house == house else sites[0]
        wanted.append(Move("command", Pieces.heap_id(IMMORTAL, UNOWNED, game.court), post))
    in_stock = len(recruiting.ordered(game, sheet)) < game.stock(house)
    fighting = sheet.betray or any(side != house for side in game.sides(sites[0]))
    if in_stock or fighting:
        wanted.append(Move("recruit", sites[0], 1))
    for card in favors.unplayed(game, now.seat):
        effect = game.effect(card)
        if (effect == "muster" and in_stock) or (effect in ("zeal", "rally") and fighting):
            wanted.append(Move("play_favor", card, sites[0]))
    return now.first_legal(*wanted)


def _refuges(game: GodEmperor, seat: str) -> list[str]:
    """Where to start again, the least threatened first."""

    def threat(region: str) -> int:
        return sum(bool(game.occupiers(near)) for near in game.neighbours(region))

    return sorted(recruiting.sites(game, seat), key=threat)


def build_ways(now: Decision[GodEmperor]) -> Move | None:
    """Build from the largest army towards the Court's last seat."""
    game = now.game
    board = game.components.board
    goal = game.court if game.throne.court_stays else game.components.numbers.court[-1]
    start = game.largest_army(game.house_of(now.seat)) or goal
    if not (action := next(filter(now.offered, ("build_road", "build_tunnel")), "")):
        return None
    move = Move(action)

    def nearest(choice: Choice) -> str:
        distances = board.distances(goal if move.answers else start)
        return min((option.id for option in choice.legal), key=lambda r: distances.get(r, 99))

    return now.finish(move, nearest)
