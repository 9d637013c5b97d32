"""Buying the property that a player has landed on."""

from throneroom.sdk import Ask, Refusal, action, refuse
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import OnSquare
from throneroom_revenge.state import CASH, Revenge


def can_buy_on_arrival(game: Revenge, seat: str, place: str) -> bool:
    """Whether a square is for sale, safe to land on, and within the player's cash."""
    if place not in game.components.deeds or game.bombed(place) or safety.poisoned(game, place):
        return False
    return _for_sale(game, seat, place) and game.cash(seat) >= deeds.price(game, place)


def _for_sale(game: Revenge, seat: str, deed: str) -> bool:
    return not (game.owner(deed) or game.insane(seat) or deeds.slime_shuns(game, seat, deed))


class Purchase(OnSquare):
    """RV-19: he may buy the unowned property that he has landed on."""

    happening = "{seat} may buy {place}."
    dealing = True

    def begin(self, game: Revenge) -> None:
        if self.seat == game.turn.seat and game.turn.buying == self.place:
            game.turn.buying = ""
            if can_buy_on_arrival(game, self.seat, self.place):
                self._buy(game, arming=game.turn.arming)

    def has_choice(self, game: Revenge) -> bool:
        seat, price = self.seat, deeds.price(game, self.place)
        return _for_sale(game, seat, self.place) and deeds.utmost_means(game, seat) >= price

    def prompt(self, game: Revenge, seat: str) -> str:
        price = deeds.price(game, self.place)
        short = " Sell something first." if game.cash(seat) < price else ""
        return f"Buy {game.name(self.place)} for ${price}?{short}"

    @action("RV-19", "Buy", public=True, main=True)
    def buy(self, game: Revenge, ask: Ask) -> None:
        ask.commit(preview=f"${self._affordable_price(game)}")
        self._buy(game, arming=False)

    @action("RV-19", "Buy and arm", public=True)
    def buy_and_arm(self, game: Revenge, ask: Ask) -> None:
        price = self._affordable_price(game)
        refuse(deeds.why_not_arm(game, self.seat, self.place))
        ask.commit(preview=f"${price}, {deeds.garrison(game, self.place)} armies")
        self._buy(game, arming=True)

    @action("RV-19", "Leave it", public=True)
    def leave_it(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    def _affordable_price(self, game: Revenge) -> int:
        if game.cash(self.seat) < (price := deeds.price(game, self.place)):
            raise Refusal(f"{game.name(self.place)} costs ${price}.")
        return price

    def _buy(self, game: Revenge, *, arming: bool) -> None:
        price = deeds.price(game, self.place)
        game.finish(self)
        game.stocks.add(self.seat, CASH, -price)
        moment = moments.purchase(game, self.seat, self.place, price)
        game.say(self.seat, f"buys {game.name(self.place)} for ${price}.", "RV-19", moment=moment)
        deeds.convey(game, self.place, self.seat)
        if deeds.why_not_arm(game, self.seat, self.place):
            return
        if arming:
            deeds.arm(game, self.place)
        elif self.seat == game.turn.seat:
            game.turn.armable.append(self.place)
