"""Running the host process, by hand or as a window's child."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from importlib import import_module
from logging.handlers import RotatingFileHandler
from pathlib import Path

from msgspec import json

from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.lan.addresses import LOOPBACK, Invitation
from throneroom.protocol.launch import NewGame, Orders
from throneroom.saves.games import new_game, open_game, reading
from throneroom.saves.salvage import salvage
from throneroom.saves.savefile import SaveFile
from throneroom.server.control_link import at_a_terminal, shown_on_enter
from throneroom.server.host import Host
from throneroom.server.listening import take_port
from throneroom.system import folders
from throneroom.system.catalog import find_box
from throneroom.table.journal import Damaged
from throneroom.table.table import Table

NEEDED_BY_GAMES = "networkx", "shapely"


def serve(
    orders: Orders,
    listener: socket.socket,
    say: Callable[[dict[str, str]], object],
    *,
    for_window: bool = False,
) -> None:
    """Host until interrupted, or until the window that started us has gone."""
    with closing(listener):
        warning = ""
        if orders.new:
            table, save = _new_table(orders.new)
        else:
            assert orders.saved
            table, save, warning = _open_or_salvage(Path(orders.saved.path))
        with save, suppress(KeyboardInterrupt):
            host = Host(table, save, orders.key, orders.pace)
            host.publisher.hosting.trouble = warning or host.publisher.hosting.trouble
            # Windows' default loop closes a listening socket after one aborted connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(_run(host, orders, listener, say, for_window))


def _open_or_salvage(path: Path) -> tuple[Table, SaveFile, str]:
    try:
        return *open_game(path), ""
    except Damaged as damage:
        copy, step = salvage(path)
        warning = f"{damage} Play goes on from step {step}, its last good one, in {copy}."
        logging.getLogger(__name__).warning("%s", warning)
        return *open_game(copy), warning


def serve_for_window(*, standing_by: bool = False) -> None:
    """One that is `standing_by` may be told a game's id before its orders, or never get any."""
    for library in NEEDED_BY_GAMES if standing_by else ():
        import_module(library)
    while not (line := sys.stdin.buffer.readline()).startswith(b"{"):
        if not line:
            return
        with suppress(Exception):  # a broken game is reported if it is started
            _ = load_game(find_box(line.decode().strip())).scenery
    orders = json.decode(line, type=Orders)
    with suppress(OSError):
        folders.home().mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(
            folders.home() / "host.log", maxBytes=10**6, backupCount=1, encoding="utf-8"
        )
        logging.basicConfig(handlers=[log], format="%(asctime)s %(message)s", force=True)
    serve(
        orders,
        take_port(LOOPBACK, orders.port),
        lambda facts: os.write(sys.stdout.fileno(), json.encode(facts) + b"\n"),
        for_window=True,
    )


def _new_table(new: NewGame) -> tuple[Table, SaveFile]:
    box = find_box(new.game)
    loaded = LoadedGame(box, box.pack_at(Path(new.pack))) if new.pack else load_game(box)
    path = Path(new.save) if new.save else folders.new_save(new.game)
    sitters, before = list(new.sitters), None
    if new.follows:
        with reading(Path(new.follows)) as (table, _):
            before = table.record
        for position, seat in new.staying.items():
            sitters[position] = before.sitters[seat]
    return new_game(
        loaded,
        sitters,
        new.options,
        path,
        seed=new.seed,
        control=new.control,
        mirror=new.mirror,
        pupil=new.pupil,
        open_hands=new.open_hands,
        following=before,
    )


async def _run(
    host: Host,
    orders: Orders,
    listener: socket.socket,
    say: Callable[[dict[str, str]], object],
    for_window: bool,
) -> None:
    save = host.backups.save
    loop, cleanup = asyncio.get_running_loop(), ExitStack()
    try:
        control = await host.open(listener)
        if for_window:
            await host.reopen_lan()
        if orders.spare:
            await host.backups.keep_spare_in(orders.spare)
        # Each move makes thousands of short-lived dicts, which set off needless collections.
        gc.freeze()
        gc.set_threshold(100_000)
        gc.enable()
        playing = asyncio.create_task(host.play())
        with suppress(NotImplementedError):  # Windows has no signal handlers here
            loop.add_signal_handler(signal.SIGTERM, playing.cancel)
        if for_window:
            threading.Thread(target=_await_end_of_input, args=(loop, playing), daemon=True).start()
        url = Invitation(control.address, control.code)
        facts = {
            "url": str(url),
            "control_url": str(control),
            "save": str(save.path),
            "code": url.code,
        }
        if not for_window:
            facts |= _offer_links(host, control, cleanup)
        say(facts)
        await asyncio.wait([playing])
        if not playing.cancelled():
            playing.result()
    finally:
        cleanup.close()
        await host.close()


def _offer_links(host: Host, control: Invitation, cleanup: ExitStack) -> dict[str, str]:
    """Keep the host's link, and the one for Control's phone, at hand but out of sight."""
    file = folders.home() / "links" / f"{control.address.port}-{control.code}.txt"
    phone_file = file.with_stem(f"{file.stem}-phone")
    has_control = host.publisher.table.match.game.has_control

    def for_phone() -> Invitation:
        return Invitation(control.address, host.publisher.table.record.hall.control_code)

    def keep(key: str) -> dict[str, str]:
        facts = {"control_file": _keep_private(file, replace(control, key=key))}
        if has_control:
            facts["control_phone_url"] = str(for_phone())
            facts["control_phone_file"] = _keep_private(phone_file, for_phone())
        return facts

    host.on_new_key = keep
    for kept in (file, phone_file):
        cleanup.callback(_discard, kept)
    if has_control and at_a_terminal():
        cleanup.enter_context(shown_on_enter(lambda: str(for_phone())))
    return keep(control.key)


def _keep_private(file: Path, link: Invitation) -> str:
    """Write the host's link where only this user can read it, since a terminal is on show."""
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(f"{link}\n")
    except OSError as error:
        return f"no file ({error.strerror}); --json prints it"
    return str(file)


def _discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _await_end_of_input(loop: asyncio.AbstractEventLoop, playing: asyncio.Task[None]) -> None:
    while os.read(sys.stdin.fileno(), 4096):
        pass
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(playing.cancel)
