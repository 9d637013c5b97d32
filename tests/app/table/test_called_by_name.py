"""Prompts and the log call people by their names, and not by their roles."""

from tests.toys.landlords import LANDLORDS
from throneroom.engine.loaded_game import load_game
from throneroom.protocol import commands as c
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.system.catalog import find_box
from throneroom.testing.direct_client import DirectClient


def test_the_very_first_lines_name_people_and_leave_bots_their_roles():
    sitters = [Sitter("here", "Ben"), Sitter("sensible")]
    table, save = new_game(load_game(find_box("revenge")), sitters, {}, None, seed=1)
    with save:
        game = table.match.game
        ben, bot = game.seats
        assert (game.name(ben), game.role_name(ben)) == ("Ben", "Rocket")
        assert game.name(bot) == game.role_name(bot)
        told = " ".join(line.text for line in save.lines(None, save.last_step, 100))
        assert "Ben" in told and "Rocket" not in told


def test_seven_worlds_too_names_its_people_when_there_is_no_control(lay):
    game = lay(find_box("seven-worlds"), ["here"] * 12, names=["Ben"]).game
    assert game.name(game.seats[0]) == "Ben"


def test_a_house_goes_by_its_one_player_in_laws_and_the_log(lay):
    game = lay(find_box("god-emperor"), ["here"] * 3, names=["Ben"]).game
    own, bots, _ = game.houses
    assert (game.name(own), game.house_name(own)) == ("Ben", "House Cat")
    assert f"House {game.name(bots)}" == game.house_name(bots)


def test_a_name_follows_its_seat_through_a_rewind(lay):
    laid = lay(LANDLORDS, ["here", "here"])
    laid.host.do(c.Reseat("ann", "here", "Zoe"))
    assert laid.game.name("ann") == "Zoe"
    assert not laid.host.do(c.Rewind(0)).refusal
    assert laid.game.name("ann") == "Zoe"
    laid.host.do(c.Reseat("ann", "sensible"))
    assert laid.game.name("ann") == "Ann"


def test_one_person_in_two_seats_is_told_apart_by_role(lay):
    laid = lay(LANDLORDS, ["open", "open"])
    guest = DirectClient(laid.publisher, "Zoe")
    guest.do(c.Sit("ann", "Zoe"))
    guest.do(c.Sit("bob", "Zoe"))
    assert laid.game.people == {"ann": "Zoe (Ann)", "bob": "Zoe (Bob)"}


def test_at_a_table_with_control_people_go_by_their_roles(lay):
    laid = lay(LANDLORDS, ["floor", "floor"], control=True)
    assert not laid.host.do(c.Reseat("ann", "floor", "Zoe")).refusal
    assert laid.game.name("ann") == "Ann"
