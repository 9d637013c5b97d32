"""Everything that can be asked of a table. These are part of the protocol.

`table/handlers/registry.py` says who may send each.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from throneroom.protocol.desk import Layout, Picture
from throneroom.protocol.edits import MapEdit
from throneroom.protocol.overrides import Override
from throneroom.sdk.actions.choices import Answer, Number

Id = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=40)]
Sentence = Annotated[str, Meta(max_length=500)]
Index = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[int, Meta(ge=1, le=86_400)]
Rolled = list[Number | str] | None


class _Command(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Act(_Command):
    seat: Id
    prompt: Id
    action: Id
    answers: list[Answer] = field(default_factory=list)
    rolled: Rolled = None
    """Control only: the values of real dice and draws, in the order that the rules need them."""


class Undo(_Command):
    seat: Id


class Resign(_Command):
    seat: Id


class Sit(_Command):
    seat: Id
    name: Name = ""
    on_phone: bool = False


class Claim(_Command):
    """Open a seat by the code on its card. Its other phones keep it too."""

    code: Id
    name: Name = ""
    on_phone: bool = False


class Knock(_Command):
    """Ask Control for a role. The reply's token opens it once Control has admitted them."""

    name: Name = ""
    on_phone: bool = False


class Forget(_Command):
    """Revoke this connection's token for a seat, as on a borrowed phone. Its player keeps it."""

    seat: Id


class Leave(_Command):
    """Give a seat up, for someone else to take."""

    seat: Id


class TakeOver(_Command):
    """Someone whose `seat` is out of the game changes places with a bot that is still in."""

    seat: Id
    bot: Id


class Pause(_Command):
    paused: bool = True


class Chat(_Command):
    text: Sentence


class TellControl(_Command):
    seat: Id
    text: Sentence


class Reseat(_Command):
    seat: Id
    kind: Literal["open", "here", "floor", "random", "sensible"]
    name: Name = ""


class Start(_Command):
    """Begin now. Bots take the seats still open, or else Control parks them."""

    bots: bool = True


class MoveOn(_Command):
    """Stop waiting: the present steps take their defaults."""

    frame: Index | None = None
    """Control may name just one of them."""
    rolled: Rolled = None


class LastRound(_Command):
    pass


class Rewind(_Command):
    """Go back to a moment in the history that `viewer`, by default the public, has."""

    moment: Index
    viewer: Id | None = None


class Correct(_Command):
    override: Override
    reason: Sentence


class Reverse(_Command):
    """Take back one of the desk's `corrections`, and keep all that has happened since."""

    correction: Index


class Arrange(_Command):
    """Change the map by hand, outside the rules."""

    edit: MapEdit


class TakeBack(_Command):
    """Take back the sender's own latest entry, or with `redo` make it again."""

    redo: bool = False


class Extend(_Command):
    """Move a deadline, either way."""

    frame: Index
    seconds: Annotated[int, Meta(ge=-86_400, le=86_400)]


class SetLength(_Command):
    phase: Id
    seconds: Seconds


class Break(_Command):
    """Pause the game, with a countdown to its return. Control still resumes it."""

    seconds: Seconds
    title: Name = ""


class Rehearse(_Command):
    bots: bool
    speed: Annotated[int, Meta(ge=1, le=60)] = 1


class TakeUp(_Command):
    """Claim a judgement, or put it back."""

    frame: Index
    mine: bool = True


class Routine(_Command):
    """Have a kind of judgement take its default unasked."""

    topic: Id
    routine: bool = True


class Cast(_Command):
    """Name the players of seats. A seat of the pack that is not in play joins the game."""

    players: dict[Id, Name]


class Admit(_Command):
    """Give a role to someone who has knocked. A player of another name loses it."""

    knock: Index
    seat: Id


class FreeSeating(_Command):
    """Let anyone with the table's code take an open role."""

    open: bool = True


class NewControlCode(_Command):
    """Replace Control's code and link, and shut out every other device that came in by either."""


class Park(_Command):
    seat: Id
    parked: bool = True


class Announce(_Command):
    """Put words on every screen until the next announcement. Empty text takes them down."""

    text: Sentence


class Whisper(_Command):
    to: Id
    """A seat or a team."""
    text: Sentence


class MarkRead(_Command):
    """Put away a whisper to this seat."""

    seat: Id
    whisper: Index


class Dismiss(_Command):
    """Put away a message, or turn away a knock."""

    message: Index


class Project(_Command):
    """Steer the projector. What is left out stays as it is."""

    place: Id | None = None
    spotlight: bool | None = None
    room: Id | None = None
    picture: Picture | None = None
    join_code: bool | None = None
    replay: Index | None = None
    """The number of a finished round, from 0."""
    layout: Layout | None = None


class Speech(_Command):
    """Start a speech timer, or with no speaker stop it. A player or role so named may point."""

    speaker: Name = ""
    seconds: Seconds = 60


class DraftNews(_Command):
    """Add what the public log has told of the board since the last draft."""


class EditNews(_Command):
    """Change the running order. With no `item`, add one. An empty `text` strikes it out."""

    item: Index | None = None
    text: Sentence | None = None
    at: Id | None = None
    position: Index | None = None


class Cue(_Command):
    """The presenter's key. It names the cue that it means, so that none can fire twice."""

    cue: Id


class CueBack(_Command):
    pass


class Disclose(_Command):
    """Add a secret to a seat's slide of the epilogue, or with no seat as a slide of its own."""

    text: Sentence
    seat: Id = ""
    withdraw: bool = False


class ClosingWords(_Command):
    """Control's own last slide. With no `text` there is none."""

    text: Annotated[str, Meta(max_length=500)] = ""


class ShowSlide(_Command):
    """Put a slide of the epilogue on the projector, or with no `number` go back to the map."""

    number: Index | None = None


Command: TypeAlias = (
    Act
    | Undo
    | Resign
    | Sit
    | Claim
    | Knock
    | Forget
    | Leave
    | TakeOver
    | Pause
    | Chat
    | Reseat
    | Start
    | MoveOn
    | LastRound
    | Rewind
    | Correct
    | TellControl
    | Reverse
    | Arrange
    | TakeBack
    | Extend
    | SetLength
    | Break
    | Rehearse
    | TakeUp
    | Routine
    | Cast
    | Admit
    | FreeSeating
    | NewControlCode
    | Park
    | Announce
    | Whisper
    | MarkRead
    | Dismiss
    | Project
    | Speech
    | DraftNews
    | EditNews
    | Cue
    | CueBack
    | Disclose
    | ClosingWords
    | ShowSlide
)


class Expire(_Command):
    """The table's own command when a deadline passes. No client can send it."""

    frame: int


class Tick(_Command):
    """The table's own note of its clocks, so that a crash loses no time. No client can send it."""


class SpareFolder(_Command):
    """The host's own note of where it keeps a spare copy. No client can send it."""

    folder: str


class Listen(_Command):
    """The host's own note of where it is open to the LAN. No client can send it."""

    host: str
    port: int


AnyCommand: TypeAlias = Command | Expire | Tick | SpareFolder | Listen
