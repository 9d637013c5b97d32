"""Seeking and playing Opportunity cards."""

import pytest

from tests.games.space_opera.positions import (
    CHURCH,
    FORUM,
    ROYAL,
    Position,
    edited,
    holding,
    warning,
)
from throneroom_space_opera import state


def playing(card, *answers, dice=(), **citizens):
    table = Position(**citizens)
    table.deal(table.seat, card)
    table.carry("play", card, *answers, dice=dice)
    return table


@pytest.mark.parametrize(
    ("dice", "ruler", "clock"), [([1, 1, 2], "royal", 10), ([1, 2, 2], "navy", 12)]
)
def test_so_20_a_coup_is_discarded_either_way_and_drops_the_clock_on_success(dice, ruler, clock):
    table = playing("coup", dice=dice, caan="bastion")
    assert (table.game.government("bastion"), table.game.clock) == (ruler, clock)
    assert table.held(state.DISCARDS) == ["coup"]


def test_so_20_a_modifiers_clock_icons_count():
    box = edited("opportunities.csv", "dice,negotiation,,2,,", "dice,negotiation,,2,1,")
    table = Position(box=box, kalban="cristal")
    table.deal(ROYAL, "envoy")
    table.do("play", "envoy", "recruit-population")
    assert table.game.clock == 11


def test_so_21_modifiers_and_reactions_are_not_actions():
    table = Position(kalban="aurel")
    table.deal(ROYAL, "envoy", "red-tape")
    assert table.barred("play", "red-tape").rule == "SO-21"
    table.do("play", "envoy", "recruit-population")
    assert (table.slots, table.held(state.DISCARDS)) == (1, ["envoy"])


def test_so_21_so_54_a_modifier_is_in_the_discards_in_time_for_its_own_seek():
    table = Position(xuan="itaria")
    table.deal(FORUM, "insider")
    table.carry("play", "insider", "seek", dice=[5, 2, 2, 2])
    table.do("from_discards")
    assert table.held(FORUM) == ["insider"]


@pytest.mark.parametrize(("dice", "cards", "discards"), [([5, 1], 9, True), ([2, 3], 7, False)])
def test_so_25_only_a_successful_seek_discards(dice, cards, discards):
    table = Position(kalban="aurel")
    table.deal(ROYAL, *["diplomacy"] * 4, *["activism"] * 3)
    table.carry("seek", dice=dice)
    assert (len(table.held(ROYAL)), "discard" in table.offers(ROYAL)) == (cards, discards)


def test_so_25_a_hand_within_the_limit_discards_nothing():
    table = Position(kalban="aurel")
    table.carry("seek", dice=[5, 2])
    assert (len(table.held(ROYAL)), "travel" in table.offers(ROYAL)) == (1, True)


@pytest.mark.parametrize(("goal", "ruler"), [("church", "church"), ("free", "senate")])
def test_so_62_diplomacy_steps_toward_the_named_bloc_and_stops(goal, ruler):
    table = playing("diplomacy", goal, dice=[2, 2], kalban="pell")
    if goal == "free":
        table.do("choose", "church")
    assert (table.game.government("pell"), table.game.clock) == (ruler, 11)


def test_so_62_activism_sways_on_a_negotiation_roll():
    table = playing("activism", dice=[2, 2], kalban="pell")
    for _ in range(2):
        table.do("choose", "pell/1", *table.choices("choose", "pell/1"))
    assert table.game.boxes("pell") == ["royal", "free"]


def test_so_62_raise_funds():
    table = playing("raise-funds", "caan", dice=[5, 1], kalban="aurel", caan="aurel")
    assert table.game.wealth("caan") == 2


def test_so_62_spy_sees_a_hand_takes_a_card_and_sees_no_more():
    table = Position(caan="aurel", kata="aurel")
    table.deal(ROYAL, "spy")
    table.deal(FORUM, "coup", "patron")
    table.carry("play", "spy", "kata", dice=[1, 2, 2])
    assert table.hand(ROYAL).blocks[0].cards == ["coup", "patron"]
    assert table.seen_by(CHURCH).cards[FORUM] == ["?", "?"]
    table.do("steal", "coup")
    assert (table.held(ROYAL), table.seen_by(ROYAL).cards[FORUM]) == (["coup"], ["?"])


