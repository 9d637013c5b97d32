"""Bombs: set off underfoot, or launched along the track."""

from throneroom.sdk import Ask, Refusal, action
from throneroom_revenge.rules import moments
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.money.debt_and_death import Death
from throneroom_revenge.rules.moving.routes import Way, distinct, free_routes, momentum_moves
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.rules.wording import way_label
from throneroom_revenge.state import BOMBED, BOMBS, LICENCES, Revenge


def can_detonate(game: Revenge, seat: str) -> bool:
    place = game.place(seat)
    return game.bombs(seat) > 0 and place in game.components.deeds and not game.bombed(place)


def would_hurt_another(game: Revenge, seat: str) -> bool:
    """Whether a bomb set off underfoot would take someone else's property or life."""
    place = game.place(seat)
    theirs = game.owner(place) not in ("", seat)
    return can_detonate(game, seat) and (theirs or bool(game.beside(seat, place)))


def last_shield(game: Revenge, seat: str) -> bool:
    return game.bombs(seat) == 1 and not game.radioactive(seat)


def toll(game: Revenge, seat: str, place: str) -> str:
    """What a blast there would do."""
    if place not in game.components.deeds:
        return "The bomb is lost"
    doomed = game.names(game.beside(seat, place))
    whose = f"{game.name(game.owner(place))}'s " if game.owner(place) else ""
    return f"Destroys {whose}{game.name(place)}" + (f" and kills {doomed}" if doomed else "")


def detonate(game: Revenge, ask: Ask) -> None:
    """RV-32: set off a bomb underfoot."""
    seat, place = ask.seat, game.place(ask.seat)
    if not can_detonate(game, seat):
        raise Refusal("You need a bomb, and a property to set it off on.", "RV-32")
    warning = f"{toll(game, seat, place)}, for good."
    yet_to_land = seat == game.turn.seat and not game.turn.landed  # RV-9
    if yet_to_land and last_shield(game, seat) and game.options["fallout"] == "lethal":
        warning += " You would then land here again, and die of the fallout."
    ask.commit(warning=warning)
    game.stocks.add(seat, BOMBS, -1)
    blast(game, seat, place)


def blast(game: Revenge, seat: str, place: str) -> None:
    """RV-34: destroy a property, and kill everyone else on it."""
    game.statuses.clear(place)
    game.statuses.set(place, BOMBED)
    game.say(
        seat, f"blows up {game.name(place)}.", "RV-34", place, moments.blast(game, seat, place)
    )
    honeymoon.lose_brides_at(game, place)
    if doomed := game.beside(seat, place):
        game.turn.victims += doomed if seat == game.emperor else []
        game.then(Death(doomed, "in the blast", "RV-34"))


class BombChance(Personal):
    """RV-32: he may detonate, having landed out of turn or been landed on by the Slime."""

    def moot(self, game: Revenge) -> bool:
        return not can_detonate(game, self.seat)

    def headline(self, game: Revenge) -> str:
        return f"{game.name(self.seat)} may set off a bomb on {game.name(game.place(self.seat))}."

    @action("RV-32", "Keep the bomb", public=True, main=True, weight=3)
    def keep_bomb(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    @action("RV-32", "Detonate", public=True)
    def detonate(self, game: Revenge, ask: Ask) -> None:
        detonate(game, ask)


def require_launcher(game: Revenge, seat: str) -> None:
    if not game.bombs(seat):
        raise Refusal("You have no bomb.", "RV-33")
    if seat != game.emperor and not game.stocks.get(seat, LICENCES):
        raise Refusal("Only the Emperor or the holder of a licence can launch.", "RV-33")


def ask_dice(game: Revenge, ask: Ask) -> int:
    require_launcher(game, ask.seat)
    return ask.one("Launch by how many dice?", [2, 1], label={1: "One", 2: "Two"}.__getitem__)


def launch_by_dice(game: Revenge, seat: str, count: int) -> None:
    game.then(Aiming(seat, sum(game.throw(seat, count, "rolls for the bomb's range"))))


def card_flights(game: Revenge, seat: str, total: int) -> list[Way]:
    return distinct(
        Way(route, card)
        for card, change in momentum_moves(game, seat)
        if total + change
        for route in free_routes(game, game.place(seat), total + change)
    )


def ask_flight(game: Revenge, ask: Ask, flights: list[Way]) -> Way:
    return ask.place(
        "Where does the bomb fall?",
        flights,
        label=lambda way: way_label(game, way),
        route=lambda way: way.route,
        preview=lambda way: toll(game, ask.seat, way.end),
        warning=lambda way: "Your own deed" if game.owner(way.end) == ask.seat else "",
    )


def fire(game: Revenge, seat: str, flight: Way) -> None:
    """RV-33: spend a bomb, and drop it where its flight ends."""
    if flight.card:
        game.spend(seat, flight.card)
    if seat != game.emperor:
        game.stocks.add(seat, LICENCES, -1)
    game.stocks.add(seat, BOMBS, -1)
    game.say(seat, f"launches a bomb at {way_label(game, flight)}.", "RV-33", flight.end)
    if flight.end in game.components.deeds:
        blast(game, seat, flight.end)
    else:
        game.log("It is no property, so the bomb is lost.", "RV-33", at=flight.end)


class Aiming(Personal):
    happening = "{seat} aims a bomb {total} squares away."

    total: int

    def flights(self, game: Revenge) -> list[Way]:
        return [Way(route) for route in free_routes(game, game.place(self.seat), self.total)]

    @action("RV-33", "Aim", public=True, main=True)
    def aim(self, game: Revenge, ask: Ask) -> None:
        self._aim(game, ask, self.flights(game))

    @action("RV-33", "Aim with Momentum", always_shown=True)
    def aim_with_momentum(self, game: Revenge, ask: Ask) -> None:
        self._aim(game, ask, card_flights(game, self.seat, self.total))

    def _aim(self, game: Revenge, ask: Ask, flights: list[Way]) -> None:
        flight = ask_flight(game, ask, flights)
        ask.commit()
        game.finish(self)
        fire(game, self.seat, flight)
