"""Moving, adding and removing pieces, and claiming regions."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from throneroom.sdk import (
    CONTROL,
    Ask,
    Glide,
    Piece,
    Place,
    Refusal,
    Standing,
    action,
    counted,
    listed,
    part,
)
from throneroom_open_table.pack.ground import OPEN_GROUND
from throneroom_open_table.pack.pieces import MOST_PIECES, Kind
from throneroom_open_table.pack.reference import MOVING
from throneroom_open_table.pack.rows import MOST
from throneroom_open_table.pack.shelf import BOX, pile_at, spare_at
from throneroom_open_table.rules.undoing import remember, undoable
from throneroom_open_table.rules.zones import discard_from_board
from throneroom_open_table.state import CARD, HOLDER, Change, OpenTable

Point = tuple[float, float]
MOST_BUTTONS = 6


@dataclass(frozen=True, slots=True)
class _Movable:
    """A piece, or the spares of a kind."""

    id: str
    name: str
    kind: str
    owner: str = ""
    stuck: bool = False


def bring_on(game: OpenTable, kind: str, owner: str, place: str, point: Point | None) -> str:
    """One figure, which never stacks. Gives its id."""
    game.made += 1
    return game.pieces.put(f"{kind}#{game.made}", kind, owner, place, point=point).id


def ask_point(game: OpenTable, ask: Ask, question: str, *, or_shelf: bool) -> tuple[str, Point]:
    """The point, and the place there. Any part of the shelf is the box."""
    ground, shelf = game.components.ground, game.components.shelf
    x, y = ask.point(question, (0, 0, shelf.width, shelf.bottom if or_shelf else shelf.top))
    return BOX if y > shelf.top else ground.board.place_at(x, y) or OPEN_GROUND, (x, y)


def where(game: OpenTable, word: str, place: str) -> str:
    """Such as ` to Eel Fen`. Open ground goes without saying."""
    return "" if place == OPEN_GROUND else f" {word} {game.components.ground.places[place].name}"


class Moving(Standing[OpenTable]):
    """Control moves any piece any distance. A mirrored table has only the map tools."""

    def open_to(self, game: OpenTable) -> list[str]:
        return [*game.playing, *[CONTROL] * game.has_control]

    @action(MOVING, "Move", public=True, listed=False, weight=4)
    def move(self, game: OpenTable, ask: Ask) -> None:
        seat, kinds = ask.seat, game.components.kinds
        spares = {spare_at(kind.id): kind for kind in kinds.values()}
        own = seat, game.side_of(seat)
        groups, listed_apart = _in_reach(game, seat)
        movables = [thing for group in listed_apart for thing in _movables(game, group)]
        movables += [_Movable(at, f"A new {kind.name}", kind.id) for at, kind in spares.items()]

        def why_not(thing: _Movable) -> Refusal | None:
            if thing.id in spares:
                return _why_not_added(game, seat, spares[thing.id])
            if thing.stuck and not _may_remove(game, seat, game.pieces[thing.id]):
                return Refusal(f"{thing.name} has nowhere to go.")
            return None

        def groups_by_id(key: str) -> tuple[str, ...]:
            piece = game.pieces.by_id.get(key)
            return groups_of(piece.kind, piece.owner) if piece else ()

        key = ask.grouped_piece(
            "Move which piece?",
            movables,
            groups,
            partial(_movables, game),
            groups_by_id,
            unless=why_not,
            whose=lambda thing: seat if thing.owner in own else "",
        ).id
        if key in spares:
            _add(game, ask, spares[key])
        elif (piece := game.pieces[key]).kind in kinds and kinds[piece.kind].snaps:
            _move_snapped(game, ask, piece, kinds[piece.kind])
        else:
            _move_freely(game, ask, piece)

    @action(MOVING, "Claim", public=True, listed=False, weight=0.5)
    def claim(self, game: OpenTable, ask: Ask) -> None:
        side = game.side_of(ask.seat)
        region = _ask_region(game, ask, "Claim which region?", lambda holder: holder != side)
        ask.commit()
        _hand_over(game, ask.seat, region.id, side)
        game.log(f"{game.name(ask.seat)} claims {region.name}.", at=region.id)

    @action(MOVING, "Give up", public=True, listed=False, weight=0.1)
    def give_up(self, game: OpenTable, ask: Ask) -> None:
        own = ask.seat, game.side_of(ask.seat)
        region = _ask_region(game, ask, "Give up which region?", lambda holder: holder in own)
        ask.commit()
        _hand_over(game, ask.seat, region.id, "")
        game.log(f"{game.name(ask.seat)} gives up {region.name}.", at=region.id)


def _ask_region(game: OpenTable, ask: Ask, question: str, fits: Callable[[str], bool]) -> Place:
    parts = game.components
    if ask.seat == CONTROL:
        raise Refusal("Control says who holds a region in the Map tab.")
    if not game.allows(parts.claimed_by, ask.seat):
        raise Refusal(f"{game.only(parts.claimed_by)} may say who holds a region.")
    places = parts.ground.places.values()
    return ask.place(question, [p for p in places if fits(game.statuses.get(p.id, HOLDER))])


def _hand_over(game: OpenTable, seat: str, region: str, side: str) -> None:
    remember(game, seat, Change(claim=(region, game.statuses.get(region, HOLDER), side)))
    game.statuses.set(region, HOLDER, side)


def _new_owner(game: OpenTable, seat: str, kind: Kind) -> str:
    return "" if kind.colour else game.side_of(seat)


def _why_not_added(game: OpenTable, seat: str, kind: Kind) -> Refusal | None:
    if not game.allows(kind.added_by, seat, _new_owner(game, seat, kind)):
        return Refusal(f"{game.only(kind.added_by)} may add {kind.name}.")
    return None


def require_room(game: OpenTable) -> None:
    """Refuse if the board is full. Call it after a first question, or that reads every piece."""
    if len(game.pieces.by_id) >= MOST_PIECES:
        raise Refusal(f"The board has room for {MOST_PIECES} pieces. Remove one first.")


def _may_remove(game: OpenTable, seat: str, piece: Piece) -> bool:
    kind = game.components.kinds.get(piece.kind)
    return not kind or game.allows(kind.added_by, seat, piece.owner)


@part
def who_moves(game: OpenTable, kind: str, owner: str) -> str:
    """What anyone else is told on trying. Empty if anyone may."""
    found = game.components.kinds[kind]
    if not found.moved_by or all(game.allows(found.moved_by, seat, owner) for seat in game.seats):
        return ""
    what = f"{game.name(owner)}'s {found.name}" if owner else found.name
    return f"{game.only(found.moved_by, owner)} may move {what}."


def groups_of(kind: str, owner: str) -> tuple[str, str]:
    """All of a kind, and those of them that are one owner's."""
    return f"{kind}/*", f"{kind}/{owner}"


