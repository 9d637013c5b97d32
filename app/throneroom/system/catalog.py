"""The games that are installed, and the user's own packs for them."""

import logging
import re
import traceback
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from throneroom.sdk import Box, PackError, Refusal, listed, suggestion
from throneroom.system import folders

GROUP = "throneroom.games"


def boxes() -> list[Box]:
    """Every game that loads. One broken plugin does not hide the others."""
    found = []
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            found.append(entry.load())
        except Exception as error:
            logging.getLogger(__name__).warning("The game '%s' is broken: %s", entry.name, error)
    return found


def game_ids() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


def plugin_traceback(error: BaseException) -> str:
    """The traceback of a crash that passed through a game's own code, or else nothing."""
    text = "".join(traceback.format_exception(error))
    packages = {entry.module.partition(".")[0] for entry in entry_points(group=GROUP)}
    inside = (rf'File "[^"\n]*[/\\]{re.escape(name)}(\.py"|[/\\])' for name in packages)
    return text if any(re.search(pattern, text) for pattern in inside) else ""


def find_box(game: str) -> Box:
    entries = entry_points(group=GROUP)
    if game not in entries.names:
        hint = suggestion(game, entries.names) or f" Installed: {listed(sorted(entries.names))}."
        raise Refusal(f"There is no game '{game}'.{hint}")
    box: Box = entries[game].load()
    return box


def own_packs(*games: Box) -> dict[Path, Box]:
    """The user's packs for these games, the last changed first."""
    if not folders.packs().is_dir():
        return {}
    from throneroom.sdk.packs.manifest import MANIFEST  # slow to load, and most people have none
    from throneroom.sdk.packs.pack import Pack

    by_id, found = {box.id: box for box in games}, []
    for manifest in folders.packs().glob(f"[!.]*/{MANIFEST}"):
        with suppress(PackError, OSError):
            if (game := Pack({MANIFEST: manifest.read_bytes()}).game) in by_id:
                found.append((manifest.parent.stat().st_mtime, manifest.parent, game))
    return {folder: by_id[game] for _, folder, game in sorted(found, reverse=True)}
