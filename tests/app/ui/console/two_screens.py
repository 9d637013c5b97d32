"""Run by `test_console.test_two_screens`, on a platform that has a laptop and a beamer."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.games.god_emperor.boxes import WAR_ROOM
from throneroom.protocol import commands


@pytest.fixture
def hall(lay, sit, monkeypatch):
    monkeypatch.setattr("throneroom.ui.projector.page.PAGE_SECONDS", float("inf"))
    laid = lay(WAR_ROOM, ["remote"] * 12, control=True)
    laid.host.do(commands.Pause())
    control = sit(laid)
    control.page.seats.turn_to("Projector")
    control.press("Project on beamer")
    yield laid, control, control.page.outlet
    control.page.put_away()


def picture(control, outlet):
    """The clock is taken as words, since Qt does not smooth large type alike each time."""
    control.settle()
    page = outlet.window
    page.canvas.sharpen()
    return page.clocks(), page.grab(page.rect().adjusted(0, page.canvas.y(), 0, 0)).toImage()


def test_nothing_private_reaches_the_projector(hall):
    laid, control, outlet = hall
    assert outlet.window.screen().name() == "beamer"
    assert control.window.screen().name() == "laptop"
    [connection] = [connection for connection in laid.publisher.connections if connection.projector]
    sent, write = [], connection.write
    connection.write = lambda data: (sent.append(data), write(data))
    before = picture(control, outlet)
    while before != (settled := picture(control, outlet)):
        before = settled

    for command in (
        laid.command("cat", "move", "unit:cat@amn", "zen", 2),
        laid.command("wolf", "betray"),
        commands.Whisper("team:cat", "Wolf will betray you"),
        commands.TellControl("ram", "May I poison the well?"),
        commands.Act("control", "overrides", "note", ["cat", "lies", "Only Control", "so"]),
        commands.EditNews(text="Not to be read yet"),
    ):
        assert not laid.host.do(command).refusal
    control.page.table.act_for("cat")
    control.settle()

    assert control.screen.hand.strokes
    assert sent == []
    assert picture(control, outlet) == before
    laid.host.do(commands.Announce("Lunch is served"))
    control.settle()
    assert outlet.window.grab().toImage() != before


def test_projecting_leaves_the_keyboard_with_the_console(hall):
    _, control, outlet = hall
    control.settle()
    assert outlet.window.isFullScreen()
    assert control.window.isActiveWindow()


def test_unplugging_the_projector_covers_the_console(hall):
    _, control, outlet = hall
    QApplication.instance().screenRemoved.emit(outlet.window.screen())
    assert outlet.window is None
    assert control.words().startswith("Presenter mode")
    assert "\n" not in control.words()
    assert not control.canvas.isVisible()


def test_a_console_moved_on_to_the_projectors_screen_is_covered(hall):
    _, control, _ = hall
    control.window.move(1300, 0)
    control.until(lambda: not control.canvas.isVisible())
    assert control.words().startswith("Presenter mode")
    assert "\n" not in control.words()
