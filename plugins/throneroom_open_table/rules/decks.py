"""What a press on a deck, a bag or a pile of discards can do."""

from collections.abc import Callable

from throneroom.sdk import Ask, Moment, Refusal, action, counted, listed
from throneroom_open_table.pack.decks import Deck
from throneroom_open_table.pack.reference import CARDS
from throneroom_open_table.pack.shelf import deck_at, pile_at
from throneroom_open_table.rules.tools import Tools
from throneroom_open_table.rules.undoing import forget, undoable
from throneroom_open_table.rules.zones import move_card, open_hand, touch
from throneroom_open_table.state import OpenTable

MOST_AT_ONCE = 20
EVERYONE = "every player"


def deal_round(game: OpenTable, deck: Deck, seats: list[str], each: int) -> int:
    """One at a time, for as long as the deck lasts. Gives how many were dealt."""
    zones = [open_hand(game, seat, deck.id) for seat in seats]
    return sum(len(game.draw(deck_at(deck.id), zone)) for zone in zones * each)


class Decks(Tools):
    @action(CARDS, "Draw", public=True, listed=False, weight=2)
    def draw(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Draw from which?", deck_at)
        _commit(game, ask, deck)
        [card] = game.draw(deck_at(deck.id), open_hand(game, ask.seat, deck.id))
        game.log(f"{game.name(ask.seat)} draws from {deck.name}.")
        game.log(f"It is {game.components.faces[card].title}.", to=(ask.seat,))

    @action(CARDS, "Draw face up", public=True, listed=False)
    def turn_over(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Draw from which?", deck_at)
        _commit(game, ask, deck)
        [card] = game.draw(deck_at(deck.id), pile_at(deck.id))
        game.turned_up = card
        who, title = game.name(ask.seat), game.components.faces[card].title
        stakes = f"{who} draws from {deck.name}"
        shown = Moment(stakes, title, game.if_seated(ask.seat), cards=(card,), weight="glance")
        game.log(f"{stakes}, face up: {title}.", moment=shown)

    @action(CARDS, "Deal", public=True, listed=False, weight=0.2)
    def deal(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Deal from which?", deck_at)
        takers = {EVERYONE: "Every player"} | {seat: game.name(seat) for seat in game.playing}
        taker = ask.one("To whom?", takers, label=takers.__getitem__)
        seats = game.playing if taker == EVERYONE else [taker]
        most = min(MOST_AT_ONCE, -(-len(game.cards[deck_at(deck.id)]) // max(1, len(seats))))
        each = ask.number("How many each?" if taker == EVERYONE else "How many?", 1, most, 1)
        _commit(game, ask, deck)
        short = " It runs out." * (deal_round(game, deck, seats, each) < each * len(seats))
        game.log(
            f"{game.name(ask.seat)} deals {each} from {deck.name} to {game.name(taker)}.{short}"
        )

    @action(CARDS, "Look at the top", listed=False, weight=0.2)
    def peek(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Look into which?", deck_at, bags=False)
        count = ask.number("How many?", 1, min(MOST_AT_ONCE, len(game.cards[deck_at(deck.id)])), 1)
        _commit(game, ask, deck)
        seen = game.peek(deck_at(deck.id), (ask.seat,), count)
        game.log(f"{game.name(ask.seat)} looks at the top {counted(count, 'card')} of {deck.name}.")
        titles = listed(game.components.faces[card].title for card in seen)
        game.log(f"From the top: {titles}.", to=(ask.seat,))

    @action(CARDS, "Shuffle", public=True, listed=False, weight=0.2)
    def shuffle(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Shuffle which?", deck_at)
        _commit(game, ask, deck)
        game.cards.shuffle(deck_at(deck.id))
        game.log(f"{game.name(ask.seat)} shuffles {deck.name}.")

    @action(CARDS, "Take one", public=True, listed=False, weight=0.3)
    def take_discard(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Take from which?", pile_at)
        pile, faces = pile_at(deck.id), game.components.faces
        card = ask.one("Take which?", game.cards[pile][::-1], label=lambda c: faces[c].title)
        ask.commit()
        with undoable(game, ask.seat) as change:
            change.card = move_card(game, card, pile, open_hand(game, ask.seat, deck.id))
        game.log(f"{game.name(ask.seat)} takes {faces[card].title} from the {game.name(pile)}.")

    @action(CARDS, "Shuffle back in", public=True, listed=False, weight=0.3)
    def refill(self, game: OpenTable, ask: Ask) -> None:
        deck = _ask_deck(game, ask, "Shuffle which back in?", pile_at)
        _commit(game, ask, deck)
        count = len(game.cards[pile_at(deck.id)])
        game.cards.move_all(pile_at(deck.id), deck_at(deck.id))
        game.cards.shuffle(deck_at(deck.id))
        game.log(f"{game.name(ask.seat)} shuffles {count} back into {deck.name}.")


def _ask_deck(
    game: OpenTable, ask: Ask, question: str, at: Callable[[str], str], *, bags: bool = True
) -> Deck:
    def why_not(deck: Deck) -> Refusal | None:
        if not game.allows(deck.used_by, ask.seat):
            return Refusal(f"{game.only(deck.used_by)} may use {deck.name}.")
        empty = game.cards.is_empty(at(deck.id))
        return Refusal(f"{game.name(at(deck.id))}: none left.") if empty else None

    decks = [deck for deck in game.components.decks.values() if bags or not deck.is_bag]
    return ask.place(question, decks, at=lambda deck: at(deck.id), unless=why_not)


def _commit(game: OpenTable, ask: Ask, deck: Deck) -> None:
    """To something that rests on chance."""
    ask.commit()
    forget(game, ask.seat)
    touch(game, deck.id)
