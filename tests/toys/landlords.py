"""Turns, rent, and a debt that can kill, after RV-72."""

from tests.toys.shelf import BOARD, pieces_view, toy_box
from throneroom.sdk import Consent, Debt, Game, Glide, Refusal, Standing, Step, action

DEED_PRICE = 100


class Landlords(Game[None]):
    def alive(self):
        return [seat for seat in self.seats if not self.statuses.has(seat, "dead")]

    def after(self, seat):
        return next(s for s in (self.seats * 2)[self.seats.index(seat) + 1 :] if s in self.alive())


class Turn(Step[Landlords]):
    seat: str
    walks: int = 0

    def waits_for(self, game):
        return [self.seat]

    def prompt(self, game, seat):
        return "Walk, then roll."

    @action("T-1", "Walk", public=True)
    def walk(self, game, ask):
        if self.walks == 2:
            raise Refusal("You have walked twice.")
        pawn = ask.piece("Whom?", game.pieces.find(owner=ask.seat))
        near = BOARD.neighbours(pawn.place)
        to = ask.place("Where?", "abc", unless=lambda p: None if p in near else Refusal("Too far."))
        ask.commit()
        game.log(f"{game.name(ask.seat)} walks.", glide=Glide(pawn.id, (pawn.place, to)))
        game.pieces.move(pawn.id, to)
        self.walks += 1

    @action("T-1", "Roll", public=True, main=True)
    def roll(self, game, ask):
        ask.commit()
        owed = 100 * game.chance("dice").die()
        game.finish(self)
        game.then(Rent(self.seat, game.after(self.seat), owed, "cash"), EndTurn(self.seat))


class Rent(Debt[Landlords]):
    def can_raise(self, game):
        return bool(game.stocks.get(self.debtor, "deeds"))

    @action("T-1", "Sell a deed", public=True)
    def sell(self, game, ask):
        ask.commit(preview=f"+${DEED_PRICE}")
        game.stocks.add(self.debtor, "deeds", -1)
        game.stocks.add(self.debtor, "cash", DEED_PRICE)

    def fail(self, game):
        game.stocks.pay(self.debtor, self.creditor, "cash", game.stocks.get(self.debtor, "cash"))
        game.statuses.set(self.debtor, "dead")


class EndTurn(Step[Landlords]):
    seat: str

    def proceed(self, game):
        if len(game.alive()) == 1 or game.last_round:
            game.end(game.alive(), "The survivors win.")
        else:
            game.then(Turn(game.after(self.seat)))


class Begging(Standing[Landlords]):
    def open_to(self, game):
        return [debt.debtor for debt in game.steps(Rent) if not game.steps(Plea)]

    @action("T-1", "Beg", public=True, weight=0.2)
    def beg(self, game, ask):
        rich = [s for s in game.alive() if s != ask.seat and game.stocks.get(s, "cash")]
        donor = ask.player("From whom?", rich)
        amount = ask.number("How much?", 1, game.stocks.get(donor, "cash"))
        ask.commit()
        game.then(Plea(donor, ask.seat, amount))


class Plea(Consent[Landlords]):
    beggar: str
    amount: int

    def agreed(self, game):
        game.stocks.pay(self.asked, self.beggar, "cash", self.amount)


def set_up(game):
    for seat in game.seats:
        game.pieces.put(f"pawn-{seat}", "pawn", seat, "a")
        game.stocks.set(seat, "cash", 200)
        game.stocks.set(seat, "deeds", 2)
    game.then(Turn(game.seats[0]))


def audit(game):
    worth = sum(
        game.stocks.get(s, "cash") + DEED_PRICE * game.stocks.get(s, "deeds") for s in game.seats
    )
    if worth != 400 * len(game.seats):
        yield "money has been made or lost"


LANDLORDS = toy_box("landlords", Landlords, set_up, audit=audit, view=pieces_view)
