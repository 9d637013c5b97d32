"""A game looked back on. All of it is made from what everyone could see."""

from msgspec import Struct, field

from throneroom.sdk import Score


class RacePoint(Struct):
    """The race at one moment of the game."""

    along: float
    """From 0 at the start to 1 at the end."""
    round: int
    values: dict[str, int]


class TurningPoint(Struct):
    text: str
    along: float
    round: str
    moment: int
    """In the history of whoever asked."""


class Story(Struct, omit_defaults=True):
    id: str
    """The same whenever this game is opened, and no other game's."""
    ended: int
    """In seconds since 1970."""
    score: Score | None = None
    race: list[RacePoint] = field(default_factory=list)
    turning_points: list[TurningPoint] = field(default_factory=list)
