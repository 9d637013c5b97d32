"""The Favors of each room."""

from tests.games.god_emperor.realm import CATS, FINE, WOLVES, Realm, rising, shown, targets
from tests.games.god_emperor.war import War
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules.court.sitting import Eavesdropping
from throneroom_god_emperor.rules.court.voting import Vote
from throneroom_god_emperor.rules.wealth import buildings, favors
from throneroom_god_emperor.state import FAVORS
from throneroom_god_emperor.view.scenery import paint_scenery


def test_ge_105_the_five_court_favors_and_one_for_each_noble():
    realm = Realm().hurt("cat-2", 2)
    realm.give("cat", "gentle-hands", "greased-palms", "divine-sign", "keyhole", "angry-mob")
    realm.give("wolf", "ears-in-the-walls")
    realm.court(*CATS, *WOLVES)
    assert realm.refusal("cat", "play_at_court", "keyhole").rule == "GE-105"
    realm.act("cat", "play_at_court", "gentle-hands", "cat-2")
    realm.act("cat", "play_at_court", "greased-palms")
    realm.act("cat", "play_at_court", "divine-sign")
    realm.act("wolf", "play_at_court", "ears-in-the-walls")
    assert "play_at_court" not in realm.offers("cat")
    realm.act("cat", "propose", "fines", "unicorn", "Power", 3)
    assert "cat-1" in realm.until(Vote).seen_by("wolf").papers["wolf"]
    realm.vote("cat")
    assert realm.wounds("cat-2") == 1
    assert realm.told("It passes, 4 to 3") and realm.told("The pools pay: Cat 1.")

    mob = Realm()
    mob.give("cat", "angry-mob")
    mob.court("cat-1", "wolf-1").act("cat", "play_at_court", "angry-mob")
    assert rising(mob).game.now.deposed == GOD_EMPEROR


def test_ge_105_a_court_favor_is_spent_and_works_once():
    realm = Realm()
    realm.give("cat", "greased-palms", "divine-sign")
    realm.court("cat-1", "cat-2")
    for card in ("greased-palms", "divine-sign"):
        realm.act("cat", "play_at_court", card)
        realm.act("cat", "propose", *FINE)
    assert realm.favors("cat") == 0
    realm.vote("cat").vote("cat")
    for words in ("passes, 3 to 0", "pay: nothing", "passes, 2 to 0", "pay: Cat 1."):
        assert realm.told(words)


def test_ge_105_only_a_noble_at_court_plays_there_and_heals_only_the_living_wounded():
    realm = Realm().hurt("cat-2", 2).hurt("cat-3", 3)
    realm.give("cat", "gentle-hands", "gentle-hands")
    assert realm.court("cat-1").choices("cat", "play_at_court", "gentle-hands") == ["cat-2"]
    realm.act("cat", "play_at_court", "gentle-hands", "cat-2")
    assert "play_at_court" not in realm.offers("cat")


def test_ge_105_an_angry_mob_joins_one_uprising():
    realm = Realm()
    realm.give("cat", "angry-mob")
    realm.court("cat-1", "ram-1", *WOLVES).act("cat", "play_at_court", "angry-mob")
    rising(realm).act("wolf", "rise")
    realm.act("cat", "stand")
    realm.act("ram", "stay_seated")
    assert realm.told("with 2 of the 4 needed") and realm.told("with 4 of the 4 needed")


def test_ge_105_a_favor_is_spent_by_whoever_holds_it_and_fails_if_it_is_gone():
    for lost, units in ((False, 4), (True, 3)):
        realm = Realm()
        realm.game.cards.move("hired-blades", "favors", "cat-2")
        realm.war_room().act("cat", "play_favor", "hired-blades", "amn")
        if lost:
            realm.game.cards.move_all("cat-2", "favors")
        assert (realm.next_month().armies("cat"), realm.game.favors("cat")) == ({"amn": units}, 0)


