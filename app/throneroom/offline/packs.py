"""What the lobby does with a pack's folder: read it for a preview, copy it out, and recode it."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import structs

from throneroom.engine.loaded_game import GameFault, LoadedGame
from throneroom.engine.pack_tools.export import copy_out, state_encoding
from throneroom.engine.pack_tools.laying import to_lay
from throneroom.engine.pack_tools.preview import card_sheet, opening_view, sketch
from throneroom.engine.pack_tools.unused import unused
from throneroom.sdk import Box, Link, Pack, PackError, Scenery, View
from throneroom.sdk.packs.decoding import Decoded
from throneroom.sdk.packs.plans import MAP
from throneroom.table.views.crowds import spread_out

__all__ = ["Reading", "card_sheet", "copy_out", "fixed_places", "read_pack", "state_encoding"]


@dataclass
class Reading:
    problems: list[str]
    scenery: Scenery | None = None
    links: list[Link] = field(default_factory=list)
    opening: View = field(default_factory=View)
    stale: bool = False
    """The board is that of an earlier reading."""
    recoded: dict[str, Decoded] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)


def fixed_places(box: Box, pack: Pack) -> Scenery | None:
    """The game's own board, with the places that an owner may lay, if its rules fix them."""
    if not (box.plan and box.plan.fixed_places):
        return None
    unlaid = Pack({name: data for name, data in pack.files.items() if name.casefold() != MAP})
    own = LoadedGame(box, unlaid).printed
    return structs.replace(own, places={place.id: place for place in to_lay(own)})


def read_pack(box: Box, folder: Path) -> Reading:
    """A pack with problems is still drawn, as far as its outlines can be."""
    pack = None
    try:
        pack = box.pack_at(folder)
        loaded = LoadedGame(box, pack)
        opening = opening_view(loaded)
        opening.tokens = spread_out(loaded.scenery.places, opening.tokens)
        spare = list(map(str, unused(loaded)))
        return Reading([], loaded.scenery, loaded.board.links, opening, False, pack.recoded, spare)
    except PackError as error:
        problems = [str(problem) for problem in error.problems]
    except GameFault as fault:
        problems = [str(fault)]
    except OSError as error:
        problems = [f"{error.filename} cannot be read: {error.strerror}."]
    drawn = sketch(pack) if pack else None
    reading = Reading(problems, *drawn) if drawn else Reading(problems)
    return replace(reading, recoded=pack.recoded if pack else {})
