"""The timetable of a megagame, and the clock that a small table may ask for."""

from throneroom_god_emperor.state import GodEmperor

WAR_VENUE = "War Room"

# Favors are played on the sheet, so Orders has their two minutes too. Each battle is timed apart.
WAR_PHASES = {"Orders": 420, "Move": 60, "Battle": 20, "Rewards": 60}
PHASES = {**WAR_PHASES, "Return": 60}


def timetable(game: GodEmperor) -> dict[str, float]:
    return {phase: seconds for phase in PHASES if (seconds := allowed(game, phase))}


def allowed(game: GodEmperor, phase: str) -> float | None:
    """How long people have to decide."""
    clock = game.options["clock"]
    if clock == "off" or (clock == "usual" and not game.hall):
        return None
    return 60 * int(clock) if clock != "usual" and phase == "Orders" else PHASES[phase]


def shown(game: GodEmperor, phase: str, briefly: float) -> float:
    """How long a scene stays up. A hall takes longer to look."""
    return (game.hall and allowed(game, phase)) or briefly