def test_ge_105_each_noble_plays_one_favor_which_is_secret_until_the_reveal():
    war = War(nobles=1).put("zen", cat=1)
    war.give("cat", "hired-blades", "hired-blades")
    war.act("cat", "play_favor", "hired-blades", "zen")
    assert "play_favor" not in war.offers("cat")
    assert war.favors("cat") == 2
    assert (war.resolve().armies("cat"), war.favors("cat")) == ({"zen": 2}, 1)


def test_ge_105_one_underground_favor_for_each_noble_there_and_it_is_spent():
    realm = Realm()
    realm.give("cat", "black-market", "black-market", "keyhole", "true-believer")
    realm.give("wolf", "black-market")
    own = realm.lay("cat", "ambush")
    realm.underground("cat-1")
    assert realm.choices("cat", "play_underground") == ["black-market", "true-believer"]
    assert realm.choices("cat", "play_underground", "true-believer") == [own.id]
    realm.act("cat", "play_underground", "black-market")
    assert realm.favors("cat") == 3
    assert "play_underground" not in realm.offers("cat") + realm.offers("wolf")


def test_ge_105_in_a_hall_a_divine_sign_adds_to_its_own_players_vote():
    hall = Realm(18).planning().court("cat-1", "cat-2")
    hall.give("cat", "divine-sign")
    hall.act("cat", "play_at_court", "divine-sign")
    hall.act("cat", "propose", *FINE)
    hall.until(Vote).act("cat-2", "vote_against")
    hall.act("cat", "vote_for")
    assert hall.told("It passes, 2 to 1.")


def test_ge_105_a_sovereign_with_no_vote_cannot_waste_a_divine_sign():
    realm = Realm().crown("cat-1").court("cat-1", "wolf-1")
    realm.give("cat", "divine-sign")
    assert "no vote" in realm.refusal("cat", "play_at_court", "divine-sign").text


def test_ge_105_the_court_sees_a_haggled_price_and_who_is_healed():
    realm = Realm().hurt("cat-3", 2).court("cat-1", "cat-2")
    realm.give("cat", "greased-palms", "gentle-hands")
    realm.act("cat", "play_at_court", "greased-palms")
    realm.act("cat", "play_at_court", "gentle-hands", "cat-3")
    realm.act("cat", "propose", "fines", "wolf", "Power", 5)
    assert "Costs 3" in shown(realm.until(Vote).view().side)
    assert realm.told("Corvin of Cat is healed of 1 Wound.")


def test_ge_105_the_five_underground_favors():
    realm = Realm()
    realm.give("cat", "second-breath", "keyhole", "cutthroats")
    realm.give("wolf", "black-market", "true-believer")
    trap = realm.lay("wolf", "ambush")
    realm.underground("cat-1", "cat-2", "cat-3", "wolf-1", "wolf-2").deal(cat="red-rock blue-rock")
    realm.act("cat", "advance", trap.id, ["red-rock"])
    realm.act("cat", "play_underground", "second-breath", "red-rock")
    realm.act("cat", "play_underground", "keyhole", trap.id)
    realm.act("cat", "play_underground", "cutthroats")
    realm.act("wolf", "play_underground", "black-market")
    realm.act("wolf", "play_underground", "true-believer", trap.id)
    assert (len(realm.minions("cat")), trap.advancement, realm.powers("wolf")) == (4, 2, [3])
    assert trap.id in realm.game.plots["cat"]


def test_ge_105_a_war_favor_is_played_once_and_may_be_taken_back():
    war = War()
    war.give("cat", "swift-caravan")
    war.act("cat", "play_favor", "swift-caravan")
    assert "play_favor" not in war.offers("cat")
    war.act("cat", "take_back", "0")
    assert war.resolve().favors("cat") == 1


def test_ge_105_each_rat_run_takes_one_move_under_the_mountain_and_nowhere_else():
    war = War().put("aka", cat=4)
    war.give("cat", "rat-run", "rat-run")
    for _ in range(2):
        war.act("cat", "play_favor", "rat-run")
    assert war.refusal("cat", "move", "unit:cat@aka", "kri").rule == "GE-9"
    war.move("cat", 1, "aka", "uhh")
    war.write("cat", ("move", "kri", "aka", 1))
    war.move("cat", 1, "aka", "old")
    war.move("cat", 1, "aka", "fat")
    assert war.resolve().armies("cat") == {"aka": 1, "uhh": 1, "old": 1, "fat": 1}


