"""Laying the game out (SO-1 to SO-5)."""

from msgspec import field

from throneroom.sdk import NOBODY, Ask, SeatStep, Step, action, starting_with
from throneroom_space_opera import state
from throneroom_space_opera.rules.actions import hands
from throneroom_space_opera.rules.actions.arrivals import Landing, enter_play
from throneroom_space_opera.rules.actions.planets import bring_into_play
from throneroom_space_opera.rules.turns import GameTurn
from throneroom_space_opera.state import SpaceOpera


def set_out(game: SpaceOpera) -> None:
    parts = game.components
    leaders = game.chance("leaders").sample(parts.leaders, len(game.seats))
    for seat, leader in zip(game.seats, leaders, strict=True):
        bloc = game.blocs[seat] = game.citizen(leader).bloc
        game.log(f"{game.name(seat)} draws {game.name(leader)}: {game.name(bloc)}.", "SO-1")
        game.seat_names[seat] = game.name(bloc)
    _make_decks(game)
    game.stocks.set(state.GALAXY, state.CLOCK, game.full_clock)
    game.first = game.chance("first").pick(game.seats)
    for seat in starting_with(game.seats, game.first):
        leader, deck = leaders[game.seats.index(seat)], game.blocs[seat]
        others = [citizen for citizen in game.cards[deck] if citizen != leader]
        retinue = game.chance(deck).sample(others, parts.numbers.retinue)
        game.then(*(Homecoming(citizen, seat) for citizen in [leader, *retinue]))
    for seat in game.seats:
        game.draw(state.DECK, seat, parts.numbers.hand_size)
        if game.blocs[seat] == parts.numbers.senate:
            game.then(Redraw(seat))
    game.then(FirstLook(), GameTurn())


def _make_decks(game: SpaceOpera) -> None:
    parts, create = game.components, game.cards.create
    cards = [card.id for card in parts.cards.values() for _ in range(card.copies)]
    create(state.DECK, state.DECK, cards, NOBODY)
    create(state.DISCARDS, state.DECK)
    create(state.PLAYED, state.DECK)
    cards = [card.id for card in parts.adversities.values() for _ in range(card.copies)]
    create(state.ADVERSITIES, state.ADVERSITIES, cards)
    create(state.PAST_ADVERSITIES, state.ADVERSITIES)
    create(state.PLANETS, state.PLANETS)
    for sector in parts.sectors:
        create(sector, state.PLANETS, [p.id for p in parts.planets.values() if p.sector == sector])
    for zone in (state.CITIZENS, state.CONVALESCING, state.GONE):
        create(zone, state.CITIZENS)
    for seat, bloc in game.blocs.items():
        create(seat, state.DECK, seen_by=(seat,))
        create(bloc, state.CITIZENS, [c.id for c in parts.citizens.values() if c.bloc == bloc])


class Homecoming(Step[SpaceOpera]):
    """A starting citizen goes to its home planet, which enters play first (SO-3)."""

    citizen: str
    seat: str

    def moot(self, game: SpaceOpera) -> bool:
        return self.seat in game.resigned

    def proceed(self, game: SpaceOpera) -> None:
        home = game.citizen(self.citizen).home
        if not home:
            game.then(Landing(self.seat, self.citizen, "SO-3"))
        elif home in game.planets:
            enter_play(game, self.citizen, self.seat, home, "SO-3")
        else:
            bring_into_play(game, home, self.seat)
            game.then(self)


class FirstLook(Step[SpaceOpera]):
    """Everyone is shown their first cards. The Senate has seen its own, to swap them."""

    happening = "Everyone looks at their first cards."
    default = "Play begins."

    seen: list[str] = field(default_factory=list)

    def waits_for(self, game: SpaceOpera) -> list[str]:
        senate = game.components.numbers.senate
        others = [seat for seat in game.playing if game.blocs[seat] != senate]
        return [seat for seat in others if game.cards[seat] and seat not in self.seen]

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        return f"You lead {game.bloc_name(seat)}. Your citizens can play these secret cards."

    @action("SO-4", "Ready", main=True)
    def ready(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        self.seen.append(ask.seat)


class Redraw(SeatStep[SpaceOpera]):
    """The Senate may swap any of its first cards (SO-4)."""

    happening = "{seat} may swap any of the first cards, once."
    default = "The hand is kept."

    def has_choice(self, game: SpaceOpera) -> bool:
        return bool(game.cards[self.seat])

    @action("SO-4", "Keep the hand", main=True)
    def keep(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    @action("SO-4", "Swap cards")
    def redraw(self, game: SpaceOpera, ask: Ask) -> None:
        hand = sorted(game.cards[ask.seat])
        cards = ask.several("Swap which cards?", hand, least=1, subject="card")
        ask.commit()
        game.finish(self)
        hands.discard(game, ask.seat, cards, "SO-4")
        hands.draw(game, ask.seat, len(cards), "SO-4")
