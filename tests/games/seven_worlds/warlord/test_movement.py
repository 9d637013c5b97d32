"""Orders, Fuel and lifts."""

import pytest

from tests.games.seven_worlds.empire import (
    EMPEROR,
    KARN,
    OON,
    VEX,
    Empire,
    meteor,
    moving,
)
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules.council import Councils
from throneroom_seven_worlds.rules.warlord.movement import Movement
from throneroom_seven_worlds.rules.world.phase import World
from throneroom_seven_worlds.state import figure


def test_sw15_orders_drafted_in_council_stay_secret_and_are_carried_out_together():
    table = Empire()
    army = table.unit("Army", KARN, "redgate", pink=10)
    table.game.turn = 2
    table.jump_to(Councils(), Movement(), World())
    table.act(KARN, "draft_order", army, "cinders")
    table.act(KARN, "draft_order", figure(KARN), "glacier")
    table.advance()
    assert table.at(army) == "redgate" and not table.seen_by(OON).orders
    arrow = table.hand(KARN).strokes[0]
    assert (arrow.route, arrow.colour, arrow.on_top) == (("redgate", "cinders"), "#ffffff", True)
    table.advance()
    assert (table.at(army), table.game.where(KARN)) == ("cinders", "glacier")


def test_sw15_only_warlords_are_awaited_and_an_order_shows_what_it_is_for():
    table = Empire()
    first, second = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(2))
    table.give(KARN, fuel=1)
    table.game.pieces.add("radium", "", "radland-1", 7)
    meteor(table, "zone-1", 13)
    moving(table)
    assert table.awaited == [KARN] and "order" in table.offers(OON)
    assert [table.game.name(u) for u in (first, second)] == [
        f"Duke Karn's Rocket{n}" for n in ("", " II")
    ]
    previews = {option.id: option.preview for option in table.options(KARN, "order", first).legal}
    assert [previews[place] for place in ("radland-1", "zone-1", "canopy")] == [
        "1 Fuel · 7 RP to win",
        "meteor 13",
        "1 Fuel · attacks Queen Thessaly",
    ]


def test_sw15_an_army_leaves_its_world_only_on_a_rocket_which_carries_one():
    table = Empire()
    first, second = (table.unit("Army", KARN, "redgate", pink=10) for _ in range(2))
    table.give(KARN, fuel=2)
    moving(table)
    assert table.refusal(KARN, "order", first, "canopy").rule == "SW-15"
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    assert table.refusal(KARN, "order", first, "zone-1").rule == "SW-15"
    table.act(KARN, "order", first, "canopy")
    assert table.refusal(KARN, "order", second, "canopy").rule == "SW-15"
    table.advance()
    assert (table.at(first), table.at(rocket), table.has(KARN, "Fuel")) == ("canopy", "canopy", 1)


def test_sw15_an_army_stays_behind_if_its_rocket_is_sent_elsewhere():
    table = Empire()
    army = table.unit("Army", KARN, "redgate", pink=10)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", army, "canopy")
    table.act(KARN, "order", rocket, "radland-1")
    table.advance()
    assert table.at(army) == "redgate"


@pytest.mark.parametrize(("place", "left"), [("zone-1", 1), ("zone-4", 0), ("radland-1", 0)])
def test_case_3_sw16_sw37_a_flight_out_of_the_zone_costs_fuel_and_home_is_free(place, left):
    table = Empire(control=True)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", rocket, place)
    table.advance()
    assert table.at(rocket) == place
    table.advance_to("World")
    assert (table.at(rocket), table.has(KARN, "Fuel")) == ("ivory-hall", left)


def test_sw16_orders_cannot_promise_more_fuel_than_there_is():
    table = Empire()
    first, second = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(2))
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", first, "zone-2")
    assert table.refusal(KARN, "order", second, "zone-2").rule == "SW-16"


def test_sw15_an_order_can_be_changed_or_cancelled_and_is_carried_out_once():
    table = Empire(control=True)
    first, second, third = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(3))
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", first, "zone-2")
    table.act(KARN, "cancel_order", first)
    table.act(KARN, "order", second, "zone-2")
    table.act(KARN, "order", second, "ivory-hall")
    table.act(KARN, "order", third, "zone-2")
    table.act(KARN, "order", third, "zone-3")
    table.advance()
    assert (table.game.marched, table.at(third), table.game.orders) == ([third], "zone-3", {})


@pytest.mark.parametrize("mishap", ["fuel", "closed", "mutiny", "wound"])
def test_sw15_sw16_an_order_that_has_become_impossible_is_not_carried_out(mishap):
    table = Empire(control=True)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    piece = figure(KARN) if mishap == "wound" else rocket
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", piece, "canopy")
    match mishap:
        case "fuel":
            table.give(KARN, fuel=0)
        case "closed":
            table.game.umpiring.closed.append("canopy")
        case "mutiny":
            table.game.pieces[rocket].owner = VEX
        case "wound":
            table.wound(KARN)
    table.advance()
    assert table.at(piece) == "ivory-hall"


@pytest.mark.parametrize("rocket_is", ["elsewhere", "locked", "ordered away", "out of fuel"])
def test_sw15_sw16_only_a_free_and_fuelled_rocket_on_its_world_lifts_an_army(rocket_is):
    table = Empire()
    army = table.unit("Army", KARN, "redgate", pink=10)
    rocket = table.unit("Rocket", KARN, "eyrie" if rocket_is == "elsewhere" else "arena", yellow=1)
    table.give(KARN, fuel=0 if rocket_is == "out of fuel" else 5)
    moving(table)
    if rocket_is == "locked":
        table.game.statuses.set(rocket, terms.LOCKED)
    if rocket_is == "ordered away":
        table.act(KARN, "order", rocket, "zone-2")
    assert table.refusal(KARN, "order", army, "canopy").rule in ("SW-15", "SW-16")


def test_sw15_sw16_an_army_rides_a_rocket_that_is_going_anyway_and_marches_without_one():
    table = Empire(control=True)
    rider, marcher = (table.unit("Army", KARN, "redgate", pink=10) for _ in range(2))
    idle, going = (table.unit("Rocket", KARN, "ivory-hall", yellow=1) for _ in range(2))
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", going, "canopy")
    table.act(KARN, "order", rider, "canopy")
    table.act(KARN, "order", marcher, "arena")
    table.advance()
    assert [table.at(unit) for unit in (rider, marcher, idle)] == ["canopy", "arena", "ivory-hall"]


def test_sw16_a_hop_on_targol_is_free():
    table = Empire()
    rocket = table.unit("Rocket", EMPEROR, "capital", yellow=1)
    moving(table)
    legal = table.legal(EMPEROR, "order", rocket)
    assert "radland-1" in legal and not {"zone-1", "canopy"} & set(legal)


def test_sw15_an_army_stays_behind_if_its_rockets_order_is_cancelled():
    table = Empire(control=True)
    army = table.unit("Army", KARN, "redgate", pink=10)
    rocket = table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    table.give(KARN, fuel=1)
    moving(table)
    table.act(KARN, "order", army, "canopy")
    table.act(KARN, "cancel_order", rocket)
    table.advance()
    assert table.at(army) == "redgate"
