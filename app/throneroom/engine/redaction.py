"""The game as one viewer knows it, built from nothing by copying in what they may see."""

from collections import defaultdict
from functools import cache, cached_property
from typing import Annotated, Any, TypeVar, get_origin, get_type_hints

from msgspec import Struct

from throneroom.sdk import CONTROL, FACE_DOWN, Game
from throneroom.sdk.state.cards import Cards, Zone
from throneroom.sdk.state.flow import Flow, Frame, Stack
from throneroom.sdk.state.holdings import Statuses, Stocks
from throneroom.sdk.state.visibility import Sight

T = TypeVar("T", bound=Struct)
H = TypeVar("H", Stocks, Statuses)

_CONTAINERS = ("pieces", "stocks", "statuses", "cards", "umpiring")


@cache
def sights(cls: Any) -> dict[str, Sight]:
    """Who sees each field. A game must mark its fields; a step's are public unless marked."""
    hints = get_type_hints(cls, include_extras=True)
    is_game = issubclass(cls, Game)
    found = {}
    for name in cls.__struct_fields__:
        marks = hints[name].__metadata__ if get_origin(hints[name]) is Annotated else ()
        mark = next((mark for mark in marks if isinstance(mark, Sight)), None)
        if is_game and name in _CONTAINERS:
            continue
        if is_game and mark is None:
            raise TypeError(f"{cls.__name__}.{name} must be marked Public, Own or Hidden")
        found[name] = mark or Sight.PUBLIC
    return found


def _secret_fields(step: object) -> dict[str, Sight]:
    kind: Any = type(step)
    return _secret_fields_of(kind)


@cache
def _secret_fields_of(cls: Any) -> dict[str, Sight]:
    fields = sights(cls) if issubclass(cls, Struct) else {}
    return {name: sight for name, sight in fields.items() if sight is not Sight.PUBLIC}


class Redactor:
    """Of one unchanging state. The public part is made once, and each seat's own is added to it.

    What it gives shares its parts with the real game, and so is only to be read.
    """

    def __init__(self, game: Game[Any], earlier: "Redactor | None" = None) -> None:
        """What an `earlier` one made of a container still holds if they share its entries."""
        self._game = game
        if earlier:
            was, made = earlier._game, vars(earlier)
            holds = {
                "_hides_pieces": was.pieces.by_id is game.pieces.by_id,
                "_zones": was.cards.zones is game.cards.zones,
                "_stocks": _are_shared(was.stocks, game.stocks),
                "_statuses": _are_shared(was.statuses, game.statuses),
            }
            vars(self).update((name, made[name]) for name in holds if holds[name] and name in made)

    def of(self, viewer: str | None) -> Game[Any]:
        game = self._game
        if viewer == CONTROL:
            return game
        zones, hands = self._zones
        containers = {
            "pieces": game.pieces.known_to(viewer) if self._hides_pieces else game.pieces,
            "stocks": _holdings(game.stocks, self._stocks, viewer),
            "statuses": _holdings(game.statuses, self._statuses, viewer),
            "cards": Cards(zones | hands.get(viewer, {})),
            "umpiring": game.umpiring.known_to(viewer),
        }
        known = _visible(game, viewer, containers)
        known.components = game.components
        known.flow = Flow(
            [
                _known_stack(stack, viewer) if viewer in owners else public
                for stack, public, owners in self._stacks
            ]
        )
        return known

    @cached_property
    def _hides_pieces(self) -> bool:
        return any(piece.seen_by is not None for piece in self._game.pieces.by_id.values())

    @cached_property
    def _zones(self) -> tuple[dict[str, Zone], dict[str | None, dict[str, Zone]]]:
        public = dict(self._game.cards.zones)
        own: dict[str | None, dict[str, Zone]] = defaultdict(dict)
        for name, zone in self._game.cards.zones.items():
            if zone.top or zone.bottom:
                public[name] = zone.known_to(None)
                for knowers in (zone.seen_by, *zone.top, *zone.bottom):
                    for seat in knowers or ():
                        own[seat][name] = own[seat].get(name) or zone.known_to(seat)
            elif zone.seen_by is not None and zone.cards:
                public[name] = Zone(zone.family, [FACE_DOWN] * len(zone.cards), zone.seen_by)
                for seat in zone.seen_by:
                    own[seat][name] = zone
        return public, own

    @cached_property
    def _stocks(self) -> dict[str | None, dict[str, Any]]:
        return _by_viewer(self._game.stocks)

    @cached_property
    def _statuses(self) -> dict[str | None, dict[str, Any]]:
        return _by_viewer(self._game.statuses)

    @cached_property
    def _stacks(self) -> list[tuple[Stack[Any], Stack[Any], list[str]]]:
        """Each with how it looks in public, and the seats to whom it looks otherwise."""
        return [(s, _known_stack(s, None), _owners(s)) for s in self._game.flow.stacks]


def _owners(stack: Stack[Any]) -> list[str]:
    return [
        seat
        for frame in stack.frames
        for name, sight in _secret_fields(frame.step).items()
        if sight is Sight.OWN
        for seat in getattr(frame.step, name)
    ]


def _are_shared(was: H, now: H) -> bool:
    return was.held is now.held and was.secret == now.secret


def _by_viewer(holdings: Stocks | Statuses) -> dict[str | None, dict[str, Any]]:
    """Sorted, because the order of holders could tell when a hidden one came and went."""
    seen: dict[str | None, dict[str, Any]] = defaultdict(dict)
    for holder in sorted(holdings.held) if holdings.secret else ():
        for viewer in holdings.secret.get(holder, (None,)):
            seen[viewer][holder] = holdings.held[holder]
    return seen


def _holdings(whole: H, seen: dict[str | None, dict[str, Any]], viewer: str | None) -> H:
    return type(whole)(seen[None] | seen[viewer], whole.secret) if whole.secret else whole


def _known_stack(stack: Stack[Any], viewer: str | None) -> Stack[Any]:
    frames = []
    for frame in stack.frames:
        step = frame.step
        known = _visible(step, viewer, {}) if step and _secret_fields(step) else step
        frames.append(Frame(frame.id, known, frame.begun))
    return Stack(frames, stack.parent)


def _visible(whole: T, viewer: str | None, values: dict[str, Any]) -> T:
    for name, sight in sights(type(whole)).items():
        if sight is Sight.PUBLIC:
            values[name] = getattr(whole, name)
        elif sight is Sight.OWN:
            entries = getattr(whole, name)
            values[name] = {viewer: entries[viewer]} if viewer in entries else {}
    return type(whole)(**values)
