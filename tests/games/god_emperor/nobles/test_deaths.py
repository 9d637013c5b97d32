"""Death, inheritance and rank."""

from tests.games.god_emperor.realm import Realm, rising
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.state import SPENT_FAVORS


def test_ge_115_under_the_god_emperor_the_deads_favors_are_discarded():
    realm = Realm().hurt("cat-1", 3)
    realm.give("cat", "keyhole")
    assert realm.next_month().game.cards[SPENT_FAVORS] == ["keyhole"]
    assert realm.game.throne.sovereign == GOD_EMPEROR


def test_ge_115_the_unwed_leave_all_to_the_sovereign_or_the_bank():
    assert Realm().crown("ram-2").hurt("cat-1", 3).next_month().powers("cat", "ram") == [0, 4]
    assert sum(Realm().hurt("cat-1", 3).next_month().powers("cat", "ram", "wolf")) == 4


def test_ge_115_ge_5_a_dead_sovereigns_wealth_does_not_count_and_goes_to_the_successor():
    realm = Realm().crown("cat-1").rich("cat-1", 20).rich("ram-2", 1).hurt("cat-1", 3).next_month()
    assert (realm.game.throne.sovereign, realm.powers("cat", "ram")) == ("ram-1", [0, 23])


def test_ge_115_a_death_is_foretold_and_the_new_leader_and_the_heir_are_named():
    realm = Realm().crown("wolf-1").hurt("wolf-1", 1).rich("ram-1", 5)
    realm.strike("assassinate", "wolf-1")
    assert realm.told("now leads Wolf.")
    assert realm.told("of Ram inherits 2 Power")
    realm = rising(Realm().hurt("cat-1", 2).court("cat-1", "wolf-1"))
    assert realm.told("Cato of Cat will die at the Return.")


def test_ge_116_a_worse_rank_is_not_inherited():
    realm = Realm().wed("cat-3", "ram-1").hurt("cat-3", 3).next_month()
    assert realm.ranks("ram") == [1, 2, 3]
