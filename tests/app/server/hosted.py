"""A real host on loopback, and bare sockets to it."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

import aiohttp

from tests.toys.landlords import LANDLORDS
from throneroom.engine.loaded_game import load_game
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server.host import Host
from throneroom.server.listening import take_port


def synchronous(test):
    @wraps(test)
    def run(**fixtures):
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # as a host does
            runner.run(test(**fixtures))

    return run


@asynccontextmanager
async def hosted(game=None):
    table, save = game or new_game(load_game(LANDLORDS), [Sitter("here")] * 2, {}, None)
    host = Host(table, save, "key")
    try:
        host.invitation = await host.open(take_port("127.0.0.1", 0))
        async with aiohttp.ClientSession() as host.session:
            yield host
    finally:
        await host.close()


async def greeted(host, address=None, **hello):
    link = await host.session.ws_connect(f"http://{address or host.invitation.address}/table")
    await link.send_json({"type": "hello", "version": 1, "code": host.invitation.code, **hello})
    return link


async def next_of(link, kind):
    while (message := await link.receive_json(timeout=20))["type"] != kind:
        pass
    return message
