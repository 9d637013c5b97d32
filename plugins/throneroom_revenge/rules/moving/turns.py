"""The sequence of turns, and what a player may do in his."""

from throneroom.sdk import Ask, Refusal, Step, action, after, listed
from throneroom_revenge import HOURS
from throneroom_revenge.pack.rows import DECKS, MINES, POINT
from throneroom_revenge.rules import bombs, ending, safety, teleports
from throneroom_revenge.rules.black_hole import PATH, Falling, Rising
from throneroom_revenge.rules.chamber.torture import Torture
from throneroom_revenge.rules.mines import Mining
from throneroom_revenge.rules.moving import landing, rolling, turn_end
from throneroom_revenge.rules.moving.actions import Acting
from throneroom_revenge.rules.second_lives import emperor
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.state import Revenge, ThisTurn, discards, shown

MOST_DOUBLES = 3
_WHILE_HELD = {"mines": Mining, "chamber": Torture, "falling": Falling, "rising": Rising}


class NextTurn(Step[Revenge]):
    def proceed(self, game: Revenge) -> None:
        for deck in DECKS:  # a threat that a death cut short
            game.cards.move_all(shown(deck), discards(deck))
        hours = HOURS.get(game.options["limit"])
        if hours and not game.final_round and game.flow.now >= hours * 3_600_000:
            game.final_round = game.round + 1
            game.log("Time is up: one more round follows this one.", "RV-END", heading=True)
        later = after(game.order, game.turn.seat, wrap=False) if game.turn.seat else []
        seat = next(filter(game.alive, later), "")
        if not seat:
            if game.round and (game.last_round or game.round == game.final_round):
                ending.richest_wins(game)
                return
            game.round += 1
            game.log(f"Round {game.round}", heading=True)
            seat = next(filter(game.alive, game.order))
        start_turn(game, seat)


def start_turn(game: Revenge, seat: str) -> None:
    life = game.lives[seat]
    if not game.turn.missed:
        game.last_turn = game.turn
    game.turn = ThisTurn(seat, imperial=seat == game.emperor, missed=bool(life.misses))
    game.turn.armable = turn_end.armable(game, seat)
    _honour_corrections(game, seat)
    safety.age_poison(game)
    if life.misses:
        life.misses -= 1
        game.say(seat, "misses a turn.", "RV-39" if life.held else "RV-1")
    elif life.held:
        game.then(_WHILE_HELD[life.held](seat), EndOfTurn(seat))
    elif not game.turn.imperial:
        game.then(Turn(seat), EndOfTurn(seat))
    else:
        game.then(emperor.Decree(seat))
    if game.turn.imperial:
        game.then(EndOfTurn(seat), emperor.Quota(seat))
    game.then(NextTurn())


def _honour_corrections(game: Revenge, seat: str) -> None:
    """Control may have lifted him out of captivity, or set him on the way to the Hole."""
    life, place = game.lives[seat], game.place(seat)
    if place in PATH[1:] and life.held != "rising":
        life.held = "falling"
    elif place not in (*PATH, life.held):
        life.held = ""


def roll(game: Revenge, ask: Ask, step: Personal, count: int, doubles: int = 0) -> None:
    """RV-5, RV-57, RV-60: roll to move, and queue the move and any further roll."""
    seat, mission = step.seat, game.column(step.seat)
    following = bool(mission and mission.leader != seat)
    if following and count == 2:
        raise Refusal("A follower rolls one die.", "RV-60")
    if mission and mission.kind == "sweep" and not following and count == 1:
        raise Refusal("A Sweep goes by two dice.", "RV-57")
    last = count == 2 and doubles == MOST_DOUBLES - 1
    ask.commit(preview="A third double means the Mines" if last else "")
    game.finish(step)
    if last:
        dice = game.throw(seat, count, "risks a third double", _third_roll)
    else:
        dice = game.throw(seat, count)
    if count == 1 or dice[0] != dice[1]:
        game.then(rolling.Moving(seat, sum(dice), not following))
    elif last:
        game.say(seat, "has rolled a third double.", "RV-5")
        landing.go_to(game, seat, MINES)
    else:
        game.then(rolling.Moving(seat, sum(dice), False), RollAgain(seat, doubles + 1))


