"""A move that would cost more than a newcomer thinks says so first."""

from tests.games.god_emperor.realm import Realm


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
