"""A pack as one file: made, sent and opened, and refused if it is bad."""

import io
import json
import struct
import zipfile

import pytest
from typer.testing import CliRunner

from throneroom.cli import app
from throneroom.engine.pack_tools.export import files_to_edit
from throneroom.offline.pack_library import take_in
from throneroom.sdk import Pack, PackError
from throneroom.sdk.packs.archives import zipped
from throneroom.system.catalog import own_packs
from throneroom_revenge import BOX

FILES = files_to_edit(BOX)
MANIFEST = {"pack.toml": FILES["pack.toml"]}


def archive(files, how=zipfile.ZIP_DEFLATED):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", how, compresslevel=1) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return written.getvalue()


def with_header(data, offset, value, form="<I"):
    """With a field of its last entry's header changed."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + struct.pack(form, value) + data[at + struct.calcsize(form) :]


def run(*words):
    return json.loads(CliRunner().invoke(app, [*map(str, words), "--json"]).stdout)


def test_the_file_is_the_same_pack_as_its_folder(tmp_path):
    (folder := tmp_path / "mine.v2").mkdir()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    file = run("zip", folder)["out"]
    assert file == str(tmp_path / "mine.v2.thronepack")
    assert run("check", file) == run("check", folder)
    assert run("board", "revenge", "--pack", file)["places"][0]["id"] == "go"


def test_a_folder_zipped_by_hand_is_read_without_its_litter(tmp_path):
    litter = {"__MACOSX/mine/._pack.toml": b"", "mine/.DS_Store": b"", "mine/run.exe": b"MZ"}
    (file := tmp_path / "mine.zip").write_bytes(
        archive({f"mine\\{name}": data for name, data in FILES.items()} | litter)
    )
    pack = Pack.open(file)
    assert pack.files == FILES
    assert pack.unused()[0].file == "run.exe"
    assert sorted(path.name for path in take_in(file)[1].iterdir()) == sorted(FILES)


def test_opening_it_again_makes_no_copy_and_never_undoes_an_edit(tmp_path):
    (file := tmp_path / "Ann's.thronepack").write_bytes(zipped(FILES))
    box, first = take_in(file)
    assert (box, take_in(file)[1]) == (BOX, first)
    (first / "cards.csv").write_text("edited")
    assert take_in(file)[1].name == "Ann's 2"
    assert (first / "cards.csv").read_text() == "edited"
    assert len(own_packs(BOX)) == 2


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: b"", "This is not a pack"),
        (lambda: zipped(FILES)[:-99], "has not all arrived"),
        (lambda: archive({"cards.csv": b""}), "has no pack.toml"),
        (lambda: archive({"a/pack.toml": b"", "b/pack.toml": b""}), "several packs"),
        (lambda: archive(MANIFEST | {"../x.csv": b""}), "leads outside"),
        (lambda: archive(MANIFEST | {"/x.csv": b""}), "leads outside"),
        (lambda: archive(MANIFEST | {"C:\\x.csv": b""}), "leads outside"),
        (lambda: with_header(archive(MANIFEST), 38, 0o120777 << 16), "leads outside"),
        (lambda: archive(MANIFEST | {"PACK.toml": b""}), "twice"),
        (lambda: archive(MANIFEST | {"pack.toml/a.csv": b""}), "has the name of a file"),
        (lambda: archive(MANIFEST | {"a" * 300 + ".csv": b""}), "too long"),
        (lambda: with_header(archive(MANIFEST), 8, 1, "<H"), "password"),
        (lambda: archive(MANIFEST, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: with_header(archive(MANIFEST), 24, 2**31), "20 MB at most"),
        (lambda: with_header(archive(MANIFEST | {"x.csv": bytes(10**6)}), 24, 9), "damaged"),
        (lambda: bytes(23_000_000), "20 MB at most"),
        (lambda: archive(MANIFEST | {f"{n}.csv": b"" for n in range(2000)}), "2000 files"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_unpacked(make, complaint, tmp_path, home):
    (file := tmp_path / "bad.thronepack").write_bytes(make())
    with pytest.raises(PackError, match=f"bad.thronepack: .*{complaint}"):
        take_in(file)
    assert not home.exists()
