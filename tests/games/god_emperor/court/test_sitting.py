"""Proposals, pools and the chair."""

from tests.games.god_emperor.realm import CATS, FINE, Realm, hall, heard
from throneroom.sdk import CONTROL
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.court.motions import Agenda, Debate, Explanation
from throneroom_god_emperor.rules.court.voting import Vote


def test_ge_28_only_the_host_province_proposes_one_each_and_in_secret():
    realm = Realm(9).court("cat-2", "wolf-2")
    assert realm.refusal("wolf", "propose").rule == "GE-28"
    realm.act("cat", "propose", *FINE)
    realm.act("cat", "propose", "fines", "bear", "Power", 2)
    assert [terms.houses for terms in realm.game.papers["cat"].values()] == [["bear"]]
    assert realm.seen_by("wolf").papers == {}


def test_ge_28_only_courtiers_propose_and_a_proposal_can_be_withdrawn():
    realm = Realm().court("cat-1", "wolf-1")
    assert realm.awaited == ["cat", "wolf"]
    realm.act("cat", "propose", *FINE)
    realm.act("cat", "withdraw", "cat-1")
    realm.act("cat", "seal")
    assert "propose" not in realm.offers("cat") and not heard(realm.next_month())


def test_ge_28_a_hall_proposes_in_planning_but_only_on_the_way_to_court():
    hall = Realm(18, clock="off").planning()
    assert "propose" not in hall.offers("cat-2")
    hall.send("court", "cat-2").act("cat-2", "propose", *FINE)
    assert heard(hall.next_month()) == ["Cat"]


def test_ge_28_a_proposal_is_not_kept_for_next_month():
    realm = Realm().court("cat-1")
    realm.act("cat", "propose", *FINE)
    assert heard(realm.next_month().next_month()) == ["Cat"]


def test_ge_29_the_best_rank_at_court_and_the_sovereign_keep_their_pools():
    realm = Realm().crown("ram-1").court("cat-2", "cat-3", "wolf-2").next_month()
    assert realm.powers("cat", "wolf", "ram", "sword") == [4, 4, 4, 2]
    assert [len(realm.game.cards[n]) for n in ("cat-2", "cat-3", "ram-1")] == [2, 0, 2]


def test_case_12_ge_29_ge_30_the_pools_limit_what_can_be_called():
    realm = Realm(control=True).court(*CATS, "wolf-1", "ram-1")
    realm.law("no-trade")
    assert proposals.funds(realm.game) == 16
    realm.act("cat", "propose", "tax", ["wolf"], "Power")
    realm.act("cat", "propose", "forbid", ["wolf"], "zen")
    realm.act("wolf", "propose", "build", "wolf", "tower", "chi")
    realm.act("ram", "propose", "remove", str(realm.game.last_law))
    for sponsor in ("cat-1", "cat-2"):
        realm.until(Agenda).act(CONTROL, "call", sponsor)
        realm.vote("cat")
    assert proposals.funds(realm.until(Agenda).game) == 4
    assert realm.refusal(CONTROL, "call", "wolf-1").rule == "GE-30"
    realm.act(CONTROL, "call", "ram-1")


def test_ge_29_every_house_has_a_pool_whether_or_not_it_comes():
    realm = Realm().send("court", "cat-2")
    realm.resign("sword")
    assert realm.next_month().powers("cat", "wolf", "sword") == [4, 4, 2]
    assert realm.favors("wolf") == 2


def test_ge_29_a_court_that_nobody_attends_lays_out_no_pools():
    assert Realm().next_month().powers("cat") == [2]


def test_ge_30_a_resigned_sponsors_proposal_is_not_called():
    realm = Realm().court("cat-1", "wolf-1", "ram-1")
    for house in ("cat", "wolf"):
        realm.act(house, "propose", *FINE)
    realm.until(Vote).resign("wolf")
    assert not realm.next_month().told("of Wolf proposes")


def test_ge_30_a_sovereign_who_returns_to_the_chair_can_call_a_proposal():
    realm = Realm(control=True).crown("ram-1").court("cat-1", "ram-1")
    realm.act("cat", "propose", *FINE)
    realm.park("ram")
    realm.until(Agenda).park("ram", False)
    assert realm.choices("ram", "call") == ["cat-1"]


