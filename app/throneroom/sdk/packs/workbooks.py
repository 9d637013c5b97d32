"""Reading the sheets of an .xlsx or .ods workbook as the text that a CSV file would hold."""

import io
import re
import zipfile
import zlib
from datetime import date, time, timedelta
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError

from throneroom.sdk.packs.cells import Dated, tidy
from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.problems import PackError, Problem

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MOST_ROWS = 5000
MOST_CELLS = 200_000
MOST_SHEETS = 100
MOST_UNPACKED_BYTES = 20_000_000
MOST_SPAN = 8_000_000
"""Cells, empty or not, between the first and the last that are filled in, over all the sheets."""
TOO_LARGE = f"A file may have {MOST_CELLS} cells filled in at most."

_FAR_OUT = f"It has a cell far out. A table may have {MOST_ROWS} rows, and columns to ZZ."
_LAST_COLUMN = 702
_OPEN_CONTENT = "content.xml"
_ZIPPED, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# The reader fills in every cell up to the furthest, so one stray cell could cost gigabytes.
_FAR_CELL = re.compile(
    rb"""[<:](?:c|row)\s[^<>]*\br\s*=\s*["'](?:[A-Za-z]{3,}\d|[A-Za-z]*\d{5,})"""
)
_CELL_WITH_A_VALUE = re.compile(rb"</(?:\w+:)?(?:v|is)>")
_SHARED_TEXT_END = re.compile(rb"</(?:\w+:)?si>")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIPPED, _OLD_OR_LOCKED))


def read_workbook(file: str, data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    if data.startswith(_OLD_OR_LOCKED):
        raise PackError(Problem(file, "Save this as .xlsx, .ods or .csv, without a password."))
    sheets, span = {}, 0
    try:
        _check_size(file, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if exceeds(len(book.sheet_names), MOST_SHEETS):
            raise PackError(Problem(file, f"A workbook may have {MOST_SHEETS} sheets at most."))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            if exceeds(span := span + sheet.height * sheet.width, MOST_SPAN):
                advice = f"Delete the stray cells, as in the sheet '{name}', or the spare sheets."
                raise PackError(Problem(file, f"Its cells are spread too far. {advice}"))
            sheets[name] = _lines(file, sheet)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
        ParseError,
    ):
        trouble = "This is not a workbook, or it is damaged. Save it again."
        raise PackError(Problem(file, trouble)) from None
    return sheets


def _lines(file: str, sheet: "CalamineSheet") -> list[list[str]]:
    """A sheet's cells. An empty row has none, and the empty columns at the left are dropped."""
    top = sheet.start[0] if sheet.start else 0
    if exceeds(top + sheet.height, MOST_ROWS):
        raise PackError(Problem(file, f"A table may have {MOST_ROWS} rows at most."))
    return [[] for _ in range(top)] + [
        [] if line.count("") == len(line) else ["" if c == "" else _text(c) for c in line]
        for line in sheet.to_python(skip_empty_area=True)
    ]


def _check_size(file: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not {"xl/workbook.xml", _OPEN_CONTENT} & set(archive.namelist()):
            raise PackError(Problem(file, "Save this as .xlsx, .ods or .csv."))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise PackError(Problem(file, "This workbook is too large."))
        parts = {name: archive.read(name) for name in archive.namelist()}
    if _OPEN_CONTENT in parts:
        _check_repeats(file, parts[_OPEN_CONTENT])
    if any(map(_FAR_CELL.search, parts.values())):
        raise PackError(Problem(file, _FAR_OUT))
    cells = sum(len(_CELL_WITH_A_VALUE.findall(part)) for part in parts.values())
    if exceeds(cells, MOST_CELLS):
        raise PackError(Problem(file, TOO_LARGE))
    # A text is stored once, but read afresh for each cell that holds it.
    longest = max(map(len, _SHARED_TEXT_END.split(parts.get("xl/sharedStrings.xml", b""))))
    if exceeds(cells * longest, 5 * MOST_UNPACKED_BYTES):
        raise PackError(Problem(file, "This workbook has too many cells for such long texts."))


def _check_repeats(file: str, content: bytes) -> None:
    """Refuse an .ods file whose rows, cells or spaces say that they repeat too many times."""
    from defusedxml.ElementTree import fromstring

    def times(element: Element, attribute: str) -> int:
        given = (int(v) for name, v in element.items() if name.rpartition("}")[2] == attribute)
        return max([1, *given])

    cells = letters = span = 0
    for sheet in fromstring(content).iterfind(".//{*}table"):
        down = height = width = 0
        for row in sheet.iterfind(".//{*}table-row"):
            copies, across = times(row, "number-rows-repeated"), 0
            down += copies
            for cell in row:
                across += (repeats := times(cell, "number-columns-repeated"))
                if len(cell) or any("value" in name or "formula" in name for name in cell.attrib):
                    height, width = down, max(width, across)
                    cells += copies * repeats
                    size = sum(times(part, "c") for part in cell.iter())
                    size += sum(map(len, [*cell.itertext(), *cell.attrib.values()]))
                    letters += copies * repeats * size
            if height > MOST_ROWS or width > _LAST_COLUMN:
                raise PackError(Problem(file, _FAR_OUT))
            if cells > MOST_CELLS or letters > 5 * MOST_UNPACKED_BYTES:
                raise PackError(Problem(file, TOO_LARGE))
        if (span := span + height * width) > MOST_SPAN:
            raise PackError(Problem(file, "Its cells are spread too far. Delete the stray ones."))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, date | time | timedelta):
        return Dated(cell)
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else tidy(str(cell))
