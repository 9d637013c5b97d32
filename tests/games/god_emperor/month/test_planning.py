"""What is settled in Planning, and when it ends."""

import pytest

from tests.games.god_emperor.realm import Realm, hall
from tests.games.god_emperor.war import War
from throneroom.sdk import CONTROL
from throneroom_god_emperor.rules.month.planning import Planning


def all_ready(**options):
    realm = Realm(**options).planning()
    for seat in realm.game.seats:
        realm.act(seat, "seal")
    return realm


def test_ge_2_a_noble_who_is_ready_cannot_change_rooms():
    realm = hall()
    realm.act("cat", "seal")
    assert "choose_room" not in realm.offers("cat")


def test_ge_2_rooms_are_chosen_in_secret_and_kept_until_changed():
    realm = Realm().send("court", "cat-2")
    assert (
        realm.seen_by("wolf").nobles["cat-2"].room == "war"
        and "cat" not in realm.seen_by("wolf").plans
    )
    realm.next_month().war_room()
    assert [noble.room for noble in realm.game.members("cat")] == ["war", "court", "war"]


def test_ge_2_nobles_start_in_the_war_room_and_only_those_there_give_orders():
    war = War().put("zen", cat=1)
    assert {noble.room for noble in war.resolve().game.nobles.values()} == {"war"}
    war.game.nobles["cat-2"].room = war.game.nobles["cat-3"].room = ""
    war.act("cat", "recruit", "zen", 1)
    war.act("cat", "recruit", "zen", 1)
    assert "recruit" not in war.offers("cat")


@pytest.mark.parametrize("seats", [6, 18])
def test_ge_2_with_control_planning_goes_on_until_control_ends_it(seats):
    realm = all_ready(seats=seats, control=True)
    assert (realm.game.phase, realm.awaited) == ("planning", [CONTROL])
    assert not realm.options(CONTROL, "end_planning").warning
    realm.act("cat", "unseal")
    assert realm.refusal("cat", "end_planning").text == "Only Control ends Planning."
    assert "1 player is not ready" in realm.options(CONTROL, "end_planning").warning
    realm.act(CONTROL, "end_planning")
    assert realm.game.phase == "action"


def test_ge_2_with_control_planning_ends_on_its_clock():
    realm = all_ready(seats=18, control=True)
    assert isinstance(realm._match.next_deadline(binding=True).step, Planning)
    realm.expire()
    assert realm.game.phase == "action"


def test_ge_2_without_control_planning_ends_when_all_are_ready():
    assert all_ready().game.phase == "action"


def test_housemates_alone_see_one_anothers_choice_of_room():
    hall = Realm(18).planning().send("court", "cat-2")
    assert hall.hand("cat").blocks[1].items[0].text == "Celia of Cat: Court"
    assert hall.seen_by("wolf").plans == {"wolf": {}}


def test_one_press_sends_a_noble_to_each_room_unless_a_law_forbids_it():
    realm = Realm().law("gaes", "wolf", nobles=["wolf-3"], detail="shared")
    assert "Law 8 (Gaes)" in realm.refusal("wolf", "spread_out").text
    realm.act("cat", "spread_out")
    assert "spread_out" not in realm.offers("cat")
    rooms = [noble.room for noble in realm.war_room().game.members("cat")]
    assert rooms == ["war", "court", "underground"]