def test_ge_30_ge_36_the_software_calls_three_taking_the_houses_in_turn():
    realm = Realm().court(*CATS, "wolf-1", "ram-1")
    for seat in ("cat", "cat", "cat", "ram", "wolf"):
        realm.act(seat, "propose", *FINE)
    realm.next_month()
    called = [line.text.split()[2] for line in realm.log if " proposes " in line.text]
    assert called == ["Cat", "Wolf", "Ram"]


def test_ge_30_a_sovereign_at_court_reads_the_proposals_and_has_no_vote():
    realm = Realm().crown("ram-1").court("cat-1", "ram-1")
    realm.act("cat", "propose", *FINE)
    assert realm.until(Agenda).awaited == ["ram"]
    assert "Unicorn loses 1 Power" in realm.options("ram", "call").options[0].label
    realm.act("ram", "call", "cat-1")
    assert realm.awaited == ["cat"]


def test_ge_30_an_absent_sovereign_leaves_the_chair_to_control_who_may_hear_no_more():
    realm = Realm(control=True).crown("ram-1").court("cat-1", "cat-2")
    for _ in range(2):
        realm.act("cat", "propose", *FINE)
    assert realm.until(Agenda).awaited == [CONTROL]
    realm.act(CONTROL, "call", "cat-1")
    assert realm.vote().until(Agenda).choices(CONTROL, "call") == ["cat-2"]
    realm.act(CONTROL, "adjourn")
    assert heard(realm.next_month()) == ["Cat"]


def test_ge_30_the_software_passes_over_what_the_pools_cannot_pay_for():
    realm = Realm().court("cat-1", "wolf-1")
    realm.act("cat", "propose", "forced-alliance", "ram", "wolf", 3)
    realm.act("wolf", "propose", *FINE)
    realm.game.session.pools["cat"].power = 1
    assert heard(realm.next_month()) == ["Wolf"]


def test_ge_30_ge_36_the_first_turn_passes_to_the_next_house_each_month():
    realm = Realm().next_month().court("cat-1", "sword-1", "wolf-1")
    for house in ("cat", "sword", "wolf"):
        realm.act(house, "propose", *FINE)
    assert heard(realm.next_month()) == ["Sword", "Wolf", "Cat"]


def test_ge_30_control_takes_the_chair_of_a_sovereign_who_is_away():
    realm = hall(control=True).crown("ram-1").court("cat-1", "ram-1")
    realm.act("cat", "propose", *FINE)
    realm.park("ram")
    assert CONTROL in realm.until(Agenda).awaited


def test_ge_30_ge_39_ge_55_an_amount_is_bounded_by_the_pools_and_the_months_left():
    realm = Realm(months="2").court("cat-1")
    assert realm.limits("cat", "propose", "tariffs", "wolf", "ram", "Power") == (1, 4)
    assert realm.limits("cat", "propose", "forced-alliance", "wolf", "ram") == (1, 1)


def test_ge_31_a_hall_times_the_speech_and_the_debate():
    realm = Realm(10, control=True).planning().court("cat-2")
    realm.act("cat-2", "propose", *FINE)
    assert realm.until(Explanation).game.current(Explanation).seconds(realm.game) == 60
    realm.act("cat-2", "sit_down")
    assert realm.game.current(Debate).seconds(realm.game) == 120


def test_ge_31_ge_32_in_a_hall_the_chair_calls_the_vote_and_each_noble_casts_one():
    hall = Realm(18, control=True, clock="off").planning().court("cat-1", "cat-2", "wolf-1")
    hall.act("cat", "propose", *FINE)
    hall.until(Debate).act(CONTROL, "take_default")
    for seat in ("cat", "wolf"):
        hall.act(seat, "vote_for")
    hall.act("cat-2", "vote_against")
    assert hall.told("It passes, 2 to 1")


def test_the_builder_shows_cost_pools_and_free_immortals():
    realm = Realm().court("cat-2")
    kinds = realm.options("cat", "propose")
    assert len(kinds.options) == 25
    assert "hold 8 Power and Favors. Red ones need an Immortal: 4 free." in kinds.question
    bill = realm.options("cat", "propose", "treaty", ["zen", "inn", "aka"])
    assert "Costs 9; the pools hold 8. Needs 3 of 4 free Immortals." in bill.warning
