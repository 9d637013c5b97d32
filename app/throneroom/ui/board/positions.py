"""Where each token stands, and what is under a point."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import structs
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from throneroom.protocol.drawing import CARD, GROUND
from throneroom.sdk import Place, Scenery, Token

Point = tuple[float, float]
CARD_SHAPE = CARD["width"] / CARD["height"]


def extent(token: Token, size: float) -> tuple[float, float]:
    """How wide and how high a token of this size is."""
    narrow = size * CARD_SHAPE if token.face else size
    return (size, narrow) if token.turned else (narrow, size)


@dataclass(frozen=True, slots=True)
class PlacedToken:
    token: Token
    x: float
    y: float

    @property
    def size(self) -> float:
        return self.token.size

    @property
    def point(self) -> QPointF:
        return QPointF(self.x, self.y)


class Places:
    """Where each place is at present, which is not always where the scenery put it."""

    def __init__(self, scenery: Scenery) -> None:
        self.printed = scenery.places
        self.all = dict(scenery.places)
        self.shapes = {name: _shape(place) for name, place in self.all.items()}
        self.shifts: dict[str, Point] = {}
        self._riders = scenery.riders

    def move(self, centres: Mapping[str, Point]) -> None:
        """These places and their riders go to new centres, and all others go back."""
        shifts = {
            name: (x - self.printed[name].x, y - self.printed[name].y)
            for name, (x, y) in centres.items()
            if name in self.printed
        }
        carried = {rider: shifts[by] for rider, by in self._riders.items() if by in shifts}
        before, self.shifts = self.shifts, carried | shifts
        for name, place in self.printed.items():
            if self.shifts.get(name) != before.get(name):
                dx, dy = self.shifts.get(name, (0, 0))
                rings = [tuple((x + dx, y + dy) for x, y in ring) for ring in place.outlines]
                outline, *more = rings or [()]
                moved = structs.replace(
                    place,
                    x=place.x + dx,
                    y=place.y + dy,
                    outline=outline,
                    more_outlines=tuple(more),
                )
                self.all[name], self.shapes[name] = moved, _shape(moved)

    def point(self, place: str) -> QPointF:
        return QPointF(self.all[place].x, self.all[place].y)

    def at(self, point: QPointF) -> str:
        """The smallest place there, or an empty string."""
        there = [name for name, shape in self.shapes.items() if shape.contains(point)]
        return min(there, key=lambda name: self.all[name].room, default="")


def _shape(place: Place) -> QPainterPath:
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.OddEvenFill if place.more_outlines else Qt.FillRule.WindingFill)
    for outline in place.outlines:
        shape.addPolygon(QPolygonF([QPointF(*corner) for corner in outline]))
        shape.closeSubpath()
    if not place.outline:
        shape.addEllipse(QPointF(place.x, place.y), place.room, place.room)
    return shape


def place_tokens(
    places: Mapping[str, Place], tokens: Mapping[str, Token]
) -> dict[str, PlacedToken]:
    """Each token at its offset from its point, or from where its place now is, in drawing order."""
    return {
        name: PlacedToken(token, origin[0] + dx, origin[1] + dy)
        for name, token in sorted(tokens.items(), key=lambda pair: pair[1].layer)
        for place in [places.get(token.place)]
        if (origin := token.point or (place and (place.x, place.y)))
        for dx, dy in [token.offset or (0, 0)]
    }


def tokens_at(standing: Mapping[str, PlacedToken], point: QPointF, least: float) -> list[str]:
    """Those within reach of a point, nearest first. `least` keeps tiny tokens easy to hit."""
    x, y = point.x(), point.y()
    near = [
        (math.hypot(spot.x - x, spot.y - y), name)
        for name, spot in standing.items()
        if spot.token.layer > GROUND
        if abs(spot.x - x) <= (reach := max(spot.size / 2, least)) and abs(spot.y - y) <= reach
        for wide, high in [extent(spot.token, spot.size)]
        if abs(spot.x - x) <= max(wide / 2, least) and abs(spot.y - y) <= max(high / 2, least)
    ]
    return [name for _, name in sorted(near)]
