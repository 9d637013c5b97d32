"""The editor's logic, from clicks to a pack that a game reads, with no window."""

from dataclasses import replace
from pathlib import Path

import pytest
import shapely

import throneroom_boards
import throneroom_god_emperor as emperor
import throneroom_open_table as open_table
import throneroom_pulp_invasion as pulp
import throneroom_revenge as revenge
import throneroom_seven_worlds as worlds
import throneroom_space_opera as opera
from tests.app.sdk.packs.test_problems import png
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.match import Match
from throneroom.engine.pack_tools.export import files_to_edit
from throneroom.engine.pack_tools.unused import unused
from throneroom.offline.pack_library import editable, new_pack
from throneroom.offline.packs import fixed_places
from throneroom.sdk import Pack, Refusal, read_region_map
from throneroom.sdk.packs.images import image_element, image_link
from throneroom.system.catalog import boxes
from throneroom.table.views.cache import ViewCache
from throneroom.testing import Scenario
from throneroom.ui.editor.editing import Editing
from throneroom.ui.editor.loading import load
from throneroom.ui.editor.pieces import standing
from throneroom.ui.editor.saving import EARLIER, Saver
from throneroom_god_emperor.rules.war_room.movement import reach
from throneroom_god_emperor.view.pieces import ways

SIZE = 2000, 1500
SCAN = image_element(image_link("scan.png", png(8, 6)), *SIZE)


