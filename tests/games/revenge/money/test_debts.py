"""Debts."""

import pytest

from tests.games.revenge.positions import FUNDS, A, B, Galaxy
from throneroom_revenge.pack.rows import TAXES
from throneroom_revenge.rules.money.debt_and_death import owe
from throneroom_revenge.rules.money.selling import least_missed
from throneroom_revenge.state import ARMIES, CASH, EMPEROR


def in_debt(armies):
    t = Galaxy()
    t.own(B, "mirage", "invisible-planet", armed=True)
    t.own(A, "zonk")
    t.fund(A, 100, armies)
    t.land(A, "mirage")
    return t


def test_rv_72_the_creditor_gets_the_worth_of_cards_and_garrisons_too():
    t = Galaxy()
    t.own(B, "mirage", "invisible-planet", armed=True)
    t.own(A, "barsoom", armed=True)
    t.deal(A, "frame-up")
    t.fund(A, 0, 0)
    t.land(A, "mirage")
    t.act(A, "give_up")
    assert t.gain(B) == 100 + 2 * 50 + 200


def test_rv_72_a_debtor_raises_the_cash():
    t = in_debt(armies=16)
    assert t.refusal(A, "give_up").rule == "RV-72"
    deeds = t.options(A, "raise_cash").suggested
    t.act(A, "raise_cash", deeds, t.options(A, "raise_cash", deeds).suggested)
    assert (t.gain(B), t.game.cash(A), t.game.deeds(A)) == (1100, 0, [])


def test_rv_72_the_creditor_gets_what_the_estate_can_raise():
    t = in_debt(armies=2)
    t.act(A, "give_up")
    assert (t.gain(B), t.game.alive(A)) == (400, False)


def test_rv_72_a_debt_in_armies_is_met_by_disarming():
    t = Galaxy()
    t.own(A, "zonk", armed=True)
    t.fund(A, FUNDS, 0)
    t.script("press-gang")
    t.land(A, "fate-1")
    t.act(A, "disarm", ["zonk"])
    assert (t.game.armies(A), t.game.armies(TAXES)) == (1, 3)


def test_rv_72_a_debtor_with_more_than_enough_cannot_choose_to_die():
    t = Galaxy()
    t.own(B, "mirage", armed=True)
    t.fund(B, 0, 0)
    for card in ("audit", "conscription"):
        t.deal(A, card)
        t.turn(A)
        t.act(A, "play_card", card, B)
        assert t.awaited == [B] and t.why(B, "give_up").startswith("RV-72: You own enough")


@pytest.mark.parametrize(("stock", "owed"), [(CASH, 200), (ARMIES, 4)])
def test_rv_72_a_debtor_with_nothing_to_sell_may_still_be_bailed_out(stock, owed):
    t = Galaxy()
    t.fund(A, 0, 0)
    t.call(lambda game: owe(game, A, EMPEROR, owed, "in tax", "RV-13", stock))
    t.act(A, "trade", B, {stock: owed})
    t.act(B, "accept")
    assert t.game.alive(A)
    assert t.game.stocks.get(TAXES, stock) == owed


def test_rv_72_the_suggested_sale_keeps_armies_for_a_levy_until_nothing_else_is_left():
    t = Galaxy()
    t.own(A, "trotski")
    assert least_missed(t.game, A, 1000) == {ARMIES: 16, "trotski": 1}
    assert least_missed(t.game, A, 1300) == {ARMIES: 18, "trotski": 1}


def test_rv_72_a_debtor_is_told_what_he_sells_and_what_giving_up_means():
    t = Galaxy()
    t.own(B, "mirage")
    t.fund(A, 0, 1)
    t.land(A, "mirage")
    assert t.options(A, "raise_cash", {ARMIES: 1}).preview == "+$50"
    assert t.options(A, "give_up").warning.startswith("You will die owing Saucer $275.")
    assert "come back once" in t.options(A, "give_up").warning
    t.game.lives[A].second = True
    assert "out of the game" in t.options(A, "give_up").warning
