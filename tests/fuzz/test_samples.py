"""Inputs that once broke a reader. These are quick, and always run."""

import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import DecodeError, Struct, json
from zeroconf import ServiceInfo, ServiceStateChange

from tests.fuzz.spoiling import zipped
from tests.toys.landlords import LANDLORDS
from throneroom.client.mirror import Mirror
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.pack_tools.preview import drawn_board, opening_view
from throneroom.lan import discovery
from throneroom.protocol import messages, patches
from throneroom.saves import savefile
from throneroom.saves.games import check_game
from throneroom.sdk import Pack, PackError, Refusal
from throneroom.table.journal import SaveError
from throneroom.ui.preferences import Preferences
from throneroom_pulp_invasion.pack.effect_codes import read_effects


class Card(Struct):
    copies: int


def test_a_complaint_of_a_vast_cell_is_short_and_keeps_its_end():
    with pytest.raises(PackError, match=r"'9{199}…9{300,400}' is not a whole number"):
        Pack({"cards.csv": b"copies\n" + b"9" * 50_000}).table("cards.csv", Card)


def test_a_pack_that_plays_only_with_other_options_is_still_previewed():
    def refuse(game):
        raise Refusal("Not with these options.")

    loaded = LoadedGame(LANDLORDS)
    loaded.rules = replace(loaded.rules, setup=refuse)
    assert opening_view(loaded).tokens == {}


def test_an_effect_with_endless_conditions():
    assert read_effects("str+1" + " @K2" * 30_000, ["str"]) == read_effects("str+1 @K2", ["str"])


def test_an_effect_with_an_endless_word():
    with pytest.raises(ValueError, match="not an effect that can go here"):
        read_effects("str-1 " + "K" * 400_000, ["note"])


def test_a_workbook_that_does_not_inflate():
    data = bytearray(zipped({"xl/workbook.xml": "<a/>" * 50}))
    data[30 + len("xl/workbook.xml")] = 0xFF
    with pytest.raises(PackError, match="it is damaged"):
        Pack({"cards.xlsx": bytes(data)}).table("cards.csv", Card)


@pytest.mark.parametrize(
    ("root", "shape", "complaint"),
    [
        ("", '<path id="west" d="H100 V9 z"/>', "outline of 'west' cannot be read"),
        ('style="display:none"', '<circle id="west" r="9"/>', "All of it is hidden"),
        ("", '<rect id="west" width="9" height="1e999"/>', "No visible shape"),
        (
            'viewBox="0 0 2000 1000" data-board="page" transform="matrix(0 0 80 160 1e-9 120)"',
            '<path id="west" d="M0 0 C0 0 80 160 1e-9 120z"/>',
            "No visible shape",
        ),
    ],
)
def test_maps(root, shape, complaint):
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{shape}</svg>'
    with pytest.raises(PackError, match=complaint):
        drawn_board("map.svg", drawing.encode())


@pytest.mark.parametrize("patch", [7, [{}], [{"op": "remove", "path": "/a/x"}], [{"path": 1}]])
def test_a_patch_that_does_not_fit(patch):
    with pytest.raises(DecodeError, match="does not fit"):
        patches.apply({"a": [1]}, patch)


def test_a_request_that_is_nested_without_end():
    with pytest.raises(messages.Malformed, match="nested too deeply"):
        messages.read_request('{"a":' + "[" * 200_000)


def test_a_first_update_that_lacks_a_part(lay):
    first = json.decode(lay(LANDLORDS, ["remote"] * 3).wires["ann"].received[1])
    with pytest.raises(DecodeError, match="lacks a part"):
        Mirror().apply(json.decode(json.encode(first | {"common": []}), type=messages.Update))


def test_an_odd_announcement_is_passed_over_or_put_on_one_line(monkeypatch):
    def look_up(kind, name, timeout):
        said = {"title": "A\ngame"}
        return ServiceInfo(kind, name, 47470, properties=said, parsed_addresses=["127.0.0.1"])

    monkeypatch.setattr(discovery.Lookout, "_follow_networks", lambda _: None)
    lookout, kind = discovery.Lookout((seen := []).extend), discovery.SERVICE
    for name in ("a" * 300, "hall"):
        network = SimpleNamespace(get_service_info=look_up)
        lookout._changed(network, kind, f"{name}.{kind}", ServiceStateChange.Added)
    assert [table.title for table in seen] == ["A game"]


def test_preferences_that_are_not_unicode(home):
    home.mkdir(parents=True)
    (home / "preferences.json").write_bytes(b'{"name": "\xff"}')
    assert Preferences.load() == Preferences()


@pytest.mark.parametrize(
    ("patch", "complaint"),
    [
        ([{"op": "replace", "path": "/match", "value": []}], "these rules cannot read"),
        ([{"op": "remove", "path": "/absent"}], "step 1 is corrupt"),
        ([{"op": "add", "path": "/vast", "value": " " * 60_000}], "step 1 is corrupt"),
    ],
)
def test_a_save_with_a_step_that_unpacks_but_is_wrong(lay, tmp_path, monkeypatch, patch, complaint):
    monkeypatch.setattr(savefile, "MOST_STATE_BYTES", 50_000)
    laid = lay(LANDLORDS, ["remote"] * 3, path=(path := tmp_path / "game.throneroom"))
    laid.act("ann", "walk", "pawn-ann", "b")
    laid.save.close()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE steps SET patch = ?", [zlib.compress(json.encode(patch))])
    with pytest.raises(SaveError, match=complaint):
        check_game(path, LANDLORDS)
