"""A move until all 64 clients have it, beside boardgame.io's figures from `--peer FILE`.

The moves are those of sensible bots in Seven Worlds' World Phase, worked out beforehand, and are
sent one at a time to a real host that saves to disk. The clients ask what the phone page asks, and
all of that counts towards the host's CPU time and the bytes. A move is timed from when it is sent
until every client has its bytes. As in the peer's benchmark, reading them is no part of that.
A line of chat gives the floor: it is saved and sent to all, and touches no game.
"""

import json
import secrets
import selectors
import shutil
import socket
import time
from base64 import b64encode
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import msgspec

from tests.benchmarks.figures import at_most
from tests.processes import serving
from tests.tables import Laid
from throneroom.engine.bots.players import SENSIBLE, Player
from throneroom.protocol import messages
from throneroom.protocol.commands import Act, Chat, Expire, Pause
from throneroom.protocol.patches import apply
from throneroom.saves.games import open_game
from throneroom.table.views.cache import ViewCache
from throneroom_seven_worlds import BOX

SEATS, CLIENTS, WARM_UP, MOVES, TURN = 45, 64, 30, 200, 10
TEXT, PING, PONG = 0x81, 0x89, 0x8A


def in_the_world_phase(path):
    """A save at the start of the second turn's World Phase, and the moves that follow."""
    laid = Laid(BOX, ["remote"] * SEATS, path=path, seed=1)
    laid.publisher.connections.clear()
    table, rng = laid.table, Random(1)
    players = {seat: Player(laid.loaded, SENSIBLE, seat, rng) for seat in laid.game.seats}

    def choose():
        match = table.match
        if not (awaited := match.awaited()):
            return Expire(match.next_deadline().id), ""
        seat = rng.choice(awaited)
        play = players[seat].choose(match, table.views.outlook)
        return Act(seat, play.prompt, play.action, play.answers), seat

    def phases():
        return [step.phase(laid.game) for _, step in table.match.current()]

    while not (laid.game.turn == 2 and any(phase.startswith("World") for phase in phases())):
        table.submit_own(*choose())
    laid.save.back_up("start")
    moves = []
    while len(moves) < WARM_UP + MOVES and table.match.awaited():
        moves.append((chosen := choose())[0])
        table.submit_own(*chosen)
    laid.save.close()
    return path.with_name(f"{path.name}.start"), laid.game.seats, moves


def tenfold(save, larger):
    """The same position with nine idle pieces beside each piece, and nine copies of each zone."""

    def add(game):
        for n, piece in product(range(9), list(game.pieces.by_id.values())):
            game.pieces.put(f"{piece.id} {n}", "statue", "", piece.place)
        for n, (name, zone) in product(range(9), list(game.cards.zones.items())):
            game.cards.create(f"{name} {n}", f"spare {zone.family}", zone.cards, zone.seen_by)

    table, opened = open_game(Path(shutil.copy(save, larger)), BOX)
    with opened:
        match = table.match.copy()
        match.change(add)
        table.views = ViewCache(match)
        table.submit_own(Pause(True))
    return larger


class Phone:
    """A bare WebSocket, which keeps its picture only to know what the page would ask."""

    def __init__(self, port, tokens):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET /table HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {b64encode(bytes(16)).decode()}\r\n\r\n".encode()
        )
        self.socket.recv(4096)
        self.unread, self.private, self.stale = b"", None, False
        self.send(messages.Hello(messages.VERSION, "CODE1", tokens=tokens, phone=True))

    def send(self, request, opcode=TEXT):
        data = msgspec.json.encode(request) if request else b""
        size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        self.socket.sendall(bytes([opcode]) + size + bytes(4) + data)

    def read(self):
        while len(data := self.unread) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                return
            self.unread = data[end:]
            if data[0] == PING:
                self.send(None, PONG)
                continue
            message = json.loads(data[start:end])
            assert "refusal" not in message, message
            if message["type"] == "frame":
                self.private = apply(self.private, message.get("private", []))
                drawn = any(edit["path"].startswith("/view") for edit in message.get("common", []))
                self.stale |= drawn or "private" in message

    def questions(self):
        """When its hand or the view has changed, the page asks where a lone piece could go."""
        prompts = self.private.get("prompts", []) if self.stale else []
        self.stale = False
        return [
            messages.Options("q", prompt["seat"], prompt["id"], offer["action"], [legal[0]["id"]])
            for prompt in prompts
            for offer in prompt["offers"]
            if offer.get("main") and offer.get("starts_with") == "piece"
            if len(legal := [o for o in offer["first"]["options"] if "why_not" not in o]) == 1
        ]


