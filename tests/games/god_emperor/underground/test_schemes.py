"""What each Scheme does."""

import pytest

from tests.games.god_emperor.realm import Realm, rising
from throneroom.sdk import CONTROL
from throneroom_god_emperor.records import GOD_EMPEROR, Hostage, Terms
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.month.sequence import Month
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.nobles.deaths import settle_deaths
from throneroom_god_emperor.rules.underground import striking
from throneroom_god_emperor.rules.underground.spying import Intelligence
from throneroom_god_emperor.rules.underground.striking import Slander
from throneroom_god_emperor.state import IMMORTAL, POSTED, RUINED


def test_ge_82_a_deposed_god_emperor_is_no_target():
    realm = Realm(7).rich("cat-1", 9)
    table = realm.game.province("cat")
    realm.send(table, "cat-3").court("cat-1")
    rising(realm).act("cat", "enthrone", "cat-1")
    realm.underground().game.cards.move("assassinate", f"schemes:{table}", "drawn:cat")
    assert realm.refusal("cat", "lay_card", "assassinate", GOD_EMPEROR).rule == "GE-82"


def test_ge_82_an_assassin_deals_two_wounds():
    assert Realm().strike("assassinate", "wolf-1").wounds("wolf-1") == 2


def test_ge_82_ge_115_a_fourth_wound_kills_as_well():
    assert Realm().hurt("wolf-1", 2).strike("assassinate", "wolf-1").ranks("wolf") == [2, 3, 1]


def test_case_18_ge_82_ge_115_ge_116_the_spouse_inherits_power_and_rank():
    realm = Realm(45, clock="off")
    cats, rams = realm.game.members("cat"), realm.game.members("ram")
    victim, spouse = cats[1], rams[3]
    realm.wed(victim.id, spouse.id).hurt(victim.id, 1).rich(victim.id, 3)
    terms = Terms("assassinate", ["cat"], "snake", [victim.id])
    realm.call(lambda game: striking.strike(game, terms))
    realm.call(settle_deaths)
    assert realm.game.stocks.get(spouse.id, "Power") == 3
    assert ([n.rank for n in rams], [n.rank for n in cats]) == ([1, 3, 4, 2, 5], [1, 5, 2, 3, 4])
    assert (realm.wounds(victim.id), victim.spouse, spouse.spouse) == (0, "", "")


def test_ge_82_an_assassin_sent_for_the_god_emperor_finds_him_gone():
    realm = Realm().plot("assassinate", GOD_EMPEROR).crown("ram-1").next_month()
    assert (realm.wounds(GOD_EMPEROR), realm.wounds("ram-1")) == (0, 0)


def test_ge_83_ge_89_ge_96_only_a_scheme_on_armies_or_castles_needs_them():
    realm = Realm().put("chi", wolf=0)
    realm.game.pieces.remove("flag:wolf@chi")
    realm.send("shared", "cat-1")
    kinds = ("spread-rumors", "mass-poisoning", "sabotage")
    open_to = ["wolf" in realm.choices("cat", "write_scheme", kind) for kind in kinds]
    assert open_to == [True, False, False]


def test_ge_83_spread_rumors():
    assert Realm().strike("spread-rumors", "wolf").powers("cat", "wolf") == [3, 1]


def test_ge_84_a_parked_leaders_housemate_chooses_what_to_steal():
    hall = Realm(18).planning()
    leader, second = hall.game.members("cat")
    hall.give("wolf", "keyhole", "rat-run")
    hall.park(leader.seat)
    hall.jump_to(Slander("cat", "wolf-1"), Month())
    assert hall.awaited == [second.seat]


@pytest.mark.parametrize("cards", [[], ["keyhole"], ["keyhole", "rat-run"]])
def test_ge_84_slander_left_to_itself_steals_one_favor_at_most(cards):
    realm = Realm()
    realm.give("wolf", *cards)
    assert realm.strike("slander", "wolf-1").game.cards["cat-1"] == cards[:1]


def test_ge_84_slander():
    realm = Realm()
    realm.give("wolf", "keyhole", "rat-run")
    realm.plot("slander", "wolf-1").until(Slander).act("cat", "steal", "rat-run")
    assert (realm.game.cards["cat-1"], realm.game.cards["wolf-1"]) == (["rat-run"], ["keyhole"])


