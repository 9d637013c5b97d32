"""The game as one viewer knows it, built from nothing by copying in what they may see."""

from functools import cache
from typing import Annotated, Any, TypeVar, get_origin, get_type_hints

from msgspec import Struct

from throneroom.sdk import CONTROL, Game
from throneroom.sdk.flow import Flow, Frame, Stack
from throneroom.sdk.sight import Sight

T = TypeVar("T", bound=Struct)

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


def known_to(game: Game[Any], viewer: str | None) -> Game[Any]:
    """It shares its parts with the real game, so it is only to be read."""
    if viewer == CONTROL:
        return game
    containers = {name: getattr(game, name).known_to(viewer) for name in _CONTAINERS}
    known = _visible(game, viewer, containers)
    known.components = game.components
    known.flow = Flow(
        [
            Stack([_known_frame(frame, viewer) for frame in stack.frames], stack.parent)
            for stack in game.flow.stacks
        ]
    )
    return known


def _known_frame(frame: Frame[Any], viewer: str | None) -> Frame[Any]:
    step = None if frame.step is None else _visible(frame.step, viewer, {})
    return Frame(frame.id, step, frame.begun)


def _visible(whole: T, viewer: str | None, values: dict[str, Any]) -> T:
    for name, sight in sights(type(whole)).items():
        if sight is Sight.PUBLIC:
            values[name] = getattr(whole, name)
        elif sight is Sight.OWN:
            entries = getattr(whole, name)
            values[name] = {viewer: entries[viewer]} if viewer in entries else {}
    return type(whole)(**values)
