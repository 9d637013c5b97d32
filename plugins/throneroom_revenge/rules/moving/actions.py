"""The actions that a player's turn and the Emperor's have in common: cards, threats, launches."""

from throneroom.sdk import Ask, action
from throneroom_revenge.rules import bombs
from throneroom_revenge.rules.cards import plays, relanding
from throneroom_revenge.rules.moving.forecast import fatal_card
from throneroom_revenge.rules.steps import Opening
from throneroom_revenge.state import Revenge


class Acting(Opening):
    def require_free(self, game: Revenge) -> None:
        """Refuse if he must roll this turn."""

    def afterwards(self, game: Revenge) -> None:
        """Queue what follows any of these actions."""

    @action("RV-8", "Play a card", weight=0.5, always_shown=True)
    def play_card(self, game: Revenge, ask: Ask) -> None:
        self.require_free(game)
        seat = self.seat
        card, target = plays.ask_card_and_target(game, ask, game.living)
        route = plays.ask_route(game, ask, card, target)
        stays = target != seat or not plays.lands_target(game, card)
        peril = relanding.peril(game, seat) if stays else fatal_card(game, seat, card, route)
        ask.commit(warning=peril or plays.unchosen(game, seat, card, target, game.living))
        game.finish(self)
        game.spend(seat, card)
        plays.play(game, seat, card, target, route)
        if stays:
            relanding.land_again(game, seat)
        self.afterwards(game)

    @action("RV-11", "Threaten with a card", weight=0.2)
    def threaten(self, game: Revenge, ask: Ask) -> None:
        self.require_free(game)
        seat, others = self.seat, game.others(self.seat)
        card, target = plays.ask_card_and_target(game, ask, others, "Threaten to play")
        ask.commit(warning=plays.unchosen(game, seat, card, target, others, "Threaten to play"))
        game.finish(self)
        plays.threaten(game, seat, card, target)
        self.afterwards(game)

    @action("RV-33", "Launch a bomb", public=True)
    def launch(self, game: Revenge, ask: Ask) -> None:
        self.require_free(game)
        count = bombs.ask_dice(game, ask)
        ask.commit(warning=relanding.peril(game, self.seat, launching=True))
        game.finish(self)
        bombs.launch_by_dice(game, self.seat, count)
        relanding.land_again(game, self.seat)
        self.afterwards(game)

    @action("RV-33", "Launch by Momentum")
    def launch_by_card(self, game: Revenge, ask: Ask) -> None:
        self.require_free(game)
        bombs.require_launcher(game, self.seat)
        flight = bombs.ask_flight(game, ask, bombs.card_flights(game, self.seat, 0))
        ask.commit(warning=relanding.peril(game, self.seat, launching=True))
        game.finish(self)
        bombs.fire(game, self.seat, flight)
        relanding.land_again(game, self.seat)
        self.afterwards(game)
