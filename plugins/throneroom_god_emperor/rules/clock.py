"""The timetable of a megagame, and the clock that a small table may ask for."""

from typing import ClassVar

from throneroom.sdk import Scene, Step
from throneroom_god_emperor.records import SHARED_TABLE
from throneroom_god_emperor.state import GodEmperor

WAR_VENUE = "War Room"
COURT_VENUE = "Court"

# Favors are played on the sheet, so Orders has their two minutes too. Each battle is timed apart.
WAR_PHASES = {"Orders": 420, "Move": 60, "Battle": 20, "Rewards": 60}
PHASES = {
    **{"Ceremony": 240, "Planning": 600, "Movement": 60},
    **WAR_PHASES,
    **{"Updates": 60, "Challenges": 120, "Agenda": 60, "Explain": 60, "Debate": 120},
    **{"Vote": 30, "Payment": 30, "Duel": 60},
    **{"Schemes": 120, "Minions": 300, "Advancement": 120, "Protection": 60, "Attack": 120},
    **{"Complete": 120, "Return": 60},
}
READING = 40
SITTINGS = ("Planning", "Orders", "Updates", "Schemes")


def table_venue(table: str) -> str:
    return "Underground" if table == SHARED_TABLE else f"Underground: {table}"


def timetable(game: GodEmperor) -> dict[str, float]:
    phases = list(PHASES) if game.whole else [*WAR_PHASES, "Return"]
    return {phase: seconds for phase in phases if (seconds := allowed(game, phase))}


def allowed(game: GodEmperor, phase: str) -> float | None:
    """How long people have to decide."""
    clock = game.options["clock"]
    if clock == "off" or (clock == "usual" and not game.hall):
        return None
    return 60 * int(clock) if clock != "usual" and phase in SITTINGS else PHASES[phase]


def shown(game: GodEmperor, phase: str, briefly: float) -> float:
    """How long a scene stays up. A hall takes longer to look, and a pupil has advice to read."""
    if game.lesson:
        return READING
    return (game.hall and allowed(game, phase)) or briefly


class Phase(Step[GodEmperor]):
    """A step of the timetable, which ends when the time for its `clock` is up."""

    clock: ClassVar[str] = ""

    def phase(self, game: GodEmperor) -> str:
        return self.clock

    def seconds(self, game: GodEmperor) -> float | None:
        return allowed(game, self.clock)


class Timed(Phase):
    """A phase whose clock only warns where there is a Control, who then moves play on."""

    def overruns(self, game: GodEmperor) -> bool:
        return True


class Shown(Phase, Scene[GodEmperor]):
    """A phase that is only watched. A small table sees it `briefly`, in seconds."""

    briefly: ClassVar[float] = 0

    def seconds(self, game: GodEmperor) -> float | None:
        return shown(game, self.clock, self.briefly)


class InWarRoom(Step[GodEmperor]):
    def venue(self, game: GodEmperor) -> str:
        return WAR_VENUE


class AtCourt(Step[GodEmperor]):
    def venue(self, game: GodEmperor) -> str:
        return COURT_VENUE
