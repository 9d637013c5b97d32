"""A hall of 45 phones on one weak link: joining, waking and reloading, all at the same instant.

The host is the real program in one network namespace, and the phones are `phones.mjs` in another.
Bytes are those of whole Ethernet frames in both directions, with whatever was sent again.
"""

import io
import json
import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from tests.app.lan.namespaces import HOST, cable, ip, namespaces
from tests.benchmarks.figures import Figure, at_most
from tests.processes import PROGRAM, running
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.sdk import Pack
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_seven_worlds import BOX as SEVEN_WORLDS

PHONES, WAKES = 45, 3
LINK = 1, 10, 50
"""The percentage lost, the megabits a second, and the milliseconds of delay each way."""
SLOWER_LINK = 1, 5, 50
NODE = ["node", "--no-warnings", "--experimental-vm-modules", "--experimental-websocket"]


@contextmanager
def served(loaded, seats, faults):
    """A new game's table, its address, the cable to it, and how to run a program at its far end."""
    with (
        TemporaryDirectory() as folder,
        namespaces() as (at_host, at_guest, between),
        cable(between, *faults) as link,
    ):
        sitters = [Sitter("open")] * seats + [Sitter("sensible")] * (loaded.box.seats[0] - seats)
        table, save = new_game(loaded, sitters, {}, Path(folder) / "game", seed=1)
        save.close()
        # That of Windows and macOS. Linux may have BBR, which shrugs off loss.
        ip(f"-n {at_host[-1]} route change 198.18.0.0/24 dev lan congctl cubic")
        with running(*at_host, *PROGRAM, "serve", save.path, "--bind", HOST, "--json") as host:
            origin = json.loads(host.stdout.readline())["url"].partition("/#")[0]
            yield table, origin, link, at_guest


def hall(loaded, count, faults, orders):
    """The seconds and counts of each thing that the phones do together, with the bytes of each."""
    with served(loaded, count, faults) as (table, origin, link, at_guest):
        codes = list(table.record.seat_codes.values())[:count]
        command = [*at_guest, *NODE, Path(__file__).with_name("phones.mjs"), origin, *codes]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as phones:

            def carried():
                link.send_signal(signal.SIGUSR1)
                return int(link.stdout.readline())

            def all_of_them(order):
                before = carried()
                print(order, file=phones.stdin, flush=True)
                told = json.loads(phones.stdout.readline())
                return told | {"kilobytes": (carried() - before) / count / 1000}

            return [all_of_them(order) for order in orders]


def with_a_scan():
    """God Emperor, with a JPEG of 6 MB for its board: blotches, fine detail and grain."""
    rng, size = Random(0), (4800, 3000)
    scan = Image.new("RGB", size)
    for width, share in (40, 1), (800, 0.35), (4800, 0.1):
        small = width, width * 5 // 8
        layer = Image.frombytes("RGB", small, rng.randbytes(3 * small[0] * small[1]))
        scan = Image.blend(scan, layer.resize(size), share)
    scan.save(jpeg := io.BytesIO(), "JPEG", quality=92)
    files = GOD_EMPEROR.open_pack().files | {"art/backdrop.jpg": jpeg.getvalue()}
    return LoadedGame(GOD_EMPEROR, Pack(files)), jpeg.tell() / 1e6


def measure():
    def note(name, value):
        return Figure(name, value, None, None, "", None)

    for box in GOD_EMPEROR, SEVEN_WORLDS:
        orders = ["open", *["wake"] * WAKES, "open"]
        joining, *wakes, reload = hall(load_game(box), PHONES, LINK, orders)
        name, waking = box.title, [wake["seconds"] for wake in wakes]
        yield at_most(1, f"{name}: new phones can all act, s", joining["seconds"], 15)
        yield note("  and have every picture, s", joining["complete"])
        yield note("  KB a phone", joining["kilobytes"])
        yield note("  requests a phone", joining["requests"])
        yield at_most(1, f"{name}: woken phones can all act, median s", median(waking), 3)
        yield at_most(1, "  at worst, s", max(waking), 3)
        yield at_most(1, "  KB a phone", max(wake["kilobytes"] for wake in wakes), 40)
        yield note("  requests a phone", max(wake["requests"] for wake in wakes))
        yield note(f"{name}: reloaded phones can all act, s", reload["seconds"])
        yield at_most(1, "  KB a phone", reload["kilobytes"], 40)
        yield note("  requests a phone", reload["requests"])
        yield note("  load average", os.getloadavg()[0])

    loaded, megabytes = with_a_scan()
    [joining] = hall(loaded, 1, SLOWER_LINK, ["open"])
    yield note(
        f"A scan of {megabytes:.1f} MB at 5 Mbit/s: one phone can act, s", joining["seconds"]
    )
    yield note("  and has every picture, s", joining["complete"])
    yield note("  KB", joining["kilobytes"])
    yield note("  load average", os.getloadavg()[0])
