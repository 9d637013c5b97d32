"""Saves whose pages are sound and whose contents are not, and the small files kept beside them."""

import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import strategies as st
from msgspec import json

from tests.fuzz import spoiling
from tests.fuzz.harness import fuzzed, read_or_refused
from throneroom.client.tickets import Ticket, tickets
from throneroom.protocol.address import Address
from throneroom.saves import schema
from throneroom.saves.games import check_game
from throneroom.saves.header import read_summary
from throneroom.saves.salvage import salvage
from throneroom.saves.savefile import SaveFile
from throneroom.sdk import PackError, Refusal
from throneroom.system.catalog import game_ids
from throneroom.table.journal import SaveError
from throneroom.ui.preferences import Preferences

KEPT = Path(__file__).parents[1] / "kept_saves"
REFUSALS = SaveError, PackError, Refusal
CELLS = st.sampled_from([None, 0, -1, 2**62, 0.5, "", "x", "{}", "[]", b"", b"\xff"])


def copy_of(game, folder):
    return Path(shutil.copy(KEPT / f"{game}-v1.throneroom", folder))


def packed(value):
    return zlib.compress(json.encode(value))


@pytest.mark.parametrize("game", game_ids())
@fuzzed(150, data=st.data())
def test_an_old_state_and_its_migrations(game, tmp_path, data):
    with SaveFile.open(path := copy_of(game, tmp_path)) as save:
        state = save.state_at(last := save.last_step)
    part = data.draw(st.sampled_from(["game", "game", "flow", ""]))
    if part:
        state["match"][part] = data.draw(spoiling.tree(state["match"][part]))
    else:
        state = data.draw(spoiling.tree(state))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM snapshots")
        database.execute("INSERT INTO snapshots VALUES (?, ?)", [last, packed(state)])
    with read_or_refused(*REFUSALS):
        check_game(path)


@fuzzed(500, data=st.data())
def test_any_cell_of_a_save(tmp_path, data):
    path = copy_of("pulp-invasion", tmp_path)
    table = data.draw(st.sampled_from(list(schema.metadata.tables)))
    with closing(sqlite3.connect(path)) as database, database:
        column = data.draw(st.sampled_from(schema.metadata.tables[table].c.keys()))
        cells = database.execute(f"SELECT rowid, {column} FROM {table}").fetchall()
        row, cell = data.draw(st.sampled_from(cells))
        if column in ("patch", "state"):
            new = data.draw(CELLS | spoiling.tree(json.decode(zlib.decompress(cell))).map(packed))
        else:
            new = data.draw(CELLS | spoiling.text(str(cell)))
        with suppress(sqlite3.IntegrityError):
            database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [new, row])
        if not data.draw(st.integers(0, 9)):
            database.execute(f"PRAGMA user_version = {data.draw(st.integers(-2, 2))}")
    for read in (read_summary, check_game, lambda path: check_game(salvage(path)[0])):
        with read_or_refused(*REFUSALS):
            read(path)


@fuzzed(500, data=st.data())
def test_preferences_and_tickets(home, data):
    Preferences("Ann", recent=["a"]).keep()
    Ticket("CODE", "Ann", Address("127.0.0.1", 1)).keep()
    for path in home.rglob("*.json"):
        path.write_bytes(data.draw(spoiling.file(path.name, path.read_bytes())))
    with read_or_refused():
        assert isinstance(Preferences.load().name, str) and len(tickets()) <= 1
