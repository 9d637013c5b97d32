"""What a player is shown and told before he commits."""

from tests.games.revenge.positions import QUIET, A, B, C, Galaxy, reign
from throneroom_revenge.rules.cards.plays import KillWindow
from throneroom_revenge.rules.moving.rolling import Moving
from throneroom_revenge.state import CASH
from throneroom_revenge.view.name_tags import name_tag


def test_rv_11_rv_84_a_threat_shows_the_squares_that_would_hurt():
    by_card, by_decree = Galaxy(), reign(dice=(1, 2))
    by_card.deal(C, "plus-3")
    by_card.turn(C)
    for t, threat in ((by_card, ("threaten", "plus-3")), (by_decree, ("threaten_move",))):
        t.put(A, "arisia")
        t.own(B, "tongmart")
        t.act(C, *threat, A)
        hurts = {"Pournelle's Point: Falls into the Black Hole", "Tongmart: Rent $225"}
        assert {item.text for item in t.view().stage[-1].items} == hurts
        t.act(A, "bribe", {CASH: 100})
        assert {item.text for item in t.view().stage[-1].items} == hurts


def test_a_far_screen_is_told_whose_turn_it_is_who_leads_and_the_square_in_play():
    t = Galaxy()
    assert t.view().leaders == []
    t.own(B, "zonk", armed=True)
    t.land(A, "zonk")
    view = t.view()
    assert (view.turn, view.leaders, view.spotlight.title) == (A, [B], "Zonk")
    assert [line.text for line in view.spotlight.lines] == ["Owned by Saucer", "Rent $200, armed"]


def test_no_name_lies_where_tokens_stand():
    parts = Galaxy().game.components
    for square in parts.squares.values():
        place = parts.board.places[square.id]
        tag = name_tag(square, place)
        beside = abs(tag.x - place.x) - tag.width / 2
        beyond = abs(tag.y - place.y) - tag.height / 2
        assert max(beside, beyond) >= place.room, square.id


def test_every_destination_says_its_rent_or_danger():
    t = Galaxy()
    t.own(B, "nothing-sirius", armed=True)
    t.turn(A, "teleport-6")
    t.roll(A, 1)
    lit = {o.at: (o.preview, o.warning) for o in t.options(A, "move", A).options}
    assert lit == {
        "nothing-sirius": ("Rent $200", ""),
        "point": ("The Black Hole", "Falls into the Black Hole"),
    }
    assert t.options(A, "move", A, "point").warning


def test_a_rent_beyond_all_your_means_is_warned_of():
    t = Galaxy()
    t.own(B, "mung", armed=True)
    t.fund(A, 199, 0)
    t.turn(A, "zonk")
    t.roll(A, 1)
    assert "Ruinous" in t.options(A, "move", A, "mung").warning
    t.fund(A, 150, 1)
    assert not t.options(A, "move", A, "mung").warning


def test_the_prompt_says_which_geas_shuts_the_other_ways():
    t = Galaxy()
    t.game.lives[A].geas = "chamber"
    t.deal(A, "null")
    t.turn(A)
    t.roll(A, 2)
    assert t.game.current(Moving).prompt(t.game, A) == (
        "Drag your token 2 squares towards Torture Chamber, or Move with Momentum."
    )


def test_the_kill_window_mentions_kill_whatever_the_hand_holds():
    t = Galaxy()
    t.deal(A, "null")
    t.deal(B, "plus-1")
    t.act(A, "play_card", "null", B, QUIET)
    assert "KILL" in t.game.current(KillWindow).prompt(t.game, B)


def test_a_challenge_shows_its_odds_even_with_one_possible_rival():
    t = Galaxy()
    t.own(C, "arena")
    t.land(A, "arena")
    assert t.options(A, "challenge", B).preview == "Saucer. You win 75%"


def test_every_place_on_the_board_says_what_it_is():
    t = Galaxy()
    shades = t.view().shades
    for place in t.game.components.board.places:
        assert shades[place].card or len(shades[place].tip.split()) >= 4, place
    assert "Marry her in the Chamber" in shades["dowry"].tip
