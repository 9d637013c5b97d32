"""A small table's month, gathered so that one screen changes hands seldom."""

from tests.games.god_emperor.realm import FINE, Realm
from tests.games.god_emperor.war import War
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.voting import Vote
from throneroom_god_emperor.rules.underground import schemes
from throneroom_god_emperor.rules.underground.attacks import Attacking
from throneroom_god_emperor.rules.underground.laying import Laying
from throneroom_god_emperor.rules.underground.turns import Protecting


def test_ge_28_a_proposal_written_in_planning_needs_no_hand_opened_at_court():
    realm = Realm().send("court", "cat-2")
    realm.act("cat", "propose", *FINE)
    assert realm.seen_by("wolf").papers == {}
    [prompt] = realm.until(Updates)._match.outlook().prompts("cat", shared_screen=True)
    assert [offer.action for offer in prompt.offers] == ["seal", "stay_ready"]
    assert realm.until(Vote).game.session.floor.terms.kind == "fines"


def test_ge_28_a_seat_that_is_always_ready_is_not_awaited_until_it_says_so():
    realm = Realm().send("court", "cat-2", "wolf-2").until(Updates)
    realm.act("cat", "stay_ready")
    assert realm.awaited == ["wolf"]
    assert realm.next_month().until(Updates).awaited == ["wolf"]
    realm.next_month().act("cat", "be_waited_for")
    assert realm.until(Updates).awaited == ["cat", "wolf"]


def test_ge_28_a_proposal_stays_home_with_its_noble():
    realm = Realm().send("court", "cat-2", "wolf-2")
    realm.act("cat", "propose", *FINE)
    assert realm.send("war", "cat-2").next_month().told("Nobody has a proposal.")


def test_ge_71_a_seat_lays_its_card_as_soon_as_its_orders_are_sealed():
    realm = Realm()
    realm.script("ambush")
    realm.send("shared", "cat-3").war_room()
    assert "lay_card" not in realm.offers("cat")
    realm.act("cat", "seal")
    assert "cat" in realm.awaited
    realm.act("cat", "lay_card", "ambush")
    assert "cat" not in realm.awaited and not realm.game.current(Laying)
    assert "felt" not in realm.view().tokens


def table():
    realm = Realm()
    realm.lay("cat", "ambush")
    realm.lay("wolf", "ambush")
    return realm.underground("cat-1", "wolf-1").deal()


def test_ge_74_a_seat_protects_in_its_turn_to_advance_or_else_after_the_others():
    realm = table()
    realm.act("cat", "protect", "scheme:cat:1", realm.minions("cat")[:1])
    realm.act("cat", "keep")
    realm.act("wolf", "end_turn")
    assert len(realm.game.schemes[0].protectors) == 1
    assert realm.game.current(Protecting) and realm.awaited == ["wolf"]
    realm.act("wolf", "end_turn")
    assert realm.game.current(Attacking) and realm.awaited == ["cat"]


def test_ge_73_a_seat_that_passes_the_room_is_not_asked_again():
    realm = table()
    realm.act("cat", "pass_room")
    realm.act("wolf", "keep")
    assert realm.game.current(Attacking) and realm.awaited == ["wolf"]
    realm.act("wolf", "end_turn")
    assert realm.game.month == 2


def test_ge_32_a_seat_that_passes_the_room_is_against_the_rest_but_may_still_vote():
    realm = Realm().court("cat-1", "cat-2", "wolf-1")
    realm.act("cat", "propose", *FINE)
    realm.act("cat", "propose", "fines", "ram", "Power", 1)
    realm.until(Vote).act("wolf", "pass_room")
    realm.act("cat", "vote_for")
    assert realm.told("It passes, 2 to 1.")
    assert realm.awaited == ["cat"] and "vote_for" in realm.offers("wolf")


