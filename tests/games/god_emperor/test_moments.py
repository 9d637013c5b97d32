"""What is staged, and what its opening keeps back."""

from tests.games.god_emperor.realm import FINE, Realm, rising
from tests.games.god_emperor.war import War


def staged(table, rule):
    return [line.moment for line in table.log if line.moment and line.rule == rule]


def opening(moment):
    return moment.stakes, moment.who, [(side.name, side.note) for side in moment.sides]


def battle(*zeal):
    war = War(3).put("zen", cat=2, wolf=2)
    war.game.people = {"cat": "Ann", "wolf": "Ben"}
    for house in zeal:
        war.give(house, "holy-fervour")
        war.act(house, "play_favor", "holy-fervour", "zen")
    return war.resolve()


def test_ge_14_a_battle_is_staged_once_between_people():
    [moment] = staged(battle("wolf"), "GE-14")
    assert (moment.stakes, moment.result) == ("Battle for Zen", "Ben wins Zen")
    assert [(s.name, s.total, s.won) for s in moment.sides] == [("Ann", 2, False), ("Ben", 3, True)]


def test_ge_22_a_betrayal_is_staged_from_the_reveal_to_the_coronation():
    war = War(3).put("amn", cat=12)
    war.game.people = {"cat": "Ann"}
    war.act("cat", "betray")
    moments = [line.moment for line in war.resolve().log if line.moment]
    assert [(moment.result, moment.weight) for moment in moments] == [
        ("Ann betrays the Sovereign! Nobody marches", "event"),
        ("The Immortals fall, each killing one betrayer", "event"),
        ("A coup! Ann seizes the Court", "climax"),
        ("Long live Ann's Cato!", "climax"),
    ]


def test_ge_32_a_vote_opens_alike_whichever_way_it_goes():
    def count(*ayes):
        realm = Realm().court("cat-1", "wolf-1", "ram-1")
        realm.act("cat", "propose", *FINE)
        return staged(realm.vote(*ayes), "GE-32")[0]

    passed, failed = count("cat", "ram"), count("cat")
    assert opening(passed) == opening(failed)
    assert (passed.result, failed.result) == ("Fines passes", "Fines fails")
    assert [side.total for side in passed.sides] == [2, 1]


def test_ge_34_an_uprising_is_counted_against_what_it_needs():
    [moment] = staged(rising(Realm().court("cat-1", "wolf-1", "ram-1")), "GE-34")
    assert ([side.total for side in moment.sides], moment.result) == ([1, 2], "The Uprising fails")


def test_ge_79_a_scheme_is_staged_alike_whoever_wrote_it():
    def strike(author, kind):
        realm = Realm()
        realm.lay(author, kind, "wolf", advancement=9)
        return [line for line in realm.next_month().log if line.moment and line.moment.cards]

    for kind in ("spread-rumors", "forged-order", "capture-hostage"):
        [line] = strike("cat", kind)
        assert [line] == strike("ram", kind)
        assert (line.moment.cards, line.moment.who) == ((kind,), ())
    assert strike("cat", "espionage") == []


def test_ge_79_the_card_table_is_gone_before_a_scheme_strikes():
    realm = Realm().plot("spread-rumors", "wolf")
    realm.watch = True
    while not staged(realm, "GE-83"):
        before = realm.view()
        realm.skip()
    assert "felt" not in before.tokens
