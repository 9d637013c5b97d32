"""A map unlike ours, drawn as a person traces one in Inkscape."""

from itertools import pairwise
from random import Random

import pytest
import shapely

from tests.app.sdk.packs.test_problems import png
from throneroom.engine.bots.selfplay import play_game
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.sdk import Pack, PackError
from throneroom.sdk.packs.maps.regions import read_region_map
from throneroom_god_emperor import BOX

NAMES = [*load_game(BOX).board.places, "mountain", "lake"]
ACROSS, WIDE, HIGH = 7, 36, 28
PAGE = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  width="297mm" height="210mm" viewBox="0 0 297 210">
<g inkscape:groupmode="layer" inkscape:label="Scan" style="display:{scan}">
  <image xlink:href="scan.png" x="0" y="0" width="297" height="210"/></g>
<g inkscape:groupmode="layer" inkscape:label="Regions" transform="translate(12,-40)">
  <g transform="matrix(0.5,0,0,0.5,0,55)">{shapes}</g>
  <path id="path9" d="m 5,50 10,10"/></g></svg>"""


def bricks():
    """Each region's true outline: a wall of bricks, in which most have six neighbours."""
    spots = (divmod(n, ACROSS) for n in range(len(NAMES)))
    corners = (((across + down % 2 / 2) * WIDE, down * HIGH) for down, across in spots)
    return {
        n: shapely.box(x, y, x + WIDE, y + HIGH) for n, (x, y) in zip(NAMES, corners, strict=True)
    }


def traced(shapes, scan="none", links=b""):
    rng, paths = Random(3), []
    for number, (name, shape) in enumerate(shapes.items()):
        points = [
            f"{2 * (x + rng.uniform(-0.8, 0.8)):.2f},{2 * (y + rng.uniform(-0.8, 0.8)):.2f}"
            for x, y in shape.segmentize(7).exterior.coords
        ]
        curve = " ".join(f"C {a} {b} {b}" for a, b in pairwise(points))
        label = f'id="path{number}0" inkscape:label="{name.title()}"'
        paths.append(f'<path {label} d="M {points[0]} {curve} Z"/>')
    drawing = PAGE.format(shapes="".join(paths), scan=scan).encode()
    files = {"map.svg": drawing, "scan.png": png(8, 8)} | ({"links.csv": links} if links else {})
    return LoadedGame(BOX, Pack(BOX.open_pack().files | files))


def borders(loaded):
    return {frozenset((link.a, link.b)) for link in loaded.board.links}


def test_a_month_is_played_on_a_roughly_traced_map():
    shapes = bricks()
    loaded = traced(shapes)
    regions = NAMES[:-2]
    assert borders(loaded) == {
        frozenset((a, b))
        for a in regions
        for b in regions
        if a != b and shapes[a].intersection(shapes[b]).length
    }
    assert "<image" not in loaded.scenery.backdrop
    marches = []

    def watch(match, run):
        marches.extend(
            line.glide.route for line in run.lines if line.glide and "unit" in line.glide.token
        )
        if match.game.month == 1 and not match.game.last_round:
            match.call_last_round()

    assert play_game(loaded, 6, {}, 1, ["sensible"], watch).match.game.result
    assert marches
    assert all(frozenset(route[:2]) in borders(loaded) for route in marches)


def test_a_table_adds_and_cuts_links_and_a_visible_scan_is_the_board():
    a, b, c = NAMES[:3]
    loaded = traced(bricks(), "inline", f"a,b,change\n{a},{b},cut\n{c},{a},add".encode())
    assert frozenset((a, c)) in borders(loaded)
    assert frozenset((a, b)) not in borders(loaded)
    assert "data:image/png" in loaded.scenery.backdrop


def test_a_bad_overlap_an_island_and_a_misnamed_shape_are_all_reported():
    shapes = bricks()
    shapes[NAMES[0]] = shapely.box(0, 0, WIDE * 1.6, HIGH)
    shapes[NAMES[6]] = shapely.box(300, -30, 320, -10)
    shapes["zenn"] = shapes.pop("zen")
    with pytest.raises(PackError) as error:
        traced(shapes)
    said = str(error.value)
    assert f"'{NAMES[0]}' and '{NAMES[1]}' overlap" in said
    assert f"'{NAMES[6]}' cannot be reached" in said
    assert "No shape is named 'zen'. Did you mean 'zenn'?" in said


def two_regions(west="M0 0H100V100H0Z", more="", style=""):
    drawing = f"""<svg xmlns="http://www.w3.org/2000/svg"><g style="{style}">{more}
      <path id="west" d="{west}"/><path id="EAST" d="M100 0H200V100H100Z"/></g></svg>"""
    pack = Pack({"Map.svg": drawing.encode(), "my scan.png": png(8, 8)})
    return read_region_map(pack, "map.svg", ["West", "East"])


def test_names_match_in_any_case():
    assert [(link.a, link.b) for link in two_regions().borders] == [("West", "East")]


def test_a_scan_in_the_pack_is_found_by_its_whole_path():
    image = '<image href="file:///C:/Users/me/mine/My%20Scan.png" width="200" height="100"/>'
    assert "data:image/png" in two_regions(more=image).scan


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ({"west": "M0 0L100 100V0L0 100Z"}, "'west' is open or crosses itself"),
        ({"west": "M100 0H200V100H100Z"}, "overlap by 100%. Is one a stray copy"),
        ({"style": "display:none"}, "Show their layer"),
        ({"more": '<image href="../a.png"/>', "west": "M0 0H50V50H0Z"}, "not in the pack.*reached"),
    ],
)
def test_a_slip_in_inkscape_is_named(drawing, complaint):
    with pytest.raises(PackError, match=complaint):
        two_regions(**drawing)
