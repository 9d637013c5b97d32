"""The nobles as figures, and the means to lay a scene of tokens over the map."""

import math

from throneroom.sdk import Seat, Token, ink_on, inset, svg
from throneroom_god_emperor.pack.components import Components
from throneroom_god_emperor.records import Noble
from throneroom_god_emperor.rules.court.uprising import enthroned
from throneroom_god_emperor.state import GodEmperor

EDGE = 'stroke="#1c1610" stroke-width="2.5" stroke-linejoin="round"'
SKINS = ("#e9c39b", "#b9835a", "#f0d2b4")
HEADGEAR = (
    f'<path {EDGE} fill="#d9d2c3" d="M39 26Q50 33 61 26Q60 42 50 45Q40 42 39 26Z"/>'
    f'<path {EDGE} fill="currentColor" d="M33 18Q34 3 52 4Q70 5 67 18Z"/>',
    f'<path {EDGE} fill="#3a2616" d="M37 18Q31 34 35 41L41 36ZM63 18Q69 34 65 41L59 36Z"/>'
    f'<path {EDGE} fill="currentColor" d="M36 19L33 3L50 11L67 3L64 19Z"/>',
    f'<path {EDGE} fill="#fff9ec" d="M58 13Q62 0 77 3Q74 14 58 13Z"/>'
    f'<path {EDGE} fill="currentColor" d="M30 19L43 7H57L70 19Z"/>',
)
TEXT_SHARE = 0.6
"""How much of a bare token's size its lettering takes."""


def figure_art(house: Seat, emblem: str) -> dict[str, str]:
    """A House's figures: robes of its colour and arms, under each kind of hat."""
    robe = (
        '<ellipse cx="50" cy="95" rx="33" ry="5" fill="#000" fill-opacity=".35"/>'
        f'<path fill="none" stroke="#fff9ec" stroke-width="6" stroke-linejoin="round" d="{_ROBE}"/>'
        f'<path {EDGE} fill="{house.colour}" d="{_ROBE}"/>'
        f'<path {EDGE} fill="#fff9ec" d="M31 45Q50 28 69 45Q50 56 31 45Z"/>'
    ) + inset(emblem, 50, 72, 38, ink_on(house.colour))
    return {
        f"noble-{house.id}-{n}": svg(
            100,
            100,
            robe,
            f'<circle {EDGE} cx="50" cy="25" r="13" fill="{skin}"/>',
            '<path stroke="#1c1610" stroke-width="3" stroke-linecap="round" d="M45 24v1m10 0v-1"/>',
            hat.replace("currentColor", house.colour),
        )
        for n, (skin, hat) in enumerate(zip(SKINS, HEADGEAR, strict=True))
    }


_ROBE = "M22 94Q22 56 33 43H67Q78 56 78 94Z"


def figure_of(noble: Noble) -> str:
    """The name of a noble's picture, which stays the same whatever becomes of their rank."""
    return f"noble-{noble.house}-{sum(noble.id.encode()) % len(HEADGEAR)}"


def token_at(parts: Components, art: str, x: float, y: float, size: float, layer: int) -> Token:
    """A token at a point. Screens that zoom in on one go by its place, so it takes the nearest."""
    places = parts.board.places.values()
    anchor = min(places, key=lambda place: math.hypot(place.x - x, place.y - y))
    offset = round(x - anchor.x), round(y - anchor.y)
    return Token(art, anchor.id, round(size), offset=offset, layer=layer)


def marks(game: GodEmperor, noble: Noble) -> tuple[str, ...]:
    crowned = ("crown",) if noble.id == enthroned(game) else ()
    return crowned + ("wound",) * game.wounds(noble.id)
