"""Reading the sheets of an .xlsx workbook as the text that a CSV file would hold."""

import io
import re
import zipfile
from datetime import date, time, timedelta

from throneroom.sdk.problems import PackError, Problem

MOST_ROWS = 5000
MOST_UNPACKED_BYTES = 20_000_000
# The reader fills in every cell up to the furthest, so one stray cell could cost gigabytes.
_FAR_CELL = re.compile(rb"""[<:](?:c|row)\s[^>]*\br\s*=\s*["'](?:[A-Za-z]{3,}\d|[A-Za-z]*\d{5,})""")


def read_workbook(file: str, data: bytes) -> list[list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_size(file, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in book.sheet_names
        ]
    except (
        CalamineError,
        zipfile.BadZipFile,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise PackError(Problem(file, f"This is not a workbook: {error}.")) from None
    if any(len(sheet) > MOST_ROWS for sheet in sheets):
        raise PackError(Problem(file, f"A table may have {MOST_ROWS} rows at most."))
    return [
        [[_text(file, number, cell) for cell in line] for number, line in enumerate(sheet, start=1)]
        for sheet in sheets
    ]


def _check_size(file: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise PackError(Problem(file, "Save this as .xlsx or .csv."))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise PackError(Problem(file, "This workbook is too large."))
        if any(_FAR_CELL.search(archive.read(name)) for name in archive.namelist()):
            far = f"It has a cell far out. A table may have {MOST_ROWS} rows, and columns to ZZ."
            raise PackError(Problem(file, far))


def _text(file: str, row: int, cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, date | time | timedelta):
        trouble = f"The spreadsheet has made a date of a cell ({cell}). Format it as text."
        raise PackError(Problem(file, trouble, row))
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell).strip()
