"""Everything that can be asked of a table. These are part of the protocol."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from throneroom.engine.overrides import Override
from throneroom.sdk.choices import Answer, Number

Id = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=40)]
Sentence = Annotated[str, Meta(max_length=500)]
Index = Annotated[int, Meta(ge=0, le=10**9)]


class _Command(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Act(_Command):
    seat: Id
    prompt: Id
    action: Id
    answers: list[Answer] = field(default_factory=list)
    rolled: list[Number | str] | None = None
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


class Forget(_Command):
    """Revoke this connection's token for a seat, as on a borrowed phone. Its player keeps it."""

    seat: Id


class Leave(_Command):
    """Give a seat up, for someone else to take."""

    seat: Id


class Pause(_Command):
    paused: bool = True


class Chat(_Command):
    text: Sentence


class HostCommand(_Command):
    pass


class Reseat(HostCommand):
    seat: Id
    kind: Literal["open", "here", "random", "sensible"]
    name: Name = ""


class Start(HostCommand):
    """Begin now, with bots in the seats still open."""


class MoveOn(HostCommand):
    """Stop waiting: the present steps take their defaults."""


class LastRound(HostCommand):
    pass


class Rewind(HostCommand):
    """Go back to a moment in the history that `viewer`, by default the public, has."""

    moment: Index
    viewer: Id | None = None


class Correct(HostCommand):
    override: Override
    reason: Sentence


Command: TypeAlias = (
    Act
    | Undo
    | Resign
    | Sit
    | Claim
    | Forget
    | Leave
    | Pause
    | Chat
    | Reseat
    | Start
    | MoveOn
    | LastRound
    | Rewind
    | Correct
)


class Expire(HostCommand):
    """The table's own command when a deadline passes. No client can send it."""

    frame: int


class Listen(HostCommand):
    """The host's own note of where it is open to the LAN. No client can send it."""

    host: str
    port: int
