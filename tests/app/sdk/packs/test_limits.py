"""What would take minutes or gigabytes is refused by name."""

import csv
import io
import re
from random import Random

import openpyxl
import pytest

from tests.app.sdk.packs.maps.test_a_traced_map import two_regions
from tests.app.sdk.packs.test_problems import SVG, problems
from tests.app.sdk.packs.test_tables import Deed, deeds
from tests.app.sdk.packs.test_ways_of_saving import open_document, text
from throneroom.sdk import PackError
from throneroom.sdk.packs.images import check_art
from throneroom.system.catalog import boxes

DECKS = [
    pytest.param(box, file, id=f"{box.id} {file}")
    for box in boxes()
    for file, data in box.open_pack().files.items()
    if re.match(rb".*\bcopies\b", data)
]


@pytest.mark.parametrize(("box", "file"), DECKS)
def test_no_deck_has_endless_copies(box, file):
    head, *rows = csv.reader(io.StringIO(box.open_pack().files[file].decode()))
    rows[0][head.index("copies")] = "999999999"
    (problem,) = problems(added={file: text([head, *rows]).encode()}, box=box)
    assert problem.startswith(f"{file}, row 2, column 'copies'")


def path(points):
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points) + "Z"


rng = Random(1)
SCRIBBLE = path((rng.uniform(0, 100), rng.uniform(0, 100)) for _ in range(2000))
FUZZ = path([*((99 + n % 2 / 5, n / 200) for n in range(6000)), (0, 100), (0, 0)])
COMB = path([*((100 * (n % 2), n / 10) for n in range(1000)), (-1, 100), (-1, 0)])


@pytest.mark.parametrize(
    ("west", "complaint"),
    [
        (SCRIBBLE, "'west' is a tangle"),
        (COMB, "wind too much, above all that of 'West'"),
        (FUZZ, "'West' is too jagged"),
        ("M0 0" + "h1v1" * 200_000, "too many nodes"),
        ("".join(f"M-{n} -{n}H{n}V{n}H-{n}z" for n in range(1, 3000)), "on top of one another"),
    ],
    ids=["scribble", "comb", "fuzz", "stairs", "nest"],
)
def test_an_outline_that_nobody_could_have_traced_is_refused(west, complaint):
    with pytest.raises(PackError, match=complaint):
        two_regions(west)


@pytest.mark.parametrize(
    "original", ['<circle r="1"/>' * 9000, f'<path d="{SCRIBBLE}"/>'], ids=["group", "path"]
)
def test_clones_count_as_what_they_draw(original):
    def art(clones):
        return SVG.format(f'<g id="g">{original}</g>' + '<use href="#g"/>' * clones).encode()

    check_art("a.svg", art(3))
    with pytest.raises(PackError, match="clones add up"):
        check_art("a.svg", art(9000))


def with_spare_sheets(*cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["id", "price"])
    book.active.append(["a", 1])
    for sheet in (book.create_sheet() for _ in range(10)):
        for cell in cells:
            sheet[cell] = "stray"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("rows", "columns", "spaces", "complaint"),
    [
        (10**9, 1, 1, "far out"),
        (1, 10**9, 1, "far out"),
        (4000, 700, 1, "cells"),
        (1, 1, 10**9, "cells"),
    ],
)
def test_an_open_document_cannot_repeat_itself_without_end(rows, columns, spaces, complaint):
    more = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        f'<text:p>a<text:s text:c="{spaces}"/></text:p></table:table-cell></table:table-row>'
    )
    with pytest.raises(PackError, match=complaint):
        deeds(open_document([["id", "price"]], more))


def test_stray_cells_in_spare_sheets_cost_little():
    assert deeds(with_spare_sheets("ZZ4999")) == [Deed("a", 1)]
    with pytest.raises(PackError, match="spread too far"):
        deeds(with_spare_sheets("A1", "ZZ4999"))


@pytest.mark.parametrize(
    ("file", "data", "complaint"),
    [
        ("pack.toml", b"a." * 20_000 + b"a = 1", "200 dots"),
        ("pack.toml", b"#" * 200_000, "100 kB"),
        ("cards.csv", b"," * 6_000_000, "5 MB"),
        ("cards.csv", (b"a," * 100 + b"\n") * 3000, "200000 cells"),
        ("momentum.csv", b"id,name,copies,moves\na,A,1," + b"1 " * 999, "200 things"),
        ("art/a.svg", SVG.format("<g/>" * 99_000).encode(), "20000 parts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused(file, data, complaint):
    assert complaint in " ".join(problems(added={file: data}))
