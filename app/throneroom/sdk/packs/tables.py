"""Reading a pack's CSV tables, however a spreadsheet or a person saved them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Generic, TypeVar

import msgspec
from msgspec import inspect

from throneroom.sdk.display.words import listed
from throneroom.sdk.packs.cells import harmless, read_cell, tidy_row
from throneroom.sdk.packs.decoding import decode
from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.problems import MOST_PROBLEMS, PackError, Problem
from throneroom.sdk.packs.workbooks import (
    MOST_CELLS,
    MOST_ROWS,
    TOO_LARGE,
    is_workbook,
    read_workbook,
)

R = TypeVar("R", bound=msgspec.Struct)

MOST_TEXT_BYTES = 5_000_000
MOST_COPIES = 5000
"""Of all the rows of a table together, in a column named `copies`. Each becomes a card."""
TOO_MANY_CELLS = 'There are more cells than headings. Put "quotes" round text with a comma in it.'
HOUSE_RULE = "house-rule"
TEXT_COLUMNS = ("text", "wording")
"""Those that may have a card's words. The last that is filled in counts."""
_FOR_A_HOUSE_RULE = " For a house rule, leave this blank and fill in a 'text' column."
_END = "the end of the table"


@dataclass(frozen=True)
class Sheet:
    """One way to read a file as rows of cells."""

    lines: list[list[str]]
    name: str = ""
    """In a workbook."""
    unclosed: bool = False
    """A quotation mark in the last row has swallowed the rest of the file."""

    def below(self, file: str, row: int) -> list[tuple[int, list[str]]]:
        """The rows after this one that are not blank, each with its number."""
        if self.unclosed:
            trouble = 'A cell opens with a " that is never closed.'
            raise PackError(Problem(file, trouble, len(self.lines)))
        return [(n, cells) for n, cells in enumerate(self.lines[row:], row + 1) if any(cells)]


@dataclass(frozen=True)
class ParsedTable(Generic[R]):
    rows: dict[int, R]
    """By their number in the sheet."""
    problems: list[Problem]
    spare: dict[str, dict[int, str]]
    """The filled cells of each column that is not a field, by row."""
    notes: list[Problem]
    """What was read in a way that its owner may not expect."""
    absent: list[str]
    """The optional columns that it does without."""


def read_table(file: str, data: bytes, row_type: type[R]) -> ParsedTable[R]:
    """Read a table that has a column for each field of `row_type`.

    A bad cell is given a harmless value, so that its row does not seem to be missing too.
    """
    layout = inspect.type_info(row_type)
    assert isinstance(layout, inspect.StructType)
    header, body = _split(file, data, layout.fields)
    rows: dict[int, R] = {}
    problems: list[Problem] = []
    notes: list[Problem] = []
    ids: dict[str, int] = {}
    for number, cells in body:
        if len(problems) > MOST_PROBLEMS:
            raise PackError(*problems)
        by_column = dict(zip(header, cells, strict=False))
        values = {}
        if any(cells[len(header) :]):
            problems.append(Problem(file, TOO_MANY_CELLS, number))
        for column in layout.fields:
            try:
                cell = by_column.get(column.name, "")
                if _is_house_rule(cell, column.type, by_column):
                    values[column.name] = HOUSE_RULE
                    if cell and heading(cell) != heading(HOUSE_RULE):
                        note = f"The game has no '{cell}', so this is played as a house rule."
                        notes.append(Problem(file, note, number, column.name))
                elif cell:
                    values[column.name] = read_cell(cell, column.type)
                elif column.required:
                    raise ValueError("This cell must be filled in.")
            except ValueError as error:
                advice = _FOR_A_HOUSE_RULE * _allows_house_rules(column.type)
                problems.append(Problem(file, f"{error}{advice}", number, column.name))
                if column.required:
                    values[column.name] = harmless(column.type)
        if values.get("id") and (first := ids.setdefault(values["id"], number)) != number:
            problems.append(Problem(file, f"Row {first} has this id already.", number, "id"))
        rows[number] = row_type(**values)
    _refuse_too_many_copies(file, rows, problems)
    fields = {column.name for column in layout.fields}
    spare: dict[str, dict[int, str]] = {name: {} for name in header if name and name not in fields}
    for number, cells in body:
        for index, cell in enumerate(cells[: len(header)]):
            if cell and header[index] not in fields:
                spare.setdefault(header[index] or f"#{index + 1}", {})[number] = cell
    absent = [column.name for column in layout.fields if column.name not in header]
    return ParsedTable(rows, problems, spare, notes, absent)


def _allows_house_rules(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.LiteralType) and HOUSE_RULE in kind.values


