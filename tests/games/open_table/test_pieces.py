import pytest

from tests.games.open_table.packs import REALM_BOX, realm
from throneroom.client.drafts import in_full
from throneroom.protocol import edits
from throneroom.protocol.commands import Arrange, Correct, Reverse, TakeBack
from throneroom.protocol.overrides import RemovePiece
from throneroom.sdk import CONTROL
from throneroom_open_table.pack.shelf import pile_at
from throneroom_open_table.plugin import audit
from throneroom_open_table.state import CARD

ARMY, MOLE, PIN = "army:north@west", "mole:@west", "pin#1"


def lit(table, seat, piece):
    return {option.id for option in table.options(seat, "move", piece).legal}


def test_a_piece_goes_only_so_far_along_its_kinds_of_link():
    table = realm()
    assert lit(table, "ann", ARMY) == {"middle", "shelf:box"}
    assert lit(table, "ann", MOLE) == {"middle", "east", "far-east", "shelf:box"}
    refusal = table.refusal("ann", "move", ARMY, "far-east")
    assert refusal.text == "Army moves 1 step at most, along borders and roads."


def test_only_those_whom_the_pack_names_move_a_kind():
    table = realm()
    assert table.refusal("ben", "move", ARMY).text == "That is not one of the choices."
    assert table.view().tokens[ARMY].why_not == "Only North may move North's Army."
    table.act("cy", "move", ARMY, "middle", "2")
    assert [(p.place, p.count) for p in table.game.pieces.find("army")] == [
        ("west", 1),
        ("middle", 2),
    ]
    assert table.log[-1].text == "Cy moves Army ×2 from West to Middle."


def test_a_free_piece_stays_where_it_is_dropped_and_leaves_by_the_shelf():
    table = realm()
    table.act("ann", "move", PIN, {"x": 700, "y": 300})
    assert (table.game.pieces[PIN].place, table.view().tokens[PIN].point) == ("middle", (700, 300))
    table.act("ann", "move", PIN, {"x": 700, "y": 1100})
    assert PIN not in table.game.pieces


def test_moves_are_undone_while_others_play_on_unless_they_have_built_on_them():
    table = realm()
    before = dict(table.view().tokens), table.view().shades
    table.act("ann", "move", ARMY, "middle", "1")
    table.act("ann", "move", "spare:army", "moon")
    table.act("ann", "claim", "moon")
    table.act("ben", "count", "doom", "the table", "+")
    for _ in range(3):
        table.act("ann", "undo")
    assert (table.view().tokens, table.view().shades) == before
    assert table.game.stocks.get("the table", "doom") == 1
    table.act("ann", "move", MOLE, "middle")
    table.act("ben", "move", "mole:@middle", "east")
    assert table.refusal("ann", "undo").text.startswith("Play has built on that")


def test_an_absent_sides_pieces_come_with_its_first_player():
    table = realm(control=True)
    assert not table.game.pieces.find(owner="east-end")
    table.admit("di")
    assert [piece.place for piece in table.game.pieces.find(owner="east-end")] == ["east"]
    assert table.seen_by("di").stocks.get("secret:east-end", "gold") == 5


def test_controls_map_tools_put_free_pieces_at_points_and_snap_the_rest(lay):
    laid = lay(REALM_BOX, ["remote"] * 3, control=True, mirror=True)
    for edit in (
        edits.Carry(PIN, "open ground", point=(50, 60)),
        edits.Carry(ARMY, "east", point=(1200, 300)),
        edits.Put("pin", "north", "west", (200, 250)),
    ):
        assert not laid.host.do(Arrange(edit)).refusal
    pieces = laid.game.pieces
    assert [pin.point for pin in pieces.find("pin")] == [(50, 60), (200, 250)]
    assert pieces["army:north@east"].point is None
    assert not laid.host.do(TakeBack(False)).refusal
    assert len(laid.game.pieces.find("pin")) == 1
    assert laid.table.match.openings("ann") == []


def test_control_drags_any_piece_any_distance_and_says_whose_a_new_one_is():
    table = realm(control=True)
    table.act(CONTROL, "move", ARMY, "far-east", "3")
    table.act(CONTROL, "move", "spare:army", "moon", "south")
    assert {p.id for p in table.game.pieces.find("army")} == {
        "army:north@far-east",
        "army:south@moon",
    }


def test_a_laid_card_that_control_destroys_is_discarded_and_can_be_brought_back(lay):
    laid = lay(REALM_BOX, ["remote"] * 3, control=True, mirror=True)
    laid.act(CONTROL, "draw", "lore")
    laid.act(CONTROL, "play", "first", {"x": 50, "y": 60})
    [card] = laid.game.pieces.find(CARD)
    assert not laid.host.do(Correct(RemovePiece(card.id), "a ruling")).refusal
    assert laid.game.cards[pile_at("lore")] == ["first"] and not list(audit(laid.game))
    assert not laid.host.do(Reverse(laid.table.record.hall.corrections[-1].id)).refusal
    assert laid.game.cards[card.id] == ["first"] and not list(audit(laid.game))


def test_a_move_or_a_draw_redraws_nobody_else(lay):
    laid = lay(REALM_BOX, ["remote"] * 3)
    laid.act("ann", "move", ARMY, "middle", "3")
    before = {seat: laid.table.views.private(seat) for seat in ("ben", "cy")}
    laid.act("ann", "move", "army:north@middle", "east", "3")
    laid.act("ann", "draw", "lore")
    assert all(laid.table.views.private(seat) is before[seat] for seat in before)


@pytest.mark.parametrize("seat", ["ann", "ben", CONTROL])
def test_screens_find_just_the_pieces_that_the_host_would_list(lay, seat):
    laid = lay(REALM_BOX, ["remote"] * 3, control=True)
    outlook, view = laid.table.match.outlook(), laid.table.views.view
    [(prompt, first)] = [
        (p.id, o.first) for p in outlook.prompts(seat) for o in p.offers if o.action == "move"
    ]
    found, listed = in_full(first, view), outlook.options(seat, prompt, "move", [])
    assert len(first.options) < len(listed.options)
    assert {(o.id, o.at, o.whose) for o in found.legal} == {
        (o.id, o.at, o.whose) for o in listed.legal
    }
