"""The Houses and their nobles, as the side panel lists them."""

from collections import Counter

from throneroom.sdk import AnyBlock, Item, Items, SeatCard, Stat, counted, part
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM, Noble
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.rules.court.uprising import enthroned
from throneroom_god_emperor.rules.war_room.alliances import sheets_of
from throneroom_god_emperor.rules.wealth import buildings
from throneroom_god_emperor.state import POWER, GodEmperor
from throneroom_god_emperor.view.pieces import shield_of

ROOM_ART = {WAR_ROOM: "war-room", AT_COURT: "law", UNDERGROUND: "underground"}


def _marks(game: GodEmperor, noble: Noble) -> list[Item]:
    marks = [Item("Sovereign", "crown")] if noble.id == enthroned(game) else []
    if wounds := game.wounds(noble.id):
        marks.append(Item(counted(wounds, "Wound"), "wound"))
    if noble.spouse:
        marks.append(Item(f"wed to {game.name(noble.spouse)}", "rings"))
    if any(building.priest == noble.id for building in game.buildings):
        marks.append(Item("Priest", "chapel", "#f4cf5c"))
    return marks


def noble_line(game: GodEmperor, noble: Noble) -> str:
    facts = [
        f"{game.stocks.get(noble.id, POWER)} Power",
        counted(len(game.cards[noble.id]), "Favor"),
    ]
    facts += [mark.text for mark in _marks(game, noble)]
    return f"{noble.rank}. {game.name(noble.id)}: {', '.join(facts)}"


@part
def noble_card(game: GodEmperor, noble_id: str) -> SeatCard:
    noble = game.nobles[noble_id]
    stats = [
        Stat("Rank", noble.rank, prefix="#"),
        Stat("Power", game.stocks.get(noble.id, POWER), "power", key=True),
        Stat("Favors", len(game.cards[noble.id]), "favor"),
    ]
    badges = _marks(game, noble)
    if game.phase == "action" and noble.room:
        badges.append(Item(rooms.venue(game, noble.table or noble.room), ROOM_ART[noble.room]))
    return SeatCard(stats, badges, game.name(noble.id), out=noble.seat in game.resigned)


@part
def house_card(game: GodEmperor, house: str) -> SeatCard:
    arms = game.components.heraldry[house]
    return SeatCard(
        stats=[
            Stat("Power", game.power(house), "power", key=True),
            Stat("Castles", len(game.castles(house)), "castle", key=True),
            Stat("Units", game.strength(house), shield_of(house)),
            Stat("Favors", game.favors(house), "favor"),
        ],
        badges=[Item("Sovereign", "crown")] if house == game.ruling_house else [],
        name=arms.name,
        colour=arms.colour,
        emblem=arms.emblem,
        out=house not in game.contenders(),
        details=[_facts(game, house)],
    )


def hostages_of(game: GodEmperor, holder: str) -> str:
    held = Counter(hostage.house for hostage in game.hostages if hostage.holder == holder)
    return ", ".join(f"{count} of {game.name(house)}" for house, count in held.items())


def _facts(game: GodEmperor, house: str) -> AnyBlock:
    facts = [
        Item(f"Castles: {game.names(game.castles(house)) or 'none'}", rule="GE-18"),
        Item(f"{counted(game.stock(house), 'unit')} in stock", rule="GE-20"),
    ]
    for sheet in sheets_of(game, house)[:1]:
        facts.append(Item(f"Last ticked: {game.names(sheet.allies) or 'nobody'}", rule="GE-11"))
    if game.whole and not game.hall:
        facts += [Item(noble_line(game, noble)) for noble in game.members(house)]
    if held := hostages_of(game, house):
        facts.append(Item(f"Hostages: {held}", "hostage", rule="GE-120"))
    built = [building for building in game.buildings if building.house == house]
    facts += [Item(buildings.name(game, b), at=b.regions[0]) for b in built]
    if built:
        users = game.names(game.permits.get(house, [])) or "nobody else"
        facts.append(Item(f"Open to {users}", rule="GE-106"))
    return Items(game.house_name(house), facts)
