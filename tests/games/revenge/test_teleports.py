"""Teleports: trips, free jumps and fares."""

import pytest

from tests.games.revenge.positions import STATIONS, TELEPORTS, A, B, C, Galaxy, network
from throneroom_revenge.pack.rows import TAXES
from throneroom_revenge.rules import teleports
from throneroom_revenge.state import EMPEROR, INSANE


def test_rv_24_a_teleport_needs_its_station_and_its_legs_light():
    t = Galaxy()
    t.own(B, "teleport-1", "teleport-6")
    t.turn(A, "teleport-1")
    assert t.why(A, "teleport").startswith("RV-25: You must start your turn on a working")
    t.own(TAXES, "station-1")
    assert t.ends(A, "teleport", A) == {"teleport-6"}
    assert [s.route for s in t.view().strokes if s.style == "glow"] == [
        ("teleport-1", "teleport-6")
    ]


def test_rv_25_teleport_6_is_not_used_a_third_time():
    t = Galaxy()
    t.own(B, *t.game.components.groups["teleport"], *t.game.components.groups["station"])
    t.turn(A, "teleport-6")
    assert max(trip.count("6") for trip in t.choices(A, "teleport", A)) == 2


def test_case_6_rv_25_rv_27_rv_28_rv_14_rv_15_a_long_jump():
    t = network()
    t.own(A, *TELEPORTS[:2], *STATIONS[:2])
    t.game.lives[A].owes_respects, t.game.lives[A].geas = True, "chamber"
    assert t.refusal(A, "teleport", A, "1-2-6-1").rule == "RV-25"
    previews = {option.id: option.preview for option in t.options(A, "teleport", A).options}
    assert previews["1-2-6-3-4"] == "4 jumps, 3 free, fare $50, +$1000, +4 armies"
    t.act(A, "teleport", A, "1-2-6-3-4", B)
    assert (t.game.place(A), t.gain(A), t.gain(B), t.recruits(A)) == ("teleport-4", 950, 50, 4)
    assert not (t.game.lives[A].owes_respects or t.game.lives[A].geas)


def test_rv_25_six_jumps_at_most_and_no_leg_twice():
    trips = {option.id for option in network().options(A, "teleport", A).options}
    assert "1-2-6-3-4-5-6" in trips
    assert "1-6-3-6" not in trips
    assert max(trip.count("-") for trip in trips) == 6


@pytest.mark.parametrize("leave", ["by walking", "for a duel"])
def test_rv_26_leaving_the_teleports_gives_back_both_uses(leave):
    t = Galaxy()
    t.game.lives[A].teleports = 2
    if leave == "by walking":
        t.roll(A, 1, to="samovar")
    else:
        t.own(C, "arena")
        t.land(B, "arena")
        t.act(B, "challenge", A)
    assert t.game.lives[A].teleports == 0


def test_rv_26_two_teleports_and_then_he_must_leave():
    t = network()
    for trip in ("1-6", "6-1"):
        t.act(A, "teleport", A, trip, B)
        t.turn(A)
    t.deal(A, "null")
    t.act(A, "play_card", "null", A, "teleport-1")
    t.turn(A)
    assert t.refusal(A, "teleport").rule == "RV-26"
    t.land(A, "teleport-1")
    t.turn(A)
    assert "teleport" in t.offers(A)


@pytest.mark.parametrize("refuge", ["teleport-1", "teleport-3"])
def test_rv_26_a_card_from_teleport_to_teleport_is_not_leaving_them(refuge):
    t = network()
    t.game.lives[A].teleports = 2
    t.deal(A, "safe-house")
    t.act(A, "play_card", "safe-house", A)
    t.act(A, "go", A, refuge)
    t.turn(A)
    assert t.refusal(A, "teleport").rule == "RV-26"


@pytest.mark.parametrize(
    ("owned", "stations", "free"),
    [
        (1, 0, 0),
        (0, 5, 0),
        (2, 0, 0),
        (1, 1, 1),
        (1, 5, 2),
        (3, 0, 2),
        (2, 2, 3),
        (4, 2, 5),
        (6, 5, 6),
    ],
)
def test_rv_27_free_jumps(owned, stations, free):
    t = Galaxy()
    t.own(A, *TELEPORTS[:owned], *STATIONS[:stations])
    assert teleports.free_jumps(t.game, A) == free


def test_rv_27_the_shielded_jump_free():
    t = network()
    t.give_bomb(A)
    t.act(A, "teleport", A, "1-6-5")
    assert (t.game.place(A), t.gain(A)) == ("teleport-5", 0)


def test_rv_28_the_fare_goes_to_an_owner_on_the_route_or_else_the_emperor():
    t = network()
    t.own(C, "teleport-6")
    assert [option.id for option in t.options(A, "teleport", A, "1-6").options] == [B, C]
    t.own(A, "teleport-1", "teleport-6")
    t.act(A, "teleport", A, "1-6", EMPEROR)
    assert t.game.cash(TAXES) == 50


def test_rv_28_rv_40_a_fare_cannot_be_dodged_by_naming_the_insane():
    t = network()
    t.game.statuses.set(B, INSANE)
    assert [o.id for o in t.options(A, "teleport", A, "1-6-3-4-5").options] == [EMPEROR]


def test_the_best_paid_route_to_a_teleport_is_listed_first():
    options = network().options(A, "teleport", A).options
    assert next(option.id for option in options if option.at == "teleport-4") == "1-2-6-3-4"


def test_rv_24_the_prompt_offers_a_teleport_only_if_one_can_be_made():
    t = Galaxy()
    t.own(B, "teleport-1", "station-1")
    t.turn(A, "teleport-1")
    assert t.why(A, "teleport") == "RV-24: No Teleport linked to this one works."
    assert t._match.outlook().prompts(A)[0].text == "Roll the dice."
    assert network()._match.outlook().prompts(A)[0].text == "Roll the dice or teleport."
