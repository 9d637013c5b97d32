"""A roll with help, hindrance, wealth, re-rolls and Adversity, after SO-28 to SO-34."""

from msgspec import field

from tests.toys.shelf import toy_box
from throneroom.sdk import NOBODY, Game, Public, Refusal, Step, action

TARGET = 2
MOST_DICE = 6


class SkillRoll(Game[None]):
    pool: Public[int] = 0
    locked: Public[list[int]] = field(default_factory=list)
    thrown: Public[list[int]] = field(default_factory=list)
    paid: Public[list[str]] = field(default_factory=list)
    failed: Public[bool] = False

    def others(self):
        return [seat for seat in self.seats[1:] if self.stocks.get(seat, "skill")]


class Influence(Step[SkillRoll]):
    """Answers are gathered together, then applied helpers first."""

    answers: dict[str, int] = field(default_factory=dict)

    def waits_for(self, game):
        return [seat for seat in game.others() if seat not in self.answers]

    @action("T-1", "Help or hinder", public=True)
    def influence(self, game, ask):
        change = ask.one("Add or remove a die?", [1, 0, -1])
        ask.commit()
        self.answers[ask.seat] = change

    def proceed(self, game):
        for change in sorted(self.answers.values(), reverse=True):
            game.pool = min(MOST_DICE, max(1, game.pool + change))


class Throw(Step[SkillRoll]):
    again: bool = False

    def proceed(self, game):
        game.thrown = game.chance("dice").dice(game.pool - len(game.locked))
        if self.again and 6 in game.thrown:
            [card] = game.draw("adversity", "discards", refill_from="discards")
            game.failed = card == "fail"
        game.then(*map(SpendWealth, game.seats), StopOrReroll())


class SpendWealth(Step[SkillRoll]):
    seat: str

    def moot(self, game):
        can_pay = game.stocks.get(self.seat, "wealth") and self.seat not in game.paid
        return game.failed or 4 not in game.thrown or not can_pay

    def waits_for(self, game):
        return [self.seat]

    @action("T-1", "Turn a 4", public=True)
    def convert(self, game, ask):
        face = ask.one("To which face?", [1, 2, 3, 5, 6])
        ask.commit()
        game.stocks.add(self.seat, "wealth", -1)
        game.paid.append(self.seat)
        game.thrown[game.thrown.index(4)] = face

    @action("T-1", "Keep it", public=True)
    def keep(self, game, ask):
        ask.commit()
        game.finish(self)


class StopOrReroll(Step[SkillRoll]):
    def moot(self, game):
        return game.failed

    def waits_for(self, game):
        return game.seats[:1]

    @action("T-1", "Stop", public=True)
    def stop(self, game, ask):
        ask.commit()
        game.finish(self)

    @action("T-1", "Re-roll", public=True)
    def reroll(self, game, ask):
        lock = [face for face in game.thrown if face in (1, TARGET, 6)]
        if max(1, len(lock)) == len(game.thrown):
            raise Refusal("No die would be left to throw.")
        lock = lock or [ask.one("Lock which die?", game.thrown)]
        ask.commit()
        game.locked += lock
        game.finish(self)
        game.then(Throw(again=True))


class Count(Step[SkillRoll]):
    def proceed(self, game):
        hits = 0 if game.failed else sum(f in (1, TARGET) for f in game.locked + game.thrown)
        game.end(game.seats[:1] if hits else [], f"{hits} successes")


def set_up(game):
    game.cards.create("adversity", "adversity", ["fail", "continue"], NOBODY)
    game.cards.create("discards", "adversity")
    game.pool = 2
    for seat in game.seats:
        game.stocks.set(seat, "skill", 1)
        game.stocks.set(seat, "wealth", 2)
    game.then(Influence(), Throw(), Count())


SKILL_ROLL = toy_box("skill-roll", SkillRoll, set_up)
