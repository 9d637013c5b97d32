"""A table and its connections. It knows the protocol, but nothing of sockets or waiting."""

import hmac
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial

from msgspec import convert, json, structs

from throneroom.engine.codec import to_raw
from throneroom.net import protocol
from throneroom.net.feed import Differ, Feed, Reach
from throneroom.net.protocol import Hosting, Me, Past, Reply, Room, Sitting, Wanted, Welcome
from throneroom.sdk import Refusal, Scene
from throneroom.sdk.chance import ValueWanted
from throneroom.sdk.sight import may_see
from throneroom.table.commands import Claim, Expire, Sit
from throneroom.table.screens import Common, Private
from throneroom.table.seating import Caller, is_code, one_line
from throneroom.table.table import FAULT, Done, Table

_log = logging.getLogger(__name__)


class WrongCode(Refusal):
    pass


class Hub:
    def __init__(self, table: Table, key: str) -> None:
        self.table = table
        self.feeds: list[Feed] = []
        self.hosting = Hosting(table.record.code)
        self.on_done: Callable[[Done], None] = lambda done: None
        self._key = key

    def is_key(self, key: str) -> bool:
        return bool(key) and hmac.compare_digest(key.encode(), self._key.encode())

    def join(self, hello: protocol.Hello, write: Callable[[bytes], None]) -> Feed:
        is_host = self.is_key(hello.key)
        record = self.table.record
        if hello.key and not is_host:
            raise WrongCode("That is not this table's host key.")
        if not is_host and not (
            is_code(hello.code, record.code) or record.seat_with_code(hello.code)
        ):
            raise WrongCode("That is not this table's code. The host's screen shows it.")
        caller = Caller(one_line(hello.name) or ("The host" if is_host else "A guest"), is_host)
        caller.hold(hello.tokens)
        if not hello.name:
            self._name_after_seat(caller)
        feed = Feed(caller, write)
        feed.write(self._welcome)
        self.feeds.append(feed)
        self.publish()
        return feed

    def leave(self, feed: Feed) -> None:
        self.feeds.remove(feed)
        self._count_skips()

    def replace_table(self, table: Table) -> None:
        self.table = table
        vars(self).pop("_welcome", None)
        for feed in self.feeds:
            feed.restart()
            feed.wants_to_see = feed.skips = None
            feed.write(self._welcome)
        self.publish()

    def handle(self, feed: Feed, request: protocol.Request) -> None:
        """The reply follows the frame that shows its effect."""
        try:
            reply = self._answer(feed, request)
        except Refusal as refusal:
            reply = Reply(request.id, refusal.text, refusal.rule)
        except ValueWanted as wanted:
            reply = Reply(request.id, wanted=Wanted(wanted.stream, wanted.possible))
        except Exception:
            _log.exception("%s failed", type(request).__name__)
            reply = Reply(request.id, FAULT)
        feed.send(reply)

    def publish(self, done: Done | None = None) -> None:
        """The one way out for news of the game."""
        table, done = self.table, done or Done()
        differ, now, screens = Differ(), table.clock.now(), table.screens
        reaches = [Reach.of(feed, table) for feed in self.feeds]
        room = to_raw(self._room([reach.seats for reach in reaches]))
        if table.record.open_hands:
            room["open_hands"] = screens.hands
        for feed, reach in zip(self.feeds, reaches, strict=True):
            viewer = reach.viewer
            private = (
                screens.private(viewer) if viewer else screens.shared(reach.seats, reach.phones)
            )
            me = to_raw(self._me(feed, reach))
            parts = {"common": screens.common, "room": room, "me": me, "private": private}
            news = [line for line in done.lines if may_see(viewer, line.to)]
            log = partial(table.journal.lines, viewer, table.journal.last_step, protocol.LOG_LINES)
            feed.update(differ, parts, now, viewer, news, log)
        self.on_done(done)

    def _answer(self, feed: Feed, request: protocol.Request) -> Reply:
        table = self.table
        reach = Reach.of(feed, table)
        reply = Reply(request.id)
        match request:
            case protocol.Do(command_id, command):
                done = table.submit(feed.caller, command_id, command)
                reply.opposite = done.opposite
                if isinstance(command, Sit | Claim):
                    reply.token = table.record.token_for(command_id)
                    feed.caller.hold([reply.token])
                    self._name_after_seat(feed.caller)
                self.publish(done)
            case protocol.Options(_, seat, prompt, action, answers):
                _require_among(seat, reach.seats + reach.phones)
                reply.choice = table.screens.outlook.options(
                    seat, prompt, action, answers, shared_screen=reach.viewer != seat
                )
            case protocol.Look(_, seat):
                if seat is not None:
                    _require_among(seat, reach.may_see)
                feed.wants_to_see = seat
                self.publish()
            case protocol.History(_, moment):
                reply.past = self._past(reach.viewer, moment)
            case protocol.Skip(_, deadline):
                self._vote_to_skip(feed, deadline)
            case protocol.Cards() if feed.caller.is_host:
                reply.seat_codes = table.record.seat_codes
            case protocol.Ping():
                pass
            case _:
                raise Refusal("Only the host can do that.")
        return reply

    def _name_after_seat(self, caller: Caller) -> None:
        """A phone gives its name only on sitting down, and a seat card gives none."""
        for seat, sitter in self.table.record.sitters.items():
            if sitter.on_phone and caller.holds(seat, sitter):
                caller.name = sitter.name or self.table.match.game.name(seat)

    def _past(self, viewer: str | None, moment: int | None) -> Past:
        moments = self.table.journal.moments(viewer)
        moment = len(moments) - 1 if moment is None else min(moment, len(moments) - 1)
        screens = self.table.past(moments[moment])
        hand = screens.private(viewer).get("hand") if viewer else None
        lines = self.table.journal.lines(viewer, moments[moment], protocol.LOG_LINES)
        private = convert({"hand": hand}, Private)
        return Past(moment, len(moments), convert(screens.common, Common), private, lines)

    def _scene(self) -> int | None:
        timed = self.table.match.next_deadline()
        return timed.id if timed and isinstance(timed.step, Scene) else None

    def _vote_to_skip(self, feed: Feed, deadline: int) -> None:
        scene = self._scene()
        if scene is not None and self.table.screens.common["status"]["deadline"] == deadline:
            feed.skips = scene
            self._count_skips()

    def _count_skips(self) -> None:
        """A scene ends early once every seated person who is connected has seen enough."""
        scene, table = self._scene(), self.table
        reaches = [(feed, Reach.of(feed, table)) for feed in self.feeds]
        voters = [(feed, reach) for feed, reach in reaches if feed.skips == scene]
        present = {seat for _, reach in reaches for seat in reach.seats}
        # The big screen speaks for the phones in the room.
        ready = {seat for _, reach in voters for seat in reach.seats + reach.phones}
        agreed = present <= ready and (ready or any(feed.caller.is_host for feed, _ in voters))
        done = None
        if scene is not None and agreed and table.running:
            with suppress(Refusal):  # the scene's own deadline will try again, and report it
                done = table.submit_own(Expire(scene))
        self.publish(done)

    def _room(self, held: list[list[str]]) -> Room:
        record = self.table.record
        online = {seat for seats in held for seat in seats}
        seats = {
            seat: Sitting("bot" if sitter.is_bot else "open")
            if sitter.is_bot or sitter.kind == "open"
            else Sitting("person", sitter.name, seat in online, sitter.on_phone)
            for seat, sitter in record.sitters.items()
        }
        unseated = (f.caller for f, own in zip(self.feeds, held, strict=True) if not own)
        watchers = [caller.name for caller in unseated if not caller.is_host]
        return Room(seats, record.started, record.paused, watchers)

    def _me(self, feed: Feed, reach: Reach) -> Me:
        undo = self.table.record.undo_seat
        may_undo = undo in reach.seats + reach.phones and reach.viewer in (undo, None)
        return Me(
            reach.seats,
            reach.viewer,
            reach.shared,
            undo if may_undo else "",
            skipping=feed.skips is not None and feed.skips == self._scene(),
            hosting=self.hosting if feed.caller.is_host else None,
        )

    @cached_property
    def _welcome(self) -> bytes:
        game, edition = self.table.match.game, self.table.match.edition
        box, record = edition.box, self.table.record
        settings = {
            s.label: s.choices.get(game.options[s.key], game.options[s.key]) for s in box.settings
        }
        seats = [structs.replace(edition.seats[seat], name=game.name(seat)) for seat in game.seats]
        return json.encode(
            Welcome(
                table=record.id,
                code=record.code,
                game=box.id,
                title=box.title,
                credit=box.credit,
                settings=settings,
                seats=seats,
                rules=edition.reference,
                scenery=edition.scenery,
            )
        )


def _require_among(seat: str, seats: list[str]) -> None:
    if seat not in seats:
        raise Refusal("That is not your seat.")
