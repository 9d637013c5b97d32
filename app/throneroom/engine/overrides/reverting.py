"""Undoing what one earlier command did to a state, and keeping all that has happened since.

It is a three-way merge of plain data: the state before the command, after it, and now. So it
serves every action of every game, and none need say what its opposite is.
"""

from collections.abc import Hashable
from typing import Any

from throneroom.sdk import Refusal

OVERTAKEN = "Play has built on that since. Take back what followed it first, or mend it by hand."

Raw = dict[str, Any]
_ABSENT: Any = object()
_CONTAINERS = ("pieces", "stocks", "statuses", "cards")


def revert(before: Raw, after: Raw, now: Raw) -> Raw:
    """`now`, without the change from `before` to `after`. Dice once rolled stay rolled."""
    game = _merge(before["game"], after["game"], now["game"], ())
    stacks = _merge_stacks(*(state["flow"]["stacks"] for state in (before, after, now)))
    return now | {"game": game, "flow": now["flow"] | {"stacks": stacks}}


def _merge(before: Any, after: Any, now: Any, path: tuple[str, ...]) -> Any:
    if before == after:
        return now
    if now == after:
        return before
    present = [value for value in (before, after, now) if value is not _ABSENT]
    if path[:2] == ("pieces", "by_id") and len(path) == 3 and present[0].get("heap"):
        count = _amount(*(0 if h is _ABSENT else h.get("count", 1) for h in (before, after, now)))
        return present[0] | {"count": count} if count else _ABSENT
    if path[:2] == ("stocks", "held") and len(path) == 4:
        return _amount(*(_or(0, n) for n in (before, after, now))) or _ABSENT
    if now == before:
        return now
    is_record = "id" in present[0] if isinstance(present[0], dict) else False
    if is_record and len(present) < 3:
        if before is _ABSENT:  # a piece that was made goes, wherever it has got to
            return _ABSENT
        raise Refusal(OVERTAKEN)
    if all(isinstance(value, dict) for value in present):
        return _merge_dicts(_or({}, before), _or({}, after), _or({}, now), path)
    if all(isinstance(value, list) for value in present):
        return _merge_lists(_or([], before), _or([], after), _or([], now), path)
    # A note that the rules have since cleared, or a tally that has gone on counting, stays so.
    if path[0] not in _CONTAINERS and len(path) > 1 and (now is _ABSENT or type(now) is int):
        return now
    raise Refusal(OVERTAKEN)


def _or(empty: Any, value: Any) -> Any:
    return empty if value is _ABSENT else value


def _amount(before: int, after: int, now: int) -> int:
    if now + before < after:
        raise Refusal(OVERTAKEN)
    return now + before - after


def _merge_dicts(before: Raw, after: Raw, now: Raw, path: tuple[str, ...]) -> Any:
    merged = {
        key: _merge(
            before.get(key, _ABSENT), after.get(key, _ABSENT), now.get(key, _ABSENT), (*path, key)
        )
        for key in now | before | after
    }
    kept = {key: value for key, value in merged.items() if value is not _ABSENT}
    return _ABSENT if not kept and path[1:2] == ("held",) and len(path) == 3 else kept


def _merge_lists(
    before: list[Any], after: list[Any], now: list[Any], path: tuple[str, ...]
) -> list[Any]:
    added = _without(after, before)
    if path[0] == "cards" and _without(added, now):
        raise Refusal(OVERTAKEN)
    return _without(now, added) + _without(before, after)


def _without(items: list[Any], unwanted: list[Any]) -> list[Any]:
    left = list(items)
    for item in unwanted:
        if item in left:
            left.remove(item)
    return left


def _merge_stacks(before: list[Raw], after: list[Raw], now: list[Raw]) -> list[Raw]:
    """What the command began is dropped, and what it settled is asked again."""
    old, new, merged = _keyed(before), _keyed(after), _keyed(now)
    running = {frame["id"]: frame for stack in now for frame in stack["frames"]}
    for key in old | new:
        if _steps(old.get(key)) == _steps(new.get(key)):
            continue
        if key not in old:
            merged.pop(key, None)
        elif _steps(merged.get(key)) == _steps(new.get(key)):
            frames = [_resumed(frame, running.get(frame["id"])) for frame in old[key]["frames"]]
            merged[key] = old[key] | {"frames": frames}
        else:
            raise Refusal(OVERTAKEN)
    return list(merged.values())


def _keyed(stacks: list[Raw]) -> dict[Hashable, Raw]:
    """The stacks by key: "play" for the first, and for any other the step that ends it."""
    return {stack["frames"][0]["id"] if n else "play": stack for n, stack in enumerate(stacks)}


def _steps(stack: Raw | None) -> list[tuple[int, Any]]:
    return [(frame["id"], frame.get("step")) for frame in stack["frames"]] if stack else []


def _resumed(frame: Raw, running: Raw | None) -> Raw:
    """A step that still runs keeps its clock. One that comes back gets a new clock and prompt."""
    return (running or {}) | {key: frame[key] for key in ("id", "step", "begun") if key in frame}
