"""What a move would bring, said before the player commits to it."""

from collections.abc import Sequence
from itertools import pairwise

from throneroom.sdk import Ask, capitalised
from throneroom_revenge.pack import rows
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.corps import columns
from throneroom_revenge.rules.moving.routes import Way
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.wording import way_label
from throneroom_revenge.state import PUTRID, SLIME, VULCHURELLA, Revenge, Route

SALARY = 1000
LAB_FEE = 200
_FATES = {
    rows.SPACE_STATION: "draw 2 Momentum",
    rows.ASTEROID: "$1000 or 10 armies",
    rows.MINES: "captivity",
    rows.POINT: "the Black Hole",
}
_DRAWS = {"momentum": "draw Momentum", "fate": "draw Fate", "intelligence": "draw Intelligence"}


def earns_salary(game: Revenge, route: Route) -> bool:
    """RV-14: whether a move along the track earns GO's money."""
    if game.go_pays_both_ways:
        return rows.GO in (route[1:] or route)
    return (game.components.behind[rows.GO], rows.GO) in pairwise(route)


def palace_armies(length: int) -> int:
    """RV-15: the armies for passing the Palace on a move of this length."""
    return 3 if length % 2 else 4


def earns_armies(route: Route) -> int:
    return palace_armies(len(route) - 1) if rows.PALACE in (route[1:] or route) else 0


def may_take_throne(game: Revenge, seat: str) -> bool:
    """RV-78, RV-83: the throne is open to Prince Putrid, and to anyone while it is empty."""
    return game.plays(seat, PUTRID) or not game.emperor


def fears_chamber(game: Revenge, seat: str) -> bool:
    """RV-50, RV-75: whether landing on the Chamber would hold him."""
    mission = game.column(seat)
    incognito = bool(mission and mission.kind == "inspect")
    return not game.honeymoon(seat) and (incognito or not game.plays(seat, VULCHURELLA))


def poison_kills(game: Revenge, seat: str, place: str) -> bool:
    return safety.poisoned(game, place) and not safety.slime_spares(game, seat)


def fallout_kills(game: Revenge, seat: str, place: str) -> bool:
    return game.bombed(place) and not game.shielded(seat) and game.options["fallout"] == "lethal"


def deadly(game: Revenge, seat: str, place: str) -> bool:
    """Whether landing there would probably kill him, by the square or by its rent."""
    if place == rows.POINT or poison_kills(game, seat, place) or fallout_kills(game, seat, place):
        return True
    due = deeds.rent_total(game, seat, place)
    return due > 0 and due > deeds.means(game, seat)


def danger(game: Revenge, seat: str, place: str) -> str:
    if poison_kills(game, seat, place):
        return "The Slime's poison kills"
    if fallout_kills(game, seat, place):
        return "Fallout kills"
    if place == rows.POINT:
        return "Falls into the Black Hole"
    if place == rows.MINES:
        return "Held in the Mines"
    if place == rows.CHAMBER and fears_chamber(game, seat):
        return "Held and tortured"
    if (due := deeds.rent_total(game, seat, place)) > game.cash(seat):
        return "Ruinous rent" if due > deeds.means(game, seat) else "Rent exceeds cash"
    return ""


def prospect(game: Revenge, seat: str, place: str) -> str:
    square = game.components.squares[place]
    if game.bombed(place):
        return "fallout"
    if poison_kills(game, seat, place):
        return "poison"
    if due := deeds.rent_total(game, seat, place):
        return f"rent ${due}"
    if square.price and not game.owner(place):
        barred = game.insane(seat) or deeds.slime_shuns(game, seat, place)
        return "unowned" if barred else f"for sale, ${square.price}"
    if square.price:
        return "Sanctuary" if safety.works(game, place, seat) else "no rent"
    if place == rows.PALACE:
        return "the throne" if may_take_throne(game, seat) else "geas to the Chamber"
    if place == rows.LABORATORY and not game.honeymoon(seat):
        return f"pay ${LAB_FEE}"
    if place == rows.RECRUITING and not columns.spoken_for(game, seat):
        return "lead a mission"
    if place == rows.CHAMBER and fears_chamber(game, seat):
        return "torture"
    return _FATES.get(place) or _DRAWS.get(square.kind, "")


def preview(game: Revenge, seat: str, way: Way) -> str:
    words = [prospect(game, seat, way.end)]
    if seat == game.turn.seat and game.components.is_duel_world(way.end):
        words.append("duel world")
    if earns_salary(game, way.route) and not game.insane(seat):
        words.append(f"+${SALARY}")
    if armies := earns_armies(way.route):
        words.append(f"+{armies} armies")
    if trip := game.honeymoon(seat):
        her_rent = deeds.rent_total(game, seat, honeymoon.behind_groom(game, way.route))
        words += [f"{game.name(trip.bride)}'s rent ${her_rent}"] if her_rent else []
    if game.plays(seat, SLIME):
        words += [f"kills {game.name(victim)}" for victim in safety.slime_victims(game, way.end)]
    for follower, walked in list(columns.foresee(game, seat, way.route).items())[1:]:
        fate = "falls" if walked[-1] == rows.POINT else f"to {game.name(walked[-1])}"
        words.append(f"{game.name(follower)} {fate}")
    outlook = capitalised(", ".join(filter(None, words)))
    return f"[{game.name(way.card)}] {outlook}".strip() if way.card else outlook


def ask_way(game: Revenge, ask: Ask, seat: str, ways: Sequence[Way]) -> Way:
    """Have the asked player drag this seat's token, or its column's leader, along a way."""
    mover = game.leader(seat)
    ask.piece("Move which token?", [mover])
    return ask_end(game, ask, mover, ways)


def ask_end(game: Revenge, ask: Ask, mover: str, ways: Sequence[Way]) -> Way:
    return ask.place(
        "To where?",
        ways,
        label=lambda way: way_label(game, way),
        route=lambda way: way.route,
        preview=lambda way: preview(game, mover, way),
        warning=lambda way: danger(game, mover, way.end),
    )


def fatal_square(game: Revenge, seat: str, place: str, question: str = "Go there anyway?") -> str:
    """A warning for a player about to land where he will probably die."""
    return f"{danger(game, seat, place)}. {question}" if deadly(game, seat, place) else ""


def fatal_card(game: Revenge, seat: str, card: str, route: Route = ()) -> str:
    """A warning for a player whose own card would land him somewhere fatal."""
    if route:
        return fatal_square(game, seat, route[-1])
    design = game.components.cards[card]
    places = (game.place(seat),) if design.effect == "reland" else design.places
    return fatal_square(game, seat, places[0]) if len(places) == 1 else ""


def fatal(game: Revenge, seat: str, mover: str, route: Route) -> str:
    """A warning for a player whose move of his token, or of his leader's, would be fatal to him."""
    his = columns.foresee(game, mover, route).get(seat)
    return fatal_square(game, seat, his[-1]) if his else ""
