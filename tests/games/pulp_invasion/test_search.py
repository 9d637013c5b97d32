"""The Planet Search."""

from tests.games.pulp_invasion.positions import (
    MARSH,
    ME,
    NO_QUIETUS,
    Position,
    dealt,
    edited,
    meeting,
    searching,
)
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.rules import bag
from throneroom_pulp_invasion.rules.rounds import CleanUp, Round
from throneroom_pulp_invasion.rules.search import OpenSearch


def test_pi_25_instants_fire_in_order_even_after_an_empty_line():
    box = edited(aliens={"quietus": {"effect": "lose C 3"}})
    position = {"location": "L1C", "planet": "P3", "understood": "SW6", "bag": "YKK"}
    table = searching(box=box, **position)
    fired = [line.text.split()[0] for line in table.log if line.rule == "PI-25"]
    assert fired == ["You", "Quietus", "Bazaar", "Cinder", "Hush"]
    assert (table.abilities, table.bag) == ((10, 8, 8), "YK")
    assert "PI-25" in [line.rule for line in dealt("L1C L1D L1S L2C").log]


def test_pi_25_a_gain_of_any_ability_is_chosen():
    table = searching(planet="P11", understood="SW5", abilities=(10, 3, 4))
    assert table.legal("choose_ability") == ["D", "S"]
    assert table.do("choose_ability", "S").abilities == (10, 3, 5)


def test_pi_25_a_planet_adds_its_cubes_and_a_gain_is_chosen_once_if_there_is_a_choice():
    assert searching(planet="P10", bag="Y", watch=True).bag == "YKK"
    assert searching(planet="P11", understood="SW5", abilities=(10, 3, 8)).abilities == (10, 4, 8)
    table = searching(planet="P11", understood="SW5", abilities=(10, 3, 4))
    assert table.do("choose_ability", "S").step == "PickPlanet"


def test_pi_26_engaged_icons_and_effects_make_the_draws():
    table = searching("G7C A1D", "G9S", understood="SW8", found="SW4", watch=True)
    assert table.draws == 3 + 1 + 1 + 2


def test_pi_26_the_number_is_fixed_by_the_first_draw():
    table = searching("G1C", found="SW4", dice={"UT": 6}, watch=True)
    assert table.do("draw", script="W").draws == 1
    assert table.use("UT", "SW4").draws == 1


def test_pi_26_an_evaded_cards_own_draw_does_not_count():
    box = edited(encounters={"G1": {"text": "draw+1"}})
    assert searching("G1C", "G1D", box=box, watch=True).draws == 1 + 1 + 1


def test_pi_26_pi_35_pi_38_nothing_of_one_search_lasts_into_the_next_round():
    box = edited(encounters={"A2": {"hand": "lose C 10"}})
    table = searching("G1C", hand="A3C A3D A2C", bag="WWWWY", box=box)
    table.do("play_card", "A3C").do("draw_all", script="WWWW")
    assert (table.step, table.draws, table.game.outcomes) == ("PickPlanet", 0, {})
    assert not table.game.hurrying
    table.game.stocks.set(ME, "D", 0)
    assert table.do("play_card", "A2C").game.result.rule == "PI-38"


def test_pi_27_every_draw_is_made_and_resolved_before_the_next():
    table = searching("G4C", dice={"UT": 1}, aliens=NO_QUIETUS, bag="KWWWY", asks=True)
    assert table.why_not("end_round") == "PI-27"
    table.do("draw", script="K")
    assert (table.offers(ME), table.game.drawn) == (
        ["place", "place_for_me", "ask_each_cube"],
        ["K"],
    )
    table.do("place", "cube", "C").do("draw_all", script="WW")
    assert (table.game.drawn, table.step) == (["K", "W", "W"], "PickPlanet")


def test_pi_27_no_draw_is_made_beyond_the_last():
    table = searching(dice={"UT": 1}, bag="WWY").do("draw", script="W")
    assert table.why_not("draw") == table.why_not("draw_all") == "PI-26"


def test_pi_27_a_search():
    position = {"abilities": (6, 8, 8), "bag": "WCKYYYYY", "dice": MARSH, "watch": True}
    table = searching("G4C G1D", "G7S G2C", script="WCKY", **position)
    for _ in range(4):
        table.expire()
    assert table.draws == 0 and table.bag == "YYYY"
    assert (table.abilities, table.game.threat) == ((7, 8, 8), 1)
    assert len(table.game.cards[state.FOUND]) == 1
    table.expire()
    assert table.bag == "YYYYW"


