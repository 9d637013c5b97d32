"""Gifts and deals."""

import pytest

from tests.games.seven_worlds.empire import (
    KARN,
    OON,
    RIME,
    VEX,
    Empire,
    just_now,
    replace,
)
from throneroom.table.views.cache import ViewCache
from throneroom_seven_worlds.pack.terms import CUBES, GOODS
from throneroom_seven_worlds.state import held

GIFT, DEAL = ({},), ({"Zing": 1},)


def offering(*terms):
    table = Empire()
    table.give(KARN, rp=5)
    table.give(OON, zing=1)
    warning = table.options(KARN, "trade", OON, {"RP": 3}, *terms).warning
    table.act(KARN, "trade", OON, {"RP": 3}, *terms)
    return table, warning


def test_sw4_sw5_tokens_and_cubes_change_hands_and_nothing_else_does():
    table = Empire()
    table.unit("Rocket", KARN, "ivory-hall", yellow=1)
    for good in GOODS:
        table.game.stocks.set(KARN, good, 2)
    table.favour(KARN, hidden=[4])
    offered = {option.id for option in table.options(KARN, "trade", OON).options}
    tokens = "RP,Fuel,Zing,Widgets,Tribute,Engines,Weapons,minions,science dice,Unobtanium"
    assert offered == {*tokens.split(","), *CUBES, "favour-4"}
    table.act(KARN, "trade", OON, dict.fromkeys(offered, 1), {})
    table.act(OON, "accept_deal")
    assert table.game.stocks.of(OON) == dict.fromkeys(offered - {"favour-4"}, 1)
    assert table.has(KARN, "RP") == 1 and not table.said("gives", VEX)


def test_sw4_a_deal_needs_a_yes_and_both_sides_goods():
    table = Empire()
    table.give(KARN, rp=3)
    table.favour(OON, hidden=[2, 11])
    for _ in range(2):
        table.act(KARN, "trade", OON, {"RP": 3}, {"Zing": 1, "favour cards": 1})
    assert "accept_deal" not in table.offers(OON)
    table.give(OON, zing=2)
    table.act(OON, "accept_deal", ["favour-2"])
    table.act(OON, "accept_deal", ["favour-11"])  # Karn's RP have gone
    assert (table.has(OON, "RP"), table.has(KARN, "Zing"), table.values(held(KARN))) == (3, 1, [2])


def test_of_two_offers_only_one_has_the_gold_button():
    table = Empire()
    table.give(KARN, rp=2)
    for _ in range(2):
        table.act(KARN, "trade", OON, {"RP": 1}, {})
    offers = [offer for prompt in table._match.outlook().prompts(OON) for offer in prompt.offers]
    assert [offer.main for offer in offers if offer.action == "accept_deal"] == [True, False]


@pytest.mark.parametrize("answer", ["accept_deal", "decline_deal"])
def test_sw4_a_deal_is_answered_once(answer):
    table = Empire()
    table.give(KARN, rp=2)
    table.give(OON, fuel=2)
    table.act(KARN, "trade", OON, {"RP": 1}, {"Fuel": 1})
    table.act(OON, answer)
    assert table.has(OON, "RP") == (answer == "accept_deal") and answer not in table.offers(OON)


def test_sw4_sw99_a_deal_waits_for_the_favour_asked_and_for_a_proposer_who_is_well():
    table = Empire()
    table.give(KARN, rp=1)
    table.act(KARN, "trade", OON, {"RP": 1}, {"favour cards": 1})
    assert "do not have" in table.refusal(OON, "accept_deal").text
    table.favour(OON, hidden=[2])
    table.wound(KARN)
    assert table.refusal(OON, "accept_deal").rule == "SW-99"


def test_sw4_a_gift_asks_first_and_an_exchange_does_not():
    assert "Vatmother Oon 3 RP as a gift" in offering(*GIFT)[1]
    assert offering(*DEAL)[1] == ""


@pytest.mark.parametrize("terms", [GIFT, DEAL])
def test_sw4_an_offer_can_be_withdrawn_until_answered(terms):
    table, _ = offering(*terms)
    for seat, action in ((KARN, "accept_deal"), (KARN, "decline_deal"), (OON, "withdraw_deal")):
        assert table.refusal(seat, action).text == "That is for the other side to say."
    table.act(KARN, "withdraw_deal")
    table.wait(60)
    assert (table.has(KARN, "RP"), table.has(OON, "RP")) == (5, 0)
    assert "withdraws" in just_now(table, OON)


