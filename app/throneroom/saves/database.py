"""SQLite, set up so that a game is one file that survives a crash."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sqlalchemy import ClauseElement, Connection, Engine, StaticPool, create_engine
from sqlalchemy.dialects.sqlite.base import SQLiteDialect

from throneroom.saves.header import open_to_read
from throneroom.system import folders
from throneroom.table.journal import SaveError


def connect(path: Path | None) -> Engine:
    """Open a database, which with no path is in memory."""

    def open_database() -> sqlite3.Connection:
        # We issue BEGIN ourselves: the driver's own leaves schema changes outside the transaction.
        database = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=3)
        try:
            # Keeping the journal's file between commits halves their wait for the disk.
            database.execute("PRAGMA journal_mode = PERSIST")
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the cache
        except sqlite3.Error:
            database.close()
            raise
        return database

    # Parameters hold secrets, so they are kept out of error messages.
    return create_engine(
        "sqlite://", creator=open_database, poolclass=StaticPool, hide_parameters=True
    )


def for_the_driver(statement: ClauseElement, *columns: str) -> str:
    """The SQL of a statement that every move runs. SQLAlchemy would take longer than SQLite."""
    dialect = SQLiteDialect(paramstyle="named")
    return str(statement.compile(dialect=dialect, column_keys=columns or None))


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


class InUse(SaveError):
    """Another program is playing in this file."""


class WriterLock:
    """An exclusive transaction on a file beside the save: portable, and it dies with us."""

    def __init__(self, save: Path) -> None:
        self._path = Path(f"{save.resolve()}-lock")  # one lock, by whatever link it is opened
        try:
            self._database = sqlite3.connect(self._path, isolation_level=None, timeout=0.5)
        except sqlite3.Error:
            raise SaveError(f"The folder {save.parent} cannot be written to.") from None
        try:
            self._database.execute("PRAGMA journal_mode = OFF")
            self._database.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._database.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"{save} is open in another Throneroom. Close that first.") from None
            raise SaveError(f"The folder {save.parent} cannot be written to: {error}.") from None

    def release(self) -> None:
        try:
            self._path.unlink()  # while it is still held, so that two cannot both get it
        except OSError:
            self._database.close()  # Windows unlinks no open file, ours or a newcomer's
            with suppress(OSError):
                self._path.unlink()
        else:
            self._database.close()


def back_up(source: Path, target: Path) -> None:
    """Copy a database, safely even while its game is being played."""
    target.touch(folders.PRIVATE)
    with open_to_read(source, 3) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """A copy to read, leaving the original and any journal of a crash exactly as they are."""
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        try:
            back_up(path, copy)
        except sqlite3.Error:
            for suffix in ("", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{path.resolve()}{suffix}", f"{copy}{suffix}")
        yield copy
