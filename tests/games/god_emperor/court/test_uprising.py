"""Uprisings, and the price of one that fails."""

import pytest

from tests.games.god_emperor.realm import CATS, FINE, WOLVES, Realm, hall, rising
from throneroom.sdk import CONTROL
from throneroom.sdk.actions.questions import NOT_OFFERED
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules.court.uprising import Reprisal, Uprising
from throneroom_god_emperor.rules.court.voting import Vote

RAMS = ("ram-1", "ram-2", "ram-3")


def test_ge_34_the_next_richest_house_names_the_sovereign_if_the_richest_resigns():
    realm = Realm().rich("wolf-1", 9).rich("ram-1", 5).court("cat-1", "cat-2")
    realm.resign("wolf")
    assert "Ram had most Power" in realm.options("cat", "rise").warning
    assert rising(realm).awaited == ["ram"]


def test_ge_34_a_kingmaker_who_resigns_does_not_hand_the_throne_to_a_stranger():
    realm = rising(Realm().rich("wolf-1", 9).rich("ram-1", 5).court("cat-1", "cat-2"))
    realm.resign("wolf")
    assert (realm.game.throne.sovereign, realm.awaited) == (GOD_EMPEROR, ["ram"])


def test_ge_34_an_uprising_ends_when_the_sovereign_abdicates():
    realm = Realm().crown("ram-1").court("cat-1", "wolf-1")
    realm.act("cat", "rise")
    realm.resign("ram")
    assert not realm.game.current(Uprising)


def test_case_14_ge_34_ge_101_dissent_tips_an_uprising_and_a_tie_empties_the_throne():
    def rise(dissent):
        realm = Realm().rich("cat-1", 7).rich("ram-1", 7)
        if dissent:
            realm.strike("sow-dissent", dissent, 1)
        return rising(realm.court(*CATS, *WOLVES[:2], *RAMS, "sword-1"), "wolf").game

    assert rise("wolf").throne.sovereign == ""
    assert rise("ram").throne.sovereign == rise("").throne.sovereign == GOD_EMPEROR


def test_ge_34_the_richest_as_action_began_names_anyone_but_the_deposed():
    realm = Realm().crown("ram-1").rich("ram-1", 9).court("cat-1", "cat-2", "wolf-1")
    rising(realm.rich("wolf-1", 20))
    assert realm.refusal("ram", "enthrone", "ram-1").text == NOT_OFFERED
    assert realm.next_month().game.throne.sovereign == "ram-2"


def test_ge_34_the_richest_house_may_crown_anyone_who_then_cannot_be_deposed_that_month():
    realm = rising(Realm().rich("ram-1", 9).court("cat-1", "wolf-1"), "wolf")
    realm.act("ram", "enthrone", "sword-2")
    assert "rise" not in realm.offers("wolf")
    assert realm.next_month().game.throne.sovereign == "sword-2"


def test_ge_34_nobody_rises_against_an_empty_throne_nor_the_sovereign_against_their_own():
    assert "rise" not in Realm().crown("").court("cat-1").offers("cat")
    assert "rise" not in Realm().crown("cat-1").court("cat-1", "wolf-1").offers("cat")


def test_ge_34_a_house_rises_once_and_a_vote_is_open_to_it_until_a_ballot_is_cast():
    realm = Realm().court("cat-1", "ram-1", *WOLVES)
    realm.act("cat", "propose", *FINE)
    rising(realm.until(Vote))
    assert ["rise" in realm.offers(house) for house in ("cat", "ram")] == [False, True]
    realm.act("wolf", "vote_for")
    assert "rise" not in realm.offers("ram")


def test_ge_34_in_a_hall_each_noble_may_call_an_uprising():
    hall = rising(Realm(18, clock="off").planning().court("cat-1", "cat-2", "wolf-1"))
    assert ["rise" in hall.offers(seat) for seat in ("cat", "cat-2")] == [False, True]


def test_ge_34_two_of_four_are_too_few_and_three_are_enough():
    def deposed(*standing):
        realm = Realm().court("cat-1", "wolf-1", "ram-1", "sword-1")
        return rising(realm, *standing).game.now.deposed

    assert (deposed("wolf"), deposed("wolf", "ram")) == ("", GOD_EMPEROR)


