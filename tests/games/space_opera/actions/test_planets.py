"""Activating planets, No Confidence, and the planets with rules of their own."""

import pytest

from tests.games.space_opera.positions import CHURCH, FORUM, ROYAL, Position, warning
from throneroom_space_opera import state
from throneroom_space_opera.pack.rows import BY_CHOICE
from throneroom_space_opera.rules.actions.planets import Settling


def test_so_16_a_planet_comes_from_a_sector_in_reach_that_has_one():
    table = Position("ahnad", "ylem", "oolo", renard="vesper")
    assert table.choices("activate_planet") == ["perseus"]
    full = Position("ylem", "oolo", renard="ahnad").barred("activate_planet")
    assert (full.rule, full.text) == ("SO-16", "Every planet in reach is in play.")


def test_so_17_the_draw_is_secret_until_shown():
    table = Position(renard="aurel")
    table.carry("activate_planet", dice=[3, 3, 2, "dunst", "gurst"])
    assert table.hand(ROYAL).blocks[0].cards == ["dunst", "gurst"]
    assert (table.view().stage, len(table.hand(CHURCH).blocks)) == ([], 1)
    table.do("show")
    assert table.view().stage[0].cards == ["dunst", "gurst"]
    table.do("pick_openly", "gurst")
    assert (table.game.planets, table.game.where("renard")) == (["aurel", "gurst"], "aurel")


def test_so_17_so_27_others_may_ride_along_to_a_new_planet():
    table = Position(renard="aurel", kalban="aurel")
    table.carry("activate_planet", dice=[3, 2, 2, "dunst"])
    table.do("visit", "dunst", ["kalban"])
    assert (table.game.present("dunst"), table.slots) == (["renard", "kalban"], 1)


def discovering(*cards, first=None):
    """Trevin brings Dunst into play, perhaps as his second action."""
    table = Position("cristal", trevin="aurel", kata="mevtu")
    table.deal(ROYAL, *cards)
    if first:
        table.carry(first, dice=[3, 3])
    table.carry("activate_planet", dice=[3, "dunst", "gurst"])
    table.do("pick", "dunst")
    return table


@pytest.mark.parametrize(("goal", "slots"), [("dunst", 1), ("cristal", 0)])
def test_so_17_only_the_trip_to_the_new_planet_is_free(goal, slots):
    table = discovering("coup")
    table.do("travel", "trevin", goal)
    assert (table.game.where("trevin"), table.slots) == (goal, slots)


def test_so_17_the_free_trip_is_offered_after_the_last_action_to_a_seat_without_cards():
    table = discovering(first="recruit_population")
    assert (table.slots, table.choices("travel", "trevin")) == (0, ["dunst"])
    assert table.barred("travel", "trevin", "cristal").rule == "SO-10"
    table.do("travel", "trevin", "dunst")
    assert (table.game.where("trevin"), table.game.spotlight.citizen) == ("dunst", "kata")


def test_so_17_the_free_trip_is_taken_at_once_or_not_at_all():
    table = discovering("patron", "coup")
    table.carry("play", "patron")
    assert table.barred("visit", "dunst").rule == "SO-17"
    table.do("travel", "trevin", "dunst")
    assert table.slots == 0


def test_so_17_so_61_a_usurper_is_asked_about_the_free_trip():
    table = Position(renard="aurel", kata="aurel")
    table.do("activate_planet", dice=[3, 2, 2, 6, 2, "usurped", "dunst"])
    table.let_be(until="reroll")
    table.do("reroll")
    table.act(FORUM, "usurp", "kata")
    table.act(FORUM, "choose")
    table.act(FORUM, "travel", [])
    assert (table.game.where("kata"), table.game.spotlight.new_planet) == ("dunst", "")


def test_so_17_more_successes_than_planets_show_the_whole_deck():
    table = Position("ahnad", "ylem", renard="ahnad")
    table.carry("activate_planet", dice=[3, 3, 3])
    assert "oolo" in table.game.planets


