"""What of a game's board an owner can lay out in the board editor."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from throneroom.sdk.packs.pack import Pack

MAP = "map.svg"
REGIONS = "regions.csv"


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
    pieces: Callable[[Pack], Sequence[StartingPiece]] = lambda pack: ()
    blank: Mapping[str, str] = field(default_factory=dict)
    """The files of a pack with nothing on its board, for the lobby's "New table"."""
