"""The Uranium Mines."""

from throneroom.sdk import Ask, action
from throneroom_revenge.pack.rows import DOWRY
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.money.debt_and_death import Death, owe
from throneroom_revenge.rules.moving.rolling import Release
from throneroom_revenge.rules.steps import Opening
from throneroom_revenge.state import ARMIES, BOMBS, EMPEROR, INSANE, Revenge

RANSOM_CASH = 200
RANSOM_ARMIES = 4
_FATES = ("death", "pardoned", "ransomed", "rescued", "escaped", "insane")
"""By how far the roll is from 7."""


def _fate(dice: list[int]) -> str:
    return _FATES[abs(sum(dice) - 7)]


class Mining(Opening):
    """RV-39 to RV-45: a roll in the Mines decides his fate."""

    happening = "{seat} must roll in the Uranium Mines."

    @action("RV-39", "Roll two dice", public=True, main=True)
    def roll_two(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        seat, dice = self.seat, game.throw(self.seat, 2, "is in the Mines, where 7 kills", _fate)
        if sum(dice) == 7:
            game.then(Death([seat], "in the Mines", "RV-45"))
            return
        if sum(dice) in (2, 12):
            game.statuses.set(seat, INSANE)
            game.say(seat, "goes insane. Only the Laboratory can cure it.", "RV-40")
        elif sum(dice) in (3, 11):
            game.stocks.add(seat, BOMBS, 1)
            game.say(seat, "escapes with a bomb.", "RV-41")
            safety.mark(game, seat, "RV-41")
        elif sum(dice) in (4, 10):
            game.lives[seat].rescued = True
            game.say(seat, "is rescued, and must make for the Space Station.", "RV-42")
            safety.mark(game, seat, "RV-42")
        elif sum(dice) in (5, 9):
            game.stocks.add(seat, BOMBS, 1)
            game.say(seat, "is ransomed, and leaves with a bomb.", "RV-43")
            for other in game.others(seat):
                owe(game, other, EMPEROR, RANSOM_CASH, "in ransom", "RV-43")
                owe(game, other, EMPEROR, RANSOM_ARMIES, "in ransom", "RV-43", ARMIES)
        else:
            game.say(seat, "is pardoned, at a price.", "RV-44")
            owe(game, seat, DOWRY, game.cash(seat), "for the pardon", "RV-44")
        game.then(Release(seat, dice))
