"""What a screen is told so that it can explain the game."""

from typing import Literal, TypeAlias

from msgspec import Struct

Topic: TypeAlias = Literal["absence", "resumption", "dice", "withheld"]


class Meaning(Struct, frozen=True, omit_defaults=True):
    """A term of art."""

    term: str
    forms: tuple[str, ...]
    """Each way that it is written, to be matched exactly and as whole words."""
    text: str
    rule: str = ""


class Explanation(Struct, omit_defaults=True):
    """A short explanation: some sentences, then perhaps a small table."""

    title: str
    lines: list[str] = []
    rows: list[tuple[str, ...]] = []
    rule: str = ""
