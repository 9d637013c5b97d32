"""What of a game's board an owner can lay out in the board editor."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Literal

from throneroom.sdk.packs.problems import PackError

if TYPE_CHECKING:
    from throneroom.sdk.packs.pack import Pack

MAP = "map.svg"
REGIONS = "regions.csv"
BACKDROP = "backdrop"
_ALIKE = 0.03


def owners_backdrop(pack: "Pack") -> tuple[str, str, float] | None:
    """Its file, the picture as SVG, and its width over its height."""
    paths = {name: PurePosixPath(name.casefold()) for name in sorted(pack.files)}
    files = [n for n, path in paths.items() if (path.parent.name, path.stem) == ("art", BACKDROP)]
    if files and BACKDROP in pack.art():
        with suppress(PackError):  # `art` has reported it
            return files[-1], *pack.picture(files[-1])
    return None


def is_shaped_like(shape: float, width: float, height: float) -> bool:
    return abs(shape * height / width - 1) <= _ALIKE


def on_a_picture(pack: "Pack", width: float, height: float) -> bool:
    """With `fixed_places`: whether an owner's picture replaces a board of this size altogether.

    A view may then leave out what that has printed on it, such as prices.
    """
    if pack.has(MAP):
        return True
    backdrop = owners_backdrop(pack)
    return bool(backdrop and not is_shaped_like(backdrop[2], width, height))


@dataclass(frozen=True)
class StartingPiece:
    """Something that the editor puts in a region, by writing the region's id into the pack."""

    label: str
    colour: str
    file: str
    """A table; or `pack.toml`, where `column` is the key of a list of regions."""
    column: str
    cells: Mapping[str, str] = field(default_factory=dict)
    """What the other cells of its rows hold."""
    count: str = ""
    """The column that says how many are there. Without one it has a single row, and is moved."""
    mark: str = ""
    """One of the plan's `marks`, which a region is given along with this piece."""
    point: tuple[str, str] | None = None
    """Its columns of percentages across and down, for a board with no regions."""


@dataclass(frozen=True)
class BoardPlan:
    """What of a game's board can be laid out on a picture. Give one to `Box.plan`.

    The game reads its regions from `map.svg` and `regions.csv`, unless it has `fixed_places`.
    """

    fixed_places: bool = False
    """The rules fix the places and their links, and an owner only says where each lies. The engine
    then reads `map.svg`, and shows its picture in place of the game's backdrop and labels.
    A label with a `place` stays if that is a button, or has not been laid."""
    fits_tokens: bool = False
    """With `fixed_places`: tokens, and their offsets, are scaled to the shape that their place is
    given. Ground tokens are left out where the picture shows their place."""
    moves_among: str = ""
    """With `fixed_places`: a kind of place. Once the picture shows a place that views move, it
    stays still, and a marker of it stands in the nearest of these."""
    noun: str = "region"
    """What the editor calls a place."""
    ways: Sequence[Literal["road", "tunnel"]] = ()
    """The kinds of link that the game plays besides borders."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """The yes-or-no columns of `regions.csv`, each with the editor's words for it."""
    features: Sequence[str] = ()
    """The other shapes that its map may have, as for `read_region_map`."""
    as_drawn: bool = False
    """The game reads its map `as_drawn`, so every named shape is a region. A row of `regions.csv`
    with no shape is a spot, at the percentages `x` and `y`."""
    pictures: Sequence[str] = ("art/backdrop.*",)
    """Patterns for where a pack may have a picture of its board already, the best first."""
    pieces: Callable[["Pack"], Sequence[StartingPiece]] = lambda pack: ()
    blank: Mapping[str, str] = field(default_factory=dict)
    """The files of a pack with nothing on its board, for the lobby's "New table"."""
