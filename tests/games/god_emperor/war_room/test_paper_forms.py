"""Order forms that Control types in."""

import pytest

from tests.games.god_emperor.realm import Realm, war_hall
from throneroom.sdk import CONTROL
from throneroom_god_emperor.records import Order
from throneroom_god_emperor.rules.war_room.orders import WriteOrders


@pytest.mark.parametrize(
    ("typed", "orders"),
    [
        ("move 2 from AMN to zen", [Order("move", "zen", "amn", 2)]),
        (
            "1. Move two units Amn -> Zen.\n2) Recruit in Zen",
            [Order("move", "zen", "amn", 2), Order("recruit", "zen")],
        ),
        (
            "amn to uhh; recruit 2 uhh",
            [Order("move", "uhh", "amn", 3), *[Order("recruit", "uhh")] * 2],
        ),
        ("move all from all to big", [Order("move", "big", "all", 0)]),
        (
            "House Cat:\nMove 2 from Amn to Zen, then recruit in Zen. Recruit Amn and recruit amn",
            [
                Order("move", "zen", "amn", 2),
                Order("recruit", "zen"),
                *[Order("recruit", "amn")] * 2,
            ],
        ),
        ("No orders", []),
    ],
)
def test_control_types_orders_as_players_write_them(typed, orders):
    realm = Realm(control=True).war_room()
    realm.act(CONTROL, "type_orders", "cat", typed)
    assert realm.game.sheets["cat"].orders == orders and "cat" not in realm.awaited


def test_a_houses_form_is_shared_out_by_rank_and_reads_back():
    hall, first, second = war_hall()
    hall.give("cat", "holy-fervour")
    form = (
        "3 amn > zen\nrecruit 2 in zen\nallies: Swords, ram and Wolf\nbetray\n"
        "play holy fervour in zen"
    )
    hall.act(CONTROL, "type_orders", "cat", form)
    sheets = hall.game.sheets
    assert [len(sheets[seat].orders) for seat in (first, second)] == [2, 1]
    assert (sheets[first].allies, sheets[first].betray) == (["sword", "wolf", "ram"], True)
    before = dict(sheets)
    hall.act(CONTROL, "type_orders", "cat", hall.options(CONTROL, "type_orders", "cat").suggested)
    assert hall.game.sheets == before and hall.game.current(WriteOrders)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("move 5 from zenn to inn", "There is no region 'zenn'. Did you mean 'Zen'?"),
        ("ally wolv", "Did you mean 'Wolf'?"),
        ("burn it all", "That is not an order."),
        ("recruit 5 in amn", "no room"),
        ("play rat run", "Nobody on this form can play Rat Run"),
        ("immortal to zen", "commands"),
    ],
)
def test_a_bad_form_says_what_to_mend(typed, complaint):
    assert complaint in war_hall()[0].refusal(CONTROL, "type_orders", "cat", typed).text


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("move 1 from amn to god", "Amn to God will be wasted. God does not border Amn."),
        ("move 5 from ZEN to inn", "Zen to Inn will be wasted. No unit is left to move from Zen."),
        ("amn > uhh", "Amn to Uhh will be wasted. Law 8 (Travel Ban) keeps Cat out of Uhh."),
    ],
)
def test_a_form_with_an_illegal_move_is_taken_after_a_warning_that_says_why(typed, warning):
    realm = Realm(control=True).law("travel-ban", regions=["uhh"]).war_room()
    assert realm.options(CONTROL, "type_orders", "cat", typed).warning.startswith(warning)
    realm.act(CONTROL, "type_orders", "cat", typed)
    assert realm.next_month().told(warning.partition(". ")[2])
