"""Sealed orders, hidden pieces, a traitor and a deck, with leaks that an option can plant."""

from msgspec import field

from tests.toys.shelf import toy_box
from throneroom.sdk import NOBODY, Game, Hidden, Own, Public, Sealed, Setting, Step, action

DECK = ["ace", "king", "queen", "jack", "fail", "continue"] * 3
LEAKS = (
    "none",
    "order-in-log",
    "order-in-headline",
    "answer-in-log",
    "card-beside-a-play",
    "card-beside-a-reveal",
    "traitor-beside-a-reveal",
    "piece-in-log",
    "piece-in-news",
    "behind-a-crash",
    "behind-a-key",
)


class Spies(Game[None]):
    night: Public[int] = 0
    traitor: Hidden[str] = ""
    alibi: Hidden[str] = ""
    diaries: Own[dict[str, str]] = field(default_factory=dict)
    passwords: Own[dict[str, dict[int, str]]] = field(default_factory=dict)
    """Each is good for one night."""

    def has(self, leak):
        return self.options["leak"] == leak

    def deal(self, seat):
        return self.draw("deck", seat, refill_from="discards")[0]


class Orders(Sealed[Spies]):
    orders: Own[dict[str, str]] = field(default_factory=dict)
    latest: str = ""

    def headline(self, game):
        return f"Orders are written. {self.latest}"

    @action("T-1", "Order", weight=2)
    def order(self, game, ask):
        self.require_open(ask.seat)
        target = ask.place("Search where?", "abc")
        ask.commit()
        self.orders[ask.seat] = target
        game.log(f"{ask.seat} writes {target if game.has('order-in-log') else 'an order'}.")
        if game.has("order-in-headline"):
            self.latest = target

    def proceed(self, game):
        game.reveal()
        for seat, target in self.orders.items():
            game.log(f"{seat} searches {target}.")
        card = game.deal(game.seats[0])
        if game.has("card-beside-a-reveal"):
            game.log(f"The {card} is drawn.")
        if game.has("traitor-beside-a-reveal"):
            game.log(f"{game.traitor} smiles.")
        game.then(Night(game.seats[0]))


class Night(Step[Spies]):
    seat: str

    def waits_for(self, game):
        return [self.seat]

    def begin(self, game):
        password = game.passwords[self.seat][game.night]
        game.log(f"The password is {password if game.has('behind-a-key') else 'given'}.")
        if game.has("behind-a-crash"):
            game.log({game.alibi: f"{game.alibi} is abroad."}[game.traitor])

    @action("T-1", "Play")
    def play(self, game, ask):
        card = ask.card("Which?", game.cards[self.seat])
        entry = ask.one("Write what in your diary?", ["love", "fear"])
        ask.commit()
        game.diaries[self.seat] = entry
        game.cards.move(card, self.seat, "discards")
        drawn = game.deal(game.seats[1])
        game.cards.move(game.cards[game.seats[1]][0], game.seats[1], "discards")
        lair = game.pieces["spy"].place
        told = {"card-beside-a-play": drawn, "piece-in-log": lair, "answer-in-log": entry}
        game.log(
            f"{self.seat} plays the {card}. {told.get(game.options['leak'], '')}",
            at=lair if game.has("piece-in-news") else "",
        )
        game.finish(self)
        game.night += 1
        game.passwords[self.seat] = {game.night: entry}
        if game.night == 8 or game.last_round:
            game.end(game.seats, "Dawn breaks.")
        else:
            game.then(Orders())


def set_up(game):
    game.traitor = game.alibi = game.chance("traitor").pick(game.seats)
    game.passwords[game.seats[0]] = {0: "dusk"}
    game.pieces.put("spy", "spy", "bob", "a", seen_by=("bob",))
    game.cards.create("deck", "court", DECK, NOBODY)
    game.cards.create("discards", "court")
    for seat in game.seats:
        game.cards.create(seat, "court", seen_by=(seat,))
        game.draw("deck", seat, 2)
    game.then(Orders())


SPIES = toy_box(
    "spies",
    Spies,
    set_up,
    settings=[Setting("leak", "Leak", "none", {leak: leak for leak in LEAKS})],
)
