"""Requests that only read: a move's next question, a hint, the past, cards and secrets."""

from bisect import bisect_right
from collections import Counter

from msgspec import convert, structs

from throneroom.engine.bots.hints import hint
from throneroom.engine.forced import forced_answer
from throneroom.engine.overrides.forms import OverrideForms
from throneroom.protocol import messages
from throneroom.protocol.messages import Past, Reply
from throneroom.protocol.prompts import OVERRIDES
from throneroom.protocol.teaching import Explanation
from throneroom.protocol.views import Common, Private
from throneroom.sdk import CONTROL, Choice, Refusal, listed
from throneroom.sdk.state.log import Line
from throneroom.server.connection import Connection
from throneroom.server.publisher import Publisher
from throneroom.table.handlers.permissions import NOT_YOUR_SEAT
from throneroom.table.story import catching_up
from throneroom.table.story.luck import dice_so_far
from throneroom.table.story.race import story_of
from throneroom.table.table import Table
from throneroom.table.views.rewinding import rewind_warning

MOST_SECRETS = 20_000


def options(publisher: Publisher, connection: Connection, request: messages.Options) -> Reply:
    table, seat, reach = publisher.table, request.seat, connection.reach(publisher.table)
    if request.prompt == OVERRIDES and connection.caller.is_host:
        choice = OverrideForms(table.match).options(request.action, request.answers)
        _name_players(table, choice)
    else:
        require_among(seat, reach.may_see + reach.phones)
        in_public = seat != reach.viewer and reach.reader != CONTROL
        choice = table.views.outlook.options(
            seat,
            request.prompt,
            request.action,
            request.answers,
            shared_screen=in_public,
            look_ahead=True,
        )
        table.half_made[seat] = table.clock.now()
    return Reply(request.id, choice=choice, forced=forced_answer(choice, request.answers, seat))


def give_hint(publisher: Publisher, connection: Connection, request: messages.Hint) -> Reply:
    table = publisher.table
    require_among(request.seat, [connection.reach(table).viewer or ""])
    return Reply(request.id, hint=hint(table.match, table.views.outlook, request.seat))


def explain(publisher: Publisher, connection: Connection, request: messages.Explain) -> Reply:
    table, reach = publisher.table, connection.reach(publisher.table)
    if request.topic == "dice":
        return Reply(request.id, note=dice_so_far(line for _, line in table.journal.public_lines()))
    if request.topic == "resumption":
        return Reply(request.id, note=catching_up.left_off(table, reach.seats, reach.reader))
    require_among(request.seat, reach.seats + reach.phones)
    if request.topic == "withheld":
        in_public = request.seat != reach.viewer
        reasons = table.views.outlook.withheld(request.seat, shared_screen=in_public)
        return Reply(request.id, note=_why_not(reasons, in_public=in_public))
    return Reply(request.id, note=catching_up.since_last_turn(table, request.seat, reach.reader))


def _why_not(reasons: dict[str, str], *, in_public: bool) -> Explanation:
    alike: dict[str, list[str]] = {}
    for action, why in reasons.items():
        alike.setdefault(why, []).append(f"“{action}”")
    lines = [f"{listed(actions)}: {why}" for why, actions in alike.items()]
    lines = lines or ["Everything that can be done at this point has a button."]
    return Explanation(
        "Not just now", lines + ["Open your hand to see your secret moves."] * in_public
    )


def history(publisher: Publisher, connection: Connection, request: messages.History) -> Reply:
    table = publisher.table
    viewer, is_host = connection.reach(table).reader, connection.caller.is_host
    return Reply(request.id, past=_past(table, viewer, request.moment, is_host))


def earlier(publisher: Publisher, connection: Connection, request: messages.Earlier) -> Reply:
    journal, reader = publisher.table.journal, connection.reach(publisher.table).reader
    return Reply(request.id, lines=journal.lines(reader, journal.last_step, request.most))


