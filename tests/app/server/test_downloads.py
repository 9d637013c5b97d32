"""What a phone is sent, in bytes, and what it need never be sent again."""

import asyncio
import base64
import gzip
import io
import json
import re
from copy import copy
from random import Random

import msgspec
import pytest
from PIL import Image

from tests.app.server.hosted import greeted, hosted, next_of, synchronous
from throneroom.engine.loaded_game import load_game
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game, open_game
from throneroom.sdk import Scenery, svg
from throneroom.sdk.packs.images import picture
from throneroom.server.host import MOST_TOLD_AT_ONCE, Host
from throneroom.server.phone import downloads
from throneroom.server.phone.bundling import bundled
from throneroom.server.phone.shrinking import shrunk
from throneroom.testing.direct_client import DirectClient
from throneroom_god_emperor import BOX as GOD_EMPEROR


def heaviest_scenery(path=None):
    return new_game(load_game(GOD_EMPEROR), [Sitter("here")] * 3, {}, path, seed=1)


async def get(host, path, **headers):
    """The response, with its body as it was on the wire."""
    url = f"http://{host.invitation.address}{path}"
    async with host.session.get(url, headers=headers, auto_decompress=False) as response:
        response.sent = await response.read()
        response.plain = gzip.decompress(response.sent) if response.sent[:1] == b"\x1f" else b""
        return response


@synchronous
async def test_the_index_names_every_file_and_a_reload_fetches_none_of_them():
    async with hosted() as host:
        index = await get(host, "/")
        paths = re.findall(r'(?:href|src)="([^"]+)"', index.plain.decode())
        files = {path: await get(host, path) for path in paths}
        assert all("immutable" in file.headers["Cache-Control"] for file in files.values())
        assert sum(len(file.sent) for file in files.values()) < 80_000
        assert index.headers["Cache-Control"] == "no-cache"
        again = await get(host, "/", **{"If-None-Match": index.headers["ETag"]})
        assert (again.status, again.sent) == (304, b"")
        assert (await get(host, "/page/stale/main.js")).status == 404
        assert b"<html" in (await get(host, "/", **{"Accept-Encoding": "identity"})).sent


@synchronous
async def test_what_is_fetched_is_what_an_old_client_is_sent_and_is_small():
    async with hosted(heaviest_scenery()) as host:
        whole = await next_of(await greeted(host), "welcome")
        short = await next_of(await greeted(host, fetches=True), "welcome")
        assert len(json.dumps(short)) < 2000
        first = await get(host, short.pop("fetch"))
        assert len(first.sent) < 50_000
        assert first.headers["Cache-Control"] == "private, max-age=31536000, immutable"
        fetched = json.loads(first.plain)
        backdrop, art = [await get(host, fetched[part]) for part in ("backdrop", "art")]
        assert backdrop.content_type == "text/plain"
        assert first.content_type == art.content_type == "application/json"
        pictures = {"backdrop": backdrop.plain.decode(), "art": json.loads(art.plain)}
        words = {part: fetched[part] for part in ("rules", "terms")}
        assert short | words | {"scenery": fetched["scenery"] | pictures} == whole


@synchronous
async def test_an_address_outlasts_a_restart_and_is_of_no_use_at_another_table(tmp_path):
    async def address(host):
        return (await next_of(await greeted(host, fetches=True), "welcome"))["fetch"]

    async with hosted(heaviest_scenery(tmp_path / "game")) as host:
        path = await address(host)
    async with hosted(open_game(tmp_path / "game")) as host:
        assert (await get(host, path)).status == 200
        assert await address(host) == path
    async with hosted(heaviest_scenery()) as host:
        assert await address(host) != path
        assert (await get(host, path)).status == 404


@synchronous
async def test_a_wake_is_deflated_and_costs_a_few_kilobytes(monkeypatch):
    async with hosted(heaviest_scenery()) as host:
        link = await host.session.ws_connect(f"http://{host.invitation.address}/table", compress=15)
        received, protocol = [], link._conn.protocol
        take = protocol.data_received
        monkeypatch.setattr(protocol, "data_received", lambda d: (received.append(d), take(d)))
        await link.send_json({"type": "hello", "version": 1, "key": "key", "fetches": True})
        frame = await next_of(link, "frame")
        assert 0 < sum(map(len, received)) < min(10_000, len(msgspec.json.encode(frame)) / 2)


def test_a_hall_hears_who_came_or_went_in_one_later_frame():
    table, save = new_game(load_game(GOD_EMPEROR), [Sitter("open")] * 13, {}, None, seed=1)
    publisher = Host(table, save).publisher
    ann, *crowd = [DirectClient(publisher, f"Guest {n}") for n in range(MOST_TOLD_AT_ONCE + 1)]
    heard = len(ann.received)
    bob, cat = DirectClient(publisher, "Bob"), DirectClient(publisher, "Cat")
    assert cat.screen.room.watchers[-2:] == ["Bob", "Cat"]
    bob.leave()
    assert len(ann.received) == heard
    publisher.publish()
    assert len(ann.received) == heard + 1
    assert ann.screen.room.watchers[len(crowd) + 1 :] == ["Cat"]
    save.close()


@synchronous
async def test_which_files_are_ready_does_not_show_which_were_wanted(monkeypatch):
    made = []
    monkeypatch.setattr(downloads, "shrunk", lambda drawing, pixels: made.append(drawing) or "")
    art = {card: f'<image id="{card}" href="data:image/png;base64,"/>' for card in ("ace", "two")}
    loaded = copy(load_game(GOD_EMPEROR))
    loaded.scenery = Scenery(9, 9, "map", "#000000", {}, art=art)
    files = downloads.Downloads(loaded, "secret")
    await files.find(files.first)
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    assert made == ["map", *art.values()]


def test_a_module_that_cannot_be_bundled_is_named():
    with pytest.raises(ValueError, match=r"a\.js cannot be bundled, because of: export let n"):
        bundled({"a.js": "export let n = 0;"})


def scan(mode, kind, size=(900, 600)):
    noise = Image.frombytes("L", (90, 60), Random(0).randbytes(5400)).resize(size)
    image = noise.convert("I").point(lambda v: v * 256) if mode == "I;16" else noise
    image = image.convert(mode)
    if mode == "RGBA":
        image.putalpha(0)
    image.save(out := io.BytesIO(), kind)
    return picture("scan.png", out.getvalue())[0]


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("I;16", "PNG")]
)
def test_a_scan_is_sized_for_a_phone_and_keeps_its_place(mode, kind):
    small = shrunk(scan(mode, kind), 300)
    assert 'width="900" height="600"' in small
    image = Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]+)', small)[1])))
    assert image.size == (300, 200)
    if mode == "RGBA":
        assert image.getchannel("A").getextrema() == (0, 0)
    else:
        assert image.convert("L").resize((1, 1)).getpixel((0, 0)) == pytest.approx(128, abs=10)


def test_a_scan_that_cannot_be_resized_is_left_whole():
    link = re.search('"(data:[^"]+)', scan("RGB", "JPEG"))[1]
    for image in (
        f'<image href="{link}"/>',
        f'<image href="{link[:20_003]}" width="1" height="1"/>',
    ):
        assert shrunk(svg(9, 9, image), 300) == svg(9, 9, image)
