"""Voting on a law, and paying for it."""

import pytest

from tests.games.god_emperor.realm import CATS, FINE, WOLVES, Realm, rising
from throneroom.sdk import CONTROL
from throneroom_god_emperor.records import Law, Pool, Terms
from throneroom_god_emperor.rules.court.motions import Agenda
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.voting import CastingVote, Payment, Vote
from throneroom_god_emperor.rules.underground.turns import Advancing


def voting(**options):
    realm = Realm(**options).court("cat-1", "wolf-1", "ram-1")
    realm.act("cat", "propose", *FINE)
    return realm.until(Vote)


@pytest.mark.parametrize(("ayes", "left"), [(["cat"], 1), (["wolf"], 2), ([], 2)])
def test_ge_32_each_noble_has_a_vote_and_silence_is_against(ayes, left):
    realm = Realm().court("cat-1", "cat-2", "wolf-1")
    realm.act("cat", "propose", *FINE)
    assert realm.vote(*ayes).next_month().game.power("unicorn") == left


def test_case_13_ge_32_ge_97_a_tie_is_the_chairs_unless_a_bribe_breaks_it():
    def tied(*effects, control=True):
        realm = Realm(control=control)
        realm.game.effects += effects
        realm.court(*CATS, *WOLVES).act("cat", "propose", *FINE)
        if effects:
            realm.until(Vote).act("wolf", "bribe", "no")
        return realm.vote("cat")

    chaired = tied()
    assert chaired.game.current(CastingVote)
    chaired.act(CONTROL, "carry")
    assert chaired.next_month().game.power("unicorn") == 1
    assert tied(control=False).told("It fails, 3 to 3")
    bribed = tied(Law(Terms("bribes", ["wolf"]), "wolf"))
    assert bribed.told("It fails, 3 to 4") and not bribed.game.effects


def test_ge_32_the_chair_may_reject_a_tie():
    realm = Realm(control=True).court("cat-1", "wolf-1")
    realm.act("cat", "propose", *FINE)
    realm.vote("cat").until(CastingVote).act(CONTROL, "take_default")
    assert realm.next_month().powers("unicorn") == [2]


def test_ge_32_ge_33_a_casting_vote_passes_a_law_once_and_no_pool_is_overdrawn():
    realm = Realm(control=True).court("cat-1", "wolf-1")
    realm.act("cat", "propose", "fines", "unicorn", "Power", 6)
    realm.vote("cat").game.session.pools["cat"] = Pool(0, 0)
    realm.act(CONTROL, "carry")
    assert realm.next_month().powers("cat", "wolf") == [2, 3] and not realm.told("It fails")


def test_ge_32_the_sovereign_is_not_counted_in_a_vote():
    realm = Realm().crown("ram-1").court("cat-1", "ram-1")
    realm.act("cat", "propose", *FINE)
    realm.until(Agenda).act("ram", "call", "cat-1")
    assert realm.vote("cat").told("It passes, 1 to 0")


def test_ge_32_ge_34_ge_73_ge_117_a_clock_that_runs_out_says_on_whom_and_with_what_result():
    realm = voting(clock="5")
    realm.act("cat", "rise")
    realm.act("wolf", "stay_seated")
    realm.expire()
    assert realm.told("Time is up for Ram. Whoever has not answered stays seated.")
    realm.act("cat", "vote_for")
    realm.expire()
    assert realm.told("Time is up for Wolf and Ram. Whoever has not voted is against.")
    realm = Realm(clock="5")
    realm.build("wolf", "arena")
    realm.act("wolf", "hold_duel", "wolf-1", "cat-2")
    realm.expire()
    assert realm.told("Time is up for Cat. The challenge is refused.")
    realm.lay("cat", "espionage", "wolf")
    realm.underground("cat-1").until(Advancing).expire()
    assert realm.told("Time is up for Cat. Whoever has yet to play passes.")


def test_ge_32_ge_34_an_uprising_does_not_use_up_the_time_of_the_vote_that_it_breaks_into():
    realm = voting(clock="5")
    realm.game.flow.now += 10_000
    realm.act("cat", "rise")
    realm.expire()
    assert realm._match.next_deadline().deadline == realm.game.flow.now + 20_000


def test_ge_32_ge_34_the_log_keeps_who_voted_for_and_who_stood():
    realm = rising(voting(), "wolf")
    assert realm.told("Cat and Wolf stood.")
    assert realm.vote("cat", "ram").told("For it: Cat and Ram.")


def test_ge_33_the_chair_splits_the_cost_or_it_is_spread_from_the_sponsor_on():
    def passed(control):
        realm = Realm(control=control).court("cat-1", "wolf-1", "wolf-2")
        realm.act("wolf", "propose", "fines", "unicorn", "Power", 4)
        return realm.vote("wolf")

    assert passed(False).told("The pools pay: Cat 1, Wolf 2 and Sovereign 1.")
    realm = passed(True).until(Payment)
    assert realm.refusal(CONTROL, "split", {"cat:power": 2}).text == "Choose 4."
    realm.act(CONTROL, "split", {"cat:power": 2, "cat:favors": 2})
    assert realm.next_month().powers("cat", "wolf") == [2, 4]


def test_ge_33_by_default_favors_go_first_and_then_power():
    realm = Realm().crown("ram-1").court("cat-1")
    realm.act("cat", "propose", "fines", "unicorn", "Power", 6)
    realm.vote("cat").next_month()
    assert (realm.powers("cat", "ram"), realm.favors("cat"), realm.favors("ram")) == ([3, 3], 0, 0)


def test_ge_33_the_chair_splits_a_cost_of_one_and_it_is_paid_once():
    realm = Realm(control=True).court("cat-1")
    realm.act("cat", "propose", *FINE)
    realm.vote("cat").until(Payment).act(CONTROL, "split", {"cat:power": 1})
    assert (realm.next_month().powers("cat"), realm.favors("cat")) == ([3], 2)


def test_ge_33_an_absent_house_can_be_made_to_pay():
    realm = Realm(control=True).send("court", "cat-1").until(Updates)
    realm.act("cat", "propose", "fines", "unicorn", "Power", 2)
    realm.vote("cat").until(Payment).act(CONTROL, "split", {"wolf:power": 2})
    assert realm.next_month().powers("wolf", "ram") == [2, 4]


def test_a_parked_noble_is_not_counted_at_court():
    hall = Realm(18, clock="off").court("cat-1", "wolf-1", "ram-1")
    hall.park("wolf")
    hall.park("ram")
    hall.act("cat", "rise")
    assert hall.game.now.deposed
