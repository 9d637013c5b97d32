"""What things are worth to a bot, in dollars."""

from collections.abc import Mapping

from throneroom_revenge.pack import rows
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.cards import plays
from throneroom_revenge.rules.moving import forecast
from throneroom_revenge.rules.moving.routes import Way, geases
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import SLIME, Revenge, Route

_DRAWS = {"momentum": 250, "fate": -150, "intelligence": 300}
_SPECIALS = {
    rows.LABORATORY: -350,
    rows.SPACE_STATION: 500,
    rows.PALACE: -250,
    rows.RECRUITING: -900,
}
_ABOVE_BANK = {"momentum": 2.5, "fate": 1.5}
# Once GO pays both ways, each square nearer to it is worth this much.
_GO_PULL = 22


def life(game: Revenge, seat: str) -> int:
    return deeds.known_worth(game, seat) + (6000 if game.lives[seat].second else 0)


def deed(game: Revenge, seat: str, square: str) -> int:
    """Its price, and more for each of its system that he holds besides."""
    held = sum(game.owner(d) == seat for d in deeds.system_of(game, square) if d != square)
    return int(deeds.price(game, square) * (1.3 + 0.9 * held))


def lot(game: Revenge, seat: str, goods: Mapping[str, int]) -> int:
    def each(good: str) -> float:
        if good in game.components.deeds:
            return deed(game, seat, good)
        if good in deeds.CARD_PRICES:
            return deeds.CARD_PRICES[good] * _ABOVE_BANK.get(good, 1)
        # All that is left is the garrisons, which are worth about what their planets cost.
        return deeds.PRICES.get(good) or sum(deeds.price(game, d) for d in goods if game.armed(d))

    return int(sum(each(good) * count for good, count in goods.items()))


def landing(game: Revenge, seat: str, place: str) -> int:
    if forecast.deadly(game, seat, place):
        return -life(game, seat)
    if place == rows.MINES:
        return -life(game, seat) // 6 - game.cash(seat) // 3
    if place == rows.CHAMBER:
        return -600 - life(game, seat) // (8 if game.deeds(seat)[2:] else 2)
    if place == rows.ASTEROID:
        return 1000 * (1 + game.hole_deaths)
    square = game.components.squares[place]
    if not square.price:
        return _SPECIALS.get(place) or _DRAWS.get(square.kind, 0)
    worth = -deeds.rent_total(game, seat, place)
    if not game.owner(place) and not game.bombed(place):
        worth += deed(game, seat, place) - square.price
    if game.plays(seat, SLIME):
        worth += 3000 * len(safety.slime_victims(game, place))
    return worth + 80 * safety.works(game, place, seat)


def journey(game: Revenge, seat: str, route: Route) -> int:
    bonuses = forecast.SALARY * forecast.earns_salary(game, route)
    bonuses += 50 * forecast.earns_armies(route)
    if game.go_pays_both_ways and not geases(game, seat):
        bonuses -= _GO_PULL * game.components.board.distances(rows.GO, "track")[route[-1]]
    return bonuses + landing(game, seat, route[-1])


def harm(game: Revenge, seat: str, rival: str, route: Route) -> int:
    """What he gains by sending a rival along this route."""
    mover = game.leader(rival)
    if mover == game.leader(seat):
        return journey(game, mover, route)
    rent = deeds.rent_due(game, mover, route[-1]).get(seat, 0)
    if seat == game.emperor:
        rent += forecast.LAB_FEE * (route[-1] == rows.LABORATORY)
        rent -= 50 * forecast.earns_armies(route)
    loss = -landing(game, mover, route[-1]) - forecast.SALARY * forecast.earns_salary(game, route)
    return rent + loss // len(game.living)


def worst_loss(game: Revenge, seat: str, ways: list[Way]) -> int:
    return -min(landing(game, game.leader(seat), way.end) for way in ways)


def card_peril(game: Revenge, seat: str, card: str) -> int:
    """The most that a card played on him could cost him."""
    if ways := plays.card_ways(game, card, seat):
        return worst_loss(game, seat, ways)
    return -card_effect(game, seat, card) if card in game.components.cards else 300


def card_effect(game: Revenge, seat: str, card_id: str) -> int:
    """What a Fate or Intelligence card does for its target."""
    card = game.components.cards[card_id]
    if card.effect == "go":
        return max(landing(game, seat, place) for place in card.places)
    if card.effect in ("windfall", "stipend"):
        return card.amount
    fixed = {
        "tax": -card.amount,
        "levy": -50 * card.amount,
        "escort": 50 * card.amount,
        "cheapest-planet": -250 * bool(game.planets(seat)),
        "mark": 0 if game.marked(seat) else -300,
        "unmark": 400 * game.marked(seat),
        "radioactive": 200,
        "licence": 1100,
    }
    return fixed.get(card.effect, 0)
