"""Everything that a game of God Emperor remembers."""

from typing import Final, Literal

from msgspec import Struct, field

from throneroom.sdk import Game, Own, Piece, Public, listed
from throneroom_god_emperor.components import BuildingKind, Components

GOD_EMPEROR: Final = "god-emperor"
WAR_ROOM: Final = "war"

# Kinds of piece. Remnants are units of their own side; Immortals at the Court belong to nobody.
UNIT: Final = "unit"
FLAG: Final = "flag"
RUMOR: Final = "rumor"
IMMORTAL: Final = "immortal"
COURT: Final = "court"
REMNANT: Final = "remnant"
UNOWNED: Final = ""

POWER: Final = "Power"
WOUNDS: Final = "Wounds"

FAVORS: Final = "favors"
SPENT_FAVORS: Final = "spent-favors"


class Noble(Struct):
    """Holds Power as a stock, and Favors in the zone of the same id."""

    id: str
    house: str
    rank: int
    seat: str
    room: str = WAR_ROOM
    spouse: str = ""


class Order(Struct):
    kind: Literal["move", "recruit", "command"]
    target: str
    origin: str = ""
    count: int = 1


class PlayedFavor(Struct):
    card: str
    region: str = ""


class Sheet(Struct):
    orders: list[Order] = field(default_factory=list)
    favors: list[PlayedFavor] = field(default_factory=list)
    allies: list[str] = field(default_factory=list)
    betray: bool = False


class Building(Struct):
    kind: BuildingKind
    house: str
    regions: tuple[str, ...]


class Throne(Struct):
    sovereign: str = GOD_EMPEROR
    """A noble, the God Emperor, or empty while the throne is vacant."""
    by_force: bool = False
    court_stays: bool = False


class Spoils(Struct):
    """One House's month."""

    overcame: dict[str, int] = field(default_factory=dict)
    """How many Houses, by region."""
    lost: int = 0
    power: int = 0
    favors: int = 0
    recruits: int = 0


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
    spoils: Public[dict[str, Spoils]] = field(default_factory=dict)

    def name(self, thing: str) -> str:
        parts = self.components
        if (
            named := parts.regions.get(thing)
            or parts.heraldry.get(thing)
            or parts.favors.get(thing)
        ):
            return named.name
        if noble := self.nobles.get(thing):
            rank = "leader" if noble.rank == 1 else f"noble of rank {noble.rank}"
            return parts.noble_names.get(thing) or f"{self.name(noble.house)}'s {rank}"
        others = {REMNANT: "Remnant", GOD_EMPEROR: "the God Emperor", COURT: "the Court"}
        return others.get(thing) or super().name(thing)

    def names(self, things: list[str]) -> str:
        return listed(map(self.name, things))

    def player(self, seat: str) -> str:
        """A seat's name. In a hall a House's first seat shares its id, but not its name."""
        return self.seat_names.get(seat) or self.name(seat)

    @property
    def court(self) -> str:
        return self.pieces[COURT].place

    @property
    def ruling_house(self) -> str:
        noble = self.nobles.get(self.throne.sovereign)
        return noble.house if noble else ""

    def members(self, house: str) -> list[Noble]:
        """Best rank first."""
        return sorted((n for n in self.nobles.values() if n.house == house), key=lambda n: n.rank)

    def leader(self, house: str) -> Noble:
        members = self.members(house)
        return next((noble for noble in members if noble.seat not in self.resigned), members[0])

    def attendees(self, house: str, room: str = WAR_ROOM) -> list[Noble]:
        return [n for n in self.members(house) if n.room == room and not self.absent(n.seat)]

    def seats_of(self, house: str) -> tuple[str, ...]:
        """Best rank first."""
        return tuple(dict.fromkeys(noble.seat for noble in self.members(house)))

    def played_by(self, seat: str) -> list[Noble]:
        return [noble for noble in self.nobles.values() if noble.seat == seat]

    def house_of(self, seat: str) -> str:
        return self.components.teams[seat]

    def earner(self, house: str, room: str = WAR_ROOM) -> Noble:
        """GE-3: who receives a room's income."""
        return next(iter(self.attendees(house, room)), None) or self.leader(house)

    def power(self, house: str) -> int:
        return sum(self.stocks.get(noble.id, POWER) for noble in self.members(house))

    def contenders(self) -> list[str]:
        """Houses that someone still plays."""
        playing = {n.house for n in self.nobles.values() if n.seat not in self.resigned}
        return [house for house in self.houses if house in playing]

    def armies(self, house: str) -> list[Piece]:
        return self.pieces.find(UNIT, owner=house)

    def units(self, house: str, region: str) -> int:
        return self.pieces.count(UNIT, house, region)

    def stock(self, house: str) -> int:
        on_map = sum(army.count for army in self.armies(house))
        return max(0, self.components.numbers.units_per_house - on_map)

    def sides(self, region: str) -> dict[str, int]:
        """Units there by House, in House order, and any Remnant last."""
        there = {army.owner: army.count for army in self.pieces.find(UNIT, place=region)}
        return {side: there[side] for side in [*self.houses, REMNANT] if side in there}

    def occupiers(self, region: str) -> list[str]:
        return [house for house in self.houses if self.units(house, region)]

    def has_flag(self, house: str, region: str) -> bool:
        return self.pieces.count(FLAG, house, region) > 0

    def castles(self, house: str) -> list[str]:
        return [flag.place for flag in self.pieces.find(FLAG, owner=house)]

    def immortals(self, region: str) -> int:
        return sum(heap.count for heap in self.pieces.find(IMMORTAL, place=region))
