"""What a command has changed, in the keys that `reading.py` notes."""

from collections.abc import Hashable, Iterator
from itertools import product
from typing import Any

from msgspec import json, structs

from throneroom.engine.codec import field_keys
from throneroom.engine.prompts import Outlook
from throneroom.engine.reading import ALL, OPEN, STEPS, keyed_fields, listing_fields
from throneroom.engine.snapshot import CONTAINERS
from throneroom.protocol.patches import changed_keys, moved_keys
from throneroom.sdk import Game
from throneroom.sdk.state.flow import Flow, names


def game_writes(game: Game[Any], old: dict[str, Any], new: dict[str, Any]) -> Iterator[Hashable]:
    """From a game's plain data, before and after."""
    kind: type = type(game)
    changed = changed_keys(old, new)
    for name, key in field_keys(kind).items():
        if key not in changed:
            continue
        if key not in old or key not in new:
            yield name
        elif name in CONTAINERS and old[key].get("secret") == new[key].get("secret"):
            yield from _entry_writes(name, old[key][CONTAINERS[name]], new[key][CONTAINERS[name]])
        elif name in keyed_fields(kind):
            yield from _entry_writes(name, old[key], new[key])
        else:
            yield name


def _entry_writes(name: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Hashable]:
    """One that has moved to the end counts as gone and come again, since searches keep order."""
    yield name, ALL
    come = set(moved_keys(old, new)[1])
    for key in changed_keys(old, new):
        yield name, key
        if name in CONTAINERS:
            was, now = old.get(key, {}), new.get(key, {})
            for pair in [(was, {}), ({}, now)] if key in come else [(was, now)]:
                yield from _search_writes(name, key, *pair)


def _search_writes(
    name: str, key: str, was: dict[str, Any], now: dict[str, Any]
) -> Iterator[Hashable]:
    if name == "pieces":
        for what in ("kind", "owner", "place"):
            yield from ((name, what, piece[what]) for piece in (was, now) if piece)
    elif name in ("stocks", "statuses"):
        yield from ((name, "entry", entry) for entry in was.keys() ^ now.keys())
        yield from ((name, key, entry) for entry, _ in was.items() ^ now.items())
    elif not (was.get("cards") and now.get("cards")):
        yield name, "empty", key
    if name == "statuses":
        yield from ((name, "value", entry) for entry in was.items() ^ now.items())


def opening_writes(old: Outlook, new: Outlook) -> Iterator[Hashable]:
    for key in old.open_to | new.open_to:
        if (was := old.open_to.get(key, {})) != (now := new.open_to.get(key, {})):
            yield from ((OPEN, seat) for seat, _ in was.items() ^ now.items())


def step_writes(old: Game[Any], new: Game[Any]) -> Iterator[Hashable]:
    before, after = _steps(old.flow), _steps(new.flow)
    stayed = zip(filter(after.get, before), filter(before.get, after), strict=True)
    moved = {key for key, other in stayed if key != other}
    for key in before | after:
        was, now = before.get(key), after.get(key)
        if was and now and was[1:] == now[1:] and key not in moved:
            continue
        yield STEPS, ALL
        steps = [each[0] for each in (was, now) if each and each[0] is not None]
        yield from product(
            [STEPS],
            {kind for step in steps for kind in type(step).__mro__},
            ["", *names(steps, new.seats)],
        )
        alike = len(steps) == 2 and type(steps[0]) is type(steps[1]) and key not in moved
        yield from _field_writes(key, *steps) if alike else [(STEPS, key)]


def _field_writes(frame: int, old: Any, new: Any) -> Iterator[Hashable]:
    kind: Any = type(new)
    lists = listing_fields(kind)
    for name in lists:
        if (was := getattr(old, name)) != (now := getattr(new, name)):
            yield from (((frame, name), item) for item in (ALL, *set(was) ^ set(now)))
    without = dict.fromkeys(lists)
    if json.encode(structs.replace(old, **without)) != json.encode(structs.replace(new, **without)):
        yield STEPS, frame


def _steps(flow: Flow[Any]) -> dict[int, tuple[Any, bytes, bool, bool]]:
    """Each frame's step, and all that a viewer could tell of it."""
    current = {stack.frames[-1].id for stack in flow.running() if stack.frames}
    return {
        frame.id: (frame.step, json.encode(frame.step), frame.begun, frame.id in current)
        for stack in flow.stacks
        for frame in stack.frames
    }
