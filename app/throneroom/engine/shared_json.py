"""Plain JSON data that shares all it can with an earlier version of itself.

A move changes little of a large state or view. So little is decoded, and a diff passes over the
rest at a glance, since it is the very same objects.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from operator import is_
from typing import Any

from msgspec import Raw, json

LEAST_SPLIT = 1000
"""A value of fewer bytes is quicker decoded whole."""
_PARTS, _ITEMS = json.Decoder(dict[str, Raw]), json.Decoder(list[Raw])


@dataclass(slots=True)
class SharedJson:
    text: bytes = b""
    data: Any = None
    """Never to be changed."""
    parts: Mapping[Any, "SharedJson"] = field(default_factory=dict)
    """An object's by their keys, and an array's by their texts."""

    def then(self, value: object) -> "SharedJson":
        return self._read(json.encode(value))

    def _read(self, text: bytes) -> "SharedJson":
        if text == self.text:
            return self
        if len(text) < LEAST_SPLIT or not text.startswith((b"{", b"[")):
            return SharedJson(text, json.decode(text))
        earlier = self.parts.get
        if text.startswith(b"["):
            texts = map(bytes, _ITEMS.decode(text))
            items = [earlier(each) or SharedJson(each, json.decode(each)) for each in texts]
            return SharedJson(text, [item.data for item in items], {i.text: i for i in items})
        parts = {k: earlier(k, NOTHING)._read(bytes(raw)) for k, raw in _PARTS.decode(text).items()}
        return SharedJson(text, {key: part.data for key, part in parts.items()}, parts)


NOTHING = SharedJson()


def shared_entries(
    old: dict[str, Any], keys: Collection[str], changed: dict[str, Any]
) -> dict[str, Any]:
    """These keys in order, with their `changed` values or else their old ones."""
    if list(old) != list(keys):
        return dict(zip(keys, map(old.get, keys), strict=True)) | changed
    return old | changed if changed else old


def reusing(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """The old dict in place of a new one that holds the very same objects."""
    return old if list(old) == list(new) and all(map(is_, old.values(), new.values())) else new
