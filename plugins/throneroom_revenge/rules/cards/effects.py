"""Drawing Fate and Intelligence cards, and what each does to its target."""

from throneroom.sdk import Ask, HouseRule, Moment, Transfer, action, counted, listed
from throneroom_revenge import state
from throneroom_revenge.pack.rows import DECKS, FATE, INTELLIGENCE, MOMENTUM, TAXES, Card
from throneroom_revenge.rules import moments, safety
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.money.debt_and_death import owe
from throneroom_revenge.rules.moving import forecast
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.steps import Personal
from throneroom_revenge.state import Dossier, Revenge, discards, hand

# Who pays whom, and in what. An empty name is the card's target.
_PAYMENTS = {
    "windfall": (state.BANK, "", state.CASH),
    "recruits": (state.BANK, "", state.ARMIES),
    "stipend": (state.EMPEROR, "", state.CASH),
    "escort": (state.EMPEROR, "", state.ARMIES),
    "tax": ("", state.EMPEROR, state.CASH),
    "deed-tax": ("", state.EMPEROR, state.CASH),
    "levy": ("", state.EMPEROR, state.ARMIES),
}


def draw(game: Revenge, seat: str, deck: str, count: int) -> None:
    drawn = game.draw(deck, hand(seat, deck), count, refill_from=discards(deck))
    _tell_of_hidden_draw(game, seat, deck, f"draws {counted(len(drawn), f'{deck.title()} card')}.")


def _tell_of_hidden_draw(game: Revenge, seat: str, deck: str, text: str) -> None:
    dealt = Transfer(game.place(seat), seat, art="cards")
    moment = Moment(
        who=(seat,), art=f"back-{deck}", transfers=(dealt,), weight="glance", sound="cards"
    )
    game.say(seat, text, "RV-13", moment=moment)


def draw_fate(game: Revenge, seat: str) -> str:
    """RV-13: draw a Fate card. Returns it if it applies at once."""
    for card in game.draw(FATE, hand(seat, FATE), refill_from=discards(FATE)):
        if not game.components.cards[card].keep:
            game.spend(seat, card)
            moment = moments.card(game, seat, card, "draws a Fate card")
            game.say(seat, f"draws {game.name(card)}.", "RV-13", moment=moment)
            return card
        _tell_of_hidden_draw(game, seat, FATE, "draws a Fate card and keeps it.")
    return ""


class CardChoice(Personal):
    """RV-13: of two Intelligence cards, he picks the one that applies now."""

    happening = "{seat} reads two Intelligence cards."

    def chosen(self, game: Revenge, card: str) -> None:
        raise NotImplementedError

    def prompt(self, game: Revenge, seat: str) -> str:
        return "One Intelligence card applies to you now. You keep the other."

    @action("RV-13", "Choose the card that applies", main=True)
    def take_briefing(self, game: Revenge, ask: Ask) -> None:
        card = ask.card("Which applies to you now?", game.cards[state.DRAWN])
        ask.commit(warning=forecast.fatal_card(game, self.seat, card))
        game.finish(self)
        game.cards.move_all(state.DRAWN, hand(self.seat, INTELLIGENCE))
        game.spend(self.seat, card)
        moment = moments.card(game, self.seat, card, "opens an Intelligence report")
        text = f"takes {game.name(card)} and keeps the other card."
        game.say(self.seat, text, "RV-13", moment=moment)
        self.chosen(game, card)


def apply(game: Revenge, card: Card, seat: str) -> None:
    """Give effect to a card that moves nobody."""
    if payment := _PAYMENTS.get(card.effect):
        payer, payee, stock = payment
        amount = card.amount * (len(game.deeds(seat)) if card.effect == "deed-tax" else 1)
        owe(game, payer or seat, payee or seat, amount, f"({card.name})", "RV-13", stock)
    elif card.effect in ("planet", "cheapest-planet"):
        game.then(Surrender(seat, card.effect == "cheapest-planet"))
    elif card.effect == "house-rule":
        game.then(HouseCard(seat, card.name, game.components.wording[card.id], card.id))
    elif card.effect == "spy":
        game.then(Spying(seat))
    elif card.effect == "mark":
        safety.mark(game, seat, "RV-31")
    elif card.effect == "unmark":
        missions.unmark(game, seat)
    elif card.effect == "momentum":
        draw(game, seat, MOMENTUM, card.amount)
    elif card.effect == "miss":
        game.lives[seat].misses += card.amount
        game.say(seat, f"will miss {counted(card.amount, 'turn')}.", "RV-13")
    elif card.effect == "radioactive":
        game.statuses.set(seat, state.RADIOACTIVE)
        game.say(seat, "is radioactive.", "RV-13")
    elif card.effect == "cure":
        if game.radioactive(seat) and not game.plays(seat, state.SLIME):
            game.statuses.clear(seat, state.RADIOACTIVE)
            game.say(seat, "is no longer radioactive.", "RV-13")
    else:
        licensed = card.effect == "licence"
        game.stocks.add(seat, state.BOMBS, 1)
        game.stocks.add(seat, state.LICENCES, int(licensed))
        game.say(seat, f"gains a bomb{' and a licence to launch' if licensed else ''}.", "RV-32")