def test_ge_8_sealing_warns_of_a_spare_order_and_of_a_wasted_one():
    war = War(3, nobles="1").put("amn", cat=3)
    war.act("cat", "recruit", "amn", 1)
    assert war.options("cat", "seal").warning == "You have written 1 order of 2."
    war.move("cat", 3, "amn", "zen")
    assert war.options("cat", "seal").warning == (
        "Recruit in Amn may be wasted. None of your units will end the month in Amn."
    )
    war.act("cat", "strike", "0")
    war.act("cat", "recruit", "zen", 1)
    assert war.options("cat", "seal").warning == ""


def recruit_buttons(war):
    grids = [block for block in war.hand("cat").blocks if block.title == "Recruit in"]
    cells = [cell for grid in grids for row in grid.rows for cell in row if cell.shortcut]
    return [(cell.shortcut.action, *cell.shortcut.answers) for cell in cells]


def test_ge_20_the_sheet_recruits_where_armies_will_stand_and_its_last_order_can_seal():
    war = War(3, nobles="1").put("amn", cat=3)
    assert ("recruit", "amn", 1) in recruit_buttons(war)
    war.move("cat", 3, "amn", "zen")
    assert recruit_buttons(war)[:2] == [("recruit", "zen", 1), ("recruit_and_seal", "zen")]
    assert ("recruit", "amn", 1) not in recruit_buttons(war)
    war.act("cat", "recruit_and_seal", "zen")
    assert "cat" not in war.awaited and recruit_buttons(war) == []
    war.act("cat", "unseal")
    assert [order.kind for order in war.game.sheets["cat"].orders] == ["move", "recruit"]


def test_ge_8_a_sheet_with_an_order_in_doubt_is_not_sealed_by_a_recruit():
    war = War(3, nobles="2").put("amn", cat=3)
    war.act("cat", "recruit", "amn", 2)
    war.move("cat", 3, "amn", "zen")
    assert "may be wasted" in war.refusal("cat", "recruit_and_seal").text


def test_ge_28_a_few_houses_are_named_at_one_press_and_many_are_ticked():
    few, many = (Realm(seats).send("court", "cat-2") for seats in (3, 6))
    choice = few.options("cat", "propose", "tax")
    one, other = (option.id for option in choice.options)
    assert [each.ids for each in choice.combinations] == [[one], [other], [one, other]]
    assert many.options("cat", "propose", "tax").combinations == []


def test_ge_20_one_press_recruits_with_every_order_that_is_left():
    war = War(3, nobles="1").put("amn", cat=3)
    war.act("cat", "recruit_and_seal", "amn")
    assert [order.target for order in war.game.sheets["cat"].orders] == ["amn", "amn"]
    assert "cat" not in war.awaited


def test_ge_2_the_gold_button_takes_each_paper_and_then_is_ready():
    realm = Realm().send("court", "cat-1", "cat-2").send("shared", "cat-3")
    [planning, *_] = realm._match.outlook().prompts("cat")
    assert [offer.action for offer in planning.offers if offer.main] == ["write_and_seal"]
    realm.act("cat", "write_and_seal", "no-proposal", *FINE, "ambush")
    assert {noble: terms.kind for noble, terms in realm.game.papers["cat"].items()} == {
        "cat-2": "fines"
    }
    assert realm.game.drafts["cat"]["cat-3"].terms.kind == "ambush"
    assert "cat" not in realm.awaited and realm.seen_by("wolf").papers == {}


def test_ge_2_ready_warns_a_house_that_has_sent_nobody_anywhere():
    realm = Realm()
    assert "will be in the War Room" in realm.options("cat", "seal").warning
    assert not realm.send("war", "cat-1").options("cat", "seal").warning


def test_ge_73_the_hand_has_a_button_for_each_way_to_finish_the_nearest_scheme():
    realm = Realm()
    realm.lay("cat", "slander", "wolf-1")
    realm.underground("cat-1").deal()
    ways = [item.shortcut for item in realm.hand("cat").blocks[0].items]
    assert len({repr(way.answers) for way in ways}) == len(ways) > 1
    realm.act("cat", "advance", *ways[-1].answers)
    [scheme] = realm.game.schemes
    assert scheme.advancement == schemes.cost(realm.game, schemes.plot(realm.game, scheme))
