"""Finding what has changed on the map by comparing two public views.

So it serves any game, and a change that Control makes by hand is found like any other.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import product
from math import dist, inf

from msgspec import structs

from throneroom.protocol.changes import Change
from throneroom.sdk import Piece, Place
from throneroom.table.views.cache import ViewCache

Forces = dict[str, tuple[str, Piece]]
"""By token: what the force is called, and its piece."""


def changes_between(
    before: ViewCache, after: ViewCache, routes: Collection[tuple[str, str]] = ()
) -> list[Change]:
    """`routes` are the ends of journeys that the log tells of. Heaps have no other identity."""
    places = after.match.loaded.scenery.places
    found = [*_conquests(before, after)]
    if before.view is not after.view or before.match.game.pieces != after.match.game.pieces:
        found += _marches(_forces(before), _forces(after), places, routes)
    return [change for change in found if change.place in places]


def fold(turn: list[Change], change: Change, *, corrects: bool) -> Change | None:
    """Add a change to the turn's. Returns the earlier one that it was merged with, as it was.

    The result is last in the list, unless the two came to nothing.
    Only a change that `corrects` the map cancels a new force against a lost one.
    """
    for index in reversed(range(len(turn))):
        if merged := _merged(turn[index], change, corrects):
            earlier = turn.pop(index)
            if is_something(merged):
                turn.append(merged)
            return earlier
    turn.append(change)
    return None


def is_something(change: Change) -> bool:
    if change.kind == "taken":
        return change.sides != change.former
    return change.count > 0 and change.origin != change.place


def _merged(old: Change, new: Change, corrects: bool) -> Change | None:
    if old.kind == new.kind == "taken":
        return structs.replace(old, sides=new.sides) if old.place == new.place else None
    if (old.sides, old.force) != (new.sides, new.force):
        return None
    if (old.kind, old.origin, old.place) == (new.kind, new.origin, new.place):
        return structs.replace(old, count=old.count + new.count)
    if old.kind == new.kind == "moved" and (old.place, old.count) == (new.origin, new.count):
        return structs.replace(old, place=new.place)
    if corrects and {old.kind, new.kind} == {"raised", "lost"} and old.place == new.place:
        left = old.count - new.count
        return structs.replace(old, kind=old.kind if left > 0 else new.kind, count=abs(left))
    return None


def _conquests(before: ViewCache, after: ViewCache) -> Iterator[Change]:
    old, new = (
        {place: shade.holders for place, shade in views.view.shades.items()}
        for views in (before, after)
    )
    for place in old | new:
        if old.get(place, ()) != new.get(place, ()):
            yield Change("taken", place, new.get(place, ()), old.get(place, ()))


def _forces(views: ViewCache) -> Forces:
    game = views.outlook.known_to(None)
    invented = game.umpiring.tokens.values()
    pieces = game.pieces.by_id | {t.id: Piece(t.id, t.name, t.owner, t.place) for t in invented}
    return {
        name: (token.force, pieces[name])
        for name, token in views.view.tokens.items()
        if token.force and name in pieces
    }


def _marches(
    old: Forces, new: Forces, places: Mapping[str, Place], routes: Collection[tuple[str, str]]
) -> Iterator[Change]:
    """Pair what has left one place with what has come to another. The rest is lost or new."""
    gains: dict[tuple[str, str, str], Counter[str]] = {}
    for forces, others, sign in ((old, new, -1), (new, old, 1)):
        for force, piece in (each for key, each in forces.items() if others.get(key) != each):
            alike = force, piece.owner, "" if piece.heap else piece.id
            gains.setdefault(alike, Counter())[piece.place] += sign * piece.count

    def remoteness(ends: tuple[str, str]) -> tuple[bool, float]:
        spots = [(places[place].x, places[place].y) for place in ends if place in places]
        return ends not in routes, dist(*spots) if len(spots) == 2 else inf

    for (force, owner, _), net in gains.items():
        sides = (owner,) if owner else ()
        gained, left = +net, -net
        for origin, place in sorted(product(left, gained), key=remoteness):
            if count := min(left[origin], gained[place]):
                left[origin] -= count
                gained[place] -= count
                yield Change("moved", place, sides, origin=origin, force=force, count=count)
        for place, count in (+gained).items():
            yield Change("raised", place, sides, force=force, count=count)
        for place, count in (+left).items():
            yield Change("lost", place, sides, force=force, count=count)
