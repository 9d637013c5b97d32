import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.app.ui.driver import Driver
from tests.toys.landlords import LANDLORDS
from throneroom.engine.loaded_game import load_game
from throneroom.offline.pack_library import new_pack
from throneroom.protocol.commands import Resign
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.system import folders
from throneroom.ui.lobby.group import Company, Member
from throneroom.ui.lobby.home import Home
from throneroom.ui.lobby.setup import Setup
from throneroom.ui.lobby.text_pages import about_page
from throneroom.ui.preferences import Preferences
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_open_table import BOX as OPEN_TABLE
from throneroom_revenge import BOX as REVENGE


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
        card = lobby.find("New name").parentWidget()
        assert any(refusal in each.text() for each in card.findChildren(QLabel))
        assert home.trouble.isHidden()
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


def test_the_shelf_tells_a_lesson_from_a_game_and_lists_someone_with_no_name(qtbot):
    sitters = [Sitter("here", "Ann"), Sitter("here"), Sitter("sensible")]
    for name, pupil in (("real", None), ("practice", 0)):
        path = folders.saves() / f"{name}.throneroom"
        new_game(load_game(REVENGE), sitters, {}, path, seed=1, pupil=pupil)[1].close()
    qtbot.addWidget(home := Home(Preferences(), 1280))
    words = Driver(qtbot, home).words()
    assert "real · REVENGE!" in words and "practice · Lesson: REVENGE!" in words
    assert words.count("Ann and Saucer") == 2


def test_with_fewer_players_the_nameless_seat_goes_first_and_each_move_is_told(qtbot):
    rocket, *_, robot = (seat.colour for seat in REVENGE.roles(REVENGE.open_pack())[:4])
    group = [Member("Root", {REVENGE.id: rocket}), Member("Ann", {REVENGE.id: robot})]
    qtbot.addWidget(setup := Setup(REVENGE, Preferences(group=group), Company(here=3)))
    lobby = Driver(qtbot, setup)
    assert lobby.find("Name of Saucer's player").placeholderText() == "Who was this?"
    lobby.find("Players").setCurrentText("3")
    assert "Ann moves to Saucer, in place of a person with no name." in lobby.words()
    with qtbot.waitSignal(setup.started) as heard:
        lobby.press("Start")
    assert heard.args[0].sitters == [
        Sitter("here", "Root"),
        Sitter("here", "Ann"),
        Sitter("sensible"),
    ]
    lobby.find("Who plays Comet").setCurrentText("Person at this screen")
    lobby.find("Name of Comet's player").setText("Cleo")
    lobby.find("Players").setCurrentText("2")
    assert "No seat is left for Cleo." in lobby.words()


def test_about_keeps_back_in_sight_and_escape_goes_back(qtbot):
    backs = []
    qtbot.addWidget(page := about_page(lambda: backs.append(1)))
    page.resize(960, 400)
    lobby = Driver(qtbot, page)
    assert lobby.find("Back").visibleRegion().boundingRect() == lobby.find("Back").rect()
    lobby.key(Qt.Key.Key_Escape)
    assert backs == [1]
