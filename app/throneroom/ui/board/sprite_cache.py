"""Small pictures that are kept from one bake of the board to the next."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_KEPT = 3000


class SpriteCache(Generic[T]):
    """A cache that holds the last bake's pictures, still on show, while the next is drawn."""

    def __init__(self) -> None:
        self._new: dict[Hashable, T] = {}
        self._old: dict[Hashable, T] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (made := self._new.get(key)) is None:
            if len(self._new) > MOST_KEPT:
                self.age()
            made = self._new[key] = self._old[key] if key in self._old else make()
        return made

    def age(self) -> None:
        """Drop all that has not been asked for since the last call."""
        self._old, self._new = self._new, {}
