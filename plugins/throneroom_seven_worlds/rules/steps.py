"""The four kinds of step that the game is made of: phases, business, rulings and timers.

A `Phase` holds the hall's clock. All else runs alongside it, and starts what follows it with
`game.alongside` too, so that the end of a phase can settle it from outside.
"""

from typing import ClassVar

from msgspec import field

from throneroom.sdk import Ask, Judgement, Refusal, Step, action
from throneroom_seven_worlds.state import SevenWorlds

COUNCIL, MOVEMENT, COMBAT, OUTCOME = "Council", "Movement", "Combat", "Outcome"
WORLD, ASSASSIN, FAVOUR, PROPAGANDA = "World", "Assassin", "Imperial Favour", "Propaganda"
PUPILS_TIME = 600
"""The least that a lesson allows for a decision. With no Control, play goes on once it is made."""
ANSWER = 8
"""The weight of a reply. A random bot would otherwise leave people waiting while it shops."""


def timetable(game: SevenWorlds) -> dict[str, float]:
    clock = game.components.numbers.seconds
    return {
        COUNCIL: clock.council,
        MOVEMENT: clock.movement,
        COMBAT: clock.combat,
        OUTCOME: clock.outcome,
        WORLD: clock.world,
        ASSASSIN: clock.assassin,
        FAVOUR: clock.favour,
        PROPAGANDA: clock.propaganda,
    }


def seconds_of(game: SevenWorlds, phase: str) -> float:
    if game.pupil:
        return max(PUPILS_TIME, timetable(game)[phase])
    doubled = game.turn == 1 and phase in (MOVEMENT, COMBAT, OUTCOME)  # SW-2
    return timetable(game)[phase] * (2 if doubled else 1)


class Aside(Step[SevenWorlds]):
    """Something that goes on beside the phase, unseen by the hall."""

    aside = True

    def parties(self) -> tuple[str, ...]:
        """The seats whose resignation drops it."""
        return ()

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        """End whatever was meant for the dead, since a successor takes the same seat."""

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        """What a seat that it concerns, but does not wait for, reads in its hand."""
        return ""

    def cut_off(self, game: SevenWorlds) -> None:
        """Runs in place of `proceed` when the phase ends first."""
        self.proceed(game)


class Business(Aside):
    """Something for one or two seats to decide. `proceed` is what happens if they do not."""

    patience: ClassVar[float | None] = 30

    def asks(self, game: SevenWorlds) -> list[str]:
        return []

    def open_to(self, game: SevenWorlds) -> list[str]:
        return game.present(self.asks(game))

    def waits_for(self, game: SevenWorlds) -> list[str]:
        if game.on_floor:
            return []
        # The engine asks this of every open step after every move.
        seats = self.asks(game)
        return game.present(seats) if game.resigned or game.umpiring.parked else seats

    def lingers(self, game: SevenWorlds) -> bool:
        """Stay open on the floor, where nobody is awaited but Control may answer for a seat."""
        return game.on_floor and bool(game.present(self.asks(game)))

    def seconds(self, game: SevenWorlds) -> float | None:
        return PUPILS_TIME if self.patience and game.pupil in self.asks(game) else self.patience


class Ruling(Judgement[SevenWorlds], Aside):
    """A question to Control. It takes its default after `patience`, or with the phase.

    One about a player's own words has no default worth taking, and so waits until it is answered.
    """

    patience: ClassVar[float | None] = 30
    carries_over: ClassVar[bool] = False

    def seconds(self, game: SevenWorlds) -> float | None:
        return None if self.in_words_of(game) else self.patience

    def outlasts_phase(self, game: SevenWorlds) -> bool:
        stays = self.carries_over or self.in_words_of(game)
        return game.is_held(self) or bool(stays and self.waits_for(game))


class Timer(Aside):
    """A sand timer on one character. It runs on from one phase into the next."""

    length: ClassVar[float] = 60

    seat: str

    def parties(self) -> tuple[str, ...]:
        return (self.seat,)

    def seconds(self, game: SevenWorlds) -> float | None:
        return self.length

    def lingers(self, game: SevenWorlds) -> bool:
        return True

    def open_to(self, game: SevenWorlds) -> list[str]:
        return [self.seat]

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return self.headline(game) if seat in self.open_to(game) else ""

    def on_move(self, game: SevenWorlds, seat: str, place: str) -> None:
        """Called as any character is about to go to another place."""


class Phase(Step[SevenWorlds]):
    """One of the turn's phases (SW-1). It lasts its time, or without Control until all are done."""

    default = "The phase ends, and whatever is open takes its default."
    title: ClassVar[str] = ""
    rule: ClassVar[str] = "SW-1"

    def open(self, game: SevenWorlds) -> None:
        """The phase starts."""

    def close(self, game: SevenWorlds) -> None:
        """The phase is over, and its business is settled."""

    def begin(self, game: SevenWorlds) -> None:
        game.phase = self.title
        game.log(f"Turn {game.turn}: {self.title}", self.rule, heading=True)
        self.open(game)

    def phase(self, game: SevenWorlds) -> str:
        return self.title

    def seconds(self, game: SevenWorlds) -> float | None:
        return seconds_of(game, self.title)

    def lingers(self, game: SevenWorlds) -> bool:
        return game.has_control or game.on_floor or _unsettled(game) is not None

    def proceed(self, game: SevenWorlds) -> None:
        """End the phase early. The time that is left is skipped, so every sand timer runs out."""
        while timers := game.steps(Timer):
            game.finish(timers[0])
            if not timers[0].moot(game):
                timers[0].proceed(game)
        self.expire(game)

    def expire(self, game: SevenWorlds) -> None:
        while step := _unsettled(game):
            game.finish(step)
            if not step.moot(game):
                step.cut_off(game)
        self.close(game)


def _unsettled(game: SevenWorlds) -> Business | Ruling | None:
    """The next step that the phase's end must settle. Rulings come first."""
    business = None
    for step in game.steps(Aside):
        if isinstance(step, Ruling):
            if not step.outlasts_phase(game):
                return step
        elif business is None and isinstance(step, Business):
            business = step
    return business


class OpenPhase(Phase, kw_only=True):
    """A phase that waits for each seat until it says that it is done. It may still act after."""

    done: list[str] = field(default_factory=list)

    def open_to(self, game: SevenWorlds) -> list[str]:
        return game.present()

    def waits_for(self, game: SevenWorlds) -> list[str]:
        done = self.done
        return [] if game.on_floor else [seat for seat in self.open_to(game) if seat not in done]

    def mark_done(self, seat: str) -> None:
        if seat not in self.done:
            self.done.append(seat)

    @action("SW-1", "I am done", weight=0.7)
    def finish_phase(self, game: SevenWorlds, ask: Ask) -> None:
        if ask.seat in self.done:
            raise Refusal("You have said so already.")
        ask.commit()
        self.mark_done(ask.seat)
