from typing import Literal

import pytest
from msgspec import Struct

from throneroom.engine.edition import Edition
from throneroom.sdk import Pack, PackError, shared_borders
from throneroom.sdk.outlines import read_drawing
from throneroom_god_emperor import BOX


class Deed(Struct):
    id: str
    price: int
    kind: Literal["planet", "station"] = "planet"
    start_owned: bool = False


def deeds(data):
    return Pack({"deeds.csv": data}).table("deeds.csv", Deed)


@pytest.mark.parametrize(
    "data",
    [
        "id,price,start_owned\nzoë,200,yes\n".encode(),
        "id;price;start_owned\r\nzoë;200,0;TRUE\r\n".encode("cp1252"),
        "id\tprice\tstart_owned\nzoë\t200\t1\n".encode("utf-16"),
        'Deeds\n\n Start owned ,PRICE,Id,Notes\n,,,\nyes,200.0,"zoë",cheap'.encode("utf-8-sig"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert deeds(data) == [Deed("zoë", 200, start_owned=True)]


def test_every_fault_in_a_table_is_reported_with_its_place():
    with pytest.raises(PackError) as error:
        deeds(b"id,price,kind\na,2.000,planet\nb,,planit\nb,1,station\n")
    assert [str(problem) for problem in error.value.problems] == [
        "deeds.csv, row 2, column 'price': '2.000' is not a plain whole number, such as 2000.",
        "deeds.csv, row 3, column 'price': This cell must be filled in.",
        "deeds.csv, row 3, column 'kind': 'planit' is not planet or station. "
        "Did you mean 'planet'?",
        "deeds.csv, row 4, column 'id': Row 3 has this id already.",
    ]


def test_shapes_that_touch_only_at_a_corner_do_not_border():
    squares = {"a": (0, 0), "b": (100, 0), "c": (100, 100)}
    rects = "".join(
        f'<rect id="{name}" x="{x}" y="{y}" width="100" height="100"/>'
        for name, (x, y) in squares.items()
    )
    files = {"map.svg": f'<svg xmlns="http://www.w3.org/2000/svg">{rects}</svg>'.encode()}
    links = shared_borders(read_drawing("map.svg", files, squares.__contains__).shapes)
    assert [(link.a, link.b) for link in links] == [("a", "b"), ("b", "c")]


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("houses.csv", b"cat,amn", b"cat,amm", "row 2, column 'home': 'amm' is unknown. Did you"),
        ("map.svg", b'id="zen"', b'id="zenn"', "No shape is named 'zen'"),
        ("map.svg", b"</g>", b"", "not an SVG drawing"),
        ("pack.toml", b"immortals = 4", b'immortals = "four"', "immortals"),
        ("pack.toml", b'"god-emperor"', b'"chess"', "This pack is for 'chess'"),
        ("regions.csv", b"castle", b"fort", "The headings lack 'castle'"),
    ],
)
def test_a_broken_pack_says_what_to_mend(file, old, new, complaint):
    files = BOX.open_pack().files
    with pytest.raises(PackError, match=complaint):
        Edition(BOX, Pack(files | {file: files[file].replace(old, new)}))


def test_a_pack_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "private.csv").write_text("secret")
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "pack.toml").write_text('game = "x"')
    (tmp_path / "pack" / "seats.csv").symlink_to(tmp_path / "private.csv")
    with pytest.raises(PackError, match="outside the pack"):
        Pack.from_folder(tmp_path / "pack")
