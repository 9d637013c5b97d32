"""What the screens show of the galaxy, the dice and the votes."""

from tests.games.space_opera.positions import CHURCH, ROYAL, Position, proposing, struck_by
from throneroom.sdk import CardRow


def test_only_planets_open_to_no_confidence_show_unrest():
    table = Position("dunst", "sanctis", kalban="aurel")
    table.align("sanctis", "navy")
    assert [t.place for t in table.view().tokens.values() if t.art == "unrest"] == ["dunst"]


def test_a_planet_wears_its_government_and_blocs_are_picked_on_the_wheel():
    table = Position(caan="cristal")
    table.carry("no_confidence", dice=[1, 2, 2])
    assert table.options(ROYAL, "choose").subject == "place"
    table.do("choose", "church")
    tokens = table.view().tokens
    assert (tokens["cristal/government"].art, tokens["wheel/church"].count) == ("world-church", 1)
    assert (table.view().turn, table.view().leaders) == (ROYAL, [CHURCH])


def test_so_31_an_offer_shows_until_it_is_paid():
    table = Position(kalban="aurel", caan="aurel")
    table.fund("kalban", 1)
    table.fund("caan", 1)
    table.do("recruit_population", dice=[4, 4, 3])
    table.do("buy_success", "kalban")
    assert table.view().stage[0].note == "Kalban offers to turn a die to negotiation."
    assert "another wealth die" in table.prompt(ROYAL)


def test_so_33_an_adversity_card_lies_next_to_the_dice():
    table = Position(kalban="dunst", caan="dunst")
    table.fund("kalban", 1)
    dice, card, *_ = struck_by("shakedown", table, dice=3).view().stage
    assert (dice.note, card) == ("", CardRow("", ["shakedown"]))


def test_so_41_the_margin_comes_before_the_list_of_voters():
    table = proposing("decree", "pell", "church", madalla="labica", zaria="labica")
    table.do("vote_for")
    assert [item.text for item in table.view().stage[0].items] == ["5 for, 0 against: passing by 5"]


def test_so_17_so_18_a_new_planet_is_in_focus_while_it_is_filled_and_offered():
    table = Position(renard="notana")
    table.carry("activate_planet", "sagittarius", dice=[3, 2, 2, 2, "corvane"])
    assert table.view().focus == "corvane"
    assert table.options(ROYAL, "align").question.endswith(", which bloc takes the government?")
    table.do("align", "royal")
    assert (table.view().focus, table.offers(ROYAL)[0]) == ("corvane", "visit")
    assert "The trip to Corvane is free" in table.prompt(ROYAL)
