"""The window's side of its host process.

The host is a process of its own so that drawing the board never delays the other players.
"""

import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec import json

from throneroom.lan.addresses import Invitation
from throneroom.protocol.launch import NewGame, Orders, SavedGame
from throneroom.sdk import Refusal

MOST_CRASHES_A_MINUTE = 3
SECONDS_TO_END = 3


Child = subprocess.Popen[bytes]


def _spawn(*words: str) -> Child:
    program = [sys.executable] + ([] if getattr(sys, "frozen", False) else ["-m", "throneroom"])
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*program, "serve-window", *words],
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.STDOUT,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


class StandBy:
    """A host process that is started before it is wanted, since loading is most of its start.

    It opens no port or file until it has orders, and ends when the window does.
    """

    def __init__(self) -> None:
        self._child: Child | None = None
        self._told = False

    def call_up(self) -> None:
        if not self._child:
            with suppress(OSError):  # the game's own start will say what is wrong
                self._child = _spawn("stand-by")
                self._told = False

    def expect(self, game: str) -> None:
        """Have it load a game. A second takes a new process, since code may have been edited."""
        if self._child and self._told:
            self.dismiss()
            self.call_up()
        if self._child and self._child.stdin:
            self._told = True
            with suppress(OSError):
                os.write(self._child.stdin.fileno(), f"{game}\n".encode())

    def take(self) -> Child | None:
        child, self._child = self._child, None
        if child and child.poll() is not None:
            child.communicate()
            return None
        return child

    def dismiss(self) -> None:
        if child := self.take():
            child.kill()
            child.communicate()


class HostProcess:
    def __init__(
        self, game: NewGame | SavedGame, pace: float = 1, stand_by: StandBy | None = None
    ) -> None:
        """Blocks until the table is ready. Raises Refusal with the host's reason if it fails."""
        self.on_failure: Callable[[str], None] = lambda why: None
        self._key = secrets.token_hex(16)
        self._pace = pace
        self._stopping = False
        self._start(game, 0, stand_by.take() if stand_by else None)
        threading.Thread(target=self._watch, daemon=True).start()

    def stop(self) -> None:
        for _ in self.stopping():
            time.sleep(0.005)

    def stopping(self) -> Iterator[None]:
        """Stop it, yielding for as long as it takes to end."""
        self._stopping, latest = True, time.monotonic() + SECONDS_TO_END
        self._let_go()
        while self.process.poll() is None:
            if time.monotonic() > latest:
                self.process.kill()
            yield

    def _start(self, game: NewGame | SavedGame, port: int, waiting: Child | None = None) -> None:
        self.process = child = waiting or _spawn()
        assert child.stdin and child.stdout
        new, saved = (game, None) if isinstance(game, NewGame) else (None, game)
        with suppress(OSError):
            child.stdin.write(json.encode(Orders(self._key, new, saved, port, self._pace)) + b"\n")
            child.stdin.flush()
        said = "The host process stopped before it was ready."
        for line in child.stdout:
            if line.startswith(b'{"url"'):
                facts = json.decode(line, type=dict[str, str])
                self.invitation, self.save = Invitation.parse(facts["control_url"]), facts["save"]
                return
            said = line.decode(errors="replace").strip() or said
        self._reap()
        raise Refusal(said)

    def _watch(self) -> None:
        """Restart a host that dies, from its save and at the same address."""
        crashes: list[float] = []
        while True:
            self._reap()
            if self._stopping:
                return
            now = time.monotonic()
            crashes = [*(when for when in crashes if when > now - 60), now]
            try:
                if len(crashes) > MOST_CRASHES_A_MINUTE:
                    raise Refusal("The host keeps stopping. Every move so far is saved.")
                self._start(SavedGame(self.save), self.invitation.address.port)
            except Refusal as refusal:
                self.on_failure(refusal.text)
                return
            if self._stopping:
                self._let_go()

    def _reap(self) -> None:
        """Wait for the end, reading meanwhile so that the child never blocks on its output."""
        assert self.process.stdout
        with self.process.stdout as output:
            while output.read(4096):
                pass
        self.process.wait()
        self._let_go()

    def _let_go(self) -> None:
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()
