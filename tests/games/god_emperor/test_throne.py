"""Who reigns, and who wins."""

from tests.games.god_emperor.realm import Realm, hall, rising, shown
from tests.games.god_emperor.war import War
from throneroom_god_emperor.records import GOD_EMPEROR, Throne
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.state import POWER, WOUNDS


def test_ge_5_the_spouse_comes_before_the_richest_house():
    realm = Realm().crown("ram-1").wed("ram-1", "cat-3").rich("wolf-1", 20).hurt("ram-1", 3)
    assert realm.next_month().game.throne.sovereign == "cat-3"


def test_ge_5_a_spouse_or_leader_who_has_left_is_passed_over():
    realm = hall().crown("ram-1").wed("ram-1", "cat-1").hurt("ram-1", 3)
    first, second = realm.game.members("wolf")
    for seat in ("cat", first.seat):
        realm.resign(seat)
    assert realm.rich(second.id, 9).next_month().game.throne.sovereign == second.id


def test_ge_5_a_living_sovereign_keeps_throne_and_wounds():
    realm = Realm().crown("ram-1").wed("ram-1", "cat-3").hurt("ram-1", 2).next_month()
    assert (realm.game.throne.sovereign, realm.wounds("ram-1")) == ("ram-1", 2)


def test_ge_5_ge_115_a_couple_who_die_together_leave_all_to_the_successor():
    realm = Realm().crown("ram-1").wed("ram-1", "cat-1").rich("wolf-1", 9)
    realm.give("cat", "keyhole")
    realm.hurt("ram-1", 3).hurt("cat-1", 3).next_month()
    assert (realm.game.throne.sovereign, realm.powers("wolf", "cat")) == ("wolf-1", [13, 0])
    assert realm.game.cards["wolf-1"] == ["keyhole"]


def test_ge_5_a_sovereign_who_resigns_leaves_the_throne_empty():
    realm = Realm().crown("ram-1")
    realm.resign("cat")
    assert realm.game.throne.sovereign == "ram-1"
    realm.resign("ram")
    assert realm.game.throne.sovereign == ""


def test_ge_5_a_dead_sovereigns_spouse_reigns():
    war = War()
    war.game.throne = Throne("cat-1")
    war.game.nobles["cat-1"].spouse = "ram-2"
    war.game.stocks.set("cat-1", WOUNDS, 3)
    assert war.resolve().game.throne.sovereign == "ram-2"


def test_ge_5_a_tie_for_power_leaves_the_throne_empty_until_it_is_broken():
    war = War()
    war.game.stocks.set(GOD_EMPEROR, WOUNDS, 3)
    assert war.resolve().game.throne.sovereign == ""
    war.flag("dom", "bear")
    assert war.resolve().game.throne.sovereign == "bear-1"


def test_ge_6_a_military_coup_overrides_an_uprising():
    realm = Realm().rich("ram-1", 9).put("amn", cat=0, wolf=9).send("court", "cat-1")
    realm.war_room().act("wolf", "betray")
    rising(realm.court()).act("ram", "enthrone", "ram-1")
    assert realm.next_month().game.throne.sovereign == "wolf-1"


def test_ge_6_ge_24_a_coup_is_shown_until_its_crowning_and_rebels_are_warned_of_it():
    realm = Realm().send("court", "cat-3").put("amn", cat=0, wolf=12).war_room()
    realm.act("wolf", "betray")
    side = shown(realm.until(Updates).view().side)
    assert "Wolf takes the throne at the Return" in side and "then Chi" not in side
    assert "Wolf's coup" in realm.options("cat", "rise").warning


def test_ge_7_a_noble_who_has_left_does_not_share_the_win():
    realm = hall(months="2").crown("ram-1")
    realm.resign("ram-2")
    assert realm.next_month().next_month().game.result.winners == ["ram"]


def test_ge_7_the_last_month_can_be_called_but_the_game_never_lengthened():
    planning, late = Realm(), Realm(months="2").next_month().war_room()
    for realm in (planning, late):
        realm.call_last_round()
    assert (planning.game.months, late.game.months) == (1, 2)


def test_ge_7_the_sovereigns_house_wins_and_otherwise_nobody_does():
    def ending(sovereign):
        return Realm(months="2").next_month().crown(sovereign).next_month().game.result

    assert ending("ram-2").winners == ["ram"]
    assert (ending(GOD_EMPEROR).winners, ending("").winners) == ([], [])
    assert ending("").why.endswith(
        "Ram and Unicorn tie on 2 Power, so nobody is crowned. "
        "An empty throne at the end lets Leviathan rise, and all lose."
    )
    assert ending(GOD_EMPEROR).why.startswith("Nobody unseated the God Emperor")


def test_ge_7_the_last_month_is_named_before_it_is_called():
    realm = Realm()
    would_be_last = realm._match.loaded.rules.would_be_last
    assert would_be_last(realm.game) == "Month 1"
    assert would_be_last(realm.war_room().game) == "Month 2"


def test_ge_7_whoever_holds_the_throne_by_force_after_month_ten_wins():
    war = War(month=9)
    war.game.stocks.set("cat-1", POWER, 30)
    assert war.resolve().game.result is None
    war.put("god", wolf=10).act("wolf", "betray")
    assert war.resolve().game.result.winners == ["wolf"]


def test_with_no_coup_most_power_wins_and_a_tie_is_shared():
    war = War(month=10)
    war.flag("dom", "cat", "ram")
    result = war.resolve().game.result
    assert (result.winners, result.why) == (["cat", "ram"], "Cat and Ram share the most Power, 3.")
