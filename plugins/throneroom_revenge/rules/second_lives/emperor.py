"""The Emperor's turn, and the cash that keeps him alive."""

from collections.abc import Callable

from throneroom.sdk import Ask, Refusal, action
from throneroom_revenge.rules import bombs, safety
from throneroom_revenge.rules.cards.threats import Threat
from throneroom_revenge.rules.money.debt_and_death import Death
from throneroom_revenge.rules.moving import forecast, landing
from throneroom_revenge.rules.moving.actions import Acting
from throneroom_revenge.rules.moving.routes import Way, ways_for
from throneroom_revenge.rules.steps import Automatic
from throneroom_revenge.state import Revenge

QUOTA_RISE = 300


def _shove(game: Revenge, emperor: str, target: str, way: Way) -> None:
    game.say(emperor, f"moves {game.name(target)} by Imperial command.", "RV-84", way.end)
    landing.travel(game, target, way.route, by=emperor)


class Decree(Acting):
    """RV-84: the Emperor's action, after a roll that is made for him."""

    happening = "Emperor {seat} has rolled {total}."

    second: bool = False
    total: int = 0
    again: bool = False

    def begin(self, game: Revenge) -> None:
        dice = game.throw(self.seat, 2)
        self.total, self.again = sum(dice), dice[0] == dice[1] and not self.second

    def afterwards(self, game: Revenge) -> None:
        if self.again:
            game.then(Decree(self.seat, second=True))

    def opens_turn(self) -> bool:
        return not self.second

    def prompt(self, game: Revenge, seat: str) -> str:
        return f"Drag another player {self.total} squares, play a card, or threaten to."

    def _why_safe(self, game: Revenge) -> Callable[[str], Refusal | None]:
        return lambda target: safety.why_unpushable(game, target, self.seat)

    @action("RV-84", "Move a player", public=True, main=True, weight=3)
    def command(self, game: Revenge, ask: Ask) -> None:
        target = ask.piece("Move whom?", game.others(self.seat), unless=self._why_safe(game))
        way = forecast.ask_end(game, ask, game.leader(target), ways_for(game, target, self.total))
        ask.commit()
        game.finish(self)
        _shove(game, self.seat, target, way)
        self.afterwards(game)

    @action("RV-84", "Threaten to move a player", public=True)
    def threaten_move(self, game: Revenge, ask: Ask) -> None:
        target = ask.player("Threaten whom?", game.others(self.seat), unless=self._why_safe(game))
        ask.commit()
        game.finish(self)
        game.then(MoveThreat(self.seat, target, self.total))
        self.afterwards(game)

    @action("RV-84", "Threaten to launch", public=True)
    def threaten_launch(self, game: Revenge, ask: Ask) -> None:
        bombs.require_launcher(game, self.seat)
        target = ask.player("Threaten whom?", game.others(self.seat))
        ask.commit()
        game.finish(self)
        game.then(LaunchThreat(self.seat, target))
        self.afterwards(game)

    @action("RV-84", "Do nothing", public=True)
    def idle(self, game: Revenge, ask: Ask) -> None:
        if not self.second and not all(map(self._why_safe(game), game.others(self.seat))):
            raise Refusal("You must act while there is anyone to move.", "RV-1")
        ask.commit()
        game.finish(self)
        self.afterwards(game)


class MoveThreat(Threat):
    total: int

    def menace(self, game: Revenge) -> str:
        return f"a move of {self.total}"

    def ways(self, game: Revenge) -> list[Way]:
        return ways_for(game, self.target, self.total)

    @action("RV-84", "Make the move", public=True, main=True)
    def carry_out(self, game: Revenge, ask: Ask) -> None:
        self.require_defied()
        way = forecast.ask_way(game, ask, self.target, self.ways(game))
        ask.commit()
        game.finish(self)
        _shove(game, self.seat, self.target, way)


class LaunchThreat(Threat):
    def menace(self, game: Revenge) -> str:
        return "a bomb"

    @action("RV-84", "Launch", public=True, main=True)
    def carry_out(self, game: Revenge, ask: Ask) -> None:
        self.require_defied()
        count = bombs.ask_dice(game, ask)
        ask.commit()
        game.finish(self)
        bombs.launch_by_dice(game, self.seat, count)


def shortfall(game: Revenge, seat: str) -> int:
    return max(0, game.lives[seat].quota - game.cash(seat))


class Quota(Automatic):
    """RV-85: the Emperor dies unless his cash has grown enough."""

    def proceed(self, game: Revenge) -> None:
        if short := shortfall(game, self.seat):
            game.then(Death([self.seat], f"${short} short of the Imperial quota", "RV-85"))
        else:
            game.lives[self.seat].quota = game.cash(self.seat) + QUOTA_RISE
