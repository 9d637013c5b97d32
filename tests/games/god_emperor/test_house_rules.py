"""Proposals and Schemes of an owner's own."""

from dataclasses import replace

import pytest

from tests.games.god_emperor.realm import Realm
from throneroom.engine.bots.selfplay import play_game
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.sdk import CONTROL, Pack, PackError
from throneroom.testing import check_conformance
from throneroom_god_emperor import BOX
from throneroom_god_emperor.rules.house_rules import HouseTerms

FILES = BOX.open_pack().files
OWN = FILES | {
    "proposals.csv": FILES["proposals.csv"] + b"curfew,Curfew,1,,Speak {only} in whispers.\n",
    "schemes.csv": FILES["schemes.csv"] + b"arson,Arson,1,40,,Burn a building.\n",
}
OWN_BOX = replace(BOX, pack=OWN)


def test_a_proposal_becomes_a_law_and_is_read_out():
    realm = Realm(box=OWN_BOX).enact("curfew", ["ram"])
    assert [law.terms.kind for law in realm.game.laws] == ["curfew"]
    assert "Curfew: Speak {only} in whispers (Ram)." in [line.text for line in realm.log]


def test_a_scheme_is_put_to_control_and_does_not_name_its_author():
    realm = Realm(box=OWN_BOX, control=True)
    realm.lay("cat", "arson", "ram", advancement=1)
    realm.until(HouseTerms)
    assert CONTROL in realm.awaited
    [told] = [line for line in realm.log if "Burn" in line.text and line.to is None]
    assert (told.text, told.moment.who) == ("Arson: Burn a building (Ram).", ())


def test_its_id_must_be_its_own():
    clash = OWN | {"schemes.csv": OWN["schemes.csv"].replace(b"arson,", b"curfew,")}
    with pytest.raises(PackError, match="Something else has the id 'curfew'"):
        LoadedGame(BOX, Pack(clash))


@pytest.mark.soak
def test_whole_games_are_played_with_them():
    for kind in ("random", "sensible"):
        assert play_game(load_game(OWN_BOX), 4, {"months": "3"}, 1, [kind]).match.game.result
    check_conformance(OWN_BOX, seats=[3], commands_checked=20)
