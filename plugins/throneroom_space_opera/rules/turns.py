"""Game turns, the clock and the end (SO-6 to SO-8, SO-39)."""

from throneroom.sdk import (
    Ask,
    Moment,
    Refusal,
    SeatStep,
    Standing,
    Step,
    action,
    after,
    counted,
    leaders,
    starting_with,
)
from throneroom_space_opera import state
from throneroom_space_opera.pack.rows import TRAVEL
from throneroom_space_opera.rules.actions.arrivals import Landing
from throneroom_space_opera.rules.actions.outcomes import effect_of
from throneroom_space_opera.rules.actions.travel import choose_destination
from throneroom_space_opera.rules.activation.choosing import (
    GENERAL_ROLLS,
    Activation,
    activate,
    modifiers_in_sight,
)
from throneroom_space_opera.rules.activation.declaring import declare, propose, why_not_here
from throneroom_space_opera.rules.injury import leave_play
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.state import ActiveCitizen, Deed, SpaceOpera


class GameTurn(Step[SpaceOpera]):
    def proceed(self, game: SpaceOpera) -> None:
        if game.turn:
            game.first = next(s for s in after(game.seats, game.first) if s in game.playing)
        game.turn += 1
        last = Moment(result="The last turn!", art="clock", sound="doom")
        game.log(
            f"Turn {game.turn}", "SO-6", heading=True, moment=last if game.is_last_turn else None
        )
        game.recruited, game.waivers = [], []
        for citizen in game.pieces.by_id:
            game.statuses.clear(citizen, state.DONE)
        for citizen in list(game.cards[state.CONVALESCING]):
            game.cards.move(citizen, state.CONVALESCING, game.citizen(citizen).bloc)
            game.log(f"{game.name(citizen)} can be recruited again.", "SO-39")
        for seat in starting_with(game.seats, game.first):
            deck = game.blocs[seat]
            if seat in game.playing and not game.team(seat) and game.cards[deck]:
                game.then(Landing(seat, game.chance(deck).pick(game.cards[deck]), "SO-39"))
        game.then(Go(game.first))


class Go(SeatStep[SpaceOpera]):
    """A seat activates one Ready citizen. It is not asked about its last."""

    happening = "{seat} chooses a citizen to activate."

    def has_choice(self, game: SpaceOpera) -> bool:
        return len(game.ready(self.seat)) > 1

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        reminder = " To add a Modifier, activate first." * bool(modifiers_in_sight(game, seat))
        return f"Activate a citizen, or drag one to travel.{reminder}"

    @action("SO-6", "Activate", public=True, main=True)
    def activate(self, game: SpaceOpera, ask: Ask) -> None:
        citizen = self._choose_ready(game, ask)
        ask.commit()
        self._begin(game, citizen)

    @action("SO-26", "Activate and travel", public=True, weight=0.2)
    def set_off(self, game: SpaceOpera, ask: Ask) -> None:
        citizen = self._choose_ready(game, ask)
        journey = propose(game, TRAVEL, now=ActiveCitizen(citizen, self.seat))
        choose_destination(game, ask, journey)
        ask.commit()
        self._begin(game, citizen, journey)

    @action("SO-6", "Activate and roll", public=True, listed=False, weight=0.2)
    def open_with(self, game: SpaceOpera, ask: Ask) -> None:
        citizen = ask.one(
            "Activate whom?", game.ready(self.seat), unless=lambda c: _why_no_roll(game, c)
        )
        deeds = first_rolls(game, citizen)
        roll = ask.one(
            "To do what?",
            deeds,
            label=lambda roll: GENERAL_ROLLS[roll].name,
            unless=lambda roll: why_not_here(game, deeds[roll]),
        )
        effect = effect_of(game, deed := deeds[roll])
        effect.aim(game, ask, deed)
        ask.commit(preview=dice.preview(game, deed), warning=effect.warning(game, deed))
        self._begin(game, citizen, deed)

    def proceed(self, game: SpaceOpera) -> None:
        if ready := game.ready(self.seat):
            activate(game, ready[0])
            self._play_on(game)
        elif any(map(game.ready, game.seats)):
            game.then(Go(after(game.seats, self.seat)[0]))
        else:
            _end_turn(game)

    def _choose_ready(self, game: SpaceOpera, ask: Ask) -> str:
        ready = game.ready(self.seat)
        return ask.piece(
            "Activate whom?",
            game.team(self.seat),
            unless=lambda c: None if c in ready else Refusal(f"{game.name(c)} is Done this turn."),
            preview=lambda c: f"At {game.name(game.where(c))}{', injured' * game.injured(c)}",
        )

    def _begin(self, game: SpaceOpera, citizen: str, deed: Deed | None = None) -> None:
        if spent := game.current(Activation):
            game.settle(spent)
        game.finish(game.steps(Go)[0])
        activate(game, citizen)
        if deed:
            declare(game, deed)
        self._play_on(game)

    def _play_on(self, game: SpaceOpera) -> None:
        game.then(Activation(), Go(after(game.seats, self.seat)[0]))


