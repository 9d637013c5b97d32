"""What each screen is sent, and what it is not."""

from typing import ClassVar

import pytest

from tests.games.god_emperor.boxes import WAR_ROOM as BOX
from tests.toys.bluff import BLUFF
from tests.toys.landlords import LANDLORDS
from tests.toys.shelf import toy_box
from throneroom.protocol import commands as c
from throneroom.protocol import messages
from throneroom.sdk import Game, Step, action
from throneroom.testing.direct_client import DirectClient

PEOPLE = ["remote"] * 3
CAT_ARMY = "unit:cat@amn"


def test_a_secret_order_sends_the_others_nothing_at_all(lay):
    laid = lay(BOX, PEOPLE)
    others = [laid.host, laid.wires["wolf"], DirectClient(laid.publisher)]
    before = [len(wire.received) for wire in others]
    laid.act("cat", "move", CAT_ARMY, "zen", 2)
    laid.act("cat", "tick", "wolf")
    laid.act("cat", "betray")
    assert [len(wire.received) for wire in others] == before


def test_what_a_seat_is_sent_does_not_depend_on_anothers_secrets(lay):
    def bytes_for_wolf(*cats_moves):
        laid = lay(BOX, PEOPLE)
        wolf = laid.wires["wolf"]
        for move in cats_moves:
            laid.act("cat", *move)
        laid.act("cat", "seal")
        wolf.do(laid.command("wolf", "recruit", "chi", 1), "the-same-id-in-both")
        wolf.do(laid.command("wolf", "recruit", "amn", 1), "the-same-id-in-both-2")
        laid.history(wolf)
        wolf.leave()
        return wolf.received + DirectClient(laid.publisher, "Wolf", tokens=["wolf"]).received

    scheming = [("move", CAT_ARMY, "zen", 2), ("betray",), ("recruit", "zen", 1), ("strike", "1")]
    assert bytes_for_wolf() == bytes_for_wolf(*scheming)


def test_history_is_the_game_as_that_seat_saw_it(lay):
    laid = lay(BOX, PEOPLE)
    cat, wolf = laid.wires["cat"], laid.wires["wolf"]
    laid.act("cat", "move", CAT_ARMY, "zen", 2)
    laid.act("cat", "strike", "0")
    assert (laid.history(cat).moments, laid.history(wolf).moments) == (3, 1)
    assert [stroke.route for stroke in laid.history(cat, 1).private.hand.strokes] == [
        ("amn", "zen")
    ]
    assert laid.history(laid.host).private.hand is None
    assert not any("You draw" in line.text for line in laid.history(laid.host).lines)


def test_a_shared_screen_sees_one_seat_at_a_time_and_only_on_request(lay):
    laid = lay(BOX, ["here", "here", "sensible"])
    host = laid.host
    assert host.screen.private.hand is None
    assert [(p.seat, p.awaited, p.offers) for p in host.screen.prompts] == [
        ("cat", True, []),
        ("wolf", True, []),
    ]
    move = laid.command("cat", "move")
    assert "secret" in host.ask(messages.Options("o", "cat", move.prompt, "move")).refusal
    host.ask(messages.Look("l", "cat"))
    assert any("You draw" in line.text for line in host.screen.log)
    host.ask(messages.Look("l", None))
    assert host.screen.private.hand is None
    assert not any("You draw" in line.text for line in host.screen.log)


class Lobby(Game[None]):
    pass


class Bribe(Step[Lobby]):
    aside: ClassVar[bool] = True

    def waits_for(self, game):
        return ["ann"]

    def headline(self, game):
        return "Ann is offered a bribe."

    @action("T-1", "Take it", public=True)
    def take(self, game, ask):
        ask.commit()


@pytest.mark.parametrize(("ann", "called"), [("here", [("ann", "", [])]), ("phone", [])])
def test_a_shared_screen_calls_its_own_seat_aside_without_saying_why(lay, ann, called):
    host = lay(toy_box("bribe", Lobby, lambda game: game.then(Bribe())), [ann, "here"]).host
    assert [(p.seat, p.text, p.offers) for p in host.screen.prompts if p.awaited] == called
    assert not host.screen.status.waiting_for
    assert "bribe" not in repr(host.screen)


def test_the_big_screen_makes_a_phones_public_moves_but_sees_none_of_its_secrets(lay):
    laid = lay(LANDLORDS, ["phone", "remote"])
    assert not laid.host.do(laid.command("ann", "walk", "pawn-ann", "b")).refusal
    assert not laid.host.do(c.Undo("ann")).refusal
    assert laid.host.ask(messages.Look("l", "ann")).refusal
    assert laid.host.do(c.Resign("ann")).refusal

    war = lay(BOX, ["phone", "here", "remote"])
    assert "secret" in war.host.do(war.command("cat", "seal")).refusal
    assert (war.host.screen.me.shared, war.host.screen.private.hand) == (True, None)
    assert [prompt.seat for prompt in war.host.screen.prompts] == ["wolf"]


def test_the_big_screen_is_not_told_which_phone_has_yet_to_react(lay):
    laid = lay(BLUFF, ["phone"] * 3)
    laid.act("ann", "accuse", "bob")
    frames = len(laid.host.received)
    laid.act("bob", "let_pass")
    assert len(laid.host.received) == frames


def test_with_open_hands_everyone_sees_every_hand(lay):
    laid = lay(BLUFF, ["phone", "remote"], open_hands=True)
    hands = DirectClient(laid.publisher).screen.room.open_hands
    assert hands["bob"].blocks[0].cards == laid.game.cards["bob"]
    assert not laid.host.do(laid.command("ann", "accuse", "bob")).refusal
    assert laid.host.do(laid.command("bob", "let_pass")).refusal


def test_when_a_sharer_leaves_the_other_seats_secrets_stay_hidden_until_asked_for(lay):
    laid = lay(BOX, ["here", "here", "remote"])
    laid.host.ask(messages.Look("l", "cat"))
    laid.host.do(c.Reseat("cat", "sensible"))
    assert laid.host.screen.private.hand is None
    laid.host.ask(messages.Look("l", "wolf"))
    assert (laid.host.screen.me.looking_as, laid.host.screen.me.shared) == ("wolf", False)


def test_no_hand_is_shown_before_the_game_starts(lay):
    guest = DirectClient(lay(BOX, ["open"] * 3).publisher)
    guest.do(c.Sit("cat"))
    assert guest.screen.private.hand is None
    assert not any("You draw" in line.text for line in guest.screen.log)
