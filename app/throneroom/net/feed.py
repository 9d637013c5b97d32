"""Keeping each connection's picture up to date, with as few bytes as will do."""

from collections.abc import Callable
from typing import Any

from msgspec import Raw, json

from throneroom.engine.patches import diff
from throneroom.net.protocol import NO_PATCH, Frame, Message
from throneroom.sdk.log import Line
from throneroom.table.seating import Caller


class Differ:
    """Diffs a pair of values once, however many connections need it."""

    def __init__(self) -> None:
        self._made: dict[tuple[int, int], tuple[Any, Any, Raw]] = {}

    def patch(self, old: Any, new: Any) -> Raw:
        if old is new:
            return NO_PATCH
        key = id(old), id(new)
        if key not in self._made:
            patch = diff(old, new)
            # The values are kept so that their ids cannot be reused.
            self._made[key] = old, new, Raw(json.encode(patch)) if patch else NO_PATCH
        return self._made[key][2]


class Feed:
    """One connection."""

    def __init__(self, caller: Caller, write: Callable[[bytes], None]) -> None:
        self.caller = caller
        self.write = write
        self.wants_to_see: str | None = None
        self.skips: int | None = None
        """The id of the scene that it has voted to skip."""
        self.restart()

    def restart(self) -> None:
        self._frames = 0
        self._parts: dict[str, Any] = {}
        self._log_for: tuple[str | None] | None = None

    def send(self, message: Message) -> None:
        self.write(json.encode(message))

    def update(
        self,
        differ: Differ,
        parts: dict[str, Any],
        now: int,
        viewer: str | None,
        news: list[Line],
        whole_log: Callable[[], list[Line]],
    ) -> None:
        """Sends nothing if there is nothing new for this viewer."""
        patches = {name: differ.patch(self._parts.get(name), part) for name, part in parts.items()}
        new_log = self._log_for != (viewer,)
        self._parts, self._log_for = parts, (viewer,)
        if news or new_log or any(patch is not NO_PATCH for patch in patches.values()):
            self._frames += 1
            lines = whole_log() if new_log else news
            self.send(Frame(self._frames, now, **patches, lines=lines, new_log=new_log))
