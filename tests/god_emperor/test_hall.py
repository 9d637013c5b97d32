from collections import Counter

import pytest

from tests.god_emperor.realm import Realm
from throneroom.sdk import CONTROL, Pack, PackError
from throneroom.testing import self_play
from throneroom_god_emperor import BOX
from throneroom_god_emperor.orders import WriteOrders
from throneroom_god_emperor.rules import RULES
from throneroom_god_emperor.state import Order


def war_hall(seats=18):
    hall = Realm(seats, rooms="war", control=True)
    return hall, *(noble.seat for noble in hall.game.members("cat"))


def test_ge_8_ge_10_each_noble_has_two_orders_and_housemates_are_warned_of_a_clash():
    hall, first, second = war_hall()
    hall.act(second, "move", "unit:cat@amn", "uhh", 3)
    clash = hall.options(first, "move", "unit:cat@amn", "zen", 2).warning
    assert "your rank takes its units first" in clash
    hall.act(first, "move", "unit:cat@amn", "zen", 2)
    assert "better ranks leave you 1 unit" in hall.hand(second).blocks[1].items[0].tip
    assert hall.seen_by("wolf").house_orders == {}
    hall.act(second, "recruit", "zen", 1)
    assert hall.refusal(second, "recruit").rule == "GE-8"
    assert hall.next_month().armies("cat") == {"zen": 3, "uhh": 1}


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


def test_housemates_alone_see_one_anothers_choice_of_room():
    hall = Realm(18).planning().send("court", "cat-2")
    assert hall.hand("cat").blocks[1].items[0].text == "Celia of Cat: Court"
    assert hall.seen_by("wolf").plans == {"wolf": {}}


def test_a_latecomer_takes_the_last_rank_and_a_parked_seat_has_no_say():
    hall, first, second = war_hall()
    hall.admit("cat-3")
    assert (hall.game.nobles["cat-3"].rank, "move" in hall.offers("cat-3")) == (3, True)
    hall.put("zen", cat=1, wolf=1).act(second, "tick", "wolf")
    hall.act(hall.game.leader("wolf").seat, "tick", "cat")
    hall.park(first)
    assert hall.next_month().at("zen") == {"cat": 1, "wolf": 1}


def test_a_parked_noble_is_not_counted_at_court():
    hall = Realm(18, clock="off").court("cat-1", "wolf-1", "ram-1")
    hall.park("wolf")
    hall.park("ram")
    hall.act("cat", "rise")
    assert hall.game.now.deposed


def test_a_latecomer_to_a_small_table_founds_a_house():
    realm = Realm(3, control=True)
    realm.admit("sword")
    assert realm.next_month().underground("sword-1").at("fog") == {"sword": 3}
    assert list(RULES.audit(realm.game)) == []


def test_controls_prices_and_closed_places_are_honoured():
    realm = Realm(control=True)
    realm.game.umpiring.prices["Fines"] = 4
    realm.game.umpiring.closed.append("zen")
    realm.send("court", "cat-1").war_room().write("cat", ("move", "zen", "amn", 3))
    bill = realm.court().options("cat", "propose", "fines", "ram", "Power", 2).preview
    assert "Costs 8" in bill and realm.at("zen") == {}
    assert RULES.adjustable(realm.game).prices["Fines"] == 1


def test_a_brief_names_the_nobles_rank_and_their_houses_laws():
    brief = " ".join(RULES.brief(Realm(45, lawful=True).game, "cat-2"))
    assert "You are Celia of Cat, rank" in brief and "Cat pays Unicorn" in brief


@pytest.mark.parametrize(
    ("typed", "orders"),
    [
        ("move 2 from AMN to zen", [Order("move", "zen", "amn", 2)]),
        (
            "1. Move two units Amn -> Zen.\n2) Recruit in Zen",
            [Order("move", "zen", "amn", 2), Order("recruit", "zen")],
        ),
        (
            "amn to uhh; recruit 2 uhh",
            [Order("move", "uhh", "amn", 3), *[Order("recruit", "uhh")] * 2],
        ),
        ("move all from all to big", [Order("move", "big", "all", 0)]),
        ("No orders", []),
    ],
)
def test_control_types_orders_as_players_write_them(typed, orders):
    realm = Realm(control=True).war_room()
    realm.act(CONTROL, "type_orders", "cat", typed)
    assert realm.game.sheets["cat"].orders == orders and "cat" not in realm.awaited


