"""The Torture Chamber: rolling to get out, and the forfeits for failing."""

from typing import Literal

from throneroom.sdk import Ask, Refusal, action, counted
from throneroom_revenge.pack.rows import DOWRY
from throneroom_revenge.rules.chamber import wedding
from throneroom_revenge.rules.money.debt_and_death import Death, owe
from throneroom_revenge.rules.moving.rolling import Release
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Opening, Personal
from throneroom_revenge.rules.wording import cost_of_dying
from throneroom_revenge.state import VULCHURELLA, Revenge

TORMENT_FEE = 400
SHIELDED_FEE = 1000
_VERDICTS = {
    "free": "free",
    "wed": "free, at the altar",
    "torment": "a deed is forfeit",
    "severe": f"two deeds and ${TORMENT_FEE} are forfeit",
}


def verdict(dice: list[int]) -> Literal["free", "wed", "torment", "severe"]:
    """RV-46, RV-47: what a roll in the Chamber brings."""
    if dice[0] == dice[1] or sum(dice) == 7:
        return "free"
    return "wed" if sum(dice) >= 10 else "torment" if sum(dice) <= 5 else "severe"


def torturer(game: Revenge, seat: str) -> str:
    """RV-76: who gets his forfeits."""
    captor = game.lives[seat].captor
    return captor if game.plays(captor, VULCHURELLA) else DOWRY


class Torture(Opening):
    happening = "{seat} must roll in the Torture Chamber."

    @action("RV-46", "Roll two dice", public=True, main=True)
    def roll_two(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        seat, stakes = self.seat, "needs a 7 or a double to go free"
        dice = game.throw(seat, 2, stakes, lambda dice: _VERDICTS[verdict(dice)])
        outcome, taker = verdict(dice), torturer(game, seat)
        if outcome in ("free", "wed"):
            game.say(seat, "is free." if outcome == "free" else "must marry.", "RV-46")
            game.then(wedding.Proposal(seat, outcome == "wed"), Release(seat, dice))
            return
        game.then(Forfeit(seat, 1 if outcome == "torment" else 2))
        if outcome == "severe":
            owe(game, seat, taker, TORMENT_FEE, "under torture", "RV-47")
        if game.shielded(seat):
            owe(game, seat, taker, SHIELDED_FEE, "to be let go", "RV-48")
            game.then(Release(seat, dice))


class Forfeit(Personal):
    """RV-47, RV-72: a debt in deeds."""

    dealing = True

    count: int

    def has_choice(self, game: Revenge) -> bool:
        owned = len(game.deeds(self.seat))
        could_deal = any(map(game.deeds, game.others(self.seat))) and not game.insane(self.seat)
        return owned > self.count or (owned < self.count and could_deal)

    def proceed(self, game: Revenge) -> None:
        self._give(game, game.deeds(self.seat))

    def headline(self, game: Revenge) -> str:
        return f"{game.name(self.seat)} must forfeit {counted(self.count, 'deed')}."

    def prompt(self, game: Revenge, seat: str) -> str:
        short = len(game.deeds(seat)) < self.count
        return self.headline(game) + (" You have too few: trade for more, or die." if short else "")

    @action("RV-47", "Forfeit deeds", public=True, main=True)
    def forfeit(self, game: Revenge, ask: Ask) -> None:
        owned = game.deeds(self.seat)
        cheapest = sorted(owned, key=lambda d: deeds.price(game, d) + deeds.rent(game, d))
        given = ask.several(
            "Forfeit which deed?" if self.count == 1 else f"Forfeit which {self.count} deeds?",
            owned,
            least=self.count,
            most=self.count,
            subject="place",
            suggested=cheapest[: self.count],
            preview=lambda deed: f"${deeds.price(game, deed)}, rent ${deeds.rent(game, deed)}",
        )
        taker = game.name(torturer(game, self.seat))
        ask.commit(warning=f"Give up {game.names(given)} to {taker}?")
        game.finish(self)
        self._give(game, given)

    @action("RV-72", "Give up and die", public=True)
    def give_up(self, game: Revenge, ask: Ask) -> None:
        if len(game.deeds(self.seat)) >= self.count:
            raise Refusal("You own enough deeds to pay.")
        ask.commit(
            warning=f"You will die in the Chamber. {cost_of_dying(game, self.seat)}", fatal=True
        )
        game.settle(self)

    def _give(self, game: Revenge, given: list[str]) -> None:
        taker = torturer(game, self.seat)
        if given:
            names = game.names(given)
            game.say(self.seat, f"forfeits {names} to {game.name(taker)}.", "RV-47")
        for deed in given:
            deeds.convey(game, deed, taker)
        if len(given) < self.count:
            game.then(Death([self.seat], "under torture", "RV-47"))
