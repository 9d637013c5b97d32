"""Holding, drawing and spending Favors."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from throneroom.sdk import Ask, HouseRule, Refusal
from throneroom_god_emperor.pack.rows import CourtEffect, Effect, UndergroundEffect, WarEffect
from throneroom_god_emperor.records import (
    AT_COURT,
    UNDERGROUND,
    WAR_ROOM,
    Noble,
    PlayedFavor,
    Sheet,
)
from throneroom_god_emperor.state import FAVORS, SPENT_FAVORS, GodEmperor

ROOMS: dict[str, str] = {
    **dict.fromkeys(get_args(WarEffect), WAR_ROOM),
    **dict.fromkeys(get_args(CourtEffect), AT_COURT),
    **dict.fromkeys(get_args(UndergroundEffect), UNDERGROUND),
}
"""A house rule has none, and is played in any."""
WITH_A_REGION = ("rally", "zeal", "muster")


class HouseFavor(HouseRule[GodEmperor]):
    """A Favor that an owner has added."""


def deck(game: GodEmperor) -> dict[str, int]:
    """The copies of each Favor. With one room, a faction's War Room cards replace its others."""
    designs = game.components.favors.values()
    if game.whole:
        return {favor.id: favor.copies for favor in designs}
    used = [favor for favor in designs if ROOMS.get(favor.effect, WAR_ROOM) == WAR_ROOM]
    return {
        favor.id: sum(f.copies for f in designs if f.faction == favor.faction)
        // sum(f.faction == favor.faction for f in used)
        for favor in used
    }


def held(game: GodEmperor, seat: str) -> list[str]:
    return [card for purse in game.purses(game.played_by(seat)) for card in game.cards[purse]]


def unplayed(game: GodEmperor, seat: str) -> list[str]:
    """The Favors that a seat holds and has not played on this month's sheet."""
    cards = sorted(held(game, seat))
    if seat not in game.sheets or not game.sheets[seat].favors:
        return cards
    return list((Counter(cards) - Counter(f.card for f in game.sheets[seat].favors)).elements())


def played_for(game: GodEmperor, sheet: Sheet, *effects: Effect) -> list[PlayedFavor]:
    return [f for f in sheet.favors if game.effect(f.card) in effects]


def draw(game: GodEmperor, noble: Noble, count: int) -> int:
    drawn = game.draw(FAVORS, game.purse(noble), count, refill_from=SPENT_FAVORS)
    if drawn:
        game.log(f"You draw {game.names(drawn)}.", "GE-105", to=(noble.seat,))
    return len(drawn)


def spend(game: GodEmperor, seat: str, card: str) -> None:
    purse = next(p for p in game.purses(game.played_by(seat)) if card in game.cards[p])
    game.cards.move(card, purse, SPENT_FAVORS)


def call_any_house_rule(game: GodEmperor, seat: str, card: str) -> None:
    favor = game.components.favors[card]
    if favor.effect == "house-rule":
        game.alongside(HouseFavor(seat, favor.name, favor.text, card))


def why_not_in(game: GodEmperor, card: str, room: str) -> Refusal | None:
    where = ROOMS.get(game.effect(card), room)
    if where == room:
        return None
    return Refusal(f"{game.name(card)} is played in {game.name(where)}.", "GE-105")


def player_in(game: GodEmperor, ask: Ask, room: str, tables: Sequence[str] = ("",)) -> Noble:
    """GE-105: one of the seat's nobles there who has yet to play a Favor."""
    if not unplayed(game, ask.seat):
        raise Refusal("You have no Favor to play.", "GE-105")
    for noble in game.played_by(ask.seat):
        if noble.room == room and noble.table in tables and noble.id not in game.now.favored:
            return noble
    raise Refusal("Each noble plays one Favor a month.", "GE-105")


def play(game: GodEmperor, noble: Noble, card: str) -> None:
    spend(game, noble.seat, card)
    game.now.favored.append(noble.id)
    game.log(f"{game.seat_name(noble.seat)} plays {game.name(card)}.", "GE-105")
    call_any_house_rule(game, noble.seat, card)
