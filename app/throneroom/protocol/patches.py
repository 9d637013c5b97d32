"""RFC 6902 patches between JSON values, using only add, remove and replace.

Unlike general libraries this keeps the order of keys, on which a game's play may depend, and
tells `True` from `1`.
"""

from itertools import compress, islice, takewhile
from operator import is_not
from typing import Any, TypeAlias

from msgspec import DecodeError, json

Patch: TypeAlias = list[dict[str, Any]]

LEAST_BY_ID = 6


def diff(old: Any, new: Any) -> Patch:
    patch: Patch = []
    _diff(old, new, "", patch)
    return patch


def _same(old: Any, new: Any) -> bool:
    if type(old) is not type(new) or old != new:
        return False
    return not isinstance(old, dict | list) or json.encode(old) == json.encode(new)


def _diff(old: Any, new: Any, path: str, patch: Patch) -> None:
    if old is new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        _diff_dicts(old, new, path, patch)
    elif _same(old, new):
        return
    elif isinstance(old, list) and isinstance(new, list):
        _diff_lists(old, new, path, patch)
    else:
        patch.append({"op": "replace", "path": path, "value": new})


def changed_keys(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    """Those whose values differ, and then those that have gone, come, or moved to the end."""
    if old is new:
        return []
    gone, come = moved_keys(old, new)
    return list(dict.fromkeys(_unlike(old, new, len(new) - len(come)) + gone + come))


def moved_keys(old: dict[str, Any], new: dict[str, Any]) -> tuple[list[str], list[str]]:
    """The keys to remove, and then to add. Added keys go last, so only a leading run can stay."""
    was, now = list(old), list(new)
    if was == now[: len(was)]:
        return [], now[len(was) :]
    old_keys = iter(was)
    kept = set(takewhile(lambda key: key in old_keys, now))
    return [key for key in was if key not in kept], now[len(kept) :]


def _diff_dicts(old: dict[str, Any], new: dict[str, Any], path: str, patch: Patch) -> None:
    gone, come = moved_keys(old, new)
    patch += [{"op": "remove", "path": _child(path, key)} for key in gone]
    for key in _unlike(old, new, len(new) - len(come)):
        _diff(old[key], new[key], _child(path, key), patch)
    patch += [{"op": "add", "path": _child(path, key), "value": new[key]} for key in come]


def _unlike(old: dict[str, Any], new: dict[str, Any], count: int) -> list[str]:
    """Those of the first new keys whose values differ."""
    fresh = list(compress(islice(new, count), map(is_not, new.values(), map(old.get, new))))
    unequal = [key for key in fresh if new[key] != old[key]]
    if len(unequal) == len(fresh):
        return unequal
    # One comparison for all that seem equal, in place of one each.
    alike = set(fresh).difference(unequal)
    if json.encode([old[key] for key in alike]) == json.encode([new[key] for key in alike]):
        return unequal
    return [key for key in fresh if not _same(old[key], new[key])]


def _diff_lists(old: list[Any], new: list[Any], path: str, patch: Patch) -> None:
    if min(len(old), len(new)) >= LEAST_BY_ID and _diff_by_id(old, new, path, patch):
        return
    old_end, new_end = len(old), len(new)
    if old_end != new_end:
        while old_end and new_end and _same(old[old_end - 1], new[new_end - 1]):
            old_end, new_end = old_end - 1, new_end - 1
    shared = min(old_end, new_end)
    for index in range(shared):
        _diff(old[index], new[index], f"{path}/{index}", patch)
    patch += [{"op": "remove", "path": f"{path}/{shared}"} for _ in range(shared, old_end)]
    patch += [{"op": "add", "path": f"{path}/{i}", "value": new[i]} for i in range(shared, new_end)]


def _diff_by_id(old: list[Any], new: list[Any], path: str, patch: Patch) -> bool:
    """For items with distinct ids that keep their order: one that goes does not shift the rest."""
    try:
        was, now = ({item["id"]: n for n, item in enumerate(items)} for items in (old, new))
    except (KeyError, TypeError):
        return False
    kept = [key for key in was if key in now]
    if (len(was), len(now)) != (len(old), len(new)) or kept != [key for key in now if key in was]:
        return False
    if 2 * len(kept) < len(new):
        return False
    patch += [{"op": "remove", "path": f"{path}/{was[k]}"} for k in reversed(was) if k not in now]
    come = (n for key, n in now.items() if key not in was)
    patch += [{"op": "add", "path": f"{path}/{n}", "value": new[n]} for n in come]
    if not _same([old[was[key]] for key in kept], [new[now[key]] for key in kept]):
        for key in kept:
            _diff(old[was[key]], new[now[key]], f"{path}/{now[key]}", patch)
    return True


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def apply(value: Any, patch: Patch) -> Any:
    """Changes `value` in place, and may put parts of the patch into it. Use the result.

    Raises DecodeError if the patch does not fit the value, as other damage to a message does.
    """
    try:
        return _applied(value, patch)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise DecodeError("A patch does not fit what it changes") from None


def _applied(value: Any, patch: Patch) -> Any:
    for edit in patch:
        if not edit["path"]:
            value = edit["value"]
            continue
        *parents, last = (
            part.replace("~1", "/").replace("~0", "~") for part in edit["path"].split("/")[1:]
        )
        parent = value
        for part in parents:
            parent = parent[int(part) if isinstance(parent, list) else part]
        key = int(last) if isinstance(parent, list) else last
        if edit["op"] == "remove":
            del parent[key]
        elif edit["op"] == "add" and isinstance(parent, list):
            parent.insert(int(last), edit["value"])
        else:
            parent[key] = edit["value"]
    return value
