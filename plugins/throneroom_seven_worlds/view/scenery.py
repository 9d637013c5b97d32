"""The orrery's lettering, and the art of everything that stands on it."""

from collections.abc import Iterator

from throneroom.sdk import CardFace, Label, Scenery, inset, path_data, svg
from throneroom_seven_worlds.pack import layout, terms
from throneroom_seven_worlds.pack.components import Components
from throneroom_seven_worlds.view.backdrop import BRASS, BRONZE, IVORY, NIGHT, SHIELD, paint_orrery

DISCS = {
    terms.BLACK: "#23252e",
    terms.WHITE: "#f6f3ea",
    terms.BLUE: "#2f6fd0",
    terms.ORANGE: "#e8892b",
}


def paint_scenery(parts: Components) -> Scenery:
    art = {name: picture for name, picture in parts.art.items() if name != "cover"}
    return Scenery(
        width=layout.WIDTH,
        height=layout.HEIGHT,
        backdrop=paint_orrery(parts),
        surround=NIGHT,
        places=parts.board.places,
        labels=list(_labels(parts)),
        art=art
        | {f"globe-{world}": _globe(parts, world) for world in parts.worlds}
        | {terms.DISC[colour]: _disc(colour) for colour in DISCS},
        cards=_cards(parts),
        stage_at=(layout.WIDTH - 200, 160),
        accent=BRASS,
        pivot=layout.HUB,
        riders={region.id: region.world for region in parts.regions.values()},
        projected_height=layout.SKY_HEIGHT,
    )


def _labels(parts: Components) -> Iterator[Label]:
    places = parts.board.places
    for number, zone in enumerate(layout.ZONES, 1):
        ink = SHIELD if zone == layout.SHIELDED else BRASS
        yield Label(str(number), *layout.numeral(number), 60, ink, display=True, place=zone)
    yield Label("Shielded", 285, 240, 54, SHIELD)
    for world in parts.worlds.values():
        globe = places[world.id]
        top = globe.y - globe.room - (26 if world.zone else 62)
        yield Label(world.name, globe.x, top, 60, IVORY, halo=NIGHT, place=world.id)
    for region in (places[key] for key in parts.regions):
        size, rise = (44, 116) if region.kind == "capital" else (22, region.room * 0.7)
        x, y, detail = region.x, region.y - rise, region.kind != "capital"
        yield Label(region.name, x, y, size, IVORY, halo=NIGHT, place=region.id, detail=detail)
    for office in (places[key] for key in parts.agencies):
        (left, top), (right, _) = office.outline[:2]
        size = 40 if " " in office.name else 47
        yield Label(
            office.name, office.x, top + 42, size, IVORY, right - left - 14, place=office.id
        )


def _globe(parts: Components, world: str) -> str:
    """The world's own picture, in a brass rim. Its lands are dim, so that held ones stand out."""
    globe, places = parts.board.places[world], parts.board.places
    left, top, radius = globe.x - globe.room, globe.y - globe.room, globe.room
    borders = "".join(
        path_data((x - left, y - top) for x, y in places[region].outline)
        for region in parts.regions_of[world]
    )
    disc = f'<circle cx="{radius}" cy="{radius}" r="{radius - 3}"'
    surface = parts.art.get(f"world-{world}")
    return svg(
        2 * radius,
        2 * radius,
        f'{disc} fill="{parts.worlds[world].colour}"/>',
        inset(surface, radius, radius, 2 * radius - 6) if surface else "",
        f'<path d="{borders}" fill="{NIGHT}" fill-opacity=".66"/>',
        f'<path d="{borders}" fill="none" stroke="{BRONZE}" stroke-width="3"/>',
        f'{disc} fill="none" stroke="{BRASS}" stroke-width="6"/>',
    )


def _disc(colour: str) -> str:
    ring = (
        f'<circle cx="50" cy="50" r="46" fill="{DISCS[colour]}" stroke="{BRASS}" stroke-width="6"/>'
    )
    return svg(100, 100, ring)


def _cards(parts: Components) -> dict[str, CardFace]:
    faces = {
        disc: CardFace(
            colour.capitalize(), terms.SIDES[colour], "Disc", DISCS[colour], disc, "SW-48"
        )
        for colour, disc in terms.DISC.items()
    }
    for deck, look in (
        (parts.battle_cards, ("Battle", "#8f2f2a", "duel", "SW-24")),
        (parts.projects, ("Project", "#25705f", "flask", "SW-63")),
    ):
        faces |= {c.id: CardFace(c.name, c.text, *look, stand_in=True) for c in deck.values()}
    return faces
