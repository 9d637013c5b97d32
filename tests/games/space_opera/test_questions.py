"""Only real questions are asked, and what cannot be done says why."""

import pytest

from tests.games.space_opera.positions import ROYAL, Position, holding


def test_so_28_a_roll_without_a_modifier_is_thrown_at_once_whatever_is_held():
    table = holding("envoy", kalban="aurel")
    table.do("recruit_population", dice=[2, 3])
    assert table.game.tray.faces == [2, 3]


@pytest.mark.parametrize(
    ("move", "dice", "asked"),
    [
        (["no_confidence"], [1, 4, 2], False),
        (["no_confidence"], [2, 2, 2], True),
        (["play", "coup"], [1, 2, 2], True),
        (["play", "coup"], [1, 1, 2], False),
        (["recruit_population"], [2, 3], True),
    ],
)
def test_so_32_a_roll_ends_unasked_only_when_more_successes_are_useless(move, dice, asked):
    table = holding("coup", caan="cristal")
    table.fund("caan", 1)
    table.do(*move, dice=dice)
    assert ("reroll" in table.offers(ROYAL), bool(table.game.roll)) == (asked, asked)


@pytest.mark.parametrize("card", ["patron", "coup"])
def test_so_11_a_spent_activation_waits_alike_whatever_is_held(card):
    table = holding(card, kalban="aurel", kata="mevtu")
    table.do("rest", "wealth")
    prompt = table.shared_prompt(ROYAL)
    assert (prompt.deadline, [offer.action for offer in prompt.offers]) == (None, ["done"])
    assert [each.offer.label for each in prompt.withheld if each.offer.listed] == ["Play a card"]
    table.do("done")
    assert table.game.spotlight.citizen == "kata"


def test_a_planet_whose_boxes_follow_its_government_says_so():
    text = Position(kalban="aurel")._match.loaded.scenery.cards["tollen"].text
    assert text == "First government: chosen. Boxes: the same, Navy."


def test_so_11_free_cards_follow_one_another_after_both_actions():
    table = Position(kalban="aurel")
    table.deal(ROYAL, "patron", "patron")
    table.do("rest", "wealth")
    table.do("play", "patron")
    assert table.choices("play") == ["patron"]


def test_so_19_so_21_no_confidence_and_cards_keep_their_buttons_and_say_why_not():
    table = holding("tutor", kalban="aurel")
    vote, card = map(table.withheld().get, ("no_confidence", "play"))
    assert vote.why_not == "The Royal government is still backed by 2 population boxes."
    assert (vote.rule, card.offer.starts_with) == ("SO-19", "card")
    why = table.barred("play", "tutor").text
    assert why == "Tutor adds to intelligence rolls, and Kalban can make none now."
    assert list(holding("coup", caan="cristal").withheld()) == ["activate_planet", "seek"]


def test_a_shared_screen_offers_to_play_a_card_alike_whatever_is_held():
    prompts = [holding(card, caan="cristal").shared_prompt(ROYAL) for card in ("coup", "red-tape")]
    assert prompts[0] == prompts[1]
    assert [(w.offer.action, w.secret) for w in prompts[0].withheld][-1] == ("play", True)
