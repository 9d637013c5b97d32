"""The layout of each of the pack's tables, and the effects that a row can name."""

import re
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from throneroom.sdk import Colour

Rank: TypeAlias = Literal[
    "emperor", "heir", "minister", "noble", "guild", "commoner", "outlaw", "earthling"
]
Loyalty: TypeAlias = Literal["black", "white", "blue", "orange"]
Price: TypeAlias = Annotated[str, Meta(pattern=r"^(\d{1,3}|T)$")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
Seconds: TypeAlias = Annotated[int, Meta(ge=1, le=36_000)]
PLACEHOLDER = re.compile(r"\{(who|target|where)\}")


# The effects of a power.
OnSubjects = Literal["conscript", "commandeer", "license", "reassign", "police", "martial-law"]
OnMinions = Literal["transfer", "reshuffle", "denounce", "disintegrate"]
OnBlame = Literal["blame", "shift"]
ForMinister = Literal["gain", "favour", "speech", "question"]
# Of a project.
Yield = Literal["income", "favour"]
Bonus = Literal["radium", "fire", "tech", "duelling"]
# Of a petition, a Pulp Action or a find.
Reward = Literal["gain", "project", "base", "rocket", "army", "speech"]
Event = Literal["mishap", "save-earth", "scout", "populism"]
OnACharacter = Literal["rescue", "capture", "wound", "kill", "steal", "delay"]
OnAUnit = Literal["hit", "destroy"]
OnARegion = Literal["sabotage", "raze", "event"]
ON_MINIONS, ON_A_CHARACTER = get_args(OnMinions), get_args(OnACharacter)
ON_A_UNIT, ON_A_REGION = get_args(OnAUnit), get_args(OnARegion)


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    council: Seconds
    movement: Seconds
    combat: Seconds
    outcome: Seconds
    world: Seconds
    assassin: Seconds
    favour: Seconds
    propaganda: Seconds
    speech: Seconds


class Numbers(Struct, frozen=True):
    doomsday: Count
    emperor_favour: Count
    heir_favour: Count
    radium_dice: Count
    most_meteors: Count
    meteor_strength: Count
    scientist_gift: str
    new_base: str
    chamber: str
    tribute_agency: str
    seconds: Clock


class WorldRow(Struct, frozen=True):
    """A world and its bag of discs. The one in zone 0 is the hub that the rest circle."""

    id: str
    name: str
    zone: Count
    colour: Colour
    black: Count
    white: Count
    blue: Count
    orange: Count


class Region(Struct, frozen=True):
    id: str
    name: str
    world: str
    kind: Literal["capital", "settled", "prison", "arena", "radland", "wilderness"]
    base: str = ""


class Base(Struct, frozen=True):
    id: str
    name: str
    art: str


class BaseAction(Struct, frozen=True):
    id: str
    name: str
    bases: tuple[str, ...]
    first: Price
    second: Price
    effect: Literal[
        "gain", "recruit", "train", "project", "fealty", "guild", "populism", "subversion"
    ]
    amount: Count = 0
    good: str = ""
    extra: str = ""
    """One of this comes as well."""
    rating: str = ""


class Role(Struct, frozen=True):
    id: str
    name: str
    rank: Rank
    loyalty: Loyalty
    charisma: Count
    duelling: Count
    science: Count
    tactics: Count
    rockets: Count = 0
    armies: Count = 0
    projects: Count = 0
    calling: Literal["journalist", "scientist"] | None = None


class Kit(Struct, frozen=True):
    """Goods that some roles start with. With no roles, everyone does."""

    amount: Count
    good: str
    roles: tuple[str, ...] = ()


class Character(Struct, frozen=True):
    id: str
    role: str
    start: str
    initials: str
    brief: str
    objective_1: str
    objective_2: str
    objective_3: str
    objective_4: str

    @property
    def objectives(self) -> list[str]:
        return [self.objective_1, self.objective_2, self.objective_3, self.objective_4]


class Agency(Struct, frozen=True):
    id: str
    name: str


class Power(Struct, frozen=True):
    id: str
    name: str
    agency: str
    major: bool
    effect: Literal[OnSubjects, OnMinions, OnBlame, ForMinister]
    amount: Count = 0
    good: str = ""


class Project(Struct, frozen=True):
    id: str
    name: str
    text: str
    copies: Count
    effect: Literal["none", Yield, Bonus, "populism", "base", "clone", "save-earth", "house-rule"]
    amount: Count = 1
    good: str = ""
    unlocks: str = ""


class BattleCard(Struct, frozen=True):
    id: str
    name: str
    text: str
    copies: Count
    effect: Literal[
        "attrition", "chance", "sway", "tactics", "tech", "cliff-hanger", "romance", "house-rule"
    ]


class OutcomeRow(Struct, frozen=True):
    """What a petition, a Pulp Action or an expedition can bring about."""

    id: str
    name: str
    effect: Literal["words", Reward, Event, OnACharacter, OnAUnit, OnARegion, "wreck"]
    amount: Count = 0
    good: str = ""
    tier: Literal[0, 1, 2, 3] = 1
    news: str = ""
    """Its headline if it is made news, with {who}, {target} and {where} filled in."""
