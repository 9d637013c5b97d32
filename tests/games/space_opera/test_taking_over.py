"""At one screen the next seat's first move stands for Done. Nowhere else can it cut in."""

import pytest

from tests.games.space_opera.positions import ROYAL, holding
from throneroom.table.views.cache import ViewCache
from throneroom_space_opera.state import DONE


@pytest.fixture
def seated(lay):
    """A table at which Royal has spent both actions, and the seat that is next."""

    def seated(royals, others):
        position = holding("patron", kalban="aurel", kata="mevtu")
        position.do("rest", "wealth")
        match = position._match
        laid = lay(match.loaded.box, [royals if s == ROYAL else others for s in match.game.seats])
        laid.table.views = ViewCache(match)
        laid.publisher.publish()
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
