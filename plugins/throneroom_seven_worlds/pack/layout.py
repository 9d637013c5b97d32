"""Where everything lies on the orrery before it first turns.

The orbit is an ellipse, as if seen from one side, so that the worlds fill a wide screen.
"""

import math
from collections.abc import Iterator, Sequence

from throneroom.sdk import Board, Link, Place
from throneroom_seven_worlds.pack.rows import Agency, Region, WorldRow

WIDTH, SKY_HEIGHT, HEIGHT = 2400, 1420, 1620
"""Under the sky is the plinth, which has a drawer for each agency."""
HUB = 1200.0, 718.0
ORBIT = 915, 484
HUB_RADIUS, CAPITAL_RADIUS, WORLD_RADIUS, POLE_RADIUS = 350, 172, 255, 30
ZONES = tuple(f"zone-{number}" for number in range(1, 7))
SHIELDED = ZONES[-1]
BERTH_ROOM = 88

Point = tuple[float, float]

# From the hub, zone by zone. Rockets and meteors wait in a berth beside the zone's world.
_STATIONS = (500, -405), (915, 0), (500, 405), (-500, 405), (-915, 0), (-500, -405)
_BERTHS = (128, -535), (1030, 410), (128, 520), (-128, 520), (-1030, 410), (-128, -535)


def polar(degrees: float, reach: float, about: Point = HUB) -> Point:
    """The point at an angle, clockwise from the top, and a distance from `about`."""
    angle = math.radians(degrees)
    x, y = about[0] + reach * math.sin(angle), about[1] - reach * math.cos(angle)
    return round(x, 1), round(y, 1)


def _from_hub(x: float, y: float) -> Point:
    return HUB[0] + x, HUB[1] + y


def station(zone: int) -> Point:
    """The centre of the world in a zone. Zone 0 is the hub."""
    return _from_hub(*_STATIONS[zone - 1]) if zone else HUB


def berth(zone: int) -> Point:
    return _from_hub(*_BERTHS[zone - 1])


def numeral(zone: int) -> Point:
    x, y = _BERTHS[zone - 1]
    return _from_hub(x, y + math.copysign(BERTH_ROOM + 30, y))


def lay_out(
    worlds: Sequence[WorldRow], regions: Sequence[Region], offices: Sequence[Agency]
) -> Board:
    places = [
        Place(zone, f"Zone {n}", "zone", *berth(n), BERTH_ROOM) for n, zone in enumerate(ZONES, 1)
    ]
    for world in worlds:
        radius = WORLD_RADIUS if world.zone else HUB_RADIUS
        globe = Place(world.id, world.name, "world", *station(world.zone), radius)
        places += [globe, *_regions(globe, [r for r in regions if r.world == world.id])]
    links = [Link(region.world, region.id, "region") for region in regions]
    links += [Link(zone, ZONES[n - 5], "orbit") for n, zone in enumerate(ZONES)]
    return Board([*places, *_offices(offices)], links)


def _regions(globe: Place, regions: Sequence[Region]) -> Iterator[Place]:
    """Lands with winding borders, round the capital or else the pole."""
    centre = globe.x, globe.y
    lands = [region for region in regions if region.kind != "capital"]
    inner = CAPITAL_RADIUS if len(lands) < len(regions) else POLE_RADIUS
    for region in regions:
        if region.kind == "capital":
            ring = tuple(polar(turn, inner, centre) for turn in range(0, 360, 10))
            yield Place(region.id, region.name, region.kind, globe.x, globe.y - 4, 100, ring)
    span = 360 / len(lands)
    reach = max((globe.room + inner) / 2, globe.room * 0.61)
    room = round(min(74, reach * math.radians(span) * 0.38), 1)

    def border(index: int) -> list[Point]:
        """From the inside out. Each has its own bends, and meets both shores squarely."""
        seed = sum(map(ord, lands[index % len(lands)].id))
        points = []
        for part in range(15):
            out = inner + (globe.room - inner) * part / 14
            sway = 9 * math.sin(math.pi * part / 14) * math.sin(seed + part * (0.6 + seed % 4 / 10))
            points.append(polar(span * index + math.degrees(sway / out), out, centre))
        return points

    for index, region in enumerate(lands):
        turns = [span * (index + part / 12) for part in range(1, 12)]
        outline = [*border(index), *(polar(turn, globe.room, centre) for turn in turns)]
        outline += [*border(index + 1)[::-1], *(polar(turn, inner, centre) for turn in turns[::-2])]
        x, y = polar(span * (index + 0.5), reach, centre)
        yield Place(region.id, region.name, region.kind, x, y, room, tuple(outline))


def _offices(agencies: Sequence[Agency]) -> Iterator[Place]:
    """The agencies' places. Each is as wide as its name needs, so that all can be large."""
    letters = [1 + max(6, *map(len, agency.name.split())) for agency in agencies]
    pitch, top, bottom = (WIDTH - 40) / sum(letters), SKY_HEIGHT + 34, HEIGHT - 18
    for index, agency in enumerate(agencies):
        left = round(24 + sum(letters[:index]) * pitch, 1)
        right = round(left + letters[index] * pitch - 8, 1)
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        yield Place(agency.id, agency.name, "agency", (left + right) / 2, bottom - 42, 60, corners)
