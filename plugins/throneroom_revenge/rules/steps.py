"""The kinds of step that the chapters build on."""

from typing import ClassVar, Protocol, runtime_checkable

from throneroom.sdk import Scene, SeatStep
from throneroom_revenge.state import Revenge, ThisTurn


class Personal(SeatStep[Revenge]):
    """A step that waits for one player, and lapses if he dies."""

    dealing: ClassVar[bool] = False
    """Deals, sales and arming fit here."""

    def opens_turn(self) -> bool:
        """Whether its player has yet to act this turn."""
        return False


class Opening(Personal):
    """The step in which a player takes the turn's action."""

    dealing = True

    def opens_turn(self) -> bool:
        return True


def lingerer(game: Revenge) -> str:
    """RV-1: whose turn has ended by itself. It is still open for deals until the next one acts."""
    last = game.last_turn
    if not last.ended_itself or last.seat == game.turn.seat or not game.alive(last.seat):
        return ""
    return last.seat if any(step.opens_turn() for step in game.steps(Personal)) else ""


def turn_of(game: Revenge, *parties: str) -> ThisTurn:
    """The turn that their business counts in. RV-64 ties arming to the duels of that turn."""
    late = game.last_turn.seat in parties and game.turn.seat not in parties and lingerer(game)
    return game.last_turn if late else game.turn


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
