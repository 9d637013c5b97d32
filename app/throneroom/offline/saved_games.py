"""The saves that the lobby lists, with their pictures, and renaming them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from glob import escape
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from throneroom.protocol.summary import Summary
from throneroom.protocol.text import one_line
from throneroom.saves.header import read_summary
from throneroom.sdk import Refusal
from throneroom.system import folders
from throneroom.table.journal import SaveError

NOT_IN_NAMES = '/\\:*?"<>|'
_MADE_UP = re.compile(r".*-\d{4}-\d\d-\d\d-\d{6}(-\d+)?")


class Saved(NamedTuple):
    path: Path
    changed: float
    summary: Summary | None
    """If it can be read."""

    @property
    def name(self) -> str:
        """What its owner called it, if anything."""
        return "" if self.summary and _MADE_UP.fullmatch(self.path.stem) else self.path.stem


def saved_games(paths: Iterable[Path]) -> list[Saved]:
    """Each file that exists. Unfinished games come first, the latest of them at the top."""
    found = [Saved(p, p.stat().st_mtime, read_summary(p)) for p in paths if p.is_file()]
    return sorted(found, key=lambda save: (bool(save.summary and save.summary.over), -save.changed))


def picture_of(save: Path) -> Path:
    """Where the picture of a save's board is kept."""
    return folders.home() / "pictures" / f"{sha256(bytes(save)).hexdigest()[:20]}.jpg"


def files_of(save: Path) -> list[Path]:
    """A save, with the journal of a crash and the copies kept from before upgrades."""
    ends = ("-journal", ".format-*", ".version-*")
    return [save, *(f for end in ends for f in save.parent.glob(escape(save.name) + end))]


@contextmanager
def out_of_play(save: Path) -> Iterator[None]:
    """Hold a save's lock while its files are moved. Refuses if it is being played."""
    from throneroom.saves.database import WriterLock  # brings SQLAlchemy, which is slow to load

    try:
        lock = WriterLock(save)
    except SaveError as error:
        raise Refusal(str(error)) from None
    try:
        yield
    except OSError as error:
        raise Refusal(f"{save.name} cannot be moved: {error.strerror}.") from None
    finally:
        lock.release()


def rename(save: Path, typed: str) -> Path:
    """Rename the save's file itself, so that the name goes with it to any other computer."""
    name = one_line(typed)
    if not name or name.startswith(".") or set(name) & set(NOT_IN_NAMES):
        raise Refusal(f"A name cannot be blank, start with a dot, or have any of {NOT_IN_NAMES}")
    new = save.with_name(name + folders.SAVE_SUFFIX)
    with out_of_play(save):
        if new.exists() and not new.samefile(save):
            raise Refusal(f"Another game is called {name}.")
        for file in files_of(save):
            file.rename(new.with_name(new.name + file.name.removeprefix(save.name)))
    with suppress(OSError):
        picture_of(save).replace(picture_of(new))
    return new
