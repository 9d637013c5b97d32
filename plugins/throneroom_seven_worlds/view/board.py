"""What stands on the orrery just now."""

import math
from collections.abc import Iterator

from msgspec import structs

from throneroom.sdk import Holder, Piece, Place, Shade, Token, counted, ink_on, listed, part
from throneroom_seven_worlds.pack import layout, terms
from throneroom_seven_worlds.pack.components import Components
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.state import SevenWorlds

GROUND = -10
FORCE = 84
MOST_IN_A_ROW = 5
AN_AGENCY = "An agency. Ministers put minions here for its powers."
UNOWNED = "#9aa0ae"
MARKS = {terms.WOUNDED: "wound", terms.CAPTOR: "chain"}
"""Not the heart: nobody should have to leave romance on the projector."""
REGION_MARKS = {terms.SHUT: "shut", terms.EVENT: "mask", terms.POLLUTED: "skull"}
WORLD_MARKS = {terms.REBELLION: ("flame", -1), terms.MARTIAL_LAW: ("chain", 1)}


def colour_of(parts: Components, seat: str) -> str:
    row = parts.seats.get(seat)
    return row.colour if row else UNOWNED


def _initials(parts: Components, seat: str) -> str:
    row = parts.characters.get(seat)
    return row.initials if row else ""


@part
def centres(game: SevenWorlds) -> dict[str, layout.Point]:
    """Where each subject world is now. Its regions move with it."""
    zones = {world: game.zone_of(world) for world in game.components.subjects}
    return {world: layout.station(layout.ZONES.index(zone) + 1) for world, zone in zones.items()}


@part
def tokens(game: SevenWorlds) -> dict[str, Token]:
    shown = dict(_worlds(game))
    for place in game.components.board.places:
        shown |= _tokens_at(game, place)
    # In an order that a move does not disturb, or every later token would be sent again.
    pieces = {key: shown.pop(key) for key in game.pieces.by_id if key in shown}
    return shown | pieces


@part
def _tokens_at(game: SevenWorlds, place: str) -> dict[str, Token]:
    parts, shown = game.components, {}
    if place in parts.regions and (holder := game.controller(place)):
        shown[f"{place} holder"] = _monogram(game, place, holder)
    for piece in sorted(game.pieces.find(place=place), key=lambda p: p.kind not in parts.bases):
        shown[piece.id] = _token(game, piece)
    for status, art in REGION_MARKS.items():
        if value := game.statuses.get(place, status):
            tip = f"{status.capitalize()} {value.replace('yes', '')}"
            shown[f"{place} {status}"] = Token(art, place, tip=tip, detail=True)
    seated = place in parts.agencies
    if row := [key for key, t in shown.items() if seated or (t.detail and place in parts.regions)]:
        size, offsets = _seating(parts.board.places[place], len(row))
        for key, offset in zip(row, offsets, strict=True):
            shown[key] = structs.replace(shown[key], size=size, offset=offset, detail=True)
    return shown


def _worlds(game: SevenWorlds) -> Iterator[tuple[str, Token]]:
    for world in game.components.worlds:
        room, globe = game.components.board.places[world].room, f"globe-{world}"
        yield globe, Token(globe, world, 2 * room, offset=(0, 0), layer=GROUND)
        for status, (art, side) in WORLD_MARKS.items():
            if game.statuses.has(world, status):
                offset, tip = (side * room * 0.86, -room * 0.72), status.capitalize()
                if status == terms.MARTIAL_LAW:
                    tip += f"\n{game.names(game.granted(world, status))}"
                yield f"{world} {status}", Token(art, world, 70, offset=offset, tip=tip)


