"""The messages of the WebSocket protocol. `docs/protocol.md` explains them."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct, field

from throneroom.protocol.changes import Pointer
from throneroom.protocol.commands import Command, Id, Index, Name
from throneroom.protocol.desk import Desk, Projection, Timer, UnreadWhisper
from throneroom.protocol.overrides import Override
from throneroom.protocol.prompts import Forced
from throneroom.protocol.story import Story
from throneroom.protocol.teaching import Explanation, Meaning, Topic
from throneroom.protocol.telling import Telling
from throneroom.protocol.views import Common, Private
from throneroom.sdk import Answer, Choice, Hand, Refusal, Scenery, Seat
from throneroom.sdk.box import Rule
from throneroom.sdk.state.log import Line

VERSION = 1
PATH = "/table"
DOWNLOADS_PATH = "/downloads"
MOST_MESSAGE_BYTES = 64 * 1024
LOG_LINES = 300
FilePath = Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00]*$")]


class Hello(Struct, tag_field="type", tag="hello", forbid_unknown_fields=True, omit_defaults=True):
    version: Index
    code: Id = ""
    """The table's, a seat's, or Control's."""
    name: Name = ""
    key: Id = ""
    """The host's."""
    tokens: Annotated[list[Id], Meta(max_length=100)] = field(default_factory=list)
    """The oldest first."""
    projector: bool = False
    """It holds no seat and no powers whatever else it sends, and is shown what Control projects."""
    phone: bool = False
    """It is in one person's hand, and so shows the seat that it opened last."""
    fetches: bool = False
    """It would sooner fetch the scenery and the rules over http, and keep them."""


