import json

import aiohttp
import pytest

from tests.app.server.hosted import greeted, hosted, next_of, synchronous
from tests.toys.landlords import LANDLORDS
from throneroom.engine.loaded_game import load_game
from throneroom.protocol import messages
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game, open_game
from throneroom.server import wrong_codes


@pytest.mark.parametrize(
    "text",
    [
        "not json",
        "[]",
        '{"type": "launch"}',
        '{"type": "do", "id": "0123456789abcdef", "command": {"do": "expire", "frame": 1}}',
        '{"type": "history", "id": "h", "moment": 1' + "0" * 40 + "}",
        '{"type": "look", "id": "l", "seat": ' + "[" * 30000 + "}",
        '{"type": "do", "id": "0123456789abcdef", "command": {"do": "chat", "text": "\\ud800"}}',
    ],
    ids=range(7),
)
@synchronous
async def test_a_malformed_message_is_refused_and_the_link_carries_on(text):
    async with hosted() as host:
        link = await greeted(host)
        await link.send_str(text)
        assert "not understood" in (await next_of(link, "reply"))["refusal"]
        await link.send_json({"type": "history", "id": "h"})
        assert (await next_of(link, "reply"))["past"]["moments"] == 1
        assert host.publisher.table.journal.last_step == 0


@synchronous
async def test_an_oversized_message_closes_only_its_own_link():
    async with hosted() as host:
        quiet, loud = await greeted(host), await greeted(host)
        await next_of(loud, "frame")
        await loud.send_str(json.dumps("x" * messages.MOST_MESSAGE_BYTES))
        assert [message async for message in loud] == []
        await quiet.send_json({"type": "history", "id": "h"})
        assert (await next_of(quiet, "reply"))["past"]


@synchronous
async def test_another_version_is_told_so():
    async with hosted() as host:
        link = await greeted(host, version=2, something_new=True)
        assert "same version" in (await next_of(link, "goodbye"))["reason"]


@synchronous
async def test_guessing_codes_is_cut_short():
    async with hosted() as host:
        reasons = [
            (await next_of(await greeted(host, code="GUESS"), "goodbye"))["reason"]
            for _ in range(wrong_codes.WRONG_CODES[0] + 1)
        ]
        assert "not this table's code" in reasons[0]
        assert "Too many" in reasons[-1]
        assert await next_of(await greeted(host, key="key"), "welcome")


@synchronous
async def test_a_page_from_another_site_cannot_connect():
    async with hosted() as host:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await host.session.ws_connect(
                f"http://{host.invitation.address}/table", origin="http://elsewhere.example"
            )


@synchronous
async def test_the_chosen_address_is_opened_remembered_and_closed(tmp_path):
    path = tmp_path / "game.throneroom"
    async with hosted(new_game(load_game(LANDLORDS), [Sitter("here")] * 2, {}, path)) as host:
        await host.share("127.0.0.2")
        address = host.publisher.hosting.address
        assert await next_of(await greeted(host, address), "welcome")
    async with hosted(open_game(path, LANDLORDS)) as host:
        await host.reopen_lan()
        assert await next_of(await greeted(host, address), "welcome")
        await host.share("")
        with pytest.raises(aiohttp.ClientConnectorError):
            await greeted(host, address)
