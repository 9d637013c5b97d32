"""Picking a Planet, the clean-up, and the end of the game."""

import pytest

from tests.games.pulp_invasion.positions import (
    MARSH,
    ME,
    NO_QUIETUS,
    Position,
    meeting,
    opening,
    searching,
)
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.rules.rounds import CleanUp, Round
from throneroom_pulp_invasion.rules.search import OpenSearch


def test_pi_8_planets_are_turned_up_only_when_none_shows():
    table = Position(planet="")
    table.put(table.game.cards[state.OFFERS][0], state.SEARCHED)
    assert len(table.go(Round()).legal("pick_planet")) == 2
    table.game.cards.move_all(state.OFFERS, state.SEARCHED)
    assert table.go(Round(), script=["P5", "P6", "P7"]).legal("pick_planet") == ["P5", "P6", "P7"]
    table.do("pick_planet", "P6", "planet")
    assert (table.zone(state.PLANET), table.zone(state.OFFERS)) == ("P6", "P5 P7")


def test_pi_8_the_last_planet_is_taken_without_asking():
    table = Position(planet="")
    table.put("P10 P11", state.SEARCHED)
    assert table.go(Round()).zone(state.PLANET) == "P1"


def test_pi_8_pi_38_a_round_is_counted_only_if_it_opens():
    assert opening().game.round == 2
    assert opening(abilities=(0, 0, 5)).game.round == 1


def test_pi_33_engaged_agents_and_events_are_kept():
    table = Position(line="A1C E1D G1S A2C", hand="A3C A3D A3S E1C E1S A1D A1S")
    table.game.outcomes = {"A1C": "engaged", "E1D": "engaged", "G1S": "engaged", "A2C": "evaded"}
    table.go(CleanUp(), Round())
    assert table.game.cards[state.HAND][7:] == ["A1C", "E1D"]
    assert (table.zone(state.DISCARDS), table.zone(state.SEARCHED)) == ("G1S A2C", "P1")


def test_pi_33_a_card_is_kept_and_played():
    table = Position(line="A2D G1S A1C E2S", abilities=(10, 6, 8), dice=MARSH)
    table.game.outcomes = {"A2D": "engaged", "G1S": "engaged", "A1C": "evaded", "E2S": "read"}
    table.go(CleanUp(), Round())
    assert table.zone(state.HAND) == "A2D"
    table.do("play_card", "A2D")
    assert (table.abilities, table.zone(state.HAND)) == ((10, 8, 8), "")


def test_pi_34_an_alien_is_passed_when_its_deck_is_empty():
    table = Position()
    table.game.stocks.set("quietus", "K", 3)
    assert table.go(CleanUp(), Round()).game.alien == "quietus"
    table.game.cards.move_all(state.DECKS[0], state.DISCARDS)
    assert table.go(CleanUp(), Round()).game.alien == "vorrik"
    assert table.game.stocks.of("quietus") == {}


def test_pi_34_pi_39_the_last_alien_is_passed_and_the_game_is_lost():
    table = Position()
    for deck in state.DECKS:
        table.game.cards.move_all(deck, state.DISCARDS)
    game = table.go(CleanUp(), Round()).game
    assert (game.result.rule, game.round, game.alien) == ("PI-39", 1, "selune")


def test_pi_34_passing_the_quietus():
    table = Position(location="L1C", bag="KY", dice=MARSH)
    table.game.round = 4
    table.game.cards.move_all(state.DECKS[0], state.DISCARDS)
    table.go(CleanUp(), Round())
    assert table.game.alien == "vorrik"
    table.put("G2D G2C", state.LINE)
    assert table.asked("G2D").strength.changes == [("vorrik", 1), ("L1C", 1)]
    table.put("G2D G2C", state.DISCARDS)
    table.put("P1", state.PLANET)
    table.go(OpenSearch(), CleanUp(), Round(), script="K").do("move_cube", "drawn-0", "S")
    assert (table.abilities, table.bag) == ((10, 8, 7), "Y")
    assert table.game.stocks.of("quietus") == {}


def test_pi_37_the_last_weapon_wins_at_once():
    assert not searching(found="SW1 SW2 SW3", script="Y").game.result
    table = searching("G7C", found="SW1 SW2 SW3 SW4", script="Y")
    assert (table.game.result.winners, table.game.drawn) == ([ME], ["Y"])


def test_pi_37_resigning_or_a_last_round_without_every_weapon_loses():
    quitter, late = opening(), Position()
    quitter.resign(ME)
    late.call_last_round()
    assert quitter.game.result.winners == late.go(CleanUp(), Round()).game.result.winners == []


def test_pi_37_victory_with_two_zeros():
    table = searching(
        "G4C",
        difficulty="basic",
        found="SW1 SW2 SW3",
        abilities=(0, 1, 4),
        aliens="vorrik selune thrax",
        bag="KYW",
        script="K",
        asks=True,
    )
    table.do("place", "cube", "D", script="Y")
    assert table.abilities == (0, 0, 4)
    assert table.game.result.winners == [ME]
    assert table.bag == "W"


@pytest.mark.parametrize(
    "lose",
    [
        lambda: meeting(abilities=(0, 2, 1)).do("engage"),
        lambda: meeting(abilities=(0, 1, 5)).do("evade", "D"),
        lambda: meeting("E2S G1C", abilities=(0, 5, 1)),
        lambda: opening(abilities=(0, 0, 5)),
        lambda: opening(abilities=(0, 0, 0)),
    ],
    ids=["payment", "fee", "instant", "as a round opens", "three zeros"],
)
def test_pi_38_two_zeros_lose_at_once(lose):
    result = lose().game.result
    assert (result.winners, result.rule) == ([], "PI-38")


def test_pi_38_two_zeros_in_a_search_can_still_be_healed():
    position = {"aliens": NO_QUIETUS, "abilities": (0, 1, 5), "script": "K", "asks": True}
    assert not searching("G1C", **position).do("place", "cube", "D", script="C").game.result
    assert searching("G1C", **position).do("place", "cube", "D", script="W").game.result


def test_pi_38_defeat_in_mid_evade():
    table = meeting("G2C G1D", abilities=(1, 0, 5), bag="CSY", dice=MARSH)
    table.do("evade", "S").do("carry_on", script="CS")
    assert table.abilities == (0, 0, 4)
    assert table.game.result.winners == []
    assert table.unused_script == ["S"]


def test_pi_39_only_when_every_deck_is_empty():
    table = Position(planet="")
    table.game.passed = 2
    for deck in state.DECKS[:2]:
        table.game.cards.move_all(deck, state.DISCARDS)
    assert not table.go(Round()).game.result
    table.game.cards.move_all(state.DECKS[2], state.DISCARDS)
    assert table.go(Round()).game.result.rule == "PI-39"


def test_pi_39_the_cards_run_out():
    table = Position(found="SW1 SW2 SW3 SW4", bag="YW", dice=MARSH)
    table.game.round, table.game.passed = 12, 2
    for deck in state.DECKS:
        table.game.cards.move_all(deck, state.DISCARDS)
    table.go(OpenSearch(), CleanUp(), Round(), script="W")
    assert (table.game.result.winners, table.game.result.rule) == ([], "PI-39")
