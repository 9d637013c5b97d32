"""The pictures on cards and on the stage, composed from the game's art."""

from math import cos, pi, sin

from throneroom.sdk import inset, path_data, svg
from throneroom_revenge.pack.components import Components
from throneroom_revenge.pack.rows import Card, Momentum
from throneroom_revenge.state import EMPEROR, PASTOR, PUTRID, SLIME, VULCHURELLA
from throneroom_revenge.view import backdrop
from throneroom_revenge.view.backdrop import CREAM, DECK_COLOURS, GLOW, GOLD, SPACE

ROLE_CARDS = {
    EMPEROR: ("#8a2440", "RV-84", "Take the Taxes. Move the others. Gain $300 a turn, or die."),
    VULCHURELLA: ("#a8408f", "RV-76", "Take the Dowry. Send those you land on to the Chamber."),
    PUTRID: ("#5a4a8f", "RV-78", "Take green planets. Pay unarmed rents. Usurp the throne."),
    SLIME: ("#1d5c55", "RV-79", "Take green planets. Kill by touch, and leave poison."),
    PASTOR: ("#2f64b0", "RV-81", "Take the yellow planets, and be safe there. Pay unarmed rents."),
}
EFFECTS = {
    "windfall": ("coins", "The bank pays you ${n}."),
    "recruits": ("armies", "The bank gives you {n} armies."),
    "stipend": ("coins", "The Emperor pays you ${n}."),
    "escort": ("armies", "The Emperor gives you {n} armies."),
    "tax": ("coins", "Pay the Emperor ${n}."),
    "deed-tax": ("coins", "Pay the Emperor ${n} for each deed."),
    "levy": ("armies", "Give the Emperor {n} armies."),
    "planet": ("planet", "Give the Emperor a planet."),
    "cheapest-planet": ("planet", "Give the Emperor your cheapest planet."),
    "radioactive": ("radioactive", "You become radioactive."),
    "cure": ("radioactive", "You are no longer radioactive, unless you are the Slime."),
    "mark": ("marked", "You become a Marked Man."),
    "unmark": ("marked", "You are no longer a Marked Man."),
    "bomb": ("bomb", "Gain a bomb."),
    "licence": ("bomb", "Gain a bomb, and a licence to launch one."),
    "momentum": ("momentum", "Draw {n} Momentum cards."),
    "miss": ("lock", "Miss a turn."),
    "spy": ("eye", "Look at one player's hand."),
    "reland": ("geas", "Land again where you stand."),
}
"""The art and the words of a card with each effect."""
_LOSSES = ("tax", "deed-tax", "levy", "planet", "cheapest-planet")
_LIFTINGS = ("cure", "unmark")


def draw_pictures(parts: Components) -> dict[str, str]:
    art = parts.art
    return {
        **{f"scene-{name}": picture for name, picture in _scenes(art).items()},
        **{f"card-{card.id}": _card(parts, card) for card in parts.cards.values()},
        **{f"card-{card.id}": _momentum(art, card) for card in parts.momentum.values()},
        **{f"card-{card}": art["momentum"] for card in parts.house_momentum},
        **{f"square-{square}": svg(100, 100, _square(parts, square)) for square in parts.squares},
        **{
            f"back-{deck}": _porthole(colour, inset(art[deck], 50, 50, 56, CREAM))
            for deck, colour in DECK_COLOURS.items()
        },
    }


def _porthole(sky: str, *subjects: str) -> str:
    """A sunburst in a gold ring, behind the subjects."""
    spokes = [(50 + 48 * cos(n * pi / 12), 50 + 48 * sin(n * pi / 12)) for n in range(24)]
    rays = "".join(path_data([(50, 50), *spokes[n : n + 2]]) for n in range(0, 24, 2))
    return svg(
        100,
        100,
        f'<circle cx="50" cy="50" r="48" fill="{sky}" stroke="{GOLD}" stroke-width="2.5"/>',
        f'<path d="{rays}" fill="#fff" fill-opacity=".1"/>',
        *subjects,
    )


