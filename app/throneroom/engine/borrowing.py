"""A dict whose entries belong to another until they are asked for, and are then copied.

So a command may change any entry that it can reach, and pays only for those that it reaches.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import is_
from typing import Any, Self

from msgspec import json

_ONE_ENTRY = ("__getitem__", "get", "pop", "setdefault")
_ALL_ENTRIES = ("values", "items", "popitem")


class Borrowed(dict[str, Any]):
    _lender: dict[str, Any]
    _decoder: json.Decoder[dict[str, Any]]

    @classmethod
    def of(cls, lender: dict[str, Any], decoder: json.Decoder[dict[str, Any]]) -> Self:
        borrowed = cls(lender)
        borrowed._lender, borrowed._decoder = lender, decoder
        return borrowed

    def is_still(self, lender: dict[str, Any]) -> bool:
        """Whether it holds the very entries that it was lent, in their order."""
        return [*self.keys()] == [*lender] and all(map(is_, super().values(), lender.values()))

    def __iter__(self) -> Iterator[str]:
        """Without this, `dict`, `copy`, `|` and `**` would take the entries without asking."""
        return super().__iter__()

    def __reduce_ex__(self, _: object) -> Any:
        """A copy is plain."""
        return dict, (dict(self),)

    def _own(self, keys: Iterable[str]) -> None:
        lender, get = self._lender, super().get
        if lent := {key: lender[key] for key in keys if key in lender and get(key) is lender[key]}:
            self.update(self._decoder.decode(json.encode(lent)))


def _owning(name: str) -> Callable[..., Any]:
    method, one = getattr(dict, name), name in _ONE_ENTRY

    def owned(self: Borrowed, *args: Any) -> Any:
        self._own(args[:1] if one else self._lender)
        if not one:
            self._lender = {}
        return method(self, *args)

    return owned


for _name in (*_ONE_ENTRY, *_ALL_ENTRIES):
    setattr(Borrowed, _name, _owning(_name))
