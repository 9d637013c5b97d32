"""The user's own packs: making one, taking in one that was sent, and making one fit to send."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.pack_tools.export import copy_out, files_to_edit
from throneroom.sdk import Box, Pack, PackError, Refusal
from throneroom.sdk.packs.archives import zipped
from throneroom.sdk.packs.manifest import MANIFEST
from throneroom.sdk.packs.pack import files_in_one, pack_files
from throneroom.system import folders
from throneroom.system.catalog import find_box


def as_one_file(pack: Pack, out: Path) -> Path:
    """Write a sound pack as one file. Our suffix is added, so nothing else can be overwritten."""
    LoadedGame(find_box(pack.game), pack)
    if out.suffix.lower() != folders.PACK_SUFFIX:
        out = out.with_name(out.name + folders.PACK_SUFFIX)
    folders.replace_file(out, zipped(pack.files))
    return out


def take_in(path: Path, expected: Box | None = None) -> tuple[Box, Path]:
    """The game and the folder of a pack. One file is unpacked into the user's packs."""
    box = find_box((expected.pack_at if expected else Pack.open)(path).game)
    if path.is_dir():
        return box, path
    return box, _made(path.stem, files_in_one(path)[0])


def new_pack(box: Box) -> Path:
    """A pack with an empty board."""
    assert box.plan
    return _made("My table", {name: text.encode() for name, text in box.plan.blank.items()})


def editable(box: Box, folder: Path | None) -> Path:
    """The folder itself; or for the pack that the game ships with, a copy of it."""
    if folder and not box.ships_with(folder):
        return folder
    if not (copy := _folder_for(f"My {box.title}", files_to_edit(box))).exists():
        copy_out(box, copy)
    return copy


def renamed(folder: Path, name: str) -> Path:
    """Give one of the user's packs another name. A title that was its name follows."""
    target = next(_names(name))
    if target.exists() and not target.samefile(folder):
        raise Refusal(f"You have a pack called {target.name} already.")
    folder.rename(target)
    with suppress(OSError):
        manifest = (target / MANIFEST).read_bytes()
        # A second pack of one name has a number after it, which its title lacks.
        for old in (folder.name, re.sub(r" \d+$", "", folder.name)):
            title = rb'(?m)^(title *= *)"%b"' % re.escape(old.encode())
            if re.search(title, manifest):
                new = rb'\1"%b"' % target.name.encode()
                folders.replace_file(target / MANIFEST, re.sub(title, new, manifest, count=1))
    return target


def _folder_for(name: str, files: Mapping[str, bytes]) -> Path:
    """One that does not exist, unless one was made of these files before and is still untouched."""
    return next(folder for folder in _names(name) if not folder.exists() or _holds(folder, files))


def _names(name: str) -> Iterator[Path]:
    plain = " ".join(re.sub(r"[^\w'()-]", " ", name).split())[:60].strip() or "Pack"
    return (folders.packs() / (f"{plain} {n}" if n > 1 else plain) for n in count(1))


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    with suppress(PackError, OSError):
        paths = {path.relative_to(folder).as_posix(): path for path in pack_files(folder)}
        return paths.keys() == files.keys() and all(
            path.read_bytes() == files[name] for name, path in paths.items()
        )
    return False


def _made(title: str, files: Mapping[str, bytes]) -> Path:
    """A folder of these files. A new one is written, all of it or none."""
    if (folder := _folder_for(title, files)).exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".", dir=folder.parent))
    try:
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
