"""Setting out the pieces, the stakes and the order of play."""

from throneroom.sdk import NOBODY, leaders, starting_with
from throneroom_revenge import round_limit
from throneroom_revenge.pack.rows import DECKS, GO, INTELLIGENCE, MOMENTUM, TAXES
from throneroom_revenge.rules.moving.turns import NextTurn
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import ARMIES, CASH, DRAWN, Life, Revenge, discards, hand, shown


def set_out(game: Revenge) -> None:
    parts = game.components
    stake = parts.stakes.short if game.options["game"] == "short" else parts.stakes.long
    game.cards.create(DRAWN, INTELLIGENCE, seen_by=NOBODY)
    for deck in DECKS:
        game.cards.create(deck, deck, parts.deck(deck), NOBODY)
        game.cards.create(discards(deck), deck)
        game.cards.create(shown(deck), deck)
        game.cards.create(hand(TAXES, deck), deck, seen_by=NOBODY)
        for seat in game.seats:
            game.cards.create(hand(seat, deck), deck, seen_by=(seat,))
    for seat in game.seats:
        game.lives[seat] = Life(owes_respects=True)
        game.pieces.put(seat, "player", seat, GO)
        game.stocks.set(seat, CASH, stake.cash)
        game.stocks.set(seat, ARMIES, stake.armies)
        game.draw(MOMENTUM, hand(seat, MOMENTUM), stake.momentum)
        unsold = [deed for deed in game.components.deeds if not game.owner(deed)]
        for deed in game.chance("deeds").sample(unsold, stake.deeds):
            deeds.convey(game, deed, seat)
        if dealt := game.deeds(seat):
            game.say(seat, f"is dealt {game.names(dealt)}.", "RV-SETUP")
    game.order = starting_with(game.seats, _highest_roller(game))
    game.say(game.order[0], "rolls highest, and starts.", "RV-SETUP")
    game.final_round = round_limit(game.options)
    game.then(NextTurn())


def _highest_roller(game: Revenge) -> str:
    rivals = game.seats
    while len(rivals) > 1:
        rivals = leaders({seat: sum(game.chance("start").dice(2)) for seat in rivals})
    return rivals[0]
