"""Reaction cards, and the windows in which they are played."""

from tests.games.space_opera.positions import CHURCH, FORUM, ROYAL, SENATE, Position, edited
from throneroom.sdk.actions.steps import actions_of
from throneroom_space_opera.rules.activation.blocking import Objection


def seek_against_edited_red_tape(old, new):
    table = Position(box=edited("opportunities.csv", old, new), kalban="cristal", kata="cristal")
    table.deal(FORUM, "red-tape")
    table.do("seek")
    return table


def test_so_14_an_objector_is_told_what_was_declared():
    table = Position(madalla="aurel", caan="aurel")
    table.deal(ROYAL, "red-tape")
    table.do("use_power", "great-referendum", "-1")
    prompt = table.game.current(Objection).prompt(table.game, ROYAL)
    assert prompt.startswith("Madalla declares Great Referendum, clock from 12 to 11.")


def test_so_20_a_reactions_clock_icons_count():
    table = seek_against_edited_red_tape("block,,,,,", "block,,,,2,")
    table.act(FORUM, "block", "red-tape")
    assert table.game.clock == 10


def test_an_owners_reaction_is_shown_and_may_stop_the_action():
    table = seek_against_edited_red_tape("reaction,no,block,", "reaction,no,,")
    table.act(FORUM, "react_by_hand", "red-tape")
    assert table.awaited == [FORUM]
    assert table.log[-1].moment.cards == ("red-tape",)
    table.act(FORUM, "stop_it")
    assert (table.throws, table.slots, table.held(FORUM)) == (0, 1, [])


def test_an_owners_modifier_with_no_skill_is_carried_out_before_any_skill_roll():
    box = edited("opportunities.csv", "modifier,yes,dice,guile,", "modifier,yes,,,")
    table = Position(box=box, kalban="cristal")
    table.deal(ROYAL, "fixer")
    table.do("play", "fixer", "seek")
    assert (table.throws, table.log[-1].moment.cards) == (0, ("fixer",))
    table.act(ROYAL, "take_default")
    assert table.throws == 1


def test_so_21_a_window_takes_only_its_own_reaction():
    table = Position(kalban="aurel", renard="aurel", michael="aurel")
    table.deal(CHURCH, "lobbyist", "coup")
    table.do("seek")
    assert "let_pass" in table.offers(CHURCH)
    assert table.refusal(CHURCH, "block").text == "You hold no Reaction for this."


def test_so_21_a_window_names_its_reaction_whatever_the_seat_holds():
    table = Position(kalban="aurel", michael="aurel")
    table.deal(CHURCH, "coup")
    table.do("seek")
    assert table.prompt(CHURCH).endswith("Play Red Tape if you hold it, or pass.")


def test_so_62_fast_transport_is_free_and_opens_no_window():
    table = Position(caan="aurel", kata="aurel")
    table.deal(ROYAL, "fast-transport")
    table.deal(FORUM, "red-tape")
    table.do("play", "fast-transport", "notana", [])
    assert (table.game.where("caan"), table.slots) == ("notana", 2)


def test_so_62_bodyguard_cancels_an_injury():
    table = Position(caan="aurel", kata="aurel")
    table.deal(ROYAL, "ambush")
    table.deal(FORUM, "bodyguard")
    table.do("play", "ambush", "kata", dice=[1, 1, 2])
    table.let_be(until="guard")
    table.act(FORUM, "guard", "bodyguard")
    assert (table.game.injured("kata"), table.held(FORUM)) == (False, [])


def test_so_62_the_first_red_tape_blocks_and_the_second_stays_in_hand():
    table = Position(caan="cristal", kelling="cristal", kata="cristal")
    table.deal(CHURCH, "red-tape")
    table.deal(FORUM, "red-tape")
    table.do("no_confidence")
    table.act(FORUM, "block", "red-tape")
    table.act(CHURCH, "block", "red-tape")
    assert (table.held(CHURCH), table.held(FORUM), table.throws) == ([], ["red-tape"], 0)


def test_so_63_a_window_opens_for_any_card_on_the_spot_and_needs_no_curtain():
    table = Position(caan="cristal", kelling="cristal", kata="cristal", vu="aurel")
    table.deal(CHURCH, "coup")
    table.deal(SENATE, "red-tape")
    table.do("no_confidence")
    assert table.awaited == [CHURCH]
    assert actions_of(Objection)["let_pass"].public


def test_so_63_a_waiver_lasts_until_the_game_turn_ends():
    table = Position(caan="cristal", kelling="cristal")
    table.deal(CHURCH, "red-tape")
    table.do("no_confidence", dice=[2, 2, 2])
    table.act(CHURCH, "waive")
    table.do("stop")
    table.do("recruit_population", dice=[3, 3])
    assert table.refusal(CHURCH, "block").text == "two cannot 'block' during TakingSides."
    table.let_be()
    table.act(CHURCH, "rest", "wealth")
    table.act(CHURCH, "done")
    assert (table.game.turn, table.game.waivers) == (2, [])


def test_so_63_the_countdown_passes_for_the_silent():
    table = Position(options={"reactions": "6"}, caan="cristal", kelling="cristal")
    table.deal(CHURCH, "red-tape")
    table.do("no_confidence")
    assert table.game.current(Objection).seconds(table.game) == 6
    table.expire()
    assert (table.throws, table.held(CHURCH)) == (1, ["red-tape"])


def test_so_63_a_reaction_looks_like_a_pass_until_the_window_closes():
    def after(*reply):
        table = Position(
            options={"reactions": "3"}, caan="cristal", kelling="cristal", vu="cristal"
        )
        table.deal(CHURCH, "red-tape")
        table.deal(SENATE, "coup")
        table.do("no_confidence")
        table.act(CHURCH, *reply)
        return table.seen_by(SENATE).flow, table.view(), table.log, table.awaited

    assert after("block", "red-tape") == after("let_pass")


def test_so_29_a_rival_may_pass_and_hinder_at_once():
    counts = []
    for answers in (["let_pass", "hinder"], ["pass_and_hinder"]):
        table = Position(caan="cristal", kata="cristal")
        table.deal(FORUM, "coup")
        table.do("recruit_population")
        for answer in answers:
            table.act(FORUM, answer)
        counts.append([line.text for line in table.log if "Kata hinders" in line.text])
    assert counts[0] == counts[1] == ["Kata hinders: 1 die."]


def test_so_29_there_is_no_hindering_an_action_without_a_skill_roll():
    table = Position(madalla="aurel", caan="aurel")
    table.deal(ROYAL, "coup")
    table.do("use_power", "great-referendum", "-1")
    assert table.refusal(ROYAL, "pass_and_hinder").text == "You will not be asked to take a side."
