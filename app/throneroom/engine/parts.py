"""Drawn parts of a picture, each kept until something that it read has changed.

A part's key is itself a thing that can be read, so a part that was drawn inside another takes the
outer one with it when it goes.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


class Parts:
    def __init__(self) -> None:
        self.reads: set[Hashable] = set()
        """Of the part that is being drawn."""
        self._kept: dict[Hashable, Any] = {}
        self._reads_of: dict[Hashable, set[Hashable]] = {}
        self._readers: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
        self._dropped: list[Hashable] = []

    def get(self, key: Hashable, draw: Callable[..., T], *about: object) -> T:
        """The part, which is `draw(*about)` if it is not kept."""
        self.reads.add(key)
        value: T = self._kept.get(key, self)
        if value is self:
            value = self._kept[key] = self._draw(key, draw, about)
        return value

    def forget(self, changed: Iterable[Hashable]) -> None:
        """Drop every part that read any of these."""
        left = list(changed)
        while left:
            for reader in self._readers.get(left.pop(), ()):
                if self._kept.pop(reader, self) is not self:
                    left.append(reader)
                    self._dropped.append(reader)

    def is_read(self, key: Hashable) -> bool:
        return key in self._readers

    def tidy(self) -> None:
        """Let go of the reads of parts that were dropped, and have not been drawn again.

        They wait until now because a part mostly reads the same again, and then nothing is to do.
        """
        for key in self._dropped:
            if key not in self._kept:
                self._note_reads(key, set())
                del self._reads_of[key]
        self._dropped.clear()
        self.reads.clear()

    def _draw(self, key: Hashable, draw: Callable[..., T], about: tuple[object, ...]) -> T:
        outer, self.reads = self.reads, set()
        try:
            value = draw(*about)
            self._note_reads(key, self.reads)
        except BaseException:
            outer |= self.reads  # whoever catches it has learnt from them
            raise
        finally:
            self.reads = outer
        return value

    def _note_reads(self, key: Hashable, reads: set[Hashable]) -> None:
        for read in reads.symmetric_difference(self._reads_of.get(key, ())):
            readers = self._readers[read]
            if read in reads:
                readers.add(key)
            else:
                readers.remove(key)
                if not readers:
                    del self._readers[read]
        self._reads_of[key] = reads
