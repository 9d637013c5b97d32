import os
import shutil
from pathlib import Path

import pytest

from tests.toys.landlords import LANDLORDS
from throneroom.engine.loaded_game import load_game
from throneroom.protocol.launch import Sitter
from throneroom.saves import savefile
from throneroom.saves.games import new_game, open_game
from throneroom.saves.header import read_summary
from throneroom.saves.spare import write_spare
from throneroom.table.journal import SaveError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")


def start(path):
    return new_game(load_game(LANDLORDS), [Sitter("here")] * 2, {}, path)[1]


def test_a_commit_is_flushed_so_as_to_outlast_a_power_cut(tmp_path):
    with start(tmp_path / "game.throneroom") as save, save._transaction() as db:
        said = [db.exec_driver_sql(f"PRAGMA {p}").scalar() for p in ("synchronous", "fullfsync")]
    assert said == [3, 1]


@posix_only
def test_a_second_host_cannot_get_in_by_a_symbolic_link(tmp_path):
    with start(tmp_path / "game.throneroom"):
        (tmp_path / "link.throneroom").symlink_to("game.throneroom")
        with pytest.raises(SaveError, match="open in another Throneroom"):
            open_game(tmp_path / "link.throneroom", LANDLORDS)


@pytest.mark.parametrize("fails", ["making the tables", "writing the first step"])
def test_a_new_game_on_a_full_disk_leaves_nothing_to_block_a_retry(tmp_path, monkeypatch, fails):
    connect, append = savefile.connect, savefile.SaveFile.append

    def fill(engine):
        with engine.begin() as db:
            db.exec_driver_sql("PRAGMA max_page_count = 1")
        return engine

    def append_when_full(save, entry):
        fill(save._engine)
        entry.state["ballast"] = os.urandom(9000).hex()
        append(save, entry)

    with monkeypatch.context() as patch:
        if fails == "making the tables":
            patch.setattr(savefile, "connect", lambda path: fill(connect(path)))
        else:
            patch.setattr(savefile.SaveFile, "append", append_when_full)
        with pytest.raises(SaveError, match="disk is full"):
            start(tmp_path / "game.throneroom")
    assert list(tmp_path.iterdir()) == []
    start(tmp_path / "game.throneroom").close()


@posix_only
def test_only_its_owner_can_read_a_save_or_any_copy_of_it(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    with start(tmp_path / "game.throneroom") as save:
        save.back_up("format-1")
        write_spare(save.path, stick)
    old = Path(shutil.copy(save.path, tmp_path / "old.throneroom"))
    old.chmod(0o644)
    open_game(old, LANDLORDS)[1].close()
    files = list(tmp_path.rglob("*.throneroom*"))
    assert [path.stat().st_mode & 0o777 for path in files] == [0o600] * 4


def test_a_save_is_read_whatever_its_name_holds(tmp_path):
    start(path := tmp_path / "50% #1 Иван.throneroom").close()
    assert read_summary(path).title == "Landlords"
