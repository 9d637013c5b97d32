"""What a pack holds that its game does not use, so that nothing is ignored in silence."""

from pathlib import PurePosixPath

from msgspec import structs

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.pack_tools.owners_cards import BACK, file_stem, pictures
from throneroom.sdk import Problem, bundled_art, suggestion

_MOST_HINTS = 20


def unused(loaded: LoadedGame) -> list[Problem]:
    """Each file, column and shape, in the order of the files."""
    pack, cards = loaded.pack, loaded.scenery.cards
    spare = [file for file in pictures(pack) if file not in loaded.card_files]
    wanted = _art_names(loaded) if spare else set()
    found = [p for p in pack.unused() if p.file not in spare or pack.was_read(p.file)]
    taken: set[str] = set()
    for file in reversed(spare):  # of two with one name, the game is given the last
        path = PurePosixPath(file.casefold())
        if pack.was_read(file):
            continue
        if path.stem == "backdrop" and loaded.laying:
            found.append(Problem(file, "Not used: map.svg has the board's picture."))
            continue
        if path.parent.name == "art" and path.stem in wanted - taken:
            taken.add(path.stem)
            continue
        names = sorted({BACK, *wanted, *map(file_stem, cards)}) if len(found) < _MOST_HINTS else []
        why = (
            f"no card or picture of the game is called '{path.stem}'.{suggestion(path.stem, names)}"
        )
        if path.stem in taken or path.stem in map(file_stem, cards):
            why = "another file takes its place."
        found.append(Problem(file, f"Not used: {why}"))
    return sorted(found, key=lambda problem: problem.file)


def _art_names(loaded: LoadedGame) -> set[str]:
    """Those of the game's own pictures, and those that a table names, such as an emblem."""
    package, _, folder = loaded.box.art.partition("/")
    names = {
        "backdrop",
        *loaded.own_scenery().art,
        *(bundled_art(package, folder) if package else ()),
    }
    for file, layout in list(loaded.pack.layouts.items()):
        for row in loaded.pack.table(file, layout):
            names |= {v for v in structs.astuple(row) if isinstance(v, str)}
    return names - {"cover"}
