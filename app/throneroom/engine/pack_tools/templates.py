"""A game's art as files for an owner to draw over. One moved up into `art` takes effect."""

import re
import textwrap
from html import escape

from throneroom.engine.loaded_game import load_game
from throneroom.engine.pack_tools.owners_cards import BACK, file_stem
from throneroom.sdk import Box, CardFace, bundled_art, ink_on, inset, svg

WIDTH, HEIGHT = 300, 400
PAPER, INK = "#f6ecd0", "#1c1610"
_BLANK = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="16" fill="{PAPER}"/>'


def templates(box: Box) -> dict[str, str]:
    """By their paths, without the suffix: the pictures, the board, and each card and the back."""
    scenery = load_game(box).scenery
    package, _, folder = box.art.partition("/")
    found = bundled_art(package, folder) if package else {}
    found.pop("cover", None)
    found["backdrop"] = scenery.backdrop
    back = f'<rect x="10" y="10" width="280" height="380" rx="8" fill="{scenery.surround}"/>'
    found[f"cards/{BACK}"] = svg(WIDTH, HEIGHT, _BLANK, back)
    for card, face in scenery.cards.items():
        if "/" not in card or card.partition("/")[0] not in scenery.cards:
            found[f"cards/{file_stem(card)}"] = _card(face, scenery.art.get(face.art, ""))
    return {name: art for name, art in found.items() if re.fullmatch(r"[\w /-]+", name)}


def _card(face: CardFace, art: str) -> str:
    def line(text: str, y: float, size: float, ink: str) -> str:
        style = f'font-family="sans-serif" font-size="{size:.0f}" text-anchor="middle" fill="{ink}"'
        return f'<text x="{WIDTH / 2:g}" y="{y:g}" {style}>{escape(text)}</text>'

    lines = textwrap.wrap(face.text, 32)
    step = min(21, 150 / max(1, len(lines)))
    return svg(
        WIDTH,
        HEIGHT,
        _BLANK,
        f'<rect x="10" y="10" width="280" height="200" rx="8" fill="{face.colour}"/>',
        line(face.title, 48, min(30, 470 / max(1, len(face.title))), ink_on(face.colour)),
        inset(art, WIDTH / 2, 135, 130, PAPER) if 'viewBox="0 0 ' in art else "",
        *(line(text, 238 + n * step, step * 0.8, INK) for n, text in enumerate(lines)),
    )
