"""The round's phases, and the end of the game."""

from collections.abc import Mapping

from msgspec import field

from throneroom.sdk import CONTROL, Ask, MirroredPhase, Refusal, Step, action, leaders
from throneroom_open_table.pack.reference import TIME
from throneroom_open_table.state import OpenTable


def timetable(game: OpenTable) -> dict[str, float]:
    return {phase.name: phase.minutes * 60 for phase in game.components.phases if phase.minutes}


def round_name(game: OpenTable) -> str:
    return f"{game.components.settings.round_name} {game.round}"


def _open_phase(game: OpenTable, index: int) -> None:
    game.turned_up = ""
    game.changes, game.secret_amounts = {}, {}
    phases = game.components.phases
    game.log(round_name(game) + f": {phases[index].name}" * (len(phases) > 1), heading=True)


class Phase(Step[OpenTable]):
    """Everyone acts at once, by the standing actions. This only keeps the time."""

    default = "The next phase begins."
    lapses = True
    presented = True

    index: int = 0
    done: list[str] = field(default_factory=list)

    def begin(self, game: OpenTable) -> None:
        game.round += not self.index
        _open_phase(game, self.index)

    def phase(self, game: OpenTable) -> str:
        return game.components.phases[self.index].name

    def seconds(self, game: OpenTable) -> float | None:
        return game.components.phases[self.index].minutes * 60 or None

    def lingers(self, game: OpenTable) -> bool:
        return game.has_control

    def open_to(self, game: OpenTable) -> list[str]:
        return [*game.playing, *[CONTROL] * game.has_control]

    def waits_for(self, game: OpenTable) -> list[str]:
        busy = [seat for seat in game.playing if seat not in self.done]
        return busy + [CONTROL] * (game.has_control and not self.seconds(game))

    def headline(self, game: OpenTable) -> str:
        text = game.components.phases[self.index].text
        return f"{self.phase(game)}. {text or 'Everyone acts at once.'}"

    def proceed(self, game: OpenTable) -> None:
        if self.index + 1 < len(game.components.phases):
            game.then(Phase(self.index + 1))
        else:
            game.then(Verdict() if game.in_last_round else Phase())

    @action(TIME, "Done", public=True, main=True, weight=10)
    def be_done(self, game: OpenTable, ask: Ask) -> None:
        if ask.seat in (CONTROL, *self.done):
            raise Refusal("You are done already.")
        ask.commit()
        self.done.append(ask.seat)

    @action(TIME, "Not done yet", public=True, weight=0.1)
    def go_on(self, game: OpenTable, ask: Ask) -> None:
        if ask.seat not in self.done:
            raise Refusal("You have not said that you are done.")
        ask.commit()
        self.done.remove(ask.seat)

    @action(TIME, "End the phase", public=True, main=True)
    def end_phase(self, game: OpenTable, ask: Ask) -> None:
        if ask.seat != CONTROL or self.seconds(game):
            raise Refusal("Only Control ends a phase, and only one that has no clock.")
        ask.commit()
        game.settle(self)


class TablePhase(MirroredPhase[OpenTable]):
    def phases(self, game: OpenTable) -> Mapping[str, float | None]:
        return {phase.name: phase.minutes * 60 or None for phase in game.components.phases}

    def open_round(self, game: OpenTable) -> None:
        game.round += 1

    def open_phase(self, game: OpenTable) -> None:
        _open_phase(game, self.index)

    def close_round(self, game: OpenTable) -> bool:
        if game.in_last_round:
            game.then(Verdict())
        return game.in_last_round


class Verdict(Step[OpenTable]):
    """The score decides, unless Control knows better: the table does not know the rules."""

    happening = "Play is over. Control names the winners."
    default = "The score decides."

    def waits_for(self, game: OpenTable) -> list[str]:
        return [CONTROL] * game.has_control

    def prompt(self, game: OpenTable, seat: str) -> str:
        return "Who has won?"

    def proceed(self, game: OpenTable) -> None:
        _end(game, _ahead(game))

    @action(TIME, "Name the winners", main=True)
    def name_winners(self, game: OpenTable, ask: Ask) -> None:
        sides = _still_in(game, list(game.scores()) or game.sides)
        winners = ask.several("Who has won?", sides, suggested=_ahead(game))
        ask.commit()
        _end(game, winners)


def _still_in(game: OpenTable, sides: list[str]) -> list[str]:
    return [side for side in sides if set(game.members(side)) - set(game.resigned)]


def _ahead(game: OpenTable) -> list[str]:
    scores = game.scores()
    return leaders({side: scores[side] for side in _still_in(game, list(scores)) if scores[side]})


def _end(game: OpenTable, sides: list[str]) -> None:
    """Secret counters are shown, as people would turn out their pockets."""
    game.reveal(of=["stocks"])
    game.stocks.secret.clear()
    winners = [seat for side in sides for seat in game.members(side) if seat in game.playing]
    verb = "wins" if len(sides) == 1 else "share the win"
    game.end(winners, f"{game.names(sides)} {verb}." if sides else "The game is over.")
