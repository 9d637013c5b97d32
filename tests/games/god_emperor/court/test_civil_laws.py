"""The proposals that need no Immortal."""

import pytest

from tests.games.god_emperor.realm import Realm
from throneroom_god_emperor.records import Sheet, Terms
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.court.penalties import Recompense
from throneroom_god_emperor.rules.underground import schemes
from throneroom_god_emperor.rules.war_room import allowance
from throneroom_god_emperor.state import SPENT_FAVORS


def test_ge_37_a_law_that_is_done_at_once_leaves_nothing_to_repeal():
    assert Realm().enact("fines", "wolf", "Power", 1).game.laws == []


def test_ge_37_remove():
    realm = Realm(lawful=True).enact("remove", "3")
    assert not laws.in_force(realm.game, "no-trade")


def test_ge_38_a_fine_in_favors_is_discarded_and_spares_the_power():
    realm = Realm()
    realm.game.cards.move("keyhole", "favors", "wolf-2")
    realm.enact("fines", "wolf", "favors", 2)
    assert (realm.game.cards[SPENT_FAVORS], realm.powers("wolf")) == (["keyhole"], [2])


def test_ge_38_ge_39_ge_40_ge_48_ge_54_what_a_proposal_may_name():
    realm = Realm().law("tax", "ram", other="cat", good="Power").law("no-trade").court("cat-1")
    assert realm.choices("cat", "propose", "fines", "wolf") == ["Power", "favors"]
    assert realm.choices("cat", "propose", "financial-aid", "wolf", "unit") == ["chi"]
    assert realm.choices("cat", "propose", "tax", "yes") == ["8"]
    assert "cat" not in realm.choices("cat", "propose", "tax", "no")
    assert "cat" in realm.choices("cat", "propose", "take-food")
    for kind in ("tariffs", "military-ban"):
        assert "wolf" not in realm.choices("cat", "propose", kind, "wolf")


def test_ge_39_tariffs():
    realm = Realm()
    realm.give("wolf", "keyhole", "rat-run", "rat-run")
    realm.enact("tariffs", "wolf", "ram", "favors", 2)
    assert (realm.favors("wolf"), realm.favors("ram")) == (1, 2)


@pytest.mark.parametrize("kind", ["tax", "border-watch"])
@pytest.mark.parametrize(
    ("good", "has", "left"),
    [
        ("Power", (0, 1), (0, 0)),
        ("favors", (1, 0), (0, 0)),
        ("Power", (1, 1), (0, 1)),
        ("favors", (1, 1), (1, 0)),
    ],
)
def test_ge_40_ge_42_a_house_pays_in_the_named_kind_or_else_in_the_other(kind, good, has, left):
    realm = Realm().rich("wolf-1", has[0])
    realm.give("wolf", *["keyhole"] * has[1])
    if kind == "tax":
        realm.law(kind, "wolf", other="ram", good=good)
    else:
        realm.law(kind, detail="shared", good=good).send("shared", "wolf-1")
    assert (realm.next_month().game.power("wolf"), realm.favors("wolf")) == left


def test_ge_40_ge_67_a_tax_earns_no_recompense():
    realm = Realm(control=True).law("tax", "wolf", other="ram", good="favors").rich("wolf-1", 0)
    assert not realm.next_month().game.steps(Recompense)


def test_ge_40_a_tax_is_paid_monthly_until_it_is_lifted():
    realm = Realm().rich("wolf-1", 5).enact("tax", ["wolf", "ram"], "Power").next_month()
    assert realm.powers("cat", "wolf", "ram") == [4, 4, 1]
    realm.enact("tax", "yes", str(realm.game.last_law)).next_month()
    assert realm.powers("wolf") == [3]


def test_ge_40_ge_41_ge_43_ge_44_ge_45_ge_46_ge_49_ge_56_ge_58_how_many_may_be_named():
    realm = Realm(45, clock="off").court("cat-1")
    threes = [["tax"], ["take-food"], ["gaes", "wolf"], ["forbid"], ["embargo"]]
    twos = [["lend-immortals"], ["recruitment"], ["execution"], ["military-aid"]]
    most = [realm.options("cat", "propose", *answers).most for answers in threes + twos]
    assert most == [3] * 5 + [2] * 4


def test_ge_41_ge_69_famine_takes_one_unit_where_the_house_chooses():
    realm = Realm().put("zen", wolf=1).enact("take-food", ["wolf", "ram"])
    realm.law("feed", "wolf", other="cat").act("wolf", "starve_in", "zen")
    realm.next_month()
    assert (realm.armies("wolf"), realm.armies("ram")) == ({"chi": 3}, {"hag": 2})


