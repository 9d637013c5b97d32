"""What someone has missed: since their last turn, or since the game was put away."""

import re

from throneroom.protocol.messages import LOG_LINES
from throneroom.protocol.teaching import Explanation
from throneroom.sdk.state.log import Line
from throneroom.table.table import Table

MOST_LINES = 4


def since_last_turn(table: Table, seat: str, reader: str | None) -> Explanation | None:
    """The lines that concern a seat since it last moved, of those that this reader may read."""
    journal, game = table.journal, table.views.outlook.known_to(None)
    if seat not in game.seats or (moved := journal.last_move(seat, reader)) is None:
        return None
    names = {game.name(seat), game.seat_name(seat), game.role_name(seat)}
    named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def concerns(line: Line) -> bool:
        staged = line.moment is not None and seat in line.moment.who
        return staged or seat in (line.to or ()) or bool(named.search(line.text))

    lines = _events(journal.lines(reader, journal.last_step, LOG_LINES, after=moved))
    lines = [line for line in lines if concerns(line)]
    told = [line.text for line in lines]
    if len(told) > MOST_LINES:  # the latest stay, and before all those that only this seat was told
        kept = sorted(range(len(lines)), key=lambda n: bool(lines[n].to))[1 - MOST_LINES :]
        told = [f"The log has {len(told) - len(kept)} more.", *(told[n] for n in sorted(kept))]
    whose = "your" if reader == seat else f"{game.seat_name(seat)}'s"
    return Explanation(f"Since {whose} last turn", told) if told else None


def left_off(table: Table, seats: list[str], reader: str | None) -> Explanation | None:
    """For those who have already played in this game: the round, and the last things to happen."""
    journal = table.journal
    if table.match.game.result or all(journal.last_move(s, reader) is None for s in seats):
        return None
    lines = _events(journal.lines(reader, journal.last_step, 10 * MOST_LINES))
    title = ": ".join(filter(None, ["Where you left off", table.views.view.round]))
    return Explanation(title, [line.text for line in lines[-MOST_LINES:]])


def _events(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not (line.heading or line.speaker)]
