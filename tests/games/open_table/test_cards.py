import pytest
from msgspec import structs

from tests.games.open_table.packs import REALM_BOX, realm
from throneroom.protocol.commands import Pause, Rewind
from throneroom.sdk import CONTROL, FACE_DOWN

SPOT = {"x": 300, "y": 300}


def hand(table, seat, deck="lore", viewer=None):
    return table.seen_by(viewer or seat).cards[f"hand:{seat}:{deck}"]


def public_log(table):
    return " ".join(line.text for line in table.log if line.to is None)


def test_a_card_is_secret_from_the_draw_until_it_is_flipped():
    table = realm()
    table.act("ann", "draw", "lore")
    table.act("ann", "pass_card", "first", "ben")
    assert (hand(table, "ben"), hand(table, "ben", viewer="cy")) == (["first"], [FACE_DOWN])
    table.act("ben", "lay", "first", SPOT)
    assert "first" not in (public_log(table) + repr(table.view())).casefold()
    [piece] = table.game.pieces.find("a card")
    assert "Ben's face-down card" in table.options("cy", "flip", piece.id).warning
    table.act("cy", "flip", piece.id)
    assert table.view().tokens[piece.id].card == "first"
    assert table.refusal("cy", "undo").text == "There is no move that can be taken back."


def test_a_deck_keeps_its_order_until_it_is_shuffled():
    table = realm()
    table.act("ann", "draw", "lore")
    table.act("ann", "put_back", "first", "bottom")
    table.act("ben", "peek", "lore", 3)
    assert (table.log[-1].text, table.log[-1].to) == (
        "From the top: Second, Third and First.",
        ("ben",),
    )
    table.act("ben", "shuffle", "lore")
    table.script("third", "first", "second")
    table.act("ben", "deal", "lore", "every player", 1)
    assert [hand(table, seat) for seat in table.game.seats] == [["third"], ["first"], ["second"]]
    assert table.refusal("ann", "draw", "lore").text == "Lore: none left."


def test_a_bag_is_drawn_from_and_refilled():
    table = realm()
    table.script("white")
    table.act("ann", "turn_over", "urn")
    assert table.view().tokens["pile:urn"].card == "white"
    table.act("ben", "refill", "urn")
    assert table.view().tokens["deck:urn"].text == "3"


@pytest.mark.parametrize(
    "move",
    [
        ("discard", "first", "pile:lore"),
        ("play", "first", SPOT),
        ("lay", "first", SPOT),
        ("put_back", "first", "top"),
        ("put_back", "first", "bottom"),
    ],
)
def test_a_card_that_left_the_hand_can_be_taken_back(move):
    table = realm()
    table.act("ann", "draw", "lore")
    before = table.view()
    table.act("ann", *move)
    table.act("ann", "undo")
    assert (hand(table, "ann"), table.view()) == (["first"], before)
    assert hand(table, "ann", viewer="ben") == [FACE_DOWN]


def test_a_card_put_back_is_gone_once_another_has_drawn():
    table = realm()
    table.act("ann", "draw", "lore")
    table.act("ann", "put_back", "first", "top")
    table.act("ben", "draw", "lore")
    assert table.refusal("ann", "undo").text.startswith("Play has built on that")


def test_control_enters_a_real_draw_and_a_rewind_puts_the_card_back(lay):
    laid = lay(REALM_BOX, ["remote"] * 3, control=True)
    assert not laid.host.do(Pause(False)).refusal
    draw = laid.command(CONTROL, "turn_over", "luck")
    wanted = laid.host.do(structs.replace(draw, rolled=[])).wanted
    assert (wanted.stream, wanted.labels) == ("Luck", ["Omen", "Boon"])
    assert not laid.host.do(structs.replace(draw, rolled=["boon"])).refusal
    assert laid.game.cards["pile:luck"] == ["boon"]
    assert not laid.host.do(Rewind(0)).refusal
    assert (laid.game.cards["pile:luck"], len(laid.game.cards["deck:luck"])) == ([], 4)
