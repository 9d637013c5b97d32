"""A shared screen whose room has looked away: when its hand closes, and the room is called back."""

from typing import Any

from throneroom.server.connection import NOBODY, Connection
from throneroom.table.table import Table


def draw(table: Table, connection: Connection, curtained: bool) -> None:
    """Note a `look`. One that is not behind a curtain says that the room is watching again."""
    reach = connection.reach(table)
    connection.curtained = curtained and reach.shared and not table.record.open_hands
    connection.calling_back = connection.missed = False
    connection.asked = _asked_of(table, reach.viewer) if connection.curtained else []


def follow(table: Table, connection: Connection, *, public: bool, news: bool) -> bool:
    """After a change. Says whether an open hand has just been put away.

    It is, when something `public` begins, or when its seat has done what was wanted of it and
    nothing more is wanted in secret. The room is then called back, unless another curtain is due.
    """
    reach = connection.reach(table)
    if not reach.shared:
        draw(table, connection, False)
        return False
    awaited = _awaited(table.views.shared(reach.seats, []))
    in_secret = [prompt["seat"] for prompt in awaited if not prompt.get("offers")]
    closed = False
    if seat := reach.viewer:
        was, connection.asked = connection.asked, _asked_of(table, seat)
        closed = public or (was != connection.asked and seat not in in_secret)
        connection.missed = not closed and seat not in in_secret and (connection.missed or news)
        if not closed:
            return False
        connection.wants_to_see = NOBODY
    connection.calling_back |= public or not awaited or len(in_secret) < len(awaited)
    return closed


def _asked_of(table: Table, seat: str | None) -> list[str]:
    return [prompt["id"] for prompt in _awaited(table.views.private(seat))] if seat else []


def _awaited(private: dict[str, Any]) -> list[dict[str, Any]]:
    return [prompt for prompt in private.get("prompts", []) if prompt["awaited"]]
