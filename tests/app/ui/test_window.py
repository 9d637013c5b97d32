"""The whole program: lobby, host process, sockets."""

import socket
from pathlib import Path

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.app.ui.driver import DirectLink, Driver, delete_discarded
from tests.tables import KEY
from throneroom.lan import addresses
from throneroom.offline.saved_games import picture_of
from throneroom.protocol import messages
from throneroom.protocol.commands import LastRound, MoveOn, Sit
from throneroom.protocol.launch import NewGame, SavedGame, Sitter
from throneroom.system.catalog import boxes
from throneroom.ui.layouts.table_page import TablePage
from throneroom.ui.preferences import Preferences
from throneroom.ui.table.link import TableLink
from throneroom.ui.window import Window, first_size

ARMY = "unit:cat@amn"


@pytest.fixture
def launch(qtbot, monkeypatch):
    monkeypatch.setattr(
        addresses, "own_addresses", lambda: {"127.0.0.2": "one", "127.0.0.3": "two"}
    )

    def launch(name="Ann"):
        window = Window(Preferences(name), pace=0)
        qtbot.addWidget(window, before_close_func=Window.show_home)
        return Driver(qtbot, window)

    return launch


def at_table(driver):
    driver.until(lambda: hasattr(driver.page, "table"))
    driver.settle()


def test_three_clicks_to_a_first_move_which_outlives_a_crash_and_a_restart(launch):
    ann = launch()
    ann.press("God Emperor")
    ann.find("Game").setCurrentText("War Room only")
    assert "Takes about" in ann.words()
    ann.press("Start")
    at_table(ann)
    ann.drag(ARMY, "zen")
    ann.press("3")

    crashed = ann.window.host.process
    crashed.kill()
    ann.until(lambda: ann.window.link.lost)
    ann.until(lambda: not ann.window.link.lost)
    assert "Move 3 from Amn to Zen" in ann.words()

    restarted = ann.window.host.process
    ann.window.close()
    assert restarted is not crashed
    assert restarted.poll() == 0
    ann = launch()
    ann.press("God Emperor · Month 1 of 10")
    at_table(ann)
    assert "Move 3 from Amn to Zen" in ann.words()


def test_the_lobby_grows_with_its_window_and_shrinks_again(launch):
    ann = launch()
    for size, pixels in ((QSize(1920, 1080), 24), (QSize(1280, 720), 14)):
        ann.window.resize(size)
        ann.until(lambda pixels=pixels: ann.find("Settings").font().pixelSize() == pixels)
        assert ann.window.size() == size

    ann.press("God Emperor")
    ann.find("Players").setCurrentText("3")
    ann.find("Game").setCurrentText("War Room only")
    ann.find("Who plays Wolf").setCurrentText("Person at this screen")
    ann.find("Name of Wolf's player").setText("Ben")
    chosen = ann.page._game()
    ann.window.resize(1920, 1080)
    ann.until(lambda: ann.find("Start").font().pixelSize() == 24)
    assert ann.page._game() == chosen


def test_a_guest_joins_over_the_lan_and_stays_for_another_game(launch):
    ann = launch()
    ann.press("God Emperor")
    ann.find("Game").setCurrentText("War Room only")
    ann.find("Players").setCurrentText("3")
    ann.find("Who plays Wolf").setCurrentText("Person on a phone or the LAN")
    ann.find("Network").setCurrentIndex(1)
    ann.press("Start")
    at_table(ann)
    ann.until(lambda: "127.0.0.3:" in ann.words())
    hosting = ann.screen.me.hosting

    bob = launch("Bob")
    bob.press("Join by address…")
    QTest.keyClicks(bob.find("Address"), hosting.address)
    QTest.keyClicks(bob.find("Table code"), "WRONG\r")
    bob.until(lambda: "not this table's code" in bob.words())
    bob.find("Table code").setText(hosting.code.lower())
    bob.press("Join")
    at_table(bob)
    bob.press("Sit here: Wolf")
    assert bob.find("Seal")

    ann.window.link.do(LastRound())
    ann.window.link.do(MoveOn())
    bob.until(lambda: "The host can start another." in bob.words())
    ann.press("Play again")
    bob.until(lambda: bob.find("Seal"))
    ann.until(lambda: ann.screen.me.hosting.save != hosting.save)
    assert (bob.screen.me.seats, bob.screen.view.round) == (["wolf"], "Month 1 of 10")

    ann.window.show_home()
    ann.press("REVENGE!")
    ann.press("Start")
    bob.until(lambda: bob.window.windowTitle().startswith("REVENGE!"))
    [seat] = bob.screen.me.seats
    assert bob.screen.room.seats[seat].name == "Bob"


