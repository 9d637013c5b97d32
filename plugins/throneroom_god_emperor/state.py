"""Everything that a game of God Emperor remembers."""

from operator import attrgetter
from typing import Final, Literal

from msgspec import field

from throneroom.sdk import Game, Hidden, Moment, Own, Piece, Public, capitalised, leaders
from throneroom_god_emperor.pack.components import Components
from throneroom_god_emperor.pack.rows import MASTERS, MINIONS, Effect
from throneroom_god_emperor.records import (
    GOD_EMPEROR,
    SHARED_TABLE,
    UNDERGROUND,
    WAR_ROOM,
    Building,
    Draft,
    Hostage,
    Law,
    Noble,
    Order,
    Scheme,
    Session,
    Sheet,
    Spoils,
    Terms,
    ThisMonth,
    Throne,
)

# Kinds of piece. Remnants are units of their own side; Immortals at the Court belong to nobody.
UNIT: Final = "unit"
FLAG: Final = "flag"
RUMOR: Final = "rumor"
IMMORTAL: Final = "immortal"
COURT: Final = "court"
REMNANT: Final = "remnant"
UNOWNED: Final = ""
POSTED: Final = "posted"
"""The owner of an Immortal that enforces a law."""

POWER: Final = "Power"
WOUNDS: Final = "Wounds"
FATAL_WOUNDS: Final = 3
RUINED: Final = "Ruined in month"

FAVORS: Final = "favors"
SPENT_FAVORS: Final = "spent-favors"

_NAMES = {
    REMNANT: "Remnant",
    GOD_EMPEROR: "the God Emperor",
    COURT: "the Court",
    WAR_ROOM: "the War Room",
    UNDERGROUND: "the Underground",
    FAVORS: "Favors",
    POSTED: "Enforcing a law",
    UNIT: "Units",
    **{minion: minion.replace("-", " ").title() for minion in (*MINIONS, *MASTERS)},
}


