"""Only real questions are asked, and what cannot be done says why."""

import pytest

from tests.games.space_opera.positions import CHURCH, ROYAL, Position, holding


def test_so_28_a_roll_without_a_modifier_is_thrown_at_once_whatever_is_held():
    table = holding("envoy", kalban="aurel")
    table.do("recruit_population", dice=[2, 3])
    assert table.game.tray.faces == [2, 3]


def test_so_28_a_roll_with_a_modifier_is_thrown_at_once_too():
    table = Position(kalban="aurel")
    table.deal(ROYAL, "envoy", "envoy")
    table.do("play", "envoy", "recruit-population", [])
    assert (len(table.game.tray.faces), table.held(ROYAL)) == (4, ["envoy"])


def test_so_22_so_32_moving_a_box_stops_the_roll():
    table = Position(kalban="aurel")
    table.do("recruit_population", dice=[2, 3])
    assert table.choices("stop_and_move", "aurel/5") == ["church", "royal"]
    table.do("stop_and_move", "aurel/5", "royal")
    assert (table.game.boxes("aurel")[4], table.game.deeds, table.slots) == ("royal", [], 1)


def test_so_47_so_32_a_sway_that_a_box_stops_asks_for_its_other_steps():
    table = Position(kalban="aurel")
    table.do("use_power", "bread-and-circuses", dice=[4, 4, 3, 3, 3, 3])
    table.do("stop_and_move", "aurel/5", "royal")
    assert table.prompt(ROYAL).endswith("1 step left.")
    table.do("choose", "aurel/4", "royal")
    assert (table.game.boxes("aurel")[3:], table.game.deeds) == (["royal", "royal"], [])


@pytest.mark.parametrize(("action", "dice"), [("recruit_population", [3, 3]), ("seek", [5, 3])])
def test_so_30_no_box_moves_without_a_success_or_for_another_roll(action, dice):
    table = Position(kalban="aurel")
    table.do(action, dice=dice)
    assert table.barred("stop_and_move", "aurel/5", "royal").text.startswith("This roll moves no")


@pytest.mark.parametrize(
    ("replies", "asked"), [(["pass_and_hinder"], False), (["let_pass", "hinder"], True)]
)
def test_so_31_a_rival_who_passes_and_hinders_is_not_asked_for_wealth(replies, asked):
    table = Position(kalban="aurel", svelk="aurel")
    table.deal(CHURCH, "coup")
    table.fund("svelk", 1)
    table.do("recruit_population", dice=[4])
    for reply in replies:
        table.act(CHURCH, reply)
    assert (CHURCH in table.awaited) == asked


@pytest.mark.parametrize(
    ("reply", "asked"), [(["buy_success", "renard"], [ROYAL]), (["keep_wealth"], [CHURCH])]
)
def test_so_31_rivals_are_asked_after_the_roller_and_only_about_a_die_that_is_left(reply, asked):
    table = Position(kalban="aurel", renard="aurel", baluvula="aurel")
    for citizen in ("kalban", "renard", "baluvula"):
        table.fund(citizen, 1)
    table.do("recruit_population", dice=[4, 3])
    keys = [item.shortcut.answers for item in table.view().stage[1].items]
    assert (table.awaited, keys) == ([ROYAL], [("kalban",), ("renard",)])
    table.do(*reply)
    assert table.awaited == asked
    if asked == [CHURCH]:
        assert [o.action for o in table.shared_prompt(CHURCH).offers if o.main] == ["keep_wealth"]


def test_so_28_only_its_holder_is_reminded_of_a_modifier_that_suits_a_roll():
    table = Position(kalban="aurel")
    table.deal(ROYAL, "envoy", "tutor", "coup")
    assert table.prompt(ROYAL).endswith("To add Envoy, play it before you roll.")
    assert table.shared_prompt(ROYAL).text == "Kalban has 2 actions left."


def test_so_22_a_bloc_that_is_too_far_says_how_far():
    table = Position(kalban="aurel")
    table.do("recruit_population", dice=[2, 3])
    why = table.barred("stop_and_move", "aurel/5", "senate")
    assert (why.rule, why.text.partition(",")[0]) == ("SO-22", "Senate is 2 steps away")


def test_so_17_a_shared_screen_says_how_to_choose_from_a_secret_draw():
    table = Position(renard="aurel")
    table.carry("activate_planet", dice=[3, 3, 2, "dunst", "gurst"])
    assert table.prompt(ROYAL) == "Choose a planet from those drawn."
    assert "in secret in your Hand" in table.shared_prompt(ROYAL).text


def test_so_59_a_free_journey_says_what_makes_it_free():
    table = Position(kalban="hyph")
    assert table.options(ROYAL, "travel", "kalban").question.endswith("Leaving Hyph is free.")


def test_so_29_a_throw_says_who_hindered_it():
    table = Position(kalban="aurel", svelk="aurel")
    table.do("recruit_population", dice=[3])
    table.act(CHURCH, "hinder")
    assert table.moments[-1].stakes.endswith("hindered by Svelk")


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
    assert text == "First government: chosen. Boxes: as the government, Navy."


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


@pytest.mark.parametrize(
    ("others", "keys"),
    [
        (["caan"], ["Nobody", "Caan"]),
        (["kata", "svelk"], ["Nobody", "Kata", "Svelk", "Kata and Svelk"]),
        (["caan", "kata", "angel"], ["Nobody", "Caan", "Kata", "Angel", "Caan and Angel"]),
        (["caan", "renard", "angel"], ["Nobody", "Caan", "Renard", "Angel", "All 3"]),
    ],
)
def test_so_27_a_drag_has_keys_for_no_rider_for_each_and_for_the_seats_own(others, keys):
    table = Position(kalban="aurel", **dict.fromkeys(others, "aurel"))
    outlook = table._match.outlook()
    prompt = outlook.prompts(ROYAL)[0].id
    sequel = outlook.options(ROYAL, prompt, "travel", ["kalban"], look_ahead=True).sequels["labica"]
    assert [option.label for option in sequel.options] == keys
    table.do("travel", "kalban", "labica", sequel.answers[0])
    assert table.game.present("labica") == ["kalban"]
