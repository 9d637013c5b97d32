"""Laws, votes and the Great Referendum."""

import pytest

from tests.games.space_opera.positions import (
    CHURCH,
    FORUM,
    ROYAL,
    SENATE,
    Position,
    holding,
    proposing,
    warning,
)
from throneroom_space_opera import state
from throneroom_space_opera.rules import senate


def _hurry(game, step):
    game.finish(step)
    step.expire(game)


def test_so_40_only_wallak_enacts_only_laws_and_a_lost_law_is_discarded():
    table = Position("pell", wallak="labica", madalla="labica")
    table.deal(SENATE, "decree", "coup")
    assert table.choices("enact") == ["decree"]
    table.do("enact", "decree", "pell", "church")
    table.do("vote_against")
    assert (table.held(state.DISCARDS), table.throws, table.slots) == (["decree"], 0, 1)
    table.activate("madalla")
    assert table.barred("enact").text == "Madalla cannot put laws to the Senate."


def test_so_40_voters_see_the_law_and_all_its_choices():
    table = proposing("activism", "pell", ["pell/2", "pell/1"], madalla="labica")
    terms = [item.text for item in table.view().stage[-1].items]
    assert table.game.components.cards["activism"].text in terms
    assert "Boxes in order: Free Worlds and Church." in terms
    table = proposing("diplomacy", "aurel", "senate", "forum", madalla="labica")
    way = table.view().stage[-1].items[-1].text
    assert way == "From across the wheel it goes by People's Forum and Free Worlds."


def test_so_40_a_law_is_logged_under_its_own_rule():
    table = proposing("decree", "pell", "church", madalla="labica")
    assert [line.rule for line in table.log if "proposes" in line.text] == ["SO-40"]


def test_so_40_a_law_with_one_possible_place_names_it():
    table = holding("plebiscite", "dunst", "aurel", wallak="labica")
    table.align("dunst", "royal", "senate", "senate", "free")
    assert warning(table, "enact", "plebiscite", "dunst") == (
        "The only motion possible is Plebiscite at Dunst."
    )


def test_so_41_weights():
    votes = {"wallak": 0, "madalla": 5, "fula": 4, "krelane": 3, "vu": 2, "chekart": 1}
    votes |= {"anilay": 3, "zaria": 4, "hyrala": 5, "kalban": 0}
    game = Position(**dict.fromkeys(votes, "labica")).game
    assert {citizen: senate.weight(game, citizen) for citizen in votes} == votes


def test_so_41_seats_vote_in_turn_from_the_proposer():
    table = proposing("decree", "pell", "church", zaria="solne", anilay="aurel", fula="solne")
    for seat, action in [(SENATE, "vote_for"), (ROYAL, "abstain"), (FORUM, "vote_against")]:
        assert table.awaited == [seat]
        table.act(seat, action)
    assert "The motion fails, 4 to 4." in [line.text for line in table.log]


def test_so_41_a_standing_vote_waits_for_its_seats_turn():
    table = Position(madalla="enalda", anilay="aurel", hyrala="sanctis")
    table.act(CHURCH, "set_answer", "vote", "always", ["hyrala"])
    table.do("use_power", "great-referendum", "-1")
    table.do("vote_for")
    assert [b.voter for b in table.game.current(senate.Division).tally.ballots] == ["madalla"]
    table.act(ROYAL, "set_answer", "vote", "always", ["anilay"])
    assert "The motion fails, 5 to 8." in [line.text for line in table.log]


def test_so_42_one_wealth_buys_one_vote_and_none_buys_none():
    for wealth in (0, 1):
        table = Position(madalla="enalda", zaria="enalda")
        table.fund("zaria", wealth)
        table.do("use_power", "great-referendum", "-1")
        table.do("vote_against")
        assert ("buy_votes" in table.offers(FORUM)) == bool(wealth)
    table.act(FORUM, "buy_votes", "zaria", 1, "for")
    assert "The motion passes, 7 to 5." in [line.text for line in table.log]


