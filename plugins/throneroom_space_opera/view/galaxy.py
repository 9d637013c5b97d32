"""What stands in the galaxy: planets with their governments and boxes, and citizens."""

from throneroom.sdk import Shade, Token, counted, part
from throneroom_space_opera.rules.actions.planets import box_id
from throneroom_space_opera.rules.turns import Go
from throneroom_space_opera.state import DONE, SpaceOpera
from throneroom_space_opera.view.backdrop import tint
from throneroom_space_opera.view.cards import FEATURES

GLOBE = 92
BOX = 42
BOXES_BELOW = 71
FIGURE = 66
FLANK = 84
"""How far to each side of a place its citizens stand."""
NAME_WIDTH = 112
NAME_SIZE = 56
LETTER = 0.33
"""A generous width for one letter of a token's text, as a share of the token's size."""


def tokens(game: SpaceOpera) -> dict[str, Token]:
    shown = dict(_wheel(game))
    for planet in game.planets:
        shown |= _planet(game, planet)
    for place in game.components.board.places:
        present = sorted(game.present(place), key=game.owner)
        half = len(present) // 2
        shown |= _flank(game, present[:half], -FLANK) | _flank(game, present[half:], FLANK)
    return shown


@part
def _wheel(game: SpaceOpera) -> dict[str, Token]:
    """Each bloc's seal, with the count of its governments."""
    return {
        f"wheel/{bloc}": Token(f"seal-{bloc}", bloc, 70, offset=(0, 0), count=held)
        for bloc, held in game.governments().items()
    }


@part
def _planet(game: SpaceOpera, planet: str) -> dict[str, Token]:
    blocs, ruler, boxes = game.components.blocs, game.government(planet), game.boxes(planet)
    art = f"world-{ruler}" if ruler in blocs else f"globe-{planet}"
    shown = {f"{planet}/government": Token(art, planet, GLOBE, offset=(0, 0), layer=-1)}
    for box, bloc in enumerate(boxes):
        at = (BOX * (box - (len(boxes) - 1) / 2), BOXES_BELOW)
        shown[box_id(planet, box)] = (
            Token(f"box-{bloc}", planet, BOX, offset=at, tip=f"{game.name(bloc)} population")
            if bloc in blocs
            else Token("", planet, BOX, offset=at, text="?")
        )
    feature = game.components.feature(planet)
    if feature:
        tip = f"{game.name(planet)}\n{FEATURES[feature][0]}"
        shown[f"{planet}/feature"] = Token(f"{feature}-mark", planet, 38, "", (36, -30), tip=tip)
    if ruler in blocs and game.is_unbacked(planet) and feature != "sanctuary":
        tip = "Open to No Confidence\nNo population box backs this government."
        shown[f"{planet}/unrest"] = Token("unrest", planet, 38, offset=(-36, -30), tip=tip)
    return shown


def _flank(game: SpaceOpera, citizens: list[str], x: float) -> dict[str, Token]:
    """The citizens on one side of a place. In a crowd they close up, and names give way."""
    shown: dict[str, Token] = {}
    crowd = len(citizens)
    for index, citizen in enumerate(citizens):
        size = max(36, FIGURE - 16 * (crowd - 1))
        across = x + 80 / crowd * (index - (crowd - 1) / 2)
        shown |= _figure(game, citizen, across, -14 if crowd == 1 else -24, size)
        if crowd <= 3:
            pitch = (0, 23, 17)[crowd - 1]
            down = 35 if crowd == 1 else 42 - pitch * (crowd - 0.7 - index)
            largest = pitch / 0.6 or NAME_SIZE
            shown[f"{citizen}/name"] = _name(game, citizen, x, down, largest)
    return shown


def _name(game: SpaceOpera, citizen: str, x: float, y: float, largest: float) -> Token:
    """Shrunk to stay within its own place's plot, and past a point cut short.

    From afar, only those who can be activated, or the one who is, need be named.
    """
    card = game.citizen(citizen)
    name = card.name if len(card.name) <= 12 else card.name[:11] + "…"
    size = min(largest, NAME_WIDTH / LETTER / len(name))
    ink = tint(game.components.blocs[card.bloc].colour, "#ffffff", 0.7)
    token = Token("", game.where(citizen), size, offset=(x, y), text=name, ink=ink, layer=2)
    go = game.current(Go)
    token.detail = citizen not in (game.ready(go.seat) if go else [game.spotlight.citizen])
    return token


def _figure(game: SpaceOpera, citizen: str, x: float, y: float, size: float) -> dict[str, Token]:
    """A citizen, with its wealth and any injury at its shoulders."""
    card, place, wealth = game.citizen(citizen), game.where(citizen), game.wealth(citizen)
    done = game.statuses.has(citizen, DONE)
    facts = f"{'Done' if done else 'Ready'}, {wealth} wealth{', injured' * game.injured(citizen)}"
    tip = f"{card.name} of {game.side(game.owner(citizen))}\n{facts}"
    figure = Token(f"citizen-{card.bloc}", place, size, offset=(x, y), tip=tip, card=citizen)
    figure.faded, figure.layer = done, 2
    shown = {citizen: figure}
    left, right = ((x + side * size * 0.42, y - size * 0.15) for side in (-1, 1))
    if wealth:
        purse = Token(
            "coin", place, size * 0.6, "", right, text=str(wealth), ink="#2a1c04", layer=3
        )
        shown[f"{citizen}/wealth"] = purse
    if game.injured(citizen):
        shown[f"{citizen}/injury"] = Token("injury", place, 24, "", left, layer=3)
    if citizen == game.spotlight.citizen:
        shown["spotlight"] = Token("halo", place, size * 1.3, "", (x, y), layer=1)
    return shown


@part
def shades(game: SpaceOpera) -> dict[str, Shade]:
    parts = game.components
    shaded = {
        station.id: Shade(
            tip=f"The activated citizen has +1 {station.skill} here.\n"
            f"Touches {game.names(parts.sectors_at(station.id))}, and every other station."
        )
        for station in parts.stations.values()
    }
    for bloc, held in game.governments().items():
        beside = game.names(parts.wheel.within(bloc, 1))
        shaded[bloc] = Shade(tip=f"{counted(held, 'government')}\nOne step from {beside}.")
    for planet in parts.planets:
        shaded[planet] = Shade(tip="Not yet activated", card=planet)
    for planet in game.planets:
        ruler, people = game.name(game.government(planet)), game.names(game.boxes(planet))
        shaded[planet].tip = f"Government: {ruler}\nPopulation: {people}"
    return shaded
