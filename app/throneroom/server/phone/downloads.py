"""A game's scenery and rules as files that a browser can keep, in place of a long welcome.

An address is a digest of its file, keyed by a secret of the table's. So it is the same after a
restart, and only someone who has been welcomed can know it, even with the same pack at home.
"""

import asyncio
import hmac
from collections.abc import Callable
from functools import partial

from msgspec import json, structs

from throneroom.engine.loaded_game import LoadedGame
from throneroom.protocol.messages import DOWNLOADS_PATH, Fetched
from throneroom.server.phone.served import FOR_GOOD, Served
from throneroom.server.phone.shrinking import has_scans, shrunk

BACKDROP_PIXELS = 2048
ART_PIXELS = 600
_PICTURE = "text/plain; charset=utf-8"
"""As plain text, a pack's drawing can run no script even if its address is opened."""


class Downloads:
    def __init__(self, loaded: LoadedGame, secret: str) -> None:
        self._secret = secret.encode()
        self._makers: dict[str, Callable[[], Served]] = {}
        self._made: dict[str, asyncio.Task[Served]] = {}
        self._making = asyncio.Lock()
        scenery = loaded.scenery
        scans = {name: art for name, art in scenery.art.items() if has_scans(art)}
        drawn = {name: art for name, art in scenery.art.items() if name not in scans}
        fetched = Fetched(
            structs.replace(scenery, backdrop="", art={}),
            loaded.reference,
            list(loaded.terms.glossary.meanings.values()),
            art=self._offer_json(drawn),
            backdrop=self._offer_picture(scenery.backdrop, BACKDROP_PIXELS),
            art_names=list(drawn),
            scans={name: self._offer_picture(art, ART_PIXELS) for name, art in scans.items()},
        )
        self.first = self._offer_json(fetched)
        """The address of the file that names the others."""

    async def find(self, path: str) -> Served | None:
        """The first request has all the files made, in a fixed order.

        If each were made when wanted, a quick answer would show that a card is in someone's hand.
        """
        if path not in self._makers:
            return None
        if not self._made:
            in_order = dict.fromkeys([self.first, *self._makers])
            self._made = {each: asyncio.create_task(self._make(each)) for each in in_order}
        return await asyncio.shield(self._made[path])

    def close(self) -> None:
        for making in self._made.values():
            making.cancel()

    async def _make(self, path: str) -> Served:
        async with self._making:
            return await asyncio.to_thread(self._makers[path])

    def _offer_json(self, value: object) -> str:
        body = json.encode(value)
        return self._offer(body, "application/json", partial(bytes, body))

    def _offer_picture(self, drawing: str, pixels: int) -> str:
        source = f"{pixels} {drawing}".encode()
        return self._offer(source, _PICTURE, lambda: shrunk(drawing, pixels).encode())

    def _offer(self, source: bytes, kind: str, make: Callable[[], bytes]) -> str:
        path = f"{DOWNLOADS_PATH}/{hmac.new(self._secret, source, 'sha256').hexdigest()[:32]}"
        self._makers[path] = lambda: Served(make(), kind, FOR_GOOD)
        return path
