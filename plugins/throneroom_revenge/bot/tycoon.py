"""A sensible player: it buys and arms, keeps clear of the Hole, and pushes others towards it."""

from collections.abc import Iterator
from functools import singledispatch
from typing import TypeAlias

from throneroom.sdk import Decision, Move
from throneroom_revenge import (
    bombs,
    captivity,
    cards,
    debts,
    deeds,
    duels,
    emperor,
    hole,
    honeymoon,
    landing,
    missions,
    movement,
    plays,
    roles,
    sanctuary,
    teleports,
    turns,
)
from throneroom_revenge.bot import values
from throneroom_revenge.components import CHAMBER, INTELLIGENCE, MINES, MOMENTUM, PLANET_OF_DEATH
from throneroom_revenge.death import Estate
from throneroom_revenge.layout import DOWRY, TAXES
from throneroom_revenge.market import MARKET, Deal, Threat
from throneroom_revenge.routes import Way, routes
from throneroom_revenge.state import (
    ARMIES,
    CASH,
    DRAWN,
    EMPEROR,
    PASTOR,
    PUTRID,
    SLIME,
    VULCHURELLA,
    Revenge,
    hand,
)

Now: TypeAlias = Decision[Revenge]
Scored: TypeAlias = Iterator[tuple[float, Move]]

SPARE_ARMIES = 4
ROUNDS_BETWEEN_BIDS = 12


