"""Nobody learns from the table what they could not learn in the hall."""

import pytest

from tests.games.god_emperor.realm import FINE, Realm
from throneroom.sdk import CONTROL
from throneroom.table.views.cache import ViewCache
from throneroom_god_emperor.records import GOD_EMPEROR, Hostage
from throneroom_god_emperor.rules.court.sitting import Meddling
from throneroom_god_emperor.rules.underground.spying import Misinformation
from throneroom_god_emperor.rules.underground.striking import Slander
from throneroom_god_emperor.rules.underground.turns import Advancing

ON_WOLF = [
    ("assassinate", "wolf-1"),
    ("spread-rumors", "wolf"),
    ("slander", "wolf-1"),
    ("capture-hostage", "wolf"),
    ("rescue", "wolf", "90"),
    ("mass-poisoning", "wolf", "chi", 1),
    ("forged-order", "wolf"),
    ("secret-roads", "wolf", "chi", "lum", 1),
    ("black-powder", "wolf"),
    ("delay", "wolf-1", "court"),
    ("capture-building", "wolf", "1"),
    ("corrupt", "wolf", "chi"),
    ("sabotage", "wolf", "chi"),
    ("bribes", "wolf", 1),
    ("destroy-proposal", "wolf"),
    ("leverage", "wolf"),
    ("drag-the-gods-down", "court"),
    ("sow-dissent", "wolf", 1),
]


def status(realm):
    return ViewCache(realm._match).common["status"]


def returned(realm, *answers):
    """What everyone is told from the moment that Cat's Scheme is complete."""
    realm.plot(*answers).log.clear()
    realm.next_month()
    board = [item.text + item.tip for item in realm.view().side[-1].items]
    return " ".join([realm.public(), *board])


@pytest.mark.parametrize("answers", ON_WOLF, ids=lambda answers: answers[0])
def test_ge_78_ge_114_everyone_hears_what_a_scheme_does_and_nobody_whose_it_was(answers):
    realm = Realm().wed("cat-2", "wolf-2")
    realm.game.serial = 0
    realm.build("wolf", "arena")
    realm.game.hostages.append(Hostage(90, "ram", "wolf", law=4))
    told = returned(realm, *answers)
    assert realm.game.name(answers[0]) in told
    assert "Cat" not in told.replace("Time is up for Cat.", "")
    assert "Cat's Scheme 1 strikes" in realm.heard("cat") and "Cat" not in realm.heard("ram")


def test_ge_4_the_order_of_the_strikes_does_not_follow_their_authors():
    def digest(*authors):
        realm = Realm()
        for author, target in zip(authors, ("ram", "eagle"), strict=True):
            realm.lay(author, "spread-rumors", target, advancement=3)
        return realm.next_month().public()

    assert digest("cat", "wolf") == digest("wolf", "cat")


def test_ge_78_a_scheme_that_fails_is_known_only_to_its_house():
    realm = Realm().put("amn", cat=15)
    assert "Corrupt" not in returned(realm, "corrupt", "wolf", "chi")
    assert "Your Corrupt comes to nothing" in realm.heard("cat")


def test_ge_114_only_the_two_houses_hear_of_a_payment_to_in_laws():
    realm = Realm().wed("cat-2", "wolf-2").strike("assassinate", "wolf-1")
    assert realm.powers("cat", "wolf") == [1, 3] and "in-laws" not in realm.public()
    assert "Cat pays Wolf 1 Power" in realm.heard("wolf")


@pytest.mark.parametrize("kind", ["espionage", "counterespionage"])
def test_ge_85_ge_86_ge_114_spying_on_in_laws_shows_nothing_until_power_is_counted(kind):
    def seen(*answers):
        realm = Realm().wed("cat-2", "wolf-2").rich("ram-1", 9).strike(*answers)
        return realm, (realm.public(), realm.view(), realm.heard("wolf"), realm.hand("wolf"))

    realm, on_in_laws = seen(kind, "wolf")
    assert on_in_laws == seen("espionage", "ram")[1]
    assert realm.hurt(GOD_EMPEROR, 3).next_month().powers("cat", "wolf") == [1, 3]


def test_ge_86_a_lie_is_the_next_report_of_the_dupes_own_spies_and_only_that():
    realm = Realm()
    trap = realm.lay("ram", "ambush")
    realm.give("wolf", "keyhole")
    realm.strike("counterespionage", "wolf")
    assert "spies" not in realm.heard("wolf")
    realm.lay("wolf", "espionage", "ram", advancement=2)
    realm.next_month().underground("wolf-1").until(Advancing)
    face = realm.hand("wolf").tokens[trap.id].card
    assert f"Your spies report: Ram's Scheme 1 is {realm.game.name(face)}:" in realm.heard("wolf")
    realm.act("wolf", "play_underground", "keyhole", trap.id)
    assert realm.hand("wolf").tokens[trap.id].card == "ambush" != face
    realm.give("eagle", "rat-run")
    realm.lay("wolf", "espionage", "eagle", advancement=2)
    assert "Eagle holds Rat Run." in realm.next_month().heard("wolf")


def test_ge_86_a_lie_about_favors_has_the_count_that_everyone_can_see():
    realm = Realm()
    realm.give("ram", "keyhole", "keyhole")
    realm.lay("wolf", "espionage", "ram", advancement=2)
    report = realm.strike("counterespionage", "wolf").heard("wolf").partition("Ram holds ")[2]
    assert report.count(" and ") == 1 and "Keyhole" not in report


@pytest.mark.parametrize(("move", "deceived"), [("pass_on", []), ("take_default", ["wolf"])])
def test_ge_86_control_may_pass_on_the_lie_in_person(move, deceived):
    realm = Realm(control=True).plot("counterespionage", "wolf").until(Misinformation)
    assert "lie" not in status(realm)["headline"]
    realm.act(CONTROL, move)
    assert realm.game.deceived == deceived


def test_ge_84_the_table_does_not_see_whom_a_slander_waits_for():
    realm = Realm()
    realm.give("wolf", "keyhole", "rat-run")
    realm.plot("slander", "wolf-1").until(Slander)
    assert realm.awaited == ["cat"] and "cat" not in str(status(realm)).lower()


@pytest.mark.parametrize("kind", ["destroy-proposal", "leverage"])
def test_ge_98_ge_99_the_court_does_not_see_who_meddles(kind):
    realm = Realm().strike(kind, "wolf").court("wolf-1", "wolf-2")
    for _ in range(2):
        realm.act("wolf", "propose", *FINE)
    realm.until(Meddling).log.clear()
    assert realm.awaited == ["cat"] and "cat" not in str(status(realm)).lower()
    realm.skip()
    assert "A Scheme" in realm.public() and "Cat" not in realm.public()


def test_ge_90_only_its_victim_knows_whom_a_forged_order_favours():
    realm = Realm().strike("forged-order", "wolf").war_room()
    assert realm.seen_by("wolf").forged == {"wolf": ["cat"]} and not realm.seen_by("ram").forged
    assert [(law.sponsor, law.terms.other) for law in realm.seen_by("ram").effects] == [("", "")]


def test_ge_64_a_gift_is_told_only_to_giver_and_taker():
    realm = Realm()
    realm.act("cat", "give", "cat-1", "wolf-1", {"Power": 1})
    assert "gives" in realm.heard("wolf") and "gives" not in realm.public() + realm.heard("ram")
