"""The rows of the pack's tables, and the effects that they may name."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from throneroom.sdk import Colour

WarEffect = Literal["rally", "burrow", "march", "zeal", "muster"]
CourtEffect = Literal["heal", "eavesdrop", "haggle", "voice", "rabble"]
UndergroundEffect = Literal["revive", "peek", "profit", "hasten", "hire"]
Effect = Literal[WarEffect, CourtEffect, UndergroundEffect, "house-rule"]

BuildingKind = Literal["road", "tunnel", "tower", "chapel", "arena"]
Prize = Literal["Power", "favors", "hostage", "castle", "words"]
StartingKind = Literal["edict", "no-trade", "custody", "tribute", "feed"]

CivilKind = Literal[
    "remove", "fines", "tariffs", "tax", "take-food", "border-watch", "gaes", "forbid", "embargo",
    "lend-immortals", "build", "financial-aid", "recruitment", "famine-aid", "crackdown",
]  # fmt: skip
MilitaryKind = Literal[
    "hostages", "military-ban", "forced-alliance", "execution", "disband", "military-aid",
    "propaganda", "travel-ban", "treaty", "destroy",
]  # fmt: skip
ProposalKind = Literal[CivilKind, MilitaryKind]
# Over at once, though their Immortals stay through the next month.
DONE_BY_IMMORTALS: Final = ("hostages", "execution", "disband", "destroy")

SchemeKind = Literal[
    "assassinate", "spread-rumors", "slander", "espionage", "counterespionage", "capture-hostage",
    "rescue", "mass-poisoning", "forged-order", "secret-roads", "black-powder", "delay",
    "capture-building", "corrupt", "sabotage", "bribes", "destroy-proposal", "leverage",
    "drag-the-gods-down", "sow-dissent", "exactly-as-planned", "ambush",
]  # fmt: skip
TRAPS: Final = ("exactly-as-planned", "ambush")

KNOWN_KINDS: Final = (*get_args(ProposalKind), *get_args(SchemeKind), *get_args(StartingKind))

# Kinds whose printed cost is paid for each of something.
PRICED_BY: Final = {
    **dict.fromkeys(("fines", "tariffs", "financial-aid", "hostages", "disband"), "each"),
    **dict.fromkeys(("mass-poisoning", "secret-roads", "bribes", "sow-dissent"), "each"),
    **dict.fromkeys(("military-ban", "forced-alliance"), "a month"),
    **dict.fromkeys(("travel-ban", "treaty"), "a region"),
}

BEATS: Final = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
MINIONS: Final = tuple(f"{colour}-{shape}" for colour in ("red", "blue") for shape in BEATS)
MASTERS: Final = tuple(f"master-{minion}" for minion in MINIONS)


Count = Annotated[int, Meta(ge=0, le=99)]


class Numbers(Struct):
    court: Annotated[list[str], Meta(min_length=1)]
    units_per_house: Count
    starting_units: Count
    starting_power: Count
    starting_favors: Count
    immortals: Count
    most_rumors: Count
    minions: Count = 4
    most_schemes: Count = 6


class Region(Struct):
    id: str
    name: str
    castle: bool
    province: str = ""


class House(Struct):
    id: str
    home: str
    first_noble: str = ""


class Faction(Struct):
    id: str
    name: str
    colour: Colour
    building: BuildingKind | None = None


class Favor(Struct):
    id: str
    name: str
    faction: str
    effect: Effect
    copies: Count
    text: str


class Proposal(Struct):
    id: str
    """A `ProposalKind`, or else it is a house rule."""
    name: str
    cost: Count
    text: str
    rule: str = "GE-28"


class SchemeCard(Struct):
    id: str
    """A `SchemeKind`, or else it is a house rule."""
    name: str
    cost: Count
    copies: Count
    text: str
    rule: str = "GE-78"


class StartingLaw(Struct):
    """A law by which `house` pays, feeds or gives hostages to `other`.

    A blank `house` is all of them, and a blank `other` is the God Emperor.
    """

    id: Annotated[int, Meta(ge=1, le=999)]
    kind: StartingKind
    house: str = ""
    other: str = ""
    count: Count = 1
    text: str = ""
