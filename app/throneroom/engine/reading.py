"""A game that notes what is read of it, so that a drawing of it can be kept.

Rules see no difference. The keys that are noted are those that `writes.py` gives for a change:

| Read | Key |
|---|---|
| a field of the game | `field` |
| one entry of a dict or container, or whether a step's list holds an id | `(name, id)` |
| one stock or status of one holder | `(name, holder, entry)` |
| all of one | `(name, ALL)` |
| a search of a container | `(name, what, value)` |
| the steps of a class, or those of them that name a seat | `(STEPS, class, seat)` |
| what is open to a seat | `(OPEN, seat)` |
"""

from collections.abc import Callable, Collection, Hashable
from functools import cache
from typing import Any, Final, Self, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from throneroom.engine.parts import Parts
from throneroom.engine.redaction import sights
from throneroom.sdk import Game, Piece
from throneroom.sdk.state.cards import Cards
from throneroom.sdk.state.flow import Flow, Frame, Stack
from throneroom.sdk.state.holdings import Statuses, Stocks
from throneroom.sdk.state.pieces import Pieces
from throneroom.sdk.state.visibility import Sight

T = TypeVar("T")

ALL: Final = None
STEPS: Final = "the steps"
OPEN: Final = "what is open"


class _Noting:
    """Of a dict or a list. Any use that has no finer key reads all of it."""

    parts: Parts
    name: Hashable

    def named(self, name: Hashable, parts: Parts) -> Self:
        self.name, self.parts = name, parts
        return self

    def __init_subclass__(cls) -> None:
        def noting(method: Callable[..., Any]) -> Callable[..., Any]:
            def noted(self: _Noting, *args: object, **keywords: object) -> Any:
                self.parts.reads.add((self.name, ALL))
                return method(self, *args, **keywords)

            return noted

        plain = cls.__bases__[-1]
        for name, method in vars(plain).items():
            if callable(method) and name not in (*vars(cls), *_NOT_READS):
                setattr(cls, name, noting(method))

    def __reduce_ex__(self, _: object) -> Any:
        """A copy is plain."""
        plain = type(self).__bases__[-1]
        return plain, (plain(self),)


_NOT_READS = ("__new__", "__init__", "__getattribute__", "__class_getitem__", "fromkeys")