def test_ge_42_a_house_that_cannot_pay_the_watch_cannot_sit():
    realm = Realm().law("border-watch", detail="shared", good="Power").rich("wolf-1", 0)
    assert realm.refusal("wolf", "choose_room", "wolf-1", "shared").rule == "GE-42"


def test_ge_42_border_watch_charges_each_house_at_the_table_once():
    realm = Realm(9).enact("border-watch", "East", "Power")
    realm.send("East", "wolf-1", "wolf-2").send("North", "ram-1").next_month()
    assert realm.powers("wolf", "ram", "bear") == [1, 2, 2]


def test_ge_43_ge_53_ge_60_ge_61_a_proposal_names_at_least_one():
    realm = Realm(lawful=True).court("cat-1")
    for answers in (["gaes", "wolf"], ["hostages", "sword"], ["travel-ban"], ["treaty"]):
        assert realm.options("cat", "propose", *answers).least == 1


def test_ge_43_gaes():
    realm = Realm().enact("gaes", "wolf", ["wolf-1"], "shared").send("shared", "wolf-2")
    refusal = realm.refusal("wolf", "choose_room", "wolf-1", "shared")
    assert (refusal.rule, refusal.text[:12]) == ("GE-43", "Law 8 (Gaes)")


def test_ge_44_ge_60_ge_61_a_treaty_bars_nobody_and_keeps_the_peace_only_there():
    realm = Realm().law("treaty", "cat", regions=["zen"]).put("inn", cat=2, ram=1).war_room()
    realm.move("cat", 1, "amn", "zen")
    assert (realm.next_month().at("zen"), realm.at("inn")) == ({"cat": 1}, {"cat": 2})


def test_ge_44_ge_60_a_closed_region_may_be_left():
    realm = Realm().law("travel-ban", regions=["amn"]).war_room()
    realm.move("cat", 3, "amn", "zen")
    assert realm.next_month().armies("cat") == {"zen": 3}


def test_ge_44_forbid_refuses_the_move_by_name_and_wastes_a_written_one():
    realm = Realm().put("inn", ram=1).enact("forbid", ["cat"], "zen").war_room()
    refusal = realm.refusal("cat", "move", "unit:cat@amn", "zen")
    assert (refusal.text, refusal.rule) == ("Law 8 (Forbid) keeps Cat out of Zen.", "GE-44")
    realm.write("cat", ("move", "zen", "amn", 3))
    realm.move("ram", 1, "inn", "zen")
    assert (realm.next_month().at("zen"), realm.at("amn")) == ({"ram": 1}, {"cat": 3})


def test_ge_45_an_embargo_leaves_other_houses_free_to_trade_favors():
    realm = Realm().law("embargo", "ram")
    realm.give("wolf", "keyhole")
    realm.act("wolf", "give", "wolf-1", "cat-1", {"keyhole": 1})
    assert (realm.game.cards["cat-1"], realm.powers("wolf")) == (["keyhole"], [2])


def test_ge_45_ge_64_trade_waits_for_repeal_and_an_embargo_stops_it():
    realm = Realm(lawful=True)
    assert "Law 3" in realm.refusal("wolf", "give", "wolf-1", "ram-1").text
    realm.act("wolf", "give", "wolf-1", "wolf-2", {"Power": 1})
    realm.enact("remove", "3").act("wolf", "give", "wolf-2", "ram-1", {"Power": 1})
    assert realm.powers("wolf", "ram") == [1, 3]
    assert (
        realm.enact("embargo", ["ram"]).refusal("wolf", "give", "wolf-1", "ram-1").rule == "GE-45"
    )


def test_ge_46_a_house_commands_one_immortal_for_a_month():
    realm = Realm().enact("lend-immortals", ["wolf"]).put("zen", wolf=1, ram=2).war_room()
    realm.act("wolf", "command", "immortal:@chi", "zen")
    assert "command" not in realm.offers("wolf")
    assert realm.next_month().at("zen") == {"wolf": 1}
    assert "command" not in realm.war_room().offers("wolf")


def test_ge_46_ge_58_ge_59_laws_for_next_month_then_lapse():
    for answers in (["lend-immortals", ["ram"]], ["military-aid", ["ram"]], ["propaganda", "ram"]):
        realm = Realm().enact(*answers)
        assert laws.on(realm.game, "ram", answers[0]) and not realm.next_month().game.laws


def test_ge_46_in_a_hall_the_best_rank_commands_the_lent_immortal():
    game = Realm(18).law("lend-immortals", "cat").war_room().game
    assert [allowance.commands_left(game, seat, Sheet()) for seat in game.seats_of("cat")] == [1, 0]


