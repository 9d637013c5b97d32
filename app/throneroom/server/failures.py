"""Failures after a move is saved. They are the host's to hear of, and never a refusal."""

from collections.abc import Callable
from typing import TypeVar

from throneroom.table.table import report

UNDRAWN = "Every move is saved, but part of a screen could not be drawn."

T = TypeVar("T")


class FailureGuard:
    def __init__(self) -> None:
        self._failing: set[str] = set()
        self._news = ""

    def attempt(self, doing: str, work: Callable[..., T], *about: object) -> T | None:
        """What `work(*about)` gives, or None if it fails.

        A failure is reported once, until the same work has gone well again.
        """
        try:
            result = work(*about)
        except Exception:
            if doing not in self._failing:
                self._failing.add(doing)
                self._news = report(doing, UNDRAWN)
            return None
        self._failing.discard(doing)
        return result

    def take_news(self) -> str:
        news, self._news = self._news, ""
        return news