class Tycoon:
    def __init__(self) -> None:
        self._last_bid = 0

    def __call__(self, now: Now) -> Move | None:
        if isinstance(now.step, turns.EndOfTurn) and (move := self._bid(now)):
            return move
        return decide(now.step, now)

    def _bid(self, now: Now) -> Move | None:
        """Now and then, offer well over the price for a deed that adds to a system."""
        game, seat = now.game, now.seat
        if game.round < self._last_bid + ROUNDS_BETWEEN_BIDS or seat == game.emperor:
            return None
        self._last_bid = game.round - now.rng.randrange(4)
        gains = {
            deed: values.deed(game, seat, deed) - values.deed(game, other, deed)
            for other in game.others(seat)
            for deed in game.deeds(other)
        }
        deed = max(gains, key=gains.__getitem__, default="")
        if not deed or gains[deed] <= 0:
            return None
        price = round(values.deed(game, seat, deed) - gains[deed] // 3, -1)
        move = Move("trade", game.owner(deed), {CASH: price}, {deed: 1})
        return move if game.cash(seat) > 3 * price and now.is_legal(move) else None


def _best(scored: Scored, otherwise: Move) -> Move:
    return max(scored, key=lambda pair: pair[0], default=(0, otherwise))[1]


def _first(now: Now, *actions: str) -> Move | None:
    return next((Move(action) for action in actions if now.is_legal(Move(action))), None)


@singledispatch
def decide(step: object, now: Now) -> Move | None:
    return _first(now, "roll_one", "roll_two", "fight_round", "take_cash", "take_armies")


def _rolls(now: Now, doubles: int = 0) -> Scored:
    game, seat = now.game, now.seat
    mover = game.leader(seat)
    best = {
        total: max(values.journey(game, mover, route) for route in routes(game, seat, total))
        for total in range(1, 13)
    }
    if game.cards[hand(seat, MOMENTUM)] and mover == seat:
        best = {total: max(worth, worth // 4 - 200) for total, worth in best.items()}
    if now.offered("roll_one"):
        yield sum(best[total] for total in range(1, 7)) / 6, Move("roll_one")
    if now.offered("roll_two"):
        mean = sum(best[total] * (6 - abs(total - 7)) for total in range(2, 13)) / 36
        double = values.landing(game, seat, MINES) / 6 if doubles == 2 else 120
        yield mean + double, Move("roll_two")


def _cards(now: Now, targets: list[str], bonus: float) -> Scored:
    """`bonus` is what he gets besides if the card leaves him where he is."""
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


@decide.register
def _turn(step: turns.Turn, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    choices = list(_rolls(now))
    if now.offered("play_card"):
        choices += _cards(now, game.living, values.journey(game, seat, (game.place(seat),)))
    if now.offered("teleport"):
        for trip in teleports.trips(game, seat):
            (salary, armies), fare = teleports.bonuses(game, trip), teleports.fare(game, seat, trip)
            payee = teleports.payees(game, seat, trip)[:1] if fare else []
            gain = 1000 * salary + 50 * armies - fare + 80
            choices.append((gain, Move("teleport", seat, trip.id, *payee)))
    return _arm(now) or _best(iter(choices), Move("roll_one"))


@decide.register
def _again(step: turns.RollAgain, now: Now) -> Move | None:
    return _best(_rolls(now, step.doubles), Move("roll_one"))


@decide.register
def _moving(step: movement.Moving, now: Now) -> Move | None:
    game, mover = now.game, now.game.leader(now.seat)

    def worth(way: Way) -> int:
        cost = deeds.card_price(game, way.card) + 250 if way.card else 0
        return values.journey(game, mover, way.route) - cost

    way = max(step.ways(game) + (step.card_ways(game) if step.momentum else []), key=worth)
    return Move("move_with_momentum" if way.card else "move", mover, way.id)


def _arm(now: Now) -> Move | None:
    game, seat = now.game, now.seat
    planets = [
        planet
        for planet in game.planets(seat)
        if not game.armed(planet) and not deeds.why_not_arm(game, seat, planet)
        if game.armies(seat) - deeds.garrison(game, planet) >= SPARE_ARMIES
    ]
    best = max(planets, key=lambda p: deeds.rent(game, p) / deeds.price(game, p), default="")
    return Move("arm", best) if best else None


def _sell(now: Now, action: str, needed: int) -> Move | None:
    game, seat = now.game, now.seat
    if sale := debts.least_missed(game, seat, needed):
        return Move(action, sale)
    unsellable = game.cards[hand(seat, INTELLIGENCE)] if seat == game.emperor else []
    held = [card for card in game.held_cards(seat) if card not in unsellable]
    return Move("sell_cards", held[:1]) if held else None


@decide.register
def _end(step: turns.EndOfTurn, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    if short := emperor.shortfall(game, seat):
        return _sell(now, "sell", short) or Move("end_turn")
    if now.offered("detonate") and _blast(game, seat, game.place(seat)) > 1500:
        return Move("detonate")
    return (seat != game.emperor and _arm(now)) or Move("end_turn")


def _blast(game: Revenge, seat: str, place: str) -> int:
    doomed = [other for other in game.standing_on(place) if other != seat]
    if place not in game.components.deeds:
        return 0
    loss = deeds.rent(game, place) * (-3 if game.owner(place) == seat else 1)
    return loss + sum(values.life(game, other) for other in doomed) // len(game.living)


@decide.register
def _bomb(step: bombs.BombChance, now: Now) -> Move | None:
    worthwhile = _blast(now.game, now.seat, now.game.place(now.seat)) > 1500
    return Move("detonate" if worthwhile else "keep_bomb")


@decide.register
def _aim(step: bombs.Aiming, now: Now) -> Move | None:
    return Move(
        "aim", max(step.flights(now.game), key=lambda w: _blast(now.game, now.seat, w.end)).id
    )


@decide.register
def _purchase(step: landing.Purchase, now: Now) -> Move | None:
    return _first(now, "buy", "leave_it")


@decide.register
def _debt(step: debts.Owe, now: Now) -> Move | None:
    game = now.game
    if step.stock == ARMIES:
        armed = sorted(
            filter(game.armed, game.planets(now.seat)), key=lambda p: deeds.rent(game, p)
        )
        return Move("disarm", armed[:1]) if step.within_means(game) else Move("give_up")
    return _sell(now, "raise_cash", step.shortfall(game)) or Move("give_up")


@decide.register
def _forfeit(step: captivity.Forfeit, now: Now) -> Move | None:
    owned = sorted(now.game.deeds(now.seat), key=lambda d: values.deed(now.game, now.seat, d))
    return Move("forfeit", owned[: step.count]) if len(owned) >= step.count else Move("give_up")


@decide.register
def _surrender(step: cards.Surrender, now: Now) -> Move | None:
    game = now.game
    return Move("surrender", min(step.planets(game), key=lambda p: values.deed(game, now.seat, p)))


@decide.register
def _summons(step: cards.Summons, now: Now) -> Move | None:
    place = max(step.places(now.game), key=lambda p: values.landing(now.game, now.seat, p))
    return Move("go", now.seat, place)


@decide.register
def _briefing(step: cards.Briefing, now: Now) -> Move | None:
    game = now.game
    return Move(
        "take_briefing", max(game.cards[DRAWN], key=lambda c: values.card_effect(game, now.seat, c))
    )


@decide.register
def _spy(step: cards.Spying, now: Now) -> Move | None:
    return Move("spy", max(step.suspects(now.game), key=lambda s: len(now.game.held_cards(s))))


@decide.register
def _kill(step: plays.KillWindow, now: Now) -> Move | None:
    game, route = now.game, now.game.steps(plays.Push)[0].route
    hurts = not route or values.journey(game, game.leader(now.seat), route) < -500
    return _first(now, "kill" if hurts else "let_pass", "let_pass")


@decide.register
def _deal(step: Deal, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    if step.stage != "asking":
        lot = step.gives if step.stage == "laying" else step.wants
        picks = [
            sorted(game.cards[kind.hand(seat)], key=lambda c: deeds.card_price(game, c))[:count]
            for kind, count in MARKET.cards_in(lot)
        ]
        return Move("pick_cards", *picks)
    cost = max(values.lot(game, side, step.wants) * 0.8 for side in (seat, step.proposer))
    cost = max(cost, values.lot(game, seat, step.wants))
    if threats := game.steps(Threat):
        cost = _peril(game, threats[0]) / len(game.living)
    elif isinstance(step, roles.ShelterDeal) and (mission := game.column(seat)):
        cost -= values.life(game, seat) // 2 * (mission.prisoner == seat)
    return Move("accept" if values.lot(game, seat, step.gives) >= cost else "decline")


def _threat_ways(game: Revenge, threat: Threat) -> list[Way]:
    if isinstance(threat, emperor.MoveThreat):
        return emperor.ways(game, threat.target, threat.total)
    if isinstance(threat, plays.CardThreat):
        return plays.card_ways(game, threat.card, threat.target)
    return []


def _peril(game: Revenge, threat: Threat) -> int:
    """What its target stands to lose."""
    target = threat.target
    if ways := _threat_ways(game, threat):
        return -min(values.landing(game, game.leader(target), way.end) for way in ways)
    if isinstance(threat, roles.ArrestThreat):
        return -values.landing(game, target, CHAMBER)
    if isinstance(threat, plays.CardThreat) and threat.card in game.components.cards:
        return -values.card_effect(game, target, threat.card)
    return 300


@decide.register
def _threat(step: Threat, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    if not step.defied:
        offer = min(game.cash(seat), round(_peril(game, step) * (3 + 2 * step.bribes) // 10, -1))
        bribe = Move("bribe", {CASH: offer})
        return bribe if offer > 0 and step.bribes < 2 and now.is_legal(bribe) else Move("defy")
    if not (ways := _threat_ways(game, step)):
        return Move("carry_out", *(["2"] if isinstance(step, emperor.LaunchThreat) else []))
    way = max(ways, key=lambda way: values.harm(game, seat, step.target, way.route))
    token = [game.leader(step.target)] if isinstance(step, emperor.MoveThreat) else []
    return Move("carry_out", *token, way.id)


@decide.register
def _decree(step: emperor.Decree, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    choices = list(_cards(now, game.others(seat), 0))
    for target in game.others(seat):
        if not sanctuary.why_immovable(game, target, seat):
            for way in emperor.ways(game, target, step.total):
                gain = values.harm(game, seat, target, way.route)
                choices.append((gain, Move("command", target, way.id)))
                if emperor.shortfall(game, seat) and gain > 300:
                    choices.append((gain + 1, Move("threaten_move", target)))
    return _best(iter(choices), Move("idle"))


@decide.register
def _falling(step: hole.Falling, now: Now) -> Move | None:
    if not now.offered("play_card"):
        return Move("roll_one")
    worthwhile = (pair for pair in _cards(now, now.game.others(now.seat), 400) if pair[0] > 0)
    return _best(worthwhile, Move("roll_one"))


@decide.register
def _challenge(step: duels.Challenge, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    deadly = game.place(seat) == PLANET_OF_DEATH

    def chance(target: str) -> float:
        stakes = duels.stakes(game, seat, target, duels.TO_THE_DEATH if deadly else duels.STAKE)
        return 1 if game.radioactive(target) else duels.odds(*stakes)

    rivals = [other for other in game.others(seat) if not duels.why_safe(game, seat, other)]
    target = max(rivals, key=lambda other: (round(chance(other), 1), values.life(game, other)))
    return (
        Move("challenge", target) if chance(target) > (0.9 if deadly else 0.6) else Move("no_duel")
    )


@decide.register
def _stakes(step: duels.HigherStakes, now: Now) -> Move | None:
    losing = duels.odds(*duels.stakes(now.game, step.seat, now.seat, step.stake))
    return Move("accept" if losing < 0.25 else "decline")


@decide.register
def _recruiting(step: missions.Recruiting, now: Now) -> Move | None:
    game, orders = now.game, step.orders(now.game)
    if game.marked(now.seat):
        return Move("stay_out")
    if "inspect" in orders:
        return Move("enlist", "inspect" if len(game.deeds(now.seat)) > 3 else "sweep")
    return Move("enlist", max(orders, key=lambda quarry: deeds.known_worth(game, quarry)))


@decide.register
def _audience(step: roles.Audience, now: Now) -> Move | None:
    game = now.game
    near_the_end = 0 < game.final_round <= game.round + 6
    rich_throne = deeds.goods_worth(game, TAXES) > (1000 if near_the_end else 5000)
    return Move("take_throne" if game.emperor or rich_throne else "bow")


@decide.register
def _rebirth(step: roles.Rebirth, now: Now) -> Move | None:
    game = now.game
    fortunes = {
        PASTOR: 8700,
        PUTRID: 5000,
        SLIME: 5500,
        VULCHURELLA: max(honeymoon.LEAST_DOWRY, deeds.goods_worth(game, DOWRY)) + 1500,
        EMPEROR: deeds.goods_worth(game, TAXES),
    }
    free = [role for role in fortunes if role not in game.roles]
    return Move("be_reborn", max(free, key=lambda role: fortunes[role] * now.rng.uniform(0.6, 1.4)))


@decide.register
def _plain(step: honeymoon.Proposal | roles.Arrest | Estate, now: Now) -> Move | None:
    return _first(now, "marry", "arrest", "take_default")
