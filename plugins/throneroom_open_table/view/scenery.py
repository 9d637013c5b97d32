"""The board, the shelf under it, and the art of pieces, decks and dice."""

from html import escape
from statistics import median

from throneroom.sdk import Label, Place, Scenery, ink_on, inset, path_data, stretched, svg
from throneroom_open_table.pack import shelf
from throneroom_open_table.pack.components import Components, Die
from throneroom_open_table.pack.pieces import Kind
from throneroom_open_table.rules.dice import face_art
from throneroom_open_table.rules.handling import piece_art

FELT, WOOD, INK, PAPER = "#24463a", "#2a211a", "#1c1610", "#fff6df"
_TINTS = ("#d9c9a0", "#c5cf9e", "#d8b996", "#b9cdb4", "#cfc0b0", "#e0d3a8")
_SIZES = {"small": 0.75, "medium": 1, "large": 1.35}
_DISC = f'<circle cx="50" cy="50" r="46" fill="currentColor" stroke="{INK}" stroke-width="5"/>'
_RING = f'<circle cx="50" cy="50" r="41.5" fill="none" stroke="{PAPER}" stroke-width="4"/>'


def piece_size(parts: Components) -> dict[str, float]:
    """The size of each kind. Pieces are smaller on a map of small regions."""
    rooms = [place.room for place in parts.ground.places.values()]
    usual = min(82, max(30, median(rooms) * 1.1)) if rooms else 64
    return {kind.id: round(usual * _SIZES[kind.size]) for kind in parts.kinds.values()}


def paint_scenery(parts: Components) -> Scenery:
    ground, ledge = parts.ground, parts.shelf
    named = not ground.picture if parts.settings.show_names is None else parts.settings.show_names
    regions = [p for p in ground.places.values() if named or p.kind == "spot"]
    return Scenery(
        width=ledge.width,
        height=ledge.bottom,
        backdrop=svg(ledge.width, ledge.bottom, *_board(parts), *_shelf(parts)),
        surround="#17130f",
        places=ground.board.places | ledge.places,
        labels=[*map(_region_name, regions), *map(_slot_name, ledge.places.values())],
        art=parts.icons | parts.art | _art(parts),
        cards=parts.faces,
        projected_height=ledge.top,
    )


def _board(parts: Components) -> list[str]:
    ground = parts.ground
    drawn = [f'<rect width="{parts.shelf.width}" height="{ground.size[1]}" fill="{FELT}"/>']
    drawn.append(ground.picture)
    for number, place in enumerate(ground.places.values()):
        colour = ground.regions[place.id].colour
        fill = f'fill="{colour or _TINTS[number % len(_TINTS)]}" stroke="{INK}" stroke-width="3"'
        path = "".join(map(path_data, place.outlines))
        if not place.outline:
            drawn.append(f'<circle cx="{place.x}" cy="{place.y}" r="{place.room}" {fill}/>')
        elif not ground.picture:
            drawn.append(f'<path d="{path}" fill-rule="evenodd" stroke-linejoin="round" {fill}/>')
        elif colour:
            drawn.append(f'<path d="{path}" fill-rule="evenodd" fill="{colour}" opacity=".4"/>')
    return drawn


def _shelf(parts: Components) -> list[str]:
    ledge = parts.shelf
    area = f'y="{ledge.top}" width="{ledge.width}"'
    drawn = [
        f'<rect {area} height="{ledge.bottom - ledge.top}" fill="{WOOD}"/>',
        f'<rect {area} height="5" fill="#8a6a3c"/>',
    ]
    for place in ledge.places.values():
        if place.id.startswith(("deck:", "pile:")):
            well = f'x="{place.x - 53}" y="{place.y - 70}" width="106" height="140" rx="10"'
            drawn.append(f'<rect {well} fill="#1d1712" stroke="#54432f" stroke-width="3"/>')
    box = ledge.places[shelf.BOX]
    return [*drawn, inset(parts.icons["chest"], box.x, box.y, 92, "#a8875a")]


def _region_name(place: Place) -> Label:
    size = max(22, min(39, place.room * 0.54))
    above = place.room + size * 0.6 if place.kind == "spot" else place.room * 0.66
    width = max(150, place.room * 2.4)
    return Label(place.name, place.x, place.y - above, size, INK, width, halo=PAPER)


def _slot_name(place: Place) -> Label:
    name = place.name.rpartition(" ")[2] if place.id.startswith("pile:") else place.name
    return Label(name, place.x, place.y + 98, 36, "#fff6e0", shelf.SLOT - 6)


def _art(parts: Components) -> dict[str, str]:
    art = {piece_art(kind.id): _piece(parts, kind) for kind in parts.kinds.values()}
    for kind in parts.kinds.values():
        tinted = art[piece_art(kind.id)].replace("currentColor", kind.colour or "currentColor")
        art |= {shelf.spare_at(kind.id): tinted} if kind.colour else {}
    edge = f'stroke="{PAPER}" fill="none"'
    art["back:deck"] = svg(
        100,
        100,
        f'<rect x="13" y="1" width="74" height="98" rx="7" fill="currentColor" stroke="{INK}"/>',
        f'<rect x="18" y="6" width="64" height="88" rx="4" {edge} stroke-width="1.5"/>',
        f'<path d="M38 24l12-12 12 12M38 76l12 12 12-12" {edge} stroke-width="2"/>',
    )
    for die in parts.dice.values():
        art[shelf.die_at(die.id)] = _die(die)
        for number, words in enumerate(die.faces, 1):
            picture = (parts.icons | parts.art).get(words.casefold())
            art[face_art(die, number)] = picture or svg(100, 100, _lettering(words, "currentColor"))
    return art


def _piece(parts: Components, kind: Kind) -> str:
    """A kind's picture, on a disc of its owner's colour."""
    if kind.picture in parts.art:
        return svg(100, 100, _DISC, _RING, stretched(parts.art[kind.picture], 17, 17, 66, 66))
    if kind.picture:
        icon = parts.icons[kind.picture]
        shadow = inset(icon, 51.5, 52, 64, INK)
        return svg(100, 100, _DISC, _RING, shadow, inset(icon, 50, 50, 64, PAPER))
    initial = f'<g transform="translate(20 20) scale(.6)">{_lettering(kind.name[0], INK)}</g>'
    return svg(100, 100, _DISC, f'<circle cx="50" cy="50" r="27" fill="{PAPER}"/>', initial)


def _die(die: Die) -> str:
    body = f'<rect x="6" y="6" width="88" height="88" rx="18" fill="{die.colour}" stroke="{INK}"/>'
    ink = ink_on(die.colour)
    if die.faces or die.sides != 6:
        words = _lettering("?" if die.faces else f"d{die.sides}", ink)
        return svg(100, 100, body, f'<g transform="translate(15 15) scale(.7)">{words}</g>')
    pips = ((28, 28), (72, 28), (50, 50), (28, 72), (72, 72))
    return svg(
        100, 100, body, *(f'<circle cx="{x}" cy="{y}" r="8" fill="{ink}"/>' for x, y in pips)
    )


def _lettering(words: str, ink: str) -> str:
    """The words, as large as will fit a square of 100."""
    words = words[:8]
    size = min(84, round(165 / len(words)))
    font = f'font-family="Fira Sans, sans-serif" font-weight="bold" font-size="{size}" fill="{ink}"'
    return (
        f'<text x="50" y="{50 + size * 0.35:g}" text-anchor="middle" {font}>{escape(words)}</text>'
    )
