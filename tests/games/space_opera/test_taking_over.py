"""At one screen the next seat's first move stands for Done. Nowhere else can it cut in."""

import pytest

from tests.games.space_opera.positions import ROYAL, Position, holding
from throneroom.protocol.commands import Undo
from throneroom.protocol.messages import Look
from throneroom.table.views.cache import ViewCache
from throneroom_space_opera.state import DONE


@pytest.fixture
def seated(lay):
    """A table at which Royal has spent both actions, and the seat that is next."""

    def seated(royals, others, card="patron", *more):
        position = holding(card, kalban="aurel", kata="mevtu")
        position.deal(ROYAL, *more)
        match = position._match
        laid = lay(match.loaded.box, [royals if s == ROYAL else others for s in match.game.seats])
        laid.table.views = ViewCache(match)
        laid.act(ROYAL, "rest", "wealth")
        return laid, match.game.owner("kata")

    return seated


def offers(wire, seat):
    return {offer.action for p in wire.screen.prompts if p.seat == seat for offer in p.offers}


def test_so_6_at_one_screen_the_next_seat_begins_and_the_last_citizen_is_done(seated):
    laid, rival = seated("here", "here")
    assert {"activate", "set_off", "open_with"} <= offers(laid.host, rival)
    laid.act(rival, "set_off", "kata", "notana")
    game = laid.game
    assert game.statuses.has("kalban", DONE)
    assert (game.spotlight.citizen, game.spotlight.slots, game.where("kata")) == (
        "kata",
        1,
        "notana",
    )


@pytest.mark.parametrize("kinds", [("here", "remote"), ("remote", "here"), ("phone", "here")])
def test_so_11_nobody_at_another_screen_can_cut_a_free_card_short(seated, kinds):
    laid, rival = seated(*kinds)
    wire = laid.wires.get(rival, laid.host)
    assert "activate" not in offers(wire, rival)
    assert wire.do(laid.command(rival, "activate", "kata")).refusal == "It is not your move yet."
    assert laid.table.match.awaited() == [ROYAL]


def test_so_11_undoing_a_takeover_gives_the_free_card_back(seated):
    laid, rival = seated("here", "here")
    laid.act(rival, "activate", "kata")
    assert laid.host.screen.me.can_undo == rival
    assert not laid.host.do(Undo(rival)).refusal
    laid.act(ROYAL, "play", "patron")


def test_a_takeover_that_rolled_stands(seated):
    laid, rival = seated("here", "here")
    laid.act(rival, "open_with", "kata", "seek")
    assert laid.host.do(Undo(rival)).refusal == "There is no move that can be taken back."


def test_only_the_next_seat_can_start_from_its_open_hand(seated):
    laid, rival = seated("here", "here")
    for seat in laid.game.seats:
        laid.host.ask(Look("open", seat, curtain=True))
        assert ("activate" in offers(laid.host, rival)) == (seat == rival)
    laid.host.ask(Look("open", rival, curtain=True))
    laid.act(rival, "activate", "kata")
    assert laid.game.spotlight.citizen == "kata"


def test_so_11_passing_the_second_action_keeps_the_free_card():
    table = holding("patron", kalban="aurel", kata="mevtu")
    table.do("travel", "kalban", "labica")
    table.do("pass_action")
    assert table.prompt(ROYAL) == "Kalban is done, unless you play a free card."
    table.do("play", "patron")


def behind_the_curtain(seated, card):
    laid, _ = seated("here", "here", card, "clinic")
    laid.publisher.staging.pace = 1
    laid.host.ask(Look("open", ROYAL, curtain=True))
    return laid


def test_a_journey_made_behind_the_curtain_waits_for_the_room(seated):
    laid = behind_the_curtain(seated, "fast-transport")
    laid.act(ROYAL, "play", "fast-transport", "labica")
    assert laid.host.screen.room.calling_back and not laid.host.screen.me.looking_as


@pytest.mark.parametrize("played", [False, True])
def test_hide_calls_the_room_back_if_it_has_missed_something(seated, played):
    laid = behind_the_curtain(seated, "patron")
    if played:
        laid.act(ROYAL, "play", "patron")
    assert laid.host.screen.me.looking_as == ROYAL
    laid.host.ask(Look("hide", None))
    assert laid.host.screen.room.calling_back == played
    laid.host.ask(Look("back", None, curtain=True))
    assert not laid.host.screen.room.calling_back


def test_so_21_a_closed_hand_has_the_same_button_to_block_whatever_it_holds():
    prompts = []
    for card in ("red-tape", "patron"):
        table = Position(kalban="aurel", kata="aurel")
        table.deal(rival := table.seat_of("kata"), card)
        table.do("seek")
        prompts.append(table.shared_prompt(rival))
    assert prompts[0] == prompts[1]
    assert [each.offer.label for each in prompts[0].withheld if each.secret] == ["Block it"]