def test_so_42_outsiders_on_enalda_add_negotiation_and_wealth():
    table = Position(madalla="enalda", zaria="enalda", anilay="aurel")
    for citizen in ("madalla", "zaria", "anilay"):
        table.fund(citizen, 3)
    table.do("use_power", "great-referendum", "-1")
    for seat in (SENATE, ROYAL):
        assert "can buy votes" in table.refusal(seat, "buy_votes").text
        table.act(seat, "vote_for")
    table.act(FORUM, "buy_votes", "zaria", 2, "against")
    assert "The motion fails, 8 to 8." in [line.text for line in table.log]
    assert table.game.wealth("zaria") == 1


def test_so_42_a_lone_buyer_and_a_lone_coin_are_named():
    table = Position(madalla="enalda", kalban="enalda")
    table.fund("kalban", 1)
    table.do("use_power", "great-referendum", "-1")
    table.act(SENATE, "vote_for")
    assert table.options(ROYAL, "buy_votes", "kalban", 1).question.startswith("Kalban pays 1")


def test_so_43_a_margin_of_one_can_be_vetoed_but_only_by_krelane():
    table = proposing("decree", "pell", "church", krelane="bastion", vu="labica")
    table.do("stay")
    table.do("split_vote", "for", "against")
    assert "veto" in table.offers(SENATE)
    table = proposing("decree", "pell", "church", dice=[4] * 6, chekart="aurel")
    table.do("vote_for")
    assert table.game.government("pell") == "church"


@pytest.mark.parametrize(("reply", "ruler"), [("veto", "navy"), ("allow", "church")])
def test_so_43_krelane_may_veto_a_narrow_law(reply, ruler):
    table = proposing("decree", "pell", "church", dice=[4] * 6, krelane="bastion")
    table.do("vote_for")
    table.do(reply)
    assert (table.game.government("pell"), table.game.deeds) == (ruler, [])


def test_so_43_no_veto_of_a_margin_of_four_or_of_the_referendum():
    table = proposing("decree", "pell", "church", dice=[4] * 6, krelane="bastion", chekart="aurel")
    table.do("vote_for")
    assert table.game.government("pell") == "church"
    table = Position(madalla="enalda", krelane="bastion")
    table.do("use_power", "great-referendum", "-1")
    table.do("split_vote", "for", "against")
    assert table.game.clock == 11


def test_so_43_a_tie_fails_unless_krelane_passes_it():
    table = Position(madalla="enalda", hyrala="sanctis")
    table.do("use_power", "great-referendum", "-1")
    table.do("vote_for")
    table.act(CHURCH, "vote_against")
    assert table.game.clock == 12

    table = Position(madalla="enalda", krelane="bastion", hyrala="sanctis")
    table.do("use_power", "great-referendum", "-1")
    table.do("split_vote", "for", "abstain")
    table.act(CHURCH, "vote_against")
    table.do("carry")
    assert table.game.clock == 11


def test_so_44_activism_moves_on_once_a_box_has_arrived():
    order = ["pell/2", "pell/1"]
    table = proposing("activism", "pell", order, dice=[2, 2, 3, 3, 3, 3], fula="aurel")
    table.do("vote_for")
    assert table.game.boxes("pell") == ["senate", "senate"]


def test_so_44_nothing_touches_a_laws_roll_even_on_sanctis():
    table = proposing(
        "exile",
        "sanctis",
        "svelk",
        "vesper",
        dice=[1, 4, 4, 6, 2, 3],
        svelk="sanctis",
        fula="aurel",
    )
    table.fund("svelk", 1)
    table.do("vote_for")
    assert (table.game.where("svelk"), table.unused_script) == ("vesper", [])


def test_so_44_a_law_whose_roll_fails_leaves_the_clock():
    table = proposing("decree", "pell", "church", dice=[4, 2, 2, 2, 2, 2], fula="aurel")
    table.do("vote_for")
    assert (table.game.government("pell"), table.game.clock) == ("navy", 12)


def test_so_44_activism_spends_successes_in_the_order_fixed():
    order = ["pell/2", "pell/1"]
    table = proposing("activism", "pell", order, dice=[2, 3, 3, 3, 3, 3], fula="aurel")
    table.do("vote_for")
    assert table.game.boxes("pell") == ["church", "senate"]


def test_so_44_guile_counts_on_a_law_whatever_the_table_rules_for_rank_rolls():
    options = {"rank_guile": "misses"}
    table = proposing("decree", "pell", "church", dice=[1] * 6, options=options, fula="aurel")
    table.do("vote_for")
    assert table.game.government("pell") == "church"


