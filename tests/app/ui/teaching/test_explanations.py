import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from throneroom.engine.bots.hints import hint
from throneroom.protocol.commands import Correct
from throneroom.protocol.overrides import ChangeStock
from throneroom.ui.widgets.explaining import ExplainingLabel
from throneroom_revenge import BOX


@pytest.mark.parametrize("big", [False, True])
def test_a_term_opens_its_meaning_and_a_tip_comes_once(lay, sit, big):
    laid = lay(BOX, ["remote", "remote"])
    [seat] = laid.table.match.awaited()
    ann = sit(laid, seat, big=big)
    teacher, preferences = ann.page.teacher, ann.page.preferences
    ann.until(lambda: preferences.tips_seen)
    first = teacher.aside.content.property("about")
    ann.press("Roll one die")
    ann.until(lambda: len(preferences.tips_seen) == 2)
    assert teacher.aside.content.property("about") != first

    assert not laid.host.do(Correct(ChangeStock(seat, "armies", 1), "Under a geas")).refusal
    ann.settle()
    labels = [each for each in ann.page.findChildren(ExplainingLabel) if each.isVisible()]
    label, (area, note) = next((each, each.spots()[0]) for each in labels if each.spots())
    QTest.mouseClick(label, Qt.MouseButton.LeftButton, pos=area.center().toPoint())
    assert teacher.asked.isVisible() and note.lines[0] in ann.words()
    ann.key(Qt.Key.Key_Escape)
    assert not teacher.asked.isVisible()

    ann.press("No more tips")
    assert not preferences.tips and teacher.aside.content is None
    ann.press("Hint")
    said = hint(laid.table.match, laid.table.views.outlook, seat).splitlines()
    ann.until(lambda: len(said) == 2 and set(said) <= set(ann.words().splitlines()))
    assert teacher.asked.geometry().bottom() < ann.page.tray.mapTo(ann.page, QPoint()).y()
    teacher.show_dice()
    ann.until(lambda: "By chance" in ann.words())


def test_a_shared_screen_gives_a_hint_behind_the_curtain_and_says_why_not_to_teleport(lay, sit):
    laid = lay(BOX, ["here"] * 3, seed=3)
    [seat] = laid.table.match.awaited()
    room = sit(laid, big=True)
    note = room.page.teacher.asked
    room.press("Teleport")
    assert "You must start your turn on a working Teleport." in room.words()
    room.press("Hint")
    assert not note.isVisible() and not room.screen.me.looking_as
    room.key(Qt.Key.Key_Return)
    room.until(note.isVisible)
    assert (note.title, room.screen.me.looking_as) == ("Hint", seat)
    composer = room.page.table.composer
    composer._begin(next(draft for draft in composer.offers if draft.action == "roll_two"))
    room.until(note.isHidden)
