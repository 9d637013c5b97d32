"""One WebSocket's life on the host: the greeting, then requests until it closes."""

import asyncio
import struct
import zlib
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web
from msgspec import json

from throneroom.protocol import messages
from throneroom.sdk import Refusal
from throneroom.server.admission import WrongCode, has_credentials
from throneroom.server.connection import Connection
from throneroom.server.flood_limits import HISTORY_SHARE, AddressLimits, ConnectionLimits, SlowLane
from throneroom.server.publisher import Publisher
from throneroom.server.requests.registry import refuse
from throneroom.server.wrong_codes import LockedOut

HEARTBEAT_SECONDS = 4
GREETING_SECONDS = 10
MOST_UNREAD_BYTES = 32_000_000
MOST_CONNECTIONS_FROM_ONE_ADDRESS = 200
REFUSED_SECONDS = 0.002
"""A connection that is over a limit waits this long, since even refusing it takes time."""
WORTH_DEFLATING = range(1000, 1_000_000)
"""In bytes. Less fits in one packet anyway, and more is a scan, which would only stall the host."""
_TEXT = 0x80 | WSMsgType.TEXT
_DEFLATED = 0x40


class Sockets:
    def __init__(
        self,
        publisher: Publisher,
        handle: Callable[[Connection, messages.Request], Awaitable[None]],
    ) -> None:
        self._publisher = publisher
        self._handle = handle
        self._addresses: defaultdict[str | None, AddressLimits] = defaultdict(AddressLimits)
        self._history = SlowLane(HISTORY_SHARE)
        self._connections: Counter[str | None] = Counter()
        self._open: dict[Connection, web.Request] = {}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        if origin and urlsplit(origin).netloc != request.host:
            raise web.HTTPForbidden(text="Pages from other sites cannot join this table.")
        if self._connections[request.remote] >= MOST_CONNECTIONS_FROM_ONE_ADDRESS:
            raise web.HTTPTooManyRequests(text="This device has too many connections.")
        self._connections[request.remote] += 1
        try:
            return await self._serve(request)
        finally:
            self._connections[request.remote] -= 1

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=messages.MOST_MESSAGE_BYTES,
            timeout=1,
        )
        await socket.prepare(request)
        write = partial(_write, request, socket)
        with suppress(ConnectionError):
            try:
                connection = await self._greet(request, socket, write)
            except Refusal as refusal:
                retry = refusal.seconds if isinstance(refusal, LockedOut) else 0
                await socket.send_str(json.encode(messages.Goodbye(refusal.text, retry)).decode())
            else:
                await self._converse(request, socket, connection)
            await socket.close()
        return socket

    def cut_off(self, whom: Callable[[Connection], bool]) -> None:
        for connection, request in self._open.items():
            if whom(connection) and request.transport:
                request.transport.abort()

    async def _greet(
        self, request: web.Request, socket: web.WebSocketResponse, write: Callable[[bytes], None]
    ) -> Connection:
        try:
            first = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        except TimeoutError:
            raise Refusal("No greeting came.") from None
        hello = messages.read_request(first.data) if first.type is WSMsgType.TEXT else None
        if not isinstance(hello, messages.Hello):
            raise Refusal("The first message must be a hello.")
        if has_credentials(self._publisher.table, self._publisher.key, hello):
            return self._publisher.join(hello, write)
        wrong_codes = self._addresses[request.remote].wrong_codes
        wrong_codes.allow(hello.code)
        try:
            return self._publisher.join(hello, write)
        except WrongCode:
            wrong_codes.count_wrong(hello.code)
            raise

    async def _converse(
        self,
        request: web.Request,
        socket: web.WebSocketResponse,
        connection: Connection,
    ) -> None:
        self._open[connection] = request
        connection.hang_up = partial(_hang_up, request)
        connection.caller.address = request.remote or ""
        address = self._addresses[request.remote]
        connection.wrong_codes, limits = address.wrong_codes, ConnectionLimits(connection, address)
        try:
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    await self._read(connection, message.data, limits)
                    await asyncio.sleep(0)  # a flood from one client must not starve the rest
        finally:
            del self._open[connection]
            self._publisher.leave(connection)

    async def _read(
        self, connection: Connection, data: str | bytes, limits: ConnectionLimits
    ) -> None:
        try:
            request = messages.read_request(data)
        except messages.Malformed as error:
            connection.send(messages.Reply(error.request_id, error.text))
            return
        if isinstance(request, messages.Hello):
            connection.send(messages.Reply("", "You have said hello already."))
            return
        try:
            limits.charge(self._publisher.table, request)
        except Refusal as refusal:
            refuse(self._publisher, connection, request, refusal.text)
            await asyncio.sleep(REFUSED_SECONDS)
            return
        costly = isinstance(request, messages.History | messages.Earlier)
        rationed = costly and not connection.caller.is_host
        async with self._history.turn() if rationed else nullcontext():
            await self._handle(connection, request)


def _write(request: web.Request, socket: web.WebSocketResponse, text: bytes) -> None:
    """Frame a text and hand it straight to the transport: a task for each client costs double."""
    transport, kind = request.transport, _TEXT
    if transport is None or transport.is_closing() or socket.closed:
        return
    if transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
        transport.abort()  # it has stopped reading, and will catch up when it rejoins
        return
    if socket.compress and len(text) in WORTH_DEFLATING:
        text, kind = _deflated(text, socket.compress), _TEXT | _DEFLATED
    if (size := len(text)) < 126:
        transport.write(struct.pack("!BB", kind, size) + text)
    elif size < 2**16:
        transport.write(struct.pack("!BBH", kind, 126, size) + text)
    else:
        transport.write(struct.pack("!BBQ", kind, 127, size) + text)


def _deflated(text: bytes, window_bits: int) -> bytes:
    """As RFC 7692 has it. Each message stands alone, so a connection keeps no compressor."""
    deflater = zlib.compressobj(3, wbits=-window_bits)
    return (deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH))[:-4]


def _hang_up(request: web.Request) -> None:
    """Close a connection once its last words are out."""
    if request.transport:
        request.transport.close()