class Hall:
    def __init__(self, host):
        self.host, self.selector, self.phones = host, selectors.DefaultSelector(), {}
        self.start_counting()

    def admit(self, seat):
        """A number in place of a seat is a watcher."""
        tokens = [seat] if isinstance(seat, str) else []
        self.phones[seat] = phone = Phone(urlsplit(self.host.facts["url"]).port, tokens)
        self.selector.register(phone.socket, selectors.EVENT_READ, phone)
        self.ask(phone, messages.Ping("here"))
        return phone

    def start_counting(self):
        self.times, self.bytes, self.cpu = [], 0, cpu_milliseconds(self.host)

    def figures(self):
        moves, cpu = len(self.times), cpu_milliseconds(self.host) - self.cpu
        return quantiles(self.times, n=20)[-1], cpu / moves, self.bytes / moves / CLIENTS

    def ask(self, phone, request):
        """The milliseconds until the reply, which the host writes last, and all before it."""
        started, heard = time.perf_counter(), set()
        phone.send(request)
        while ready := self.selector.select(0 if b'"reply"' in phone.unread else 60):
            for key, _ in ready:
                data = key.fileobj.recv(2**18)
                assert data, "the host has gone"
                self.bytes += len(data)
                key.data.unread += data
                heard.add(key.data)
        ended = time.perf_counter()
        assert b'"reply"' in phone.unread, "no reply came"
        for each in heard:
            each.read()
        return (ended - started) * 1000

    def play(self, move):
        anyone = list(self.phones)[len(self.times) % SEATS]
        mover = self.phones[getattr(move, "seat", anyone)]
        if isinstance(move, Act):
            for given in range(len(move.answers) + 1):
                asked = move.seat, move.prompt, move.action, move.answers[:given]
                self.ask(mover, messages.Options("q", *asked))
        self.times.append(self.ask(mover, messages.Do(secrets.token_hex(12), move)))
        for phone in self.phones.values():
            for question in phone.questions():
                self.ask(phone, question)


def cpu_milliseconds(process):
    """All its threads', from Linux's scheduler."""
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e6


def played(seats, *cases):
    """For each save and its moves: a move's 95th percentile, CPU time, and bytes for each client.

    The hosts take short turns, so that a machine whose speed drifts slows them all alike.
    """
    with ExitStack() as stack:
        hosts = [stack.enter_context(serving(save, "--port", 0)) for save, _ in cases]
        halls = [Hall(host) for host in hosts]
        for seat in [*seats, *range(CLIENTS - SEATS)]:
            for hall in halls:
                stack.callback(hall.admit(seat).socket.close)
        for hall in halls:
            hall.play(Pause(False))
        for first in range(0, WARM_UP + MOVES, TURN):
            for hall, (_, moves) in zip(halls, cases, strict=True):
                if first == WARM_UP:
                    hall.start_counting()
                for move in moves[first : first + TURN]:
                    hall.play(move)
        return [hall.figures() for hall in halls]


def measure(peer=None):
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        save, seats, moves = in_the_world_phase(Path(folder) / "hall.throneroom")
        larger = tenfold(save, Path(folder) / "larger.throneroom")
        talk = shutil.copy(save, Path(folder) / "talk.throneroom"), [Chat("Hello")] * len(moves)
        figures = played(seats, (save, moves), (larger, moves), talk)
    (p95, cpu, size), (_, larger_cpu, _), (floor_p95, floor_cpu, _) = figures
    cases = json.loads(Path(peer).read_text())["fan_out"] if peer else []
    theirs = next((c for c in cases if c["clients"] == CLIENTS and c["deltaState"]), {})
    yield at_most(0.6, "a move to 64 clients, p95 ms", p95, theirs.get("p95_ms"))
    yield at_most(0.5, "host CPU ms a move", cpu, theirs.get("server_cpu_ms_per_move"))
    yield at_most(1.5, "bytes a move a client", size, theirs.get("bytes_per_move_per_client"))
    yield at_most(0.6, "the floor: a line of chat, p95 ms", floor_p95, theirs.get("p95_ms"))
    yield at_most(0.5, "the floor: host CPU ms", floor_cpu, theirs.get("server_cpu_ms_per_move"))
    yield at_most(1.5, "host CPU ms a move, with ten times the pieces and cards", larger_cpu, cpu)