def test_ge_85_espionage_tells_of_a_live_scheme_or_whatever_control_writes():
    realm = Realm()
    realm.lay("wolf", "spread-rumors", "ram")
    assert "Take 1 Power from Ram" in realm.strike("espionage", "wolf").heard("cat")
    assert not any("Espionage" in line.text for line in realm.log if line.to is None)
    hall = Realm(control=True).plot("espionage", "wolf").until(Intelligence)
    hall.act(CONTROL, "write_report", "Wolf means to betray you.")
    assert "Your spies report: Wolf means to betray you." in hall.heard("cat")


def test_ge_87_a_captive_takes_a_favor_with_them():
    realm = Realm()
    realm.give("wolf", "keyhole")
    [hostage] = realm.strike("capture-hostage", "wolf").game.hostages
    assert (realm.favors("wolf"), realm.game.cards[hostage.stake]) == (0, ["keyhole"])


def test_ge_87_ge_88_a_hostage_is_captured_and_rescued_with_the_stake():
    realm = Realm().strike("capture-hostage", "wolf")
    assert (
        [h.house for h in hostages.held_by(realm.game, "cat").values()],
        realm.powers("wolf"),
    ) == (["wolf"], [1])
    realm.game.hostages[0].holder = "ram"
    realm.strike("rescue", "ram", str(realm.game.hostages[0].number))
    assert (realm.game.hostages, realm.powers("wolf")) == ([], [2])


def test_ge_88_ge_113_a_marriages_hostage_cannot_be_rescued():
    realm = Realm().wed("wolf-2", "ram-2")
    realm.game.hostages.append(Hostage(1, "ram", "wolf", pledge=True))
    realm.game.hostages.append(Hostage(2, "cat", "ram"))
    assert (
        realm.send("shared", "cat-1").refusal("cat", "write_scheme", "rescue", "wolf").rule
        == "GE-88"
    )


def test_ge_88_a_hostage_who_has_changed_hands_is_not_rescued():
    realm = Realm()
    realm.game.hostages.append(Hostage(1, "ram", "wolf", law=4))
    realm.plot("rescue", "wolf", "1").game.hostages[0].holder = "sword"
    assert len(realm.next_month().game.hostages) == 1


def test_ge_89_poison_needs_no_stock_and_gains_no_unit():
    realm = Realm().put("amn", cat=15).strike("mass-poisoning", "wolf", "chi", 1)
    assert realm.at("chi") == {"wolf": 2}


def test_ge_89_ge_91_ge_97_ge_101_x_is_from_one_to_six():
    assert Realm().send("shared", "cat-1").limits("cat", "write_scheme", "bribes", "cat") == (1, 6)


def test_ge_89_mass_poisoning_costs_two_for_each():
    realm = Realm().plot("mass-poisoning", "wolf", "chi", 2)
    realm.game.schemes[0].advancement = 3
    assert realm.next_month().armies("wolf") == {"chi": 3}
    realm.game.schemes[0].advancement = 4
    assert realm.next_month().armies("wolf") == {"chi": 1}


def test_ge_90_ge_92_ge_93_ge_97_ge_98_ge_99_ge_101_schemes_for_next_month_then_lapse():
    aimed = [[kind, "ram"] for kind in ("forged-order", "black-powder", "destroy-proposal")]
    aimed += [["leverage", "ram"], ["bribes", "ram", 1], ["sow-dissent", "ram", 1]]
    for answers in (*aimed, ["delay", "ram-1", "court"]):
        realm = Realm().strike(*answers)
        assert laws.on(realm.game, "ram", answers[0]) and not realm.next_month().game.effects


def test_ge_90_a_forged_order_lends_you_their_units_for_a_month():
    realm = Realm().strike("forged-order", "wolf").put("zen", cat=1, wolf=4).war_room()
    assert realm.refusal("wolf", "tick", "cat").text == "A Forged Order makes you tick Cat."
    assert realm.next_month().at("zen") == {"cat": 1}
    assert realm.put("zen", wolf=4).next_month().at("zen") == {"wolf": 4}


def test_ge_91_secret_roads_move_units_and_the_battle_waits():
    realm = Realm().put("zen", ram=1).strike("secret-roads", "sword", "fog", "zen", 2)
    assert realm.at("zen") == {"sword": 2, "ram": 1}
    barred = Realm().law("travel-ban", regions=["zen"])
    assert barred.strike("secret-roads", "sword", "fog", "zen", 2).at("zen") == {}


