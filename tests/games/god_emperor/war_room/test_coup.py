"""The Immortals, and taking the throne by force."""

import pytest

from tests.games.god_emperor.realm import Realm, hall
from tests.games.god_emperor.war import War
from throneroom.sdk import CONTROL
from throneroom_god_emperor.records import GOD_EMPEROR, Throne
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.war_room.coup import ImmortalsStrike, VictorsConfer
from throneroom_god_emperor.state import IMMORTAL, POWER, RUINED


def coup(*, month=3, control=False, **units):
    war = War(month=month, control=control)
    war.put(war.game.court, remnant=0, **units)
    for house in units:
        war.act(house, "betray")
    if len(units) > 1:
        war.befriend(*units)
    return war.resolve()


def unguarded_coup():
    war = coup(wolf=8)
    war.put("fog", cat=1).act("cat", "betray")
    return war.resolve()


def usurped():
    realm = Realm().rich("wolf-1", 9)
    realm.game.throne = Throne("cat-2", by_force=True, court_stays=True)
    return realm


def test_ge_22_the_court_travels_with_its_immortals_who_ignore_the_loyal():
    war = War().put("amn", cat=1)
    visited = []
    while not war.game.result:
        visited.append((war.game.court, war.game.immortals(war.game.court)))
        war.resolve()
    hosts = ["amn", "chi", "hag", "fog", "end", "orr", "ode", "sus", "eel", "god"]
    assert visited == [(host, 4) for host in hosts]
    assert war.at("amn") == {"cat": 1}


def test_ge_22_weak_betrayers_die_and_a_loyal_friend_lends_nothing():
    war = War(month=3).put("hag", wolf=7, cat=5)
    war.befriend("wolf", "cat")
    war.act("wolf", "betray")
    assert (war.resolve().at("hag"), war.game.immortals(war.game.court)) == ({"cat": 5}, 4)


def test_ge_22_betrayal_away_from_the_immortals_does_nothing():
    war = War().put("zen", wolf=12)
    war.act("wolf", "betray")
    assert (war.resolve().at("zen"), war.game.ruling_house) == ({"wolf": 12}, "")


def test_ge_22_the_sovereigns_house_cannot_betray_but_any_other_can():
    realm = Realm().crown("cat-1").war_room()
    assert ("betray" in realm.offers("cat"), "betray" in realm.offers("wolf")) == (False, True)
    realm.game.sheets["cat"].betray = True
    assert realm.next_month().at("amn") == {"cat": 3}


def test_ge_23_control_may_choose_who_the_dying_immortals_kill():
    war = coup(control=True, cat=7, snake=2)
    war.act(CONTROL, "choose_victim", "snake")
    war.act(CONTROL, "choose_victim", "snake")
    war.act(CONTROL, "take_default")
    assert (war.at("hag"), war.game.ruling_house) == ({"cat": 5}, "cat")


def test_ge_23_immortals_that_stand_do_not_return_as_well():
    war = War().put("amn", wolf=7)
    war.act("wolf", "betray")
    assert (war.resolve().game.immortals_due, war.at("amn")) == ([], {})


def test_ge_23_each_fallen_immortal_returns_in_its_own_month():
    war = War()
    war.game.pieces.add(IMMORTAL, "", "amn", -2)
    war.game.immortals_due = [2, 3]
    assert (war.resolve().game.immortals("chi"), war.game.immortals_due) == (3, [3])


def test_ge_23_control_chooses_one_victim_for_each_immortal():
    realm = Realm(control=True).put("amn", cat=0, wolf=9).war_room()
    realm.act("wolf", "betray")
    for _ in range(4):
        realm.until(ImmortalsStrike).act(CONTROL, "choose_victim", "wolf")
    assert not realm.game.current(ImmortalsStrike) and realm.at("amn") == {"wolf": 5}


def test_case_9_ge_23_ge_24_nine_take_the_court_and_eight_die_trying():
    def betray(count):
        war = War(month=3).put("hag", wolf=count)
        war.act("wolf", "betray")
        return war.resolve()

    nine = betray(9)
    assert (nine.at("hag"), nine.game.throne.sovereign) == ({"wolf": 5}, "wolf-1")

    eight = betray(8)
    assert (eight.at("hag"), eight.game.ruling_house) == ({}, "")
    assert (eight.game.month, eight.game.pieces.find(IMMORTAL)) == (4, [])
    eight.resolve()
    assert (eight.game.month, eight.game.immortals("end")) == (5, 4)


