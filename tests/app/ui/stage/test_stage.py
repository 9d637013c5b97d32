"""The stage in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.toys.showtime import SHOWTIME
from throneroom.ui import sound
from throneroom.ui.preferences import Preferences
from throneroom.ui.stage import props
from throneroom.ui.stage import stage as staging


@pytest.fixture
def sofa(lay, sit):
    laid = lay(SHOWTIME, ["here", "here"])
    laid.publisher.staging.pace = 1
    sofa = sit(laid)
    sofa.laid, sofa.link, sofa.now = laid, sofa.page.table.link, 0
    sofa.link.milliseconds = lambda: sofa.now
    yield sofa
    sofa.link.close()


def picture_at(sofa, at):
    sofa.now = sofa.link.staged.began + at
    sofa.link.tell()
    sofa.page.stage.tick()
    return sofa.page.grab(sofa.page.stage.panel).toImage()


def test_a_press_that_skips_a_moment_answers_nothing_else(sofa):
    sofa.press("Roll")
    for _ in ("the dice", "the move"):
        sofa.key(Qt.Key.Key_Space)
    picture_at(sofa, sofa.link.staged.beat.result)
    sofa.press("Roll")
    assert (len(sofa.link.commands), sofa.link.staged) == (1, None)
    assert sofa.laid.table.clock.held == 0
    sofa.press("Roll")
    assert len(sofa.link.commands) == 2


@pytest.mark.parametrize("still", [False, True])
def test_a_death_is_told_in_order_before_the_ending(sofa, still):
    sofa.page.stage.reduce_motion = still
    sofa.press("Die")
    beat = sofa.link.staged.beat
    times = (beat.start, beat.action + 300, beat.fallen, beat.end - 1)
    stakes, tumbling, fallen, result = (picture_at(sofa, at) for at in times)
    assert (stakes == tumbling) == still
    assert stakes != fallen != result
    assert sofa.page.overlay.isHidden()
    picture_at(sofa, beat.end)
    assert sofa.page.overlay.isVisible()
    assert sofa.page.stage.isHidden()


def test_a_large_panel_is_baked_in_bands_and_goes_up_whole(sofa, monkeypatch):
    sofa.press("Die")
    start = sofa.link.staged.beat.start
    at_once = picture_at(sofa, start)
    monkeypatch.setattr(props, "BAND", 20_000)
    monkeypatch.setattr(staging, "BAKED_AT_ONCE", 0)
    monkeypatch.setattr(staging, "BAKING_SECONDS", 0)
    sofa.page.stage._set_out()
    sofa.page.stage._ticker.stop()
    assert picture_at(sofa, start) != at_once
    for _ in range(200):
        sofa.page.stage.tick()
    assert picture_at(sofa, start) == at_once


def test_the_stages_mask_cuts_off_nothing_that_it_draws(sofa):
    sofa.press("Roll")
    stage, flew = sofa.page.stage, False
    while sofa.link.telling:
        sofa.now += 300
        sofa.link.tell()
        QApplication.processEvents()
        stage.tick()
        sofa.page.board.canvas.skip_motion()
        masked, mask = sofa.page.grab().toImage(), stage.mask()
        stage.clearMask()
        assert sofa.page.grab().toImage() == masked
        stage.setMask(mask)
        flew |= bool(stage._flights)
    assert flew


def test_the_room_is_called_back_before_the_duel_begins(sofa, heard):
    for name in ("Plot", "I am Ann: show my secrets", "Strike"):
        sofa.press(name)
    sofa.key(Qt.Key.Key_Space)
    assert "Everyone, look back" in sofa.words()
    assert (sofa.link.staged, sofa.screen.me.looking_as, heard[-1]) == (None, None, "your_turn")
    sofa.press("We are all looking")
    assert sofa.link.staged.moment.stakes == "A duel"
    assert sofa.page.overlay.isHidden()


def test_an_old_preferences_file_loads_and_a_mute_is_silent(home, heard):
    home.mkdir(exist_ok=True)
    (home / "preferences.json").write_text('{"name": "Ann", "sound": false, "pace": 2.0}')
    old = Preferences.load()
    assert (old.name, old.volume) == ("Ann", Preferences().volume)
    for preferences in (old, Preferences(volume=0), Preferences()):
        sound.play("dice", preferences)
    assert heard == ["dice"]
