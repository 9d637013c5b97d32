"""Meeting each card of the Line, to Engage it or Evade it."""

import pytest

from tests.games.pulp_invasion.positions import MARSH, ME, edited, meeting
from throneroom.client.drafts import MOST_ON_A_BUTTON


def test_pi_13_left_to_right_with_instants_first_and_no_choice_without_strength():
    box = edited(encounters={"G2": {"text": "lose S 2"}})
    table = meeting("G1C E2D G2S G3C", box=box)
    assert table.why_not("drag", "G2S", "evade") == "PI-13"
    assert (table.game.facing, table.abilities) == ("G1C", (10, 8, 8))
    table.engage()
    assert (table.game.facing, table.abilities) == ("G2S", (10, 6, 6))
    assert table.game.outcomes == {"G1C": "engaged", "E2D": "read"}


def test_pi_13_a_card_with_neither_strength_nor_instants_is_read_and_adds_its_draw():
    box = edited(encounters={"E2": {"text": "draw+1"}})
    table = meeting("E2C G1D", box=box)
    assert (table.game.outcomes, table.draws) == ({"E2C": "read"}, 2)


def test_pi_13_an_instant_fires_only_while_its_condition_holds():
    box = edited(encounters={"E2": {"text": "lose C 1 @Y1; note Sing. @Y1"}})
    table = meeting("E2C G1D", box=box)
    assert (table.abilities, table.step) == ((10, 8, 8), "EngageOrEvade")
    assert meeting("E2C G1D", box=box, found="SW1").do("done").abilities == (9, 8, 8)


def test_pi_14_a_card_reads_the_icon_to_its_right():
    table = meeting("G1C G2D G3S")
    assert [table.asked(card).ability for card in ("G1C", "G2D", "G3S")] == ["D", "S", "C"]
    assert table.engage().engage().asked().ability == "C"
    assert meeting("G1D").asked().ability == "D"


def test_pi_15_pi_24_evaded_icons_are_skipped():
    table = meeting("G1C G2D G3S", bag="Y").do("evade", "C")
    assert table.view().tokens["G1C"].turned
    assert table.asked("G3S").ability == "D"
    assert table.do("evade", "C").asked().ability == "S"


def test_pi_16_changes_apply_in_order_and_never_go_below_0():
    box = edited(
        aliens={"quietus": {"effect": "str-5"}},
        encounters={"G3": {"text": "str+1"}, "L1": {"moon": "str=4"}, "A1": {"hand": "str+1"}},
        planets={"P1": {"effect": "str-1"}},
        weapons={"SW1": {"effect": "str+2"}, "SW2": {"effect": "str=2"}},
    )
    table = meeting(box=box, location="L1C", understood="SW2 SW1", hand="A1C")
    strength = table.do("play_card", "A1C").asked().strength
    order = [("quietus", -2), ("G3C", 1), ("L1C", 3), ("P1", -1), ("SW2", -1), ("SW1", 2)]
    assert (strength.changes, strength.total) == ([*order, ("A1C", 1)], 5)


def test_pi_16_filters_and_conditions():
    assert meeting("G8C G1C").asked().strength.total == 3
    assert meeting("G8C G1D").asked().strength.total == 2
    assert meeting("G8C G1C").asked("G1C").strength.total == 1
    assert meeting("G3C A2D", found="SW1 SW2 SW3").asked().strength.total == 2
    table = meeting("G3C A2D", found="SW1 SW2 SW3 SW4")
    assert (table.asked().strength.total, table.asked("A2D").strength.total) == (3, 2)
    for cubes, strength in ((4, 2), (5, 3), (6, 3)):
        table.game.stocks.set("quietus", "K", cubes)
        assert table.asked("A2D").strength.total == strength


def test_pi_17_strength_0_forces_an_evade():
    table = meeting("G1C G2D", planet="P12")
    assert table.why_not("engage") == table.why_not("drag", "G1C", "engage") == "PI-17"
    assert table.can("forced_evade")


