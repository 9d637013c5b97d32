"""Duels on the dark red planets."""

from collections import Counter
from functools import cache
from itertools import product

from msgspec import field

from throneroom.sdk import Ask, Consent, Contender, Moment, Refusal, action, capitalised, percent
from throneroom_revenge.pack.rows import PLANET_OF_DEATH
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.chamber import honeymoon
from throneroom_revenge.rules.money.debt_and_death import Death, owe, owe_rent, rents
from throneroom_revenge.rules.moving import movement
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Against, Personal
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import ARMIES, Revenge

STAKE = 3
TO_THE_DEATH = 0
"""In place of a stake: all reserves, and the loser's life."""
DEFAULT_FEE = 500


def swing(attack: list[int], defence: list[int]) -> int:
    """RV-66: the armies that a round wins for the challenger."""
    pairs = zip(sorted(attack, reverse=True), sorted(defence, reverse=True), strict=False)
    return (-2, 0, 3)[sum(mine > theirs for mine, theirs in pairs)]


@cache
def swings() -> Counter[int]:
    throws = product(range(1, 7), repeat=5)
    return Counter(swing(list(dice[:3]), list(dice[3:])) for dice in throws)


@cache
def _odds_by_stake(total: int) -> list[float]:
    win = swings()[3] / (swings()[3] + swings()[-2])
    odds = [0.0] + [1.0] * total
    for _ in range(200):
        for mine in range(1, total):
            odds[mine] = win * odds[min(total, mine + 3)] + (1 - win) * odds[max(0, mine - 2)]
    return odds


def odds(mine: int, theirs: int) -> float:
    """The challenger's chance. Beyond 40 armies a side, more change it by nothing that shows."""
    mine, theirs = min(mine, 40), min(theirs, 40)
    return _odds_by_stake(mine + theirs)[mine]


def stakes(game: Revenge, seat: str, target: str, stake: int) -> list[int]:
    """RV-65: the armies that each side puts up, the challenger's first."""
    return [min(stake or game.armies(side), game.armies(side)) for side in (seat, target)]


def why_safe(game: Revenge, seat: str, target: str) -> Refusal | None:
    """RV-63: why he cannot challenge this player, if he cannot."""
    name, there = game.name(target), game.place(target)
    if game.owner(game.place(seat)) == target:
        return Refusal("You cannot challenge the owner of this world.", "RV-63")
    if game.components.is_duel_world(there) and game.owner(there) == target:
        return Refusal(f"{name} is at home on a duel world.", "RV-63")
    if game.column(target):
        return Refusal(f"{name} marches with the Elite Corps.", "RV-63")
    if target in game.turn.mustered:
        return Refusal(f"{name} has armed, disarmed or traded armies this turn.", "RV-64")
    return safety.why_immovable(game, target, seat)


def rivals(game: Revenge, seat: str) -> list[str]:
    return [other for other in game.others(seat) if not why_safe(game, seat, other)]


def _call_off(game: Revenge, challenger: str, dead: str) -> None:
    """RV-67: one side has resigned, so the challenger pays the rent that was waiting."""
    for rent in rents(game, challenger, challenger, game.place(challenger)):
        if challenger == dead:
            rent.lapse(game, dead)
        else:
            game.then(rent)


