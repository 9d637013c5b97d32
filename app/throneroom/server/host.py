"""The hosting process: one table, its save, its ports and its bots."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from throneroom.lan.addresses import LOOPBACK, Invitation, own_addresses
from throneroom.lan.discovery import Beacon
from throneroom.protocol import messages
from throneroom.protocol.address import Address
from throneroom.protocol.commands import Listen
from throneroom.saves.games import new_game
from throneroom.saves.savefile import SaveFile
from throneroom.sdk import Refusal
from throneroom.server.backups import Backups
from throneroom.server.listening import take_any_port
from throneroom.server.phone.page_files import add_page
from throneroom.server.publisher import Publisher
from throneroom.server.requests.registry import handle_in_process
from throneroom.server.sockets import Sockets
from throneroom.system import folders
from throneroom.system.awake import Awake
from throneroom.table.autopilot import Autopilot
from throneroom.table.table import Done, Table

MOST_TOLD_AT_ONCE, PRESENCE_SECONDS = 12, 0.5
"""A crowd hears of arrivals in batches, or 45 phones that wake would cost 4,000 frames."""
IDLE_SECONDS = 10
"""A hall has few connections to spare, but on weak Wi-Fi a first request can take seconds."""

_log = logging.getLogger(__name__)


class Host:
    def __init__(self, table: Table, save: SaveFile, window_key: str = "", pace: float = 1) -> None:
        self.publisher = Publisher(table, window_key)
        self.publisher.on_done = self._after_change
        self.publisher.on_presence = self._tell_of_presence
        self._presence = asyncio.Event()
        self.backups = Backups(self.publisher, save)
        self.on_new_key: Callable[[str], object] = lambda key: None
        self._key = self.publisher.key
        self.publisher.staging.pace = pace
        self._autopilot = Autopilot(table, pace)
        self._changed = asyncio.Event()
        self._sockets = Sockets(self.publisher, partial(handle_in_process, self))
        self._beacon = Beacon()
        self._awake = Awake()
        self._lan: web.SockSite | None = None
        app = web.Application()
        add_page(app)
        app.router.add_get(messages.PATH, self._sockets.serve)
        app.router.add_get(f"{messages.DOWNLOADS_PATH}/{{digest}}", self._download)
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.5, keepalive_timeout=IDLE_SECONDS
        )

    async def open(self, listener: socket.socket) -> Invitation:
        """Start answering. A listener that is not on 127.0.0.1 is announced to the LAN."""
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        address = _advertised(listener)
        if address.host != LOOPBACK:
            await self._announce(address)
        return Invitation(address, self.publisher.table.record.code, self._key)

    async def reopen_lan(self) -> None:
        """Listen where this game's guests last found it."""
        if lan := self.publisher.table.record.lan:
            try:
                await self.share(lan.host)
            except Refusal as refusal:
                hosting, closed = self.publisher.hosting, "The table could not reopen to the LAN."
                hosting.trouble = f"{hosting.trouble} {closed} {refusal.text}".strip()

    async def share(self, host: str) -> None:
        """Open the table to the LAN on one of our addresses, or with none close it."""
        was = self.publisher.table.record.lan
        if self._lan and was and was.host == host:
            return
        listener = take_any_port(host, was.port if was else None) if host else None
        await self._beacon.withdraw()
        if self._lan:
            await self._lan.stop()
            self._lan = None
            self._sockets.cut_off(lambda connection: not connection.caller.is_host)
        self.publisher.hosting.address = ""
        if was:
            self.publisher.hosting.trouble = ""
        if listener:
            self._lan = web.SockSite(self._runner, listener)
            await self._lan.start()
            await self._announce(_advertised(listener))
        else:
            await self._awake.let_go()
            self.publisher.publish(self.publisher.table.submit_own(Listen("", 0)))

    async def set_pace(self, pace: float) -> None:
        self.publisher.staging.pace = self._autopilot.pace = pace

    async def save_elsewhere(self, path: str) -> None:
        self.backups.move_to(Path(path).absolute())

    async def keep_spare_in(self, folder: str) -> None:
        await self.backups.keep_spare_in(folder)

    async def play_again(self, abandon: bool) -> None:
        old, game = self.publisher.table, self.publisher.table.match.game
        if not (game.result or abandon):
            raise Refusal("This game is not over yet.")
        loaded, beside = old.match.loaded, self.backups.save.path
        table, save = new_game(
            loaded,
            list(old.record.sitters.values()),
            game.options,
            beside and folders.new_save(loaded.box.id, beside.parent),
            control=game.has_control,
            mirror=game.mirrors,
            open_hands=old.record.open_hands,
            following=old.record,
            lengths=game.umpiring.lengths,
            deal=old.record.hall.deal if abandon or old.record.hall.rehearsal else None,
        )
        self.backups.save.close()
        self.backups.keep(save)
        self._autopilot = Autopilot(table, self.publisher.staging.pace)
        self.publisher.replace_table(table)

    async def play(self) -> None:
        """Run the clock and the bots, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.backups.run())
            tasks.create_task(self._tell_a_crowd_of_presence())
            while True:
                self._changed.clear()
                wait = self._autopilot.wait()
                if wait == 0:
                    self.publisher.publish(self._autopilot.step())
                    await asyncio.sleep(0.001)  # people's messages come before the next bot move
                else:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await self._changed.wait()

    async def close(self) -> None:
        await self._beacon.withdraw()
        self.publisher.tell_phones_it_is_closed()
        self._sockets.cut_off(lambda connection: True)
        await self._runner.cleanup()
        await self.backups.copy_if_changed()
        self.publisher.downloads.close()
        self.backups.save.close()
        await self._awake.let_go()

    async def _download(self, request: web.Request) -> web.Response:
        if file := await self.publisher.downloads.find(request.path):
            return file.answer(request)
        raise web.HTTPNotFound

    def _tell_of_presence(self) -> None:
        if len(self.publisher.connections) > MOST_TOLD_AT_ONCE:
            self._presence.set()
        else:
            self.publisher.publish()

    async def _tell_a_crowd_of_presence(self) -> None:
        while await self._presence.wait():
            await asyncio.sleep(PRESENCE_SECONDS)
            self._presence.clear()
            self.publisher.publish()

    def _after_change(self, done: Done) -> None:
        self._autopilot.saw(done)
        self._changed.set()
        if self._key != self.publisher.key:
            self._key = self.publisher.key
            self.on_new_key(self._key)

    async def _announce(self, address: Address) -> None:
        self.publisher.hosting.may_sleep = not await self._awake.hold()
        table = self.publisher.table
        self.publisher.hosting.address = str(address)
        try:
            await self._beacon.announce(address, table.record.id, table.match.loaded.box.title)
        except Exception as error:
            _log.warning("The table cannot be announced: %r", error)
            self.publisher.hosting.trouble = "Lobbies will not list this table: type its address."
        moved = table.record.lan != address
        self.publisher.publish(
            table.submit_own(Listen(address.host, address.port)) if moved else None
        )


def _advertised(listener: socket.socket) -> Address:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = next(iter(own_addresses()), LOOPBACK)
    return Address(host, port)