def test_pi_17_strength_0():
    line = "G1D A1C G2S G3S"
    assert (
        meeting(line, planet="P12", dice=MARSH).refusal(ME, "engage").text
        == "A card with Strength 0 must be Evaded."
    )
    table = meeting(line, planet="P12", aliens="vorrik quietus selune", dice=MARSH)
    assert table.asked().strength.total == 1 and table.can("engage")


def test_pi_18_aid_cuts_the_cost_and_not_the_strength():
    table = meeting("G1C G2D", planet="P7", understood="SW2")
    assert (table.asked().strength.total, table.asked().cost.total) == (1, 0)
    assert table.do("engage").abilities == (10, 8, 8)
    assert table.asked().cost.total == 1


@pytest.mark.parametrize(
    ("points", "left"),
    [("2D", (10, 6, 8)), ("1D 1S", (10, 7, 6)), ("2C", (6, 8, 8))],
)
def test_pi_19_a_point_is_one_of_the_ability_or_two_of_another(points, left):
    assert meeting().do("pay", points).abilities == left


def test_pi_19_the_payment_is_exact_and_odd_points_buy_nothing():
    ways = {option.id for option in meeting().options(ME, "pay").options}
    assert ways == {"2D", "2C", "2S", "1C 1D", "1D 1S", "1C 1S"}
    odd = meeting("G1C G2D", abilities=(1, 0, 1)).refusal(ME, "engage")
    assert (odd.rule, odd.text) == ("PI-20", "You cannot pay 1 Diplomacy.")


def test_pi_19_pi_20_a_forced_payment_is_made_unasked_and_an_impossible_one_is_refused():
    assert meeting(abilities=(3, 1, 1)).do("engage").abilities == (1, 0, 1)
    assert meeting("G9C G1D", abilities=(3, 1, 3)).why_not("pay") == "PI-20"


def test_pi_19_a_mixed_payment():
    table = meeting("G6C G1D G2S G3C", abilities=(10, 1, 5), dice=MARSH)
    table.do("engage", "1C 1D 1S")
    assert table.abilities == (8, 0, 3)
    assert table.game.facing == "G1D" and not table.game.result


def test_pi_20_no_payment_means_evade_and_aid_means_engage():
    assert meeting("G9C G1D", abilities=(3, 1, 3)).why_not("engage") == "PI-20"
    assert meeting(hand="A1D").do("play_card", "A1D").why_not("evade") == "PI-20"
    assert meeting(dice={"WS": 2}).use("WS").why_not("evade") == "PI-20"
    assert meeting(dice={"AI": 1}).use("AI", script=[6]).why_not("evade") == "PI-20"
    assert meeting("G9C G1D", abilities=(1, 1, 1), dice={"WS": 2}).use("WS").can("forced_evade")
    assert meeting(planet="P7").can("evade")
    assert meeting(dice={"WS": 2}).use("WS").engage().can("evade")


def test_pi_20_dragging_and_the_buttons_obey_the_same_rule():
    assert meeting().refusal(ME, "forced_evade").text == "This card can be Engaged."
    aided = meeting(dice={"WS": 2}).use("WS")
    assert aided.legal("drag", "G3C") == ["engage"]
    poor = meeting("G9C G1D", abilities=(1, 1, 1), dice={"WS": 2}).use("WS")
    assert poor.legal("drag", "G9C") == ["evade"]
    assert poor.refusal(ME, "evade").text == "This Evade is forced."


def test_pi_21_the_fee_comes_from_any_ability_above_0():
    table = meeting(abilities=(3, 0, 5), bag="Y")
    assert table.legal("evade") == ["S", "C"]
    assert table.do("drag", "G3C", "evade", "C").abilities == (2, 0, 5)


