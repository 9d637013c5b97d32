"""Groups, islands, pixels and furniture: what public maps have and ours do not."""

from itertools import product
from random import Random

import pytest
import shapely

from tests.app.sdk.packs.drawings import PAGE, path, pixel_map
from throneroom.sdk import Pack, PackError, read_region_map


def read(*parts, regions=None):
    drawing = parts[0] if parts[0].startswith("<svg") else PAGE.format("".join(parts))
    return read_region_map(Pack({"map.svg": drawing.encode()}), "map.svg", regions)


def box(name, x, y, width=100, height=100):
    named = name if "=" in name else f'id="{name}"' * bool(name)
    return f'<rect {named} x="{x}" y="{y}" width="{width}" height="{height}"/>'


def borders(found):
    return {" ".join(sorted((link.a, link.b))) for link in found.borders}


@pytest.fixture(params=["with a list", "with no list"])
def listing(request):
    return lambda *regions: regions if request.param == "with a list" else None


def test_a_labelled_group_is_one_region(listing):
    road = '<path d="M0 50L150 20L290 50" fill="none"/>'
    group = f'<g inkscape:label="West">{box("rect1", 0, 0)}{box("", 100, 0)}{road}</g>'
    found = read(group, box("East", 200, 0), regions=listing("West", "East"))
    assert borders(found) == {"East West"}
    assert found.shapes["West"].area == pytest.approx(2 * found.shapes["East"].area)


@pytest.mark.parametrize(
    "coast",
    [
        '<path id="coast" d="M0 0h100v100h-100z m300 0h50v50h-50z"/>',
        f'<g id="coast">{box("", 0, 0)}{box("", 300, 0, 50, 50)}</g>',
        f'<g id="coast">{box("coast-main", 0, 0)}{box("coast-isle", 300, 0, 50, 50)}</g>',
        box('inkscape:label="coast"', 0, 0) + box('inkscape:label="Coast"', 300, 0, 50, 50),
    ],
    ids=["subpaths", "group", "named parts", "one label twice"],
)
def test_every_piece_of_a_region_has_its_borders(coast, listing):
    parts = coast, box("inland", 0, 100), box("far", 350, 0)
    found = read(*parts, regions=listing("coast", "inland", "far"))
    assert borders(found) == {"coast inland", "coast far"}
    board = found.board()
    for piece in found.shapes["coast"].geoms:
        assert board.place_at(*piece.centroid.coords[0]) == "coast"
    assert board.place_at(*shapely.box(*found.shapes["coast"].bounds).centroid.coords[0]) == ""


@pytest.mark.parametrize("hole", ["", "M80 80h40v40h-40z", "M80 80v40h40v-40z"])
@pytest.mark.parametrize("order", [1, -1], ids=["island on top", "sea on top"])
def test_an_island_borders_only_the_sea_that_it_lies_in(hole, order, listing):
    parts = [f'<path id="sea" d="M0 0h200v200h-200z{hole}"/>', box("isle", 80, 80, 40, 40)]
    found = read(*parts[::order], box("shore", 200, 0), regions=listing("sea", "isle", "shore"))
    assert borders(found) == {"isle sea", "sea shore"}
    sea, isle = (found.board().places[name] for name in ("sea", "isle"))
    assert not sea.contains(isle.x, isle.y)
    assert sea.contains(sea.x, sea.y)


def test_an_island_between_two_seas_borders_both(listing):
    parts = box("a", 0, 0), box("b", 100, 0), box("isle", 70, 20, 60, 60)
    assert borders(read(*parts, regions=listing("a", "b", "isle"))) == {"a b", "a isle", "b isle"}


def test_a_lake_inside_an_island_does_not_border_the_sea():
    parts = box("sea", 0, 0), box("isle", 20, 20, 60, 60), box("lake", 40, 40, 20, 20)
    assert borders(read(*parts)) == {"isle sea", "isle lake"}


