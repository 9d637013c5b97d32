"""Making a sound copy of a damaged save, up to its last good step."""

import sqlite3
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from throneroom.saves import schema
from throneroom.saves.header import APPLICATION_ID
from throneroom.saves.savefile import OLD_ENCODING, SaveFile, inflated, is_a_pack
from throneroom.sdk import Pack
from throneroom.sdk.state.log import Line
from throneroom.system import folders
from throneroom.table.journal import SaveError

MOST_MISSING_IN_A_ROW = 3000
Row = tuple[Any, ...]


def salvage(path: Path) -> tuple[Path, int]:
    """The copy, and its last step. The damaged file is left as it is."""
    hopeless = SaveError(f"{path} is damaged, and no step of it can be recovered.")
    with TemporaryDirectory() as scratch:
        copy = _padded_copy(path, Path(scratch))
        try:
            with closing(sqlite3.connect(copy)) as database:
                database.text_factory = lambda data: data.decode(errors="replace")
                if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                    raise hopeless
                files = dict(database.execute("SELECT path, data FROM pack_files"))
                steps = {row[0]: row for row in _rows(database, "steps", 0) if _is_sound(row)}
                last = max(steps, default=0)
                snapshots = {r[0]: r for r in _rows(database, "snapshots", 0, last) if _unpacks(r)}
                lines = [row for row in _rows(database, "lines", 1) if _is_a_line(row)]
        except (sqlite3.Error, UnicodeError):
            raise hopeless from None
    starts = [step for step in snapshots if step in steps]
    if not (starts and is_a_pack(files)):
        raise hopeless
    last = next(n for n in count(max(starts)) if n + 1 not in steps)
    unbroken = next(n for n in count(last, -1) if n - 1 not in steps)
    first = min(step for step in starts if step >= unbroken)
    kept = {
        schema.steps: [steps[n] for n in range(first, last + 1)],
        schema.snapshots: [snapshots[n] for n in starts if first <= n <= last],
        schema.lines: [row for row in lines if row[1] <= last],
    }
    target = folders.new_save(f"{path.stem}-recovered")
    with SaveFile.create(target, Pack(files, OLD_ENCODING)) as save, save.removed_on_error():
        save.fill(kept)
    return target, last


def _padded_copy(path: Path, folder: Path) -> Path:
    """A copy padded to the length in its header, since SQLite will not open a shorter file."""
    copy = folder / "damaged"
    copyfile(path, copy)
    with suppress(FileNotFoundError):
        copyfile(f"{path.resolve()}-journal", f"{copy}-journal")
    with copy.open("r+b") as file:
        header = file.read(32)
        whole = min(int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]), 2**30)
        file.truncate(max(whole, copy.stat().st_size))
    return copy


def _rows(database: sqlite3.Connection, table: str, first: int, until: int = 0) -> list[Row]:
    """Read a table's rows one by one, so that a bad page loses only its own."""
    found, latest = [], first
    for number in count(first):
        if number > max(until, latest + MOST_MISSING_IN_A_ROW):
            break
        with suppress(sqlite3.DatabaseError):
            if row := database.execute(
                f"SELECT * FROM {table} WHERE rowid = ?", [number]
            ).fetchone():
                found.append(row)
                latest = number
    return found


def _is_sound(step: Row) -> bool:
    return None not in step[:2] + step[3:] and _unpacks(step)


def _unpacks(row: Row) -> bool:
    try:
        return bool(inflated(row[-1]))
    except (zlib.error, TypeError):
        return False


def _is_a_line(row: Row) -> bool:
    try:
        return isinstance(row[1], int) and bool(msgspec.json.decode(row[3], type=Line))
    except (msgspec.DecodeError, TypeError):
        return False
