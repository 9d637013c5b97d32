"""Drawing, discarding and stealing Opportunity cards."""

from throneroom.sdk import Ask, SeatStep, Step, action, counted
from throneroom_space_opera.rules.action_steps import ActorsChoice
from throneroom_space_opera.state import DECK, DISCARDS, SpaceOpera


def draw(game: SpaceOpera, seat: str, count: int, rule: str) -> None:
    drawn = game.draw(DECK, seat, count, refill_from=DISCARDS)
    game.log(f"{game.name(seat)} draws {counted(len(drawn), 'card')}.", rule)


def discard(game: SpaceOpera, seat: str, cards: list[str], rule: str) -> None:
    for card in cards:
        game.cards.move(card, seat, DISCARDS)
    game.log(f"{game.name(seat)} discards {game.names(cards)}.", rule)


def retrieve(game: SpaceOpera, seat: str, card: str, rule: str) -> None:
    game.cards.move(card, DISCARDS, seat)
    game.log(f"{game.name(seat)} takes {game.name(card)}.", rule)


class HandLimit(SeatStep[SpaceOpera]):
    def excess(self, game: SpaceOpera) -> int:
        return max(0, len(game.cards[self.seat]) - game.components.numbers.hand_size)

    def has_choice(self, game: SpaceOpera) -> bool:
        return self.excess(game) > 0

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.name(self.seat)} must discard {counted(self.excess(game), 'card')}."

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        limit, excess = game.components.numbers.hand_size, counted(self.excess(game), "card")
        return f"You may keep {limit} cards. Discard {excess}."

    @action("SO-25", "Discard", main=True)
    def discard(self, game: SpaceOpera, ask: Ask) -> None:
        count, hand = self.excess(game), sorted(game.cards[ask.seat])
        cards = ask.several(f"Discard {count}", hand, least=count, most=count, subject="card")
        ask.commit()
        discard(game, ask.seat, cards, "SO-25")


class Browsing(ActorsChoice):
    """A Seek takes each card from the deck or from the top of the discards (SO-54, SO-60)."""

    left: int

    def has_choice(self, game: SpaceOpera) -> bool:
        return bool(self.left and game.cards[DISCARDS])

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.name(game.deed.seat)} has {counted(self.left, 'card')} to draw."

    def proceed(self, game: SpaceOpera) -> None:
        if self.left:
            draw(game, game.deed.seat, self.left, "SO-25")

    @action("SO-54", "Draw from the deck", public=True, main=True)
    def from_deck(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        self.left -= 1
        draw(game, ask.seat, 1, "SO-54")

    @action("SO-54", "Take the top discard", public=True)
    def from_discards(self, game: SpaceOpera, ask: Ask) -> None:
        top = game.cards[DISCARDS][-1]
        ask.commit(preview=game.name(top))
        self.left -= 1
        retrieve(game, ask.seat, top, "SO-54")


class Spying(Step[SpaceOpera]):
    happening = "{spy} looks through {victim}'s hand."

    spy: str
    victim: str
    taken: bool = False

    def begin(self, game: SpaceOpera) -> None:
        game.cards.show(self.victim, (self.victim, self.spy))

    def waits_for(self, game: SpaceOpera) -> list[str]:
        over = self.taken or self.spy in game.resigned or not game.cards[self.victim]
        return [] if over else [self.spy]

    def proceed(self, game: SpaceOpera) -> None:
        game.cards.show(self.victim, (self.victim,))

    @action("SO-62", "Take a card", main=True)
    def steal(self, game: SpaceOpera, ask: Ask) -> None:
        card = ask.card("Take which card?", game.cards[self.victim])
        ask.commit()
        self.taken = True
        game.cards.move(card, self.victim, self.spy)
        game.log(f"{game.name(self.spy)} takes a card from {game.name(self.victim)}.", "SO-62")
        game.log(f"It is {game.name(card)}.", to=(self.spy, self.victim))
