"""What a screen shows of a game just now, in words that belong to no game.

`art` fields name a picture in the game's `Scenery`. Sizes and offsets are in board units.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct, field

from throneroom.sdk.actions.choices import Answer

Tone: TypeAlias = Literal["plain", "good", "bad", "faint"]
"""The colour of voice of a line or a die."""


class Token(Struct, omit_defaults=True):
    """A picture at a place. Tokens with no `offset` share out the room that the place has."""

    art: str
    place: str
    size: float = 40
    colour: str = ""
    """Replaces `currentColor` in the art."""
    offset: tuple[float, float] | None = None
    count: int | None = None
    tag: str = ""
    """A few characters at its foot, where a count would be."""
    text: str = ""
    """A few characters, written across the middle in `ink`."""
    ink: str = "#ffffff"
    badges: tuple[str, ...] = ()
    """Small pictures along its top."""
    faded: bool = False
    layer: int = 0
    """Higher layers are drawn later. Those below 0 lie under the labels.

    At -10 or lower the art alone is drawn, as part of the map.
    """
    tip: str = ""
    """Shown on hover. The first line is the title."""
    card: str = ""
    """Shown on hover."""
    face: bool = False
    """Draw it as its `card`, `size` high and three quarters as wide. Its `text` is then a large
    number on the picture, its `badges` run down the side, and its `tag` is a ribbon of `colour`."""
    turned: bool = False
    """A card lies sideways."""
    point: tuple[float, float] | None = None
    """A point of the board to stand on, whatever its `place` is. That may then be empty."""
    force: str = ""
    """What to call one of these, such as `Army`, if the piece is a fighting force. The projector
    then draws an arrow when it moves, and it is news when one is raised or lost."""
    detail: bool = False
    """The projector leaves it off the whole map, and shows it only up close.

    If it is only `text`, so does the big layout, unless its place is in play.
    """
    why_not: str = ""
    """Said to a player who tries to move it, if they are asked for a piece and it is not listed."""
    groups: tuple[str, ...] = ()
    """Those by which `ask.grouped_piece` offers it, the widest first."""


class Shade(Struct, omit_defaults=True):
    """What is true of a place just now: a wash of colour, and more for its hover card."""

    colour: str = ""
    tip: str = ""
    card: str = ""
    holders: tuple[str, ...] = ()
    """Which of the view's `holders` have the place. It is then filled boldly with `colour`."""


class Holder(Struct, omit_defaults=True):
    """A side that can hold places or own forces, as the projector's key shows it."""

    name: str
    """A word, if one will do."""
    colour: str
    art: str = ""
    initials: str = ""
    """Shown where there is no `art`."""


class Stroke(Struct, omit_defaults=True):
    """A line through places: an order, a road, a teleport leg."""

    route: tuple[str, ...]
    colour: str
    style: Literal["arrow", "road", "dashed", "glow", "dim"] = "arrow"
    label: str = ""
    bend: float = 0
    """Bows each leg sideways, by this share of its length."""
    on_top: bool = False
    """An arrow that no piece may hide."""


class Shortcut(Struct, omit_defaults=True):
    """Starts an action with its first answers given. Inert while that action is not offered.

    If several steps offer the action to one seat, a shortcut in that seat's hand goes to the first
    that fits `step` and takes the answers.
    """

    action: str
    answers: tuple[Answer, ...] = ()
    label: str = ""
    step: dict[str, str | int] | None = None
    """Fields that its step must have, such as `{"proposer": "ann"}`."""
    prompt: str = ""
    """Set by the host, where it has picked among steps."""
    repeats: bool = False
    """Each of several quick presses counts, as on a counter's plus."""


class Working(Struct, frozen=True):
    """How a number came about. Screens open it from the words that it is `of`."""

    of: str
    """The number as its text has it, such as `$700` or `Cat 5`."""
    rows: tuple[tuple[str, str], ...]
    """What each part is, and what it does: `("Unarmed", "÷ 2")`. The last is the total."""

    @classmethod
    def adding(cls, of: str, total: str, parts: Iterable[tuple[str, int]]) -> "Working":
        """A plain sum, whose last row is called `total`. Later parts that add 0 are left out."""
        (first, start), *rest = parts
        added = [(what, f"{'+' if n > 0 else '−'} {abs(n)}") for what, n in rest if n]
        return cls(of, ((first, str(start)), *added, (total, str(start + sum(n for _, n in rest)))))


class Item(Struct, omit_defaults=True):
    """A line in a list. With `ticked` it is a tick box; otherwise a shortcut is a button."""

    text: str
    art: str = ""
    colour: str = ""
    tone: Tone = "plain"
    tip: str = ""
    at: str = ""
    rule: str = ""
    ticked: bool | None = None
    shortcut: Shortcut | None = None
    sums: tuple[Working, ...] = ()


