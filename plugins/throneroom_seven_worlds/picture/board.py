"""What stands on the orrery just now."""

from collections.abc import Iterator

from throneroom.sdk import Piece, Shade, Token, counted, ink_on, listed
from throneroom_seven_worlds import agencies, layout, words
from throneroom_seven_worlds.state import SevenWorlds

GROUND = -10
UNOWNED = "#9aa0ae"
MARKS = {words.WOUNDED: "wound", words.CAPTOR: "chain", words.HEART: "heart"}
REGION_MARKS = {words.SHUT: "shut", words.EVENT: "mask", words.POLLUTED: "skull"}
WORLD_MARKS = {words.REBELLION: ("flame", -1), words.MARTIAL_LAW: ("chain", 1)}


def colour_of(game: SevenWorlds, seat: str) -> str:
    row = game.components.seats.get(seat)
    return row.colour if row else UNOWNED


def initials(game: SevenWorlds, seat: str) -> str:
    row = game.components.characters.get(seat)
    return row.initials if row else ""


def centres(game: SevenWorlds) -> dict[str, layout.Point]:
    """Of the subject worlds. Their regions ride with them."""
    zones = {world: game.zone_of(world) for world in game.components.subjects}
    return {world: layout.station(layout.ZONES.index(zone) + 1) for world, zone in zones.items()}


def tokens(game: SevenWorlds) -> dict[str, Token]:
    shown = dict(_worlds(game)) | dict(_pennants(game))
    shown |= {base.id: _base(game, base) for base in game.bases()}
    offices: dict[str, list[Token]] = {}
    for piece in game.pieces.by_id.values():
        if piece.id not in shown:
            shown[piece.id] = _token(game, piece)
            if piece.place in game.components.agencies:
                offices.setdefault(piece.place, []).append(shown[piece.id])
    for row in offices.values():
        pitch = min(54, (layout.OFFICE_WIDTH - 20) / len(row))
        for index, token in enumerate(row):
            token.size, token.offset = pitch - 4, ((index - (len(row) - 1) / 2) * pitch, 0)
    for status, art in REGION_MARKS.items():
        for region in game.statuses.holders(status):
            tip = f"{status.capitalize()} {game.statuses.get(region, status).replace('yes', '')}"
            shown[f"{region} {status}"] = Token(art, region, 34, tip=tip)
    return shown


def _worlds(game: SevenWorlds) -> Iterator[tuple[str, Token]]:
    for world in game.components.worlds:
        room, globe = game.components.board.places[world].room, f"globe-{world}"
        yield globe, Token(globe, world, 2 * room, offset=(0, 0), layer=GROUND)
        for status, (art, side) in WORLD_MARKS.items():
            if game.statuses.has(world, status):
                offset, tip = (side * room * 0.86, -room * 0.72), status.capitalize()
                yield f"{world} {status}", Token(art, world, 70, offset=offset, tip=tip)


def _pennants(game: SevenWorlds) -> Iterator[tuple[str, Token]]:
    """Who holds each region. On a subject world they stand at the point of its wedge."""
    places = game.components.board.places
    for region in game.components.regions.values():
        if holder := game.controller(region.id):
            token = _initialled(game, "pennant", region.id, holder, f"Held by {game.name(holder)}")
            if region.world != game.components.hub:
                spot, globe = places[region.id], places[region.world]
                token.size, token.offset = (
                    30,
                    ((globe.x - spot.x) * 0.72, (globe.y - spot.y) * 0.72 - 3),
                )
            yield f"{region.id} pennant", token


def _initialled(game: SevenWorlds, art: str, place: str, seat: str, tip: str) -> Token:
    colour = colour_of(game, seat)
    return Token(art, place, 36, colour, text=initials(game, seat), ink=ink_on(colour), tip=tip)


def _base(game: SevenWorlds, base: Piece) -> Token:
    parts, holder = game.components, game.controller(base.id)
    deeds = (f"{d.name}: {d.first}, then {d.second} RP" for d in parts.actions_at[base.kind])
    tip = "\n".join([game.name(base.id), f"Held by {game.name(holder) or 'nobody'}", *deeds])
    tenant = "" if holder == game.controller(base.place) else initials(game, holder)
    return Token(
        parts.bases[base.kind].art, base.place, 38, colour_of(game, holder), tag=tenant, tip=tip
    )


def _character(game: SevenWorlds, piece: Piece) -> Token:
    marks, role = game.statuses.of(piece.id), game.components.role_of.get(piece.owner)
    tip = f"{game.name(piece.id)}\n{role.name if role else ''}"
    token = _initialled(game, "medal", piece.place, piece.owner, tip)
    token.badges = ("crown",) * (piece.owner == game.emperor)
    token.badges += tuple(art for status, art in MARKS.items() if status in marks)
    token.faded = words.DEAD in marks
    return token


def _unit(game: SevenWorlds, unit: Piece) -> Token:
    cubes = listed(words.amount(n, cube) for cube, n in game.stocks.of(unit.id).items())
    size = 64 if unit.place in layout.ZONES else 44
    token = Token(f"unit-{unit.kind.lower()}", unit.place, size, colour_of(game, unit.owner))
    token.count, token.tip = game.strength(unit.id), f"{game.name(unit.id)}\n{cubes}"
    token.badges = ("duel",) * game.statuses.has(unit.id, words.LOCKED)
    return token


def _token(game: SevenWorlds, piece: Piece) -> Token:
    kind, place, count = piece.kind, piece.place, piece.count
    if kind == words.CHARACTER:
        return _character(game, piece)
    if kind in words.UNITS:
        return _unit(game, piece)
    if kind == words.METEOR:
        strength = game.strength(piece.id)
        return Token("meteor", place, 96, count=strength, tip=f"Meteor\nStrength {strength}")
    if kind == words.RADIUM:
        return Token("radium", place, 64, count=count, tip=f"{count} RP")
    if kind == words.BLAME:
        return Token("blame", place, count=count, tip=f"{count} blame")
    tip = f"{game.name(piece.owner)}\n{counted(count, kind)}".strip()
    art = "minion" if kind in (words.READY, words.EXHAUSTED) else "medal"
    colour, spent = colour_of(game, piece.owner), kind == words.EXHAUSTED
    return Token(art, place, colour=colour, count=count, faded=spent, tip=tip)


def shades(game: SevenWorlds) -> dict[str, Shade]:
    parts, shown = game.components, {}
    for region in parts.regions.values():
        holder = game.controller(region.id)
        note = "" if region.kind == "settled" else f"{region.kind.capitalize()}. "
        tip = f"{note}Held by {game.name(holder) or 'nobody'}."
        shown[region.id] = Shade(colour_of(game, holder) if holder else "", tip)
    barred = agencies.disgraced(game)
    for power in parts.powers.values():
        dark = power.agency == barred or game.statuses.has(power.agency, words.WRECKED)
        shade = shown.setdefault(power.agency, Shade("#d1453b" if dark else ""))
        shade.tip = f"{shade.tip}\n{'Major' if power.major else 'Minor'}: {power.name}".strip()
    return shown
