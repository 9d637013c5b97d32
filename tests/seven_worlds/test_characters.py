"""Pulp Actions, romance, arrest, wounds, death and objectives."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.seven_worlds.empire import (
    ALTAIR,
    EMPEROR,
    HARLOW,
    KARN,
    OON,
    QUILL,
    RIME,
    SKARN,
    THESSALY,
    VEX,
    Empire,
)
from throneroom.sdk import CONTROL
from throneroom_seven_worlds import harm, loyalty, pulp, romance, science, words
from throneroom_seven_worlds.state import ROMANCE_DECK, figure, inspiration
from throneroom_seven_worlds.turns import NewTurn


def dare(table, seat, deed, target="", *draws):
    table.give(seat, pulp=1)
    table.script(*draws)
    table.act(seat, "pulp", deed, *[target] * bool(target), "With a mighty leap!")


def wounded(table, seat):
    return bool(table.game.marked(seat, words.WOUNDED))


def captor(table, seat):
    return table.game.marked(seat, words.CAPTOR)


def test_sw74_everyone_starts_with_a_card_which_cannot_kill_the_emperor():
    table = Empire(fresh=True)
    assert all(table.has(seat, "Pulp cards") for seat in table.game.seats)
    table.world()
    assert table.refusal(VEX, "pulp", "deed-kill", EMPEROR).rule == "SW-74"
    table.act(VEX, "pulp", "deed-scout", "I creep in.")
    assert table.refusal(VEX, "pulp").rule == "SW-74"
    assert table.said("You draw", VEX) and not table.said("Success")


@pytest.mark.parametrize(("tier", "odds"), [(1, (29, 57)), (2, (5, 57)), (3, (1, 285))])
def test_case_18_sw76_the_odds_of_each_tier(tier, odds):
    discs = Counter(loyalty.mix(Empire(12).game, "golgotha")).elements()
    draws = [pulp.succeeds(list(draw), tier, "white", "") for draw in combinations(discs, 3)]
    assert Fraction(sum(draws), len(draws)) == Fraction(*odds)


@pytest.mark.parametrize(("second", "success"), [("white", True), ("black", False)])
def test_sw76_sw79_enough_discs_bring_the_effect_and_too_few_a_wound(second, success):
    table = Empire()
    dare(table, VEX, "deed-engine", "", "white", second, "blue")
    assert (table.has(VEX, "Engines"), wounded(table, VEX)) == (success, not success)


@pytest.mark.parametrize(("third", "success"), [("black", True), ("blue", False)])
def test_sw76_against_a_character_it_takes_more_discs_than_theirs(third, success):
    table = Empire()
    dare(table, VEX, "deed-trap", KARN, "white", "black", third)
    table.wait(20)
    assert captor(table, KARN) == VEX * success and table.game.where(VEX) == "ivory-hall"


def test_sw75_sw79_control_sets_the_tier_and_the_outcome():
    table = Empire(control=True)
    dare(table, VEX, "deed-other", "", "white", "blue", "blue")
    assert table.playing(pulp.PulpTier).exploit.tier == 1
    table.act(CONTROL, "set_tier", 2)
    assert not table.playing(pulp.PulpOutcome).success
    table.act(CONTROL, "hero_captured", KARN)
    assert captor(table, VEX) == KARN and not wounded(table, VEX)


@pytest.mark.parametrize(
    ("place", "colours"), [("ivory-hall", ("white", "blue")), ("canopy", ("blue", "white"))]
)
def test_sw77_a_shared_colour_serves_whoever_is_at_home(place, colours):
    table = Empire(control=True)
    table.stand(place, KARN)
    dare(table, THESSALY, "deed-trap", KARN, "orange", "orange", "blue")
    exploit = table.playing(pulp.PulpTier).exploit
    assert (exploit.colour, exploit.foe_colour) == colours
    table.act(CONTROL, "set_colours", "orange", "blue")
    table.default()
    assert "suffer" in table.offers(KARN)


def test_sw77_between_two_rebels_the_one_away_from_home_draws_for_black():
    table = Empire(control=True)
    dare(table, HARLOW, "deed-trap", VEX)
    exploit = table.playing(pulp.PulpTier).exploit
    assert (exploit.colour, exploit.foe_colour) == ("black", "white")


@pytest.mark.parametrize(
    ("draws", "trapped"),
    [
        (("blue", "blue", "black"), False),
        (("black", "black", "black"), True),
        (("blue", "black", "black", 3, 3, 3, 4), True),
        (("blue", "black", "black", 1, 1, 4, 4), False),
    ],
)
def test_sw78_a_counter_draws_against_the_attack_and_a_tie_is_rolled_off(draws, trapped):
    table = Empire()
    table.give(KARN, pulp=1)
    table.rate(VEX, charisma=3)
    dare(table, VEX, "deed-trap", KARN, "white", "black", "black", *draws)
    table.act(KARN, "counter")
    assert captor(table, KARN) == VEX * trapped and not table.has(KARN, "Pulp cards")


def test_sw78_control_names_the_rating_for_a_tie():
    table = Empire(control=True)
    table.give(KARN, pulp=1)
    table.rate(KARN, science=6)
    dare(
        table,
        VEX,
        "deed-trap",
        KARN,
        "white",
        "black",
        "black",
        "blue",
        "black",
        "black",
        4,
        4,
        2,
        2,
    )
    table.default()
    table.act(KARN, "counter")
    table.act(CONTROL, "name_rating", "Science")
    assert not table.playing(pulp.PulpOutcome).success


def test_sw79_every_kind_of_deed_changes_the_game():
    table = Empire(control=True)
    game = table.game
    army, rocket = (
        table.unit("Army", KARN, "redgate", pink=9),
        table.unit("Rocket", KARN, "arena", pink=1),
    )
    table.give(KARN, rp=7)
    table.minions(SKARN, "war", 1)
    game.research[OON] = {"force-belt": [1, 2, 3]}
    for deed, *target in (
        ("deed-raid", army),
        ("deed-destroy", rocket),
        ("deed-theft", KARN),
        ("deed-delay", OON),
        ("deed-sabotage", "cinders"),
        ("deed-raze", "arena"),
        ("deed-wreck", "war"),
        ("deed-ball", "eyrie"),
        ("deed-speech",),
        ("deed-trap", RIME),
        ("deed-rescue", RIME),
        ("deed-ambush", QUILL),
        ("deed-kill", ALTAIR),
        ("plea-rocket",),
    ):
        table.act(CONTROL, "enter_other", "effect", VEX, deed, *target)
    assert game.strength(army) == 6 and rocket not in game.pieces and game.units(VEX)
    assert (table.has(VEX, "RP"), table.has(KARN, "RP")) == (5, 2)
    assert game.research[OON] == {"force-belt": [1]} and game.statuses.has("cinders", words.SHUT)
    assert not game.bases("arena") and not game.pieces.find(place="war")
    assert (
        game.statuses.has("eyrie", words.EVENT) and game.statuses.get("empire", words.GUEST) == VEX
    )
    assert not captor(table, RIME) and wounded(table, QUILL) and game.marked(ALTAIR, words.DEAD)


@pytest.mark.parametrize(
    ("deed", "target", "disc", "news"),
    [
        ("deed-theft", KARN, "white", ["Captain Vex robs Duke Karn!"]),
        ("deed-trap", KARN, "white", ["Captain Vex captures Duke Karn!"]),
        ("deed-other", "", "white", ["Captain Vex at Bone Flats: “With a mighty leap!”"]),
        ("deed-theft", KARN, "black", []),
    ],
)
def test_sw79_a_success_makes_one_headline_and_a_failure_none(deed, target, disc, news):
    table = Empire()
    dare(table, VEX, deed, target, *[disc] * 3)
    table.wait(20)
    assert [line.text for line in table.log if line.news] == news


def sweethearts(*seats, **options):
    table = Empire(**options)
    for seat in seats or (KARN, OON):
        table.act(seat, "character", "romance")
    return table


def court(table, first, second, *cards):
    for seat in (first, second):
        table.game.hearts[seat].courted = 0
    table.script(*cards)
    table.act(first, "venture", "court", second)
    table.act(second, "consent")


def bonds(table, seat):
    return table.game.hearts[seat].bonds


def test_sw80_only_those_who_opted_in_court_or_are_courted():
    table = sweethearts()
    assert table.refusal(VEX, "venture", "court") and table.refusal(KARN, "venture", "court", VEX)


def test_sw80_leaving_is_instant_and_silent_and_ends_everything():
    table = sweethearts(KARN, OON, RIME)
    court(table, KARN, OON, "2 of spades", "9 of clubs")
    table.act(RIME, "venture", "court", OON)
    lines = len(table.log)
    table.act(OON, "leave_romance")
    assert len(table.log) == lines and "consent" not in table.offers(OON)
    assert not bonds(table, KARN) and len(table.game.objectives[KARN]) == 4


def test_sw83_a_refusal_costs_nothing_and_a_yes_brings_them_together_in_private():
    table = sweethearts()
    table.act(OON, "venture", "court", KARN)
    table.act(KARN, "demur")
    table.act(KARN, "venture", "court", OON)
    table.wait(30)
    assert not bonds(table, KARN) and not table.game.hearts[OON].courted
    assert (table.game.hearts[KARN].courted, table.game.where(KARN)) == (0, "ivory-hall")
    court(table, KARN, OON, "2 of hearts", "9 of diamonds")
    assert [table.game.hearts[seat].courted for seat in (KARN, OON)] == [1, 1]
    assert table.game.where(KARN) == "the-vats" and not table.said("Friends", VEX)


def test_sw81_after_a_no_the_same_player_cannot_be_asked_again_that_turn():
    table = sweethearts(KARN, OON, RIME)
    table.act(KARN, "venture", "court", OON)
    table.act(OON, "demur")
    assert table.refusal(KARN, "venture", "court", OON).rule == "SW-81"
    table.jump_to(NewTurn())
    table.world()
    table.act(KARN, "venture", "court", OON)
    assert "consent" in table.offers(OON)


def test_sw80_a_courtship_shows_to_nobody_else_and_the_map_shows_no_heart():
    table = Empire()
    tokens = table.view().tokens
    for seat in (KARN, OON):
        table.act(seat, "character", "romance")
    assert table.view().tokens == tokens
    table.stand("the-vats", KARN)
    before = table.view(), table.hand(RIME), table.offers(RIME)
    table.act(KARN, "venture", "court", OON)
    assert "yet to answer" in str(table.hand(KARN))
    assert (table.view(), table.hand(RIME), table.offers(RIME)) == before
    table.script("2 of hearts", "9 of hearts")
    table.act(OON, "consent")
    assert (table.view(), table.hand(RIME), table.offers(RIME)) == before


def test_sw80_leaving_takes_back_the_objectives_that_were_shown():
    table = sweethearts()
    court(table, KARN, OON, "2 of hearts", "9 of hearts")
    table.act(KARN, "character", "show", OON)
    assert "Win a duel" in str(table.hand(OON))
    table.act(KARN, "leave_romance")
    assert "Win a duel" not in str(table.hand(OON))


@pytest.mark.parametrize("bonus", ["none", "event", "earthling"])
def test_sw82_one_courting_a_turn_and_one_more_at_an_event_or_on_meeting_an_earthling(bonus):
    table = sweethearts()
    if bonus == "event":
        table.game.statuses.set("the-vats", words.EVENT, words.THIS_TURN)
    if bonus == "earthling":
        table.stand("the-vats", HARLOW)
    for _ in range(1 if bonus == "none" else 2):
        table.script("2 of hearts", "2 of spades")
        table.act(KARN, "venture", "court", OON)
        table.act(OON, "consent")
    assert table.refusal(KARN, "venture", "court").rule == "SW-82"


def test_case_19_sw84_sw85_every_pair_of_cards_and_the_two_red_sevens():
    pairs = Counter(romance.bond_from(*pair) for pair in combinations(romance.DECK, 2))
    assert pairs == {
        "": 780,
        "Friends": 312,
        "Rivals": 312,
        "Best Friends": 13,
        "Bitter Enemies": 13,
        "True Bond": 1,
    }
    table = sweethearts()
    court(table, KARN, OON, "7 of hearts", "7 of diamonds")
    assert bonds(table, OON) == {KARN: "Best Friends"} and len(table.game.cards[ROMANCE_DECK]) == 52


def test_sw85_a_true_bond_unlocks_a_pulp_card_for_deeds_that_involve_the_partner():
    table = sweethearts()
    court(table, KARN, OON, "joker", "joker")
    assert len(table.game.cards[ROMANCE_DECK]) == 54
    assert table.refusal(KARN, "pulp", "deed-trap", VEX).rule == "SW-85"
    table.act(KARN, "pulp", "deed-scout", "Together!")
    assert table.refusal(KARN, "pulp").rule == "SW-74" and "pulp" in table.offers(OON)


def test_sw85_inspiration_goes_back_to_reroll_a_low_roll():
    table = sweethearts()
    court(table, KARN, OON, "2 of hearts", "9 of hearts")
    table.act(KARN, "character", "inspiration", "7")
    table.unit("Rocket", KARN, "radland-1", "ivory-hall", yellow=1)
    table.unit("Rocket", VEX, "radland-1", "bone-flats", yellow=1)
    table.combat("tactics", 3, 3, 6, 5, 4, 4)
    assert table.said("Duke Karn 11, Captain Vex 8") and not table.game.cards[inspiration(KARN)]


@pytest.mark.parametrize(("card", "again"), [("9 of diamonds", False), ("2 of diamonds", True)])
def test_sw86_friends_match_one_objective_and_best_friends_any_number(card, again):
    table = sweethearts()
    court(table, KARN, OON, "2 of hearts", card)
    assert table.refusal(KARN, "character", "match")
    table.act(OON, "character", "show", KARN)
    table.act(KARN, "character", "match", OON, "0", "3")
    mine = table.game.objectives[KARN][3]
    assert mine.text == table.game.objectives[OON][0].text and not mine.fixed
    assert ("match" in [o.id for o in table.options(KARN, "character").legal]) == again


@pytest.mark.parametrize(
    ("card", "aim"), [("9 of clubs", "Do harm to"), ("2 of clubs", "Eliminate")]
)
def test_sw87_a_rivalry_brings_an_objective(card, aim):
    table = sweethearts()
    court(table, KARN, OON, "2 of spades", card)
    assert table.game.objectives[OON][-1].text == f"{aim} Duke Karn."


def test_sw88_friends_draw_again_freely_and_rivals_only_if_control_agrees():
    table = sweethearts(control=True)
    court(table, KARN, OON, "2 of hearts", "9 of hearts")
    court(table, KARN, OON, "2 of spades", "9 of spades")
    court(table, KARN, OON)
    table.act(CONTROL, "not_yet")
    assert bonds(table, KARN) == {OON: "Rivals"}
    court(table, KARN, OON, "3 of hearts", "4 of hearts")
    table.default()
    assert bonds(table, KARN) == {OON: "Friends"}


def test_sw89_a_second_best_friend_means_a_choice():
    table = sweethearts(KARN, OON, RIME)
    court(table, KARN, OON, "2 of hearts", "2 of diamonds")
    court(table, KARN, RIME, "3 of hearts", "3 of diamonds")
    table.act(KARN, "keep_bond", RIME)
    assert bonds(table, KARN) == {OON: "Friends", RIME: "Best Friends"}
    assert bonds(table, OON) == {KARN: "Friends"} and not table.game.hearts[OON].cards


@pytest.mark.parametrize(
    ("cards", "bond", "lesser"),
    [
        (("2 of spades", "2 of clubs"), "Bitter Enemies", "Rivals"),
        (("joker", "joker"), "True Bond", "Friends"),
    ],
)
def test_sw89_there_is_one_bitter_enemy_and_one_true_bond_and_the_older_stays(cards, bond, lesser):
    table = sweethearts(KARN, OON, RIME)
    court(table, KARN, OON, *cards)
    court(table, KARN, RIME, *cards)
    table.wait(30)
    assert bonds(table, KARN) == {OON: bond, RIME: lesser}


def test_sw96_a_regions_controller_arrests_anyone_there_who_has_no_guard():
    table = Empire()
    table.stand("cinders", VEX, OON)
    table.unit("Rocket", VEX, "cinders", yellow=1)
    assert table.refusal(KARN, "venture", "arrest", VEX).rule == "SW-96"
    assert table.refusal(KARN, "venture", "arrest", RIME)
    table.act(KARN, "venture", "arrest", OON)
    assert captor(table, OON) == KARN


def test_sw96_under_martial_law_a_citizen_who_refuses_arrest_becomes_a_rebel():
    table = Empire()
    table.minions(SKARN, "fear", 1)
    assert table.refusal(SKARN, "venture", "arrest").rule == "SW-96"
    table.act(SKARN, "use_power", "martial-law", "golgotha")
    table.act(SKARN, "venture", "arrest", VEX)
    table.act(SKARN, "venture", "arrest", KARN)
    table.act(KARN, "resist")
    assert (captor(table, VEX), captor(table, KARN), table.game.loyalty(KARN)) == (
        SKARN,
        "",
        "white",
    )


@pytest.mark.parametrize(("jailed", "free_at"), [(True, 180), (False, 60)])
def test_case_20_sw97_a_captive_is_free_after_a_minute_or_three_in_prison(jailed, free_at):
    table = Empire()
    table.call(lambda game: harm.capture(game, KARN, VEX))
    table.act(KARN, "travel", figure(KARN), "eyrie")
    assert table.game.where(VEX) == "eyrie" and table.refusal(VEX, "travel").rule == "SW-97"
    table.wait(45)
    if jailed:
        table.act(KARN, "jail", "coldlock")
        table.act(KARN, "travel", figure(KARN), "eyrie")
        assert table.game.where(VEX) == "coldlock"
    table.wait(free_at - 46)
    assert captor(table, VEX) == KARN
    table.wait(1)
    assert not captor(table, VEX)


def test_sw97_a_pulp_card_frees_a_captive_at_once():
    table = Empire()
    table.call(lambda game: harm.capture(game, KARN, VEX))
    assert "escape" not in table.offers(VEX)
    table.give(VEX, pulp=1)
    table.act(VEX, "escape")
    assert not captor(table, VEX) and not table.has(VEX, "Pulp cards")


@pytest.mark.parametrize(("seconds", "dies"), [(59, True), (60, False)])
def test_sw99_a_second_wound_within_the_minute_kills(seconds, dies):
    table = Empire(control=True)
    table.give(KARN, rp=1)
    table.call(lambda game: harm.wound(game, KARN))
    assert not {"trade", "use_base", "venture"} & set(table.offers(KARN))
    table.wait(seconds)
    table.call(lambda game: harm.wound(game, KARN))
    assert bool(table.game.marked(KARN, words.DEAD)) == dies


def test_sw99_a_wound_shows_in_the_hand_and_stops_a_deal_that_was_open():
    table = Empire()
    table.give(KARN, rp=1)
    table.give(OON, fuel=1)
    table.act(KARN, "trade", OON, {"RP": 1}, "yes", {"Fuel": 1})
    table.call(lambda game: harm.wound(game, OON))
    assert table.refusal(OON, "accept_deal").rule == "SW-99"
    assert "must sit" in str(table.hand(OON)) and "must sit" not in str(table.hand(KARN))


def test_sw99_the_wounded_may_still_play_pulp_where_they_lie():
    table = Empire()
    table.call(lambda game: harm.wound(game, KARN))
    dare(table, KARN, "deed-guards", "", "blue", "blue", "blue")
    assert table.has(KARN, "pink") == 3


def test_sw100_a_clone_and_then_a_pulp_card_save_and_then_comes_a_new_character():
    table = Empire(control=True)
    table.give(KARN, pulp=1, zing=5)
    table.rate(KARN, duelling=6)
    table.call(lambda game: science.master(game, KARN, "clone-vat"))
    table.call(lambda game: harm.kill(game, KARN))
    assert table.has(KARN, "Pulp cards") == 1 and "cheat_death" not in table.offers(KARN)
    table.call(lambda game: harm.kill(game, KARN))
    table.act(KARN, "cheat_death")
    assert not table.game.marked(KARN, words.DEAD)
    table.call(lambda game: harm.kill(game, KARN))
    assert table.game.marked(KARN, words.DEAD)
    table.default()
    assert table.game.stocks.of(KARN) == {"RP": 3, "Fuel": 2, "Pulp cards": 1}
    assert table.game.rating(KARN, "Duelling") == 1 and not table.game.marked(KARN, words.DEAD)


def test_sw102_each_objective_changes_once_and_the_blank_is_filled_first():
    table = Empire()
    for index, text in (("1", "Rest"), ("4", "Fly"), ("4", "Swim")):
        table.act(KARN, "character", "objective", index, text)
    assert [table.game.objectives[KARN][n].text for n in (1, 4)] == ["Rest", "Swim"]
    assert {table.refusal(KARN, "character", "objective", n).rule for n in "14"} == {"SW-102"}