class GodEmperor(Game[Components]):
    hall: Public[bool] = False
    """A megagame, in which a seat is one noble. Otherwise a seat is a House."""
    month: Public[int] = 0
    months: Public[int] = 0
    """How many will be played."""
    houses: Public[list[str]] = field(default_factory=list)
    """Those in play, in House order."""
    nobles: Public[dict[str, Noble]] = field(default_factory=dict)
    throne: Public[Throne] = field(default_factory=Throne)
    usurper: Public[str] = ""
    """The House whose coup will be crowned when this month ends."""
    immortals_due: Public[list[int]] = field(default_factory=list)
    """The month in which each fallen Immortal returns."""
    buildings: Public[list[Building]] = field(default_factory=list)
    permits: Public[dict[str, list[str]]] = field(default_factory=dict)
    """Who may use each House's buildings."""
    sheets: Own[dict[str, Sheet]] = field(default_factory=dict)
    house_orders: Own[dict[str, dict[str, list[Order]]]] = field(default_factory=dict)
    """What each seat's housemates have written so far."""
    revealed: Public[dict[str, Sheet]] = field(default_factory=dict)
    """The sheets of the latest reveal."""
    last_ticks: Public[dict[str, list[str]]] = field(default_factory=dict)
    """Each seat's, from whenever it was last in the War Room."""
    spoils: Public[dict[str, Spoils]] = field(default_factory=dict)

    phase: Public[Literal["", "ceremony", "planning", "action", "return"]] = ""
    now: Public[ThisMonth] = field(default_factory=ThisMonth)
    serial: Public[int] = 0
    """The last number given to a hostage or a building."""
    plans: Own[dict[str, dict[str, str]]] = field(default_factory=dict)
    """The room or table that each noble of the seat's House has chosen."""
    hostages: Public[list[Hostage]] = field(default_factory=list)
    pays_in_favors: Public[list[str]] = field(default_factory=list)
    always_ready: Public[list[str]] = field(default_factory=list)
    """The seats that the Court does not wait for as it assembles."""
    starves_in: Public[dict[str, str]] = field(default_factory=dict)

    laws: Public[list[Law]] = field(default_factory=list)
    last_law: Public[int] = 0
    passed: Public[list[Law]] = field(default_factory=list)
    """To be enacted at the Return."""
    effects: Public[list[Law]] = field(default_factory=list)
    """What last month's Schemes left in force, without their authors."""
    forged: Own[dict[str, list[str]]] = field(default_factory=dict)
    """Whom Forged Orders make each seat tick."""
    meddlers: Hidden[list[Terms]] = field(default_factory=list)
    """Last month's Schemes on proposals, with their authors."""
    session: Public[Session | None] = None
    papers: Own[dict[str, dict[str, Terms]]] = field(default_factory=dict)
    """The proposals that each seat has written or read, by sponsor."""

    tables: Public[list[str]] = field(default_factory=list)
    open_tables: Public[list[str]] = field(default_factory=list)
    schemes: Public[list[Scheme]] = field(default_factory=list)
    schemes_laid: Public[dict[str, int]] = field(default_factory=dict)
    plots: Own[dict[str, dict[str, Terms]]] = field(default_factory=dict)
    """The Schemes that each seat has seen."""
    drafts: Own[dict[str, dict[str, Draft]]] = field(default_factory=dict)
    """The Schemes written this month and not yet laid, by noble."""
    deceived: Hidden[list[str]] = field(default_factory=list)
    """A House for each lie that waits for its spies."""
    hush_money: Hidden[list[tuple[str, str]]] = field(default_factory=list)
    """Who owes which in-law 1 Power for spying."""

    @property
    def whole(self) -> bool:
        """Whether all three rooms are played."""
        return self.options["rooms"] == "all"

    @property
    def lesson(self) -> bool:
        """Whether this is a lesson, with a coach and with bots that attempt no coup."""
        return bool(self.pupil) or self.options["rooms"] == "lesson"

    @property
    def winning_rule(self) -> str:
        return "GE-7" if self.whole else "WAR-WIN"

    def name(self, thing: str) -> str:
        """A House that is one person's goes by that person's name."""
        if thing in self.people and not self.hall:
            return self.people[thing]
        parts = self.components
        if (
            named := parts.regions.get(thing)
            or parts.heraldry.get(thing)
            or parts.favors.get(thing)
        ):
            return named.name
        if noble := self.nobles.get(thing):
            return self._noble_name(noble)
        if kind := parts.proposals.get(thing) or parts.schemes.get(thing):
            return kind.name
        if thing in self.tables:
            return "the Underground" if thing == SHARED_TABLE else f"the {thing} table"
        for scheme in self.schemes:
            if scheme.id == thing:
                return f"{self.name(scheme.house)}'s Scheme {scheme.number}"
        return _NAMES.get(thing) or super().name(thing)

    def _noble_name(self, noble: Noble) -> str:
        """`Celia of Cat` is `Ben's Celia` if Ben plays the House, and `Ben` if he plays her."""
        person, given = self.people.get(noble.seat), self.components.noble_names.get(noble.id)
        if person and self.hall:
            return person
        if person and given:
            house = self.components.heraldry[noble.house].name
            return f"{person}'s {given.removesuffix(f' of {house}')}"
        rank = "leader" if noble.rank == 1 else f"noble of rank {noble.rank}"
        return given or f"{self.name(noble.house)}'s {rank}"

    def report(
        self,
        text: str,
        rule: str,
        at: str = "",
        *,
        news: bool = False,
        moment: Moment | None = None,
    ) -> None:
        """Log a public line that, at the Return, is part of the month's digest."""
        text = capitalised(text)
        self.log(text, rule, at=at, news=news, moment=moment)
        if self.phase == "return":
            self.now.digest.append((text, rule))

    def confide(self, text: str, rule: str, *houses: str) -> None:
        """Log a line for these Houses alone."""
        seats = tuple(seat for house in houses for seat in self.seats_of(house))
        self.reveal(seats)
        self.log(text, rule, to=seats)

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def seat_name(self, seat: str) -> str:
        """The person in a seat, or else its role. `name` gives the House that shares its id."""
        return self.people.get(seat) or self.role_name(seat)

    def called(self, noble: str) -> str:
        """A noble who is deciding something: by the player's name, if that is known."""
        return self.people.get(self.nobles[noble].seat) or self.name(noble)

    def house_name(self, house: str) -> str:
        """`House Wolf`, whoever plays it."""
        return f"House {self.components.heraldry[house].name}"

    @property
    def court(self) -> str:
        """Where the Court is, or where it is due if Control has taken it off the map."""
        piece = self.pieces.by_id.get(COURT)
        return piece.place if piece else self.schedule[self.month - 1]

    @property
    def sovereign(self) -> Noble | None:
        """The noble who reigns. None under the God Emperor, or while the throne is empty."""
        return self.nobles.get(self.throne.sovereign)

    @property
    def ruling_house(self) -> str:
        return self.sovereign.house if self.sovereign else ""

    @property
    def commander(self) -> Noble | None:
        """GE-4: the Sovereign as Action began, whatever the Court has done since."""
        return self.nobles.get(self.now.deposed or self.throne.sovereign)

    @property
    def commanding_house(self) -> str:
        return self.commander.house if self.commander else ""

    @property
    def schedule(self) -> list[str]:
        """Where the Court sits in each month. A shorter game leaves out the later hosts."""
        *hosts, last = self.components.numbers.court
        months = self.options["months"]
        return [*(hosts if months == "all" else hosts[: int(months) - 1]), last]

    def province(self, house: str) -> str:
        return self.components.regions[self.components.homes[house]].province

    def hosts(self, house: str) -> bool:
        """Whether the Court is in the House's province, or in none."""
        return self.components.regions[self.court].province in ("", self.province(house))

    def members(self, house: str) -> list[Noble]:
        """A House's nobles, best rank first."""
        return sorted([n for n in self.nobles.values() if n.house == house], key=attrgetter("rank"))

    def leader(self, house: str) -> Noble:
        members = self.members(house)
        return next((noble for noble in members if noble.seat not in self.resigned), members[0])

    def present(self) -> list[Noble]:
        return [noble for noble in self.nobles.values() if not self.absent(noble.seat)]

    def if_present(self, seat: str) -> str:
        return "" if self.absent(seat) else seat

    def attendees(self, house: str, room: str = WAR_ROOM) -> list[Noble]:
        return [n for n in self.members(house) if n.room == room and not self.absent(n.seat)]

    def in_room(self, room: str) -> list[Noble]:
        """The nobles present in a room, in House order and then by rank."""
        there = [n for n in self.nobles.values() if n.room == room and not self.absent(n.seat)]
        return sorted(there, key=lambda noble: (self.houses.index(noble.house), noble.rank))

    def spokesman(self, house: str) -> str:
        """The seat that decides for a House: its best rank who is playing."""
        return next((seat for seat in self.seats_of(house) if not self.absent(seat)), "")

    def in_laws(self, house: str, other: str) -> bool:
        spouses = (self.nobles[n.spouse] for n in self.members(house) if n.spouse)
        return house != other and any(spouse.house == other for spouse in spouses)

    def seats_of(self, house: str) -> tuple[str, ...]:
        """A House's seats, best rank first."""
        return tuple(dict.fromkeys(noble.seat for noble in self.members(house)))

    def played_by(self, seat: str) -> list[Noble]:
        return [noble for noble in self.nobles.values() if noble.seat == seat]

    def house_of(self, seat: str) -> str:
        return self.components.teams[seat]

    def earner(self, house: str, room: str = WAR_ROOM) -> Noble:
        """GE-3: who receives a room's income."""
        return next(iter(self.attendees(house, room)), None) or self.leader(house)

    def purse(self, noble: Noble) -> str:
        """GE-3: who holds a noble's Power and Favors."""
        return f"{noble.house}-1" if self.options["treasury"] == "house" else noble.id

    def treasury(self, house: str) -> str:
        """The purse that takes what is paid to a House."""
        return self.purse(self.leader(house))

    def purses(self, nobles: list[Noble]) -> list[str]:
        if self.options["treasury"] == "house":
            return list(dict.fromkeys(map(self.purse, nobles)))
        return [noble.id for noble in nobles]

    def favors(self, house: str) -> int:
        return sum(len(self.cards[noble.id]) for noble in self.members(house))

    def power(self, house: str) -> int:
        return sum(self.stocks.get(noble.id, POWER) for noble in self.members(house))

    def wounds(self, noble: str) -> int:
        return self.stocks.get(noble, WOUNDS)

    def effect(self, favor: str) -> Effect:
        return self.components.favors[favor].effect

    def contenders(self) -> list[str]:
        """Houses that someone still plays."""
        playing = {n.house for n in self.nobles.values() if n.seat not in self.resigned}
        return [house for house in self.houses if house in playing]

    def richest(self) -> list[str]:
        """The contenders with most Power."""
        return leaders({house: self.power(house) for house in self.contenders()})

    def others(self, house: str) -> list[str]:
        return [other for other in self.houses if other != house]

    def armies(self, house: str) -> list[Piece]:
        return self.pieces.find(UNIT, owner=house)

    def units(self, house: str, region: str) -> int:
        return self.pieces.count(UNIT, house, region)

    def strength(self, house: str) -> int:
        """How many units it has on the map."""
        return sum(army.count for army in self.armies(house))

    def stock(self, house: str) -> int:
        return max(0, self.components.numbers.units_per_house - self.strength(house))

    def sides(self, region: str) -> dict[str, int]:
        """Units there by House, in House order, and any Remnant last."""
        there = {army.owner: army.count for army in self.pieces.find(UNIT, place=region)}
        return {side: there[side] for side in [*self.houses, REMNANT] if side in there}

    def occupiers(self, region: str) -> list[str]:
        return [house for house in self.houses if self.units(house, region)]

    def has_flag(self, house: str, region: str) -> bool:
        return self.pieces.count(FLAG, house, region) > 0

    def is_castle(self, region: str) -> bool:
        return self.components.regions[region].castle and not self.statuses.has(region, RUINED)

    def largest_army(self, house: str) -> str:
        """The region of a House's largest army, if it has one."""
        armies = self.armies(house)
        return max(armies, key=lambda army: army.count).place if armies else ""

    def castles(self, house: str) -> list[str]:
        return [flag.place for flag in self.pieces.find(FLAG, owner=house)]

    def immortals(self, region: str) -> int:
        return sum(heap.count for heap in self.pieces.find(IMMORTAL, place=region))

    def idle_immortals(self) -> list[Piece]:
        """The heaps of Immortals that neither enforce a law nor serve a House."""
        return self.pieces.find(IMMORTAL, owner=UNOWNED)

    def neighbours(self, region: str) -> list[str]:
        return list(self.components.board.neighbours(region))
