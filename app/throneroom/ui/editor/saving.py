"""Writing a draft to its pack's folder, as the files that anyone might have made by hand."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from xml.sax.saxutils import quoteattr

import shapely

from throneroom.sdk import Box, StartingPiece, path_data
from throneroom.sdk.packs.manifest import MANIFEST
from throneroom.sdk.packs.maps.filling import Shape, pieces
from throneroom.sdk.packs.maps.naming import REGION
from throneroom.sdk.packs.maps.outlines import BOARD
from throneroom.sdk.packs.maps.regions import LINKS
from throneroom.sdk.packs.maps.survey import survey
from throneroom.sdk.packs.pack import TABLES
from throneroom.sdk.packs.plans import MAP, REGIONS
from throneroom.system.folders import replace_file
from throneroom.ui.editor.draft import BoardDraft, Pair, Region, Row
from throneroom.ui.editor.loading import headings
from throneroom.ui.editor.rows import as_settings, as_table

EARLIER = ".earlier"
"""The folder in a pack that keeps each file as it was before the editor changed it."""


class Saver:
    """Writes only the files whose part of the draft has changed."""

    def __init__(
        self, box: Box, folder: Path, kinds: Sequence[StartingPiece], draft: BoardDraft
    ) -> None:
        self.folder, self.saved = folder, draft
        assert box.plan
        self._box, self._plan, self._headings = box, box.plan, headings(kinds)
        self._written: dict[str, bytes] = {}
        self._links = self._link_rows(draft, [pair for pair, _ in draft.changes])
        self._surveyed: tuple[object, list[Pair]] = (None, [])
        self._has_drawn = False

    def save(self, draft: BoardDraft) -> list[Pair]:
        """Gives the borders that the game will find. Raises OSError, or PackError past a limit."""
        files: dict[str, bytes] = {}
        if _drawn(draft) != _drawn(self.saved):
            files[MAP], self._has_drawn = drawing(draft), True
        borders = self._borders(draft, files.get(MAP))
        links = self._link_rows(draft, borders)
        if not self._plan.fixed_places:
            regions = self._region_rows(draft)
            if regions != self._region_rows(self.saved):
                files[REGIONS] = as_table(regions, ["id", "name", *self._plan.marks])
            if links != self._links and draft is not self.saved:
                files[LINKS] = as_table(links, ["a", "b", "change"])
        for file, rows in draft.tables.items():
            if rows != self.saved.tables[file] and file == MANIFEST:
                files[file] = as_settings(
                    self._box.pack_at(self.folder), rows, self._headings[file]
                )
            elif rows != self.saved.tables[file]:
                files[file] = as_table(rows, self._headings[file])
        for name, data in files.items():
            self._write(name, data)
        if draft is not self.saved:
            self.saved, self._links = draft, links
        return borders

    def _borders(self, draft: BoardDraft, drawn: bytes | None) -> list[Pair]:
        """By the game's own reading of the very file, so that the two cannot differ."""
        if self._plan.fixed_places or not draft.shapes:
            return []
        if self._surveyed[0] != (shown := (draft.shapes, bool(draft.scan))):
            files = {MAP: drawn or drawing(draft)}
            if not self._has_drawn:
                files = (pack := self._box.pack_at(self.folder)).files | {MAP: pack.data(MAP)}

            def serial(name: str) -> str:
                region = by_id.get(name) or draft.named(name)
                return str(region.serial) if region and region.shape else ""

            by_id = {_shape_id(region): region for region in draft.regions}
            if self._plan.as_drawn:
                named = survey(MAP, files, whole_page=True).borders
                found = [(serial(a), serial(b)) for a, b in named]
            else:
                found = survey(MAP, files, serial).borders
            pairs = [sorted(map(int, pair)) for pair in found if all(pair)]
            self._surveyed = shown, [(a, b) for a, b in pairs]
        return self._surveyed[1]

    def _region_rows(self, draft: BoardDraft) -> list[Row]:
        marks = self._plan.marks
        return [
            {"id": "", "name": "", **r.cells, **{m: r.cells.get(m) or "no" for m in marks}}
            | {"id": r.id, "name": r.name}
            for r in draft.regions
            if not r.feature
        ]

    def _link_rows(self, draft: BoardDraft, borders: list[Pair]) -> list[Row]:
        """Without cuts of borders that have since gone, which the game would refuse."""
        return [
            {"a": draft[a].id, "b": draft[b].id, "change": change}
            for (a, b), change in draft.changes
            if change != "cut" or (a, b) in borders
        ]

    def _saved_as(self, name: str) -> list[Path]:
        stem = name.removesuffix(".csv")
        names = [name] if stem == name else [stem + suffix for suffix in TABLES]
        return [path for path in self.folder.iterdir() if path.name.casefold() in names]

    def _write(self, name: str, data: bytes) -> None:
        """Whatever the editor did not itself write there is first put by."""
        there = self._saved_as(name)
        for path in there:
            if (old := path.read_bytes()) not in (data, self._written.get(name)):
                (earlier := self.folder / EARLIER).mkdir(exist_ok=True)
                stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
                copies = (earlier / f"{stamp}-{n}-{path.name}" for n in count(1))
                replace_file(next(copy for copy in copies if not copy.exists()), old)
        target = next((path for path in there if path.name.casefold() == name), self.folder / name)
        replace_file(target, data)
        self._written[name] = data
        for path in there:
            if path != target:
                path.unlink()


def drawing(draft: BoardDraft) -> bytes:
    """The draft's `map.svg`. Its outlines show in Inkscape, where it can be worked on further."""
    width, height = draft.size
    page = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
    style = 'fill="#1f6fe0" fill-opacity="0.15" fill-rule="evenodd" stroke="#1f6fe0"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {page} {BOARD}="page">',
        "" if draft.scan_is_apart else draft.scan,
        f"<g {style}>",
        *(
            f"<path id={quoteattr(_shape_id(region))} {REGION}={quoteattr(region.name)} "
            f'd="{_path(region.shape)}"/>'
            for region in draft.regions
            if region.shape
        ),
        "</g></svg>\n",
    ]
    return "\n".join(lines).encode()


def _shape_id(region: Region) -> str:
    """A game knows a feature by how its name starts."""
    return region.id if region.id.startswith(region.feature) else f"{region.feature}-{region.id}"


def _drawn(draft: BoardDraft) -> object:
    return draft.size, draft.scan, [(_shape_id(r), r.shape) for r in draft.regions if r.shape]


def _path(shape: Shape) -> str:
    return "".join(path_data(ring.coords[:-1]) for ring in shapely.get_rings(pieces(shape)))
