"""The rows of the pack's tables, and the words that they may use."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from throneroom.sdk import Colour

Count = Annotated[int, Meta(ge=0, le=99)]
Skill = Literal["guile", "negotiation", "intelligence", "opportunity", "wealth"]
Rolled = Literal["guile", "negotiation", "intelligence", "opportunity", "rank"]
Feature = Literal["capital", "sanctuary", "fortress", "hub", "archive"]
Test = Literal[
    "always", "never", "rank", "skill", "home", "lead", "friend", "pay", "denounce", "usurp",
    "house-rule",
]  # fmt: skip

SKILLS: Final[tuple[Skill, ...]] = get_args(Skill)
FACES: Final = ("guile", "negotiation", "intelligence", "wealth", "opportunity", "adversity")
"""The icons on a die, from 1 to 6. A rank roll aims at wealth."""
GUILE_FACE, WEALTH_FACE, ADVERSITY_FACE = 1, 4, 6

# What a planet may print in place of a bloc.
BY_DIE: Final = "d"
BY_CHOICE: Final = "?"
ALL_ALIKE: Final = "="

LawEffect = Literal[
    "diplomacy", "sway", "funds", "plebiscite", "decree", "exile", "coup", "rally", "house-rule"
]
ActionEffect = Literal[
    LawEffect, "travel", "spy", "ambush", "heal", "gift", "tithe",
    "convert", "unsettle", "befriend", "research", "referendum",
]  # fmt: skip
ReactionEffect = Literal["block", "guard", "lobby"]
TraitEffect = Literal[
    "free-travel", "more-cards", "more-planets", "famous", "sources", "uncertain",
    "calm", "connected", "votes", "chair", "veto", "provincial", "house-rule",
]  # fmt: skip
NEED_A_ROLL: Final = ("diplomacy", "sway", "funds", "research", "dice")
CARD_EFFECTS: Final = {
    "action": get_args(ActionEffect),
    "law": get_args(LawEffect),
    "free": get_args(ActionEffect),
    "modifier": ("dice", "house-rule"),
    "reaction": (*get_args(ReactionEffect), "house-rule"),
}
POWER_EFFECTS: Final = {
    "action": (*get_args(ActionEffect), "enact"),
    "trait": get_args(TraitEffect),
}


class Numbers(Struct):
    clock_per_seat: Annotated[int, Meta(ge=1, le=99)]
    hand_size: Count
    retinue: Count
    senate: str
    core: str


class Named(Struct):
    id: str
    name: str


class Bloc(Named):
    """A power bloc. Rows are in the order of the wheel."""

    face: int
    colour: Colour


class Sector(Named):
    """A sector. Rows are in order across the galaxy."""

    colour: Colour


class Station(Named):
    """A station. The Nth lies between the Nth sector and the next."""

    skill: Skill


class Planet(Named):
    sector: str
    government: str
    boxes: tuple[str, ...]
    feature: Feature | None = None
    stand_in: bool = False


class Citizen(Named):
    bloc: str
    rank: int
    guile: int
    negotiation: int
    intelligence: int
    opportunity: int
    wealth: int
    home: str = ""
    powers: tuple[str, ...] = ()
    stand_in: bool = False

    def level(self, skill: Skill | Rolled) -> int:
        level: int = getattr(self, skill)
        return level


class Ability(Named):
    """A general action, a citizen's power or an Opportunity card."""

    kind: Literal["action", "law", "free", "modifier", "reaction", "trait"]
    effect: str
    roll: Rolled | None = None
    rule: str = "SO-62"
    need: int = 1
    amount: int = 0
    clock: int = 0
    copies: int = 1
    friend: bool = False
    stand_in: bool = False
    text: str = ""


class PrintedAbility(Ability):
    """A row of the powers or of the Opportunity cards."""

    effect: Literal[ActionEffect, ReactionEffect, TraitEffect, "dice", "enact"]


class Adversity(Named):
    copies: int
    test: Test
    text: str
    skill: Skill = "wealth"
    amount: int = 0
    injures: Literal["always", "failure"] | None = None
    clock: int = 0
    stand_in: bool = False


TRAVEL: Final = Ability("travel", "Travel", "action", "travel", rule="SO-26")
ACTIVATE_PLANET: Final = Ability(
    "activate-planet", "Activate Planet", "action", "activate", "intelligence", "SO-16"
)
NO_CONFIDENCE: Final = Ability(
    "no-confidence", "No Confidence", "action", "topple", "guile", "SO-19", clock=1
)
RECRUIT_POPULATION: Final = Ability(
    "recruit-population", "Recruit Population", "action", "persuade", "negotiation", "SO-22"
)
RECRUIT_CITIZEN: Final = Ability(
    "recruit-citizen", "Recruit Citizen", "action", "enlist", "negotiation", "SO-23"
)
SEEK: Final = Ability("seek", "Seek Opportunity", "action", "seek", "opportunity", "SO-25")
GENERAL: Final = (TRAVEL, ACTIVATE_PLANET, NO_CONFIDENCE, RECRUIT_POPULATION, RECRUIT_CITIZEN, SEEK)