def test_ge_105_one_rat_run_does_not_serve_two_written_moves():
    war = War().put("aka", cat=2)
    war.give("cat", "rat-run")
    war.act("cat", "play_favor", "rat-run")
    war.write("cat", ("move", "old", "aka", 1), ("move", "fat", "aka", 1))
    assert war.resolve().armies("cat") == {"aka": 1, "old": 1}


def test_holy_fervour_breaks_a_tie_and_last_rites_needs_a_loss():
    war = War().put("zen", cat=2, wolf=2).put("aka", wolf=1).put("pig", ram=1)
    war.give("cat", "holy-fervour")
    war.act("cat", "play_favor", "holy-fervour", "zen")
    for house, region in (("wolf", "aka"), ("ram", "pig")):
        war.give(house, "last-rites")
        war.act(house, "play_favor", "last-rites", region)
    war.resolve()
    assert [war.armies(h) for h in ("cat", "wolf", "ram")] == [{"zen": 2}, {"aka": 2}, {"pig": 1}]


def test_swift_caravan_adds_a_move_and_rat_run_takes_one_under_the_mountain():
    war = War(nobles=2).put("aka", cat=4)
    war.give("cat", "swift-caravan", "rat-run")
    for _ in range(3):
        war.act("cat", "recruit", "aka", 1)
    war.act("cat", "play_favor", "rat-run")
    war.move("cat", 1, "aka", "vol")
    war.act("cat", "play_favor", "swift-caravan")
    assert "old" not in targets(war, origin="aka")
    war.move("cat", 1, "aka", "zen")
    assert "move" not in war.offers("cat")
    assert "Strike out" in war.refusal("cat", "take_back", "1").text
    assert war.resolve().armies("cat") == {"aka": 5, "vol": 1, "zen": 1}


def test_with_one_room_the_favors_are_its_own_and_name_only_what_can_be_built():
    game = War().game
    assert list(favors.deck(game).values()) == [30] * 5
    faces = paint_scenery(game.components).cards
    words = " ".join(faces[card].text for card in game.cards.census(FAVORS))
    assert [kind for kind, name in buildings.NAMES.items() if name in words] == ["road", "tunnel"]


def test_ge_105_ears_in_the_walls_gives_time_to_read_before_the_first_vote():
    realm = Realm()
    realm.give("wolf", "ears-in-the-walls", "ears-in-the-walls")
    realm.court("cat-1", "wolf-1", "wolf-2").act("wolf", "play_at_court", "ears-in-the-walls")
    realm.act("cat", "propose", *FINE)
    realm.act("cat", "seal")
    realm.act("wolf", "seal")
    realm.until(Eavesdropping)
    assert "wolf" in realm.awaited and not realm.told(" proposes ")
    assert "Fines" in shown(realm.hand("wolf").blocks) and "Fines" in realm.heard("wolf")
    assert "Fines" not in realm.public() + realm.heard("ram")
    realm.act("wolf", "stop_reading")
    late = realm.until(Vote).refusal("wolf", "play_at_court", "ears-in-the-walls")
    assert late.text == "Nobody else has a proposal left for you to read."


def test_ge_105_ears_in_the_walls_shows_at_once_what_is_already_written():
    realm = Realm()
    realm.give("wolf", "ears-in-the-walls")
    realm.court("cat-1", "wolf-1").act("cat", "propose", *FINE)
    realm.act("wolf", "play_at_court", "ears-in-the-walls")
    assert "Fines" in shown(realm.hand("wolf").blocks) and "withdraw" not in realm.offers("wolf")
    realm.until(Vote)
    assert realm.heard("wolf").count("Fines") == 1 and not realm.told("The first proposal is")
