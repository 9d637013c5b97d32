"""Drawing planets and citizens, and placing one (SO-17, SO-23)."""

from msgspec import field

from throneroom.sdk import Ask, Own, Refusal, SeatStep, action
from throneroom_space_opera.rules import moments
from throneroom_space_opera.rules.action_steps import ActorsChoice
from throneroom_space_opera.rules.actions.planets import bring_into_play
from throneroom_space_opera.rules.actions.travel import FreeTravel
from throneroom_space_opera.state import CITIZEN, CITIZENS, SpaceOpera


def enter_play(game: SpaceOpera, citizen: str, seat: str, place: str, rule: str) -> None:
    game.cards.move(citizen, game.blocs[seat], CITIZENS)
    game.pieces.put(citizen, CITIZEN, seat, place)
    text = f"{game.name(citizen)} joins {game.side(seat)} at {game.name(place)}."
    moment = moments.arrival(game, seat, citizen, f"{game.name(citizen)} joins {game.name(seat)}")
    game.log(text, rule, at=place, moment=moment)


class Landing(SeatStep[SpaceOpera]):
    """A citizen with nowhere to be picks a station (SO-3, SO-39)."""

    happening = "{seat} chooses a station for {citizen}."

    citizen: str
    rule: str

    @action("SO-3", "Choose a station", public=True, main=True)
    def land(self, game: SpaceOpera, ask: Ask) -> None:
        station = ask.place(
            f"Where does {game.name(self.citizen)} start?", game.components.stations
        )
        ask.commit()
        game.finish(self)
        enter_play(game, self.citizen, self.seat, station, self.rule)


class Picking(ActorsChoice):
    """The actor draws planets or citizens and places one. The rest never leave their deck."""

    deck: str
    count: int
    drawn: Own[dict[str, list[str]]] = field(default_factory=dict)
    shown: list[str] = field(default_factory=list)
    """The draw, if it is no secret."""

    def begin(self, game: SpaceOpera) -> None:
        deck = game.cards[self.deck]
        if self.count >= len(deck):
            self.shown = list(deck)
        elif self.count == 1:
            self.shown = [game.chance(self.deck).pick(deck)]
        else:
            self.drawn[game.deed.seat] = game.chance(self.deck).sample(deck, self.count)

    def has_choice(self, game: SpaceOpera) -> bool:
        return len(self.shown) != 1

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.name(game.deed.seat)} chooses a {self._kind(game)} from those drawn."

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        if self.shown or self.drawn.get(seat):
            return f"Choose a {self._kind(game)} from those drawn."
        return f"Choose a {self._kind(game)}: in secret in your Hand, or turn them face up."

    def proceed(self, game: SpaceOpera) -> None:
        self._place(game, self.shown[0])

    @action("SO-17", "Choose one", main=True)
    def pick(self, game: SpaceOpera, ask: Ask) -> None:
        card = ask.card("Place which?", self.drawn.get(ask.seat, []))
        ask.commit()
        game.reveal(of=["drawn"])
        self.drawn, self.shown = {}, [card]

    @action("SO-17", "Choose one", public=True, main=True)
    def pick_openly(self, game: SpaceOpera, ask: Ask) -> None:
        card = ask.card("Place which?", self.shown)
        ask.commit()
        self.shown = [card]

    @action("SO-17", "Turn them face up", public=True, weight=0.1)
    def show(self, game: SpaceOpera, ask: Ask) -> None:
        if self.shown:
            raise Refusal("They are face up already.")
        ask.commit(preview="Everyone sees the draw")
        game.reveal(of=["drawn"])
        self.shown = self.drawn.pop(ask.seat)

    def _kind(self, game: SpaceOpera) -> str:
        return "planet" if self.deck in game.components.sectors else "citizen"

    def _place(self, game: SpaceOpera, card: str) -> None:
        deed = game.deed
        if card in game.components.planets:
            uncertain = bool(game.power(deed.actor, "uncertain"))
            bring_into_play(game, card, deed.seat, uncertain=uncertain)
            if deed.actor == game.spotlight.citizen:
                game.spotlight.new_planet = card
            else:  # a usurper has no activation in which to set off
                game.then(FreeTravel(deed.actor, "SO-17", card))
        else:
            game.recruited.append(deed.seat)
            enter_play(game, card, deed.seat, deed.place, "SO-23")