def test_ge_47_any_building_can_be_voted_but_three_need_a_unit_or_a_flag():
    realm = Realm().put("chi", wolf=0).court("cat-1")
    realm.game.pieces.remove("flag:wolf@chi")
    assert realm.choices("cat", "propose", "build", "wolf") == ["road", "tunnel"]
    assert realm.choices("cat", "propose", "build", "ram")[2:] == ["tower", "chapel", "arena"]


def test_ge_47_ge_62_build_and_destroy():
    realm = Realm().enact("build", "wolf", "chapel", "chi", "wolf-2")
    [chapel] = realm.game.buildings
    assert (chapel.kind, chapel.house, chapel.priest) == ("chapel", "wolf", "wolf-2")
    assert realm.enact("destroy", str(chapel.number)).game.buildings == []


def test_ge_48_ge_95_no_unit_comes_from_an_empty_stock():
    aided = Realm().put("chi", wolf=14).enact("financial-aid", "wolf", "unit", "chi", 3)
    assert aided.armies("wolf") == {"chi": 15}
    assert Realm().put("amn", cat=15).strike("corrupt", "wolf", "chi").at("chi") == {"wolf": 3}


@pytest.mark.parametrize(
    ("where", "armies"), [("zen", {"zen": 2}), ("amn", {"chi": 2}), ("chi", {"chi": 2})]
)
def test_ge_48_units_for_a_house_with_none_come_where_it_could_start_again(where, armies):
    realm = Realm().put("chi", wolf=0).enact("financial-aid", "wolf", "unit", where, 2)
    assert realm.armies("wolf") == armies


def test_ge_48_with_nowhere_to_start_again_no_units_come():
    realm = Realm().put("chi", wolf=0, ram=1).enact("financial-aid", "wolf", "unit", "amn", 2)
    assert realm.armies("wolf") == {}


def test_ge_48_financial_aid():
    realm = Realm().enact("financial-aid", "wolf", "unit", "chi", 2)
    realm.enact("financial-aid", "wolf", "Power", 3).enact("financial-aid", "wolf", "favors", 1)
    assert (realm.armies("wolf"), realm.powers("wolf"), realm.favors("wolf")) == (
        {"chi": 5},
        [5],
        1,
    )


def test_ge_49_each_named_house_halves_one_scheme_of_its_own():
    realm = Realm().law("recruitment", "cat", "wolf")
    plots = [realm.lay(house, "corrupt", "sword").id for house in ("cat", "cat", "wolf", "ram")]
    realm.underground("cat-1", "wolf-1", "ram-1")
    assert realm.choices("cat", "halve") == plots[:2]
    realm.act("cat", "halve", plots[0])
    assert ["halve" in realm.offers(h) for h in ("cat", "wolf", "ram")] == [False, True, False]


def test_ge_49_no_scheme_is_halved_twice():
    realm = Realm().law("recruitment", "cat").law("recruitment", "cat")
    first, second = (realm.lay("cat", "corrupt", "sword").id for _ in range(2))
    realm.underground("cat-1").act("cat", "halve", first)
    assert realm.choices("cat", "halve") == [second]


@pytest.mark.parametrize(("doubled", "halved", "cost"), [(1, 0, 6), (0, 1, 2), (1, 1, 3)])
@pytest.mark.parametrize("short", [0, 1])
def test_case_17_ge_49_ge_51_crackdown_and_recruitment(doubled, halved, cost, short):
    realm = Realm()
    if doubled:
        realm.enact("crackdown", "assassinate")
    if halved:
        realm.enact("recruitment", ["cat"])
    scheme = realm.plot("assassinate", "wolf-1").game.schemes[0]
    scheme.advancement = cost - short
    if halved:
        realm.act("cat", "halve", scheme.id)
        assert not laws.in_force(realm.game, "recruitment")
    assert realm.next_month().wounds("wolf-1") == (0 if short else 2)


def test_ge_50_famine_aid_ends_every_famine():
    realm = Realm(9, lawful=True).law("take-food", "cat").enact("famine-aid")
    assert not laws.in_force(realm.game, "feed", "take-food")


def test_ge_51_a_trap_has_no_cost_to_double():
    assert "ambush" not in Realm().court("cat-1").choices("cat", "propose", "crackdown")


def test_ge_51_a_crackdown_doubles_one_kind_only():
    game = Realm().enact("crackdown", "assassinate").game
    assert [schemes.cost(game, Terms(kind)) for kind in ("assassinate", "slander")] == [6, 3]
