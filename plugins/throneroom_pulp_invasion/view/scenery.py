"""The table itself, printed like the cover of an old magazine."""

import math
from random import Random

from throneroom.sdk import Label, Scenery, inset, path_data, svg
from throneroom_pulp_invasion.pack.components import LINE_LENGTH, Components
from throneroom_pulp_invasion.pack.rows import ABILITIES
from throneroom_pulp_invasion.rules.places import ENGAGE, EVADE, TRAY, line_place, track
from throneroom_pulp_invasion.state import DECKS, LOCATION, OFFERS, PLANET
from throneroom_pulp_invasion.view import icons
from throneroom_pulp_invasion.view.cards import card_faces
from throneroom_pulp_invasion.view.icons import INK, NIGHT, PAPER, RED, YELLOW
from throneroom_pulp_invasion.view.layout import HEIGHT, PLACES, RIDERS, TRACK_LENGTH, WIDTH, cell

TRACK_DROP = 8
"""A track's cells lie this far below its middle, under its name."""
_SACK = (
    "M884 78Q932 88 980 78L966 104Q1034 132 1030 260Q1030 320 976 320"
    "H888Q834 320 834 260Q830 132 898 104Z"
)


def paint_scenery(parts: Components) -> Scenery:
    return Scenery(
        width=WIDTH,
        height=HEIGHT,
        backdrop=svg(WIDTH, HEIGHT, *_sky(), *_panels_and_bag(parts), *_tracks(parts)),
        surround=INK,
        places=PLACES,
        labels=_labels(),
        art={name: art for name, art in parts.art.items() if name != "cover"}
        | icons.draw_icons(parts),
        cards=card_faces(parts),
        stage_at=(640, 130),
        accent=YELLOW,
        riders=RIDERS,
        keep_clear=[track(ability) for ability in ABILITIES],
    )


def longest_track(parts: Components) -> int:
    return max(value for printed in parts.printed.values() for value in printed.values())


def _sky() -> list[str]:
    """Rays from a rising world, and a scatter of stars."""
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{NIGHT}"/>']
    x, y, rng = 500, 410, Random(1)
    for degrees in range(4, 180, 14):
        ends = []
        for angle in map(math.radians, (degrees, degrees + 7)):
            dx, dy = math.cos(angle), -math.sin(angle)
            reach = min(y / -dy, (WIDTH - x if dx > 0 else x) / abs(dx))
            ends.append((x + dx * reach, y + dy * reach))
        parts.append(f'<path d="{path_data([(x, y), *ends])}" fill="#1d3a5c"/>')
    for _ in range(90):
        at = f'cx="{rng.randint(4, WIDTH - 4)}" cy="{rng.randint(24, y)}"'
        size = rng.choice((0.6, 0.9, 1.4))
        parts.append(f'<circle {at} r="{size}" fill="{PAPER}" opacity=".6"/>')
    for radius, colour in ((236, "#7a2a34"), (214, "#c4452b"), (186, "#ee8a2a")):
        arc = f"M{x - radius} {y}a{radius} {radius * 0.92} 0 0 1 {2 * radius} 0Z"
        parts.append(f'<path d="{arc}" fill="{colour}" opacity=".55"/>')
    parts.append(f'<path d="M0 404H{WIDTH}V{HEIGHT}H0Z" fill="#3a1620"/>')
    parts.append(f'<path d="M0 404H{WIDTH}" stroke="{YELLOW}" stroke-width="2"/>')
    return parts


def _panel(place: str, fill: str, more: str = "") -> str:
    shape = path_data(PLACES[place].outline)
    return (
        f'<path d="{shape}" fill="{fill}" stroke="{PAPER}" stroke-width="2" '
        f'stroke-linejoin="round" {more}/>'
    )


def _panels_and_bag(parts: Components) -> list[str]:
    empty = 'fill-opacity=".3" stroke-opacity=".3" stroke-dasharray="5 5"'
    engage, evade = PLACES[ENGAGE], PLACES[EVADE]
    return [
        *(
            _panel(p, INK, more=empty)
            for p in (PLANET, LOCATION, *map(line_place, range(LINE_LENGTH)))
        ),
        _panel(ENGAGE, RED),
        inset(parts.art["burst"], engage.x, engage.y, 104, "#f0642f"),
        _panel(EVADE, "#14707a"),
        inset(parts.art["swerve"], evade.x, evade.y, 96, "#2396a0"),
        _panel(TRAY, INK, more='fill-opacity=".55" stroke-opacity=".4"'),
        f'<path d="M838 6H1034L1026 70H830Z" fill="{RED}" stroke="{YELLOW}" stroke-width="2.5"/>',
        f'<path d="{_SACK}" fill="#ecd29a" stroke="{INK}" stroke-width="4"/>',
        '<path d="M908 84L914 102M932 86V102M956 84L950 102" stroke="#8d6a38" stroke-width="3"/>',
        f'<path d="M894 104H970M962 104Q992 98 1002 116" fill="none" stroke="{RED}" '
        'stroke-width="7" stroke-linecap="round"/>',
    ]


def _tracks(parts: Components) -> list[str]:
    most, drawn = longest_track(parts), []
    wide = TRACK_LENGTH / (most + 1)
    for ability in ABILITIES:
        place, colour = PLACES[track(ability)], icons.CUBES[ability]
        left = place.x - TRACK_LENGTH / 2
        drawn.append(inset(parts.art[icons.GLYPHS[ability]], left + 8, place.y - 13, 14, PAPER))
        for value in range(most + 1):
            x, y = place.x + cell(value, most) - wide / 2 + 1, place.y + TRACK_DROP - 11
            drawn.append(
                f'<rect x="{x:.1f}" y="{y}" width="{wide - 2:.1f}" height="22" rx="3" '
                f'fill="{colour if value else INK}" fill-opacity=".45" stroke="{colour}"/>'
            )
    return drawn


def _labels() -> list[Label]:
    def caption(text: str, place: str, y: float) -> Label:
        return Label(text, PLACES[place].x, y, 17, YELLOW, place=place)

    heads = {PLANET: "Planet", LOCATION: "Location", OFFERS: "Planets to come"}
    heads |= {deck: PLACES[deck].name for deck in DECKS}
    labels = [caption(text, place, 11) for place, text in heads.items()]
    labels += [
        Label("PULP", 934, 24, 29, YELLOW, angle=-3, halo=INK, display=True),
        Label("INVASION", 932, 51, 30, YELLOW, 180, -3, INK, display=True),
        caption("Cubes drawn", TRAY, 329),
        Label("Super Weapons", 72, 415, 17, YELLOW, place="weapon-1"),
    ]
    for way in (ENGAGE, EVADE):
        x, y = PLACES[way].x, PLACES[way].y - 12
        cry = f"{way.upper()}!"
        labels.append(Label(cry, x, y, 29, YELLOW, 140, -6, INK, display=True, place=way))
    for ability, name in ABILITIES.items():
        place = PLACES[track(ability)]
        x = place.x - TRACK_LENGTH / 2 + 22 + 4.2 * len(name)
        labels.append(Label(name, x, place.y - 13, 16, PAPER, place=place.id))
    return labels
