"""A plain picture of a pack's outlines, for when the pack has too many problems to play."""

from throneroom.sdk import (
    Label,
    Link,
    Pack,
    PackError,
    Scenery,
    path_data,
    region,
    shared_borders,
    svg,
)
from throneroom.sdk.outlines import read_drawing
from throneroom.sdk.region_maps import MARGIN, WIDEST_GAP, fitted


def sketch(pack: Pack) -> tuple[Scenery, list[Link]] | None:
    for file in (name for name in pack.files if name.endswith(".svg") and "/" not in name):
        try:
            drawing = read_drawing(file, pack.files, lambda name: True)
        except PackError:
            continue
        if not drawing.shapes:
            continue
        shapes, _ = fitted(drawing.shapes, drawing.width)
        places = {name: region(name, name, "region", shape) for name, shape in shapes.items()}
        width, height = (max(s.bounds[n] for s in shapes.values()) + MARGIN for n in (2, 3))
        style = 'fill="#ecdcb6" fill-opacity=".6" stroke="#1c1610" stroke-width="3"'
        outlines = [f'<path d="{path_data(place.outline)}" {style}/>' for place in places.values()]
        labels = [
            Label(name, p.x, p.y - 24, 30, "#1c1610", halo="#ecdcb6") for name, p in places.items()
        ]
        scenery = Scenery(width, height, svg(width, height, *outlines), "#4a5563", places, labels)
        return scenery, shared_borders(shapes, reach=WIDEST_GAP / 2, least=2 * WIDEST_GAP)
    return None
