"""A table and its connections. It knows the protocol, but nothing of sockets or waiting."""

import hmac
import logging
from collections.abc import Callable
from functools import cached_property, partial

from msgspec import convert, json, structs

from throneroom.engine.codec import to_raw
from throneroom.net import protocol
from throneroom.net.feed import Differ, Feed
from throneroom.net.protocol import Hosting, Me, Past, Reply, Room, Sitting, Wanted, Welcome
from throneroom.sdk import Refusal, Scene
from throneroom.sdk.chance import ValueWanted
from throneroom.sdk.sight import may_see
from throneroom.table.commands import Expire, Sit
from throneroom.table.screens import Common, Private
from throneroom.table.seating import Caller, one_line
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
        code = "".join(hello.code.upper().split()).encode()
        if hello.key and not is_host:
            raise WrongCode("That is not this table's host key.")
        if not is_host and not hmac.compare_digest(code, self.table.record.code.encode()):
            raise WrongCode("That is not this table's code. The host's screen shows it.")
        caller = Caller(one_line(hello.name) or ("The host" if is_host else "A guest"), is_host)
        caller.hold(hello.tokens)
        feed = Feed(caller, write)
        feed.write(self._welcome)
        self.feeds.append(feed)
        self.publish()
        return feed

    def leave(self, feed: Feed) -> None:
        self.feeds.remove(feed)
        self.publish()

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
        differ, now = Differ(), table.clock.now()
        held = [table.seats_of(feed.caller) for feed in self.feeds]
        room = to_raw(self._room(held))
        for feed, seats in zip(self.feeds, held, strict=True):
            viewer = _viewer(feed, seats)
            parts = {
                "common": table.screens.common,
                "room": room,
                "me": to_raw(self._me(feed, seats, viewer)),
                "private": table.screens.private(viewer) if viewer else table.screens.shared(seats),
            }
            news = [line for line in done.lines if may_see(viewer, line.to)]
            log = partial(table.journal.lines, viewer, table.journal.last_step, protocol.LOG_LINES)
            feed.update(differ, parts, now, viewer, news, log)
        self.on_done(done)

    def _answer(self, feed: Feed, request: protocol.Request) -> Reply:
        table = self.table
        seats = table.seats_of(feed.caller)
        reply = Reply(request.id)
        match request:
            case protocol.Do(command_id, command):
                done = table.submit(feed.caller, command_id, command)
                reply.opposite = done.opposite
                if isinstance(command, Sit):
                    reply.token = table.record.token_for(command_id)
                    feed.caller.hold([reply.token])
                self.publish(done)
            case protocol.Options(_, seat, prompt, action, answers):
                _require_held(seat, seats)
                shared = _viewer(feed, seats) != seat
                outlook = table.screens.outlook
                reply.choice = outlook.options(seat, prompt, action, answers, shared_screen=shared)
            case protocol.Look(_, seat):
                if seat is not None:
                    _require_held(seat, seats)
                feed.wants_to_see = seat
                self.publish()
            case protocol.History(_, moment):
                reply.past = self._past(_viewer(feed, seats), moment)
            case protocol.Skip(_, deadline):
                self._vote_to_skip(feed, deadline)
            case _:
                raise Refusal("Only the host can do that.")
        return reply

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
        """A scene ends early once every seated person who is connected has seen enough."""
        scene, table = self._scene(), self.table
        if scene is None or table.screens.common["status"]["deadline"] != deadline:
            return
        feed.skips = scene
        voters = [f for f in self.feeds if table.seats_of(f.caller)]
        voters = voters or [f for f in self.feeds if f.caller.is_host]
        agreed = voters and all(voter.skips == scene for voter in voters)
        self.publish(table.submit_own(Expire(scene)) if agreed and table.running else None)

    def _room(self, held: list[list[str]]) -> Room:
        record = self.table.record
        online = {seat for seats in held for seat in seats}
        seats = {
            seat: Sitting("bot" if sitter.is_bot else "open")
            if sitter.is_bot or sitter.kind == "open"
            else Sitting("person", sitter.name, seat in online)
            for seat, sitter in record.sitters.items()
        }
        watchers = [f.caller.name for f, own in zip(self.feeds, held, strict=True) if not own]
        return Room(seats, record.started, record.paused, watchers)

    def _me(self, feed: Feed, seats: list[str], viewer: str | None) -> Me:
        undo = self.table.record.undo_seat
        return Me(
            seats,
            viewer,
            undo if undo in seats and viewer in (undo, None) else "",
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


def _viewer(feed: Feed, seats: list[str]) -> str | None:
    """A connection with one seat sees it. One with several sees none until it asks."""
    if len(seats) == 1:
        return seats[0]
    return feed.wants_to_see if feed.wants_to_see in seats else None


def _require_held(seat: str, seats: list[str]) -> None:
    if seat not in seats:
        raise Refusal("That is not your seat.")
