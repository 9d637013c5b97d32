"""The proposals that Immortals enforce."""

import pytest

from tests.games.god_emperor.realm import CATS, FINE, Realm, held
from throneroom.sdk import CONTROL
from throneroom.sdk.actions.questions import NOT_OFFERED
from throneroom_god_emperor.records import Hostage, Law, Terms
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.court.motions import Agenda
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.state import IMMORTAL, POSTED


def posts(realm):
    return {heap.place: heap.count for heap in realm.game.pieces.find(IMMORTAL, owner=POSTED)}


def test_ge_52_a_proposal_needs_a_free_immortal_to_be_called():
    realm = Realm()
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.court("cat-1", "cat-2")
    realm.act("cat", "propose", "treaty", ["zen"])
    realm.act("cat", "propose", "treaty", ["inn"])
    realm.vote("cat").next_month()
    assert [law.terms.regions for law in realm.game.laws] == [["zen"]]
    assert realm.court().refusal("cat", "propose", "treaty").rule == "GE-52"


def test_ge_52_a_proposal_whose_immortal_is_taken_cannot_be_called_but_a_civil_one_can():
    realm = Realm(control=True)
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.court(*CATS)
    for answers in (["treaty", ["zen"]], ["treaty", ["inn"]], FINE):
        realm.act("cat", "propose", *answers)
    realm.until(Agenda).act(CONTROL, "call", "cat-1")
    assert realm.vote("cat").until(Agenda).refusal(CONTROL, "call", "cat-2").rule == "GE-52"
    assert realm.choices(CONTROL, "call") == ["cat-3"]


def test_ge_52_ge_56_ge_58_a_military_action_names_no_more_than_its_immortals_can_reach():
    realm = Realm()
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.court("cat-1")
    limits = [realm.limits("cat", "propose", kind) for kind in ("execution", "military-aid", "tax")]
    assert limits == [(1, 2), (1, 1), (1, 3)]


def test_ge_52_a_passed_law_claims_its_immortals_at_once():
    realm = Realm().court("cat-1", "cat-2")
    realm.act("cat", "propose", "treaty", ["zen", "inn"])
    realm.act("cat", "propose", "fines", "ram", "Power", 1)
    assert laws.free_immortals(realm.vote("cat").game) == 2


def test_ge_52_ge_54_a_lapsed_law_frees_its_immortal():
    realm = Realm().enact("military-ban", "wolf", "ram", 1).next_month()
    assert (posts(realm), realm.game.immortals("hag")) == ({}, 4)


def test_ge_52_a_law_that_loses_its_immortal_before_the_return_fails():
    realm = Realm()
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.game.passed.append(Law(Terms("treaty", regions=["zen", "inn"]), posts=["zen", "inn"]))
    assert (realm.next_month().game.laws, posts(realm)) == ([], {})


def test_ge_52_of_two_laws_in_a_region_the_older_keeps_the_last_immortal():
    realm = Realm().enact("treaty", ["zen"]).enact("travel-ban", ["zen"])
    assert posts(realm) == {"zen": 2}
    realm.strike("drag-the-gods-down", "zen")
    assert ([law.terms.kind for law in realm.game.laws], posts(realm)) == (["treaty"], {"zen": 1})


def test_ge_52_a_new_law_does_not_take_an_older_ones_immortal():
    realm = Realm().enact("treaty", ["zen"]).enact("treaty", ["inn"]).enact("treaty", ["aka"])
    assert posts(realm) == {"zen": 1, "inn": 1, "aka": 1}


def test_ge_52_ge_62_the_immortal_goes_to_the_building_that_is_named():
    realm = Realm()
    realm.build("ram", "tower")
    arena = realm.build("wolf", "arena")
    realm.game.buildings[-1].regions = ("zen",)
    realm.enact("destroy", arena)
    assert ([b.kind for b in realm.game.buildings], posts(realm)) == (["tower"], {"zen": 1})


