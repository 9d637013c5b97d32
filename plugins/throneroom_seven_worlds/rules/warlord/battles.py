"""A battle, from Control's word to its winner (SW-24 to SW-34)."""

from collections.abc import Iterable

from msgspec import field

from throneroom.sdk import (
    Ask,
    Contender,
    Moment,
    Piece,
    Refusal,
    Working,
    action,
    counted,
    leaders,
    listed,
    refuse,
)
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps, travel, units
from throneroom_seven_worlds.rules.actions import why_none
from throneroom_seven_worlds.rules.characters.duels import Duel
from throneroom_seven_worlds.rules.dice import roll
from throneroom_seven_worlds.rules.romance import courting
from throneroom_seven_worlds.rules.science.projects import HouseCard
from throneroom_seven_worlds.rules.warlord.sides import Clash, Retreat
from throneroom_seven_worlds.state import BATTLE_DECK, BATTLE_DISCARDS, SevenWorlds

LATE_DICE = [1, 1]
DEFENDS = "holds the region"
WINS = "wins the battle at"
FALLS = "falls from"
PUPILS_SUSPENSE = 4
"""Seconds. The minute is for a hall to rush to the scene, and a pupil would only sit it out."""
ADDED = {
    "attrition": ("Strength", ""),
    "sway": ("loyal cubes", terms.CHARISMA),
    "tactics": ("", terms.TACTICS),
    "tech": ("yellow cubes", terms.SCIENCE),
}
"""What each card adds to the dice, in words: from the units, and from a commander who is there."""


