"""Choosing an activation's actions: the best here, or a journey to something better."""

from collections.abc import Iterator
from typing import NamedTuple

from throneroom.sdk import Answer, Decision, Move
from throneroom_space_opera.bot.valuation import Valuation
from throneroom_space_opera.pack.rows import Ability
from throneroom_space_opera.rules import senate
from throneroom_space_opera.rules.actions.outcomes import why_no_target
from throneroom_space_opera.rules.actions.planets import box_id
from throneroom_space_opera.rules.actions.travel import destinations
from throneroom_space_opera.rules.activation.choosing import GENERAL_ROLLS, usable_powers
from throneroom_space_opera.rules.activation.declaring import slot_name, why_not_here
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.state import SLOTS, Deed, SpaceOpera

WORTH_ENACTING = ("diplomacy", "plebiscite", "sway")
LAST_TURN_TO_STALL = 10
IDLE = 0.08
"""A plan worth less than this is only passing the time."""


class Plan(NamedTuple):
    worth: float
    move: Move
    name: str = ""


class Planner:
    def __init__(self, now: Decision[SpaceOpera]) -> None:
        self.now = now
        self.game = now.game
        self.seat = now.seat
        self.values = Valuation(now.game, now.seat)
        self.hand = list({card.id: card for card in now.game.hand(now.seat)}.values())

    def best_citizen(self) -> str:
        return max(self.game.ready(self.seat), key=lambda c: self._best_at(c, self.game.where(c)))

    def next_move(self) -> Move:
        game, spot = self.game, self.game.spotlight
        citizen, here = spot.citizen, game.where(spot.citizen)
        if (new := spot.new_planet) and game.government(new) != self.values.bloc:
            return Move("travel", citizen, new, *self.riders(citizen, new))
        plans = [p for p in self.plans_at(citizen, here) if p.name not in spot.used]
        plans = [plan for plan in plans if spot.slots or not plan.name]
        if spot.slots and "Enact Law" not in spot.used and game.power(citizen, "enact"):
            plans += self._laws(citizen)
        plans += self._journeys(citizen, here, self._best_total(plans, spot.slots))
        if spot.slots == SLOTS:
            hurt = game.injured(citizen)
            plans.append(Plan(0.4 if hurt else 0.04, Move("rest", "heal" if hurt else "card")))
        if spot.slots and game.clock > 1 and all(plan.worth < IDLE for plan in plans):
            plans += self._expeditions(citizen, here)
        moves = [plan.move for plan in sorted(plans, key=lambda p: -p.worth) if plan.worth > 0.01]
        return self.now.first_legal(*moves) or Move("pass_action" if spot.slots else "done")

    def abilities(self, citizen: str) -> dict[str, Ability]:
        """The rolls, powers and cards that a citizen might use, by id."""
        known = [*GENERAL_ROLLS.values(), *usable_powers(self.game, citizen), *self.hand]
        return {ability.id: ability for ability in known}

    def plans_at(self, citizen: str, place: str) -> list[Plan]:
        """All that a citizen could do at a place. A free action's plan has no name."""
        openings = [(ability, Move(name)) for name, ability in GENERAL_ROLLS.items()]
        openings += [(p, Move("use_power", p.id)) for p in usable_powers(self.game, citizen)]
        playable = [card for card in self.hand if card.kind in ("action", "law", "free")]
        openings += [(card, Move("play", card.id)) for card in playable]
        plans = []
        for ability, move in openings:
            deed = Deed(citizen, self.seat, ability.id, place)
            if ability.effect != "travel" and not why_not_here(self.game, deed):
                worth, answers = self._appraise(ability, deed)
                if modifier := self._modifier(ability, deed):
                    move = Move("play", modifier.id, ability.id)
                    answers += self._more_modifiers(ability, deed, modifier)
                move.answers += answers
                name = "" if ability.kind == "free" else slot_name(self.game, deed)
                plans.append(Plan(worth * self._odds(ability, deed), move, name))
        return plans

    def _modifier(self, ability: Ability, deed: Deed) -> Ability | None:
        """A card worth adding to this action's roll."""
        fitting = [c for c in self.hand if c.effect == "dice" and c.roll == ability.roll != "rank"]
        return fitting[0] if fitting and dice.expected(self.game, deed) < 5 else None

    def _more_modifiers(self, ability: Ability, deed: Deed, first: Ability) -> list[Answer]:
        """Which to add beside the first, if that is asked."""
        others = dice.other_modifiers(self.game, self.seat, ability.roll, first)
        worthwhile = dice.expected(self.game, deed) + first.amount < 5
        return [[c.id for c in others if c.effect == "dice"][:worthwhile]] if others else []

    def _best_total(self, plans: list[Plan], slots: int) -> float:
        """The worth of the best differently named actions that fit the slots."""
        best: dict[str, float] = {}
        for plan in plans:
            if plan.name and plan.name not in self.game.spotlight.used:
                best[plan.name] = max(plan.worth, best.get(plan.name, 0))
        return sum(sorted(best.values(), reverse=True)[:slots])

    def _journeys(self, citizen: str, here: str, staying: float) -> Iterator[Plan]:
        game, spot = self.game, self.game.spotlight
        yacht = game.power(citizen, "free-travel")
        free = game.components.feature(here) == "hub" or bool(yacht and yacht.id not in spot.used)
        ways = [(Move("travel", citizen), spot.slots - (not free), 0.02)]
        ways += [(Move("play", c.id), spot.slots, 0.15) for c in self.hand if c.effect == "travel"]
        later = 0.4 if game.clock > 1 else 0
        prospect_here = self._best_total(self.plans_at(citizen, here), SLOTS)
        for place in destinations(game, here):
            plans = self.plans_at(citizen, place)
            for move, slots, cost in ways:
                today = self._best_total(plans, max(0, slots))
                tomorrow = 0 if today else later * (self._best_total(plans, SLOTS) - prospect_here)
                if slots >= 0 and (worth := today + tomorrow - cost) > staying:
                    riders = self.riders(citizen, place)
                    yield Plan(worth, Move(move.action, *move.answers, place, *riders))

    def _expeditions(self, citizen: str, here: str) -> Iterator[Plan]:
        """Journeys to a station, from which to reach another sector next turn."""
        game = self.game
        near = destinations(game, here)
        for station in (place for place in near if place in game.components.stations):
            beyond = [p for p in destinations(game, station) if p in game.planets and p not in near]
            plans = [plan for p in beyond if p != here for plan in self.plans_at(citizen, p)]
            if (best := max((plan.worth for plan in plans), default=0)) > 2 * IDLE:
                riders = self.riders(citizen, station)
                yield Plan(best / 2, Move("travel", citizen, station, *riders))

    def riders(self, citizen: str, goal: str) -> list[Answer]:
        """Who rides along, if that is asked: the seat's own who have no more to do here."""
        here = self.game.where(citizen)
        others = [other for other in self.game.present(here) if other != citizen]
        own = [other for other in others if self.game.owner(other) == self.seat]
        going = [c for c in own if self._best_at(c, goal) >= self._best_at(c, here)]
        return [going] if others else []

    def _best_at(self, citizen: str, place: str) -> float:
        return max((plan.worth for plan in self.plans_at(citizen, place)), default=0)

    def _laws(self, citizen: str) -> Iterator[Plan]:
        game, values = self.game, self.values
        for card in self.hand:
            for planet in game.planets if card.effect in WORTH_ENACTING else ():
                deed = Deed(citizen, self.seat, card.id, planet, law=True)
                if card.kind != "law" or why_no_target(game, deed):
                    continue
                worth, answers = self._appraise(card, deed)
                if worth <= 0:
                    continue
                if card.effect == "sway":
                    answers = [[box_id(planet, box) for _, box in values.conversions(planet, 2)]]
                move = Move("enact", card.id, planet, *answers)
                if (choice := self.now.options(move)).kind == "one":
                    move.answers.append(choice.legal[0].id)
                yield Plan(worth * self._odds(card, deed) * self._support(), move, "Enact Law")

    def _support(self) -> float:
        """How likely a motion is to pass, if every rival is against it."""
        votes = {citizen: senate.weight(self.game, citizen) for citizen in self.game.pieces.by_id}
        own = sum(votes[citizen] for citizen in self.game.team(self.seat))
        return 0.9 if 2 * own > sum(votes.values()) else 0

    def _dice(self, ability: Ability, deed: Deed) -> int:
        game = self.game
        if deed.law:
            return dice.MOST_DICE
        count = dice.count(game, deed.actor, ability, deed.place)
        count += sum(1 if game.owner(c) == self.seat else -1 for c in dice.bystanders(game, deed))
        modifiers = [card for card in self.hand if card.effect == "dice" and card.roll != "rank"]
        count += sum(card.amount for card in modifiers if card.roll == ability.roll)
        return max(1, min(dice.MOST_DICE, count))

    def _odds(self, ability: Ability, deed: Deed, need: int = 0) -> float:
        if not ability.roll:
            return 1
        faces, count = len(dice.scoring(self.game, ability.roll)), self._dice(ability, deed)
        if not deed.law:
            # Wealth makes one more face score, and re-rolls add about half as many dice.
            faces += ability.roll != "rank" and self.game.citizen(deed.actor).wealth > 0
            count += (count - 1) // 2
        return dice.chance(count, faces, need or ability.need)

    def _appraise(self, ability: Ability, deed: Deed) -> tuple[float, list[Answer]]:
        """What success would be worth, and the answers that declare it."""
        game, values, place = self.game, self.values, deed.place
        if ability.effect == "activate":
            sectors = [s for s in game.components.sectors_at(place) if game.cards[s]]
            worth, sector = max((self._prospect(sector), sector) for sector in sectors)
            return worth, [sector] if place in game.components.stations else []
        if ability.effect == "diplomacy":
            steps = values.wheel.distance(game.government(place), values.bloc)
            reach = self._odds(ability, deed, steps) / self._odds(ability, deed)
            gain = values.gain_by_government(place, values.bloc) + values.haste(ability.clock)
            return (gain * reach - 0.1 if steps else 0), [values.bloc]
        if ability.effect == "referendum":
            way = -1 if values.lead > 0 else 1
            wanted = values.lead and game.clock <= 3 and game.turn < LAST_TURN_TO_STALL
            return (0.35 * self._support() if wanted else 0), [str(way * ability.amount)]
        if ability.effect in ("spy", "ambush", "exile"):
            return 0.1 + values.haste(ability.clock), [game.rivals(self.seat, place)[0]]
        if ability.effect == "heal":
            own = [c for c in game.present(place) if game.injured(c) and game.owner(c) == self.seat]
            return (0.5, [own[0]]) if own else (0, [])
        if ability.effect == "funds":
            return 0.04, [deed.actor]
        return self._gain(ability, deed) + values.haste(ability.clock), []

    def _gain(self, ability: Ability, deed: Deed) -> float:
        game, values, place = self.game, self.values, deed.place
        successes = 2 if ability.roll and self._dice(ability, deed) > 3 else 1
        match ability.effect:
            case "topple":
                return max(values.gain_by_government(place, bloc) for bloc in game.boxes(place))
            case "coup" | "rally":
                return values.gain_by_government(place, values.bloc)
            case "plebiscite":
                return values.gain_by_government(place, game.leader(place)) - 0.1
            case "decree":
                beside = values.wheel.within(game.government(place), 1)
                return max(values.gain_by_government(place, bloc) for bloc in beside) - 0.15
            case "persuade":
                return 1.5 * max(values.box_moves(place, successes))[0]
            case "sway" | "convert":
                return 1.5 * values.conversions(place, successes if ability.roll else 3)[0][0]
            case "enlist":
                return min(0.7, 0.07 * (game.clock - 1))
            case "seek" | "research" | "befriend":
                room = game.components.numbers.hand_size - len(game.cards[self.seat])
                return values.patience * (0.08 + 0.04 * max(0, room))
            case "gift" | "tithe":
                return 0.03
        return 0

    def _prospect(self, sector: str) -> float:
        worths = [self.values.new_planet(planet) for planet in self.game.cards[sector]]
        return 0.75 * sum(worths) / len(worths) + 0.25 * max(worths)
