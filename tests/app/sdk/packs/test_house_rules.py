"""An owner's card whose effect no rule knows."""

import csv
import io
from dataclasses import replace

import pytest

from tests.app.sdk.packs.test_ways_of_saving import text
from throneroom.engine.bots.selfplay import play_game
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.pack_tools.unused import unused
from throneroom.sdk import CONTROL, Pack, PackError
from throneroom.system.catalog import find_box
from throneroom.testing import Scenario, check_conformance
from throneroom_revenge.rules.cards import effects

WORDS = "Swap seats with the player on your left."
DECKS = [
    ("revenge", "cards.csv", "effect"),
    ("space-opera", "opportunities.csv", "effect"),
    ("space-opera", "adversities.csv", "test"),
    pytest.param("god-emperor", "favors.csv", "effect", marks=pytest.mark.soak),
    ("seven-worlds", "battles.csv", "effect"),
]


def with_card(game, file, **cells):
    """The game's box, with one more card: its first, but for these cells."""
    box = find_box(game)
    files = box.open_pack().files
    cards = list(csv.DictReader(io.StringIO(files[file].decode())))
    cards.append(cards[0] | {"id": "musical", "name": "Musical Chairs"} | cells)
    head = list(cards[-1])
    table = text([head, *([card.get(name, "") for name in head] for card in cards)])
    return replace(box, pack=files | {file: table.encode()})


def opened(box):
    return LoadedGame(find_box(box.id), Pack(box.pack))


@pytest.mark.parametrize(
    ("game", "file", "column"), [*DECKS, ("seven-worlds", "projects.csv", "effect")]
)
def test_it_is_accepted_with_its_text_and_is_no_stand_in(game, file, column):
    loaded = opened(with_card(game, file, text=WORDS, **{column: "swap-seats"}))
    face = loaded.scenery.cards["musical"]
    assert WORDS in face.text
    assert not face.stand_in
    assert [(note.file, note.column, note.text) for note in unused(loaded)] == [
        (file, column, "The game has no 'swap-seats', so this is played as a house rule.")
    ]


def test_in_pulp_invasion_the_words_are_the_effect():
    loaded = opened(with_card("pulp-invasion", "planets.csv", effect="Hum a tune."))
    face = loaded.scenery.cards["musical"]
    assert (face.text, face.stand_in) == ("Hum a tune.", False)
    assert [(note.column, note.text) for note in unused(loaded)] == [
        ("effect", "The game has no 'Hum a tune.', so this is played as a house rule.")
    ]


@pytest.mark.parametrize(
    "cells",
    [
        {"effect": "Draw a cube and put it back; then hum."},
        {"effect": "house-rule", "text": "Draw a cube and put it back; then hum."},
        {"effect": "", "text": "Draw a cube and put it back; then hum."},
    ],
)
def test_in_pulp_invasion_they_may_start_like_a_code_or_stand_in_a_column_of_their_own(cells):
    effects = opened(with_card("pulp-invasion", "planets.csv", **cells)).components.effects
    assert [(each.verb, each.subject) for each in effects["musical"]] == [
        ("note", "Draw a cube and put it back; then hum.")
    ]


def test_a_momentum_card_with_words_and_no_moves_is_no_kill():
    table = Scenario(with_card("revenge", "momentum.csv", moves="", text=WORDS), 2)
    [seat] = table.awaited
    table.call(lambda game: game.cards[f"momentum:{seat}"].append("musical"))
    table.act(seat, "play_card", "musical", seat)
    assert (table.log[-1].text.endswith(WORDS), table.awaited) == (True, [seat])


@pytest.mark.parametrize(
    ("cells", "complaint"),
    [
        ({"effect": "windfal", "text": WORDS}, "Did you mean 'windfall'"),
        ({"effect": "swap-seats"}, "fill in a 'text' column"),
        ({"effect": "house-rule"}, "Nobody would know what to do"),
    ],
)
def test_a_slip_or_a_card_with_no_words_is_refused(cells, complaint):
    with pytest.raises(PackError, match=complaint):
        opened(with_card("revenge", "cards.csv", **cells))


@pytest.mark.parametrize("control", [False, True])
def test_play_waits_while_its_player_or_control_carries_it_out(control):
    table = Scenario(with_card("revenge", "cards.csv", effect="", text=WORDS), 2, control=control)
    playing, other = table.awaited, next(s for s in table.game.seats if s not in table.awaited)
    table.call(lambda game: effects.apply(game, game.components.cards["musical"], other))
    assert table.log[-1].text.endswith(WORDS)
    assert table.log[-1].moment.cards == ("musical",)
    doer = CONTROL if control else other
    assert table.awaited == [doer]
    table.act(doer, "take_default")
    assert table.awaited == playing


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "file", "column"),
    [
        *DECKS,
        ("revenge", "momentum.csv", "moves"),
        ("space-opera", "opportunities.csv", "modifier"),
        ("space-opera", "opportunities.csv", "reaction"),
    ],
)
def test_whole_games_are_played_with_one(game, file, column):
    cells = {"kind": column, "effect": ""} if column in ("modifier", "reaction") else {column: ""}
    box = with_card(game, file, text=WORDS, copies="30", **cells)
    said = []
    for seed, kind in enumerate(("random", "sensible")):
        played = play_game(
            opened(box),
            max(4, box.seats[0]),
            box.quick_options,
            seed,
            [kind],
            lambda _, run: said.extend(line.text for line in run.lines),
        )
        assert played.match.game.result
    assert any(line.startswith("Musical Chairs") and WORDS in line for line in said)
    check_conformance(box, seats=[box.seats[0]], commands_checked=20)