def _scenes(art: dict[str, str]) -> dict[str, str]:
    def put(name: str, x: float, y: float, size: float, ink: str = GOLD, turn: int = 0) -> str:
        return f'<g transform="rotate({turn} {x} {y})">{inset(art[name], x, y, size, ink)}</g>'

    def death(sky: str, cause: str) -> str:
        return _porthole(sky, cause, put("skull", 50, 70, 36))

    gun = put("raygun", 29, 34, 36, turn=15)
    return {
        **{r: _porthole(ROLE_CARDS[r][0], put(f"portrait-{r}", 50, 48, 76)) for r in ROLE_CARDS},
        "black-hole": _porthole("#3a0f3c", *_whirl(), put("rocket", 70, 29, 26, CREAM, 200)),
        "blast": _porthole("#6b1020", put("mushroom", 50, 49, 74)),
        "wedding": _porthole(
            "#7a1f66",
            put("heart", 50, 55, 78),
            put("portrait-vulchurella", 50, 46, 56),
            put("heart", 20, 76, 16, turn=-20),
            put("heart", 80, 76, 16, turn=20),
        ),
        "rent": _porthole("#14584c", put("coins", 50, 46, 72)),
        "grave": _porthole("#1c1840", put("tombstone", 50, 48, 76), put("skull", 50, 41, 26)),
        "mines": death("#27401a", put("mines", 50, 32, 46, "#b6f58c")),
        "torture": death("#4a1230", put("chamber", 50, 31, 44)),
        "poison": death("#1d5c55", put("portrait-slime", 50, 36, 60)),
        "crown": death("#3b1d66", put("palace", 56, 32, 42, turn=24)),
        "duel": death("#6b1020", f'{gun}<g transform="matrix(-1 0 0 1 100 0)">{gun}</g>'),
    }


def _whirl() -> list[str]:
    arms = []
    for arm in range(9):
        turns = [(arm * 2 * pi / 9 + n * 0.13, 14 + n * 1.3) for n in range(25)]
        curve = path_data([(50 + r * cos(a), 50 + r * sin(a)) for a, r in turns], closed=False)
        ink = f'stroke="{("#f0582a", "#ffd98a", "#a3122c")[arm % 3]}" stroke-width="2.6"'
        arms.append(f'<path d="{curve}" fill="none" {ink} stroke-linecap="round"/>')
    return [*arms, '<circle cx="50" cy="50" r="16" fill="#000" stroke="#ffe9b8" stroke-width="2"/>']


def _square(parts: Components, place: str) -> str:
    square = parts.squares[place]
    if square.system:
        return "".join(backdrop.planet(parts, square, 50, 50, scale=1.1, flat=True))
    emblem = parts.art.get(place) or parts.art.get(square.kind) or parts.art["fate"]
    return inset(emblem, 50, 50, 84, GLOW if square.kind == "teleport" else GOLD)


def _card(parts: Components, card: Card) -> str:
    """Where it sends you or what it gives, with a minus for a loss and a bar for a cure."""
    if card.places:
        return svg(100, 100, _square(parts, card.places[0]))
    art, _ = EFFECTS.get(card.effect, (card.deck, ""))
    subject = inset(parts.art[art], 50, 50, 86, CREAM)
    if card.effect in _LOSSES:
        disc = f'<circle cx="78" cy="22" r="19" fill="#d8283c" stroke="{SPACE}" stroke-width="3"/>'
        return svg(100, 100, subject, disc, _stroke("M68 22H88", "#fff", 7))
    struck = [_stroke("M12 88L88 12", ink, wide) for ink, wide in ((SPACE, 15), (GLOW, 9))]
    return svg(100, 100, subject, *(struck if card.effect in _LIFTINGS else ()))


def _momentum(art: dict[str, str], card: Momentum) -> str:
    """Arrows that point the ways it can go, and a pip for each square."""
    if not card.moves:
        return art["skull"]
    if not any(card.moves):
        return svg(100, 100, _stroke("M80 62A32 32 0 1 1 74 28M76 10V30H56", CREAM, 11))
    reach = max(map(abs, card.moves))
    pips = "".join(f"M{50 + (n - (reach - 1) / 2) * 15:g} 90h.1" for n in range(reach))
    on, back = max(card.moves) > 0, min(card.moves) < 0
    arrows = "M22 42H78" + "M70 20L92 42L70 64" * on + "M30 20L8 42L30 64" * back
    return svg(100, 100, _stroke(arrows, CREAM, 12), _stroke(pips, GOLD, 12))


def _stroke(path: str, ink: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" {ends}/>'
