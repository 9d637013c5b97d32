"""Hints and lessons, in every game. The pupil here does only what the hint says."""

from random import Random

import pytest

from throneroom.engine.bots.hints import _gesture, advice, coaching, hint
from throneroom.engine.bots.players import Player, complete
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import Choice, Option
from throneroom.sdk.display.icons import RING
from throneroom.system.catalog import boxes
from throneroom.table.views.cache import ViewCache
from throneroom.testing.variations import Variations, secrets_from

LESSONS = {title: (box, options) for box in boxes() for title, options in box.lessons.items()}
TOUR = "God Emperor: the Court and the Underground"
MOST_MOVES = 90
"""About ten minutes of a newcomer's reading and pressing."""


def obey(box, options, seed, position=0, *, lesson=True, strays=0.0):
    """Yields the match and the move each time that the pupil is about to make one."""
    loaded, rng, seats = load_game(box), Random(seed), max(box.seats[0], position + 1)
    match, _ = Match.start(loaded, seats, options, str(seed), pupil=position if lesson else None)
    pupil = match.game.seats[position]
    bots = {seat: Player(loaded, "sensible", seat, rng) for seat in match.game.seats}
    while not match.game.result:
        if not (awaited := match.awaited()):
            skip_to_deadline(match)
        elif (seat := rng.choice(awaited)) != pupil:
            bots[seat].play(match)
        else:
            play = advice(match, match.outlook(), pupil)
            yield match, pupil, play
            if strays and rng.random() < strays:
                match.act_at_random(pupil, rng)
            else:
                play = complete(match.outlook(), pupil, play, rng)
                match.act(pupil, play.prompt, play.action, play.answers)


def take_lesson(title, seed, position=0):
    """The actions taken. At every fifth, all that the pupil cannot know is changed."""
    variations, taken = Variations(Random(seed)), []
    for match, pupil, play in obey(*LESSONS[title], seed, position):
        assert play.why.endswith("."), play
        assert match.loaded.rules.coach(match.outlook().known_to(pupil), pupil)
        variations.remember(match)
        if len(taken) % 5 == 0:
            other = variations.vary(match, pupil, secrets_from(match, pupil), ())
            other.state.luck.seed += "other"
            said = coaching(match, match.outlook(), pupil)
            assert coaching(other, other.outlook(), pupil) == said and play.why in said.words
        taken.append(play.action)
        assert len(taken) <= MOST_MOVES
    return taken


@pytest.mark.parametrize(
    ("title", "position", "taught"),
    [
        ("REVENGE!", 0, {"roll_two", "move_and_buy"}),
        ("Space Opera", 0, {"activate", "travel", "activate_planet"}),
        ("Pulp Invasion", 0, {"pick_planet", "engage", "use_die", "draw"}),
        (TOUR, 0, {"spread_out", "move", "write_and_seal", "advance", "rise"}),
        ("Romance of the Seven Worlds", 4, {"draft", "order", "use_base", "mark_objectives"}),
    ],
)
def test_a_lesson_ends_soon_on_hints_that_give_reasons_and_know_no_secret(title, position, taught):
    assert taught <= set(take_lesson(title, 1, position))


def test_the_coach_rings_the_piece_to_drag_and_draws_the_way():
    match, pupil, play = next(m for m in obey(*LESSONS[TOUR], 1) if m[2].action == "move")
    hand, start = ViewCache(match).private(pupil)["hand"], play.answers[0].partition("@")[2]
    assert hand["tokens"][f"{RING}:piece"]["place"] == start
    assert tuple(hand["strokes"][-1]["route"]) == (start, play.answers[1])
    assert hand["strokes"][-1]["on_top"]
    assert "» Drag the ringed piece along the arrow" in hand["coach"]


def test_the_coachs_ring_leaves_a_cards_words_clear():
    match, pupil, play = next(
        m for m in obey(*LESSONS["Pulp Invasion"], 1) if m[2].action == "pick_planet"
    )
    ring = ViewCache(match).private(pupil)["hand"]["tokens"][f"{RING}:piece"]
    assert ring["size"] < match.loaded.rules.view(match.game).tokens[play.answers[0]].size / 2


def test_the_coach_names_a_place_to_press_and_not_a_button_that_has_gone():
    lesson = obey(*LESSONS["Space Opera"], 11)
    said = (ViewCache(match).private(pupil)["hand"]["coach"] for match, pupil, _ in lesson)
    assert "» For “Choose a station”, press " in next(s for s in said if "Choose a station" in s)


def test_a_button_is_ringed_only_for_a_move_that_starts_with_it():
    rings = {
        play.action: coaching(match, match.outlook(), pupil).move.label
        for match, pupil, play in obey(*LESSONS[TOUR], 1)
    }
    assert (rings["spread_out"], rings["move"], rings["advance"]) == ("One in each room", "", "")


def test_a_piece_that_is_named_like_the_action_is_not_taken_for_its_button():
    pieces = [Option("a", "Guard tower", at="a"), Option("b", "Keep", at="b")]
    choice = Choice("one", "Which?", subject="piece", options=pieces)
    words, by_button = _gesture("Guard", [(choice, "a")])
    assert words.startswith("Press Guard tower, ringed on the board") and not by_button


def ticks(**details):
    options = [Option(name.lower(), name) for name in ("Ann", "Ben", "Cy")]
    return Choice("several", "Who?", options=options, **{"least": 1, "most": 2, **details})


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ([(ticks(), ["ann", "ben"])], "press Done (Ann and Ben are chosen for you)"),
        ([(ticks(least=0), [])], "press Done"),
        ([(ticks(most=1), ["ben"])], "choose Ben"),
        (
            [(ticks(), ["cy"]), *[(ticks(most=1), ["ann"])] * 2],
            "press Done (Cy is chosen for you), then choose Ann twice",
        ),
    ],
)
def test_the_coach_does_not_ask_for_a_press_on_what_starts_ticked(asked, words):
    assert _gesture("Hire", asked) == (f"Press Hire, and {words}", True)


@pytest.mark.soak
@pytest.mark.parametrize("position", range(45))
def test_every_role_of_the_megagame_has_a_lesson(position):
    assert "mark_objectives" in take_lesson("Romance of the Seven Worlds", position, position)


@pytest.mark.soak
@pytest.mark.parametrize("title", LESSONS)
def test_following_hints_finishes_an_ordinary_game(title):
    box, _ = LESSONS[title]
    for seed in range(3):
        game = obey(box, box.quick_options, seed, lesson=False)
        for moves, (match, seat, play) in enumerate(game):
            assert hint(match, match.outlook(), seat).endswith(f"\n{play.why}") and moves < 2000


@pytest.mark.soak
@pytest.mark.parametrize("title", LESSONS)
def test_a_pupil_who_strays_is_still_given_a_move_and_a_reason(title):
    for seed in range(12):
        position = seed if "Seven" in title else 0
        for match, seat, play in obey(*LESSONS[title], seed, position, strays=0.4):
            assert play.why and play.why in coaching(match, match.outlook(), seat).words, play
