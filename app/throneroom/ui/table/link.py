"""The window's line to a table."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from throneroom.client.client import Client, Event, Lost
from throneroom.client.mirror import Screen
from throneroom.client.requests import OnReply, new_id
from throneroom.client.teller import Staged, Teller
from throneroom.lan.addresses import Invitation
from throneroom.protocol import messages
from throneroom.protocol.codes import SEAT_CODE_LENGTH, plain_code
from throneroom.protocol.commands import Act, Claim, Command


class TableLink(QObject):
    """Holds the screen and the open requests. By itself it leads nowhere, for a still picture."""

    welcomed = Signal()
    """A table's first screen has come. It is not repeated when the link merely mends."""
    changed = Signal()
    staged_changed = Signal()
    refused = Signal(str, str)

    welcome: messages.Welcome
    screen: Screen
    """What is to be shown, which is behind the host's while moments are being told."""
    _latest: Screen

    def __init__(self) -> None:
        super().__init__()
        self.lost: Lost | None = None
        self._fresh = False
        self._heard_at = 0.0
        self._waiting: dict[str, OnReply] = {}
        self.staged: Staged | None = None
        self.milliseconds: Callable[[], int] = lambda: int(time.monotonic() * 1000)
        """The clock that moments are told by."""
        self._teller = Teller()
        self._next_beat = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_beat.timeout.connect(self.tell)

    def ask(self, request: messages.Request, on_reply: OnReply | None = None) -> None:
        """With no `on_reply`, a refusal is announced."""
        self._waiting[request.id] = on_reply or self.announce_refusal
        moves_on = isinstance(request, messages.Do) and isinstance(request.command, Act)
        if self.telling and (moves_on or isinstance(request, messages.Skip)):
            self._teller.catch_up()
            self._next_beat.start(0)
        self._send(request)

    def do(self, command: Command, on_reply: OnReply | None = None) -> None:
        self.ask(messages.Do(new_id(), command), on_reply)

    def do_then(self, command: Command, then: Callable[[], object]) -> None:
        """Go on once it is done. A refusal is announced instead."""
        self.do(command, lambda reply: self.announce_refusal(reply) if reply.refusal else then())

    @property
    def idle(self) -> bool:
        return not self._waiting

    @property
    def telling(self) -> bool:
        return self._teller.telling

    def skip_moment(self) -> None:
        self._teller.skip(self.milliseconds())
        self.tell()

    def tell(self) -> None:
        """Show what is due."""
        teller, now = self._teller, self.milliseconds()
        changed = teller.advance(now)
        restaged, self.staged = self.staged is not teller.staged, teller.staged
        if (wait := teller.wait(now)) is not None:
            self._next_beat.start(wait)
        if changed:
            self.screen = teller.shown
            fresh, self._fresh = self._fresh, False
            (self.welcomed if fresh else self.changed).emit()
        if changed or restaged:
            self.staged_changed.emit()
        if seen := teller.seen:
            teller.seen = 0
            self.ask(messages.Seen(new_id(), seen))

    def now(self) -> int:
        """The game clock, reckoned from the host's last word and never from our own date."""
        latest = self._latest
        running = latest.running and not (self.lost or latest.room.calling_back)
        return latest.now + max(0, self._since_heard() - latest.held) * latest.room.speed * running

    def wall_now(self) -> int:
        return self._latest.wall_now + self._since_heard()

    def open_projector(self) -> "TableLink":
        """Another link to the same table, which is sent only what the hall may see."""
        return TableLink()

    def forget_askers(self) -> None:
        """What they asked still goes through, and a refusal of it is announced."""
        self._waiting = dict.fromkeys(self._waiting, self.announce_refusal)

    def close(self) -> None:
        self._waiting.clear()
        self._teller.forget()
        self._next_beat.stop()  # Qt cannot stop it if another thread collects this link

    def receive(self, event: Event) -> None:
        match event:
            case messages.Welcome():
                self._fresh |= event != getattr(self, "welcome", None)
                self.welcome, self._teller = event, Teller()
            case Screen():
                self._latest, self.lost, self._heard_at = event, None, time.monotonic()
                self._teller.receive(event)
                self.tell()
            case messages.Reply():
                self._waiting.pop(event.id, lambda reply: None)(event)
            case Lost():
                self.lost = event
                self._teller.forget()
                if self._teller.advance(self.milliseconds()):
                    self.screen = self._teller.shown
                self.staged = None
                self.changed.emit()
                self.staged_changed.emit()

    def announce_refusal(self, reply: messages.Reply) -> None:
        if reply.refusal:
            self.refused.emit(reply.refusal, reply.rule)

    def _since_heard(self) -> int:
        return int((time.monotonic() - self._heard_at) * 1000)

    def _send(self, request: messages.Request) -> None:
        pass


class NetLink(TableLink):
    """Runs a client in a thread, so that the network never stalls the window."""

    _heard = Signal()

    def __init__(self, invitation: Invitation, name: str, *, projector: bool = False) -> None:
        super().__init__()
        self._closed = False
        self._inbox: deque[Event] = deque()
        self._heard.connect(self._catch_up)
        self._client = Client(invitation, name, self._post, projector=projector)
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._client.run())
        self._thread = threading.Thread(target=self._run, daemon=True)
        if len(plain_code(invitation.code)) == SEAT_CODE_LENGTH and not projector:
            self.do(Claim(invitation.code))

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        super().close()
        self._closed = True
        self._in_thread(self._task.cancel)
        self._thread.join(2)

    def open_projector(self) -> TableLink:
        invitation = Invitation(self._client.invitation.address, self.welcome.code)
        link = NetLink(invitation, "", projector=True)
        link.start()
        return link

    def _post(self, event: Event) -> None:
        self._inbox.append(event)
        self._heard.emit()

    def _catch_up(self) -> None:
        """A hall moves faster than a window can draw, so a run of screens is drawn as one."""
        inbox = self._inbox
        for _ in range(len(inbox)):
            if self._closed or not inbox:
                return
            event = inbox.popleft()
            while isinstance(event, Screen) and inbox and isinstance(later := inbox[0], Screen):
                if event.telling or later.telling or later.room.calling_back:
                    break
                inbox.popleft()
                new_log = event.new_log or later.new_log
                event = replace(
                    later, news=[] if new_log else event.news + later.news, new_log=new_log
                )
            self.receive(event)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.run_until_complete(asyncio.sleep(0))
        self._loop.close()

    def _send(self, request: messages.Request) -> None:
        self._in_thread(lambda: self._client.send(request))

    def _in_thread(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the client has given up, and has said so
            self._loop.call_soon_threadsafe(call)