@pytest.mark.parametrize(("shake", "ink"), [(0, 0), (0, 0.6), (0.4, 0), (1.2, 0)])
def test_shapes_that_meet_only_at_a_corner_do_not_border(shake, ink):
    rng, squares = Random(2), list(product(range(4), repeat=2))

    def drawn(x, y):
        true = shapely.box(x * 100, y * 100, x * 100 + 100, y * 100 + 100).buffer(-ink)
        corners = true.segmentize(20).exterior.coords[:-1]
        return shapely.Polygon([[v + rng.uniform(-shake, shake) for v in c] for c in corners])

    found = read(*(path(drawn(x, y), f'id="s{x}{y}"') for x, y in squares))
    assert borders(found) == {
        f"s{x}{y} s{u}{v}"
        for (x, y), (u, v) in product(squares, squares)
        if (u - x, v - y) in ((0, 1), (1, 0))
    }


def test_on_an_exact_map_a_tiny_border_counts_and_a_strait_does_not():
    strait = path(shapely.Point(50, -4).buffer(3), 'id="isle"')
    parts = box("a", 0, 0), box("b", 100, 0), box("c", 99, 100), box("d", 200, 101), strait
    assert borders(read(*parts)) == {"a b", "a c", "b c", "c d"}


@pytest.mark.parametrize("line", [0, 1], ids=["edge to edge", "with ink between"])
def test_a_map_traced_pixel_by_pixel_has_its_true_borders(line):
    drawing, shared = pixel_map(24, 500, line)
    found = {frozenset((link.a, link.b)) for link in read(drawing).borders}
    assert {pair for pair, edges in shared.items() if edges > 6} <= found <= shared.keys()


def test_with_no_list_the_regions_are_told_from_layers_continents_and_furniture():
    found = read(
        box("Background", -50, -50, 500, 300),
        '<defs><circle id="army" r="9"/></defs>',
        '<g inkscape:groupmode="layer" inkscape:label="World">',
        box("whole-land", 0, 0, 300),
        f'<g id="europe">{box("fr", 0, 0)}{box("", 0, 150)}',
        box('id="be" aria-label="Belgium"', 100, 0),
        '</g><rect id="rect7" x="200" width="100" height="100"><title>Holland</title></rect>',
        '<path id="ferry" d="M0 0L100 -30L300 0" style="fill:none"/>',
        f'<g id="labels">{box("paris", 40, 40, 9, 9)}</g>',
        f'<g style="display:none">{box("atlantis", 0, 100)}</g></g>',
    )
    assert found.names == {"fr": "fr", "be": "Belgium", "Holland": "Holland"}
    assert borders(found) == {"be fr", "Holland be"}


def test_shapes_that_nobody_named_go_by_their_ids_and_a_second_copy_is_dropped():
    assert borders(read(box("path1", 0, 0), box("path2", 100, 0))) == {"path1 path2"}
    assert borders(read(box("_a", 0, 0), box("a", 0, 0), box("b", 100, 0))) == {"a b"}
    with pytest.raises(PackError, match="No shape is named"):
        read(box("", 0, 0))


def test_the_size_holds_the_map_with_an_even_margin():
    found = read(box("a", 500, 500), box("b", 600, 500))
    assert found.size == (2000, 1110)
    assert shapely.total_bounds(list(found.shapes.values())) == pytest.approx(
        [110, 110, 1890, 1000]
    )


@pytest.mark.parametrize(
    ("parts", "complaint"),
    [
        ([box(f"r{n}", n * (n < 99 or 50), 0) for n in range(100)], "on top of one another"),
        ([box(f"r{n}", n * 100, 0) for n in range(1001)], "1000 regions at most"),
        (['<path id="a" d="M0 0' + "m9 0h5v5z" * 10_001 + '"/>'], "10000 pieces"),
    ],
    ids=["pile", "regions", "pieces"],
)
def test_a_map_past_a_limit_is_refused(parts, complaint):
    with pytest.raises(PackError, match=complaint):
        read(*parts)
