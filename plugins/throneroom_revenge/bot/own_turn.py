"""The bot's own turn: rolling, playing cards, arming, bombing and paying its way."""

from functools import partial
from itertools import product
from statistics import fmean

from throneroom.sdk import Move
from throneroom_revenge.bot import values
from throneroom_revenge.bot.decisions import Now, Scored, best_of, decide
from throneroom_revenge.pack.rows import MINES, MOMENTUM
from throneroom_revenge.rules import black_hole, bombs, safety, teleports
from throneroom_revenge.rules.cards import plays
from throneroom_revenge.rules.money import selling
from throneroom_revenge.rules.money.debt_and_death import Owe
from throneroom_revenge.rules.moving import rolling, turn_end, turns
from throneroom_revenge.rules.moving.routes import Way, routes, ways_for
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import emperor
from throneroom_revenge.state import ARMIES, LARGEST_LEVY, Revenge, hand

WORTH_A_BOMB = 1500
WORTH_A_THREAT = 1500
CARDS_ARE_TAUGHT = 4
"""The round of a lesson before which nobody plays one."""


def _expected(by_total: dict[int, int], dice: int) -> float:
    return fmean(by_total[sum(throw)] for throw in product(range(1, 7), repeat=dice))


def landing_by_dice(game: Revenge, seat: str) -> dict[int, float]:
    """What one die and two are worth on average, by where they land."""
    mover = game.leader(seat)
    best = {
        total: max(values.journey(game, mover, route) for route in routes(game, seat, total))
        for total in range(1, 13)
    }
    if game.cards[hand(seat, MOMENTUM)] and mover == seat:
        best = {total: max(worth, worth // 4 - 200) for total, worth in best.items()}
    return {dice: _expected(best, dice) for dice in (1, 2)}


def _rolls(now: Now, doubles: int = 0) -> Scored:
    game, seat = now.game, now.seat
    worth = landing_by_dice(game, seat)
    if now.offered("roll_one"):
        yield worth[1], Move("roll_one")
    if now.offered("roll_two"):
        double = values.landing(game, seat, MINES) / 6 if doubles == 2 else 120
        yield worth[2] + double, Move("roll_two")


def _cards(now: Now, targets: list[str], bonus: float) -> Scored:
    """Score each play of a card. `bonus` is what he gets if it leaves him where he is."""
    game, seat = now.game, now.seat
    for card in dict.fromkeys(game.held_cards(seat)):
        cost = deeds.card_price(game, card)
        for target in targets:
            if plays.why_not_on(game, seat, card, target) or plays.is_kill(game, card):
                continue
            for way in plays.card_ways(game, card, target):
                gain = values.harm(game, seat, target, way.route) + bonus * (target != seat)
                yield gain - cost - 100, Move("play_card", card, target, way.id)
            if card in game.components.cards:
                effect = values.card_effect(game, target, card)
                gain = effect if target == seat else bonus - effect / len(game.living)
                yield gain - cost, Move("play_card", card, target)


def _threat_first(now: Now, move: Move) -> Move:
    """Turn a grave play into a threat, which may fetch a bribe and can still be carried out."""
    if move.action != "play_card" or move.answers[1] == now.seat:
        return move
    card, target = map(str, move.answers[:2])
    grave = values.card_peril(now.game, target, card) >= WORTH_A_THREAT
    return Move("threaten", card, target) if grave else move


def _launches(now: Now, bonus: float) -> Scored:
    """Score each launch. `bonus` is as for a card, and counts on the bomb as a shield."""
    game, seat, place = now.game, now.seat, now.game.place(now.seat)
    foul = game.bombed(place) or safety.poisoned(game, place)
    if not now.offered("launch") or (foul and bombs.last_shield(game, seat)):
        return
    for way in bombs.card_flights(game, seat, 0):
        yield _strike(now, way) + bonus - WORTH_A_BOMB, Move("launch_by_card", way.id)
    best = {total: max(_strike(now, way) for way in _flights(now, total)) for total in range(1, 13)}
    for dice in (1, 2):
        yield _expected(best, dice) + bonus - WORTH_A_BOMB, Move("launch", str(dice))


def _flights(now: Now, total: int) -> list[Way]:
    plain = bombs.Aiming(now.seat, total).flights(now.game)
    return plain + bombs.card_flights(now.game, now.seat, total)


def _strike(now: Now, way: Way) -> int:
    cost = deeds.card_price(now.game, way.card) if way.card else 0
    return _blast(now.game, now.seat, way.end) - cost


@decide.register
def _turn(step: turns.Turn, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    staying = values.journey(game, seat, (game.place(seat),))
    choices = [*_rolls(now), *_launches(now, staying)]
    if now.offered("play_card") and not (game.pupil and game.round < CARDS_ARE_TAUGHT):
        choices += _cards(now, game.living, staying)
    if now.offered("teleport"):
        for trip in teleports.trips(game, seat):
            if teleports.why_astray(game, seat, trip):
                continue
            (salary, armies), fare = teleports.bonuses(game, trip), teleports.fare(game, seat, trip)
            payee = teleports.payees(game, seat, trip)[:1] if fare else []
            gain = 1000 * salary + 50 * armies - fare + 80
            choices.append((gain, Move("teleport", seat, trip.id, *payee)))
    return _arm(now) or _threat_first(now, best_of(choices, Move("roll_one")))


@decide.register
def _again(step: turns.RollAgain, now: Now) -> Move | None:
    return best_of(_rolls(now, step.doubles), Move("roll_one"))


@decide.register
def _moving(step: rolling.Moving, now: Now) -> Move | None:
    game, mover = now.game, now.game.leader(now.seat)

    def worth(way: Way) -> int:
        cost = deeds.card_price(game, way.card) + 250 if way.card else 0
        return values.journey(game, mover, way.route) - cost

    way = max(step.ways(game) + (step.card_ways(game) if step.momentum else []), key=worth)
    if not way.card and now.is_legal(buying := Move("move_and_buy", way.id)):
        arming = Move("move_buy_and_arm", way.id)
        spare = game.armies(now.seat) - deeds.garrison(game, way.end) >= LARGEST_LEVY
        return arming if spare and now.is_legal(arming) else buying
    return Move("move_with_momentum" if way.card else "move", mover, way.id)


def _arm(now: Now) -> Move | None:
    game, seat = now.game, now.seat
    spare = game.armies(seat) - LARGEST_LEVY
    planets = [p for p in turn_end.armable(game, seat) if deeds.garrison(game, p) <= spare]
    best = max(planets, key=lambda p: deeds.rent(game, p) / deeds.price(game, p), default="")
    return Move("arm", [best]) if best else None


def _sell(now: Now, action: str, needed: int) -> Move | None:
    game, seat = now.game, now.seat
    if sale := selling.least_missed(game, seat, needed):
        debt = needed if action == "raise_cash" else 0
        return Move(action, *selling.answers_for(game, seat, sale, debt))
    held = deeds.saleable_cards(game, seat)
    return Move("sell_cards", held[:1]) if held else None


@decide.register
def _end(step: turns.EndOfTurn, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    if short := emperor.shortfall(game, seat):
        return _sell(now, "sell", short) or Move("end_turn")
    if now.offered("detonate") and _blast(game, seat, game.place(seat)) > WORTH_A_BOMB:
        return Move("detonate")
    return (seat != game.emperor and _arm(now)) or Move("end_turn")


def _blast(game: Revenge, seat: str, place: str) -> int:
    if place not in game.components.deeds:
        return 0
    loss = deeds.rent(game, place) * (-3 if game.owner(place) == seat else 1)
    lives = sum(values.life(game, other) for other in game.beside(seat, place))
    return loss + lives // len(game.living)


@decide.register
def _bomb(step: bombs.BombChance, now: Now) -> Move | None:
    worthwhile = _blast(now.game, now.seat, now.game.place(now.seat)) > WORTH_A_BOMB
    return Move("detonate" if worthwhile else "keep_bomb")


@decide.register
def _aim(step: bombs.Aiming, now: Now) -> Move | None:
    way = max(_flights(now, step.total), key=lambda way: _strike(now, way))
    return Move("aim_with_momentum" if way.card else "aim", way.id)


@decide.register
def _debt(step: Owe, now: Now) -> Move | None:
    game = now.game
    if step.stock == ARMIES:
        armed = sorted(filter(game.armed, game.planets(now.seat)), key=partial(deeds.rent, game))
        return Move("disarm", armed[:1]) if step.within_means(game) else Move("give_up")
    return _sell(now, "raise_cash", step.shortfall(game)) or Move("give_up")


@decide.register
def _decree(step: emperor.Decree, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    choices = [*_cards(now, game.others(seat), 0), *_launches(now, 0)]
    choices += [(0, Move("idle"))] if step.second else []
    for target in game.others(seat):
        if not safety.why_unpushable(game, target, seat):
            for way in ways_for(game, target, step.total):
                gain = values.harm(game, seat, target, way.route)
                choices.append((gain, Move("command", target, way.id)))
                if emperor.shortfall(game, seat) and gain > 300:
                    choices.append((gain + 1, Move("threaten_move", target)))
    return _threat_first(now, best_of(choices, Move("idle")))


@decide.register
def _falling(step: black_hole.Falling, now: Now) -> Move | None:
    if not now.offered("play_card"):
        return Move("roll_one")
    worthwhile = (pair for pair in _cards(now, now.game.others(now.seat), 400) if pair[0] > 0)
    return best_of(worthwhile, Move("roll_one"))
