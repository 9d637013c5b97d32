"""A certain loss is never the gold button, and its confirmation and Hint name the way out."""

from collections import Counter
from random import Random

import pytest

from tests.games.pulp_invasion.positions import ME, meeting, searching
from throneroom.engine.bots.hints import advice
from throneroom.sdk import Step

CORNERED = {"line": "G3D G1C", "abilities": (1, 0, 1)}
"""Patrol needs 2 Combat, and either fee leaves two Abilities at 0."""


def gold(table):
    offers = table._match.outlook().prompts(ME)[0].offers
    return [offer.action for offer in offers if offer.main]


def hinted(table):
    return advice(table._match, table._match.outlook(), ME)


@pytest.mark.parametrize(
    ("holding", "action", "way"),
    [
        ({"hand": "A1C"}, "play_card", "Play Defector"),
        ({"hand": "A2C"}, "play_card", "Play Mentor"),
        ({"dice": {"WS": 6}}, "use_die", "Use the Weapons Specialist die"),
    ],
)
def test_the_way_out_of_a_fatal_evade_is_gold_named_and_hinted(holding, action, way):
    table = meeting(**CORNERED, **holding)
    if table.step == "Meet":
        table.do("carry_on")
    assert gold(table) == [action]
    asked = table.options(ME, "forced_evade", "C")
    assert asked.fatal
    assert asked.warning == f"This Evade is certain to lose the game. {way} first, to avoid that."
    play = hinted(table)
    assert play.why == "Going on as you are loses the game. This avoids that."
    table.do(play.action, *play.answers)
    assert gold(table) == ["engage"] and not table.options(ME, "engage").warning


def test_with_no_way_out_nothing_is_gold_and_none_is_promised():
    table = meeting(**CORNERED, hand="A3C")
    assert gold(table) == []
    assert table.options(ME, "forced_evade", "S").warning.endswith("certain to lose the game.")
    assert hinted(table).why == "Nothing that you hold can save the game now."


def test_two_aids_that_save_only_together_are_both_named():
    table = meeting("G9D G1C", abilities=(2, 0, 1), hand="A1C", dice={"WS": 3}, bag="CSY")
    way = "Play Defector and use the Weapons Specialist die first, to avoid that."
    assert table.options(ME, "forced_evade", "C").warning.endswith(way)
    first = table.options(ME, "play_card", "A1C")
    assert not first.fatal and "unless you also use the Weapons Specialist die" in first.warning


def test_a_fatal_payment_gives_the_gold_to_evade():
    table = meeting("G6D G1C", abilities=(3, 0, 1), bag="DDY")
    assert gold(table) == ["evade"]
    asked = table.options(ME, "engage")
    assert asked.fatal and asked.warning.endswith("Evade it to avoid that.")
    assert hinted(table).why == "Engaging it loses the game. This avoids that."


def test_a_fatal_event_and_a_fatal_end_of_round_point_to_healing():
    event = meeting("E2S G1C", abilities=(0, 5, 1), hand="A2S")
    search = searching(abilities=(0, 0, 5), hand="A2C", planet="P11")
    for table, action in ((event, "carry_on"), (search, "end_round")):
        asked = table.options(ME, action)
        assert asked.fatal and asked.warning.endswith("Play Mentor first, to avoid that.")
        assert gold(table) == ["play_card"] and "avoids that" in hinted(table).why


def endings(table, action, *answers):
    choice = table.options(ME, action, *answers)
    if choice.kind != "one":
        return [choice]
    return [end for o in choice.legal for end in endings(table, action, *answers, o.id)]


def test_in_seeded_hard_games_gold_is_never_a_certain_loss_and_a_sure_way_out_is_sure():
    seen = Counter()
    for seed in range(120):
        rng = Random(seed)
        table = meeting(
            abilities=[rng.randint(1, 4) for _ in range(3)],
            hand=" ".join(rng.sample(["A1C", "A1D", "A1S", "A2C", "A2D", "A2S"], 2)),
            dice={rng.choice(["WS", "IA", "EN", "AI"]): rng.randint(1, 6)},
        )
        table._match.state.luck.seed = str(seed)
        while not table.game.result:
            if not table.awaited:
                table.expire()
                continue
            for action in gold(table):
                assert not all(end.fatal for end in endings(table, action)), seed
            play, card = hinted(table), table.game.facing
            saves = play.why.endswith("loses the game. This avoids that.")
            seen[saves] += 1
            if not saves and rng.random() < 0.5:
                table._match.act_at_random(ME, rng)
                continue
            step = table.game.current(Step)
            table.do(play.action, *play.answers)
            if saves and table.game.facing == card:
                assert not table.game.result, seed
                if table.game.current(Step) == step and table.step == "EngageOrEvade":
                    assert gold(table), seed
    assert seen[True] >= 20
