import sys

import pytest

from tests.app.ui.driver import Driver
from tests.toys.landlords import LANDLORDS
from throneroom.offline.pack_library import new_pack
from throneroom.protocol.commands import Resign
from throneroom.system import folders
from throneroom.ui.lobby.group import Company
from throneroom.ui.lobby.home import Home
from throneroom.ui.lobby.setup import Setup
from throneroom.ui.preferences import Preferences
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_open_table import BOX as OPEN_TABLE


def test_every_save_can_be_reached_and_the_unfinished_come_first(qtbot, lay):
    for number in range(8):
        laid = lay(LANDLORDS, ["remote"] * 2, path=folders.saves() / f"{number}.throneroom")
        if number:
            laid.wires["ann"].do(Resign("ann"))
    home = Home(Preferences(), 1280)
    qtbot.addWidget(home)
    lobby = Driver(qtbot, home)
    assert lobby.words().count("won by") == 5
    lobby.find("Show all 8 games").click()
    qtbot.waitUntil(lambda: lobby.words().count("won by") == 7)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test have its own bin")
def test_a_save_is_found_renamed_and_binned_but_not_while_in_play(
    qtbot, lay, monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    playing, left = (
        lay(LANDLORDS, ["remote"] * 2, path=folders.saves() / f"{n}.throneroom") for n in "xy"
    )
    left.save.close()
    home = Home(Preferences(), 960)
    qtbot.addWidget(home)
    lobby = Driver(qtbot, home)
    tail = f" · {LANDLORDS.title} · {playing.host.screen.view.round}".removesuffix(" · ")

    lobby.press(f"Delete: x{tail}")
    lobby.press("Move to the bin")
    assert "open in another Throneroom" in lobby.words()
    lobby.press(f"Rename: y{tail}")
    for name, refusal in (("../up", "A name cannot"), ("x", "Another game is called x.")):
        lobby.find("New name").setText(name)
        lobby.press("Keep this name")
        assert refusal in lobby.words()
    lobby.find("New name").setText("Friday [night]")
    lobby.press("Keep this name")
    lobby.find("Search the saved games").setText("FRIDAY")
    assert not lobby.find(f"x{tail}")
    lobby.press(f"Delete: Friday [night]{tail}")
    lobby.press("Move to the bin")
    assert (tmp_path / "Trash/files/Friday [night].throneroom").is_file()
    assert [path.stem for path in folders.saves().glob("*.throneroom")] == ["x"]


def test_the_group_keeps_its_seats_and_is_offered_phones_for_a_game_of_secrets(qtbot):
    def set_up():
        qtbot.addWidget(setup := Setup(GOD_EMPEROR, Preferences.load(), Company()))
        setup.started.connect(lambda game, _: started.append([s.name for s in game.sitters]))
        return Driver(qtbot, setup)

    started, lobby = [], set_up()
    assert not lobby.find("Use phones")
    lobby.find("Name of Cat's player").setText("Ann")
    row = lobby.where("Who plays Wolf")
    lobby.find("Who plays Eagle").setCurrentText("Person at this screen")
    assert lobby.find("Use phones") and lobby.where("Who plays Wolf") == row
    lobby.find("Name of Eagle's player").setText("Ben")
    lobby.press("Start")
    lobby = set_up()
    lobby.press("Start")
    lobby.find("Players").setCurrentText("3")
    lobby.press("Start")
    assert started == [["Ann", "", "", "", "Ben", ""]] * 2 + [["Ann", "Ben", ""]]
    lobby.press("Use phones")
    assert lobby.find("Who plays Wolf").currentText() == "Person on a phone or the LAN"


def test_a_table_of_ones_own_has_a_tile_to_play_it_and_a_key_to_edit_it(qtbot):
    folder = new_pack(OPEN_TABLE)
    home = Home(Preferences(), 1280)
    qtbot.addWidget(home)
    lobby = Driver(qtbot, home)
    for name, signal in (("My table", home.pack_chosen), ("Edit: My table", home.pack_edited)):
        with qtbot.waitSignal(signal) as heard:
            lobby.find(name).click()
        assert heard.args == [OPEN_TABLE, str(folder)]
