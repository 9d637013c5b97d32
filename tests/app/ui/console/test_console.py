import json
import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.games.god_emperor.boxes import WAR_ROOM
from tests.toys.three_rooms import THREE_ROOMS, Ruling
from throneroom.protocol import commands

Key = Qt.Key


def type_into(control, name, text):
    box = control.find(name)
    box.setFocus()
    QTest.keyClicks(box, text)
    control.key(Key.Key_Return)


def test_control_casts_a_pasted_list_and_starts(lay, sit):
    laid = lay(WAR_ROOM, ["open"] * 10, control=True)
    control = sit(laid)
    control.press("Paste or import a list…")
    control.find("Player list").setPlainText("<b>Ann</b>, Wolf\nBob, Wolf")
    control.press("Cast them")
    assert {s: p.name for s, p in laid.table.record.sitters.items() if p.name} == {
        "wolf": "<b>Ann</b>",
        "wolf-2": "Bob",
    }
    control.page.seats.turn_to("Floor")
    control.press("Start with no bots")
    assert laid.table.match.awaited() == ["wolf", "wolf-2"]


def test_control_finds_a_seat_by_typing_and_drags_its_order(lay, sit):
    laid = lay(WAR_ROOM, ["floor"] * 10, control=True)
    laid.host.do(commands.Cast({"wolf": "Zoë"}))
    laid.host.do(commands.Start())
    control = sit(laid)
    type_into(control, "Find", "zoe")
    assert control.screen.me.looking_as == "wolf"
    control.drag("unit:wolf@chi", "lum")
    control.press("3")
    assert [order.target for order in laid.game.sheets["wolf"].orders] == ["lum"]


def test_a_drag_is_an_override_only_in_that_tab_and_one_click_reverses_it(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    control = sit(laid)
    assert not control.canvas.scene.movable
    control.page.seats.turn_to("Map")
    control.settle()
    control.drag("unit:wolf@chi", "god")
    assert laid.game.units("wolf", "god") == 3
    control.press(f"Take back: {control.screen.desk.corrections[0].text}")
    assert laid.game.units("wolf", "chi") == 3


def test_the_queue_is_filtered_by_room_and_answered_in_place(lay, sit):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True, edit=lambda g: g.alongside(Ruling()))
    control = sit(laid)
    room = control.find("Room")
    room.setCurrentText("court")
    room.activated.emit(room.currentIndex())
    assert control.find("Advance: The court")
    assert not control.find("Advance: The war")
    control.press("Claim: Ruling")
    assert "Control (Gil) has this." in control.words()
    control.press("Fine: Ruling")
    type_into(control, "Why?", "rudeness")
    assert laid.game.statuses.get("underground", "ruling") == "rudeness"


def test_real_dice_are_typed_in(lay, sit):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    control = sit(laid)
    control.press("Real dice")
    control.page.table.act_for(laid.game.seats[0])
    control.press("Roll")
    assert not laid.game.stocks.get("war", "score")
    type_into(control, "What came up", "777")
    assert laid.game.stocks.get("war", "score") == 777


def test_the_news_is_edited_reordered_and_stepped_through_with_one_key(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    for item in list(laid.host.screen.desk.news):
        laid.host.do(commands.EditNews(item.id, ""))
    laid.host.do(commands.EditNews(text="Fire", at="god"))
    laid.host.do(commands.EditNews(text="Flood", at="zit"))
    control = sit(laid)
    control.page.seats.turn_to("Projector")
    tab = control.page.seats.projector
    tab.pages.setCurrentWidget(tab.news)
    tab.news.items.setCurrentRow(1)
    control.press("Move earlier")
    type_into(control, "News item", "s!")
    whole = tab.preview.canvas.camera
    control.key(Key.Key_PageDown)
    control.until(lambda: tab.preview.caption == "Floods!")
    assert tab.preview.canvas.camera.zoom > 1
    assert tab.preview.canvas.scene.focus == "zit"
    for caption in ("Fire", ""):
        control.key(Key.Key_PageDown)
        control.until(lambda caption=caption: tab.preview.caption == caption)
    assert tab.preview.canvas.camera == whole


def test_a_frozen_projector_keeps_its_map_while_play_goes_on(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3, control=True)
    control = sit(laid)
    control.page.seats.turn_to("Projector")
    preview = control.page.seats.projector.preview
    control.press("Freeze")
    laid.host.do(commands.Act("control", "overrides", "move", ["unit:wolf@chi", "god", 3, "why"]))
    control.settle()
    assert "unit:wolf@god" in control.canvas.scene.standing
    assert "unit:wolf@god" not in preview.canvas.scene.standing
    control.press("Blank")
    control.press("Blank")
    assert not preview.projection.blank
    assert "unit:wolf@god" not in preview.canvas.scene.standing
    control.press("Freeze")
    control.until(lambda: "unit:wolf@god" in preview.canvas.scene.standing)


def test_with_one_screen_control_is_warned_and_can_present(lay, sit):
    control = sit(lay(WAR_ROOM, ["remote"] * 3, control=True))
    control.page.seats.turn_to("Projector")
    assert "a projector would show this console" in control.words()
    control.press("Presenter mode")
    assert control.words().startswith("Presenter mode")
    assert "\n" not in control.words()
    control.key(Key.Key_Escape)
    control.press("Show the console")
    assert control.find("Find")


def test_the_bell_rings_when_a_phase_runs_out(lay, sit, heard):
    laid = lay(THREE_ROOMS, ["remote"] * 3, control=True)
    control = sit(laid)
    control.page.sounds.listen()
    laid.wait(60)
    control.until(lambda: heard)
    assert heard == ["time_up"]


def test_a_host_without_control_can_correct_the_board(lay, sit):
    laid = lay(WAR_ROOM, ["remote"] * 3)
    host = sit(laid)
    host.page.corrections.show()
    host.settle()
    host.drag("unit:wolf@chi", "god")
    assert laid.game.units("wolf", "god") == 3


def test_two_screens(tmp_path):
    """Qt has one set of screens a process, so these tests need their own."""
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1280, "height": 720},
        {"name": "beamer", "x": 1280, "y": 0, "width": 1024, "height": 768},
    ]
    (tmp_path / "screens.json").write_text(
        json.dumps({"screens": screens, "windowFrameMargins": False})
    )
    # Qt splits this at each colon, so it cannot hold a drive's letter.
    env = os.environ | {"THRONEROOM_TEST_PLATFORM": "offscreen:configfile=screens.json"}
    tests = Path(__file__).with_name("two_screens.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(tests)]
    ran = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