def test_ge_34_nobody_who_has_left_can_be_named_sovereign():
    realm = hall().rich("wolf-1", 9)
    realm.resign("ram-2")
    rising(realm.court("cat-1"))
    assert realm.refusal(realm.game.spokesman("wolf"), "enthrone", "ram-2").text == NOT_OFFERED


def test_ge_35_nobody_is_punished_for_a_sovereign_who_has_abdicated():
    realm = rising(Realm().crown("ram-1").court("cat-1", "wolf-1", "ram-1"))
    assert realm.game.current(Reprisal)
    realm.resign("ram")
    assert realm.wounds("cat-1") == 0


def test_ge_35_a_failed_uprising_wounds_its_caller_unless_the_sovereign_says_otherwise():
    assert rising(Realm().court("cat-1", *WOLVES)).wounds("cat-1") == 1
    realm = rising(Realm().crown("ram-1").court("cat-1", "ram-1", *WOLVES)).until(Reprisal)
    realm.act("ram", "punish_rebel", "cat-1", "fine")
    realm.act("ram", "pardon")
    assert (realm.wounds("cat-1"), realm.powers("cat", "ram")) == (0, [1, 3])


@pytest.mark.parametrize(
    ("penalty", "wounds", "units", "hostages"),
    [("death", 3, 3, []), ("unit", 0, 2, []), ("hostage", 0, 3, [GOD_EMPEROR])],
)
def test_ge_35_a_chosen_penalty_replaces_the_wound(penalty, wounds, units, hostages):
    realm = rising(Realm(control=True).court("cat-1", *WOLVES)).until(Reprisal)
    realm.act(CONTROL, "punish_rebel", "cat-1", penalty)
    assert not {"punish_rebel", "take_default"} & set(realm.offers(CONTROL))
    realm.skip()
    assert (realm.wounds("cat-1"), realm.armies("cat")) == (wounds, {"amn": units})
    assert [hostage.holder for hostage in realm.game.hostages] == hostages


@pytest.mark.parametrize(("verdict", "wounds"), [("pardon", 0), ("take_default", 1)])
def test_ge_35_the_sovereign_may_pardon_or_wound(verdict, wounds):
    realm = rising(Realm(control=True).court("cat-1", *WOLVES)).until(Reprisal)
    realm.act(CONTROL, verdict)
    assert realm.next_month().wounds("cat-1") == wounds


def test_ge_35_the_caller_is_warned_of_the_price_of_failure_and_a_pardon_is_announced():
    realm = Realm().crown("ram-1").court("cat-1", "wolf-1", "ram-1")
    assert "If it fails, Cato of Cat" in realm.options("cat", "rise").warning
    rising(realm).act("ram", "pardon")
    assert realm.told("The Sovereign pardons the rebels.")


def test_ge_35_a_penalty_that_cannot_be_exacted_says_so():
    realm = Realm().crown("ram-1").put("amn", cat=0).court("cat-1", "wolf-1", "ram-1")
    rising(realm).act("ram", "punish_rebel", "cat-1", "unit")
    assert realm.told("Cato of Cat goes unpunished")


def test_ge_35_ge_63_a_death_sentence_is_confirmed_by_name():
    realm = Realm(lawful=True, control=True).hurt("cat-1", 2)
    realm.act(CONTROL, "accuse", "1", "wolf-1")
    assert "Wanda of Wolf dies" in realm.options(CONTROL, "punish_breach", "death").warning
    realm.act(CONTROL, "take_default")
    rising(realm.court("cat-1", "wolf-1"))
    assert "kills Cato of Cat" in realm.options(CONTROL, "take_default").warning
    assert "which kills" in realm.options(CONTROL, "punish_rebel", "cat-1", "wound").warning


@pytest.mark.parametrize("deposed", [GOD_EMPEROR, "sword-1"])
def test_the_throne_is_shown_empty_until_a_successor_is_named(deposed):
    realm = Realm().crown(deposed).rich("ram-1", 9).court("cat-1", "wolf-1")
    view = rising(realm, "wolf").view()
    shown = view.side[0].items[0], view.far[0].items[0], view.tokens["hall:sovereign"]
    assert {each.text for each in shown} == {"The throne is empty"}
    assert "hall:emperor" not in view.tokens and view.leaders == ["ram"]
    realm.act("ram", "enthrone", "ram-1")
    assert realm.view().side[0].items[0].text == "Rufus of Ram reigns"
