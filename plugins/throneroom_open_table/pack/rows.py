"""`pack.toml` and the rows of each table, with their limits."""

import re
import unicodedata
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from throneroom.sdk import Pack, PackError
from throneroom_open_table.pack import MOST_ROUNDS

R = TypeVar("R", bound=Struct)

MOST = 9999
"""Of a counter, or of the pieces in a stack."""
MOST_ROWS = {
    "seats.csv": 64,
    "teams.csv": 32,
    "regions.csv": 1000,
    "pieces.csv": 40,
    "start.csv": 1000,
    "counters.csv": 24,
    "tracks.csv": 12,
    "decks.csv": 16,
    "cards.csv": 1000,
    "bags.csv": 200,
    "dice.csv": 12,
    "phases.csv": 24,
    "rules.csv": 500,
}
LONGEST_NAME, LONGEST_TEXT = 60, 4000
_NAMES = ("id", "name", "title", "label", "deck", "bag", "team", "piece", "chapter", "kind")
_FENCE = "```"
"""The last line of a table that was pasted from Markdown."""

Amount = Annotated[int, Meta(ge=0, le=MOST)]
Copies = Annotated[int, Meta(ge=0, le=1000)]


def slug(words: str) -> str:
    """The id that a name stands for. A name that is all signs, such as `+`, is spelt in numbers."""
    folded = unicodedata.normalize("NFKC", words).casefold()
    plain = re.sub(r"[\W_]+", "-", re.sub("['’]", "", folded)).strip("-")
    return plain or "-".join(f"{ord(sign):x}" for sign in words.strip())


def read(pack: Pack, file: str, row_type: type[R]) -> list[R]:
    """A table's rows, or none if the pack lacks it."""
    rows = pack.table(file, row_type) if pack.has(file) else []
    rows = [row for row in rows if getattr(row, "name", "") != _FENCE]
    if pack.from_save:
        return rows
    if len(rows) > (most := MOST_ROWS.get(file, len(rows))):
        raise PackError(pack.problem(file, rows[most], f"This table may have {most} rows at most."))
    if rows[1:] and getattr(rows[-1], "id", "") in ("total", "sum"):
        advice = "This looks like a spreadsheet's total. Delete the row, or move it up."
        raise PackError(pack.problem(file, rows[-1], advice, "name"))
    too_long = [
        pack.problem(file, row, f"This may have {longest} letters at most.", column)
        for row in rows
        for column, cell in structs.asdict(row).items()
        for longest in [LONGEST_NAME if column in _NAMES else LONGEST_TEXT]
        if isinstance(cell, str) and len(cell) > longest
    ]
    if too_long:
        raise PackError(*too_long)
    return rows


class Settings(Struct):
    title: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    about: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    players: Annotated[int, Meta(ge=0, le=64)] = 0
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    round_name: Annotated[str, Meta(max_length=20)] = "Round"
    score: str = ""
    claimed_by: str = ""
    show_names: bool | None = None


class Named(Struct):
    name: str
    id: str = ""

    def __post_init__(self) -> None:
        self.id = slug(self.id or self.name)


class Team(Named):
    colour: str = ""
    emblem: str = ""
    brief: str = ""


class Role(Team):
    team: str = ""
    kind: str = ""


class Region(Named):
    colour: str = ""
    holder: str = ""
    text: str = ""
    x: str = ""
    y: str = ""


class LinkChange(Struct):
    a: str
    b: str
    change: Literal["add", "cut", "road", "tunnel"] = "add"


class KindRow(Named):
    picture: str = ""
    colour: str = ""
    size: Literal["small", "medium", "large"] = "medium"
    snap: bool | None = None
    moved_by: str = ""
    steps: Annotated[int, Meta(ge=0, le=99)] | None = None
    along: tuple[Literal["border", "road", "tunnel"], ...] = ()
    added_by: str = ""


class Start(Struct):
    piece: str
    owner: str = ""
    region: str = ""
    x: str = ""
    y: str = ""
    count: Amount = 1
    label: str = ""


class CounterRow(Named):
    per: Literal["player", "team", "table"] = "player"
    start: Amount = 0
    most: Amount = MOST
    secret: bool = False
    changed_by: str = ""


class Track(Named, kw_only=True):
    most: Annotated[int, Meta(ge=1, le=MOST)]
    start: Amount = 0
    labels: str = ""
    changed_by: str = ""


class DeckRow(Named):
    colour: str = ""
    deal: Annotated[int, Meta(ge=0, le=50)] = 0
    shuffled: bool = True
    face_up: bool = False
    used_by: str = ""


class Card(Named):
    deck: str = ""
    text: str = ""
    copies: Copies = 1
    colour: str = ""


class Bagged(Named, kw_only=True):
    bag: str
    text: str = ""
    copies: Copies = 1
    colour: str = ""


class DieRow(Named):
    sides: Annotated[int, Meta(ge=2, le=1000)] = 6
    faces: str = ""
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    colour: str = ""


class PhaseRow(Named):
    minutes: Annotated[int, Meta(ge=0, le=600)] = 0
    text: str = ""


class Paragraph(Struct):
    title: str
    text: str
    chapter: str = "Rules"
