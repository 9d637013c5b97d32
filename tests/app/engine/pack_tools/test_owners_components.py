"""An owner's own cards, and what is said of all that a pack holds in vain."""

import csv
import io
import shutil

import pytest

import throneroom_god_emperor as emperor
from tests.app.sdk.packs.test_problems import SVG, png
from tests.app.sdk.packs.test_ways_of_saving import text
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.engine.pack_tools.export import copy_out
from throneroom.engine.pack_tools.owners_cards import file_stem
from throneroom.engine.pack_tools.unused import unused
from throneroom.sdk import FACE_DOWN, Pack
from throneroom.system.catalog import boxes, find_box
from throneroom_revenge import BOX

SCAN = png(6, 8)


def loaded(added, box=BOX):
    return LoadedGame(box, Pack(box.open_pack().files | added))


def cards_with(**columns):
    """REVENGE!'s cards, with these cells in the row of `salvage`."""
    head, *rows = csv.reader(io.StringIO(BOX.open_pack().files["cards.csv"].decode()))
    cards = [dict(zip(head, row, strict=True)) for row in rows]
    next(card for card in cards if card["id"] == "salvage").update(columns)
    head = list(dict.fromkeys([*head, *columns]))
    return {"cards.csv": text([head, *([c.get(h, "") for h in head] for c in cards)]).encode()}


@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_an_exported_card_drawn_over_and_moved_into_art_is_the_card(box, tmp_path):
    copy_out(box, tmp_path)
    ours = load_game(box).scenery
    assert unused(LoadedGame(box, Pack.from_folder(tmp_path))) == []
    for template in (tmp_path / "art" / "templates").iterdir():
        shutil.move(template, tmp_path / "art")
    game = LoadedGame(box, Pack.from_folder(tmp_path))
    assert unused(game) == []
    for card in ours.cards:
        face = game.scenery.cards[card]
        assert file_stem(card).startswith(face.picture.removeprefix("art/cards/")[:-4])
        assert 'viewBox="0 0 300 400"' in game.scenery.art[face.picture]
        assert (face.title, face.stand_in) == (ours.cards[card].title, False)
    assert game.scenery.cards[FACE_DOWN].picture in game.scenery.art


@pytest.mark.parametrize(
    "added",
    [
        {"art/salvage.png": SCAN},
        {"art/Cards/SALVAGE.PNG": SCAN},
        {"art/Scan 07.png": SCAN, **cards_with(picture="scan 07.png")},
        {"art/scans/7.png": SCAN, **cards_with(image="art\\scans\\7.png")},
    ],
)
def test_a_portrait_scan_is_the_whole_card_in_its_own_shape(added):
    game = loaded(added)
    face = game.scenery.cards["salvage"]
    assert 'viewBox="0 0 6 8"' in game.scenery.art[face.picture]
    assert not face.stand_in
    assert unused(game) == []
    assert [card for card, face in game.scenery.cards.items() if face.picture] == ["salvage"]
    assert game.pack.digest() != loaded({}).pack.digest()


@pytest.mark.parametrize(
    ("game", "row", "cards"),
    [("revenge", "barsoom", {"deed:barsoom"}), ("pulp-invasion", "g1", {"G1C", "G1D", "G1S"})],
)
def test_a_picture_named_for_a_row_is_on_every_card_made_from_it(game, row, cards):
    faces = loaded({f"art/{row}.png": SCAN}, find_box(game)).scenery.cards
    assert {card.partition("/")[0] for card, face in faces.items() if face.picture} == cards


def test_a_square_picture_illustrates_the_card_and_a_back_is_every_cards():
    scenery = loaded({"art/salvage.png": png(8, 8), "art/back.png": SCAN}).scenery
    face = scenery.cards["salvage"]
    assert not face.picture
    assert "data:image/png" in scenery.art[face.art]
    assert 'viewBox="0 0 6 8"' in scenery.art[scenery.cards[FACE_DOWN].picture]


def test_a_column_that_names_no_picture_is_noted_and_the_pack_still_plays():
    assert list(
        map(str, unused(loaded({"art/wreck.png": SCAN, **cards_with(picture="wrek")})))
    ) == [
        "art/wreck.png: Not used: no card or picture of the game is called 'wreck'.",
        "cards.csv, row 2, column 'picture': Not used: art has no 'wrek'. Did you mean 'wreck'?",
    ]


@pytest.mark.parametrize("cells", [{"text": "Loot <b>it</b>."}, {"name": "Loot"}, {"amount": "7"}])
def test_a_card_that_its_owner_changed_says_so_and_is_no_stand_in(cells):
    cards = loaded(cards_with(**cells)).scenery.cards
    assert next(iter(cells.values())) in cards["salvage"].title + cards["salvage"].text
    assert (cards["salvage"].stand_in, cards["sweepstake"].stand_in) == (False, True)


def test_every_file_and_column_that_is_not_used_is_listed(tmp_path):
    copy_out(BOX, tmp_path)
    added = {"art/salvag.png": SCAN, "art/rocket.png": SCAN, "art/a.gif": b"", "card.csv": b"id"}
    for name, data in (added | cards_with(flavour="Yo ho", text="Loot.")).items():
        (tmp_path / name).write_bytes(data)
    said = [str(note) for note in unused(LoadedGame(BOX, Pack.from_folder(tmp_path)))]
    assert [note.partition(":")[0] for note in said] == [
        "art/a.gif",
        "art/salvag.png",
        "card.csv",
        "cards.csv, column 'flavour'",
    ]
    assert said[1].endswith("Did you mean 'salvage'?")


def test_every_shape_that_is_not_used_is_listed():
    dot = '<circle r="5"/>'
    spare = f'<rect id="Atlantis" width="9" height="9"/><g id="doodles">{dot * 2}</g>{dot}</svg>'
    drawing = emperor.BOX.open_pack().files["map.svg"].replace(b"</svg>", spare.encode())
    game = loaded({"map.svg": drawing, "old.svg": SVG.encode()}, emperor.BOX)
    assert list(map(str, unused(game))) == [
        "map.svg: Not used: the shape 'Atlantis'.",
        "map.svg: Not used: 2 shapes in 'doodles'.",
        "map.svg: Not used: 1 shape with no name.",
        "old.svg: Not used: the game reads no such file.",
    ]


def test_a_picture_may_go_by_its_cards_title():
    box = find_box("space-opera")
    files = box.open_pack().files | {"art/Red Tape.PNG": png(60, 90)}
    loaded = LoadedGame(box, Pack(files))
    assert (bool(loaded.scenery.cards["red-tape"].picture), unused(loaded)) == (True, [])
