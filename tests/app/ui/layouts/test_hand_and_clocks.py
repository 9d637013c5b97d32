"""The desk's hand strip and top bar, with more than they have room for."""

from PySide6.QtWidgets import QLabel

from tests.games.seven_worlds.empire import Empire
from throneroom.ui.panels.clocks import Clocks


def whole(player, start):
    player.settle()
    labels = player.page.findChildren(QLabel)
    [label] = [each for each in labels if each.isVisible() and each.text().startswith(start)]
    return label.visibleRegion().boundingRect().width() == label.width()


def test_a_part_of_the_hand_that_is_out_of_sight_has_a_key(sit_at):
    _, player = sit_at(Empire(fresh=True), "malgor")
    assert not whole(player, "Someone in this room")
    player.press("Show Brief")
    assert whole(player, "Someone in this room") and whole(player, "You have ruled")
    player.press("Show Reserves")
    assert whole(player, "Reserves") and not player.find("Show Reserves")


def test_a_sand_timers_words_are_whole_and_clear_of_the_clock(sit_at):
    table = Empire()
    table.wound("malgor")
    laid, player = sit_at(table, "malgor")
    laid.act("karn", "finish_phase")  # which starts the clocks
    player.settle()
    clocks = player.page.findChild(Clocks)
    shown = [each for each in clocks.findChildren(QLabel) if each.isVisible() and each.text()]
    areas = [each.rect().translated(each.mapTo(clocks, each.rect().topLeft())) for each in shown]
    assert len(areas) == 3 and any(each.text().endswith("play Pulp.") for each in shown)
    assert not any(a.intersects(b) for n, a in enumerate(areas) for b in areas[:n])
