import io

import pytest
from PIL import Image

from tests.games.open_table.packs import PICTURE, REALM_BOX, box_of, problems, realm
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.engine.match import Match
from throneroom.engine.pack_tools.unused import unused
from throneroom.offline.pack_library import new_pack, renamed
from throneroom.system import folders
from throneroom.testing import Scenario
from throneroom_open_table import BOX


@pytest.mark.parametrize("in_a_folder", [False, True])
def test_a_picture_alone_is_a_pack(tmp_path, in_a_folder):
    scan = io.BytesIO()
    Image.new("RGB", (30, 40)).save(scan, "JPEG")
    (tmp_path / "My Scan.JPG").write_bytes(scan.getvalue())
    loaded = LoadedGame(BOX, BOX.pack_at(tmp_path if in_a_folder else tmp_path / "My Scan.JPG"))
    assert "data:image/jpeg" in loaded.scenery.backdrop
    assert (loaded.scenery.width, loaded.scenery.projected_height) == (1500, 2000)
    assert (loaded.box.usual_seats, unused(loaded)) == (2, [])
    match, _ = Match.start(loaded, 2, {}, "1")
    match.act("red", "Moving", "move", ["spare:pawn", {"x": 700, "y": 90}])
    assert [(p.owner, p.point) for p in match.game.pieces.find()] == [("red", (700, 90))]


def test_the_example_uses_all_of_its_pack_and_is_as_its_box_says():
    loaded = load_game(BOX)
    assert unused(loaded) == []
    assert loaded.box.title == "High Water"
    assert (loaded.box.seats, loaded.box.usual_seats) == (BOX.seats, BOX.usual_seats)
    assert loaded.box.length(12, {}) == BOX.length(12, {})
    assert len(loaded.board.distances("bellwick", "border")) == 25


def test_things_go_by_their_names_in_any_case_and_the_whole_page_is_the_board():
    ground = realm().game.components.ground
    assert ground.size == (2000, 1000)
    assert ground.board.neighbours("west", "tunnel") == ("far-east",)
    assert (ground.places["moon"].x, ground.places["moon"].y) == (1000, 850)
    assert ground.board.place_at(325, 325) == "west"


def test_sixty_four_roles_play_and_each_reads_only_its_own_brief():
    rows = "".join(f"Role {n},Secret {n}.\n" for n in range(64))
    table = Scenario(box_of(seats=f"name,brief\n{rows}", **{"board.svg": PICTURE}))
    assert len(table.game.seats) == 64
    assert repr(table.hand("role-63")).count("Secret") == 1
    assert "Secret 63." in repr(table.hand("role-63"))
    assert "Secret" not in repr([table.view(), load_game(REALM_BOX).scenery])
    assert problems(seats=f"name,brief\n{rows}One more,") == [
        "seats.csv, row 66: This table may have 64 rows at most."
    ]


@pytest.mark.parametrize(
    ("changed", "place", "cause"),
    [
        ({"start": "piece,region\nArmy,Wset"}, "start.csv, row 2, column 'region'", "'West'"),
        ({"start": "piece\nArmy"}, "start.csv, row 2, column 'region'", "Say where"),
        ({"start": "piece,x,y\nPin,120,5"}, "start.csv, row 2, column 'x'", "percentage"),
        ({"start": "piece,x,y\nArmy,1,99"}, "start.csv, row 2, column 'x'", "in no region"),
        ({"start": "piece,x,y,count\nPin,1,1,9999"}, "start.csv, row 2", "room for 1000"),
        ({"links": "a,b,change\nWest,East,cut"}, "links.csv, row 2", "does not border"),
        ({"tracks": "name,most,labels\nDoom,5,a;b"}, "tracks.csv, row 2", "needs 6 labels"),
        ({"dice": "name,colour\nFate,bleu"}, "dice.csv, row 2, column 'colour'", "'blue'"),
        ({"dice": "name\nFate\nFATE"}, "dice.csv, row 3, column 'name'", "in use already"),
        ({"counters": "name,changed_by\nFame,Nort"}, "counters.csv, row 2", "'North'"),
        ({"bags": f"bag,name\nUrn,{'x' * 61}"}, "bags.csv, row 2", "60 letters"),
        ({"phases": "name,minutes\nTalk,5\nTotal,5"}, "phases.csv, row 3", "spreadsheet's total"),
        ({"decks": "name\nLore\nLuck\nLost"}, "decks.csv, row 4", "No card"),
        ({"settings": 'score = "Fam"'}, "pack.toml", "'Fame'"),
        ({"a.svg": PICTURE, "b.svg": PICTURE}, "a.svg", "could each be the board"),
    ],
)
def test_a_fault_names_its_file_its_row_and_its_cause(changed, place, cause):
    (problem,) = problems(**changed)
    assert problem.startswith(place)
    assert cause in problem


def test_with_no_roles_enough_play_for_every_starting_piece():
    assert box_of(start="piece,owner,x,y\nPawn,Red,1,1\nPawn,purple,2,2").usual_seats == 5


def test_the_editor_is_given_pieces_whose_owner_has_gone():
    box = box_of(seats="name\nKing", start="piece,owner,x,y\nPawn,Red,1,1\nPawn,king,2,2")
    labels = [piece.label for piece in box.plan.pieces(box.open_pack())]
    assert labels == ["King Pawn", "King Marker", "Pawn", "Marker", "Red Pawn"]
    [trouble] = problems(start="piece,owner,region\nArmy,Red,West")
    assert trouble.endswith("'Red'. Write North, South, East End, Ann, Ben, Cy or Di.")


def test_a_beginner_is_told_what_the_game_would_read():
    [trouble] = problems(bags="Bag;Thing Name\nUrn;Black")
    assert trouble.endswith("lack 'name'. Is it 'Thing Name'? Then rename that.")
    cards = "name,deck,Qty\nA,Events,1\nB,Event,1\nC,Age I,1\nD,Age II,1"
    column, deck, file = unused(load_game(box_of(cards=cards, roles="name\nKing")))
    assert "It would read" in column.text and "'copies'" in column.text
    assert deck.text == "'Event' makes a deck of its own. Did you mean 'Events'?"
    assert "seats.csv" in file.text


def test_a_new_table_takes_the_name_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "packs", lambda: tmp_path)
    (new_pack(BOX) / "dice.csv").write_text("name\nDie")
    folder = renamed(new_pack(BOX), "Ann's Island")
    assert BOX.with_pack(BOX.pack_at(folder)).title == "Ann's Island"
