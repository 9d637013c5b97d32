"""Selling and trading."""

import pytest

from tests.games.revenge.positions import FUNDS, A, B, C, Galaxy, reign
from throneroom_revenge.pack.rows import TAXES
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import ARMIES, BOMBS, CASH, EMPEROR


@pytest.mark.parametrize("how", ["by landing", "by rebirth"])
def test_rv_70_intelligence_sold_with_no_emperor_waits_in_the_taxes_for_the_next(how):
    t = Galaxy()
    t.deal(A, "audit")
    t.act(A, "sell_cards", ["audit"])
    assert (t.gain(A), t.game.cash(TAXES), t.game.held_cards(TAXES)) == (400, 0, ["audit"])
    assert t.view().shades[TAXES].tip.endswith("It holds $0 and 1 card.")
    if how == "by landing":
        t.land(B, "palace")
        t.act(B, "take_throne")
    else:
        t.cast(B, EMPEROR)
    assert (t.game.held_cards(B), t.game.held_cards(TAXES)) == (["audit"], [])


def test_rv_70_the_emperor_buys_only_intelligence_and_cannot_sell_his_own():
    t = reign()
    t.deal(C, "audit", "kill")
    assert t.choices(C, "sell_cards") == ["kill"]
    assert deeds.means(t.game, C) == 2000 + 10 * 50 + 100
    t.deal(A, "frame-up")
    t.turn(A)
    t.act(A, "sell_cards", ["frame-up"])
    assert (t.gain(A), t.game.cash(C), t.game.held_cards(A)) == (200, 2000, [])


@pytest.mark.parametrize(("garrison", "may_die"), [("zonk", False), ("barsoom", True)])
def test_rv_70_rv_72_a_debt_in_armies_counts_garrisons_and_cannot_be_bought_off(garrison, may_die):
    t = Galaxy()
    t.own(B, garrison, armed=True)
    t.fund(B, FUNDS, 0)
    t.deal(A, "conscription")
    t.act(A, "play_card", "conscription", B)
    assert {"raise_cash", "give_up"} & set(t.offers(B)) == ({"give_up"} if may_die else set())
    if may_die:
        t.act(B, "give_up")
        assert (t.game.armies(TAXES), t.game.cash(TAXES)) == (2, 0)


def test_rv_70_the_banks_prices():
    t = Galaxy()
    t.own(A, "utopia", armed=True)
    t.give_bomb(A)
    t.sell(A, {"utopia": 1})
    t.sell(A, {ARMIES: 2, BOMBS: 1})
    assert (t.gain(A), t.recruits(A), t.game.owner("utopia")) == (1350, 3, "")
    for card, price in {
        "either-2-3": 400,
        "null": 100,
        "kill": 500,
        "tip-off": 200,
        "audit": 400,
    }.items():
        before = t.gain(A)
        t.deal(A, card)
        t.act(A, "sell_cards", [card])
        assert t.gain(A) - before == price
    assert "roll_two" in t.offers(A)


def test_rv_71_everything_trades_and_offered_cards_are_shown_to_the_partner():
    t = Galaxy()
    t.deal(A, "kill", "null")
    t.own(B, "zonk")
    t.give_bomb(B)
    t.act(A, "trade", B, {CASH: 700, "momentum": 1}, {"zonk": 1, ARMIES: 2, BOMBS: 1})
    t.act(A, "pick_cards", ["kill"])
    assert t.hand(B).blocks[0].cards == ["kill"]
    assert "kill" not in str(t.hand(C))
    t.act(B, "accept")
    assert (t.gain(B), t.game.held_cards(B)) == (700, ["kill"])
    assert (t.game.deeds(A), t.recruits(A), t.game.bombs(A)) == (["zonk"], 2, 1)


def test_rv_71_side_deals_are_an_option():
    assert Galaxy().refusal(B, "trade", C).rule == "RV-71"
    t = Galaxy(side_deals="on")
    t.act(B, "trade", C, {CASH: 5}, {})
    t.act(C, "accept")
    assert t.gain(C) == 5


def test_rv_71_rv_72_a_debtor_out_of_turn_may_deal_with_anyone():
    t = Galaxy()
    t.fund(B, 0, 1)
    t.deal(A, "audit")
    t.act(A, "play_card", "audit", B)
    t.act(B, "trade", C, {ARMIES: 1}, {CASH: 300})
    t.act(C, "accept")
    assert (t.game.cash(TAXES), t.game.alive(B)) == (300, True)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (["sell_cards", ["audit"]], "Sell 'Audit' for $400?"),
        (["sell", ["zonk"]], ""),
        (["sell", [], {ARMIES: 2}], ""),
        (["trade", B, {"zonk": 1}, {}], "Give Saucer Zonk, for nothing in return?"),
        (["trade", B, {"zonk": 1}, {CASH: 50}], ""),
        (["roll_two"], ""),
        (["arm", ["zonk"]], ""),
        (["play_card", "audit", B], ""),
    ],
)
def test_a_gift_is_confirmed_and_what_its_form_has_just_shown_is_not(move, words):
    t = Galaxy()
    t.own(A, "zonk")
    t.deal(A, "audit")
    assert t.options(A, *move).warning == words


def test_rv_71_a_counter_offer_turns_the_table_and_returns_the_cards_laid_out():
    t = Galaxy()
    t.own(B, "zonk")
    t.deal(A, "audit")
    cards = {t.game.components.deck_of("audit"): 1}
    t.act(A, "trade", B, cards, {"zonk": 1})
    assert [p.suggested for p in t.options(B, "counter").parties] == [{"zonk": 1}, cards]
    assert "same terms" in t.refusal(B, "counter", {"zonk": 1}, cards).text
    t.act(B, "counter", {"zonk": 1}, {CASH: 100, **cards})
    assert (t.awaited, t.game.held_cards(A)) == ([A], ["audit"])
    t.act(A, "accept")
    assert (t.game.owner("zonk"), t.gain(B), t.game.held_cards(B)) == (A, 100, ["audit"])


def test_rv_21_a_deal_foretells_the_rents_that_follow_from_it():
    t = Galaxy()
    t.own(A, "zonk")
    t.own(B, "mung", "fugg", "utopia", "fledermaus")
    lots = {}, {"mung": 1, "fugg": 1, "utopia": 1}
    mine, theirs = t.options(A, "trade", B, *lots).parties
    assert mine.effects[0].text == "Completes the light red system: rents ×4 (Zonk $100 to $400)"
    assert theirs.effects[1].text == (
        "Breaks up the orange system: rents halve (Fledermaus $250 to $125)"
    )
    t.act(A, "trade", B, *lots)
    t.act(B, "accept")
    assert [deeds.rent(t.game, deed) for deed in ("zonk", "fledermaus")] == [400, 125]
