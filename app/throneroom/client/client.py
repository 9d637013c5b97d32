"""A connection to a table that mends itself. It has no Qt, and names no game."""

import asyncio
import errno
import random
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

import aiohttp
import msgspec

from throneroom.client.mirror import Mirror, Screen
from throneroom.client.tickets import Ticket, find_ticket
from throneroom.lan.addresses import LOOPBACK, Invitation
from throneroom.lan.permission import advice
from throneroom.protocol import messages
from throneroom.protocol.address import Address
from throneroom.protocol.codes import is_code

CONNECT_SECONDS = 6
RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 4
QUIET_SECONDS = 2
"""The host hangs up on silence, and its ping can be stuck behind a long welcome."""
UNREADABLE = msgspec.DecodeError, RecursionError

_messages: msgspec.json.Decoder[messages.Message] = msgspec.json.Decoder(messages.Message)


@dataclass(frozen=True)
class Lost:
    """The link is down. Unless it is `final`, the client keeps trying."""

    why: str
    final: bool
    retry_in: float = 0
    """If the host has said when."""


Event: TypeAlias = messages.Welcome | Screen | messages.Reply | Lost


class Client:
    def __init__(
        self,
        invitation: Invitation,
        name: str,
        tell: Callable[[Event], None],
        *,
        projector: bool = False,
    ) -> None:
        self._projector = projector
        self.invitation = invitation
        self._tell = tell
        self._ticket = find_ticket(invitation.code, name) or Ticket(
            invitation.code, name, invitation.address
        )
        self._unanswered: dict[str, messages.Request] = {}
        self._outbox: asyncio.Queue[messages.Request] = asyncio.Queue()
        self._mirror = Mirror()
        self._welcomed = False
        self._patience = RETRY_SECONDS
        self._control_code = ""
        """For Control that came in by a link, whose key is replaced along with this code."""

    def send(self, request: messages.Request) -> None:
        """It is sent again after a reconnection until it is answered."""
        self._unanswered[request.id] = request
        self._outbox.put_nowait(request)

    async def run(self) -> None:
        """Until cancelled, turned away, or the very first attempt fails."""
        async with aiohttp.ClientSession() as session:
            while True:
                address = self.invitation.address
                try:
                    lost = await self._connect(session, address)
                except (aiohttp.ClientError, OSError, *UNREADABLE) as error:
                    lost = Lost(explain(address, error), final=not self._welcomed)
                self._tell(lost)
                if lost.final:
                    return
                await asyncio.sleep(lost.retry_in or self._patience * random.uniform(0.5, 1))
                self._patience = min(2 * self._patience, LONGEST_RETRY_SECONDS)

    async def _connect(self, session: aiohttp.ClientSession, address: Address) -> Lost:
        url = f"http://{address}{messages.PATH}"
        deflate = 0 if address.host == LOOPBACK else 15
        async with asyncio.timeout(CONNECT_SECONDS):
            link = await session.ws_connect(
                url, heartbeat=4, compress=deflate, max_msg_size=64 * 2**20
            )
        ticket = self._ticket
        hello = messages.Hello(
            messages.VERSION,
            self._control_code or self.invitation.code,
            ticket.name,
            self.invitation.key,
            ticket.tokens,
            self._projector,
        )
        self._outbox = asyncio.Queue()
        for request in self._unanswered.values():
            self._outbox.put_nowait(request)
        sender = asyncio.create_task(self._send_all(link, hello))
        try:
            async for data in link:
                if data.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = _messages.decode(data.data)
                if isinstance(message, messages.Goodbye):
                    why = f"{address} turned us away. {message.reason}"
                    return Lost(why, final=not message.retry, retry_in=message.retry)
                self._receive(message)
        finally:
            sender.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(link.close(), 0.3)
        return Lost(f"The connection to {address} was lost.", final=not self._welcomed)

    async def _send_all(self, link: aiohttp.ClientWebSocketResponse, hello: messages.Hello) -> None:
        with suppress(ConnectionError, aiohttp.ClientError):
            await link.send_str(msgspec.json.encode(hello).decode())
            while True:
                try:
                    async with asyncio.timeout(QUIET_SECONDS):
                        request = await self._outbox.get()
                except TimeoutError:
                    await link.pong()
                else:
                    await link.send_str(msgspec.json.encode(request).decode())

    def _receive(self, message: messages.Welcome | messages.Update | messages.Reply) -> None:
        if isinstance(message, messages.Update):
            screen = self._mirror.apply(message)
            if screen.me.hosting and self.invitation.key:
                self._control_code = screen.me.hosting.control_code
            elif screen.me.hosting:
                self._follow_code(screen.me.hosting.control_code)
            self._tell(screen)
            return
        if isinstance(message, messages.Welcome):
            self._welcomed, self._mirror = True, Mirror()
            self._patience = RETRY_SECONDS
            self._ticket.table, self._ticket.title = message.table, message.title
            self._ticket.address = self.invitation.address
            self._keep_ticket()
        else:
            self._unanswered.pop(message.id, None)
            if message.token:
                self._ticket.tokens = [*self._ticket.tokens[-50:], message.token]
                self._keep_ticket()
        self._tell(message)

    def _follow_code(self, code: str) -> None:
        """Control that came in by its code, and has replaced it, must be able to come back."""
        if not is_code(self.invitation.code, code):
            self.invitation, self._ticket.code = replace(self.invitation, code=code), code
            self._keep_ticket()

    def _keep_ticket(self) -> None:
        if not (self.invitation.key or self._projector):
            with suppress(OSError):  # play goes on; only returning after a restart is lost
                self._ticket.keep()


def explain(address: Address, error: Exception) -> str:
    """Name the address tried and the likely cause."""
    cause = getattr(error, "os_error", error)
    if isinstance(error, aiohttp.WSServerHandshakeError | aiohttp.ServerDisconnectedError):
        return f"Something answers at {address}, but it is not a Throneroom table. Check the port."
    if isinstance(error, UNREADABLE):
        return f"{address} runs another version of Throneroom. Install the same one on both."
    if isinstance(cause, socket.gaierror):
        return f"No computer called {address.host} was found. Try its number, such as 192.168.1.20."
    if isinstance(cause, ConnectionRefusedError):  # whose number is another on Windows
        return (
            f"No table is open at {address}. Check the address, that the host has opened the "
            "table to the LAN, and that the host's firewall allows Throneroom."
        )
    if getattr(cause, "errno", None) == errno.EHOSTUNREACH and advice().if_unreachable:
        return f"{address} cannot be reached. {advice().if_unreachable} Then check the address."
    return (
        f"There was no answer from {address}. Check the address. The host's firewall may be "
        "blocking Throneroom, or you may be on another network: guest Wi-Fi often keeps devices "
        "apart."
    )
