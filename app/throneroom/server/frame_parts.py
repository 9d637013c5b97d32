"""Drawing the parts of a frame. What cannot be drawn is left out, and spoils no other part."""

from functools import cached_property
from typing import Any

from msgspec import json, structs

from throneroom.engine.codec import to_raw
from throneroom.protocol import messages
from throneroom.protocol.changes import Pointer
from throneroom.protocol.desk import Desk
from throneroom.protocol.launch import Sitter
from throneroom.protocol.messages import (
    Hosting,
    Knocking,
    Me,
    Room,
    Sitting,
    Welcome,
)
from throneroom.protocol.views import Private
from throneroom.sdk import CONTROL, Hand, Item, Items, Scenery
from throneroom.sdk.state.log import Line
from throneroom.server.connection import Connection, Reach
from throneroom.server.failures import FailureGuard
from throneroom.server.projected import Projected
from throneroom.server.skipping import current_scene
from throneroom.server.staging import Staging
from throneroom.table.names import Names
from throneroom.table.table import Table
from throneroom.table.views.banner import who_is_offline, why_halted
from throneroom.table.views.console import lay_desk
from throneroom.table.views.cues import speaker

NO_HAND = "This part cannot be shown just now. Every move is saved, and the host has been told."


class FrameParts:
    def __init__(self, table: Table, failures: FailureGuard) -> None:
        self.table = table
        self._attempt = failures.attempt
        self._last_room: tuple[Room | None, dict[str, Any]] = None, {}
        self._seats: dict[str, Sitting] = {}
        self._seated: object = None
        """What `_seats` were made from."""
        self._projected = Projected(table)

    @cached_property
    def welcome(self) -> bytes:
        return json.encode(self._welcome())

    def short_welcome(self, fetch: str) -> bytes:
        whole = self._welcome()
        bare = Scenery(whole.scenery.width, whole.scenery.height, "", whole.scenery.surround, {})
        return json.encode(structs.replace(whole, rules=[], terms=[], scenery=bare, fetch=fetch))

    def _welcome(self) -> Welcome:
        game, loaded = self.table.match.game, self.table.match.loaded
        box, record = loaded.box, self.table.record
        settings = {
            s.label: s.choices.get(game.options[s.key], game.options[s.key]) for s in box.settings
        }
        seats = [
            structs.replace(loaded.seats[seat], name=game.role_name(seat)) for seat in game.seats
        ]
        spare = [seat for seat in loaded.seats.values() if seat.id not in game.seats]
        return Welcome(
            table=record.id,
            code=record.code,
            game=box.id,
            title=box.title,
            credit=box.credit,
            settings=settings,
            seats=seats,
            rules=loaded.reference,
            scenery=loaded.scenery,
            spare_seats=spare if game.has_control else [],
            terms=list(loaded.terms.glossary.meanings.values()),
            hints=loaded.rules.gives_hints,
        )

    def desk(self) -> Any:
        views, record = self.table.views, self.table.record
        desk = self._attempt("Drawing the desk", lambda: to_raw(lay_desk(views, record)))
        return to_raw(Desk()) if desk is None else desk

    def room(self, connections: list[Connection], staging: Staging) -> dict[str, Any]:
        table = self.table
        room = self._room(connections)
        room.calling_back, room.seen = staging.calling_back, staging.seen
        awaited = table.views.common["status"].get("waiting_for", [])
        room.halted = why_halted(room)
        room.offline = who_is_offline(room.seats, awaited, table.match.game.seat_name)
        if room != self._last_room[0]:
            self._last_room = room, to_raw(room)
        raw = self._last_room[1]
        if not table.record.open_hands:
            return raw
        hands = self._attempt("Drawing open hands", lambda: table.views.hands)
        return raw | {"open_hands": hands or {}}

    def _room(self, connections: list[Connection]) -> Room:
        held = [connection.reach(self.table).seats for connection in connections]
        record = self.table.record
        online = {seat for seats in held for seat in seats}
        if self._seated != (record.sitters, online):
            self._seated = record.sitters, online
            self._seats = {s: _sitting(who, s in online) for s, who in record.sitters.items()}
        names = Names(record, self.table.match.game.role_name)
        watchers = [
            names.watcher(connection.caller.given_name)
            for connection, own in zip(connections, held, strict=True)
            if not (own or connection.projector or connection.caller.is_host)
        ]
        control = record.hall
        return Room(
            self._seats,
            record.started,
            record.paused,
            watchers,
            control=self.table.match.game.has_control,
            speed=self.table.clock.speed,
            slowed_from=control.speed if control.speed != self.table.clock.speed else 0,
            interval=control.interval,
            announcement=control.announcement,
            free_seating=control.free_seating,
        )

    def me(
        self,
        connection: Connection,
        reach: Reach,
        hosting: Hosting,
        pointer: Pointer | None,
        speaker: str,
    ) -> Me:
        undo = self.table.record.undo_seat
        may_undo = undo in reach.seats + reach.phones and reach.viewer in (undo, None)
        hall, control, for_host = self.table.record.hall, CONTROL in reach.seats, None
        unread, tokens = hall.whispers.get(reach.viewer or "", []), connection.caller.token_hashes
        if connection.caller.is_host:
            for_host = structs.replace(
                hosting,
                control_code=hall.control_code if control else "",
                knocks=[Knocking(knock.id, knock.name) for knock in hall.knocks],
            )
        return Me(
            reach.seats,
            reach.viewer,
            reach.shared,
            curtained=connection.curtained,
            can_undo=undo if may_undo else "",
            skipping=connection.skips is not None and connection.skips == current_scene(self.table),
            hosting=for_host,
            projection=hall.projection if control or connection.projector else None,
            address=hosting.address if connection.projector else "",
            pointer=pointer if connection.projector else None,
            speaking=speaker in reach.seats,
            whispers=list(unread) if reach.on_phone else [],
            knock=next((knock.id for knock in hall.knocks if knock.token_hash in tokens), 0),
        )

    def speaker(self) -> str:
        table = self.table
        return speaker(table.views, table.record.hall, table.real_clock.now())

    def private(self, reach: Reach) -> dict[str, Any]:
        if not reach.viewer:
            return self._shared(reach)
        private, more = self._hand(reach.viewer), []
        if reach.reader != reach.viewer:
            more = self._hand(CONTROL).get("prompts", [])
        elif reach.shared:
            public = self._shared(reach).get("prompts", [])
            more = [p for p in public if p.get("takes_over") and p["seat"] == reach.viewer]
        return private | {"prompts": private.get("prompts", []) + more} if more else private

    def _shared(self, reach: Reach) -> dict[str, Any]:
        doing = f"Drawing the prompts of {reach.seats}"
        return self._attempt(doing, self.table.views.shared, reach.seats, reach.phones) or {}

    def _hand(self, seat: str) -> dict[str, Any]:
        """A seat's hand and prompts. If the hand cannot be drawn, the prompts keep play going."""
        views = self.table.views
        if private := self._attempt(f"Drawing the hand of {seat}", views.private, seat):
            return private
        asked = self._attempt(f"Drawing the prompts of {seat}", views.outlook.prompts, seat)
        bare: dict[str, Any] = to_raw(Private(asked or [], Hand([Items("", [Item(NO_HAND)])])))
        return bare

    def projected(self) -> dict[str, Any]:
        drawn = self._attempt("Drawing the projector", self._projected.common)
        return drawn or self.table.views.common

    def log(self, viewer: str | None) -> list[Line]:
        journal = self.table.journal
        up_to, most = journal.last_step, messages.LOG_LINES
        return self._attempt("Reading the log", journal.lines, viewer, up_to, most) or []


def _sitting(sitter: Sitter, online: bool) -> Sitting:
    if sitter.is_bot or sitter.kind == "open":
        return Sitting("bot" if sitter.is_bot else "open")
    return Sitting("person", sitter.name, online, sitter.on_phone, sitter.kind == "floor")
