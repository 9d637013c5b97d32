"""The month at a table that mirrors a physical one: its clock, and the calendar's doings."""

from collections.abc import Mapping

from throneroom.sdk import Ask, MirroredPhase, Refusal, action
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules import clock, throne
from throneroom_god_emperor.rules.month.sequence import move_court, spread_rumors
from throneroom_god_emperor.state import RUMOR, GodEmperor

PHASES = ("Ceremony", "Planning", "Movement", "Action", "Return")
SLOWEST_ROOM = ("Schemes", "Minions", "Advancement", "Protection", "Attack", "Complete")
NOBODY = "nobody"


def timetable(game: GodEmperor) -> dict[str, float]:
    if not game.mirrors:
        return clock.timetable(game)
    return {phase: seconds for phase in PHASES if (seconds := _seconds(game, phase))}


def _seconds(game: GodEmperor, phase: str) -> float | None:
    if game.options["clock"] == "off":
        return None
    parts = SLOWEST_ROOM if phase == "Action" else (phase,)
    return sum(clock.allowed(game, part) or clock.PHASES[part] for part in parts)


class MirroredMonth(MirroredPhase[GodEmperor]):
    def phases(self, game: GodEmperor) -> Mapping[str, float | None]:
        return {phase: _seconds(game, phase) for phase in PHASES}

    def open_round(self, game: GodEmperor) -> None:
        game.month += 1

    def open_phase(self, game: GodEmperor) -> None:
        game.log(f"Month {game.month}: {self.phase(game)}", heading=True)

    def close_round(self, game: GodEmperor) -> bool:
        if game.month >= game.months:
            throne.declare_winner(game)
        return game.month >= game.months

    @action("GE-22", "The Court travels")
    def travel(self, game: GodEmperor, ask: Ask) -> None:
        host = game.schedule[game.month - 1]
        if game.throne.court_stays or host == game.court:
            raise Refusal("The Court is where it should be.")
        self.once(game, ask, "court", f"To {game.name(host)}, with its Immortals")
        move_court(game)

    @action("GE-19", "Spread the Rumors")
    def rumors(self, game: GodEmperor, ask: Ask) -> None:
        if len(game.pieces.find(RUMOR)) >= game.components.numbers.most_rumors:
            raise Refusal("Every Rumor is out.")
        self.once(game, ask, "rumors", "At random")
        spread_rumors(game)

    @action("GE-5", "Crown a Sovereign")
    def enthrone(self, game: GodEmperor, ask: Ask) -> None:
        sitting = game.throne.sovereign or NOBODY
        heirs = [heir for heir in (*game.nobles, GOD_EMPEROR, NOBODY) if heir != sitting]
        heir = ask.one("Who reigns now?", heirs)
        coup = heir in game.nobles and ask.yes("How?", "By force of arms", "In peace")
        ask.commit()
        game.throne.court_stays |= coup
        if heir == NOBODY:
            throne.vacate(game, "The reign is over", "GE-5")
        else:
            why = "by force of arms" if coup else "before the Court"
            throne.crown(game, heir, "GE-24" if coup else "GE-5", why, by_force=coup)
