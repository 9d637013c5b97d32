"""Buying, lending and using buildings."""

import pytest

from tests.games.god_emperor.realm import Realm, targets
from tests.games.god_emperor.war import War
from throneroom_god_emperor.records import Building
from throneroom_god_emperor.rules.underground import minions
from throneroom_god_emperor.rules.underground.turns import Advancing
from throneroom_god_emperor.rules.wealth.buildings import map_for


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        (["last-rites", "gentle-hands", "second-breath"], ["build_tower", "amn"]),
        (["holy-fervour", "divine-sign", "divine-sign"], ["build_chapel", "amn", "cat-2"]),
        (["hired-blades", "angry-mob", "cutthroats"], ["build_arena", "amn"]),
        (["rat-run", "keyhole", "keyhole"], ["build_tunnel", "aka", "old"]),
        (["black-market"] * 3, ["build_road", "amn", "zen", "inn"]),
    ],
)
def test_ge_106_three_favors_of_a_faction_buy_its_building_in_planning(cards, move):
    realm = Realm()
    realm.give("cat", *cards[:2])
    assert realm.refusal("cat", *move).rule == "GE-106"
    realm.give("cat", cards[2], *cards)
    realm.act("cat", *move)
    assert (f"build_{realm.game.buildings[0].kind}", realm.favors("cat")) == (move[0], 3)
    assert move[0] not in realm.war_room().offers("cat")


def test_ge_106_a_building_costs_three_favors_of_its_faction_and_breaks_the_seals():
    war = War(3)
    war.give("cat", "rat-run", "rat-run", "swift-caravan")
    assert war.refusal("cat", "build_tunnel").rule == "GE-106"
    war.give("cat", "rat-run")
    war.act("wolf", "seal")
    war.act("cat", "build_tunnel", "aka", "vol")
    assert war.game.cards["cat-1"] == ["swift-caravan"]
    assert "wolf" in war.awaited


def test_ge_106_others_need_the_builders_permission():
    war = War().put("aka", wolf=2)
    war.game.buildings.append(Building("tunnel", "cat", ("aka", "vol")))
    assert war.refusal("wolf", "move", "unit:wolf@aka", "vol").rule == "GE-106"
    war.act("cat", "permit", ["wolf"])
    war.move("wolf", 1, "aka", "vol")
    war.resolve().move("wolf", 1, "aka", "vol")
    war.act("cat", "permit", [])
    assert war.resolve().armies("wolf") == {"aka": 1, "vol": 1}


def test_ge_106_only_its_own_factions_favors_buy_a_building_where_the_house_stands():
    realm = Realm().put("zen", cat=1)
    realm.give("cat", "hired-blades", "angry-mob", "cutthroats")
    assert realm.refusal("cat", "build_chapel").rule == "GE-106"
    assert sorted(realm.choices("cat", "build_arena")) == ["amn", "zen"]


def test_ge_106_permission_is_the_owners_to_give_once_a_month_in_planning():
    realm = Realm()
    for house in ("cat", "ram"):
        realm.build(house, "arena")
    assert "permit" not in realm.offers("wolf") and "train" not in realm.offers("cat")
    realm.act("cat", "permit", ["wolf"])
    assert "permit" not in realm.offers("cat") and "permit" not in realm.war_room().offers("ram")


def test_ge_107_a_tower_trains_one_master_a_month_for_whoever_may_use_it():
    realm = Realm()
    realm.build("cat", "tower")
    assert "train" not in realm.offers("wolf")
    realm.act("cat", "permit", ["wolf"])
    realm.act("wolf", "train", "master-red-rock")
    assert "train" not in realm.offers("cat")
    assert len(realm.game.cards[minions.deck("wolf")]) == 24
    scheme = realm.lay("wolf", "sabotage", "cat")
    realm.underground("wolf-1").deal(wolf="master-red-rock red-rock").until(Advancing)
    realm.act("wolf", "advance", scheme.id, ["master-red-rock"])
    assert scheme.advancement == 2


def test_ge_107_a_master_replaces_its_likeness_even_from_the_discards_and_never_a_master():
    game = Realm().game
    game.cards.move_all(minions.deck("cat"), minions.discards("cat"))
    for _ in range(5):
        minions.promote(game, "cat", "master-red-paper")
    deck = game.cards[minions.deck("cat")]
    assert (len(deck), deck.count("master-red-paper"), deck.count("red-paper")) == (24, 5, 0)


def test_ge_107_a_house_uses_its_own_tower_before_a_borrowed_one():
    realm = Realm()
    for house in ("wolf", "cat"):
        realm.build(house, "tower")
    realm.act("wolf", "permit", ["cat"])
    realm.act("cat", "train", "master-red-rock")
    assert "train" in realm.offers("wolf")


