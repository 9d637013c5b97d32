import struct
import zlib

import pytest

import throneroom_pulp_invasion as pulp
from tests.app.sdk.packs.test_ways_of_saving import workbook
from throneroom.engine.loaded_game import LoadedGame
from throneroom.sdk import Pack, PackError
from throneroom.sdk.packs.cells import as_text
from throneroom_revenge import BOX

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


def png(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    pixels = zlib.compress((b"\0" + b"\xc0\x20\x20" * min(width, 8)) * min(height, 8))
    head = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def problems(edits=(), added=None, box=BOX):
    files = box.open_pack().files | (added or {})
    for file, old, new in edits:
        assert old in files[file]
        files[file] = files[file].replace(old, new, 1)
    with pytest.raises(PackError) as error:
        LoadedGame(box, Pack(files))
    return [str(problem) for problem in error.value.problems]


def test_the_problems_of_every_file_are_listed_at_once():
    found = problems(
        [
            ("seats.csv", b"#", b"$"),
            ("squares.csv", b"Barsoom,2,1,planet,pink,100", b"Barsoom,5,5,planet,pinq,1.000"),
            ("momentum.csv", b"id,", b"key,"),
        ]
    )
    places = [problem.partition(":")[0] for problem in found]
    assert {"momentum.csv", "seats.csv, row 2, column 'colour'"} <= set(places)
    assert "squares.csv, row 3, column 'system': 'pinq' is unknown. Did you mean 'pink'?" in found
    assert "squares.csv, row 3, column 'price'" in places
    assert any("row 3" in problem and "Barsoom cannot be reached" in problem for problem in found)


def test_a_slip_in_the_settings_does_not_hide_the_tables_problems():
    edits = [
        ("pack.toml", b"weapons = 4", b"wepons = 4"),
        ("pack.toml", b"weapons = 5", b"weapons = 50"),
        ("planets.csv", b"draw+1", b"drew+1"),
    ]
    assert problems(edits, box=pulp.BOX) == [
        "pack.toml: 'weapons' under [basic] is missing. Is 'wepons' a slip for it?",
        "pack.toml: 'weapons' under [normal] must be a whole number, at least 1, at most 6.",
        "planets.csv, row 2, column 'effect': 'drew+1' is not an effect that can go here. "
        "Did you mean 'draw'? For a house rule, start with 'note'.",
    ]


@pytest.mark.parametrize(
    ("file", "data", "complaint"),
    [
        ("seats.xlsx", workbook([["id"]]), "has both"),
        ("seats.csv", b"id,name,colour,emblim\n", "Did you mean 'emblem'?"),
        ("seats.csv", b"id,name,colour\n" + b"\n" * 6000, "5000 rows at most"),
        ("seats.csv", b"PK\x03\x04 and then rubbish", "not a workbook"),
        ("seats.csv", workbook([[""] * 800 + ["far"]]), "far out"),
        ("art/rocket.png", png(9000, 10), "8000 pixels"),
        ("art/rocket.jpg", b"not a picture", "must be a PNG or a JPEG"),
        ("art/rocket.svg", SVG.format('<image href="../../me.png"/>').encode(), "Embed the image"),
        ("art/rocket.svg", b'<!DOCTYPE x [<!ENTITY a "a">]><svg/>', "without entities"),
        ("art/rocket.svg", SVG.format("<g>" * 99 + "</g>" * 99).encode(), "60 deep"),
        ("pack.toml", b"game = 'revenge'\na = " + b"[" * 5000, "pack.toml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_ambiguous_or_past_a_limit_is_refused(file, data, complaint):
    assert complaint in " ".join(problems(added={file: data}))


@pytest.mark.parametrize("cell", ["=1+1", "+1 attack", "-x", "@home", "3/4", "1-2", "007"])
def test_text_is_exported_so_that_a_spreadsheet_keeps_it_text(cell):
    assert as_text(cell) == f"'{cell}"