def test_pi_22_only_coloured_cubes_count_and_the_rest_go_back():
    table = meeting(abilities=(5, 0, 5), bag="CCDSYWK").do("evade", "S", script="KDWYC")
    assert (table.abilities, table.bag, table.unused_script) == ((4, 0, 4), "CSYWK", [])
    assert meeting("G7C G1D", bag="CCCCY").do("evade", "S").abilities == (7, 8, 7)
    assert meeting(planet="P11", bag="CCCCY").do("evade", "S").abilities == (9, 8, 7)


@pytest.mark.parametrize(
    ("abilities", "cubes", "odds"),
    [((1, 1, 5), "CDSS", "17%"), ((2, 0, 5), "CCDS", "17%"), ((1, 1, 5), "CD", "certain")],
)
def test_pi_22_the_odds_given_for_an_evade_are_those_of_its_draws(abilities, cubes, odds):
    table = meeting(abilities=abilities, bag=cubes + "YW")
    assert odds in table.options(ME, "evade", "S").warning


def test_pi_22_an_evade():
    table = meeting("G9C G2D G1S G3C", bag="YDKWS", dice=MARSH)
    table.do("evade", "C").do("carry_on", script="YDKWS")
    assert table.abilities == (9, 7, 7)
    assert table.bag == "YWK"
    assert table.engage().asked("G3C").ability == "D"


def test_pi_23_drawing_stops_when_nothing_would_count():
    table = meeting(bag="YWK").do("evade", "C")
    assert (table.abilities, table.bag, table.game.drawn) == ((9, 8, 8), "YWK", [])


def test_pi_23_too_few_cubes_count():
    table = meeting("G2C G1D", found="SW1 SW2 SW3", bag="YYWD", dice=MARSH)
    table.do("evade", "S").do("carry_on")
    assert (table.abilities, table.bag) == ((10, 7, 7), "YYW")


def test_the_price_on_the_card_is_paid_at_once_and_any_other_is_shown_first():
    assert meeting().do("engage").abilities == (10, 6, 8)
    assert meeting().do("drag", "G3C", "engage").abilities == (10, 6, 8)
    for abilities in ((4, 1, 7), (0, 2, 7)):
        assert meeting(abilities=abilities).options(ME, "engage").options[0].id == "1D 1S"
        assert (
            meeting(abilities=abilities).refusal(ME, "pay").text
            == "Engage lets you choose the payment."
        )
    assert meeting(abilities=(1, 5, 1)).refusal(ME, "pay").text == "There is only one way to pay."


def test_the_cheapest_payment_that_survives_comes_first():
    first = meeting().options(ME, "pay").options[0]
    assert (first.label, first.preview) == ("2 Diplomacy", "leaves 6")
    assert meeting(abilities=(4, 1, 7)).options(ME, "engage").options[0].id == "1D 1S"
    table = meeting(abilities=(0, 2, 7))
    assert table.options(ME, "engage").options[0].id == "1D 1S"
    assert not table.options(ME, "engage", "1D 1S").warning
    assert "you lose" in table.options(ME, "engage", "2D").warning


@pytest.mark.parametrize(
    ("line", "abilities", "action", "words"),
    [
        ("G7C G1D", (4, 4, 5), "engage", "pay 3 Diplomacy"),
        ("G7C G1D", (4, 3, 5), "engage", "pay 3 Diplomacy (leaves 0)"),
        ("G7S G1D", (4, 3, 5), "engage_rest", "pay 3 Diplomacy (leaves 0) and 1 Science"),
        ("G7S G1D G2C", (4, 3, 5), "engage_rest", "pay 5, leaving Diplomacy at 0"),
    ],
)
def test_a_button_says_that_its_price_leaves_an_ability_at_0(line, abilities, action, words):
    choice = meeting(line, abilities=abilities).options(ME, action)
    assert (choice.preview, choice.warning) == (words, "")
    assert len(words) <= MOST_ON_A_BUTTON
