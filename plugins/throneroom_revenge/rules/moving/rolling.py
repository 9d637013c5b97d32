"""Moving by a roll: picking a way, with or without Momentum."""

from throneroom.sdk import Ask, Refusal, action, counted
from throneroom_revenge.pack.rows import MOMENTUM
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.moving import forecast, landing, routes
from throneroom_revenge.rules.property import buying, deeds
from throneroom_revenge.rules.steps import Automatic, Personal
from throneroom_revenge.state import Revenge, hand


class Moving(Personal):
    """RV-2, RV-7: the dice are thrown, and the mover picks his way."""

    happening = "{seat} moves {total}."

    total: int
    momentum: bool

    def ways(self, game: Revenge) -> list[routes.Way]:
        return routes.ways_for(game, self.seat, self.total)

    def card_ways(self, game: Revenge) -> list[routes.Way]:
        return routes.distinct(
            routes.Way(route, card)
            for card, change in routes.momentum_moves(game, self.seat)
            for route in routes.routes(game, self.seat, self.total + change)
        )

    def may_add_card(self, game: Revenge) -> bool:
        return self.momentum and bool(game.cards[hand(self.seat, MOMENTUM)])

    def has_choice(self, game: Revenge) -> bool:
        return self.may_add_card(game) or len(self.ways(game)) > 1

    def proceed(self, game: Revenge) -> None:
        landing.travel(game, self.seat, self.ways(game)[0].route, by=self.seat)

    def prompt(self, game: Revenge, seat: str) -> str:
        whose = "your token" if game.leader(seat) == seat else "the column's leader"
        way = f"{counted(self.total, 'square')}{_bearing(game, game.leader(seat))}"
        return f"Drag {whose} {way}{', or Move with Momentum' if self.may_add_card(game) else ''}."

    @action("RV-2", "Move", public=True, main=True, weight=4)
    def move(self, game: Revenge, ask: Ask) -> None:
        self._move(game, ask, self.ways(game))

    @action("RV-7", "Move with Momentum", always_shown=True)
    def move_with_momentum(self, game: Revenge, ask: Ask) -> None:
        if not self.momentum:
            raise Refusal("No Momentum card can be added to this roll.", "RV-5")
        if not (ways := self.card_ways(game)):
            raise Refusal("You hold no card that would change this move.")
        self._move(game, ask, ways)

    @action("RV-19", "Move and buy", public=True)
    def move_and_buy(self, game: Revenge, ask: Ask) -> None:
        self._move_and_buy(game, ask, arming=False)

    @action("RV-19", "Move, buy and arm", public=True)
    def move_buy_and_arm(self, game: Revenge, ask: Ask) -> None:
        self._move_and_buy(game, ask, arming=True)

    def _move_and_buy(self, game: Revenge, ask: Ask, *, arming: bool) -> None:
        seat = self.seat
        if game.column(seat):
            raise Refusal("Move the column first. You may buy when you land.")
        ways = [way for way in self.ways(game) if buying.can_buy_on_arrival(game, seat, way.end)]
        if not ways:
            raise Refusal("This roll reaches nothing that is for sale within your cash.")

        def label(way: routes.Way) -> str:
            armies = f", {deeds.garrison(game, way.end)} armies" * arming
            return f"{game.name(way.end)}, ${deeds.price(game, way.end)}{armies}"

        way = ask.one(
            "Buy which?",
            ways,
            label=label,
            unless=lambda way: deeds.why_not_arm(game, seat, way.end) if arming else None,
        )
        ask.commit()
        game.finish(self)
        game.turn.buying, game.turn.arming = way.end, arming
        landing.travel(game, seat, way.route, by=seat)

    def _move(self, game: Revenge, ask: Ask, ways: list[routes.Way]) -> None:
        way = forecast.ask_way(game, ask, self.seat, ways)
        fatal = forecast.fatal(game, self.seat, game.leader(self.seat), way.route)
        spends = way.card and f"This spends your {game.name(way.card)} card."
        ask.commit(warning=f"{spends} {fatal}".strip(), fatal=bool(fatal))
        game.finish(self)
        if way.card:
            game.spend(self.seat, way.card)
            game.say(self.seat, f"plays {game.name(way.card)}.", "RV-7")
        landing.travel(game, self.seat, way.route, by=self.seat)


def _bearing(game: Revenge, mover: str) -> str:
    """Why the other ways are shut."""
    if not (bound := routes.geases(game, mover)):
        return ""
    return f" towards {game.name(bound[0].target)}" if bound[0].target else " clockwise"


class Release(Automatic):
    """RV-39, RV-46: a captive moves out by the roll that freed him, with no bonus for doubles."""

    dice: list[int]

    def proceed(self, game: Revenge) -> None:
        life, mission = game.lives[self.seat], game.column(self.seat)
        if mission and mission.kind == "fetch" and not game.bombs(self.seat):
            life.misses += 1
            game.say(self.seat, "has no bomb to fetch, and goes back down the Mines.", "RV-58")
            return
        life.held, life.captor = "", ""
        if mission and mission.kind == "inspect":
            missions.close(game, mission, done=True)
        game.then(Moving(self.seat, sum(self.dice), self.dice[0] != self.dice[1]))
