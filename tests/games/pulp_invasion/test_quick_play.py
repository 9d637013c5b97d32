"""Engaging the rest of the Line, and what is staged."""

from tests.games.pulp_invasion.positions import ME, meeting, searching
from throneroom_pulp_invasion.rules.encounters.meeting import EngageOrEvade


def test_pi_19_engaging_the_rest_costs_what_it_says_and_what_each_would():
    singly, together = meeting(), meeting()
    preview = together.options(ME, "engage_rest").preview
    for table in (singly, together):
        table.watch = True
    for _ in range(4):
        singly.engage()
    together.do("engage_rest")
    assert together.log == singly.log and together.abilities == singly.abilities
    spent = sum((10, 8, 8)) - sum(together.abilities)
    assert sum(int(word) for word in preview.split() if word.isdigit()) == spent > 0


def test_pi_19_dragging_a_later_card_engages_as_far_as_it_and_no_further():
    singly, together = meeting(), meeting()
    assert together.options(ME, "drag", "G2S").legal[0].preview == "3 cards"
    for _ in range(3):
        singly.engage()
    together.do("drag", "G2S", "engage")
    assert together.log == singly.log and together.abilities == singly.abilities
    assert together.game.facing == "G4C" and "evade" in together.offers(ME)


def test_pi_13_a_later_card_waits_if_those_before_it_cannot_all_be_paid_for():
    table = meeting(abilities=(2, 2, 1))
    assert table.why_not("drag", "G4C") == "PI-13"


def test_pi_21_the_hand_evades_at_one_press_with_each_ability_that_can_pay():
    table = meeting(abilities=(4, 4, 0))
    fees = [item.shortcut for item in table.hand(ME).blocks[-2].items]
    assert [(fee.action, *fee.answers) for fee in fees] == [("evade", "C"), ("evade", "D")]


def test_pi_19_the_rest_cannot_be_engaged_beyond_your_means():
    assert "one by one" in meeting(abilities=(2, 1, 1)).refusal(ME, "engage_rest").text


def test_pi_20_engaging_the_rest_stops_at_a_card_that_can_no_longer_be_paid():
    table = meeting()
    table.game.pressing_on = True
    for ability in "CDS":
        table.game.stocks.set(ME, ability, 1)
    table.go(EngageOrEvade("G4C"))
    assert (table.step, table.game.pressing_on, table.abilities) == (
        "EngageOrEvade",
        False,
        (1, 1, 1),
    )


def test_a_draw_looks_the_same_until_the_cube_is_out_and_a_weapon_stops_the_room():
    staged = {}
    for cube in "WY":
        table = searching("G3C", bag="WWY", script=[cube], watch=True)
        table.expire()
        staged[cube] = [line.moment for line in table.log if line.moment]
    [white], [yellow, weapon] = staged.values()
    assert (white.stakes, white.weight) == (yellow.stakes, yellow.weight)
    assert (white.art, yellow.art) == ("drawn-W", "drawn-Y")
    assert (weapon.weight, weapon.cards) == ("climax", (table.zone("found"),))


def test_pi_13_a_finished_card_says_so():
    table = meeting("G3C G1D").engage()
    assert table.refusal(ME, "drag", "G3C").text == f"You are done with {table.game.name('G3C')}."
