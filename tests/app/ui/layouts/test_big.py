"""The layout for a room."""

import pytest
from msgspec import json, structs
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from tests.app.ui.presses.test_double_presses import Player
from tests.games.god_emperor.boxes import WAR_ROOM
from throneroom.protocol.commands import Announce
from throneroom.protocol.prompts import OfferedAction
from throneroom.system.catalog import boxes
from throneroom.ui.blocks.card import Card
from throneroom.ui.far.seat_strip import FarSeat
from throneroom.ui.form.form import Form
from throneroom.ui.preferences import Preferences

Key = Qt.Key


def named(laid, *names):
    sitters = laid.table.record.sitters = dict(laid.table.record.sitters)
    for seat, name in zip(sitters, names, strict=False):
        sitters[seat] = structs.replace(sitters[seat], name=name)
    return laid


def test_a_hand_slides_over_for_its_owner_and_the_board_never_changes_size(lay, sit):
    laid = named(lay(WAR_ROOM, ["here", "here", "sensible"]), "Ann", "Ben")
    room = sit(laid, big=True)
    page, camera = room.page, room.canvas.camera
    assert page.board.width() == page.width()
    assert [card.accessibleName() for card in page.findChildren(FarSeat)] == [
        "Ann (Cat)",
        "Ben (Wolf)",
        "Ram",
    ]
    room.key(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (room.screen.me.looking_as, page.parts.hand.isVisible()) == ("cat", True)
    assert "Ann's hand" in room.words()
    for key, name in ((Key.Key_L, "Log"), (Key.Key_F1, "Rules"), (Key.Key_H, "Back to the game")):
        room.key(key)
        assert room.find(name)
        assert room.canvas.camera == camera
        room.key(Key.Key_Escape)
        room.key(Key.Key_Escape)
        assert not room.find(name)
    laid.host.do(Announce("Tea is ready."))
    room.key(Key.Key_C)
    assert page.parts.hand.isVisible()
    room.press("Hide Ann's secrets")
    assert not any(card.isVisible() for card in page.findChildren(Card))
    assert room.canvas.camera == camera


def test_a_turn_is_handed_over_by_name_and_a_crowd_of_answers_stays_in_reach(lay, sit):
    box = next(box for box in boxes() if box.id == "revenge")
    room = sit(named(lay(box, ["here", "here"]), "Ann", "Ben"), big=True)
    page, link = room.page, room.page.table.link
    [seat] = room.screen.status.waiting_for
    banner = page.parts.hand_over
    assert banner.words.text() == f"{page.table.name(seat)}, your turn"
    assert page.table.colour(seat) in banner.styleSheet()
    banner._handed = "", ""  # as if a moment had kept it back
    page.table.composer.signals.begun.emit()

    prompt, camera = next(p for p in link.screen.prompts if p.awaited), room.canvas.camera
    prompt.text = "Will you really? " * 30
    prompt.offers += [OfferedAction(f"a{n}", f"Answer number {n}") for n in range(15)]
    page.refresh()
    assert banner.isHidden()
    assert prompt.text in room.words()
    room.press("More…")
    for offer in (offer for offer in prompt.offers if offer.listed):
        key = room.find(offer.label)
        assert page.childAt(key.mapTo(page, key.rect().center())) is key
        assert key.width() >= key.sizeHint().width()
    assert room.canvas.camera == camera
    page.director.curtain.ask_for(seat)
    assert page.tray.more.isHidden()


def test_the_ways_to_make_a_move_on_the_board_fold_to_stay_in_sight(lay, sit):
    box = next(box for box in boxes() if box.id == "revenge")
    room = sit(lay(box, ["here"] * 3, seed=3), big=True)
    room.press("Roll two dice")
    [form] = room.page.tray.findChildren(Form)
    keys = form.findChildren(QAbstractButton)
    assert len({key.mapTo(form, QPoint()).y() for key in keys}) == 2
    assert all(key.visibleRegion().boundingRect() == key.rect() for key in keys)

    for option in room.page.table.composer.drafts[0].choice.options:
        option.preview = "Rent $1400, duel world, +$1000, +10 armies, and a good deal besides"
    room.page.resize(1100, 720)
    room.settle()
    [form] = (form for form in room.page.tray.findChildren(Form) if form.isVisible())
    keys = form.findChildren(QAbstractButton)
    assert {"Hint", "Cancel"} <= {key.text() for key in keys}
    assert all(key.visibleRegion().boundingRect() == key.rect() for key in keys)
    assert any("a good deal besides" in key.toolTip() for key in keys)


def test_the_old_big_screen_setting_becomes_the_big_layout():
    old = json.decode(b'{"name": "Ann", "big_screen": true}', type=Preferences)
    assert (old.name, old.big_alone, old.big_shared) == ("Ann", True, True)


class Finger(Player):
    def act(self):
        more = self.page.tray.more
        if self.page.teacher.asked.isVisible():
            self.click(self.keys(self.page.teacher.asked)[-1])
        elif more.isVisible():
            self.click(self.pick(self.keys(more)))
        elif self.rng.random() < 0.1 and (key := self.you.find("More…")):
            self.click(key)
        else:
            super().act()

    def click(self, target):
        self.you.touch({0: self.middle(target) if isinstance(target, QAbstractButton) else target})


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_each_game_can_be_finished_by_finger(lay, sit, box):
    here = min(2, box.seats[0])
    kinds = ["here"] * here + ["sensible"] * (box.seats[0] - here)
    laid = lay(box, kinds, options=box.quick_options)
    room = sit(laid, big=True)
    finger, people, size = Finger(room, False), laid.game.seats[:here], room.canvas.size()
    for _ in range(20_000):
        while not laid.game.result and not set(people) & set(laid.table.match.awaited()):
            laid.wait(laid.autopilot.wait())
        room.settle()
        while room.page.table.link.staged:
            room.page.table.link.skip_moment()
        if laid.game.result:
            break
        finger.act()
        assert room.canvas.size() == size
    assert laid.game.result
