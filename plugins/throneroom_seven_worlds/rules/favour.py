"""Imperial favour, and the chairs and votes that it buys (SW-7 to SW-9, SW-65, SW-92)."""

from throneroom.sdk import Ask, Refusal, action, counted, leaders
from throneroom_seven_worlds.pack.terms import CHAIR, COUNCILS, ELDEST, EMPIRE
from throneroom_seven_worlds.rules import steps
from throneroom_seven_worlds.state import SevenWorlds, declared, held

VALUES = range(14)
CARDS = {f"favour-{value}": value for value in VALUES}


def deal(game: SevenWorlds, seat: str, count: int = 1) -> None:
    if game.tracks("hands"):
        game.cards[held(seat)].extend(
            f"favour-{game.chance('favour').pick(VALUES)}" for _ in range(count)
        )


def all_cards(game: SevenWorlds, seat: str) -> list[str]:
    return game.cards[held(seat)] + game.cards[declared(seat)]


def hand_over(game: SevenWorlds, giver: str, taker: str, card: str) -> None:
    """Pass on a favour card, an undeclared copy first. It arrives undeclared."""
    source = held(giver) if card in game.cards[held(giver)] else declared(giver)
    game.cards.move(card, source, held(taker))


def score(game: SevenWorlds, seat: str) -> int:
    return sum(map(CARDS.__getitem__, game.cards[declared(seat)]))


def votes(game: SevenWorlds, seat: str) -> int:
    undeclared = game.cards[held(seat)] if game.options["votes"] == "held" else ()
    return known_votes(game, seat) + len(undeclared)


def known_votes(game: SevenWorlds, seat: str) -> int:
    """The votes that a seat is seen to have. Undeclared cards show only as they are cast."""
    return 1 + len(game.cards[declared(seat)])


def members(game: SevenWorlds, council: str) -> list[str]:
    return [seat for seat in game.present() if game.council_of(seat) == council]


def chair(game: SevenWorlds, council: str) -> str:
    seat = game.statuses.get(council, CHAIR)
    sits = seat in game.seat_names and not game.absent(seat) and game.council_of(seat) == council
    return seat if sits else ""


def seat_chair(game: SevenWorlds, council: str) -> None:
    """Settle who chairs a council (SW-8)."""
    sitting = members(game, council)
    by_right = {"cabinet": game.emperor, "outlaws": game.statuses.get(EMPIRE, ELDEST)}
    if by_right.get(council) in sitting:
        chosen = by_right[council]
    elif council in by_right or not sitting:
        chosen = sitting[0] if sitting else ""
    elif not game.tracks("hands"):
        chosen = chair(game, council)  # the cards are on the real table, so Control names them
    else:
        best = leaders({s: (score(game, s), len(game.cards[declared(s)])) for s in sitting})
        chosen = game.chance("chairs").pick(best) if len(best) > 1 else best[0]
    game.statuses.set(council, CHAIR, chosen)


def seat_chairs(game: SevenWorlds) -> None:
    game.use(EMPIRE, "seats chairs")
    for council in COUNCILS:
        seat_chair(game, council)


def seat_chairs_if_skipped(game: SevenWorlds) -> None:
    """Seat the chairs after a turn with no Favour Phase, since cards changed hands in it."""
    if game.emperor and not game.uses(EMPIRE, "seats chairs"):
        seat_chairs(game)


def _declarable(game: SevenWorlds, seat: str) -> list[str]:
    if not (cards := all_cards(game, seat)):
        raise Refusal("You have no favour.", "SW-92")
    return cards


class ImperialFavour(steps.OpenPhase):
    """Declaring favour (SW-92). Everyone is awaited, or the wait would show who holds any."""

    happening = "Go to your council's table and declare your favour."
    title = steps.FAVOUR
    rule = "SW-92"
    lapses = True

    def moot(self, game: SevenWorlds) -> bool:
        return not game.emperor  # SW-3

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        if not all_cards(game, seat):
            return "Go to your council's table. You have no favour to declare here."
        if game.council_of(seat) not in ("cabinet", "outlaws"):
            prize = "the highest total chairs"
        elif game.rank(seat) == "minister":
            prize = "a high total earns minions"
        else:
            prize = ""
        gains = ["each card is a vote" * (game.options["votes"] == "declared"), prize]
        why = ", and ".join(filter(None, gains))
        return f"Declare favour: {why}." if why else "Declare favour, if you wish."

    def close(self, game: SevenWorlds) -> None:
        seat_chairs(game)

    @action("SW-92", "Declare all my favour", main=True)
    def declare_all(self, game: SevenWorlds, ask: Ask) -> None:
        if ask.seat in self.done and not game.cards[held(ask.seat)]:
            raise Refusal("It is all declared.")
        cards = _declarable(game, ask.seat)
        ask.commit(preview=f"{sum(CARDS[c] for c in cards)} on {counted(len(cards), 'card')}")
        self._declare(game, ask.seat, cards)

    @action("SW-92", "Declare only some")
    def declare(self, game: SevenWorlds, ask: Ask) -> None:
        mine = sorted(_declarable(game, ask.seat), key=CARDS.__getitem__)
        cards = ask.several("Declare which cards?", mine, suggested=game.cards[declared(ask.seat)])
        ask.commit()
        self._declare(game, ask.seat, cards)

    def _declare(self, game: SevenWorlds, seat: str, cards: list[str]) -> None:
        game.cards.move_all(declared(seat), held(seat))
        for card in cards:
            game.cards.move(card, held(seat), declared(seat))
        self.mark_done(seat)