def square_at(x, y):
    """As if the picture were ruled in squares of 200."""
    return shapely.box(x // 200 * 200, y // 200 * 200, x // 200 * 200 + 199, y // 200 * 200 + 199)


class Desk:
    def __init__(self, box, folder):
        self.box, self.folder = box, folder
        pack = Pack.open(folder)
        kinds = box.plan.pieces(pack)
        draft = load(pack, box.plan, fixed_places(box, pack), kinds)
        self.editing, self._saver = (
            Editing(draft, box.plan, kinds),
            Saver(box, folder, kinds, draft),
        )

    def save(self):
        return self._saver.save(self.editing.draft)

    def trace(self, **squares):
        for name, (column, row) in squares.items():
            self.editing.click(column * 200 + 100, row * 200 + 100, square_at)
            self.editing.rename(name)
        self.editing.finish_naming()

    def link(self, a, b, kind):
        ends = (self.editing.draft.named(name).serial for name in (a, b))
        self.editing.toggle_link(*ends, kind, self.save())

    def links(self):
        self.save()
        board = read_region_map(Pack.open(self.folder), "map.svg").board()
        return {(link.a, link.b, link.kind) for link in board.links}


def on_a_scan(box, folder):
    for name, data in files_to_edit(box).items():
        if name != "map.svg":
            (folder / name).write_bytes(data)
    desk = Desk(box, folder)
    desk.editing.use_picture(SCAN, SIZE)
    return desk


@pytest.fixture
def desk(tmp_path):
    """A, B and C in a row, and D below A."""
    (folder := tmp_path / "mine").mkdir()
    desk = on_a_scan(emperor.BOX, folder)
    desk.editing.remove_the_unlaid()
    desk.trace(A=(1, 1), B=(2, 1), C=(3, 1), D=(1, 2))
    return desk


def test_borders_follow_edges_and_not_corners_and_can_be_cut_and_added(desk):
    assert desk.links() == {("a", "b", "border"), ("b", "c", "border"), ("a", "d", "border")}
    desk.link("A", "B", "border")
    desk.link("C", "D", "border")
    desk.link("B", "C", "road")
    assert desk.links() == {
        ("b", "c", "border"),
        ("a", "d", "border"),
        ("c", "d", "border"),
        ("b", "c", "road"),
    }
    desk.editing.select(desk.editing.draft.named("B").serial)
    desk.editing.remove()
    assert desk.links() == {("a", "d", "border"), ("c", "d", "border")}


def test_the_line_of_a_border_with_a_sea_ends_at_the_coast(desk):
    desk.editing.click(9, 9, lambda x, y: shapely.box(0, 0, *SIZE))
    draft = desk.editing.draft
    start, end = draft.line((draft.named("A").serial, desk.editing.selected.serial), "border")
    assert draft.at(*end) is desk.editing.selected
    assert shapely.LineString([start, end]).length < 130


def test_each_step_is_undone_and_redone_and_a_typed_name_is_one_step(desk):
    editing, before = desk.editing, desk.editing.draft
    editing.click(900, 900, square_at)
    for typed in ("F", "Fe", "Fen"):
        editing.rename(typed)
    after = editing.draft
    editing.undo()
    assert editing.selected.name == "Region 5"
    editing.undo()
    assert editing.draft == before
    editing.redo()
    editing.redo()
    assert (editing.draft, editing.selected.id, editing.can_redo) == (after, "fen", False)


def test_a_drawn_outline_closes_up_to_its_neighbours_or_divides_the_region_that_it_is_in(desk):
    editing = desk.editing
    editing.draw([(410, 390), (590, 408), (600, 600), (407, 600)])
    editing.rename("E")
    editing.draw([(700, 195), (805, 195), (795, 404), (700, 396)])
    editing.rename("F")
    assert {("b", "e", "border"), ("d", "e", "border"), ("c", "f", "border")} < desk.links()
    assert editing.draft.named("C").shape.area == pytest.approx(100 * 200, rel=0.05)
    editing.click(1500, 900, square_at, adding=True)
    assert len(editing.draft.named("F").shape.geoms) == 2
    with pytest.raises(Refusal, match="three corners"):
        editing.draw([(0, 0), (50, 50)])
    with pytest.raises(Refusal, match="Draw it instead"):
        editing.click(1900, 100, lambda x, y: None)


def test_god_emperor_is_played_on_it_with_its_roads_and_it_reopens_as_it_was(desk):
    editing = desk.editing
    *homes, court = editing.kinds
    desk.trace(**{f"Keep {n}": (n, 3) for n in range(9)}, Peak=(2, 2))
    editing.make_feature("mountain")
    for n, home in enumerate(homes):
        editing.put(home, n * 200 + 100, 700)
    editing.put(court, 300, 300)
    editing.select(editing.draft.named("A").serial)
    editing.rename('=A & "<b>"')
    desk.link("C", "Keep 8", "border")
    desk.link("Keep 0", "Keep 5", "tunnel")
    desk.save()

    loaded = LoadedGame(emperor.BOX, Pack.open(desk.folder))
    assert unused(loaded) == []
    assert (loaded.scenery.width, loaded.scenery.height) == SIZE
    assert loaded.board.places["a-b"].name == '=A & "<b>"'
    assert (loaded.components.numbers.court, loaded.components.mountainside) == (
        ["a-b"],
        ["b", "d"],
    )
    assert b"# " in (desk.folder / "pack.toml").read_bytes()
    game = Scenario(replace(emperor.BOX, pack=desk.folder), 3).game
    assert "keep-5" in reach(game, game.houses[0], "keep-0")
    assert {stroke.route for stroke in ways(game)} == {("c", "keep-8"), ("keep-0", "keep-5")}

    written = Pack.open(desk.folder).files
    again = Desk(emperor.BOX, desk.folder)
    assert again.editing.draft.scan.count("<image") == 1
    for region in editing.draft.regions:
        twin = again.editing.draft.named(region.id)
        assert (twin.name, twin.feature) == (region.name, region.feature)
        assert twin.shape.symmetric_difference(region.shape).area < 1
    assert len(again.editing.draft.changes) == 2
    again.save()
    assert Pack.open(desk.folder).files == written


def test_a_name_from_the_pack_takes_its_row_and_the_owners_files_are_put_by(tmp_path):
    desk = on_a_scan(emperor.BOX, tmp_path)
    (tmp_path / "regions.csv").unlink()
    (tmp_path / "Regions.tsv").write_text(
        theirs := "Name\tid\tcastle\tnotes\nOld Town\tot\tyes\tmine\n"
    )
    desk = Desk(emperor.BOX, tmp_path)
    desk.editing.use_picture(SCAN, SIZE)
    desk.trace(**{"old town": (1, 1), "Fen": (2, 1)})
    desk.save()
    assert (tmp_path / "regions.csv").read_text("utf-8-sig").splitlines() == [
        "id,name,castle,notes",
        "ot,Old Town,yes,mine",
        "fen,Fen,no,",
    ]
    assert not (tmp_path / "Regions.tsv").exists()
    assert [path.read_text() for path in (tmp_path / EARLIER).iterdir()] == [theirs]


@pytest.mark.parametrize("box", [revenge.BOX, opera.BOX], ids=lambda box: box.id)
def test_fixed_places_are_laid_in_turn_on_a_picture_that_keeps_its_shape(box, tmp_path):
    desk = on_a_scan(box, tmp_path)
    first, second, third = desk.editing.draft.regions[:3]
    desk.editing.click(100, 300, square_at)
    desk.editing.click(300, 300, square_at, adding=True)
    desk.editing.click(1500, 900, lambda x, y: None)
    assert desk.editing.selected == third
    desk.save()
    loaded = LoadedGame(box, Pack.open(tmp_path))
    scenery, scale = loaded.scenery, loaded.scenery.width / SIZE[0]
    assert scenery.height == pytest.approx(SIZE[1] * scale, abs=1)
    assert not scenery.labels
    assert scenery.backdrop.count("fill-opacity") == len(scenery.places) - 2
    assert scenery.places[first.id].contains(390 * scale, 390 * scale)
    assert scenery.places[second.id].x == pytest.approx(1500 * scale, abs=2)
    assert [f"yet: {third.name}," in note.text for note in unused(loaded)] == [True]
    assert Desk(box, tmp_path).editing.selected.id == third.id


def laid_view(desk, change=lambda game: None):
    desk.save()
    loaded = LoadedGame(desk.box, Pack.open(desk.folder))
    match, _ = Match.start(loaded, desk.box.seats[0], {}, "seed")
    match.change(change)
    return loaded.scenery, ViewCache(match).view


def lay(desk, place, shape):
    desk.editing.select(desk.editing.draft.named(place).serial)
    desk.editing.click(*shape.centroid.coords[0], lambda x, y: shape)


def test_every_game_has_a_board_editor():
    assert [box.id for box in boxes() if not box.plan and box.pack] == []


def test_cards_and_markers_are_fitted_to_their_spaces_and_a_track_may_stand_upright(tmp_path):
    desk = on_a_scan(pulp.BOX, tmp_path)
    assert "Its icon" not in [region.name for region in desk.editing.draft.regions]
    lay(desk, "captain", shapely.box(100, 100, 400, 500))
    lay(desk, "track-C", shapely.box(1750, 300, 1850, 900))
    scenery, view = laid_view(desk)
    captain, track = scenery.places["captain"], scenery.places["track-C"]
    scale = captain.x / 250
    card = next(token for token in view.tokens.values() if token.place == "captain")
    assert card.size == pytest.approx(390 * scale, rel=0.02)
    (x0, y0), (x1, y1) = (view.tokens[f"track-C-{n}"].offset for n in (0, 1))
    assert (x0 == x1, y1 < y0, track.contains(track.x + x0, track.y + y0)) == (True, True, True)
    assert scenery.places["tray"].x > SIZE[0] * scale, "the bag would have covered the track"
    lettered = {label.place for label in scenery.labels}
    assert ("engage" in lettered, "track-C" in lettered) == (True, False)


def test_worlds_orbit_between_where_they_are_laid_until_the_picture_shows_their_lands(tmp_path):
    desk = on_a_scan(worlds.BOX, tmp_path)
    for world, x in (("golgotha", 400), ("ishkur", 1500)):
        lay(desk, world, shapely.Point(x, 300).buffer(200))

    def turn(game):
        game.orbit = 1

    scenery, view = laid_view(desk, turn)
    ishkur = scenery.places["ishkur"]
    assert view.moved["golgotha"] == (ishkur.x, ishkur.y)
    assert view.tokens["globe-ishkur"].size == pytest.approx(2 * ishkur.room, rel=0.01)
    anvil = scenery.places["anvil"]
    assert ishkur.contains(anvil.x, anvil.y)
    lay(desk, "anvil", shapely.box(1400, 200, 1550, 350))
    assert desk.editing.draft.named("anvil").shape.area == 150 * 150
    scenery, view = laid_view(desk, turn)
    assert (view.moved, "globe-ishkur" in view.tokens) == ({}, False)
    assert view.tokens["golgotha marker"].place == "zone-2"


@pytest.mark.parametrize("box", [opera.BOX, pulp.BOX], ids=lambda box: box.id)
def test_a_backdrop_of_another_shape_is_the_whole_board_without_our_names(box):
    loaded = LoadedGame(box, Pack(box.open_pack().files | {"art/backdrop.png": png(30, 40)}))
    scenery = loaded.scenery
    assert scenery.width / scenery.height == pytest.approx(0.75, abs=0.01)
    assert {label.place for label in scenery.labels} <= {"engage", "evade"}
    assert ["board editor" in note.text for note in unused(loaded)] == [True]


def test_the_pack_that_a_game_ships_with_is_copied_and_not_edited(home):
    shipped = Path(throneroom_boards.__file__).parent / "revenge"
    assert (
        editable(revenge.BOX, shipped) == editable(revenge.BOX, None) == home / "packs/My REVENGE"
    )


def test_a_new_table_takes_any_names_and_counts_its_pieces():
    desk = Desk(open_table.BOX, new_pack(open_table.BOX))
    desk.editing.use_picture(SCAN, SIZE)
    pawn = desk.editing.kinds[0]
    desk.editing.put(pawn, 1000, 750)
    desk.save()
    assert placings(desk) == [("pawn", "red", (1000, 750), 1)]
    desk.editing.undo()
    desk.trace(**{"Border": (1, 1), "Line 1": (2, 1), "King's Rest": (3, 1), "Москва": (4, 1)})
    for _ in range(3):
        desk.editing.put(pawn, 900, 300)
    desk.editing.rename("Київ")
    desk.editing.take(next(standing(desk.editing.draft, [pawn])))
    assert len(desk.links()) == 3
    assert placings(desk) == [("pawn", "red", "київ", 2)]
    with pytest.raises(Refusal, match="Click inside a region"):
        desk.editing.put(pawn, 1000, 750)


@pytest.mark.soak
def test_an_edit_of_the_example_leaves_the_rest_of_it_as_it_was():
    desk = Desk(open_table.BOX, editable(open_table.BOX, None))
    before = LoadedGame(open_table.BOX).components
    desk.editing.select(desk.editing.draft.regions[0].serial)
    desk.editing.rename("Rook Hill")
    desk.editing.draw([(60, 60), (130, 60), (130, 130), (60, 130)])
    desk.editing.remove()
    desk.save()
    after = LoadedGame(open_table.BOX, Pack.open(desk.folder)).components
    assert after.ground.places["crow-hill"].name == "Rook Hill"
    assert (after.ground.picture, after.placings) == (before.ground.picture, before.placings)
    assert after.ground.board.links == before.ground.board.links


def placings(desk):
    found = LoadedGame(desk.box, Pack.open(desk.folder)).components.placings
    return [(each.kind, each.owner, each.point or each.place, each.count) for each in found]
