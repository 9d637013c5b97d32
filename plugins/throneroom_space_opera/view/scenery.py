"""The galaxy's lettering, and the art of everything that stands in it."""

from collections.abc import Iterator

from throneroom.sdk import Label, Place, Scenery, inset, svg
from throneroom_space_opera.pack.components import Components
from throneroom_space_opera.pack.layout import ARM, SEAL_ROOM
from throneroom_space_opera.view import backdrop, portraits
from throneroom_space_opera.view.backdrop import GOLD, SPACE, STARLIGHT, tint
from throneroom_space_opera.view.cards import FEATURES, card_faces

NAME_SIZE = 55
NAME_ABOVE = 85
NAME_WIDTH = 210


def paint_scenery(parts: Components) -> Scenery:
    seals = zip(parts.blocs.values(), parts.layout.wheel(len(parts.blocs)), strict=True)
    wheel = {bloc.id: Place(bloc.id, bloc.name, "bloc", x, y, SEAL_ROOM) for bloc, (x, y) in seals}
    return Scenery(
        width=parts.layout.width,
        height=parts.layout.height,
        backdrop=backdrop.paint_backdrop(parts),
        surround=SPACE,
        places=parts.board.places | wheel,
        labels=[*_sector_names(parts), *_place_names(parts), *_bloc_names(parts, wheel)],
        art=_art(parts),
        cards=card_faces(parts),
        accent="#7fd4f0",
    )


def _sector_names(parts: Components) -> Iterator[Label]:
    """Each sector's name, in the dark beside it, toward a corner of the board."""
    layout = parts.layout
    for sector in parts.sectors.values():
        (x, y), width = layout.point((0, -0.98)), 290
        if sector.id in layout.stretches:
            arm, start, end = layout.stretches[sector.id]
            corner = min((0.55, 0.93), key=lambda share: abs(share - (start + end) / 2))
            share = min(max(corner, start + 0.03), end - 0.03)
            (x, y), width = layout.point(ARM.at(share, 1.05), arm), 206
            x, y = min(max(x, 120), layout.width - 120), min(max(y, 50), layout.height - 50)
        colour = tint(sector.colour, "#ffffff", 0.6)
        yield Label(sector.name, x, y, 48, colour, width)


def _place_names(parts: Components) -> Iterator[Label]:
    for place in parts.board.places.values():
        station = parts.stations.get(place.id)
        colour = GOLD if station else "#ffffff"
        yield Label(place.name, place.x, place.y - NAME_ABOVE, NAME_SIZE, colour, NAME_WIDTH)
        if station:
            yield Label(f"+1 {station.skill}", place.x, place.y + 80, 41, STARLIGHT)


def _bloc_names(parts: Components, wheel: dict[str, Place]) -> Iterator[Label]:
    middle, level = parts.layout.point((0, 0))
    for place in wheel.values():
        width = min(170, 24 * len(place.name))
        x = place.x + (SEAL_ROOM + 20 + width / 2) * (1 if place.x > middle else -1)
        y = place.y + 0.35 * (place.y - level)
        yield Label(place.name, x, y, 45, "#ffffff", width + 12)


def _art(parts: Components) -> dict[str, str]:
    art = {name: picture for name, picture in parts.art.items() if name != "cover"}
    for bloc in parts.blocs.values():
        emblem = art[bloc.id] = backdrop.emblem(parts, bloc.id)
        tile = f'<rect x="4" y="4" width="92" height="92" rx="14" fill="{bloc.colour}"/>'
        art[f"seal-{bloc.id}"] = backdrop.seal(parts, bloc.id)
        art[f"world-{bloc.id}"] = portraits.governed_world(bloc.colour, emblem)
        art[f"box-{bloc.id}"] = svg(100, 100, tile, inset(emblem, 50, 50, 76, SPACE))
        figure = inset(art["citizen"], 50, 50, 100, bloc.colour)
        art[f"citizen-{bloc.id}"] = svg(100, 100, figure, inset(emblem, 50, 64, 36, SPACE))
    disc = f'<circle cx="50" cy="50" r="50" fill="{SPACE}"/>'
    for feature in FEATURES:
        art[f"{feature}-mark"] = svg(100, 100, disc, inset(art[feature], 50, 50, 76, GOLD))
    for planet in parts.planets:
        art[f"globe-{planet}"] = portraits.globe(planet)
    for citizen in parts.citizens.values():
        colour = parts.blocs[citizen.bloc].colour
        art.setdefault(citizen.id, portraits.bust(citizen, colour, art[citizen.bloc]))
    return art