class Challenge(Personal):
    """RV-62, RV-67: his rent waits while he decides."""

    def has_choice(self, game: Revenge) -> bool:
        seat = self.seat
        able = game.armies(seat) >= STAKE and not game.radioactive(seat)
        free = seat not in game.turn.mustered and bool(game.owner(game.place(seat)))
        return able and free and bool(rivals(game, seat))

    def proceed(self, game: Revenge) -> None:
        owe_rent(game, self.seat, self.seat, game.place(self.seat))

    def lapse(self, game: Revenge, dead: str) -> None:
        _call_off(game, self.seat, dead)

    def headline(self, game: Revenge) -> str:
        deadly = " to the death" if game.place(self.seat) == PLANET_OF_DEATH else ""
        return f"{game.name(self.seat)} may challenge someone to a duel{deadly}."

    @action("RV-62", "Challenge", public=True)
    def challenge(self, game: Revenge, ask: Ask) -> None:
        deadly = game.place(self.seat) == PLANET_OF_DEATH
        stake = TO_THE_DEATH if deadly else STAKE
        target = self._ask_target(game, ask, stake)
        risky = deadly and not game.radioactive(target) and game.armies(target)
        outlook = f"{game.name(target)}. {self._outlook(game, target, stake)}"
        ask.commit(outlook, "The loser of this duel dies." if risky else "")
        game.finish(self)
        fight(game, self.seat, target, stake)

    @action("RV-65", "Challenge for more", public=True, weight=0.5)
    def raise_stakes(self, game: Revenge, ask: Ask) -> None:
        if game.place(self.seat) == PLANET_OF_DEATH:
            raise Refusal("Every duel here is to the death.")
        target = self._ask_target(game, ask, STAKE)
        stake, most = TO_THE_DEATH, game.armies(self.seat)
        if most > STAKE and not ask.yes("For what?", "To the death", "More armies"):
            stake = ask.number("How many armies each?", STAKE + 1, most)
        ask.commit(warning="" if stake else "If it is agreed, the loser of this duel dies.")
        game.finish(self)
        if game.radioactive(target):
            fight(game, self.seat, target, STAKE)
        else:
            game.then(HigherStakes(target, self.seat, stake))

    @action("RV-62", "No duel", public=True, main=True)
    def no_duel(self, game: Revenge, ask: Ask) -> None:
        due = deeds.rent_total(game, self.seat, game.place(self.seat))
        ask.commit(preview=f"Pay ${due} rent" if due else "")
        game.settle(self)

    def _outlook(self, game: Revenge, target: str, stake: int) -> str:
        if game.radioactive(target):
            return f"Radioactive: pays you ${_default_fee(game, self.seat)}"
        return f"You win {percent(odds(*stakes(game, self.seat, target, stake)))}"

    def _ask_target(self, game: Revenge, ask: Ask, stake: int) -> str:
        return ask.player(
            "Challenge whom?",
            game.others(self.seat),
            unless=lambda target: why_safe(game, self.seat, target),
            preview=lambda target: self._outlook(game, target, stake),
        )


class HigherStakes(Consent[Revenge]):
    seat: str
    stake: int

    def lapse(self, game: Revenge, dead: str) -> None:
        _call_off(game, self.seat, dead)

    def headline(self, game: Revenge) -> str:
        terms = f"for {self.stake} armies each" if self.stake else "to the death"
        chance = 1 - odds(*stakes(game, self.seat, self.asked, self.stake))
        return (
            f"{game.name(self.seat)} would duel {terms}. {game.name(self.asked)} wins "
            f"{percent(chance)} of those, and by declining fights for {STAKE} armies."
        )

    def agreed(self, game: Revenge) -> None:
        fight(game, self.seat, self.asked, self.stake)

    def refused(self, game: Revenge) -> None:
        fight(game, self.seat, self.asked, STAKE)


def _default_fee(game: Revenge, seat: str) -> int:
    return DEFAULT_FEE * (2 if game.place(seat) == PLANET_OF_DEATH else 1)


def fight(game: Revenge, seat: str, target: str, stake: int) -> None:
    world = game.place(seat)
    game.say(seat, f"challenges {game.name(target)}.", "RV-62")
    if game.radioactive(target):
        owe(game, target, seat, _default_fee(game, seat), "in place of a duel", "RV-68")
        owe_rent(game, seat, seat, world)
        return
    game.turn.duellists += [seat, target]
    movement.put(game, target, (game.place(target), world), "comes to fight.", "RV-62")
    game.lives[target].teleports = 0
    honeymoon.follow(game, target, (world,))
    game.then(Duel(seat, target, stakes(game, seat, target, stake), stake == TO_THE_DEATH))