def test_so_44_a_law_misses_a_citizen_who_has_left_its_target():
    table = proposing("raise-funds", "pell", "vu", dice=[5] * 6, vu="pell", kelling="pell")
    table.do("travel", "vu", "labica", [])
    table.do("vote_for")
    assert (table.throws, table.game.wealth("vu")) == (1, 0)


def test_so_44_a_law_passes_and_rolls_six_dice_once():
    table = Position(
        "pell", wallak="labica", madalla="labica", fula="labica", hyrala="sanctis", kata="enalda"
    )
    table.set_clock(6)
    table.deal(SENATE, "diplomacy")
    table.do("enact", "diplomacy", "pell", "senate", dice=[2, 1, 6, 6, 4, 3])
    table.do("vote_for")
    table.act(CHURCH, "vote_against")
    table.act(FORUM, "vote_against")
    assert "The motion passes, 9 to 8." in [line.text for line in table.log]
    assert (table.game.government("pell"), table.game.clock) == ("senate", 5)
    assert (table.drew_adversity, table.held(state.DISCARDS)) == ([], ["diplomacy"])


def test_so_45_the_referendum_can_wind_the_clock_back_within_its_range():
    table = Position(madalla="enalda")
    assert table.barred("use_power", "great-referendum", "1").rule == "SO-5"
    table.set_clock(0)
    table.do("use_power", "great-referendum", "1")
    table.do("vote_for")
    assert table.game.clock == 1


def test_so_45_a_referendum_names_the_clock_and_warns_when_it_has_one_way_to_go():
    table = Position(madalla="enalda")
    assert (
        "only be to lower it"
        in table.options(SENATE, "use_power", "great-referendum", "-1").warning
    )
    table.set_clock(5)
    assert not table.options(SENATE, "use_power", "great-referendum", "-1").warning
    table.do("use_power", "great-referendum", "-1")
    assert table.headline == "The Senate votes on Great Referendum, clock from 5 to 4."


def test_so_46_vu_travels_once_before_a_vote():
    table = Position(madalla="enalda", vu="labica")
    table.do("use_power", "great-referendum", "-1")
    table.do("travel", "vu", "vesper")
    assert "vote_for" in table.offers(SENATE)


def test_so_46_vu_travels_free_to_find_votes_outside_the_core():
    table = Position("varro", madalla="enalda", vu="labica")
    table.do("use_power", "great-referendum", "-1")
    table.do("travel", "vu", "varro")
    assert table.options(SENATE, "vote_for").preview == "8 votes"
    assert table.slots == 1
    assert senate.weight(Position(vu="enalda").game, "vu") == 2


def test_so_55_sand_buys_votes_from_afar_while_enalda_is_in_play():
    for place, clock in [("enalda", 12), ("labica", 11)]:
        table = Position(madalla=place, sand="kor")
        table.fund("sand", 5)
        table.do("use_power", "great-referendum", "-1")
        table.do("vote_for")
        if table.awaited == [FORUM]:
            table.act(FORUM, "buy_votes", "sand", 5, "against")
        assert table.game.clock == clock


def test_so_62_lobbyist_adds_three_after_all_have_voted():
    table = Position(madalla="enalda", anilay="aurel")
    table.deal(CHURCH, "lobbyist")
    table.do("use_power", "great-referendum", "-1")
    table.do("vote_for")
    table.act(ROYAL, "vote_against")
    table.act(CHURCH, "lobby", "lobbyist", "against")
    assert "The motion fails, 5 to 6." in [line.text for line in table.log]
    assert (table.game.clock, table.held(CHURCH)) == (12, [])


def test_so_63_a_hurried_vote_still_counts_standing_votes():
    table = Position(madalla="enalda", anilay="aurel", hyrala="sanctis")
    table.act(CHURCH, "set_answer", "vote", "always", ["hyrala"])
    table.do("use_power", "great-referendum", "-1")
    table.do("vote_for")
    table.call(lambda game: _hurry(game, game.current(senate.Division)))
    assert "The motion fails, 5 to 5." in [line.text for line in table.log]
