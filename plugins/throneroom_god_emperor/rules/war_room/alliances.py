"""GE-11: who has ticked whom, on the revealed sheets."""

from throneroom_god_emperor.records import Sheet
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.state import REMNANT, GodEmperor


def sheets_of(game: GodEmperor, house: str) -> list[Sheet]:
    """A House's revealed sheets, best rank first. One stands even if its writer then resigns."""
    return [game.revealed[seat] for seat in game.seats_of(house) if seat in game.revealed]


class Alliances:
    def __init__(self, game: GodEmperor) -> None:
        self._ticks = {REMNANT: list[str]()}
        self.betrayers = []
        for house in game.houses:
            sheets = sheets_of(game, house)
            self._ticks[house] = sheets[0].allies if sheets else game.houses
            if sheets and sheets[0].betray and house != game.commanding_house:
                self.betrayers.append(house)
        for law in laws.in_force(game, "forced-alliance"):
            for house in law.terms.houses:
                self._ticks[house] = [*self._ticks[house], law.terms.other]

    def ticked(self, by: str, whom: str) -> bool:
        return by != whom and whom in self._ticks[by]

    def friends(self, one: str, other: str) -> bool:
        return self.ticked(one, other) and self.ticked(other, one)

    def all_friends(self, sides: list[str]) -> bool:
        return all(self.friends(a, b) for a in sides for b in sides if a < b)

    def friends_among(self, side: str, sides: list[str]) -> list[str]:
        return [other for other in sides if self.friends(side, other)]
