"""A second Control, with a tablet at the map table."""

import pytest

from tests.app.server.phone.test_control import controls_phone
from tests.games.god_emperor.boxes import WAR_ROOM
from tests.games.open_table.packs import REALM_BOX
from throneroom.protocol.commands import Start


def middle(control, selector):
    area = control.page.locator(selector).first.bounding_box()
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


def controls_tablet(room, phone):
    room.do(Start())
    control = controls_phone(room, phone)
    control.page.set_viewport_size({"width": 1024, "height": 768})
    control.shows("Tap a place to set its holder", "#tools")
    return control


def drag(control, start, end):
    touch = control.page.context.new_cdp_session(control.page)
    path = [start, (start[0], start[1] - 30), end]
    for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), path, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    control.settle()


def test_every_map_tool_works_by_touch(hall, phone):
    room = hall(WAR_ROOM, ["floor"] * 6, mirror=True)
    control = controls_tablet(room, phone)

    def place(name):
        return middle(control, f"#board [data-place='{name}']")

    def token(name):
        return middle(control, f"#board [data-token='{name}'] > image")

    drag(control, token("unit:cat@amn"), place("zen"))
    control.until(lambda: room.game.units("cat", "zen") == 3)
    control.tap_at(*token("unit:cat@zen"))
    control.tap("One more")
    control.until(lambda: room.game.units("cat", "zen") == 4)
    control.tap("Delete")
    control.until(lambda: not room.game.units("cat", "zen"))
    control.tap("Undo")
    control.until(lambda: room.game.units("cat", "zen") == 4)
    control.tap("Redo")
    control.until(lambda: not room.game.units("cat", "zen"))
    control.shows("Tap a place to set its holder", "#tools")

    control.tap_at(*place("aka"))
    control.tap("Wolf", "#tools")
    control.until(lambda: room.game.has_flag("wolf", "aka"))
    control.tap("Cat", "#tools")
    drag(control, control.middle_of("Unit"), place("aka"))
    control.until(lambda: room.game.units("cat", "aka") == 1)


def test_a_player_drags_a_piece_that_is_offered_only_by_its_group(hall, phone):
    room = hall(REALM_BOX, ["open", "here"])
    ann = phone(room.link()).sit("Ann", "Ann")
    ann.drag("#board [data-token='mole:@west']", "#board [data-place='east']")
    ann.until(lambda: "mole:@east" in room.game.pieces)


@pytest.mark.soak
def test_control_drags_from_the_shelf_and_to_the_box(hall, phone):
    room = hall(REALM_BOX, ["floor"] * 2, mirror=True)
    control = controls_tablet(room, phone)
    for token, place in (("spare:army", "east"), ("mole:@west", "shelf:box")):
        control.settle()
        ends = (f"#board [data-token='{token}']", f"#board [data-place='{place}']")
        drag(control, *(middle(control, end) for end in ends))
    control.until(lambda: "mole:@west" not in room.game.pieces)
    assert "army:north@east" in room.game.pieces
