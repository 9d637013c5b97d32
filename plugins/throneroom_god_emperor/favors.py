"""Holding, drawing and spending Favors."""

from collections import Counter

from throneroom_god_emperor.components import Effect
from throneroom_god_emperor.state import FAVORS, SPENT_FAVORS, GodEmperor, PlayedFavor, Sheet

IN_WAR = ("rally", "burrow", "march", "zeal", "muster")
WITH_A_REGION = ("rally", "zeal", "muster")


def held(game: GodEmperor, seat: str) -> list[str]:
    return [card for noble in game.played_by(seat) for card in game.cards[noble.id]]


def unplayed(game: GodEmperor, seat: str) -> list[str]:
    """Those held and not already played on this month's sheet."""
    played = game.sheets[seat].favors if seat in game.sheets else []
    return sorted((Counter(held(game, seat)) - Counter(f.card for f in played)).elements())


def played_for(game: GodEmperor, sheet: Sheet, *effects: Effect) -> list[PlayedFavor]:
    return [f for f in sheet.favors if game.components.favors[f.card].effect in effects]


def draw(game: GodEmperor, house: str, count: int) -> int:
    earner = game.earner(house)
    drawn = game.draw(FAVORS, earner.id, count, refill_from=SPENT_FAVORS)
    if drawn:
        game.log(f"You draw {game.names(drawn)}.", "GE-105", to=(earner.seat,))
    return len(drawn)


def spend(game: GodEmperor, seat: str, card: str) -> None:
    holder = next(noble for noble in game.played_by(seat) if card in game.cards[noble.id])
    game.cards.move(card, holder.id, SPENT_FAVORS)
