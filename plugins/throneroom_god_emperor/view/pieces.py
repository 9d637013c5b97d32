"""What stands on the map."""

from collections import Counter

from throneroom.sdk import Holder, Piece, Place, Shade, Stroke, Token, counted, part
from throneroom_god_emperor.pack.components import UNITS_BELOW_MIDDLE
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.war_room.movement import March
from throneroom_god_emperor.rules.wealth import buildings
from throneroom_god_emperor.state import (
    COURT,
    FLAG,
    IMMORTAL,
    POSTED,
    REMNANT,
    RUMOR,
    UNIT,
    GodEmperor,
)

CASTLE_SIZE = 66
UNIT_SIZE = 70
ARROW_BEND = 0.12


def castle_offset(place: Place) -> tuple[float, float]:
    """From where the units stand to the castle, which has the region's name on its right."""
    return -42, -place.room * UNITS_BELOW_MIDDLE - 34


def colour_of(game: GodEmperor, house: str) -> str:
    return game.components.heraldry[house].colour


def shield_of(side: str) -> str:
    return REMNANT if side == REMNANT else f"unit-{side}"


@part
def tokens(game: GodEmperor) -> dict[str, Token]:
    places = game.components.board.places
    shown = {}
    for region in game.components.regions.values():
        if region.castle:
            stone = "#f4cf5c" if region.id == game.court else "#efe7d2"
            at = castle_offset(places[region.id])
            art = "castle" if game.is_castle(region.id) else "ruin"
            shown[f"castle@{region.id}"] = Token(art, region.id, CASTLE_SIZE, stone, at, layer=-1)
    flags_raised: dict[str, int] = {}
    for piece in game.pieces.find():
        x, y = castle_offset(places[piece.place])
        if piece.kind == FLAG:
            nth = flags_raised[piece.place] = flags_raised.get(piece.place, -1) + 1
            at = (x + 17 + 30 * nth, y - 38)
            shown[piece.id] = Token(f"flag-{piece.owner}", piece.place, 46, offset=at)
        elif piece.kind == COURT:
            tip = "The Court\nTick Betray Sovereign and beat its Immortals to take the throne."
            shown[piece.id] = Token(
                "crown", piece.place, 50, offset=(x - 20, y - 30), layer=-1, tip=tip
            )
        elif token := _standing_token(game, piece):
            shown[piece.id] = token
    for number, building in enumerate(game.buildings):
        for end in building.regions if building.kind == "tunnel" else ():
            colour, at = colour_of(game, building.house), (-places[end].room * 0.7, -20.0)
            shown[f"tunnel-{number}@{end}"] = Token("tunnel", end, 44, colour, at, layer=-1)
        if building.kind in game.components.art and len(building.regions) == 1:
            colour, tip = colour_of(game, building.house), buildings.name(game, building)
            shown[f"building-{number}"] = Token(
                building.kind, building.regions[0], 50, colour, tip=tip
            )
    for law in laws.in_force(game, "forbid", "travel-ban", "treaty"):
        art = "law" if law.terms.kind == "treaty" else "barred"
        tip = f"{laws.title(game, law)}\n{wording.sentence(game, law.terms)}."
        for place in law.terms.regions:
            shown[f"law-{law.number}@{place}"] = Token(art, place, 44, tip=tip)
    return shown


def _standing_token(game: GodEmperor, piece: Piece) -> Token | None:
    if piece.kind == UNIT and piece.owner == REMNANT:
        return Token(REMNANT, piece.place, 54, tip="Remnant\nAttack 1, and nobody's friend.")
    if piece.kind == UNIT:
        tip = (
            f"{game.name(piece.owner)}\n{counted(piece.count, 'unit')} in {game.name(piece.place)}"
        )
        return Token(
            shield_of(piece.owner), piece.place, UNIT_SIZE, count=piece.count, tip=tip, force="unit"
        )
    if piece.kind == IMMORTAL:
        tip = "Immortals\nAttack 2 each. They fight only Houses that tick Betray Sovereign."
        badges = (
            ("law" if piece.owner == POSTED else shield_of(piece.owner),) if piece.owner else ()
        )
        return Token(IMMORTAL, piece.place, 64, count=piece.count, badges=badges, tip=tip)
    if piece.kind == RUMOR:
        return Token(RUMOR, piece.place, 52, tip="Rumor\nHold this region to draw a Favor.")
    return None


@part
def shades(game: GodEmperor) -> dict[str, Shade]:
    parts = game.components
    flags: dict[str, list[str]] = {}
    for flag in game.pieces.find(FLAG):
        flags.setdefault(flag.place, []).append(flag.owner)
    shaded, schedule = {}, game.schedule
    for region in parts.regions.values():
        holders = flags.get(region.id, [])
        facts = [f"{region.province} province"] if region.province else []
        if game.is_castle(region.id):
            facts.append(f"Castle of {game.names(holders)}" if holders else "Neutral castle")
        if region.id in schedule[game.month :] and not game.throne.court_stays:
            month = schedule.index(region.id, game.month) + 1
            facts.append(f"Hosts the Court in month {month}")
        facts.append(f"Borders {game.names(parts.board.neighbours(region.id))}")
        colour = colour_of(game, holders[0]) if len(holders) == 1 else ""
        shaded[region.id] = Shade(colour, "\n".join(facts), holders=tuple(sorted(holders)))
    return shaded


@part
def holders(game: GodEmperor) -> dict[str, Holder]:
    heraldry = game.components.heraldry
    return {h: Holder(heraldry[h].name, heraldry[h].colour, shield_of(h)) for h in game.houses}


def arrows(game: GodEmperor, marches: list[March]) -> list[Stroke]:
    """An arrow for each House on a route. Those that share a route bow apart."""
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for march in marches:
        counts[march.house, march.route] += march.count
    drawn: list[Stroke] = []
    for (house, route), count in (+counts).items():
        bend = ARROW_BEND * (1 + 3 * sum(other.route == route for other in drawn))
        drawn.append(Stroke(route, colour_of(game, house), label=str(count), bend=bend))
    return drawn


def ways(game: GodEmperor) -> list[Stroke]:
    return game.components.strokes + [
        Stroke(building.regions, colour_of(game, building.house), "road")
        if building.kind == "road"
        else Stroke(building.regions, colour_of(game, building.house), "dashed", bend=0.15)
        for building in game.buildings
        if len(building.regions) > 1
    ]
