"""What one cell of a table means, given the type of its column."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from msgspec import inspect

from throneroom.sdk.display.words import listed, suggestion
from throneroom.sdk.packs.limits import exceeds

_MISTAKABLE = r"[=+@-]|\d+[-/:]\d+$|\d+[eE]\d+$|0\d+$"
_TEXT_MARK = re.compile(f"^'(?={_MISTAKABLE})")
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_TRUTH = dict.fromkeys(("yes", "y", "true", "1"), True)
_TRUTH |= dict.fromkeys(("no", "n", "false", "0"), False)
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{1,15})?([eE][+-]?\d\d?)?")
# 2.000 and 2,000 each mean two in one country and two thousand in another.
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_LARGEST = 10**9
MOST_IN_A_LIST = 200
_BETWEEN_WORDS = re.compile(r"[,;]?\s+|(?<!\d)[,;]|[,;](?!\d)")


class Dated(str):
    """A cell that a workbook holds as a date. What was typed, such as 3/4, is lost."""

    __slots__ = ()


def as_text(cell: str) -> str:
    """Marked, if a spreadsheet would take it for a formula or a date. Reading drops the mark."""
    return (
        cell if re.fullmatch(r"-?[1-9]\d*", cell) or not re.match(_MISTAKABLE, cell) else f"'{cell}"
    )


def unmarked(cell: str) -> str:
    return _TEXT_MARK.sub("", cell)


def tidy(cell: str) -> str:
    """A cell without the differences that nobody can see in a spreadsheet."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).split())


def tidy_row(cells: list[str]) -> list[str]:
    return [cell and tidy(cell) for cell in cells]


def read_cell(cell: str, kind: inspect.Type) -> Any:
    """Raises ValueError, in words for the table's editor."""
    if isinstance(cell, Dated):
        raise ValueError(f"The spreadsheet has made a date of this ({cell}). Format it as text.")
    return _convert(unmarked(cell), kind)


def harmless(kind: inspect.Type) -> Any:
    """Stands in for a bad cell."""
    if isinstance(kind, inspect.LiteralType):
        return kind.values[0]
    blanks = {inspect.IntType: 1, inspect.BoolType: False, inspect.VarTupleType: ()}
    return blanks.get(type(kind), "")


def _whole_number(cell: str) -> int:
    digits = re.sub(r"(?<=\d) (?=\d{3}\b)", "", re.sub("[−–]", "-", cell)).strip("$£€¥ ")
    if _THOUSANDS.fullmatch(digits):
        raise ValueError(f"'{cell}' is ambiguous. Write it without a point or a comma.")
    number = Decimal(digits.replace(",", ".")) if _NUMBER.fullmatch(digits) else None
    if number is None or abs(number) >= _LARGEST or number != int(number):
        raise ValueError(f"'{cell}' is not a whole number of up to 9 digits.")
    return int(number)


def _convert(cell: str, kind: inspect.Type) -> Any:
    match kind:
        case inspect.IntType(ge=least, le=most):
            number = _whole_number(cell)
            if least is not None and exceeds(least, number):
                raise ValueError(f"This must be at least {least}.")
            if most is not None and exceeds(number, most):
                raise ValueError(f"This can be {most} at most.")
            return number
        case inspect.BoolType():
            if cell.casefold() not in _TRUTH:
                raise ValueError(f"'{cell}' is neither yes nor no.")
            return _TRUTH[cell.casefold()]
        case inspect.LiteralType(values=values):
            allowed = {str(value).casefold(): value for value in values}
            if (word := _without_decimals(cell).casefold()) not in allowed:
                raise ValueError(
                    f"'{cell}' is not {listed(allowed, 'or')}.{suggestion(cell, allowed)}"
                )
            return allowed[word]
        case inspect.UnionType(types=types):
            return _convert(cell, next(t for t in types if not isinstance(t, inspect.NoneType)))
        case inspect.VarTupleType(item_type=item):
            words = list(filter(None, _BETWEEN_WORDS.split(cell)))
            if exceeds(len(words), MOST_IN_A_LIST):
                raise ValueError(f"A cell may list {MOST_IN_A_LIST} things at most.")
            return tuple(_convert(word, item) for word in words)
        case inspect.StrType(pattern=pattern):
            if not pattern or re.search(pattern, cell):
                return cell
            if re.search(pattern, bare := _without_decimals(cell)):
                return bare
            form = "a colour such as #2f74d0" if re.search(pattern, "#2f74d0") else ""
            raise ValueError(f"'{cell}' is not {form or f'of the form {pattern}'}.")
    raise TypeError(f"a table's column cannot be {kind}")


def _without_decimals(cell: str) -> str:
    """`3` for `3.0`, in a column that holds numbers among its words."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)