def test_ge_52_a_civil_law_needs_no_immortal():
    realm = Realm()
    realm.game.pieces.add(IMMORTAL, "", "amn", -4)
    assert realm.enact("fines", "wolf", "Power", 1).powers("wolf") == [1]


def test_ge_52_an_immortal_stays_through_next_month_or_while_its_law_lasts():
    realm = Realm().enact("disband", "ram", "hag", 1)
    assert (posts(realm), realm.game.immortals(realm.game.court)) == ({"hag": 1}, 3)
    assert posts(realm.enact("treaty", ["zen"])) == {"zen": 1}
    assert posts(realm.next_month().next_month()) == {"zen": 1}


def test_ge_52_a_law_ends_with_its_immortal():
    realm = Realm().enact("travel-ban", ["zen", "inn"]).put("zen", ram=3).war_room()
    realm.act("ram", "betray")
    assert (realm.next_month().game.laws, posts(realm)) == ([], {})


def test_ge_52_a_law_that_loses_its_immortal_is_gone_before_the_recruits():
    realm = Realm().enact("propaganda", "ram").war_room()
    realm.act("ram", "betray")
    realm.act("ram", "recruit", "hag", 1)
    assert realm.next_month().armies("ram") == {"hag": 3}


def test_ge_53_ge_113_only_the_named_hostages_go_and_never_a_marriages():
    realm = Realm().wed("wolf-2", "ram-2")
    realm.game.hostages += [Hostage(n, "ram", "wolf", law=4, pledge=n == 3) for n in (1, 2, 3)]
    assert realm.court("cat-3").choices("cat", "propose", "hostages", "wolf") == ["1", "2"]
    realm.act("cat", "propose", "hostages", "wolf", ["2"], "yes")
    assert [h.number for h in realm.vote("cat").next_month().game.hostages] == [1, 3]


@pytest.mark.parametrize(
    ("fate", "rams", "power"), [(["yes"], [], 3), (["no", "ram"], ["wolf"], 2)]
)
def test_ge_53_hostages_are_freed_or_handed_on(fate, rams, power):
    realm = Realm(lawful=True)
    [number] = hostages.held_by(realm.game, "sword")
    realm.enact("hostages", "sword", [str(number)], *fate)
    assert (held(realm, "sword"), held(realm, "ram"), realm.powers("wolf")) == ([], rams, [power])


def test_ge_53_ge_60_ge_61_each_hostage_and_region_is_paid_for():
    realm = Realm(lawful=True)
    for hostage in realm.game.hostages[:2]:
        hostage.holder = "ram"
    held = [str(hostage.number) for hostage in realm.game.hostages[:2]]
    realm.court("cat-1")
    two = ["zen", "inn"]
    for answers in (["hostages", "ram", held, "yes"], ["travel-ban", two], ["treaty", two]):
        assert "Costs 6;" in realm.options("cat", "propose", *answers).preview


def test_ge_54_a_ban_stops_poison_already_laid_but_no_other_scheme():
    realm = (
        Realm().plot("mass-poisoning", "wolf", "chi", 1).law("military-ban", "cat", other="wolf")
    )
    assert realm.next_month().at("chi") == {"wolf": 3}
    assert realm.strike("corrupt", "wolf", "chi").at("chi") == {"cat": 1, "wolf": 2}


def test_ge_54_a_banned_house_spares_the_other_and_cannot_poison_it():
    realm = Realm().enact("military-ban", "cat", "ram", 1).put("zen", cat=5, ram=1, wolf=1)
    realm.send("shared", "cat-3")
    assert realm.refusal("cat", "write_scheme", "mass-poisoning", "ram").rule == "GE-54"
    assert realm.next_month().at("zen") == {"cat": 5, "ram": 1}
    assert realm.next_month().at("zen") == {"cat": 5}


def test_ge_55_a_forced_tick_goes_one_way_for_its_term():
    realm = Realm().enact("forced-alliance", "wolf", "ram", 2).next_month()
    realm.put("zen", wolf=4, ram=1).war_room()
    assert "Law 8" in realm.refusal("wolf", "tick", "ram").text
    assert (realm.next_month().at("zen"), realm.game.laws) == ({"ram": 1}, [])


