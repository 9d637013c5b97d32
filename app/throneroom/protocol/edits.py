"""What the map tools do, and what a screen needs to offer them. No edit asks why."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

MOST = 9999
Id = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=40)]
Count = Annotated[int, Meta(ge=1, le=MOST)]
Along = Annotated[int, Meta(ge=-100_000, le=100_000)]


class _Edit(Struct, tag_field="edit", tag=str.lower, forbid_unknown_fields=True):
    pass


class Carry(_Edit):
    """Move a piece, or `count` from a heap."""

    piece: Id
    place: Id
    count: Count | None = None
    point: tuple[Along, Along] | None = None
    """Where it was dropped, which counts only if it stands freely."""


class Bump(_Edit):
    """Raise or lower a piece's number. At nothing it leaves the map."""

    piece: Id
    by: Annotated[int, Meta(ge=-MOST, le=MOST)]


class Put(_Edit):
    """Bring on one piece from the tray."""

    kind: Id
    owner: Id
    place: Id
    point: tuple[Along, Along] | None = None


class Delete(_Edit):
    piece: Id


class Hold(_Edit):
    """Set a place's holder. Nobody is an empty string."""

    place: Id
    side: Id


class InventToken(_Edit):
    name: Name
    icon: Id
    owner: Id
    place: Id
    count: Count = 1


class InventCard(_Edit):
    name: Name
    text: Annotated[str, Meta(max_length=500)]
    holder: Id


class TearUp(_Edit):
    """Take an invented card out of play."""

    card: Id


MapEdit: TypeAlias = Carry | Bump | Put | Delete | Hold | InventToken | InventCard | TearUp


class ToolSide(Struct):
    id: str
    name: str
    colour: str


class TrayPiece(Struct):
    kind: str
    label: str
    art: str
    """`{side}` stands for the owner's id."""
    owned: bool
    token: str = ""
    """One on the board from which it can be dragged too."""


class Grip(Struct, omit_defaults=True):
    """A token that the tools can take hold of."""

    owner: str = ""
    numbered: bool = False
    heap: bool = False
    free: bool = False
    """It can be moved within its place."""


class Toolbox(Struct, omit_defaults=True):
    """A screen offers the map tools if it is sent one."""

    sides: list[ToolSide] = field(default_factory=list)
    tray: list[TrayPiece] = field(default_factory=list)
    pieces: dict[str, Grip] = field(default_factory=dict)
    places: dict[str, bool] = field(default_factory=dict)
    """Where a piece can be put, and whether that place can have a holder."""
    mirrors: bool = False
    """The table mirrors a physical one, so these tools are how the day is run."""
    box: str = ""
    """A piece that is dropped on this place is deleted."""
