"""Turning a game's state into data and back."""

import operator
from functools import cache, reduce
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from throneroom.engine.declared import classes_for
from throneroom.sdk import Game, Step
from throneroom.sdk.state.chance import Luck
from throneroom.sdk.state.flow import Flow

G = TypeVar("G")
S = TypeVar("S")


class State(msgspec.Struct, Generic[G, S]):
    version: int
    game: G
    flow: Flow[S]
    luck: Luck


class Codec:
    def __init__(self, game: type[Game[Any]]) -> None:
        steps = classes_for(game, Step)
        for cls in [game, *steps]:
            _check_fields(cls, cls, set())
        layout: Any = State
        self._decoder = msgspec.json.Decoder(layout[game, reduce(operator.or_, steps)])

    def copy(self, state: State[Any, Any] | dict[str, Any]) -> State[Any, Any]:
        """Of a state or its plain data. Raises if a field has the wrong type."""
        return self.decode(msgspec.json.encode(state))

    def decode(self, text: bytes) -> State[Any, Any]:
        state: State[Any, Any] = self._decoder.decode(text)
        return state


@cache
def field_keys(kind: Any) -> dict[str, str]:
    """The key under which each field of a struct is saved."""
    return dict(zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True))


def to_raw(value: object) -> Any:
    """Plain JSON data."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _check_fields(owner: type, hint: Any, seen: set[type]) -> None:
    """Reject, when the game loads, the types that would otherwise spoil a save."""
    origin = get_origin(hint) or hint
    if origin in (set, frozenset):
        raise TypeError(f"{owner.__name__} holds a set, whose order a save cannot keep")
    for argument in get_args(hint):
        _check_fields(owner, argument, seen)
    if not (isinstance(origin, type) and issubclass(origin, msgspec.Struct)):
        return
    if seen and issubclass(origin, Step):
        raise TypeError(f"{owner.__name__} holds a step; steps live only on the stacks")
    if origin not in seen:
        seen.add(origin)
        hints = get_type_hints(origin)
        for name in origin.__struct_fields__:
            _check_fields(owner, hints[name], seen)