class TakingOver(Standing[SpaceOpera]):
    """Where the mouse changes hands, the next seat's first move stands for the last one's Done."""

    at_one_screen = True

    def open_to(self, game: SpaceOpera) -> list[str]:
        return next_up(game)

    @action("SO-6", "Activate", public=True, listed=False)
    def activate(self, game: SpaceOpera, ask: Ask) -> None:
        Go(ask.seat).activate(game, ask)

    @action("SO-26", "Activate and travel", public=True, listed=False)
    def set_off(self, game: SpaceOpera, ask: Ask) -> None:
        Go(ask.seat).set_off(game, ask)

    @action("SO-6", "Activate and roll", public=True, listed=False)
    def open_with(self, game: SpaceOpera, ask: Ask) -> None:
        Go(ask.seat).open_with(game, ask)


def next_up(game: SpaceOpera) -> list[str]:
    """The rival who activates next in this game turn, once a citizen has no action left."""
    now = game.spotlight
    if now.slots or not game.current(Activation):
        return []
    rivals = [seat for seat in after(game.seats, now.seat) if seat != now.seat]
    return list(filter(game.ready, rivals))[:1]


def _why_no_roll(game: SpaceOpera, citizen: str) -> Refusal | None:
    if all(why_not_here(game, deed) for deed in first_rolls(game, citizen).values()):
        return Refusal(f"{game.name(citizen)} can make none of these rolls there.", "SO-14")
    return None


def first_rolls(game: SpaceOpera, citizen: str) -> dict[str, Deed]:
    """The general rolls as a Ready citizen would make them, by the name of their action."""
    now = ActiveCitizen(citizen, game.owner(citizen))
    return {name: propose(game, ability, now=now) for name, ability in GENERAL_ROLLS.items()}


def _end_turn(game: SpaceOpera) -> None:
    game.move_clock(-1, "SO-7")
    if game.clock and not game.last_round and not game.lesson_is_over:
        game.then(GameTurn())
        return
    held = game.governments()
    if game.options["victory"] == "seated":
        held = {game.blocs[seat]: held[game.blocs[seat]] for seat in game.playing}
    ahead = leaders(held)
    most = counted(held[ahead[0]], "government")
    winners = [seat for seat in game.playing if game.blocs[seat] in ahead]
    if winners:
        verb = "wins" if len(winners) == 1 else "share the win"
        game.end(winners, f"{game.names(winners)} {verb} with {most}.", "SO-8")
    else:
        game.end([], f"Nobody wins: the lead, at {most}, is with {game.names(ahead)}.", "SO-8")


def resign(game: SpaceOpera, seat: str) -> None:
    """Take a seat's citizens and cards out of play. Its governments stay."""
    for citizen in game.team(seat):
        leave_play(game, citizen, state.GONE)
    game.cards.move_all(seat, state.DISCARDS)
    if len(game.playing) == 1:
        game.end(game.playing, f"{game.names(game.playing)} wins as the last bloc at the table.")
