from collections import Counter

import pytest

from throneroom.engine.loaded_game import load_game
from throneroom.testing import check_conformance, self_play
from throneroom_seven_worlds import BOX


def play(seats, seed, heard, **options):
    def listen(game, lines):
        heard.update(line.text for line in lines if line.to is None)

    game = self_play(BOX, seats, players=["sensible"], options=options, seed=seed, watch=listen)
    assert game.result and not list(BOX.open_rules().audit(game))


def test_bots_give_control_a_day_to_rehearse():
    heard = Counter()
    play(27, 0, heard, turns="4")
    for news in (
        "adopts",
        "grants",
        "wins the battle",
        "RP from",
        "fires",
        "uses the",
        "completes",
    ):
        assert any(news in line for line in heard), news
    # Only a bot that is at a loss, and so moves at random, would do this.
    assert not any("The Emperor outlaws" in line for line in heard)


@pytest.mark.soak
@pytest.mark.timeout(1800)
def test_sixty_games_finish_and_use_every_power_base_action_battle_card_and_project():
    heard = Counter()
    for seats in (12, 27, 45):
        for seed in range(20):
            play(seats, seed, heard)
    parts = load_game(BOX).components
    at_bases = Counter({line: n for line, n in heard.items() if " uses the " in line})
    for kind, (lines, phrases) in {
        "power": (
            heard,
            [f"uses {parts.names[p.agency]}: {p.name}." for p in parts.powers.values()],
        ),
        "base action": (at_bases, [f": {deed.name}." for deed in parts.base_actions.values()]),
        "battle card": (heard, [f"the card is {c.name}." for c in parts.battle_cards.values()]),
        "project": (heard, [f"completes {project.name}!" for project in parts.projects.values()]),
    }.items():
        counts = {words: sum(n for line, n in lines.items() if words in line) for words in phrases}
        rarest = min(counts, key=counts.get)
        print(f"{len(counts)} of {kind}; the rarest, {counts[rarest]} times: {rarest}")
        assert counts[rarest], rarest


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize(
    "options",
    [
        {"turns": "3"},
        {"dice": "real", "votes": "held", "propaganda": "stops"},
        dict.fromkeys(("stocks", "bags", "hands", "agencies"), "untracked"),
        {"run": "floor"},
    ],
    ids=str,
)
def test_whole_turns_conform_under_each_option(options):
    check_conformance(BOX, seats=[12], options=options, commands_checked=600)
