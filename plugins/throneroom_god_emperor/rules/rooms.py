"""GE-2, GE-70: where a noble may spend the month. A place is a room, or an Underground table."""

from throneroom.sdk import Refusal
from throneroom_god_emperor.records import AT_COURT, SHARED_TABLE, UNDERGROUND, WAR_ROOM, Noble
from throneroom_god_emperor.rules import clock, laws
from throneroom_god_emperor.state import GodEmperor

PASS_THE_ROOM = "Pass for the rest of this room"


def tables_of(game: GodEmperor, noble: Noble) -> list[str]:
    if game.tables == [SHARED_TABLE] or noble.id == game.throne.sovereign:
        return game.tables
    parts, own = game.components, game.province(noble.house)
    reached = {own}
    for castle in game.castles(noble.house):
        beside = {parts.regions[r].province for r in (castle, *parts.board.neighbours(castle))}
        if own in beside and "" not in beside:
            reached |= beside
    return [table for table in game.tables if table in reached]


def bars(game: GodEmperor, noble: Noble) -> dict[str, Refusal | None]:
    """Every place, and why the noble may not go there (GE-42, GE-43, GE-93)."""
    tables = tables_of(game, noble)
    found: dict[str, Refusal | None] = {WAR_ROOM: None, AT_COURT: None}
    for table in game.tables:
        far = "Only a flag on a castle of that border opens its table."
        found[table] = None if table in tables else Refusal(far, "GE-70")
    for law in laws.in_force(game, "border-watch"):
        if law.terms.detail in tables and not (game.power(noble.house) or game.favors(noble.house)):
            found[law.terms.detail] = laws.refusal(game, law, "takes a toll that you cannot pay")
    for law in laws.in_force(game, "gaes", "delay"):
        barred = law.terms.detail
        places = tables if barred == UNDERGROUND else [barred]
        left = [place for place, why in found.items() if not why and place not in places]
        if noble.id in law.terms.nobles and left:
            text = f"bars {game.name(noble.id)} from {game.name(barred)}"
            found |= dict.fromkeys(places, laws.refusal(game, law, text))
    return found


def bound_for(game: GodEmperor, noble: Noble) -> str:
    """The place chosen, or else last month's, or else the first that is open."""
    wanted = game.plans.get(noble.seat, {}).get(noble.id) or noble.table or noble.room
    open_places = [place for place, why in bars(game, noble).items() if not why]
    return wanted if wanted in open_places else open_places[0]


def room_of(place: str) -> str:
    return place if place in (WAR_ROOM, AT_COURT) else UNDERGROUND


def enter(noble: Noble, place: str) -> None:
    noble.room = room_of(place)
    noble.table = place if noble.room == UNDERGROUND else ""


def door(room: str) -> str:
    """The place on the board where a room is drawn in Planning."""
    return f"room:{room}"


def venue(game: GodEmperor, place: str) -> str:
    """What a room or a table is called."""
    names = {WAR_ROOM: clock.WAR_VENUE, AT_COURT: clock.COURT_VENUE, UNDERGROUND: "Underground"}
    return clock.table_venue(place) if place in game.tables else names.get(place, "")