@part
def _in_reach(game: OpenTable, seat: str) -> tuple[dict[str, str], list[str]]:
    """The groups of pieces that a seat may move: those that are offered whole, and the rest.

    No piece is read for the first, so that a move redraws nobody's offer.
    """
    whole: dict[str, str] = {}
    apart = [groups_of(CARD, "")[0]]
    owners, own = ["", *game.components.people.sides], (seat, game.side_of(seat))
    for kind in game.components.kinds.values():
        allowed = [owner for owner in owners if game.allows(kind.moved_by, seat, owner)]
        every = [groups_of(kind.id, "")[0]] * (allowed == owners)
        if _may_be_stuck(game, kind.id):
            apart += every or [groups_of(kind.id, owner)[1] for owner in allowed]
        else:
            whole |= dict.fromkeys(every, "") | {
                groups_of(kind.id, owner)[1]: seat if owner in own else ""
                for owner in (own if every else allowed)
            }
    return whole, apart


@part
def _may_be_stuck(game: OpenTable, of_kind: str) -> bool:
    kind, regions = game.components.kinds[of_kind], game.components.ground.places
    pieces = (Piece("", of_kind, "", place) for place in [OPEN_GROUND, *regions])
    return kind.snaps and not all(_has_a_way(game, piece, kind) for piece in pieces)


@part
def _movables(game: OpenTable, group: str) -> list[_Movable]:
    of_kind, _, whose = group.rpartition("/")
    kind, owner, things = game.components.kinds.get(of_kind), None if whose == "*" else whose, []
    for piece in game.pieces.find(of_kind, owner=owner):
        stuck = bool(kind and kind.snaps and not _has_a_way(game, piece, kind))
        things.append(_Movable(piece.id, game.describe(piece), piece.kind, piece.owner, stuck))
    return things


def _has_a_way(game: OpenTable, piece: Piece, kind: Kind) -> bool:
    ground = game.components.ground
    if piece.place == OPEN_GROUND or (kind.steps is None and not kind.along):
        return any(region != piece.place for region in ground.places)
    return kind.steps != 0 and bool(ground.board.neighbours(piece.place, *kind.along))


def routes(game: OpenTable, piece: Piece, kind: Kind) -> dict[str, tuple[str, ...]]:
    """To each region that a piece can reach in one move. From open ground it can reach any."""
    ground = game.components.ground
    if piece.place == OPEN_GROUND or (kind.steps is None and not kind.along):
        return {region: (piece.place, region) for region in ground.places if region != piece.place}
    longest = len(ground.places) if kind.steps is None else kind.steps
    found = ground.board.routes(piece.place, *kind.along)
    return {end: route for end, route in found.items() if 1 <= len(route) - 1 <= longest}


