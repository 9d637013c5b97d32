"""What Control's console and the projector are shown."""

from typing import Literal

from msgspec import Struct, field

from throneroom.protocol.edits import Toolbox
from throneroom.protocol.overrides import Override
from throneroom.protocol.prompts import Prompt
from throneroom.sdk import Slide
from throneroom.sdk.state.visibility import EVERYONE, Audience


class Timer(Struct, frozen=True):
    title: str
    ends: int
    """On the wall clock, which does not pause with the game."""


Layout = Literal["usual", "map", "holdings"]
"""The map beside the game's tables, the map alone, or a table of who holds what."""


class Projection(Struct, omit_defaults=True):
    """How the projector is set. Everyone may know all of it."""

    place: str = ""
    """Where the camera is. By default it follows the game."""
    spotlight: bool = False
    room: str = ""
    caption: str = ""
    speech: Timer | None = None
    join_code: bool = False
    blank: bool = False
    step: int | None = None
    """The saved step that it is frozen at, or is replaying."""
    news_step: int = 0
    """The saved step whose map is shown with the caption."""
    layout: Layout = "usual"
    speaker: str = ""
    """The seat whose `speech` is being timed, if it is a player's."""
    slide: Slide | None = None
    """Of the epilogue. It takes the whole screen."""


class Disclosure(Struct):
    """A secret that Control has picked for the epilogue, in the words to be shown."""

    seat: str
    text: str


class NewsItem(Struct, omit_defaults=True):
    id: int
    text: str
    at: str = ""
    step: int = 0
    """The step that it reports, unless Control wrote it."""
    read: bool = False
    shows: int = 0
    """The step whose map it is read over, however it is reworded. By default the live map."""


class Correction(Struct):
    """Something that Control or the host has entered, and can take back."""

    id: int
    text: str
    opposite: Override | None = None
    reversed: bool = False
    author: str = ""
    seen_by: Audience = EVERYONE
    steps: list[int] = field(default_factory=list)
    """The saved steps to revert, so as to take it back or else to make it again."""
    frames: list[int] = field(default_factory=list)
    """The business that it began, such as a successor for the dead. Its outcome goes with it."""
    redo_order: int = 0
    """While it can be made again, how lately it was taken back."""


class UnreadWhisper(Struct, frozen=True):
    """A whisper that waits for its seat, through a sleep or a reload, until `MarkRead`."""

    id: int
    sender: str
    text: str


class InboxMessage(Struct):
    id: int
    seat: str
    text: str


Picture = Literal["live", "frozen", "blank", "unblanked"]
"""A frozen picture stays frozen under a blank."""

END_THE_NEWS = "end"


class NextCue(Struct):
    """What the presenter's key does next."""

    id: str
    label: str


def cue_for(item: NewsItem, *, out_of_turn: bool = False) -> str:
    return f"{'pick' if out_of_turn else 'news'}/{item.id}"


class Business(Struct, omit_defaults=True):
    """A step in play: a phase, a private timer, or a judgement."""

    frame: int
    title: str
    venue: str = ""
    text: str = ""
    default: str = ""
    deadline: int | None = None
    waiting_for: list[str] = field(default_factory=list)
    aside: bool = False
    prompt: str = ""
    """Control's own, if it can act here."""
    claimed_by: str = ""
    in_words_of: str = ""
    """The seat whose own words a judgement is about."""


class Answered(Struct):
    """A routine judgement that has taken its default unasked."""

    id: int
    title: str
    text: str
    default: str


class Desk(Struct, omit_defaults=True):
    overrides: Prompt | None = None
    tools: Toolbox | None = None
    corrections: list[Correction] = field(default_factory=list)
    clocks: list[Business] = field(default_factory=list)
    queue: list[Business] = field(default_factory=list)
    inbox: list[InboxMessage] = field(default_factory=list)
    routine: dict[str, bool] = field(default_factory=dict)
    """Every kind of judgement, and whether it accepts itself."""
    answered: list[Answered] = field(default_factory=list)
    timetable: dict[str, int] = field(default_factory=dict)
    news: list[NewsItem] = field(default_factory=list)
    cue: NextCue | None = None
    rounds: list[str] = field(default_factory=list)
    replaying: int | None = None
    """The round that the projector shows, from 0."""
    slides: list[str] = field(default_factory=list)
    """The titles of the epilogue's, once the game is over."""
    slide: int | None = None
    """The one on the projector."""
    disclosures: list[Disclosure] = field(default_factory=list)
    closing_words: str = ""
    rehearsal: bool = False
    can_admit: bool = False
    last_round: str = ""
    """The round that would be the last if that were called now, such as `Month 4`."""