class _Dict(_Noting, dict[str, Any]):
    def __getitem__(self, key: str) -> Any:
        self.parts.reads.add((self.name, key))
        return dict.__getitem__(self, key)

    def __contains__(self, key: object) -> bool:
        self.parts.reads.add((self.name, key))
        return dict.__contains__(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        self.parts.reads.add((self.name, key))
        return dict.get(self, key, default)

    def within(self, holder: str, entry: str) -> Any:
        self.parts.reads.add((self.name, holder, entry))
        return dict.get(self, holder, {}).get(entry)


class _List(_Noting, list[Any]):
    def __contains__(self, item: object) -> bool:
        self.parts.reads.add((self.name, item if type(item) is str else ALL))
        return list.__contains__(self, item)

    def __radd__(self, before: list[Any]) -> list[Any]:
        return [*before, *self]


class _Pieces(Pieces, dict=True):
    by_id: _Dict

    def find(
        self,
        kind: str | Collection[str] | None = None,
        *,
        owner: str | None = None,
        place: str | None = None,
    ) -> list[Piece]:
        reads = self.by_id.parts.reads
        if owner is not None or place is not None:
            reads.add(("pieces", "owner", owner) if place is None else ("pieces", "place", place))
        elif kind is None:
            reads.add(("pieces", ALL))
        else:
            reads.update(("pieces", "kind", k) for k in ([kind] if isinstance(kind, str) else kind))
        return Pieces(vars(self)["plain"]).find(kind, owner=owner, place=place)


class _Stocks(Stocks):
    held: _Dict

    def get(self, holder: str, stock: str) -> int:
        return int(self.held.within(holder, stock) or 0)

    def holders(self, name: str) -> list[str]:
        self.held.parts.reads.add(("stocks", "entry", name))
        return super().holders(name)


class _Statuses(Statuses):
    held: _Dict

    def get(self, holder: str, status: str) -> str:
        return str(self.held.within(holder, status) or "")

    def has(self, holder: str, status: str) -> bool:
        return self.held.within(holder, status) is not None

    def holders(self, name: str) -> list[str]:
        self.held.parts.reads.add(("statuses", "entry", name))
        return super().holders(name)

    def having(self, status: str, value: str) -> list[str]:
        self.held.parts.reads.add(("statuses", "value", (status, value)))
        return super().having(status, value)


class _Cards(Cards):
    zones: _Dict

    def is_empty(self, zone: str) -> bool:
        self.zones.parts.reads.add(("cards", "empty", zone))
        return not dict.__getitem__(self.zones, zone).cards


class _Flow(Flow[Any], dict=True):
    """`stacks` notes a read of every step. The two searches go by the plain flow."""

    stacks: _List

    def steps(self, kind: Any, naming: str = "") -> list[Any]:
        self.stacks.parts.reads.add((STEPS, kind, naming))
        return self.plain.steps(kind, naming)

    def current(self, kind: Any) -> Any:
        self.stacks.parts.reads.add((STEPS, kind, ""))
        return self.plain.current(kind)

    @property
    def plain(self) -> Flow[Any]:
        return Flow(list.copy(self.stacks))


def noting(
    known: Game[Any], stacks: list[Stack[Any]], parts: Parts, viewer: str | None
) -> Game[Any]:
    """The same game, noting its reads in `parts`. Each of its `stacks` is from `noting_stack`."""
    kind: Any = type(known)
    values = structs.asdict(known)
    for name in keyed_fields(kind):
        if sights(kind)[name] is Sight.PUBLIC:
            values[name] = _Dict(values[name]).named(name, parts)
    pieces = _Pieces(_Dict(known.pieces.by_id).named("pieces", parts))
    vars(pieces)["plain"] = known.pieces.by_id
    values |= {
        "pieces": pieces,
        "stocks": _Stocks(_Dict(known.stocks.held).named("stocks", parts), known.stocks.secret),
        "statuses": _Statuses(
            _Dict(known.statuses.held).named("statuses", parts), known.statuses.secret
        ),
        "cards": _Cards(_Dict(known.cards.zones).named("cards", parts)),
    }
    game: Game[Any] = _noting_class(kind)(**values)
    flow = _Flow(_List(stacks).named(STEPS, parts))
    vars(game).update(components=known.components, flow=flow, _parts=parts, _viewer=viewer)
    return game


def afresh(game: Game[Any]) -> Game[Any]:
    """A noting game without what its cached properties hold, whose reads another part noted."""
    copy = structs.replace(game)
    vars(copy).update((name, vars(game)[name]) for name in _ENGINES)
    return copy


_ENGINES = ("components", "flow", "_parts", "_viewer")


def read_whole(drawn: T) -> T:
    """Note any of the game's dicts that a drawing holds as it is: encoding one notes nothing."""
    for value in structs.astuple(drawn) if isinstance(drawn, Struct) else (drawn,):
        if isinstance(value, _Noting):
            value.parts.reads.add((value.name, ALL))
    return drawn


def step_on_top(game: Game[Any], stack: int) -> Any:
    """The step that a noting game is playing on one of its stacks."""
    stacks: Any = game.flow.stacks
    frame = list.__getitem__(stacks, stack).frames[-1]
    stacks.parts.reads.add((STEPS, frame.id))
    return frame.step


def noting_stack(stack: Stack[Any], parts: Parts) -> Stack[Any]:
    """A step that waits for many seats lists those who are done, and each asks only of itself."""
    top = stack.frames[-1] if stack.frames else Frame(0)
    kind: Any = type(top.step)
    if not (top.step and (names := listing_fields(kind))):
        return stack
    lists = {name: _List(getattr(top.step, name)).named((top.id, name), parts) for name in names}
    frame = Frame(top.id, structs.replace(top.step, **lists), top.begun)
    return Stack([*stack.frames[:-1], frame], stack.parent)


@cache
def keyed_fields(kind: Any) -> list[str]:
    """A game's fields that are dicts by id."""
    hints = _hints(kind).items()
    return [n for n, hint in hints if get_origin(hint) is dict and get_args(hint)[0] is str]


@cache
def listing_fields(kind: Any) -> list[str]:
    """A step's fields that are lists of ids."""
    return [name for name, hint in _hints(kind).items() if hint == list[str]]


def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {name: hints[name] for name in getattr(kind, "__struct_fields__", ())}


@cache
def _noting_class(kind: Any) -> Any:
    def remembered(self: Any, draw: Callable[..., T], *about: Hashable) -> T:
        value: T = self._parts.get((draw, self._viewer, *about), _alone, draw, self, about)
        return value

    def field(name: str) -> property:
        read = getattr(kind, name).__get__

        def get(self: Any) -> Any:
            self._parts.reads.add(name)
            return read(self)

        def get_own(self: Any) -> Any:
            self._parts.reads.add((name, self._viewer))
            return get(self)

        return property(get_own if sights(kind).get(name) is Sight.OWN else get)

    subclass = type(kind)(kind.__name__, (kind,), {"_remembered": remembered})
    for name in kind.__struct_fields__:
        setattr(subclass, name, field(name))
    return subclass


def _alone(draw: Callable[..., T], game: Game[Any], about: tuple[Hashable, ...]) -> T:
    return read_whole(draw(afresh(game), *about))
