from tests.games.pulp_invasion.positions import ME, meeting, opening, searching
from throneroom.engine.bots.hints import hint
from throneroom.testing import Scenario
from throneroom_pulp_invasion import BOX, state
from throneroom_pulp_invasion.rules.encounters.line import Deal
from throneroom_pulp_invasion.rules.encounters.meeting import MeetTheLine
from throneroom_pulp_invasion.rules.rounds import CleanUp, PickPlanet, Round
from throneroom_pulp_invasion.rules.search import OpenSearch


def words(table):
    return [item.text for block in table.view().side for item in block.items]


def test_strength_and_cost_are_itemised_by_source():
    table = meeting("G3C G1C", aliens="vorrik thrax selune", planet="P6")
    assert "Strength 3 (printed 2, Vorrik +1)" in words(table)
    assert "Cost 2 (Strength 3, Flint −1)" in words(table)
    token = table.view().tokens["G3C"]
    assert (token.text, token.tag) == ("3", "Pay 2 Combat")


def test_an_arrow_leads_from_each_waiting_card_to_the_icon_that_it_reads():
    table = meeting("G1C G2D G3S", bag="Y").do("evade", "C")
    routes = [stroke.route for stroke in table.view().strokes]
    assert routes == [("reads-2", "icon-3"), ("reads-3", "icon-2-back")]


def test_the_bag_shows_its_cubes_and_the_odds_of_a_yellow():
    tokens = searching("G1C", bag="CWWY", watch=True).view().tokens
    assert [tokens[f"bag-{cube}"].count for cube in "CDSYWK"] == [1, 0, 0, 1, 2, 0]
    assert (tokens["odds-Y"].text, tokens["bag-odds"].text) == ("25%", "50%")


def test_the_risk_of_an_evade_is_shown():
    assert "50% that Evading loses the game" in words(meeting(abilities=(1, 0, 5), bag="CSSSY"))


def test_all_six_faces_show_and_the_one_in_use_can_be_clicked():
    table = meeting(dice={"WS": 4})
    faces = table.hand(ME).blocks[0].dice
    assert [die.face for die in faces] == [1, 2, 3, 4, 5, 6]
    assert table.options(ME, "use_die").legal[0].at == faces[3].id


def test_hints_read_as_advice():
    def advice(table):
        return hint(table._match, table._match.outlook(), ME).splitlines()[0]

    assert advice(meeting("G7C G1D")) == "Engage"
    assert advice(meeting("G9D G1C", dice={"WS": 6})) == (
        "Use a die: Weapons Specialist → Combat costs 3 less, and you cannot then Evade"
        " → Turn it to 5"
    )


def test_a_newcomer_is_told_the_goal_and_reminded_when_defeat_is_near():
    assert "Two Abilities at 0 lose the game." in words(Scenario(BOX))
    warning = "Two Abilities at 0 lose the game"
    assert warning in words(meeting(abilities=(2, 1, 8)))
    assert warning not in words(meeting(abilities=(3, 1, 8)))


def test_a_card_that_would_be_kept_says_so():
    assert "Engage: it joins your Hand" in words(meeting("E1C G1D"))


def test_a_die_says_when_it_is_ready():
    titles = [block.title for block in meeting(dice={"WS": 6, "IA": 5}).hand(ME).blocks]
    assert titles[:2] == [
        "Weapons Specialist die shows 6",
        "Infiltration Agent die shows 5 · ready",
    ]


def test_exactly_one_evade_button_is_offered():
    for abilities, offered in (((10, 8, 8), {"evade"}), ((1, 1, 1), {"forced_evade"})):
        assert set(meeting(abilities=abilities).offers(ME)) & {"evade", "forced_evade"} == offered


def test_going_on_to_a_fatal_event_asks_first():
    table = meeting("E2D G1C", abilities=(0, 1, 5), hand="A2D")
    assert "you lose" in table.options(ME, "carry_on").warning
    assert not table.do("play_card", "A2D").game.result


def test_a_die_with_nothing_to_ask_says_what_it_will_do():
    choice = meeting(dice={"WS": 1}, line="G3D G1C").options(ME, "use_die", "WS", "0", "1")
    assert choice.preview == "Combat costs 1 less, and you cannot then Evade"


def test_pi_25_the_odds_allow_for_what_the_search_will_add_and_remove():
    assert meeting(planet="P10", bag="WY").view().tokens["bag-odds"].text == "50%"
    assert "Engage: +1 draw (100% for a weapon)" in words(meeting(planet="P9", bag="WY"))
    assert searching(planet="P10", bag="WY", watch=True).view().tokens["bag-odds"].text == "50%"


def test_the_risk_of_an_evade_heads_the_panel():
    table = meeting(abilities=(1, 0, 5), bag="CSSSY")
    assert table.view().side[-1].items[0].text == "50% that Evading loses the game"


def test_a_weapon_stays_readable_while_a_cube_is_placed():
    table = searching(found="SW1 SW7", abilities=(5, 8, 8), script="C", asks=True)
    weapon = table.options(ME, "place", "cube").legal[-1]
    assert (weapon.label, weapon.preview) == ("Onto the Nova Pike, 1 more to go", "")


def test_a_dies_name_opens_the_meaning_of_dice_and_not_of_a_word_in_it():
    table = meeting()
    glossary = table._match.loaded.terms.glossary
    for die in table.game.components.dice.values():
        assert [each.term for each in glossary.terms_in(die.name)] == [f"{die.kind.title()} die"]


def test_pi_17_less_strength_says_that_it_can_force_an_evade():
    table = opening()
    table.put("P12", state.OFFERS)
    previews = {option.id: option.preview for option in table.options(ME, "pick_planet").legal}
    assert previews["P12"] == "Guardforce Strength −1. At 0, you must Evade."
    assert "Evade" not in previews["P1"]


def test_pi_8_the_last_planet_waits_only_for_a_real_choice_and_names_it():
    def last_planet(**position):
        table = searching(abilities=(9, 8, 8), script="C", **position)
        table.put(" ".join(table.game.cards[state.OFFERS][1:]), state.PLANET_DECK)
        return table.go(PickPlanet(), Deal(), MeetTheLine(), OpenSearch(), CleanUp(), Round())

    assert last_planet().step != "PickPlanet"
    table = last_planet(found="SW1")
    [planet] = table.legal("pick_planet")
    asked = table.options(ME, "pick_planet", planet)
    assert asked.question == "Move a drawn cube first?"
    assert asked.legal[0].label == f"No, go on to {table.game.name(planet)}"
