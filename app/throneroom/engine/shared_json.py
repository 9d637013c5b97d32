"""Plain JSON data that shares all it can with an earlier version of itself.

A move changes little of a large state or view. So little is decoded, and a diff passes over the
rest at a glance, since it is the very same objects.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from operator import is_
from typing import Any

from msgspec import Raw, json

LEAST_SPLIT = 1000
"""An object of fewer bytes is quicker decoded whole."""
_PARTS = json.Decoder(dict[str, Raw])


@dataclass(slots=True)
class SharedJson:
    text: bytes = b""
    data: Any = None
    """Never to be changed."""
    parts: dict[str, "SharedJson"] = field(default_factory=dict)

    def then(self, value: object) -> "SharedJson":
        return self._read(json.encode(value))

    def _read(self, text: bytes) -> "SharedJson":
        if text == self.text:
            return self
        if len(text) < LEAST_SPLIT or not text.startswith(b"{"):
            return SharedJson(text, json.decode(text))
        earlier = self.parts.get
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
