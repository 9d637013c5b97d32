"""Pictures that every game's scenery is given: for what Control invents, and a coach's ring."""

_GLYPHS = {
    "star": "M50 20l9 20 22 2-17 15 5 21-19-11-19 11 5-21-17-15 22-2z",
    "beast": "M50 19c-13 0-19 10-19 20 0 6 3 10 2 14s-8 4-12 1c0 11 12 14 19 7 0 7-3 12-9 14 "
    "9 5 17-2 19-11 2 9 10 16 19 11-6-2-9-7-9-14 7 7 19 4 19-7-4 3-11 3-12-1s2-8 2-14c0-10-6-20"
    "-19-20zM38 42a4 4 0 1 0 8 0 4 4 0 1 0-8 0zM54 42a4 4 0 1 0 8 0 4 4 0 1 0-8 0z",
    "person": "M38 34a12 12 0 1 0 24 0 12 12 0 1 0-24 0zM28 74c0-32 44-32 44 0z",
    "ship": "M52 20v36h22zM47 28v28H29zM22 61h56L67 76H33z",
    "tower": "M32 24h8v7h6v-7h8v7h6v-7h8v16l-5 5 3 31H55V62H45v14H34l3-31-5-5z",
    "treasure": "M35 29h30l13 16-28 34-28-34z",
    "storm": "M58 19 30 55h16l-5 27 29-39H53z",
    "fire": "M50 18c3 16 21 23 21 41a21 21 0 0 1-42 0c0-8 4-13 8-17 0 6 2 9 5 10-2-14 2-25 8-34z",
    "skull": "M50 22c-28 0-30 34-13 40v13h26V62c17-6 15-40-13-40z"
    "M35 47a6 6 0 1 0 12 0 6 6 0 1 0-12 0zM53 47a6 6 0 1 0 12 0 6 6 0 1 0-12 0z",
    "flag": "M32 22h5v3h37L64 38l10 13H37v28h-5z",
}

ICONS = tuple(_GLYPHS)


def icon_art(icon: str) -> str:
    """The icon's name among a scenery's art."""
    return f"invented-{icon}"


ICON_ART = {
    icon_art(icon): '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '<circle cx="50" cy="50" r="46" fill="currentColor" stroke="#1c1610" stroke-width="5"/>'
    '<circle cx="50" cy="50" r="41" fill="none" stroke="#fff9ec" stroke-width="2"/>'
    f'<path d="{glyph}" fill="#fff9ec" fill-rule="evenodd" stroke="#1c1610" stroke-width="3" '
    'stroke-linejoin="round"/></svg>'
    for icon, glyph in _GLYPHS.items()
}

RING = "coachs-ring"
ICON_ART[RING] = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none">'
    '<circle cx="50" cy="50" r="44" stroke="#1c1610" stroke-width="11"/>'
    '<circle cx="50" cy="50" r="44" stroke="#fff8e1" stroke-width="7"/>'
    '<circle cx="50" cy="50" r="44" stroke="#e0261b" stroke-width="7" stroke-dasharray="11.5"/>'
    "</svg>"
)
