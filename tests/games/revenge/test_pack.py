"""The pack: its reference, and what is said of a faulty one."""

import csv
import io
from collections import Counter

import pytest

from tests.games.revenge.positions import Galaxy
from throneroom.sdk import Pack, PackError
from throneroom_revenge import BOX
from throneroom_revenge.pack.components import Components


def test_the_reference_has_every_rule():
    rows = csv.DictReader(io.StringIO(BOX.open_pack().files["rules.csv"].decode()))
    assert {f"RV-{n}" for n in range(1, 88)} <= {row["id"] for row in rows}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b"\nmines,", b"\npits,", "a square with the id 'mines'"),
        (b"Zonk,12,1", b"Zonk,13,1", "in the same spot"),
        (b"Zonk,12,1", b"Zonk,14,5", "The track is broken"),
        (b"Zonk,12,1", b"Zonk,0,1", "column.* 1"),
        (b"Zonk,12,1", b"Zonk,999999999,1", "column.* 99"),
        pytest.param(
            b"\nmines,",
            b"".join(b"\ns%d,S,1,1,fate,,,,,," % n for n in range(500)) + b"\nmines,",
            "500 squares at most",
            id="too many squares",
        ),
        (b"light-red,200", b"light-red,", "needs a price"),
    ],
)
def test_a_faulty_board_is_explained(old, new, complaint):
    files = BOX.open_pack().files
    files["squares.csv"] = files["squares.csv"].replace(old, new)
    with pytest.raises(PackError, match=complaint):
        Components(Pack(files))


def test_a_momentum_card_that_would_never_stop_is_refused():
    files = BOX.open_pack().files
    files["momentum.csv"] = files["momentum.csv"].replace(b"+3,6,3", b"+3,6,3000")
    with pytest.raises(PackError, match="moves"):
        Components(Pack(files))


def test_the_board_has_69_squares_and_48_deeds():
    parts = Galaxy().game.components
    kinds = Counter(square.kind for square in parts.squares.values())
    assert kinds == {
        "planet": 37,
        "teleport": 6,
        "station": 5,
        "special": 9,
        "momentum": 4,
        "fate": 4,
        "intelligence": 4,
    }
    assert [s for s, exits in parts.exits.items() if len(exits) > 2] == [
        "laboratory",
        "space-station",
    ]
    assert [len(parts.deck(deck)) for deck in ("momentum", "fate", "intelligence")] == [46, 32, 32]


def test_a_pack_inside_a_save_opens_though_it_has_too_many_squares(monkeypatch):
    monkeypatch.setattr("throneroom_revenge.pack.components.MOST_SQUARES", 68)
    files = BOX.open_pack().files
    with pytest.raises(PackError, match="68 squares at most"):
        Components(Pack(files))
    assert len(Components(Pack(files, from_save=True)).squares) == 69
