"""Duels, and the challenges that lead to them (SW-38 to SW-40, SW-101)."""

from msgspec import field

from throneroom.sdk import Ask, Own, Refusal, action, refuse
from throneroom_seven_worlds.pack.terms import DUELLING
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.actions import MenuEntry, why_none
from throneroom_seven_worlds.rules.characters import captivity, wounds
from throneroom_seven_worlds.rules.dice import roll
from throneroom_seven_worlds.state import SevenWorlds

ROUNDS = 3
STAKES = {"Punch": 1, "Stab": 2, "Shoot": 3}
"""The rounds that each must win."""
PRIZES = {
    "Punch": "Win a round to capture",
    "Stab": "Win two to wound",
    "Shoot": "Win three to kill",
}


class Duel(steps.Business, kw_only=True):
    default = "Whoever has not chosen throws a Punch."
    patience = 20

    duellists: tuple[str, str]
    region: str
    stakes: Own[dict[str, str]] = field(default_factory=dict)

    def deadly(self, game: SevenWorlds) -> bool:
        return game.components.regions[self.region].kind == "arena"

    def ended(self, game: SevenWorlds, winner: str) -> None:
        """Runs when the duel is over. `winner` is empty if it was inconclusive."""

    def asks(self, game: SevenWorlds) -> list[str]:
        if len(self._standing(game)) < 2:
            return []
        return [seat for seat in self.duellists if seat not in self.stakes]

    def headline(self, game: SevenWorlds) -> str:
        first, second = map(game.name, self.duellists)
        return f"{first} duels {second} at {game.name(self.region)}."

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        return f"You duel {game.name(self.foe(seat))}, over three rounds at most."

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        chosen = seat in self.stakes
        return f"Waiting for {game.name(self.foe(seat))} to choose a stake." if chosen else ""

    def foe(self, seat: str) -> str:
        return self.duellists[seat == self.duellists[0]]

    def proceed(self, game: SevenWorlds) -> None:
        if len(standing := self._standing(game)) < 2:
            game.log("The duel is off, for want of an opponent.", "SW-39", at=self.region)
            self.ended(game, standing[0] if standing else "")
            return
        won = dict.fromkeys(self.duellists, 0)
        rounds: list[dict[str, int]] = []
        for _ in range(ROUNDS):
            totals = {s: sum(roll(game, s, "duels")) + game.rating(s, DUELLING) for s in won}
            rounds.append(totals)
            scores = ", ".join(f"{game.name(seat)} {total}" for seat, total in totals.items())
            game.log(f"A round of the duel: {scores}.", "SW-39", at=self.region)
            loser, winner = sorted(totals, key=totals.__getitem__)
            if totals[winner] > totals[loser]:
                won[winner] += 1
                if won[winner] == STAKES[stake := self.stakes.get(winner, "Punch")]:
                    beaten = f"You lose the duel to {game.name(winner)}'s {stake}"
                    self._recount(game, winner, f"You win the duel with a {stake}", rounds)
                    self._recount(game, loser, beaten, rounds)
                    self._win(game, winner, loser, stake)
                    return
        game.log("The duel is inconclusive.", "SW-39", at=self.region)
        for seat in self.duellists:
            self._recount(game, seat, "Neither wins the duel", rounds)
        self.ended(game, "")

    @action("SW-38", "Choose my stake", main=True, weight=steps.ANSWER)
    def stake(self, game: SevenWorlds, ask: Ask) -> None:
        barred = Refusal("Shooting is only for battles and the arena.", "SW-40")
        stake = ask.one(
            "What are you fighting for?",
            STAKES,
            preview=PRIZES.__getitem__,
            unless=lambda stake: barred if stake == "Shoot" and not self.deadly(game) else None,
        )
        ask.commit()
        game.reveal(self.duellists)
        self.stakes[ask.seat] = stake

    def _standing(self, game: SevenWorlds) -> list[str]:
        """The duellists who can still fight. Either may drop out while stakes are chosen."""
        playing = (seat for seat in self.duellists if seat not in game.resigned)
        return [seat for seat in playing if not travel.why_helpless(game, seat)]

    def _recount(
        self, game: SevenWorlds, seat: str, result: str, rounds: list[dict[str, int]]
    ) -> None:
        scores = ", ".join(f"{totals[seat]} to {totals[self.foe(seat)]}" for totals in rounds)
        game.remind(f"{result}: {scores}.", seat)

    def _win(self, game: SevenWorlds, winner: str, loser: str, stake: str) -> None:
        text = f"{game.name(winner)} beats {game.name(loser)} in a duel."
        game.log(text, "SW-38", at=self.region, news=stake == "Stab")  # the rest make their own
        if stake == "Punch":
            captivity.capture(game, winner, loser)
        elif stake == "Stab":
            wounds.wound(game, loser)
        else:
            wounds.kill(game, loser)
        self.ended(game, winner)


class Challenge(steps.Business):
    default = "The challenge lapses."

    challenger: str
    asked: str
    over_a_charge: bool

    def parties(self) -> tuple[str, ...]:
        return self.challenger, self.asked

    def moot(self, game: SevenWorlds) -> bool:
        return bool(travel.why_helpless(game, self.challenger) or _why_not_meet(game, self.asked))

    def asks(self, game: SevenWorlds) -> list[str]:
        return [self.asked]

    def headline(self, game: SevenWorlds) -> str:
        over = " Refusing concedes that your charge was false." * self.over_a_charge
        return f"{game.name(self.challenger)} challenges {game.name(self.asked)} to a duel.{over}"

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        waiting = seat == self.challenger
        return f"{game.name(self.asked)} has yet to answer your challenge." if waiting else ""

    @action("SW-101", "Fight", main=True, weight=steps.ANSWER)
    def fight(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview=game.name(self.challenger))
        game.finish(self)
        region = game.where(self.asked)
        travel.go(game, self.challenger, region)
        game.alongside(Duel(duellists=(self.challenger, self.asked), region=region))

    @action("SW-101", "Refuse to duel", weight=steps.ANSWER)
    def back_down(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview=game.name(self.challenger))
        game.finish(self)
        text = f"{game.name(self.asked)} will not duel {game.name(self.challenger)}"
        text += ", and so concedes that the charge was false." if self.over_a_charge else "."
        game.announce(text, "SW-101", self.challenger, news=self.over_a_charge)


def _why_not_meet(game: SevenWorlds, other: str) -> Refusal | None:
    return travel.why_helpless(game, other) or travel.why_not_visit(game, other)


def _why_no_challenge(game: SevenWorlds, seat: str) -> Refusal | None:
    if any(challenge.challenger == seat for challenge in game.steps(Challenge, naming=seat)):
        return Refusal("Your last challenge is still unanswered.", "SW-101")
    others = (_why_not_meet(game, other) for other in game.others(seat))
    return travel.why_helpless(game, seat) or why_none(others, "Nobody is here.", "SW-101")


def _challenge(game: SevenWorlds, ask: Ask) -> None:
    refuse(travel.why_helpless(game, ask.seat))
    other = ask.player("Whom?", game.others(ask.seat), unless=lambda s: _why_not_meet(game, s))
    honour = game.rank(ask.seat) in ("noble", "guild") and ask.yes("Have they accused you?")
    ask.commit()
    game.alongside(Challenge(ask.seat, other, honour))


CHALLENGE = MenuEntry(
    "challenge",
    "Challenge someone to a duel",
    _challenge,
    _why_no_challenge,
    note="To capture or wound",
)
