"""Setting out, and seats that come late or leave early."""

import pytest

from tests.games.god_emperor.realm import Realm, war_hall
from tests.games.god_emperor.war import War
from throneroom.sdk import Refusal
from throneroom.testing import Scenario
from throneroom_god_emperor import BOX
from throneroom_god_emperor.plugin import RULES
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.state import POWER


def test_a_latecomer_takes_the_last_rank_and_a_parked_seat_has_no_say():
    hall, first, second = war_hall()
    hall.admit("cat-3")
    assert (hall.game.nobles["cat-3"].rank, "move" in hall.offers("cat-3")) == (3, True)
    hall.put("zen", cat=1, wolf=1).act(second, "tick", "wolf")
    hall.act(hall.game.leader("wolf").seat, "tick", "cat")
    hall.park(first)
    assert hall.next_month().at("zen") == {"cat": 1, "wolf": 1}


def test_a_latecomer_to_a_small_table_founds_a_house():
    realm = Realm(3, control=True)
    realm.admit("sword")
    assert realm.next_month().underground("sword-1").at("fog") == {"sword": 3}
    assert list(RULES.audit(realm.game)) == []


def test_ge_1_each_house_starts_at_home_and_unplayed_homes_are_neutral():
    game = Scenario(BOX, 3).game
    assert [
        (game.sides(home), game.has_flag(h, home)) for h, home in (("cat", "amn"), ("ram", "hag"))
    ] == [
        ({"cat": 3}, True),
        ({"ram": 3}, True),
    ]
    assert game.sides("fog") == game.sides("god") == {"remnant": 1}
    assert (game.throne.sovereign, game.power("cat"), len(game.cards["cat-1"])) == (
        GOD_EMPEROR,
        2,
        2,
    )


def test_a_house_that_resigns_ticks_everyone_and_cannot_win():
    war = War(3, month=10).put("zen", cat=5, wolf=1)
    war.game.stocks.set("cat-1", POWER, 30)
    war.resign("cat")
    war.resolve()
    assert (war.at("zen"), war.game.result.winners) == ({"wolf": 1}, ["wolf", "ram"])


def test_the_last_house_not_to_resign_wins():
    war = War(3)
    war.resign("cat")
    war.resign("ram")
    assert war.game.result.winners == ["wolf"]


def test_ge_1_a_hall_is_shared_among_the_houses_asked_for():
    hall = Realm(18, houses="4")
    sizes = {house: len(hall.game.members(house)) for house in hall.game.houses}
    assert sizes == {"cat": 5, "wolf": 5, "ram": 4, "sword": 4}
    assert len(Realm(6, houses="4").game.houses) == 6
    with pytest.raises(Refusal, match="3 Houses have room for 15 players, not 18"):
        Realm(18, houses="3")


def test_a_latecomer_founds_a_house_that_the_hall_left_out():
    with pytest.raises(Refusal, match="House Bear is not in play"):
        Realm(12, houses="4").admit("bear-2")
    hall = Realm(12, houses="4")
    hall.admit("bear")
    hall.admit("bear-2")
    assert [noble.id for noble in hall.game.members("bear")] == ["bear-1", "bear-2"]
