"""The rows of the pack's tables, and the ids that the rules know."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

GO: Final = "go"
LABORATORY: Final = "laboratory"
PALACE: Final = "palace"
CHAMBER: Final = "chamber"
SPACE_STATION: Final = "space-station"
ASTEROID: Final = "asteroid"
MINES: Final = "mines"
RECRUITING: Final = "recruiting"
POINT: Final = "point"
SPECIALS: Final = (
    *(GO, LABORATORY, PALACE, CHAMBER, SPACE_STATION),
    *(ASTEROID, MINES, RECRUITING, POINT),
)

FAZOOL: Final = "fazool"
MANIACS: Final = "maniacs"
PLANET_OF_DEATH: Final = "planet-of-death"
PUTRIDOR: Final = "putridor"
PUTRID_WORLDS: Final = ("putrid-world", "excelsior")
SLIME_WORLDS: Final = ("slime-world", "melvin")
GO_LEG: Final = ("teleport-1", "teleport-2")
PALACE_LEG: Final = ("teleport-3", "teleport-4")
HUB: Final = "teleport-6"
NAMED_SQUARES: Final = (
    *(*SPECIALS, FAZOOL, MANIACS, PLANET_OF_DEATH, PUTRIDOR),
    *(*PUTRID_WORLDS, *SLIME_WORLDS, *GO_LEG, *PALACE_LEG, HUB),
)

# Places that are drawn on the board but are not squares.
TAXES: Final = "taxes"
DOWRY: Final = "dowry"
HOLE: Final = "hole"
HOLE_STEPS: Final = tuple(f"hole-{n}" for n in range(1, 13))

KILL: Final = "kill"
MOMENTUM: Final = "momentum"
FATE: Final = "fate"
INTELLIGENCE: Final = "intelligence"
DECKS: Final = (MOMENTUM, FATE, INTELLIGENCE)
DEED_KINDS: Final = ("planet", "teleport", "station")

Amount = Annotated[int, Meta(ge=0, le=100_000)]
Coordinate = Annotated[int, Meta(ge=1, le=99)]
Effect = Literal[
    "windfall",
    "recruits",
    "stipend",
    "escort",
    "tax",
    "deed-tax",
    "levy",
    "planet",
    "cheapest-planet",
    "go",
    "radioactive",
    "cure",
    "mark",
    "unmark",
    "bomb",
    "licence",
    "momentum",
    "miss",
    "spy",
    "reland",
    "house-rule",
]


class Stake(Struct):
    cash: Amount
    armies: Amount
    momentum: Amount
    deeds: Amount


class Stakes(Struct):
    short: Stake
    long: Stake


class System(Struct):
    id: str
    name: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    duels: bool


class Square(Struct):
    id: str
    name: str
    column: Coordinate
    row: Coordinate
    kind: Literal["planet", "teleport", "station", "special", "momentum", "fate", "intelligence"]
    system: str = ""
    price: int = 0
    station: str = ""
    legs: tuple[str, ...] = ()
    label: str = ""
    """Its name as printed on the board, where the whole name would not fit."""
    source: Literal["read", "inferred", "stand-in"] = "stand-in"

    @property
    def short_name(self) -> str:
        return (self.label or self.name).replace("- ", "")

    @property
    def garrison(self) -> int:
        return self.price // 50

    @property
    def group(self) -> str:
        """The deeds that it is counted with."""
        return self.system or self.kind


class Momentum(Struct):
    """A Momentum card. KILL has no moves, and a null card has only 0."""

    id: str
    name: str
    copies: int
    moves: tuple[Annotated[int, Meta(ge=-30, le=30)], ...] = ()

    @property
    def price(self) -> int:
        return 100 * len(self.moves) or 500


class Card(Struct):
    id: str
    name: str
    deck: Literal["fate", "intelligence"]
    copies: int
    keep: bool
    effect: Effect
    amount: Amount = 0
    places: tuple[str, ...] = ()
