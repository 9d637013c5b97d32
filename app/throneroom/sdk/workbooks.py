"""Reading the sheets of an .xlsx workbook as the text that a CSV file would hold."""

import io
import re
import zipfile
from datetime import date, time, timedelta

from throneroom.sdk.cells import Dated, tidy
from throneroom.sdk.problems import PackError, Problem

MOST_ROWS = 5000
MOST_UNPACKED_BYTES = 20_000_000
# The reader fills in every cell up to the furthest, so one stray cell could cost gigabytes.
_FAR_CELL = re.compile(rb"""[<:](?:c|row)\s[^>]*\br\s*=\s*["'](?:[A-Za-z]{3,}\d|[A-Za-z]*\d{5,})""")


def read_workbook(file: str, data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_size(file, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise PackError(Problem(file, f"This is not a workbook: {error}.")) from None
    if any(len(sheet) > MOST_ROWS for sheet in sheets.values()):
        raise PackError(Problem(file, f"A table may have {MOST_ROWS} rows at most."))
    return {name: [list(map(_text, line)) for line in sheet] for name, sheet in sheets.items()}


def _check_size(file: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise PackError(Problem(file, "Save this as .xlsx or .csv."))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise PackError(Problem(file, "This workbook is too large."))
        if any(_FAR_CELL.search(archive.read(name)) for name in archive.namelist()):
            far = f"It has a cell far out. A table may have {MOST_ROWS} rows, and columns to ZZ."
            raise PackError(Problem(file, far))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, date | time | timedelta):
        return Dated(cell)
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else tidy(str(cell))
