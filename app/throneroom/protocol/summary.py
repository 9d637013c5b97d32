"""What the lobby lists of a save."""

from msgspec import Struct, field


class Summary(Struct):
    """A save as the lobby lists it."""

    title: str
    round: str
    people: list[str]
    """Someone who gave no name goes by their seat's."""
    over: bool
    port: int | None = None
    """Where its guests last found it."""
    winners: list[str] = field(default_factory=list)
    lesson: bool = False
