"""A pack: the data files that a game's board and components are read from."""

import tomllib
from collections.abc import Collection, Mapping
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from throneroom.sdk.outlines import read_outlines
from throneroom.sdk.problems import PackError, Problem
from throneroom.sdk.tables import decode_text, read_table
from throneroom.sdk.words import suggestion

if TYPE_CHECKING:
    from shapely import Polygon

R = TypeVar("R", bound=msgspec.Struct)

MANIFEST = "pack.toml"
MOST_BYTES = 20_000_000
_SUFFIXES = {".toml", ".csv", ".svg"}


class _Manifest(msgspec.Struct):
    game: str


class Pack:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self._parsed: dict[str, object] = {}
        self._rows: dict[str, Mapping[int, object]] = {}

    @classmethod
    def from_folder(cls, folder: Path) -> "Pack":
        if not (folder / MANIFEST).is_file():
            raise PackError(Problem(str(folder), f"This is not a pack: it has no {MANIFEST}."))
        files = {}
        size = 0
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.suffix.lower() not in _SUFFIXES or not path.is_file():
                continue
            if not path.resolve().is_relative_to(folder.resolve()):
                raise PackError(Problem(name, "This links to a file outside the pack."))
            if (size := size + path.stat().st_size) > MOST_BYTES:
                raise PackError(Problem(name, f"A pack may hold {MOST_BYTES // 10**6} MB at most."))
            files[name] = path.read_bytes()
        return cls(files)

    @property
    def game(self) -> str:
        return self.settings(_Manifest).game

    def settings(self, layout: type[R]) -> R:
        """`pack.toml`, checked against a struct."""
        try:
            self._parsed[MANIFEST] = tomllib.loads(decode_text(self._data(MANIFEST)))
            return msgspec.convert(self._parsed[MANIFEST], layout)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise PackError(Problem(MANIFEST, f"{error}.")) from None

    def table(self, file: str, row_type: type[R], **known: Collection[str]) -> list[R]:
        """A CSV table's rows. `column=ids` checks that a column names only those ids."""
        self._rows[file] = rows = read_table(file, self._data(file), row_type)
        problems = [
            Problem(file, f"'{word}' is unknown.{suggestion(word, ids)}", number, column)
            for number, row in rows.items()
            for column, ids in known.items()
            for cell in [getattr(row, column)]
            for word in (cell if isinstance(cell, tuple) else [cell])
            if word and word not in ids
        ]
        if problems:
            raise PackError(*problems)
        self._parsed[file] = list(rows.values())
        return list(rows.values())

    def problem(self, file: str, row: object, text: str, column: str = "") -> Problem:
        """A game's own complaint about a row that `table` gave it."""
        number = next((n for n, each in self._rows.get(file, {}).items() if each is row), 0)
        return Problem(file, text, number, column)

    def outlines(self, file: str) -> "dict[str, Polygon]":
        """The named shapes of an SVG file."""
        shapes = read_outlines(file, self._data(file))
        self._parsed[file] = {name: shape.wkt for name, shape in shapes.items()}
        return shapes

    def art(self) -> dict[str, str]:
        """The SVG pictures in the pack's `art` folder, by name."""
        found = {
            Path(file).stem: decode_text(data)
            for file, data in self.files.items()
            if file.startswith("art/") and file.endswith(".svg")
        }
        self._parsed["art"] = found
        return found

    def digest(self) -> str:
        """A fingerprint of all that has been read, which does not depend on how it was saved."""
        return sha256(msgspec.json.encode(self._parsed, order="sorted")).hexdigest()

    def _data(self, file: str) -> bytes:
        if file not in self.files:
            raise PackError(Problem(file, "The pack lacks this file."))
        return self.files[file]
