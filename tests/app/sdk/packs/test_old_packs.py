"""The folders that `throneroom pack` wrote in version 0.1, zipped."""

import shutil
from pathlib import Path

import pytest

from throneroom.offline.packs import read_pack
from throneroom.system.catalog import find_box

KEPT = sorted((Path(__file__).parents[3] / "kept_saves" / "packs").glob("*.zip"))


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_pack_from_an_earlier_release_sets_up_a_game(kept, tmp_path):
    shutil.unpack_archive(kept, tmp_path / "pack")
    reading = read_pack(find_box(kept.stem.removesuffix("-v1")), tmp_path / "pack")
    assert reading.problems == []
    assert reading.scenery.places and reading.opening.tokens
    if kept.stem.startswith("seven-worlds"):  # its holders' initials are inked for their shades
        assert reading.opening.shades
