"""How a plugin presents its game to the lobby, which is opened without loading rules or packs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

from msgspec import Meta, Struct

from throneroom.sdk.actions.refusal import Refusal
from throneroom.sdk.display.words import listed, suggestion
from throneroom.sdk.packs.plans import BoardPlan

if TYPE_CHECKING:
    from throneroom.sdk.packs.pack import Pack
    from throneroom.sdk.rules import Rules

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
"""A table's column of `#rrggbb`."""


class Seat(Struct, frozen=True):
    """A row of a pack's `seats.csv`. A table of N takes the first N, or see `Box.casting`."""

    id: str
    name: str
    colour: Colour
    emblem: str = ""
    team: str = ""
    """The id of one of the view's `teams`."""
    kind: str = ""
    """What sort of role it is, such as "Ruling Noble". A player may sign up for it."""


class Rule(Struct, frozen=True):
    """A row of a pack's `rules.csv`. The chapter "How to play" is also shown in the lobby."""

    id: str
    chapter: str
    title: str
    text: str


@dataclass(frozen=True)
class Setting:
    """A table option. `choices` maps values to the lobby's words for them."""

    key: str
    label: str
    default: str
    choices: Mapping[str, str]
    help: str = ""
    numbers: range = range(0)
    """Whole numbers that are allowed besides the choices."""

    def check(self, value: str) -> str:
        if value in self.choices or (value.isdecimal() and int(value) in self.numbers):
            return value
        allowed = list(self.choices)
        if self.numbers:
            allowed.append(f"a number from {self.numbers[0]} to {self.numbers[-1]}")
        raise Refusal(f"Option '{self.key}' can be {listed(allowed, 'or')}, not '{value}'.")


@dataclass(frozen=True)
class Box:
    """A game as the lobby knows it.

    Register one under the entry-point group `throneroom.games`. Keep its module light.
    """

    id: str
    title: str
    blurb: str
    seats: range
    usual_seats: int
    length: Callable[[int, Mapping[str, str]], str]
    """How long a game takes with this many seats and these options, in words."""
    rules: "str | Rules[Any]"
    """The rules, or `module:NAME` so that the lobby need not import them."""
    pack: str | Path | Mapping[str, bytes]
    """The game's own pack: the path of a folder, `package/folder` for one inside an importable
    package, or the files themselves by name."""
    art: str = ""
    """`package/folder` of SVG files. The lobby shows its `cover.svg` and the seats' emblems."""
    settings: Sequence[Setting] = ()
    credit: str = ""
    """Who designed the game, for the lobby and the About page."""
    quick_options: Mapping[str, str] = field(default_factory=dict)
    """Options under which random play ends soon, for the conformance kit."""
    stand_ins: str = ""
    """Which components are the plugin's own in place of the designer's, for the About page."""
    lesson: Mapping[str, str] | None = None
    """The options of a short coached game at the fewest seats, for the lobby's "Try it"."""
    control_from: int | None = None
    """With this many seats or more, a table has Control unless its host says otherwise."""

    casting: Callable[[list[Seat], int, Mapping[str, str]], list[Seat]] | None = None
    """Given the pack's seats, a count and the options: the seats, in the order they are filled."""
    mirror: Mapping[str, str] | None = None
    """If the game can mirror a physical table, the options that are then fixed. Its `setup` must
    queue a `MirroredPhase` if `game.mirrors`."""
    many_secrets: bool = False
    """People at one screen would pass the mouse often, so the lobby suggests phones."""
    plan: BoardPlan | None = None
    """What of its board an owner can lay out in the board editor."""
    tables_optional: bool = False
    """A pack need not have every table that the game's own has, nor even a `pack.toml`."""
    later_lessons: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The options of the lessons that follow the first, by what they teach."""

    @property
    def lessons(self) -> dict[str, Mapping[str, str]]:
        """Each lesson's options, by its title in the lobby."""
        first = {} if self.lesson is None else {self.title: self.lesson}
        return first | {f"{self.title}: {what}": each for what, each in self.later_lessons.items()}

    def mirror_options(self) -> Mapping[str, str]:
        """The options that mirroring fixes. Refuses if the game cannot mirror a table."""
        if self.mirror is None:
            raise Refusal(f"{self.title} cannot mirror a physical table.")
        return self.mirror

    def wants_control(self, seats: int) -> bool:
        return self.control_from is not None and seats >= self.control_from

    def open_rules(self) -> "Rules[Any]":
        if not isinstance(self.rules, str):
            return self.rules
        module, _, name = self.rules.partition(":")
        return cast("Rules[Any]", getattr(import_module(module), name))

    def open_pack(self) -> "Pack":
        """The pack that the game ships with."""
        from throneroom.sdk.packs.pack import Pack

        if isinstance(self.pack, Mapping):
            return Pack(self.pack)
        return Pack.open(self._pack_path())

    def pack_at(self, path: Path) -> "Pack":
        """A user's pack for this game."""
        from throneroom.sdk.packs.pack import Pack

        return Pack.open(path, self.id if self.tables_optional else "")

    def ships_with(self, folder: Path) -> bool:
        """Whether this is the game's own pack, which nothing may write to."""
        return (
            not isinstance(self.pack, Mapping) and folder.resolve() == self._pack_path().resolve()
        )

    def _pack_path(self) -> Path:
        package, _, folder = str(self.pack).partition("/")
        is_package = isinstance(self.pack, str) and package.replace(".", "_").isidentifier()
        if not (is_package and not package.startswith(".") and find_spec(package)):
            return Path(str(self.pack))
        return Path(str(files(package) / folder))

    def roles(self, pack: "Pack") -> list[Seat]:
        """A pack's seats. Override it to read them in another way."""
        return pack.table("seats.csv", Seat)

    def reference(self, pack: "Pack") -> list[Rule]:
        """A pack's Rules tab. Override it to read that in another way."""
        return pack.table("rules.csv", Rule)

    def with_pack(self, pack: "Pack") -> "Box":
        """Override it where a pack is a game of its own, with its title, seats and length."""
        return self

    def cast(
        self, pack: "Pack", count: int, options: Mapping[str, str] | None = None
    ) -> list[Seat]:
        seats = self.roles(pack)
        if count not in self.seats:
            raise self.wrong_seat_count(count)
        if count > len(seats):
            raise Refusal(f"This pack has only {len(seats)} seats.")
        if self.casting:
            seats = self.casting(seats, count, self.options(options or {}))
        return seats[:count]

    @property
    def seat_range(self) -> str:
        least, most = self.seats[0], self.seats[-1]
        return str(least) if least == most else f"{least} to {most}"

    def wrong_seat_count(self, count: int) -> Refusal:
        return Refusal(f"{self.title} seats {self.seat_range}, not {count}.")

    def options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every option's value: those chosen, checked, and defaults for the rest."""
        keys = [setting.key for setting in self.settings]
        for key in chosen:
            if key not in keys:
                hint = suggestion(key, keys) or f" It has {listed(keys) or 'none'}."
                raise Refusal(f"{self.title} has no option '{key}'.{hint}")
        return {s.key: s.check(chosen.get(s.key, s.default)) for s in self.settings}