def test_sw4_each_withdraw_button_takes_back_the_offer_that_it_stands_beside():
    table, _ = offering(*GIFT)
    table.act(KARN, "trade", VEX, {"RP": 1}, {})
    items = [i for b in ViewCache(table._match).private(KARN)["hand"]["blocks"] for i in b["items"]]
    [button] = [item["shortcut"] for item in items if "Vex has yet" in item["text"]]
    table._match.act(KARN, button["prompt"], button["action"], [])
    table.wait(60)
    assert (table.has(OON, "RP"), table.has(VEX, "RP")) == (3, 0)


@pytest.mark.parametrize(
    ("terms", "warning"), [(GIFT, ""), (DEAL, "You give Duke Karn 1 Zing, and get 3 RP.")]
)
def test_sw4_accepting_is_confirmed_only_if_it_costs_something(terms, warning):
    table, _ = offering(*terms)
    assert table.options(OON, "accept_deal").warning == warning
    table.act(OON, "accept_deal")
    assert table.has(OON, "RP") == 3 and "withdraw_deal" not in table.offers(KARN)


@pytest.mark.parametrize(("terms", "left", "got"), [(GIFT, 5, 3), (GIFT, 2, 0), (DEAL, 5, 0)])
@pytest.mark.parametrize("bell", [False, True])
def test_sw4_silence_takes_a_gift_that_is_still_there_and_no_deal(terms, left, got, bell):
    table, _ = offering(*terms)
    table.give(KARN, rp=left)
    table.advance() if bell else table.wait(60)
    assert (table.has(KARN, "RP"), table.has(OON, "RP")) == (left - got, got)


def test_sw4_two_offers_at_once_each_show_their_terms_on_their_buttons():
    table = Empire()
    for seat, good in ((KARN, "Fuel"), (VEX, "Zing")):
        table.give(seat, **{good.lower(): 2})
        table.act(seat, "trade", OON, {good: 2}, {"RP": 1})
    table.give(OON, rp=1)
    terms = ["Duke Karn: 2 Fuel for 1 RP", "Captain Vex: 2 Zing for 1 RP"]
    assert table.notes(OON, "accept_deal") == terms
    assert table.notes(OON, "decline_deal") == ["Duke Karn", "Captain Vex"]


@pytest.mark.parametrize("dead", [KARN, OON])
def test_sw4_sw100_an_offer_dies_with_either_party(dead):
    table = Empire(control=True)
    table.give(KARN, rp=1)
    table.act(KARN, "trade", OON, {"RP": 1}, {"Fuel": 1})
    replace(table, dead)
    assert "decline_deal" not in table.offers(OON)
    assert "no deal" in just_now(table, KARN)


def test_sw4_whoever_cannot_accept_a_deal_reads_why():
    table = Empire()
    table.give(KARN, rp=1)
    table.act(KARN, "trade", OON, {"RP": 1}, {"Zing": 1})
    assert "You do not have" in table.banner(OON)
    table.give(OON, zing=1)
    table.give(KARN, rp=0)
    table.act(OON, "accept_deal")
    assert "Duke Karn no longer has" in just_now(table, OON)


def test_sw4_a_refusal_is_told_from_silence():
    table = Empire()
    table.give(KARN, rp=1)
    for asked in (OON, RIME):
        table.act(KARN, "trade", asked, {"RP": 1}, {"Zing": 1})
    table.act(OON, "decline_deal")
    table.wait(60)
    assert "Oon declines" in just_now(table, KARN) and "Rime did not answer" in just_now(
        table, KARN
    )


def test_sw4_a_deal_can_be_countered_without_showing_what_the_other_holds():
    table, _ = offering(*DEAL)
    mine, theirs = table.options(OON, "counter_deal").parties
    assert (mine.suggested, theirs.suggested) == ({"Zing": 1}, {"RP": 3})
    assert {good.most for good in theirs.goods} == {20}
    had = table.game.stocks.get(OON, "RP")
    table.act(OON, "counter_deal", {"Zing": 1}, {"RP": 4})
    assert "accept_deal" not in table.offers(OON)
    table.act(KARN, "accept_deal")
    assert table.game.stocks.get(OON, "RP") == had + 4
