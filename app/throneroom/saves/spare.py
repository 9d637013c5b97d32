"""The rolling copy of a save in a second folder, from which another machine can take over."""

import os
import shutil
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from throneroom.saves.database import back_up
from throneroom.table.journal import SaveError


def write_spare(save: Path, folder: Path) -> Path:
    """Blocks. Pulling a stick out at any moment leaves the copy before, or this one."""
    spare = folder / save.name
    draft = folder / f".{save.name}.part"
    if spare.resolve() == save.resolve():
        raise SaveError("The spare copy needs another folder than the game's own.")
    try:
        # By way of a fast disk, because the game cannot be saved while it is being read.
        with TemporaryDirectory() as scratch:
            back_up(save, whole := Path(scratch) / "whole")
            with whole.open("rb") as source, draft.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
        draft.replace(spare)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise SaveError(f"The spare copy cannot be written to {folder}: {why}.") from None
    return spare
