"""The order of a month, its Return, and which month is the last."""

from tests.games.god_emperor.realm import Realm, hall, rising
from tests.games.god_emperor.war import War
from throneroom_god_emperor.plugin import RULES
from throneroom_god_emperor.records import GOD_EMPEROR, Law
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.month.sequence import Digest
from throneroom_god_emperor.state import IMMORTAL, POWER, WOUNDS


def test_ge_4_ge_52_a_hall_counts_the_immortals_that_were_free_as_action_began():
    hall = Realm(18, clock="off").crown("ram-1").rich("ram-1", 3).planning()
    hall.act("ram", "decree", "treaty", ["zen"])
    hall.court("cat-1").game.pieces.add(IMMORTAL, "", "amn", -2)
    assert laws.free_immortals(hall.game) == 3


def test_ge_4_like_schemes_on_one_target_strike_in_house_order():
    realm = Realm().rich("ram-1", 1)
    realm.lay("wolf", "spread-rumors", "ram", advancement=3)
    realm.lay("cat", "spread-rumors", "ram", advancement=3)
    assert realm.next_month().powers("cat", "wolf") == [3, 2]


def test_ge_4_ge_80_a_sovereign_deposed_this_month_is_still_out_of_reach():
    realm = hall().rich("ram-1", 9).send("East", "wolf-1")
    realm.script("assassinate")
    rising(realm.court("cat-1")).act(realm.game.spokesman("ram"), "enthrone", "ram-1")
    assert realm.refusal("wolf", "lay_card", "assassinate", GOD_EMPEROR).rule == "GE-80"


def test_ge_4_old_laws_are_paid_before_they_are_repealed_and_new_ones_wait_a_month():
    realm = Realm().law("tribute", "wolf", other="ram")
    assert realm.enact("remove", str(realm.game.last_law)).powers("wolf") == [1]
    assert Realm().enact("tax", ["wolf"], "Power").powers("wolf") == [2]


def test_ge_4_ge_6_a_coup_overrides_a_death_in_the_same_month():
    war = War(month=3).put("hag", wolf=9)
    war.game.stocks.set(GOD_EMPEROR, WOUNDS, 3)
    war.game.stocks.set("cat-1", POWER, 30)
    war.act("wolf", "betray")
    war.resolve()
    assert [line.rule for line in war.log if line.rule in ("GE-5", "GE-24")][-2:] == [
        "GE-5",
        "GE-24",
    ]
    assert war.game.ruling_house == "wolf"


def test_ge_4_ge_26_a_sovereign_deposed_this_month_still_commands():
    realm = Realm(18, clock="off").crown("ram-1").rich("wolf-1", 9).court("cat-1")
    rising(realm).act(realm.game.spokesman("wolf"), "enthrone", "wolf-2")
    assert (realm.game.throne.sovereign, "command" in realm.offers("ram")) == ("wolf-2", True)


def test_the_three_rooms_run_at_once_on_the_printed_timetable():
    hall = Realm(27, control=True).planning().send("court", "cat-2").send("West", "cat-3")
    steps = [step for _, step in hall.war_room()._match.current()]
    assert [step.venue(hall.game) for step in steps] == ["War Room", "Court", "Underground: West"]
    assert [hall.hand(seat).room for seat in ("cat", "cat-2", "cat-3")] == [
        step.venue(hall.game) for step in steps
    ]
    assert {hall.hand("cat-3").room, "Court"} < set(hall.view().rooms)
    timetable = RULES.timetable(hall.game)
    assert [timetable[phase] for phase in ("Ceremony", "Planning", "Movement")] == [240, 600, 60]
    assert RULES.timetable(Realm().game) == {}


def test_the_digest_says_who_paid_and_why():
    digest = Realm(9, lawful=True, control=True).until(Digest).view().stage[0]
    assert digest.items[0].text == "Snake pays Ram 1 Power: Law 8 (Tribute)."


def test_the_digest_accounts_for_a_law_that_comes_to_nothing_and_for_the_throne():
    realm = Realm(control=True)
    tower = realm.build("wolf", "tower")
    realm.court("cat-1").act("cat", "propose", "destroy", tower)
    realm.game.passed.append(Law(realm.game.papers["cat"].pop("cat-1"), "cat"))
    realm.game.buildings.clear()
    assert [text for text, _ in realm.until(Digest).game.now.digest] == [
        "Cat's Destroy comes to nothing: the building is gone.",
        "The God Emperor still reigns.",
    ]


def test_a_shorter_game_ends_at_god():
    assert Realm(months="4").game.schedule == ["amn", "chi", "hag", "god"]


def test_every_house_writes_its_last_sheet_knowing_that_it_is_the_last():
    writing = War(3)
    writing.act("wolf", "seal")
    writing.call_last_round()
    assert "wolf" in writing.awaited
    assert writing.resolve().game.result

    revealed = War(3, watch=True).resolve()
    revealed.call_last_round()
    assert revealed.view().round == "Month 1 of 2"
