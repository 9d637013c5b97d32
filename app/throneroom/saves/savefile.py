"""A game's journal in one SQLite file: a patch for each step, and a snapshot now and then."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import json
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    bindparam,
    func,
    insert,
    select,
    true,
)
from sqlalchemy.exc import DBAPIError

from throneroom.protocol import patches
from throneroom.protocol.summary import Summary
from throneroom.saves import schema
from throneroom.saves.database import WriterLock, back_up, connect, driver_of, for_the_driver
from throneroom.saves.header import APPLICATION_ID, check_header
from throneroom.saves.schema import facts, lines, pack_files, snapshots, steps
from throneroom.sdk import CONTROL, Pack
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.visibility import Audience
from throneroom.system import folders
from throneroom.table.journal import MOVES, Damaged, Entry, SaveError

SNAPSHOT_EVERY = 200
MOST_STATE_BYTES = 100_000_000
OLD_ENCODING = "windows-1252"
"""Of any text in a saved pack that is not Unicode, as in saves of version 0.1."""
_ADD_STEP = for_the_driver(insert(steps))
_ADD_LINES = for_the_driver(insert(lines), "step", "audience", "line")
_STEP_OF_COMMAND = for_the_driver(
    select(steps.c.number).where(steps.c.command_id == bindparam("id"))
)


class SaveFile:
    def __init__(self, path: Path | None, shown_as: Path | None = None) -> None:
        self.path = path
        self.last_step = -1
        self._name = shown_as or path or "The save"
        self._lock = WriterLock(path) if path else None
        self._engine = connect(path)
        self._connection: Connection | None = None
        self._state: dict[str, Any] | None = None
        self._summary: Summary | None = None

    @classmethod
    def create(cls, path: Path | None, pack: Pack) -> "SaveFile":
        """Make a new save, which with no path lives in memory."""
        if path:
            _make_empty(path)
        try:
            save = cls(path)
        except SaveError:
            assert path
            path.unlink()
            raise
        with save.removed_on_error(), save._transaction() as db:
            db.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            db.exec_driver_sql(f"PRAGMA user_version = {schema.current_format()}")
            schema.metadata.create_all(db)
            files = pack.files | pack.borders
            db.execute(insert(pack_files), [{"path": p, "data": d} for p, d in files.items()])
        return save

    @classmethod
    def open(cls, path: Path, shown_as: Path | None = None) -> "SaveFile":
        check_header(path)
        save = cls(path, shown_as)
        with suppress(OSError):  # a stick may have no permissions, and a file another owner
            path.chmod(path.stat().st_mode & 0o700)
        with save.closed_on_error():
            save._migrate()
            with save._transaction() as db:
                last = db.scalar(select(func.max(steps.c.number)))
            if last is None:
                raise SaveError(f"{save._name} holds no game.")
            save.last_step = last
            save._state = save.state_at(last)
        return save

    def close(self) -> None:
        if self._connection:
            with suppress(DBAPIError):
                self._connection.exec_driver_sql("PRAGMA journal_mode = DELETE")  # and so its file
            self._connection.close()
            self._connection = None
        self._engine.dispose()
        if self._lock:
            self._lock.release()
            self._lock = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def pack(self) -> Pack:
        with self._transaction() as db:
            rows = db.exec_driver_sql("SELECT path, data FROM pack_files")
            files = {row.path: row.data for row in rows}
        if not is_a_pack(files):
            raise self._damaged("its pack is corrupt")
        return Pack(files, OLD_ENCODING, from_save=True)

    def fill(self, rows: Mapping[Table, Sequence[Sequence[object]]]) -> None:
        """Store rows that come from another file."""
        with self._transaction() as db:
            for table, values in rows.items():
                if values:
                    db.execute(
                        insert(table), [dict(zip(table.c.keys(), v, strict=True)) for v in values]
                    )

    def continue_in(self, path: Path, pack: Pack) -> "SaveFile":
        """A new file to go on in. It has the history too, if this one can still be read."""
        new = SaveFile.create(path, pack)
        with new.removed_on_error():
            try:
                with self._transaction(writing=False) as db:
                    rows = {
                        t: db.execute(select(t)).all() for t in (facts, steps, snapshots, lines)
                    }
            except SaveError:
                step = self.last_step, "", None, int(time.time()), "", "null", _packed([])
                new.fill({steps: [step], snapshots: [(self.last_step, _packed(self._state))]})
            else:
                new.fill(rows)
        new.last_step, new._state = self.last_step, self._state
        return new

    def back_up(self, label: str) -> None:
        """Keep a copy beside the file, unless one with this label is there already."""
        if self.path and not (copy := self.path.with_name(f"{self.path.name}.{label}")).exists():
            try:
                back_up(self.path, copy)
            except (sqlite3.Error, OSError) as error:
                copy.unlink(missing_ok=True)
                raise SaveError(f"{self._name} cannot be backed up: {error}.") from None

    def append(self, entry: Entry) -> None:
        number = self.last_step + 1
        patch = patches.diff(self._state, entry.state) if self._state else []
        with self._transaction() as db:
            driver_of(db).execute(
                _ADD_STEP,
                {
                    "number": number,
                    "command_id": entry.command_id,
                    "noticed_by": _stored(entry.noticed_by),
                    "time": int(time.time()),
                    "author": entry.author,
                    "command": json.encode(entry.command).decode(),
                    "patch": _packed(patch),
                },
            )
            if number % SNAPSHOT_EVERY == 0:
                db.execute(insert(snapshots), {"step": number, "state": _packed(entry.state)})
            if entry.lines:
                rows = [
                    {"step": number, "audience": _stored(ln.to), "line": json.encode(ln).decode()}
                    for ln in entry.lines
                ]
                driver_of(db).executemany(_ADD_LINES, rows)
            if entry.summary != self._summary:
                summary = {"name": "summary", "value": json.encode(entry.summary).decode()}
                db.execute(insert(facts).prefix_with("OR REPLACE"), summary)
        self.last_step, self._state, self._summary = number, entry.state, entry.summary

    def has(self, command_id: str) -> bool:
        with self._connected() as db:
            return bool(driver_of(db).execute(_STEP_OF_COMMAND, {"id": command_id}).fetchall())

    def state_at(self, step: int) -> dict[str, Any]:
        *_, state = self._states(step, step)
        return state

    def every_state(self) -> Iterator[dict[str, Any]]:
        """Each step's state in turn, as one object that keeps changing. Checks the whole file."""
        with self._transaction() as db:
            if db.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
                raise self._damaged("its pages are corrupt")
            starts = list(db.scalars(select(snapshots.c.step).order_by(snapshots.c.step)))
        self.lines(CONTROL, self.last_step, 10**9)
        for start, after in zip(starts, [*starts[1:], self.last_step + 1], strict=True):
            yield from self._states(start, after - 1)

    def moments(self, viewer: str | None) -> list[int]:
        # Control sees everything, but a step that changed nothing is no moment even so.
        noticed = _includes(steps.c.noticed_by, viewer) & steps.c.noticed_by.is_distinct_from(",")
        with self._transaction(writing=False) as db:
            return list(db.scalars(select(steps.c.number).where(noticed).order_by(steps.c.number)))

    def movers(self, viewer: str | None, step: int) -> tuple[int, list[tuple[str, str]]]:
        kind, seat = (func.json_extract(steps.c.command, f"$.{key}") for key in ("do", "seat"))
        moves = select(steps.c.author, func.coalesce(seat, "")).distinct()
        moves = moves.where(steps.c.number > step, _includes(steps.c.noticed_by, viewer))
        with self._transaction(writing=False) as db:
            when = db.scalar(select(steps.c.time).where(steps.c.number == step))
            rows = db.execute(moves.where(kind.in_(MOVES)))
            return when or 0, [(author, seat) for author, seat in rows]

    def last_move(self, seat: str, viewer: str | None) -> int | None:
        kind, mover = (func.json_extract(steps.c.command, f"$.{key}") for key in ("do", "seat"))
        moves = select(steps.c.number).where(kind == "act", mover == seat)
        moves = moves.where(_includes(steps.c.noticed_by, viewer))
        with self._transaction(writing=False) as db:
            step: int | None = db.scalar(moves.order_by(steps.c.number.desc()).limit(1))
        return step

    def stamp(self, step: int) -> tuple[str, int]:
        with self._transaction(writing=False) as db:
            row = db.execute(select(steps).where(steps.c.number == step)).one()
        return row.command_id, row.time

    def commands(self, *kinds: str) -> list[tuple[int, dict[str, Any]]]:
        wanted = func.json_extract(steps.c.command, "$.do").in_(kinds)
        found = select(steps.c.number, steps.c.command).where(wanted).order_by(steps.c.number)
        with self._transaction(writing=False) as db:
            return [(step, json.decode(command)) for step, command in db.execute(found)]

    def public_lines(self) -> list[tuple[int, Line]]:
        found = select(lines.c.step, lines.c.line).where(_includes(lines.c.audience, None))
        with self._transaction(writing=False) as db:
            rows = db.execute(found.order_by(lines.c.number))
            return [(step, json.decode(line, type=Line)) for step, line in rows]

    def lines(self, viewer: str | None, up_to: int, most: int, after: int = -1) -> list[Line]:
        latest = (
            select(lines.c.line)
            .where(lines.c.step.between(after + 1, up_to), _includes(lines.c.audience, viewer))
            .order_by(lines.c.number.desc())
            .limit(most)
        )
        with self._transaction(writing=False) as db:
            return [json.decode(line, type=Line) for line in reversed(db.scalars(latest).all())]

    def _states(self, first: int, last: int) -> Iterator[dict[str, Any]]:
        """From the snapshot at or before `first`, up to `last`."""
        with self._transaction(writing=False) as db:
            base = db.execute(
                select(snapshots)
                .where(snapshots.c.step <= first)
                .order_by(snapshots.c.step.desc())
                .limit(1)
            ).first()
            if base is None:
                raise self._damaged("its first step is missing")
            later = db.scalars(
                select(steps.c.patch)
                .where(steps.c.number > base.step, steps.c.number <= last)
                .order_by(steps.c.number)
            ).all()
        state = self._unpacked(base.state, base.step)
        if len(later) != last - base.step:
            raise self._damaged("some steps are missing")
        yield state
        for number, patch in enumerate(later, start=base.step + 1):
            try:
                state = patches.apply(state, self._unpacked(patch, number))
            except msgspec.DecodeError:
                raise self._damaged(f"step {number} is corrupt") from None
            yield state

    def _unpacked(self, data: bytes, step: int) -> Any:
        try:
            return json.decode(inflated(data))
        except (zlib.error, TypeError, ValueError, msgspec.DecodeError, RecursionError):
            raise self._damaged(f"step {step} is corrupt") from None

    def _migrate(self) -> None:
        with self._transaction() as db:
            found = db.exec_driver_sql("PRAGMA user_version").scalar_one()
        if found > schema.current_format():
            raise SaveError(f"{self._name} was saved by a newer Throneroom. Update to open it.")
        if found < schema.current_format():
            self.back_up(f"format-{found}")
            with self._transaction() as db:
                for migrate in schema.MIGRATIONS[found - 1 :]:
                    migrate(db)
                db.exec_driver_sql(f"PRAGMA user_version = {schema.current_format()}")

    @contextmanager
    def _transaction(self, *, writing: bool = True) -> Iterator[Connection]:
        with self._connected() as db, db.begin():
            if writing:
                driver_of(db).execute("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            self._connection = self._connection or self._engine.connect()
            yield self._connection
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if getattr(cause, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise self._damaged("it is cut short or corrupt") from None
            raise SaveError(f"{self._name} cannot be used: {cause}.") from None
        except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
            raise self._damaged("its contents are corrupt") from None

    @contextmanager
    def removed_on_error(self) -> Iterator[None]:
        """Delete a new file if filling it fails, so that no stub blocks another try."""
        try:
            with self.closed_on_error():
                yield
        except BaseException:
            for suffix in ("", "-journal") if self.path else ():
                with suppress(OSError):
                    Path(f"{self.path}{suffix}").unlink()
            raise

    @contextmanager
    def closed_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _damaged(self, how: str) -> SaveError:
        return Damaged(f"{self._name} is damaged: {how}.")


_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _make_empty(path: Path) -> None:
    """Create a file that only its owner may read, since a save holds every secret."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"{path.parent} cannot be made: {error.strerror}.") from None
    try:
        path.touch(folders.PRIVATE, exist_ok=False)
    except FileExistsError:
        raise SaveError(f"{path} exists already. Open it, or choose another name.") from None
    except OSError as error:
        why = error.strerror
        raise SaveError(f"The folder {path.parent} cannot be written to: {why}.") from None


def is_a_pack(files: Mapping[object, object]) -> bool:
    """Whether rows look like a pack. Damage can leave any type in any column."""
    return all(isinstance(path, str) and isinstance(data, bytes) for path, data in files.items())


def inflated(data: bytes) -> bytes:
    """Raises zlib.error if it is damaged, or is larger than any game's state."""
    inflater = zlib.decompressobj()
    whole = inflater.decompress(data, MOST_STATE_BYTES)
    if not inflater.eof:
        raise zlib.error("cut short, or too large")
    return whole


def _packed(value: object) -> bytes:
    return zlib.compress(json.encode(value))


def _stored(audience: Audience) -> str | None:
    return None if audience is None else "".join(f",{seat}" for seat in audience) + ","


def _includes(audience: Column[str], viewer: str | None) -> ColumnElement[bool]:
    if viewer == CONTROL:
        return true()
    public = audience.is_(None)
    return public if viewer is None else public | (func.instr(audience, f",{viewer},") > 0)
