"""A game's own places, laid on an owner's picture of the board."""

from dataclasses import replace
from statistics import fmean, median
from typing import TYPE_CHECKING

from msgspec import structs

from throneroom.engine.pack_tools.fitting import Fit, Laying
from throneroom.sdk import (
    BoardPlan,
    Label,
    Pack,
    PackError,
    Place,
    Problem,
    Scenery,
    counted,
    path_data,
    svg,
)
from throneroom.sdk.display.board import region
from throneroom.sdk.packs.plans import MAP

if TYPE_CHECKING:
    from throneroom.sdk.packs.maps.filling import Shape

# The picture's longer side, as a multiple of that of the game's own board.
_SMALLEST, _LARGEST = 0.7, 1.6
_LONG = 2
"""A box this many times as long as it is wide is a track, which a picture may have upright."""
_MOST_COVERED = 0.03
_GAP = 14
_PLATE = 'fill="#10141c" fill-opacity=".55" stroke="#f6ecd0" stroke-opacity=".7" stroke-width="2"'


def to_lay(scenery: Scenery) -> list[Place]:
    """A place of kind `point` only anchors a line, and goes with the place that it rides."""
    return [place for place in scenery.places.values() if place.kind != "point"]


def laid_on_the_map(scenery: Scenery, plan: BoardPlan, pack: Pack) -> Laying | None:
    """The picture of the pack's map is the whole board, at a scale that suits the game's tokens."""
    from shapely.affinity import scale as scaled

    from throneroom.sdk.packs.maps.naming import key
    from throneroom.sdk.packs.maps.outlines import read_drawing

    ids = {key(place.id): place.id for place in to_lay(scenery)}
    with pack.limits():
        files = pack.files | {MAP: pack.data(MAP)}
        drawing = read_drawing(MAP, files, lambda name: ids.get(key(name), ""))
    if not drawing.scan and not drawing.problems:
        pack.pass_over(Problem(MAP, "Not used: it shows no picture to lay the board on."))
        return None
    if drawing.problems or not min(drawing.width, drawing.height) > 0:
        raise PackError(*drawing.problems or [Problem(MAP, "Its page has no size.")])
    for scan in drawing.linked:
        pack.data(scan.casefold())
    pack.note(MAP, [{name: shape.wkt for name, shape in drawing.shapes.items()}, drawing.scan])
    even = max(scenery.width, scenery.height) / max(drawing.width, drawing.height)
    ratios = [
        scenery.places[name].room / max(0.1, region(name, "", "", shape).room)
        for name, shape in drawing.shapes.items()
    ]
    scale = min(max(median(ratios or [even]), even * _SMALLEST), even * _LARGEST)
    shapes = {n: scaled(shape, scale, scale, origin=(0, 0)) for n, shape in drawing.shapes.items()}
    pack.pass_over(*(Problem(MAP, f"Not used: the shape '{n}'.") for n in drawing.unused if n))
    if left := [place.name or place.id for place in to_lay(scenery) if place.id not in shapes]:
        some = ", ".join(left[:8]) + ", …" * (len(left) > 8)
        pack.pass_over(Problem(MAP, f"{counted(len(left), 'place')} not laid on it yet: {some}"))
    picture = f'<g transform="scale({scale:g})">{drawing.scan}</g>'
    return laid(scenery, plan, picture, (drawing.width * scale, drawing.height * scale), shapes)