def test_so_62_plebiscite_seats_the_leading_bloc_whoever_plays_it():
    table = Position(kalban="mevtu")
    table.deal(ROYAL, "plebiscite")
    assert "governs there already" in table.barred("play", "plebiscite").text
    table.align("mevtu", "church")
    table.do("play", "plebiscite")
    assert (table.game.government("mevtu"), table.game.clock) == ("forum", 11)


def test_so_62_decree_needs_two_successes_and_moves_one_step():
    assert playing("decree", dice=[4, 2, 2, 2, 2], caan="pell").game.deeds == []
    table = playing("decree", dice=[4, 4, 4, 2, 2], caan="pell")
    assert table.choices("choose") == ["church", "royal"]
    table.do("choose", "royal")
    assert (table.game.government("pell"), table.game.clock) == ("royal", 11)


def test_so_62_exile():
    table = playing("exile", "kata", dice=[1, 2, 2], caan="aurel", kata="aurel")
    table.do("choose", "vesper")
    assert table.game.where("kata") == "vesper"


@pytest.mark.parametrize(("dice", "injured"), [([1, 1, 2], True), ([1, 2, 2], False)])
def test_so_62_ambush(dice, injured):
    table = playing("ambush", "kata", dice=dice, caan="aurel", kata="aurel")
    assert (table.game.injured("kata"), table.game.clock) == (injured, 12 - injured)


def test_so_62_clinic_and_patron_are_free():
    table = Position(caan="aurel", angel="aurel")
    table.hurt("angel")
    table.deal(ROYAL, "clinic", "patron")
    table.do("play", "clinic", "angel")
    table.do("play", "patron")
    assert (table.game.injured("angel"), table.game.wealth("caan"), table.slots) == (False, 2, 2)


@pytest.mark.parametrize(
    ("card", "action"),
    [
        ("fixer", "no-confidence"),
        ("envoy", "recruit-population"),
        ("tutor", "activate-planet"),
        ("insider", "seek"),
    ],
)
def test_so_62_each_modifier_adds_two_dice_to_its_own_skill(card, action):
    table = Position(xuan="dunst")
    table.deal(FORUM, "fixer", "envoy", "tutor", "insider")
    assert action in table.choices("play", card)
    table.do("play", card, action, dice=[6] * 2 + [4])
    assert table.game.tray.sources[1:] == [(card, 2)]
    assert table.game.tray.count == table.game.tray.sources[0][1] + 2


def test_so_62_spy_needs_a_card_to_take_and_diplomacy_somewhere_to_go():
    table = Position(kalban="dunst", waal="dunst")
    table.deal(ROYAL, "spy", "diplomacy")
    assert table.choices("play") == ["diplomacy"]
    assert "senate" not in table.choices("play", "diplomacy")


def test_so_62_healing_or_funding_a_rival_asks_first():
    table = holding("clinic", michael="gurst", kata="gurst", svelk="gurst")
    table.deal(table.seat, "raise-funds")
    table.hurt("kata")
    rival = "your rival, Kata of People's Forum."
    assert warning(table, "play", "clinic", "kata") == f"Clinic will heal {rival}"
    assert warning(table, "use_power", "healer", "kata") == f"Healer will heal {rival}"
    assert warning(table, "play", "raise-funds", "kata").endswith(f"each success to {rival}")
    assert warning(table, "play", "raise-funds", "svelk") == ""


def test_so_62_a_plebiscite_for_another_bloc_asks_first():
    table = holding("plebiscite", caan="dunst")
    table.align("dunst", "royal", "church", "church", "free")
    assert warning(table, "play", "plebiscite") == (
        "Dunst's government will pass from Royal to Church, not to you."
    )
    table.align("dunst", "church", "royal", "royal", "free")
    table.call(lambda game: None)
    assert warning(table, "play", "plebiscite") == ""
