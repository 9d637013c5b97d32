"""When a Scheme completes, and what it can reach."""

import pytest

from tests.games.god_emperor.realm import Realm, guard
from throneroom.sdk import CONTROL
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules.audit import audit
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.underground.striking import SchemeAstray, Slander


def test_ge_78_a_resigned_houses_schemes_are_dropped_finished_or_not():
    realm = Realm().send("shared", "wolf-1").plot("assassinate", "ram-1")
    realm.lay("cat", "spread-rumors", "ram", advancement=1)
    realm.resign("cat")
    assert (realm.next_month().wounds("ram-1"), realm.game.schemes) == (0, [])
    assert not list(audit(realm.game))


def test_ge_78_a_house_that_resigns_at_the_return_strikes_no_more():
    realm = Realm()
    realm.give("wolf", "keyhole", "rat-run")
    realm.lay("cat", "spread-rumors", "ram", advancement=3)
    realm.plot("slander", "wolf-1").until(Slander).resign("cat")
    assert (realm.next_month().powers("ram"), realm.favors("wolf")) == ([2], 2)


def test_ge_78_a_scheme_outlasts_its_writer_while_a_housemate_plays():
    hall = Realm(18, clock="off")
    hall.lay("cat", "spread-rumors", "sword", advancement=3).table = "West"
    hall.resign("cat")
    assert hall.next_month().powers("sword") == [1]


def test_ge_78_a_scheme_over_its_cost_completes_and_sheds_but_a_trap_never_does():
    realm = Realm(45, clock="off")
    done = realm.lay("cat", "spread-rumors", "sword", advancement=5)
    trap = realm.lay("cat", "ambush", advancement=5)
    done.table = trap.table = "West"
    guard(realm, done, "red-rock")
    realm.war_room()
    assert (done.complete, trap.complete) == (True, False)
    assert realm.game.cards[minions.discards("cat")] == ["red-rock"]


def test_ge_79_a_scheme_whose_region_still_fits_strikes_there():
    realm = Realm().put("zen", wolf=1).strike("mass-poisoning", "wolf", "zen", 1)
    assert realm.armies("wolf") == {"chi": 3}


def test_ge_79_ge_91_secret_roads_gone_astray_lead_toward_the_same_place():
    realm = Realm().put("zen", wolf=1).plot("secret-roads", "wolf", "zen", "aka", 1)
    realm.put("zen", wolf=0).put("chi", wolf=0).put("amn", cat=0, wolf=1).next_month()
    assert list(realm.armies("wolf")) in (["zen"], ["uhh"])


@pytest.mark.parametrize(("control", "left"), [(False, {"chi": 1, "inn": 1}), (True, {"chi": 3})])
def test_ge_79_a_scheme_follows_its_target(control, left):
    realm = Realm(control=control).put("zen", wolf=1).plot("mass-poisoning", "wolf", "zen", 2)
    realm.put("zen", wolf=0).put("inn", wolf=1)
    if control:
        realm.until(SchemeAstray).act(CONTROL, "redirect", "inn")
    assert realm.next_month().armies("wolf") == left


def test_ge_80_a_crowned_noble_is_out_of_reach_of_all_but_the_hosts():
    realm = Realm().crown("ram-1").send("shared", "cat-1", "wolf-1")
    for kind in schemes.ON_NOBLES:
        assert realm.refusal("wolf", "write_scheme", kind, "ram-1").rule == "GE-80"
        assert "ram-1" in realm.choices("cat", "write_scheme", kind)
    assert GOD_EMPEROR not in Realm().send("shared", "cat-1").choices(
        "cat", "write_scheme", "slander"
    )


def test_ge_80_ge_5_only_the_hosts_can_assassinate_the_sovereign():
    realm = Realm().rich("ram-1", 9).hurt(GOD_EMPEROR, 1).send("shared", "wolf-1")
    assert realm.refusal("wolf", "write_scheme", "assassinate", GOD_EMPEROR).rule == "GE-80"
    realm.plot("assassinate", GOD_EMPEROR)
    assert realm.next_month().game.throne.sovereign == "ram-1"
