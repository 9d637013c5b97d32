"""Phrases that several chapters share."""

from throneroom.sdk import counted
from throneroom_revenge.rules.moving.routes import Way
from throneroom_revenge.state import ARMIES, CASH, Revenge


def amount_of(stock: str, amount: int) -> str:
    if stock == CASH:
        return f"${amount}"
    return counted(amount, "army", "armies") if stock == ARMIES else counted(amount, "bomb")


def cost_of_dying(game: Revenge, seat: str) -> str:
    """What dying would mean, for a player about to choose it."""
    last = game.lives[seat].second
    then = "are out of the game" if last else "may come back once, in a free role"
    return f"You lose all that you have, and {then}."


def way_label(game: Revenge, way: Way) -> str:
    return game.name(way.end) + (f", with {game.name(way.card)}" if way.card else "")