def test_closing_a_window_that_hosts_other_people_asks_first(launch):
    ann, bob = launch(), launch("Bob")
    game = NewGame("revenge", [Sitter("here"), Sitter("open")])
    ann.window.host_game(game, share_on="127.0.0.2")
    at_table(ann)
    ann.until(lambda: ann.screen.me.hosting.address)
    bob.window.show_join(ann.screen.me.hosting.address, ann.screen.me.hosting.code)
    at_table(bob)
    bob.window.link.do(Sit(list(bob.screen.room.seats)[1]))
    ann.until(lambda: ann.screen.room.started)

    host = ann.window.host.process
    for _ in range(2):
        assert not ann.window.close()
    assert "it stops for Bob." in ann.words()
    ann.press("Keep hosting")
    assert (host.poll(), ann.page.isEnabled()) == (None, True)
    assert bob.window.close()
    ann.window.close()
    ann.press("Close the table")
    assert (host.poll(), ann.window.isVisible()) == (0, False)


def test_how_to_play_keeps_the_seating(launch):
    ann = launch()
    ann.press("God Emperor")
    ann.find("Who plays Wolf").setCurrentText("Person at this screen")
    ann.find("Name of Wolf's player").setText("Control")
    ann.press("How to play")
    ann.press("Back")
    ann.press("Start")
    assert "'Control' could be taken for Control." in ann.words()


def test_the_highlighted_row_of_a_drop_down_can_be_read(launch):
    ann = launch()
    ann.press("God Emperor")
    ann.press("Who plays Wolf")
    rows = ann.find("Who plays Wolf").view()
    row = rows.viewport().grab(rows.visualRect(rows.currentIndex())).toImage()
    middle = row.height() // 2
    shades = [row.pixelColor(x, middle).lightness() for x in range(3, row.width() - 3)]
    assert max(shades) - min(shades) > 100
    ann.find("Who plays Wolf").hidePopup()


@pytest.mark.parametrize("desktop", [QSize(1280, 672), QSize(1024, 600), QSize(3840, 2100)])
def test_the_window_opens_within_the_desktop(desktop):
    size = first_size(desktop)
    assert desktop.width() * 0.8 < size.width() <= desktop.width()
    assert desktop.height() * 0.8 < size.height() <= desktop.height() - 30


def test_a_page_that_is_put_away_hears_nothing_of_the_next_game(qtbot, lay):
    def first_words(game):
        laid = lay(next(box for box in boxes() if box.id == game), ["here", "bot", "bot"])
        link = DirectLink(laid.publisher, messages.Hello(1, "CODE1", "Gil", KEY))
        return link.welcome, link.screen

    link, answers = TableLink(), []
    for event in first_words("god-emperor"):
        link.receive(event)
    page = TablePage(link, Preferences())
    qtbot.addWidget(page)
    last_screen = page.table.screen
    link.ask(messages.History("late"), answers.append)
    link.welcomed.connect(page.put_away)

    welcome, screen = first_words("revenge")
    for event in (welcome, screen, screen, messages.Reply("late", "That game is over.")):
        link.receive(event)
    page.put_away()

    assert page.table.screen is last_screen
    assert not answers
    assert page.board.refusal.isHidden()


def test_a_failed_join_and_a_bad_save_say_why(launch, tmp_path):
    ann = launch()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        ann.window.show_join(address, "CODE")
        ann.until(lambda: f"No table is open at {address}" in ann.words())
    ann.press("Back")
    (letter := tmp_path / "letter.throneroom").write_text("Dear Sir")
    ann.window.host_game(SavedGame(str(letter)))
    ann.until(lambda: "is not a Throneroom save" in ann.words())
    assert ann.page.isEnabled()


