"""Plain pictures of a pack for its preview: its outlines, its opening position and its cards."""

from math import ceil, sqrt

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.match import Match
from throneroom.sdk import (
    Board,
    Label,
    Link,
    Pack,
    PackError,
    Place,
    Problem,
    Refusal,
    RegionMap,
    Scenery,
    Token,
    View,
    path_data,
    svg,
)

CARD_HEIGHT, ACROSS, DOWN = 200, 162, 212


def sketch(pack: Pack) -> tuple[Scenery, list[Link]] | None:
    """Every named shape of the pack's map, for when the game cannot draw it."""
    for file in (name for name in pack.files if name.lower().endswith(".svg") and "/" not in name):
        try:
            board, (width, height) = drawn_board(file, pack.files[file])
        except PackError:
            continue
        places = board.places
        style = 'fill="#ecdcb6" fill-rule="evenodd" stroke="#1c1610" stroke-width="3"'
        paths = ("".join(map(path_data, place.outlines)) for place in places.values())
        backdrop = svg(width, height, *(f'<path d="{path}" {style}/>' for path in paths))
        labels = [
            Label(name, p.x, p.y - 24, 30, "#1c1610", halo="#ecdcb6") for name, p in places.items()
        ]
        return Scenery(width, height, backdrop, "#4a5563", places, labels), board.links
    return None


def drawn_board(file: str, data: bytes) -> tuple[Board, tuple[float, float]]:
    """The named regions of a drawing by itself, and its size. Its pictures need not be at hand."""
    from throneroom.sdk.packs.maps.survey import survey

    found = survey(file, {file: data})
    if not found.shapes:
        raise PackError(Problem(file, "No visible shape has a label or an id."))
    borders = [Link(a, b, "border") for a, b in found.borders]
    names = {name: found.drawing.captions[name] for name in found.shapes}
    return RegionMap(found.shapes, borders, [], "", found.size, names).board(), found.size


def opening_view(loaded: LoadedGame) -> View:
    """What lies on the board as a game starts. Some games' planets are pieces, not scenery."""
    seats = min(loaded.box.usual_seats, len(loaded.seats))
    try:
        match, _ = Match.start(loaded, seats, {}, "preview")
    except Refusal:  # the pack plays only with other options, which the lobby says at the start
        return View()
    view = loaded.rules.view(match.outlook().known_to(None))
    view = loaded.laying.view(view) if loaded.laying else view
    return View(tokens=view.tokens, moved=view.moved, shades=view.shades)


def card_sheet(scenery: Scenery) -> tuple[Scenery, View]:
    """Each different card, face up. An id such as `G1/hand` is another side of the card `G1`."""
    different = {
        (face.title, face.kind, face.text): card
        for card, face in scenery.cards.items()
        if card.rpartition("/")[0] not in scenery.cards
    }
    columns = max(1, ceil(sqrt(len(different) * 1.6)))
    width, height = columns * ACROSS, max(1, ceil(len(different) / columns)) * DOWN
    places = {
        card: Place(card, scenery.cards[card].title, "card", x * ACROSS, y * DOWN, ACROSS / 2)
        for n, card in enumerate(different.values())
        for x, y in [(n % columns + 0.5, n // columns + 0.5)]
    }
    tokens = {c: Token("", c, CARD_HEIGHT, offset=(0, 0), card=c, face=True) for c in places}
    cloth = svg(width, height)
    sheet = Scenery(width, height, cloth, "#4a5563", places, art=scenery.art, cards=scenery.cards)
    return sheet, View(tokens=tokens)
