"""Secret hands, every kind of question, and faults that can be planted by an option."""

from msgspec import field

from tests.toys.shelf import toy_box
from throneroom.sdk import (
    NOBODY,
    CardRow,
    Game,
    Hand,
    Own,
    Public,
    Reactions,
    Refusal,
    Setting,
    Step,
    Token,
    View,
    action,
)

DECK = ["ace", "king", "queen", "jack"] * 4
FAULTS = (
    "none",
    "log-leak",
    "state-leak",
    "option-leak",
    "window-leak",
    "dead-end",
    "blind-alley",
    "lost-card",
    "early-change",
    "unsaveable",
    "crash",
    "missing-art",
)


class Bluff(Game[None]):
    turns: Public[int] = 0
    boast: Public[str] = ""
    notes: Own[dict[str, list[str]]] = field(default_factory=dict)

    def has(self, fault):
        return self.options["fault"] == fault


class Turn(Step[Bluff]):
    seat: str

    def waits_for(self, game):
        return [self.seat]

    def _require_a_way_on(self, game):
        if game.has("dead-end") and game.turns == 3:
            raise Refusal("Stuck.")

    def _pass_on(self, game):
        game.turns += "1" if game.has("crash") else 1
        game.finish(self)
        game.then(Challenge(self.seat))

    @action("T-1", "Play a card")
    def play(self, game, ask):
        self._require_a_way_on(game)
        card = ask.card("Which?", game.cards[self.seat])
        barred = game.has("blind-alley") and card == "ace"
        ask.place("Where?", "abc", unless=lambda place: Refusal("No.") if barred else None)
        ask.commit()
        game.cards.move(card, self.seat, "discards")
        game.draw("deck", self.seat, refill_from="discards")
        if game.has("lost-card"):
            game.cards["deck"].pop()
        self._pass_on(game)

    @action("T-1", "Take notes")
    def note(self, game, ask):
        self._require_a_way_on(game)
        if game.has("early-change"):
            game.cards["discards"].reverse()
        order = ask.order("Rank your cards", game.cards[self.seat], subject="card")
        some = ask.several("Which squares?", "abc", least=1, most=2)
        goods = ask.bundle("Stake what?", {"gold": 3, "salt": 2}, least=1, most=4)
        words = ask.text("Say why", 20)
        ask.commit()
        game.notes[self.seat] = [*order, *some, *(f"{n} {g}" for g, n in goods.items()), words]
        if game.has("log-leak"):
            game.log(f"{self.seat} fingers the {game.cards[self.seat][0]}.")
        if game.has("state-leak"):
            game.boast = game.cards["deck"][0]
        if game.has("unsaveable"):
            game.boast = 7
        self._pass_on(game)

    @action("T-1", "Accuse")
    def accuse(self, game, ask):
        self._require_a_way_on(game)
        others = [seat for seat in game.seats if seat != self.seat]
        peek = game.has("option-leak")
        ask.player("Whom?", others, preview=lambda seat: game.cards[seat][0] if peek else "")
        ask.commit()
        self._pass_on(game)


class Challenge(Reactions[Bluff]):
    mover: str

    def invited(self, game):
        others = [seat for seat in game.seats if seat != self.mover]
        return [s for s in others if "ace" in game.cards[s]] if game.has("window-leak") else others

    def proceed(self, game):
        if game.turns >= 12 or game.last_round:
            game.end(game.seats, "Everyone has had enough.")
        else:
            game.then(Turn(game.seats[game.turns % len(game.seats)]))


def set_up(game):
    game.cards.create("deck", "court", DECK, NOBODY)
    game.cards.create("discards", "court")
    for seat in game.seats:
        game.cards.create(seat, "court", seen_by=(seat,))
        game.draw("deck", seat, 2)
    game.then(Turn(game.seats[0]))


def audit(game):
    if sorted(game.cards.census("court").elements()) != sorted(DECK):
        yield "a card is missing"


def view(game):
    art = "nothing" if game.has("missing-art") else "disc"
    return View(round=f"Turn {game.turns} {game.boast}", tokens={"pot": Token(art, "b")})


BLUFF = toy_box(
    "bluff",
    Bluff,
    set_up,
    settings=[Setting("fault", "Fault", "none", {fault: fault for fault in FAULTS})],
    view=view,
    hand=lambda game, seat: Hand([CardRow("Hand", game.cards[seat])]),
    audit=audit,
)