def test_case_10_ge_23_ge_24_friends_win_a_tie_with_the_immortals():
    war = War(month=3).put("hag", cat=3, snake=3)
    war.game.pieces.add(IMMORTAL, "", "hag", -1)
    war.befriend("cat", "snake")
    war.act("cat", "betray")
    war.act("snake", "betray")
    war.resolve()
    assert war.at("hag") == {"cat": 1, "snake": 2}
    war.act("cat", "name_sovereign", "cat")
    war.act("snake", "name_sovereign", "snake")
    assert war.game.ruling_house == "snake"


def test_ge_24_a_house_that_resigns_after_its_coup_is_not_crowned():
    realm = Realm().send("court", "cat-3").put("amn", cat=0, wolf=12).war_room()
    realm.act("wolf", "betray")
    realm.until(Updates).resign("wolf")
    throne = realm.next_month().game.throne
    assert (throne.sovereign, throne.court_stays) == (GOD_EMPEROR, False)
    assert realm.told("Wolf's coup comes to nothing")


def test_ge_24_a_joint_victor_who_resigns_leaves_the_throne_to_the_other():
    realm = Realm().put("amn", cat=0, wolf=12, ram=3).war_room()
    realm.befriend("wolf", "ram")
    for house in ("wolf", "ram"):
        realm.act(house, "betray")
    realm.until(VictorsConfer).resign("wolf")
    assert realm.next_month().game.ruling_house == "ram"


def test_ge_24_each_victors_best_rank_names_the_sovereign():
    realm = hall().put("amn", cat=5, ram=5).war_room()
    cat, ram = (realm.game.spokesman(house) for house in ("cat", "ram"))
    for seat, friend in ((cat, "ram"), (ram, "cat")):
        realm.act(seat, "tick", friend)
        realm.act(seat, "betray")
    assert realm.until(VictorsConfer).awaited == [cat, ram]


def test_ge_24_victors_who_all_fall_are_told_why_there_is_no_coup():
    realm = Realm().put("amn", cat=0, wolf=1)
    realm.game.pieces.add("immortal", "", "amn", -3)
    realm.flag("amn", "wolf")
    realm.law("military-aid", "wolf").war_room().act("wolf", "betray")
    assert realm.next_month().told("No victor is left to take the throne.")


def test_ge_24_joint_victors_who_agree_have_their_way():
    war = coup(cat=9, snake=1)
    war.act("cat", "name_sovereign", "snake")
    war.act("snake", "name_sovereign", "snake")
    assert war.game.ruling_house == "snake"


def test_ge_24_control_settles_a_dispute():
    war = coup(control=True, cat=9, snake=1)
    war.act(CONTROL, "take_default")
    war.act("cat", "name_sovereign", "cat")
    war.act("snake", "name_sovereign", "snake")
    war.act(CONTROL, "choose_sovereign", "snake")
    assert war.game.ruling_house == "snake"


def test_ge_24_one_unit_takes_an_unguarded_court():
    assert unguarded_coup().game.ruling_house == "cat"


def test_ge_24_beating_an_immortal_away_from_the_court_is_no_coup():
    war = War().put("zen", wolf=3)
    war.game.pieces.move("immortal:@amn", "zen", 1)
    war.act("wolf", "betray")
    assert (war.resolve().game.throne.sovereign, war.at("zen")) == (GOD_EMPEROR, {"wolf": 2})


def test_ge_24_friends_who_fall_short_together_all_die():
    war = War().put("amn", wolf=4, ram=3)
    war.befriend("wolf", "ram")
    for house in ("wolf", "ram"):
        war.act(house, "betray")
    assert (war.resolve().at("amn"), war.game.throne.sovereign) == ({}, GOD_EMPEROR)


def test_ge_24_a_weaker_friend_shares_the_victory_and_may_be_crowned():
    war = War().put("amn", cat=5, ram=5)
    war.befriend("cat", "ram")
    for house in ("cat", "ram"):
        war.act(house, "betray")
    war.resolve()
    for house in ("cat", "ram"):
        war.act(house, "name_sovereign", "ram")
    assert war.game.throne.sovereign == "ram-1"


