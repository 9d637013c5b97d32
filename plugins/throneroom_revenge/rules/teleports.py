"""Jumping along the teleport triangle and square."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from throneroom.sdk import Ask, Refusal, capitalised, counted, refuse
from throneroom_revenge.pack.rows import GO_LEG, HUB, PALACE_LEG, SPACE_STATION
from throneroom_revenge.rules.money.debt_and_death import owe
from throneroom_revenge.rules.moving import forecast, landing, movement
from throneroom_revenge.rules.property.deeds import PRICES
from throneroom_revenge.rules.safety import works
from throneroom_revenge.state import ARMIES, EMPEROR, Revenge, Route

FARE = 50
MOST_IN_A_ROW = 2


@dataclass(frozen=True)
class Trip:
    route: Route

    @property
    def id(self) -> str:
        return "-".join(stop.rpartition("-")[2] for stop in self.route)

    @property
    def name(self) -> str:
        return "Teleport " + self.id.replace("-", " → ")

    @property
    def legs(self) -> list[tuple[str, str]]:
        return list(pairwise(self.route))


def trips(game: Revenge, seat: str) -> list[Trip]:
    """RV-25: every trip that he could make, the shortest first."""

    def onward(route: Route) -> Iterator[Route]:
        used = [set(leg) for leg in pairwise(route)]
        for stop in game.components.board.neighbours(route[-1], "teleport"):
            fresh = route.count(stop) < (2 if stop == HUB else 1)
            if fresh and {route[-1], stop} not in used and works(game, stop, seat):
                yield (*route, stop)
                yield from onward((*route, stop))

    return [Trip(route) for route in sorted(onward((game.place(seat),)), key=len)]


def free_jumps(game: Revenge, seat: str) -> int:
    """RV-27: how many jumps of a trip his Teleports and Stations pay for."""
    kinds = [game.components.deeds[deed].kind for deed in game.deeds(seat)]
    teleports, stations = kinds.count("teleport"), kinds.count("station")
    earned = [k for k in range(2, 7) if teleports >= k - 1 and teleports + stations >= k + 1]
    return max(earned, default=1 if teleports and stations else 0)


def fare(game: Revenge, seat: str, trip: Trip) -> int:
    return 0 if game.shielded(seat) else FARE * max(0, len(trip.legs) - free_jumps(game, seat))


def payees(game: Revenge, seat: str, trip: Trip) -> list[str]:
    """RV-28: who may be paid the fare. Not the insane, for that would make the trip free."""
    owners = dict.fromkeys(map(game.owner, trip.route))
    return [o for o in owners if o not in ("", seat) and not game.insane(o)] or [EMPEROR]


def bonuses(game: Revenge, trip: Trip) -> tuple[bool, int]:
    """RV-14, RV-15: whether it earns GO's money, and how many armies."""
    legs = trip.legs
    salary = GO_LEG in legs or (game.go_pays_both_ways and GO_LEG[::-1] in legs)
    palace = PALACE_LEG in legs or PALACE_LEG[::-1] in legs
    return salary, forecast.palace_armies(len(legs)) if palace else 0


def why_not(game: Revenge, seat: str) -> Refusal | None:
    if not works(game, game.place(seat), seat):
        return Refusal("You must start your turn on a working Teleport.", "RV-25")
    if game.honeymoon(seat):
        return Refusal("A groom cannot teleport.", "RV-50")
    if game.lives[seat].teleports >= MOST_IN_A_ROW:
        return Refusal("After teleporting twice you must leave the Teleports.", "RV-26")
    if not (possible := trips(game, seat)):
        return Refusal("No Teleport linked to this one works.", "RV-24")
    refusals = [why_astray(game, seat, trip) for trip in possible]
    return refusals[0] if all(refusals) else None


def why_astray(game: Revenge, seat: str, trip: Trip) -> Refusal | None:
    """RV-42: why the rescued may not make this trip. Their geas, unlike others, binds here too."""
    distance = game.components.board.distances(SPACE_STATION, "track")
    if game.lives[seat].rescued and distance[trip.route[-1]] >= distance[trip.route[0]]:
        return Refusal("You must go towards the Space Station.", "RV-42")
    return None


def _preview(game: Revenge, seat: str, trip: Trip) -> str:
    cost, (salary, armies) = fare(game, seat, trip), bonuses(game, trip)
    words = [counted(len(trip.legs), "jump")]
    free = len(trip.legs) - cost // FARE
    words += [f"{free} free"] if cost and free else []
    words += [f"fare ${cost}" if cost else "all free"]
    words += [f"+${forecast.SALARY}"] if salary and not game.insane(seat) else []
    words += [f"+{armies} armies"] if armies else []
    return capitalised(", ".join(words))


def _profit(game: Revenge, seat: str, trip: Trip) -> int:
    """What a trip earns. Trips are listed by it, as the board labels a Teleport with its first."""
    salary, armies = bonuses(game, trip)
    cash = forecast.SALARY if salary and not game.insane(seat) else 0
    return cash + armies * PRICES[ARMIES] - fare(game, seat, trip)


def ask_trip(game: Revenge, ask: Ask) -> tuple[Trip, str]:
    seat = ask.seat
    refuse(why_not(game, seat))
    ask.piece("Teleport which token?", [seat])
    trip = ask.place(
        "By which route?",
        sorted(trips(game, seat), key=lambda trip: -_profit(game, seat, trip)),
        unless=lambda trip: why_astray(game, seat, trip),
        route=lambda trip: trip.route,
        preview=lambda trip: _preview(game, seat, trip),
    )
    if not (cost := fare(game, seat, trip)):
        return trip, EMPEROR
    return trip, ask.one(f"Pay the ${cost} fare to whom?", payees(game, seat, trip))


def jump(game: Revenge, seat: str, trip: Trip, payee: str) -> None:
    life = game.lives[seat]
    life.teleports += 1
    life.geas = ""
    life.trail = []
    movement.put(game, seat, trip.route, f"jumps: {trip.name}.", "RV-25")
    if PALACE_LEG in trip.legs:
        movement.pay_respects(game, seat)
    movement.collect(game, seat, *bonuses(game, trip))
    owe(game, seat, payee, fare(game, seat, trip), "in fares", "RV-28")
    landing.land(game, seat, seat)