def _seating(place: Place, count: int) -> tuple[float, list[layout.Point]]:
    """The size and offsets of a place's people and bases, which leave its middle to the armies.

    They sit in a row, but the Capital's court sits in a horseshoe along its wall.
    """
    spots = [index - (count - 1) / 2 for index in range(count)]
    if place.kind == "capital":
        reach = layout.CAPITAL_RADIUS - 28
        turn = min(18, 270 / count)
        size = min(42, math.radians(turn) * reach * 0.96)
        return round(size, 1), [layout.polar(180 - turn * n, reach, (0, 4)) for n in spots]
    if place.kind == "agency":
        pitch = min(54, (place.outline[1][0] - place.outline[0][0] - 12) / count)
        return round(pitch - 2, 1), [(round(pitch * n, 1), 0) for n in spots]
    across = count if count <= MOST_IN_A_ROW else math.ceil(count / 2)
    pitch = min(38 if across == count else 26, 1.9 * place.room / across)
    top = place.room * (0.76 if across == count else 0.66)
    return round(pitch, 1), [
        (round(pitch * (n % across - (across - 1) / 2), 1), round(top + pitch * (n // across), 1))
        for n in range(count)
    ]


@part
def holders(game: SevenWorlds) -> dict[str, Holder]:
    """Everyone, since anyone may take a region. Each goes by the last word of their name."""
    parts = game.components
    return {
        seat: Holder(
            name.rpartition(" ")[2], colour_of(parts, seat), initials=_initials(parts, seat)
        )
        for seat, name in game.seat_names.items()
    }


def _initialled(parts: Components, art: str, place: str, seat: str, tip: str) -> Token:
    colour = colour_of(parts, seat)
    return Token(art, place, 36, colour, text=_initials(parts, seat), ink=ink_on(colour), tip=tip)


def _monogram(game: SevenWorlds, region: str, holder: str) -> Token:
    """The holder's initials, written on a region so that its colour does not stand alone."""
    token = _initialled(game.components, "", region, holder, f"Held by {game.name(holder)}")
    return structs.replace(token, size=FORCE)


def _base(game: SevenWorlds, piece: Piece) -> Token:
    """A base's token. It is tagged if its holder does not hold its region."""
    parts, place, holder = game.components, piece.place, game.controller(piece.id)
    base, name = parts.bases[piece.kind], game.seat_names.get(holder, "nobody")
    deeds = (f"{d.name}: {d.first}, then {d.second} RP" for d in parts.actions_at[piece.kind])
    tip = "\n".join([f"{base.name} at {parts.names[place]}", f"Held by {name}", *deeds])
    tag = _initials(parts, holder) if holder != game.controller(place) else ""
    return Token(base.art, place, 38, colour_of(parts, holder), tag=tag, tip=tip, detail=True)


def _character(game: SevenWorlds, piece: Piece) -> Token:
    parts, seat, marks = game.components, piece.owner, game.statuses.of(piece.id)
    role = parts.role_of.get(seat)
    tip = f"{game.name(seat)}\n{role.name if role else ''}"
    token = _initialled(parts, "medal", piece.place, seat, tip)
    crown = ("crown",) * game.reigns(seat)
    token.badges = crown + tuple(art for status, art in MARKS.items() if status in marks)
    token.faded, token.detail = terms.DEAD in marks, True
    return token


def _unit(game: SevenWorlds, piece: Piece) -> Token:
    cubes, colour = game.stocks.of(piece.id), colour_of(game.components, piece.owner)
    token = Token(f"unit-{piece.kind.lower()}", piece.place, FORCE, colour, force=piece.kind)
    token.count = sum(cubes.values())
    token.badges = ("duel",) * game.statuses.has(piece.id, terms.LOCKED)
    amounts = listed(terms.amount(count, cube) for cube, count in cubes.items())
    token.tip = f"{game.name(piece.id)}\n{amounts}"
    return token


def _token(game: SevenWorlds, piece: Piece) -> Token:
    kind, place, count, owner = piece.kind, piece.place, piece.count, piece.owner
    parts = game.components
    if kind in parts.bases:
        return _base(game, piece)
    if kind == terms.CHARACTER:
        return _character(game, piece)
    if kind in terms.UNITS:
        return _unit(game, piece)
    if kind == terms.METEOR:
        strength = game.strength(piece.id)
        return Token("meteor", place, 120, count=strength, tip=f"Meteor\nStrength {strength}")
    if kind == terms.RADIUM:
        return Token("radium", place, FORCE, count=count, tip=f"{count} RP")
    if kind == terms.BLAME:
        return Token("blame", place, count=count, tip=f"{count} blame")
    tip = f"{game.name(owner)}\n{counted(count, kind)}".strip()
    art = "minion" if kind in (terms.READY, terms.EXHAUSTED) else "medal"
    colour, spent = colour_of(parts, owner), kind == terms.EXHAUSTED
    return Token(art, place, colour=colour, count=count, faded=spent, tip=tip)


@part
def shades(game: SevenWorlds) -> dict[str, Shade]:
    return {region: _region(game, region) for region in game.components.regions} | _agencies(game)


def _region(game: SevenWorlds, region: str) -> Shade:
    kind, holder = game.components.regions[region].kind, game.controller(region)
    note = "" if kind == "settled" else f"{kind.capitalize()}. "
    colour, holders = (colour_of(game.components, holder), (holder,)) if holder else ("", ())
    return Shade(colour, f"{note}Held by {game.seat_names.get(holder, 'nobody')}.", holders=holders)


def _agencies(game: SevenWorlds) -> dict[str, Shade]:
    parts, barred, shown = game.components, agencies.disgraced(game), {}
    for agency in parts.agencies:
        dark = agency == barred or game.statuses.has(agency, terms.WRECKED)
        powers = (power for power in parts.powers.values() if power.agency == agency)
        tip = "\n".join(
            f"{'Major' if power.major else 'Minor'} Power: {power.name}" for power in powers
        )
        shown[agency] = Shade("#d1453b" if dark else "", f"{AN_AGENCY}\n{tip}")
    return shown
