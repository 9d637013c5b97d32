"""Bots leave people time for what is about to close, and say why they decline."""

import pytest

from tests.games.revenge.positions import A, B, Galaxy
from throneroom.protocol import messages
from throneroom.table.views.cache import ViewCache
from throneroom_revenge import BOX
from throneroom_revenge.rules.steps import lingerer
from throneroom_revenge.state import CASH


@pytest.fixture
def against_bots(lay):
    def against_bots(position):
        position.game.unhurried.clear()
        laid = lay(BOX, ["remote", "sensible", "sensible"])
        laid.table.views = ViewCache(position._match)
        laid.publisher.publish()
        return laid

    return against_bots


def after_buying(against_bots, action):
    position = Galaxy()
    position.land(A, "zonk")
    laid = against_bots(position)
    laid.act(A, action)
    laid.wait()
    return laid


def is_open(laid):
    return laid.game.turn.seat == B and lingerer(laid.game) == A


def test_a_bot_leaves_a_few_seconds_to_arm_what_was_just_bought(against_bots):
    laid = after_buying(against_bots, "buy")
    laid.wait(4.5)
    assert is_open(laid)
    laid.wait(1)
    assert not is_open(laid)


def test_it_does_not_wait_where_nothing_new_can_be_done(against_bots):
    laid = after_buying(against_bots, "buy_and_arm")
    laid.wait(1)
    assert not is_open(laid)


@pytest.mark.parametrize("sent", [True, False])
def test_it_waits_while_a_move_is_half_made_but_not_for_ever(against_bots, sent):
    laid = after_buying(against_bots, "buy")
    prompt = laid.command(A, "arm").prompt
    assert laid.wires[A].ask(messages.Options("o", A, prompt, "arm", [])).choice
    laid.wait(12)
    assert is_open(laid)
    if sent:
        laid.act(A, "arm", ["zonk"])
    laid.wait(1 if sent else 4)
    assert not is_open(laid) and laid.game.armed("zonk") == sent


def test_a_bots_reason_for_declining_is_said_in_its_name(against_bots):
    position = Galaxy()
    position.own(B, "mung")
    laid = against_bots(position)
    laid.act(A, "trade", B, {CASH: 200}, {"mung": 1})
    laid.wait(1)
    line = laid.wires[A].screen.log[-1]
    assert (line.speaker, line.text) == (
        "Saucer",
        "That is worth more to me. Add $60 and I will agree.",
    )
