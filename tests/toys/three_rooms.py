"""Three rooms at once, with a clock, a judgement and an interruption."""

from typing import ClassVar

from tests.toys.shelf import toy_box
from throneroom.sdk import Game, Judgement, Standing, Step, action


class Palace(Game[None]):
    pass


class Room(Step[Palace]):
    default: ClassVar[str] = "The room scores nothing."

    name: str
    seat: str

    def waits_for(self, game):
        return [self.seat]

    def seconds(self, game):
        return 60 if self.name == "court" else None

    def venue(self, game):
        return self.name

    def phase(self, game):
        return f"The {self.name}"

    def headline(self, game):
        return f"The {self.name} sits."

    @action("T-1", "Roll")
    def roll(self, game, ask):
        ask.commit()
        game.stocks.set(self.name, "score", game.chance(self.name).die(1000))
        game.finish(self)


class Ruling(Judgement[Palace]):
    default: ClassVar[str] = "A warning."

    @action("T-1", "Fine")
    def fine(self, game, ask):
        words = ask.text("Why?")
        ask.commit()
        game.statuses.set("underground", "ruling", words)
        game.finish(self)

    def proceed(self, game):
        game.statuses.set("underground", "ruling", "warned")


class Uprising(Standing[Palace]):
    def open_to(self, game):
        return [room.seat for room in game.steps(Room) if room.name == "court"][:1]

    @action("T-1", "Rise", weight=0.3)
    def rise(self, game, ask):
        ask.commit()
        court = next(room for room in game.steps(Room) if room.name == "court")
        game.interrupt(court, Room("uprising", ask.seat))


class Return(Step[Palace]):
    def proceed(self, game):
        game.end([], "The month is over.")


def set_up(game):
    war, court, underground = (game.seats * 2)[:3]
    game.pieces.add("unit", war, "a", 3)
    game.stocks.conceal("vault", war)
    game.together(
        [Room("war", war)], [Room("court", court)], [Room("underground", underground), Ruling()]
    )
    game.then(Return())


THREE_ROOMS = toy_box("three-rooms", Palace, set_up)