class Block(Struct, tag_field="block", tag=str.lower, omit_defaults=True):
    title: str


class Items(Block):
    """A titled list."""

    items: list[Item]


class Grid(Block):
    """A titled table."""

    columns: list[Item]
    rows: list[list[Item]]


class Track(Block):
    """A bar that shows `value` out of `most`."""

    value: int
    most: int
    note: str = ""


class Die(Struct, omit_defaults=True):
    """One die. Shows pips, or `art` if there is any."""

    id: str
    face: int
    art: str = ""
    colour: str = ""
    locked: bool = False
    tone: Tone = "plain"
    tip: str = ""


class Dice(Block):
    """A titled row of dice."""

    dice: list[Die]
    throw: int = 0
    """Unlocked dice tumble when this changes."""
    note: str = ""


class CardRow(Block):
    """A titled row of cards, by id."""

    cards: list[str]


AnyBlock: TypeAlias = Items | Grid | Track | Dice | CardRow
"""What the side panel, the stage and a hand are made of."""


class Stat(Struct, omit_defaults=True):
    """A number beside a player's name. Screens show its gains and losses."""

    label: str
    value: int
    art: str = ""
    prefix: str = ""
    key: bool = False
    """A far screen shows the key ones, or if none is then the first, as many as fit."""


class SeatCard(Struct, omit_defaults=True):
    """A player in the side panel. Name, colour and emblem default to the seat's."""

    stats: list[Stat] = field(default_factory=list)
    badges: list[Item] = field(default_factory=list)
    name: str = ""
    colour: str = ""
    emblem: str = ""
    out: bool = False
    details: list[AnyBlock] = field(default_factory=list)
    """Opened by clicking the player."""


class Spotlight(Struct, omit_defaults=True):
    """The place or card in play, which a far screen shows large beside the board."""

    title: str
    lines: list[Item] = field(default_factory=list)
    """Up to four short ones: its owner, its price, its rent."""
    art: str = ""
    colour: str = "#6b5b45"


class View(Struct, omit_defaults=True):
    """The public picture. Give a piece's token the piece's id."""

    round: str = ""
    seats: dict[str, SeatCard] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    shades: dict[str, Shade] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)
    side: list[AnyBlock] = field(default_factory=list)
    """Facts to keep in view, above the log."""
    stage: list[AnyBlock] = field(default_factory=list)
    """What is happening now, over the board: a roll, a vote, a battle's sums."""
    focus: str = ""
    """The place where it is happening."""
    standings: Grid | None = None
    """Shown with the result, and all along on the projector."""
    teams: dict[str, SeatCard] = field(default_factory=dict)
    """At a large table, the sides that the seats are listed under."""
    rooms: dict[str, list[AnyBlock]] = field(default_factory=dict)
    """What goes on in each `venue`, for those who are there and for that room's projector."""
    moved: dict[str, tuple[float, float]] = field(default_factory=dict)
    """The centres of places that are not where the scenery put them."""
    turn: str = ""
    """The seat whose turn it is, even while another is asked something. It is handed over."""
    leaders: list[str] = field(default_factory=list)
    """The seats that are winning, by what everyone knows."""
    far: list[AnyBlock] | None = None
    """The few facts that a far screen keeps in view. By default, as much of `side` as fits.

    A `Grid` of shortcuts here never gives way to other cards, and an awaited phone shows it too.
    """
    spotlight: Spotlight | None = None
    close_up: list[str] = field(default_factory=list)
    """Places that a far screen's camera leans in on, until there are none."""
    frame: tuple[float, float, float, float] | None = None
    """The part of the scenery that is the board just now: left, top, width and height.

    A scenery can so hold several rooms, such as a map and a court, and show one at a time.
    """
    holders: dict[str, Holder] = field(default_factory=dict)
    """By seat or team, for a map on which it matters who holds what."""
    speaker: str = ""
    """The seat that is addressing the hall. Its taps on the map point on the projector."""


class Hand(Struct, omit_defaults=True):
    """What one seat sees beyond the public picture."""

    blocks: list[AnyBlock] = field(default_factory=list)
    tokens: dict[str, Token] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)
    undo: Shortcut | None = None
    """What Undo does while seats act at once, when the engine itself takes nothing back."""
    coach: str = ""
    """In a lesson, what to do next and why."""
    room: str = ""
    """Which of the view's `rooms` the seat is in."""
    home: str = ""
    """The place that a phone's small map returns to when nothing else is going on."""
    laid_open: bool = False
    """It is to be looked at now, so a screen that keeps the hand in a drawer opens it."""
    advised: Shortcut | None = None
    """The move that the `coach` asks for. Screens ring its cards and options, and if it has a
    `label`, the button that begins it."""