def test_ge_25_after_a_coup_only_the_courts_province_proposes():
    realm = Realm(9)
    realm.game.throne.court_stays = True
    realm.next_month().court("cat-2", "wolf-2")
    assert ("propose" in realm.offers("cat"), "propose" in realm.offers("wolf")) == (True, False)


def test_ge_25_the_court_stays_and_its_immortals_never_return():
    war = coup(wolf=9).resolve().resolve()
    assert (war.game.month, war.game.court, war.game.pieces.find(IMMORTAL)) == (6, "hag", [])
    assert "betray" not in war.offers("wolf")


def test_ge_25_losing_the_flag_loses_the_throne_to_the_largest_occupier():
    war = coup(wolf=9).put("hag", cat=3, ram=4)
    war.befriend("cat", "ram")
    assert war.resolve().game.throne == Throne("ram-1", by_force=True, court_stays=True)


def test_ge_25_with_no_largest_occupier_most_power_reigns():
    war = coup(wolf=9).put("hag", cat=4, ram=4)
    war.befriend("cat", "ram")
    war.game.stocks.set("bear-1", POWER, 30)
    assert war.resolve().game.throne == Throne("bear-1", court_stays=True)


@pytest.mark.parametrize("by_force", [True, False])
@pytest.mark.parametrize("garrison", [12, 0])
def test_ge_25_with_no_immortals_a_sovereign_reigns_while_the_castle_is_held(by_force, garrison):
    war = War().put("amn", cat=garrison, wolf=1)
    war.game.throne = Throne("cat-1", by_force, court_stays=True)
    war.game.pieces.add(IMMORTAL, "", "amn", -4)
    war.befriend("cat", "wolf")
    war.act("wolf", "betray")
    assert (war.resolve().game.ruling_house, war.game.units("wolf", "amn")) == ("cat", 1)


def test_ge_25_a_lone_betrayer_does_not_rob_the_army_that_took_the_castle():
    war = coup(wolf=9).put("hag", cat=1, ram=9)
    war.befriend("cat", "ram")
    war.act("cat", "betray")
    assert war.resolve().game.ruling_house == "ram"


def test_ge_25_the_usurper_reigns_while_the_flag_flies_though_the_army_leaves():
    assert usurped().put("amn", cat=0).next_month().game.throne.sovereign == "cat-2"


@pytest.mark.parametrize(("units", "sovereign"), [(1, "cat-2"), (0, "wolf-1")])
def test_ge_25_ge_96_a_ruined_court_is_held_by_a_unit(units, sovereign):
    realm = usurped().next_month().put("amn", cat=units)
    realm.game.pieces.remove("flag:cat@amn")
    realm.game.statuses.set("amn", RUINED, "1")
    assert realm.next_month().game.throne.sovereign == sovereign


def test_ge_26_ge_46_one_immortal_obeys_one_order():
    realm = Realm().crown("cat-1").law("lend-immortals", "wolf")
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.put("zen", cat=1, ram=2).put("inn", wolf=1, ram=2).war_room()
    realm.move("cat", 1, "amn", "uhh")
    for house, region in (("cat", "zen"), ("wolf", "inn")):
        realm.act(house, "command", "immortal:@amn", region)
    assert "command" not in realm.offers("cat")
    assert (realm.next_month().at("zen"), realm.at("inn")) == ({"cat": 1}, {"ram": 2})


def test_ge_26_the_sovereign_sends_an_immortal_for_a_month():
    war = unguarded_coup().put("new", cat=1, ram=2)
    assert "command" not in war.offers("ram")
    war.act("cat", "command", "immortal:@fog", "new")
    assert (war.resolve().at("new"), war.game.immortals("fog")) == ({"cat": 1}, 4)


def test_ge_26_the_sovereign_commands_only_in_the_war_room_at_an_order_each():
    assert "command" not in Realm().crown("cat-1").send("court", "cat-1").war_room().offers("cat")
    realm = Realm(nobles="1").crown("cat-1").war_room()
    for region in ("zen", "inn"):
        realm.act("cat", "command", "immortal:@amn", region)
    assert realm.refusal("cat", "command").rule == "GE-8"


def test_ge_26_a_move_from_the_court_takes_no_immortal_along():
    realm = Realm().put("zen", wolf=2).war_room()
    realm.move("cat", 1, "amn", "zen")
    assert realm.next_month().at("zen") == {"wolf": 2}