class HouseCard(HouseRule[Revenge]):
    """A card that an owner has added."""


class Surrender(Personal):
    """A planet goes to the Emperor. The demand lapses if there is none."""

    happening = "{seat} must give the Emperor a planet."
    cheapest: bool

    def planets(self, game: Revenge) -> list[str]:
        owned = [] if self.seat == game.emperor else game.planets(self.seat)
        lowest = min((deeds.price(game, planet) for planet in owned), default=0)
        return [p for p in owned if not self.cheapest or deeds.price(game, p) == lowest]

    def has_choice(self, game: Revenge) -> bool:
        return len(self.planets(game)) > 1

    def proceed(self, game: Revenge) -> None:
        for planet in self.planets(game):
            self._give(game, planet)

    @action("RV-13", "Give up a planet", public=True, main=True)
    def surrender(self, game: Revenge, ask: Ask) -> None:
        planet = ask.place(
            "Which planet?", self.planets(game), preview=lambda p: f"Rent ${deeds.rent(game, p)}"
        )
        ask.commit(warning=f"Give up {game.name(planet)} to {game.name(game.emperor or TAXES)}?")
        game.finish(self)
        self._give(game, planet)

    def _give(self, game: Revenge, planet: str) -> None:
        taker = game.emperor or TAXES
        game.say(self.seat, f"loses {game.name(planet)} to {game.name(taker)}.", "RV-13", planet)
        deeds.convey(game, planet, taker)


class Spying(Personal):
    happening = "{seat} may look at one hand."

    def suspects(self, game: Revenge) -> list[str]:
        return [other for other in game.others(self.seat) if game.held_cards(other)]

    def moot(self, game: Revenge) -> bool:
        return not self.suspects(game)

    @action("RV-13", "Look at a hand", public=True, main=True)
    def spy(self, game: Revenge, ask: Ask) -> None:
        other = ask.player("Whose hand?", self.suspects(game))
        ask.commit()
        game.finish(self)
        game.reveal((self.seat,), of=DECKS)
        game.dossiers[self.seat] = Dossier(other, game.round, game.held_cards(other))
        game.say(self.seat, f"looks at {game.name(other)}'s hand.", "RV-13")
        held = listed(f"'{game.name(card)}'" for card in game.held_cards(other))
        game.log(f"{game.name(other)} holds {held}.", "RV-13", to=(self.seat,))


class SquareChoice(Personal):
    """A card sends him somewhere. If it names several squares, he picks."""

    happening = "{seat} picks a square for {card}."

    card: str
    by: str

    def send_to(self, game: Revenge, place: str) -> None:
        raise NotImplementedError

    def places(self, game: Revenge) -> tuple[str, ...]:
        return game.components.cards[self.card].places

    def has_choice(self, game: Revenge) -> bool:
        return len(self.places(game)) > 1

    def proceed(self, game: Revenge) -> None:
        for place in self.places(game):
            self.send_to(game, place)

    @action("RV-13", "Go", public=True, main=True)
    def go(self, game: Revenge, ask: Ask) -> None:
        ask.piece("Move which token?", [self.seat])
        place = ask.place(
            "To where?",
            self.places(game),
            preview=lambda place: forecast.prospect(game, self.seat, place),
            warning=lambda place: forecast.danger(game, self.seat, place),
        )
        peril = forecast.fatal_square(game, self.seat, place)
        ask.commit(warning=peril, fatal=bool(peril))
        game.finish(self)
        self.send_to(game, place)
