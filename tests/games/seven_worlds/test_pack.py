import re
from pathlib import Path

import pytest

import throneroom_seven_worlds
from throneroom.engine.loaded_game import LoadedGame
from throneroom.sdk import Pack, PackError
from throneroom_seven_worlds import BOX


def test_the_reference_has_every_rule_that_the_game_cites():
    source = Path(throneroom_seven_worlds.__file__).parent
    cited = {
        rule
        for f in source.rglob("*.py")
        for rule in re.findall(r'"(SW-\w+)"', f.read_text("utf-8"))
    }
    printed = {rule.id for rule in LoadedGame(BOX).reference}
    assert printed >= cited | {f"SW-{number}" for number in range(1, 104)}


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("powers.csv", "gain,6,RP", "gain,6,", "row 18, column 'good'"),
        ("powers.csv", "gain,6,RP", "gain,-6,RP", "row 18, column 'amount'"),
        ("projects.csv", ",death-ray\n", ",death-rey\n", "Did you mean 'death-ray'"),
        ("base_actions.csv", "T,T,train,,,,Tactics", "T,X,train,,,,Tactics", "column 'second'"),
        ("deeds.csv", "{who} robs", "{thief} robs", "row 14, column 'news'"),
        ("worlds.csv", "Vossk,6", "Vossk,5", "zones 0 to 6"),
        ("regions.csv", "vossk,wilderness", "vossk,settled", "Vossk needs a wilderness"),
        ("characters.csv", "karn,first", "khan,first", "seats.csv, row 6, column 'id'"),
        ("characters.csv", "malgor,emperor", "malgor,emprer", "Did you mean 'emperor'"),
        ("finds.csv", "find-nothing,Nothing but bones,words,,\n", "", "six rows"),
        ("agencies.csv", "crom,CROM", "crom,CROM\narena,Arena", "in use elsewhere"),
        ("pack.toml", 'chamber = "chamber"', 'chamber = "cellar"', "'chamber' names"),
    ],
)
def test_a_mistake_in_the_pack_is_pointed_out(file, old, new, complaint):
    files = BOX.open_pack().files
    assert old.encode() in files[file]
    with pytest.raises(PackError, match=re.escape(complaint)):
        LoadedGame(BOX, Pack(files | {file: files[file].replace(old.encode(), new.encode())}))
