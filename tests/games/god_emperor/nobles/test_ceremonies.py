"""Marriages, funerals and in-laws."""

from tests.games.god_emperor.nobles.duelling import (
    HIT,
    MISS,
    buttons,
    called_out,
    ceremony_duel,
    prompts,
    seal_all,
)
from tests.games.god_emperor.realm import Realm
from throneroom_god_emperor.records import Hostage
from throneroom_god_emperor.rules.war_room.orders import WriteOrders


def courted(seats=6):
    realm = Realm(seats).planning()
    realm.build("ram", "chapel", "ram-1")
    realm.act("ram", "marry", ["ram-1", "cat-1"])
    return realm


def test_ge_112_ge_113_a_hall_marries_before_planning():
    realm = Realm(18, control=True)
    realm.watch = True
    realm.build("cat", "chapel", "cat-1")
    realm.next_month().act("cat", "marry", ["cat-1", "ram-1"])
    realm.act("ram", "accept")
    assert realm.game.nobles["ram-1"].spouse == "cat-1"
    assert "choose_room" not in realm.offers("cat")


def test_ge_112_ceremonies_are_held_before_action_and_a_funeral_needs_last_months_dead():
    realm = Realm()
    realm.build("cat", "arena")
    assert "mourn" not in realm.offers("cat") and "hold_duel" not in realm.war_room().offers("cat")
    assert realm.hurt("cat-2", 3).next_month().choices("cat", "mourn") == ["cat-2"]
    assert "mourn" not in realm.next_month().offers("cat")


def test_ge_112_ge_118_a_ceremony_duel_is_fought_at_once_round_after_round():
    realm = ceremony_duel(HIT, MISS, HIT, HIT)
    for house in ("cat", "wolf"):
        realm.act(house, "fire_again")
    assert (realm.wounds("cat-1"), realm.wounds("wolf-1")) == (2, 1)
    assert "hold_duel" not in realm.offers("cat")


def test_ge_112_a_funeral_or_a_duel_is_the_months_ceremony():
    realm = Realm().hurt("cat-1", 3).next_month()
    realm.build("cat", "arena")
    realm.build("wolf", "arena")
    realm.act("cat", "mourn", "cat-1")
    assert "hold_duel" not in realm.offers("cat")
    realm.act("wolf", "hold_duel", "wolf-1", "ram-1")
    realm.act("ram", "decline")
    assert realm.powers("wolf", "ram") == [3, 1]


def test_ge_113_nobody_is_married_to_a_noble_who_has_resigned_since_consenting():
    realm = Realm()
    realm.build("cat", "chapel", "cat-1")
    realm.act("cat", "marry", ["wolf-1", "ram-1"])
    realm.act("wolf", "accept")
    realm.resign("wolf")
    assert "accept" not in realm.offers("ram")
    assert realm.told("is off")


def test_ge_113_ge_88_a_pledge_stays_if_the_houses_marry_again_before_the_rescue():
    realm = Realm()
    realm.game.hostages.append(Hostage(90, "ram", "wolf", law=4, pledge=True))
    realm.plot("rescue", "wolf", "90").wed("wolf-1", "ram-1").next_month()
    assert len(realm.game.hostages) == 1


def test_ge_113_a_noble_who_weds_meanwhile_is_not_married_twice():
    realm = Realm()
    realm.build("cat", "chapel", "cat-2")
    realm.build("wolf", "chapel", "wolf-2")
    realm.act("cat", "marry", ["wolf-1", "ram-1"])
    realm.act("wolf", "accept")
    realm.act("wolf", "marry", ["wolf-1", "wolf-3"])
    assert "accept" not in realm.offers("ram")


def test_ge_113_ge_120_a_marriages_hostage_can_be_killed_but_freed_only_when_it_ends():
    realm = Realm().wed("wolf-2", "ram-2")
    realm.game.hostages += [Hostage(n, "ram", "wolf", law=4, pledge=n == 1) for n in (1, 2)]
    fates = [realm.choices("wolf", "settle_hostage", number) for number in "12"]
    assert fates == [["kill"], ["release", "kill"]]
    realm.hurt("ram-2", 3).next_month()
    assert realm.choices("wolf", "settle_hostage", "1") == ["release", "kill"]


def test_ge_113_ge_117_a_ceremonys_question_comes_before_plannings_own():
    assert "marry?" in prompts(courted(), "cat")[0].text
    assert "challenges Celia of Cat" in prompts(called_out(), "cat")[0].text


def test_ge_113_ge_117_no_two_answers_have_like_buttons():
    realm = courted()
    realm.build("sword", "chapel", "sword-1")
    realm.build("wolf", "arena")
    realm.act("sword", "marry", ["sword-1", "cat-3"])
    realm.act("wolf", "hold_duel", "wolf-1", "cat-2")
    for action in ("accept", "decline"):
        assert len(set(buttons(realm, "cat", action))) == 3


def test_ge_113_a_small_table_waits_for_the_answer_to_a_proposal_of_marriage():
    realm = courted()
    seal_all(realm)
    assert realm.awaited == ["cat"]
    realm.act("cat", "accept")
    assert realm.game.nobles["cat-1"].spouse == "ram-1"
    assert realm.game.current(WriteOrders)


def test_ge_113_a_hall_is_told_of_a_marriage_that_planning_overtakes():
    assert courted(18).war_room().told("is off")


def test_ge_114_a_scheme_on_ones_own_house_costs_nothing_though_housemates_are_wed():
    realm = Realm().wed("cat-1", "cat-2").rich("cat-1", 0).rich("cat-2", 1)
    assert realm.strike("black-powder", "cat").game.stocks.get("cat-2", "Power") == 1


def test_ge_114_attacking_an_in_law_costs_one_power_a_month():
    realm = Realm().wed("cat-2", "ram-2").put("zen", cat=2, ram=1).put("inn", cat=2, ram=1)
    realm.war_room().act("ram", "tick", "cat")
    assert realm.next_month().powers("cat", "ram") == [1, 3]


def test_case_20_ge_114_ge_120_a_hostage_taken_from_an_in_law():
    realm = Realm(8).wed("wolf-2", "bear-2").rich("wolf-1", 5).rich("bear-1", 4)
    realm.give("bear", "keyhole", "rat-run")
    realm.send("East", "wolf-1").act("wolf", "write_scheme", "capture-hostage", "bear")
    realm.underground().game.schemes[0].advancement = 3
    [hostage] = realm.next_month().game.hostages
    assert (realm.powers("wolf", "bear"), realm.favors("bear"), realm.favors("wolf")) == (
        [4, 4],
        1,
        0,
    )
    assert (hostage.power, len(realm.game.cards[hostage.stake])) == (1, 1)