def test_pi_28_yellow_finds_the_top_weapon_and_stays_out():
    table = searching(script=["Y", "SW3"])
    assert (table.zone(state.FOUND), table.game.bag["Y"]) == ("SW3", 4)
    assert table.game.understood == []


def test_pi_28_the_odds_of_a_yellow_are_those_of_the_searchs_draws():
    assert bag.chance_of_yellow({"Y": 1, "W": 3}, 2) == 0.5
    assert bag.chance_of_yellow({"Y": 1, "W": 1}, 3) == 1


def test_pi_29_a_coloured_cube_heals_or_fills_a_slot():
    def drawn():
        position = {"found": "SW1 SW2", "understood": "SW6", "abilities": (5, 5, 5)}
        return searching(script="C", bag="CY", asks=True, **position)

    assert drawn().legal("place", "cube") == ["C", "SW1"]
    healed, filled = drawn().do("place", "cube", "C"), drawn().do("place", "cube", "SW1")
    assert (healed.abilities, healed.game.stocks.of("SW1"), healed.bag) == ((6, 5, 5), {}, "Y")
    assert (filled.abilities, filled.game.stocks.of("SW1")) == ((5, 5, 5), {"C": 1})
    wasted = searching(script="C", bag="CY", found="SW2")
    assert (wasted.abilities, wasted.bag, wasted.step) == ((10, 8, 8), "Y", "PickPlanet")


def test_pi_30_only_a_full_weapon_is_understood_and_works():
    assert searching(found="SW1", script="C").game.understood == []
    table = searching("G1C", found="SW1", script="CC")
    assert (table.game.understood, table.game.stocks.of("SW1")) == (["SW1"], {"C": 2})
    assert meeting("G3D G1C", found="SW1").asked().cost.total == 2
    assert meeting("G3D G1C", understood="SW1").asked().cost.total == 1


def test_pi_30_a_weapon_understood_in_mid_search():
    table = Position(line="G1C", found="SW4", bag="DDDY", dice=MARSH)
    table.game.outcomes = {"G1C": "engaged"}
    table.game.stocks.set("SW4", "C", 1)
    table.go(OpenSearch(), CleanUp(), Round(), script="DD")
    assert table.game.understood == ["SW4"]
    assert table.game.stocks.of("SW4") == {"C": 1, "D": 1}
    assert (table.bag, table.step) == ("DY", "PickPlanet")


def test_pi_31_black_feeds_a_quietus_still_to_come_or_else_hurts():
    table = searching(aliens="vorrik selune quietus", script="K")
    assert (table.game.threat, table.abilities, table.game.bag["K"]) == (1, (10, 8, 8), 3)
    table = searching(aliens=NO_QUIETUS, abilities=(4, 0, 1), script="K", asks=True)
    assert table.legal("place", "cube") == ["C", "S"]
    assert "unless" in table.options(ME, "place", "cube", "S").warning
    assert table.do("place", "cube", "C").abilities == (3, 0, 1)
    assert table.game.bag["K"] == 3


def test_pi_32_white_stays_out_until_the_search_ends():
    table = searching("G1C", bag="WYY", script="W", watch=True)
    table.expire()
    assert table.bag == "YY"
    table.expire()
    table.expire()
    assert table.bag == "YW"


def test_pi_32_whites_return_once_however_the_search_is_ended():
    table = searching(dice={"UT": 1}, bag="WWY").do("draw", script="W").do("end_round")
    assert (table.bag, table.game.set_aside) == ("YWW", 0)


def test_pi_32_every_white_comes_back():
    assert searching("G1C", bag="WWY", script="WW").bag == "YWW"


def test_hurrying_still_stops_for_the_last_chance_to_heal():
    table = searching(aliens=NO_QUIETUS, abilities=(0, 1, 5), hand="A2C", asks=True)
    table.do("draw_all", script="K").do("place", "cube", "D")
    assert "you lose" in table.options(ME, "end_round").warning
    assert table.do("play_card", "A2C").step == "PickPlanet"


def test_pi_36_the_prompt_names_a_card_that_the_first_draw_would_shut_out():
    table = searching("G4C G6C", hand="A3C A3D E1C", bag="WWWWWWWW")
    assert table.prompt.endswith(" Play Scout before the first draw, or not this Search.")
    assert table.do("draw").prompt.endswith(" to come.")
    assert table.legal("play_card") == ["E1C"]
    assert searching("G4C", hand="E1C", bag="WWWW").prompt.endswith(" to come.")
