"""Setting up a month of the whole game. Nobles who are sent nowhere go to the War Room."""

from tests.games.god_emperor.war import War
from throneroom.testing import Scenario
from throneroom_god_emperor import BOX
from throneroom_god_emperor.records import Building, Law, Protector, Scheme, Terms, Throne
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.voting import Vote
from throneroom_god_emperor.rules.month.planning import Planning
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.underground import minions
from throneroom_god_emperor.rules.underground.attacks import Attacking
from throneroom_god_emperor.rules.underground.laying import Laying
from throneroom_god_emperor.rules.underground.turns import Advancing
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.state import FAVORS, POWER, WOUNDS

CATS = ("cat-1", "cat-2", "cat-3")
WOLVES = ("wolf-1", "wolf-2", "wolf-3")
FINE = ("fines", "unicorn", "Power", 1)


class Realm(War):
    """Six Houses are Cat, Sword, Wolf, Eagle, Ram and Unicorn. Each has 3 units and 2 Power.

    There are no Favors in hand, and no laws or hostages unless `lawful`.
    """

    def __init__(self, seats=6, *, lawful=False, control=False, seed=0, box=BOX, **options):
        Scenario.__init__(self, box, seats, options=options, control=control, seed=seed)
        self.month = 1
        self.clear_rumors()
        for noble in self.game.nobles:
            self.game.cards.move_all(noble, FAVORS)
        if not lawful:
            self.game.laws, self.game.hostages = [], []

    def until(self, kind):
        """Let every step take its default, up to one of this kind."""
        while not self.game.current(kind):
            self.skip()
        return self

    def skip(self):
        frame, _ = self._match.current()[0]
        self._after(self._match.expire(frame.id))

    def next_month(self):
        """End the month under test, unless its last move has ended it already."""
        while self.game.month == self.month and not self.game.result:
            self.skip()
        self.month += 1
        self.clear_rumors()
        return self

    def send(self, place, *nobles):
        for noble in nobles:
            self.act(self.game.nobles[noble].seat, "choose_room", noble, place)
        return self

    def war_room(self):
        return self.until(WriteOrders)

    def court(self, *nobles):
        """The absent Houses' pools are taken away, so that only the law under test moves Power."""
        pools = self.send("court", *nobles).until(Updates).game.session.pools
        for house in self.game.houses:
            if not self.game.attendees(house, "court"):
                pools.pop(house, None)
        return self

    def vote(self, *ayes):
        self.until(Vote)
        voting = self.game.current(Vote)
        for seat in ayes:
            self.act(seat, "vote_for")
        if self.game.current(Vote) is voting:
            self.skip()
        return self

    def enact(self, *answers):
        """Cat, alone at Court, passes a proposal, and the month ends."""
        self.court("cat-3").act("cat", "propose", *answers)
        self.vote("cat").next_month()
        self.game.cards.move_all("cat-3", FAVORS)
        self.game.stocks.set("cat-3", POWER, 0)
        return self.send("war", "cat-3")

    def underground(self, *nobles, table="shared"):
        self.send(table, *nobles).until(Laying)
        if self.game.current(WriteOrders) and not self.game.hall:
            self.skip()
        return self

    def plot(self, *answers):
        """Cat writes a Scheme, which is given all the advancement that it needs."""
        self.send("shared", "cat-3").act("cat", "write_scheme", *answers)
        self.underground().game.schemes[-1].advancement = 24
        return self

    def strike(self, *answers):
        return self.plot(*answers).next_month().send("war", "cat-3")

    def lay(self, house, kind, *targets, advancement=0):
        number = self.game.schemes_laid[house] = self.game.schemes_laid.get(house, 0) + 1
        scheme = Scheme(f"scheme:{house}:{number}", number, house, house, "shared")
        scheme.advancement = advancement
        self.game.schemes.append(scheme)
        self.game.plots.setdefault(house, {})[scheme.id] = Terms(kind, list(targets), house)
        return scheme

    def deal(self, **hands):
        """Go on to Advancement, with these minions in hand."""
        self.until(Advancing)
        for house, cards in hands.items():
            hand = minions.hand(house, "shared")
            self.game.cards.move_all(hand, minions.deck(house))
            for card in cards.split():
                self.game.cards.move(card, minions.deck(house), hand)
        return self

    def minions(self, seat, table="shared"):
        return self.game.cards[minions.hand(seat, table)]

    def law(self, kind, *houses, **terms):
        self.game.last_law += 1
        self.game.laws.append(Law(Terms(kind, list(houses), **terms), "cat", self.game.last_law))
        return self

    def build(self, house, kind, priest=""):
        home = (self.game.components.homes[house],)
        self.game.buildings.append(Building(kind, house, home, self.game.next_serial(), priest))
        return str(self.game.serial)

    def crown(self, noble):
        self.game.throne = Throne(noble)
        return self

    def wed(self, one, other):
        self.game.nobles[one].spouse, self.game.nobles[other].spouse = other, one
        return self

    def rich(self, noble, power):
        self.game.stocks.set(noble, POWER, power)
        return self

    def hurt(self, noble, wounds):
        self.game.stocks.set(noble, WOUNDS, wounds)
        return self

    def wounds(self, noble):
        return self.game.stocks.get(noble, WOUNDS)

    def powers(self, *houses):
        return [self.game.power(house) for house in houses]

    def ranks(self, house):
        return [int(noble.id[-1]) for noble in self.game.members(house)]

    def heard(self, seat):
        """What a seat alone has been told."""
        return " ".join(line.text for line in self.log if line.to and seat in line.to)

    def public(self):
        """What everyone has been told."""
        return " ".join(line.text for line in self.log if line.to is None)

    def planning(self):
        return self.until(Planning)


def guard(realm, scheme, *cards):
    for card in cards:
        protector = Protector(scheme.house, f"{scheme.id}:{len(scheme.protectors)}")
        deck = minions.deck(scheme.house)
        realm.game.cards.create(protector.zone, deck, seen_by=(scheme.seat,))
        realm.game.cards.move(card, deck, protector.zone)
        scheme.protectors.append(protector)


def raid(kind, *protectors, hand="blue-rock blue-paper red-rock"):
    """Cat is about to attack a Scheme of Wolf's."""
    realm = Realm()
    scheme = realm.lay("wolf", kind, "cat")
    guard(realm, scheme, *protectors)
    return realm.underground("cat-1", "wolf-1").deal(cat=hand).until(Attacking), scheme


def rising(realm, *standing):
    realm.act("cat", "rise")
    for seat in [seat for seat in realm.awaited if "stand" in realm.offers(seat)]:
        realm.act(seat, "stand" if seat in standing else "stay_seated")
    return realm


def heard(realm):
    """Whose proposals have been called."""
    return [line.text.split()[2] for line in realm.log if " proposes " in line.text]


def war_hall(seats=18):
    hall = Realm(seats, rooms="war", control=True)
    return hall, *(noble.seat for noble in hall.game.members("cat"))


def hall(**options):
    return Realm(18, clock="off", **options).planning()


def held(realm, holder):
    return [hostage.house for hostage in hostages.held_by(realm.game, holder).values()]


def targets(war, house="cat", origin="zen"):
    return {option.id for option in war.options(house, "move", f"unit:{house}@{origin}").legal}


def shown(blocks):
    return " ".join(item.text for block in blocks for item in getattr(block, "items", []))