def own_code(publisher: Publisher, connection: Connection, request: messages.OwnCode) -> Reply:
    """Whoever walked into a role is not told its code, which is its rightful player's way in."""
    record, seat = publisher.table.record, connection.reach(publisher.table).speaker
    if not seat or seat not in record.seat_codes:
        raise Refusal("You have no seat with a code.")
    if record.sitters[seat].walked_in:
        raise Refusal("You took this role without its card. Ask Control for the card.")
    return Reply(request.id, seat_codes={seat: record.seat_codes[seat]})


def recap(publisher: Publisher, connection: Connection, request: messages.Recap) -> Reply:
    table = publisher.table
    if not table.match.game.result:
        raise Refusal("This game is not over yet.")
    story, moments = story_of(table), table.journal.moments(connection.reach(table).reader)
    points = [
        structs.replace(point, moment=bisect_right(moments, point.moment) - 1)
        for point in story.turning_points
    ]
    return Reply(request.id, story=structs.replace(story, turning_points=points))


def seat_codes(publisher: Publisher, connection: Connection, request: messages.SeatCodes) -> Reply:
    """Briefs are of the game as it began, whatever a rehearsal has done to it since."""
    table = publisher.table
    reply = Reply(request.id, seat_codes=table.record.seat_codes)
    if connection.reach(table).reader != CONTROL:
        return reply
    began = max((step - 1 for step, _ in table.journal.commands("start")), default=0)
    first = table.past(began) if table.record.started else table.views
    rules = table.match.loaded.rules
    known = {
        seat: (first if seat in first.match.game.seats else table.views).outlook.known_to(seat)
        for seat in table.match.game.seats
    }
    briefs = {seat: list(rules.brief(game, seat)) for seat, game in known.items()}
    kits = {seat: list(rules.kit(game, seat)) for seat, game in known.items()}
    return structs.replace(reply, briefs=briefs, kits=kits)


def secrets(publisher: Publisher, connection: Connection, request: messages.Secrets) -> Reply:
    """Each line of the log that not everyone has read, and what is special in each brief."""
    table = publisher.table
    journal, name = table.journal, table.match.game.seat_name
    brief, known_to = table.match.loaded.rules.brief, table.views.outlook.known_to
    dealt = [(s, text) for s in table.match.game.seats for text in brief(known_to(s), s)]
    readers, few = Counter(text for _, text in dealt), max(1, len(table.match.game.seats) // 2)
    briefs = [Line(f"{name(s)}: {text}", to=(s,)) for s, text in dealt if readers[text] <= few]
    log = journal.lines(CONTROL, journal.last_step, MOST_SECRETS)
    return Reply(request.id, secrets=[line for line in log if line.to is not None] + briefs)


def label_of(table: Table, value: int | str) -> str:
    card = table.match.loaded.scenery.cards.get(str(value))
    return card.title if card and isinstance(value, str) else table.match.game.name(str(value))


def _name_players(table: Table, choice: Choice) -> None:
    """Add players' names to seats, since Control knows people sooner than their roles."""
    for option in choice.options:
        if (sitter := table.record.sitters.get(option.id)) and sitter.name:
            option.label += f" ({sitter.name})"


def _past(table: Table, viewer: str | None, moment: int | None, is_host: bool) -> Past:
    moments = table.journal.moments(viewer)
    moment = len(moments) - 1 if moment is None else min(moment, len(moments) - 1)
    views = table.past(moments[moment])
    hand = views.private(viewer).get("hand") if viewer else None
    lines = table.journal.lines(viewer, moments[moment], messages.LOG_LINES)
    private = convert({"hand": hand}, Private)
    rewind = rewind_warning(table, views, viewer, moments[moment]) if is_host else ""
    return Past(moment, len(moments), convert(views.common, Common), private, lines, rewind)


def require_among(seat: str, seats: list[str]) -> None:
    if seat not in seats:
        raise Refusal(NOT_YOUR_SEAT)
