"""The map's lettering, the pieces' art and the faces of the Favors."""

import shapely
from shapely.ops import nearest_points

from throneroom.sdk import CardFace, Label, Place, Scenery, ink_on, inset, svg
from throneroom_god_emperor.pack.components import UNITS_BELOW_MIDDLE, Components
from throneroom_god_emperor.pack.rows import BEATS, MASTERS, MINIONS, TRAPS
from throneroom_god_emperor.records import WAR_ROOM
from throneroom_god_emperor.rules.court.proposals import MILITARY, NO_PROPOSAL
from throneroom_god_emperor.rules.underground.schemes import NO_SCHEME
from throneroom_god_emperor.rules.wealth import buildings, favors
from throneroom_god_emperor.view import doors, figures
from throneroom_god_emperor.view.court_art import draw_hall
from throneroom_god_emperor.view.map_art import INK, PARCHMENT, SEA, draw_map, province_tints
from throneroom_god_emperor.view.pieces import castle_offset

RAIL = 30
BLANK = "#4a4f5c"
MINION_COLOURS = {"red": "#a32a2a", "blue": "#27559c"}
WHEN = {"war": "War Room", "court": "At Court", "underground": "Underground"}


def paint_scenery(parts: Components) -> Scenery:
    width, height = parts.size
    return Scenery(
        width=width,
        height=height,
        backdrop=svg(width, height, parts.scan) if parts.scan else draw_map(parts),
        surround=SEA,
        places=parts.board.places | doors.places(parts),
        labels=[*map(_region_name, parts.board.places.values()), *_large_labels(parts)],
        art=_art(parts),
        cards=_favor_faces(parts) | _proposal_faces(parts) | _underground_faces(parts),
    )


def _region_name(place: Place) -> Label:
    if place.kind == "castle":
        x, y = place.x + 44, place.y + castle_offset(place)[1] + 8
    else:
        x, y = place.x, place.y - place.room * UNITS_BELOW_MIDDLE - min(30, place.room / 2)
    width = 96 if place.kind == "castle" else max(96, place.room * 1.7)
    return Label(place.name, x, y, 42, "#1c1610", width, halo=PARCHMENT)


def _large_labels(parts: Components) -> list[Label]:
    """Labels for each province, in the sea off its coast, and for the Mountain."""
    if parts.scan:
        return []
    width, height = parts.size
    land = shapely.union_all(list(parts.shapes.values()))
    water = shapely.box(130, 50, width - 130, height - 50) - land.buffer(105)
    for door in doors.places(parts).values():
        water -= shapely.Polygon(door.outline).buffer(100)
    labels = []
    for province in [] if water.is_empty else province_tints(parts):
        shapes = [parts.shapes[r.id] for r in parts.regions.values() if r.province == province]
        spot = nearest_points(water, shapely.union_all(shapes).centroid)[0]
        labels.append(Label(province.upper(), spot.x, spot.y, 46, "#dce8e2", display=True))
    if slopes := [shape for name, shape in parts.shapes.items() if name.startswith("mountain")]:
        spot = max(slopes, key=lambda shape: shape.centroid.y).centroid
        labels.append(
            Label("Mount Leviathan", spot.x, spot.y, 24, "#fff6df", 150, halo=INK, display=True)
        )
    return labels


def _art(parts: Components) -> dict[str, str]:
    art = {name: picture for name, picture in parts.art.items() if name != "cover"}
    for house in parts.heraldry.values():
        emblem, ink = art.get(house.emblem, art["crown"]), ink_on(house.colour)
        shield = inset(art["shield"], 50, 50, 100, house.colour)
        banner = inset(art["banner"], 50, 50, 100, house.colour)
        art[f"unit-{house.id}"] = svg(100, 100, shield, inset(emblem, 50, 44, 60, ink))
        art[f"flag-{house.id}"] = svg(100, 100, banner, inset(emblem, 49, 37, 50, ink))
        art |= figures.figure_art(house, emblem)
    width, height = parts.size
    side = max(width, height)
    left, top = (side - width + RAIL) / 2, (side - height + RAIL) / 2
    area = f'x="{left}" y="{top}" width="{width - RAIL}" height="{height - RAIL}"'
    felt = f'<rect {area} rx="50" fill="#1d3a31" stroke="#3b2a18" stroke-width="{RAIL}"/>'
    art["felt"] = svg(side, side, felt)
    return art | doors.art(art) | {"hall": draw_hall(width, height)}


def _proposal_faces(parts: Components) -> dict[str, CardFace]:
    blank = CardFace("No proposal", "This noble only votes.", "Proposal", BLANK, "barred", "GE-28")
    faces = {NO_PROPOSAL: blank} if parts.proposals else {}
    for row in parts.proposals.values():
        military = row.id in MILITARY
        faces[str(row.id)] = CardFace(
            row.name,
            row.text + " Needs an Immortal." * military,
            "Military Action" if military else "Proposal",
            "#6b2a24" if military else "#2f3f78",
            parts.card_art(row.id),
            row.rule,
        )
    return faces


def _underground_faces(parts: Components) -> dict[str, CardFace]:
    blank = CardFace(
        "No Scheme", "This noble only brings minions.", "Scheme", BLANK, "barred", "GE-71"
    )
    faces = {NO_SCHEME: blank} if parts.schemes else {}
    for card in parts.schemes.values():
        trap = card.id in TRAPS
        kind = "Trap" if trap else "Scheme"
        colour, art = "#6e2f2f" if trap else "#43385c", parts.card_art(card.id)
        faces[str(card.id)] = CardFace(card.name, card.text, kind, colour, art, card.rule)
    for minion in (*MINIONS, *MASTERS) if parts.schemes else ():
        *master, colour, shape = minion.split("-")
        tie = f"a plain {shape}. Advances 2" if master else f"a {colour} {shape}"
        faces[minion] = CardFace(
            minion.replace("-", " ").title(),
            f"Attacking, it beats any {BEATS[shape]}, or {tie}.",
            "Master Minion" if master else "Minion",
            MINION_COLOURS[colour],
            shape,
            "GE-107" if master else "GE-76",
        )
    for house in parts.heraldry.values() if parts.schemes else ():
        faces[f"scheme-of-{house.id}"] = CardFace(
            "Face down", "A secret plot.", "Scheme", "#2b2f3a", f"unit-{house.id}", "GE-71"
        )
    return faces


def _favor_faces(parts: Components) -> dict[str, CardFace]:
    faces = {}
    for favor in parts.favors.values():
        faction = parts.factions[favor.faction]
        room = favors.ROOMS.get(favor.effect, "")
        text = f"{WHEN[room]}: {favor.text[:1].lower()}{favor.text[1:]}" if room else favor.text
        # A War Room card is also dealt when that is the only room, and only ways can be built.
        if faction.building and (room != WAR_ROOM or faction.building in buildings.WAYS):
            text += f" Three buy {buildings.a_kind(faction.building)}."
        faces[favor.id] = CardFace(
            favor.name, text, faction.name, faction.colour, faction.id, "GE-105", stand_in=True
        )
    return faces