def laid(
    own: Scenery,
    plan: BoardPlan,
    picture: str,
    size: tuple[float, float],
    shapes: "dict[str, Shape]",
) -> Laying:
    """`picture` is a part of an SVG document of this size, and `shapes` are places on it.

    A place with no shape goes with the one that it rides. Failing that, it lies as far across and
    down as on the game's own board, on a plate that shows where.
    """
    width, height = map(round, size)
    page = Fit((0, 0), (0, 0), width / own.width, height / own.height)
    shrink = page.scale if plan.fits_tokens else min(page.scale, 1)
    fits = {name: _onto(own.places[name], shape) for name, shape in shapes.items()}
    places = {n: region(n, own.places[n].name, own.places[n].kind, s) for n, s in shapes.items()}
    worlds = {by for by in own.riders.values() if not own.places[by].outline}
    printed = shapes.keys() - worlds
    for world in worlds:  # the picture shows one only if it shows the places that ride it
        riders = [rider for rider, by in own.riders.items() if by == world]
        places.pop(world, None)
        if on_picture := [rider for rider in riders if rider in shapes]:
            printed.add(world)
        if on_picture == riders:
            fits[world] = _onto(own.places[world], _circle_round([shapes[r] for r in riders]))
        elif on_picture and world not in fits:
            start, end = _middle(own.places, on_picture), _middle(places, on_picture)
            fits[world] = Fit(start, end, shrink, shrink)
    loose = {
        name: Fit((place.x, place.y), page.point(place.x, place.y), shrink, shrink)
        for name, place in own.places.items()
        if name not in fits and name not in own.riders
    }
    if plan.fits_tokens and shapes:
        width = _set_aside(own, loose, list(shapes.values()), width, height)
    fits |= loose
    for name, place in own.places.items():
        fit = fits[name] = fits.get(name) or fits[own.riders[name]]
        if name not in places:
            places[name] = fit.place(place)
        elif plan.fits_tokens:  # they stand where they would on the game's own
            at = fit.place(place)
            places[name] = structs.replace(places[name], x=at.x, y=at.y, room=at.room)
    drawn = {*shapes, *worlds, *(r for r, by in own.riders.items() if by in worlds - printed)}
    plates = [_plate(places[place.id]) for place in to_lay(own) if place.id not in drawn]
    scenery = structs.replace(
        own,
        width=width,
        height=height,
        backdrop=svg(width, height, picture, *plates),
        art={name: art for name, art in own.art.items() if name != "backdrop"},
        places={name: places[name] for name in own.places},
        labels=[
            _label(label, fits[label.place])
            for label in own.labels
            if label.place in fits
            if own.places[label.place].kind == "button" or (shapes and label.place not in printed)
        ],
        stage_at=None,
        pivot=own.pivot and page.point(*own.pivot),
        projected_height=None,
    )
    return Laying(own, scenery, plan, page, fits, frozenset(printed))


def _set_aside(
    own: Scenery, loose: dict[str, Fit], shapes: "list[Shape]", width: int, height: int
) -> int:
    """Those that would cover a laid place go in columns beside the picture. Gives the new width."""
    import shapely

    taken, left, top = shapely.union_all(shapes), width, 0.0
    for name, fit in loose.items():
        at = fit.place(own.places[name])
        shape = shapely.Polygon(at.outline) or shapely.Point(at.x, at.y).buffer(at.room)
        if (shape & taken).area > shape.area * _MOST_COVERED:
            x1, y1, x2, y2 = shape.buffer(_GAP * fit.scale).bounds
            if top and top + y2 - y1 > height:
                left, top = width, 0
            loose[name] = replace(fit, end=(at.x - x1 + left, at.y - y1 + top))
            top, width = top + y2 - y1, max(width, round(left + x2 - x1))
    return width


def _onto(own: Place, shape: "Shape") -> Fit:
    """A box is stretched over the shape's bounds. Any other place is scaled to fit inside it."""
    import shapely

    left, top, right, bottom = shape.bounds
    if len(own.outline) == 4:
        x1, y1, x2, y2 = shapely.Polygon(own.outline).bounds
        wide, high, across, down = x2 - x1, y2 - y1, right - left, bottom - top
        start, end = (x1 + wide / 2, y1 + high / 2), (left + across / 2, top + down / 2)
        if wide > _LONG * high and down > _LONG * across:
            return Fit(start, end, down / wide, across / high, upright=True)
        return Fit(start, end, across / wide, down / high)
    within = region("", "", "", shapely.Polygon(own.outline).buffer(0)) if own.outline else own
    there = region("", "", "", shape)
    scale = there.room / within.room
    return Fit((own.x, own.y), (there.x, there.y), scale, scale)


def _circle_round(shapes: "list[Shape]") -> "Shape":
    import shapely

    return shapely.minimum_bounding_circle(shapely.GeometryCollection(shapes))


def _middle(places: dict[str, Place], names: list[str]) -> tuple[float, float]:
    return fmean(places[name].x for name in names), fmean(places[name].y for name in names)


def _plate(place: Place) -> str:
    if place.outline:
        return f'<path d="{path_data(place.outline)}" {_PLATE}/>'
    return f'<circle cx="{place.x:g}" cy="{place.y:g}" r="{place.room:g}" {_PLATE}/>'


def _label(label: Label, fit: Fit) -> Label:
    (x, y), scale = fit.point(label.x, label.y), fit.scale
    size, width, halo = label.size * scale, label.width * scale, label.halo or "#10141c"
    return structs.replace(label, x=x, y=y, size=size, width=width, halo=halo)