def _is_house_rule(cell: str, kind: inspect.Type, row: dict[str, str]) -> bool:
    """Whether a row has a text and no known effect. An effect that is nearly known is a slip."""
    if not (isinstance(kind, inspect.LiteralType) and _allows_house_rules(kind)):
        return False
    known = [str(value) for value in kind.values if value != HOUSE_RULE]
    if cell and get_close_matches(cell.casefold()[:40], known, n=1, cutoff=0.8):
        return False
    if cell.casefold() == HOUSE_RULE and not any(map(row.get, TEXT_COLUMNS)):
        raise ValueError("Nobody would know what to do.")
    return any(map(row.get, TEXT_COLUMNS))


def _refuse_too_many_copies(file: str, rows: dict[int, R], problems: list[Problem]) -> None:
    """Raise at once if there are too many copies, or the game would go on to make them."""
    copies = {n: c for n, row in rows.items() if isinstance(c := getattr(row, "copies", 0), int)}
    if exceeds(total := sum(count for count in copies.values() if count > 0), MOST_COPIES):
        trouble = f"A table may have {MOST_COPIES} copies in all, and this one has {total}."
        most = max(copies, key=copies.__getitem__)
        raise PackError(*problems, Problem(file, trouble, most, "copies"))


def heading(cell: str) -> str:
    return cell and re.sub(r"[\s-]+", "_", cell.casefold())


def sheets(file: str, data: bytes) -> Iterator[Sheet]:
    """A workbook's sheets, or a text as each delimiter would divide it."""
    if is_workbook(data):
        return (Sheet(lines, name) for name, lines in read_workbook(file, data).items())
    if exceeds(len(data), MOST_TEXT_BYTES):
        raise PackError(Problem(file, f"A table may hold {MOST_TEXT_BYTES // 10**6} MB of text."))
    return _divided(file, f"{decode(data).text}\n{_END}")


def _divided(file: str, text: str) -> Iterator[Sheet]:
    for delimiter in ",;|\t":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        try:
            lines = list(islice(reader, MOST_ROWS + 3))
        except csv.Error as error:
            raise PackError(Problem(file, f"This is not a table: {error}.")) from None
        if closed := lines[-1] == [_END]:
            del lines[-2 if lines[-2] == [] else -1 :]
        if len(lines) > MOST_ROWS:
            raise PackError(Problem(file, f"A table may have {MOST_ROWS} rows at most."))
        if exceeds(sum(len(line) - line.count("") for line in lines), MOST_CELLS):
            raise PackError(Problem(file, TOO_LARGE))
        lines = [[] if line in (["```"], ["~~~"]) else line for line in lines]  # pasted from a chat
        yield Sheet(list(map(tidy_row, lines)), unclosed=not closed)


def _split(
    file: str, data: bytes, columns: tuple[inspect.Field, ...]
) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headings and the rows below them. The delimiter is the one that yields the headings."""
    needed = [column.name for column in columns if column.required]
    nearest: list[str] = []
    first: list[str] = []
    found: list[tuple[Sheet, int, list[str]]] = []
    for sheet in sheets(file, data):
        for row, line in enumerate(sheet.lines, start=1):
            header = list(map(heading, line))
            first = max(first, line, key=len) if row == 1 else first
            if all(name in header for name in needed):
                found.append((sheet, row, header))
                break
            if len(set(header) & set(needed)) > len(set(nearest) & set(needed)):
                nearest = header
        if found and not sheet.name:
            break
    if not found:
        lacking = [name for name in needed if name not in nearest]
        missing = listed(f"'{name}'" for name in lacking)
        alike = (cell for cell in first if len(lacking) == 1 and lacking[0] in heading(cell))
        hint = "".join(f" Is it '{cell[:60]}'? Then rename that." for cell in islice(alike, 1))
        raise PackError(Problem(file, f"The headings lack {missing}.{hint}"))
    sheet, row, header = found[0]
    if len(found) > 1 and sheet.name:
        names = listed(f"'{rival.name}'" for rival, _, _ in found)
        raise PackError(Problem(file, f"The sheets {names} could each be the table. Keep one."))
    _refuse_misspelt(file, row, header, columns)
    for column in columns:
        if header.count(column.name) > 1:
            raise PackError(Problem(file, "Two columns have this heading.", row, column.name))
    return header, sheet.below(file, row)


def _refuse_misspelt(
    file: str, row: int, header: list[str], columns: tuple[inspect.Field, ...]
) -> None:
    """Extra columns are ignored, so a slip in an optional column's heading would lose it."""
    names = [column.name for column in columns]
    absent = [name for name in names if name not in header]
    for word in (word for word in dict.fromkeys(header) if word not in names):
        if near := get_close_matches(word, absent, n=1, cutoff=0.8):
            raise PackError(
                Problem(file, f"Did you mean '{near[0]}'? If not, rename it.", row, word)
            )
