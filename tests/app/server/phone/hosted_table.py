"""A real host on a loopback port, with its big screen, and phones in Chromium."""

import asyncio
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from throneroom.engine.loaded_game import load_game
from throneroom.protocol.commands import Act
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server.host import Host
from throneroom.server.listening import take_port
from throneroom.table.views.cache import ViewCache
from throneroom.testing.direct_client import DirectClient

NAME = "table.test"
# The warning can come and go between two looks, so the page notes it for us.
WATCH_FOR_TROUBLE = """() => {
  const warning = document.getElementById("trouble");
  const note = () => { if (warning.offsetHeight) window.trouble = warning.innerText; };
  new MutationObserver(note).observe(warning, { attributes: true });
}"""
expect.set_options(timeout=30_000)


class Hall:
    def __init__(self, box, kinds, *, options=None, seed=1, edit=None, control=False, mirror=False):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

        async def open_up():
            sitters = [Sitter(kind) for kind in kinds]
            table, save = new_game(
                load_game(box),
                sitters,
                options or {},
                None,
                seed=seed,
                control=control,
                mirror=mirror,
            )
            if edit:
                match = table.match.copy()
                match.change(edit)
                table.views = ViewCache(match)
            self.host = Host(table, save, "key", pace=0)
            self.port = (await self.host.open(take_port("127.0.0.1", 0))).address.port
            self.big_screen = DirectClient(self.host.publisher, "Hal", key="key")
            self._playing = asyncio.create_task(self.host.play())

        self._await(open_up())

    @property
    def table(self):
        return self.host.publisher.table

    @property
    def game(self):
        return self.table.match.game

    def link(self, code=None):
        return f"http://{NAME}:{self.port}/#code={code or self.table.record.code}"

    def call(self, function, *args):
        """In the host's own thread."""

        async def called():
            return function(*args)

        return self._await(called())

    def do(self, command):
        return self.call(self.big_screen.do, command)

    def act(self, seat, action, *answers):
        """With the mouse, at the big screen."""
        prompt = next(o.prompt for o in self.table.match.openings(seat) if action in o.actions)
        assert not self.do(Act(seat, prompt, action, list(answers))).refusal

    def edit(self, change):
        """As if by someone's move."""

        def edited():
            match = self.table.match.copy()
            match.change(change)
            self.table.views = ViewCache(match)
            self.host.publisher.publish()

        self.call(edited)

    def close(self):
        async def shut():
            self._playing.cancel()
            with suppress(asyncio.CancelledError):
                await self._playing
            self.big_screen.leave()
            await self.host.close()

        self._await(shut())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _await(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)


class Phone:
    def __init__(self, browser, link, scale=2):
        size = {"width": 360, "height": 640}
        context = browser.new_context(
            viewport=size, has_touch=True, is_mobile=True, device_scale_factor=scale
        )
        context.add_init_script(path=Path(__file__).with_name("hand.js"))
        context.add_init_script(path=Path(__file__).with_name("unwatched.js"))
        self.page = page = context.new_page()
        self.errors, self.frames, self.fetched = [], [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: self.frames.append(f))
        )
        page.goto(link)
        self.watch_for_trouble()

    def watch_for_trouble(self):
        self.page.evaluate(WATCH_FOR_TROUBLE)

    def sit(self, role, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap(f"Play {role}")
        self.shows(role, "#banner")
        return self

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).filter(visible=True).first

    def tap(self, name, within="body", after=1000):
        """`after` is the time since the last tap or change, on the clock of `hand.js`."""
        self.page.locator("body:not([aria-busy=true]):not(:has(#sheet[inert]))").wait_for()
        self.page.evaluate(f"hand.gap = {after}")
        self.button(name, within).tap()

    def middle_of(self, name):
        area = self.button(name).bounding_box()
        return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2

    def tap_at(self, x, y, after=1000):
        self.page.evaluate(f"hand.gap = {after}")
        self.page.touchscreen.tap(x, y)

    def settle(self):
        self.page.evaluate("hand.settle()")

    def sent(self, do):
        self.settle()
        return [command for command in self.page.evaluate("hand.sent") if command["do"] == do]

    def sleep(self):
        """And wake, on a new connection."""
        self.page.context.set_offline(True)
        expect(self.page.locator("#trouble")).to_be_visible()
        self.page.context.set_offline(False)
        expect(self.page.locator("#trouble")).to_be_hidden()

    def tap_board(self, selector):
        shape = self.page.locator(f"#board {selector}").first
        shape.wait_for(state="attached")
        self.page.locator("#board > svg:not(.travelling)").wait_for()
        area = shape.bounding_box()
        self.page.touchscreen.tap(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)

    def drag(self, thing, *onto):
        """With a real finger, which waits over the board for the host to say where it can go."""
        touch = self.page.context.new_cdp_session(self.page)

        def finger(kind, selector, aside=0):
            self.page.locator("#board > svg:not(.travelling)").wait_for()
            area = self.page.locator(selector).first.bounding_box()
            x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
            points = [{"x": x + aside, "y": y}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        finger("touchStart", thing)
        finger("touchMove", "#board > svg", aside=30)
        self.page.locator(".carried").wait_for(state="attached")
        self.settle()
        for each in onto:
            finger("touchMove", each)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.locator(".carried").wait_for(state="detached")
        self.settle()

    def shows(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text, use_inner_text=True)

    def warned_of_a_dead_link(self):
        self.until(lambda: "No connection" in self.page.evaluate("window.trouble ?? ''"))

    def until(self, holds):
        for waited in count():
            if holds():
                return
            assert waited < 600
            self.page.wait_for_timeout(50)
