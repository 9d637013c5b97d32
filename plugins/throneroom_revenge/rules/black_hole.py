"""Pournelle's Point, and the twelve steps to the Black Hole."""

from itertools import product

from throneroom.sdk import Ask, Refusal, action, counted
from throneroom_revenge.pack.rows import HOLE, HOLE_STEPS, POINT
from throneroom_revenge.rules.cards import plays
from throneroom_revenge.rules.money.debt_and_death import Death
from throneroom_revenge.rules.moving import movement
from throneroom_revenge.rules.steps import Opening
from throneroom_revenge.state import Revenge

PATH = (POINT, *HOLE_STEPS, HOLE)
LAST_WORDS = 2


def depth(game: Revenge, seat: str) -> int:
    place = game.place(seat)
    return PATH.index(place) if place in PATH else 0


def _risk(game: Revenge, seat: str, dice: int) -> str:
    throws = [sum(throw) for throw in product(range(1, 7), repeat=dice)]
    fatal = sum(depth(game, seat) + total >= len(PATH) - 1 for total in throws)
    return f"{fatal / len(throws):.0%} fatal"


class Falling(Opening):
    """RV-37: he may play two cards, and then rolls to fall."""

    played: int = 0

    def opens_turn(self) -> bool:
        return not self.played

    def moot(self, game: Revenge) -> bool:
        return game.lives[self.seat].held != "falling"

    def headline(self, game: Revenge) -> str:
        left = counted(len(PATH) - 1 - depth(game, self.seat), "step")
        return f"{game.name(self.seat)} is falling, {left} from the Black Hole."

    def prompt(self, game: Revenge, seat: str) -> str:
        return f"{self.headline(game)} Play up to two cards on others, then roll."

    @action("RV-37", "Fall by one die", public=True, main=True)
    def roll_one(self, game: Revenge, ask: Ask) -> None:
        self._fall(game, ask, 1)

    @action("RV-37", "Fall by two dice", public=True)
    def roll_two(self, game: Revenge, ask: Ask) -> None:
        self._fall(game, ask, 2)

    @action("RV-37", "Play a card", always_shown=True)
    def play_card(self, game: Revenge, ask: Ask) -> None:
        if self.played >= LAST_WORDS:
            raise Refusal("You have played your two cards.")
        others = game.others(self.seat)
        card, target = plays.ask_card_and_target(game, ask, others)
        route = plays.ask_route(game, ask, card, target)
        ask.commit(warning=plays.unchosen(game, self.seat, card, target, others))
        self.played += 1
        game.spend(self.seat, card)
        plays.play(game, self.seat, card, target, route)

    def _fall(self, game: Revenge, ask: Ask, dice: int) -> None:
        seat, start = self.seat, depth(game, self.seat)
        ask.commit(preview=_risk(game, seat, dice))
        game.finish(self)
        left = len(PATH) - 1 - start

        def verdict(faces: list[int]) -> str:
            spare = left - sum(faces)
            return f"still {counted(spare, 'step')} from the Hole" if spare > 0 else "over the edge"

        stakes = f"dies on {left} or more" if left <= 6 * dice else "falls towards the Black Hole"
        route = PATH[start : start + sum(game.throw(seat, dice, stakes, verdict)) + 1]
        movement.put(game, seat, route, f"falls to {game.name(route[-1])}.", "RV-37")
        if route[-1] != HOLE:
            return
        game.hole_deaths += 1
        game.then(Death([seat], "in the Black Hole", "RV-37"))
        for other in game.others(seat):
            if game.lives[other].held == "falling":
                game.lives[other].held = "rising"
                game.say(other, "catches the shock wave back.", "RV-38")
                _halt_if_back(game, other)


class Rising(Opening):
    """RV-38: he rolls to ride back towards the Point."""

    happening = "{seat} rides back towards the Point."

    @action("RV-38", "Roll one die", public=True, main=True)
    def roll_one(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        start = depth(game, self.seat)
        route = PATH[max(0, start - game.throw(self.seat, 1, "rides back")[0]) : start + 1][::-1]
        movement.put(game, self.seat, route, f"rides back to {game.name(route[-1])}.", "RV-38")
        _halt_if_back(game, self.seat)


def _halt_if_back(game: Revenge, seat: str) -> None:
    if game.place(seat) == POINT:
        game.lives[seat].held = ""
