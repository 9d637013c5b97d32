"""Marrying the Torturer's daughter, and paying her way."""

from throneroom.sdk import Ask, action
from throneroom_revenge.pack.rows import CHAMBER, DOWRY, FAZOOL, MANIACS, POINT
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.chamber.honeymoon import LEAST_DOWRY
from throneroom_revenge.rules.money.debt_and_death import owe, owe_rent
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Automatic, Personal
from throneroom_revenge.state import EMPEROR, SLIME, VULCHURELLA, Honeymoon, Revenge, dowry_of


class Proposal(Personal):
    """RV-46, RV-49: leaving the Chamber, he may or must marry."""

    forced: bool

    def moot(self, game: Revenge) -> bool:
        return not honeymoon.next_bride(game)

    def has_choice(self, game: Revenge) -> bool:
        return not self.forced

    def flat_dowry(self, game: Revenge) -> bool:
        """RV-76: Vulchurella's victim gets a fixed dowry, and not the pile."""
        return game.plays(game.lives[self.seat].captor, VULCHURELLA)

    def proceed(self, game: Revenge) -> None:
        bride = honeymoon.next_bride(game)
        owed = LEAST_DOWRY if self.flat_dowry(game) else honeymoon.top_up(game)
        if not self.flat_dowry(game):
            deeds.hand_over_pile(game, DOWRY, dowry_of(bride))
        game.pieces.put(bride, "bride", "", CHAMBER)
        game.honeymoons.append(Honeymoon(bride, self.seat))
        moment = moments.wedding(game, self.seat, bride)
        game.say(self.seat, f"marries {game.name(bride)}.", "RV-49", moment=moment)
        owe(game, EMPEROR, dowry_of(bride), owed, "for the wedding", "RV-49")

    def headline(self, game: Revenge) -> str:
        return f"{game.name(self.seat)} may marry {game.name(honeymoon.next_bride(game))}."

    def prompt(self, game: Revenge, seat: str) -> str:
        worth = max(LEAST_DOWRY, 0 if self.flat_dowry(game) else deeds.goods_worth(game, DOWRY))
        bride = game.name(honeymoon.next_bride(game))
        return f"Marry {bride}? After two laps paying her rent, you get a dowry worth ${worth}."

    @action("RV-49", "Marry", public=True, main=True)
    def marry(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.settle(self)

    @action("RV-46", "Stay single", public=True)
    def stay_single(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class BrideLands(Automatic):
    """RV-51 to RV-53: the bride lands. She buys and draws nothing."""

    place: str

    def proceed(self, game: Revenge) -> None:
        trip, place = game.honeymoon(self.seat), self.place
        if not trip or game.place(trip.bride) != place:
            return
        poison = safety.poisoned(game, place) and not game.plays(self.seat, SLIME)
        if place == POINT or game.bombed(place) or poison:
            honeymoon.lose_bride(game, trip)
            return
        owe_rent(game, self.seat, self.seat, place, whose=trip.bride)
        if place in (MANIACS, FAZOOL):
            trip.jilted, trip.groom = self.seat, ""
            game.say(trip.bride, f"stays on {game.name(place)}, with her dowry.", "RV-52")
