"""The kinds of step that the chapters build on."""

from typing import ClassVar, Protocol, runtime_checkable

from throneroom.sdk import Scene, SeatStep
from throneroom_revenge.state import Revenge


class Personal(SeatStep[Revenge]):
    """A step that waits for one player, and lapses if he dies."""

    dealing: ClassVar[bool] = False
    """Deals, sales and arming fit here."""


class Automatic(Personal):
    """A step that happens to one player, who is asked nothing."""

    def has_choice(self, game: Revenge) -> bool:
        return False


class Against(Personal):
    """A step between two players, which lapses if either dies."""

    target: str


class OnSquare(Automatic):
    """Part of a landing, which lapses if the player is taken elsewhere first."""

    place: str

    def moot(self, game: Revenge) -> bool:
        return not game.alive(self.seat) or game.place(self.seat) != self.place


class Interlude(Scene[Revenge]):
    """What is left of a scene in which an older game was saved. Only a migration makes one."""


@runtime_checkable
class Lapsing(Protocol):
    """A step that has something to settle when the death of a party to it cuts it short."""

    def lapse(self, game: Revenge, dead: str) -> None: ...
