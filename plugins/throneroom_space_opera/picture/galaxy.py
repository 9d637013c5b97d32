"""What stands in the galaxy: planets with their governments and boxes, and citizens."""

from throneroom.sdk import Shade, Token
from throneroom_space_opera.picture.faces import FEATURES
from throneroom_space_opera.planets import box_id
from throneroom_space_opera.state import DONE, SpaceOpera

BOX = 33
FIGURE = 62
ROW_WIDTH = 168
MOST_COINS = 4


def tokens(game: SpaceOpera) -> dict[str, Token]:
    shown: dict[str, Token] = {}
    for planet in game.planets:
        shown |= _planet(game, planet)
    for place in game.locations:
        shown |= _citizens(game, place)
    return shown


def _planet(game: SpaceOpera, planet: str) -> dict[str, Token]:
    blocs, ruler, boxes = game.components.blocs, game.government(planet), game.boxes(planet)
    colour = blocs[ruler].colour if ruler in blocs else "#ffffff"
    shown = {f"{planet}/globe": Token(f"globe-{planet}", planet, 92, colour, (0, 0), layer=-2)}
    if ruler in blocs:
        shown[f"{planet}/government"] = Token(f"seal-{ruler}", planet, 50, offset=(0, 0), layer=-1)
    for box, bloc in enumerate(boxes):
        at = (BOX * (box - (len(boxes) - 1) / 2), 62)
        shown[box_id(planet, box)] = (
            Token(f"box-{bloc}", planet, BOX, offset=at, tip=f"{game.name(bloc)} population")
            if bloc in blocs
            else Token("", planet, BOX, offset=at, text="?")
        )
    feature = game.components.feature(planet)
    if feature:
        tip = f"{game.name(planet)}\n{FEATURES[feature][0]}"
        shown[f"{planet}/feature"] = Token(feature, planet, 34, "#f0dfae", (-64, -16), tip=tip)
    if ruler in blocs and game.shaky(planet) and feature != "sanctuary":
        tip = "Open to No Confidence\nNo population box backs this government."
        shown[f"{planet}/unrest"] = Token("unrest", planet, 32, offset=(56, -20), tip=tip)
    return shown


def _citizens(game: SpaceOpera, place: str) -> dict[str, Token]:
    """A row below the place. In a crowd they shrink and close up."""
    present = sorted(game.present(place), key=game.owner)
    room = ROW_WIDTH * (1.8 if place in game.components.stations else 1)
    pitch = min(FIGURE + 4, room / max(1, len(present)))
    size = min(FIGURE, max(40, pitch * 1.1))
    down = 114 if place in game.components.planets else 82
    shown = {}
    for index, citizen in enumerate(present):
        at = (pitch * (index - (len(present) - 1) / 2) - 4, down)
        shown[citizen] = _figure(game, citizen, size, at)
        if citizen == game.spotlight.citizen:
            shown["spotlight"] = Token("halo", place, size * 1.6, offset=at, layer=1)
    return shown


def _figure(game: SpaceOpera, citizen: str, size: float, at: tuple[float, float]) -> Token:
    card, done = game.citizen(citizen), game.statuses.has(citizen, DONE)
    hurt = ("injury",) if game.injured(citizen) else ()
    facts = ["Done" if done else "Ready", f"{game.wealth(citizen)} wealth"] + ["injured"] * len(
        hurt
    )
    return Token(
        f"citizen-{card.bloc}",
        game.where(citizen),
        size,
        offset=at,
        tag=card.name[:3],
        badges=hurt + ("coin",) * min(MOST_COINS, game.wealth(citizen)),
        faded=done,
        layer=3 if citizen == game.spotlight.citizen else 2,
        tip=f"{card.name} of {game.name(card.bloc)}\n{', '.join(facts)}",
        card=citizen,
    )


def shades(game: SpaceOpera) -> dict[str, Shade]:
    parts = game.components
    shaded = {
        station.id: Shade(
            tip=f"The activated citizen has +1 {station.skill} here.\n"
            f"Touches {game.names(parts.sectors_at(station.id))}, and every other station."
        )
        for station in parts.stations.values()
    }
    for planet in parts.planets:
        if planet in game.planets:
            ruler, people = game.name(game.government(planet)), game.names(game.boxes(planet))
            shaded[planet] = Shade(tip=f"Government: {ruler}\nPopulation: {people}", card=planet)
        else:
            shaded[planet] = Shade(tip="Not yet activated", card=planet)
    return shaded