class _Request(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    id: Id


class Do(_Request):
    id: Annotated[str, Meta(min_length=16, max_length=64)]
    """Random, and reused only to retry."""
    command: Command


class Options(_Request):
    seat: Id
    prompt: Id
    action: Id
    answers: list[Answer] = field(default_factory=list)


class Look(_Request):
    """Show this seat's secrets, or with None nobody's."""

    seat: Id | None
    curtain: bool = False
    """The room has looked away. The host then closes the hand before anything public is shown,
    and waits for a `look` without this to say that the room is back."""


class History(_Request):
    moment: Index | None = None
    """By default the latest."""


class Earlier(_Request):
    """The last lines of this viewer's log, further back than an update reaches."""

    most: Annotated[int, Meta(ge=1, le=100_000)]


class OwnCode(_Request):
    """The code of the seat that this device is showing."""


class Skip(_Request):
    """A vote to end the scene that has this deadline."""

    deadline: Annotated[int, Meta(ge=0, le=10**15)]


class Seen(_Request):
    """This screen has skipped to the end of a telling, and need not be waited for."""

    telling: Index


class Share(_Request):
    """Host only: open the table to the LAN at this address of ours, or with none close it."""

    address: Id


class SaveElsewhere(_Request):
    """With the host's key only: go on in a new file on the host's machine."""

    path: FilePath


class KeepSpare(_Request):
    """With the host's key only: keep a rolling copy in this folder, or with none stop."""

    folder: FilePath


class Pace(_Request):
    """Host only: scale the bots' pauses and the telling of moments."""

    pace: Annotated[float, Meta(ge=0, le=10)]


class Noted(_Request):
    """Host only: its `trouble` has been read."""


class Again(_Request):
    """Host only: start another game with the same people."""

    abandon: bool = False
    """Even if this one is not over. Its save is kept."""


class SeatCodes(_Request, tag="cards"):
    """Host only: the seats' codes to print, and for Control their briefs and starting kits."""


class Secrets(_Request):
    """Control only: what could be revealed at the debrief."""


class Recap(_Request):
    """The race and the turning points of a game that is over."""


class Hint(_Request):
    """What the sensible bot would do in this seat, in a game that allows it."""

    seat: Id


class Explain(_Request):
    """What befell a seat since it last moved, where the game was left, the dice so far, or why
    a seat cannot do the things that it has no button for."""

    topic: Topic
    seat: Id = ""


class Point(_Request):
    """Control, or a speaker during their speech: point at a place on the projector."""

    place: Id


class Ping(_Request):
    """A page cannot see WebSocket pings, so this is how it knows that the link is alive."""


Request: TypeAlias = (
    Do
    | Options
    | Look
    | History
    | Earlier
    | OwnCode
    | Skip
    | Seen
    | Share
    | Again
    | SeatCodes
    | Secrets
    | Recap
    | Hint
    | Explain
    | Ping
    | Point
    | SaveElsewhere
    | KeepSpare
    | Noted
    | Pace
)


class Sitting(Struct, omit_defaults=True):
    kind: Literal["open", "person", "bot"]
    name: str = ""
    online: bool = True
    on_phone: bool = False
    on_floor: bool = False
    """They have no device, so Control acts for them."""


class Room(Struct, omit_defaults=True):
    seats: dict[str, Sitting]
    started: bool = False
    paused: bool = False
    watchers: list[str] = field(default_factory=list)
    open_hands: dict[str, Hand] | None = None
    """Every seat's hand, at a table that plays so."""
    control: bool = False
    speed: int = 1
    """How many times as fast as real time the game clock runs."""
    interval: Timer | None = None
    announcement: str = ""
    free_seating: bool = False
    """Control lets anyone take an open role, without its card."""
    calling_back: bool = False
    """Play waits for a room to look back after a curtain. Show nothing new meanwhile."""
    seen: int = 0
    """Everyone has skipped the tellings up to this number."""
    halted: str = ""
    """Why nobody can play just now, for the banner."""
    offline: str = ""
    """A sentence to follow the status's `banner`, if it waits for someone who is not connected."""
    slowed_from: int = 0
    """While a fast clock goes at the true pace for a ruling, the speed that it will go back to."""

    @property
    def chosen_speed(self) -> int:
        return self.slowed_from or self.speed


class Knocking(Struct):
    id: int
    name: str


class Hosting(Struct, omit_defaults=True):
    code: str
    save: str = ""
    address: str = ""
    """Where the table is open to the LAN, if it is."""
    trouble: str = ""
    control_code: str = ""
    spare: str = ""
    """The folder of the rolling copy."""
    may_sleep: bool = False
    """The table is open to the LAN, and the computer could not be kept awake."""
    knocks: list[Knocking] = field(default_factory=list)
    """Who is waiting for Control to give them a role."""


class Me(Struct, omit_defaults=True):
    seats: list[str] = field(default_factory=list)
    """On a phone, in the order opened."""
    looking_as: str | None = None
    shared: bool = False
    """Several people can see this screen, so it shows secrets only on request."""
    curtained: bool = False
    """Its room has looked away, and has not been called back."""
    can_undo: str = ""
    """The seat that may."""
    skipping: bool = False
    hosting: Hosting | None = None
    projection: Projection | None = None
    """For a projector, and for Control."""
    address: str = ""
    """For a projector: where to join."""
    pointer: Pointer | None = None
    """For a projector: the last place pointed at."""
    speaking: bool = False
    """One of its seats is addressing the hall, and so may point."""
    knock: int = 0
    """Its number, while it waits for Control to give it a role."""
    whispers: list[UnreadWhisper] = field(default_factory=list)
    """To the seat that a phone is showing."""


class _Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Welcome(_Message):
    table: str
    code: str
    game: str
    title: str
    credit: str
    settings: dict[str, str]
    seats: list[Seat]
    rules: list[Rule]
    scenery: Scenery
    spare_seats: list[Seat] = field(default_factory=list)
    """Roles that a latecomer could be given. The room says which are in play."""
    hints: bool = False
    terms: list[Meaning] = field(default_factory=list)
    fetch: str = ""
    """For a client that `fetches`: the path of a `Fetched`, which has what this leaves empty."""


class Fetched(Struct):
    """What a client needs before it can act, and the paths of the pictures, which can wait."""

    scenery: Scenery
    """Without its backdrop and its art."""
    rules: list[Rule]
    terms: list[Meaning]
    backdrop: str
    art: str
    """A JSON object of the drawings in `art_names`."""
    art_names: list[str]
    scans: dict[str, str]
    """The rest of the art, which is heavy: a path for each name."""


NO_PATCH = Raw(b"[]")
PARTS: dict[str, Any] = {"common": Common, "room": Room, "me": Me, "private": Private, "desk": Desk}


class Update(_Message, tag="frame"):
    """A patch for each of the `PARTS` that has changed. After a welcome, each starts as null."""

    number: int
    now: int
    common: Raw = NO_PATCH
    room: Raw = NO_PATCH
    me: Raw = NO_PATCH
    private: Raw = NO_PATCH
    desk: Raw = NO_PATCH
    lines: list[Line] = field(default_factory=list)
    new_log: bool = False
    """The lines replace the log, and are not news."""
    hall_now: int = 0
    """The wall clock, while a break or a speech is being timed."""
    telling: Telling | None = None
    held: int = 0
    """The milliseconds for which the game clock stands still, while moments are told."""


class Past(Struct):
    moment: int
    moments: int
    common: Common
    private: Private
    lines: list[Line]
    rewind: str = ""
    """For a host: to when a rewind to here would go, and whose moves it would lose."""


class Wanted(Struct):
    stream: str
    possible: list[int | str]
    labels: list[str]


class Reply(_Message):
    id: str
    refusal: str = ""
    rule: str = ""
    choice: Choice | None = None
    token: str = ""
    past: Past | None = None
    opposite: Override | None = None
    wanted: Wanted | None = None
    seat_codes: dict[str, str] | None = None
    briefs: dict[str, list[str]] | None = None
    kits: dict[str, list[str]] | None = None
    secrets: list[Line] | None = None
    story: Story | None = None
    hint: str = ""
    note: Explanation | None = None
    seat: str = ""
    """The one that the `token` opens."""
    forced: Forced | None = None
    """Set if the `choice` has only one answer."""
    bad_name: bool = False
    """The `refusal` is of the name that was given."""
    lines: list[Line] | None = None


class Goodbye(_Message):
    reason: str
    retry: int = 0
    """The seconds after which the same hello is worth sending again, if it ever is."""


Message: TypeAlias = Welcome | Update | Reply | Goodbye


class _Envelope(Struct):
    version: int | None = None
    id: Id = ""


class Malformed(Refusal):
    def __init__(self, text: str, request_id: str = "") -> None:
        super().__init__(text)
        self.request_id = request_id


_requests: msgspec.json.Decoder[Hello | Request] = msgspec.json.Decoder(Hello | Request)


def read_request(data: str | bytes) -> Hello | Request:
    envelope = _Envelope()
    try:
        envelope = msgspec.json.decode(data, type=_Envelope)
        if envelope.version not in (None, VERSION):
            raise Malformed(
                f"The host speaks version {VERSION} of the protocol, and you speak "
                f"{envelope.version}. Install the same version of Throneroom on both."
            )
        return _requests.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        why = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
        raise Malformed(f"That message was not understood: {why}.", envelope.id) from None
