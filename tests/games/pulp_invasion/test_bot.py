from random import Random

import pytest

from tests.games.pulp_invasion.positions import ME, meeting, searching
from throneroom.engine.bots.players import Player
from throneroom.testing import self_play
from throneroom_pulp_invasion import BOX
from throneroom_pulp_invasion.plugin import RULES, audit


def advice(table):
    match = table._match
    play = Player(match.loaded, "sensible", ME, Random(0)).choose(match, match.outlook())
    return play.action, *play.answers


def wins(difficulty, games, player="sensible"):
    def watch(game, lines):
        assert not list(audit(game))

    options = {"difficulty": difficulty}
    played = (
        self_play(BOX, 1, players=[player], options=options, seed=seed, watch=watch)
        for seed in range(games)
    )
    return sum(bool(game.result.winners) for game in played)


def test_it_engages_a_bargain_and_evades_a_ruin():
    assert advice(meeting("G7C G1D")) == ("engage",)
    assert advice(meeting("G7C G1D", abilities=(10, 2, 8)))[1] == "2D 1S"
    assert advice(meeting("G9C G1D", abilities=(9, 0, 8))) == ("evade", "C")


def test_it_does_not_pay_what_an_event_to_come_would_make_fatal():
    table = meeting("G7C E2D", abilities=(0, 3, 4))
    assert advice(table) == ("evade", "S")


def test_it_spends_aid_and_heals_when_that_pays_in_full():
    assert advice(meeting("G9D G1C", dice={"WS": 6})) == ("use_die", "WS", "0", "5")
    assert advice(meeting("G1D G9C", dice={"WS": 6}))[0] == "engage"
    assert advice(meeting(hand="A2C", abilities=(7, 8, 8))) == ("play_card", "A2C")
    assert advice(meeting(hand="A2C", abilities=(9, 8, 8)))[0] == "engage"


def test_it_heals_when_weak_and_builds_when_strong():
    assert advice(searching(found="SW1", abilities=(1, 8, 0), script="C", asks=True))[-1] == "C"
    assert advice(searching(found="SW1", abilities=(9, 8, 8), script="C", asks=True))[-1] == "SW1"


def test_it_moves_a_cube_that_landed_badly():
    table = searching(found="SW1", abilities=(9, 8, 8), script="C").do("move_cube", "drawn-0", "C")
    assert advice(table)[-2:] == ("drawn-0", "SW1")


def test_it_has_advice_at_every_prompt_of_someone_elses_game():
    """A hint is asked for in positions that the bot would never have reached."""
    steps = set()
    for seed in range(40):
        table = meeting(dice={"UT": seed % 6 + 1, ["SC", "AI", "EN"][seed % 3]: seed // 7 + 1})
        match, rng = table._match, Random(seed)
        match.state.luck.seed = str(seed)
        while not match.game.result:
            if not match.awaited():
                table.expire()
                continue
            steps.add(table.step)
            assert table.options(ME, *advice(table)).kind == "confirm"
            match.act_at_random(ME, rng)
    assert RULES.gives_hints
    assert steps >= {
        "Deal",
        "TwoCubes",
        "Engaged",
        "Evading",
        "OrderLine",
        "ChooseWeapon",
        "Yellow",
    }


def test_it_beats_random_play():
    assert wins("normal", 20) >= 7 > wins("normal", 20, "random")


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_its_wins_fall_with_the_difficulty():
    basic, normal, advanced = (wins(level, 500) for level in ("basic", "normal", "advanced"))
    print(f"Wins in 500: Basic {basic}, Normal {normal}, Advanced {advanced}")
    assert basic > normal > advanced
    assert normal >= 0.35 * 500
