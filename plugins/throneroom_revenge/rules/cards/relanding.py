"""RV-9: a card or a launch that leaves a player where he was lands him there again."""

from throneroom.sdk import capitalised
from throneroom_revenge.pack.rows import LABORATORY
from throneroom_revenge.rules import bombs, safety
from throneroom_revenge.rules.moving import forecast, landing
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Automatic
from throneroom_revenge.state import Revenge


def land_again(game: Revenge, seat: str) -> None:
    if seat != game.emperor:
        game.then(Reland(seat, game.place(seat)))


class Reland(Automatic):
    place: str

    def proceed(self, game: Revenge) -> None:
        seat = self.seat
        if game.place(seat) == self.place and not game.locked(seat) and not game.column(seat):
            landing.travel(game, seat, (self.place,), by=seat)


def peril(game: Revenge, seat: str, *, launching: bool = False) -> str:
    """A warning, if landing again would kill him or cost him money."""
    place = game.place(seat)
    question = f"You would land again on {game.name(place)}. Go ahead?"
    last_shield = launching and bombs.last_shield(game, seat)
    lethal = game.bombed(place) and game.options["fallout"] == "lethal"
    if last_shield and (lethal or safety.poisoned(game, place)):
        return f"That bomb is all that shields you. {question}"
    if fatal := forecast.fatal_square(game, seat, place, question):
        return fatal
    costly = place == LABORATORY and not game.honeymoon(seat)
    if costly or deeds.rent_due(game, seat, place):
        return f"{capitalised(forecast.prospect(game, seat, place))}. {question}"
    return ""