@pytest.mark.parametrize("after_a_desk_game", [False, True])
def test_try_it_opens_a_coached_game_big_or_in_the_last_layout(launch, after_a_desk_game):
    ann = launch()
    if after_a_desk_game:
        ann.window.preferences.big_last = False
    ann.press("Try it")
    ann.press("God Emperor")
    at_table(ann)
    ann.until(lambda: ann.screen.hand.coach)
    assert ann.page.big != after_a_desk_game and ann.screen.hand.coach in ann.words()
    assert [seat.kind for seat in ann.screen.room.seats.values()] == ["person", "bot", "bot"]


def test_settings_are_kept(launch):
    ann = launch()
    ann.press("Settings")
    ann.find("Your name").setText("<b>Zoë")
    ann.find("Pace").setCurrentText("Brisk")
    ann.press("Reduce motion")
    ann.press("Sound")
    ann.press("Done")
    assert Preferences.load() == Preferences("<b>Zoë", reduce_motion=True, sound=False, pace=0.3)


def test_every_game_is_credited_and_says_how_to_play(launch):
    ann = launch()
    ann.press("About")
    about = ann.words()
    assert "unofficial" in about
    ann.press("Back")
    for box in boxes():
        assert box.credit + f"\nStand-ins: {box.stand_ins}" * bool(box.stand_ins) in about
        ann.press(box.title)
        ann.press("How to play")
        assert 60 < len(ann.words().split()) < 400
        ann.press("Back")
        ann.press("Back")


def test_the_other_layout_keeps_the_game_and_is_remembered(launch):
    ann = launch()
    ann.window.host_game(
        NewGame("god-emperor", [Sitter("here"), *[Sitter("random")] * 2], {"rooms": "war"})
    )
    at_table(ann)
    small = ann.find("Seal").height()
    ann.find("Seal").setFocus()
    ann.key(Qt.Key.Key_B)
    ann.until(lambda: ann.find("Seal").height() > small)
    assert Preferences.load().big_alone
    ann.find("Seal").setFocus()
    host = ann.window.host
    ann.page.left.emit()
    assert ann.find("God Emperor")
    assert host.process.poll() == 0 and picture_of(Path(host.save)).is_file()


def test_a_shared_screen_is_big_follows_its_window_and_keeps_a_half_made_move(launch):
    room = launch()
    room.window.preferences.big_last = False
    room.window.preferences.keep()
    sitters = [Sitter("here", "Ann"), Sitter("here", "Ben"), Sitter("random")]
    room.window.host_game(NewGame("god-emperor", sitters, {"rooms": "war"}))
    at_table(room)
    assert room.page.big and Preferences.load().big_last
    room.key(Qt.Key.Key_Return)
    room.press("Recruit")
    drafts, high = room.page.table.composer.drafts, room.page.tray.height()
    room.window.resize(1024, 576)
    room.until(lambda: room.page.tray.height() < high)
    room.page.other_layout_wanted.emit()
    room.until(lambda: not room.page.big)
    assert drafts
    assert room.page.table.composer.drafts == drafts
    room.page.full_screen_wanted.emit()
    kept = Preferences.load()
    assert not kept.big_shared
    room.qtbot.addWidget(again := Window(kept))
    assert again.isFullScreen()


def opening(qtbot, laid):
    """A window that has had no turn of the event loop, as with `throneroom play`."""
    qtbot.addWidget(window := Window(Preferences("Ann")))
    window.show()
    window.link = DirectLink(laid.publisher, messages.Hello(1, "CODE1", "Ann", KEY))
    window.open_table()
    return window


def test_a_table_is_painted_only_once_it_is_whole(qtbot, lay):
    window = opening(qtbot, lay(boxes()[0], ["here"] * 3))
    assert not window.updatesEnabled()
    qtbot.waitUntil(window.updatesEnabled, timeout=60_000)
    assert window.page.board.canvas.scene.standing
    qtbot.waitUntil(lambda: window.page.board.canvas.still.sharp, timeout=60_000)
    window.link = None


def test_a_table_that_is_left_while_it_opens_is_dropped(qtbot, lay):
    window = opening(qtbot, lay(boxes()[0], ["here"] * 3))
    while not window.findChild(TablePage):
        QApplication.processEvents()
    window.link = None
    window.show_home()
    delete_discarded()
    assert window.updatesEnabled()
    assert not window.findChild(TablePage)
