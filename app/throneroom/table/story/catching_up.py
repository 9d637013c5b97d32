"""What someone has missed: since their last turn, or since the game was put away."""

import re

from throneroom.protocol.messages import LOG_LINES
from throneroom.protocol.teaching import Explanation
from throneroom.sdk.state.log import Line
from throneroom.table.table import Table

MOST_LINES = 4


def since_last_turn(table: Table, seat: str, reader: str | None) -> Explanation | None:
    """What others have done to a seat, and the big events, of those that this reader may read.

    As its turn comes it is told what was staged in its whole absence, though it may have passed on
    a question meanwhile. All else is told only if it followed the seat's last move.
    """
    journal, game = table.journal, table.views.outlook.known_to(None)
    if seat not in game.seats:
        return None
    since, lines = journal.last_move(seat, reader), []
    if table.views.view.turn == seat and (away := table.away_since.get(seat)) is not None:
        since = max(away, since or 0)
        earlier = journal.lines(reader, since, LOG_LINES, after=away)
        lines = [line for line in earlier if line.moment or line.news]
    if since is None:
        return None
    lines += journal.lines(reader, journal.last_step, LOG_LINES, after=since)
    named = re.compile(rf"(?<!\w){re.escape(game.name(seat))}(?!\w)")

    def weight(line: Line) -> int:
        return 4 * (seat in (line.to or ())) + 2 * _befalls(line, seat, named) + _is_big(line)

    lines = [line for line in _events(lines) if weight(line)]
    told = [line.text for line in lines]
    if len(told) > MOST_LINES:  # the weightiest stay, and of equals the latest
        kept = sorted(range(len(lines)), key=lambda n: weight(lines[n]))[1 - MOST_LINES :]
        told = [f"The log has {len(told) - len(kept)} more.", *(told[n] for n in sorted(kept))]
    whose = "your" if reader == seat else f"{game.seat_name(seat)}'s"
    return Explanation(f"Since {whose} last turn", told) if told else None


def _befalls(line: Line, seat: str, named: re.Pattern[str]) -> bool:
    """Whether it is done to the seat, and not by it.

    A plain line has only its words to go by. The seat is its doer if it opens the line or follows
    "of", and only one of a list if it comes after a colon.
    """
    mention, moment = named.search(line.text), line.moment
    before = line.text[: mention.start()] if mention else ""
    if not moment:
        return bool(before) and ":" not in before and not before.endswith(" of ")
    if moment.who[:1] == (seat,) and (moment.dice or (mention and not before)):
        return False
    if moment.who == (seat,) and moment.weight == "glance":
        return False
    ends = [end for each in moment.transfers for end in (each.giver, each.taker)]
    staged = seat in (*moment.who, *ends, *(side.seat for side in moment.sides))
    return staged or bool(mention and ":" not in before)


def _is_big(line: Line) -> bool:
    """A throw, a card or a payment is staged for those who watch, but is no news afterwards."""
    moment = line.moment
    if not moment or line.news:
        return line.news
    routine = moment.dice or moment.cards or moment.transfers
    return moment.weight == "climax" or (moment.weight == "event" and not routine)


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
