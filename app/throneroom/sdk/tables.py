"""Reading a pack's CSV tables, however a spreadsheet or a person saved them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from throneroom.sdk.problems import PackError, Problem
from throneroom.sdk.words import listed, suggestion
from throneroom.sdk.workbooks import MOST_ROWS, read_workbook

R = TypeVar("R", bound=msgspec.Struct)

_MISTAKABLE = r"[=+@-]|\d+[-/:]\d+$|\d+[eE]\d+$|0\d+$"
_TEXT_MARK = re.compile(f"^'(?={_MISTAKABLE})")
_TRUTH = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


def as_text(cell: str) -> str:
    """Marked, if a spreadsheet would take it for a formula or a date. Reading drops the mark."""
    return (
        cell if re.fullmatch(r"-?[1-9]\d*", cell) or not re.match(_MISTAKABLE, cell) else f"'{cell}"
    )


def decode_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_table(file: str, data: bytes, row_type: type[R]) -> tuple[dict[int, R], list[Problem]]:
    """Rows by their number in the sheet. Each field of `row_type` is a column.

    A bad cell is given a harmless value, so that its row does not seem to be missing too.
    """
    layout = inspect.type_info(row_type)
    assert isinstance(layout, inspect.StructType)
    header, body = _split(file, data, layout.fields)
    rows: dict[int, R] = {}
    problems: list[Problem] = []
    ids: dict[str, int] = {}
    for number, cells in body:
        by_column = dict(zip(header, cells, strict=False))
        values = {}
        if any(cells[len(header) :]):
            problems.append(Problem(file, "There are more cells than headings.", number))
        for column in layout.fields:
            try:
                if cell := _TEXT_MARK.sub("", by_column.get(column.name, "")):
                    values[column.name] = _convert(cell, column.type)
                elif column.required:
                    raise ValueError("This cell must be filled in.")
            except ValueError as error:
                problems.append(Problem(file, str(error), number, column.name))
                if column.required:
                    values[column.name] = _harmless(column.type)
        if values.get("id") and (first := ids.setdefault(values["id"], number)) != number:
            problems.append(Problem(file, f"Row {first} has this id already.", number, "id"))
        rows[number] = row_type(**values)
    return rows, problems


def heading(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.casefold())


def grids(file: str, data: bytes) -> Iterator[list[list[str]]]:
    """Each way to read a file as rows of cells: by each delimiter, or by a workbook's sheets."""
    if data.startswith(b"PK\x03\x04"):
        yield from read_workbook(file, data)
        return
    text = decode_text(data)
    for delimiter in ",;\t":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        try:
            lines = [[cell.strip() for cell in line] for line in islice(reader, MOST_ROWS + 1)]
        except csv.Error as error:
            raise PackError(Problem(file, f"This is not a table: {error}.")) from None
        if len(lines) > MOST_ROWS:
            raise PackError(Problem(file, f"A table may have {MOST_ROWS} rows at most."))
        yield lines


def _split(
    file: str, data: bytes, columns: tuple[inspect.Field, ...]
) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headings and the rows below them. The delimiter is the one that yields the headings."""
    needed = [column.name for column in columns if column.required]
    nearest: list[str] = []
    for lines in grids(file, data):
        for index, line in enumerate(lines):
            header = list(map(heading, line))
            if all(name in header for name in needed):
                _refuse_misspelt(file, index + 1, header, columns)
                for column in columns:
                    if header.count(column.name) > 1:
                        twice = "Two columns have this heading."
                        raise PackError(Problem(file, twice, index + 1, column.name))
                below = enumerate(lines[index + 1 :], start=index + 2)
                return header, [(number, cells) for number, cells in below if any(cells)]
            if len(set(header) & set(needed)) > len(set(nearest) & set(needed)):
                nearest = header
    missing = listed(f"'{name}'" for name in needed if name not in nearest)
    raise PackError(Problem(file, f"The headings lack {missing}."))


def _refuse_misspelt(
    file: str, row: int, header: list[str], columns: tuple[inspect.Field, ...]
) -> None:
    """Extra columns are ignored, so a slip in an optional column's heading would lose it."""
    names = [column.name for column in columns]
    absent = [name for name in names if name not in header]
    for word in (word for word in header if word not in names):
        if near := get_close_matches(word, absent, n=1, cutoff=0.8):
            raise PackError(
                Problem(file, f"Did you mean '{near[0]}'? If not, rename it.", row, word)
            )


def _harmless(kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.LiteralType):
        return kind.values[0]
    blanks = {inspect.IntType: 1, inspect.BoolType: False, inspect.VarTupleType: ()}
    return blanks.get(type(kind), "")


def _convert(cell: str, kind: inspect.Type) -> Any:
    match kind:
        case inspect.IntType(ge=least, le=most):
            # Not 2.000 or 2,000, which mean two in one country and two thousand in another.
            if not (whole := re.fullmatch(r"([+-]?\d{1,9})([.,]00?)?", cell)):
                raise ValueError(f"'{cell}' is not a plain whole number, such as 2000.")
            if least is not None and int(whole[1]) < least:
                raise ValueError(f"This must be at least {least}.")
            if most is not None and int(whole[1]) > most:
                raise ValueError(f"This can be {most} at most.")
            return int(whole[1])
        case inspect.BoolType():
            if cell.casefold() not in _TRUTH:
                raise ValueError(f"'{cell}' is neither yes nor no.")
            return _TRUTH[cell.casefold()]
        case inspect.LiteralType(values=values):
            allowed = {str(value).casefold(): value for value in values}
            if cell.casefold() not in allowed:
                raise ValueError(
                    f"'{cell}' is not {listed(allowed, 'or')}.{suggestion(cell, allowed)}"
                )
            return allowed[cell.casefold()]
        case inspect.UnionType(types=types):
            return _convert(cell, next(t for t in types if not isinstance(t, inspect.NoneType)))
        case inspect.VarTupleType(item_type=item):
            return tuple(_convert(word, item) for word in cell.split())
        case inspect.StrType(pattern=pattern):
            if pattern and not re.search(pattern, cell):
                raise ValueError(f"'{cell}' does not have the form {pattern}.")
            return " ".join(cell.split())
    raise TypeError(f"a table's column cannot be {kind}")