def _too_far(kind: Kind) -> Refusal:
    if kind.steps == 0:
        return Refusal(f"{kind.name} stays where it is put.")
    far = f" {counted(kind.steps, 'step')} at most" if kind.steps else ""
    along = f" along {listed(f'{way}s' for way in kind.along)}" if kind.along else ""
    return Refusal(f"{kind.name} moves{far + ',' * bool(along) if far else ' only'}{along}.")


def _add(game: OpenTable, ask: Ask, kind: Kind) -> None:
    require_room(game)
    owner, point = _new_owner(game, ask.seat, kind), None
    if kind.snaps:
        place = ask.place("Put it where?", game.components.ground.places.values()).id
    else:
        place, point = ask_point(game, ask, "Put it where?", or_shelf=False)
    if owner == CONTROL:
        owner = ask.one("Whose is it?", game.sides)
    ask.commit()
    key = game.pieces.heap_id(kind.id, owner, place)
    with undoable(game, ask.seat, *[key] * kind.snaps):
        if kind.snaps:
            game.pieces.add(
                kind.id, owner, place, int(game.pieces.count(kind.id, owner, place) < MOST)
            )
        else:
            key = bring_on(game, kind.id, owner, place, point)
    what = _called(game, ask.seat, game.pieces[key])
    game.log(f"{game.name(ask.seat)} adds {what}{where(game, 'at', place)}.", at=place)


def _move_snapped(game: OpenTable, ask: Ask, piece: Piece, kind: Kind) -> None:
    if ask.seat == CONTROL:
        kind = replace(kind, steps=None, along=())
    parts, ways, origin = game.components, routes(game, piece, kind), piece.place
    places = [place for place in parts.ground.places.values() if place.id != origin]
    places += [parts.shelf.places[BOX]] * _may_remove(game, ask.seat, piece)
    target = ask.place(
        "To where?",
        places,
        unless=lambda place: None if place.id in ways or place.id == BOX else _too_far(kind),
        route=lambda place: ways.get(place.id, ()) if kind.steps or kind.along else (),
        preview=lambda place: "Remove it" if place.id == BOX else "",
    ).id
    count = _ask_count(ask, piece)
    ask.commit()
    who, what = game.name(ask.seat), _called(game, ask.seat, piece, count)
    after = game.pieces.heap_id(piece.kind, piece.owner, target) if piece.heap else piece.id
    with undoable(game, ask.seat, piece.id, after):
        if target != BOX:
            game.pieces.move(piece.id, target, count)
        elif piece.heap:
            game.pieces.add(piece.kind, piece.owner, origin, -count)
        else:
            game.pieces.remove(piece.id)
    if target == BOX:
        game.log(f"{who} removes {what}{where(game, 'from', origin)}.", at=origin)
    else:
        text = f"{who} moves {what}{where(game, 'from', origin)}{where(game, 'to', target)}."
        game.log(text, at=target, glide=Glide(after, ways[target]))


def _ask_count(ask: Ask, piece: Piece) -> int:
    if not piece.heap or piece.count == 1:
        return 1
    if piece.count > MOST_BUTTONS:
        return ask.number("How many?", 1, piece.count, piece.count)
    counts = range(piece.count, 0, -1)
    return ask.one("How many?", counts, label=lambda n: f"All {n}" if n == counts[0] else str(n))


def _move_freely(game: OpenTable, ask: Ask, piece: Piece) -> None:
    place, point = ask_point(game, ask, "To where?", or_shelf=_may_remove(game, ask.seat, piece))
    ask.commit()
    who, what, origin = game.name(ask.seat), _called(game, ask.seat, piece), piece.place
    with undoable(game, ask.seat, piece.id) as change:
        if place != BOX:
            game.pieces.move(piece.id, place, point=point)
            game.log(f"{who} moves {what}{where(game, 'to', place)}.", at=place)
        elif piece.kind == CARD:
            change.card = discard_from_board(game, piece.id)
            title = game.components.faces[game.cards[pile_at(change.card.deck)][-1]].title
            game.log(f"{who} discards {title} from the board.")
        else:
            game.pieces.remove(piece.id)
            game.log(f"{who} removes {what}{where(game, 'from', origin)}.", at=origin)


def _called(game: OpenTable, seat: str, piece: Piece, count: int = 1) -> str:
    """A piece in words, without its owner if that is who moves it."""
    words = game.describe(piece, count)
    is_own = piece.owner in (seat, game.side_of(seat))
    return words.removeprefix(f"{game.name(piece.owner)}'s ") if is_own else words