def test_ge_108_a_tunnel_joins_two_mountain_regions_in_the_graph_and_the_picture():
    war = War().put("aka", cat=2)
    war.give("cat", *["rat-run"] * 3)
    for answers in (["zen"], ["god"], ["aka", "uhh"], ["aka", "lum"]):
        assert war.refusal("cat", "build_tunnel", *answers).rule == "GE-108"
    war.act("cat", "build_tunnel", "aka", "vol")
    assert map_for(war.game, "cat").graph.has_edge("aka", "vol", "tunnel")
    assert [stroke.route for stroke in war.view().strokes] == [("aka", "vol")]
    war.game.buildings.append(Building("road", "cat", ("vol", "lum", "die")))
    assert "lum" not in targets(war, origin="aka")
    war.move("cat", 2, "aka", "vol")
    assert war.resolve().armies("cat") == {"vol": 2}


def test_ge_108_ge_109_a_way_is_not_built_twice_nor_back_on_itself():
    realm = Realm()
    realm.give("cat", *["keyhole", "black-market"] * 3)
    realm.game.buildings.append(Building("tunnel", "wolf", ("aka", "old")))
    realm.game.buildings.append(Building("road", "wolf", ("amn", "zen", "inn")))
    assert not {"aka", "old"} & set(realm.choices("cat", "build_tunnel", "old"))
    assert not {"amn", "inn"} & set(realm.choices("cat", "build_road", "inn", "zen"))


def test_ge_109_one_move_runs_along_joined_roads_and_past_friends():
    war = War().put("zen", cat=2).put("inn", ram=1)
    war.give("cat", *["swift-caravan"] * 6)
    assert war.refusal("cat", "build_road", "zen", "pig").rule == "GE-109"
    war.act("cat", "build_road", "zen", "inn", "pig")
    war.act("cat", "build_road", "pig", "age", "kri")
    assert [stroke.style for stroke in war.view().strokes] == ["road", "road"]
    war.befriend("cat", "ram")
    war.move("cat", 2, "zen", "kri")
    assert war.resolve().armies("cat") == {"kri": 2}


def test_ge_109_a_houses_own_units_do_not_halt_it():
    war = War().put("amn", cat=2).put("zen", cat=1)
    war.game.buildings.append(Building("road", "cat", ("amn", "zen", "inn")))
    war.move("cat", 2, "amn", "inn")
    assert war.resolve().armies("cat") == {"zen": 1, "inn": 2}


def test_ge_109_enemies_where_a_move_starts_do_not_halt_it():
    war = War().put("amn", cat=2, wolf=1)
    war.game.buildings.append(Building("road", "cat", ("amn", "zen", "inn")))
    war.move("cat", 2, "amn", "inn")
    assert war.resolve().armies("cat") == {"inn": 2}


def test_case_11_ge_109_a_road_move_halts_where_an_enemy_stood():
    war = War().put("zen", cat=3).put("inn", ram=1)
    war.game.buildings.append(Building("road", "cat", ("zen", "inn", "pig")))
    war.move("cat", 3, "zen", "pig")
    war.move("ram", 1, "inn", "aah")
    war.resolve()
    assert (war.armies("cat"), war.armies("ram")) == ({"inn": 3}, {"aah": 1})
    assert not war.told("Battle")


def test_ge_110_a_priest_who_resigns_leaves_the_chapel_to_the_houses_leader():
    hall = Realm(18).planning()
    leader, priest = hall.game.members("cat")
    hall.build("cat", "chapel", priest.id)
    hall.resign(priest.seat)
    assert "marry" in hall.offers(leader.seat)


def test_ge_110_ge_113_only_the_priest_marries_and_housemates_give_no_hostages():
    realm = Realm()
    realm.build("cat", "chapel", "cat-2")
    assert "marry" not in realm.offers("wolf") and realm.limits("cat", "marry") == (2, 2)
    realm.act("cat", "marry", ["cat-1", "cat-3"])
    assert (realm.game.nobles["cat-1"].spouse, realm.game.hostages) == ("cat-3", [])


def test_ge_110_ge_112_ge_113_a_priest_marries_those_who_consent_once_a_month():
    realm = Realm()
    assert "marry" not in realm.offers("cat")
    realm.build("cat", "chapel", "cat-2")
    realm.act("cat", "marry", ["wolf-1", "ram-2"])
    realm.act("wolf", "accept")
    realm.act("ram", "decline")
    assert realm.refusal("cat", "marry").rule == "GE-112" and not realm.game.hostages
    realm.next_month().act("cat", "marry", ["cat-1", "ram-2"])
    realm.act("ram", "accept")
    assert realm.game.nobles["ram-2"].spouse == "cat-1"
    assert [(h.holder, h.house) for h in realm.game.hostages] == [("cat", "ram"), ("ram", "cat")]
    assert realm.next_month().refusal("cat", "marry", ["cat-1", "wolf-1"]).rule == "GE-113"
    rescue = realm.send("shared", "wolf-1").refusal("wolf", "write_scheme", "rescue")
    assert rescue.text.startswith("Cat holds no hostage who can be rescued.")
