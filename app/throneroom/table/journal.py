"""What a table needs of the place where it is saved."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from throneroom.protocol.summary import Summary

if TYPE_CHECKING:  # the lobby needs only the errors
    from throneroom.sdk.state.log import Line
    from throneroom.sdk.state.visibility import Audience

MOVES = ("act", "resign", "correct", "reverse", "arrange", "takeback")
"""The commands that a rewind is said to lose."""


class SaveError(Exception):
    """A save cannot be read or written. The text is for the user."""


class Damaged(SaveError):
    pass


@dataclass(frozen=True)
class Entry:
    command_id: str
    author: str
    command: Any
    lines: "list[Line]"
    noticed_by: "Audience"
    """Whose picture of the game it changed, and so whose history it is a moment of."""
    state: dict[str, Any]
    summary: Summary


class Journal(Protocol):
    @property
    def last_step(self) -> int: ...

    def append(self, entry: Entry) -> None:
        """Returns once the entry is safe on disk. Raises SaveError, having stored nothing."""

    def has(self, command_id: str) -> bool: ...

    def state_at(self, step: int) -> dict[str, Any]: ...

    def moments(self, viewer: str | None) -> list[int]:
        """The steps that a viewer noticed."""

    def movers(self, viewer: str | None, step: int) -> tuple[int, list[tuple[str, str]]]:
        """When a step was saved, and the author and seat of each move that a viewer saw since."""

    def last_move(self, seat: str, viewer: str | None) -> int | None:
        """The step of the latest move by a seat that a viewer noticed."""

    def stamp(self, step: int) -> tuple[str, int]:
        """A step's command id, and when it was saved."""

    def commands(self, *kinds: str) -> list[tuple[int, dict[str, Any]]]:
        """Each command of these kinds with its step, oldest first."""

    def public_lines(self) -> "list[tuple[int, Line]]":
        """Each line that everyone may read with its step, oldest first."""

    def lines(self, viewer: str | None, up_to: int, most: int, after: int = -1) -> "list[Line]":
        """The latest lines that a viewer may read, oldest first."""
