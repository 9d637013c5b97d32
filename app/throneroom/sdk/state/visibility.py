"""Who may see what."""

from enum import Enum
from typing import Annotated, Final, TypeAlias, TypeVar

T = TypeVar("T")

CONTROL: Final = "control"
"""The umpire. Steps can wait for it like a seat, and it sees everything."""

Audience: TypeAlias = tuple[str, ...] | None
"""The seats that may see something. None is everyone."""

EVERYONE: Final = None
"""The audience of what is public."""
NOBODY: Final = ()
"""The audience of what only Control sees."""


class Sight(Enum):
    PUBLIC = "public"
    OWN = "own"
    HIDDEN = "hidden"


Public = Annotated[T, Sight.PUBLIC]
"""Marks a field that everyone may see."""

Own = Annotated[T, Sight.OWN]
"""Marks a dict keyed by seat, of which each seat sees only its own entry."""

Hidden = Annotated[T, Sight.HIDDEN]
"""Marks a field that only Control sees. Everyone else finds its default there."""


def may_see(viewer: str | None, audience: Audience) -> bool:
    """Whether the viewer is in the audience. None is a spectator, shared screen or projector."""
    return audience is None or viewer == CONTROL or viewer in audience
