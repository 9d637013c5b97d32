"""A question as screens receive it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

Number: TypeAlias = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Answer: TypeAlias = str | Number | list[str] | dict[str, Number]
"""An id, a number, text, a list of ids, a bundle's amounts by id, or a point's `x` and `y`."""

Kind: TypeAlias = Literal["one", "several", "order", "number", "text", "bundle", "point", "confirm"]
Subject: TypeAlias = Literal["option", "piece", "place", "card", "seat", "die"]


class Option(Struct, omit_defaults=True):
    """One thing that a question offers, or lists as barred."""

    id: str
    label: str
    at: str = ""
    """The token, place, card, seat or die that stands for this option on screen."""
    route: tuple[str, ...] = ()
    preview: str = ""
    warning: str = ""
    why_not: str = ""
    """Set on an option that is not legal."""
    rule: str = ""
    most: int = 0
    """In a bundle, how many there are to take."""
    art: str = ""
    colour: str = ""
    worth: int = 0
    """What each one taken adds to the question's `total`."""
    whose: str = ""
    """The seat that a shared screen acts for, when several of its seats could touch it."""


class Combination(Struct, omit_defaults=True):
    """One whole answer to a question of kind `several`, for a button of its own."""

    ids: list[str]
    label: str
    preview: str = ""
    warning: str = ""


class Sequel(Struct):
    """The question that one option leads to, so that a press can give both answers."""

    question: str
    options: list[Option]
    answers: list[Answer]
    """What to send for each of the options."""


class Total(Struct, omit_defaults=True):
    """A sum that runs while things are being picked: `Raises $700 of $900: $200 short`."""

    label: str
    prefix: str = ""
    start: int = 0
    """What earlier answers have brought."""
    needed: int = 0


class Effect(Struct, omit_defaults=True):
    """One thing that a deal does to one of its sides."""

    text: str
    tone: Literal["plain", "good", "bad"] = "plain"


class Party(Struct, omit_defaults=True):
    """One side of a trade table: what it could give, or in a deal's terms what it does give."""

    holder: str
    name: str
    goods: list[Option] = field(default_factory=list)
    suggested: dict[str, int] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)


class Choice(Struct, omit_defaults=True):
    """The next thing to answer. Kind `confirm` means that nothing more is needed."""

    kind: Kind
    question: str = ""
    subject: Subject = "option"
    options: list[Option] = field(default_factory=list)
    least: int = 0
    most: int = 0
    suggested: Answer | None = None
    preview: str = ""
    warning: str = ""
    fatal: bool = False
    """With `confirm`: the warning is of defeat or death, so the button must not stand out."""
    within: tuple[int, int, int, int] | None = None
    """The left, top, right and bottom of where a `point` may be."""
    total: Total | None = None
    parties: list[Party] = field(default_factory=list)
    """A trade table. With `confirm` it holds the terms. With `bundle`, each party that has goods
    is one question, beginning with this, so a screen can ask them all at once."""
    combinations: list[Combination] = field(default_factory=list)
    """With `several`, either none or every answer. Screens then offer these in place of ticks."""
    groups: dict[str, str] = field(default_factory=dict)
    """Only in an offer's `first`. Each token of the view that is in one of these groups is a legal
    option too, and its `whose` is the value of the last of its groups that is here."""
    sequels: dict[str, Sequel] = field(default_factory=dict)
    """With `one`, by option: the `joined` question that follows it."""

    @property
    def legal(self) -> list[Option]:
        """The options that are not barred."""
        return [option for option in self.options if not option.why_not]
