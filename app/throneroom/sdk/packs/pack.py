"""A pack: the data files that a game's board and components are read from."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from difflib import get_close_matches
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec

from throneroom.sdk.display.art import svg
from throneroom.sdk.display.words import listed, suggestion
from throneroom.sdk.packs.decoding import Decoded, decode
from throneroom.sdk.packs.images import check_art, image_element, image_link, picture, pixels
from throneroom.sdk.packs.limits import MOST_BYTES, MOST_FILES, TOO_LARGE, TOO_MANY_FILES, waived
from throneroom.sdk.packs.manifest import MANIFEST, read_settings, stated_encoding
from throneroom.sdk.packs.problems import MOST_PROBLEMS, PackError, Problem
from throneroom.sdk.packs.tables import TEXT_COLUMNS, read_table
from throneroom.sdk.packs.workbooks import is_workbook

__all__ = ["MANIFEST", "Pack", "files_in_one", "pack_files"]

R = TypeVar("R", bound=msgspec.Struct)

BORDERS = ".borders"
TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
TEMPLATES = "art/templates"
IMAGES = (".png", ".jpg", ".jpeg")
# Finding the nearest id is slow. This is how many letters times ids are compared for a table.
_MOST_HINTS = 200_000
_SUFFIXES = {".toml", ".svg", *TABLES, *IMAGES}


class _Manifest(msgspec.Struct):
    game: str


class Pack:
    """The data files that a game's board and components are read from."""

    def __init__(
        self, files: Mapping[str, bytes], encoding: str = "", *, from_save: bool = False
    ) -> None:
        """`encoding` is that of any text that is not Unicode, in place of what the pack states."""
        self.from_save = from_save
        """It was accepted when its game began, so no limit on its size binds it now."""
        self.borders = {name: data for name, data in files.items() if name.endswith(BORDERS)}
        """Those found in each map. A save keeps them, so that its board never changes."""
        self.files = {name: data for name, data in files.items() if name not in self.borders}
        """Text is kept as Unicode, so that a saved game never rests on a guess made again."""
        self.recoded: dict[str, Decoded] = {}
        """The files that were not Unicode."""
        self._recode(encoding)
        self.layouts: dict[str, type[msgspec.Struct]] = {}
        """The type of row of each table that has been read."""
        self._spare: dict[str, dict[str, dict[int, str]]] = {}
        self._absent: dict[str, list[str]] = {}
        """Each table's optional columns that it lacks."""
        self._missed: set[str] = set()
        """The tables that the game has looked for in vain."""
        self._strangers: list[str] = []
        self._opened: set[str] = set()
        self._passed_over: dict[Problem, None] = {}
        self._parsed: dict[str, object] = {}
        self._rows: dict[str, Mapping[int, object]] = {}
        self._gathered: list[Problem] | None = None

    @classmethod
    def open(cls, path: Path, game: str = "") -> "Pack":
        """Read a pack from its folder, or from the one file that it was sent as.

        Given its `game`, a folder needs no `pack.toml`, and a picture by itself is a pack.
        """
        if game and path.is_file() and path.suffix.lower() in (".svg", *IMAGES):
            if path.stat().st_size > MOST_BYTES:
                raise PackError(Problem(path.name, TOO_LARGE))
            return cls({path.name: path.read_bytes(), MANIFEST: _bare_manifest(game)})
        if not path.is_file():
            return cls.from_folder(path, game)
        files, others = files_in_one(path)
        pack = cls(files)
        pack._strangers = others
        return pack

    @classmethod
    def from_folder(cls, folder: Path, game: str = "") -> "Pack":
        """Read a pack from its folder."""
        files = {}
        if not any(path.name.casefold() == MANIFEST for path in folder.glob("*")):
            if not (game and folder.is_dir()):
                raise PackError(Problem(str(folder), f"This is not a pack: it has no {MANIFEST}."))
            files[MANIFEST] = _bare_manifest(game)
        size = 0
        for path in pack_files(folder):
            name = path.relative_to(folder).as_posix()
            if not path.resolve().is_relative_to(folder.resolve()):
                raise PackError(Problem(name, "This links to a file outside the pack."))
            if (size := size + path.stat().st_size) > MOST_BYTES:
                raise PackError(Problem(name, TOO_LARGE))
            files[name] = path.read_bytes()
        pack = cls(files)
        names = (path.relative_to(folder).as_posix() for path in _every_file(folder))
        pack._strangers = [name for name in names if name not in files]
        return pack

    @property
    def game(self) -> str:
        """The id of the game that the pack is for."""
        return self._settings(_Manifest).game

    def settings(self, layout: type[R]) -> R:
        """`pack.toml`, checked against a struct."""
        settings = self._settings(layout)
        self.note(MANIFEST, [self.game, settings])
        return settings

    def has(self, file: str) -> bool:
        """Whether the pack has this file. A table counts in any of its formats."""
        if not (saved := self._saved_as(file)) and file.endswith(".csv"):
            self._missed.add(file)
        return bool(saved)

    def table(self, file: str, row_type: type[R], **known: Collection[str]) -> list[R]:
        """A table's rows. `column=ids` checks that a column names only those ids.

        `deeds.csv` also finds `deeds.xlsx`, `.ods`, `.tsv` or `.txt`.
        """
        self.layouts[file] = row_type
        data, saved = self.data(file), self._saved_as(file)[0]
        with self.limits():
            table = read_table(saved, data, row_type)
        rows, problems = table.rows, table.problems
        # A table that is read in two ways has spare only what both leave.
        earlier = self._spare.get(file, table.spare)
        self._spare[file] = {name: cells for name, cells in table.spare.items() if name in earlier}
        self._rows[file], self._absent[file] = rows, table.absent
        problems += islice(_unknown(saved, rows, known), MOST_PROBLEMS)
        self.complain(problems)
        self.pass_over(*table.notes)
        self.note(file, list(rows.values()))
        return list(rows.values())

    def problem(self, file: str, row: object, text: str, column: str = "") -> Problem:
        """A game's own complaint about a row that `table` gave it."""
        number = next((n for n, each in self._rows.get(file, {}).items() if each is row), 0)
        return Problem(next(iter(self._saved_as(file)), file), text, number, column)

    def art(self) -> dict[str, str]:
        """The pictures in the pack's `art` folder, by name, as SVG."""
        found = {}
        for file, data in sorted(self.files.items()):
            path = Path(file.casefold())
            try:
                if path.parent.name == "art" and path.suffix == ".svg":
                    with self.limits():
                        check_art(file, data)
                    found[path.stem] = decode(data).text
                elif path.parent.name == "art" and path.suffix in IMAGES:
                    found[path.stem] = _squared(image_link(file, data), *pixels(data))
            except PackError as error:
                self.complain(error.problems)
        self.note("art", found)
        return found

    def picture(self, file: str) -> tuple[str, float]:
        """An SVG, PNG or JPEG file as an SVG document, and its width over its height."""
        with self.limits():
            drawn = picture(file, self.data(file.casefold()))
        self.note(file, drawn)
        return drawn

    def data(self, file: str) -> bytes:
        """A file's bytes. Raises PackError if the pack lacks it."""
        saved = self._saved_as(file)
        if not saved:
            alike = [name for name in self.files if name.casefold().startswith(file)]
            alike = alike or get_close_matches(file, self.files, 1, 0.85)
            near = "".join(f" Is it '{name}'?" for name in alike[:1])
            kinds = f" A table is saved as {listed(TABLES, 'or')}." * file.endswith(".csv")
            raise PackError(Problem(file, f"The pack lacks this file.{near or kinds}"))
        if len(saved) > 1:
            raise PackError(Problem(file, f"The pack has both {listed(saved)}. Keep only one."))
        self._opened.add(saved[0])
        return self.files[saved[0]]

    def guesses(self) -> list[Problem]:
        """Each file whose encoding had to be guessed, and how to overrule that."""
        advice = f'If it is wrong, add a line such as encoding = "windows-1251" to {MANIFEST}.'
        return [
            Problem(name, f"{decoded.doubt} {advice}")
            for name, decoded in self.recoded.items()
            if decoded.guessed
        ]

    def pass_over(self, *unused: Problem) -> None:
        """Note parts of a file that were not used, for `check` to list. They are no fault."""
        self._passed_over |= dict.fromkeys(unused)

    def spare_cells(self, column: str, ids: Collection[str]) -> dict[str, tuple[str, Problem]]:
        """What a column that the game does not read holds for these ids, in any table.

        Each cell comes with an empty `Problem` that is placed at it. The column is then used.
        """
        found = {}
        for file, spare in self._spare.items():
            rows = {n: str(getattr(row, "id", "")) for n, row in self._rows[file].items()}
            if column in spare and any(row in ids for row in rows.values()):
                saved = self._saved_as(file)[0]
                self._opened.add(f"{saved}:{column}")
                for number, cell in spare[column].items():
                    if rows[number] in ids:
                        found[rows[number]] = cell, Problem(saved, "", number, column)
        return found

    def wording(self, ids: Collection[str]) -> dict[str, str]:
        """An owner's words for these cards, in a column that the game does not read."""
        cells = (self.spare_cells(column, ids) for column in TEXT_COLUMNS)
        return {card: text for found in cells for card, (text, _) in found.items()}

    def was_read(self, file: str) -> bool:
        """Whether the game has asked for a file, by the name that it has in the pack."""
        return file in self._opened

    def unused(self) -> list[Problem]:
        """Each file, column and shape that has not been read. Files in `art` are not judged."""
        kinds = listed(sorted(_SUFFIXES), "or")
        files = [Problem(name, f"Not used: it is no {kinds} file.") for name in self._strangers]
        files += [
            Problem(name, f"Not used: the game reads no such file.{_it_would_read(others)}")
            for name in self.files
            if name not in self._opened and Path(name.casefold()).parent.name != "art"
            for others in [sorted(self._missed) if name.casefold().endswith(TABLES) else []]
        ]
        columns = [
            Problem(saved, f"Not used: the game reads no such column.{others}", column=column)
            for file, spare in self._spare.items()
            for others in [_it_would_read([f"'{name}'" for name in self._absent[file]])]
            for saved in self._saved_as(file)
            for column in spare
            if f"{saved}:{column}" not in self._opened
        ]
        return [*files, *columns, *self._passed_over]

    def note(self, file: str, parsed: object) -> None:
        """Count what a file was read as in the `digest`."""
        self._parsed[file] = parsed

    def digest(self) -> str:
        """A fingerprint of all that has been read, which does not depend on how it was saved."""
        return sha256(msgspec.json.encode(self._parsed, order="sorted")).hexdigest()

    @contextmanager
    def gathering(self) -> Iterator[list[Problem]]:
        """Meanwhile a bad cell is noted and reading goes on, so that all are reported at once."""
        self._gathered = []
        try:
            yield self._gathered
        finally:
            self._gathered = None

    def complain(self, problems: Collection[Problem]) -> None:
        """Raise PackError for any problems: at once, or when the rest have been found too."""
        if self._gathered is not None:
            self._gathered += problems
        elif problems:
            raise PackError(*problems)

    def limits(self) -> AbstractContextManager[None]:
        """The limits under which this pack's files are to be read."""
        return waived(self.from_save)

    def _settings(self, layout: type[R]) -> R:
        with self.limits():
            return read_settings(self.data(MANIFEST), layout, self.complain)

    def _recode(self, encoding: str) -> None:
        for manifest in self._saved_as(MANIFEST):
            encoding = encoding or stated_encoding(self.files[manifest])
        for name, data in self.files.items():
            is_text = name.casefold().endswith((".toml", *TABLES)) and not is_workbook(data)
            if is_text and (decoded := decode(data, encoding)).sample:
                self.files[name], self.recoded[name] = decoded.text.encode(), decoded

    def _saved_as(self, file: str) -> list[str]:
        stem = file.removesuffix(".csv")
        names = [file] if stem == file else [stem + suffix for suffix in TABLES]
        return [name for name in self.files if name.casefold() in names]