def test_so_17_a_planet_is_picked_filled_and_visited_free():
    table = Position(renard="notana")
    table.carry("activate_planet", "sagittarius", dice=[3, 1, 5, 2, "brisa", "corvane"])
    assert table.choices("pick") == ["brisa", "corvane"]
    table.do("pick", "corvane")
    table.do("align", "royal")
    table.do("travel", "renard", "corvane")
    game = table.game
    assert (game.planets, game.government("corvane")) == (["corvane"], "royal")
    assert (game.where("renard"), table.slots) == ("corvane", 1)
    assert "brisa" in game.cards["sagittarius"]


@pytest.mark.parametrize(
    ("planet", "dice", "choices", "filled"),
    [
        ("ahnad", [1, 5, 6], [], ["senate", "free", "forum"]),
        ("ylem", [2, 3], ["royal"], ["church", "royal", "navy"]),
        ("oolo", [], ["forum"], ["forum", "forum", "forum"]),
    ],
)
def test_so_18_dice_then_choices_fill_a_planet(planet, dice, choices, filled):
    table = Position(renard="vesper")
    table.carry("activate_planet", "orloon", dice=[3, 2, 2, planet, *dice])
    if choices:
        table.do("align", *choices)
    assert [table.game.government(planet), *table.game.boxes(planet)] == filled


def test_so_18_one_press_gives_every_open_space_to_the_placers_bloc():
    table = Position("cristal", caan="aurel")
    table.align("cristal", BY_CHOICE, BY_CHOICE, "navy", BY_CHOICE, "navy")
    table.call(lambda game: game.then(Settling(table.seat, "cristal")))
    table.do("align_all")
    assert table.game.government("cristal") == "royal"
    assert table.game.boxes("cristal") == ["royal", "navy", "royal", "navy"]


def test_so_19_so_22_only_some_effects_may_be_declined():
    table = Position(waal="dunst")
    table.carry("no_confidence", dice=[1, 3, 5])
    assert table.refusal(FORUM, "forgo").text == "This must be carried out."
    table = Position(kalban="dunst")
    table.carry("recruit_population", dice=[2, 3])
    table.do("forgo")
    assert (table.game.deeds, table.game.boxes("dunst")[0]) == ([], "church")


def test_so_19_no_confidence_that_can_only_help_another_bloc_asks_first():
    table = Position(caan="dunst")
    table.align("dunst", "royal", "church", "church", "free")
    assert warning(table, "no_confidence") == (
        "Dunst's government can pass only to Church or Free Worlds, not to you."
    )
    assert warning(Position(caan="cristal"), "no_confidence") == ""


def test_so_19_no_confidence():
    table = Position(waal="dunst")
    table.set_clock(5)
    table.carry("no_confidence", dice=[1, 3, 5])
    assert table.choices("choose") == ["church", "forum", "free"]
    table.do("choose", "forum")
    assert (table.game.government("dunst"), table.game.clock) == ("forum", 4)
    backed = Position(waal="enalda").barred("no_confidence")
    assert (backed.rule, backed.text) == (
        "SO-19",
        "The Senate government is still backed by 2 population boxes.",
    )


def test_so_57_sanctis_forbids_guile():
    table = Position(caan="sanctis")
    table.align("sanctis", "navy")
    table.deal(ROYAL, "coup")
    assert table.barred("no_confidence").rule == table.barred("play", "coup").rule == "SO-57"


def test_so_58_adversity_on_bastion_is_failure():
    table = Position(renard="bastion")
    table.do("activate_planet", dice=[3, 2, 5, 3, 6])
    table.do("reroll")
    assert (table.game.planets, table.drew_adversity, table.game.deeds) == (["bastion"], [], [])


def test_so_59_leaving_hyph_is_free():
    table = Position("pell", gremelec="hyph")
    table.do("travel", "gremelec", "labica")
    table.do("travel", "gremelec", "pell")
    assert table.slots == 1
    assert table.barred("travel", "gremelec").rule == "SO-10"


@pytest.mark.parametrize(("place", "browses"), [("solne", True), ("aurel", False)])
def test_so_60_anyone_on_solne_may_seek_in_the_discards(place, browses):
    table = Position(kalban=place)
    table.deal(state.DISCARDS, "coup")
    table.carry("seek", dice=[5, 2])
    assert ("from_discards" in table.offers(ROYAL)) == browses
