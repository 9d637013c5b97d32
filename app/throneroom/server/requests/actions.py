"""Requests that change the table, or what one connection is shown."""

from throneroom.protocol import messages
from throneroom.protocol.commands import Chat, Claim, Forget, Knock, Sit
from throneroom.protocol.messages import Reply
from throneroom.server import curtains
from throneroom.server.connection import NOBODY, Connection
from throneroom.server.publisher import Publisher
from throneroom.server.requests.queries import require_among
from throneroom.server.skipping import current_scene
from throneroom.server.speaker_names import signature
from throneroom.table.record import token_hash


def do(publisher: Publisher, connection: Connection, request: messages.Do) -> Reply | None:
    table, command, caller = publisher.table, request.command, connection.caller
    if isinstance(command, Forget) and command.seat not in connection.reach(table).seats:
        return None  # there is nothing to save, or to tell anyone
    if isinstance(command, Claim) and not table.journal.has(request.id):
        connection.wrong_codes.allow(command.code)
        if not table.record.seat_with_code(command.code):
            connection.wrong_codes.count_wrong(command.code)
    caller.name = signature(table, connection, chatting=isinstance(command, Chat))
    old_code, was = table.record.hall.control_code, (table.journal.last_step, caller.token_hashes)
    done = table.submit(caller, request.id, command)
    reply = Reply(request.id, opposite=done.opposite)
    if isinstance(command, Sit | Claim | Knock):
        reply.token = table.record.token_for(request.id)
        caller.hold([reply.token])
        sitters, hashed = table.record.sitters.items(), token_hash(reply.token)
        reply.seat = next((s for s, sitter in sitters if hashed in sitter.token_hashes), "")
        connection.phone |= command.on_phone
        if connection.phone:
            connection.wants_to_see = None
    if table.record.hall.control_code != old_code:
        publisher.shut_out_control(but=connection)
    if was != (table.journal.last_step, caller.token_hashes):  # or else it was only repeated
        publisher.publish(done)
    return reply


def look(publisher: Publisher, connection: Connection, request: messages.Look) -> None:
    if request.seat is not None:
        require_among(request.seat, connection.reach(publisher.table).may_see)
    connection.wants_to_see = request.seat or NOBODY
    if connection.missed and request.seat is None and not request.curtain:
        connection.calling_back, connection.missed = True, False
    else:
        curtains.draw(publisher.table, connection, request.curtain and request.seat is not None)
    if publisher.staging.calling_back or connection.calling_back:
        publisher.publish()
    publisher.catch_up(connection)


def seen(publisher: Publisher, connection: Connection, request: messages.Seen) -> None:
    if request.telling == publisher.staging.number != connection.seen:
        connection.seen = request.telling
        publisher.count_skips()


def skip(publisher: Publisher, connection: Connection, request: messages.Skip) -> None:
    scene = current_scene(publisher.table)
    is_new = scene not in (None, connection.skips)
    if is_new and publisher.table.views.common["status"]["deadline"] == request.deadline:
        connection.skips = scene
        publisher.count_skips()


def clear_trouble(publisher: Publisher, connection: Connection, request: messages.Noted) -> None:
    publisher.tell_host("")
