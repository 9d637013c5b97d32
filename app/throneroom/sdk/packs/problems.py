"""Faults in a pack, said so that its editor can mend them."""

from dataclasses import dataclass

MOST_PROBLEMS = 200
"""Reading a file stops soon after so many. Nobody mends more at one sitting."""
_LONGEST = 1000


@dataclass(frozen=True)
class Problem:
    """One fault in a pack, and where it is."""

    file: str
    text: str
    row: int = 0
    column: str = ""

    def __post_init__(self) -> None:
        """A text that quotes a vast cell loses its middle, and keeps the advice at its end."""
        if len(self.text) > _LONGEST:
            object.__setattr__(self, "text", f"{self.text[:200]}…{self.text[-400:]}")

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        column = f", column '{self.column}'" if self.column else ""
        return f"{self.file}{row}{column}: {self.text}"


class PackError(Exception):
    """A pack cannot be used, because of these problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(" | ".join(map(str, problems)))
        self.problems = problems
