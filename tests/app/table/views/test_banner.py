"""The host words the banner for the window and the phone alike."""

from tests.toys.landlords import LANDLORDS
from throneroom.protocol.commands import Pause
from throneroom.table.views.banner import banner


def test_the_awaited_are_named_once_by_their_people_or_else_counted(lay):
    game = lay(LANDLORDS, ["here"] * 2).table.match.copy().game
    game.people = {"ann": "Zoë"}
    assert banner(game, "A vote.", ["ann", "bob"]) == "A vote. Waiting for Zoë and Bob."
    assert banner(game, "Zoë rolls.", ["ann"]) == "Zoë rolls."
    assert banner(game, "", list("abcde")) == "Waiting for 5 players."


def test_the_room_says_who_is_missed_and_why_play_has_stopped(lay):
    laid = lay(LANDLORDS, ["remote", "here"])
    name = laid.table.match.game.seat_name("ann")
    assert (laid.host.screen.room.offline, laid.host.screen.room.halted) == ("", "")
    laid.wires["ann"].leave()
    laid.host.do(Pause())
    room = laid.host.screen.room
    assert (room.offline, room.halted) == (f"{name} is offline.", "The game is paused.")
