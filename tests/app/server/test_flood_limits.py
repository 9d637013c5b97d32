import asyncio
import secrets
from dataclasses import replace

import aiohttp
import pytest

from tests.app.server.hosted import greeted, hosted, next_of, synchronous
from tests.faults.hall import stop
from tests.games.god_emperor.boxes import WAR_ROOM
from throneroom.client.client import Client, Lost
from throneroom.client.mirror import Screen
from throneroom.engine.loaded_game import load_game
from throneroom.protocol import messages
from throneroom.protocol.commands import NewControlCode
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server import flood_limits, listening, wrong_codes
from throneroom.table.record import token_hash


def hall():
    sitters = [Sitter("remote", "Ann", (token_hash("ann"),)), Sitter("open"), Sitter("open")]
    return new_game(load_game(WAR_ROOM), sitters, {}, None, seed=1, control=True)


async def do(link, request_id="", **command):
    request_id = request_id or secrets.token_hex(8)
    await link.send_json({"type": "do", "id": request_id, "command": command})
    return (await next_of(link, "reply")).get("refusal", "")


async def heard(events, kind):
    while not isinstance(event := await events.get(), kind):
        pass
    return event


@pytest.fixture
def two_guesses(monkeypatch):
    monkeypatch.setattr(wrong_codes, "WRONG_CODES", (2, 1e-3))


@pytest.mark.usefixtures("two_guesses")
@synchronous
async def test_a_lock_out_spares_tokens_cards_and_control():
    async with hosted(hall()) as host:
        record = host.publisher.table.record
        for _ in range(2):
            wrong = await greeted(host, code="GUESS", tokens=["guess"])
            assert "retry" not in await next_of(wrong, "goodbye")
        assert (await next_of(await greeted(host), "goodbye"))["retry"] > 0
        for hello in (
            {"tokens": ["ann"]},
            {"tokens": ["ann"], "code": "STALE"},
            {"code": record.hall.control_code},
            {"code": record.seat_codes["wolf"]},
        ):
            assert (await (await greeted(host, **hello)).receive_json())["type"] == "welcome"


@pytest.mark.usefixtures("two_guesses")
@synchronous
async def test_reconnecting_buys_no_more_guesses_at_a_card():
    async with hosted(hall()) as host:
        said = [await do(await greeted(host), do="claim", code="ZZZZZZZZ") for _ in range(3)]
        assert ["Too many" in refusal for refusal in said] == [False, False, True]


@synchronous
async def test_a_client_that_is_locked_out_gets_in_by_itself(monkeypatch):
    async with hosted() as host:
        waits = iter([0.1])
        monkeypatch.setattr(flood_limits.RateLimit, "wait", lambda self: next(waits, 0))
        events = asyncio.Queue()
        client = Client(replace(host.invitation, key=""), "Bo", events.put_nowait)
        running = asyncio.create_task(client.run())
        assert not (await heard(events, Lost)).final
        assert await heard(events, Screen)
        await stop([running])


@synchronous
async def test_control_who_replaces_the_code_can_reconnect_and_others_are_hung_up_on():
    async with hosted(hall()) as host:
        old, events = host.publisher.table.record.hall.control_code, asyncio.Queue()
        spy = await greeted(host, code=old)
        await next_of(spy, "frame")
        client = Client(replace(host.invitation, code=old, key=""), "Cy", events.put_nowait)
        running = asyncio.create_task(client.run())
        client.send(messages.Do(secrets.token_hex(8), NewControlCode()))
        await heard(events, messages.Reply)
        assert "replaced" in (await next_of(spy, "goodbye"))["reason"]
        assert [message async for message in spy] == []
        host._sockets.cut_off(lambda connection: True)
        assert (await heard(events, Screen)).is_control
        await stop([running])


@synchronous
async def test_a_saved_command_sent_again_is_not_refused_as_too_fast(monkeypatch):
    monkeypatch.setattr(flood_limits, "TALK", (1, 1e-3))
    async with hosted() as host:
        assert not await do(await greeted(host), "the-first-request", do="chat", text="hi")
        again = await greeted(host)
        assert await do(again, do="chat", text="more") == flood_limits.TOO_FAST
        assert not await do(again, "the-first-request", do="chat", text="hi")
        assert host.publisher.table.journal.last_step == 1


@synchronous
async def test_a_flood_of_history_waits_its_turn_and_holds_nobody_else_up(monkeypatch):
    monkeypatch.setattr("throneroom.server.sockets.HISTORY_SHARE", 1e-6)
    async with hosted(hall()) as host:
        answered, past = [], host.publisher.table.past
        host.publisher.table.past = lambda step: answered.append(step) or past(step)
        for _ in range(3):
            loud = await greeted(host)
            for _ in range(20):
                await loud.send_json({"type": "history", "id": "h"})
        assert not await do(await greeted(host, tokens=["ann"]), do="chat", text="hi")
        assert len(answered) == 1


@synchronous
async def test_connections_stop_short_of_what_the_loop_can_watch(monkeypatch):
    monkeypatch.setattr(listening, "MOST_CONNECTIONS", 2)
    async with hosted() as host:
        first, second = await greeted(host), await greeted(host)
        with pytest.raises(aiohttp.ClientError):
            await greeted(host)
        assert await next_of(second, "welcome")
        await first.close()
        assert await next_of(await greeted(host), "welcome")


@synchronous
async def test_a_knock_is_counted_against_its_address():
    async with hosted(hall()) as host:
        await do(await greeted(host), do="knock", name="Eve")
        assert [knock.address for knock in host.publisher.table.record.hall.knocks] == ["127.0.0.1"]
