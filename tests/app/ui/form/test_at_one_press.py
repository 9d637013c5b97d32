"""Buttons that stand for several answers, or for several seats."""

from tests.games.god_emperor.realm import Realm
from tests.games.god_emperor.war import War
from tests.games.space_opera.positions import ROYAL, Position
from throneroom.ui.board.tools.fan import Fan
from throneroom_god_emperor.rules.court.voting import Verdict, Vote


def test_a_show_of_hands_is_entered_with_one_press_for_those_left(sit_at):
    realm = Realm(3).court("cat-1", "wolf-1", "ram-1")
    for seat in ("cat", "wolf"):
        realm.act(seat, "propose", "fines", "ram", "Power", 1)
    realm.until(Vote).act("ram", "vote_against")
    laid, table = sit_at(realm)
    table.press_twice("Vote for: Cat. Vote against: Wolf")
    assert [
        (ballot.voter, ballot.side) for ballot in laid.game.steps(Verdict)[0].tally.ballots
    ] == [
        ("ram", "against"),
        ("cat", "for"),
        ("wolf", "against"),
    ]


def test_a_companion_is_taken_along_at_one_press(sit_at):
    position = Position(caan="cristal", kalban="cristal")
    goal = position.options(ROYAL, "travel", "caan").legal[0].id
    laid, player = sit_at(position, ROYAL)
    player.drag("caan", goal)
    companion = position.game.name("kalban")
    assert player.find("Nobody") and not player.find("Done")
    player.click("kalban")
    assert player.find(companion).isChecked()
    player.press(companion)
    assert laid.game.where("caan") == laid.game.where("kalban") == goal


def test_a_card_and_its_house_take_one_press_and_what_is_absent_says_why(sit_at):
    laid, player = sit_at(Realm(3).send("court", "cat-2"), "cat")
    player.press("Why not…")
    assert "“Change my plans”: You have not sealed yet." in player.words()
    for key in ("Next: proposals and Schemes", "Financial Aid: Ram", "Favors: 3"):
        player.press(key)
    terms = laid.game.papers["cat"]["cat-2"]
    assert (terms.kind, terms.houses, terms.good, terms.amount) == (
        "financial-aid",
        ["ram"],
        "favors",
        3,
    )


def test_a_drag_that_rests_on_a_place_can_end_on_the_count(sit_at):
    laid, player = sit_at(War(3).put("amn", cat=3), "cat")
    player.grab("unit:cat@amn")
    player.carry_to("zen")
    player.until((fan := player.canvas.findChild(Fan)).isVisible)
    player.drop_on(fan.spot_of(2))
    assert [(order.target, order.count) for order in laid.game.sheets["cat"].orders] == [("zen", 2)]
    assert not fan.isVisible()
