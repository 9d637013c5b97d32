"""A game draws its views for its own board. This fits them to an owner's picture of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist

from msgspec import structs

from throneroom.protocol.drawing import GROUND
from throneroom.sdk import BoardPlan, Place, Scenery, Token, View

Point = tuple[float, float]

_MOST_GROWTH = 1.3
"""Of a piece, whose place may be drawn far larger than it needs."""


@dataclass(frozen=True)
class Fit:
    """Takes `start`, on the game's own board, to `end` on the picture, and all about it too."""

    start: Point
    end: Point
    across: float
    down: float
    upright: bool = False
    """What ran from left to right runs from bottom to top."""

    @property
    def scale(self) -> float:
        return min(self.across, self.down)

    def offset(self, x: float, y: float) -> Point:
        x, y = round(x * self.across, 1), round(y * self.down, 1)
        return (y, -x) if self.upright else (x, y)

    def point(self, x: float, y: float) -> Point:
        x, y = self.offset(x - self.start[0], y - self.start[1])
        return round(self.end[0] + x, 1), round(self.end[1] + y, 1)

    def place(self, place: Place) -> Place:
        (x, y), room = self.point(place.x, place.y), round(place.room * self.scale, 2)
        outline = tuple(self.point(*corner) for corner in place.outline)
        return Place(place.id, place.name, place.kind, x, y, room, outline)

    def token(self, token: Token) -> Token:
        fills = token.face or token.layer <= GROUND
        size = round(token.size * (self.scale if fills else min(self.scale, _MOST_GROWTH)), 2)
        is_bare_text = not (token.art or token.face or token.colour)  # white has a dark rim
        offset = token.offset and self.offset(*token.offset)
        ink = "#ffffff" if is_bare_text else token.ink
        return structs.replace(token, size=size, offset=offset, ink=ink)


@dataclass(frozen=True)
class Laying:
    """How a game's places lie on a picture."""

    own: Scenery
    scenery: Scenery
    plan: BoardPlan
    page: Fit
    fits: Mapping[str, Fit]
    printed: frozenset[str]
    """The places that the picture shows. The game's own art of them is left out."""

    def view(self, view: View) -> View:
        """Places that the picture shows cannot move, so then a marker of each moves instead."""
        tokens = self.tokens(view.tokens)
        if self.printed.isdisjoint(view.moved):
            moved = {name: self._centre(at) for name, at in view.moved.items()}
            return structs.replace(view, tokens=tokens, moved=moved)
        return structs.replace(view, tokens=self._markers(view) | tokens, moved={})

    def tokens(self, tokens: dict[str, Token]) -> dict[str, Token]:
        if not self.plan.fits_tokens:
            return tokens
        return {
            name: self.fits[token.place].token(token) if token.place in self.fits else token
            for name, token in tokens.items()
            if token.layer > GROUND or token.place not in self.printed
        }

    def _centre(self, at: Point) -> Point:
        """Where another place began is where that one was laid."""
        began = (place.id for place in self.own.places.values() if (place.x, place.y) == at)
        laid = self.scenery.places.get(next(began, ""))
        return (laid.x, laid.y) if laid else self.page.point(*at)

    def _markers(self, view: View) -> dict[str, Token]:
        stops = [place for place in self.own.places.values() if place.kind == self.plan.moves_among]
        arts = {token.place: token.art for token in view.tokens.values() if token.layer <= GROUND}
        markers = {}
        for name, at in view.moved.items() if stops else ():
            stop = min(stops, key=lambda place: dist((place.x, place.y), at))
            title, size = self.own.places[name].name, stop.room * 1.1
            tip = f"{title}\nIn {stop.name}"
            marker = Token(arts.get(name, ""), stop.id, size, tag=title, tip=tip)
            markers[f"{name} marker"] = self.fits[stop.id].token(marker)
        return markers
