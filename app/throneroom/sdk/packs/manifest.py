"""Reading `pack.toml`, with its faults in words for its editor."""

import re
import tomllib
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from throneroom.sdk.packs.decoding import decode, encoding_fault
from throneroom.sdk.packs.limits import exceeds
from throneroom.sdk.packs.problems import PackError, Problem

R = TypeVar("R", bound=msgspec.Struct)

MANIFEST = "pack.toml"
MOST_BYTES = 100_000
_ENCODING = re.compile(r"""^[ \t]*encoding\s*=\s*["']?([\w-]*).*\n?""", re.MULTILINE)
# The parser's memory grows as the square of a dotted key's length.
_MOST_DOTS = 200
_WANTED = {
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.BoolType: "true or false",
    inspect.StrType: "text in quotes",
}


def read_settings(data: bytes, layout: type[R], complain: Callable[[list[Problem]], None]) -> R:
    """Read the settings. If `complain` returns, go on past slips to find other problems."""
    settings = _parse(data)
    problems = [Problem(MANIFEST, fault) for fault in _mend("", settings, layout)]
    complain(problems)
    try:
        return msgspec.convert(settings, layout, strict=False)
    except msgspec.ValidationError as error:
        raise PackError(*problems or [Problem(MANIFEST, f"{error}.")]) from None


def stated_encoding(data: bytes) -> str:
    """Search for the `encoding`, under any heading. It is needed before the file is parsed."""
    found = _ENCODING.search("\n".join(decode(data[:MOST_BYTES]).text.splitlines()))
    if fault := encoding_fault(encoding := found[1] if found else ""):
        raise PackError(Problem(MANIFEST, fault))
    return encoding


def with_encoding(data: bytes, encoding: str) -> bytes:
    """The same settings, stating this encoding."""
    rest = _ENCODING.sub("", "\n".join(decode(data, encoding).text.splitlines()))
    return f'encoding = "{encoding}"\n{rest}\n'.encode()


def _parse(data: bytes) -> dict[str, Any]:
    if exceeds(len(data), MOST_BYTES):
        raise PackError(Problem(MANIFEST, f"It may hold {MOST_BYTES // 1000} kB at most."))
    lines = decode(data).text.replace("\xa0", " ").splitlines()
    if any(exceeds(line.count("."), _MOST_DOTS) and not line.startswith("#") for line in lines):
        raise PackError(Problem(MANIFEST, f"A line may have {_MOST_DOTS} dots at most."))
    text = "\n".join(lines)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        curly = ' Use straight quotes (").' * bool(re.search("[“”„]", text))
        raise PackError(Problem(MANIFEST, f"{error}.{curly}")) from None


def _mend(section: str, values: dict[str, Any], layout: type[msgspec.Struct]) -> Iterator[str]:
    """Yields each fault, and puts a harmless value in its place where there is one."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(layout)}
    for key, field in fields.items():
        name = f"'{key}'" + f" under [{section}]" * bool(section)
        kind = inspect.type_info(field.type)
        if key not in values:
            # Other keys are ignored, so a slip in an optional one would lose it.
            if near := get_close_matches(key, values.keys() - fields.keys(), n=1, cutoff=0.8):
                yield f"{name} is missing. Is '{near[0]}' a slip for it?"
                values[key] = values[near[0]]
            elif field.required:
                yield f"{name} is missing."
        elif isinstance(kind, inspect.StructType) and isinstance(values[key], dict):
            yield from _mend(f"{section}.{key}".lstrip("."), values[key], kind.cls)
        else:
            try:
                msgspec.convert(values[key], field.type, strict=False)
            except msgspec.ValidationError as error:
                wanted = _wanted(kind)
                yield f"{name} must be {wanted}." if wanted else f"{name}: {error}."
                if isinstance(kind, inspect.IntType):
                    values[key] = kind.ge or 1


def _wanted(kind: inspect.Type) -> str:
    words = _WANTED.get(type(kind), "")
    if isinstance(kind, inspect.IntType):
        words += f", at least {kind.ge}" * (kind.ge is not None)
        words += f", at most {kind.le}" * (kind.le is not None)
    return words