def _it_would_read(names: list[str]) -> str:
    return f" It would read {listed(names, 'or')}." if names else ""


def _bare_manifest(game: str) -> bytes:
    return f'game = "{game}"\n'.encode()


def _squared(link: str, width: int, height: int) -> str:
    """A picture in the middle of a square."""
    if width == height:
        return svg(100, 100, image_element(link, 100, 100))
    wide, high = (100 * side / max(width, height) for side in (width, height))
    middle = f"translate({(100 - wide) / 2:g} {(100 - high) / 2:g})"
    return svg(100, 100, image_element(link, wide, high, middle))


def _unknown(
    file: str, rows: Mapping[int, object], known: Mapping[str, Collection[str]]
) -> Iterator[Problem]:
    sets = {column: set(ids) for column, ids in known.items()}
    hints = _MOST_HINTS
    for number, row in rows.items():
        for column, ids in sets.items():
            cell = getattr(row, column)
            for word in cell if isinstance(cell, tuple) else [cell]:
                if word and word not in ids:
                    hints -= len(ids) * len(word)
                    hint = suggestion(word, known[column]) if hints > 0 else ""
                    yield Problem(file, f"'{word}' is unknown.{hint}", number, column)


def pack_files(folder: Path) -> list[Path]:
    """The folder's files that are of a kind that a pack can hold."""
    return [path for path in _every_file(folder) if path.suffix.lower() in _SUFFIXES]


def files_in_one(path: Path) -> tuple[dict[str, bytes], list[str]]:
    """The files of a one-file pack, and the names of those of a kind that no pack can hold."""
    from throneroom.sdk.packs.archives import unzipped

    def counts(name: str) -> bool:
        hidden = any(part.startswith((".", "~$")) for part in name.split("/"))
        return not hidden and not name.startswith(f"{TEMPLATES}/")

    files, others = unzipped(path, lambda n: counts(n) and Path(n).suffix.lower() in _SUFFIXES)
    return files, list(filter(counts, others))


def _every_file(folder: Path) -> list[Path]:
    """The folder's files, except editors' hidden and lock files, and our templates."""
    found, seen = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        folders[:] = [name for name in folders if Path(parent, name) != folder / TEMPLATES]
        if (seen := seen + len(names) + len(folders)) > MOST_FILES:
            raise PackError(Problem(str(folder), TOO_MANY_FILES))
        paths = [Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))]
        found += [path for path in paths if path.is_file()]
    return found
