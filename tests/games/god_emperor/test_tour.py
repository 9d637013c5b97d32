"""The second lesson, and what a newcomer could not make out in it."""

from random import Random
from types import SimpleNamespace

import pytest

from tests.games.god_emperor.realm import CATS, Realm, rising
from throneroom.engine.bots.hints import advice, coaching
from throneroom.engine.bots.players import Player
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import Move
from throneroom_god_emperor import BOX
from throneroom_god_emperor.bot.advice import _why
from throneroom_god_emperor.rules.underground.attacks import Attacking
from throneroom_god_emperor.rules.underground.laying import Closing


def take_tour(seed):
    """The ended game, its log, and what the coach said in the last month."""
    [options], rng = BOX.later_lessons.values(), Random(seed)
    match, _ = Match.start(load_game(BOX), 3, options, str(seed), pupil=0)
    bots = {seat: Player(match.loaded, "sensible", seat, rng) for seat in ("wolf", "ram")}
    log, said = [], []
    while not match.game.result:
        if match.game.month == 2:
            said.append(coaching(match, match.outlook(), "cat").words)
        if not (awaited := match.awaited()):
            run = skip_to_deadline(match)
        elif (seat := rng.choice(awaited)) in bots:
            run = bots[seat].play(match)
        else:
            play = advice(match, match.outlook(), seat)
            run = match.act(seat, play.prompt, play.action, play.answers)
        log += [line.text for line in run.lines]
    return match.game, "\n".join(log), "\n".join(said)


def victories(seeds):
    won = 0
    for seed in seeds:
        game, log, _ = take_tour(seed)
        assert "Cat proposes Fines" in log and "Cat's Scheme 1 strikes." in log, seed
        won += game.result.winners == ["cat"]
    return won


def test_a_pupil_who_obeys_sees_a_vote_and_a_strike_of_their_own_and_wins():
    assert victories(range(8)) == 8


@pytest.mark.soak
def test_the_tour_keeps_its_promises_whatever_the_seed():
    won = victories(range(400))
    print(f"the pupil wins {won} of 400 tours")
    assert won >= 380


def test_the_coach_gives_no_orders_for_a_room_where_the_pupil_has_nobody():
    _, _, said = take_tour(1)
    assert "You have no noble in the Underground this month" in said
    assert not any(words in said for words in ("Minions advance", "face down", "Drag a shield"))


def test_hints_do_not_write_the_same_proposal_twice():
    realm = Realm(3).court(*CATS)
    for _ in CATS:
        play = advice(realm._match, realm._match.outlook(), "cat")
        realm.act("cat", play.action, *play.answers)
    assert len({terms.kind for terms in realm.game.papers["cat"].values()}) == 3


def test_an_uprising_says_which_power_counts_once_that_has_changed():
    realm = Realm(3).rich("wolf-1", 0).court("cat-1", "cat-2")
    assert "do not count" not in realm.options("cat", "rise").warning
    said = "Cat and Ram tied for Power as the rooms opened"
    warning = realm.rich("ram-1", 3).options("cat", "rise").warning
    assert f"{said}, and changes since then do not count." in warning
    assert f"{said}, so the throne stands empty." in rising(realm).public()


@pytest.mark.parametrize(("nobles", "absent"), [(["cat-1"], 1), (["cat-1", "wolf-1", "ram-1"], 0)])
def test_the_court_says_why_an_absent_house_is_paid(nobles, absent):
    log = Realm(3).send("court", *nobles).next_month().public()
    assert log.count("Even an absent House keeps its pool.") == absent


@pytest.mark.parametrize(("seats", "count"), [(3, 4), (6, 7), (9, 13)])
def test_laws_are_numbered_without_gaps(seats, count):
    game = Realm(seats, lawful=True).law("no-trade").game
    assert [law.number for law in game.laws] == list(range(1, count + 2))


def test_a_laws_marker_bears_no_number_to_be_taken_for_units():
    marker = Realm(3).law("travel-ban", regions=["amn"]).view().tokens["law-5@amn"]
    assert not marker.tag and marker.tip.startswith("Law 5 (Travel Ban)")


def test_an_executed_noble_is_offered_again_as_back_from_death():
    realm = Realm(3).enact("execution", ["wolf-1"]).court("cat-1")
    offered = realm.options("cat", "propose", "execution").options
    assert [option.id for option in offered if "back from death" in option.preview] == ["wolf-1"]


@pytest.mark.parametrize("advancement", [2, 3])
def test_a_table_waits_at_its_close_only_if_a_scheme_is_finished(advancement):
    realm = Realm(3)
    realm.lay("wolf", "spread-rumors", "cat", advancement=advancement)
    match = realm.underground("cat-1").until(Attacking)._match  # a Scenario skips every scene
    match.act("cat", match.openings("cat")[0].prompt, "end_turn", [])
    assert bool(match.game.current(Closing)) == (advancement == 3)


def test_costs_name_their_units():
    realm = Realm(3).send("court", "cat-1").send("shared", "cat-2")
    offered = [
        *realm.options("cat", "propose").options,
        *realm.options("cat", "write_scheme").options,
    ]
    costs = {option.id: option.preview for option in offered}
    assert (costs["tax"], costs["military-ban"]) == ("6 from pools", "3 a month from pools")
    assert (costs["slander"], costs["bribes"]) == ("3 minions", "2 minions each")


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Pick a Scheme to attack", ["Scheme", "attack on a Scheme"]),
        ("Wolf attacks Ram's Scheme 2", ["Scheme"]),
        ("Your attack is 2", ["attack in battle"]),
        ("Ram loses 1 Power: Spread Rumors.", ["Power", "Spread Rumors"]),
        ("Tick Betray Sovereign.", ["Betray Sovereign"]),
    ],
)
def test_a_word_with_two_senses_opens_the_one_that_is_meant(text, terms):
    assert [each.term for each in load_game(BOX).terms.glossary.terms_in(text)] == terms


def test_advice_to_repeat_a_drag_says_that_it_adds_to_the_move():
    realm = Realm(3).war_room()
    realm.act("cat", "move", "unit:cat@amn", "uhh", 2)
    now = SimpleNamespace(game=realm.game, seat="cat")
    again, other = (_why(now, Move("move", "unit:cat@amn", to, 1)) for to in ("uhh", "zen"))
    assert again == "Your Move of 2 is written. Send 1 more, to make 3."
    assert other.startswith("A Move goes one region")