def _third_roll(dice: list[int]) -> str:
    return "a double, and off to the Mines" if dice[0] == dice[1] else "safe"


class Turn(Acting):
    """RV-1: a player takes one action."""

    happening = "It is {seat}'s turn."

    def moot(self, game: Revenge) -> bool:
        return bool(game.lives[self.seat].held)  # the Pastor has freed his prisoner

    def require_free(self, game: Revenge) -> None:
        if mission := game.column(self.seat):
            rule = "RV-55" if mission.leader == self.seat else "RV-60"
            raise Refusal("Everyone in a column must roll.", rule)
        if game.place(self.seat) == POINT:
            raise Refusal("You must roll off the Point.", "RV-38")

    def prompt(self, game: Revenge, seat: str) -> str:
        if game.column(seat) or game.place(seat) == POINT:
            return "You must roll."
        choices = ["Roll the dice", "" if teleports.why_not(game, seat) else "teleport"]
        choices.append("play a card" if game.held_cards(seat) else "")
        return f"{listed(filter(None, choices), 'or')}."

    @action("RV-1", "Roll two dice", public=True, main=True, weight=2)
    def roll_two(self, game: Revenge, ask: Ask) -> None:
        roll(game, ask, self, 2)

    @action("RV-1", "Roll one die", public=True)
    def roll_one(self, game: Revenge, ask: Ask) -> None:
        roll(game, ask, self, 1)

    @action("RV-25", "Teleport", public=True, weight=3, always_shown=True)
    def teleport(self, game: Revenge, ask: Ask) -> None:
        self.require_free(game)
        trip, payee = teleports.ask_trip(game, ask)
        ask.commit()
        game.finish(self)
        teleports.jump(game, self.seat, trip, payee)


class Landed(Personal):
    """He has landed on his own turn, and may still set off a bomb there."""

    dealing = True

    @action("RV-32", "Detonate a bomb", public=True, weight=0.3)
    def detonate(self, game: Revenge, ask: Ask) -> None:
        if game.turn.landed != game.place(self.seat):
            raise Refusal("You can detonate only on the property where you have just landed.")
        bombs.detonate(game, ask)


class RollAgain(Landed):
    """RV-5: after a double he rolls again."""

    happening = "{seat} rolled a double, and rolls again."
    doubles: int

    def moot(self, game: Revenge) -> bool:
        return game.locked(self.seat) or self.seat == game.emperor

    @action("RV-5", "Roll two dice", public=True, main=True, weight=2)
    def roll_two(self, game: Revenge, ask: Ask) -> None:
        roll(game, ask, self, 2, self.doubles)

    @action("RV-5", "Roll one die", public=True)
    def roll_one(self, game: Revenge, ask: Ask) -> None:
        roll(game, ask, self, 1, self.doubles)


class EndOfTurn(Landed):
    happening = "{seat} is finishing the turn."

    def has_choice(self, game: Revenge) -> bool:
        return turn_end.worth_a_pause(game, self.seat)

    def proceed(self, game: Revenge) -> None:
        game.turn.ended_itself = True

    def prompt(self, game: Revenge, seat: str) -> str:
        if short := emperor.shortfall(game, seat):
            return f"You are ${short} short of your quota. Sell or deal, or you will die."
        return "End your turn, or first arm, sell or trade."

    @action("RV-1", "End turn", public=True, main=True, weight=3)
    def end_turn(self, game: Revenge, ask: Ask) -> None:
        short = emperor.shortfall(game, self.seat)
        death = f"You are ${short} short of your quota, and will die. Sell or deal to avoid that."
        ask.commit(warning=death if short else "", fatal=bool(short))
        game.finish(self)