def test_ge_56_a_victim_who_is_crowned_before_the_return_is_spared():
    realm = Realm().crown("ram-1")
    realm.game.passed.append(Law(Terms("execution", ["ram"], nobles=["ram-1"]), "cat"))
    assert realm.next_month().ranks("ram") == [1, 2, 3] and realm.told("spares Rufus of Ram")


def test_ge_56_one_immortal_executes_two_nobles_of_one_home():
    realm = Realm()
    realm.game.pieces.add(IMMORTAL, "", "amn", -3)
    realm.enact("execution", ["wolf-1", "wolf-2"])
    assert (realm.ranks("wolf"), posts(realm)) == ([3, 1, 2], {"chi": 1})


def test_ge_56_one_immortal_serves_a_court_that_sits_in_a_victims_home():
    realm = Realm().court("wolf-1", "ram-1")
    assert "Needs 1 of" in realm.options("wolf", "propose", "execution", ["cat-1", "ram-1"]).preview
    assert (
        "Needs 2 of" in realm.options("ram", "propose", "execution", ["cat-1", "eagle-1"]).preview
    )


def test_ge_56_a_decree_in_planning_sends_the_immortal_to_a_courtiers_home():
    realm = Realm(control=True).court("wolf-1").next_month()
    realm.act(CONTROL, "decree", "execution", ["wolf-1"])
    assert posts(realm.next_month()) == {"chi": 1}


def test_ge_56_execution_spares_the_sovereign_and_sends_an_immortal_unless_at_court():
    realm = Realm().crown("sword-1").court("cat-2", "cat-3", "ram-1")
    assert realm.refusal("cat", "propose", "execution", ["sword-1"]).text == NOT_OFFERED
    realm.act("cat", "propose", "execution", ["wolf-1", "ram-1"])
    realm.vote("cat").next_month()
    assert (realm.ranks("wolf"), realm.ranks("ram"), posts(realm)) == (
        [2, 3, 1],
        [2, 3, 1],
        {"chi": 1},
    )


def test_ge_57_disband_takes_no_more_than_are_there():
    assert Realm().put("zen", ram=1).enact("disband", "ram", "zen", 3).armies("ram") == {"hag": 3}


def test_ge_57_disband():
    assert Realm().enact("disband", "ram", "hag", 2).armies("ram") == {"hag": 1}


def test_ge_58_by_default_each_aided_unit_adds_one():
    realm = Realm().enact("military-aid", ["wolf"]).put("zen", wolf=3, ram=5)
    assert realm.next_month().at("zen") == {"wolf": 3}


@pytest.mark.parametrize(("aid", "left"), [("flat", {}), ("unit", {"wolf": 2})])
def test_ge_58_military_aid_is_flat_or_for_each_unit(aid, left):
    realm = Realm(aid=aid).enact("military-aid", ["wolf"]).put("zen", wolf=2, ram=3)
    assert (realm.next_month().at("zen"), realm.game.laws) == (left, [])


def test_ge_59_propaganda():
    realm = Realm().enact("propaganda", "wolf").war_room()
    realm.act("wolf", "recruit", "chi", 2)
    assert realm.next_month().armies("wolf") == {"chi": 7}


def test_ge_60_a_travel_ban_stops_everyone_even_a_house_that_is_hemmed_in():
    realm = Realm().enact("travel-ban", ["zen"]).war_room()
    assert realm.refusal("sword", "move", "unit:sword@fog", "zen").rule == "GE-60"
    realm.law("travel-ban", regions=["uhh", "mok"])
    assert "move" not in realm.offers("cat")


def test_ge_61_a_treaty_stops_battles_assaults_and_flags():
    realm = Realm().enact("treaty", ["chi"]).put("chi", ram=12).war_room()
    realm.act("ram", "betray")
    realm.next_month()
    assert (realm.at("chi"), realm.flags("chi")) == ({"wolf": 3, "ram": 12}, ["wolf"])
