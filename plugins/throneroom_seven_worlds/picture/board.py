"""What stands on the orrery just now."""

from throneroom.sdk import Piece, Shade, Token, ink_on, listed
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
    parts, shown = game.components, {}
    for world in parts.worlds:
        room = parts.board.places[world].room
        shown[f"globe-{world}"] = Token(
            f"globe-{world}", world, 2 * room, offset=(0, 0), layer=GROUND
        )
        for status, (art, side) in WORLD_MARKS.items():
            if game.statuses.has(world, status):
                offset = side * room * 0.86, -room * 0.72
                shown[f"{world} {status}"] = Token(
                    art, world, 60, offset=offset, tip=status.capitalize()
                )
    for piece in sorted(
        game.pieces.by_id.values(), key=lambda piece: piece.kind not in parts.bases
    ):
        shown[piece.id] = _token(game, piece)
    for status, art in REGION_MARKS.items():
        for region in game.statuses.holders(status):
            when = game.statuses.get(region, status).replace("yes", "")
            shown[f"{region} {status}"] = Token(
                art, region, 34, tip=f"{status.capitalize()} {when}"
            )
    return shown


def _token(game: SevenWorlds, piece: Piece) -> Token:
    kind, place, owner = piece.kind, piece.place, piece.owner
    colour, name = colour_of(game, owner), game.name(piece.id)
    if kind == words.CHARACTER:
        marks = game.statuses.of(piece.id)
        badges = ("crown",) * (owner == game.emperor) + tuple(
            a for s, a in MARKS.items() if s in marks
        )
        role = game.components.role_of[owner].name if owner in game.seat_names else ""
        text, tip, dead = initials(game, owner), f"{name}\n{role}", words.DEAD in marks
        return Token(
            "medal",
            place,
            34,
            colour,
            text=text,
            ink=ink_on(colour),
            badges=badges,
            faded=dead,
            tip=tip,
        )
    if kind in words.UNITS:
        cubes = listed(words.amount(n, cube) for cube, n in game.stocks.of(piece.id).items())
        locked = ("duel",) * game.statuses.has(piece.id, words.LOCKED)
        size = 64 if place in layout.ZONES else 42
        return Token(
            kind.lower(),
            place,
            size,
            colour,
            count=game.strength(piece.id),
            badges=locked,
            tip=f"{name}\n{cubes}",
        )
    if kind == words.METEOR:
        strength = game.strength(piece.id)
        return Token("meteor", place, 96, count=strength, tip=f"Meteor\nStrength {strength}")
    if kind == words.RADIUM:
        return Token("radium", place, 56, count=piece.count, tip=f"{piece.count} RP")
    if kind == words.BLAME:
        return Token("blame", place, 50, count=piece.count, tip=f"{piece.count} blame")
    if kind in (words.READY, words.EXHAUSTED):
        tip = f"{game.name(owner)}\n{words.amount(piece.count, kind + 's')}"
        return Token(
            "minion", place, 50, colour, count=piece.count, faded=kind == words.EXHAUSTED, tip=tip
        )
    if base := game.components.bases.get(kind):
        holder = game.controller(piece.id)
        deeds = (
            f"{d.name}: {d.first}, then {d.second} RP" for d in game.components.actions_at[kind]
        )
        tip = "\n".join([name, f"Held by {game.name(holder) or 'nobody'}", *deeds])
        return Token(
            base.art, place, 42, colour_of(game, holder), tag=initials(game, holder), tip=tip
        )
    return Token("medal", place, 34, colour, text="?", ink=ink_on(colour), tip=kind)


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
