"""Strategies that spoil a sound sample, since wholly random input stops at a reader's door."""

import csv
import io
import re
import zipfile

from hypothesis import strategies as st
from msgspec import json

_WRITTEN = "0 -1 1 2 7 99 1000 999999999 0.5 -0 1e-9 1e-320 1e8 1e308 1e999 nan inf -inf"
_MISWRITTEN = "1,5 ² ٣ ½ 1_0 0x10 50% 1/0 +-1 . - 1e"
NUMBERS = st.sampled_from([*_WRITTEN.split(), *_MISWRITTEN.split(), "9" * 30, "9" * 5000])
MARKS = st.sampled_from([*",;|\t\n\r\"'`:=@#$%&*+-./\\()[]{}<>?_ \0\x1b\ufeff\u202eİßǆ𝔸\u0301", ""])
WORDS = st.sampled_from(
    ["control", "all", "none", "yes", "no", "a", "..", "{0}", "{x", "%s", "<b>"]
)
ODD = NUMBERS | MARKS | WORDS | st.text(max_size=6)
REPEATS = st.sampled_from([2, 3, 50, 1500, 40_000])
LONGEST = 120_000
_TOKEN = re.compile(r"(\d+(?:\.\d+)?|[^\W\d]+)")


def _repeated(part, times):
    return part * min(times, LONGEST // (len(part) or 1) + 1)


RUNS = st.builds(_repeated, st.lists(ODD, min_size=1, max_size=2).map("".join), REPEATS)
"""These find patterns whose cost grows as the square of the text."""


def _place(draw, among):
    """Evenly, where `integers` would favour the start."""
    return draw(st.randoms(use_true_random=True)).randrange(max(1, len(among)))


@st.composite
def text(draw, sample):
    parts = _TOKEN.split(sample)
    for _ in range(draw(st.integers(1, 3))):
        at = _place(draw, parts)
        span = slice(at, at + draw(st.integers(1, 4)))
        match draw(st.sampled_from(["replace", "replace", "add", "swap", "repeat", "drop", "cut"])):
            case "replace":
                parts[at : at + 1] = [draw(ODD)]
            case "add":
                parts.insert(at, draw(ODD | RUNS))
            case "swap":
                parts[at : at + 1] = parts[_place(draw, parts) :][:1]
            case "repeat":
                parts[span] = [_repeated("".join(parts[span]), draw(REPEATS))]
            case "drop":
                del parts[span]
            case "cut":
                del parts[at:]
    return "".join(parts)


@st.composite
def binary(draw, sample):
    junk = st.binary(max_size=4) | st.sampled_from([b"\xff" * 4, bytes(4), b"\x7f\xff"])
    for _ in range(draw(st.integers(1, 3))):
        at, new = _place(draw, sample), draw(junk)
        rest = sample[at + draw(st.sampled_from([len(new)] * 5 + [0, 40, len(sample)])) :]
        sample = sample[:at] + new + rest
    return sample


@st.composite
def table(draw, sample):
    """It stays a table, so that what is made of its cells is reached."""
    rows = list(csv.reader(io.StringIO(sample)))
    for _ in range(draw(st.integers(1, 2))):
        row, other = (rows[_place(draw, rows)] or [""] for _ in range(2))
        at, line = _place(draw, row), _place(draw, rows)
        match draw(st.sampled_from(["cell", "spoil", "borrow", "column", "drop", "twin", "cut"])):
            case "cell":
                row[at] = draw(ODD)
            case "spoil":
                row[at] = draw(text(row[at]))
            case "borrow":
                row[at : at + 1] = other[at : at + 1]
            case "column":
                cell = draw(st.just("") | st.just(row[at]) | NUMBERS)
                for each in rows[1:]:
                    each[at : at + 1] = [cell]
            case "drop":
                del rows[line + 1 : line + 2]
            case "twin":
                rows += [[f"{row[0]}{n}", *row[1:]] for n in range(draw(st.sampled_from([1, 60])))]
            case "cut":
                del rows[line + 1 :]
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    return written.getvalue()


def file(name, data):
    """In the ways that suit its kind."""
    if name.endswith((".xlsx", ".ods", ".thronepack")):
        return binary(data) | archive(data)
    if name.endswith((".png", ".jpg")):
        return binary(data)
    words = data.decode("utf-8-sig")
    ways = [text(words), *[table(words) for _ in range(5 * name.endswith(".csv"))]]
    return st.one_of(*(way.map(str.encode) for way in ways), binary(data))


@st.composite
def archive(draw, sample):
    with zipfile.ZipFile(io.BytesIO(sample)) as source:
        files = {name: source.read(name) for name in source.namelist()}
    name = draw(st.sampled_from(sorted(files)))
    match draw(st.sampled_from(["spoil", "spoil", "spoil", "rename", "drop"])):
        case "spoil":
            files[name] = draw(file(name, files[name]))
        case "rename":
            new = draw(text(name) | st.sampled_from(sorted(files)).map("{}/a.csv".format))
            files[new[:1000].replace("\0", "") or "a"] = files.pop(name)
        case "drop":
            del files[name]
    return zipped(files)


def zipped(files):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as target:
        for name, data in files.items():
            target.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return written.getvalue()


VALUES = st.sampled_from(
    [None, True, 0, -1, 1, 10**9, 2**63, 0.5, "", "x", "/", "/0", "control", [], {}, [[]], [None]]
)


@st.composite
def tree(draw, sample):
    """JSON with one value changed or gone, at any depth."""
    holder = root = [json.decode(json.encode(sample))]
    key = 0
    for _ in range(draw(st.sampled_from([99, 99, 99, 1, 2, 3, 4]))):
        if not (holder[key] and isinstance(inner := holder[key], dict | list)):
            break
        at = _place(draw, inner)
        holder, key = inner, list(inner)[at] if isinstance(inner, dict) else at
    if holder is not root and not draw(st.integers(0, 4)):
        del holder[key]
    else:
        holder[key] = draw(VALUES)
    return root[0]
