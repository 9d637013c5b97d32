"""A choice that loses the game, or could, asks first."""

from tests.games.pulp_invasion.positions import ME, edited, meeting, searching, warning
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.view.panels import spotlight


def test_pi_19_the_first_payment_survives_the_events_to_come():
    table = meeting("G3C E2D", abilities=(0, 3, 8))
    first = table.options(ME, "engage").options[0]
    assert not first.warning and not table.do("engage", first.id).game.result


def test_pi_20_aid_that_forces_a_fatal_payment_warns():
    position = {"line": "G6C G1D", "abilities": (0, 2, 1)}
    table = meeting(dice={"IA": 2}, **position)
    assert "must then Engage" in warning(table, "use_die", "IA", "0", "1")
    assert (
        table.use("IA").refusal(ME, "evade").text
        == "You have spent aid on this card, so you must Engage it."
    )
    assert table.engage().game.result
    assert not warning(meeting(dice={"IA": 5}, **position), "use_die", "IA", "0", "1")
    table = meeting("G9C G1D", abilities=(0, 2, 1), hand="A1D")
    assert "must then Engage" in warning(table, "play_card", "A1D")


def test_pi_22_the_risk_of_an_evade_counts_the_events_to_come():
    table = meeting("G3C E2D", abilities=(0, 2, 8), bag="DSY")
    assert "certain" in warning(table, "evade", "S")
    assert table.do("evade", "S").game.result


def test_pi_25_a_gain_that_leaves_two_zeros_warns():
    table = searching(understood="SW5", abilities=(0, 0, 5))
    assert "you lose" in warning(table, "choose_ability", "S")
    assert not warning(table, "choose_ability", "C")


def test_pi_29_slotting_the_cube_that_would_save_you_warns():
    table = searching(found="SW1", abilities=(0, 0, 5), script="C", asks=True)
    assert "you lose" in warning(table, "place", "cube", "SW1")
    assert not warning(table, "place", "cube", "C")
    assert table.do("place", "cube", "SW1").game.result


def test_pi_38_a_fatal_instant_is_warned_of_while_something_can_be_played():
    def warning(abilities):
        return meeting("E2S G1C", abilities=abilities, hand="A2S").options(ME, "carry_on").warning

    assert "you lose the game" in warning((0, 5, 1)) and not warning((0, 5, 2))


def test_pi_38_a_payment_warns_of_the_event_that_will_finish_it():
    table = meeting("G3C E2D", abilities=(0, 3, 1))
    assert "Ion Squall" in warning(table, "engage")
    assert "Ion Squall" in table.options(ME, "drag", "G3C").legal[0].warning
    assert table.do("engage").game.result


def test_pi_38_an_event_further_down_the_line_counts_and_one_behind_does_not():
    assert "Ion Squall" in warning(meeting("G3C G1D E2D", abilities=(0, 3, 1)), "engage")
    assert not warning(meeting("E2D G3C", abilities=(0, 4, 1)), "engage")


def test_pi_38_an_event_is_not_fatal_if_healing_can_come_first():
    for hand, fatal in (("A2C", False), ("A2D", False), ("A2S", True)):
        assert bool(warning(meeting("G3C E2D", abilities=(0, 3, 1), hand=hand), "engage")) == fatal
    box = edited(encounters={"G1": {"text": "gain * 2"}})
    assert not warning(meeting("G3C G1D E2D", abilities=(0, 3, 1), box=box), "engage")


def test_pi_39_ending_the_last_round_warns():
    table = searching(planet="P3", hand="A3C")
    assert not warning(table, "end_round")
    for deck in state.DECKS:
        table.game.cards.move_all(deck, state.DISCARDS)
    assert "you lose" in warning(table, "end_round")


def test_pi_61_a_spare_die_that_could_force_a_fatal_payment_warns():
    table = meeting("G3C G1D", abilities=(0, 2, 1), dice={"AI": 3})
    assert "17%" in warning(table, "use_die", "AI", "0", "1")


def test_pi_63_passing_up_a_spare_dies_aid_warns_if_the_price_is_then_fatal():
    table = meeting("G3C G1D", abilities=(0, 2, 1), dice={"AI": 3}).use("AI", script=[3])
    assert warning(table, "use_face", "0") == ""
    assert "loses the game" in warning(table, "use_face", "1")


def test_pi_77_keeping_the_wrong_cube_warns():
    def two(cubes, abilities):
        table = searching(abilities=abilities, dice={"UT": 5}, aliens="vorrik selune thrax")
        return table.use("UT", script=cubes)

    table = two("CW", (0, 0, 5))
    assert "you lose" in warning(table, "keep", "W")
    assert not warning(table, "keep", "C")
    table = two("KW", (0, 1, 1))
    assert "you lose" in warning(table, "keep", "K")
    assert not warning(table, "keep", "W")
    assert not warning(two("KW", (0, 1, 5)), "keep", "K")


def test_a_risky_evade_warns_with_its_odds():
    table = meeting(abilities=(1, 0, 5), bag="CSSSYW")
    assert "50%" in table.options(ME, "evade", "S").warning
    assert "certain" in table.options(ME, "evade", "C").warning
    assert not meeting().options(ME, "evade", "C").warning


def test_pi_20_aid_that_may_miss_and_a_pupils_aid_warn_that_evade_goes():
    gamble = meeting("G3C G1D", dice={"AI": 3})
    assert warning(gamble, "use_die", "AI", "0", "1") == (
        "You cannot then Evade this card, even if the roll is no help."
    )
    table = meeting("G3C G1D", dice={"IA": 5})
    assert not warning(table, "use_die", "IA", "0", "1")
    table.game.pupil = ME
    assert warning(table, "use_die", "IA", "0", "1") == "You cannot then Evade this card."


def panel_warns(table):
    return "Aid rules out Evading" in [line.text for line in spotlight(table.game).lines]


def test_pi_20_an_ordinary_aid_says_beforehand_that_evade_goes_and_asks_no_more():
    table = meeting("G3C G1D", dice={"IA": 5})
    assert panel_warns(table)
    assert table.hand(ME).blocks[0].note.endswith("Its aid rules out Evading")
    assert table.options(ME, "use_die").legal[0].preview.endswith(", and you cannot then Evade")
    assert "you cannot then Evade." in table.options(ME, "use_die", "IA", "0").question
    assert not warning(table, "use_die", "IA", "0", "1")
    table.use("IA")
    assert not panel_warns(table) and "evade" not in table.offers(ME)


def test_pi_20_a_hand_cards_aid_says_so_too_and_nothing_is_said_without_aid():
    table = meeting("G9C G1D", hand="A1D")
    assert panel_warns(table)
    assert table.options(ME, "play_card").legal[0].preview.endswith(", and you cannot then Evade")
    assert not panel_warns(meeting("G3C G1D"))