def test_a_houses_form_is_shared_out_by_rank_and_reads_back():
    hall, first, second = war_hall()
    hall.give("cat", "holy-fervour")
    form = (
        "3 amn > zen\nrecruit 2 in zen\nallies: Swords, ram and Wolf\nbetray\n"
        "play holy fervour in zen"
    )
    hall.act(CONTROL, "type_orders", "cat", form)
    sheets = hall.game.sheets
    assert [len(sheets[seat].orders) for seat in (first, second)] == [2, 1]
    assert (sheets[first].allies, sheets[first].betray) == (["sword", "wolf", "ram"], True)
    before = dict(sheets)
    hall.act(CONTROL, "type_orders", "cat", hall.options(CONTROL, "type_orders", "cat").suggested)
    assert hall.game.sheets == before and hall.game.current(WriteOrders)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("move 5 from zenn to inn", "There is no region 'zenn'. Did you mean 'Zen'?"),
        ("ally wolv", "Did you mean 'Wolf'?"),
        ("burn it all", "That is not an order."),
        ("recruit 5 in amn", "no room"),
        ("play rat run", "Nobody on this form can play Rat Run"),
        ("immortal to zen", "commands"),
    ],
)
def test_a_bad_form_says_what_to_mend(typed, complaint):
    assert complaint in war_hall()[0].refusal(CONTROL, "type_orders", "cat", typed).text


def test_a_form_with_an_illegal_move_is_taken_after_a_warning():
    choice = war_hall()[0].options(CONTROL, "type_orders", "cat", "move 1 from amn to god")
    assert choice.warning == "These Moves will be wasted: Amn to God."


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("schemes.csv", b"sabotage,", b"sabotaj,", "row 16, column 'id'.*Did you mean 'sabotage'"),
        ("proposals.csv", b"Remove,3", b"Remove,-3", "row 2, column 'cost'"),
        ("laws.csv", b"snake,ram", b"snake,", "row 9, column 'other': This law needs two Houses"),
    ],
)
def test_a_broken_table_says_what_to_mend(file, old, new, complaint):
    files = BOX.open_pack().files
    with pytest.raises(PackError, match=complaint):
        RULES.read(Pack(files | {file: files[file].replace(old, new)}))


def test_the_sensible_bot_beats_random_ones_at_the_whole_game():
    players = ["random", "sensible", "random", "random"]
    games = [self_play(BOX, 4, players=players, seed=seed) for seed in range(6)]
    assert sum(game.result.winners == ["wolf"] for game in games) >= 4


def test_45_bots_finish_ten_months():
    game = self_play(BOX, 45, players=["sensible"], seed=1)
    assert (game.month, bool(game.result), list(RULES.audit(game))) == (10, True, [])


@pytest.mark.soak
@pytest.mark.timeout(1800)
def test_over_100_games_every_proposal_scheme_building_and_coup_occurs():
    seen = Counter()

    def watch(game, lines):
        seen.update({law.terms.kind for law in game.passed} | {b.kind for b in game.buildings})
        seen.update(game.plots[s.seat][s.id].kind for s in game.schemes if s.complete)
        seen.update(line.rule for line in lines if line.rule in ("GE-102", "GE-103"))
        seen.update(f"crowned by {line.rule}" for line in lines if "is crowned" in line.text)

    for seed in range(100):
        game = self_play(BOX, 3 + seed % 7, players=["sensible"], seed=seed, watch=watch)
        assert game.result
    parts = game.components
    wanted = {*parts.proposals, *parts.schemes, "GE-102", "GE-103"} - {
        "ambush",
        "exactly-as-planned",
    }
    wanted |= {"road", "tunnel", "tower", "chapel", "arena"}
    wanted |= {f"crowned by {rule}" for rule in ("GE-5", "GE-24", "GE-34")}
    assert wanted - set(seen) == set()
