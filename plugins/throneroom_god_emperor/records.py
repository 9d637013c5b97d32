"""The plain records that the state is made of: nobles, orders, laws, Schemes and sittings."""

from typing import Final, Literal

from msgspec import Struct, field

from throneroom_god_emperor.pack.rows import BuildingKind, Prize

GOD_EMPEROR: Final = "god-emperor"

WAR_ROOM: Final = "war"
AT_COURT: Final = "court"
UNDERGROUND: Final = "underground"
SHARED_TABLE: Final = "shared"


class Noble(Struct):
    """A member of a House, who holds Power as a stock and Favors in the zone of the same id."""

    id: str
    house: str
    rank: int
    seat: str
    room: str = WAR_ROOM
    spouse: str = ""
    table: str = ""
    """Where they sit, in the Underground."""
    died: int = 0
    """The month of their latest death."""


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
    number: int = 0
    priest: str = ""


class Throne(Struct):
    sovereign: str = GOD_EMPEROR
    """A noble, the God Emperor, or empty while the throne is vacant."""
    by_force: bool = False
    court_stays: bool = False


class Spoils(Struct):
    """What one House has gained and lost in the War Room this month."""

    overcame: dict[str, int] = field(default_factory=dict)
    """How many Houses, by region."""
    lost: int = 0
    power: int = 0
    favors: int = 0
    recruits: int = 0


class Terms(Struct, omit_defaults=True):
    """What a proposal, a law or a Scheme says. Each kind uses the fields that it needs."""

    kind: str
    houses: list[str] = field(default_factory=list)
    """Those that it is aimed at."""
    other: str = ""
    """The House that gains by it."""
    nobles: list[str] = field(default_factory=list)
    regions: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """Of laws, hostages or buildings."""
    amount: int = 1
    good: str = ""
    detail: str = ""
    """A table, a room, a kind of Scheme or building, or an edict's words."""


class Law(Struct, omit_defaults=True):
    """A law. With no number it has yet to be enacted, or is what a Scheme has left in force."""

    terms: Terms
    sponsor: str = ""
    number: int = 0
    until: int = 0
    """Its last month, if it is timed."""
    posts: list[str] = field(default_factory=list)
    """Where Immortals stand to enforce it."""
    bought: bool = False
    """A decree that the Sovereign paid for."""


class Hostage(Struct, omit_defaults=True):
    number: int
    house: str
    holder: str
    power: int = 0
    law: int = 0
    """The starting law that it is held under. The bank pays such a hostage's stake."""
    pledge: bool = False
    """Given at a marriage."""

    @property
    def stake(self) -> str:
        """The zone of its locked Favor."""
        return f"hostage:{self.number}"


class Protector(Struct):
    house: str
    zone: str


class Scheme(Struct, omit_defaults=True):
    """A Scheme as all see it. Its terms are in the `plots` of the seat that laid it."""

    id: str
    number: int
    house: str
    seat: str
    table: str
    drawn: bool = False
    advancement: int = 0
    protectors: list[Protector] = field(default_factory=list)
    """The outermost last."""
    attackers: list[str] = field(default_factory=list)
    halved: bool = False
    complete: bool = False


class Draft(Struct):
    """A Scheme written in Planning, and the table that it is for."""

    table: str
    terms: Terms


class Pool(Struct):
    power: int = 2
    favors: int = 2


class Bout(Struct):
    challenger: str
    rival: str
    stakes: int
    """How much Power, or how many Favors."""
    prize: Prize = "Power"
    castles: dict[str, str] = field(default_factory=dict)
    """The one that each duellist stakes."""
    words: str = ""

    @property
    def pair(self) -> list[str]:
        return [self.challenger, self.rival]


class Session(Struct, omit_defaults=True):
    """The Court's sitting."""

    pools: dict[str, Pool] = field(default_factory=dict)
    """By House, and the Sovereign's."""
    tabled: list[str] = field(default_factory=list)
    """The nobles whose proposals are before the chair."""
    levered: list[str] = field(default_factory=list)
    called: int = 0
    heard: str = ""
    """The House whose proposal was last voted on."""
    floor: Law | None = None
    boons: dict[str, list[str]] = field(default_factory=dict)
    """Favors played and waiting for their moment, by House."""
    risen: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)
    """The seats that no vote waits for, and so are against unless they say otherwise."""
    challengers: list[str] = field(default_factory=list)
    """The seats that may challenge, in the order that they are heard."""
    duels: list[Bout] = field(default_factory=list)


class ThisMonth(Struct, omit_defaults=True):
    """What is forgotten when a month begins."""

    favored: list[str] = field(default_factory=list)
    """Nobles who have played a Favor at Court or in the Underground."""
    celebrated: list[str] = field(default_factory=list)
    trained: list[int] = field(default_factory=list)
    """Spy Towers that have been used."""
    slights: list[tuple[str, str]] = field(default_factory=list)
    """Who has paid which in-law for a battle."""
    decrees: int = 0
    attainted: list[str] = field(default_factory=list)
    """Nobles executed by a bought decree."""
    ceded: list[tuple[str, str, str]] = field(default_factory=list)
    """Each castle lost in a duel, the House that lost it and the House that won it."""
    writes_late: bool = False
    """This month's Planning offered no Scheme forms, so they are written at the tables."""
    immortals: int = 0
    """Those free as Action began."""
    richest: list[str] = field(default_factory=list)
    """The Houses with most Power as Action began."""
    deposed: str = ""
    digest: list[tuple[str, str]] = field(default_factory=list)
    """The Return's news, each line with its rule."""