class Battle(steps.Ruling):
    """Control's ruling on whether hostile units fight (SW-24)."""

    default = "The battle is fought."
    usually_routine = True
    patience = 10

    clash: Clash

    def headline(self, game: SevenWorlds) -> str:
        return f"Hostile forces: {self.clash.describe(game)}."

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        fights = self.clash.involves(game, seat)
        return f"A battle is about to begin: {self.clash.describe(game)}." if fights else ""

    def proceed(self, game: SevenWorlds) -> None:
        draw_card(game, self.clash)

    def outlasts_phase(self, game: SevenWorlds) -> bool:
        """Never: no battle is fought after Combat, and locking it decides nothing (SW-26)."""
        return False

    def cut_off(self, game: SevenWorlds) -> None:
        self.clash.lock(game)

    @action("SW-24", "They are at peace", weight=0.2)
    def no_battle(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        game.log(f"There is no battle between {self.clash.describe(game)}.", "SW-24")


def draw_card(game: SevenWorlds, clash: Clash) -> None:
    [card] = game.draw(BATTLE_DECK, BATTLE_DISCARDS, refill_from=BATTLE_DISCARDS)
    game.fought += [unit for unit in clash.units if unit not in game.fought]
    design = game.components.battle_cards[card]
    text = f"Battle between {clash.describe(game)}: the card is {game.name(card)}."
    game.log(text, "SW-24", at=clash.region)
    if design.effect == "house-rule":
        game.alongside(HouseCard("", design.name, design.text, card))
    pauses = design.effect in ("cliff-hanger", "romance")
    game.alongside(Suspense(clash, card) if pauses else Fortune(clash, card))


class Suspense(steps.Business):
    """A minute's pause in a battle, before another card is drawn (SW-25)."""

    happening = "{card}! The battle at {clash.region} hangs fire."
    default = "Another battle card is drawn."
    patience = 60

    clash: Clash
    card: str
    courted: list[str] = field(default_factory=list)

    def open_to(self, game: SevenWorlds) -> list[str]:
        return game.present(self.clash.sides(game))

    def lingers(self, game: SevenWorlds) -> bool:
        return True

    def seconds(self, game: SevenWorlds) -> float | None:
        return PUPILS_SUSPENSE if game.pupil else self.patience

    def proceed(self, game: SevenWorlds) -> None:
        draw_card(game, self.clash)

    def cut_off(self, game: SevenWorlds) -> None:
        self.clash.lock(game)

    def why_not_court(self, game: SevenWorlds, seat: str) -> Refusal | None:
        if seat in self.courted:
            return Refusal("A Romance card gives one courting action.", "SW-82")
        if game.where(seat) != self.clash.region:
            return Refusal(f"{game.name(seat)} is not at the battle in person.", "SW-83")
        return travel.why_helpless(game, seat)

    @action("SW-25", "Court across the battle")
    def court_in_battle(self, game: SevenWorlds, ask: Ask) -> None:
        if game.components.battle_cards[self.card].effect != "romance":
            raise Refusal("Only a Romance card allows it.", "SW-82")
        refuse(self.why_not_court(game, ask.seat))
        free = [s for s in self.open_to(game) if s != ask.seat and not self.why_not_court(game, s)]
        other = courting.ask_partner(game, ask, free)
        ask.commit()
        game.reveal((ask.seat, other))
        game.alongside(BattleCourtship(ask.seat, other))


class BattleCourtship(courting.Courtship):
    """Courting on a Romance card, which is both sides' courting action."""

    def why_not(self, game: SevenWorlds, seat: str) -> Refusal | None:
        lulls = [step.why_not_court(game, seat) for step in self._lulls(game)]
        return why_none(lulls, "", "") if lulls else travel.why_helpless(game, seat)

    def meet(self, game: SevenWorlds) -> None:
        for step in self._lulls(game):
            step.courted += [self.suitor, self.asked]

    def _lulls(self, game: SevenWorlds) -> list[Suspense]:
        pair = {self.suitor, self.asked}
        lulls = [step for step in game.steps(Suspense) if pair <= set(step.clash.sides(game))]
        return [step for step in lulls if step.clash.region == game.where(self.asked)] or lulls


class Fortune(steps.Business):
    """A battle's dice and losses. Only real dice are waited for."""

    happening = "{card} at {clash.region}: roll two dice."
    default = "A side that has not entered its dice scores two ones."
    patience = None

    clash: Clash
    card: str
    dice: dict[str, list[int]] = field(default_factory=dict)

    def asks(self, game: SevenWorlds) -> list[str]:
        real = game.options["dice"] == "real"
        return [seat for seat in self.clash.sides(game) if real and seat not in self.dice]

    def seconds(self, game: SevenWorlds) -> float | None:
        # A step lingers only against a clock, and Combat's own always runs out first.
        return 3600 if game.on_floor else None

    @action("SW-32", "Enter my dice", main=True)
    def enter_dice(self, game: SevenWorlds, ask: Ask) -> None:
        dice = [ask.number("The first die?", 1, 6), ask.number("The second die?", 1, 6)]
        ask.commit()
        self.dice[ask.seat] = dice

    def proceed(self, game: SevenWorlds) -> None:
        game.reveal()
        clash, sides = self.clash, self.clash.sides(game)
        if len(sides) < 2:
            conclude(game, clash, self.card, next(iter(sides), ""))
            return
        for seat in sides:
            if seat not in self.dice:
                real = game.options["dice"] == "real"
                self.dice[seat] = list(LATE_DICE) if real else roll(game, seat, clash.region)
        totals = {s: sum(self.dice[s]) + self._modifier(game, s, side) for s, side in sides.items()}
        scores = ", ".join(f"{game.name(seat)} {total}" for seat, total in totals.items())
        text = f"{game.name(self.card)} at {game.name(clash.region)}: {scores}."
        # What Sway adds would tell a side's loyalty, which is its own affair.
        swayed = game.components.battle_cards[self.card].effect == "sway"
        workings = [self._working(game, seat, total) for seat, total in totals.items()]
        sums, moment = [] if swayed else workings, self._moment(game, totals)
        units.report(game, text, "SW-33", clash.region, sums=sums, moment=moment)
        for seat, side in sides.items():
            foe = max((other for other in sides if other != seat), key=totals.__getitem__)
            before = {unit.id: game.strength(unit.id) for unit in side}
            lost = self._take_losses(game, side, self.dice[foe])
            text = self._sums(game, seat, totals[seat], totals[foe])
            text += f" You lose {counted(lost, 'cube')}." if lost else ""
            text += "".join(f" {line}" for line in self._weakened(game, seat, before))
            text += "".join(
                f" Your {u.kind} is destroyed." for u in side if u.id not in game.pieces
            )
            game.tell(text, "SW-33", seat, at=clash.region)
        self._pick_winner(game, leaders(totals))

    def _weakened(self, game: SevenWorlds, seat: str, before: dict[str, int]) -> list[str]:
        """A line for each unit that survives with fewer cubes. A pupil's stay on the stage."""
        lines = [
            f"{game.name(unit)} {FALLS} {was} to {game.strength(unit)}"
            for unit, was in before.items()
            if unit in game.pieces and game.strength(unit) < was
        ]
        if seat == game.pupil:
            game.dispatches += [f"{line} at {game.name(self.clash.region)}." for line in lines]
        return [f"{line}." for line in lines]

    def _moment(self, game: SevenWorlds, totals: dict[str, int]) -> Moment | None:
        """Only a pupil's battle is staged. A hall fights many at once, against the clock."""
        if game.pupil not in totals:
            return None
        best = leaders(totals)
        return Moment(
            f"Battle at {game.name(self.clash.region)}: {game.name(self.card)}",
            f"{game.name(best[0])} wins" if len(best) == 1 else "A tie",
            tuple(totals),
            sides=tuple(
                Contender(game.name(seat), seat, total=total, won=best == [seat])
                for seat, total in totals.items()
            ),
        )

    def _working(self, game: SevenWorlds, seat: str, total: int) -> Working:
        sources = ADDED.get(game.components.battle_cards[self.card].effect, ("", ""))
        rolled = sum(self.dice[seat])
        parts = [("Two dice", rolled), (f"For {listed(filter(None, sources))}", total - rolled)]
        return Working.adding(f"{game.name(seat)} {total}", "Total", parts)

    def _sums(self, game: SevenWorlds, seat: str, total: int, foe_total: int) -> str:
        cubes, rating = ADDED.get(game.components.battle_cards[self.card].effect, ("", ""))
        there, dice = self.clash.is_there(game, seat), self.dice[seat]
        sources = listed(filter(None, (cubes, rating * there)))
        added = f" and add {total - sum(dice)} for {sources}" if sources else ""
        absent = "in no state to lead" if travel.why_helpless(game, seat) else "not there"
        away = f" You are {absent}, so your {rating} does not count." * bool(rating and not there)
        where = f"{game.name(self.card)} at {game.name(self.clash.region)}"
        return (
            f"{where}: you roll {dice[0]} and {dice[1]}{added}, {total} against {foe_total}.{away}"
        )

    def _modifier(self, game: SevenWorlds, seat: str, side: list[Piece]) -> int:
        def rating(name: str) -> int:
            return game.rating(seat, name) if self.clash.is_there(game, seat) else 0

        match game.components.battle_cards[self.card].effect:
            case "attrition":
                return sum(game.strength(unit.id) for unit in side)
            case "sway":
                loyal = units.cubes_in(game, side, terms.CUBE[game.loyalty(seat)])
                return loyal + rating(terms.CHARISMA)
            case "tactics":
                return rating(terms.TACTICS)
            case "tech":
                cubes = units.cubes_in(game, side, terms.TECH)
                return cubes + rating(terms.SCIENCE) + game.bonus(seat, "tech")
        return 0

    def _take_losses(self, game: SevenWorlds, side: list[Piece], foe_dice: list[int]) -> int:
        match game.components.battle_cards[self.card].effect:
            case "attrition":
                return units.lose_cubes(game, side, max(foe_dice))
            case "chance":
                return units.lose_cubes(game, side, min(foe_dice))
            case "tech":
                return units.lose_cubes(game, side, min(foe_dice), terms.TECH)
        return 0

    def _pick_winner(self, game: SevenWorlds, best: list[str]) -> None:
        """Name the winner, or start a duel for a tie, the defender first (SW-33)."""
        clash, defender = self.clash, game.controller(self.clash.region)
        holder = defender if defender in best else ""
        there = sorted((s for s in best if clash.is_there(game, s)), key=lambda s: s != defender)
        if len(best) == 1:
            conclude(game, clash, self.card, best[0], fought=self.dice)
        elif len(there) < 2:
            winner, why = (there[0], "is there in person") if there else (holder, DEFENDS)
            conclude(game, clash, self.card, winner, tie=why, fought=self.dice)
        else:
            pair, region = (there[0], there[1]), clash.region
            game.alongside(BattleDuel(clash, self.card, holder, duellists=pair, region=region))


class BattleDuel(Duel):
    clash: Clash
    card: str
    defender: str

    def deadly(self, game: SevenWorlds) -> bool:
        return True

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        return f"The battle is tied, so you duel {game.name(self.foe(seat))} for it."

    def ended(self, game: SevenWorlds, winner: str) -> None:
        defender = "" if self.defender in game.resigned else self.defender
        tie = "" if winner else DEFENDS
        conclude(game, self.clash, self.card, winner or defender, tie=tie, fought=self.duellists)


def call_off(game: SevenWorlds, region: str) -> None:
    """Drop the battle there, whatever stage it has reached."""
    stages = Battle, Suspense, Fortune, BattleDuel
    for step in game.steps(steps.Aside):
        if isinstance(step, stages) and step.clash.region == region:
            game.finish(step)


def conclude(
    game: SevenWorlds,
    clash: Clash,
    card: str,
    winner: str,
    *,
    tie: str = "",
    fought: Iterable[str] = (),
) -> None:
    """End a battle. `tie` is why a tie goes to the winner; all who `fought` are told."""
    sides, region = clash.sides(game), clash.region
    concerned = dict.fromkeys([*sides, *fought])
    victors = sides.pop(winner, [])
    if winner and card and game.components.battle_cards[card].effect == "sway":
        cube = terms.CUBE[game.loyalty(winner)]
        swayed = sum(
            units.lose_cubes(game, s, units.cubes_in(game, s, cube), cube) for s in sides.values()
        )
        units.add_cubes(game, winner, victors, cube, swayed)
        if swayed:
            text = f"{game.name(winner)} wins over {terms.amount(swayed, cube)}."
            units.report(game, text, "SW-29", region)
    who = game.name(winner) if winner else "Nobody"
    # A region that changes hands makes news of its own.
    news = region in game.components.radlands or game.controller(region) == winner
    text = f"{who} {WINS} {game.name(region)}."
    units.report(game, text, "SW-33", region, news=bool(winner) and news)
    text += f" A tie goes to the side that {tie}." if tie and winner else ""
    text += " The region changes hands." if winner and not news else ""
    if winner and game.pieces.count(terms.RADIUM, "", region):
        text += " The winner takes its RP."
    game.remind(text, *concerned)
    if winner:
        units.conquer(game, winner, region)
    if beaten := [unit.id for side in sides.values() for unit in side if unit.id in game.pieces]:
        game.alongside(Retreat(Clash(region, tuple(beaten))))