class Duel(Against):
    stakes: list[int]
    deadly: bool
    attack: list[int] = field(default_factory=list)
    defence: list[int] = field(default_factory=list)
    rounds: int = 0
    watching: list[str] = field(default_factory=list)
    """Who has let it run. The challenger throws until then, and next the challenged."""

    def chooser(self, game: Revenge) -> str:
        sides = (side for side in (self.seat, self.target) if side not in self.watching)
        return next(sides, "")

    def has_choice(self, game: Revenge) -> bool:
        return all(self.stakes)

    def lapse(self, game: Revenge, dead: str) -> None:
        _call_off(game, self.seat, dead)

    def headline(self, game: Revenge) -> str:
        terms = " to the death" if self.deadly else ""
        return f"{game.name(self.seat)} duels {game.name(self.target)}{terms}."

    def proceed(self, game: Revenge) -> None:
        while all(self.stakes):
            self._round(game, thrown=False)
        victor, loser = (self.seat, self.target) if self.stakes[0] else (self.target, self.seat)
        world = game.place(self.seat)
        walkover = Moment(result=f"{game.name(victor)} wins unopposed", who=(victor, loser))
        game.say(victor, "wins the duel.", "RV-66", moment=None if self.rounds else walkover)
        if self.deadly:
            game.then(Death([loser], "in the duel", "RV-69", heir=victor))
        owe_rent(game, loser, loser, world)
        owe_rent(game, loser, victor, world, whose=victor)

    @action("RV-66", "Throw a round", public=True, main=True)
    def fight_round(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        self._round(game, thrown=True)

    @action("RV-66", "Let it run", public=True)
    def fight_it_out(self, game: Revenge, ask: Ask) -> None:
        ask.commit()
        self.watching.append(ask.seat)

    def _round(self, game: Revenge, *, thrown: bool) -> None:
        """A round is staged if someone has thrown it, or if it is the last."""
        before = self.stakes
        self.attack, self.defence = (
            sorted(game.chance("duel").dice(count), reverse=True) for count in (3, 2)
        )
        self.rounds += 1
        won = max(-self.stakes[0], min(self.stakes[1], swing(self.attack, self.defence)))
        self.stakes = [self.stakes[0] + won, self.stakes[1] - won]
        taker, giver = (self.seat, self.target) if won > 0 else (self.target, self.seat)
        taken = min(abs(won), game.armies(giver))
        game.stocks.pay(giver, taker, ARMIES, taken)
        dice = " against ".join(", ".join(map(str, d)) for d in (self.attack, self.defence))
        outcome = f"{game.name(taker)} takes {amount_of(ARMIES, taken)}" if won else "a split"
        moment = None
        if thrown or not all(self.stakes):
            moment = self._staged(game, before, taker if won else "", outcome)
            if taken:
                moment.transfers = (moments.transfer(game, giver, taker, ARMIES, taken),)
        game.log(f"{dice}: {outcome}.", "RV-66", at=game.place(self.seat), moment=moment)

    def _staged(self, game: Revenge, before: list[int], winner: str, outcome: str) -> Moment:
        pair, over = (self.seat, self.target), not all(self.stakes)
        sides = tuple(
            Contender(
                game.name(seat),
                seat,
                note=f"{amount_of(ARMIES, stake)} at stake",
                dice=game.shown_dice(seat, faces),
                won=seat == winner,
            )
            for seat, stake, faces in zip(pair, before, (self.attack, self.defence), strict=True)
        )
        return Moment(
            f"A duel{' to the death' * self.deadly}. Ties go to {game.name(self.target)}",
            f"{game.name(winner)} wins the duel" if over else capitalised(outcome),
            pair,
            sides=sides,
            sound="hit" if winner else "",
        )
