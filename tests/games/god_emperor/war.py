"""Setting up a position on the war map. Zen, Inn and Aka are plain, and each borders the others."""

from tests.games.god_emperor.boxes import WAR_ROOM as BOX
from throneroom.testing import Scenario
from throneroom_god_emperor.records import Order, Sheet
from throneroom_god_emperor.rules.month.sequence import Month
from throneroom_god_emperor.state import FAVORS, FLAG, RUMOR, UNIT


class War(Scenario):
    """Nine Houses with their flags at home, but no units, Rumors or Favors until they are given."""

    def __init__(self, seats=9, *, month=1, nobles=3, control=False, watch=False, **options):
        options = {"nobles": str(nobles), **options}
        super().__init__(BOX, seats, options=options, control=control, watch=watch)
        game = self.game
        if month > 1:
            game.month = month - 1
            self.jump_to(Month())
        self.clear_rumors()
        for house in game.houses:
            game.cards.move_all(f"{house}-1", FAVORS)
            for army in game.armies(house):
                game.pieces.remove(army.id)

    def clear_rumors(self):
        for rumor in self.game.pieces.find(RUMOR):
            self.game.pieces.remove(rumor.id)

    def put(self, region, **units):
        for side, count in units.items():
            self.game.pieces.add(UNIT, side, region, count - self.game.units(side, region))
        return self

    def flag(self, castle, *houses):
        self.put(castle, remnant=0)
        for house in houses:
            self.game.pieces.add(FLAG, house, castle)

    def rumor(self, region):
        self.game.pieces.add(RUMOR, "", region)

    def give(self, house, *cards):
        for card in cards:
            self.game.cards.move(card, FAVORS, f"{house}-1")

    def move(self, house, count, origin, target):
        self.act(house, "move", f"unit:{house}@{origin}", target, count)

    def write(self, seat, *orders):
        """Put orders on a sheet as paper would take them, legal or not."""
        self.game.sheets.setdefault(seat, Sheet()).orders += [Order(*order) for order in orders]

    def befriend(self, one, other):
        self.act(one, "tick", other)
        self.act(other, "tick", one)

    def absent(self, house):
        for noble in self.game.members(house):
            noble.room = ""

    def separate(self, noble):
        """Give a noble a sheet of their own, as in a hall."""
        self.game.nobles[noble].seat = noble

    def resolve(self):
        month = self.game.month
        for seat in self.awaited:
            if self.game.month == month and "seal" in self.offers(seat):
                self.act(seat, "seal")
        return self

    def choices(self, seat, action, *answers):
        return [option.id for option in self.options(seat, action, *answers).legal]

    def limits(self, seat, action, *answers):
        choice = self.options(seat, action, *answers)
        return choice.least, choice.most

    def at(self, region):
        return self.game.sides(region)

    def flags(self, castle):
        return sorted(flag.owner for flag in self.game.pieces.find(FLAG, place=castle))

    def armies(self, house):
        return {army.place: army.count for army in self.game.armies(house)}

    def favors(self, house):
        return len(self.game.cards[f"{house}-1"])

    def told(self, words):
        return any(words in line.text for line in self.log)
