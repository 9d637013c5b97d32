"""Steps for one seat, and the ways in which a bot completes a move."""

from random import Random

from tests.toys.shelf import toy_box
from throneroom.engine.bots.players import SENSIBLE, Player
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.sdk import Game, Move, Refusal, SeatStep, action
from throneroom.testing import Scenario


class Picnic(Game[None]):
    pass


class Helping(SeatStep[Picnic]):
    dishes: list[str]

    def has_choice(self, game):
        return len(self.dishes) > 1

    def proceed(self, game):
        game.log(f"{self.seat} is served.")

    @action("T-1", "Take")
    def take(self, game, ask):
        dish = ask.one(
            "Which?", self.dishes, unless=lambda d: Refusal("Gone.") if d == "ham" else None
        )
        ask.number("How many?", 1, 3)
        ask.commit()
        game.finish(self)
        game.log(f"{self.seat} takes {dish}.")


def test_a_headline_names_the_ids_in_its_fields_and_gives_numbers_as_they_are():
    class Seconds(SeatStep[Picnic]):
        happening = "{seat} wants {slices} more."

        slices: int

    game = Picnic(seat_names={"ann": "{slices}", "2": "Bob"})
    assert Seconds("ann", 2).headline(game) == "{slices} wants 2 more."


def picnic(**rules):
    menu = ["ham", "pie", "tart"]
    helpings = [("ann", ["pie"]), ("bob", menu), ("cy", menu), ("ann", menu)]
    return toy_box(
        "picnic",
        Picnic,
        lambda game: game.then(*(Helping(*helping) for helping in helpings)),
        resign=lambda game, seat: None,
        **rules,
    )


def test_a_seat_is_not_asked_if_it_has_no_choice_or_has_resigned():
    table = Scenario(picnic())
    assert table.awaited == ["bob"]
    table.resign("cy")
    table.act("bob", "take", "pie", 1)
    assert table.awaited == ["ann"]
    served = [line.text for line in table.log if "served" in line.text]
    assert served == ["ann is served.", "cy is served."]


def test_a_bot_finishes_a_move_or_learns_that_it_is_refused():
    def bot(now):
        assert now.legal_answers("take") == ["pie", "tart"]
        assert now.finish(Move("take", "ham"), lambda choice: 1) is None
        assert now.first_legal("take", Move("take", "ham", 1)) is None
        return now.first_legal("take", now.finish(Move("take", "tart"), lambda choice: choice.most))

    loaded = load_game(picnic(bot=lambda: bot))
    match, _ = Match.start(loaded, 3, {}, "0")
    play = Player(loaded, SENSIBLE, "bob", Random(0)).choose(match, match.outlook())
    assert (play.action, play.answers) == ("take", ["tart", 3])
