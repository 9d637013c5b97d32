"""A board: places joined by kinds of link.

networkx and shapely are imported on use, because the lobby imports the sdk and must open fast.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain, pairwise
from math import hypot
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    import networkx as nx
    from shapely import MultiPolygon, Polygon


class Place(Struct, frozen=True, omit_defaults=True):
    """A spot or region of the board. One of kind `button` is pressed by a click.

    Tokens gather within `room` of (x, y). With no outline, that circle is its shape.
    """

    id: str
    name: str
    kind: str
    x: float
    y: float
    room: float
    outline: tuple[tuple[float, float], ...] = ()
    more_outlines: tuple[tuple[tuple[float, float], ...], ...] = ()
    """Of its other pieces, and of its holes. A point inside an odd number of outlines is in it."""
    named_above: bool = False
    """Its name stands just over (x, y), so a crowd of tokens grows downward."""

    @property
    def outlines(self) -> tuple[tuple[tuple[float, float], ...], ...]:
        """Every outline that it has, the main one first."""
        return (self.outline, *self.more_outlines) if self.outline else ()

    def contains(self, x: float, y: float) -> bool:
        """Whether a point of the board is in this place."""
        if not self.outline:
            return hypot(x - self.x, y - self.y) <= self.room
        crossed = sum(
            x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for ring in self.outlines
            for (x1, y1), (x2, y2) in pairwise((*ring, ring[0]))
            if (y1 > y) != (y2 > y)
        )
        return crossed % 2 == 1


class Link(Struct, frozen=True):
    """Joins two places, both ways."""

    a: str
    b: str
    kind: str


class Board:
    """Places joined by kinds of link."""

    def __init__(self, places: Iterable[Place], links: Iterable[Link]) -> None:
        self.places: dict[str, Place] = {place.id: place for place in places}
        """By id."""
        self.links: list[Link] = list(links)
        """In the order given."""
        self._graphs: dict[tuple[str, ...], nx.MultiGraph[str]] = {}
        self._neighbours: dict[tuple[str, tuple[str, ...]], tuple[str, ...]] = {}
        self._distances: dict[tuple[str, tuple[str, ...]], dict[str, int]] = {}

    @cached_property
    def graph(self) -> "nx.MultiGraph[str]":
        """The board as a networkx graph. Each edge's key is its kind of link."""
        import networkx as nx

        graph: nx.MultiGraph[str] = nx.MultiGraph()
        graph.add_nodes_from(self.places)
        for link in self.links:
            graph.add_edge(link.a, link.b, key=link.kind)
        return graph

    def with_links(self, links: Iterable[Link]) -> "Board":
        """This board plus links that are part of the game's state."""
        return Board(self.places.values(), [*self.links, *links])

    def place_at(self, x: float, y: float) -> str:
        """The smallest place that a point is in, as screens judge it, or an empty string."""
        there = [
            place
            for place, (left, top, right, bottom) in self._bounds
            if left <= x <= right and top <= y <= bottom and place.contains(x, y)
        ]
        return min(there, key=lambda place: place.room).id if there else ""

    @cached_property
    def _bounds(self) -> list[tuple[Place, tuple[float, ...]]]:
        return [(place, _bounds_of(place)) for place in self.places.values()]

    def neighbours(self, place: str, *kinds: str) -> tuple[str, ...]:
        """Places one link away, by any of these kinds of link or else by any at all."""
        if (place, kinds) not in self._neighbours:
            self._neighbours[place, kinds] = tuple(self._only(kinds)[place])
        return self._neighbours[place, kinds]

    def distances(self, place: str, *kinds: str) -> Mapping[str, int]:
        """How many links away each reachable place is."""
        if (place, kinds) not in self._distances:
            import networkx as nx

            lengths = nx.single_source_shortest_path_length(self._only(kinds), place)
            self._distances[place, kinds] = dict(lengths)
        return self._distances[place, kinds]

    def routes(self, start: str, *kinds: str) -> dict[str, tuple[str, ...]]:
        """A shortest route to each reachable place, both ends included."""
        import networkx as nx

        paths = nx.single_source_shortest_path(self._only(kinds), start)
        return {end: tuple(path) for end, path in paths.items()}

    def _only(self, kinds: tuple[str, ...]) -> "nx.MultiGraph[str]":
        if not kinds:
            return self.graph
        if kinds not in self._graphs:
            links = [link for link in self.links if link.kind in kinds]
            self._graphs[kinds] = Board(self.places.values(), links).graph
        return self._graphs[kinds]


def _bounds_of(place: Place) -> tuple[float, ...]:
    circle = [(place.x + reach, place.y + reach) for reach in (-place.room, place.room)]
    xs, ys = zip(*chain(*place.outlines or [circle]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def region(place: str, name: str, kind: str, shape: "Polygon | MultiPolygon") -> Place:
    """A place with an outline. Its tokens gather in the largest circle that fits inside."""
    import shapely

    radius = shapely.maximum_inscribed_circle(shape, tolerance=0.5)
    x, y = radius.coords[0]
    pieces = sorted(shapely.get_parts(shape), key=lambda piece: piece.distance(shapely.Point(x, y)))
    outline, *more = (
        tuple((round(px, 1), round(py, 1)) for px, py in ring.coords[:-1])
        for ring in shapely.get_rings(pieces)
    )
    room = round(radius.length, 1)
    return Place(place, name, kind, round(x, 1), round(y, 1), room, outline, tuple(more))
