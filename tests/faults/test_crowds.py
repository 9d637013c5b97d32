import asyncio
import secrets
import socket
import time

import pytest

from tests.app.server.hosted import greeted, hosted, next_of, synchronous
from tests.faults.hall import guests, stop, until
from tests.games.god_emperor.boxes import WAR_ROOM
from throneroom.engine.loaded_game import load_game
from throneroom.lan.addresses import Invitation
from throneroom.protocol import messages
from throneroom.protocol.commands import Act, Chat
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server import flood_limits


def table_for(seats, **options):
    return new_game(load_game(WAR_ROOM), [Sitter("open")] * seats, options, None, seed=1)


def url(host):
    return str(Invitation(host.invitation.address, host.invitation.code))


@pytest.mark.parametrize("waves", [1, pytest.param(21, marks=pytest.mark.soak)])
@synchronous
async def test_45_seats_send_at_once_while_all_64_clients_drop_and_return(waves):
    async with hosted(table_for(45)) as host, guests(url(host), 45, 19) as crowd:
        table = host.publisher.table
        await until(lambda: all(guest.screen.prompts for guest in crowd[:45]))
        before = table.journal.last_step

        def tick(guest):
            prompt = guest.screen.prompts[0]
            house = table.match.game.house_of(prompt.seat)
            ally = "wolf" if house == "cat" else "cat"
            return guest.ask(messages.Do, Act(prompt.seat, prompt.id, "tick", [ally]))

        def drop_everyone_in_mid_wave(done):
            if done.noticed_by and (table.journal.last_step - before) % 45 == 20:
                host._sockets.cut_off(lambda connection: True)

        host.publisher.on_done = drop_everyone_in_mid_wave
        connections = set(host.publisher.connections)
        for _ in range(waves):
            replies = await asyncio.gather(*map(tick, crowd[:45]))
            assert [reply.refusal for reply in replies] == [""] * 45
        # Ticking twice would untick.
        assert all(len(sheet.allies) == 1 for sheet in table.match.game.sheets.values())
        assert table.journal.last_step == before + 45 * waves
        await until(lambda: len(set(host.publisher.connections) - connections) == 64)
        assert [guest.screen.me.seats for guest in crowd[:45]] == [
            [s] for s in table.record.sitters
        ]


@synchronous
async def test_a_client_that_stops_reading_is_cut_off_and_the_rest_play_on():
    async with hosted(table_for(3)) as host, guests(url(host), 3) as crowd:
        deaf = await greeted(host, name="Deaf")
        await next_of(deaf, "frame")
        transport = deaf._response.connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        transport.pause_reading()
        [connection] = [
            connection
            for connection in host.publisher.connections
            if connection.caller.name == "Deaf"
        ]
        for _ in range(100):
            for _ in range(200):
                connection.send(messages.Reply("", "x" * 5000))
            await asyncio.sleep(0)
        await until(lambda: connection not in host.publisher.connections)
        assert not (await crowd[0].ask(messages.Do, Chat("still here"))).refusal
        await crowd[1].until(lambda screen: screen.log[-1].text == "still here")
        transport.abort()


@pytest.mark.parametrize("error", [-300, 300])
@synchronous
async def test_a_clock_that_is_five_minutes_off_changes_nothing(error, monkeypatch):
    async with hosted(table_for(3, clock="2")) as host, guests(url(host), 3) as crowd:
        playing = asyncio.create_task(host.play())
        true_time = time.time
        monkeypatch.setattr(time, "time", lambda: true_time() + error)
        prompt = crowd[-1].screen.prompts[0]
        assert not (await crowd[-1].ask(messages.Do, Act(prompt.seat, prompt.id, "betray"))).refusal
        screen = crowd[-1].screen
        assert screen.private.deadline == 120_000
        assert 0 <= screen.now <= host.publisher.table.clock.now() < 120_000
        await stop([playing])


@synchronous
async def test_a_flood_of_chat_is_refused_and_the_others_play_on():
    async with hosted(table_for(3)) as host, guests(url(host), 3) as crowd:
        loud = await greeted(host)
        for _ in range(100):
            chat = {"do": "chat", "text": "spam"}
            await loud.send_json({"type": "do", "id": secrets.token_hex(8), "command": chat})
        refusals = [(await next_of(loud, "reply")).get("refusal") for _ in range(100)]
        assert refusals[: flood_limits.TALK[0]] == [None] * flood_limits.TALK[0]
        assert flood_limits.TOO_FAST in refusals
        assert not (await crowd[0].ask(messages.Do, Chat("hello"))).refusal
