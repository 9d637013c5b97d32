"""Reading a pack into a draft, whether the editor wrote it or not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from shapely import Point, Polygon
from shapely.affinity import scale as scaled

from throneroom.sdk import BoardPlan, Pack, Scenery, StartingPiece, stretched
from throneroom.sdk.packs.maps.outlines import read_drawing
from throneroom.sdk.packs.maps.regions import LINKS
from throneroom.sdk.packs.maps.survey import Survey, survey
from throneroom.sdk.packs.maps.tidying import WIDTH
from throneroom.sdk.packs.pack import IMAGES
from throneroom.sdk.packs.plans import MAP, REGIONS
from throneroom.ui.editor.draft import BoardDraft, Region, key, tidied
from throneroom.ui.editor.pieces import number_in
from throneroom.ui.editor.rows import read_rows


def page_for(width: float, height: float) -> tuple[float, float]:
    """The size of the board that a picture makes."""
    scale = WIDTH / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def load(
    pack: Pack, plan: BoardPlan, fixed: Scenery | None, kinds: Sequence[StartingPiece]
) -> BoardDraft:
    """Raises PackError for a file that cannot be read, and so could not be written back."""
    draft = BoardDraft(regions=tuple(_fixed_regions(fixed, plan)) if fixed else ())
    for row in () if plan.fixed_places else read_rows(pack, REGIONS, ("name", "id")):
        serial, name = len(draft.regions) + 1, row.get("name") or row.get("id", "")
        region_id = row.get("id") or draft.free_id(name, serial)
        draft = draft.with_region(Region(serial, region_id, name, cells=row))
    if pack.has(MAP):
        draft = _with_map(draft, pack, plan)
    if not draft.scan:
        draft = _with_loose_picture(draft, pack, plan)
    for region in draft.unlaid if plan.as_drawn else ():
        if all(cells := [region.cells.get(axis, "") for axis in "xy"]):
            x, y = (
                number_in(cell, 50) * side / 100
                for cell, side in zip(cells, draft.size, strict=True)
            )
            draft = draft.with_region(replace(region, spot=(x, y)))
    changes = []
    for row in () if plan.fixed_places else read_rows(pack, LINKS, ("a", "b")):
        a, b = (draft.named(row.get(end, "")) for end in "ab")
        if a and b and a is not b:
            pair = min(a.serial, b.serial), max(a.serial, b.serial)
            changes.append((pair, row.get("change", "").casefold() or "add"))
    tables = {file: read_rows(pack, file, columns) for file, columns in headings(kinds).items()}
    return replace(draft, changes=tuple(changes), tables=tables)


def _fixed_regions(own: Scenery, plan: BoardPlan) -> Iterator[Region]:
    """In the order that they are asked for: those that ride another come last."""
    scale = WIDTH / max(own.width, own.height)
    places = sorted(own.places.values(), key=lambda place: place.id in own.riders)
    for serial, place in enumerate(places, start=1):
        corners = [(x - place.x, y - place.y) for x, y in place.outline]
        shape = Polygon(corners) if corners else Point(0, 0).buffer(place.room, quad_segs=12)
        usual = tidied(scaled(shape, scale, scale, origin=(0, 0))) if plan.fits_tokens else None
        rides = own.riders.get(place.id, "")
        carries = any(own.riders.get(rider.id) == place.id for rider in places)
        yield Region(serial, place.id, place.name, usual=usual, rides=rides, carries=carries)


def headings(kinds: Sequence[StartingPiece]) -> dict[str, list[str]]:
    """Those of each file that sets out starting pieces."""
    found: dict[str, dict[str, None]] = {}
    for piece in kinds:
        found.setdefault(piece.file, {}).update(dict.fromkeys([*piece.cells, piece.column]))
    return {file: list(columns) for file, columns in found.items()}


def _with_map(draft: BoardDraft, pack: Pack, plan: BoardPlan) -> BoardDraft:
    ids = {key(r.name): r.id for r in draft.regions} | {key(r.id): r.id for r in draft.regions}

    def feature(name: str) -> str:
        starts = (each for each in plan.features if name.casefold().startswith(each))
        return "" if key(name) in ids else next(starts, "")

    def region_named(name: str) -> str:
        return name.casefold() if feature(name) else ids.get(key(name), "")

    files = pack.files | {MAP: pack.data(MAP)}
    if plan.fixed_places:
        drawing = read_drawing(MAP, files, region_named)
        found = Survey(drawing, drawing.shapes, [], drawing.scan, (drawing.width, drawing.height))
    else:
        listed = None if plan.as_drawn else region_named
        found = survey(MAP, files, listed, whole_page=plan.as_drawn)
    if not (found.shapes or found.scan) or not min(found.size) > 0:
        return draft
    scale = WIDTH / max(found.size)
    scan = found.scan.removeprefix('<g transform="scale(1)">')
    scan = scan if scan == found.scan else scan.removesuffix("</g>")
    if scan and scale != 1:
        scan = f'<g transform="scale({scale})">{scan}</g>'
    draft = replace(draft, size=page_for(*found.size), scan=scan)
    for name, shape in found.shapes.items():
        caption = found.drawing.captions.get(name, name)
        region = draft.named(name) if key(name) in ids else None
        if not region:
            caption = caption.replace("-", " ").capitalize() if feature(name) else caption
            region = Region(len(draft.regions) + 1, name, caption, feature=feature(name))
        # One that was never named may still be, and have an id to match.
        unnamed = bool(re.fullmatch(rf"{plan.noun}-\d+", name)) and key(region.name) == name
        shape = shape if scale == 1 else scaled(shape, scale, scale, origin=(0, 0))
        draft = draft.with_region(replace(region, shape=tidied(shape) or shape, is_new=unnamed))
    return draft


def _with_loose_picture(draft: BoardDraft, pack: Pack, plan: BoardPlan) -> BoardDraft:
    suffixes = (*IMAGES, ".svg") if plan.as_drawn else IMAGES
    files = [name for name in map(str.casefold, pack.files) if name.endswith(suffixes)]
    for pattern in plan.pictures:
        for file in files:
            if file != MAP and fnmatchcase(file, pattern) and ("/" in file) == ("/" in pattern):
                art, shape = pack.picture(file)
                size = draft.size if draft.shapes else page_for(shape, 1)
                scan, apart = stretched(art, 0, 0, *size), file.endswith(".svg")
                return replace(draft, size=size, scan=scan, scan_is_apart=apart)
    return draft
