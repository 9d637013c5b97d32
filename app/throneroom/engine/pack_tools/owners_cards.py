"""An owner's pictures and words on the cards of any game."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from msgspec import structs

from throneroom.sdk import FACE_DOWN, CardFace, Pack, PackError, Problem, Scenery, suggestion
from throneroom.sdk.packs.images import picture
from throneroom.sdk.packs.pack import IMAGES
from throneroom.sdk.packs.tables import TEXT_COLUMNS

BACK = "back"
PICTURE_COLUMNS = ("art", "image", "picture")
"""The last that is filled in counts."""
_SQUARE = 0.87, 1.15
_MOST_HINTS = 20


def file_stem(card: str) -> str:
    return re.sub(r"[^\w -]", "-", card.casefold())


def names(card: str, face: CardFace) -> list[str]:
    """What a pack may call a card. An id such as `G1/hand` is another side of the card `G1`."""
    return list(dict.fromkeys(filter(None, [card, card.partition("/")[0], face.design])))


def pictures(pack: Pack) -> list[str]:
    """The pack's files in `art`, and in the folders below it."""
    paths = {name: PurePosixPath(name.casefold()) for name in sorted(pack.files)}
    return [n for n, p in paths.items() if p.parts[0] == "art" and p.suffix in (".svg", *IMAGES)]


def with_owners_cards(
    scenery: Scenery, pack: Pack, ours: Callable[[], Scenery]
) -> tuple[Scenery, set[str]]:
    """The scenery with the pack's pictures and texts on its cards, and the files that took.

    `ours` gives the scenery of the game's own pack. A card that differs from that is no stand-in.
    """
    cards, art = dict(scenery.cards), dict(scenery.art)
    texts = {card: cell for card, cell, _ in _cells(scenery, pack, TEXT_COLUMNS)}
    cards |= {card: structs.replace(cards[card], text=text) for card, text in texts.items()}
    files = _files_of_cards(scenery, pack, ours)
    for card, file in files.items():
        path = PurePosixPath(file.casefold())
        # It takes the place of the squared copy that the game has, unless the game draws that.
        reuse = path.parent.name == "art" and path.stem not in ours().art
        try:
            drawn, shape = picture(file, pack.data(file.casefold()))
        except PackError as error:
            pack.complain(error.problems)
            continue
        art[name := path.stem if reuse else str(path)] = drawn
        if card == FACE_DOWN:
            cards[card] = CardFace("Face down", picture=name)
        elif _SQUARE[0] < shape < _SQUARE[1]:
            cards[card] = structs.replace(cards[card], art=name)
        else:
            cards[card] = structs.replace(cards[card], picture=name)
    if texts or files:
        pack.note("cards", [texts, {card: pack.files[file] for card, file in files.items()}])
    for card, face in cards.items():
        if face.stand_in and (face.picture or _says(face) != _says(ours().cards.get(card))):
            cards[card] = structs.replace(face, stand_in=False)
    return structs.replace(scenery, cards=cards, art=art), set(files.values())


def _cells(
    scenery: Scenery, pack: Pack, columns: tuple[str, ...]
) -> Iterator[tuple[str, str, Problem]]:
    """Each card that has a cell in one of these columns, with the cell and where it is."""
    rows = {card: names(card, face)[-1] for card, face in scenery.cards.items()}
    for column in columns:
        cells = pack.spare_cells(column, set(rows.values()))
        yield from ((card, *cells[row]) for card, row in rows.items() if row in cells)


def _says(face: CardFace | None) -> object:
    return face and (face.title, face.text)


def _files_of_cards(scenery: Scenery, pack: Pack, ours: Callable[[], Scenery]) -> dict[str, str]:
    """The picture of each card that has one, and of the back."""
    paths = {file: PurePosixPath(file.casefold()) for file in pictures(pack)}
    by_stem = {paths[file].stem: file for file in sorted(paths, key=lambda f: len(paths[f].parts))}
    found = {FACE_DOWN: by_stem[BACK]} if BACK in by_stem else {}
    taken = {BACK, "backdrop", "cover", *map(file_stem, scenery.cards)}
    for card, face in scenery.cards.items():
        stems = [file_stem(name) for name in names(card, face)]
        if face.art in by_stem and face.art not in ours().art:  # a game's own column names it
            stems.append(face.art)
        if (title := file_stem(face.title)) in by_stem and title not in (*ours().art, *taken):
            stems.append(title)
        if file := next(filter(None, map(by_stem.get, stems)), ""):
            found[card] = file
    spelt = {
        name: file
        for file, path in paths.items()
        for name in (path.stem, path.name, str(path), str(path.relative_to("art")))
    }
    problems: list[Problem] = []
    for card, cell, where in _cells(scenery, pack, PICTURE_COLUMNS):
        if file := spelt.get(cell.casefold().replace("\\", "/"), ""):
            found[card] = file
        else:
            hint = suggestion(cell, spelt) if len(problems) < _MOST_HINTS else ""
            problems.append(replace(where, text=f"Not used: art has no '{cell}'.{hint}"))
    pack.pass_over(*problems)
    return found
