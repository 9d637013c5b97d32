"""The coach of the lobby's lesson: take a castle, gather beside the last Court, and storm it.

The advice comes from the position and the sheet, so it goes on making sense if it is ignored.
"""

import math
from dataclasses import dataclass

from throneroom.sdk import Answer, Hand, Shortcut, Token, counted
from throneroom_god_emperor.rules.war_room import movement, recruiting
from throneroom_god_emperor.rules.war_room.allowance import orders_left
from throneroom_god_emperor.rules.war_room.battle import IMMORTAL_ATTACK, Battle, fight
from throneroom_god_emperor.rules.war_room.coup import Assault, court_guard
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.rules.war_room.reveal import Reveal
from throneroom_god_emperor.rules.war_room.rewards import Rewards
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import REMNANT, RUMOR, GodEmperor

RAIDERS = 2
FAR = 99


@dataclass(frozen=True)
class Leg:
    """A Move that the coach wants, from the largest army."""

    target: str
    count: int
    why: str


def coach(game: GodEmperor, seat: str, hand: Hand) -> None:
    writing = game.current(WriteOrders)
    if writing and seat in writing.waits_for(game):
        Coach(game, seat).advise(hand)
    else:
        hand.coach = _commentary(game, game.house_of(seat))


class Coach:
    def __init__(self, game: GodEmperor, seat: str) -> None:
        self.game, self.seat, self.sheet = game, seat, game.sheets[seat]
        self.house = game.house_of(seat)
        self.camp = game.largest_army(self.house)
        self.last = game.month == game.months
        self.goal = game.court if game.throne.court_stays else game.schedule[game.months - 1]
        self.after = movement.positions_after(game, seat)
        self.move: Shortcut | None = None
        """The one that the advice asks for, if it has a button or a card."""

    def advise(self, hand: Hand) -> None:
        if slip := self._too_many():
            hand.coach = slip
        elif leg := self._next_leg():
            start, end = self.game.name(self.camp), self.game.name(leg.target)
            hand.coach = f"Drag your shield from {start} to {end}, and send {leg.count}. {leg.why}"
            hand.tokens["aim"] = Token("aim", leg.target, 56, tip=f"{end}\nDrag your shield here.")
            if self.game.month == 1:
                hand.coach = f"You lead {self.game.house_name(self.house)}. {hand.coach}"
        else:
            steps = (self._too_few, self._betray, self._recruit, self._favor, self._ticks)
            hand.coach = next(filter(None, (step() for step in steps)), None) or self._seal()
        hand.advised = self.move

    def _press(self, action: str, *answers: Answer) -> None:
        self.move = Shortcut(action, answers, action)

    def _distance(self, one: str, other: str) -> int:
        return self.game.components.board.distances(other).get(one, FAR)

    def _remoteness(self, castle: str) -> tuple[int, float]:
        """How far off a castle is. Of two as near, one that lies towards the goal is less so."""
        here, goal = (self.game.components.board.places[p] for p in (castle, self.goal))
        return self._distance(self.camp, castle), math.hypot(here.x - goal.x, here.y - goal.y)

    def _towards(self, target: str) -> str:
        def detour(region: str) -> tuple[int, int, bool]:
            rumor = bool(self.game.pieces.find(RUMOR, place=region))
            return self._distance(region, target), self._distance(region, self.goal), not rumor

        return min(self.game.neighbours(self.camp), key=detour)

    def _too_many(self) -> str:
        """Advice for a pupil who has sent the whole army, which a Move offers first."""
        for leg in self._plan()[:-1] if self.camp else []:
            for order in movement.moves(self.sheet):
                same_way = (order.origin, order.target) == (self.camp, leg.target)
                if same_way and order.count > leg.count:
                    self._press("strike", str(self.sheet.orders.index(order)))
                    return (
                        f"Strike out the Move to {self.game.name(leg.target)}. {leg.count} units "
                        f"are enough there, and you need the rest in {self.game.name(self.goal)}."
                    )
        return ""

    def _too_few(self) -> str:
        """Advice for a pupil who has left behind units that a Move needs."""
        written = [order for order in movement.moves(self.sheet) if order.origin == self.camp]
        free = self.game.units(self.house, self.camp) - sum(order.count for order in written)
        for leg in self._plan() if written and free > 0 else []:
            for order in written:
                if order.target == leg.target and order.count < leg.count:
                    self._press("strike", str(self.sheet.orders.index(order)))
                    return (
                        f"Strike out the Move to {self.game.name(leg.target)}. It sends only "
                        f"{order.count}, and you need {min(leg.count, order.count + free)} there."
                    )
        return ""

    def _next_leg(self) -> Leg | None:
        if not self.camp or orders_left(self.game, self.seat, "move") <= 0:
            return None
        written = [order for order in movement.moves(self.sheet) if order.origin == self.camp]
        free = self.game.units(self.house, self.camp) - sum(order.count for order in written)
        for leg in self._plan() if free > 0 else []:
            if all(order.target != leg.target for order in written):
                return Leg(leg.target, min(leg.count, free), leg.why)
        return None

    def _plan(self) -> list[Leg]:
        game, legs = self.game, []
        army, goal = game.units(self.house, self.camp), game.name(self.goal)
        neutral = [heap.place for heap in game.armies(REMNANT) if heap.place != self.goal]
        away = self._distance(self.camp, self.goal)
        too_late = away > game.months - game.month + 1
        if neutral and (too_late or (len(game.castles(self.house)) < 2 and not self.last)):
            castle = min(neutral, key=self._remoteness)
            if self._distance(self.camp, castle) > 1:
                why = f"A Move goes one region, and the castle of {game.name(castle)} lies beyond."
                return [Leg(self._towards(castle), army, why)]
            why = f"Its grey Remnant has an attack of 1, so {RAIDERS} units take the castle."
            legs.append(Leg(castle, RAIDERS, why))
        if away == 1 and self.last:
            legs.append(Leg(self.goal, army, "The Court is there, and this is the last month."))
        elif away > 1 and not too_late:
            why = f"The Court ends the game in {goal}, and you will be there to take the throne."
            legs.append(Leg(self._towards(self.goal), army, why))
        return legs

    def _betray(self) -> str:
        game = self.game
        guard, army = court_guard(game), self.after[game.court]
        if not self.last or self.sheet.betray or army <= guard or game.ruling_house == self.house:
            return ""
        self._press("betray")
        return (
            f"Tick Betray Sovereign. The gold Immortals guard the Court with {IMMORTAL_ATTACK} "
            f"each, and your {army} units beat their {guard}."
        )

    def _recruit(self) -> str:
        game, sites = self.game, recruiting.sites(self.game, self.seat)
        in_stock = game.stock(self.house) - len(recruiting.ordered(game, self.sheet))
        count = min(orders_left(game, self.seat, "recruit"), in_stock)
        if self.last or count <= 0 or not sites:
            return ""
        site = max(sites, key=lambda region: self.after[region])
        why = "Each spare order raises a unit where you end the month."
        if not self.camp:
            why = "A House with no units starts again in an empty region."
        elif self._distance(self.camp, self.goal) == 1 and not game.ruling_house:
            needed = court_guard(game) + 1
            why = f"You will need {needed} units to beat the Immortals who travel with the Court."
        self._press("recruit", site, count)
        return f"Press Recruit, and raise {count} in {game.name(site)}. {why}"

    def _favor(self) -> str:
        """Advice to play a Favor, kept for the last two months, when there is least to learn."""
        game = self.game
        if self.sheet.favors or game.months - game.month > 1 or not self.after:
            return ""
        wanted, gain = ("zeal", "1 to your attack") if self.last else ("muster", "a unit")
        [(site, _)] = self.after.most_common(1)
        for card in favors.unplayed(game, self.seat):
            if game.effect(card) == wanted:
                self.move = Shortcut("play_favor", (card, site))
                return (
                    f"Drag the card {game.name(card)} to {game.name(site)}. "
                    f"A Favor takes no order, and this one adds {gain}."
                )
        return ""

    def _ticks(self) -> str:
        game, allies = self.game, self.sheet.allies
        if self.last and allies:
            self._press("tick", allies[0])
            return (
                f"Untick {game.name(allies[0])}. A House that you tick "
                "adds your units to its own attack, even against you."
            )
        distant = [h for h in game.houses if h != self.house and not self._could_meet(h)]
        if allies or game.months - game.month != 1 or not distant:
            return ""
        self._press("tick", distant[0])
        return (
            f"Tick {game.name(distant[0])} under Allies. Houses that tick each other share a "
            "region in peace and fight as one; all others fight wherever they meet."
        )

    def _could_meet(self, house: str) -> bool:
        armies = self.game.armies(house)
        return any(self._distance(a.place, region) <= 1 for a in armies for region in self.after)

    def _seal(self) -> str:
        self._press("seal")
        guard, army = court_guard(self.game), self.after[self.game.court]
        if self.last and army <= guard and self.game.ruling_house != self.house:
            return (
                f"Press Seal. With {counted(army, 'unit')} at the Court you cannot beat its guard "
                f"of {guard}, so most Power wins, unless a rival takes the throne."
            )
        if self.last:
            return "Press Seal. Whoever takes the throne wins; if nobody does, most Power wins."
        return "Press Seal. Orders stay secret until every House has sealed, then all move at once."


def _commentary(game: GodEmperor, house: str) -> str:
    if game.result:
        return (
            "That is the War Room. The whole game adds the Court's laws and the Underground's "
            "Schemes: they are the next lesson."
        )
    if game.current(Reveal):
        return "The arrows are every House's Moves, and the grid shows who ticked whom. Press Next."
    if battle := game.current(Battle):
        outcome = fight(game, battle.region)
        if house not in outcome.attacks:
            return "Other Houses are fighting. The highest attack wins, and the loser's units die."
        own = f"Your attack is {outcome.attacks[house].total}"
        if house in outcome.fallen:
            return f"{own}, which does not win, so your units there go back to stock. Press Next."
        return f"{own}. The highest attack wins and loses nothing; a tie kills all. Press Next."
    if game.current(Assault):
        return (
            "Betrayers who beat the Immortals at the Court take the throne, if a unit is left: "
            "each Immortal kills one as it falls. Press Next."
        )
    if game.current(Rewards):
        castles = counted(len(game.castles(house)), "castle")
        return (
            f"You fly your flag on {castles}. Each after the first earns 1 Power a month, and a "
            "unit on a green Rumor earns a Favor card. Press Next."
        )
    return "Every House moves at the same moment. Where rivals meet, there is a battle."
