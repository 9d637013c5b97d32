"""A move that would cost more than a newcomer thinks says so first."""

import pytest

from tests.games.god_emperor.realm import Realm
from throneroom.engine.bots.hints import advice
from throneroom_god_emperor.state import POWER


def test_more_minions_than_a_scheme_needs_are_not_spent_in_silence():
    realm = Realm()
    scheme = realm.lay("cat", "espionage", "wolf")
    realm.underground("cat-1").deal(cat="blue-rock blue-paper red-rock")
    cards = realm.minions("cat")
    assert not realm.options("cat", "advance", scheme.id, cards[:2]).warning
    warning = realm.options("cat", "advance", scheme.id, cards).warning
    assert warning.startswith("You are spending 3, and it needs 2.")


def test_an_uprising_with_power_tied_says_that_all_may_lose():
    warning = Realm().court("cat-1", "wolf-1").options("cat", "rise").warning
    assert "Unless one House leads by the end of the last month, all lose." in warning


@pytest.mark.parametrize("lead", [0, 1])
def test_the_advice_to_rise_in_the_last_month_says_if_power_is_tied(lead):
    realm = Realm(3, months="2").next_month()
    for house in realm.game.houses:
        realm.game.stocks.set(realm.game.treasury(house), POWER, 2 + lead * (house == "wolf"))
    match = realm.court("cat-1", "wolf-1")._match
    play = advice(match, match.outlook(), "cat")
    assert play.action == "rise"
    assert ("Power was tied as the rooms opened" in play.why) == (not lead)


def test_the_question_after_a_tap_on_a_region_says_that_it_recruits():
    realm = Realm(3).war_room()
    question = realm.options("cat", "recruit", "amn").question
    assert question == "Recruit how many in Amn? Each takes an order."
