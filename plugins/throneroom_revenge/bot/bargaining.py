"""The bot's answers to other players: offers, threats, cards and duels."""

from math import ceil

from throneroom.sdk import Move
from throneroom_revenge.bot import values
from throneroom_revenge.bot.decisions import Now, decide
from throneroom_revenge.pack.rows import CHAMBER, PLANET_OF_DEATH
from throneroom_revenge.rules import duels
from throneroom_revenge.rules.cards import plays
from throneroom_revenge.rules.cards.threats import Threat
from throneroom_revenge.rules.money.market import MARKET, Deal
from throneroom_revenge.rules.moving import landing
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import emperor
from throneroom_revenge.rules.second_lives.pastor import ShelterDeal
from throneroom_revenge.state import CASH, Revenge


@decide.register
def _kill(step: plays.KillWindow, now: Now) -> Move | None:
    game, route = now.game, now.game.steps(plays.Push)[0].route
    hurts = not route or values.journey(game, game.leader(now.seat), route) < -500
    return now.first_legal("kill" if hurts else "let_pass", "let_pass")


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
        if threats[0].target == seat:  # a price has been named for dropping it
            cost -= _peril(game, threats[0]) // 2
        else:
            cost = _spoils(game, threats[0]) + values.lot(game, seat, step.wants)
    elif isinstance(step, ShelterDeal) and (mission := game.column(seat)):
        cost -= values.life(game, seat) // 2 * (mission.prisoner == seat)
    gain = values.lot(game, seat, step.gives)
    if gain >= cost:
        return Move("accept")
    return Move("decline").saying(_why_declined(step, now, cost - gain))


def _why_declined(step: Deal, now: Now, short: float) -> str:
    """With a price that it would take, unless that rests on the threat, whose ways are its own."""
    game = now.game
    if game.steps(Threat) or isinstance(step, ShelterDeal):
        return "That is not worth it to me."
    wanted = [good for good in step.wants if good in game.components.deeds]
    why = "That is worth more to me."
    for holder, whose in ((step.proposer, "your"), (now.seat, "my")):
        for deed in wanted:
            if any(game.owner(d) == holder for d in deeds.system_of(game, deed) if d != deed):
                why = f"{game.name(deed)} goes with {whose} other deeds."
    return f"{why} Add ${ceil(short / 10) * 10} and I will agree."


def _peril(game: Revenge, threat: Threat) -> int:
    """What its target stands to lose."""
    target = threat.target
    if isinstance(threat, plays.CardThreat):
        return values.card_peril(game, target, threat.card)
    if ways := threat.ways(game):
        return values.worst_loss(game, target, ways)
    if isinstance(threat, landing.ArrestThreat):
        return -values.landing(game, target, CHAMBER)
    return 300


def _spoils(game: Revenge, threat: Threat) -> int:
    """What its maker gains by carrying it out."""
    ways = threat.ways(game)
    gains = (values.harm(game, threat.seat, threat.target, way.route) for way in ways)
    return max(gains, default=_peril(game, threat) // len(game.living))


@decide.register
def _threat(step: Threat, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    if not step.defied:
        offer = min(game.cash(seat), round(_peril(game, step) * (3 + 2 * step.bribes) // 10, -1))
        bribe = Move("bribe", {CASH: offer})
        return bribe if offer > 0 and step.bribes < 2 and now.is_legal(bribe) else Move("defy")
    if not (ways := step.ways(game)):
        return Move("carry_out", *(["2"] if isinstance(step, emperor.LaunchThreat) else []))
    way = max(ways, key=lambda way: values.harm(game, seat, step.target, way.route))
    token = [game.leader(step.target)] if isinstance(step, emperor.MoveThreat) else []
    return Move("carry_out", *token, way.id)


@decide.register
def _challenge(step: duels.Challenge, now: Now) -> Move | None:
    game, seat = now.game, now.seat
    deadly = game.place(seat) == PLANET_OF_DEATH

    def chance(target: str) -> float:
        stakes = duels.stakes(game, seat, target, duels.TO_THE_DEATH if deadly else duels.STAKE)
        return 1 if game.radioactive(target) else duels.odds(*stakes)

    rivals = duels.rivals(game, seat)
    target = max(rivals, key=lambda other: (round(chance(other), 1), values.life(game, other)))
    likely = chance(target) > (0.9 if deadly else 0.6)
    return Move("challenge", target) if likely else Move("no_duel")


@decide.register
def _stakes(step: duels.HigherStakes, now: Now) -> Move | None:
    losing = duels.odds(*duels.stakes(now.game, step.seat, now.seat, step.stake))
    return Move("accept" if losing < 0.25 else "decline")
