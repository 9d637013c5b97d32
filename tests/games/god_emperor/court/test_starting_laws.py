"""The laws that the game begins with."""

import pytest

from tests.games.god_emperor.realm import Realm, hall, held, shown
from throneroom.sdk import CONTROL
from throneroom.sdk.actions.questions import NOT_OFFERED
from throneroom_god_emperor.records import Hostage, Sheet
from throneroom_god_emperor.rules.court.penalties import Recompense
from throneroom_god_emperor.rules.war_room import allowance


def test_ge_63_ge_67_an_offence_is_punished_once():
    realm = Realm(lawful=True, control=True).rich("cat-1", 0)
    realm.act(CONTROL, "accuse", "1", "wolf-2")
    realm.act(CONTROL, "punish_breach", "fine")
    assert "punish_breach" not in realm.offers(CONTROL)
    realm.until(Recompense).act(CONTROL, "exact", "wound")
    assert "exact" not in realm.offers(CONTROL)


def test_ge_63_control_judges_a_breach_and_by_default_warns():
    realm = Realm(lawful=True, control=True)
    realm.act(CONTROL, "accuse", "1", "cat-2")
    realm.act(CONTROL, "take_default")
    assert realm.wounds("cat-2") == 0 and realm.told("is warned")
    realm.act(CONTROL, "accuse", "2", "cat-2")
    realm.act(CONTROL, "punish_breach", "wound")
    assert realm.wounds("cat-2") == 1
    assert realm.enact("remove", "1").refusal(CONTROL, "accuse", "1").text == NOT_OFFERED


def test_ge_65_repeal_frees_the_hostages_who_are_still_alive():
    realm = Realm(9, lawful=True, control=True)
    assert [held(realm, h) for h in ("snake", "cat", "sword")] == [["eagle"], ["octopus"], ["wolf"]]
    first = next(h.number for h in realm.game.hostages if h.house == "wolf")
    realm.act(CONTROL, "settle_hostage", str(first), "kill")
    realm.enact("remove", "4")
    assert (realm.powers("wolf", "eagle"), realm.favors("eagle")) == ([5, 6], 4)


def test_ge_65_ge_120_a_hostages_stake_is_spelt_out_and_the_law_board_counts_the_living():
    realm = Realm(lawful=True)
    [hostage] = realm.choices("sword", "settle_hostage")
    fates = realm.options("sword", "settle_hostage", hostage)
    assert "hostage of Wolf" in fates.question
    assert fates.options[0].preview == "Wolf regains 1 Power and 1 Favor"
    realm.act("sword", "settle_hostage", hostage, "kill")
    assert realm.told("Wolf forfeits 1 Power and 1 Favor.")
    assert "Sword holds 1 hostage of Wolf (0 left)" in shown(realm.view().side)


@pytest.mark.parametrize(
    ("power", "favors", "prefers_favors", "left"),
    [(2, 1, False, (1, 1)), (0, 1, False, (0, 0)), (2, 0, True, (1, 0))],
)
def test_ge_66_tribute_is_power_by_default_and_else_whatever_there_is(
    power, favors, prefers_favors, left
):
    realm = Realm().law("tribute", "wolf", "cat", other="ram").rich("wolf-1", power)
    realm.give("wolf", *["keyhole"] * favors)
    realm.act("wolf" if prefers_favors else "cat", "pay_in_favors")
    assert "pay_in_favors" not in realm.offers("ram")
    assert (realm.next_month().game.power("wolf"), realm.favors("wolf")) == left


def test_case_19_ge_66_ge_68_ge_69_the_starting_laws_take_their_due():
    realm = Realm(9, lawful=True)
    assert [law.number for law in realm.game.laws] == list(range(1, 14))
    realm.next_month()
    assert realm.powers("cat", "sword", "snake", "ram", "unicorn", "bear") == [1, 1, 1, 3, 3, 3]
    starved = [h for h in realm.game.houses if sum(realm.armies(h).values()) == 2]
    assert starved == ["eagle", "bear", "unicorn"]


def test_ge_66_the_payer_may_choose_favors():
    realm = Realm().law("tribute", "wolf", other="ram")
    realm.give("wolf", "keyhole")
    realm.act("wolf", "pay_in_favors")
    assert (realm.next_month().powers("wolf"), realm.favors("ram")) == ([2], 1)


@pytest.mark.parametrize(
    ("move", "taken"), [(["take_default"], []), (["exact", "hostage"], ["wolf"])]
)
def test_ge_67_recompense(move, taken):
    realm = Realm(control=True).law("tribute", "wolf", other="ram").rich("wolf-1", 0)
    realm.until(Recompense).act(CONTROL, *move)
    assert held(realm, "ram") == taken


def test_ge_68_in_a_hall_the_extra_recruit_is_the_best_ranks_alone():
    game = Realm(18).law("feed", "wolf", other="cat").war_room().game
    room = [allowance.room_on(game, seat, Sheet(), "recruit") for seat in game.seats_of("cat")]
    assert room == [3, 2]


def test_ge_68_a_fed_house_has_one_more_order_which_must_be_a_recruit():
    realm = Realm(nobles="1").law("feed", "wolf", other="cat").war_room()
    realm.move("cat", 1, "amn", "zen")
    realm.move("cat", 1, "amn", "uhh")
    assert "move" not in realm.offers("cat")
    realm.act("cat", "recruit", "amn", 1)
    assert "recruit" not in realm.offers("cat")


def test_ge_68_only_the_house_that_is_fed_has_the_extra_order():
    game = Realm().law("feed", "wolf", other="cat").law("tribute", "wolf", other="ram").game
    room = [allowance.room_on(game, house, Sheet(), "recruit") for house in ("cat", "wolf", "ram")]
    assert room == [7, 6, 6]


def test_ge_69_ge_120_the_best_rank_who_is_present_decides_for_the_house():
    realm = hall().law("take-food", "cat")
    realm.game.hostages.append(Hostage(1, "ram", "cat", law=4))
    first, second = realm.game.seats_of("cat")
    choices = {"starve_in", "settle_hostage"}
    assert choices < set(realm.offers(first)) and not choices & set(realm.offers(second))
    realm.park(first)
    assert choices < set(realm.offers(second))


def test_ge_69_famine_takes_from_the_largest_stack_and_from_nobody_without_one():
    realm = Realm().law("take-food", "wolf", "ram").put("zen", wolf=1).put("hag", ram=0)
    assert (realm.next_month().armies("wolf"), realm.armies("ram")) == ({"chi": 2, "zen": 1}, {})


def test_houses_that_nobody_plays_take_their_laws_with_them():
    assert [law.number for law in Realm(3, lawful=True).game.laws] == [1, 2, 3, 4]