def test_ge_92_black_powder():
    realm = Realm().strike("black-powder", "cat").put("zen", cat=2, wolf=2)
    assert realm.next_month().at("zen") == {"cat": 2}


def test_ge_93_delay_from_the_underground_bars_every_table():
    realm = Realm().strike("delay", "wolf-1", "underground")
    assert realm.choices("wolf", "choose_room", "wolf-1") == ["war", "court"]


def test_ge_93_ge_2_delay_bars_a_room_but_never_the_last():
    realm = Realm().strike("delay", "wolf-1", "war")
    assert realm.refusal("wolf", "choose_room", "wolf-1", "war").rule == "GE-93"
    assert realm.war_room().game.nobles["wolf-1"].room == "court"
    cornered = Realm()
    for room in ("court", "war", "underground"):
        cornered.law("delay", nobles=["wolf-1"], detail=room)
    assert cornered.war_room().game.nobles["wolf-1"].room == "underground"


def test_ge_94_only_the_targets_building_is_taken_and_only_a_chapel_makes_a_priest():
    realm = Realm()
    realm.build("ram", "arena")
    tower = realm.build("wolf", "tower")
    realm.send("shared", "cat-3")
    assert realm.choices("cat", "write_scheme", "capture-building", "wolf") == [tower]
    realm.act("cat", "write_scheme", "capture-building", "wolf", tower)
    realm.underground().game.schemes[0].advancement = 8
    assert [(b.house, b.priest) for b in realm.next_month().game.buildings] == [
        ("ram", ""),
        ("cat", ""),
    ]


def test_ge_94_a_building_that_has_changed_hands_is_not_taken():
    realm = Realm()
    realm.plot("capture-building", "wolf", realm.build("wolf", "tower"))
    realm.game.buildings[0].house = "ram"
    assert realm.next_month().game.buildings[0].house == "ram"


def test_ge_94_ge_100_a_scheme_whose_target_is_gone_does_nothing():
    realm = Realm()
    realm.plot("capture-building", "wolf", realm.build("wolf", "tower")).game.buildings.clear()
    realm.lay("wolf", "drag-the-gods-down", advancement=5)
    realm.game.pieces.add(IMMORTAL, "", "amn", -4)
    assert (realm.next_month().game.buildings, realm.game.immortals_due) == ([], [])


def test_ge_94_capture_building():
    realm = Realm()
    realm.strike("capture-building", "wolf", realm.build("wolf", "chapel", "wolf-2"))
    assert [(b.house, b.priest) for b in realm.game.buildings] == [("cat", "cat-1")]


def test_ge_95_corrupt():
    assert Realm().strike("corrupt", "wolf", "chi").at("chi") == {"cat": 1, "wolf": 2}


def test_ge_96_an_empty_castle_can_be_sabotaged():
    realm = Realm().put("chi", wolf=0).put("zen", wolf=3).strike("sabotage", "wolf", "chi")
    assert realm.game.statuses.holders(RUINED) == ["chi"]


def test_ge_96_a_sabotaged_castle_is_gone_for_good_and_the_court_still_visits():
    realm = Realm().strike("sabotage", "wolf", "chi")
    assert realm.game.court == "chi"
    assert (realm.next_month().flags("chi"), realm.at("chi")) == ([], {"wolf": 3})


def test_ge_100_the_law_falls_with_the_immortal_that_is_dragged_down():
    assert Realm().enact("treaty", ["zen"]).strike("drag-the-gods-down", "zen").game.laws == []


@pytest.mark.parametrize(("chosen", "left"), [("inn", ["zen"]), ("court", ["inn", "zen"])])
def test_ge_100_the_chosen_immortal_is_the_one_that_goes(chosen, left):
    realm = Realm().enact("treaty", ["zen"]).enact("treaty", ["inn"])
    game = realm.strike("drag-the-gods-down", chosen).game
    assert sorted(heap.place for heap in game.pieces.find(IMMORTAL, owner=POSTED)) == left


def test_ge_100_an_immortal_misses_a_month():
    realm = Realm().strike("drag-the-gods-down", "court")
    assert sum(heap.count for heap in realm.game.pieces.find(IMMORTAL)) == 3
    assert realm.next_month().game.immortals("hag") == 4
